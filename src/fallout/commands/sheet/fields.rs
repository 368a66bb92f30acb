//! The fields that rules declare, among the keys of `set` and `new`.

use super::{edit, numbers};
use crate::base::error::{Error, Result, error, fail};
use crate::base::names::{self, Id};
use crate::fallout::stats;
use crate::host::actor::Sheet;
use crate::host::panel::fields::{self, Field};
use crate::host::play::Play;
use crate::host::rules::RuleKind;
use std::rc::Rc;

pub fn keys(play: &Play) -> Result<Vec<Id>> {
    let settable = fields::in_play(play)?.into_iter().filter(|field| !field.is_computed());
    Ok(numbers::keys(play)?.into_iter().chain(settable.map(|field| field.id.clone())).collect())
}

/// The field that a typed key means. The sheet's own keys keep their names.
pub fn meant_by(play: &Play, key: &Id) -> Result<Option<Rc<Field>>> {
    let declared = fields::declared(&play.rules)?;
    if let Some(field) = fields::named(play, key)? {
        return Ok((!numbers::keys(play)?.contains(key)).then_some(field));
    }
    if declared.is_empty() {
        return Ok(None);
    }
    if let Ok(own) = numbers::pick_key(play, key) {
        // `rep` could be Repair or a rule's reputation, whereas `str` is Strength whatever else starts so.
        let is_short = own != *key && stats::skill_ids(play)?.contains(&own);
        return match fields::in_play(play)?.iter().find(|field| is_short && field.id.starts_with(key.as_str())) {
            Some(field) => Err(names::ambiguous(key, "key", &[own, field.id.clone()])),
            None => Ok(None),
        };
    }
    if let Some(field) = declared.iter().find(|field| field.id == *key && field.rule.kind != RuleKind::System) {
        fail!("command-switched-off", command = key, rule = &field.rule.id);
    }
    fields::named(play, &names::pick(key, "key", &keys(play)?)?)
}

pub fn pick_key(play: &Play, key: &Id) -> Result<Id> {
    meant_by(play, key)?.map_or_else(|| numbers::pick_key(play, key), |field| Ok(field.id.clone()))
}

/// Applies `key=value` changes: those to rules' fields last, since the sheet decides who has them.
pub fn apply(play: &Play, actor: &Id, changes: &[(Id, String)]) -> Result<()> {
    let (mut of_rules, mut of_sheet) = (Vec::new(), Vec::new());
    for (key, text) in changes {
        match meant_by(play, key)? {
            Some(field) => of_rules.push((field, text)),
            None if play.variant()?.is_some() => {
                let key = numbers::pick_key(play, key)?;
                if !play.edit(actor, |sheet: &mut Sheet| numbers::edit(play, sheet, &key, text))?? {
                    of_sheet.push((key, text.clone()));
                }
            }
            None => of_sheet.push((key.clone(), text.clone())),
        }
    }
    edit::apply(play, actor, &of_sheet)?;
    of_rules.iter().try_for_each(|(field, text)| field.set_typed(play, actor, text))
}

/// A warning for each of the GM's fields that `set` cannot reach.
pub fn out_of_reach(play: &Play) -> Result<Vec<Error>> {
    let (declared, keys) = (fields::declared(&play.rules)?, numbers::keys(play)?);
    let hidden = declared.iter().filter(|field| !field.rule.source.built_in && keys.contains(&field.id));
    Ok(hidden.map(|field| field.rule.locate(&field.id, error!("field-is-a-key", field = &field.id))).collect())
}
