//! Finding the game's terms in other people's words.

use crate::base::error::Place;
use crate::base::names::{self, Id};
pub use crate::host::rules::csv_file::on_one_line;
use rustc_hash::FxHashMap;
use std::collections::BTreeMap;
use std::sync::LazyLock;

/// No term has more words.
const MAX_WORDS: usize = 5;
const MAX_QUOTED: usize = 160;

fn squeezed(word: &str) -> String {
    names::fold(word).replace('_', "")
}

static SYNONYMS: LazyLock<FxHashMap<String, Vec<Id>>> = LazyLock::new(|| {
    let written: BTreeMap<Id, Vec<String>> = toml::from_str(include_str!("synonyms.toml")).unwrap_or_default();
    let mut index: FxHashMap<String, Vec<Id>> = FxHashMap::default();
    for (id, words) in written {
        words.iter().for_each(|word| index.entry(squeezed(word)).or_default().push(id.clone()));
    }
    index
});

/// The one of `ids` that some words name whole: in any language, singular or plural, with spaces or without.
pub fn find<S: AsRef<str>>(words: &str, ids: &[S]) -> Option<Id> {
    let whole = |word: &str| {
        let (tight, mut known) = (word.replace('_', ""), ids.iter().map(AsRef::as_ref));
        let spelt = known.clone().find(|id| id.bytes().filter(|byte| *byte != b'_').eq(tight.bytes()));
        let meant = SYNONYMS.get(&tight).and_then(|meant| known.find(|id| meant.iter().any(|other| other == id)));
        spelt.or(meant).map(Id::from).or_else(|| names::whole(word, ids))
    };
    let word = names::fold(words);
    let other_number = || word.strip_suffix('s').map_or_else(|| whole(&format!("{word}s")), whole);
    whole(&word).or_else(|| (word.len() > 3).then(other_number)?)
}

pub fn is(words: &str, id: &str) -> bool {
    find(words, &[id]).is_some()
}

/// A PDF may give an accent apart from its letter.
pub fn is_letter(letter: char) -> bool {
    letter.is_alphabetic() || ('\u{300}'..='\u{36f}').contains(&letter)
}

/// The longest term among `ids` that a text starts with, and what follows it.
pub fn leading<'a, S: AsRef<str>>(text: &'a str, ids: &[S]) -> Option<(Id, &'a str)> {
    let (mut found, mut rest) = (None, text);
    for _ in 0..MAX_WORDS {
        let after = rest.trim_start_matches(is_letter);
        if after.len() == rest.len() {
            break;
        }
        let words = &text[..text.len() - after.len()];
        found = find(words, ids).map(|id| (id, after)).or(found);
        // The letters of S P E C I A L spell other words.
        if words.len() == 1 && !words.eq_ignore_ascii_case("a") {
            break;
        }
        rest = after.trim_start_matches(|mark: char| mark.is_whitespace() || ".-'’_".contains(mark));
    }
    found
}

/// What follows a term that the text starts with.
pub fn after<'a>(text: &'a str, id: &str) -> Option<&'a str> {
    leading(text, &[id]).map(|(_, rest)| rest)
}

/// The number that a text starts with, and what follows it.
pub fn number(text: &str) -> Option<(i64, &str)> {
    let rest = text.trim_start_matches(|digit: char| digit.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse().ok()?, rest))
}

/// The first word or mark of a text, and what follows it.
pub fn first(text: &str) -> (&str, &str) {
    let word = text.len() - text.trim_start_matches(is_letter).len();
    text.split_at(word.max(text.chars().next().map_or(0, char::len_utf8)))
}

/// A text from its first letter or digit.
pub fn past_marks(text: &str) -> &str {
    text.trim_start_matches(|mark: char| !mark.is_alphanumeric())
}

/// What follows the combat die's symbol, however it was written or garbled.
pub fn past_die(text: &str) -> &str {
    let (word, rest) = first(text.trim_start());
    match word {
        "d" | "D" => rest.strip_prefix('6').unwrap_or(rest),
        _ if is(word, "die") || word.chars().count() == 1 && word.starts_with(is_letter) => rest,
        _ => text,
    }
}

/// Books print a dash where there is nothing.
pub fn is_nothing(text: &str) -> bool {
    text.chars().all(|mark| "-–—−".contains(mark)) || text.eq_ignore_ascii_case("n/a") || is(text, "none")
}

pub fn is_shouted(text: &str) -> bool {
    text.contains(char::is_uppercase) && !text.contains(char::is_lowercase)
}

/// A name that a book prints in capitals, as it would be written.
pub fn unshouted(name: &str) -> String {
    let mut is_inside = false;
    let letter = |letter: char| match std::mem::replace(&mut is_inside, letter.is_alphanumeric()) {
        true => letter.to_lowercase().collect(),
        false => letter.to_string(),
    };
    if is_shouted(name) { name.chars().map(letter).collect() } else { name.to_owned() }
}

pub fn shortened(text: &str) -> String {
    text.trim().chars().take(MAX_QUOTED).collect()
}

pub fn place(file: &str, line: usize, text: &str) -> Place {
    Place { file: file.to_owned(), line: Some(line), text: Some(shortened(text)) }
}
