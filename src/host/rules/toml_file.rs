//! Reading TOML as people type it, with errors that name the line.

use super::bulk::Format;
use super::files::Source;
use crate::base::error::{Error, Result, error};
use crate::base::names;
use serde::de::DeserializeOwned;
use toml::Spanned;
use toml::de::{DeTable, DeValue, Deserializer};

/// Keys whose strings are shown as they are written.
const PROSE: &[&str] = &["name", "notes", "note", "text", "help", "summary", "description", "trinket"];
/// Tables that belong to scripts, and are left alone.
const OPAQUE: &[&str] = &["scripts", "systems", "records"];

/// Reads a file exactly as it is written.
pub fn read<T: DeserializeOwned>(source: &Source) -> Result<T> {
    Format::Toml.check(source)?;
    toml::from_str(&source.text).map_err(|cause| explain(source, &cause))
}

/// Reads a file whose keys and strings are ids, in whatever case or accents: `"Small Guns"` is `small_guns`.
pub fn read_folded<T: DeserializeOwned>(source: &Source) -> Result<T> {
    read_with(source, true)
}

/// Reads a file whose keys are ids, and whose strings are the GM's own words.
pub fn read_keys_folded<T: DeserializeOwned>(source: &Source) -> Result<T> {
    read_with(source, false)
}

fn read_with<T: DeserializeOwned>(source: &Source, strings: bool) -> Result<T> {
    Format::Toml.check(source)?;
    let mut document = DeTable::parse(&source.text).map_err(|cause| explain(source, &cause))?;
    fold_table(source, document.get_mut(), strings)?;
    T::deserialize(Deserializer::from(document)).map_err(|cause| explain(source, &cause))
}

fn fold_table(source: &Source, table: &mut DeTable, strings: bool) -> Result<()> {
    let mut is_folded = true;
    for (key, value) in table.iter_mut() {
        let id = names::fold(key.get_ref());
        is_folded &= id == key.get_ref().as_ref();
        if !PROSE.contains(&id.as_str()) && !OPAQUE.contains(&id.as_str()) {
            fold_value(source, &id, value.get_mut(), strings)?;
        }
    }
    if is_folded {
        return Ok(());
    }
    for (key, value) in std::mem::take(table) {
        let id = names::fold(key.get_ref());
        if table.insert(Spanned::new(key.span(), id.to_string().into()), value).is_some() {
            return Err(error!("toml-key-twice", key = id).at(source.offset(key.span().start)));
        }
    }
    Ok(())
}

fn fold_value(source: &Source, key: &str, value: &mut DeValue, strings: bool) -> Result<()> {
    match value {
        DeValue::Table(table) => fold_table(source, table, strings)?,
        DeValue::Array(items) => {
            items.iter_mut().try_for_each(|item| fold_value(source, key, item.get_mut(), strings))?
        }
        // Effects and qualities keep their brackets, and dice their signs.
        DeValue::String(text)
            if strings && !matches!(key, "effects" | "qualities") && !text.contains(['+', '(', '*']) =>
        {
            *text = names::fold(text).to_string().into();
        }
        _ => {}
    }
    Ok(())
}

fn explain(source: &Source, cause: &toml::de::Error) -> Error {
    // Serde words these as "unknown field `a`, expected one of `b`, `c`".
    let mut quoted = cause.message().split('`').skip(1).step_by(2);
    let error = match (cause.message().split(' ').take(2).collect::<Vec<_>>().as_slice(), quoted.next()) {
        (["unknown", "field"], Some(word)) => names::unknown(word, "key", quoted),
        (["unknown", "variant"], Some(word)) => names::unknown(word, "value", quoted),
        (["missing", "field"], Some(word)) => error!("toml-key-missing", key = word),
        _ => error!("toml-malformed", reason = cause.message()),
    };
    error.at(source.offset(cause.span().map_or(0, |span| span.start)))
}

/// Points an error at the line of a value, given the folded keys and array indices that lead to it.
pub fn locate(source: &Source, path: &[&str], error: Error) -> Error {
    let document = Format::Toml.check(source).ok().and_then(|()| DeTable::parse(&source.text).ok());
    let Some(document) = document else { return error };
    let (root, mut offset) = (DeValue::Table(document.into_inner()), 0);
    let mut value = &root;
    for step in path {
        let next = match value {
            DeValue::Table(table) => table
                .iter()
                .find(|(key, _)| key.get_ref() == step || names::fold(key.get_ref()) == *step)
                .map(|entry| entry.1),
            DeValue::Array(items) => step.parse().ok().and_then(|index: usize| items.get(index)),
            _ => None,
        };
        let Some(next) = next else { break };
        (offset, value) = (next.span().start, next.get_ref());
    }
    error.at(source.offset(offset))
}
