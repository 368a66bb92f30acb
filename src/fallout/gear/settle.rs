//! A thing's profile: its base and its parts, as the rules leave them.

use super::things::{self, Things};
use super::words::{self, Rewording};
use super::{Item, Profile, hooks, profile, rules};
use crate::base::MAX_VALUE;
use crate::base::error::Result;
use crate::base::names::{self, Id};
use crate::base::text::Text;
use crate::fallout::hooks as combat;
use crate::host::actor::{DamageType, Range, ScriptWeapon, Weapon, Weight};
use crate::host::hooks::{Context, Hook, Live, Number, Rating};
use crate::host::items::Thing;
use crate::host::play::Play;
use serde_json::Value;
use std::rc::Rc;

/// The profile that a thing has in place of the book's.
fn own_profile(play: &Play, thing: &Thing) -> Result<Option<Rc<Weapon>>> {
    match play.get::<Things>(&thing.holder)?.get(&thing.item, thing.number).and_then(|mark| mark.profile.clone()) {
        None => things::own_profile(play, &thing.holder, &thing.item),
        own => Ok(own),
    }
}

pub fn written_item(play: &Play, thing: &Thing) -> Result<Item> {
    profile::item_over(play, &thing.item, own_profile(play, thing)?.as_deref())
}

pub fn written_weapon(play: &Play, thing: &Thing) -> Result<Option<Rc<Weapon>>> {
    let written = own_profile(play, thing)?.map_or_else(|| profile::weapon(play, &thing.item), |own| Ok(Some(own)))?;
    Ok(written.map(|weapon| Rc::new(Weapon { thing: Some(Rc::new(thing.clone())), ..(*weapon).clone() })))
}

/// Which of its owner's a weapon is.
pub fn thing_of(owner: &Id, weapon: &Weapon) -> Thing {
    weapon.thing.as_deref().cloned().unwrap_or_else(|| Thing::new(owner, &weapon.id, 1))
}

/// The occasion of a hook that works a thing's profile out.
fn about(play: &Play, thing: &Thing) -> Result<Context> {
    Ok(hooks::about(thing, true).carrying(&rules::of_parts(play, thing)?))
}

fn reworded(play: &Play, thing: &Thing, base: &Text) -> Result<Rewording> {
    let mut rewording = match hooks::is_heeded(play, &hooks::NAME) {
        true => words::modify(play, &hooks::NAME, &about(play, thing)?, base)?,
        false => Rewording::default(),
    };
    if let Some(name) =
        play.get::<Things>(&thing.holder)?.get(&thing.item, thing.number).and_then(|mark| mark.name.as_ref())
    {
        (rewording.set, rewording.prefixes) = (Some(name.into()), Vec::new());
    }
    Ok(rewording)
}

pub fn written_name(play: &Play, thing: &Thing) -> Result<Text> {
    let own = own_profile(play, thing)?.filter(|own| own.name.is_some());
    Ok(own.map_or_else(|| profile::label(play, &thing.item), |own| own.label()))
}

pub fn name(play: &Play, thing: &Thing) -> Result<String> {
    let base = written_name(play, thing)?;
    Ok(reworded(play, thing, &base)?.applied_to(&base.plain(play.rules.language.get())))
}

/// `None` if there is nothing to add to `base`.
fn relabelled(play: &Play, thing: &Thing, base: &Text) -> Result<Option<Text>> {
    let rewording = reworded(play, thing, base)?;
    let is_renamed = rewording.renames();
    if !is_renamed && !thing.has_namesakes && rewording.notes.is_empty() {
        return Ok(None);
    }
    let name =
        if is_renamed { rewording.applied_to(&base.plain(play.rules.language.get())).into() } else { base.clone() };
    let number = thing.has_namesakes.then(|| format!("#{}", thing.number).into());
    let notes = (!rewording.notes.is_empty()).then(|| format!("({})", rewording.notes.join(", ")).into());
    Ok(Some(Text::join([name].into_iter().chain(number).chain(notes), " ")))
}

/// What the GM reads for a thing: its name, its number if the holder has others, and what rules note of it.
pub fn label(play: &Play, thing: &Thing) -> Result<Text> {
    let base = written_name(play, thing)?;
    Ok(relabelled(play, thing, &base)?.unwrap_or(base))
}

/// One of a thing's numbers, to which each part adds its own.
fn sum(play: &Play, hook: &Hook, thing: &Thing, own: i64, of_part: fn(&Play, &Thing) -> Result<i64>) -> Result<i64> {
    let parts = things::parts(play, thing)?;
    let mut number = Number::new(thing.item.clone(), own);
    for part in &parts {
        number = number.plus(part.item.clone(), play.deeper(|| of_part(play, part))?);
    }
    match hooks::is_heeded(play, hook) {
        false if parts.is_empty() => Ok(own),
        false if play.rules.listeners.any(hook, false) => Ok(number.total()),
        _ if parts.is_empty() => play.modify_quietly(hook, &about(play, thing)?, number.at_least(own.min(0))),
        _ => Ok(play.settle(hook, &about(play, thing)?, number.at_least(0))?.total()),
    }
}

pub fn weight(play: &Play, thing: &Thing) -> Result<Weight> {
    let of_part = |play: &Play, part: &Thing| Ok(weight(play, part)?.0);
    Ok(Weight(sum(play, &hooks::WEIGHT, thing, written_item(play, thing)?.weight.0, of_part)?))
}

pub fn cost(play: &Play, thing: &Thing) -> Result<Option<i64>> {
    let of_part = |play: &Play, part: &Thing| Ok(cost(play, part)?.unwrap_or(0));
    let own = written_item(play, thing)?.cost;
    own.map(|own| Ok(sum(play, &hooks::COST, thing, own, of_part)?.min(MAX_VALUE))).transpose()
}

pub fn dr(play: &Play, thing: &Thing, item: &Item, kind: DamageType) -> Result<i64> {
    let own = item.dr.get(&kind).copied().unwrap_or(0);
    if !hooks::is_heeded(play, &hooks::DR) {
        return Ok(own);
    }
    let context = about(play, thing)?.with("type", kind.id());
    play.modify_quietly(&hooks::DR, &context, Number::new(thing.item.clone(), own).at_least(0))
}

pub fn key(play: &Play, thing: &Thing, key: &Id, written: Value) -> Result<Value> {
    let Some(own) = written.as_i64().filter(|_| hooks::is_heeded(play, &hooks::KEY)) else { return Ok(written) };
    let context = about(play, thing)?.with("key", key);
    Ok(play.modify_quietly(&hooks::KEY, &context, Number::new(thing.item.clone(), own))?.into())
}

impl Profile {
    pub fn of(play: &Play, thing: &Thing) -> Result<Profile> {
        let written = written_item(play, thing)?;
        let mut item = Item { weight: weight(play, thing)?, cost: cost(play, thing)?, ..written.clone() };
        for kind in DamageType::all(play)? {
            item.dr.extend(
                Some((kind, dr(play, thing, &written, kind)?))
                    .filter(|one| one.1 > 0 || written.dr.contains_key(&kind)),
            );
        }
        item.keys.clear();
        for (id, value) in item.kind.filled_in(play, &written.keys)? {
            item.keys.insert(id.clone(), key(play, thing, &id, value)?);
        }
        item.name = Some(name(play, thing)?);
        let priced = |written: Rc<Weapon>| -> Result<Rc<Weapon>> {
            let weapon = Rc::unwrap_or_clone(settled(play, &thing.holder, &written)?);
            Ok(Rc::new(Weapon { weight: Some(item.weight), cost: item.cost, ..weapon }))
        };
        let weapon = written_weapon(play, thing)?.map(priced).transpose()?;
        Ok(Profile { label: label(play, thing)?, item, weapon })
    }
}

/// The hooks that few campaigns use, and none pays for otherwise.
#[cold]
fn refit(play: &Play, context: &Context, thing: &Thing, weapon: &mut Weapon) -> Result<()> {
    let mut context = context.clone();
    context.fields.extend(hooks::about(thing, true).fields);
    if hooks::is_heeded(play, &hooks::TYPES) {
        let own = weapon.all_types().to_vec();
        let set = own.iter().map(|kind| Rating::new(kind.id().into())).collect();
        let set = play.modify_set(&hooks::TYPES, &context, &set)?;
        let known = own.into_iter().chain(DamageType::all(play)?);
        weapon.set_types(known.filter(|kind| set.has(kind.id())));
    }
    let number = |hook, own, most| match hooks::is_heeded(play, hook) {
        true => play.modify_quietly(hook, &context, Number::new(thing.item.clone(), own).at_least(0).at_most(most)),
        false => Ok(own),
    };
    let (zones, per_shot) = (weapon.range.unwrap_or_default().zones(), weapon.ammo_per_shot.unwrap_or(1));
    let range = Some(number(&hooks::RANGE, zones, Range::Extreme.zones())?).filter(|range| *range != zones);
    weapon.range = range.map(Range::of_zones).or(weapon.range);
    weapon.ammo_per_shot = Some(number(&hooks::AMMO_PER_SHOT, per_shot, 1000)?).filter(|count| *count != 1);
    if hooks::is_heeded(play, &hooks::AMMO)
        && let Some(ammo) =
            words::modify(play, &hooks::AMMO, &context, &weapon.ammo.clone().unwrap_or_default().into())?.set
    {
        weapon.ammo = Some(names::fold(&ammo)).filter(|ammo| !ammo.is_empty());
    }
    Ok(())
}

/// A weapon after the `weapon.*` hooks, which is how every other rule sees it.
pub fn settled(play: &Play, actor: &Id, written: &Rc<Weapon>) -> Result<Rc<Weapon>> {
    let written = &if written.thing.is_some() { written.clone() } else { super::in_use(play, actor, written)? };
    let of_parts = written.thing.as_ref().map(|thing| rules::of_parts(play, thing)).transpose()?.unwrap_or_default();
    let context = Context::of(actor)
        .carrying(&of_parts)
        .with("weapon", Live::object(ScriptWeapon { owner: actor.clone(), profile: written.clone() }));
    let qualities = play.modify_set(&combat::WEAPON_QUALITIES, &context, &written.qualities)?;
    let context = context.carrying(&qualities);
    let number = |hook, value| play.modify_quietly(hook, &context, Number::new(written.id.clone(), value).at_least(0));
    let damage = number(&combat::WEAPON_DAMAGE, written.damage)?;
    let fire_rate = number(&combat::WEAPON_FIRE_RATE, written.fire_rate)?;
    let effects = play.modify_set(&combat::WEAPON_EFFECTS, &context, &written.effects)?;
    let mut weapon = written.clone();
    if (damage, fire_rate, &effects, &qualities)
        != (written.damage, written.fire_rate, &written.effects, &written.qualities)
    {
        weapon = Rc::new(Weapon { damage, fire_rate, effects, qualities, ..(**written).clone() });
    }
    let rare = [&hooks::TYPES, &hooks::RANGE, &hooks::AMMO, &hooks::AMMO_PER_SHOT];
    if !of_parts.is_empty() || rare.into_iter().any(|hook| play.rules.listeners.any_beyond_parts(hook)) {
        refit(play, &context, &thing_of(actor, written), Rc::make_mut(&mut weapon))?;
    }
    // Odds and simulation show no names.
    if play.is_explained()
        && let Some(label) = relabelled(play, &thing_of(actor, written), &written.label())?
    {
        Rc::make_mut(&mut weapon).name = Some(label.plain(play.rules.language.get()));
    }
    Ok(weapon)
}
