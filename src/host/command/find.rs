//! Which command a verb means, in the system in play and for whoever is typing.

use super::line;
use super::{Command, phrases};
use crate::base::error::{Result, error};
use crate::base::names;
use crate::dice::notation::Notation;
use crate::host::play::Play;
use crate::host::rules::RuleKind;
use crate::host::seat;
use itertools::Itertools;
use smallvec::SmallVec;
use std::rc::Rc;

/// The command of this id that can be run now.
fn available(play: &Play, id: &str) -> Result<Option<Rc<Command>>> {
    Ok(in_line(play, id)?.into_iter().next())
}

/// The commands of this id that fit the game, each hiding the next: the system's own, then the general ones.
pub(super) fn in_line(play: &Play, id: &str) -> Result<SmallVec<[Rc<Command>; 2]>> {
    let (system, switches) = (play.system()?, play.switches()?);
    let namesakes = play.rules.commands.get(id).into_iter().flatten();
    let on = namesakes.filter(|command| command.owner.as_ref().is_none_or(|owner| switches.is_on(owner)));
    let variant = play.variant()?;
    let lineage = variant.map_or(std::slice::from_ref(&system), |variant| &variant.lineage);
    let depth = |command: &Command| lineage.iter().position(|id| command.system.as_ref() == Some(id));
    let fitting = on.filter(|command| command.system.is_none() || depth(command).is_some());
    let fitting = fitting.filter(|command| variant.is_none_or(|variant| !variant.lacks_command(command)));
    // A GM's own general command shadows the core's, but not another system's.
    let mut commands: SmallVec<_> = fitting.cloned().collect();
    commands.sort_by_key(|command: &Rc<Command>| {
        let depth = command.definition().and(depth(command)).unwrap_or(usize::MAX);
        (command.definition().is_none(), command.is_fallback(), depth)
    });
    Ok(commands)
}

/// Every command that can be run now, by whoever is typing.
pub fn all(play: &Play) -> Result<Vec<Rc<Command>>> {
    let (seat, mut commands) = (play.typist(), Vec::new());
    for command in play.rules.commands.keys().filter_map(|id| available(play, id).transpose()) {
        let command = command?;
        commands.extend(seat::may_use(play, &seat, &command)?.then_some(command));
    }
    Ok(commands)
}

pub fn find(play: &Play, verb: &str) -> Result<Rc<Command>> {
    let (verb, seat) = (if verb == "?" { "help" } else { verb }, play.typist());
    if let Some(command) = available(play, &names::fold(verb))? {
        if seat::may_use(play, &seat, &command)? {
            return Ok(command);
        }
        seat::refusal(&seat, &command).map_or(Ok(()), Err)?;
    }
    let namesakes = play.rules.commands.get(&names::fold(verb)).filter(|_| seat.is_gm());
    if let Some(other) = namesakes.and_then(|namesakes| namesakes.first()) {
        if let Some(variant) = play.variant()?.filter(|variant| variant.refuses(other)) {
            return Err(variant.refusal(&other.id));
        }
        let root = play.rules.root(&play.system()?);
        return Err(match (&other.system, &other.owner) {
            (system, Some(owner)) if system.as_ref().is_none_or(|system| *system == root) => {
                error!("command-switched-off", command = &other.id, rule = &owner.id)
            }
            (system, _) => {
                error!("command-of-other-system", command = &other.id, system = system.clone().unwrap_or_default())
            }
        });
    }
    let commands = all(play)?;
    let ids = |with_late: bool| {
        commands.iter().filter(move |command| with_late || !command.is_late).map(|command| &command.id)
    };
    let is_whole = names::whole(&names::fold(verb), &ids(true).collect_vec()).is_some();
    let earlier = names::pick(verb, "command", ids(false)).ok().filter(|_| !is_whole);
    let id = earlier.map_or_else(|| names::pick(verb, "command", ids(true)), Ok).map_err(|error| {
        let rule = play.rules.rule(&names::fold(verb)).filter(|rule| rule.kind == RuleKind::HouseRule && seat.is_gm());
        rule.map_or(error, |rule| error!("command-is-a-rule", word = verb, rule = &rule.id))
    })?;
    commands.into_iter().find(|command| command.id == id).ok_or_else(|| names::unknown(verb, "command", [id]))
}

/// Whether a word such as `2d6r1` is meant for dice, so that `roll` is the one to say what is wrong with it.
fn starts_as_dice(word: &str) -> bool {
    let sides = word.trim_start_matches(|letter: char| letter.is_ascii_digit()).strip_prefix(['d', 'D']);
    sides.is_some_and(|sides| sides.starts_with(|letter: char| letter.is_ascii_digit()))
}

/// A line's command, and the rest of it. Bare dice are a roll.
pub fn split<'a>(play: &Play, line: &'a str) -> Result<(Rc<Command>, &'a str)> {
    if let Some((verb, rest)) = phrases::verb(play, line) {
        return Ok((find(play, &verb)?, rest));
    }
    let (verb, rest) = line::split_verb(line);
    let dice = if verb.parse::<u8>().is_ok() { rest } else { verb };
    match find(play, verb) {
        Err(_) if starts_as_dice(dice) || verb.contains(char::is_alphabetic) && Notation::parse(verb).is_ok() => {
            Ok((find(play, "roll")?, line.trim()))
        }
        found => Ok((found?, rest)),
    }
}
