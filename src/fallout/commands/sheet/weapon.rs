//! `weapon`, and reading a weapon's numbers from `key=value` words.

use crate::base::MAX_VALUE;
use crate::base::error::{Result, fail};
use crate::base::names::{self, Id};
use crate::base::text::Text;
use crate::base::typed::list_items;
use crate::fallout::characters::goods;
use crate::fallout::commands::pools::changed;
use crate::fallout::commands::show;
use crate::fallout::gear::{self, ItemKind};
use crate::fallout::variant::List;
use crate::fallout::{sheet_file, stats};
use crate::host::actor::Weight;
use crate::host::actor::{self, DamageType, Range, Sheet, Weapon};
use crate::host::command::{Args, Command, Takes};
use crate::host::hooks::{Rating, Ratings};
use crate::host::play::{Play, say};
use crate::host::rules::RuleKind;
use serde_json::{Value, json};
use std::rc::Rc;

pub const KEYS: [&str; 14] = [
    "damage",
    "skill",
    "attribute",
    "type",
    "effects",
    "qualities",
    "range",
    "fire_rate",
    "ammo",
    "ammo_per_shot",
    "flags",
    "weight",
    "cost",
    "rarity",
];

pub fn command() -> Command {
    Command::general("weapon", "characters", run)
        .word("actor", Takes::Actors)
        .word("name", Takes::Rest)
        .option("damage", Takes::Text)
        .option("skill", Takes::Suggested(stats::skill_ids))
        .option("type", Takes::Suggested(DamageType::ids))
        .option("effects", Takes::Suggested(|play| Ok(play.rules.ids(RuleKind::Effect))))
        .option("qualities", Takes::Suggested(|play| Ok(play.rules.ids(RuleKind::Quality))))
        .option("range", Takes::choice(Range::IDS))
        .option("fire_rate", Takes::Text)
        .option("ammo", Takes::Text)
        .option_unless_taken("ammo_per_shot", Takes::Text)
        .option("flags", Takes::Text)
        .option("weight", Takes::Text)
        .option("cost", Takes::Text)
        .example("weapon ada revolver damage=5 effects=vicious fire_rate=1")
}

/// Reads effects or qualities in place of `present`; with signs, they are added to those and taken from them.
fn ratings(play: &Play, present: &Ratings, text: &str, kind: RuleKind) -> Result<Ratings> {
    let ids = play.rules.ids(kind);
    let mut ratings = if text.starts_with(['+', '-']) { present.clone() } else { Ratings::default() };
    for item in text.split(';').flat_map(list_items).filter(|item| *item != "none") {
        let rating = Rating::parse(item)?;
        // A quality from another book stays as a reminder, but a near miss is a typing mistake.
        let foreign = kind == RuleKind::Quality && names::nearest(&rating.id, &ids).is_none();
        let id = match names::pick(&rating.id, kind.id(), &ids) {
            Err(_) if foreign => rating.id,
            id => id?,
        };
        let is_rated = play.rules.rule(&id).is_some_and(|rule| rule.fields.get("rated").is_true());
        if item.starts_with('-') && is_rated && item.ends_with(|last: char| last.is_ascii_digit()) {
            ratings.add(Rating { id, rank: -rating.rank, variant: None });
            ratings = ratings.filtered(|other| other.rank > 0);
            continue;
        }
        if item.starts_with('-') || !is_rated {
            ratings = ratings.filtered(|other| other.id != id);
        }
        if !item.starts_with('-') {
            ratings.add(Rating { id, ..rating });
        }
    }
    Ok(ratings)
}

fn weight(present: Weight, text: &str) -> Result<Weight> {
    let Some(change) = text.strip_prefix(['+', '-']) else { return Weight::read(text) };
    let grams = present.0 + Weight::read(change)?.0 * if text.starts_with('-') { -1 } else { 1 };
    Ok(Weight(grams.clamp(0, MAX_VALUE * actor::GRAMS_PER_KG)))
}

fn edit(play: &Play, weapon: &mut Weapon, key: &str, text: &str) -> Result<()> {
    match key {
        "damage" => {
            let dice = text.to_lowercase();
            weapon.damage = changed(key, dice.trim_end_matches("cd").trim_end_matches("dc"), weapon.damage, 1000)?;
            weapon.ours = false;
        }
        "skill" if let Some((id, _)) = List::Skills.borrowed(play, text)? => weapon.skill = id,
        "skill" => weapon.skill = stats::pick_skill(play, text, true)?,
        "attribute" if let Some((id, _)) = List::Attributes.borrowed(play, text)? => weapon.attribute = Some(id),
        "attribute" => weapon.attribute = Some(stats::pick_attribute(play, text)?),
        "type" => {
            let types = text.split([',', '/', ';']).map(|word| DamageType::pick(play, word.trim()));
            weapon.set_types(types.collect::<Result<Vec<_>>>()?);
        }
        "effects" => weapon.effects = ratings(play, &weapon.effects, text, RuleKind::Effect)?,
        "qualities" => weapon.qualities = ratings(play, &weapon.qualities, text, RuleKind::Quality)?,
        "range" => weapon.range = Some(Range::pick(text)?),
        "fire_rate" => weapon.fire_rate = changed(key, text, weapon.fire_rate, 1000)?,
        "ammo" if text == "none" => weapon.ammo = None,
        "ammo" => weapon.ammo = Some(goods::exactly(text, &gear::item_ids(play)?).unwrap_or_else(|| names::fold(text))),
        "ammo_per_shot" => weapon.ammo_per_shot = Some(changed(key, text, weapon.ammo_per_shot.unwrap_or(1), 1000)?),
        // The French for the other flags are everyday words, which a campaign may have as flags of its own.
        "flags" => super::edit::edit_list(&mut weapon.flags, text, |word| Ok(names::standard(word, &["bladed"])))?,
        "weight" => weapon.weight = Some(weight(weapon.weight.unwrap_or_default(), text)?),
        "cost" => weapon.cost = Some(changed(key, text, weapon.cost.unwrap_or(0), MAX_VALUE)?),
        "rarity" => weapon.rarity = Some(changed(key, text, weapon.rarity.unwrap_or(0), MAX_VALUE)?),
        _ => _ = weapon.keys.insert(key.into(), ItemKind::Weapon.read_key(play, key, text)?),
    }
    Ok(())
}

/// A known weapon, or else a new one, with the GM's numbers written over it.
pub fn written_over(
    play: &Play,
    known: Option<Rc<Weapon>>,
    id: &Id,
    name: &str,
    fields: &[(Id, String)],
) -> Result<Weapon> {
    if known.is_none() && !fields.iter().any(|(key, _)| key == "damage" || key == "effects") {
        fail!("weapon-needs-damage", name = name);
    }
    let blank = Weapon { id: id.clone(), name: Some(name.to_owned()), skill: "small_guns".into(), ..Weapon::default() };
    let mut weapon = known.map_or(blank, Rc::unwrap_or_clone);
    fields.iter().try_for_each(|(key, text)| edit(play, &mut weapon, key, text))?;
    sheet_file::checked_weapon(play, weapon, &|_, error| error)
}

fn run(play: &Play, args: &Args) -> Result<Value> {
    let name = args.word("name");
    let id = goods::exactly(&name, &gear::item_ids(play)?).unwrap_or_else(|| names::fold(&name));
    let fields: Vec<(Id, String)> =
        KEYS.into_iter().filter_map(|key| Some((key.into(), args.text(key)?.into()))).collect();
    for actor in &args.texts("actor") {
        let weapon = Rc::new(written_over(play, gear::weapon_of(play, actor, &id)?, &id, &name, &fields)?);
        let what = Text::list([show::weapon_line(play, &weapon), Text::name(&weapon.skill)]);
        say!(play, "actor-does", actor = actor::name(play, actor), what = what);
        play.edit(actor, |sheet: &mut Sheet| match sheet.weapons.iter_mut().find(|other| other.id == id) {
            Some(other) => *other = weapon,
            None => sheet.weapons.push(weapon),
        })?;
    }
    Ok(json!({ "weapon": id }))
}
