//! `amend`: correcting an earlier command, and playing the later ones again on their own dice and answers.

use super::differences;
use crate::base::error::{Cause, Result, error, fail};
use crate::base::text::{Text, Tone, msg};
use crate::campaign::{Entry, Patch, Record, State, Step, StepKind};
use crate::host::command::line::{self, Token};
use crate::host::command::{self, Args, Command, Run, Takes};
use crate::host::seat::Seat;
use crate::session::{self, SavedGenerator, Session, files_added_by};
use itertools::Itertools;
use serde_json::{Value, json};

/// How far back a command can be amended: many evenings of play.
const MAX_REACH: usize = 5000;
const MAX_DETAILED: usize = 20;

pub fn command() -> Command {
    session::command("amend", "campaign", amend)
        .optional_word("correction", Takes::Command)
        .option("drop", Takes::Flag)
        .option("skip", Takes::Flag)
        .example("damage scav_1 3")
        .example("roll 2d6")
        .example("amend scav_1 -> scav_2")
        .example("amend 1 damage scav_3 4")
        .example("amend -2 type=energy")
}

enum Correction {
    Drop,
    Swap {
        old: String,
        new: Token,
    },
    /// Options to add, or to take the place of those of the same key. One with no value is taken out.
    Options(Vec<Token>),
    Line(String),
}

impl Correction {
    fn read(text: &str, drop: bool) -> Result<Correction> {
        let spaced = line::tokens(&text.replace('→', "->").replace("->", " -> "))?;
        Ok(match spaced.as_slice() {
            [] if drop => Correction::Drop,
            [] => fail!("amend-how"),
            _ if drop => fail!("amend-drop-alone"),
            [Token::Word(old) | Token::Quoted(old), Token::Word(arrow), new] if arrow == "->" => {
                Correction::Swap { old: old.clone(), new: new.clone() }
            }
            [old @ Token::Option(..), Token::Word(arrow), new] if arrow == "->" => {
                Correction::Swap { old: old.to_string(), new: new.clone() }
            }
            short @ ([_] | [_, _]) if short.contains(&Token::Word("->".into())) => fail!("amend-how"),
            tokens if tokens.iter().all(|token| token.key().is_some()) => Correction::Options(spaced),
            _ => Correction::Line(text.to_owned()),
        })
    }

    /// Whether it must be meant for a command before this one, which only wrote files.
    fn passes_over(&self, step: &Step) -> bool {
        let has = |option: &Token| {
            line::tokens(&step.command).is_ok_and(|typed| typed.iter().any(|own| own.key() == option.key()))
        };
        !files_added_by(step).is_empty()
            && match self {
                Correction::Swap { .. } => true,
                Correction::Options(options) => !options.iter().any(has),
                Correction::Drop | Correction::Line(_) => false,
            }
    }

    /// The corrected line; `None` if there is to be none.
    fn applied_to(&self, session: &Session, entry: &Entry) -> Result<Option<String>> {
        let typed = &entry.step.command;
        Ok(match self {
            Correction::Drop => None,
            Correction::Line(line) => Some(line.clone()),
            Correction::Swap { old, new } => match swapped(session, typed, old, new) {
                None => fail!("amend-word-absent", word = old, number = entry.number, command = typed),
                swapped => swapped,
            },
            Correction::Options(options) => {
                let mut tokens = line::tokens(typed)?;
                tokens.retain(|token| options.iter().all(|option| option.key() != token.key()));
                let valued =
                    options.iter().filter(|option| !matches!(option, Token::Option(_, value) if value.is_empty()));
                Some(tokens.iter().chain(valued).join(" "))
            }
        })
    }
}

/// The line with `new` wherever it has `old`, or another way of naming the same actor; `None` if it has neither.
fn swapped(session: &Session, typed: &str, old: &str, new: &Token) -> Option<String> {
    let play = session.draft().ok()?;
    // Where no actor is expected, `1` is a number and `m` a range, though either could be short for a name.
    let could_be_name = |word: &str| word.len() > 1 && word.starts_with(char::is_alphabetic);
    let actor = |word: &str| crate::host::actor::find(&play, word).ok().filter(|_| could_be_name(word));
    let meant = actor(old);
    let is_old = |word: &str| word.to_lowercase() == old.to_lowercase() || meant.is_some() && actor(word) == meant;
    let new_text = match new {
        Token::Word(word) | Token::Quoted(word) => word.clone(),
        Token::Option(..) => new.to_string(),
    };
    let in_list = |list: &str| list.split(',').map(|item| if is_old(item) { &new_text } else { item }).join(",");
    let swap = |token: &Token| match token {
        Token::Word(word) | Token::Quoted(word) if is_old(word) => new.clone(),
        Token::Word(list) => Token::Word(in_list(list)),
        Token::Option(key, _) if token.to_string().eq_ignore_ascii_case(old) => match new {
            Token::Option(..) => new.clone(),
            _ => Token::Option(key.clone(), new_text.clone()),
        },
        Token::Option(key, list) => Token::Option(key.clone(), in_list(list)),
        Token::Quoted(_) => token.clone(),
    };
    let (verb, rest) = line::split_verb(typed);
    let tokens = line::tokens(rest).ok()?;
    let changed: Vec<Token> = tokens.iter().map(swap).collect();
    (changed != tokens).then(|| format!("{verb} {}", changed.iter().join(" ")))
}

/// The step that is meant and those after it, oldest first. A negative number counts back from the last.
fn steps_from(session: &Session, number: Option<i64>, correction: &Correction) -> Result<Vec<Entry>> {
    let mut entries = Vec::new();
    for entry in session.campaign.log().take(MAX_REACH) {
        let entry = entry?;
        let is_meant = match (number, correction) {
            (Some(back @ ..0), _) => entries.len() as i64 + 1 + back == 0,
            (Some(number), _) => entry.number == number,
            (None, _) if entry.step.kind == StepKind::Note => false,
            (None, _) if correction.passes_over(&entry.step) => false,
            (None, Correction::Swap { old, new }) => swapped(session, &entry.step.command, old, new).is_some(),
            (None, _) => true,
        };
        entries.push(entry);
        if is_meant {
            entries.reverse();
            return Ok(entries);
        }
    }
    match (entries.first(), entries.last(), number, correction) {
        (Some(_), _, None, Correction::Swap { old, .. }) => fail!("amend-word-nowhere", word = old),
        (Some(last), Some(first), Some(_), _) => fail!("amend-no-such", first = first.number, last = last.number),
        _ => fail!("nothing-to-amend"),
    }
}

/// Only what is played can take a command's place: not `undo`, say, nor `export`.
fn check_playable(session: &Session, old: &Step, line: &str) -> Result<()> {
    let play = session.draft()?;
    let find = |line| command::find(&play, line::split_verb(line).0);
    match find(line) {
        Ok(new) if matches!(new.run, Run::Session(_)) && !find(&old.command).is_ok_and(|old| old.id == new.id) => {
            fail!("command-not-in-play", command = &new.id)
        }
        _ => Ok(()),
    }
}

/// Whether a step can be kept as it is: what it changed must still be what it found.
fn still_holds(session: &Session, step: &Step, found: &State) -> bool {
    let state = session.campaign.state();
    step.kind != StepKind::Play && step.patches.iter().all(|patch| state.json(&patch.key) == found.json(&patch.key))
}

/// Plays `line` in the place of a step, and gives the step that it made, if any, with what it said.
fn replay(session: &mut Session, old: &Entry, line: &str) -> Result<(Option<Step>, Vec<Text>)> {
    let head = session.campaign.head();
    // A step that is not corrected stays its author's, and is read as it was for them.
    let seat = if line == old.step.command { Seat::of(old.step.author.as_ref()) } else { session.seat.clone() };
    let run = |session: &mut Session| session.run_recorded(line, &old.step.recording);
    let (result, lines) = session.silently(|session| session.seated(seat, run));
    result?;
    if session.campaign.head() == head {
        return Ok((None, lines));
    }
    session.campaign.backdate(old.id)?;
    Ok((session.campaign.log().next().transpose()?.map(|entry| entry.step), lines))
}

fn turned_out_alike(old: &Step, new: &Step) -> bool {
    let changed = |step: &Step| -> Vec<Patch> {
        step.patches.iter().filter(|patch| patch.key.part != SavedGenerator::PART).cloned().collect()
    };
    // The words alone can differ because the first run had prompts.
    old.output == new.output || old.result == new.result && changed(old) == changed(new)
}

/// The numbers of the later commands that turned out otherwise, and of those that were left out.
#[derive(Default)]
struct Sequel {
    differing: Vec<i64>,
    skipped: Vec<i64>,
}

fn say_under(session: &mut Session, lines: Vec<Text>) {
    lines.into_iter().for_each(|line| session.say(line.indented()));
}

fn play_on(session: &mut Session, old: &Entry, skip: bool, sequel: &mut Sequel) -> Result<()> {
    let (number, command) = (old.number, &old.step.command);
    match replay(session, old, command) {
        Ok((Some(new), _)) if turned_out_alike(&old.step, &new) => {}
        Ok((_, lines)) => {
            sequel.differing.push(number);
            if sequel.differing.len() <= MAX_DETAILED {
                session.say(msg!("amend-differs", number = number, command = command));
                say_under(session, lines);
            }
        }
        Err(error) if error.cause == Cause::Abandoned || !session.campaign.is_locked() => return Err(error),
        Err(error) if skip => {
            sequel.skipped.push(number);
            session.say(msg!("amend-skipped", number = number, command = command).tone(Tone::Warning));
            session.say(error.message.clone().indented());
        }
        Err(error) => fail!("amend-misfit", number = number, command = command, reason = error.report()),
    }
    Ok(())
}

fn rewrite(session: &mut Session, number: Option<i64>, correction: &Correction, skip: bool) -> Result<Value> {
    let entries = steps_from(session, number, correction)?;
    let (old, later) = entries.split_first().ok_or_else(|| error!("nothing-to-amend"))?;
    if let Some(file) = files_added_by(&old.step).first() {
        fail!("amend-wrote-files", command = &old.step.command, file = &file.name);
    }
    let (before, line) = (session.campaign.state(), correction.applied_to(session, old)?);
    // Any more dice that are needed must be new ones, not those that the later commands have had.
    session.replays.generator = Some(session.draft()?.dice().generator.clone());
    session.campaign.go_to(old.id)?;
    // The game as each later step first found it.
    let mut found = State::clone(&session.campaign.state());
    session.campaign.go_to(old.parent)?;
    if let Some(line) = &line {
        check_playable(session, &old.step, line)?;
        if session.seat != Seat::Gm {
            session.check(line)?;
        }
        let (Some(_), lines) = replay(session, old, line)? else {
            fail!("amend-idle", command = line, number = old.number)
        };
        session.say(msg!("amended", number = old.number, old = &old.step.command, new = line));
        say_under(session, lines);
    } else {
        session.say(msg!("amend-dropped", number = old.number, command = &old.step.command));
    }
    let mut sequel = Sequel::default();
    for entry in later {
        if still_holds(session, &entry.step, &found) {
            session.campaign.add(&entry.step)?;
            session.campaign.backdate(entry.id)?;
        } else {
            play_on(session, entry, skip, &mut sequel)?;
        }
        for change in entry.step.patches.iter().filter_map(|patch| patch.on(found.json(&patch.key))).collect_vec() {
            found.put(change.key, change.after);
        }
    }
    session.say(msg!("amend-summary", later = later.len(), differing = sequel.differing.len() + sequel.skipped.len()));
    let changes = differences::report(session, &before)?;
    Ok(json!({
        "number": old.number, "command": line, "reapplied": later.len() - sequel.skipped.len(),
        "differing": sequel.differing, "skipped": sequel.skipped, "changes": changes,
    }))
}

fn amend(session: &mut Session, args: &Args) -> Result<Value> {
    let text = args.word("correction");
    let (first, rest) = line::split_verb(&text);
    // In `amend 3 -> 4`, the 3 is a word of the command.
    let is_swapped = rest.starts_with('→') || rest.starts_with("->");
    let number = first.trim_start_matches('#').parse().ok().filter(|_| !is_swapped);
    let correction = Correction::read(if number.is_some() { rest } else { &text }, args.flag("drop"))?;
    let failed = session.replays.failed.take();
    let result = session.locked(|session| rewrite(session, number, &correction, args.flag("skip")));
    (session.replays.failed, session.replays.generator) = (failed, None);
    result
}
