//! What perks, traits and origins ask of a character and give them, as their scripts declare it.

use crate::base::error::Result;
use crate::base::names::{self, Id};
use crate::base::text::{Text, msg};
use crate::fallout::stats::{self, SPECIAL};
use crate::host::actor::Sheet;
use crate::host::hooks::Live;
use crate::host::play::Play;
use crate::host::rules::{ById, Rule, RuleKind};
use std::collections::BTreeMap;
use std::rc::Rc;

/// The ranks that a skill gains when it becomes a tag skill.
pub const TAG_RANKS: i64 = 2;

#[derive(Default)]
pub struct Requires {
    pub attributes: Vec<(Id, i64)>,
    pub level: i64,
    /// How many levels later each further rank comes.
    pub step: i64,
    pub not_robot: bool,
    pub excludes: Vec<Id>,
    pub origins: Vec<Id>,
}

/// What each rank gives, for the player to place.
#[derive(Default)]
pub struct Grants {
    pub attributes: i64,
    pub skills: i64,
    pub tags: i64,
    /// The skills that those tags may be; any, if it is empty.
    pub among: Vec<Id>,
}

#[derive(Default)]
pub struct Terms {
    pub ranks: i64,
    pub requires: Requires,
    pub grants: Grants,
    pub bonus: BTreeMap<Id, i64>,
    limits: BTreeMap<Id, i64>,
    pub traits: i64,
    pub packs: Option<Id>,
}

fn numbers(table: &Live, other_keys: &[&str]) -> Result<BTreeMap<Id, i64>> {
    let entries = table.only(&[&SPECIAL, other_keys].concat())?.entries()?;
    entries.iter().map(|(key, value)| Ok((key.clone(), value.integer()?))).collect()
}

fn read_requires(table: &Live) -> Result<Requires> {
    table.only(&[&SPECIAL[..], &["level", "step", "not_robot", "excludes", "origin"]].concat())?;
    let named = SPECIAL.into_iter().filter(|id| !table.get(id).is_nil());
    Ok(Requires {
        attributes: named.map(|id| Ok((id.into(), table.get(id).integer()?))).collect::<Result<_>>()?,
        level: table.get("level").integer_or(1)?,
        step: table.get("step").integer_or(0)?,
        not_robot: table.get("not_robot").is_true(),
        excludes: table.get("excludes").strings()?,
        origins: table.get("origin").strings()?,
    })
}

fn read_grants(play: &Play, table: &Live) -> Result<Grants> {
    table.only(&["attributes", "skills", "tags", "among"])?;
    let (among, skills) = (table.get("among").strings()?, skills(play)?);
    if let Some(unknown) = among.iter().find(|id| !skills.contains(id)) {
        return Err(names::unknown(unknown, "skill", &skills));
    }
    let count = |key| table.get(key).integer_or(0).map(|count| count.clamp(0, 100));
    Ok(Grants { attributes: count("attributes")?, skills: count("skills")?, tags: count("tags")?, among })
}

fn read(play: &Play, rule: &Rule) -> Result<Terms> {
    Ok(Terms {
        ranks: rule.read("ranks", |ranks| ranks.integer_or(1))?,
        requires: rule.read("requires", read_requires)?,
        grants: rule.read("grants", |grants| read_grants(play, grants))?,
        bonus: rule.read("bonus", |bonus| numbers(bonus, &[]))?,
        limits: rule.read("limits", |limits| numbers(limits, &["skills"]))?,
        traits: rule.read("traits", |traits| traits.integer_or(0))?,
        packs: rule.read("packs", Live::optional_string)?,
    })
}

pub fn all(play: &Play) -> Result<Rc<ById<Rc<Terms>>>> {
    play.rules.cached("terms", || {
        let chosen = |rule: &&Rc<Rule>| matches!(rule.kind, RuleKind::Perk | RuleKind::Trait | RuleKind::Origin);
        let entry = |rule: &Rc<Rule>| Ok((rule.id.clone(), Rc::new(read(play, rule)?)));
        play.rules.rules.values().filter(chosen).map(entry).collect::<Result<ById<_>>>()
    })
}

/// The terms of a perk, trait or origin. One that no script defines asks nothing and gives nothing.
pub fn of(play: &Play, id: &str) -> Result<Rc<Terms>> {
    Ok(all(play)?.get(id).cloned().unwrap_or_default())
}

pub fn of_origin(play: &Play, sheet: &Sheet) -> Result<Rc<Terms>> {
    of(play, sheet.origin.as_deref().unwrap_or_default())
}

/// The skills that a character can learn.
pub fn skills(play: &Play) -> Result<Vec<Id>> {
    Ok(stats::skills(play)?.iter().filter(|(_, skill)| skill.creature.is_some()).map(|(id, _)| id.clone()).collect())
}

/// The rules of one kind that are switched on.
pub fn available(play: &Play, kind: RuleKind) -> Result<Vec<Rc<Rule>>> {
    let switches = play.switches()?;
    Ok(play.rules.rules.values().filter(|rule| rule.kind == kind && switches.is_on(rule)).cloned().collect())
}

impl Terms {
    pub fn bonus_to(&self, attribute: &str) -> i64 {
        self.bonus.get(attribute).copied().unwrap_or(0)
    }

    /// The highest that an attribute can be in a character of this origin.
    pub fn max_attribute(&self, play: &Play, attribute: &str) -> Result<i64> {
        let usual = play.constant("max_attribute")? + self.bonus_to(attribute);
        Ok(self.limits.get(attribute).copied().unwrap_or(usual))
    }

    pub fn max_rank(&self, play: &Play) -> Result<i64> {
        self.limits.get("skills").copied().map_or_else(|| play.constant("max_rank"), Ok)
    }

    pub fn level_for(&self, rank: i64) -> i64 {
        self.requires.level + (rank - 1) * self.requires.step
    }

    /// What a sheet lacks for a rank at a level, a few words each. What only the player's paper has is not judged.
    pub fn unmet(&self, play: &Play, sheet: &Sheet, rank: i64, level: i64) -> Result<Vec<Text>> {
        if rank > self.ranks {
            return Ok(vec![msg!("unmet-ranks", ranks = self.ranks)]);
        }
        let (requires, mut unmet) = (&self.requires, Vec::new());
        for (attribute, least) in &requires.attributes {
            let is_known = !sheet.paper || sheet.special.contains_key(attribute);
            if is_known && stats::attribute_on(play, sheet, attribute)? < *least {
                unmet.push(msg!("unmet-attribute", attribute = stats::code(attribute), least = *least));
            }
        }
        if level < self.level_for(rank) {
            unmet.push(msg!("unmet-level", level = self.level_for(rank)));
        }
        if requires.not_robot && stats::sheet_has_keyword(play, sheet, "robot")? {
            unmet.push(msg!("unmet-robot"));
        }
        let holds = |id: &&Id| sheet.perks.get(*id).is_some_and(|rank| *rank > 0) || sheet.traits.contains(id);
        unmet.extend(
            requires.excludes.iter().filter(holds).map(|id| msg!("unmet-excluded", other = play.rules.name_of(id))),
        );
        if !requires.origins.is_empty() && !sheet.origin.as_ref().is_some_and(|id| requires.origins.contains(id)) {
            unmet.push(msg!(
                "unmet-origin",
                origin = Text::list(requires.origins.iter().map(|id| play.rules.name_of(id)))
            ));
        }
        Ok(unmet)
    }
}

/// The perks that stand in for traits that the origin allows and the character went without.
pub fn extra_perks(play: &Play, sheet: &Sheet) -> Result<i64> {
    Ok((of_origin(play, sheet)?.traits - sheet.traits.len().max(1) as i64).max(0))
}

pub fn perks_taken(sheet: &Sheet) -> i64 {
    sheet.perks.values().sum::<i64>() + sheet.reminders.len() as i64
}

/// How many perks a character has yet to pick; below 0 if they have too many.
pub fn picks_left(play: &Play, sheet: &Sheet) -> Result<i64> {
    Ok(sheet.level() + extra_perks(play, sheet)? - perks_taken(sheet))
}

/// The level that granted a character's next pick, which is the one that its requirements are held against.
pub fn level_of_next_pick(play: &Play, sheet: &Sheet) -> Result<i64> {
    let pending = if sheet.paper { 0 } else { picks_left(play, sheet)? };
    Ok((sheet.level() + 1 - pending.max(1)).max(1))
}
