//! What was understood of a stat block, for the GM to hold against the page.

use super::attack;
use super::foe::Foe;
use crate::base::error::Result;
use crate::base::text::{Text, Tone, msg};
use crate::fallout::commands::show;
use crate::fallout::stats::{self, CREATURE_ATTRIBUTES, SPECIAL};
use crate::fallout::{body, gear};
use crate::host::actor::{DamageType, Kind, Sheet};
use crate::host::play::Play;
use itertools::Itertools;

fn pair(name: Text, value: impl Into<Text>) -> Text {
    Text::join([name, value.into()], " ")
}

fn attributes(sheet: &Sheet) -> &'static [&'static str] {
    if sheet.kind == Kind::Creature { &CREATURE_ATTRIBUTES } else { &SPECIAL }
}

fn dr(play: &Play, sheet: &Sheet, kind: DamageType) -> Result<Text> {
    if sheet.keywords.iter().any(|keyword| keyword.strip_prefix("immune_") == Some(kind.id())) {
        return Ok(pair(kind.name(), Text::name("immune")));
    }
    let plan = body::of_sheet(play, sheet)?;
    let values = plan.0.iter().map(|at| (sheet.natural_dr(kind, &at.id), &at.id)).into_group_map();
    let mut values = values.into_iter().sorted_by_key(|(value, places)| (places.len(), -value)).rev();
    let usual = values.next().map_or(0, |(value, _)| value);
    let others = values.map(|(value, places)| pair(Text::list(places.into_iter().map(|id| Text::name(id))), value));
    let others = Text::join(others, "; ");
    let others = if others.is_empty() { others } else { others.bracketed() };
    Ok(pair(pair(kind.name(), usual), others))
}

pub fn lines(play: &Play, foe: &Foe) -> Result<Text> {
    let sheet = &foe.sheet;
    let keywords = sheet.keywords.iter().filter(|keyword| !keyword.starts_with("immune_"));
    let about = [pair(Text::name("level"), sheet.level()), sheet.kind.name()];
    let about = about.into_iter().chain(sheet.category.iter().chain(keywords).map(|id| Text::name(id)));
    let about = Text::list(about.chain([msg!("block-xp", xp = sheet.xp)]));
    let special = attributes(sheet).iter().filter_map(|id| Some(pair(stats::code(id), *sheet.special.get(*id)?)));
    let skills = sheet.skills.iter().map(|(id, rank)| {
        Text::join([pair(Text::name(id), *rank), if sheet.tags.contains(id) { "*" } else { "" }.into()], "")
    });
    let derived = stats::DERIVED.iter().filter_map(|id| Some(pair(Text::name(id), *sheet.overrides.get(*id)?)));
    let resistances = DamageType::all(play)?.into_iter().map(|kind| dr(play, sheet, kind));
    let mut lines = vec![
        Text::join([Text::list(special), Text::list(skills)], "; "),
        Text::list(derived),
        pair(Text::name("dr"), Text::list(resistances.collect::<Result<Vec<_>>>()?)),
    ];
    for weapon in &foe.attacks {
        lines.push(msg!(
            "block-attack",
            weapon = show::weapon_line(play, weapon),
            tn = attack::tn(play, sheet, weapon)?
        ));
    }
    let traits = Text::list(sheet.traits.iter().filter_map(|id| Some(play.rules.rule(id)?.name())));
    let recalled = Text::list(sheet.reminders.iter().map(|reminder| &reminder.name));
    let carried =
        Text::list(sheet.inventory.iter().map(|(id, count)| pair(gear::label(play, id), format!("×{count}"))));
    lines.extend((!traits.is_empty()).then(|| msg!("block-abilities", names = traits)));
    lines.extend((!recalled.is_empty()).then(|| msg!("block-recalled", names = recalled)));
    lines.extend((!carried.is_empty()).then(|| msg!("block-carried", names = carried)));
    let title = msg!("actor-does", actor = Text::from(&sheet.name).tone(Tone::Strong), what = about);
    let lines = lines.into_iter().filter(|line| !line.is_empty()).map(Text::indented);
    Ok(Text::join([title].into_iter().chain(lines), "\n"))
}

/// The numbers that every block has and this one lacks, which the rules will make up.
pub fn missing(sheet: &Sheet) -> Option<Text> {
    let attributes = attributes(sheet).iter().filter(|id| !sheet.special.contains_key(**id));
    let derived = ["max_hp", "initiative", "defense"].iter().filter(|id| !sheet.overrides.contains_key(**id));
    let level = ["level"].iter().filter(|_| sheet.level.is_none());
    let attack = ["weapon"].iter().filter(|_| sheet.weapons.is_empty());
    let names = Text::list(level.chain(attributes).chain(derived).chain(attack).map(|id| Text::name(id)));
    (!names.is_empty()).then(|| msg!("block-missing", names = names))
}
