//! `show`: one actor's sheet and state, on one screen.

use super::{Args, Command, Takes};
use crate::actor::{self, Conditions, DamageType, Kind, Sheet, Weapon};
use crate::error::Result;
use crate::fallout::gear::{self, Inventory};
use crate::fallout::health::{self, Cover, Health, Injuries, Life, Stance};
use crate::fallout::{body, luck, stats};
use crate::hooks::Context;
use crate::names::Id;
use crate::play::Play;
use crate::text::{Text, Tone, msg};
use itertools::Itertools;
use serde_json::{Value, json};
use std::rc::Rc;

pub fn commands() -> Vec<Command> {
    vec![Command::fallout("show", "characters", show).optional_word("actor", Takes::Actor).example("show ada")]
}

fn rule_name(play: &Play, id: &Id) -> Text {
    play.rules.rule(id).map_or_else(|| Text::name(id), |rule| rule.name())
}

fn pair(label: Text, value: impl Into<Text>) -> Text {
    Text::join([label, value.into()], " ")
}

/// All that ails or marks an actor, a few words each.
pub fn troubles(play: &Play, actor: &Id) -> Result<Vec<Text>> {
    let (health, stance, cover) = (play.get::<Health>(actor)?, play.get::<Stance>(actor)?, play.get::<Cover>(actor)?);
    let mut troubles = Vec::from_iter((health.life != Life::Up).then(|| health.life.name()));
    if matches!(health.life, Life::Defeated | Life::Dead | Life::Broken) {
        return Ok(troubles);
    }
    troubles.extend((health.rads > 0).then(|| msg!("state-rads", count = health.rads)));
    for injury in &play.get::<Injuries>(actor)?.0 {
        let location = Text::name(&injury.location);
        troubles.push(match injury.treated {
            true => msg!("state-treated", location = location),
            false => msg!("state-injury", location = location),
        });
    }
    troubles.extend(stance.prone.then(|| Text::name("prone")));
    troubles.extend((stance.stunned || stance.dazed).then(|| Text::name("stunned")));
    troubles.extend((cover.dice > 0).then(|| msg!("state-cover", dice = cover.dice)));
    troubles.extend(play.get::<Conditions>(actor)?.0.keys().map(|id| rule_name(play, id)));
    Ok(troubles)
}

fn weapon_text(play: &Play, actor: &Id, written: &Rc<Weapon>) -> Result<Text> {
    let weapon = gear::settled(play, actor, written)?;
    let parts = [
        msg!("weapon-damage", name = weapon.label(), dice = weapon.damage, kind = weapon.kind.name()),
        weapon.effects.to_text(play),
        weapon.range.map_or("".into(), |range| range.name()),
        if weapon.fire_rate > 0 { pair(Text::name("fire_rate"), weapon.fire_rate) } else { "".into() },
        weapon.qualities.to_text(play),
        if weapon.ours { msg!("our-numbers").tone(Tone::Faint) } else { "".into() },
    ];
    Ok(Text::list(parts))
}

fn dr_text(play: &Play, actor: &Id) -> Result<Text> {
    let (plan, mut parts) = (body::of(play, actor)?, Vec::new());
    for kind in DamageType::ALL {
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
    Ok(Text::list(parts))
}

fn heading(play: &Play, actor: &Id, sheet: &Sheet) -> Text {
    let origin = sheet.origin.iter().map(|id| rule_name(play, id));
    let about = [sheet.kind.name(), pair(Text::name("level"), sheet.level())].into_iter().chain(origin);
    let ours = sheet.ours.then(|| msg!("our-numbers"));
    Text::join([actor::name(play, actor), Text::list(about.chain(ours)).tone(Tone::Faint)], "  ")
}

fn details(play: &Play, actor: &Id, sheet: &Sheet) -> Result<Vec<(&'static str, Text)>> {
    let mut attributes = Vec::new();
    for id in stats::attribute_ids().iter().filter(|id| sheet.special.contains_key(*id)) {
        attributes.push(pair(stats::code(id), stats::attribute(play, actor, id)?));
    }
    let skill = |(id, rank): (&Id, &i64)| {
        pair(Text::name(id), format!("{rank}{}", if sheet.tags.contains(id) { "*" } else { "" }))
    };
    let skills = sheet.skills.iter().filter(|(_, rank)| **rank > 0).sorted_by_key(|(_, rank)| -**rank).map(skill);
    let perk = |(id, rank): (&Id, &i64)| if *rank > 1 { pair(rule_name(play, id), *rank) } else { rule_name(play, id) };
    let perks = sheet.traits.iter().map(|id| rule_name(play, id)).chain(sheet.perks.iter().map(perk));
    let mut rows = vec![
        ("state", Text::list(troubles(play, actor)?).tone(Tone::Warning)),
        ("attributes", Text::join(attributes, "  ")),
        ("skills", Text::list(skills)),
        ("perks", Text::list(perks)),
        ("dr", dr_text(play, actor)?),
    ];
    let weapons = gear::weapons(play, actor)?;
    for weapon in weapons.iter().filter(|weapon| weapon.id != gear::UNARMED) {
        rows.push(("weapon", weapon_text(play, actor, weapon)?));
    }
    let inventory = play.get::<Inventory>(actor)?;
    let items = inventory
        .0
        .iter()
        .filter(|(id, count)| **count > 1 || **count == 1 && !weapons.iter().any(|one| one.id == **id));
    rows.push(("inventory", Text::list(items.map(|(id, count)| pair(Text::name(id), format!("×{count}"))))));
    rows.push(("notes", sheet.notes.as_str().into()));
    Ok(rows)
}

fn show(play: &Play, args: &Args) -> Result<Value> {
    let actor = &args.actor_or_current(play, "actor")?;
    play.itemising.set(true);
    let (sheet, health, (hp, max_hp)) =
        (actor::sheet(play, actor)?, play.get::<Health>(actor)?, health::hp(play, actor)?);
    let (luck, max_luck) = (luck::points(play, actor)?, stats::max_luck(play, actor)?);
    let (defense, initiative) = (stats::defense(play, &Context::of(actor))?.total(), stats::initiative(play, actor)?);
    let melee_bonus = stats::melee_bonus(play, actor)?.total();
    play.itemising.set(false);
    if play.is_heard() {
        let marked = |id: &str, text: Text| match sheet.overrides.contains_key(id) {
            true => pair(text, msg!("marked-hand-set").tone(Tone::Faint)),
            false => text,
        };
        let numbers = [
            Some(marked("max_hp", msg!("hp-of", hp = hp, max = max_hp))),
            (max_luck > 0).then(|| marked("max_luck", pair(Text::name("luck"), format!("{luck}/{max_luck}")))),
            Some(marked("defense", pair(Text::name("defense"), defense))),
            (sheet.kind != Kind::Object).then(|| marked("initiative", pair(Text::name("initiative"), initiative))),
            (melee_bonus > 0).then(|| marked("melee_bonus", msg!("melee-bonus-of", dice = melee_bonus))),
        ];
        play.say(|| heading(play, actor, &sheet));
        play.say(|| Text::list(numbers.into_iter().flatten()).indented());
        let rows = details(play, actor, &sheet)?.into_iter().filter(|(_, text)| !text.is_empty());
        let row =
            |(id, text)| vec![Text::Message(format!("row-{id}").into(), vec![]).tone(Tone::Faint).indented(), text];
        let rows = Text::Grid(rows.map(row).collect());
        if !rows.is_empty() {
            play.say(|| rows);
        }
    }
    Ok(json!({
        "id": actor, "name": sheet.name, "kind": sheet.kind, "level": sheet.level(),
        "hp": hp, "max_hp": max_hp, "rads": health.rads, "luck": luck, "max_luck": max_luck,
        "defense": defense, "initiative": initiative, "melee_bonus": melee_bonus,
        "injuries": health::injury_count(play, actor)?.0, "treated": health::injury_count(play, actor)?.1,
        "dying": health.life == Life::Dying, "life": health.life, "prone": play.get::<Stance>(actor)?.prone,
        "cover": play.get::<Cover>(actor)?.dice, "conditions": play.get::<Conditions>(actor)?.0.keys().collect::<Vec<_>>(),
        "inventory": play.get::<Inventory>(actor)?.0, "special": sheet.special, "skills": sheet.skills, "perks": sheet.perks,
    }))
}
