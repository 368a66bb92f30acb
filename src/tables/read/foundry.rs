//! Tables in JSON: a RollTable from Foundry VTT 9 to 14, or plain lists. The fields that are present decide, not the
//! stated version.

use crate::base::error::{Error, Place, Result, error};
use crate::base::names::Id;
use crate::dice::notation::foundry::translated;
use crate::host::rules::bulk::{Format, too_dense};
use crate::host::rules::files::Source;
use crate::tables::build::{Written, WrittenRow, in_row};
use crate::tables::range::OPEN;
use crate::tables::{Table, json};
use serde_json::Value;

/// The memory that a table and a row take once they are read, beside their JSON.
const TABLE_BULK: usize = 1200;
const ROW_BULK: usize = 180;

/// What a link leads to.
pub enum Link {
    Table(Id),
    /// With the words that stand for it.
    Item(String),
}

/// Finds a document by its `_id`.
type Links<'a> = &'a dyn Fn(&str) -> Option<Link>;

fn results(table: &Value) -> Option<&Vec<Value>> {
    let is_plain = |list: &&Vec<Value>| !list.is_empty() && list.iter().all(Value::is_string);
    let named = ["results", "rows", "entries"].iter().find_map(|key| table[key].as_array());
    named.or(table.as_array().filter(is_plain))
}

/// The tables of a file, each with the name that it has unless it states one: it is one, or a list or a map of them.
fn tables<'a>(document: &'a Value, stem: &'a str) -> Vec<(&'a str, &'a Value)> {
    let tables = match document {
        _ if results(document).is_some() => vec![(stem, document)],
        Value::Array(tables) => tables.iter().map(|table| (stem, table)).collect(),
        Value::Object(tables) => tables.iter().map(|(name, table)| (name.as_str(), table)).collect(),
        _ => Vec::new(),
    };
    if tables.iter().all(|table| results(table.1).is_some()) { tables } else { Vec::new() }
}

pub fn recognises(source: &Source) -> bool {
    json::parse(source).is_ok_and(|document| !tables(&document, "").is_empty())
}

/// The words for a link, where `target` ends in the document's id. The label may be stale.
fn linked(target: &str, label: &str, is_table: bool, links: Links) -> Option<String> {
    match links(target.rsplit('.').next().unwrap_or_default()) {
        Some(Link::Table(id)) => Some(format!("[[{id}]]")),
        Some(Link::Item(name)) => Some(name),
        None => is_table.then(|| format!("[[{label}]]")),
    }
}

/// A result's words, and whether they name a document in a pack of unknown kind.
fn text(result: &Value, links: Links) -> (String, bool) {
    let plain = |html: &Value| {
        json::with_links(html.as_str().unwrap_or_default(), &|target, label, is_table| {
            linked(target, label, is_table, links)
        })
    };
    let first = |keys: &[&str]| keys.iter().filter_map(|key| result[key].as_str()).find(|text| !text.is_empty());
    let name =
        plain(["text", "name", "result"].iter().map(|key| &result[key]).find(|one| one.is_string()).unwrap_or(result));
    let is_link = result["type"] != 0 && result["type"] != "text";
    let place = first(&["documentUuid", "documentCollection", "collection"]).filter(|_| is_link).unwrap_or_default();
    let target = first(&["documentUuid", "documentId", "resultId"]).filter(|_| is_link).unwrap_or_default();
    if let Some(words) = linked(target, &name, place.contains("RollTable"), links) {
        return (words, false);
    }
    // `Compendium.PACKAGE.PACK.Item.ID` has its kind, which older links lack.
    let is_in_pack = result["type"] == 2 || result["type"] == "pack" || place.split('.').count() == 4;
    let description = plain(&result["description"]);
    match () {
        _ if description.is_empty() => (name, is_in_pack),
        _ if description.starts_with(&name) => (description, false),
        _ => (format!("{name}: {description}"), false),
    }
}

fn integer(value: &Value) -> Option<i64> {
    json::integer(value).filter(|number| number.unsigned_abs() < OPEN as u64)
}

fn row(result: &Value, text: String) -> Result<WrittenRow> {
    let range = integer(&result["range"][0]).zip(integer(&result["range"][1]));
    if range.is_none() && !result["range"].is_null() {
        return Err(error!("table-not-a-range", text = result["range"].to_string()));
    }
    // Where there is a range, the weight plays no part.
    let weight = json::Field::root(result).at("weight");
    if range.is_none() && !weight.is_blank() && integer(weight.value).is_none() {
        return Err(weight.misfit("count"));
    }
    if text.is_empty() && range.is_none() && result.is_object() && result["text"].is_null() {
        return Err(error!("json-field-missing", field = "text"));
    }
    // `drawn` is left out: it is the state of someone's last game, not part of the table.
    Ok(WrittenRow { range, weight: integer(weight.value), cells: vec![text], line: None })
}

fn written(table: &Value, fallback: &str, file: &str, links: Links) -> Written {
    let name = ["name", "title"].iter().filter_map(|key| table[key].as_str()).find(|name| !name.trim().is_empty());
    let mut written = Written {
        id: name.unwrap_or(fallback).to_owned(),
        name: name.map(|name| itertools::join(name.split_whitespace(), " ")),
        dice: table["formula"].as_str().or(table["dice"].as_str()).map(translated),
        unique: table["replacement"] == false,
        ..Written::default()
    };
    let results = results(table).map(Vec::as_slice).unwrap_or_default();
    let is_id = |text: &str| text.len() == 16 && text.bytes().all(|byte| byte.is_ascii_alphanumeric());
    let are_ids = !results.is_empty() && results.iter().all(|result| result.as_str().is_some_and(is_id));
    let read = |(number, result): (usize, &Value)| {
        let (text, is_in_pack) = text(result, links);
        written.links.extend(is_in_pack.then_some(number));
        row(result, text).map_err(|error| in_row(number, &error))
    };
    let rows = if are_ids { Err(error!("table-results-are-ids")) } else { (1..).zip(results).map(read).collect() };
    written.with_rows(rows.map_err(|error: Error| error.at(Place::file(file))))
}

/// A RollTable of a pack or a world, with its results in place.
pub fn roll_table(document: &Value, file: &str, links: Links) -> Result<Table> {
    written(document, super::stem(file), file, links).build(file)
}

pub fn read(source: &Source) -> Result<Vec<Written>> {
    let document = json::parse(source)?;
    let tables = tables(&document, super::stem(&source.name));
    if tables.is_empty() {
        return Err(error!("table-json-unknown").at(Place::file(&source.name)));
    }
    let bulk = |table: &(&str, &Value)| TABLE_BULK + ROW_BULK * results(table.1).map_or(0, Vec::len);
    if !Format::Json.fits(&source.text, source.room.saturating_sub(tables.iter().map(bulk).sum())) {
        return Err(too_dense(&source.name));
    }
    Ok(tables.into_iter().map(|(name, table)| written(table, name, &source.name, &|_| None)).collect())
}
