//! `new`, `set`, `weapon` and `remove`: making and changing a sheet in one line.

use super::pools::changed;
use super::{Args, Command, Takes, list_items, read_flag};
use crate::actor::file::{self, MAX_VALUE, UNTRACKED};
use crate::actor::{self, DamageType, Dr, Kind, Range, Sheet, Side, Weapon};
use crate::error::{Result, fail};
use crate::fallout::combat::{self, Combat};
use crate::fallout::health::{self, Cover, Health, Injuries, Injury, Life, Stance};
use crate::fallout::{body, luck, stats};
use crate::names::{self, Id};
use crate::play::{Play, say};
use crate::rules::RuleKind;
use crate::text::Text;
use serde_json::{Value, json};
use std::rc::Rc;

pub fn commands() -> Vec<Command> {
    vec![
        Command::general("new", "characters", new)
            .word("name", Takes::Rest)
            .any_option(keys)
            .example("new Vera hp=11 init=13 def=1 dr=2")
            .example("new Door kind=object hp=8 dr=3"),
        Command::general("set", "characters", set)
            .word("actor", Takes::Actors)
            .any_option(keys)
            .example("set ada hp=-2 luck=3 sneak=4")
            .example("set scav_1 cover=2 prone=yes dr_head=3")
            .example("set brick perks=+toughness untracked=ammo"),
        Command::general("weapon", "characters", weapon)
            .word("actor", Takes::Actors)
            .word("name", Takes::Rest)
            .option("damage", Takes::Integer(0, 1000))
            .option("skill", Takes::Name("skill", stats::skill_ids))
            .option("type", Takes::choice(DamageType::IDS))
            .option("effects", Takes::List)
            .option("qualities", Takes::List)
            .option("range", Takes::choice(Range::IDS))
            .option("fire_rate", Takes::Integer(0, 1000))
            .option("ammo", Takes::Text)
            .option("flags", Takes::List)
            .example("weapon ada revolver damage=5 effects=vicious fire_rate=1"),
        Command::general("remove", "characters", remove).word("actor", Takes::Actors).example("remove scav_3"),
    ]
}

/// What `set` changes that is not on the sheet proper.
const STATE: [&str; 9] = ["hp", "rads", "luck", "life", "prone", "cover", "hides", "injuries", "treated"];
const IDENTITY: [&str; 15] = [
    "name",
    "kind",
    "side",
    "level",
    "xp",
    "origin",
    "traits",
    "perks",
    "tags",
    "keywords",
    "gender",
    "category",
    "body_plan",
    "untracked",
    "notes",
];
const SHORT: [(&str, &str); 3] = [("init", "initiative"), ("def", "defense"), ("perk", "perks")];

fn keys(play: &Play) -> Result<Vec<Id>> {
    let fixed = STATE.into_iter().chain(stats::DERIVED).chain(IDENTITY).chain(["dr"]).map(Id::from);
    let types = DamageType::IDS.map(Id::from);
    let dr = types.into_iter().chain(super::attack::locations(play)?).map(|id| Id::from(format!("dr_{id}")));
    // `luck` means the points, so the attribute goes by its code.
    let attributes = stats::attribute_ids().into_iter().map(|id| if id == "luck" { "lck".into() } else { id });
    Ok(fixed.chain(dr).chain(attributes).chain(stats::skill_ids(play)?).collect())
}

fn pick_key(play: &Play, key: &Id) -> Result<Id> {
    if let Some((_, id)) = SHORT.iter().find(|short| short.0 == key) {
        return Ok((*id).into());
    }
    match stats::attribute_in_file(play, key) {
        Ok(id) if key != "luck" && key != "chance" => Ok(if id == "luck" { "lck".into() } else { id }),
        _ if key.starts_with("dr_") => Ok(key.clone()),
        _ => names::pick(key, "key", &keys(play)?),
    }
}

/// Replaces a list, or adds to it and takes from it where the items have signs.
fn edit_list(list: &mut Vec<Id>, text: &str, read: impl Fn(&str) -> Result<Id>) -> Result<()> {
    if !text.starts_with(['+', '-']) {
        list.clear();
    }
    for item in list_items(text).filter(|item| *item != "none") {
        let id = read(item.trim_start_matches(['+', '-']))?;
        list.retain(|other| *other != id);
        list.extend((!item.starts_with('-')).then_some(id));
    }
    Ok(())
}

/// Reads `gunslinger,toughness2`; `+toughness` is one more rank, and `-toughness` none.
fn edit_perks(play: &Play, sheet: &mut Sheet, text: &str) -> Result<()> {
    let ids: Vec<Id> = play.rules.ids(RuleKind::Perk).into_iter().chain(sheet.perks.keys().cloned()).collect();
    if !text.starts_with(['+', '-']) {
        sheet.perks.clear();
    }
    for item in list_items(text).filter(|item| *item != "none") {
        let rating = crate::hooks::Rating::parse(&item.replace(':', " "))?;
        let id = names::pick(&rating.id, "perk", &ids)?;
        if item.starts_with('-') {
            sheet.perks.remove(&id);
        } else {
            *sheet.perks.entry(id).or_default() += rating.rank;
        }
    }
    Ok(())
}

/// `dr` is physical and energy DR everywhere; `dr_energy`, `dr_head` and `dr_head_energy` say more.
fn edit_dr(play: &Play, sheet: &mut Sheet, key: &str, text: &str) -> Result<()> {
    let place = key.trim_start_matches("dr").trim_start_matches('_');
    let (before, last) = place.rsplit_once('_').unwrap_or(("", place));
    let (place, kinds) = match DamageType::pick(last) {
        Ok(kind) if last.len() > 2 => (before, vec![kind]),
        _ => (place, vec![DamageType::Physical, DamageType::Energy]),
    };
    let location = if place.is_empty() { None } else { Some(body::of_sheet(play, sheet)?.pick(place)?.id.clone()) };
    for kind in kinds {
        let value = changed(key, text, sheet.natural_dr(kind, location.as_deref().unwrap_or_default()), MAX_VALUE)?;
        match &location {
            None => _ = sheet.dr.insert(kind.id().into(), Dr::Everywhere(value)),
            Some(location) => {
                if let Dr::At(here) = sheet.dr.entry(location.clone()).or_insert(Dr::At(Default::default())) {
                    here.insert(kind, value);
                }
            }
        }
    }
    Ok(())
}

fn edit_sheet(play: &Play, actor: &Id, sheet: &mut Sheet, key: &str, text: &str) -> Result<()> {
    let number = |present| changed(key, text, present, MAX_VALUE);
    let rule = |kind: RuleKind, word: &str| names::pick(word, kind.id(), &play.rules.ids(kind));
    let given = (!matches!(text, "" | "none")).then_some(text);
    match key {
        "name" if names::fold(text).is_empty() || text.contains('\n') => fail!("actor-name-unusable", name = text),
        "name" => sheet.name = text.to_owned(),
        "notes" => sheet.notes = text.to_owned(),
        "kind" => sheet.kind = Kind::pick(text)?,
        "side" => sheet.side = Some(Side::pick(text)?),
        "level" => sheet.level = Some(number(sheet.level())?.max(1)),
        "xp" => sheet.xp = changed(key, text, sheet.xp, crate::hooks::MAX_NUMBER)?,
        "gender" => sheet.gender = given.map(names::fold),
        "category" => sheet.category = given.map(names::fold),
        "origin" => sheet.origin = given.map(|word| rule(RuleKind::Origin, word)).transpose()?,
        "body_plan" => sheet.body_plan = Some(names::pick(text, "body_plan", &body::plan_ids(play)?)?),
        "traits" => edit_list(&mut sheet.traits, text, |word| rule(RuleKind::Trait, word))?,
        "tags" => edit_list(&mut sheet.tags, text, |word| stats::pick_skill(play, word, true))?,
        "keywords" => edit_list(&mut sheet.keywords, text, |word| Ok(names::fold(word)))?,
        "untracked" => edit_list(&mut sheet.untracked, text, |word| names::pick(word, "value", UNTRACKED))?,
        "perks" => edit_perks(play, sheet, text)?,
        _ if key == "dr" || key.starts_with("dr_") => edit_dr(play, sheet, key, text)?,
        _ if stats::DERIVED.contains(&key) => match text {
            "auto" => _ = sheet.overrides.remove(key),
            _ if text.starts_with(['+', '-']) && !sheet.overrides.contains_key(key) => {
                fail!("derived-needs-value", key = key)
            }
            _ => _ = sheet.overrides.insert(key.into(), number(sheet.overrides.get(key).copied().unwrap_or(0))?),
        },
        _ if stats::skills(play)?.contains_key(key) => {
            _ = sheet.skills.insert(key.into(), number(stats::skill(play, actor, key)?)?)
        }
        _ => {
            let id = Id::from(if key == "lck" { "luck" } else { key });
            let present = sheet.special.get(&id).copied().map_or_else(|| play.constant("default_attribute"), Ok)?;
            sheet.special.insert(id, number(present)?);
        }
    }
    Ok(())
}

fn edit_injuries(play: &Play, actor: &Id, text: &str, treated: bool) -> Result<()> {
    let (plan, mut injuries) = (body::of(play, actor)?, play.get::<Injuries>(actor)?.0.clone());
    if !text.starts_with(['+', '-']) {
        injuries.retain(|injury| injury.treated != treated);
    }
    for item in list_items(text).filter(|item| !matches!(*item, "none" | "0")) {
        let location = plan.pick(item.trim_start_matches(['+', '-']))?.id.clone();
        match injuries.iter().position(|injury| injury.location == location && injury.treated == treated) {
            Some(index) if item.starts_with('-') => _ = injuries.remove(index),
            None if item.starts_with('-') => {}
            _ => injuries.push(Injury { location, treated, marks: Vec::new() }),
        }
    }
    injuries.sort();
    play.edit(actor, |record: &mut Injuries| record.0 = injuries)
}

fn edit_state(play: &Play, actor: &Id, key: &str, text: &str) -> Result<()> {
    match key {
        "hp" => {
            let (hp, max) = health::hp(play, actor)?;
            if changed(key, text, hp, MAX_VALUE)? > max && !text.starts_with('+') {
                fail!("hp-over-maximum", actor = actor, max = max, hp = text);
            }
            health::overrule_hp(play, actor, changed(key, text, hp, max)?)?;
        }
        "rads" => {
            let rads = play.get::<Health>(actor)?.rads;
            health::add_rads(play, actor, changed(key, text, rads, MAX_VALUE)? - rads)?;
        }
        "luck" => {
            _ = luck::set(play, actor, changed(key, text, luck::points(play, actor)?, stats::max_luck(play, actor)?)?)?
        }
        "life" => {
            let life = Life::pick(text)?;
            let hp = if matches!(life, Life::Up | Life::Stable) { health::hp(play, actor)?.0.max(1) } else { 0 };
            health::set_hp(play, actor, hp)?;
            play.edit(actor, |health: &mut Health| health.life = life)?;
        }
        "prone" => {
            let prone = read_flag(key, text)?;
            play.edit(actor, |stance: &mut Stance| stance.prone = prone)?;
        }
        "cover" => {
            let dice = changed(key, text, play.get::<Cover>(actor)?.dice, 100)?;
            play.edit(actor, |cover: &mut Cover| cover.dice = dice)?;
        }
        "hides" => {
            let plan = body::of(play, actor)?;
            play.edit(actor, |cover: &mut Cover| {
                edit_list(&mut cover.hides, text, |word| Ok(plan.pick(word)?.id.clone()))
            })??;
        }
        _ => edit_injuries(play, actor, text, key == "treated")?,
    }
    Ok(())
}

/// Applies `key=value` changes: the sheet's first, since HP and Luck depend on it.
pub(super) fn apply(play: &Play, actor: &Id, changes: &[(Id, String)]) -> Result<()> {
    let changes = changes.iter().map(|(key, text)| Ok((pick_key(play, key)?, text))).collect::<Result<Vec<_>>>()?;
    let (state, written): (Vec<_>, Vec<_>) = changes.iter().partition(|(key, _)| STATE.contains(&key.as_str()));
    let mut sheet = Rc::unwrap_or_clone(actor::sheet(play, actor)?);
    written.iter().try_for_each(|(key, text)| edit_sheet(play, actor, &mut sheet, key, text))?;
    play.edit(actor, |saved: &mut Sheet| *saved = sheet)?;
    state.iter().try_for_each(|(key, text)| edit_state(play, actor, key, text))
}

fn summary(play: &Play, actor: &Id, changes: &[(Id, String)]) -> Result<()> {
    let (hp, max) = health::hp(play, actor)?;
    let others = changes.iter().filter(|(key, _)| key != "hp" && key != "max_hp");
    let change = |(key, text): &(Id, String)| match (pick_key(play, key)?.as_str(), text.starts_with(['+', '-'])) {
        ("luck", true) => Ok(format!("luck={}", luck::points(play, actor)?)),
        (key, _) => Ok(format!("{key}={text}")),
    };
    let changes = Text::join(others.map(change).collect::<Result<Vec<_>>>()?, " ");
    let state = Text::list(
        [crate::text::msg!("hp-of", hp = hp, max = max)].into_iter().chain(super::show::troubles(play, actor)?),
    );
    say!(play, "actor-does", actor = actor::name(play, actor), what = Text::join([state, changes], "; "));
    Ok(())
}

fn new(play: &Play, args: &Args) -> Result<Value> {
    let untracked = UNTRACKED.map(Id::from).to_vec();
    let actor = actor::add(play, Sheet { name: args.word("name").into(), paper: true, untracked, ..Sheet::default() })?;
    let mut changes = args.others.clone();
    let has = |wanted: &str| args.others.iter().any(|(key, _)| pick_key(play, key).is_ok_and(|id| id == wanted));
    // A paper sheet's `hp` and `luck` are its maximums, unless those are given too.
    for (points, maximum) in [("hp", "max_hp"), ("luck", "max_luck")] {
        let given = args.others.iter().find(|(key, _)| pick_key(play, key).is_ok_and(|id| id == points));
        changes.extend(given.filter(|_| !has(maximum)).map(|(_, text)| (maximum.into(), text.clone())));
    }
    if (has("luck") || has("max_luck") || has("lck")) && !has("untracked") {
        changes.push(("untracked".into(), "-luck".into()));
    }
    apply(play, &actor, &changes)?;
    summary(play, &actor, &args.others)?;
    if play.game::<Combat>()?.is_on() && actor::sheet(play, &actor)?.kind != Kind::Object {
        combat::join(play, &actor)?;
    }
    Ok(json!({ "names": [actor] }))
}

fn set(play: &Play, args: &Args) -> Result<Value> {
    if args.others.is_empty() {
        fail!("set-needs-values");
    }
    for actor in &args.texts("actor") {
        apply(play, actor, &args.others)?;
        summary(play, actor, &args.others)?;
    }
    Ok(json!({ "names": args.texts("actor") }))
}

/// A weapon with the options that the GM has given written over it.
pub(super) fn edited_weapon(play: &Play, mut weapon: Weapon, args: &Args) -> Result<Weapon> {
    let ratings = |key, kind| super::attack::ratings(play, &args.texts(key).join(","), kind);
    weapon.damage = args.integer("damage").unwrap_or(weapon.damage);
    weapon.fire_rate = args.integer("fire_rate").unwrap_or(weapon.fire_rate);
    weapon.skill = args.text("skill").unwrap_or(weapon.skill);
    weapon.kind = args.text("type").map_or(Ok(weapon.kind), |id| DamageType::pick(&id))?;
    weapon.range = args.text("range").map(|id| Range::pick(&id)).transpose()?.or(weapon.range);
    weapon.ammo = args.text("ammo").map(|word| names::fold(&word)).or(weapon.ammo);
    if args.has("effects") {
        weapon.effects = ratings("effects", RuleKind::Effect)?;
    }
    if args.has("qualities") {
        weapon.qualities = ratings("qualities", RuleKind::Quality)?;
    }
    if args.has("flags") {
        weapon.flags = args.texts("flags").iter().map(|flag| names::fold(flag)).collect();
    }
    weapon.ours &= !args.has("damage");
    file::checked_weapon(play, weapon, &|_, error| error)
}

fn weapon(play: &Play, args: &Args) -> Result<Value> {
    let (name, armoury) = (args.word("name"), crate::fallout::gear::armoury(play)?);
    let id = names::fold(&name);
    for actor in &args.texts("actor") {
        let sheet = actor::sheet(play, actor)?;
        let known = sheet.weapons.iter().find(|weapon| weapon.id == id).or(armoury.get(&id));
        if known.is_none() && !args.has("damage") && !args.has("effects") {
            fail!("weapon-needs-damage", name = &name);
        }
        let blank =
            || Weapon { id: id.clone(), name: Some(name.to_string()), skill: "small_guns".into(), ..Weapon::default() };
        let weapon = Rc::new(edited_weapon(play, known.map_or_else(blank, |known| (**known).clone()), args)?);
        let numbers =
            crate::text::msg!("weapon-damage", name = weapon.label(), dice = weapon.damage, kind = weapon.kind.name());
        let what = Text::list([numbers, weapon.effects.to_text(play), Text::name(&weapon.skill)]);
        say!(play, "actor-does", actor = actor::name(play, actor), what = what);
        play.edit(actor, |sheet: &mut Sheet| match sheet.weapons.iter_mut().find(|other| other.id == id) {
            Some(other) => *other = weapon,
            None => sheet.weapons.push(weapon),
        })?;
    }
    Ok(json!({ "weapon": id }))
}

fn remove(play: &Play, args: &Args) -> Result<Value> {
    let actors = args.texts("actor");
    say!(play, "removed", actors = Text::list(actors.iter().map(|id| actor::name(play, id))));
    actors.iter().try_for_each(|id| actor::remove(play, id))?;
    Ok(json!({ "names": actors }))
}
