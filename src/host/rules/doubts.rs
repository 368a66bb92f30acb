//! Slips in the words that a script passes to methods such as `weapon:has`.
//!
//! Such a word may be the GM's own, so an unknown one is no error: it is simply never matched. `check` reads the
//! scripts for them, and in play each gets a warning when it is first used.

use super::files::{self, Source};
use crate::base::built_in;
use crate::base::error::{Error, Place, Result, error};
use crate::base::names::{self, Id};
use crate::base::text::{self, Text, Tone};
use crate::host::hooks::Hook;
use crate::host::play::Play;
use itertools::Itertools;

/// The words that a method can match in this game.
pub struct Vocabulary {
    pub method: &'static str,
    pub words: fn(&Play) -> Result<Vec<Id>>,
}

const CANCEL: &str = "cancel";
/// More than these would not be read.
const MAX_DOUBTS: usize = 50;

/// The strings that stand straight after each `opening` in a line of Lua.
fn literals<'a>(line: &'a str, opening: &'a str) -> impl Iterator<Item = &'a str> {
    let code = line.split("--").next().unwrap_or_default();
    code.split(opening).skip(1).filter_map(|rest| {
        let (word, after) = rest.trim_start_matches([' ', '(']).strip_prefix(['"', '\''])?.split_once(['"', '\''])?;
        (!after.trim_start().starts_with("..")).then_some(word)
    })
}

impl Vocabulary {
    /// With those that the built-in scripts look for, which no profile need have yet.
    fn all_words(&self, play: &Play) -> Result<Vec<Id>> {
        let (mut words, call) = ((self.words)(play)?, format!(":{}", self.method));
        let (finder, names) = (memchr::memmem::Finder::new(&call), built_in::names("scripts/").iter());
        for text in names.filter(|name| name.ends_with(".lua")).filter_map(|name| built_in::text(name)) {
            let starts = finder.find_iter(text.as_bytes()).map(|at| text[..at].rfind('\n').map_or(0, |end| end + 1));
            let lines = starts.dedup().filter_map(|start| text[start..].lines().next());
            words.extend(lines.flat_map(|line| literals(line, &call)).map(Id::from));
        }
        Ok(words)
    }

    fn doubt(&self, word: &str, words: &[Id]) -> Option<Error> {
        let advice = || names::did_you_mean(names::nearest(word, words));
        words
            .iter()
            .all(|known| known != word)
            .then(|| error!("word-never-matches", method = self.method, word = word, advice = advice()))
    }
}

/// The causes that a hook's help lists.
fn causes(hook: &Hook) -> impl Iterator<Item = Id> {
    let listed = hook.help.split_once("Cause").and_then(|(_, rest)| rest.split_once(':')).map_or("", |(_, list)| list);
    listed.split([',', '.']).map(|cause| cause.trim().into())
}

/// A doubt about cancelling what is none of a number's `parts`. That may well be a cause which is absent this time.
fn cancel_doubt(play: &Play, hook: Option<&Hook>, word: &str, parts: &[Id]) -> Option<Error> {
    let rules = &play.rules;
    let listed = hook.into_iter().chain(rules.hooks.values().map(|hook| &**hook)).flat_map(causes);
    let known: Vec<Id> = parts.iter().cloned().chain(listed).chain(rules.rules.keys().cloned()).collect();
    // In the core's numbers, a skill's part goes by that skill's id, and never by "skill".
    let is_core = hook.is_some_and(|hook| rules.parts.hooks.iter().copied().flatten().any(|own| own.id == hook.id));
    if known.iter().any(|id| id == word) {
        None
    } else if is_core && text::has_message(&format!("what-{word}")) {
        Some(error!("cancel-needs-id", word = word))
    } else if text::has_message(&format!("name-{word}")) {
        None
    } else {
        Some(error!("cancel-matches-nothing", word = word, advice = names::did_you_mean(names::nearest(word, &known))))
    }
}

/// Every doubtful word that is written out in the GM's scripts.
pub(super) fn in_scripts(play: &Play) -> Result<Vec<Error>> {
    let files = &play.rules.files;
    let mut sources: Vec<Source> = files.extra_sources().to_vec();
    for name in files.own_names("scripts/").iter().filter(|name| name.ends_with(".lua")) {
        sources.extend(files.own_file(name).ok().flatten());
    }
    let lines = || sources.iter().flat_map(|source| (1..).zip(source.text.lines()).map(move |line| (source, line)));
    let mut doubts = Vec::new();
    for vocabulary in play.rules.parts.vocabularies {
        let call = format!(":{}", vocabulary.method);
        let mut uses = lines()
            .flat_map(|(source, (at, line))| literals(line, &call).map(move |word| (source, at, word)))
            .peekable();
        let words = if uses.peek().is_some() { vocabulary.all_words(play)? } else { Vec::new() };
        doubts.extend(
            uses.filter_map(|(source, at, word)| Some(vocabulary.doubt(word, &words)?.at(source.line(at))))
                .take(MAX_DOUBTS),
        );
    }
    let (mut hook, call) = (None, format!(":{CANCEL}"));
    for (source, (at, line)) in lines() {
        hook = literals(line, "[").filter_map(|id| play.rules.hooks.get(id)).last().or(hook.filter(|_| at > 1));
        let doubt = |word| Some(cancel_doubt(play, hook.map(|hook| &**hook), word, &[])?.at(source.line(at)));
        doubts.extend(literals(line, &call).take(MAX_DOUBTS.saturating_sub(doubts.len())).filter_map(doubt));
    }
    Ok(doubts)
}

impl Play {
    /// Whether this is the first time that a GM could be told of this word.
    fn is_first_use(&self, method: &'static str, word: &Id) -> bool {
        self.is_heard() && self.rules.vetted.borrow_mut().insert((method, word.clone()))
    }

    fn is_the_gms(&self, place: &Place) -> bool {
        files::built_in_file(&place.file).is_none()
            || self.rules.files.own_file(&place.file).is_ok_and(|own| own.is_some())
    }

    fn warn_of(&self, doubt: Error, place: Place) {
        self.hint(Text::tone(doubt.at(place).report(), Tone::Warning));
    }

    /// Passes on what a method has found, with a warning if the word that it did not find is a slip from another.
    pub fn vetted(&self, method: &'static str, word: &Id, found: bool) -> Result<bool> {
        if !found
            && self.is_first_use(method, word)
            && let Some(place) = self.rules.scripts.caller().filter(|place| self.is_the_gms(place))
            && let Some(vocabulary) = self.rules.parts.vocabularies.iter().find(|one| one.method == method)
        {
            let words = vocabulary.all_words(self)?;
            let doubt = vocabulary.doubt(word, &words).filter(|_| names::nearest(word, &words).is_some());
            doubt.into_iter().for_each(|doubt| self.warn_of(doubt, place.clone()));
        }
        Ok(found)
    }

    /// Warns if a script's `cancel` of what is none of a number's `parts` can never do anything.
    pub fn vet_cancel(&self, hook: &Hook, word: &Id, parts: &[Id], place: &Place) {
        if self.is_first_use(CANCEL, word)
            && self.is_the_gms(place)
            && let Some(doubt) = cancel_doubt(self, Some(hook), word, parts)
        {
            self.warn_of(doubt, place.clone());
        }
    }
}
