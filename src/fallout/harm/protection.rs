//! The cover and DR that stand between a hit and its target.

use super::{HitPlan, Shelter};
use crate::base::error::Result;
use crate::base::names::Id;
use crate::base::text::msg;
use crate::fallout::body::{BodyPlan, Limb, Location};
use crate::fallout::damage::{Damage, Resisted};
use crate::fallout::health::{self, Cover};
use crate::fallout::{hooks, luck, stats};
use crate::host::actor::DamageType;
use crate::host::hooks::{Context, Number, ScriptPool};
use crate::host::play::Play;
use std::rc::Rc;

/// The cover total against this hit, if cover counts for it.
pub(super) fn cover(
    play: &Play,
    damage: &Damage,
    context: &Context,
    plan: &HitPlan,
    location: &Location,
    shelter: &mut Shelter,
) -> Result<Option<i64>> {
    let (target, given) = (&plan.target, damage.blow.cover);
    if !plan.coverable || given == Some(0) || matches!(plan.kind, DamageType::Radiation | DamageType::Poison) {
        return Ok(None);
    }
    let own = play.get::<Cover>(target)?;
    if !if own.hides.is_empty() {
        matches!(location.limb, Limb::Torso | Limb::Leg)
    } else {
        own.hides.contains(&location.id)
    } {
        return Ok(None);
    }
    if shelter.total.is_some() {
        return Ok(shelter.total);
    }
    // `cover=` speaks of the one who was aimed at.
    let aimed_at = damage.blow.attack.as_ref().is_none_or(|attack| attack.order.target == *target);
    let dice = Number::new("cover", given.filter(|_| aimed_at).unwrap_or(own.dice)).at_least(0);
    let dice = play.modify_quietly(&hooks::HIT_COVER, context, dice)?;
    if dice == 0 {
        return Ok(None);
    }
    shelter.total = Some(play.stage("cover", || roll_cover(play, target, dice))?);
    Ok(shelter.total)
}

fn roll_cover(play: &Play, target: &Id, dice: i64) -> Result<i64> {
    let pool = Rc::new(ScriptPool::throw_combat(play, Some(target), dice)?);
    // Re-rolling a blank can only help, so nobody is asked.
    if health::is_prone(play, target)? {
        pool.reroll(play, dice, &pool.blank_faces())?;
    }
    let line = || {
        Ok::<_, crate::base::error::Error>(
            msg!("cover-rolled", faces = pool.to_text(), total = pool.total(play)?).indented(),
        )
    };
    let show = || if play.is_heard() { line().map(|line| play.before_choices(line)) } else { Ok(()) };
    show()?;
    let context = Context::of(target).with("pool", pool.clone());
    play.announce_with(&hooks::COVER_ROLLED, &context, || {
        Ok(luck::on_combat_dice(play, target, &pool, show)?.into_iter().collect())
    })?;
    if play.is_heard() {
        let line = line()?;
        play.say(|| line);
    }
    pool.total(play)
}

pub(super) fn resistance(
    play: &Play,
    damage: &Damage,
    plan: &HitPlan,
    body: &BodyPlan,
    location: Option<&Location>,
) -> Result<i64> {
    let weapon = damage.blow.attack.as_ref().filter(|_| plan.kind == damage.blow.kind).map(|one| &one.weapon.profile);
    let at = |location| {
        let dr = |kind| stats::dr(play, &plan.target, kind, location, damage.blow.resisted == Resisted::All);
        let mut least = dr(plan.kind)?;
        // A weapon of several types finds the weakest DR.
        for kind in weapon.iter().flat_map(|weapon| weapon.types.iter().skip(1)) {
            if !stats::is_immune(play, &plan.target, *kind)? {
                least = least.min(dr(*kind)?);
            }
        }
        Ok(least)
    };
    match location {
        _ if damage.blow.resisted == Resisted::Not || plan.is_past_dr => Ok(0),
        Some(location) => at(location),
        None => body.0.iter().map(at).reduce(|a: Result<i64>, b| Ok(a?.min(b?))).unwrap_or(Ok(0)),
    }
}
