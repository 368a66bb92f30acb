//! The word that is typed for an id in a language: `bras_gauche` for `left_arm`. In English it is the id itself.
//!
//! A message asks for one with a function: `{ VERB($command) }`, `{ KEY($option) }`, `{ WORD($item) }`,
//! `{ WHO($actor) }` for an actor's or a zone's id, `{ NAME($name) }` for its name, and `{ LINE($command) }`.
//! `{ DECIMAL($weight) }` writes a number with a comma.

use super::{Language, catalogue};
use crate::base::names;
use fluent_bundle::{FluentBundle, FluentResource, FluentValue};
use itertools::Itertools;

/// The entries that give a word, the first that exists.
const VERB: &[&str] = &["verb"];
const KEY: &[&str] = &["key", "typed", "name"];
const WORD: &[&str] = &["typed", "called", "name", "rule", "key"];
const WHO: &[&str] = &["called"];
const SPOKEN: &[&str] = &["spoken", "name", "result", "called", "rule", "typed", "key"];

/// The entry that lists the commands and options which take the GM's own words.
const PROSE: &str = "takes-prose";

fn entry(language: Language, prefixes: &[&str], id: &str) -> Option<String> {
    if language == Language::English {
        return None;
    }
    let whole = |id: &str| prefixes.iter().find_map(|prefix| catalogue::one_line(language, &format!("{prefix}-{id}")));
    whole(id).or_else(|| names::numbered(id).and_then(|(stem, number)| Some(format!("{} {number}", whole(stem)?))))
}

fn word(language: Language, prefixes: &[&str], id: &str) -> Option<String> {
    let name = entry(language, prefixes, id)?.to_lowercase();
    Some(name.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).join("_"))
}

/// The translations that have no entry of their own, since they follow from another.
pub(super) fn derived(language: Language, id: &str) -> Option<String> {
    match id.split_once('-')? {
        ("typed", id) => word(language, WORD, id),
        ("key", id) => word(language, KEY, id),
        ("who", id) => word(language, WHO, id),
        ("called", id) => entry(language, WHO, id),
        ("spoken" | "result", id) => Some(entry(language, SPOKEN, id)?.replace('_', " ")),
        _ => None,
    }
}

/// Each id of a word such as `int+small_guns` or `gun_nut:2,awareness`.
fn each(language: Language, prefixes: &[&str], ids: &str) -> String {
    let is_mark = |letter: char| "+,: ".contains(letter);
    let piece = |piece: &str| {
        let (id, mark) = piece.split_at(piece.trim_end_matches(is_mark).len());
        word(language, prefixes, id).unwrap_or_else(|| id.to_owned()) + mark
    };
    ids.split_inclusive(is_mark).map(piece).collect()
}

/// A command line of ids, as a button sends it. One whose verb is not an id stays as it was typed.
fn line(language: Language, line: &str) -> Option<String> {
    let (verb, rest) = line.split_once(' ').unwrap_or((line, ""));
    let (translated, prose) = (word(language, VERB, verb)?, catalogue::one_line(language, PROSE)?);
    let is_prose = |id: &str| prose.split(", ").any(|listed| listed == id);
    let value = |ids: &str| word(language, VERB, ids).filter(|_| word(language, WORD, ids).is_none());
    let token = |token: &str| match (token.split_once('='), token.strip_prefix('+')) {
        (Some((key, text)), _) if is_prose(key) => format!("{}={text}", each(language, KEY, key)),
        (Some((key, ids)), _) => format!("{}={}", each(language, KEY, key), each(language, WORD, ids)),
        (None, Some(flag)) => format!("+{}", each(language, KEY, flag)),
        _ if is_prose(verb) => each(language, WHO, token),
        _ => value(token).unwrap_or_else(|| each(language, WORD, token)),
    };
    let unquoted = |(index, part): (usize, &str)| match index % 2 {
        0 => part.split(' ').map(token).join(" "),
        _ => part.to_owned(),
    };
    Some(format!("{translated} {}", rest.split('"').enumerate().map(unquoted).join("\"")).trim_end().to_owned())
}

pub(super) fn add_functions(bundle: &mut FluentBundle<FluentResource>, language: Language) {
    type Translate = fn(Language, &str) -> Option<String>;
    let functions: [(&str, Translate); 7] = [
        ("VERB", |language, id| word(language, VERB, id)),
        ("KEY", |language, ids| Some(each(language, KEY, ids))),
        ("WORD", |language, ids| Some(each(language, WORD, ids))),
        ("WHO", |language, ids| Some(each(language, WHO, ids))),
        ("NAME", |language, name| entry(language, WHO, &names::fold(name))),
        ("LINE", line),
        ("DECIMAL", |_, number| Some(number.replace('.', ","))),
    ];
    for (name, translate) in functions.into_iter().filter(|_| language != Language::English) {
        _ = bundle.add_function(name, move |given, _| match given.first() {
            Some(FluentValue::String(text)) => translate(language, text).map_or_else(|| given[0].clone(), Into::into),
            other => other.cloned().unwrap_or(FluentValue::Error),
        });
    }
}
