//! From a table as it was written to one that can be rolled on: weights become ranges, and missing dice are inferred.

use super::range::OPEN;
use super::{Basis, Row, Table};
use crate::base::error::{Error, Place, Result, error};
use crate::base::names::{self, Id};
use crate::dice::notation::Notation;

/// In a table of the campaign's own files. One that is brought in has a lower limit.
pub const MAX_ROWS: usize = 500_000;
/// As many as a die can have sides.
pub const MAX_WEIGHT: i64 = 1_000_000;
const USUAL_SIDES: [i64; 7] = [4, 6, 8, 10, 12, 20, 100];
/// Two d6 read as tens and units.
const D66: &str = "1d6*10+1d6";

#[derive(Default)]
pub struct Written {
    pub id: String,
    pub name: Option<String>,
    pub dice: Option<String>,
    pub columns: Vec<String>,
    pub rows: Vec<WrittenRow>,
    pub unique: bool,
    pub line: Option<usize>,
    pub notes: Vec<String>,
    pub aliases: Vec<Id>,
    pub links: Vec<usize>,
    /// Why its rows cannot be read.
    pub fault: Option<Error>,
    /// Where its file loses words, though its rows can be read.
    pub doubt: Option<Error>,
    /// Nothing shows that it is meant to be rolled on.
    pub may_be_prose: bool,
}

#[derive(Default)]
pub struct WrittenRow {
    pub range: Option<(i64, i64)>,
    pub weight: Option<i64>,
    pub cells: Vec<String>,
    pub line: Option<usize>,
}

pub fn in_row(number: usize, error: &Error) -> Error {
    error!("table-row-problem", row = number, problem = error.message.clone())
}

fn is_d66(rows: &[Row]) -> bool {
    let is_pair = |roll: i64| (1..=6).contains(&(roll / 10)) && (1..=6).contains(&(roll % 10));
    rows.first().is_some_and(|row| row.low == 11)
        && rows.last().is_some_and(|row| row.high == 66)
        && rows.iter().all(|row| is_pair(row.low) && is_pair(row.high))
}

/// The dice whose rolls run from the first row to the last.
fn inferred(rows: &[Row]) -> String {
    let ends = || rows.iter().flat_map(|row| [row.low, row.high]).filter(|end| end.abs() < OPEN);
    let (mut low, mut high) = (ends().min().unwrap_or(1), ends().max().unwrap_or(1));
    if rows.iter().any(|row| row.low == -OPEN) {
        low = low.min(1);
    }
    if rows.iter().any(|row| row.high == OPEN) {
        high = USUAL_SIDES.into_iter().map(|sides| sides * low.max(1)).find(|most| *most >= high).unwrap_or(high);
    }
    match low {
        1 => format!("1d{high}"),
        2..=5 if high % low == 0 && USUAL_SIDES.contains(&(high / low)) => format!("{low}d{}", high / low),
        _ if is_d66(rows) => D66.to_owned(),
        _ => format!("1d{}{:+}", high - low + 1, low - 1),
    }
}

impl Written {
    pub fn with_rows(self, rows: Result<Vec<WrittenRow>>) -> Written {
        match rows {
            Ok(rows) => Written { rows, ..self },
            Err(fault) => Written { fault: Some(fault), ..self },
        }
    }

    pub fn build(self, file: &str) -> Result<Table> {
        if let Some(error) = self.doubt.or(self.fault) {
            return Err(error);
        }
        let name = self.name.unwrap_or_else(|| self.id.replace('_', " "));
        let at = |line: Option<usize>, error: Error| {
            error.at(Place { file: file.to_owned(), line: line.or(self.line), text: None })
        };
        let id = names::fold(&self.id);
        if id.is_empty() {
            return Err(at(None, error!("table-name-unusable", name = name)));
        }
        if !(1..=MAX_ROWS).contains(&self.rows.len()) {
            return Err(at(None, error!("table-size", name = name, count = self.rows.len(), limit = MAX_ROWS)));
        }
        let has_ranges = self.rows.iter().any(|row| row.range.is_some());
        let mut weight = 0;
        let place = |(index, row): (usize, WrittenRow)| {
            let number = index + 1;
            let (low, high) = match (row.range, row.weight.unwrap_or(1)) {
                (Some((low, high)), _) if low > high => {
                    return Some(Err(at(row.line, error!("table-range-backwards", row = number))));
                }
                (Some(range), _) => range,
                (None, _) if has_ranges => return Some(Err(at(row.line, error!("table-range-missing", row = number)))),
                (None, 0) => return None,
                (None, own) if own < 0 || own > MAX_WEIGHT - weight => {
                    return Some(Err(at(row.line, error!("table-weight", row = number, limit = MAX_WEIGHT))));
                }
                (None, own) => {
                    weight += own;
                    (weight - own + 1, weight)
                }
            };
            Some(Ok(Row { low, high, cells: row.cells, number, line: row.line }))
        };
        // Collected so, they take the place of the written ones in memory.
        let mut rows = self.rows.into_iter().enumerate().filter_map(place).collect::<Result<Vec<Row>>>()?;
        rows.sort_by_key(|row| row.low);
        let stated = self.dice.filter(|dice| !dice.trim().is_empty());
        let (dice, basis) = match stated {
            Some(dice) if names::fold(&dice).trim_start_matches('1') == "d66" && rows.len() <= 36 => {
                (D66.to_owned(), Basis::Stated)
            }
            Some(dice) => (dice, Basis::Stated),
            None if has_ranges => (inferred(&rows), Basis::Ranges),
            None => (format!("1d{weight}"), Basis::Weights),
        };
        Notation::parse(&dice)
            .map_err(|cause| at(None, error!("table-dice-unusable", dice = &dice, reason = cause.message.clone())))?;
        if !has_ranges && basis == Basis::Stated {
            // Rows with no rolls of their own count up from the least that the dice can show.
            let shift =
                super::problems::possible_rolls(&dice).and_then(|rolls| rolls.first().copied()).unwrap_or(1) - 1;
            let d66 = |roll: i64| if dice == D66 { (roll + 5) / 6 * 10 + (roll - 1) % 6 + 1 } else { roll + shift };
            rows.iter_mut().for_each(|row| (row.low, row.high) = (d66(row.low), d66(row.high)));
        }
        let Written { columns, unique, notes, aliases, links, .. } = self;
        Ok(Table { id, name, dice, basis, columns, rows, unique, file: file.to_owned(), notes, aliases, links })
    }
}
