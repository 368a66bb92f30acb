//! Random tables, for a book.

use super::harvest::{Entry, Harvest, Shelf, Skipped};
use crate::host::rules::bulk::too_dense;
use crate::host::rules::files::Source;
use crate::tables::read::{self, Found, Grid};
use crate::tables::{Row, Table};

pub fn entry(table: &Table) -> Entry {
    let (id, name) = (table.id.clone(), table.name.clone());
    Entry { shelf: Shelf::Table, id, name, keys: read::keys(table), remarks: Vec::new() }
}

/// The memory that a table takes as the keys of an entry.
fn bulk(table: &Table) -> usize {
    let of_row = |row: &Row| row.cells.iter().map(|cell| 120 + cell.len()).sum::<usize>();
    table.rows.iter().map(of_row).sum::<usize>() + if read::is_even(table) { 0 } else { 700 * table.rows.len() }
}

fn gathered(source: &Source, mut found: Found) -> Harvest {
    // Each is then read back from its text, one at a time.
    let bulks = found.tables.iter().map(bulk);
    if bulks.clone().sum::<usize>() + 4 * bulks.max().unwrap_or(0) > source.room {
        found.skipped.extend(found.tables.drain(..).map(|table| (table.name, too_dense(&source.name))));
    }
    let skipped = found.skipped.into_iter().map(|(name, error)| Skipped::at_fault(&name, &error));
    Harvest { entries: found.tables.iter().map(entry).collect(), skipped: skipped.collect(), ..Harvest::default() }
}

/// Empty for a page of mere prose.
pub fn harvest(source: &Source) -> Harvest {
    gathered(source, read::found(source))
}

/// The tables on a workbook's sheet.
pub fn of_grid(source: &Source, grid: Grid) -> Harvest {
    gathered(source, read::in_grid(source, grid))
}
