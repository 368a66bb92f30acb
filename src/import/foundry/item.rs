//! Any gear but a weapon or a mod, as a profile.

use super::document::{cut, is_a_dash};
use super::phrases::Target;
use super::stock::{Profile, Standing, Ware};
use super::{Document, Reader, Topic, body};
use crate::base::error::Result;
use crate::base::names::Id;
use crate::base::text::{Text, msg};
use crate::fallout::gear::{Item, ItemKind};
use crate::host::actor::Weight;
use crate::host::items::Keys;
use crate::host::items::declared::{self, Among};
use crate::tables::json::Field;
use itertools::Itertools;
use serde_json::Value;

pub const FRAME: &str = "power_frame";
/// The id of a whole fusion core, for a frame. The shots in one are another item.
pub const CORE: Id = Id::new_static("suit_core");
const MAX_QUOTED: usize = 50;
const SHOTS_A_CHARGE: i64 = 50;

/// The key was all in lower case before version 11.9 of the system.
pub(super) fn apparel_type<'a>(item: &Document<'a>) -> &'a str {
    item.system.at("apparelType").or(item.system.at("appareltype")).text()
}

pub(super) fn is_frame(item: &Document) -> bool {
    apparel_type(item) == "powerArmor" && item.system.at("powerArmor.isFrame").flag().unwrap_or_default()
}

pub(super) fn is_core(item: &Document) -> bool {
    item.kind == "ammo" && item.system.at("fusionCore").flag().unwrap_or_default()
}

fn kind(item: &Document) -> Result<ItemKind> {
    Ok(match (item.kind, item.system.at("consumableType").text()) {
        ("apparel", _) if matches!(apparel_type(item), "clothing" | "outfit" | "headgear") => ItemKind::Clothing,
        ("apparel" | "robot_armor", _) => ItemKind::Armour,
        ("ammo", _) => ItemKind::Ammo,
        ("consumable", "chem") => ItemKind::Chem,
        ("consumable", "food") => ItemKind::Food,
        ("consumable", "beverage") => ItemKind::Drink,
        ("books_and_magz", _) => ItemKind::of("magazine")?,
        ("robot_mod", _) => ItemKind::of("tool")?,
        ("miscellany", _) if item.system.at("isJunk").flag()? => ItemKind::of("junk")?,
        ("miscellany", _) if !item.prose("effect").is_empty() => ItemKind::of("tool")?,
        _ => ItemKind::Other,
    })
}

/// How many of our units make one of Foundry's: we count ammunition by the shot.
pub(super) fn units(item: &Document) -> Result<i64> {
    let shots = match item.system.at("charges.max").count()? {
        charges @ 1.. if is_core(item) => charges * SHOTS_A_CHARGE,
        _ => item.system.at("shots.max").count()?,
    };
    Ok(if item.kind == "ammo" { shots.max(1) } else { 1 })
}

/// What tells an item from another of its name.
pub(super) fn qualifier(item: &Document) -> &'static str {
    match item.kind {
        "robot_mod" => "module",
        "apparel" if apparel_type(item) == "powerArmor" => "power armour",
        _ => "",
    }
}

fn is_a_word(field: &Field) -> bool {
    field.text().starts_with(char::is_alphabetic) || is_a_dash(field)
}

pub(super) fn keys_text(keys: &Keys) -> Text {
    let words = |value: &Value| match value.as_object() {
        Some(each) => keys_text(&each.iter().map(|(key, one)| (key.into(), one.clone())).collect()),
        None => declared::value_text(value),
    };
    Text::list(keys.iter().map(|(key, value)| Text::join([Text::spoken(key), words(value)], " ")))
}

/// The entry has the words whole.
pub(super) fn left_to_the_gm(words: &str) -> Text {
    msg!("foundry-left", words = cut(words.to_owned(), MAX_QUOTED))
}

pub(super) fn listed(ids: &[Id]) -> Value {
    ids.iter().map(Id::as_str).collect()
}

impl Reader<'_> {
    /// `in_suit` is false for power armour that its owner wears on no frame, which is then plain DR.
    fn add_protection(&self, item: &Document, profile: &mut Item, in_suit: bool) -> Result<()> {
        let plan = body::plan(self.play, if item.kind == "robot_armor" { "robot" } else { "humanoid" })?;
        profile.dr = body::resistance(&item.system.at("resistance"))?;
        profile.covers = body::covered(&plan, &item.system.at("location"))?;
        profile.carry = Weight(self.grams(item.system.at("carry").signed()? as f64));
        let (class, hp) = (apparel_type(item), item.system.at("health.max").count()?);
        match class {
            "headgear" => profile.covers = vec!["head".into()],
            "powerArmor" if !in_suit => {
                profile.weight = Weight(0);
                if is_frame(item) {
                    profile.covers.clear();
                } else if hp > 0 {
                    self.report.note_part(Topic::Unused, &item.name, msg!("foundry-piece-hp"));
                }
            }
            "powerArmor" if is_frame(item) => {
                profile.kind = ItemKind::of(FRAME)?;
                profile.covers = ["head", "torso", "arm", "leg"].map(Id::from).into();
            }
            "powerArmor" if hp > 0 => _ = profile.keys.insert("hp".into(), hp.into()),
            _ => {}
        }
        match class {
            "powerArmor" => profile.flags.push("power_armour".into()),
            "plating" | "outfit" | "headgear" => profile.flags.push(class.into()),
            _ => {}
        }
        Ok(())
    }

    /// Reads what a tool, a magazine or a mod does. The rest of its words become its reminder.
    pub(super) fn add_effect_keys(&self, item: &Document, key: &str, profile: &mut Item) -> Result<Vec<Text>> {
        if item.english(key).is_empty() {
            return Ok(Vec::new());
        }
        let mut taken = profile.kind.keys(self.play, Among::Loaded)?.into_iter().map(|key| key.id).collect_vec();
        taken.push("flags".into());
        // Where a mod has its numbers as fields, any in its words are those again.
        if item.kind == "apparel_mod" || !item.system.at("modEffects.damage").is_blank() {
            taken.retain(|key| !super::mods::STRUCTURED.contains(&key.as_str()));
        }
        taken.extend((item.kind == "apparel_mod").then(|| "carry".into()));
        let mut reading = self.read_prose(item, key, Target::Gear(&taken));
        let mut remarks = Vec::new();
        remarks.extend((!reading.keys.is_empty()).then(|| msg!("foundry-read-as", what = keys_text(&reading.keys))));
        if let Some(Value::Array(flags)) = reading.keys.remove("flags") {
            profile.flags.extend(flags.iter().filter_map(Value::as_str).map(Id::from));
        }
        if let Some(kg) = reading.keys.remove("carry").and_then(|kg| kg.as_f64()) {
            profile.carry = Weight::try_from(kg).unwrap_or_default();
        }
        if !reading.left.is_empty() {
            remarks.push(left_to_the_gm(&reading.left));
            let named = self.wording.phrases.tests_named(&item.english(key));
            let is_carried = matches!(item.kind, "miscellany" | "robot_mod");
            if !named.is_empty() && (is_carried || item.kind == "apparel_mod") {
                reading.keys.entry("on".into()).or_insert_with(|| listed(&named));
            }
            // With no test to go by, a tool would speak up in every scene. `gear` has its words.
            if !is_carried || reading.keys.contains_key("on") {
                reading.keys.insert("reminder".into(), reading.left.into());
            }
        }
        profile.keys.extend(reading.keys);
        Ok(remarks)
    }

    /// What all gear has: its weight, its price and its words.
    pub(super) fn goods(&self, item: &Document, kind: ItemKind) -> Result<Item> {
        let (system, cost) = (&item.system, item.system.at("cost"));
        let cost = if cost.is_blank() || is_a_dash(&cost) { None } else { Some(cost.signed()?.max(0)) };
        // Where a find's shots are rolled, a price too low for them all is that of one.
        let is_by_the_shot = !is_core(item) && system.at("quantityRoll").text().contains('d');
        let units = units(item)?;
        let units = if is_by_the_shot && cost.is_some_and(|cost| (1..units).contains(&cost)) { 1 } else { units };
        Ok(Item {
            kind,
            weight: Weight(self.grams(item.weight()? / units as f64)),
            // A price that is not a whole number of caps a shot is asked for when it is needed.
            cost: cost.filter(|cost| cost % units == 0).map(|cost| cost / units),
            // A mod may have that of its recipe, which is a word.
            rarity: if is_a_word(&system.at("rarity")) { 0 } else { system.at("rarity").count()? },
            keys: item.text_key(),
            ..Item::default()
        })
    }

    pub(super) fn finished(&self, mut profile: Item) -> Result<Profile> {
        profile.flags = profile.flags.into_iter().unique().collect();
        profile.kind.check_keys(self.play, &mut profile.keys, &|_, error| error)?;
        Ok(Profile::Item(profile))
    }

    pub(super) fn item(&self, item: &Document, in_suit: bool, standing: Standing) -> Result<Ware> {
        if matches!(item.kind, "weapon_mod" | "apparel_mod" | "robot_armor_mod") {
            return self.modification(item);
        }
        let (mut profile, id) = (self.goods(item, kind(item)?)?, self.gear_id(&item.names()));
        if let Some(Profile::Item(known)) = self.known(&id)?.filter(|_| qualifier(item).is_empty()) {
            // Foundry does not record all that rules look for.
            profile.flags = known.flags;
            if profile.kind == ItemKind::Other && known.kind.id() != super::stock::MOD {
                profile.kind = known.kind;
            }
        }
        let (mut remarks, mut dose) = (Vec::new(), None);
        match item.kind {
            "apparel" | "robot_armor" => {
                self.add_protection(item, &mut profile, in_suit)?;
                if profile.kind.id() != FRAME {
                    profile.keys.extend(self.mod_keys(item, standing)?);
                }
            }
            "consumable" => dose = Some(self.dose(item, &id, &mut profile, &mut remarks)?),
            "ammo" if is_core(item) => profile.flags.push("shots".into()),
            "miscellany" | "robot_mod" | "books_and_magz" if profile.kind.id() != "junk" => {
                remarks = self.add_effect_keys(item, "effect", &mut profile)?;
            }
            _ => {}
        }
        if item.kind == "robot_mod" {
            profile.flags.push("module".into());
            profile.keys.extend(self.perks_needed(item));
        }
        let publication = Some(item.prose("publication")).filter(|title| !title.is_empty());
        profile.keys.extend(publication.map(|title| ("publication".into(), title.into())));
        Ok(Ware { profile: self.finished(profile)?, dose, remarks })
    }

    /// Stocks a fusion core as a frame takes it.
    pub(super) fn stock_core(&self, item: &Document) -> Result<()> {
        let core = Item {
            kind: ItemKind::Ammo,
            weight: Weight(self.grams(item.weight()?)),
            cost: item.system.at("cost").optional_count()?,
            rarity: item.system.at("rarity").count()?,
            flags: vec!["fusion_core".into()],
            ..Item::default()
        };
        self.stock.borrow_mut().wares.entry(CORE).or_insert_with(|| Profile::Item(core).into());
        Ok(())
    }
}
