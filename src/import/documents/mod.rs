//! Finding Foundry's documents in a folder or a zip: in LevelDB, in NeDB, or as JSON files.

mod checksums;
mod gather;
pub mod leveldb;
pub mod package;

use super::limits::MAX_BYTES;
use super::progress::Progress;
use super::tree::{File, Tree};
use crate::base::error::{Result, error};
use crate::base::text::Language;
use crate::campaign::DATABASE_FILE;
use crate::host::rules::files::Source;
use crate::tables::json;
pub use gather::Gathering;
use indexmap::IndexMap;
use itertools::Itertools;
use package::{Package, stem};
use rustc_hash::FxHashSet;
use serde_json::Value;

/// What is read of a world's own databases. The rest are its chat, maps and users.
const SIDEBAR: [&str; 5] = ["actors", "items", "tables", "folders", "settings"];

/// Whether a JSON file holds several documents: a list of them, or an adventure.
pub fn are_several(source: &Source) -> bool {
    let collection = |value: &Value| gather::collection_of(value);
    source.text.trim_start().starts_with(['{', '['])
        && json::parse(source).is_ok_and(|value| match &value {
            Value::Array(list) => list.iter().any(|one| collection(one).is_some()),
            one => collection(one) == Some("adventures"),
        })
}

/// A tree's files, sorted by who reads them.
pub struct Survey<'a> {
    pub tree: &'a Tree,
    pub packages: Vec<Package>,
    /// The files of each LevelDB, by its folder.
    databases: IndexMap<&'a str, Vec<&'a File>>,
    /// NeDB's files, then the JSON ones.
    records: Vec<&'a File>,
    /// What is no part of any package.
    pub others: Vec<&'a File>,
}

impl<'a> Survey<'a> {
    pub fn of(tree: &'a Tree) -> Survey<'a> {
        let files = || tree.files.iter().filter(|file| file.counts());
        let packages = files().filter_map(|file| Package::read(tree, file)).collect();
        let folders: FxHashSet<&str> =
            files().map(File::split).filter(|(_, name)| *name == leveldb::SIGN).map(|(folder, _)| folder).collect();
        let mut survey = Survey { tree, packages, databases: IndexMap::new(), records: Vec::new(), others: Vec::new() };
        for file in files() {
            let (folder, package) = (file.split().0, survey.package_of(&file.name));
            let is_unread = |path| package.is_some_and(|own| own.is_sidebar(path)) && !SIDEBAR.contains(&stem(path));
            match file.extension().as_str() {
                _ if folders.contains(folder) && (is_unread(folder) || !leveldb::is_part(file)) => {}
                _ if folders.contains(folder) => survey.databases.entry(folder).or_default().push(file),
                // Foundry 11 makes a folder of it, and leaves the stale file beside that.
                "db" if folders.contains(format!("{folder}{}/", stem(&file.name)).as_str()) => {}
                "db" if is_unread(&file.name) || ["Thumbs.db", DATABASE_FILE].contains(&file.split().1) => {}
                "json" if package.is_some_and(|own| own.root == folder) => {}
                "db" | "json" => survey.records.push(file),
                _ if package.is_none() => survey.others.push(file),
                _ => {}
            }
        }
        survey.records.sort_by_key(|file| file.extension());
        survey
    }

    fn package_of(&self, path: &str) -> Option<&Package> {
        self.packages.iter().filter(|one| path.starts_with(&one.root)).max_by_key(|one| one.root.len())
    }

    fn pack_at(&self, path: &str) -> String {
        self.package_of(path).map(|package| package.pack_at(path)).unwrap_or_default()
    }

    /// The files that [`Survey::gather`] reads.
    pub fn files(&self) -> impl Iterator<Item = &&'a File> {
        self.databases.values().flatten().chain(&self.records)
    }

    pub fn steps(&self) -> usize {
        self.databases.len() + self.records.len()
    }

    fn read_leveldb(&self, folder: &str, into: &mut Gathering) -> Result<()> {
        let pack = self.pack_at(folder);
        let contents = leveldb::contents(self.tree, folder, &self.databases[folder])?;
        contents.damaged.iter().for_each(|file| into.skip(file, &error!("book-file-damaged")));
        for (key, json) in contents.records {
            let key = String::from_utf8_lossy(&key);
            if let Some(record) = into.parse(folder, || format!("{folder}{key}"), &String::from_utf8_lossy(&json))? {
                into.packs.entry(pack.clone()).or_default().add(Some(&key), record);
            }
        }
        Ok(())
    }

    /// One document a line, of which a later one replaces an earlier.
    fn read_nedb(&self, file: &File, into: &mut Gathering) -> Result<()> {
        let source = Source::from_bytes(file.name.clone(), &self.tree.bytes(file, MAX_BYTES)?)?;
        let mut newest = IndexMap::new();
        for (number, line) in (1..).zip(source.text.lines()).filter(|(_, line)| !line.trim().is_empty()) {
            let Some(record) = into.parse(&file.name, || format!("{}:{number}", file.name), line)? else { continue };
            newest.insert(record["_id"].as_str().map_or(Err(number), |id| Ok(id.to_owned())), record);
        }
        let pack = into.packs.entry(self.pack_at(&file.name)).or_default();
        for record in newest.into_values().filter(|record| record["$$deleted"] != true) {
            pack.add(None, record);
        }
        Ok(())
    }

    /// Adds its documents to a gathering, and its loose JSON files that hold none to `others`.
    pub fn gather(&mut self, into: &mut Gathering, language: Language, progress: &Progress) -> Result<()> {
        for folder in self.databases.keys() {
            progress.step()?;
            let name = if folder.is_empty() { self.tree.path.display().to_string() } else { folder.to_string() };
            self.read_leveldb(folder, into).unwrap_or_else(|error| into.skip(&name, &error));
        }
        let mut translations = Vec::new();
        for file in self.records.clone() {
            progress.step()?;
            if file.extension() == "db" {
                self.read_nedb(file, into).unwrap_or_else(|error| into.skip(&file.name, &error));
                continue;
            }
            let read = |source: Source| json::parse_thinned(&source, &into.admit(&file.name, &source.text)?);
            let records = match self.tree.text(file).and_then(read) {
                Ok(babele) if !babele["entries"].is_null() && file.split().1.matches('.').count() > 1 => {
                    translations.push((file, babele));
                    continue;
                }
                Ok(Value::Array(records)) => records,
                Ok(record) => vec![record],
                Err(error) => {
                    into.skip(&file.name, &error);
                    continue;
                }
            };
            let pack = into.packs.entry(self.pack_at(file.split().0)).or_default();
            let added = records.into_iter().map(|record| pack.add(None, record)).filter(|is_added| *is_added).count();
            self.others.extend((added == 0 && self.package_of(&file.name).is_none()).then_some(file));
        }
        into.documents.translations.extend(chosen(translations, language));
        Ok(())
    }
}

/// For each pack, the translation in the GM's language, or else the only one that there is.
fn chosen(translations: Vec<(&File, Value)>, language: Language) -> impl Iterator<Item = (String, Value)> {
    let by_pack = translations.into_iter().into_group_map_by(|(file, _)| file.split().1.to_owned());
    by_pack.into_iter().sorted_by(|a, b| a.0.cmp(&b.0)).filter_map(move |(name, mut files)| {
        if files.len() > 1 {
            files.retain(|(file, _)| file.split().0.split(['/', '-', '_']).any(|part| part == language.code()));
        }
        Some((name.rsplit_once('.')?.0.to_owned(), files.pop()?.1))
    })
}
