//! The keys of `new` and `set` in a system that has attributes or skills of its own.

use super::edit;
use crate::base::MAX_VALUE;
use crate::base::error::{Error, Result};
use crate::base::names::{self, Id};
use crate::fallout::commands::pools::changed;
use crate::fallout::variant::{self, List};
use crate::fallout::{luck, stats};
use crate::host::actor::Sheet;
use crate::host::play::Play;

pub fn keys(play: &Play) -> Result<Vec<Id>> {
    let mut keys = edit::keys(play)?;
    if play.lacks(luck::ID)? {
        keys.retain(|key| key != "luck" && key != "max_luck");
    }
    if List::Attributes.in_play(play)?.is_some() {
        // `luck` means the points, so that attribute goes by its code.
        keys.retain(|key| key != "lck" && (key == "luck" || !stats::SPECIAL.contains(&key.as_str())));
    }
    Ok([keys, own_keys(play)?].concat())
}

/// The keys of the system's own attributes.
pub fn own_keys(play: &Play) -> Result<Vec<Id>> {
    let ids = List::Attributes.in_play(play)?.into_iter().flat_map(|own| own.ids());
    Ok(ids.map(|id| if id == "luck" { "lck".into() } else { id }).collect())
}

pub fn pick_key(play: &Play, key: &Id) -> Result<Id> {
    let picked = edit::pick_key(play, key);
    if play.variant()?.is_none() {
        return picked;
    }
    // Scripts that were written for 2d20 name its skills.
    if let Some(term) = List::Skills.in_play(play)?.and_then(|own| own.replacing(key)) {
        return Ok(term.id.clone());
    }
    let keys = keys(play)?;
    match picked {
        Ok(id) if keys.contains(&id) || id.starts_with("dr_") => Ok(id),
        _ => names::pick(key, "key", &keys),
    }
}

/// Makes a change that belongs on the system's native sheet; false if it does not.
pub fn edit(play: &Play, sheet: &mut Sheet, key: &str, text: &str) -> Result<bool> {
    let id = if key == "lck" { "luck" } else { key };
    let has = |list: List| Ok::<_, Error>(list.in_play(play)?.is_some_and(|own| own.get(id).is_some()));
    let (list, present) = if key == "tags" && List::Skills.in_play(play)?.is_some() {
        let change = |tags: &mut Vec<Id>| edit::edit_list(tags, text, |word| stats::pick_skill(play, word, false));
        return variant::sheet::edit_tags(play, sheet, change).map(|()| true);
    } else if key != "luck" && has(List::Attributes)? {
        (List::Attributes, stats::attribute_on(play, sheet, id)?)
    } else if has(List::Skills)? {
        (List::Skills, stats::skill_on(play, sheet, id)?)
    } else {
        return Ok(false);
    };
    variant::sheet::write(play, sheet, list, id, changed(key, text, present, MAX_VALUE)?).map(|()| true)
}
