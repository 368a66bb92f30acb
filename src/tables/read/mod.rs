//! The kinds of file that hold tables. A spreadsheet, a page or a list first becomes a [`Grid`], which is then read.

mod defined;
mod foundry;
mod grid;
mod heading;
mod list;
mod markdown;
mod numbered;
mod rolled;
mod text;

use super::Table;
use super::build::Written;
use crate::base::error::{Error, Place, Result, error, fail};
use crate::base::names;
use crate::host::rules::files::Source;
pub use defined::{defined, is_even, keys};
pub use foundry::{Link, roll_table};
pub use grid::Grid;
use grid::Layout;
use rustc_hash::FxHashMap;

/// The most that one file may hold.
const MAX_ROWS: usize = 100_000;
const MAX_TABLES: usize = 1000;
const EXTENSIONS: [&str; 8] = ["toml", "json", "md", "markdown", "csv", "tsv", "txt", "table"];

/// The tables of a file. One that is odd does not cost the others.
#[derive(Default)]
pub struct Found {
    pub tables: Vec<Table>,
    /// The name of each table that is left out, and why.
    pub skipped: Vec<(String, Error)>,
}

fn extension(name: &str) -> String {
    std::path::Path::new(name).extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

pub fn stem(name: &str) -> &str {
    std::path::Path::new(name).file_stem().and_then(|stem| stem.to_str()).unwrap_or(name)
}

pub fn has_reader(name: &str) -> bool {
    EXTENSIONS.contains(&extension(name).as_str())
}

/// Whether `import` should take a file for tables. Sheets are TOML and JSON too, under any extension.
pub fn recognises(source: &Source) -> bool {
    match extension(&source.name).as_str() {
        "toml" => defined::recognises(source),
        "json" => foundry::recognises(source),
        "lua" | "test" => false,
        _ => {
            has_reader(&source.name) || !source.text.contains(['=', '{', '<', '\0']) && source.text.lines().count() > 1
        }
    }
}

/// The cells of a spreadsheet's export, or of each pipe table on a Markdown page. Words that would be lost are a doubt.
pub fn grids(source: &Source, doubts: &mut Vec<Error>) -> Result<Vec<Grid>> {
    if !matches!(extension(&source.name).as_str(), "md" | "markdown") {
        let (grid, doubt) = text::grid(source, is_spreadsheet(source))?;
        doubts.extend(doubt);
        return Ok(vec![grid]);
    }
    let blocks = markdown::page(source)?.blocks.into_iter().filter(|block| block.layout == Layout::Headed);
    let grid = |block: markdown::Block| {
        doubts.extend(block.doubt);
        block.grid
    };
    Ok(blocks.map(grid).collect())
}

/// The tables of a file that is brought in by itself, at least one. `id` names it, if there is just one.
pub fn file(source: &Source, id: Option<&str>) -> Result<Found> {
    let mut written = written(source)?;
    check_size(source, &written)?;
    match (id, written.as_mut_slice()) {
        (_, []) => return Err(error!("table-none").at(Place::file(&source.name))),
        (Some(id), [only]) => id.clone_into(&mut only.id),
        (Some(_), _) => fail!("table-as-several", count = written.len()),
        _ => {}
    }
    let mut found = built(source, written);
    if found.tables.is_empty() { Err(found.skipped.swap_remove(0).1) } else { Ok(found) }
}

/// The tables of one file among many, where prose and the lists within it are no tables.
pub fn found(source: &Source) -> Found {
    let evident = |all: Vec<Written>| all.into_iter().filter(|table| !table.may_be_prose).collect();
    gathered(source, written(source).map(evident))
}

/// The tables on a workbook's sheet.
pub fn in_grid(source: &Source, grid: Grid) -> Found {
    gathered(source, Ok(told_apart(grid::titled(source, grid, Layout::Sheet))))
}

/// The tables of a file that is part of the campaign. What [`file`] would refuse one for is added to `doubts`.
pub fn campaign_file(source: &Source, doubts: &mut Vec<Error>) -> Result<Found> {
    let mut written = written(source)?;
    written.retain_mut(|table| {
        let is_only_doubt = table.doubt.is_some() && table.rows.is_empty() && table.fault.is_none();
        doubts.extend(table.doubt.take());
        !is_only_doubt
    });
    doubts.dedup_by(|later, earlier| later.place == earlier.place);
    doubts.extend(check_size(source, &written).err());
    Ok(built(source, written))
}

fn gathered(source: &Source, written: Result<Vec<Written>>) -> Found {
    match written.and_then(|written| check_size(source, &written).map(|()| written)) {
        Ok(written) => built(source, written),
        Err(error) => Found { tables: Vec::new(), skipped: vec![(source.name.clone(), error)] },
    }
}

fn built(source: &Source, written: Vec<Written>) -> Found {
    let mut found = Found::default();
    for table in written {
        let name = table.name.clone().unwrap_or_else(|| table.id.clone());
        match table.build(&source.name) {
            Ok(table) => found.tables.push(table),
            Err(error) => found.skipped.push((name, error)),
        }
    }
    found
}

fn check_size(source: &Source, written: &[Written]) -> Result<()> {
    if written.len() > MAX_TABLES || written.iter().map(|table| table.rows.len()).sum::<usize>() > MAX_ROWS {
        return Err(error!("table-file-too-long", rows = MAX_ROWS, tables = MAX_TABLES).at(Place::file(&source.name)));
    }
    Ok(())
}

fn is_spreadsheet(source: &Source) -> bool {
    matches!(extension(&source.name).as_str(), "csv" | "tsv")
}

/// Numbers the tables that have the same id.
fn told_apart(mut tables: Vec<Written>) -> Vec<Written> {
    let mut namesakes = FxHashMap::<_, usize>::default();
    for table in &mut tables {
        let count = namesakes.entry(names::fold(&table.id)).or_default();
        *count += 1;
        if *count > 1 {
            table.id = format!("{}_{count}", table.id);
        }
    }
    tables
}

fn written(source: &Source) -> Result<Vec<Written>> {
    Ok(told_apart(match extension(&source.name).as_str() {
        "toml" => return defined::toml(source),
        "json" => foundry::read(source)?,
        "md" | "markdown" => markdown::read(source)?,
        _ => text::read(source, is_spreadsheet(source))?,
    }))
}
