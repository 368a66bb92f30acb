//! What an actor can carry, and what it costs them to carry more.

pub use super::hooks::{CARRY_WEIGHT, HOOKS, LOAD};
use super::things::{self, Things};
use super::{Inventory, hooks, item, settle, weapon_of};
use crate::base::MAX_NUMBER;
use crate::base::error::Result;
use crate::base::names::Id;
use crate::fallout::stats;
use crate::host::actor;
use crate::host::actor::{GRAMS_PER_KG, Weight};
use crate::host::hooks::{Context, Number};
use crate::host::items::Thing;
use crate::host::play::Play;

#[derive(Clone, Copy, PartialEq)]
pub enum Encumbrance {
    /// 0 within the carry weight.
    Penalty(i64),
    Immobile,
}

/// The weight of one of an actor's things; 0 if no profile gives it.
fn weight_of(play: &Play, actor: &Id, id: &str) -> Result<Weight> {
    match weapon_of(play, actor, id)?.and_then(|weapon| weapon.weight) {
        Some(weight) => Ok(weight),
        None => Ok(item(play, id)?.map(|item| item.weight).unwrap_or_default()),
    }
}

pub fn load(play: &Play, actor: &Id) -> Result<Weight> {
    let (sheet, inventory) = (actor::sheet(play, actor)?, play.get::<Inventory>(actor)?);
    let uncounted = sheet.weapons.iter().filter(|weapon| !inventory.0.contains_key(&weapon.id));
    let mut grams: i64 = uncounted.filter_map(|weapon| weapon.weight).map(|weight| weight.0).sum();
    for (id, count) in &inventory.0 {
        grams = grams.saturating_add(weight_of(play, actor, id)?.0.saturating_mul(*count));
    }
    if play.rules.listeners.any_beyond_parts(&hooks::WEIGHT) || !play.get::<Things>(actor)?.0.is_empty() {
        for lot in super::holdings(play, actor)? {
            let change = settle::weight(play, &lot.thing_for(actor))?.0 - weight_of(play, actor, &lot.item)?.0;
            grams = grams.saturating_add(change.saturating_mul(lot.count));
        }
    }
    let carried = Number::new("carried", grams.clamp(0, MAX_NUMBER)).at_least(0);
    Ok(Weight(play.modify_quietly(&LOAD, &Context::of(actor), carried)?))
}

/// The grams of carry weight that a thing and its parts give.
fn carry_of(play: &Play, thing: &Thing) -> Result<i64> {
    let own = item(play, &thing.item)?.map_or(0, |item| item.carry.0);
    things::parts(play, thing)?.iter().try_fold(own, |sum, part| Ok(sum + carry_of(play, part)?))
}

pub fn carry_weight(play: &Play, actor: &Id) -> Result<Weight> {
    let sheet = actor::sheet(play, actor)?;
    let mut grams = match sheet.overrides.get("carry_weight") {
        Some(kg) => Number::new("hand_set", kg * GRAMS_PER_KG),
        None => {
            let by_strength = play.constant("carry_per_strength")? * stats::attribute(play, actor, "strength")?;
            Number::new("base", play.constant("base_carry_weight")? * GRAMS_PER_KG)
                .plus("strength", by_strength * GRAMS_PER_KG)
        }
    };
    for id in &sheet.worn {
        grams = grams.plus("armour", carry_of(play, &things::usual(play, actor, id)?)?);
    }
    Ok(Weight(play.modify_quietly(&CARRY_WEIGHT, &Context::of(actor), grams.at_least(0))?))
}

pub fn encumbrance(play: &Play, actor: &Id) -> Result<Encumbrance> {
    if !actor::sheet(play, actor)?.tracks("weight") {
        return Ok(Encumbrance::Penalty(0));
    }
    let (Weight(load), Weight(limit)) = (load(play, actor)?, carry_weight(play, actor)?);
    if load <= limit {
        return Ok(Encumbrance::Penalty(0));
    }
    if load >= 2 * limit {
        return Ok(Encumbrance::Immobile);
    }
    let step = play.constant("encumbrance_step")? * GRAMS_PER_KG;
    Ok(Encumbrance::Penalty((load - limit + step - 1) / step))
}
