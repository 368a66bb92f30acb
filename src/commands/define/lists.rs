//! Many profiles at once: `define from=`, `paste`, and `import` of one list or one page of stat blocks.

use crate::base::error::{Error, Place, Result, error, fail};
use crate::base::names::Id;
use crate::base::text::{Text, Tone, msg};
use crate::campaign::StepKind;
use crate::fallout::variant::reading::beside_2d20;
use crate::host::command::{Args, Command, Takes};
use crate::host::play::{Play, say};
use crate::host::rules::files::Source;
use crate::import::foundry::Unit;
use crate::import::lists::{PASTE, Reading, Request, some_of};
use crate::import::profile::Subject;
use crate::import::workbook;
use crate::session::{self, Session};
use itertools::Itertools;
use serde_json::{Value, json};

/// How many faults or remarks are shown: a screenful.
const MAX_LISTED: usize = 20;

pub fn paste_command() -> Command {
    session::command(PASTE, "gear", paste).optional_word("text", Takes::Raw).example(PASTE).latecomer()
}

fn screenful(lines: Vec<Text>) -> Vec<Text> {
    let more = (lines.len() > MAX_LISTED).then(|| msg!("list-and-more", count = lines.len() - MAX_LISTED));
    lines.into_iter().take(MAX_LISTED).chain(more).collect()
}

/// One error that tells of all that was refused.
fn refusal(reading: &Reading) -> Error {
    match reading.refused.iter().flat_map(|refused| &refused.faults).collect_vec().as_slice() {
        [fault] => (*fault).clone(),
        faults => {
            let listed = Text::join(screenful(faults.iter().map(|fault| fault.report()).collect()), "\n");
            let mut error = error!("csv-faults", count = faults.len());
            error.message = Text::join([error.message.clone(), listed], "\n");
            error
        }
    }
}

fn report(play: &Play, file: &str, reading: &Reading) -> Result<Value> {
    if reading.entered.is_empty() {
        return Err(refusal(reading));
    }
    let ids = reading.entered.iter().map(|entered| &entered.id).unique().collect_vec();
    let mut remarks = reading.remarks.clone();
    if reading.entered.iter().all(|entered| entered.summary.is_some()) {
        for entered in &reading.entered {
            let remarks = entered.remarks.iter().map(|remark| remark.clone().tone(Tone::Warning).indented());
            entered.summary.iter().cloned().chain(remarks).for_each(|line| play.say(|| line));
            say!(play, "foe-defined", name = &entered.name, id = &entered.id);
        }
    } else {
        say!(play, "profiles-read", count = ids.len(), ids = some_of(ids.clone()), file = file);
        // What is said of many is said once.
        let mut said: Vec<(&Text, Vec<&str>)> = Vec::new();
        for (name, remark) in
            reading.entered.iter().flat_map(|one| one.remarks.iter().map(|remark| (&one.name, remark)))
        {
            match said.iter_mut().take(MAX_LISTED).find(|(other, _)| *other == remark) {
                Some((_, names)) => names.push(name),
                None => said.push((remark, vec![name])),
            }
        }
        remarks.extend(
            said.into_iter().map(|(remark, names)| msg!("actor-does", actor = some_of(names), what = remark.clone())),
        );
    }
    let skipped = reading.refused.iter().map(|refused| msg!("list-skipped", name = &refused.name, why = refused.why()));
    for line in screenful(remarks).into_iter().chain(screenful(skipped.collect())) {
        play.say(|| line.tone(Tone::Warning).indented());
    }
    let language = play.rules.language.get();
    let skipped =
        reading.refused.iter().map(|refused| json!({ "name": refused.name, "why": refused.why().plain(language) }));
    let remarks = reading.entered.iter().flat_map(|entered| {
        entered.remarks.iter().map(|remark| json!({ "name": entered.name, "text": remark.plain(language) }))
    });
    Ok(json!({ "names": ids, "skipped": skipped.collect_vec(), "remarks": remarks.collect_vec() }))
}

/// Enters every row, or none. `shared` holds values for the rows that do not give their own.
pub fn define_from(play: &Play, subject: Subject, path: &str, shared: &[(Id, String)]) -> Result<Value> {
    let (mut reading, request) = (Reading::default(), Request { subject: Some(subject), shared, unit: None });
    beside_2d20(play, || match workbook::is_one(path) {
        true => Ok(reading.grids(play, path, workbook::grids(path, &play.rules.files.named_bytes(path)?)?, &request)),
        false => reading.text(play, &play.rules.files.named(path)?, &request),
    })?;
    match (reading.entered.is_empty(), reading.refused.is_empty()) {
        (_, false) => Err(refusal(&reading)),
        (true, _) => Err(error!("csv-no-header").at(Place::file(path))),
        _ => report(play, path, &reading),
    }
}

/// Enters what can be read, and names the rest.
fn enter(session: &mut Session, kind: StepKind, source: &Source, unit: Option<Unit>) -> Result<Value> {
    session.transact_as(kind, &|play| {
        let mut reading = Reading::default();
        let others = beside_2d20(play, || reading.text(play, source, &Request { unit, ..Request::default() }))?;
        if reading.is_empty() {
            fail!("paste-unread");
        }
        reading.remarks.extend((!others.is_empty()).then(|| msg!("list-tables-left")));
        report(play, &source.name, &reading)
    })
}

pub fn import(session: &mut Session, source: &Source, args: &Args) -> Result<Value> {
    let unit = args.text("weights").map(|word| Unit::pick(&word)).transpose()?;
    enter(session, StepKind::File, source, unit)
}

fn paste(session: &mut Session, args: &Args) -> Result<Value> {
    let Some(text) = args.text("text") else {
        session.say(msg!("paste-nothing"));
        return Ok(json!({ "names": [], "skipped": [], "remarks": [] }));
    };
    // The history has one line for a step.
    session.line = session.line.lines().take(2).join(" ");
    enter(session, StepKind::File, &Source::inline(PASTE, &text), None)
}
