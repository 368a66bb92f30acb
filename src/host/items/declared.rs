//! The damage types, kinds of item and keys that rules and `rules/declarations.toml` add.

use super::{DamageType, Keys};
use crate::base::ShortId;
use crate::base::error::{Error, Result, fail};
use crate::base::names::{self, Id};
use crate::base::text::Text;
use crate::host::command::{Param, Takes};
use crate::host::hooks::Live;
use crate::host::play::Play;
use crate::host::rules::files::{self, Source};
use crate::host::rules::{Definition, Rule, toml_file};
use serde_json::Value;
use std::rc::Rc;

const SECTIONS: [&str; 2] = ["damage_types", "item_kinds"];
const FILES: &str = "declarations";
/// Apart from the campaign's, so that a script which has a file of that name for itself finds nothing added to it.
const BUILT_IN: &str = "rules/built_in_kinds.toml";

#[derive(Clone, Copy, PartialEq)]
pub enum Among {
    /// What is offered to the GM.
    InPlay,
    /// What a file may hold: the same, and what belongs to rules that are off.
    Loaded,
}

/// What one rule or file says of a kind of item. Several may each give it keys.
pub struct KindOfItem {
    pub id: Id,
    /// `give` hands out all that the loot has of one.
    pub bulk: bool,
    pub keys: Vec<Param>,
}

pub struct Declaration {
    rule: Option<Rc<Rule>>,
    pub written: Definition,
    pub damage_types: Vec<DamageType>,
    pub item_kinds: Vec<KindOfItem>,
}

fn read_key(id: &Id, key: &Live) -> Result<Param> {
    ShortId::new(id)?;
    let param = Param::from_live(id, key)?;
    if matches!(param.takes, Takes::Actor | Takes::Actors) {
        fail!("key-takes-no-actor", key = id);
    }
    Ok(param)
}

fn read_kind(id: &Id, kind: &Live, written: &Definition) -> Result<KindOfItem> {
    ShortId::new(id)?;
    let key = |(id, key): &(Id, Live)| read_key(id, key).map_err(|error| written.locate(id, error));
    let keys = kind.only(&["bulk", "keys"])?.get("keys").entries()?.iter().map(key).collect::<Result<_>>()?;
    Ok(KindOfItem { id: id.clone(), bulk: kind.get("bulk").is_true(), keys })
}

fn read(written: Definition, rule: Option<&Rc<Rule>>) -> Result<Rc<Declaration>> {
    let kind = |(id, kind): &(Id, Live)| read_kind(id, kind, &written).map_err(|error| written.locate(id, error));
    let damage_types =
        written.read("damage_types", |ids| ids.strings()?.iter().map(|id| DamageType::of(id)).collect())?;
    let item_kinds = written.read("item_kinds", |kinds| kinds.entries()?.iter().map(kind).collect())?;
    Ok(Rc::new(Declaration { rule: rule.cloned(), written, damage_types, item_kinds }))
}

fn parsed(source: Source) -> Result<Definition> {
    let fields = toml_file::read_keys_folded::<Value>(&source)?.into();
    Ok(Definition { definer: FILES, fields, source: Rc::new(source), line: 1, overrides: Vec::new() })
}

fn declares(written: &Definition) -> bool {
    SECTIONS.iter().any(|section| !written.fields.get(section).is_nil())
}

fn all(play: &Play) -> Result<Rc<Vec<Rc<Declaration>>>> {
    play.rules.cached(FILES, || {
        let mut all = Vec::new();
        for source in files::built_in_file(BUILT_IN).into_iter().chain(play.rules.files.data(FILES)?) {
            // A file with neither section is some script's own.
            if let Some(written) = Some(parsed(source)?).filter(declares) {
                if let Some((key, _)) = written.fields.entries()?.iter().find(|one| !SECTIONS.contains(&&*one.0)) {
                    return Err(written.locate(key, names::unknown(key, "key", SECTIONS)));
                }
                all.push(read(written, None)?);
            }
        }
        for rule in play.rules.rules.values().filter(|rule| declares(rule)) {
            all.push(read(rule.definition.clone(), Some(rule))?);
        }
        Ok(all)
    })
}

pub fn among(play: &Play, among: Among) -> Result<Vec<Rc<Declaration>>> {
    let switches = play.switches()?;
    let counts = |one: &&Rc<Declaration>| among == Among::Loaded || one.rule.iter().all(|rule| switches.is_on(rule));
    Ok(all(play)?.iter().filter(counts).cloned().collect())
}

/// The sections that look misspelt, in files that would otherwise be passed over in silence.
pub fn slips(play: &Play) -> Result<Vec<Error>> {
    let (sections, mut slips) = (SECTIONS.map(Id::from), Vec::new());
    for source in play.rules.files.data(FILES)? {
        let written = parsed(source)?;
        let keys = written.fields.entries()?.iter().map(|entry| &entry.0).filter(|_| !declares(&written));
        let near = keys.filter(|key| names::nearest(key, &sections).is_some());
        slips.extend(near.map(|key| written.locate(key, names::unknown(key, "key", SECTIONS))));
    }
    Ok(slips)
}

/// A key's value, as the GM reads it.
pub fn value_text(value: &Value) -> Text {
    match value {
        Value::Array(items) => Text::join(items.iter().map(value_text), "/"),
        Value::Bool(flag) => Text::flag(*flag),
        Value::String(text) => {
            // An id may have a sign before it, and a rank after it.
            let (sign, text) = text.split_at(text.len() - text.trim_start_matches(['+', '-']).len());
            let (id, rank) = text.split_at(text.trim_end_matches(|letter: char| !letter.is_alphabetic()).len());
            if names::fold(id) == id {
                Text::join([sign.into(), names::as_typed("value", id), rank.into()], "")
            } else {
                Text::join([sign, text], "")
            }
        }
        other => other.to_string().into(),
    }
}

/// Points an error at a value of one entry of `rules/NAME`, in the last file that has that entry.
pub fn locate(play: &Play, name: &str, id: &str, path: &[&str], error: Error) -> Error {
    let has_it = |source: &Source| toml_file::read_keys_folded::<Keys>(source).is_ok_and(|all| all.contains_key(id));
    match play.rules.files.data(name).unwrap_or_default().into_iter().rfind(has_it) {
        Some(source) => toml_file::locate(&source, &[&[id], path].concat(), error),
        None => error,
    }
}
