//! Reading all that some folders or zips hold, each file by the reader of its kind. A bad one costs no other.

use super::documents::package::Package;
use super::documents::{Gathering, Survey};
use super::foundry::{self, Unit};
use super::harvest::{Entry, Harvest, Shelf, Skipped};
use super::limits::{self, MAX_BYTES, MAX_FILES};
use super::progress::Progress;
use super::tree::{File, Tree};
use super::{lists, tables, workbook};
use crate::base::error::{Cause, Result, fail};
use crate::base::names;
use crate::base::text::msg;
use crate::host::actor::{Kind, Sheet};
use crate::host::play::Play;
use crate::host::rules::files::{MAX_FILE, Source};
use crate::host::rules::toml_file;
use crate::tables::read;

const NOTES: [&str; 3] = ["yaml", "yml", "toml"];
/// What a GM may hope to have read, and must be told was not.
const UNREADABLE: [&str; 6] = ["pdf", "doc", "docx", "odt", "rtf", "zip"];

fn is_read(file: &File) -> bool {
    workbook::is_one(&file.name) || read::has_reader(&file.name) || NOTES.contains(&file.extension().as_str())
}

/// Our own TOML: a sheet, or a file of a campaign's or a book's `rules/`.
fn of_toml(source: &Source) -> Result<Harvest> {
    let keys: toml::Table = toml_file::read(source)?;
    let data = source.name.split('/').skip_while(|part| *part != "rules").nth(1).map(read::stem);
    let entry =
        |shelf, name: &str, keys| Entry { shelf, id: names::fold(name), name: name.into(), keys, remarks: vec![] };
    let entries = match [Shelf::Weapon, Shelf::Item, Shelf::Consumable].into_iter().find(|it| Some(it.data()) == data) {
        Some(shelf) => {
            keys.into_iter().filter_map(|(id, keys)| Some(entry(shelf, &id, keys.try_into().ok()?))).collect()
        }
        None if !keys.contains_key("name") => Vec::new(),
        None => {
            let sheet: Sheet = toml_file::read_folded(source)?;
            let is_foe = sheet.kind != Kind::Pc || data == Some(Shelf::Foe.data());
            vec![entry(if is_foe { Shelf::Foe } else { Shelf::Character }, &sheet.name, keys)]
        }
    };
    Ok(Harvest { entries, ..Harvest::default() })
}

/// What a file holds, and its size once it is unpacked.
fn of_file(play: &Play, tree: &Tree, file: &File, unit: Option<Unit>) -> Result<(Harvest, usize)> {
    if workbook::is_one(&file.name) {
        return workbook::harvest(play, &file.name, &tree.bytes(file, MAX_FILE)?, unit);
    }
    let source = tree.text(file)?;
    let is_empty = |harvest: &Harvest| harvest.entries.is_empty() && harvest.skipped.is_empty();
    let harvest = match file.extension().as_str() {
        "toml" if !read::recognises(&source) => of_toml(&source)?,
        "toml" | "json" => tables::harvest(&source),
        _ => Some(lists::harvest(play, &source, unit)?)
            .filter(|it| !is_empty(it))
            .unwrap_or_else(|| tables::harvest(&source)),
    };
    if is_empty(&harvest) {
        fail!("book-file-holds-nothing");
    }
    Ok((harvest, file.size as usize))
}

/// What there is to read, once it is known not to be too much.
pub struct Reading<'a>(Vec<Survey<'a>>);

impl<'a> Reading<'a> {
    pub fn of(trees: &'a [Tree]) -> Result<Reading<'a>> {
        if let Some(tree) = trees.iter().find(|tree| tree.files.len() > MAX_FILES) {
            return Err(limits::too_big(&tree.path));
        }
        let (surveys, mut size): (Vec<_>, u64) = (trees.iter().map(Survey::of).collect(), 0);
        for survey in &surveys {
            let files = survey.files().chain(survey.others.iter().filter(|file| is_read(file)));
            size = files.fold(size, |size, file| size.saturating_add(file.size));
            if size > MAX_BYTES {
                return Err(limits::too_big(&survey.tree.path));
            }
        }
        Ok(Reading(surveys))
    }

    pub fn packages(&self) -> impl Iterator<Item = &Package> {
        self.0.iter().flat_map(|survey| &survey.packages)
    }

    pub fn harvest(mut self, play: &Play, unit: Option<Unit>, progress: &Progress) -> Result<Harvest> {
        let (mut gathering, mut harvest) = (Gathering::default(), Harvest::default());
        progress.begin(msg!("book-reading"), self.0.iter().map(|survey| survey.steps() + survey.others.len()).sum());
        for survey in &mut self.0 {
            survey.gather(&mut gathering, play.rules.language.get(), progress)?;
            let Survey { tree, others, .. } = survey;
            harvest
                .skipped
                .extend(tree.faults.iter().map(|fault| Skipped::at_fault(&tree.path.to_string_lossy(), fault)));
            for file in others.iter() {
                progress.step()?;
                if UNREADABLE.contains(&file.extension().as_str()) {
                    harvest.skipped.push(Skipped { name: file.name.clone(), why: msg!("book-file-unreadable") });
                }
                match is_read(file).then(|| of_file(play, tree, file, unit)) {
                    Some(Err(error)) if error.cause == Cause::Abandoned => return Err(error),
                    Some(Err(error)) => harvest.skipped.push(Skipped::at_fault(&file.name, &error)),
                    Some(Ok((more, size))) => match gathering.room.take(size, more.bulk(), &file.name) {
                        Ok(()) => harvest.extend(more),
                        Err(error) => harvest.skipped.push(Skipped::at_fault(&file.name, &error)),
                    },
                    None => {}
                }
            }
        }
        let (documents, skipped) = gathering.finish();
        if documents.found.is_empty() && !documents.translations.is_empty() {
            fail!("book-only-translations");
        }
        progress.begin(msg!("book-understanding"), documents.found.len());
        // Foundry's entries come first, since they name one another by ids that must not change.
        let mut all = match documents.found.is_empty() {
            true => Harvest::default(),
            false => foundry::harvest(play, &documents, unit)?,
        };
        all.skipped.extend(skipped);
        all.extend(harvest);
        Ok(all)
    }
}
