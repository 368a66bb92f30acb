//! The whole game as one TOML file: every record as it stands, without the history that led to it.

use super::exported::{self, Packed};
use super::sheet_file::{self, Records};
use super::{sections, trial};
use crate::base::error::{Place, Result, error, fail};
use crate::base::names::{self, Id};
use crate::base::text::{Tone, msg};
use crate::campaign::{GAME, Key, Record, StepKind};
use crate::host::actor::{self, Roster, Sheet, conditions};
use crate::host::command::Args;
use crate::host::play::{Play, say};
use crate::host::rules::bulk::{self, Format};
use crate::host::rules::files::Source;
use crate::host::rules::settings::Switches;
use crate::host::rules::toml_file;
use crate::session::{SavedGenerator, Session};
use indexmap::{IndexMap, IndexSet};
use itertools::Itertools;
use serde::Deserialize;
use serde_json::{Value, json};
use std::collections::BTreeMap;

const FORMAT: i64 = 1;
/// How the first lines of release 1's exports start.
const RELEASE_1: [&str; 3] = ["[campaign]", "format = 1", "generator"];

#[derive(Deserialize)]
struct Heading {
    format: i64,
    /// As JSON, since its numbers are too large for TOML.
    generator: Option<String>,
}

/// What every format starts with.
#[derive(Deserialize)]
struct AnyFormat {
    campaign: Heading,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct CampaignFile {
    campaign: Heading,
    /// Those that belong to no actor.
    #[serde(default)]
    records: Records,
    #[serde(default)]
    actors: IndexMap<Id, Sheet>,
    /// Records whose owner is not on the roster.
    #[serde(default)]
    others: BTreeMap<Id, Records>,
}

fn tables(session: &Session, keys: &[Key]) -> Result<toml::Table> {
    let (play, mut others) = (session.draft()?, BTreeMap::new());
    for keys in keys.chunk_by(|a, b| a.owner == b.owner) {
        others.insert(keys[0].owner.clone(), sheet_file::records(session, keys)?);
    }
    let (mut records, mut actors) = (others.remove(&GAME).unwrap_or_default(), toml::Table::new());
    records.remove(Roster::PART);
    let generator = records.remove(SavedGenerator::PART).unwrap_or_default().to_string();
    for actor in &actor::all(&play)?.0 {
        let sheet = sheet_file::gathered(&play, actor, others.remove(actor).unwrap_or_default())?;
        actors.insert(actor.to_string(), sheet_file::table(&sheet)?.into());
    }
    let mut file = toml::Table::from_iter([
        ("campaign".to_owned(), sheet_file::to_toml(&json!({ "format": FORMAT, "generator": generator }))),
        ("records".to_owned(), sheet_file::to_toml(&json!(records))),
        ("actors".to_owned(), actors.into()),
        ("others".to_owned(), sheet_file::to_toml(&json!(others))),
    ]);
    file.retain(|_, section| section.as_table().is_some_and(|table| !table.is_empty()));
    Ok(file)
}

pub fn text(session: &Session) -> Result<String> {
    let keys = session.draft()?.draft.borrow().keys(|_| true);
    let heading = format!("\n[campaign]\nformat = {FORMAT}\n");
    exported::text(&session.campaign.state(), &keys, || tables(session, &keys), &heading)
}

pub fn recognises(source: &Source) -> bool {
    // The same words may stand in a sheet's notes.
    let mut at_start = true;
    source.text.contains("[campaign]")
        && toml_parser::Source::new(&source.text).lex().any(|token| {
            let rest = &source.text[token.span().start()..];
            let is_heading = at_start && rest.starts_with("[campaign]");
            at_start = rest.starts_with(['\n', '\r']) || at_start && rest.starts_with([' ', '\t']);
            is_heading
        })
}

fn put_packed(play: &Play, file: &Packed) -> Result<()> {
    conditions::forget(play, |_| true)?;
    file.records().for_each(|(key, json)| play.draft.borrow_mut().put_json(key, json));
    let generator = play.game::<SavedGenerator>()?.generator()?;
    play.dice().generator = generator;
    Ok(())
}

fn put(play: &Play, file: &CampaignFile, source: &Source) -> Result<()> {
    conditions::forget(play, |_| true)?;
    if let Some(json) = &file.campaign.generator {
        let unreadable = |cause: serde_json::Error| {
            let error = error!("record-damaged", record = SavedGenerator::PART, reason = cause.to_string());
            toml_file::locate(source, &["campaign", "generator"], error)
        };
        play.dice().generator = serde_json::from_str(json).map_err(unreadable)?;
    }
    // These come first, since settings among them bear on how a sheet is read.
    sheet_file::put_records(play, &GAME, &file.records);
    file.others.iter().for_each(|(owner, records)| sheet_file::put_records(play, owner, records));
    play.write(Roster::key(&GAME), Roster(file.actors.keys().cloned().collect()))?;
    if exported::is_untouched(source) {
        return file.actors.iter().try_for_each(|(id, sheet)| {
            // The rules here may not be those that it was played under.
            _ = sheet_file::doubt(play, sheet);
            sheet_file::put(play, id, sheet.clone())
        });
    }
    for (id, sheet) in &file.actors {
        let at = |path: &[&str], error| toml_file::locate(source, &[&["actors", id.as_str()], path].concat(), error);
        if id.is_empty() || names::fold(id) != *id {
            return Err(at(&[], error!("id-malformed", id = id, folded = names::fold(id))));
        }
        sheet_file::put(play, id, crate::fallout::sheet_file::checked(play, sheet.clone(), &at)?)?;
    }
    for id in file.actors.keys() {
        sheet_file::check_native_sheets(play, id, source, &["actors", id])?;
    }
    trial::names(play, &file.records, source)?;
    trial::game(play, source)
}

impl CampaignFile {
    /// The systems that it is played in, or has sheets or records of.
    fn systems(&self) -> Vec<Id> {
        let switches = self.records.get(Switches::PART).and_then(|record| Switches::deserialize(record).ok());
        let in_play = switches.into_iter().flat_map(|switches| [switches.system, switches.tests]).flatten();
        let native = self.actors.values().flat_map(|sheet| sheet.systems.keys().cloned());
        let parts = self.records.keys().chain(self.actors.values().flat_map(|sheet| sheet.records.keys()));
        in_play.chain(native).chain(trial::systems_of(parts)).unique().collect()
    }
}

/// An export of release 1 that is too much to read at once; `None` for any other file.
fn read_in_sections(source: &Source) -> Result<Option<CampaignFile>> {
    let (text, is_small) = (&source.text, |section| Format::Toml.fits(section, bulk::CAMPAIGN_ROOM));
    let is_as_written = text.lines().take(3).map(|line| line.split(" = '").next().unwrap_or(line)).eq(RELEASE_1);
    if !is_as_written || Format::Toml.fits(text, source.room) || !sections::of(text).all(is_small) {
        return Ok(None);
    }
    let mut roster = IndexSet::<Id>::new();
    let note =
        |section: &Value| roster.extend(section["actors"].as_object().into_iter().flatten().map(|one| one.0.into()));
    let damaged = |offset| error!("export-section-damaged").at(source.offset(offset));
    let mut file: CampaignFile = serde_json::from_value(sections::read(text, note).map_err(damaged)?)
        .map_err(|cause| error!("toml-malformed", reason = cause.to_string()).at(Place::file(&source.name)))?;
    file.actors.sort_by_cached_key(|id, _| roster.get_index_of(id));
    Ok(Some(file))
}

/// Only the GM can tell damage from an edit. And release 1 ended an export with no mark, so one that is cut between two
/// lines is a smaller game.
fn warn_of_damage(play: &Play, file: &CampaignFile, source: &Source) {
    if file.campaign.generator.is_none() || exported::is_untouched(source) {
        return;
    }
    let last_line = source.text.trim_end().lines().next_back().unwrap_or_default();
    let is_cut = !source.text.ends_with('\n') || last_line.starts_with("[actors.") || last_line.starts_with("[[");
    let warning = match file.actors.last() {
        _ if exported::has_checksum(source) => msg!("export-altered"),
        Some((_, sheet)) if !is_cut => msg!("export-unsigned", actor = &sheet.name),
        _ => msg!("export-seems-cut", line = last_line.chars().take(60).collect::<String>()),
    };
    play.say(|| warning.tone(Tone::Warning));
}

fn replace_game(session: &mut Session, args: &Args, put: &dyn Fn(&Play) -> Result<()>) -> Result<Value> {
    session.transact_as(StepKind::File, &|play| {
        let in_use = play.draft.borrow().keys(|key| key.part != SavedGenerator::PART);
        if !in_use.is_empty() && !args.flag("replace") {
            fail!("import-game-in-use");
        }
        put(play)?;
        let roster = actor::all(play)?;
        say!(play, "imported-campaign", count = roster.0.len());
        Ok(json!({ "names": roster.0 }))
    })
}

pub fn import(session: &mut Session, source: &Source, args: &Args) -> Result<Value> {
    let large = read_in_sections(source)?;
    let format = if large.is_some() { FORMAT } else { toml_file::read::<AnyFormat>(source)?.campaign.format };
    if format > FORMAT {
        let error = error!("export-newer", version = format, known = FORMAT);
        return Err(toml_file::locate(source, &["campaign", "format"], error));
    }
    if args.has("as") || args.has("update") {
        fail!("import-campaign-options");
    }
    if let Some(packed) = Packed::read(source)? {
        return replace_game(session, args, &|play| put_packed(play, &packed));
    }
    let file = large.map_or_else(|| toml_file::read(source), Ok)?;
    if file.actors.len() > actor::MAX_ACTORS {
        fail!("too-many-actors", limit = actor::MAX_ACTORS);
    }
    session.load_systems(&file.systems())?;
    replace_game(session, args, &|play| put(play, &file, source).map(|()| warn_of_damage(play, &file, source)))
}
