//! Random tables: reading them as GMs keep them, checking them, and rolling on them.

mod build;
mod cell;
pub mod draw;
pub mod json;
mod library;
pub mod problems;
mod range;
pub mod read;
mod saved;
pub mod script;

use crate::base::error::{Place, Result, fail};
use crate::base::names::{self, Id};
use crate::base::text::Text;
use crate::host::rules::files;
pub use library::{find, forget, ids, library, store};
use serde::{Deserialize, Serialize};

/// A table that is ready to roll on. An imported one is saved in this form.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Table {
    pub id: Id,
    pub name: String,
    /// In dice notation.
    pub dice: String,
    pub basis: Basis,
    pub columns: Vec<String>,
    /// In the order of their lowest rolls.
    #[serde(with = "saved")]
    pub rows: Vec<Row>,
    /// Whether a row is drawn at most once.
    pub unique: bool,
    pub file: String,
    /// Lines of its file that are neither a title nor a row.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<String>,
    /// Other ids that it answers to, such as Obsidian's anchor.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub aliases: Vec<Id>,
    /// The numbers of the rows that name a document in one of Foundry's packs, which may be a table.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub links: Vec<usize>,
}

/// Where a table's dice come from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Basis {
    #[default]
    Stated,
    /// Inferred from the rows' ranges.
    Ranges,
    /// The rows have weights, or are equally likely.
    Weights,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Row {
    pub low: i64,
    /// [`range::OPEN`] for a row such as `19+`.
    pub high: i64,
    pub cells: Vec<String>,
    /// Its place among the table's rows as they were written, from 1.
    pub number: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<usize>,
}

impl Row {
    pub fn text(&self) -> String {
        itertools::join(self.cells.iter().filter(|cell| !cell.is_empty()), ", ")
    }

    pub fn range_text(&self) -> String {
        range::written(self.low, self.high)
    }
}

impl Table {
    pub fn is_ours(&self) -> bool {
        files::built_in_file(&self.file).is_some()
    }

    /// What the GM types for it. Only ours are translated.
    pub fn word(&self) -> Text {
        if self.is_ours() { names::as_typed("table", &self.id) } else { (&self.id).into() }
    }

    pub fn place(&self, row: &Row) -> Place {
        Place { file: self.file.clone(), line: row.line, text: Some(row.text().chars().take(80).collect()) }
    }

    /// The column that a word means.
    pub fn column(&self, word: &str) -> Result<usize> {
        let ids: Vec<Id> = self.columns.iter().map(|name| names::fold(name)).collect();
        if ids.is_empty() {
            fail!("table-has-no-columns", table = self.word());
        }
        let id = names::pick(word, "column", &ids)?;
        Ok(ids.iter().position(|own| *own == id).unwrap_or_default())
    }

    pub fn rows_at(&self, roll: i64) -> impl Iterator<Item = &Row> {
        self.rows[..self.rows.partition_point(|row| row.low <= roll)].iter().filter(move |row| row.high >= roll)
    }
}
