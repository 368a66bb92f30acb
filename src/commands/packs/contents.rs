//! What a pack defines, and which of that was there before it.

use crate::base::error::Result;
use crate::base::names::{self, Id};
use crate::base::text::{Text, Tone, msg};
use crate::host::rules::files::{self, Files, Source};
use crate::host::rules::{Definition, Rulebook, toml_file};
use std::collections::{BTreeMap, BTreeSet};

const MAX_LISTED: usize = 8;

/// Ids by their kind.
type Listing = BTreeMap<Id, BTreeSet<Id>>;

#[derive(Default)]
pub struct Contents {
    pub defines: Listing,
    pub replaces: Listing,
}

/// The ids in a data file: its keys or, where the whole file is one entry such as a foe, its name.
fn entries(source: &Source) -> Result<Vec<Id>> {
    let table: toml::Table = toml_file::read(source)?;
    let path: Vec<&str> = files::within_pack(&source.name).trim_end_matches(".toml").split('/').collect();
    Ok(match path[..] {
        [_, _, .., stem] if !table.values().all(toml::Value::is_table) => vec![names::fold(stem)],
        _ => table.keys().map(|key| names::fold(key)).collect(),
    })
}

/// The contents of the pack in `folder`, among `rules`. The `rest` are the campaign's files without it.
pub fn of(rules: &Rulebook, built_in: &Rulebook, rest: &Files, folder: &str) -> Result<Contents> {
    let mut contents = Contents::default();
    let mut add = |kind: &str, id: &Id, was_there: bool| {
        let listing = if was_there { &mut contents.replaces } else { &mut contents.defines };
        listing.entry(kind.into()).or_default().insert(id.clone());
    };
    let is_its = |source: &Source| source.name.starts_with(folder);
    let changes = |definition: &Definition| definition.overrides.iter().any(|change| is_its(&change.0));
    for rule in rules.rules.values().filter(|rule| is_its(&rule.source) || changes(rule)) {
        add(rule.kind.id(), &rule.id, !is_its(&rule.source) || built_in.rule(&rule.id).is_some());
    }
    for (id, namesakes) in &rules.commands {
        for command in namesakes {
            let Some(rule) = command.definition().or(command.change.as_ref()) else { continue };
            let hides =
                namesakes.iter().filter(|other| command.system.is_none() || other.system == command.system).count() > 1;
            if is_its(&rule.source) || changes(rule) {
                add("command", id, hides || !is_its(&rule.source));
            }
        }
    }
    for table in rules.tables.iter().filter(|table| is_its(&table.source)) {
        add("table", table.fields.get("id").string()?, false);
    }
    for name in rules.files.own_names("").iter().filter(|name| name.starts_with(folder)) {
        let inside = files::within_pack(name);
        match inside.trim_end_matches(".toml").split('/').collect::<Vec<_>>()[..] {
            _ if inside.ends_with(".test") => {}
            ["rules", "messages", language, _, ..] => add("translation", &language.into(), false),
            ["rules", kind, ..] if inside.ends_with(".toml") => {
                let earlier = rest.data(kind)?.iter().map(entries).collect::<Result<Vec<_>>>().unwrap_or_default();
                let earlier: BTreeSet<Id> = earlier.into_iter().flatten().collect();
                for id in rules.files.own_file(name)?.as_ref().map(entries).transpose()?.unwrap_or_default() {
                    add(if kind == "tables" { "table" } else { kind }, &id, earlier.contains(&id));
                }
            }
            ["tables", .., file] | ["rules", "tables", .., file] => {
                add("table", &names::fold(file.split('.').next().unwrap_or(file)), false)
            }
            _ => {}
        }
    }
    Ok(contents)
}

impl Contents {
    pub fn to_text(&self) -> Text {
        let mut rows = Vec::new();
        let sections =
            [(msg!("pack-defines"), &self.defines), (msg!("pack-replaces").tone(Tone::Warning), &self.replaces)];
        for (heading, listing) in sections {
            let mut heading = Some(heading);
            for (kind, ids) in listing {
                let ids = Text::first_of(ids.iter().map(Text::from).collect(), MAX_LISTED);
                let kind = names::kind(kind).tone(Tone::Faint);
                rows.push(vec![heading.take().unwrap_or("".into()).indented(), kind, ids]);
            }
        }
        if rows.is_empty() { msg!("pack-is-empty").tone(Tone::Warning).indented() } else { Text::Grid(rows) }
    }
}
