//! A system that is built on 2d20, with attributes and skills of its own.
//!
//! Each of those names the ones of 2d20 that it replaces. Through that list the rules of 2d20 find its numbers, Fallout's
//! weapons find its skills, and a character of either system has numbers in the other.

mod declaration;
pub mod reading;
pub mod sheet;

use super::stats::{self, Mode, Pair};
use crate::base::error::Result;
use crate::base::names::Id;
use crate::host::actor::{Range, Weapon};
use crate::host::play::Play;
use crate::host::rules::{Term, Terms, Variant};
pub(super) use declaration::complete;

#[derive(Clone, Copy, PartialEq)]
pub enum List {
    Attributes,
    Skills,
}

impl List {
    /// Its field in `host.system`, and its table in a native sheet.
    fn key(self) -> &'static str {
        ["attributes", "skills"][self as usize]
    }

    fn what(self) -> &'static str {
        ["attribute", "skill"][self as usize]
    }

    fn of(self, variant: &Variant) -> Option<&Terms> {
        [&variant.own.attributes, &variant.own.skills][self as usize].as_deref()
    }

    /// Those of the system in play, if it has its own.
    #[inline]
    pub fn in_play(self, play: &Play) -> Result<Option<&Terms>> {
        Ok(play.variant()?.and_then(|variant| self.of(variant)))
    }

    /// Those of every system that has its own.
    fn everywhere(self, play: &Play) -> impl Iterator<Item = &Terms> {
        play.rules.variants.values().filter_map(move |variant| self.of(variant))
    }

    /// The ids of every system but 2d20: a weapon goes from one to another with its owner.
    pub fn foreign_ids(self, play: &Play) -> impl Iterator<Item = Id> {
        self.everywhere(play).flat_map(Terms::ids)
    }

    /// For an id that 2d20 has, whether only creatures have it. Those are the same in every system.
    fn is_creatures(self, play: &Play, id: &str) -> Result<Option<bool>> {
        Ok(match self {
            List::Attributes if stats::SPECIAL.contains(&id) => Some(false),
            List::Attributes => stats::CREATURE_ATTRIBUTES.contains(&id).then_some(true),
            List::Skills => stats::skills(play)?.get(id).map(|skill| skill.creature.is_none()),
        })
    }

    /// The declaration of an id that is not 2d20's here.
    fn term<'a>(self, play: &'a Play, id: &str) -> Result<Option<&'a Term>> {
        Ok(match self.in_play(play)?.and_then(|own| own.get(id)) {
            None if self.is_creatures(play, id)?.is_none() => self.everywhere(play).find_map(|terms| terms.get(id)),
            own => own,
        })
    }

    /// An id that any system has, as the one in play has it if it can. A chem is for whichever the game turns to.
    pub fn of_any_system(self, play: &Play, id: &Id) -> Option<Id> {
        let is_known = self.is_creatures(play, id).ok()?.is_some() || self.foreign_ids(play).any(|other| other == *id);
        is_known.then(|| self.stand_in(play, id).ok().flatten().unwrap_or_else(|| id.clone()))
    }

    /// What the system in play has for an attribute or skill of any system.
    pub fn stand_in(self, play: &Play, id: &str) -> Result<Option<Id>> {
        let own = self.in_play(play)?;
        if own.is_some_and(|own| own.get(id).is_some()) || self.is_creatures(play, id)? == Some(true) {
            return Ok(Some(id.into()));
        }
        let fallouts = self.term(play, id)?.map_or(Some(id.into()), |term| term.replaces.first().cloned());
        Ok(match own {
            Some(own) => fallouts.and_then(|id| Some(own.replacing(&id)?.id.clone())),
            None => fallouts,
        })
    }
}

#[inline]
pub fn any(play: &Play) -> bool {
    !play.rules.variants.is_empty()
}

/// Whether two ids, of any systems, are one attribute or skill in the system in play.
#[inline]
pub fn are_alike(play: &Play, first: &str, second: &str) -> bool {
    let agree = |list: List| match (list.stand_in(play, first), list.stand_in(play, second)) {
        (Ok(Some(first)), Ok(Some(second))) => first == second,
        _ => false,
    };
    first == second || any(play) && (agree(List::Attributes) || agree(List::Skills))
}

pub fn attribute(play: &Play, id: &str) -> Result<Id> {
    Ok(if any(play) { List::Attributes.stand_in(play, id)? } else { None }.unwrap_or_else(|| id.into()))
}

/// A weapon's skill, by the name that the system in play has for it.
pub fn skill(play: &Play, id: &Id) -> Id {
    List::Skills.stand_in(play, id).ok().flatten().unwrap_or_else(|| id.clone())
}

/// A weapon's skill for scripts, which know only the skills of 2d20 unless the system in play has its own.
pub fn skill_for_scripts(play: &Play, weapon: &Weapon) -> Result<Id> {
    let is_written = !any(play) || List::Skills.in_play(play)?.is_some();
    if is_written || List::Skills.term(play, &weapon.skill)?.is_none() {
        return Ok(weapon.skill.clone());
    }
    if let Some(replaced) = List::Skills.stand_in(play, &weapon.skill)? {
        return Ok(replaced);
    }
    // 2d20 can test the attribute alone, but a conversion to any other system needs a skill.
    Ok(match attack_mode(play, &weapon.skill)? {
        _ if play.is_2d20()? => weapon.skill.as_str(),
        Some(Mode::Shot) => "small_guns",
        Some(Mode::Thrown) => "throwing",
        Some(Mode::Unarmed) => "unarmed",
        None if weapon.range > Some(Range::Reach) => "small_guns",
        _ => "melee_weapons",
    }
    .into())
}

/// A test as the system in play has it. A skill that it has nothing for leaves the attribute alone.
pub fn pair(play: &Play, pair: &Pair) -> Result<Pair> {
    let skill = pair.skill.as_ref().map(|skill| List::Skills.stand_in(play, skill)).transpose()?.flatten();
    Ok(Pair { attribute: attribute(play, &pair.attribute)?, skill })
}

/// The usual test for a skill of any system.
pub fn usual_pair(play: &Play, id: &Id) -> Result<Option<Pair>> {
    let skill = List::Skills.stand_in(play, id)?;
    let used = skill.as_ref().unwrap_or(id);
    let usual = match List::Skills.term(play, used)? {
        Some(term) => term.attribute.clone(),
        None => stats::skills(play)?.get(used).map(|skill| skill.attribute.clone()),
    };
    usual.map(|usual| Ok(Pair { attribute: attribute(play, &usual)?, skill })).transpose()
}

/// How a weapon attacks that is used with a skill of any system, if the skill says.
pub fn attack_mode(play: &Play, skill: &str) -> Result<Option<Mode>> {
    match if any(play) { List::Skills.term(play, skill)? } else { None } {
        Some(term) => term.attack.as_deref().map(Mode::pick).transpose(),
        None => Ok(stats::skills(play)?.get(skill).and_then(|skill| skill.attack)),
    }
}
