//! The rules that come with items: who holds one, and which things' profiles it works on.

use super::profile::stored;
use super::things::{self, Things};
use super::{Book, Inventory};
use crate::base::error::Result;
use crate::base::names::Id;
use crate::host::actor;
use crate::host::hooks::{Live, Rating, Ratings};
use crate::host::items::Thing;
use crate::host::play::Play;
use crate::host::rules::RuleKind;
use std::rc::Rc;

/// The id of a `host.gear`, with the kinds and flags that it is for.
type GearRule = (Id, Vec<Id>);

pub fn all(play: &Play) -> Result<Rc<Vec<GearRule>>> {
    play.rules.cached("gear_rules", || {
        let rules = play.rules.rules.values().filter(|rule| rule.kind == RuleKind::Gear);
        rules.map(|rule| Ok((rule.id.clone(), rule.read("items", Live::strings)?))).collect()
    })
}

fn of_items<'a>(play: &Play, ids: impl Iterator<Item = &'a Id>) -> Result<Ratings> {
    let mut ids = ids.peekable();
    let mut found = Ratings::default();
    if ids.peek().is_none() {
        return Ok(found);
    }
    let (rules, book) = (all(play)?, play.game::<Book>()?);
    for id in ids {
        let Some(item) = book.items.get(id).cloned().map(Ok).or_else(|| stored(play, id).transpose()).transpose()?
        else {
            continue;
        };
        for (rule, words) in rules.iter() {
            if words.iter().any(|word| word == item.kind.id() || item.flags.contains(word)) && !found.has(rule) {
                found.add(Rating::new(rule.clone()));
            }
        }
    }
    Ok(found)
}

pub fn of_actor(play: &Play, actor: &Id) -> Result<Ratings> {
    // Odds blur an inventory only where the shots that are left differ.
    let inventory = play.draft.borrow().glance::<Inventory>(actor)?;
    let (sheet, things) = (actor::sheet(play, actor)?, play.get::<Things>(actor)?);
    let carried = inventory.0.iter().filter(|(_, count)| **count > 0).map(|(id, _)| id);
    of_items(play, carried.chain(&sheet.worn).chain(things.0.keys()))
}

pub fn of_parts(play: &Play, thing: &Thing) -> Result<Ratings> {
    of_items(play, things::parts(play, thing)?.iter().map(|part| &part.item))
}
