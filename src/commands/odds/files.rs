//! `svg=` and `csv=`: odds as a picture, and for a spreadsheet.

use super::Case;
use super::chart::Plot;
use super::picture::SVG_START;
use super::sweep::Sweep;
use crate::base::error::{Error, Result, fail};
use crate::base::text::{Tone, msg};
use crate::campaign::whole_file::{self, Existing};
use crate::host::command::Args;
use crate::host::rules::files::Source;
use crate::host::seat::Seat;
use crate::session::Session;
use itertools::Itertools;
use std::path::Path;

/// How every table of ours starts, which tells it from a GM's own.
const CSV_START: &str = "command,method,";

type Rows = Vec<Vec<String>>;

/// A spreadsheet would run text that starts like a formula.
pub(super) fn as_text(text: &str) -> String {
    if text.starts_with(['=', '+', '-', '@', '\t', '\r']) { format!("'{text}") } else { text.to_owned() }
}

fn start_of_row(case: &Case) -> Vec<String> {
    vec![as_text(&case.line), super::method([case]).to_owned()]
}

/// A row for each value of each field.
pub(super) fn chances(case: &Case) -> Rows {
    let mut rows = vec![["command", "method", "field", "value", "chance", "low", "high"].map(String::from).to_vec()];
    for (id, field) in &case.odds.fields {
        for (value, chance) in field.iter() {
            let (low, high) = case.odds.chance(chance).interval.unwrap_or((chance, chance));
            let numbers = [chance, low, high].map(|number| number.to_string());
            rows.push([start_of_row(case), vec![as_text(id), value.to_string()], numbers.to_vec()].concat());
        }
    }
    rows
}

/// A row for each case of each variant, with a column for each range and each figure.
pub(super) fn figures(variants: &[(String, Vec<&Case>)], sweep: &Sweep) -> Rows {
    let cases = variants.iter().flat_map(|(_, cases)| cases);
    let ids: Vec<&str> = cases.flat_map(|case| &case.figures).map(|figure| figure.id.as_str()).unique().collect();
    let (compared, ranges) = (variants.len() > 1, sweep.ranges.iter().map(|range| range.name.as_str()));
    let heading = ["command", "method"].into_iter().chain(compared.then_some("variant")).chain(ranges);
    let mut rows = vec![heading.chain(ids.iter().copied()).map(as_text).collect()];
    for (name, cases) in variants {
        for (case, values) in cases.iter().zip(sweep.points()) {
            let figure =
                |id: &&str| case.figure(id).map(|figure| figure.estimate.value.to_string()).unwrap_or_default();
            let mut row = start_of_row(case);
            row.extend(compared.then(|| as_text(name)));
            row.extend(values.iter().map(i64::to_string).chain(ids.iter().map(figure)));
            rows.push(row);
        }
    }
    rows
}

/// Writes the files that the GM asked for. Only a file that was written here before is replaced.
pub fn write(session: &mut Session, args: &Args, plot: &Plot, rows: impl FnOnce() -> Rows) -> Result<()> {
    let mut files = Vec::new();
    session.chart = (session.seat == Seat::Screen).then(|| plot.to_json(session.rules.language.get()));
    if let Some(name) = args.text("svg") {
        files.push((name, SVG_START, plot.to_svg(session.rules.language.get()).into_bytes()));
    }
    if let Some(name) = args.text("csv") {
        let unusable = |cause: String| Error::file(Path::new(&name), std::io::Error::other(cause));
        let mut table = csv::Writer::from_writer(Vec::new());
        rows().iter().try_for_each(|row| table.write_record(row)).map_err(|cause| unusable(cause.to_string()))?;
        let bytes = table.into_inner().map_err(|cause| unusable(cause.to_string()))?;
        files.push((name, CSV_START, bytes));
    }
    for (name, start, _) in &files {
        let path = Path::new(name);
        crate::commands::files::check_folder(path)?;
        if path.exists() && !Source::read(path).is_ok_and(|old| old.text.starts_with(start)) {
            fail!("odds-file-in-the-way", file = name);
        }
    }
    for (name, _, bytes) in files {
        whole_file::write(Path::new(&name), Existing::Replace, &String::from_utf8_lossy(&bytes))?;
        session.say(msg!("odds-written", file = name).tone(Tone::Faint));
    }
    Ok(())
}
