//! Who may do what.

use super::marks::{Marks, Permit, marks};
use super::{Seat, actors};
use crate::base::error::{Error, Result, error, fail};
use crate::base::names::Id;
use crate::host::actor;
use crate::host::command::{self, Call, Command, Param, Run, Takes};
use crate::host::play::Play;
use crate::host::rules::settings::FALLOUT;
use std::rc::Rc;

/// The setting that lets players give the dice that they have rolled.
const OWN_DICE: &str = "players_dice";

impl Marks {
    /// The name under which a command is listed, if it is.
    pub fn listing(&self, command: &Command) -> Option<Id> {
        // The core gives another system only the commands that are named for its pools, which do as `ap` does.
        let is_pool = command.definition().is_none() && command.system.as_ref().is_some_and(|id| *id != FALLOUT);
        let id = if is_pool { "ap" } else { &command.id };
        let own = command.system.iter().map(|system| smol_str::format_smolstr!("{system}.{id}"));
        let is_listed = |id: &Id| self.gm.contains(id) || self.prompt.contains(id) || self.players.contains_key(id);
        own.chain([id.into()]).find(is_listed)
    }
}

fn is_built_in(command: &Command) -> bool {
    command.definition().is_none_or(|rule| rule.source.built_in)
}

/// What players may do with a command, if anything. A GM's own inherits nothing from the one that it hides.
pub fn permit(play: &Play, command: &Command) -> Result<Option<Rc<Permit>>> {
    if let Some(own) = &command.players {
        return Ok(own.clone());
    }
    let marks = marks(&play.rules)?;
    let listed = marks.listing(command).filter(|id| is_built_in(command) || marks.own.contains(id));
    let is_overridden = command.change.is_some() || command.definition().is_some_and(|rule| !rule.overrides.is_empty());
    // What the GM's code says in it has not been marked.
    let is_rewritten = is_overridden && matches!(command.run, Run::Script(_));
    Ok(listed.map_or(Ok(None), |id| marks.permit(&id))?.map(|permit| match is_rewritten {
        true => Rc::new(Permit { whole: false, ..Permit::clone(&permit) }),
        false => permit,
    }))
}

/// Whether the table is told the listed lines of a command that the GM gives.
pub fn is_aloud(play: &Play, command: &Command) -> Result<bool> {
    let marks = marks(&play.rules)?;
    let is_play = |id: Id| marks.aloud.contains(&id) || marks.players.contains_key(&id);
    Ok(!is_built_in(command) || marks.listing(command).is_some_and(is_play))
}

/// The display sends no command, but is shown what some give.
pub fn may_use(play: &Play, seat: &Seat, command: &Command) -> Result<bool> {
    Ok(match seat {
        Seat::Gm => true,
        Seat::Screen if matches!(command.run, Run::Script(_)) && command.definition().is_some() => true,
        Seat::Screen => {
            let marks = marks(&play.rules)?;
            marks.listing(command).is_some_and(|id| !marks.prompt.contains(&id))
        }
        Seat::Player(_) => match permit(play, command)? {
            Some(permit) => permit.setting.as_ref().map_or(Ok(true), |setting| play.flag(setting))?,
            None => false,
        },
        Seat::Table => permit(play, command)?.is_some_and(|permit| permit.table),
    })
}

/// Whether a seat may give one of a command's words or options.
pub fn may_give(play: &Play, seat: &Seat, command: &Command, param: &Param) -> Result<bool> {
    match seat {
        Seat::Gm => Ok(true),
        _ if matches!(param.takes, Takes::Path) => Ok(false),
        Seat::Screen => Ok(true),
        Seat::Table => Ok(false),
        Seat::Player(_) if command.words.iter().any(|word| word.id == param.id) => {
            let allows = |permit: Rc<Permit>| permit.words.as_ref().is_none_or(|words| words.contains(&param.id));
            Ok(permit(play, command)?.is_some_and(allows))
        }
        Seat::Player(_) => may_type(play, seat, command, &param.id),
    }
}

/// The same, for an option by its key: the command's own, a rule's, a common one or a fact.
pub fn may_type(play: &Play, seat: &Seat, command: &Command, key: &Id) -> Result<bool> {
    if *seat == Seat::Gm {
        return Ok(true);
    }
    let own = command.options.iter().find(|option| option.id == *key);
    if own.is_some_and(|option| matches!(option.takes, Takes::Path)) {
        return Ok(false);
    }
    let Seat::Player(_) = seat else { return Ok(*seat == Seat::Screen) };
    let Some(permit) = permit(play, command)? else { return Ok(false) };
    Ok(match (own, play.rules.option(key)) {
        _ if permit.options.contains(key) => true,
        _ if permit.announced.contains(key) => play.flag(OWN_DICE)?,
        (Some(option), _) => option.for_players,
        _ if key == "use" => !permit.looks,
        _ if key == "faces" => !permit.looks && play.flag(OWN_DICE)?,
        (None, Some(added)) => added.param.for_players || marks(&play.rules)?.options.contains(key),
        (None, None) => false,
    })
}

/// Whether a word or option of a command may name an actor who is not the player's.
pub fn may_name_others(play: &Play, command: &Command, param: &Param) -> Result<bool> {
    Ok(permit(play, command)?.is_some_and(|permit| permit.others.contains(&param.id)))
}

/// Why a seat may not use a command; `None` if it may not even know of it.
pub fn refusal(seat: &Seat, command: &Command) -> Option<Error> {
    let verb = command::usage::verb(command);
    match seat {
        Seat::Table => Some(error!("seat-table")),
        Seat::Player(_) => is_built_in(command).then(|| error!("seat-gms-command", command = verb)),
        _ => Some(error!("seat-prompt-only", what = verb)),
    }
}

pub fn refusal_of_key(seat: &Seat, key: &Id) -> Error {
    match seat {
        Seat::Screen => error!("seat-path", key = key),
        _ => error!("seat-gms-option", key = key),
    }
}

fn names_actors(param: &Param) -> bool {
    matches!(param.takes, Takes::Actor | Takes::Actors)
}

/// Whose turn it is, as the `status` of any system gives it.
fn turn(play: &Play) -> Option<Id> {
    let whole = play.draft.borrow().clone();
    let traced = play.trace.borrow().len();
    let status = play.quietly(|| play.deeper(|| command::run(play, "status")));
    play.draft.replace(whole);
    play.trace.borrow_mut().truncate(traced);
    Some(status.ok()?["turn"].as_str()?.into())
}

/// A player need not name their own actor. `bind` reads their line, with an actor put first if it is given one.
pub fn with_actor(play: &Play, command: &Command, bind: impl Fn(Option<&Id>) -> Result<Call>) -> Result<Call> {
    let typed = bind(None);
    let Some(first) = command.words.first().filter(|first| names_actors(first)) else { return typed };
    let own = actors(play, &play.seat())?;
    let is_left_out = typed.as_ref().map_or(true, |call| {
        let named = call.args.one_or_more(&first.id);
        let is_last = command.words.get(1).is_some_and(|next| !call.args.has(&next.id));
        named.is_empty() || is_last && !named.iter().any(|id| own.contains(id))
    });
    if !is_left_out || may_name_others(play, command, first)? || !may_give(play, &play.seat(), command, first)? {
        return typed;
    }
    let acting = (own.len() > 1).then(|| turn(play)).flatten().filter(|id| own.contains(id));
    // With a word missing, their actor would be read as a later one, and whoever has the turn would act.
    match bind(acting.as_ref().or(own.first())) {
        Ok(filled) if filled.args.has(&first.id) => Ok(filled),
        _ if typed.as_ref().is_ok_and(|call| !call.args.has(&first.id)) => fail!("seat-name-yours"),
        _ => typed,
    }
}

/// Refuses a call whose words, actors or moment are not for this seat. Its keys were checked as they were read.
pub fn check(play: &Play, seat: &Seat, call: &Call) -> Result<()> {
    let (command, args) = (&call.command, &call.args);
    for word in &command.words {
        let is_default =
            word.default.as_ref().is_some_and(|one| one.to_value().ok() == args.get(&word.id).to_value().ok());
        let is_path = matches!(word.takes, Takes::NameOrPath(_)) && command::line::is_path(&args.word(&word.id));
        if args.has(&word.id) && !is_default && (is_path && *seat != Seat::Gm || !may_give(play, seat, command, word)?)
        {
            match seat {
                Seat::Screen => fail!("seat-path", key = command::usage::word_name(word)),
                _ => fail!("seat-gms-word", word = command::usage::word_name(word)),
            }
        }
    }
    let Some(permit) = permit(play, command)?.filter(|_| !seat.is_gm()) else { return Ok(()) };
    if let Some((key, _)) = args.others.iter().find(|other| !permit.options.contains(&other.0)) {
        return Err(refusal_of_key(seat, key));
    }
    let own = actors(play, seat)?;
    let added = call.orders.options.iter().filter_map(|(key, value)| Some((&play.rules.option(key)?.param, value)));
    let declared = command.words.iter().chain(&command.options).map(|param| (param, args.get(&param.id)));
    for (_, value) in
        declared.chain(added).filter(|(param, _)| names_actors(param) && !permit.others.contains(&param.id))
    {
        if let Some(other) = command::ids_in(value).iter().find(|id| !own.contains(id)) {
            fail!("seat-not-yours", actor = actor::name(play, other));
        }
    }
    if permit.turn && !turn(play).is_some_and(|id| own.contains(&id)) {
        fail!("seat-not-your-turn");
    }
    play.sitting.permit.borrow_mut().get_or_insert(permit);
    Ok(())
}
