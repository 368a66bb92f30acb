//! Tab completion, from the commands and names that are loaded.

use super::paths;
use crate::base::error::Result;
use crate::base::names::{self, Id};
use crate::base::text::is_harmful;
use crate::host::command::{self, Command, Param, Takes, common, line};
use crate::host::panel::fields;
use crate::host::play::Play;
use crate::host::seat::{self, Seat, Sight};
use itertools::Itertools;
use rustyline::completion::{Completer, Pair};
use rustyline::highlight::{CmdKind, Highlighter};
use rustyline::{Context, Helper, hint::Hinter, validate::Validator};
use std::borrow::Cow;

/// The most words of a path that is typed without quotes.
const MAX_PATH_WORDS: usize = 12;

pub struct Completion {
    play: Option<Play>,
}

/// What can stand at the cursor.
enum Expected {
    Words(Vec<Candidate>),
    File,
}

/// An id, and its word in the GM's language. Each ends with what follows it: a space or `=`.
struct Candidate {
    id: String,
    translated: String,
}

impl Candidate {
    fn new(play: &Play, what: &str, (before, id, after): (&str, &str, &str)) -> Candidate {
        let translated = names::as_typed(what, id).plain(play.rules.language.get());
        Candidate { id: format!("{before}{id}{after}"), translated: format!("{before}{translated}{after}") }
    }
}

/// The candidates that start with `item`, whatever its case or accents: translated ones, or failing that ids.
fn fitting<'a>(candidates: &'a [Candidate], item: &str) -> Vec<&'a String> {
    let bare = |text: &str| deunicode::deunicode(text).to_lowercase();
    let start = bare(item);
    let fits = |word: &&String| bare(word).starts_with(&start) && !word.contains(is_harmful);
    let translated: Vec<&String> = candidates.iter().map(|one| &one.translated).filter(fits).unique().collect();
    if translated.is_empty() {
        candidates.iter().map(|one| &one.id).filter(fits).unique().collect()
    } else {
        translated
    }
}

impl Completion {
    pub fn new(play: Option<Play>) -> Completion {
        Completion { play }
    }
}

fn spaced(play: &Play, what: &str, ids: impl IntoIterator<Item = Id>) -> Vec<Candidate> {
    ids.into_iter().map(|id| Candidate::new(play, what, ("", &id, " "))).collect()
}

fn values(play: &Play, command: &Command, param: &Param) -> Result<Vec<Candidate>> {
    let what = match param.takes {
        Takes::Actor | Takes::Actors => "actor",
        Takes::Name(what, _) => what,
        _ if param.id == "topic" => "command",
        _ => "value",
    };
    Ok(spaced(play, what, suggestions(play, command, param)?))
}

/// The ids that the play's seat could give for a word or an option.
pub fn suggestions(play: &Play, command: &Command, param: &Param) -> Result<Vec<Id>> {
    let seat = play.seat();
    let ids = || Ok([param.suggestions(play)?, command.completions(play, Some(&param.id))?].concat());
    Ok(match seat {
        _ if !seat::may_give(play, &seat, command, param)? => Vec::new(),
        // What a foe carries, or what parts it has, is not for a player to find out by Tab.
        Seat::Player(_) if !seat::may_name_others(play, command, param)? => {
            seat::among(play, seat::actors(play, &seat)?, ids)?
        }
        _ => seat::as_known(play, ids)?,
    })
}

/// The words that can come after `typed` of them, any optional one having been left out or not.
fn next_words(command: &Command, typed: usize) -> impl Iterator<Item = &Param> {
    let required = |count: usize| command.words[..count].iter().filter(|word| !word.optional).count();
    command
        .words
        .iter()
        .enumerate()
        .filter(move |(index, _)| (required(*index)..=*index).contains(&typed))
        .map(|(_, word)| word)
}

fn option_names(play: &Play, command: &Command, flags: bool) -> Result<Vec<Candidate>> {
    let is_flag = |key: &Id| {
        let declared =
            command.options.iter().find(|option| option.id == *key).or(play.rules.option(key).map(|one| &one.param));
        declared
            .map_or(key == "force" || play.rules.facts.contains_key(key), |option| matches!(option.takes, Takes::Flag))
    };
    let others = if play.is_for_gm() { command.other_keys(play)? } else { Vec::new() };
    let secrecy: Vec<Id> = common::secrecy(play, command).filter(|_| flags && play.is_for_gm()).map(Id::from).collect();
    let is_flag = |key: &Id| secrecy.contains(key) || is_flag(key);
    let keys = command::keys(play, command).into_iter().chain(secrecy.clone()).map(|key| ("option", key));
    let keys = keys.chain(others.into_iter().map(|key| ("key", key))).filter(|(_, key)| !flags || is_flag(key));
    let (before, after) = if flags { ("+", " ") } else { ("", "=") };
    Ok(keys.map(|(what, key)| Candidate::new(play, what, (before, &key, after))).collect())
}

/// `before` is the line up to the word that is being typed.
fn expected(play: &Play, before: &str, word: &str) -> Result<Expected> {
    if before.trim().is_empty() {
        return Ok(Expected::Words(spaced(
            play,
            "command",
            command::all(play)?.iter().map(|command| command.id.clone()),
        )));
    }
    let (command, rest) = command::split(play, before)?;
    let keys = command::keys(play, &command);
    let keys: Vec<&str> = keys.iter().map(Id::as_str).collect();
    let key = word.split_once('=').map(|(key, _)| names::standard(key, &keys));
    let own_option = command.options.iter().find(|option| Some(&option.id) == key.as_ref());
    if let Some(option) = own_option {
        return Ok(if let Takes::Path = option.takes {
            Expected::File
        } else {
            Expected::Words(values(play, &command, option)?)
        });
    }
    if let Some(Takes::Command) = command.words.last().map(|word| &word.takes) {
        return expected(play, (1..command.words.len()).fold(rest, |rest, _| line::split_verb(rest).1), word);
    }
    if let Some(key) = key {
        let ids = match fields::named(play, &key)? {
            _ if keys.contains(&key.as_str()) => seat::as_known(play, || common::suggestions(play, &key))?,
            _ if !play.is_for_gm() => Vec::new(),
            Some(field) if command.other_options.is_some() => field.param.suggestions(play)?,
            _ => command.completions(play, Some(&key))?,
        };
        return Ok(Expected::Words(spaced(play, "value", ids)));
    }
    if word.starts_with('+') {
        return Ok(Expected::Words(option_names(play, &command, true)?));
    }
    let typed = line::tokens(rest)?.iter().filter(|token| token.key().is_none()).count();
    let mut candidates = Vec::new();
    for param in next_words(&command, typed) {
        let names = values(play, &command, param)?;
        if matches!(param.takes, Takes::Path | Takes::NameOrPath(_)) && fitting(&names, word).is_empty() {
            return Ok(Expected::File);
        }
        candidates.extend(names);
    }
    // Names come first: options are offered once no name fits.
    if fitting(&candidates, last_item(word)).is_empty() {
        candidates = option_names(play, &command, false)?;
    }
    Ok(Expected::Words(candidates))
}

/// What is being typed of `key=one,two`.
fn last_item(word: &str) -> &str {
    let start = word.rfind(['=', ',', ':']).map_or(0, |at| at + 1);
    // The `+` of `int+small_guns` parts two names; that of `+dark` is part of the word.
    let item = &word[start..];
    item.rfind('+').filter(|at| *at > 0).map_or(item, |at| &item[at + 1..])
}

/// The files that fit a path at the end of a line, and where it starts. It may have spaces in it.
fn files(play: &Play, typed: &str) -> Option<(usize, Vec<Pair>)> {
    let starts = typed.rmatch_indices(' ').take(MAX_PATH_WORDS).map(|(at, _)| at + 1).collect_vec();
    starts.into_iter().rev().find_map(|start| {
        let (before, word) = typed.split_at(start);
        let Ok(Expected::File) = expected(play, before, word) else { return None };
        let path = word.split_once('=').filter(|(key, _)| line::is_key(key)).map_or(word, |(_, path)| path);
        Some((typed.len() - path.len(), paths::starting_with(path))).filter(|(_, files)| !files.is_empty())
    })
}

/// The words that can stand at the end of a line, for the seat that `play` is for, and where in the line they start.
/// Each ends with what follows it. Files are not among them.
pub fn complete(play: &Play, typed: &str) -> (usize, Vec<String>) {
    let word = typed.rsplit(' ').next().unwrap_or_default();
    let (before, item) = (&typed[..typed.len() - word.len()], last_item(word));
    let Ok(Expected::Words(candidates)) = expected(play, before, word) else { return (typed.len(), Vec::new()) };
    let Ok(sight) = Sight::of(play, &play.seat()) else { return (typed.len(), Vec::new()) };
    let known = fitting(&candidates, item).into_iter().filter(|word| !sight.is_given_away_by(word));
    (typed.len() - item.len(), known.cloned().collect())
}

impl Completer for Completion {
    type Candidate = Pair;

    fn complete(&self, line: &str, cursor: usize, _: &Context) -> rustyline::Result<(usize, Vec<Pair>)> {
        let (Some(play), typed) = (&self.play, &line[..cursor]) else { return Ok((cursor, Vec::new())) };
        if let Some(files) = (play.seat() == Seat::Gm).then(|| files(play, typed)).flatten() {
            return Ok(files);
        }
        let (start, words) = complete(play, typed);
        let pair = |word: String| Pair { display: word.trim_end().to_owned(), replacement: word };
        Ok((start, words.into_iter().map(pair).collect()))
    }
}

impl Hinter for Completion {
    type Hint = String;
}

impl Highlighter for Completion {
    /// What is pasted, or comes from a campaign's history, may hold anything. What is left out has no width.
    fn highlight<'l>(&self, line: &'l str, _: usize) -> Cow<'l, str> {
        line.replace(|letter| letter != '\t' && is_harmful(letter), "").into()
    }

    fn highlight_char(&self, line: &str, _: usize, _: CmdKind) -> bool {
        line.contains(is_harmful)
    }
}

impl Validator for Completion {}
impl Helper for Completion {}
