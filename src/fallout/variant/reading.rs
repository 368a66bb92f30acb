//! Reading other people's files while a variant is in play.
//!
//! Several of Fallout's skills may be one in a variant, and some may be none. So a file is read in 2d20, which loses
//! nothing, and only the words that 2d20 lacks are left to the system that has them.

use super::List;
use crate::base::error::Result;
use crate::base::names::{self, Id};
use crate::base::text::wording::{self, Wording};
use crate::campaign::GAME;
use crate::host::play::Play;
use crate::host::rules::Terms;
use crate::host::rules::settings::{FALLOUT, Switches};
use itertools::Itertools;
use std::rc::Rc;

pub fn in_system<T>(play: &Play, system: Id, work: impl FnOnce() -> T) -> T {
    let forced = play.rules.forced_system.replace(Some(system));
    let result = work();
    play.rules.forced_system.replace(forced);
    result
}

/// Does `work` with 2d20 in the place of any variant. Every variant's names are understood, and none is written.
pub fn in_2d20<T>(play: &Play, work: impl FnOnce() -> Result<T>) -> Result<T> {
    if !super::any(play) {
        return work();
    }
    let system = if play.variant()?.is_some() { FALLOUT } else { play.system()? };
    let typed = play.rules.variants.values().flat_map(|variant| variant.own.wording.typed.clone()).collect();
    wording::put_in_play(Some(Rc::new(Wording { typed, ..Wording::default() })));
    let result = in_system(play, system, work);
    play.take_up_wording();
    result
}

/// As [`in_2d20`], for the campaign's own lists, which may use the variant's damage types, kinds of item and fields.
pub fn beside_2d20<T>(play: &Play, work: impl FnOnce() -> Result<T>) -> Result<T> {
    let Some(variant) = play.variant()? else { return in_2d20(play, work) };
    // A system that only rolls the tests keeps what it declares, and no list rolls any.
    let roll_with = |system| play.edit(&GAME, |switches: &mut Switches| std::mem::replace(&mut switches.tests, system));
    let roller = roll_with(Some(variant.id().clone()))?;
    let result = in_2d20(play, work);
    roll_with(roller)?;
    result
}

impl List {
    /// The ids that a file may name: those of 2d20, then every other system's.
    pub fn in_files(self, play: &Play) -> Result<Vec<Id>> {
        let fallouts = match self {
            List::Attributes => crate::fallout::stats::attribute_ids(),
            List::Skills => crate::fallout::stats::skills(play)?.keys().cloned().collect(),
        };
        Ok(fallouts.into_iter().chain(self.foreign_ids(play)).unique().collect())
    }

    /// While those of 2d20 are in play, the id that a word names whole in another system alone, and that system.
    pub fn borrowed(self, play: &Play, word: &str) -> Result<Option<(Id, Id)>> {
        if !super::any(play) || self.in_play(play)?.is_some() {
            return Ok(None);
        }
        let Some(id) = names::whole(&names::fold(word), &self.in_files(play)?) else { return Ok(None) };
        if self.is_creatures(play, &id)?.is_some() {
            return Ok(None);
        }
        let switches = play.switches()?;
        let is_off = |terms: &&Terms| !play.rules.rule(&terms.system).is_some_and(|rule| switches.is_on(rule));
        let owner = self.everywhere(play).filter(|terms| terms.get(&id).is_some()).min_by_key(is_off);
        Ok(owner.map(|terms| (id.clone(), terms.system.clone())))
    }

    /// The id of 2d20 that means the same wherever this one is known, or else this one.
    pub fn portable(self, play: &Play, id: &Id) -> Result<Id> {
        let replaced = self.term(play, id)?.and_then(|term| term.replaces.first());
        Ok(match replaced {
            Some(replaced) if super::attack_mode(play, replaced)? == super::attack_mode(play, id)? => replaced.clone(),
            _ => id.clone(),
        })
    }
}
