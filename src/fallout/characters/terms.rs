//! What perks, traits and origins ask of a character and give them, as their scripts declare it.
//!
//! A script may name the attributes and skills of any system. They are read as the system in play has them.

use crate::base::error::Result;
use crate::base::names::{self, Id};
use crate::base::text::{Text, msg};
use crate::fallout::stats::{self, SPECIAL};
use crate::fallout::variant::{self, List};
use crate::host::actor::Sheet;
use crate::host::hooks::Live;
use crate::host::play::Play;
use crate::host::rules::{ById, Rule, RuleKind};
use itertools::Itertools;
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

/// A table's numbers for attributes. Of several that are one in the system in play, the highest counts.
fn by_attribute(play: &Play, table: &Live, other_keys: &[&str]) -> Result<Vec<(Id, i64)>> {
    let ids = SPECIAL.map(Id::from).into_iter().chain(List::Attributes.foreign_ids(play)).unique().collect_vec();
    table.only(&ids.iter().map(Id::as_str).chain(other_keys.iter().copied()).collect_vec())?;
    let mut numbers = ById::<i64>::default();
    for id in ids.iter().filter(|id| !other_keys.contains(&id.as_str()) && !table.get(id).is_nil()) {
        let number = table.get(id).integer()?;
        let highest = numbers.entry(variant::attribute(play, id)?).or_insert(number);
        *highest = number.max(*highest);
    }
    Ok(numbers.into_iter().collect())
}

fn read_limits(play: &Play, table: &Live) -> Result<BTreeMap<Id, i64>> {
    let attributes = by_attribute(play, table, &["skills"])?;
    let rank = table.get("skills").given().map(Live::integer).transpose()?;
    Ok(attributes.into_iter().chain(rank.map(|rank| ("skills".into(), rank))).collect())
}

fn read_requires(play: &Play, table: &Live) -> Result<Requires> {
    Ok(Requires {
        attributes: by_attribute(play, table, &["level", "step", "not_robot", "excludes", "origin"])?,
        level: table.get("level").integer_or(1)?,
        step: table.get("step").integer_or(0)?,
        not_robot: table.get("not_robot").is_true(),
        excludes: table.get("excludes").strings()?,
        origins: table.get("origin").strings()?,
    })
}

fn read_grants(play: &Play, table: &Live) -> Result<Grants> {
    table.only(&["attributes", "skills", "tags", "among"])?;
    let (named, of_creatures) = (table.get("among").strings()?, stats::skills_of(play, true)?);
    let known = List::Skills.in_files(play)?.into_iter().filter(|id| !of_creatures.contains(id)).collect_vec();
    if let Some(unknown) = named.iter().find(|id| !known.contains(id)) {
        return Err(names::unknown(unknown, "skill", &known));
    }
    let among: Vec<_> = named.iter().map(|id| List::Skills.stand_in(play, id)).try_collect()?;
    let among = among.into_iter().flatten().unique().collect_vec();
    let count = |key| table.get(key).integer_or(0).map(|count| count.clamp(0, 100));
    // The system in play may have fewer of those skills than there are tags, or none.
    let tags = if among.len() < named.len() { count("tags")?.min(among.len() as i64) } else { count("tags")? };
    Ok(Grants { attributes: count("attributes")?, skills: count("skills")?, tags, among })
}

fn read(play: &Play, rule: &Rule) -> Result<Terms> {
    Ok(Terms {
        ranks: rule.read("ranks", |ranks| ranks.integer_or(1))?,
        requires: rule.read("requires", |requires| read_requires(play, requires))?,
        grants: rule.read("grants", |grants| read_grants(play, grants))?,
        bonus: rule.read("bonus", |bonus| by_attribute(play, bonus, &[]))?.into_iter().collect(),
        limits: rule.read("limits", |limits| read_limits(play, limits))?,
        traits: rule.read("traits", |traits| traits.integer_or(0))?,
        packs: rule.read("packs", Live::optional_string)?,
    })
}

pub fn all(play: &Play) -> Result<Rc<ById<Rc<Terms>>>> {
    let chosen = |rule: &&Rc<Rule>| matches!(rule.kind, RuleKind::Perk | RuleKind::Trait | RuleKind::Origin);
    let entry = |rule: &Rc<Rule>| Ok((rule.id.clone(), Rc::new(read(play, rule)?)));
    play.cached_by_system("terms", || play.rules.rules.values().filter(chosen).map(entry).collect())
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
    stats::skills_of(play, false)
}

/// The attributes that a character can raise.
pub fn attributes(play: &Play) -> Result<Vec<Id>> {
    Ok(List::Attributes.in_play(play)?.map_or_else(|| SPECIAL.map(Id::from).into(), |own| own.ids().collect()))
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
            let is_known = !sheet.paper || variant::sheet::number(play, sheet, List::Attributes, attribute)?.is_some();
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
