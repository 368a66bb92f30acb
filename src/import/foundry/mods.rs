//! Mods, and what they fit. A weapon or a piece of apparel holds a whole copy of each, which may have numbers of its own.

use super::document::Link;
use super::item::{apparel_type, listed};
use super::stock::{MOD, Profile, Standing, Ware};
use super::weapon::damage_types;
use super::{Document, Reader, Topic, body};
use crate::base::error::Result;
use crate::base::names::{self, Id};
use crate::fallout::gear::{Item, ItemKind};
use crate::host::items::Keys;
use crate::host::rules::RuleKind;
use crate::tables::json::Field;
use itertools::Itertools;
use serde_json::Value;

/// The starts of the words for each kind of location, in English and French.
const PLACES: [(&str, &[&str]); 4] = [
    ("head", &["head", "helm", "tete", "casque"]),
    ("torso", &["torso", "chest", "buste", "torse"]),
    ("arm", &["arms", "arm_", "bras"]),
    ("leg", &["leg", "jambe"]),
];

/// What a newer weapon mod has as fields, and an older one as words.
pub const STRUCTURED: [&str; 8] =
    ["damage", "set_damage", "fire_rate", "range", "types", "ammo_per_shot", "effects", "qualities"];

fn put(keys: &mut Keys, key: &str, value: impl Into<Value>) {
    let value = value.into();
    if value != 0 && value != "" && value.as_array().is_none_or(|list| !list.is_empty()) {
        keys.insert(key.into(), value);
    }
}

/// A mod that names no location is given them all, since Foundry's is no dearer on a torso.
fn places(item: &Document) -> Vec<Id> {
    let words = format!("{}_", names::fold(item.system.at("location").text()));
    let named = PLACES.iter().filter(|(_, starts)| starts.iter().any(|start| words.contains(start))).collect_vec();
    PLACES.iter().filter(|place| named.is_empty() || named.contains(place)).map(|place| place.0.into()).collect()
}

impl Reader<'_> {
    /// Those that the game has, with their ranks: "Tinker 2; Welder 1".
    pub(super) fn perks_needed(&self, item: &Document) -> Keys {
        let (mut perks, mut keys) = (Vec::new(), Keys::new());
        let written = item.system.at("perks").or(item.system.at("crafting.perks")).text();
        for entry in written.split([';', ',']).map(str::trim) {
            let name = entry.trim_end_matches(|letter: char| letter.is_ascii_digit());
            match self.rule(name, RuleKind::Perk) {
                Some(id) => perks.push(format!("{id} {}", entry[name.len()..].parse::<u8>().unwrap_or(1))),
                None if names::fold(name).is_empty() => {}
                None => self.report.note_part(Topic::Unused, &item.name, entry),
            }
        }
        put(&mut keys, "perks", perks);
        keys
    }

    /// The effects or qualities that a mod gives, and after a `-` those that it takes.
    fn rating_changes(&self, listed: &Field, kind: RuleKind) -> Result<Vec<String>> {
        let mut words = Vec::new();
        for (key, entry) in listed.entries() {
            let sign = match super::weapon::counter(&entry)? {
                0 => continue,
                ..0 => "-",
                _ => "",
            };
            words.push(match self.rating(key, &entry, kind)? {
                (id, Some(rank)) if sign.is_empty() => format!("{id} {rank}"),
                (id, _) => format!("{sign}{id}"),
            });
        }
        Ok(words)
    }

    fn add_weapon_changes(&self, item: &Document, keys: &mut Keys) -> Result<()> {
        let changes = item.system.at("modEffects");
        let replaces = changes.at("damage.overrideDamage").text() == "override";
        put(keys, if replaces { "set_damage" } else { "damage" }, changes.at("damage.rating").signed()?);
        put(keys, "fire_rate", changes.at("fireRate").signed()?);
        put(keys, "range", changes.at("range").signed()?);
        put(keys, "ammo", self.gear_id(&[changes.at("ammo").text()]).as_str());
        put(keys, "ammo_per_shot", changes.at("ammoPerShot").count()?);
        put(keys, "types", damage_types(&changes)?.iter().map(|kind| kind.id().to_owned()).collect_vec());
        put(keys, "effects", self.rating_changes(&changes.at("damage.damageEffect"), RuleKind::Effect)?);
        put(keys, "qualities", self.rating_changes(&changes.at("damage.weaponQuality"), RuleKind::Quality)?);
        put(keys, "prefix", item.prose("namePrefix"));
        let skill = self.weapon_skill(item, false)?.map_or("weapon".into(), |pair| pair.0);
        put(keys, "fits", listed(&[skill]));
        Ok(())
    }

    fn add_apparel_changes(&self, item: &Document, profile: &mut Item) -> Result<()> {
        profile.dr = body::resistance(&item.system.at("resistance"))?;
        profile.flags.extend(item.system.at("shadowed").flag()?.then(|| "shadowed".into()));
        let class = match apparel_type(item) {
            "powerArmor" => "power_armour",
            "clothing" | "outfit" | "headgear" => "clothing",
            _ if item.kind == "robot_armor_mod" => "plating",
            _ => "armour",
        };
        put(&mut profile.keys, "fits", vec![class]);
        put(&mut profile.keys, "location", listed(&places(item)));
        put(&mut profile.keys, "hp", item.system.at("health.value").signed()?);
        Ok(())
    }

    pub(super) fn modification(&self, item: &Document) -> Result<Ware> {
        let mut profile = self.goods(item, ItemKind::of(MOD)?)?;
        put(&mut profile.keys, "slot", names::fold(item.system.at("modType").text()).as_str());
        put(&mut profile.keys, "caps_saved", (-item.system.at("cost").signed().unwrap_or_default()).max(0));
        profile.keys.extend(self.perks_needed(item));
        let effect = if item.kind == "weapon_mod" {
            self.add_weapon_changes(item, &mut profile.keys)?;
            if item.system.at("modEffects.effect").is_blank() { "effect" } else { "modEffects.effect" }
        } else {
            self.add_apparel_changes(item, &mut profile)?;
            "effect"
        };
        let remarks = self.add_effect_keys(item, effect, &mut profile)?;
        Ok(Ware { remarks, ..self.finished(profile)?.into() })
    }

    /// Stocks a host's copy of a mod, and gives its id and keys.
    fn stock_copy(&self, host: &Document, copy: &Document, standing: Standing) -> Result<(Id, Keys)> {
        copy.check_name()?;
        let mut ware = self.modification(copy)?;
        let keys = ware.profile.keys().clone();
        Ok((self.place(copy, ware, &host.name, standing)?, keys))
    }

    /// A host's `accepts`, and as `fitted` the mods that are in its numbers already.
    pub(super) fn mod_keys(&self, host: &Document, standing: Standing) -> Result<Keys> {
        let (mut all, mut fitted, mut keys) = (Vec::new(), Vec::new(), Keys::new());
        for copy in host.mods() {
            let original = self.index.position(Link { pack: "", id: copy.id() }).map(|at| &self.index.documents[at]);
            let copy = copy.translated(original.and_then(|original| original.translation));
            // One bad copy is not worth its host.
            match self.stock_copy(host, &copy, standing) {
                Ok(read) if copy.system.at("attached").flag()? => fitted.push(read),
                Ok(read) => all.push(read),
                Err(error) => self.report.note_part(Topic::Unused, &copy.name, error.message.clone()),
            }
        }
        let ids = |mods: &[(Id, Keys)]| mods.iter().map(|one| one.0.clone()).unique().sorted().collect_vec();
        put(&mut keys, "fitted", listed(&ids(&fitted)));
        all.extend(fitted);
        put(&mut keys, "accepts", listed(&ids(&all)));
        if all.is_empty() {
            // An older copy lists no mods, and takes those of the book's.
            let known = self.known(&self.gear_id(&host.names()))?.filter(|_| standing == Standing::Owned);
            let inherited = known.and_then(|mut known: Profile| known.keys().remove("accepts"));
            let none = (standing == Standing::InBook && self.index.lists_mods).then(|| vec!["none"].into());
            keys.extend(inherited.or(none).map(|list| ("accepts".into(), list)));
        }
        Ok(keys)
    }
}
