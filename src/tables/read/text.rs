//! The grid in a spreadsheet's export, or in plain text.

use super::grid::{self, Grid, Layout};
use super::numbered;
use crate::base::error::{Error, Result};
use crate::host::rules::bulk::Format;
use crate::host::rules::csv_file::{self, Row, SEPARATORS};
use crate::host::rules::files::Source;
use crate::tables::build::{MAX_ROWS, Written};
use crate::tables::range;

/// How many rows are looked at to tell the separator.
const SAMPLE: usize = 200;

fn is_comment(first_cell: &str) -> bool {
    ["# ", "sep=", "```"].iter().any(|mark| first_cell.starts_with(mark))
}

/// The separator that cuts the most rows after a roll or, in a spreadsheet, that cuts nearly all of them.
fn separator(source: &Source, is_spreadsheet: bool) -> Option<u8> {
    let score = |separator: u8| {
        let rows: Vec<Row> =
            csv_file::rows(source, separator).filter(|row| !is_comment(&row.cells[0])).take(SAMPLE).collect();
        let is_cut = |row: &Row| row.cells.len() > 1;
        let below_titles: Vec<&Row> =
            rows.iter().skip(rows.iter().take(3).take_while(|row| !is_cut(row)).count()).collect();
        let cut = below_titles.iter().filter(|row| is_cut(row));
        let is_rolled =
            |row: &&&Row| row.cells.iter().find(|cell| !cell.is_empty()).is_some_and(|cell| range::is_rolls(cell));
        let rolled = cut.clone().filter(is_rolled).count();
        let alike = cut.clone().filter(|row| row.cells.len() == below_titles[0].cells.len()).count();
        let is_even =
            (is_spreadsheet || separator == b'\t') && 10 * alike >= 9 * below_titles.len() && 2 * alike > rows.len();
        // Titles and notes may outnumber the rows of a spreadsheet's short tables.
        let is_rolled = 2 * rolled >= below_titles.len().max(1) || is_spreadsheet && 4 * rolled >= rows.len().max(5);
        (is_rolled || is_even).then_some((rolled, alike, separator != b','))
    };
    // The comma of `1,2 Cook` is within the rolls.
    let is_typed = || source.text.lines().take(SAMPLE).any(numbered::has_spaced_list);
    let separators = SEPARATORS.into_iter().filter(|separator| is_spreadsheet || *separator != b',' || !is_typed());
    separators.filter_map(|separator| Some((score(separator)?, separator))).max().map(|best| best.1)
}

/// The grid, and a quote that swallows some of its rows.
pub fn grid(source: &Source, is_spreadsheet: bool) -> Result<(Grid, Option<Error>)> {
    Format::Lines.check(source)?;
    let separator = separator(source, is_spreadsheet);
    let cut = |separator| csv_file::rows(source, separator).take(MAX_ROWS + SAMPLE);
    let whole = |line, text: &str| Row { line, cells: vec![text.to_owned()] };
    let mut rows = Vec::with_capacity(source.text.lines().count());
    match separator {
        Some(separator) => rows.extend(cut(separator).filter(|row| !is_comment(&row.cells[0]))),
        // A spreadsheet of one column still quotes its cells, and may pad them with empty ones.
        None if is_spreadsheet => {
            let lines = cut(0).filter(|row| !row.cells[0].starts_with("sep="));
            rows.extend(lines.map(|row| whole(row.line, row.cells.concat().trim_matches([',', ';']))));
        }
        None => {
            let lines = (1..).zip(source.text.lines().flat_map(|line| line.trim_end().split('\r')));
            let filled = lines.map(|(line, text)| (line, text.trim())).filter(|line| !line.1.is_empty());
            rows.extend(filled.take(MAX_ROWS + SAMPLE).map(|(line, text)| whole(line, text)));
        }
    }
    let doubt = separator.or(is_spreadsheet.then_some(0)).and_then(|own| csv_file::unclosed_quote(source, own));
    Ok((Grid { title: super::stem(&source.name).to_owned(), rows }, doubt))
}

pub fn read(source: &Source, is_spreadsheet: bool) -> Result<Vec<Written>> {
    let (grid, doubt) = grid(source, is_spreadsheet)?;
    let mut tables = grid::read(source, grid, if is_spreadsheet { Layout::Sheet } else { Layout::Lines });
    if let Some(last) = tables.last_mut() {
        last.doubt = doubt;
    }
    Ok(tables)
}
