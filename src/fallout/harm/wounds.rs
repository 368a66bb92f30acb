//! What damage does beyond HP: injuries, broken parts, and the fall.

use super::{Hit, Landed, random_location};
use crate::base::error::Result;
use crate::base::names::Id;
use crate::base::text::{Text, Tone, msg};
use crate::fallout::body::{BodyPlan, Location};
use crate::fallout::damage::Damage;
use crate::fallout::health::{self, Injuries, Injury, Life};
use crate::host::actor::{self, Kind};
use crate::host::hooks::{Context, ScriptPool};
use crate::host::play::{Play, detail};

/// Each treated injury at the location reopens on an Effect.
fn reopen(play: &Play, target: &Id, location: &Location) -> Result<()> {
    if !health::has_treated_injury(play, target)? {
        return Ok(());
    }
    let here = |injury: &Injury| injury.treated && injury.location == location.id;
    let treated = play.get::<Injuries>(target)?.0.iter().filter(|injury| here(injury)).count();
    if treated == 0 {
        return Ok(());
    }
    let pool = ScriptPool::throw_combat(play, Some(target), treated as i64)?;
    let reopened = pool.effects(play)?;
    detail!(play, "reopening", faces = pool.to_text(), count = reopened);
    for _ in 0..reopened {
        play.edit(target, |injuries: &mut Injuries| {
            injuries.0.iter_mut().find(|injury| here(injury)).into_iter().for_each(|injury| injury.treated = false);
            injuries.0.sort();
        })?;
        health::feel_injury(play, target, location)?;
    }
    Ok(())
}

/// A critical hit breaks an object, or one part of an object that has several.
fn break_part(play: &Play, target: &Id, body: &BodyPlan, location: &Location) -> Result<bool> {
    if body.0.len() == 1 {
        return Ok(true);
    }
    detail!(play, "part-broken", location = Text::name(&location.id));
    play.edit(target, |parts: &mut Injuries| {
        parts.0.push(Injury { location: location.id.clone(), ..Injury::default() });
        parts.0.sort();
        parts.0.dedup();
        parts.0.len() == body.0.len()
    })
}

/// The injuries of a hit that dealt damage, and the fall of a target at 0 HP.
pub(super) fn wound(
    play: &Play,
    damage: &Damage,
    hit: &Hit,
    body: &BodyPlan,
    location: Option<Location>,
    at_zero: bool,
) -> Result<()> {
    let landed = hit.landed();
    let (target, life) = (&landed.plan.target, health::life(play, &landed.plan.target)?);
    let mut felled = at_zero && matches!(life, Life::Up | Life::Stable);
    let mut injuries = i64::from(landed.critical) + i64::from(landed.plan.injures && life == Life::Dying || felled);
    if actor::sheet(play, target)?.kind == Kind::Object {
        injuries = 0;
        felled |= location
            .as_ref()
            .filter(|_| landed.critical)
            .map_or(Ok(false), |part| break_part(play, target, body, part))?;
    } else if let Some(location) = location.as_ref().filter(|_| damage.blow.reopens && landed.plan.can_be_critical) {
        reopen(play, target, location)?;
    }
    if felled {
        health::fall(play, target)?;
    }
    if landed.critical && health::life(play, target)? != Life::Defeated {
        play.say(|| msg!("critical-hit").tone(Tone::Bad).indented());
    }
    if injuries > 0 {
        let location = location.map_or_else(|| random_location(play, body), Ok)?;
        (0..injuries).try_for_each(|_| health::injure(play, target, &location, &landed.marks))?;
    }
    // A rule may have made an injury fatal, and has said so.
    let is_killed = injuries > 0 && life == Life::Up && !health::is_up(play, target)?;
    hit.0.replace(Landed { injuries, felled: felled || is_killed, ..landed.clone() });
    if felled {
        let state = health::life(play, target)?;
        play.say(|| msg!("falls", actor = actor::name(play, target), state = state.name()).tone(Tone::Bad).indented());
    }
    if felled || is_killed {
        play.announce(&health::DEFEATED, &Context::of(target).against(damage.blow.by.as_ref()))?;
    }
    Ok(())
}
