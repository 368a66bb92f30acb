//! One command for several actors: each acts in turn, and gets one line.

use crate::base::error::{Result, fail};
use crate::base::names::Id;
use crate::base::text::{Text, Tone, msg};
use crate::fallout::combat::{self, Combat, Combatant, Handover, Turn};
use crate::fallout::commands::show;
use crate::fallout::health::{self, Injuries, Injury};
use crate::host::actor;
use crate::host::panel::Part;
use crate::host::play::Play;
use itertools::Itertools;
use rustc_hash::FxHashSet;
use std::rc::Rc;

/// How an actor looks from across the table.
struct Look {
    hp: (i64, i64),
    injuries: Rc<Injuries>,
    /// Injuries are left out: a crowd may deal hundreds, and each is worded only once.
    troubles: Vec<Text>,
}

fn look(play: &Play, actor: &Id, worded: &[Injury]) -> Result<Look> {
    let troubles = show::state_with(play, actor, worded)?.iter().map(Part::phrase).collect();
    Ok(Look { hp: health::hp(play, actor)?, injuries: play.get(actor)?, troubles })
}

/// What has befallen an actor since `before`.
fn change(play: &Play, actor: &Id, mut before: Look) -> Result<Text> {
    let injuries = play.get::<Injuries>(actor)?;
    let both = injuries.0.iter().merge_join_by(&before.injuries.0, |now, was| now.cmp(was));
    let new: Vec<Injury> = both.filter_map(|injury| injury.just_left().cloned()).collect();
    let (after, name) = (look(play, actor, &new)?, actor::name(play, actor));
    let is_new = |trouble: &Text| match before.troubles.iter().position(|old| old == trouble) {
        Some(index) => {
            before.troubles.swap_remove(index);
            false
        }
        None => true,
    };
    let troubles = Text::list(after.troubles.into_iter().filter(is_new)).tone(Tone::Warning);
    Ok(if after.hp != before.hp {
        let hp = msg!("hp-change", actor = name, before = before.hp.0, after = after.hp.0, max = after.hp.1);
        Text::list([hp, troubles])
    } else if troubles.is_empty() {
        troubles
    } else {
        msg!("actor-does", actor = name, what = troubles)
    })
}

/// Runs one actor's deed in silence, then says what it was and what it did to them and to `others`.
fn in_one_line(play: &Play, actor: &Id, others: &[Id], deed: &mut dyn FnMut(&Id) -> Result<Text>) -> Result<()> {
    let mut watched = Vec::new();
    if play.is_heard() {
        for other in [actor].into_iter().chain(others) {
            watched.push((other.clone(), look(play, other, &[])?));
        }
    }
    let words = match play.get::<Turn>(actor)?.lost {
        true => msg!("is-stunned"),
        false => play.quietly(|| deed(actor))?,
    };
    let mut parts = vec![Text::join([actor::name(play, actor), words], " ")];
    for (other, before) in watched {
        parts.push(change(play, &other, before)?);
    }
    play.say(|| Text::join(parts, "; "));
    Ok(())
}

/// Whoever's turn it is, and those whose turn has yet to come, in order.
fn still_to_act(combat: &Combat) -> impl Iterator<Item = &Id> {
    let acts = |one: &&Combatant| combat.round > 0 && !one.done || combat.current.as_ref() == Some(&one.id);
    combat.order.iter().filter(acts).map(|one| &one.id)
}

/// Gives the turn to the first of the crowd, which the GM may do freely among equals.
fn call_up(play: &Play, handover: &Handover) -> Result<()> {
    let combat = play.game::<Combat>()?;
    let first = still_to_act(&combat).find(|actor| handover.crowd.contains(*actor));
    let (Some(first), Some(current)) = (first, combat.current.as_ref().and_then(|id| combat.get(id))) else {
        return Ok(());
    };
    if !combat::are_equals(play, first, &current.id)? || play.get::<Turn>(&current.id)?.under_way {
        let (actor, current) = (actor::name(play, first), actor::name(play, &current.id));
        play.refuse_out_of_turn(msg!("turn-of-another", actor = actor, current = current))?;
    }
    combat::take_turn_now(play, first, handover)
}

/// Has each of a crowd do `deed`, which gives what they did in words. In a combat each then ends their turn, and the
/// run stops where someone else's comes. Those who are down, or have had their turn, are passed over.
pub fn each(play: &Play, crowd: &[Id], mut deed: impl FnMut(&Id) -> Result<Text>) -> Result<()> {
    let (combat, mut able) = (play.game::<Combat>()?, Vec::new());
    let waiting: FxHashSet<&Id> = still_to_act(&combat).collect();
    for actor in crowd.iter().filter(|actor| !combat.is_on() || waiting.contains(actor)) {
        if health::is_up(play, actor)? && !play.get::<Turn>(actor)?.given_up {
            able.push(actor.clone());
        }
    }
    if able.is_empty() {
        fail!("crowd-cannot-act", actors = actor::names(play, crowd));
    }
    let members: FxHashSet<&Id> = crowd.iter().collect();
    let mut others = actor::all(play)?.0.clone();
    others.retain(|other| !members.contains(other));
    if !combat.is_on() {
        return able.iter().try_for_each(|actor| in_one_line(play, actor, &others, &mut deed));
    }
    let mut handover = Handover { crowd: able.iter().cloned().collect(), ..Handover::default() };
    let mut has_begun = false;
    loop {
        let now = play.game::<Combat>()?;
        let left = || still_to_act(&now).filter(|actor| handover.crowd.contains(*actor));
        match now.current.as_ref().filter(|current| handover.crowd.contains(*current)) {
            _ if left().next().is_none() || now.round != combat.round => return Ok(()),
            Some(current) => {
                in_one_line(play, current, &others, &mut deed)?;
                handover.crowd.remove(current);
                combat::next(play, &handover)?;
            }
            None if !has_begun || play.orders().force => call_up(play, &handover)?,
            None => {
                play.hint(msg!("crowd-comes-later", actors = actor::names(play, &left().cloned().collect::<Vec<_>>())));
                return Ok(());
            }
        }
        has_begun = true;
    }
}
