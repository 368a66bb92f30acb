//! `gear`: looking profiles up.

use super::search::{self, is_of_kind};
use crate::base::error::{Result, fail};
use crate::base::names::{self, Id};
use crate::base::text::{Text, Tone, msg};
use crate::base::typed::list_items;
use crate::fallout::browse;
use crate::fallout::characters::choose::is_word;
use crate::fallout::characters::goods;
use crate::fallout::commands::show;
use crate::fallout::gear::{self, ItemKind, Profile, settle, things};
use crate::fallout::health::consumable::{self, Amount};
use crate::host::command::{Args, Command, Takes};
use crate::host::items::Thing;
use crate::host::items::declared::{self, Among};
use crate::host::play::{Play, detail, say};
use serde_json::{Value, json};

/// Too long for an item's line.
const LONG_KEYS: [&str; 3] = ["accepts", "fitted", "text"];

pub fn command() -> Command {
    Command::general("gear", "gear", look_up)
        .optional_word("item", Takes::Phrase(|play| Ok([listed(play)?, ItemKind::ids(play, Among::InPlay)?].concat())))
        .option_unless_taken("from", Takes::Actor)
        .option_unless_taken("mods", Takes::Suggested(listed))
        .with(search::options)
        .example("gear hunting rifle")
        .example("gear armour")
        .example("gear pistol cost=50")
}

/// The items that have a profile, but for those whose kind belongs to a rule that is off.
fn listed(play: &Play) -> Result<Vec<Id>> {
    let (mut ids, mut dormant) = (gear::item_ids(play)?, ItemKind::ids(play, Among::Loaded)?);
    let in_play = ItemKind::ids(play, Among::InPlay)?;
    dormant.retain(|kind| !in_play.contains(kind));
    ids.retain(|id| !dormant.iter().any(|kind| is_of_kind(play, id, kind)));
    Ok(ids)
}

fn key_text(key: &str, value: &Value) -> Text {
    match (key, value.as_str()) {
        ("prefix", Some(prefix)) => msg!("mod-prefix", id = names::fold(prefix), prefix = prefix),
        ("publication", Some(title)) => Text::named(&names::fold(title), title),
        _ => declared::value_text(value),
    }
}

/// An item's numbers, on one line.
pub fn line(play: &Play, profile: &Profile) -> Result<Text> {
    let item = &profile.item;
    let keys = item
        .keys
        .iter()
        .filter(|(key, _)| !LONG_KEYS.contains(&key.as_str()))
        .map(|(key, value)| Text::join([Text::spoken(key), key_text(key, value)], " "));
    let numbers = match &profile.weapon {
        Some(weapon) => {
            let per_shot = weapon.ammo_per_shot.filter(|count| *count != 1).map(|count| format!("×{count}"));
            let ammo = |id: &Id| Text::join([gear::label(play, id), per_shot.clone().unwrap_or_default().into()], " ");
            let parts = [show::weapon_line(play, weapon), Text::name(&weapon.skill)];
            Text::list(parts.into_iter().chain(weapon.ammo.iter().map(ammo)).chain(keys))
        }
        None => {
            let dr = item.dr.iter().map(|(kind, dr)| Text::join([kind.name(), (*dr).into()], " "));
            let covers = item.covers.iter().map(|id| Text::name(id));
            let about = Text::list([item.kind.name()].into_iter().chain(dr).chain(covers).chain(keys));
            Text::join([profile.label.clone(), about], ": ")
        }
    };
    let trade = [
        item.weight.to_text(),
        item.cost.map_or("".into(), |caps| msg!("caps-amount", caps = caps)),
        msg!("rarity-of", rarity = item.rarity),
    ];
    let ours = if item.ours { msg!("our-numbers").tone(Tone::Faint) } else { "".into() };
    Ok(Text::join([numbers, Text::list(trade), ours], "; "))
}

fn fields(play: &Play, id: &Id, profile: &Profile) -> Result<Value> {
    let mut fields = json!(profile.item);
    if let Some(weapon) = &profile.weapon {
        fields = json!(weapon);
        (fields["types"], fields["ammo_per_shot"]) =
            (json!(weapon.all_types()), json!(weapon.ammo_per_shot.unwrap_or(1)));
        profile.item.keys.iter().for_each(|(key, value)| fields[key.as_str()] = value.clone());
    }
    if let Some(hp) = consumable::all(play)?.get(id).and_then(|consumable| consumable.hp.as_ref()) {
        fields["heals"] = match hp {
            Amount::Written(dice) if !play.rules.settings.contains_key(dice) => json!(dice),
            fixed => json!(fixed.roll(play)?),
        };
    }
    Ok(fields)
}

fn accepted(item: &gear::Item) -> Vec<Id> {
    let listed = item.keys.get("accepts").and_then(Value::as_array).into_iter().flatten();
    listed.filter_map(Value::as_str).map(names::fold).collect()
}

/// The mod that a word means among those that an item takes, where other items have others of that name.
fn among(play: &Play, word: &str, mods: &[Id]) -> Result<Option<Id>> {
    let name = |id: &Id| gear::label(play, id).plain(play.rules.language.get());
    let is_called_so =
        |id: &&Id| name(id).split(" (").next().is_some_and(|name| names::fold(name) == names::fold(word));
    match goods::exactly(word, mods).or_else(|| mods.iter().find(is_called_so).cloned()) {
        None if gear::item(play, &names::fold(word))?.is_none() && !names::matches(word, mods).is_empty() => {
            names::pick(word, "item", mods).map(Some)
        }
        id => Ok(id),
    }
}

/// What consuming an item does, and its own words.
fn say_more(play: &Play, id: &Id, profile: &Profile) -> Result<()> {
    let does = consumable::all(play)?.get(id).map(|consumable| consumable.summary(play));
    let words = profile.item.keys.get("text").map(|text| declared::value_text(text).tone(Tone::Faint));
    does.into_iter().chain(words).filter(|line| !line.is_empty()).for_each(|line| play.say(|| line.indented()));
    Ok(())
}

/// One thing as the rules leave it: an actor's, or an item with other parts.
fn look_at(play: &Play, args: &Args, word: &str, all: &[Id]) -> Result<Value> {
    let unheld = |word: &str| Ok(Thing::new(&things::NOBODY, &goods::pick(word, all)?, 0));
    let mut thing = args.text("from").map_or_else(|| unheld(word), |actor| goods::pick_thing(play, &actor, word))?;
    if let Some(mods) = args.text("mods") {
        let words: Vec<&str> = list_items(&mods).filter(|word| !is_word(word, "none")).collect();
        if words.len() > things::MAX_TRIAL_PARTS {
            fail!("too-many-trial-parts", limit = things::MAX_TRIAL_PARTS);
        }
        let accepted = accepted(&settle::written_item(play, &thing)?);
        let part = |word| unheld(among(play, word, &accepted)?.as_deref().unwrap_or(word));
        thing.trial = Some(words.into_iter().map(part).collect::<Result<_>>()?);
    }
    let (profile, parts) = (Profile::of(play, &thing)?, things::parts(play, &thing)?);
    let line = line(play, &profile)?;
    play.say(|| line);
    if !parts.is_empty() {
        let labels = parts.iter().map(|part| settle::label(play, part)).collect::<Result<Vec<_>>>()?;
        detail!(play, "thing-parts", parts = Text::list(labels));
    }
    let mut result = fields(play, &thing.item, &profile)?;
    (result["name"], result["names"]) = (json!(profile.item.name), json!([thing.item]));
    result["parts"] = parts.iter().map(|part| part.item.as_str()).collect();
    Ok(result)
}

fn look_up(play: &Play, args: &Args) -> Result<Value> {
    let (all, kinds) = (listed(play)?, ItemKind::ids(play, Among::InPlay)?);
    match args.text("item") {
        Some(word) if args.has("from") || args.has("mods") => return look_at(play, args, &word, &all),
        None if !search::is_filtered(args) => {
            say!(play, "gear-guide", count = all.len(), kinds = Text::list(kinds.iter().map(|id| Text::name(id))));
            return Ok(json!({ "names": all }));
        }
        _ => {}
    }
    let (ids, mut result) = (search::found(play, args, &all, &kinds)?, json!({}));
    for id in &ids[..browse::shown(play, args, ids.len(), search::FILTERS)] {
        let profile = Profile::written(play, id)?;
        let line = line(play, &profile)?;
        play.say(|| line);
        if ids.len() == 1 {
            say_more(play, id, &profile)?;
            result = fields(play, id, &profile)?;
        }
    }
    result["names"] = json!(ids);
    Ok(result)
}
