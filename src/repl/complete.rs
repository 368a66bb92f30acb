//! Tab completion, from the commands and names that are loaded.

use crate::command::{self, Command, Param, Takes, common, line};
use crate::error::Result;
use crate::names::{self, Id};
use crate::play::Play;
use itertools::Itertools;
use rustyline::completion::{Completer, FilenameCompleter, Pair};
use rustyline::{Context, Helper, highlight::Highlighter, hint::Hinter, validate::Validator};

pub struct Completion {
    play: Option<Play>,
    files: FilenameCompleter,
}

/// What can stand at the cursor.
enum Expected {
    /// Each candidate ends with what follows it: a space, `=`, or nothing.
    Words(Vec<String>),
    File,
}

impl Completion {
    pub fn new(play: Option<Play>) -> Completion {
        Completion { play, files: FilenameCompleter::new() }
    }
}

fn spaced(ids: impl IntoIterator<Item = Id>) -> Vec<String> {
    ids.into_iter().map(|id| format!("{id} ")).collect()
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

fn option_names(play: &Play, command: &Command, flags: bool) -> Result<Vec<String>> {
    let is_flag = |key: &Id| {
        let declared =
            command.options.iter().find(|option| option.id == *key).or(play.rules.option(key).map(|one| &one.param));
        declared
            .map_or(key == "force" || play.rules.facts.contains_key(key), |option| matches!(option.takes, Takes::Flag))
    };
    let others = command.other_options.map_or(Ok(Vec::new()), |keys| keys(play))?;
    let keys = command::keys(play, command).into_iter().chain(others);
    Ok(keys
        .filter(|key| !flags || is_flag(key))
        .map(|key| if flags { format!("+{key} ") } else { format!("{key}=") })
        .collect())
}

/// `before` is the line up to the word that is being typed.
fn expected(play: &Play, before: &str, word: &str) -> Result<Expected> {
    let (verb, rest) = line::split_verb(before);
    if verb.is_empty() {
        return Ok(Expected::Words(spaced(command::all(play)?.iter().map(|command| command.id.clone()))));
    }
    let command = command::find(play, verb)?;
    let own_option = word.split_once('=').and_then(|(key, _)| command.options.iter().find(|option| option.id == key));
    if let Some(option) = own_option {
        return Ok(if let Takes::Path = option.takes {
            Expected::File
        } else {
            Expected::Words(spaced(option.suggestions(play)?))
        });
    }
    if let Some(Takes::Command) = command.words.last().map(|word| &word.takes) {
        return expected(play, (1..command.words.len()).fold(rest, |rest, _| line::split_verb(rest).1), word);
    }
    if let Some((key, _)) = word.split_once('=') {
        let known = command::keys(play, &command).iter().any(|id| id == key);
        return Ok(Expected::Words(if known { spaced(common::suggestions(play, key)?) } else { Vec::new() }));
    }
    if word.starts_with('+') {
        return Ok(Expected::Words(option_names(play, &command, true)?));
    }
    let typed = line::tokens(rest)?.iter().filter(|token| !matches!(token, line::Token::Option(..))).count();
    let mut candidates = Vec::new();
    for param in next_words(&command, typed) {
        if let Takes::Path = param.takes {
            return Ok(Expected::File);
        }
        candidates.extend(spaced(param.suggestions(play)?));
    }
    // Names come first: options are offered once no name fits.
    if !candidates.iter().any(|candidate| candidate.starts_with(names::fold(last_item(word)).as_str())) {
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

impl Completer for Completion {
    type Candidate = Pair;

    fn complete(&self, line: &str, cursor: usize, _: &Context) -> rustyline::Result<(usize, Vec<Pair>)> {
        let typed = &line[..cursor];
        let word = typed.rsplit(' ').next().unwrap_or_default();
        let before = &typed[..typed.len() - word.len()];
        match self.play.as_ref().map(|play| expected(play, before, word)) {
            Some(Ok(Expected::File)) => self.files.complete_path(line, cursor),
            Some(Ok(Expected::Words(candidates))) => {
                let item = last_item(word);
                let start = item.to_lowercase();
                let fitting = candidates.into_iter().filter(|candidate| candidate.starts_with(&start)).unique();
                let pair = |replacement: String| Pair { display: replacement.trim_end().to_owned(), replacement };
                Ok((cursor - item.len(), fitting.map(pair).collect()))
            }
            _ => Ok((cursor, Vec::new())),
        }
    }
}

impl Hinter for Completion {
    type Hint = String;
}

impl Highlighter for Completion {}
impl Validator for Completion {}
impl Helper for Completion {}
