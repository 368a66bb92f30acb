//! The creation rules that a finished sheet breaks.
//!
//! A sheet has no history, so it passes if some order of picks could have led to it.

use super::advance::{self, rank};
use super::terms::{self, Grants, TAG_RANKS};
use crate::base::error::Result;
use crate::base::names::Id;
use crate::base::text::{Text, msg};
use crate::fallout::stats::{self, SPECIAL};
use crate::host::actor::{Kind, Sheet};
use crate::host::play::Play;
use crate::host::rules::RuleKind;
use itertools::Itertools;

/// A character made at this level or above is free of the limit on starting ranks.
pub const SEASONED: i64 = 3;

/// Whether a sheet is meant to follow the creation rules: foes and paper characters are not.
pub fn is_judged(sheet: &Sheet) -> bool {
    sheet.kind == Kind::Pc && !sheet.paper
}

/// The sum of one kind of grant over some rules and their ranks.
fn granted<'a>(play: &Play, held: impl Iterator<Item = (&'a Id, i64)>, kind: fn(&Grants) -> i64) -> Result<i64> {
    held.map(|(id, rank)| Ok(kind(&terms::of(play, id)?.grants) * rank)).sum()
}

fn granted_at_birth(play: &Play, sheet: &Sheet, kind: fn(&Grants) -> i64) -> Result<i64> {
    granted(play, sheet.origin.iter().chain(&sheet.traits).map(|id| (id, 1)), kind)
}

fn granted_by_perks(play: &Play, sheet: &Sheet, kind: fn(&Grants) -> i64) -> Result<i64> {
    granted(play, sheet.perks.iter().map(|(id, rank)| (id, *rank)), kind)
}

fn origin_faults(play: &Play, sheet: &Sheet) -> Result<Vec<Text>> {
    let Some(origin) = &sheet.origin else { return Ok(vec![msg!("fault-no-origin")]) };
    let (allowed, count) = (terms::of(play, origin)?.traits, sheet.traits.len() as i64);
    let (name, mut faults) = (play.rules.name_of(origin), Vec::new());
    if count > allowed || count == 0 && allowed > 0 {
        faults.push(msg!("fault-trait-count", origin = name, allowed = allowed, count = count));
    }
    faults.extend(sheet.traits.iter().duplicates().map(|id| msg!("fault-twice", what = play.rules.name_of(id))));
    Ok(faults)
}

/// Attributes outside their bounds, and a wrong total. `extra` points come from traits and perks.
pub fn attribute_faults(play: &Play, sheet: &Sheet, extra: i64) -> Result<Vec<Text>> {
    let (origin, mut faults) = (terms::of_origin(play, sheet)?, Vec::new());
    let (mut total, mut wanted) = (0, play.constant("attribute_total")? + extra);
    for id in SPECIAL {
        let value = stats::attribute_on(play, sheet, id)?;
        let (min, max) = (play.constant("min_attribute")? + origin.bonus_to(id), origin.max_attribute(play, id)?);
        if !(min..=max).contains(&value) {
            faults.push(msg!("fault-attribute", attribute = Text::name(id), value = value, min = min, max = max));
        }
        total += value;
        wanted += origin.bonus_to(id);
    }
    faults.extend((total != wanted).then(|| msg!("fault-attribute-total", total = total, wanted = wanted)));
    Ok(faults)
}

fn tag_faults(play: &Play, sheet: &Sheet) -> Result<Vec<Text>> {
    let tags = |grants: &Grants| grants.tags;
    let wanted =
        play.constant("tag_skills")? + granted_at_birth(play, sheet, tags)? + granted_by_perks(play, sheet, tags)?;
    let count = sheet.tags.len() as i64;
    let mut faults = Vec::from_iter((count != wanted).then(|| msg!("fault-tag-count", count = count, wanted = wanted)));
    faults.extend(sheet.tags.iter().duplicates().map(|id| msg!("fault-twice", what = Text::name(id))));
    for id in sheet.origin.iter().chain(&sheet.traits).chain(sheet.perks.keys()) {
        let terms = terms::of(play, id)?;
        let among = &terms.grants.among;
        if !among.is_empty() && (among.iter().filter(|id| sheet.tags.contains(id)).count() as i64) < terms.grants.tags {
            faults.push(advance::tag_among(among));
        }
    }
    let low = sheet.tags.iter().filter(|id| rank(sheet, id) < TAG_RANKS);
    faults.extend(low.map(|id| msg!("fault-tag-rank", skill = Text::name(id), least = TAG_RANKS)));
    Ok(faults)
}

/// The ranks that a character has in all, before any that perks give.
pub fn ranks_due(play: &Play, sheet: &Sheet) -> Result<i64> {
    let points = play.constant("base_skill_points")? + stats::attribute_on(play, sheet, "intelligence")?;
    let granted = granted_at_birth(play, sheet, |grants| grants.skills)?;
    Ok(points + granted + TAG_RANKS * sheet.tags.len() as i64 + sheet.level() - 1)
}

fn skill_faults(play: &Play, sheet: &Sheet) -> Result<Vec<Text>> {
    let (limit, skills) = (terms::of_origin(play, sheet)?.max_rank(play)?, terms::skills(play)?);
    let over = |limit: i64| sheet.skills.iter().filter(move |(_, rank)| **rank > limit);
    let mut faults: Vec<Text> =
        over(limit).map(|(id, rank)| msg!("fault-rank", skill = Text::name(id), rank = *rank, limit = limit)).collect();
    let from_perks = granted_by_perks(play, sheet, |grants| grants.skills)?;
    let late_tag_ranks = TAG_RANKS * granted_by_perks(play, sheet, |grants| grants.tags)?;

    let start = play.constant("max_starting_rank")?;
    let excess: i64 = over(start).map(|(_, rank)| rank.min(&limit) - start).sum();
    if sheet.level() < SEASONED && excess > sheet.level() - 1 + from_perks + late_tag_ranks {
        let high = Text::list(over(start).map(|(id, rank)| Text::join([Text::name(id), (*rank).into()], " ")));
        faults.push(msg!("fault-starting-rank", skills = high, limit = start));
    }

    let (total, due) = (sheet.skills.values().sum::<i64>(), ranks_due(play, sheet)? + from_perks);
    // INT raised by a perk brings no skill points, a late tag's ranks stop at the limit, and so do all others.
    let late_intelligence = granted_by_perks(play, sheet, |grants| grants.attributes)?;
    let cut = if sheet.tags.iter().any(|id| rank(sheet, id) == limit) { late_tag_ranks } else { 0 };
    let least = (due - late_intelligence - cut).min(limit * skills.len() as i64);
    if !(least..=due).contains(&total) {
        let free = TAG_RANKS * sheet.tags.len() as i64;
        faults.push(msg!("fault-skill-points", spent = total - free, points = due - free));
    }
    Ok(faults)
}

fn perk_faults(play: &Play, sheet: &Sheet) -> Result<Vec<Text>> {
    let (mut faults, mut levels_needed) = (Vec::new(), Vec::new());
    let traits = sheet.traits.iter().map(|id| (id, 1));
    for (id, rank) in traits.chain(sheet.perks.iter().map(|(id, rank)| (id, *rank))) {
        let Some(rule) = play.rules.rule(id).filter(|_| rank > 0) else { continue };
        let terms = terms::of(play, id)?;
        let unmet = terms.unmet(play, sheet, rank, sheet.level())?;
        if !unmet.is_empty() {
            faults.push(msg!("requirements-unmet", rule = rule.name(), unmet = Text::list(unmet)));
        } else if rule.kind == RuleKind::Perk {
            levels_needed.extend((1..=rank).map(|rank| terms.level_for(rank)));
        }
    }
    let (taken, left) = (terms::perks_taken(sheet), terms::picks_left(play, sheet)?);
    if left < 0 || left > 0 && can_take_a_perk(play, sheet)? {
        faults.push(msg!("fault-perk-count", count = taken, wanted = taken + left));
    }
    // Each level gives one pick, so only so many can have been made from any level on.
    for level in levels_needed.iter().copied().filter(|level| *level > 1).sorted().dedup() {
        let (count, picks) = (levels_needed.iter().filter(|other| **other >= level).count(), sheet.level() - level + 1);
        if count as i64 > picks {
            faults.push(msg!("fault-perk-levels", count = count, level = level, picks = picks));
        }
    }
    Ok(faults)
}

fn can_take_a_perk(play: &Play, sheet: &Sheet) -> Result<bool> {
    let prospects = advance::prospects(play, sheet, RuleKind::Perk, terms::level_of_next_pick(play, sheet)?)?;
    Ok(prospects.iter().any(|(_, unmet)| unmet.is_empty()))
}

pub fn faults(play: &Play, sheet: &Sheet) -> Result<Vec<Text>> {
    let points = |grants: &Grants| grants.attributes;
    let extra = granted_at_birth(play, sheet, points)? + granted_by_perks(play, sheet, points)?;
    let groups = [
        origin_faults(play, sheet)?,
        attribute_faults(play, sheet, extra)?,
        tag_faults(play, sheet)?,
        skill_faults(play, sheet)?,
        perk_faults(play, sheet)?,
    ];
    Ok(groups.concat())
}
