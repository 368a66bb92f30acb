//! Rolling on a table.

use super::cell::{self, Piece};
use super::{Basis, Row, Table, library, problems, range};
use crate::base::error::{Result, error, fail};
use crate::base::names::{self, Id};
use crate::base::text::{Text, Tone, msg};
use crate::campaign::{GAME, Record};
use crate::dice::notation::Notation;
use crate::dice::{Die, Pool, Score};
use crate::host::play::{Flow, Play};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

pub const MAX_DRAWS: i64 = 1000;
const MAX_NESTING: usize = 20;
/// In bytes, for all the results of one command.
const MAX_TEXT: usize = 1 << 20;

/// The rows that have been drawn without replacement, by table. A row is known by its words, so that this still holds
/// after others are added to its file; rows with the same words are told apart by a count.
#[derive(Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Drawn(pub BTreeMap<Id, BTreeSet<(String, usize)>>);

impl Record for Drawn {
    const PART: &str = "drawn";
}

#[derive(Clone, Copy, Default)]
pub struct Order<'a> {
    pub modifier: i64,
    /// Draws without replacement, even where the table does not ask for it.
    pub unique: bool,
    /// In place of the table's own.
    pub dice: Option<&'a str>,
    /// The only one that is wanted. The cells of the others are left empty.
    pub column: Option<usize>,
}

/// One roll, and the cells of each row that it met, with their dice and tables rolled.
pub struct Draw {
    pub roll: i64,
    pub rows: Vec<(usize, Vec<String>)>,
    /// The one column that was asked for.
    pub column: Option<usize>,
    /// The rolls inside the result.
    pub notes: Vec<Text>,
}

impl Draw {
    pub fn text(&self) -> String {
        let row =
            |(_, cells): &(usize, Vec<String>)| itertools::join(cells.iter().filter(|cell| !cell.is_empty()), ", ");
        itertools::join(self.rows.iter().map(row), "; ")
    }

    pub fn to_json(&self, table: &Table) -> Value {
        let cells = self.rows.first().map(|row| row.1.as_slice()).unwrap_or_default();
        let columns: BTreeMap<Id, &String> = table.columns.iter().map(|name| names::fold(name)).zip(cells).collect();
        json!({ "roll": self.roll, "row": self.rows.first().map_or(0, |row| row.0), "text": self.text(), "columns": columns })
    }
}

/// The rows that are still to be drawn, each with the name that it has among the drawn.
pub fn left<'a>(play: &Play, table: &'a Table) -> Result<Vec<(&'a Row, (String, usize))>> {
    let (drawn, mut seen) = (play.game::<Drawn>()?, rustc_hash::FxHashMap::<String, usize>::default());
    let named = table.rows.iter().map(|row| {
        let count = seen.entry(row.text()).or_default();
        *count += 1;
        (row, (row.text(), *count))
    });
    Ok(named.filter(|(_, name)| drawn.0.get(&table.id).is_none_or(|drawn| !drawn.contains(name))).collect())
}

/// The draws of one command, which share its limits.
pub struct Drawer<'a> {
    play: &'a Play,
    draws: i64,
    written: usize,
    depth: usize,
}

impl Drawer<'_> {
    pub fn new(play: &Play) -> Drawer<'_> {
        Drawer { play, draws: 0, written: 0, depth: 0 }
    }

    /// A modifier cannot push a roll off either end of the table.
    fn modified(table: &Table, roll: i64, order: Order) -> i64 {
        if order.modifier == 0 {
            return roll;
        }
        let (low, high) = (table.rows[0].low, table.rows.iter().map(|row| row.high).max().unwrap_or(range::OPEN));
        roll.saturating_add(order.modifier).clamp(low, high)
    }

    fn roll(&self, table: &Table, order: Order) -> Result<i64> {
        Ok(Drawer::modified(table, self.total(order.dice.unwrap_or(&table.dice))?, order))
    }

    /// Rolls until a row comes up that has not been drawn; `None` if none can.
    fn roll_among(&self, table: &Table, order: Order, left: &[&Row]) -> Result<Option<i64>> {
        if table.basis == Basis::Weights && order.modifier == 0 && order.dice.is_none() && !left.is_empty() {
            // The die shrinks with the list, so that the last row of a long one takes a single roll.
            let weight = |row: &&Row| row.high - row.low + 1;
            let mut die = Pool::throw(&mut self.play.dice(), 1, Die::new(left.iter().map(weight).sum()))?;
            let mut face = die.sum(&mut self.play.dice(), Score::Face)?;
            for row in left {
                if face <= weight(row) {
                    return Ok(Some(row.low + face - 1));
                }
                face -= weight(row);
            }
        }
        let is_left = |roll: i64| left.iter().any(|row| (row.low..=row.high).contains(&roll));
        let can_come_up = |rolls: Vec<i64>| rolls.into_iter().any(|roll| is_left(Drawer::modified(table, roll, order)));
        if left.is_empty()
            || left.len() < 1000 && !problems::possible_rolls(order.dice.unwrap_or(&table.dice)).is_none_or(can_come_up)
        {
            return Ok(None);
        }
        self.play.stages("table", None, |found| {
            *found = Some(self.roll(table, order)?).filter(|roll| is_left(*roll));
            Ok(if found.is_some() { Flow::Done } else { Flow::After("table") })
        })
    }

    /// `None` if the table is drawn without replacement, and has run out.
    pub fn draw(&mut self, table: &Table, order: Order) -> Result<Option<Draw>> {
        self.draws += 1;
        let (roll, rows): (i64, Vec<&Row>) = if table.unique || order.unique {
            let mut left = left(self.play, table)?;
            let rows: Vec<&Row> = left.iter().map(|(row, _)| *row).collect();
            let Some(roll) = self.roll_among(table, order, &rows)? else { return Ok(None) };
            left.retain(|(row, _)| (row.low..=row.high).contains(&roll));
            let names = left.iter().map(|(_, name)| name.clone());
            self.play.edit(&GAME, |drawn: &mut Drawn| drawn.0.entry(table.id.clone()).or_default().extend(names))?;
            (roll, left.into_iter().map(|(row, _)| row).collect())
        } else {
            let roll = self.roll(table, order)?;
            (roll, table.rows_at(roll).collect())
        };
        let mut draw = Draw { roll, rows: Vec::new(), column: order.column, notes: Vec::new() };
        for row in rows {
            let linked = self.linked(table, row)?;
            let cells = row.cells.iter().enumerate().map(|(column, cell)| match &linked {
                _ if order.column.is_some_and(|wanted| wanted != column) => Ok(String::new()),
                Some(other) => self.nested(other, 1, Order::default(), &mut draw.notes),
                None => self.filled(cell, &mut draw.notes),
            });
            let cells = cells.collect::<Result<_>>().map_err(|error| error.at(table.place(row)))?;
            draw.rows.push((row.number, cells));
        }
        Ok(Some(draw))
    }

    /// The GM's table that a row names, if the row was a link into a pack.
    fn linked(&self, table: &Table, row: &Row) -> Result<Option<Rc<Table>>> {
        if table.links.binary_search(&row.number).is_err() {
            return Ok(None);
        }
        let other = library::exactly(self.play, &names::fold(&row.text()))?;
        Ok(other.filter(|other| other.id != table.id && !other.is_ours()))
    }

    fn total(&self, dice: &str) -> Result<i64> {
        Ok(self.play.roll_notation(&Notation::parse(dice)?, None)?.total())
    }

    /// A cell with its dice and tables rolled. What cannot be rolled stays as it is written, with a warning: an error
    /// would take the roll back, and the next try would meet the same row.
    fn filled(&mut self, cell: &str, notes: &mut Vec<Text>) -> Result<String> {
        let mut text = String::new();
        for piece in cell::pieces(cell) {
            match piece {
                Piece::Words(words) => text += words,
                Piece::Dice(dice) if Notation::parse(&dice).is_err() => text += &dice,
                Piece::Dice(dice) => {
                    let total = self.total(&dice)?;
                    notes.push(format!("{dice} = {total}").into());
                    text += &total.to_string();
                }
                Piece::Table { name, draws, column, label } => match library::referred(self.play, name)? {
                    Some(table) => {
                        // What follows the bar may be one of the Dice Roller's flags instead.
                        let column = column.and_then(|name| {
                            table.columns.iter().position(|own| names::fold(own) == names::fold(name))
                        });
                        let count = draws.map_or(Ok(1), |dice| self.total(dice))?;
                        text += &self.nested(&table, count, Order { column, ..Order::default() }, notes)?;
                    }
                    None if label.is_some() => text += label.unwrap_or_default(),
                    None => {
                        self.play
                            .hint(names::unknown(name, "table", library::ids(self.play)?).report().tone(Tone::Warning));
                        text += &format!("[[{name}]]");
                    }
                },
            }
        }
        self.written += text.len();
        if self.written > MAX_TEXT {
            fail!("table-text-too-long", limit = MAX_TEXT >> 20);
        }
        Ok(text)
    }

    fn nested(&mut self, table: &Table, count: i64, order: Order, notes: &mut Vec<Text>) -> Result<String> {
        let mut texts = Vec::new();
        for _ in 0..count {
            if self.depth >= MAX_NESTING || self.draws >= 2 * MAX_DRAWS {
                return Err(error!("table-endless", table = table.word(), depth = MAX_NESTING, draws = 2 * MAX_DRAWS));
            }
            self.depth += 1;
            let draw = self.draw(table, order);
            self.depth -= 1;
            let Some(draw) = draw? else {
                self.play.hint(msg!("table-exhausted", table = table.word()).tone(Tone::Warning));
                break;
            };
            if draw.rows.is_empty() {
                self.play.hint(msg!("table-roll-in-gap", table = table.word(), roll = draw.roll).tone(Tone::Warning));
            }
            notes.push(format!("{} {}", table.id, draw.roll).into());
            texts.push(draw.text());
            notes.extend(draw.notes);
        }
        Ok(texts.join(", "))
    }
}
