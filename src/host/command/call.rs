//! From a typed line to a command that is ready to run.

use super::find::split;
use super::line::{self, MAX_LINE, Token};
use super::{Args, Command, Param, Run, Running, Takes, common, phrases, usage};
use crate::base::error::{Error, Result, error, fail};
use crate::base::names::{self, Id};
use crate::base::text::Text;
use crate::host::hooks::{Context, Live, ScriptContext, blame};
use crate::host::play::{Orders, Play};
use crate::host::rules::reach;
use crate::host::seat::{self, Seat};
use itertools::Itertools;
use serde_json::{Value, json};
use std::borrow::Cow;
use std::cell::LazyCell;
use std::rc::Rc;

/// A command with its words and options read.
#[derive(Clone)]
pub struct Call {
    pub command: Rc<Command>,
    pub args: Args,
    pub orders: Orders,
    pub faces: Vec<i64>,
}

/// Reads a line against the game as it stands.
pub fn read(play: &Play, line: &str) -> Result<Call> {
    if line.len() > MAX_LINE {
        fail!("line-too-long", limit = MAX_LINE >> 10);
    }
    let (command, rest) = split(play, line)?;
    let bound = |actor: Option<&Id>| {
        let rest = actor.map_or(Cow::from(rest), |actor| format!("{actor} {rest}").into());
        let tokens = match command.words.last().map(|word| &word.takes) {
            Some(Takes::Raw | Takes::Command) => raw_tokens(play, &command, &rest)?,
            _ => phrases::with_whole_values(play, &command, line::tokens(&rest)?)?,
        };
        bind(play, command.clone(), tokens)
    };
    let seat = play.typist();
    let mut call = match seat {
        Seat::Player(_) => seat::with_actor(play, &command, |actor| seat::as_known(play, || bound(actor)))?,
        _ => bound(None)?,
    };
    if seat != Seat::Gm {
        seat::check(play, &seat, &call)?;
    } else if command.script().is_some() && !reach::is_script_running() {
        let value = |token| if let Token::Option(_, value) = token { Some(value.into()) } else { None };
        call.args.typed = line::tokens(rest).into_iter().flatten().filter_map(value).collect();
    }
    for path in command
        .words
        .iter()
        .chain(&command.options)
        .filter(|param| matches!(param.takes, Takes::Path | Takes::NameOrPath(_)))
    {
        if let Some((_, Live::String(typed))) = call.args.values.iter_mut().find(|value| value.0 == path.id) {
            *typed = line::from_home(typed).into();
        }
    }
    Ok(call)
}

/// Reads a line, and runs it.
pub fn run(play: &Play, line: &str) -> Result<Value> {
    read(play, line)?.run(play)
}

/// The tokens of a command whose last word is the rest of the line.
fn raw_tokens(play: &Play, command: &Command, mut rest: &str) -> Result<Vec<Token>> {
    let mut tokens = Vec::new();
    for _ in 1..command.words.len() {
        let word;
        (word, rest) = line::split_verb(rest);
        tokens.extend((!word.is_empty()).then(|| Token::Word(word.into())));
    }
    let holds_command = matches!(command.words.last().map(|word| &word.takes), Some(Takes::Command));
    if let Some((before, flag)) = rest.rsplit_once(" +").filter(|_| !holds_command)
        && names::is_whole(flag, &common::secrecy(play, command).collect_vec())
    {
        tokens.push(Token::Word(format!("+{flag}")));
        rest = before;
    }
    let mut raw = rest.to_owned();
    if !command.options.is_empty() {
        let keys: Vec<Id> = command.options.iter().map(|option| option.id.clone()).collect();
        let is_own = |token: &Token| {
            let key = match token {
                Token::Option(key, _) => Some(key.as_str()),
                Token::Word(word) => word.strip_prefix('+'),
                Token::Quoted(_) => None,
            };
            key.is_some_and(|key| names::whole(&names::fold(key), &keys).is_some())
        };
        let (own, others): (Vec<Token>, Vec<Token>) = line::tokens(rest)?.into_iter().partition(is_own);
        tokens.extend(own);
        raw = others.iter().join(" ");
    } else if let Some((before, faces)) = rest.rsplit_once(" faces=").filter(|_| !holds_command) {
        tokens.push(Token::Option("faces".into(), faces.into()));
        raw = before.to_owned();
    }
    tokens.extend((!raw.is_empty()).then_some(Token::Quoted(raw)));
    Ok(tokens)
}

/// The keys that a command takes from whoever is typing.
pub fn keys(play: &Play, command: &Command) -> Vec<Id> {
    let (seat, mut keys) = (play.typist(), every_key(play, command));
    keys.retain(|key| seat::may_type(play, &seat, command, key).unwrap_or(false));
    keys
}

/// Its own, then those that rules add, then the common ones and the facts.
fn every_key(play: &Play, command: &Command) -> Vec<Id> {
    let own = command.options.iter().map(|option| option.id.clone()).filter(|id| !play.lacks_option(id));
    if matches!(command.run, Run::Session(_)) {
        return own.collect();
    }
    let added =
        play.rules.options.iter().filter(|(_, one)| one.commands.is_empty() || one.commands.contains(&command.id));
    let common = common::KEYS.into_iter().map(Id::from);
    let in_play = |id: &&Id| !play.lacks_what_adds(id);
    let (added, facts) = (added.map(|(id, _)| id).filter(in_play), play.rules.facts.keys().filter(in_play));
    own.chain(added.cloned()).chain(common).chain(facts.cloned()).unique().collect()
}

/// Below this, a key must be typed whole: `d=` is never short for `dark=`.
const MIN_PREFIX: usize = 3;

fn pick_key(command: &Command, key: &Id, keys: &[Id]) -> Result<Id> {
    if let Some(id) = names::whole(key, keys) {
        return Ok(id);
    }
    match names::matches(key, keys).as_slice() {
        [id] if key.len() >= MIN_PREFIX => Ok(id.clone()),
        several @ [_, _, ..] if key.len() >= MIN_PREFIX => Err(names::ambiguous(key, "option", several)),
        _ if names::nearest(key, keys).is_some() => Err(names::unknown_as_typed(key, "option", keys)),
        _ => fail!("option-unknown", command = &command.id, key = key),
    }
}

pub(super) fn bind(play: &Play, command: Rc<Command>, tokens: Vec<Token>) -> Result<Call> {
    let mut call =
        Call { args: Args::default(), orders: Orders::default(), faces: Vec::new(), command: command.clone() };
    let keys = LazyCell::new(|| keys(play, &command));
    let takes_rest = command.words.iter().any(|word| matches!(word.takes, Takes::Rest | Takes::Phrase(_)));
    let is_flag = |key: &Id| {
        let secrecy = common::secrecy(play, &command).map(Id::from);
        names::whole(key, &every_key(play, &command).into_iter().chain(secrecy).collect_vec()).is_some()
    };
    let seat = play.typist();
    let (mut words, mut given) = (Vec::new(), Vec::<Id>::new());
    for token in tokens {
        let (key, value) = match token {
            Token::Option(key, value) => (key, value),
            Token::Word(word) => match word.strip_prefix('+').filter(|key| line::is_key(key)).map(names::fold) {
                Some(key) if !takes_rest || is_flag(&key) => (key, "yes".to_owned()),
                _ => {
                    words.push(word);
                    continue;
                }
            },
            Token::Quoted(word) => {
                words.push(word);
                continue;
            }
        };
        // A key that the command would read for itself is one of those flags only if it is typed as one.
        let is_own =
            command.options.iter().any(|option| option.id == key) || command.other_options.is_some() && value != "yes";
        if !is_own && !play.is_under_script() && common::read_secrecy(play, &mut call, &key, &value)? {
            continue;
        }
        if seat != Seat::Gm
            && names::whole(&key, &keys).is_none()
            && let Some(key) = names::whole(&key, &every_key(play, &command))
        {
            return Err(seat::refusal_of_key(&seat, &key));
        }
        let declared =
            |id: &Id| command.options.iter().any(|option| option.id == *id) || common::KEYS.contains(&id.as_str());
        // In French, `force=7` is Strength.
        let is_strength = key == "force" && value.parse::<i64>().is_ok();
        let key = match command.other_options {
            None if command.options.iter().any(|option| option.id == key) => key,
            None if let Some(option) = play.option_named_for_pool(&command, &key, &value) => option.id.clone(),
            Some(_) if is_strength || !names::whole(&key, &keys).is_some_and(|id| declared(&id)) => {
                call.args.others.push((key, value));
                continue;
            }
            _ => pick_key(&command, &key, &keys)?,
        };
        if !seat::may_type(play, &seat, &command, &key)? {
            return Err(seat::refusal_of_key(&seat, &key));
        }
        if given.contains(&key) {
            fail!("option-twice", key = key);
        }
        match command.options.iter().find(|option| option.id == key) {
            Some(option) if value.is_empty() && !matches!(option.takes, Takes::Text | Takes::List) => {
                fail!("option-empty", key = key)
            }
            Some(option) => call.args.values.push((key.clone(), option.read(play, &value)?)),
            None => common::read(play, &mut call, &key, &value)?,
        }
        given.push(key);
    }
    for option in command.options.iter().filter(|option| !given.contains(&option.id)) {
        call.args.values.push((option.id.clone(), option.default.clone().into()));
    }
    let fitted = |words: &[String]| {
        fit(play, &command, &command.words, words).map_err(|error| error.advising(command.advice.clone()))
    };
    call.args.values.extend(match phrases::joined(play, &command, &words)? {
        Some(joined) => fitted(&joined).or_else(|error| fitted(&words).map_err(|_| error))?,
        None => fitted(&words)?,
    });
    call.args.values.sort_by_key(|value| value.1.is_nil());
    Ok(call)
}

/// Fits typed words to a command's, skipping an optional one where that makes them fit.
fn fit(play: &Play, command: &Command, params: &[Param], words: &[String]) -> Result<Vec<(Id, Live)>> {
    let Some((param, later)) = params.split_first() else {
        return match words.first() {
            Some(word) if command.words.is_empty() && !command.options.is_empty() => {
                fail!("word-for-an-option", word = word, example = usage::first_example(play, command))
            }
            Some(word) => fail!("word-too-many", word = word, usage = usage::line(command)),
            None => Ok(Vec::new()),
        };
    };
    let then = |value: Live, words: &[String]| {
        let mut values = fit(play, command, later, words)?;
        values.push((param.id.clone(), value));
        Ok::<_, Error>(values)
    };
    let skipped = || then(param.default.clone().into(), words);
    let taken = || match (&param.takes, words) {
        (_, []) => fail!("word-missing", word = usage::word_name(param), usage = usage::line(command)),
        (Takes::Rest | Takes::Phrase(_), _) => then(words.join(" ").into(), &[]),
        // A file's name often has spaces, and nobody quotes it. Nor a name that is being given.
        (Takes::Path | Takes::NameOrPath(_), _) if later.is_empty() => then(words.join(" ").into(), &[]),
        (Takes::Suggested(_), _) if later.is_empty() && phrases::are_one_name(command, param, words) => {
            then(words.join(" ").into(), &[])
        }
        (_, [word, words @ ..]) => then(param.read(play, word)?, words),
    };
    match param.optional {
        true if words.len() <= later.iter().filter(|word| !word.optional).count() => skipped(),
        true if param.is_outranked(play, later, &words[0])? => skipped().or_else(|_| taken()),
        true => taken().or_else(|error| skipped().map_err(|_| error)),
        false => taken(),
    }
}

impl Call {
    pub fn parties(&self, play: &Play) -> Result<super::Parties> {
        (self.command.parties)(&self.command, play, &self.args)
    }

    /// Runs it in a game. It inherits the facts, modifiers and `force` of a command that is running it.
    pub fn run(&self, play: &Play) -> Result<Value> {
        let (outer, mut orders) = (play.orders(), self.orders.clone());
        orders.force |= outer.force;
        orders.hidden |= outer.hidden;
        play.sitting.is_secret.update(|secret| secret || orders.secret);
        orders.facts.splice(0..0, outer.facts.iter().cloned());
        orders.options.splice(0..0, outer.options.iter().cloned());
        orders.adjustments.splice(0..0, outer.adjustments.iter().cloned());
        if orders.answers.is_empty() {
            orders.answers.clone_from(&outer.answers);
        }
        play.dice().give(&self.faces);
        if orders.uses.is_empty() {
            orders.uses.clone_from(&outer.uses);
        }
        play.with_orders(orders, || self.dispatch(play))
    }

    pub(super) fn dispatch(&self, play: &Play) -> Result<Value> {
        let command = &self.command;
        let (function, rule) = match (&command.run, command.rule()) {
            (Run::Play(run), _) => return run(play, &self.args),
            (Run::Script(function), Some(rule)) => (function, rule),
            _ => fail!("command-not-in-play", command = &command.id),
        };
        let said = play.lines.borrow().len();
        let ctx = ScriptContext::outside_hooks(
            rule.clone(),
            Context::default()
                .with("args", Live::object(Running { args: self.args.clone(), command: command.clone() })),
        );
        let returned = function.call(play, &[ctx]).map_err(|error| blame(error, rule))?;
        let plain =
            returned.entries().and_then(|entries| if entries.is_empty() { Ok(json!({})) } else { returned.to_value() });
        let result =
            plain.map_err(|error| error!("result-unusable", reason = error.message.clone()).at(function.place()))?;
        if play.lines.borrow().len() == said && returned.entries().is_ok_and(|entries| !entries.is_empty()) {
            play.say(|| Text::join([Text::from(&command.id), returned.to_text(play)], ": "));
        }
        Ok(result)
    }
}
