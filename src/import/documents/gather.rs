//! Making whole documents of records, however they were stored.

use crate::base::error::{Error, Result, error};
use crate::base::text::msg;
use crate::host::rules::bulk;
use crate::import::harvest::{Documents, Found, SKIPPED_BULK, Skipped};
use crate::import::limits::Room;
use crate::tables::json;
use indexmap::IndexMap;
use rustc_hash::{FxHashMap, FxHashSet};
use serde_json::Value;
use std::borrow::Cow;

/// The memory that is spent on any document beside its JSON, and on an item or an actor beside that.
const DOCUMENT_BULK: usize = 900;
const ENTRY_BULK: usize = 1200;
/// How many copies of a document's words are held, on their way into a book.
const COPIES: usize = 4;
const FOLDERS: &str = "folders";
const SETTINGS: &str = "settings";
const ADVENTURES: &str = "adventures";
/// Each of Foundry's collections, the class of its documents, and fields that tell one that has no key.
const COLLECTIONS: [(&str, &str, &[&str]); 11] = [
    ("tables", "RollTable", &["results"]),
    ("scenes", "Scene", &["walls", "tokens"]),
    ("journal", "JournalEntry", &["pages", "content"]),
    ("macros", "Macro", &["command"]),
    ("playlists", "Playlist", &["sounds"]),
    (ADVENTURES, "Adventure", &[]),
    ("cards", "Cards", &["cards"]),
    ("actors", "Actor", &["items", "prototypeToken", "token"]),
    ("items", "Item", &["system", "data"]),
    (FOLDERS, "Folder", &["sorting"]),
    (SETTINGS, "Setting", &["key"]),
];
/// The children that are read. A journal's pages, say, are not.
const CHILDREN: [&str; 3] = ["items", "effects", "results"];

/// The collection that a document without a key belongs to, if it is a document at all.
pub fn collection_of(document: &Value) -> Option<&'static str> {
    let has = |field: &&str| !document[*field].is_null();
    let holds = |field: &&str| document[*field].get(0).is_some_and(|first| first["name"].is_string());
    let is_bundle = !["system", "data"].iter().any(has) && ["actors", "items", "tables"].iter().any(holds);
    let is_typed = |collection: &str| !matches!(collection, "actors" | "items") || document["type"].is_string();
    match COLLECTIONS.iter().find(|(collection, _, signs)| signs.iter().any(has) && is_typed(collection)) {
        _ if is_bundle => Some(ADVENTURES),
        // Other programs' tables have results too, as plain words.
        _ if document["results"][0].is_string() && !has(&"_id") => None,
        Some((collection, ..)) if has(&"name") || has(&"_id") => Some(collection),
        _ => None,
    }
}

/// The records of one pack, in the order that they were found.
#[derive(Default)]
pub struct Pack {
    documents: Vec<(&'static str, Value)>,
    /// By their keys, such as `!actors.items!A.I`.
    children: FxHashMap<String, Value>,
}

impl Pack {
    /// False if it is none of Foundry's records.
    pub fn add(&mut self, key: Option<&str>, record: Value) -> bool {
        let key = key.or(record["_key"].as_str()).map(str::to_owned);
        let known = |name: &str| COLLECTIONS.iter().map(|collection| collection.0).find(|own| *own == name);
        match key.as_deref().and_then(|key| key.split('!').nth(1)) {
            Some(path) if path.contains('.') => _ = self.children.insert(key.unwrap_or_default(), record),
            Some(name) => self.documents.extend(known(name).map(|collection| (collection, record))),
            None => match collection_of(&record) {
                Some(collection) => self.documents.push((collection, record)),
                None => return false,
            },
        }
        true
    }

    /// Puts each child in place of its id, and gives the ids of those that are not there.
    fn fill(&mut self, document: &mut Value, path: &str, id: &str) -> Vec<String> {
        let mut missing = Vec::new();
        for field in CHILDREN {
            let Some(Value::Array(children)) = document.get_mut(field) else { continue };
            children.retain_mut(|child| {
                let Some(own) = child.as_str() else { return true };
                let (path, id) = (format!("{path}.{field}"), format!("{id}.{own}"));
                let Some(whole) = self.children.remove(&format!("!{path}!{id}")) else {
                    missing.push(own.to_owned());
                    return false;
                };
                *child = whole;
                missing.extend(self.fill(child, &path, &id));
                true
            });
        }
        missing
    }
}

#[derive(Default)]
pub struct Gathering {
    /// By `PACKAGE.PACK`.
    pub packs: IndexMap<String, Pack>,
    pub documents: Documents,
    pub skipped: Vec<Skipped>,
    seen: FxHashSet<String>,
    pub room: Room,
}

fn text(document: &Value, field: &str) -> String {
    document[field].as_str().unwrap_or_default().to_owned()
}

impl Gathering {
    pub fn skip(&mut self, name: &str, error: &Error) {
        self.skipped.push(Skipped::at_fault(name, error));
    }

    /// Makes room for some JSON that is to be kept, and gives it thinned.
    pub fn admit<'a>(&mut self, file: &str, json: &'a str) -> Result<Cow<'a, str>> {
        let (thin, count) = (json::thinned(json), |key| json.matches(key).count());
        let documents = DOCUMENT_BULK * count("\"_id\"").max(count("\"name\""));
        let entries = ENTRY_BULK * (count("\"system\"") + count("\"data\""));
        let kept = bulk::of_json(&thin).sum::<usize>() + COPIES * json.len() + documents + entries;
        self.room.take(json.len(), kept, file).map(|()| thin)
    }

    /// Reads one record of a file. `name` stands for it if that cannot be done.
    pub fn parse(&mut self, file: &str, name: impl Fn() -> String, json: &str) -> Result<Option<Value>> {
        match serde_json::from_str(&self.admit(file, json)?) {
            Ok(record) => Ok(Some(record)),
            Err(cause) => {
                self.room.take(0, SKIPPED_BULK, file)?;
                self.skip(&name(), &error!("json-malformed", reason = cause.to_string()));
                Ok(None)
            }
        }
    }

    fn take(&mut self, name: &str, mut pack: Pack) {
        let mut documents = std::mem::take(&mut pack.documents);
        // Namesakes are numbered as they come, and must get the same ids however their pack is stored.
        documents.sort_by_cached_key(|(_, document)| text(document, "_id"));
        let folders = documents.iter().filter(|(collection, _)| *collection == FOLDERS);
        let folders: FxHashMap<_, _> = folders.map(|(_, folder)| (text(folder, "_id"), text(folder, "name"))).collect();
        for (collection, mut json) in documents {
            match collection {
                FOLDERS => {}
                SETTINGS => self.documents.settings.push((text(&json, "key"), setting(json))),
                ADVENTURES => self.take("", held_by(json)),
                _ => self.keep(name, collection, &folders, &mut pack, json.take()),
            }
        }
    }

    fn keep(
        &mut self,
        name: &str,
        collection: &str,
        folders: &FxHashMap<String, String>,
        pack: &mut Pack,
        mut json: Value,
    ) {
        let class = COLLECTIONS.iter().find(|own| own.0 == collection).map_or("", |own| own.1);
        // An exported file has no id.
        let id = json["_id"].as_str().map_or_else(|| format!("#{}", self.documents.found.len()), str::to_owned);
        let uuid = if name.is_empty() { format!("{class}.{id}") } else { format!("Compendium.{name}.{class}.{id}") };
        // A package may hold both a pack and its source, and a world both an adventure and what it took from it.
        if !self.seen.insert(format!("{uuid} {}", json["name"])) {
            return;
        }
        for child in pack.fill(&mut json, collection, &id) {
            self.skipped
                .push(Skipped { name: format!("{}: {child}", text(&json, "name")), why: msg!("book-part-missing") });
        }
        let folder = folders.get(&text(&json, "folder")).cloned().unwrap_or_default();
        self.documents.found.push(Found { class: class.into(), pack: name.to_owned(), uuid, folder, json });
    }

    pub fn finish(mut self) -> (Documents, Vec<Skipped>) {
        let mut packs = std::mem::take(&mut self.packs);
        // The sidebar, which has no name, comes first: its copy of an adventure's actor is the one that has been played.
        packs.sort_keys();
        packs.into_iter().for_each(|(name, pack)| self.take(&name, pack));
        (self.documents, self.skipped)
    }
}

/// A setting's value is JSON within a string.
fn setting(mut record: Value) -> Value {
    let value = record.get_mut("value").map(Value::take).unwrap_or_default();
    value.as_str().and_then(|json| serde_json::from_str(json).ok()).unwrap_or(value)
}

/// The documents of an adventure, or of a whole pack that a tool has exported with its documents under `items`.
fn held_by(mut adventure: Value) -> Pack {
    let mut pack = Pack::default();
    for (collection, ..) in COLLECTIONS.iter().filter(|own| own.0 != ADVENTURES) {
        let Some(Value::Array(documents)) = adventure.get_mut(collection).map(Value::take) else { continue };
        let own = |document: &Value| collection_of(document).filter(|_| *collection == "items").unwrap_or(collection);
        pack.documents.extend(documents.into_iter().map(|document| (own(&document), document)));
    }
    pack
}
