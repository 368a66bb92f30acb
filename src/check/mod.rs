//! `overseer check`: tests that are text files of commands, dice and expected results.

mod case;
mod expect;
mod parse;
mod transcript;

use crate::base::error::{Cause, Error, Result};
use crate::base::text::{Language, Text, Tone, msg};
use crate::host::Parts;
use crate::host::command::line::Token;
use crate::host::rules::bulk::Format;
use crate::host::rules::files::{Files, Source};
use crate::session::{Options, Session};
use case::Series;
use rayon::prelude::*;
use serde_json::{Value, json};
use std::path::{Path, PathBuf};

/// Every test starts from this seed.
const SEED: u64 = 1;
/// The most warnings about one file of tests.
const MAX_DOUBTS: usize = 5;

/// How many tests passed, and why each of the others failed.
#[derive(Default)]
pub struct Report {
    passed: usize,
    pub failures: Vec<Error>,
    warnings: Vec<Error>,
}

impl Report {
    fn count(&mut self, outcome: Result<()>) {
        match outcome {
            Ok(()) => self.passed += 1,
            Err(error) => self.failures.push(error),
        }
    }

    pub fn to_text(&self) -> Text {
        let warnings = self.warnings.iter().map(|warning| warning.report().tone(Tone::Warning));
        let failed = |failure: &Error| Text::join([msg!("check-failed").tone(Tone::Bad), failure.report()], " ");
        let summary = msg!("check-summary", passed = self.passed, failed = self.failures.len());
        Text::join(warnings.chain(self.failures.iter().map(failed)).chain([summary]), "\n")
    }

    pub fn to_json(&self, language: Language) -> Value {
        let failures: Vec<String> = self.failures.iter().map(|error| error.report().plain(language)).collect();
        let result = json!({ "passed": self.passed, "failed": failures.len(), "failures": failures });
        json!({ "ok": failures.is_empty(), "result": result })
    }
}

fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
}

/// The files that `paths` name, and the tests and pages in the folders among them.
fn files_under(paths: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for path in paths {
        std::fs::metadata(path).map_err(|cause| Error::file(path, cause))?;
        for entry in walkdir::WalkDir::new(path).sort_by_file_name() {
            let entry = entry.map_err(|cause| Error::file(path, cause))?;
            let wanted = entry.depth() == 0 || ["test", "md"].iter().any(|end| has_extension(entry.path(), end));
            files.extend((wanted && entry.file_type().is_file()).then(|| entry.into_path()));
        }
    }
    Ok(files)
}

fn check_file(parts: &'static Parts, files: &Files, path: &Path) -> Result<Report> {
    let (source, mut report) = (Source::read(path)?, Report::default());
    if has_extension(path, "md") {
        Format::Markdown.check(&source)?;
        transcript::run(parts, files, &source).into_iter().for_each(|outcome| report.count(outcome));
    } else if has_extension(path, "test") {
        let mut series = Series::new(parts, files, &source);
        for case in parse::cases(&source, path)? {
            report.warnings.extend((report.warnings.len() < MAX_DOUBTS).then(|| case.doubt(&source)).flatten());
            let outcome = series.run(case).map(|warning| report.warnings.extend(warning));
            report.count(outcome);
        }
    } else {
        // A sheet, a table or an export is sound if an empty game can import it.
        let import = format!("import {} +replace", Token::Quoted(source.name.clone()));
        let mut game = Session::in_memory(parts, files.clone(), SEED, false)?;
        report.count(case::play(&mut game, &import, None).0.map(|_| ()));
    }
    Ok(report)
}

/// Runs the tests of one text.
pub fn passes(parts: &'static Parts, files: &Files, source: &Source) -> Result<()> {
    let mut series = Series::new(parts, files, source);
    parse::cases(source, Path::new(&source.name))?.try_for_each(|case| series.run(case).map(|_| ()))
}

/// Rules that cannot be loaded are an error.
pub fn run(parts: &'static Parts, options: &Options, paths: &[PathBuf]) -> Result<Report> {
    let mut files = options.files();
    let (scripts, paths): (Vec<PathBuf>, Vec<PathBuf>) =
        paths.iter().cloned().partition(|path| has_extension(path, "lua"));
    let everything = files.campaign.clone().filter(|_| paths.is_empty() && scripts.is_empty());
    files.extra_scripts.extend(scripts);
    let mut trial = Session::in_memory(parts, files.clone(), SEED, false)?;
    trial.load_systems(&trial.rules.systems.clone())?;
    trial.rules.scripts.run_dormant()?;
    // A table's rows may overlap, or lead back to it, on purpose.
    let (mut warnings, faults): (Vec<Error>, Vec<Error>) =
        trial.rules.validate()?.into_iter().partition(|one| one.cause == Cause::Ruling);
    // The campaign's own rules have just been read.
    let is_rules = |path: &PathBuf| {
        let is_read = |(read, ..): &(PathBuf, _, _)| read.canonicalize().ok() == path.canonicalize().ok();
        !has_extension(path, "test") && trial.rules.files.stamps_when_read().iter().any(is_read)
    };
    let mut found = files_under(&paths.into_iter().chain(everything).collect::<Vec<_>>())?;
    found.retain(|path| !is_rules(path));
    let reports = found.par_iter().map(|path| check_file(parts, &files, path)).collect::<Result<Vec<_>>>()?;
    let passed = reports.iter().map(|report| report.passed).sum();
    warnings.extend(reports.iter().flat_map(|report| report.warnings.iter().cloned()));
    let failures = faults.into_iter().chain(reports.into_iter().flat_map(|report| report.failures)).collect();
    Ok(Report { passed, failures, warnings })
}
