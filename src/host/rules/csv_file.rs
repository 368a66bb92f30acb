//! The rows of a spreadsheet's export, with the line of each.

use super::files::Source;
use crate::base::error::{Error, error};

/// What spreadsheets put between cells.
pub const SEPARATORS: [u8; 4] = *b",;\t|";

pub struct Row {
    pub line: usize,
    pub cells: Vec<String>,
}

/// A cell with its spaces tidied, in no more memory than it needs.
pub fn on_one_line(cell: &str) -> String {
    let mut line = String::with_capacity(cell.len());
    for word in cell.split_whitespace() {
        line.extend([if line.is_empty() { "" } else { " " }, word]);
    }
    line
}

/// The rows that hold anything, each cell with its spaces tidied.
pub fn rows(source: &Source, separator: u8) -> impl Iterator<Item = Row> {
    let mut reader = csv::ReaderBuilder::new();
    reader.delimiter(separator).has_headers(false).flexible(true);
    let mut records = reader.from_reader(source.text.as_bytes()).into_records();
    let (text, mut line, mut counted) = (source.text.as_bytes(), 1, 0);
    let rows = std::iter::from_fn(move || {
        let record = records.next()?.ok()?;
        // The reader places a record before the empty lines that it skipped.
        let before = record.position()?.byte() as usize;
        let start = before + text[before..].iter().take_while(|byte| b"\r\n".contains(byte)).count();
        line += text[counted..start].iter().filter(|byte| **byte == b'\n').count();
        counted = start;
        let mut cells = Vec::with_capacity(record.len());
        cells.extend(record.iter().map(on_one_line));
        Some(Row { line, cells })
    });
    rows.filter(|row| row.cells.iter().any(|cell| !cell.is_empty()))
}

/// A cell whose opening quote is never closed, or is closed by a quote that opens a cell further down. [`rows`] takes
/// all the rows between for part of it.
pub fn unclosed_quote(source: &Source, separator: u8) -> Option<Error> {
    let (text, mut at) = (source.text.as_bytes(), 0);
    let is_break = |byte: &u8| b"\r\n".contains(byte);
    let ends_cell = |byte: &u8| *byte == separator || is_break(byte);
    while at < text.len() {
        if text[at] == b'"' {
            let start = at;
            // Two quotes in a row stand for one.
            while text.get(at) == Some(&b'"') {
                at += text[at + 1..].iter().position(|byte| *byte == b'"').map_or(text.len(), |length| length + 2);
            }
            // With one column, what pads a row follows the quote.
            let next = text.get(at..).map(|rest| rest.iter().find(|byte| **byte != b' '));
            let is_closed =
                next.is_some_and(|next| next.is_none_or(|next| is_break(next) || SEPARATORS.contains(next)));
            at = at.min(text.len());
            if !is_closed && text[start..at].trim_ascii_end().iter().any(is_break) {
                return Some(error!("csv-quote-unclosed").at(source.offset(start)));
            }
        }
        at += text[at..].iter().position(ends_cell).map_or(text.len(), |length| length + 1);
    }
    None
}
