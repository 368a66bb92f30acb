//! What an actor carries, wears and fights with.

use super::body::Location;
use super::{hooks, stats};
use crate::actor::{self, DamageType, ScriptWeapon, Weapon};
use crate::campaign::Record;
use crate::error::Result;
use crate::hooks::{Context, Live, MAX_NUMBER, Number};
use crate::names::{self, Id};
use crate::play::Play;
use crate::rules::ById;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::rc::Rc;

/// The profile of bare hands, which every character has.
pub const UNARMED: &str = "unarmed_strike";

/// Item counts by id. One that has run out stays, at 0.
#[derive(Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Inventory(pub BTreeMap<Id, i64>);

impl Record for Inventory {
    const PART: &str = "inventory";
    const BLURS: bool = true;
}

/// DR lost to Breaking, by location.
#[derive(Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Broken(pub BTreeMap<Id, BTreeMap<DamageType, i64>>);

impl Record for Broken {
    const PART: &str = "broken_dr";
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Item {
    /// In kilograms.
    #[serde(default)]
    pub weight: f64,
    #[serde(default)]
    pub dr: BTreeMap<DamageType, i64>,
    /// The locations that it protects when worn, or their rows of the injury table.
    #[serde(default)]
    pub covers: Vec<Id>,
}

pub enum Encumbrance {
    /// 0 within the carry weight.
    Penalty(i64),
    Immobile,
}

pub fn count(play: &Play, actor: &Id, item: &str) -> Result<i64> {
    Ok(play.get::<Inventory>(actor)?.0.get(item).copied().unwrap_or(0))
}

/// Adds to a count, or takes from it as far as 0, and gives what is left.
pub fn add(play: &Play, actor: &Id, item: &Id, amount: i64) -> Result<i64> {
    play.edit(actor, |inventory: &mut Inventory| {
        let count = inventory.0.entry(item.clone()).or_default();
        *count = (*count + amount).clamp(0, MAX_NUMBER);
        *count
    })
}

/// The weapon profiles of the rules, by id.
pub fn armoury(play: &Play) -> Result<Rc<ById<Rc<Weapon>>>> {
    play.rules.cached("armoury", || {
        let written = play.rules.data::<Weapon>("weapons")?;
        Ok(written
            .iter()
            .map(|(id, weapon)| (id.clone(), Rc::new(Weapon { id: id.clone(), ..weapon.clone() })))
            .collect())
    })
}

/// The weapons on a sheet, then those in the inventory that have a profile, then bare hands.
pub fn weapons(play: &Play, actor: &Id) -> Result<Vec<Rc<Weapon>>> {
    let (mut weapons, armoury) = (actor::sheet(play, actor)?.weapons.clone(), armoury(play)?);
    let inventory = play.get::<Inventory>(actor)?;
    for id in inventory.0.iter().filter(|(_, count)| **count > 0).map(|(id, _)| id.as_str()).chain([UNARMED]) {
        if !weapons.iter().any(|weapon| weapon.id == id) {
            weapons.extend(armoury.get(id).cloned());
        }
    }
    Ok(weapons)
}

pub fn pick_weapon(play: &Play, actor: &Id, word: &str) -> Result<Rc<Weapon>> {
    if let Some(weapon) = actor::sheet(play, actor)?.weapons.iter().find(|weapon| weapon.id == word) {
        return Ok(weapon.clone());
    }
    let weapons = weapons(play, actor)?;
    let id = names::pick(word, "weapon", weapons.iter().map(|weapon| &weapon.id))?;
    Ok(weapons.into_iter().find(|weapon| weapon.id == id).unwrap_or_default())
}

/// A weapon after the `weapon.*` hooks, which is how every other rule sees it.
pub fn settled(play: &Play, actor: &Id, written: &Rc<Weapon>) -> Result<Rc<Weapon>> {
    let context = Context::of(actor)
        .with("weapon", Live::object(ScriptWeapon { owner: actor.clone(), profile: written.clone() }));
    let qualities = play.modify_set(&hooks::WEAPON_QUALITIES, &context, &written.qualities)?;
    let context = context.carrying(&qualities);
    let number = |hook, value| play.modify_quietly(hook, &context, Number::new(written.id.clone(), value).at_least(0));
    Ok(Rc::new(Weapon {
        damage: number(&hooks::WEAPON_DAMAGE, written.damage)?,
        fire_rate: number(&hooks::WEAPON_FIRE_RATE, written.fire_rate)?,
        effects: play.modify_set(&hooks::WEAPON_EFFECTS, &context, &written.effects)?,
        qualities,
        ..(**written).clone()
    }))
}

/// The best DR among the worn items that cover a location.
pub fn armour(play: &Play, actor: &Id, kind: DamageType, location: &Location) -> Result<i64> {
    let sheet = actor::sheet(play, actor)?;
    if sheet.worn.is_empty() {
        return Ok(0);
    }
    let items = play.rules.data::<Item>("items")?;
    let covers = |item: &&Item| item.covers.iter().any(|id| *id == location.id || id == location.limb.id());
    let worn = sheet.worn.iter().filter_map(|id| items.get(id)).filter(covers);
    Ok(worn.filter_map(|item| item.dr.get(&kind).copied()).max().unwrap_or(0))
}

pub fn lost_dr(play: &Play, actor: &Id, kind: DamageType, location: &str) -> Result<i64> {
    Ok(play.get::<Broken>(actor)?.0.get(location).and_then(|lost| lost.get(&kind)).copied().unwrap_or(0))
}

pub fn encumbrance(play: &Play, actor: &Id) -> Result<Encumbrance> {
    let (sheet, inventory) = (actor::sheet(play, actor)?, play.get::<Inventory>(actor)?);
    if !sheet.tracks("weight") || inventory.0.is_empty() {
        return Ok(Encumbrance::Penalty(0));
    }
    let items = play.rules.data::<Item>("items")?;
    let load: f64 = inventory.0.iter().filter_map(|(id, count)| Some(items.get(id)?.weight * *count as f64)).sum();
    let by_strength = || Ok(Number::new("base", 75).plus("strength", 5 * stats::attribute(play, actor, "strength")?));
    let limit = stats::written_or(&sheet, "carry_weight", by_strength)?.total() as f64;
    Ok(if load > 0.0 && load >= 2.0 * limit {
        Encumbrance::Immobile
    } else {
        Encumbrance::Penalty(((load - limit) / 25.0).ceil().max(0.0) as i64)
    })
}
