//! The rows of an imported table, as they are saved. In a very long table, one that simply follows the row above it is
//! just its cells, since saving a record takes several times its size in memory.

use super::{Row, Table};
use crate::host::rules::bulk::COPIES_TO_SAVE;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// The length of the keys and numbers of a row that is saved whole, rounded up.
const WHOLE_ROW: usize = 90;
/// Up to this many rows, all are saved whole, as programs that read an export expect.
const LONG_TABLE: usize = 10_000;

#[derive(Serialize)]
#[serde(untagged)]
enum Saving<'a> {
    Next(&'a [String]),
    Whole(&'a Row),
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Saved {
    Next(Vec<String>),
    Whole(Row),
}

impl Row {
    /// An empty row for the next roll, on the next line.
    fn next(&self) -> Row {
        let (roll, line) = (self.high.saturating_add(1), self.line.map(|line| line.saturating_add(1)));
        Row { low: roll, high: roll, cells: Vec::new(), number: self.number.saturating_add(1), line }
    }
}

fn follows(rows: &[Row], at: usize) -> bool {
    let place = |row: &Row| (row.low, row.high, row.number, row.line);
    rows.len() > LONG_TABLE && at > 0 && place(&rows[at - 1].next()) == place(&rows[at])
}

/// The length of some words as JSON within JSON, which the history holds.
fn escaped_length(words: &str) -> usize {
    let length = |byte: u8| match byte {
        b'"' | b'\\' => 3,
        ..b' ' => 7,
        _ => 1,
    };
    words.bytes().map(length).sum::<usize>() + 4
}

impl Table {
    /// The memory that it takes while it is saved.
    pub fn bulk(&self) -> usize {
        let of_words = |words: &String| size_of::<String>() + words.capacity() + COPIES_TO_SAVE * escaped_length(words);
        let of_row = |(at, row): (usize, &Row)| {
            let place = if follows(&self.rows, at) { 2 } else { WHOLE_ROW };
            size_of::<Row>() + COPIES_TO_SAVE * place + row.cells.iter().map(of_words).sum::<usize>()
        };
        self.rows.iter().enumerate().map(of_row).chain(self.notes.iter().chain(&self.columns).map(of_words)).sum()
    }
}

pub fn serialize<S: Serializer>(rows: &[Row], to: S) -> Result<S::Ok, S::Error> {
    let saving = |(at, row)| if follows(rows, at) { Saving::Next(&rows[at].cells) } else { Saving::Whole(row) };
    to.collect_seq(rows.iter().enumerate().map(saving))
}

pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<Row>, D::Error> {
    let mut next = Row::default().next();
    let row = |saved: Saved| {
        let row = match saved {
            Saved::Next(cells) => Row { cells, ..next.clone() },
            Saved::Whole(row) => row,
        };
        next = row.next();
        row
    };
    Ok(Vec::deserialize(from)?.into_iter().map(row).collect())
}
