//! The words of the system in play, laid over the catalogue.
//!
//! For an entry `ID`, the first of these is shown: the entry `in-SYSTEM-ID`; a name that the system declares; the entry
//! `named-ID`, if it names the pools; `ID` itself. In each, a pool's name then stands for the word AP.

use super::{Language, Look, Text, catalogue};
use crate::base::names::Id;
use rustc_hash::FxHashMap;
use std::borrow::Cow;
use std::cell::{Cell, RefCell};
use std::rc::Rc;

/// The entries that hold the names of the group's pool and the GM's.
pub const POOLS: [&str; 2] = ["pool-group", "pool-gm"];
/// The message round a line in which the AP are the GM's.
const GM_PAYS: &str = "gm-pays";
pub(super) const SPOKEN: &str = "spoken-";

#[derive(Clone, Default)]
pub struct Wording {
    /// The system, then those under it that have a base themselves.
    pub systems: Vec<Id>,
    /// By catalogue entry.
    pub shown: FxHashMap<Id, String>,
    /// Folded words that can be typed, each with an id that it means.
    pub typed: Vec<(Id, Id)>,
}

thread_local! {
    static IN_PLAY: RefCell<Option<Rc<Wording>>> = const { RefCell::new(None) };
    /// The pools' names while an entry is being written out, since Fluent takes a bare function to change its text.
    static NAMES: RefCell<Option<[String; 2]>> = const { RefCell::new(None) };
    static IS_GMS: Cell<bool> = const { Cell::new(false) };
}

pub fn put_in_play(wording: Option<Rc<Wording>>) {
    IN_PLAY.set(wording);
}

impl Wording {
    pub fn names_pools(&self) -> bool {
        self.shown.contains_key(POOLS[0])
    }

    fn own_entry(&self, look: Look, id: &str) -> Option<String> {
        self.systems.iter().map(|system| format!("in-{system}-{id}")).find(|id| exists(look, id))
    }

    fn entry(&self, look: Look, id: &str) -> String {
        let named = || Some(format!("named-{id}")).filter(|id| self.names_pools() && exists(look, id));
        self.own_entry(look, id).or_else(named).unwrap_or_else(|| id.to_owned())
    }

    fn declared(&self, look: Look, id: &str) -> Option<String> {
        let declared = self.shown.get(id)?;
        let translated = self.own_entry(look, id).map(|id| catalogue::format(look, &id, &[]));
        Some(translated.unwrap_or_else(|| Text::from(declared).render(look)))
    }

    fn with_pools<R>(&self, look: Look, write: impl FnOnce() -> R) -> R {
        let [group, gm] = POOLS.map(|id| self.declared(look, id));
        let before = NAMES.replace(group.zip(gm).map(Into::into));
        let written = write();
        NAMES.set(before);
        written
    }
}

fn exists(look: Look, id: &str) -> bool {
    [look.language, Language::English]
        .into_iter()
        .any(|language| catalogue::translation(Look { language, ..look }, id).is_some())
}

/// Puts the pools' names in an entry's own text. Its arguments, which may be a user's, are left alone.
pub(super) fn name_pools(text: &str) -> Cow<'_, str> {
    NAMES.with_borrow(|names| {
        let Some([group, gm]) = names else { return text.into() };
        let is_gap = |letter: char| !letter.is_alphanumeric() && letter != '_';
        let named = text.split_inclusive(is_gap).flat_map(|piece| {
            let (word, gap) = piece.split_at(piece.trim_end_matches(is_gap).len());
            match word {
                "AP" | "PA" => [if IS_GMS.get() { gm.as_str() } else { group.as_str() }, gap],
                "GM_AP" => [gm.as_str(), gap],
                _ => [word, gap],
            }
        });
        named.collect::<String>().into()
    })
}

pub(super) fn message(look: Look, id: &str, args: &[(Id, Text)]) -> String {
    let Some(wording) = IN_PLAY.with_borrow(Clone::clone) else { return catalogue::format(look, id, args) };
    let before = IS_GMS.replace(IS_GMS.get() || id == GM_PAYS);
    let written = wording.with_pools(look, || catalogue::format(look, &wording.entry(look, id), args));
    IS_GMS.set(before);
    written
}

/// `None` leaves the author's own words as they are.
pub(super) fn translation(look: Look, id: &str, own_words: &str) -> Option<String> {
    if let Some(term) = id.strip_prefix(SPOKEN) {
        return translation(look, &format!("name-{term}"), own_words).or_else(|| catalogue::translation(look, id));
    }
    let Some(wording) = IN_PLAY.with_borrow(Clone::clone) else { return catalogue::translation(look, id) };
    wording.declared(look, id).or_else(|| {
        wording.with_pools(look, || {
            // A name may be a user's, such as AP rounds.
            let is_name = id.starts_with("name-") || id.starts_with("called-") || id.starts_with("who-");
            let reworded = || (!is_name).then(|| Text::from(&*name_pools(own_words)).render(look));
            catalogue::translation(look, &wording.entry(look, id)).or_else(reworded)
        })
    })
}

/// The ids that a folded word names in any language: `discretion` gives `sneak`.
pub fn translated_ids(word: &str) -> Vec<Id> {
    let mut ids = super::accepted::ids(word);
    IN_PLAY.with_borrow(|wording| {
        let typed = wording.iter().flat_map(|wording| &wording.typed);
        ids.extend(typed.filter(|typed| typed.0 == word).map(|typed| typed.1.clone()));
    });
    ids
}
