//! Tables in our own form, which TOML and `host.table` share.

use crate::base::error::{Result, error, fail};
use crate::base::names::{self, Id};
use crate::host::hooks::Live;
use crate::host::rules::files::Source;
use crate::host::rules::{Definition, toml_file};
use crate::tables::build::{Written, WrittenRow, in_row};
use crate::tables::{Basis, Row, Table, range};
use indexmap::IndexMap;
use serde::Deserialize;
use serde_json::Value;
use toml::Spanned;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct InToml {
    name: Option<String>,
    dice: Option<String>,
    #[serde(default)]
    columns: Vec<String>,
    #[serde(default)]
    unique: bool,
    #[serde(default)]
    notes: Vec<String>,
    #[serde(default)]
    aliases: Vec<String>,
    rows: Vec<Spanned<Value>>,
}

fn words(cell: &Live) -> Result<String> {
    Ok(if let Live::Integer(number) = cell { number.to_string() } else { cell.string()?.to_string() })
}

/// A row is its text; or a table with `text` or `cells`, and `roll` or `weight`.
fn row(row: &Live, is_first: bool) -> Result<WrittenRow> {
    let Live::Table(_) = row else {
        let cells = if let Live::List(cells) = row { cells.as_slice() } else { std::slice::from_ref(row) };
        return Ok(WrittenRow { cells: cells.iter().map(words).collect::<Result<_>>()?, ..WrittenRow::default() });
    };
    row.only(&["roll", "weight", "text", "cells"])?;
    let cells =
        row.get("text").given().into_iter().chain(row.get("cells").items()?).map(words).collect::<Result<Vec<_>>>()?;
    if cells.is_empty() {
        fail!("toml-key-missing", key = "text");
    }
    let rolls = |roll| {
        words(roll)
            .and_then(|text| range::parse(&text, is_first).ok_or_else(|| error!("table-not-a-range", text = text)))
    };
    let weight = row.get("weight").given().map(Live::integer).transpose()?;
    Ok(WrittenRow { range: row.get("roll").given().map(rolls).transpose()?, weight, cells, line: None })
}

pub fn defined(definition: &Definition) -> Result<Table> {
    let rows = |rows: &Live| {
        let numbered = (1..).zip(rows.items()?);
        numbered
            .map(|(number, one)| row(one, number == 1).map_err(|error| in_row(number, &error)))
            .collect::<Result<Vec<_>>>()
    };
    let text = |key| definition.read(key, |text| Ok(text.optional_string()?.map(String::from)));
    let mut rows = definition.read("rows", rows)?;
    rows.iter_mut().for_each(|row| row.line = Some(definition.line));
    let written = Written {
        id: text("id")?.unwrap_or_default(),
        name: text("name")?,
        dice: text("dice")?,
        columns: definition.read("columns", Live::strings)?.into_iter().map(String::from).collect(),
        unique: definition.fields.get("unique").is_true(),
        line: Some(definition.line),
        rows,
        ..Written::default()
    };
    written.build(&definition.source.name)
}

fn has_key(line: &str) -> bool {
    let key = line.trim_start().trim_start_matches('[').split(['=', ']']).next().unwrap_or_default();
    names::fold(key.rsplit('.').next().unwrap_or_default()) == "rows"
}

pub fn recognises(source: &Source) -> bool {
    source.text.lines().any(|line| !line.starts_with('#') && has_key(line))
}

/// A file is one table, named after the file, or several under their ids.
pub fn toml(source: &Source) -> Result<Vec<Written>> {
    let first = source.text.lines().find(|line| line.starts_with('[') || has_key(line));
    let is_single = first.is_some_and(|line| names::fold(line.split(['=', ']']).next().unwrap_or_default()) == "rows");
    let tables: IndexMap<Id, InToml> = match is_single {
        true => [(super::stem(&source.name).into(), toml_file::read_keys_folded(source)?)].into(),
        false => toml_file::read_keys_folded(source)?,
    };
    let starts: Vec<usize> = source.text.match_indices('\n').map(|(at, _)| at).collect();
    let read = |(id, table): (Id, InToml)| {
        let mut rows = Vec::new();
        for (number, one) in (1..).zip(&table.rows) {
            let line = starts.partition_point(|start| *start < one.span().start) + 1;
            let read = row(&one.get_ref().into(), number == 1)
                .map_err(|error| in_row(number, &error).at(source.line(line)))?;
            rows.push(WrittenRow { line: Some(line), ..read });
        }
        let InToml { name, dice, columns, unique, notes, aliases, .. } = table;
        let (aliases, line) =
            (aliases.iter().map(|alias| names::fold(alias)).collect(), rows.first().and_then(|row| row.line));
        Ok(Written { id: id.into(), name, dice, columns, unique, line, rows, notes, aliases, ..Written::default() })
    };
    tables.into_iter().map(read).collect()
}

/// Whether its rows need neither rolls nor weights.
pub fn is_even(table: &Table) -> bool {
    table.basis == Basis::Weights && table.rows.iter().all(|row| row.low == row.high)
}

/// A table as a file of its own would have it.
pub fn keys(table: &Table) -> toml::Table {
    let is_even = is_even(table);
    let row = |row: &Row| {
        let (key, words) = match row.cells.as_slice() {
            [only] => ("text", toml::Value::from(only.as_str())),
            [] => ("text", "".into()),
            cells => ("cells", cells.to_vec().into()),
        };
        let chance = match table.basis {
            _ if is_even => return words,
            Basis::Weights => ("weight", (row.high - row.low + 1).into()),
            _ => ("roll", row.range_text().into()),
        };
        toml::Value::Table([chance, (key, words)].into_iter().map(|(key, value)| (key.to_owned(), value)).collect())
    };
    let aliases = table.aliases.iter().map(Id::to_string).collect();
    let lists = [("columns", table.columns.clone()), ("notes", table.notes.clone()), ("aliases", aliases)];
    let mut keys = toml::Table::from_iter([("name".into(), table.name.as_str().into())]);
    keys.extend((table.basis == Basis::Stated).then(|| ("dice".into(), table.dice.as_str().into())));
    keys.extend(table.unique.then(|| ("unique".into(), true.into())));
    keys.extend(lists.into_iter().filter(|list| !list.1.is_empty()).map(|(key, list)| (key.into(), list.into())));
    keys.insert("rows".into(), toml::Value::Array(table.rows.iter().map(row).collect()));
    keys
}
