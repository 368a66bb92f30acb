//! Matching what the GM types to an id: any case, accents or language, or an unambiguous prefix.

use crate::base::error::{Error, Result, error};
use crate::base::text::{self, Language, Text, msg};
use itertools::Itertools;
use rustc_hash::FxHashSet;
use smol_str::{SmolStr, format_smolstr};
use std::cell::LazyCell;

/// An English name in lower case with underscores.
pub type Id = SmolStr;

const MAX_LISTED: usize = 12;
const MAX_ECHOED: usize = 60;
/// A shorter word is never taken for the start of a translated name, or for a slip in one.
const MIN_TRANSLATED: usize = 4;

/// The id that a name would have: "Armes légères" gives `armes_legeres`, and ".44" gives `44`.
pub fn fold(name: &str) -> Id {
    if name.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit() || byte == b'_') {
        return name.into();
    }
    let ascii = deunicode::deunicode(name).to_ascii_lowercase();
    ascii.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).join("_").into()
}

/// Hundreds of callers have a type of list each. Past a quick look, they all share the code that takes this one.
fn listed<S: AsRef<str>>(ids: impl IntoIterator<Item = S>) -> Vec<Id> {
    let mut listed = Vec::new();
    for id in ids {
        listed.push(Id::new(id.as_ref()));
    }
    listed
}

/// The one id among `ids` that `word` means. `what` names their kind in the error, as `what-skill` in the catalogue.
pub fn pick<S: AsRef<str>>(word: &str, what: &str, ids: impl IntoIterator<Item = S, IntoIter: Clone>) -> Result<Id> {
    let ids = ids.into_iter();
    if ids.clone().any(|id| id.as_ref() == word) { Ok(word.into()) } else { pick_loosely(word, what, listed(ids)) }
}

fn pick_loosely(word: &str, what: &str, ids: Vec<Id>) -> Result<Id> {
    match loose_matches(word, &ids).as_slice() {
        [] => Err(unknown_among(word, what, ids, true)),
        [id] => Ok(id.clone()),
        several => {
            // `aide` is the command `help`, though it is also the option `assist`, which is a command too.
            let is_its_word = |id: &&Id| fold(&as_typed(what, id).plain(Language::French)) == fold(word);
            several.iter().filter(is_its_word).exactly_one().cloned().map_err(|_| ambiguous(word, what, several))
        }
    }
}

/// As [`pick`], among actors or zones.
pub fn pick_called(language: Language, word: &str, what: &str, ids: &[Id]) -> Result<Id> {
    match matches_called(language, word, ids).as_slice() {
        [] => Err(unknown_among(word, what, ids.to_vec(), true)),
        [id] => Ok(id.clone()),
        several => Err(ambiguous(word, what, several)),
    }
}

/// As [`matches`], among actors or zones, whose translated names can be cut as short as their ids: `p2` is Pillard 2.
/// In French the two count alike, so that `r1` never passes over Radcafard 1 for `raider_1`.
pub fn matches_called(language: Language, word: &str, ids: &[Id]) -> Vec<Id> {
    let by_id = matches(word, ids);
    // A line that was typed in French may be played again in English.
    let is_settled = language == Language::English && !(by_id.is_empty() && ends_in_number(word));
    if is_settled || by_id == [word] {
        return by_id;
    }
    let called = ids.iter().map(|id| fold(&as_typed("actor", id).plain(Language::French))).collect_vec();
    let found = matches(word, ids.iter().chain(&called));
    let found: FxHashSet<&Id> = found.iter().collect();
    let is_found = |(id, called): &(&Id, &Id)| found.contains(*id) || found.contains(*called);
    ids.iter().zip(&called).filter(is_found).map(|(id, _)| id.clone()).unique().collect()
}

fn ends_in_number(word: &str) -> bool {
    word.ends_with(|letter: char| letter.is_ascii_digit())
}

/// `raider` and `2`, for `raider_2`.
pub fn numbered(id: &str) -> Option<(&str, &str)> {
    id.rsplit_once('_').filter(|(_, number)| number.parse::<u32>().is_ok())
}

/// The ids that a folded word names in any language, with its number if it has one.
fn translated_ids(word: &str) -> Vec<Id> {
    let mut ids = text::translated_ids(word);
    if let Some((stem, number)) = numbered(word) {
        ids.extend(text::translated_ids(stem).iter().map(|id| format_smolstr!("{id}_{number}")));
    }
    ids
}

/// Every id that `word` could mean, by the closest way of matching that finds any.
pub fn matches<S: AsRef<str>>(word: &str, ids: impl IntoIterator<Item = S, IntoIter: Clone>) -> Vec<Id> {
    let ids = ids.into_iter();
    if ids.clone().any(|id| id.as_ref() == word) { vec![word.into()] } else { loose_matches(word, &listed(ids)) }
}

fn loose_matches(word: &str, ids: &[Id]) -> Vec<Id> {
    let word = fold(word);
    if word.is_empty() {
        return Vec::new();
    }
    let squeezed = word.replace('_', "");
    let translated = LazyCell::new(|| translated_ids(&word));
    let ways: [&dyn Fn(&Id) -> bool; 5] = [
        &|id| fold(id).bytes().filter(|&byte| byte != b'_').eq(squeezed.bytes()),
        &|id| translated.contains(id),
        &|id| fold(id).starts_with(word.as_str()),
        &|id| abbreviates(&word, id),
        // `roach1` for `giant_roach_1`.
        &|id| {
            word.len() > 3
                && numbered(id).is_some()
                && id.match_indices('_').any(|at| abbreviates(&word, &id[at.0 + 1..]))
        },
    ];
    let found = |way: &&dyn Fn(&Id) -> bool| ids.iter().filter(|id| way(id)).unique().cloned().collect_vec();
    ways.iter().map(found).find(|ids| !ids.is_empty()).unwrap_or_else(|| {
        if word.len() < MIN_TRANSLATED {
            return Vec::new();
        }
        let begun = text::translations_of(ids).into_iter().filter(|(name, _)| name.starts_with(word.as_str()));
        begun.map(|(_, id)| id).unique().collect()
    })
}

/// The id among `ids` that a folded word names whole, in any language.
pub fn whole<S: AsRef<str>>(word: &str, ids: &[S]) -> Option<Id> {
    let known = |id: &str| ids.iter().any(|other| other.as_ref() == id);
    if known(word) { Some(word.into()) } else { translated_ids(word).into_iter().find(|id| known(id)) }
}

/// Whether a typed word is all of one of `ids`, and not just the start of one.
pub fn is_whole<S: AsRef<str>>(word: &str, ids: &[S]) -> bool {
    whole(&fold(word), ids).is_some()
}

/// The id that a word names whole, or else the word, folded.
pub fn standard(word: &str, ids: &[&str]) -> Id {
    let word = fold(word);
    whole(&word, ids).unwrap_or(word)
}

/// What the GM types for an id in their own language. `what` is its kind, as for [`pick`].
pub fn as_typed(what: &str, id: &str) -> Text {
    let prefix = match what {
        "actor" | "zone" | "zone_or_actor" | "wave" | "encounter" => "who",
        "command" => "verb",
        "option" | "fact" | "setting" => "key",
        _ => "typed",
    };
    Text::Translatable(format!("{prefix}-{id}").into(), id.to_owned())
}

/// What ids of some kind are called. `what` is as for [`pick`].
pub fn kind(what: &str) -> Text {
    Text::Translatable(format!("what-{what}").into(), what.replace('_', " "))
}

/// An id or some words as a label: `small_guns` gives "Small guns".
pub fn capitalised(words: &str) -> String {
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect::<String>().replace('_', " ")
}

/// `r3` for `raider_3`, and `pistol` for `pipe_pistol`.
fn abbreviates(word: &str, id: &str) -> bool {
    let stem = word.trim_end_matches(|letter: char| letter.is_ascii_digit());
    match id.rsplit_once('_') {
        Some((name, number)) if stem.len() < word.len() => {
            number == &word[stem.len()..] && name.starts_with(stem.trim_end_matches('_'))
        }
        _ => word.len() > 2 && id.split('_').skip(1).any(|part| part.starts_with(word)),
    }
}

pub fn ambiguous(word: &str, what: &str, ids: &[Id]) -> Error {
    let ids = &ids[..ids.len().min(MAX_LISTED)];
    // Only their ids tell apart two that share a translation.
    let are_distinct = ids.iter().map(|id| as_typed(what, id).plain(Language::French)).all_unique();
    let shown = |id: &Id| if are_distinct { as_typed(what, id) } else { id.into() };
    error!("ambiguous-word", word = word, choices = Text::list(ids.iter().map(shown)))
}

pub fn unknown<S: AsRef<str>>(word: &str, what: &str, ids: impl IntoIterator<Item = S>) -> Error {
    unknown_among(word, what, listed(ids), false)
}

/// The same, where translated names are accepted.
pub fn unknown_as_typed<S: AsRef<str>>(word: &str, what: &str, ids: impl IntoIterator<Item = S>) -> Error {
    unknown_among(word, what, listed(ids), true)
}

/// Translated names are suggested only where they are accepted, which a file's keys and a script's fields are not.
fn unknown_among(word: &str, what: &str, ids: Vec<Id>, translated: bool) -> Error {
    let ids: Vec<Id> = ids.into_iter().unique().collect();
    let word: String = word.chars().take(MAX_ECHOED).collect();
    let shown = |id: &Id| if translated { as_typed(what, id) } else { id.into() };
    let listed = || Text::list(ids.iter().take(MAX_LISTED).map(shown));
    let by_translation = translated.then(|| nearest_translated(&word, &ids)).flatten();
    let advice = match by_translation.as_ref().or_else(|| nearest(&word, &ids)) {
        Some(nearest) => msg!("did-you-mean", nearest = shown(nearest)),
        None if ids.is_empty() => msg!("none-to-choose"),
        None if ids.len() <= MAX_LISTED => msg!("choose-from", choices = listed()),
        None if what == "command" => msg!("try-help"),
        None => msg!("choose-from-many", choices = listed(), count = ids.len()),
    };
    error!("unknown-word", what = kind(what), word = word, advice = advice)
}

/// The id with a translated name that is a slip or two from `word`, and closer to it than any id is.
fn nearest_translated(word: &str, ids: &[Id]) -> Option<Id> {
    let word = fold(word);
    let slips = |name: &Id| strsim::osa_distance(&word, name);
    let copies = ids.iter().filter(|id| ends_in_number(&word) && numbered(id).is_some());
    let copies = copies.map(|id| (fold(&as_typed("actor", id).plain(Language::French)), id.clone()));
    let (distance, id) =
        text::translations_of(ids).into_iter().chain(copies).map(|(name, id)| (slips(&name), id)).min()?;
    (distance <= (word.len() / MIN_TRANSLATED).min(2) && ids.iter().all(|id| distance < slips(id))).then_some(id)
}

/// The advice to offer a near miss, or nothing.
pub fn did_you_mean(nearest: Option<&Id>) -> Text {
    nearest.map_or("".into(), |nearest| msg!("did-you-mean", nearest = nearest))
}

pub fn nearest<'a>(word: &str, ids: &'a [Id]) -> Option<&'a Id> {
    let word = fold(word);
    let distance = |id: &Id| {
        let id = fold(id);
        // A slip in the first word of `raider_2` is still close to it.
        let first = id.split('_').next().unwrap_or_default();
        (2 * strsim::osa_distance(&word, &id)).min(2 * strsim::osa_distance(&word, first) + 1)
    };
    let (distance, id) = ids.iter().map(|id| (distance(id), id)).min_by_key(|(distance, _)| *distance)?;
    (distance / 2 <= word.len().div_ceil(3)).then_some(id)
}
