//! Changing a sheet, or an actor's state, by `key=value` words.

use crate::base::MAX_VALUE;
use crate::base::error::{Result, error, fail};
use crate::base::names::{self, Id};
use crate::base::typed::{list_items, read_flag};
use crate::fallout::characters::goods;
use crate::fallout::commands::pools::changed;
use crate::fallout::health::{self, Cover, Health, Injuries, Injury, Life, Stance};
use crate::fallout::sheet_file::{CATEGORIES, KEYWORDS, UNTRACKED};
use crate::fallout::{body, gear, luck, stats};
use crate::host::actor::{self, DamageType, Dr, Kind, Sheet, Side};
use crate::host::hooks::Context;
use crate::host::play::Play;
use crate::host::rules::RuleKind;
use std::rc::Rc;

/// What `set` changes that is not on the sheet proper.
const STATE: [&str; 9] = ["hp", "rads", "luck", "life", "prone", "cover", "hides", "injuries", "treated"];
const IDENTITY: [&str; 19] = [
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
    "picks",
    "reminders",
    "arms",
    "trinket",
];
const SHORT: [(&str, &str); 3] = [("init", "initiative"), ("def", "defense"), ("perk", "perks")];

pub fn keys(play: &Play) -> Result<Vec<Id>> {
    Ok(STATE.into_iter().map(Id::from).chain(sheet_keys(play)?).collect())
}

pub fn sheet_keys(play: &Play) -> Result<Vec<Id>> {
    let fixed = stats::DERIVED.into_iter().chain(IDENTITY).chain(["dr"]).map(Id::from);
    let types = DamageType::ids(play)?;
    let dr = types.into_iter().chain(body::every_location(play)?).map(|id| Id::from(format!("dr_{id}")));
    // `luck` means the points, so the attribute goes by its code.
    let attributes = stats::attribute_ids().into_iter().map(|id| if id == "luck" { "lck".into() } else { id });
    Ok(fixed.chain(dr).chain(attributes).chain(stats::skill_ids(play)?).collect())
}

pub fn pick_key(play: &Play, key: &Id) -> Result<Id> {
    if let Some((_, id)) = SHORT.iter().find(|short| short.0 == key) {
        return Ok((*id).into());
    }
    match stats::attribute_if_any(play, key) {
        Ok(Some(id)) if key != "luck" && key != "chance" => Ok(if id == "luck" { "lck".into() } else { id }),
        _ if key.starts_with("dr_") => Ok(key.clone()),
        _ if key.starts_with("rd_") => Ok(key.replacen("rd_", "dr_", 1).into()),
        // Most keys are typed whole, and listing them all is dear.
        _ if [&STATE[..], &stats::DERIVED, &IDENTITY].iter().any(|keys| keys.contains(&key.as_str())) => {
            Ok(key.clone())
        }
        _ if stats::skill_ids(play)?.contains(key) => Ok(key.clone()),
        _ => names::pick(key, "key", &keys(play)?),
    }
}

fn is_none(word: &str) -> bool {
    names::standard(word, &["none"]) == "none"
}

/// Replaces a list, or adds to it and takes from it where the items have signs.
pub(super) fn edit_list(list: &mut Vec<Id>, text: &str, read: impl Fn(&str) -> Result<Id>) -> Result<()> {
    if !text.starts_with(['+', '-']) {
        list.clear();
    }
    for item in list_items(text).filter(|item| !is_none(item)) {
        let id = read(item.trim_start_matches(['+', '-']))?;
        list.retain(|other| *other != id);
        list.extend((!item.starts_with('-')).then_some(id));
    }
    Ok(())
}

/// Reads perks with their ranks, as in `one,other2`; `+one` is one more rank, and `-one` none.
fn edit_perks(play: &Play, sheet: &mut Sheet, text: &str) -> Result<()> {
    let ids: Vec<Id> = play.rules.ids(RuleKind::Perk).into_iter().chain(sheet.perks.keys().cloned()).collect();
    if !text.starts_with(['+', '-']) {
        sheet.perks.clear();
    }
    for item in list_items(text).filter(|item| !is_none(item)) {
        let rating = crate::host::hooks::Rating::parse(&item.replace(':', " "))?;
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
    // A declared type may be of several words.
    let is_last = |id: &Id| place.strip_suffix(id.as_str()).is_some_and(|rest| rest.is_empty() || rest.ends_with('_'));
    let whole = DamageType::ids(play)?.into_iter().filter(is_last).max_by_key(|id| id.len());
    let split = whole.map(|id| place.split_at(place.len() - id.len()));
    let (before, last) = split.map_or((before, last), |(before, last)| (before.trim_end_matches('_'), last));
    let (place, kinds) = match DamageType::pick(play, last) {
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

/// Reads `favoured_gender:male`.
fn edit_picks(sheet: &mut Sheet, text: &str) -> Result<()> {
    for item in list_items(text) {
        let (pick, answer) = item.split_once(':').ok_or_else(|| error!("pick-malformed", given = item))?;
        sheet.picks.insert(names::fold(pick), names::fold(answer));
    }
    Ok(())
}

/// Reminders are added with `perk`; here they can only be dropped.
fn drop_reminders(sheet: &mut Sheet, text: &str) -> Result<()> {
    let mut kept: Vec<Id> = sheet.reminders.iter().map(|reminder| names::fold(&reminder.name)).collect();
    let known = kept.clone();
    edit_list(&mut kept, text, |word| names::pick(word, "perk", &known))?;
    sheet.reminders.retain(|reminder| kept.contains(&names::fold(&reminder.name)));
    Ok(())
}

pub fn edit_sheet(play: &Play, sheet: &mut Sheet, key: &str, text: &str) -> Result<()> {
    let number = |present| changed(key, text, present, MAX_VALUE);
    let rule = |kind: RuleKind, word: &str| play.rules.pick(word, kind.id(), &play.rules.ids(kind));
    let given = (!text.is_empty() && !is_none(text)).then_some(text);
    match key {
        "name" if names::fold(text).is_empty() || text.contains('\n') => fail!("actor-name-unusable", name = text),
        "name" => sheet.name = text.to_owned(),
        "notes" => sheet.notes = text.to_owned(),
        "kind" => sheet.kind = Kind::pick(text)?,
        "side" => sheet.side = Some(Side::pick(text)?),
        "level" => sheet.level = Some(number(sheet.level())?.max(1)),
        "xp" => sheet.xp = changed(key, text, sheet.xp, crate::base::MAX_NUMBER)?,
        "gender" => sheet.gender = given.map(names::fold),
        "category" => sheet.category = given.map(|word| names::standard(word, &CATEGORIES)),
        "origin" => sheet.origin = given.map(|word| rule(RuleKind::Origin, word)).transpose()?,
        "body_plan" => sheet.body_plan = Some(names::pick(text, "body_plan", &body::plan_ids(play)?)?),
        "traits" => edit_list(&mut sheet.traits, text, |word| rule(RuleKind::Trait, word))?,
        "tags" => edit_list(&mut sheet.tags, text, |word| stats::pick_skill(play, word, true))?,
        "keywords" => edit_list(&mut sheet.keywords, text, |word| Ok(names::standard(word, &KEYWORDS)))?,
        "untracked" => edit_list(&mut sheet.untracked, text, |word| names::pick(word, "value", UNTRACKED))?,
        "trinket" => sheet.trinket = given.map(Id::from),
        "arms" => {
            let (words, known) = (list_items(given.unwrap_or_default()), gear::item_ids(play)?);
            sheet.arms = words.map(|word| goods::pick(word, &known)).collect::<Result<_>>()?;
        }
        "picks" => edit_picks(sheet, text)?,
        "reminders" => drop_reminders(sheet, text)?,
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
            _ = sheet.skills.insert(key.into(), number(stats::skill_on(play, sheet, key)?)?)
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
    for item in list_items(text).filter(|item| *item != "0" && !is_none(item)) {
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

fn derived(play: &Play, actor: &Id, statistic: &str) -> Result<i64> {
    match statistic {
        "max_hp" => stats::healthy_hp(play, actor),
        "max_luck" => stats::max_luck(play, actor),
        "defense" => Ok(stats::defense(play, &Context::of(actor))?.total()),
        "initiative" => stats::initiative(play, actor),
        "melee_bonus" => Ok(stats::melee_bonus(play, actor)?.total()),
        _ => Ok(gear::carry_weight(play, actor)?.0 / actor::GRAMS_PER_KG),
    }
}

/// Sets a statistic by hand to what its formula gives, so that a sign has something to change.
fn pin(play: &Play, actor: &Id, statistic: &Id) -> Result<()> {
    let set = |value| play.edit(actor, |sheet: &mut Sheet| _ = sheet.overrides.insert(statistic.clone(), value));
    let whole = derived(play, actor, statistic)?;
    set(whole)?;
    // Rules go on modifying a hand-set value, and must not count twice.
    let by_rules = derived(play, actor, statistic)? - whole;
    set((whole - by_rules).max(0))
}

/// Applies `key=value` changes: the sheet's first, since HP and Luck depend on it.
pub fn apply(play: &Play, actor: &Id, changes: &[(Id, String)]) -> Result<()> {
    let changes = changes.iter().map(|(key, text)| Ok((pick_key(play, key)?, text))).collect::<Result<Vec<_>>>()?;
    let (state, written): (Vec<_>, Vec<_>) = changes.iter().partition(|(key, _)| STATE.contains(&key.as_str()));
    for (key, _) in written.iter().filter(|(_, text)| text.starts_with(['+', '-'])) {
        if stats::DERIVED.contains(&key.as_str()) && !actor::sheet(play, actor)?.overrides.contains_key(key) {
            pin(play, actor, key)?;
        }
    }
    let mut sheet = Rc::unwrap_or_clone(actor::sheet(play, actor)?);
    written.iter().try_for_each(|(key, text)| edit_sheet(play, &mut sheet, key, text))?;
    play.edit(actor, |saved: &mut Sheet| *saved = sheet)?;
    state.iter().try_for_each(|(key, text)| edit_state(play, actor, key, text))
}
