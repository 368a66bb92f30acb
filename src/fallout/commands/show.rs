//! `show`: one actor's sheet and state, on one screen.

use super::sheet::panel::build;
use crate::base::error::Result;
use crate::base::names::Id;
use crate::base::text::{Text, msg};
use crate::fallout::characters::advance;
use crate::fallout::gear::{self, Inventory, weight::Encumbrance};
use crate::fallout::health::modifiers::Modifiers;
use crate::fallout::health::{self, Cover, Health, Injuries, Life, Stance};
use crate::fallout::{body, luck, stats, variant};
use crate::host::actor::{self, Conditions, DamageType, Kind, Weapon};
use crate::host::command::{Args, Command, Takes};
use crate::host::hooks::Context;
pub use crate::host::panel::screen::{SCREEN, wrapped};
use crate::host::panel::{self, Part};
use crate::host::play::Play;
use serde_json::{Map, Value, json};

pub fn commands() -> Vec<Command> {
    vec![Command::fallout("show", "characters", show).optional_word("actor", Takes::Actor).example("show ada")]
}

fn pair(label: Text, value: impl Into<Text>) -> Text {
    Text::join([label, value.into()], " ")
}

fn injury_tag(injury: &health::Injury) -> Part {
    let (id, location) = (&injury.location, Text::name(&injury.location));
    match injury.treated {
        true => Part::tag(&format!("treated_{id}"), msg!("state-treated", location = location)),
        false => Part::tag(&format!("injured_{id}"), msg!("state-injury", location = location)),
    }
}

/// An actor's injuries, at one location or at all.
pub fn injuries(play: &Play, actor: &Id, at: Option<&Id>) -> Result<Vec<Part>> {
    let injuries = play.get::<Injuries>(actor)?;
    Ok(injuries.0.iter().filter(|one| at.is_none_or(|at| *at == one.location)).map(injury_tag).collect())
}

/// All that ails or marks an actor, as tags.
pub fn state(play: &Play, actor: &Id) -> Result<Vec<Part>> {
    state_with(play, actor, &play.get::<Injuries>(actor)?.0)
}

/// The same, with just these of their injuries.
pub fn state_with(play: &Play, actor: &Id, injuries: &[health::Injury]) -> Result<Vec<Part>> {
    let (health, stance, cover) = (play.get::<Health>(actor)?, play.get::<Stance>(actor)?, play.get::<Cover>(actor)?);
    let named = |id| Part::tag(id, Text::name(id));
    let mut tags = Vec::from_iter((health.life != Life::Up).then(|| named(health.life.id())));
    if matches!(health.life, Life::Defeated | Life::Dead | Life::Broken) {
        return Ok(tags);
    }
    tags.extend((health.rads > 0).then(|| Part::tag("rads", msg!("state-rads", count = health.rads))));
    tags.extend(injuries.iter().map(injury_tag));
    tags.extend(stance.prone.then(|| named("prone")));
    tags.extend((stance.stunned || stance.dazed).then(|| named("stunned")));
    tags.extend((cover.dice > 0).then(|| Part::tag("cover", msg!("state-cover", dice = cover.dice))));
    tags.extend(panel::conditions(play, actor)?);
    let modifiers = play.get::<Modifiers>(actor)?;
    tags.extend(
        modifiers.0.iter().zip(health::modifiers::describe(play, actor)?).map(|(one, text)| Part::tag(&one.id, text)),
    );
    Ok(tags)
}

/// The same, a few words each.
pub fn troubles(play: &Play, actor: &Id) -> Result<Vec<Text>> {
    Ok(state(play, actor)?.iter().map(Part::phrase).collect())
}

/// The same, for a result.
pub fn state_fields(play: &Play, actor: &Id) -> Result<Map<String, Value>> {
    let (health, stance) = (play.get::<Health>(actor)?, play.get::<Stance>(actor)?);
    let ((injuries, treated), wounds) = (health::injury_count(play, actor)?, play.get::<Injuries>(actor)?);
    let injured = wounds.0.iter().map(|injury| json!({ "location": injury.location, "treated": injury.treated }));
    let fields = [
        ("life", json!(health.life)),
        ("rads", json!(health.rads)),
        ("injuries", json!(injuries)),
        ("treated", json!(treated)),
        ("injured", injured.collect()),
        ("prone", json!(stance.prone)),
        ("stunned", json!(stance.stunned || stance.dazed)),
        ("cover", json!(play.get::<Cover>(actor)?.dice)),
        ("conditions", json!(play.get::<Conditions>(actor)?.0.keys().collect::<Vec<_>>())),
        ("condition_ranks", panel::condition_ranks(play, actor)?),
        ("modifiers", json!(play.get::<Modifiers>(actor)?.0)),
    ];
    Ok(fields.into_iter().map(|(key, value)| (key.to_owned(), value)).collect())
}

/// The attributes that an actor's sheet has, as they stand.
pub fn attributes(play: &Play, actor: &Id) -> Result<Vec<(Id, i64)>> {
    let sheet = variant::sheet::shown(play, actor)?;
    let ids = stats::attributes(play)?.into_iter().filter(|id| sheet.special.contains_key(id));
    ids.map(|id| Ok((id.clone(), stats::attribute(play, actor, &id)?))).collect()
}

pub fn weapon_parts(play: &Play, weapon: &Weapon) -> Vec<Text> {
    vec![
        msg!("weapon-damage", name = weapon.label(), dice = weapon.damage, kind = weapon.types_text()),
        weapon.effects.to_text(play),
        weapon.range.map_or("".into(), |range| range.name()),
        if weapon.fire_rate > 0 { pair(Text::name("fire_rate"), weapon.fire_rate) } else { "".into() },
        weapon.qualities.to_text(play),
    ]
}

pub fn weapon_line(play: &Play, weapon: &Weapon) -> Text {
    Text::list(weapon_parts(play, weapon))
}

/// Each damage type's usual DR, with the locations that differ.
pub fn dr_parts(play: &Play, actor: &Id) -> Result<Vec<Text>> {
    let (plan, mut parts) = (body::of(play, actor)?, Vec::new());
    for kind in DamageType::all(play)? {
        let values = plan.0.iter().map(|at| stats::dr(play, actor, kind, at, true)).collect::<Result<Vec<_>>>()?;
        let usual =
            values.iter().copied().max_by_key(|value| (values.iter().filter(|other| *other == value).count(), -value));
        let exceptions = plan.0.iter().zip(&values).filter(|(_, value)| Some(**value) != usual);
        let exceptions = Text::list(exceptions.map(|(location, value)| pair(Text::name(&location.id), *value)));
        if stats::is_immune(play, actor, kind)? {
            parts.push(pair(kind.name(), Text::name("immune")));
        } else if !exceptions.is_empty() {
            parts.push(Text::join([pair(kind.name(), usual.unwrap_or(0)), " (".into(), exceptions, ")".into()], ""));
        } else if usual != Some(0) {
            parts.push(pair(kind.name(), usual.unwrap_or(0)));
        }
    }
    Ok(parts)
}

/// DR by location and damage type, and the types to which they are immune.
fn protection(play: &Play, actor: &Id) -> Result<(Value, Vec<DamageType>)> {
    let (mut dr, mut immune) = (json!({}), Vec::new());
    for kind in DamageType::all(play)? {
        immune.extend(stats::is_immune(play, actor, kind)?.then_some(kind));
        for location in &body::of(play, actor)?.0 {
            dr[location.id.as_str()][kind.id()] = stats::dr(play, actor, kind, location, true)?.into();
        }
    }
    Ok((dr, immune))
}

/// The items that something sets apart.
fn things(play: &Play, actor: &Id) -> Result<Value> {
    let (holding, mut things) = (gear::Holding::open(play, actor)?, Vec::new());
    for thing in holding.all()?.into_iter().filter_map(|lot| lot.thing) {
        if holding.is_apart(&thing)? {
            let parts: Vec<Id> = gear::things::parts(play, &thing)?.into_iter().map(|part| part.item).collect();
            let name = gear::settle::name(play, &thing)?;
            things.push(json!({ "item": thing.item, "ref": thing.reference(), "name": name, "parts": parts }));
        }
    }
    Ok(things.into())
}

fn show(play: &Play, args: &Args) -> Result<Value> {
    sheet(play, &args.actor_or_current(play, "actor")?)
}

/// Shows an actor's sheet, and gives its values.
pub fn sheet(play: &Play, actor: &Id) -> Result<Value> {
    let added = panel::show_sheet(play, actor, |panel| build(play, actor, panel))?;
    let (sheet, (hp, max_hp), (dr, immune)) =
        (variant::sheet::shown(play, actor)?, health::hp(play, actor)?, protection(play, actor)?);
    let weapons = gear::every_weapon(play, actor)?.into_iter().map(|written| gear::settled(play, actor, &written));
    let (encumbrance, overloaded) = match gear::encumbrance(play, actor)? {
        Encumbrance::Penalty(penalty) => (penalty, false),
        Encumbrance::Immobile => (0, true),
    };
    let mut result = json!({
        "id": actor, "name": sheet.name, "kind": sheet.kind, "level": sheet.level(), "origin": sheet.origin,
        "xp": advance::xp(&sheet), "next_xp": (sheet.kind == Kind::Pc).then(|| advance::xp_for(sheet.level() + 1)),
        "hp": hp, "max_hp": max_hp, "dying": health::life(play, actor)? == Life::Dying,
        "luck": luck::points(play, actor)?, "max_luck": stats::max_luck(play, actor)?,
        "defense": stats::defense(play, &Context::of(actor))?.total(), "initiative": stats::initiative(play, actor)?,
        "melee_bonus": stats::melee_bonus(play, actor)?.total(), "hand_set": sheet.overrides.keys().collect::<Vec<_>>(),
        "load": kilograms(gear::load(play, actor)?), "carry_weight": kilograms(gear::carry_weight(play, actor)?),
        "encumbrance": encumbrance, "overloaded": overloaded,
        "inventory": play.get::<Inventory>(actor)?.0, "worn": sheet.worn, "arms": sheet.arms, "trinket": sheet.trinket,
        "special": sheet.special, "skills": sheet.skills, "tags": sheet.tags,
        "traits": sheet.traits, "perks": sheet.perks, "reminders": sheet.reminders,
        "dr": dr, "immune": immune, "notes": sheet.notes, "ours": sheet.ours,
    });
    result["attributes"] = attributes(play, actor)?.into_iter().map(|(id, score)| (id.to_string(), score)).collect();
    result["things"] = things(play, actor)?;
    result["weapons"] = json!(weapons.collect::<Result<Vec<_>>>()?);
    Ok(panel::with_added(panel::with_added(result, state_fields(play, actor)?), added))
}

/// A whole number where it is one.
fn kilograms(weight: actor::Weight) -> Value {
    let kg = f64::from(weight);
    if kg.fract() == 0.0 { json!(kg as i64) } else { json!(kg) }
}
