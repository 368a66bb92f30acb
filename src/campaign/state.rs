//! The game as keyed records of plain data, and the draft that a command writes to.

use crate::dice::{Detour, Shortcut};
use crate::error::{Result, error};
use crate::names::Id;
use indexmap::{Equivalent, IndexMap};
use rustc_hash::{FxBuildHasher, FxHashMap, FxHasher};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::any::Any;
use std::cell::OnceCell;
use std::hash::{Hash, Hasher};
use std::rc::Rc;

/// The owner of the records that belong to no actor.
pub const GAME: Id = Id::new_static("");

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Key {
    /// An actor's id, or [`GAME`].
    pub owner: Id,
    pub part: Id,
}

/// A key that is borrowed and hashed once: an attack reads more than a hundred records.
#[derive(Clone, Copy)]
struct Sought<'a> {
    owner: &'a str,
    part: &'a str,
    digest: u64,
}

/// FNV-1a, which the compiler can work out for a record's own name.
const fn digest(mut state: u64, text: &str) -> u64 {
    let mut index = 0;
    while index < text.len() {
        state = (state ^ text.as_bytes()[index] as u64).wrapping_mul(0x100_0000_01b3);
        index += 1;
    }
    state
}

impl<'a> Sought<'a> {
    #[inline]
    fn record<T: Record>(owner: &'a str) -> Sought<'a> {
        Sought { owner, part: T::PART, digest: digest(const { digest(0, T::PART) }, owner) }
    }

    fn key(key: &'a Key) -> Sought<'a> {
        Sought { owner: &key.owner, part: &key.part, digest: digest(digest(0, &key.part), &key.owner) }
    }
}

impl Hash for Sought<'_> {
    #[inline]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write_u64(self.digest);
    }
}

impl Hash for Key {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        Sought::key(self).hash(hasher);
    }
}

impl Equivalent<Key> for Sought<'_> {
    #[inline]
    fn equivalent(&self, key: &Key) -> bool {
        self.part == key.part.as_str() && self.owner == key.owner.as_str()
    }
}

type ByKey<T> = IndexMap<Key, T, FxBuildHasher>;

/// One kind of saved data. An absent record reads as its default, and a default one is not saved.
///
/// Its JSON is the save format: a new field needs a default, and nothing may be renamed without a migration.
pub trait Record: Serialize + DeserializeOwned + Clone + Default + Eq + Hash + 'static {
    const PART: &'static str;
    /// Lasts for one command only.
    const PASSING: bool = false;
    /// Exact odds may merge outcomes that differ only in this record, for as long as nothing reads it again.
    const BLURS: bool = false;

    /// What stays exact of a blurred record; see [`Draft::glance`].
    fn outline(&self) -> u64 {
        0
    }

    fn key(owner: &Id) -> Key {
        Key { owner: owner.clone(), part: Id::new_static(Self::PART) }
    }
}

/// A [`Record`] of any type.
pub(super) trait AnyRecord: Any {
    fn to_json(&self) -> Option<Rc<str>>;
    fn equals(&self, other: &dyn AnyRecord) -> bool;
    fn digest(&self) -> u64;
    fn blurred_outline(&self) -> Option<u64>;
    fn is_passing(&self) -> bool;
}

impl<T: Record> AnyRecord for T {
    fn to_json(&self) -> Option<Rc<str>> {
        serde_json::to_string(self).ok().filter(|_| *self != T::default()).map(Rc::from)
    }

    fn equals(&self, other: &dyn AnyRecord) -> bool {
        (other as &dyn Any).downcast_ref() == Some(self)
    }

    fn digest(&self) -> u64 {
        let mut hasher = FxHasher::default();
        self.hash(&mut hasher);
        hasher.finish()
    }

    fn blurred_outline(&self) -> Option<u64> {
        T::BLURS.then(|| self.outline())
    }

    fn is_passing(&self) -> bool {
        T::PASSING
    }
}

/// One record before and after a command, as JSON; `None` where it is absent.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Change {
    pub key: Key,
    pub before: Option<Rc<str>>,
    pub after: Option<Rc<str>>,
}

#[derive(Clone)]
struct Stored {
    json: Rc<str>,
    /// Parsed on first use, so that data which no loaded rule knows is simply kept.
    record: OnceCell<Rc<dyn AnyRecord>>,
}

/// The game between commands.
#[derive(Clone, Default)]
pub struct State {
    records: ByKey<Stored>,
}

impl State {
    pub fn put(&mut self, key: Key, json: Option<Rc<str>>) {
        match json {
            Some(json) => self.records.insert(key, Stored { json, record: OnceCell::new() }),
            None => self.records.swap_remove(&key),
        };
    }

    pub fn json(&self, key: &Key) -> Option<&Rc<str>> {
        self.records.get(key).map(|stored| &stored.json)
    }

    /// Every record as JSON, in the order of their keys.
    pub fn dump(&self) -> Vec<(Key, String)> {
        let mut records: Vec<_> = self.records.iter().map(|(key, one)| (key.clone(), one.json.to_string())).collect();
        records.sort();
        records
    }

    fn get<T: Record>(&self, key: Sought) -> Result<Rc<T>> {
        let Some(stored) = self.records.get(&key) else { return Ok(Rc::default()) };
        if let Some(record) = stored.record.get() {
            return typed(record, key);
        }
        let record: Rc<T> = serde_json::from_str(&stored.json).map_err(|cause| damaged(key, &cause.to_string()))?;
        stored.record.get_or_init(|| record.clone());
        Ok(record)
    }
}

#[cold]
fn damaged(key: Sought, reason: &str) -> crate::error::Error {
    error!("record-damaged", record = format!("{} {}", key.owner, key.part).trim(), reason = reason)
}

fn typed<T: Record>(record: &Rc<dyn AnyRecord>, key: Sought) -> Result<Rc<T>> {
    (record.clone() as Rc<dyn Any>).downcast().map_err(|_| damaged(key, T::PART))
}

#[derive(Clone)]
pub(super) struct Edit {
    /// `None` once removed.
    pub record: Option<Rc<dyn AnyRecord>>,
    /// What the state holds, to tell a real change from a write of the same value.
    pub original: Option<Rc<dyn AnyRecord>>,
    /// The stage after which this record stands for several that were merged.
    pub blurred: Option<&'static str>,
}

/// What a command has written so far.
#[derive(Clone, Default)]
pub struct Edits(pub(super) Rc<ByKey<Edit>>);

impl Edits {
    /// Odds keep many copies that never change, so a copy is made only on writing.
    pub(super) fn own(&mut self) -> &mut ByKey<Edit> {
        Rc::make_mut(&mut self.0)
    }
}

/// The game as one command sees it. Dropping it leaves no trace.
#[derive(Clone)]
pub struct Draft {
    state: Rc<State>,
    pub edits: Edits,
    /// What the state held before [`Draft::put_json`].
    replaced: FxHashMap<Key, Option<Rc<str>>>,
}

impl Draft {
    pub fn new(state: Rc<State>) -> Draft {
        Draft { state, edits: Edits::default(), replaced: FxHashMap::default() }
    }

    pub fn get<T: Record>(&self, key: &Key) -> Result<Rc<T>> {
        self.find(Sought::key(key), true)
    }

    /// The record of this type that `owner` has.
    #[inline]
    pub fn get_of<T: Record>(&self, owner: &str) -> Result<Rc<T>> {
        self.find(Sought::record::<T>(owner), true)
    }

    fn find<T: Record>(&self, key: Sought, exactly: bool) -> Result<Rc<T>> {
        match self.edits.0.get(&key) {
            None => self.state.get(key),
            Some(Edit { blurred: Some(stage), .. }) if exactly => {
                Err(Detour::Forgo(Shortcut::Blur { stage, owner: key.owner.into(), part: key.part.into() }).into())
            }
            Some(Edit { record: Some(record), .. }) => typed(record, key),
            Some(_) => Ok(Rc::default()),
        }
    }

    /// A record that may be blurred. The caller must use nothing of it but what its outline holds.
    pub fn glance<T: Record>(&self, key: &Key) -> Result<Rc<T>> {
        self.find(Sought::key(key), false)
    }

    /// Replaces a record. A blurred one stays blurred, since the new value may be made from the old.
    pub fn put<T: Record>(&mut self, key: Key, record: T) -> Result<()> {
        let record = Some(Rc::new(record) as Rc<dyn AnyRecord>);
        if let Some(edit) = self.edits.own().get_mut(&key) {
            edit.record = record;
        } else {
            let original = Some(self.state.get::<T>(Sought::key(&key))? as Rc<dyn AnyRecord>);
            self.edits.own().insert(key, Edit { record, original, blurred: None });
        }
        Ok(())
    }

    /// Brings in a record whose type is not known here, as if it had been saved.
    pub fn put_json(&mut self, key: Key, json: &serde_json::Value) {
        self.replaced.entry(key.clone()).or_insert_with(|| self.state.json(&key).cloned());
        self.edits.own().swap_remove(&key);
        Rc::make_mut(&mut self.state).put(key, Some(json.to_string().into()));
    }

    /// Whether [`Draft::put_json`] has been used, which putting back earlier edits does not undo.
    pub fn has_brought_in(&self) -> bool {
        !self.replaced.is_empty()
    }

    pub fn remove(&mut self, key: Key) {
        self.edits.own().insert(key, Edit { record: None, original: None, blurred: None });
    }

    /// The keys in use that `wanted` accepts, in order.
    pub fn keys(&self, wanted: impl Fn(&Key) -> bool) -> Vec<Key> {
        let present = |key: &&Key| self.edits.0.get(*key).is_none_or(|edit| edit.record.is_some());
        let keys = self.state.records.keys().chain(self.edits.0.keys());
        let mut keys: Vec<Key> = keys.filter(|key| wanted(key)).filter(present).cloned().collect();
        keys.sort();
        keys.dedup();
        keys
    }

    /// Forgets the records that last for one command.
    pub fn drop_passing(&mut self) {
        self.edits.own().retain(|_, edit| edit.record.as_ref().is_none_or(|record| !record.is_passing()));
    }

    /// The game as it would be if this draft were saved.
    pub fn to_state(&self) -> State {
        let mut state = (*self.state).clone();
        self.changes().into_iter().for_each(|change| state.put(change.key, change.after));
        state
    }

    /// What saving this draft would change, in the order of the keys.
    pub fn changes(&self) -> Vec<Change> {
        let lasting = self.edits.0.iter().filter(|(_, edit)| edit.record.as_ref().is_none_or(|one| !one.is_passing()));
        let edited = lasting.map(|(key, edit)| (key, edit.record.as_ref().and_then(|record| record.to_json())));
        let brought_in = self.replaced.keys().filter(|key| !self.edits.0.contains_key(*key));
        let change = |(key, after): (&Key, Option<Rc<str>>)| {
            let before = self.replaced.get(key).map_or(self.state.json(key), Option::as_ref).cloned();
            (before != after).then(|| Change { key: key.clone(), before, after })
        };
        let all = edited.chain(brought_in.map(|key| (key, self.state.json(key).cloned())));
        let mut changes: Vec<Change> = all.filter_map(change).collect();
        changes.sort_by(|a, b| a.key.cmp(&b.key));
        changes
    }
}
