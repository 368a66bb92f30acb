//! What a reader makes of a GM's files, before any of it is checked or written into a book.

use crate::base::error::Error;
use crate::base::names::Id;
use crate::base::text::Text;
use serde_json::Value;

/// A document of Foundry's, whole: its items, effects and results are in place of their ids.
pub struct Found {
    /// Foundry's class, such as `Item`, `Actor`, `RollTable`, `JournalEntry` or `Macro`.
    pub class: Id,
    /// `PACKAGE.PACK`, or nothing in a world's sidebar and in an adventure.
    pub pack: String,
    /// What links to it say: `Compendium.PACKAGE.PACK.Item.ID`, or else `Item.ID`.
    pub uuid: String,
    /// The name of the folder that it is in.
    pub folder: String,
    pub json: Value,
}

/// All that Foundry keeps in one place. An adventure is there as the documents that it holds.
#[derive(Default)]
pub struct Documents {
    pub found: Vec<Found>,
    /// Babele's files, each with the `PACKAGE.PACK` that it translates.
    pub translations: Vec<(String, Value)>,
    /// A world's settings by their keys, such as `fallout.carryUnit`.
    pub settings: Vec<(String, Value)>,
}

/// Where in a book an entry goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Shelf {
    Weapon,
    Item,
    Consumable,
    Foe,
    Table,
    /// A sheet, which joins the party.
    Character,
    /// An entry of any other data, by its path under `rules/`, such as `overseer/diseases`.
    Data(&'static str),
}

impl Shelf {
    /// What its data is called under `rules/`.
    pub fn data(self) -> &'static str {
        match self {
            Shelf::Weapon => "weapons",
            Shelf::Item => "items",
            Shelf::Consumable => "consumables",
            Shelf::Foe | Shelf::Character => "foes",
            Shelf::Table => "tables",
            Shelf::Data(name) => name,
        }
    }
}

/// Something that is both an item and a consumable is two entries of one id.
pub struct Entry {
    pub shelf: Shelf,
    pub id: Id,
    pub name: String,
    /// Its keys, as a GM would write them in that shelf's files.
    pub keys: toml::Table,
    /// What was understood of its prose, and what was not.
    pub remarks: Vec<Text>,
}

pub struct Skipped {
    pub name: String,
    pub why: Text,
}

impl Skipped {
    pub fn at_fault(name: &str, error: &Error) -> Skipped {
        let place =
            error.place.as_ref().filter(|place| place.line.is_some()).map(|place| format!("({})", place.label()));
        Skipped {
            name: name.to_owned(),
            why: Text::join([error.message.clone()].into_iter().chain(place.map(Text::from)), " "),
        }
    }
}

#[derive(Default)]
pub struct Harvest {
    pub entries: Vec<Entry>,
    pub skipped: Vec<Skipped>,
    /// The names of documents that need no entry, since a rule of ours is already what they describe.
    pub covered: Vec<String>,
}

/// The memory that it takes to tell of one thing that is left out.
pub const SKIPPED_BULK: usize = 1500;

fn bulk_of(keys: &toml::Table) -> usize {
    fn of_value(value: &toml::Value) -> usize {
        match value {
            toml::Value::Table(keys) => bulk_of(keys),
            toml::Value::Array(items) => items.iter().map(|item| 180 + of_value(item)).sum(),
            // As a key, in the book's text, and in the copy by which the GM's changes are told.
            toml::Value::String(words) => 6 * words.len(),
            _ => 0,
        }
    }
    200 + keys.values().map(|value| 200 + of_value(value)).sum::<usize>()
}

impl Harvest {
    /// The memory that it takes until its book is written.
    pub fn bulk(&self) -> usize {
        self.entries.iter().map(|entry| bulk_of(&entry.keys)).sum::<usize>() + SKIPPED_BULK * self.skipped.len()
    }

    pub fn extend(&mut self, other: Harvest) {
        self.entries.extend(other.entries);
        self.skipped.extend(other.skipped);
        self.covered.extend(other.covered);
    }
}
