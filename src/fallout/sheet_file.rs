//! Checking a sheet from outside, and bringing it into the game.

use crate::base::error::{Error, Result, error};
use crate::base::names::{self, Id};
use crate::base::text::{Tone, msg};
use crate::base::typed::within;
use crate::base::{MAX_NUMBER, MAX_VALUE};
use crate::campaign::Record;
use crate::fallout::characters::{goods, legality};
use crate::fallout::gear::{self, Inventory, ItemKind};
use crate::fallout::variant::{self, List};
use crate::fallout::{body, stats};
use crate::host::actor::{DamageType, Dr, Sheet, Weapon};
use crate::host::hooks::{Rating, Ratings};
use crate::host::items::Keys;
use crate::host::play::Play;
use crate::host::rules::files::Source;
use crate::host::rules::giving_way::Space;
use crate::host::rules::{RuleKind, toml_file};
use rustc_hash::FxHashSet;
use serde::Deserialize;
use std::collections::BTreeMap;
use std::rc::Rc;

/// The longest list of names on a sheet that are each compared with all those known.
const MAX_LISTED: usize = 1000;

pub const UNTRACKED: [&str; 3] = ["ammo", "luck", "weight"];

/// The rulebook's keywords and creature categories, which are read in any language. A GM may use others.
pub const KEYWORDS: [&str; 8] = ["human", "mammal", "lizard", "insect", "mutated", "robot", "ghoul", "super_mutant"];
pub const CATEGORIES: [&str; 3] = ["normal", "mighty", "legendary"];

/// Says where in its file a fault lies, given the keys that lead to it.
pub type Locator<'a> = &'a dyn Fn(&[&str], Error) -> Error;

pub fn read(play: &Play, source: &Source) -> Result<Sheet> {
    #[derive(Deserialize)]
    struct AsWritten {
        weapons: Vec<Keys>,
    }
    let mut sheet: Sheet = toml_file::read_folded(source)?;
    if sheet.weapons.iter().any(|weapon| !weapon.keys.is_empty()) {
        let written: AsWritten = toml_file::read_keys_folded(source)?;
        for (weapon, written) in sheet.weapons.iter_mut().zip(&written.weapons) {
            gear::files::restore_words(&mut Rc::make_mut(weapon).keys, Some(written));
        }
    }
    checked(play, sheet, &|path, error| toml_file::locate(source, path, error))
}

/// A file is not typed at a prompt: it takes whole names, in any language, but no prefixes.
pub fn whole_id(word: &Id, what: &str, ids: &[Id]) -> Result<Id> {
    whole_among(word, ids).ok_or_else(|| names::unknown(word, what, ids))
}

/// The same where a miss is no fault, since looking for a slip is dear.
pub fn whole_among(word: &Id, ids: &[Id]) -> Option<Id> {
    let is_kept = |byte: &u8| *byte != b'_';
    let run_together = || ids.iter().find(|id| id.bytes().filter(is_kept).eq(word.bytes().filter(is_kept))).cloned();
    names::whole(word, ids).or_else(run_together)
}

fn on_sheet(key: &str, value: i64, least: i64) -> Result<()> {
    within(key, value, least, MAX_VALUE).map(|_| ())
}

fn numbers(table: &mut BTreeMap<Id, i64>, name: &str, at: Locator, id_of: impl Fn(&Id) -> Result<Id>) -> Result<()> {
    // Play takes a count further than a number that is typed.
    let most = if name == "inventory" { MAX_NUMBER } else { MAX_VALUE };
    for (key, value) in std::mem::take(table) {
        let id = within(&key, value, 0, most).and_then(|_| id_of(&key)).map_err(|error| at(&[name, &key], error))?;
        if table.insert(id.clone(), value).is_some() {
            return Err(at(&[name, &key], error!("toml-key-twice", key = id)));
        }
    }
    Ok(())
}

/// The id of a perk, trait, origin, effect or quality. One that no script defines is kept, with a warning.
fn rule_id(play: &Play, word: &Id, kind: RuleKind) -> Id {
    let names = [word.clone(), play.rules.yielded.name(Space::Rule, word)];
    if let Some(id) = names.into_iter().find(|id| play.rules.rule(id).is_some_and(|rule| rule.kind == kind)) {
        return id;
    }
    let ids = play.rules.ids(kind);
    whole_id(word, kind.id(), &ids).unwrap_or_else(|_| {
        let advice = names::did_you_mean(names::nearest(word, &ids));
        let what = names::kind(kind.id());
        play.hint(msg!("rule-undefined", what = what, id = word, advice = advice).tone(Tone::Warning));
        word.clone()
    })
}

/// An inventory takes any id, but a known item goes by its own whichever language names it.
fn standardise_gear(play: &Play, sheet: &mut Sheet, at: Locator) -> Result<()> {
    // The demo's sheets are in order, and start-up should not have to load every profile.
    let known = if play.is_heard() { gear::item_ids(play)? } else { Vec::new() };
    let is_known: FxHashSet<&Id> = known.iter().collect();
    let item = |word: &Id| {
        let standard = (!known.is_empty()).then(|| goods::exactly_where(word, |id| is_known.contains(id)));
        standard.flatten().unwrap_or_else(|| word.clone())
    };
    numbers(&mut sheet.inventory, "inventory", at, |word| Ok(item(word)))?;
    for (key, ids) in [("worn", &mut sheet.worn), ("arms", &mut sheet.arms)] {
        for id in ids.iter_mut().filter(|_| !known.is_empty()) {
            *id = item(id);
            if !is_known.contains(id) {
                let advice = names::did_you_mean(names::nearest(id, &known));
                play.hint(msg!("gear-undescribed", key = key, id = &*id, advice = advice).tone(Tone::Warning));
            }
        }
    }
    for ammo in sheet.weapons.iter_mut().filter_map(|weapon| Rc::make_mut(weapon).ammo.as_mut()) {
        *ammo = item(ammo);
    }
    Ok(())
}

/// A native sheet for a system that this campaign lacks is kept, with a warning.
fn standardise_systems(play: &Play, sheet: &mut Sheet, at: Locator) -> Result<()> {
    for (word, native) in std::mem::take(&mut sheet.systems) {
        let id = Some(names::fold(&word)).filter(|id| play.rules.systems.contains(id)).unwrap_or_else(|| {
            let advice = names::did_you_mean(names::nearest(&word, &play.rules.systems));
            play.hint(msg!("sheet-system-unknown", system = &word, advice = advice).tone(Tone::Warning));
            word
        });
        if sheet.systems.insert(id.clone(), native).is_some() {
            return Err(at(&["systems", &id], error!("toml-key-twice", key = &id)));
        }
    }
    Ok(())
}

/// The sheet with every id in its standard form, or the first fault in it.
pub fn checked(play: &Play, mut sheet: Sheet, at: Locator) -> Result<Sheet> {
    if names::fold(&sheet.name).is_empty() {
        return Err(at(&["name"], error!("toml-key-missing", key = "name")));
    }
    let lists = [("worn", &sheet.worn), ("arms", &sheet.arms), ("traits", &sheet.traits)];
    let lengths = lists.map(|(key, list)| (key, list.len())).into_iter();
    let mut lengths = lengths.chain([("perks", sheet.perks.len()), ("systems", sheet.systems.len())]);
    if let Some((key, _)) = lengths.find(|(_, length)| *length > MAX_LISTED) {
        return Err(at(&[key], error!("sheet-list-too-long", key = key, limit = MAX_LISTED)));
    }
    let skills: Vec<Id> = stats::skills(play)?.keys().cloned().collect();
    let misplaced = |list, word: &Id, error| variant::sheet::misplaced(play, list, word).unwrap_or(error);
    let skill = |word: &Id| whole_id(word, "skill", &skills).map_err(|error| misplaced(List::Skills, word, error));
    numbers(&mut sheet.special, "special", at, |word| {
        stats::fallout_attribute(play, word).map_err(|error| misplaced(List::Attributes, word, error))
    })?;
    numbers(&mut sheet.skills, "skills", at, skill)?;
    numbers(&mut sheet.perks, "perks", at, |word| Ok(rule_id(play, word, RuleKind::Perk)))?;
    numbers(&mut sheet.overrides, "overrides", at, |word| whole_id(word, "key", &stats::DERIVED.map(Id::from)))?;
    standardise_gear(play, &mut sheet, at)?;
    standardise_systems(play, &mut sheet, at)?;
    variant::sheet::check(play, &mut sheet, at)?;
    on_sheet("level", sheet.level(), 1).map_err(|error| at(&["level"], error))?;
    within("xp", sheet.xp, 0, MAX_NUMBER).map_err(|error| at(&["xp"], error))?;
    sheet.tags = sheet.tags.iter().map(skill).collect::<Result<_>>().map_err(|error| at(&["tags"], error))?;
    sheet.traits = sheet.traits.iter().map(|word| rule_id(play, word, RuleKind::Trait)).collect();
    sheet.origin = sheet.origin.filter(|word| !word.is_empty()).map(|word| rule_id(play, &word, RuleKind::Origin));
    sheet.keywords = sheet.keywords.iter().map(|word| names::standard(word, &KEYWORDS)).collect();
    sheet.category = sheet.category.map(|word| names::standard(&word, &CATEGORIES));
    for word in &mut sheet.untracked {
        *word = whole_id(word, "value", &UNTRACKED.map(Id::from)).map_err(|error| at(&["untracked"], error))?;
    }
    if let Some(word) = &mut sheet.body_plan {
        *word = whole_id(word, "body_plan", &body::plan_ids(play)?).map_err(|error| at(&["body_plan"], error))?;
    }
    let locations = body::of_sheet(play, &sheet)?.ids();
    for (key, mut dr) in std::mem::take(&mut sheet.dr) {
        let id = match &mut dr {
            Dr::Everywhere(dr) => {
                on_sheet(&key, *dr, 0).and_then(|()| Ok(DamageType::in_file(play, &key)?.id().into()))
            }
            Dr::At(here) => std::mem::take(here)
                .into_iter()
                .try_for_each(|(kind, dr)| {
                    here.insert(DamageType::in_file(play, kind.id())?, dr);
                    on_sheet(&key, dr, 0)
                })
                .and_then(|()| whole_id(&key, "location", &locations)),
        };
        sheet.dr.insert(id.map_err(|error| at(&["dr", &key], error))?, dr);
    }
    let mut weapon_ids = FxHashSet::default();
    for index in 0..sheet.weapons.len() {
        let number = index.to_string();
        let at = |path: &[&str], error| at(&[&["weapons", number.as_str()], path].concat(), error);
        let weapon = checked_weapon(play, (*sheet.weapons[index]).clone(), &at)?;
        if !weapon_ids.insert(weapon.id.clone()) {
            return Err(at(&["id"], error!("toml-key-twice", key = weapon.id)));
        }
        sheet.weapons[index] = Rc::new(weapon);
    }
    Ok(sheet)
}

/// Checks a weapon's keys and damage types, to which rules can add.
pub fn check_declared(play: &Play, weapon: &mut Weapon, at: Locator) -> Result<()> {
    ItemKind::Weapon.check_keys(play, &mut weapon.keys, at)?;
    for (key, is_missing) in [("skill", weapon.skill.is_empty()), ("damage", weapon.damage == Weapon::no_damage())] {
        if is_missing {
            return Err(at(&[], error!("toml-key-missing", key = key)));
        }
    }
    let key = if weapon.types.is_empty() { "type" } else { "types" };
    let types = weapon.all_types().iter().map(|kind| DamageType::in_file(play, kind.id()));
    weapon.set_types(types.collect::<Result<Vec<_>>>().map_err(|error| at(&[key], error))?);
    let per_shot = within("ammo_per_shot", weapon.ammo_per_shot.unwrap_or(1), 0, 1000);
    per_shot.map(|_| ()).map_err(|error| at(&["ammo_per_shot"], error))
}

pub fn checked_weapon(play: &Play, mut weapon: Weapon, at: Locator) -> Result<Weapon> {
    check_declared(play, &mut weapon, at)?;
    if weapon.id.is_empty() {
        weapon.id = names::fold(weapon.name.as_deref().ok_or_else(|| at(&[], error!("toml-key-missing", key = "id")))?);
    }
    let skills: Vec<Id> = stats::skills(play)?.keys().cloned().chain(List::Skills.foreign_ids(play)).collect();
    weapon.skill = whole_id(&weapon.skill, "skill", &skills).map_err(|error| at(&["skill"], error))?;
    if let Some(word) =
        weapon.attribute.as_mut().filter(|word| !List::Attributes.foreign_ids(play).any(|id| id == **word))
    {
        *word = stats::fallout_attribute(play, word).map_err(|error| at(&["attribute"], error))?;
    }
    for (key, value) in [("damage", weapon.damage), ("fire_rate", weapon.fire_rate)] {
        within(key, value, 0, 1000).map_err(|error| at(&[key], error))?;
    }
    for (key, value) in [("cost", weapon.cost), ("rarity", weapon.rarity)] {
        on_sheet(key, value.unwrap_or(0), 0).map_err(|error| at(&[key], error))?;
    }
    weapon.ammo.take_if(|ammo| ammo.is_empty());
    let standard = |ratings: &Ratings, kind| -> Ratings {
        ratings.iter().map(|rating| Rating { id: rule_id(play, &rating.id, kind), ..rating.clone() }).collect()
    };
    (weapon.effects, weapon.qualities) =
        (standard(&weapon.effects, RuleKind::Effect), standard(&weapon.qualities, RuleKind::Quality));
    for rule in weapon.qualities.iter().filter_map(|quality| play.rules.rule(&quality.id)) {
        if let Some(other) = rule.fields.get("excludes").strings()?.iter().find(|other| weapon.qualities.has(other)) {
            return Err(at(&["qualities"], error!("qualities-clash", first = &rule.id, second = other)));
        }
    }
    Ok(weapon)
}

/// The GM has the last word, so a sheet that breaks the creation rules only gets a warning.
pub fn warn_of_faults(play: &Play, actor: &Id) -> Result<()> {
    let sheet = crate::host::actor::sheet(play, actor)?;
    if play.is_heard()
        && legality::is_judged(&sheet)
        && !sheet.special.is_empty()
        && !play.variant()?.is_some_and(|variant| variant.lacks_id("audit"))
    {
        let faults = legality::faults(play, &sheet)?;
        if let Some(first) = faults.first().cloned() {
            let warning =
                msg!("sheet-breaks-rules", name = &sheet.name, count = faults.len(), first = first, id = actor);
            play.hint(warning.tone(Tone::Warning));
        }
    }
    Ok(())
}

/// Adds a checked sheet to the game, and gives its id.
pub fn enter(play: &Play, mut sheet: Sheet) -> Result<Id> {
    let (inventory, records) = (std::mem::take(&mut sheet.inventory), std::mem::take(&mut sheet.records));
    let id = crate::host::actor::add(play, sheet)?;
    warn_of_faults(play, &id)?;
    play.write(Inventory::key(&id), Inventory(inventory))?;
    for (part, record) in records {
        play.draft.borrow_mut().put_json(crate::campaign::Key { owner: id.clone(), part }, &record);
    }
    Ok(id)
}
