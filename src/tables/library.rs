//! Every table that can be rolled on: the built-in ones, those of scripts and files, and those imported into the game.

use super::build::MAX_WEIGHT;
use super::range::OPEN;
use super::read::{self, Found};
use super::{Basis, Table, cell};
use crate::base::error::{Error, Place, Result, error};
use crate::base::names::{self, Id};
use crate::base::text::{Language, Text, msg};
use crate::campaign::{GAME, Key, Record};
use crate::host::play::Play;
use crate::host::rules::{ById, files};
use itertools::Itertools;
use serde::{Deserialize, Deserializer, Serialize};
use std::rc::Rc;

/// The folders of a campaign or a pack into which tables are dropped.
const FOLDERS: [&str; 2] = ["rules/tables/", "tables/"];

#[derive(Default)]
pub struct Library {
    pub tables: ById<Rc<Table>>,
    /// Why a file gave no table. One bad file does not hold up the others.
    pub unreadable: Vec<Error>,
    /// What is wrong with files that are read all the same.
    pub doubts: Vec<Error>,
}

#[derive(Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
struct Imported(#[serde(deserialize_with = "sound")] Rc<Table>);

/// An export can be edited, and rolling relies on what building a table makes sure of.
fn sound<'de, D: Deserializer<'de>>(saved: D) -> Result<Rc<Table>, D::Error> {
    let table = Table::deserialize(saved)?;
    let limit = if table.basis == Basis::Weights { MAX_WEIGHT } else { 2 * OPEN };
    match table.rows.iter().find(|row| row.low > row.high || row.low < -limit || row.high > limit) {
        Some(row) => Err(serde::de::Error::custom(format_args!("low = {}, high = {}", row.low, row.high))),
        None => Ok(Rc::new(table)),
    }
}

impl Record for Imported {
    const PART: &str = "table:";
}

fn key(id: &str) -> Key {
    Key { owner: GAME, part: smol_str::format_smolstr!("{}{id}", Imported::PART) }
}

fn load(play: &Play) -> Result<Library> {
    let (rules, mut library) = (&play.rules, Library::default());
    for definition in rules.tables.iter() {
        library.take(read::defined(definition).map(|table| Found { tables: vec![table], skipped: Vec::new() }));
    }
    for name in FOLDERS.iter().flat_map(|folder| rules.files.own_names(folder)).filter(|name| read::has_reader(name)) {
        if let Some(source) = rules.files.own_file(&name).transpose() {
            let found = source.and_then(|source| read::campaign_file(&source, &mut library.doubts));
            library.take(found);
        }
    }
    for (id, entry) in rules.files.books.entries("tables")?.iter().rev() {
        if library.tables.get(id).is_none_or(|other| other.is_ours()) {
            match entry.read(|source| Ok(read::file(source, None)?.tables)) {
                Ok(tables) => library.tables.extend(tables.into_iter().map(|one| (one.id.clone(), Rc::new(one)))),
                Err(error) => library.unreadable.push(error),
            }
        }
    }
    for source in files::built_in(&format!("rules/tables/{}.", rules.language.get().code())) {
        for table in read::file(&source, None)?.tables {
            // A campaign's table stays; that of a built-in script gives way to its translation.
            if library.tables.get(&table.id).is_none_or(|other| other.is_ours()) {
                library.tables.insert(table.id.clone(), Rc::new(table));
            }
        }
    }
    Ok(library)
}

impl Library {
    /// The warnings about the file of a table.
    pub fn doubts_of(&self, table: &Table) -> Vec<Error> {
        let is_about = |doubt: &&Error| doubt.place.as_ref().is_some_and(|place| place.file == table.file);
        self.doubts.iter().filter(is_about).map(|doubt| doubt.clone().for_the_gm()).collect()
    }

    fn take(&mut self, found: Result<Found>) {
        match found {
            Err(error) => self.unreadable.push(error),
            Ok(Found { tables, skipped }) => {
                self.unreadable.extend(skipped.into_iter().map(|(_, error)| error));
                tables.into_iter().for_each(|table| self.add(table));
            }
        }
    }

    fn add(&mut self, mut table: Table) {
        // Two pages may use one anchor.
        let free = [&table.id].into_iter().chain(&table.aliases).find(|id| !self.tables.contains_key(*id)).cloned();
        table.id = free.unwrap_or(table.id);
        match self.tables.get(&table.id).filter(|other| !other.is_ours()) {
            Some(other) => {
                let error = error!("defined-twice", id = &table.id, other = &other.file);
                self.unreadable.push(error.at(Place::file(table.file)));
            }
            None => _ = self.tables.insert(table.id.clone(), Rc::new(table)),
        }
    }
}

/// The tables that the rules hold, read on first use.
pub fn library(play: &Play) -> Result<Rc<Library>> {
    let name = if play.rules.language.get() == Language::French { "tables_fr" } else { "tables" };
    play.rules.cached(name, || load(play))
}

fn imported_keys(play: &Play) -> Vec<Key> {
    play.draft.borrow().keys(|key| key.owner == GAME && key.part.starts_with(Imported::PART)).into_iter().collect()
}

pub fn ids(play: &Play) -> Result<Vec<Id>> {
    let imported = imported_keys(play);
    let imported = imported.iter().map(|key| Id::from(&key.part[Imported::PART.len()..]));
    Ok(imported.chain(library(play)?.tables.keys().cloned()).unique().collect())
}

/// The table with this id, or with a name that folds to it, or with this alias. An imported one shadows any other.
pub(super) fn exactly(play: &Play, id: &Id) -> Result<Option<Rc<Table>>> {
    let imported = play.read::<Imported>(&key(id))?;
    if !imported.0.rows.is_empty() {
        return Ok(Some(imported.0.clone()));
    }
    let tables = &library(play)?.tables;
    if let Some(table) = tables.get(id).or_else(|| tables.values().find(|table| names::fold(&table.name) == *id)) {
        return Ok(Some(table.clone()));
    }
    let imported =
        imported_keys(play).iter().map(|key| Ok(play.read::<Imported>(key)?.0.clone())).collect::<Result<Vec<_>>>()?;
    Ok(imported.iter().chain(tables.values()).find(|table| table.aliases.contains(id)).cloned())
}

/// The table that a result refers to.
pub(super) fn referred(play: &Play, name: &str) -> Result<Option<Rc<Table>>> {
    cell::ids(name).find_map(|id| exactly(play, &id).transpose()).transpose()
}

/// The table that the GM means.
pub fn find(play: &Play, word: &str) -> Result<Rc<Table>> {
    let (id, library) = (names::fold(word), library(play)?);
    let table = exactly(play, &id)?;
    // A table is not held up by an odd one beside it.
    let is_its_file = |place: &Place| {
        names::fold(read::stem(&place.file)) == id && table.as_ref().is_none_or(|table| table.file != place.file)
    };
    if let Some(error) = library.unreadable.iter().find(|error| error.place.as_ref().is_some_and(is_its_file)) {
        return Err(error.clone());
    }
    if let Some(table) = table {
        return Ok(table);
    }
    let id = names::pick(word, "table", &ids(play)?).map_err(|mut error| {
        let unreadable = library.unreadable.iter().map(Error::report);
        error.advice = Some(Text::join(unreadable.chain([msg!("tables-where")]), "\n"));
        error
    })?;
    exactly(play, &id)?.ok_or_else(|| names::unknown(word, "table", [id]))
}

/// Keeps an imported table in the game. False, and nothing is kept, if the GM has one of that id and may not `replace` it.
pub fn store(play: &Play, table: Rc<Table>, replace: bool) -> Result<bool> {
    let is_own = |other: Rc<Table>| other.id == table.id && !other.is_ours();
    if !replace && exactly(play, &table.id)?.is_some_and(is_own) {
        return Ok(false);
    }
    play.write(key(&table.id), Imported(table)).map(|()| true)
}

/// Takes an imported table out of the game; false if it is not one.
pub fn forget(play: &Play, id: &Id) -> Result<bool> {
    let was_imported = !play.read::<Imported>(&key(id))?.0.rows.is_empty();
    play.write(key(id), Imported::default()).map(|()| was_imported)
}
