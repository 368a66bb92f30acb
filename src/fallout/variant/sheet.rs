//! An actor's numbers in a system that is built on 2d20.
//!
//! They are a native sheet, `[systems.ID]`, with `attributes`, `skills` and `tags`. A number that one sheet lacks is read
//! from the other, and never copied, so that swapping back and forth loses nothing.

use super::List;
use crate::base::MAX_VALUE;
use crate::base::error::{Error, Result, error};
use crate::base::names::{self, Id};
use crate::base::typed::within;
use crate::fallout::sheet_file::{Locator, whole_id};
use crate::fallout::stats::{self, Mode};
use crate::host::actor::{self, Kind, Sheet};
use crate::host::hooks::Live;
use crate::host::play::Play;
use crate::host::rules::{Term, Terms};
use serde_json::{Map, Value, json};
use std::rc::Rc;

const TAGS: &str = "tags";

fn native(sheet: &Sheet, list: List, terms: &Terms, id: &str) -> Option<i64> {
    sheet.systems.get(&terms.system)?.get(list.key())?.get(id)?.as_i64()
}

fn native_tag(sheet: &Sheet, terms: &Terms, id: &str) -> Option<bool> {
    Some(sheet.systems.get(&terms.system)?.get(TAGS)?.as_array()?.iter().any(|tag| tag == id))
}

/// A number of 2d20: the sheet's, or else that of a native sheet.
fn fallouts(play: &Play, sheet: &Sheet, list: List, id: &str) -> Result<Option<i64>> {
    let written = match list {
        List::Attributes => sheet.special.get(stats::attribute_key(sheet, id)).copied(),
        List::Skills => stats::written_skill(play, sheet, id)?,
    };
    let in_play = list.in_play(play)?.map(|own| &own.system);
    let mut others = list.everywhere(play).filter(|terms| Some(&terms.system) != in_play);
    Ok(written.or_else(|| others.find_map(|terms| native(sheet, list, terms, &terms.replacing(id)?.id))))
}

/// A creature's number for what replaces nothing of 2d20.
fn creatures(sheet: &Sheet, list: List, term: &Term) -> Option<i64> {
    let (numbers, id) = match (list, term.attack.as_deref()) {
        (List::Attributes, _) => (&sheet.special, "mind"),
        (_, Some(mode)) if mode == Mode::Shot.id() => (&sheet.skills, "guns"),
        (_, Some(mode)) if mode != Mode::Thrown.id() => (&sheet.skills, "melee"),
        _ => (&sheet.skills, "other"),
    };
    numbers.get(id).copied().filter(|_| sheet.kind == Kind::Creature)
}

/// An actor's number in the system in play for an id of any system, if a sheet of theirs gives one.
pub fn number(play: &Play, sheet: &Sheet, list: List, id: &str) -> Result<Option<i64>> {
    let Some(id) = list.stand_in(play, id)? else { return Ok(None) };
    let Some((terms, term)) = list.in_play(play)?.and_then(|terms| Some((terms, terms.get(&id)?))) else {
        return fallouts(play, sheet, list, &id);
    };
    let mut best = native(sheet, list, terms, &id);
    if best.is_none() {
        for replaced in &term.replaces {
            best = best.max(fallouts(play, sheet, list, replaced)?);
        }
    }
    Ok(best.or_else(|| creatures(sheet, list, term)))
}

pub fn is_tagged(play: &Play, sheet: &Sheet, skill: &Id) -> Result<bool> {
    if !super::any(play) {
        return Ok(sheet.tags.contains(skill));
    }
    let Some(id) = List::Skills.stand_in(play, skill)? else { return Ok(false) };
    let in_2d20 = |id: &Id| {
        let elsewhere =
            |terms: &Terms| terms.replacing(id).and_then(|term| native_tag(sheet, terms, &term.id)) == Some(true);
        sheet.tags.contains(id)
            || !sheet.skills.contains_key(id)
                && sheet.special.is_empty()
                && List::Skills.everywhere(play).any(elsewhere)
    };
    Ok(match List::Skills.in_play(play)?.and_then(|terms| Some((terms, terms.get(&id)?))) {
        Some((terms, term)) => native_tag(sheet, terms, &id).unwrap_or_else(|| term.replaces.iter().any(in_2d20)),
        None => in_2d20(&id),
    })
}

/// Makes a table of whatever a script may have left there.
fn table(value: &mut Value) -> &mut Value {
    if !value.is_object() {
        *value = json!({});
    }
    value
}

/// Writes a number on the sheet of the system in play.
pub fn write(play: &Play, sheet: &mut Sheet, list: List, id: &str, value: i64) -> Result<()> {
    let own = list.in_play(play)?.filter(|terms| terms.get(id).is_some());
    // A native sheet's tags count in 2d20 only while the numbers there are blank.
    if own.is_none() && super::any(play) && List::Skills.in_play(play)?.is_none() {
        for skill in stats::skills_of(play, false)? {
            if !sheet.tags.contains(&skill) && is_tagged(play, sheet, &skill)? {
                sheet.tags.push(skill);
            }
        }
    }
    match (own, list) {
        (Some(terms), _) => {
            let native = table(sheet.systems.entry(terms.system.clone()).or_default());
            table(&mut native[list.key()])[id] = value.into();
        }
        (None, List::Attributes) => _ = sheet.special.insert(id.into(), value),
        (None, List::Skills) => _ = sheet.skills.insert(id.into(), value),
    }
    Ok(())
}

/// Changes the tag skills of the system in play.
pub fn edit_tags(play: &Play, sheet: &mut Sheet, edit: impl FnOnce(&mut Vec<Id>) -> Result<()>) -> Result<()> {
    let Some(terms) = List::Skills.in_play(play)? else { return edit(&mut sheet.tags) };
    let mut tags = tags(play, sheet, terms)?;
    edit(&mut tags)?;
    table(sheet.systems.entry(terms.system.clone()).or_default())[TAGS] = json!(tags);
    Ok(())
}

fn tags(play: &Play, sheet: &Sheet, terms: &Terms) -> Result<Vec<Id>> {
    terms.ids().filter_map(|id| is_tagged(play, sheet, &id).map(|tagged| tagged.then_some(id)).transpose()).collect()
}

/// An actor's sheet with the numbers of the system in play, and without what that leaves out. It is only to be shown.
pub fn shown(play: &Play, actor: &Id) -> Result<Rc<Sheet>> {
    let sheet = actor::sheet(play, actor)?;
    let Some(variant) = play.variant()? else { return Ok(sheet) };
    let mut shown = Sheet::clone(&sheet);
    for (list, numbers) in [(List::Attributes, &mut shown.special), (List::Skills, &mut shown.skills)] {
        let Some(terms) = list.of(variant) else { continue };
        if sheet.kind != Kind::Creature {
            numbers.clear();
        }
        for id in terms.ids().filter(|id| sheet.kind != Kind::Creature || native(&sheet, list, terms, id).is_some()) {
            numbers.extend(number(play, &sheet, list, &id)?.map(|value| (id, value)));
        }
    }
    if let Some(terms) = List::Skills.of(variant).filter(|_| sheet.kind != Kind::Creature) {
        shown.tags = tags(play, &sheet, terms)?;
    }
    shown.perks.retain(|id, _| !variant.lacks_rule(id));
    shown.traits.retain(|id| !variant.lacks_rule(id));
    shown.origin.take_if(|id| variant.lacks_rule(id));
    Ok(Rc::new(shown))
}

/// Says where a number belongs that a file has among Fallout's.
pub fn misplaced(play: &Play, list: List, word: &str) -> Option<Error> {
    let terms = list.everywhere(play).find(|terms| terms.get(word).is_some())?;
    Some(error!("variant-number-misplaced", id = word, system = &terms.system, table = list.key()))
}

/// Checks the native sheets of a file, and puts their ids in standard form.
pub fn check(play: &Play, sheet: &mut Sheet, at: Locator) -> Result<()> {
    for (system, native) in &mut sheet.systems {
        let Some(variant) = play.rules.variants.get(system) else { continue };
        let own = |list: List| list.of(variant).filter(|terms| terms.system == *system);
        if own(List::Attributes).is_none() && own(List::Skills).is_none() {
            continue;
        }
        // A system that checks its sheets may keep more on them.
        let is_open = play.rules.rule(system).is_some_and(|rule| !rule.fields.get("check_sheet").is_nil());
        let entries = Live::from(&*native).entries().map_err(|error| at(&["systems", system], error))?.to_vec();
        let keys =
            [(List::Attributes.key(), List::Attributes), (List::Skills.key(), List::Skills), (TAGS, List::Skills)];
        let keys: Vec<_> = keys.into_iter().filter_map(|(key, list)| Some((key, list, own(list)?))).collect();
        for (key, value) in entries {
            let at = |path: &[&str], error| at(&[&["systems", system.as_str(), key.as_str()], path].concat(), error);
            let Some((_, list, terms)) = keys.iter().find(|known| known.0 == key) else {
                if is_open {
                    continue;
                }
                return Err(at(&[], names::unknown(&key, "key", keys.iter().map(|known| known.0))));
            };
            let id = |word: &Id| whole_id(&names::fold(word), list.what(), &terms.ids().collect::<Vec<_>>());
            native[key.as_str()] = if key == TAGS {
                let tags = value.strings().and_then(|words| words.iter().map(id).collect::<Result<Vec<_>>>());
                json!(tags.map_err(|error| at(&[], error))?)
            } else {
                let mut numbers = Map::new();
                for (word, value) in value.entries().map_err(|error| at(&[], error))? {
                    let read = || Ok((id(word)?, within(word, value.integer()?, 0, MAX_VALUE)?));
                    let (id, value) = read().map_err(|error| at(&[word], error))?;
                    if numbers.insert(id.to_string(), value.into()).is_some() {
                        return Err(at(&[word], error!("toml-key-twice", key = id)));
                    }
                }
                numbers.into()
            };
        }
    }
    Ok(())
}
