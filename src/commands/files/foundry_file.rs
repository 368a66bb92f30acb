//! `import` of a Foundry VTT actor or item, and of any other JSON file that is no RollTable.

use super::sheet_file;
use crate::base::error::{Place, Result, fail};
use crate::base::names::Id;
use crate::campaign::StepKind;
use crate::fallout::variant::reading::in_2d20;
use crate::host::command::Args;
use crate::host::play::say;
use crate::host::rules::files::Source;
use crate::import::foundry::{Document, Reader, Subject, Unit};
use crate::session::Session;
use crate::tables::json;
use serde_json::{Value, json};
use std::path::Path;

/// No TOML file starts with a brace.
pub fn recognises(source: &Source) -> bool {
    let is_json = Path::new(&source.name).extension().is_some_and(|own| own.eq_ignore_ascii_case("json"));
    is_json || source.text.trim_start().starts_with('{')
}

fn actor(reader: &Reader, document: &Document, args: &Args, place: &Place) -> Result<Id> {
    let (sheet, state) = in_2d20(reader.play, || reader.actor(document)).map_err(|error| error.at(place.clone()))?;
    let keeps_state = args.flag("update") && sheet_file::namesake(reader.play, &sheet.name)?.is_some();
    let id = sheet_file::bring_in(reader.play, sheet, args)?;
    in_2d20(reader.play, || {
        state.give_bonuses(reader, &id)?;
        if keeps_state { Ok(()) } else { state.give_wounds(reader, &id) }
    })?;
    Ok(id)
}

fn item(reader: &Reader, document: &Document, args: &Args, place: &Place) -> Result<Id> {
    let replace = args.flag("replace") || args.flag("update");
    let entered = in_2d20(reader.play, || reader.enter_item(document, replace));
    let Some(id) = entered.map_err(|error| error.at(place.clone()))? else {
        fail!("import-profile-taken", name = &document.name, other = format!("{} 2", document.name));
    };
    say!(reader.play, "imported", name = &document.name, id = &id);
    crate::host::command::run(reader.play, &format!("gear {id}"))?;
    Ok(id)
}

pub fn import(session: &mut Session, source: &Source, args: &Args) -> Result<Value> {
    let (value, place) = (json::parse(source)?, Place::file(&source.name));
    let (subject, mut document) = Document::exported(&value).map_err(|error| error.at(place.clone()))?;
    if let Some(name) = args.text("as") {
        document.rename(&name);
    }
    let unit = args.text("weights").as_deref().map(Unit::pick).transpose()?;
    session.transact_as(StepKind::File, &|play| {
        let reader = in_2d20(play, || Reader::new(play, unit))?;
        let id = match subject {
            Subject::Actor => actor(&reader, &document, args, &place)?,
            Subject::Item => item(&reader, &document, args, &place)?,
        };
        let report = reader.report.take();
        report.iter().for_each(|line| play.say(|| line.clone().indented()));
        let warnings: Vec<String> = report.iter().map(|line| line.plain(play.rules.language.get())).collect();
        Ok(json!({ "names": [id], "warnings": warnings }))
    })
}
