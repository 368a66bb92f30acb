//! Gear and foes from a spreadsheet, a page of notes or a paste. They are entered into the game as `define` would.

mod cells;
mod columns;
mod header;
mod rows;

use super::foundry::Unit;
use super::harvest::{Entry, Harvest, Shelf, Skipped};
use super::profile::{self, Subject};
use super::stat_block::{Block, foe, summary, text};
use super::{tables, words, workbook};
use crate::base::error::{Error, Place, Result, error};
use crate::base::names::{self, Id};
use crate::base::text::{Text, msg};
use crate::fallout::gear::Book;
use crate::fallout::{foes, variant};
use crate::host::actor::{Sheet, Weapon};
use crate::host::play::Play;
use crate::host::rules::bulk::Format;
use crate::host::rules::csv_file;
use crate::host::rules::files::Source;
use crate::tables::read::{self, Grid};
use header::List;
pub use header::has_number;
use itertools::Itertools;
use std::rc::Rc;

const MAX_NAMED: usize = 8;
/// How many stat blocks are shown whole.
const MAX_SHOWN: usize = 3;
/// How many of a stat block's faults are quoted. One with more has taken in a chapter of prose.
const MAX_QUOTED: usize = 40;
/// A file may have several lists.
const MAX_LINES: usize = 5 * rows::MAX_ROWS;
/// The name of text that is pasted.
pub const PASTE: &str = "paste";

/// What the GM has said of a file.
#[derive(Default)]
pub struct Request<'a> {
    pub subject: Option<Subject>,
    /// Values for the rows that do not give their own.
    pub shared: &'a [(Id, String)],
    /// Of the weights that have none.
    pub unit: Option<Unit>,
}

pub struct Entered {
    pub subject: Subject,
    pub id: Id,
    pub name: String,
    /// All that was understood of a stat block, if it is among the first few.
    pub summary: Option<Text>,
    pub remarks: Vec<Text>,
}

pub struct Refused {
    pub name: String,
    pub faults: Vec<Error>,
}

#[derive(Default)]
pub struct Reading {
    pub entered: Vec<Entered>,
    pub refused: Vec<Refused>,
    /// On whole lists.
    pub remarks: Vec<Text>,
}

/// The first few of some names.
pub fn some_of<T: Into<Text>>(names: Vec<T>) -> Text {
    let more = (names.len() > MAX_NAMED).then(|| "…".into());
    Text::list(names.into_iter().take(MAX_NAMED).map(Into::into).chain(more))
}

impl Refused {
    pub fn why(&self) -> Text {
        Text::join(self.faults.iter().map(Error::report), "\n")
    }
}

impl Reading {
    pub fn is_empty(&self) -> bool {
        self.entered.is_empty() && self.refused.is_empty()
    }

    fn refuse(&mut self, name: &str, faults: Vec<Error>, place: &Place) {
        let faults = faults.into_iter().map(|fault| fault.at(place.clone())).collect();
        self.refused.push(Refused { name: name.to_owned(), faults });
    }

    /// A stat block takes the place of any profile of its name, whole.
    fn block(&mut self, play: &Play, block: &Block, shared: &[(Id, String)]) -> Result<()> {
        if names::fold(&block.name).is_empty() {
            return Err(error!("block-no-name"));
        }
        let id = profile::id_of(play, Subject::Foe, &block.name)?;
        let id = names::whole(&id, &foes::profile_ids(play)?).unwrap_or(id);
        let mut sheet = profile::blank_foe(&block.name);
        profile::edit_foe(play, &mut sheet, shared)?;
        let foe = foe::read(play, block, sheet);
        let summary =
            (play.is_heard() && self.entered.len() < MAX_SHOWN).then(|| summary::lines(play, &foe)).transpose()?;
        let unquoted = (foe.faults.len() > MAX_QUOTED).then(|| msg!("and-more", count = foe.faults.len() - MAX_QUOTED));
        let faults = foe.faults.iter().take(MAX_QUOTED).map(|fault| match &fault.place {
            Some(Place { line: Some(line), text: Some(text), .. }) => {
                msg!("block-at-line", line = *line, text = text, why = fault.message.clone())
            }
            _ => fault.report(),
        });
        let remarks = faults.chain(unquoted).chain(summary::missing(&foe.sheet)).chain(foe.remarks).collect();
        profile::enter_foe(play, &id, foe.sheet)?;
        self.entered.push(Entered { subject: Subject::Foe, id, name: block.name.clone(), summary, remarks });
        Ok(())
    }

    /// Reads the lists among some grids, and gives back the other grids.
    pub fn grids(&mut self, play: &Play, file: &str, grids: Vec<Grid>, request: &Request) -> Vec<Grid> {
        let (is_alone, mut others) = (grids.len() == 1, Vec::new());
        for grid in grids {
            // A grid that the GM points at needs no telling headings.
            let lists = if is_alone && request.subject.is_some() {
                header::lists(&grid, 1)
            } else {
                evident_lists(file, &grid)
            };
            let file = if workbook::is_one(file) { format!("{file} [{}]", grid.title) } else { file.to_owned() };
            for list in &lists {
                let subject = match (request.subject, rows::subject_of(play, list)) {
                    (Some(asked), _) if is_alone && lists.len() == 1 => asked,
                    (Some(asked), Some(own)) if asked != own && (asked, own) != (Subject::Item, Subject::Armour) => {
                        continue;
                    }
                    (asked, own) => own.or(asked).unwrap_or(Subject::Item),
                };
                if let Err(fault) = rows::read(play, &file, list, subject, request, self) {
                    self.refuse(
                        &list.title,
                        vec![fault],
                        &words::place(&file, list.header.line, &list.header.cells.join(",")),
                    );
                }
            }
            others.extend(lists.is_empty().then_some(grid));
        }
        others
    }

    /// Reads a text's stat blocks, or else its lists. Gives back its other grids.
    pub fn text(&mut self, play: &Play, source: &Source, request: &Request) -> Result<Vec<Grid>> {
        let blocks =
            if request.subject.is_none_or(|subject| subject == Subject::Foe) { blocks(source)? } else { Vec::new() };
        if blocks.is_empty() {
            let mut doubts = Vec::new();
            let grids = grids(source, &mut doubts)?;
            return doubts.into_iter().next().map_or_else(|| Ok(self.grids(play, &source.name, grids, request)), Err);
        }
        if blocks.len() > rows::MAX_ROWS {
            return Err(error!("csv-too-long", limit = rows::MAX_ROWS).at(Place::file(&source.name)));
        }
        for block in &blocks {
            if let Err(fault) = self.block(play, block, request.shared) {
                let place = block.values.first().map_or_else(|| Place::file(&source.name), |value| value.place.clone());
                self.refuse(&block.name, vec![fault], &place);
            }
        }
        let grids = if is_page(&source.name) { grids(source, &mut Vec::new()).unwrap_or_default() } else { Vec::new() };
        Ok(grids.into_iter().filter(|grid| grid.rows.first().is_some_and(header::is_rolled)).collect())
    }

    /// What was entered, as the entries of a book, with the tables among the other grids.
    pub fn harvest(self, play: &Play, source: &Source, others: Vec<Grid>) -> Result<Harvest> {
        let (book, mut harvest, mut general) = (play.game::<Book>()?, Harvest::default(), self.remarks);
        let entered = self.entered.into_iter().unique_by(|one| (one.subject == Subject::Foe, one.id.clone()));
        for Entered { subject, id, name, mut remarks, .. } in entered {
            let (shelf, keys) = match subject {
                Subject::Weapon => (Shelf::Weapon, toml::Table::try_from(portable(play, &book.weapons[&id])?)),
                Subject::Foe => {
                    let foe = &book.foes[&id];
                    let weapons = foe.weapons.iter().map(|weapon| portable(play, weapon).map(Rc::new)).try_collect()?;
                    (Shelf::Foe, toml::Table::try_from(Sheet { weapons, ..Sheet::clone(foe) }))
                }
                _ => (Shelf::Item, toml::Table::try_from(&book.items[&id])),
            };
            let mut keys = keys.map_err(|cause| error!("sheet-malformed", reason = cause.to_string()))?;
            keys.remove("id");
            remarks.append(&mut general);
            harvest.entries.push(Entry { shelf, id, name, keys, remarks });
        }
        harvest
            .skipped
            .extend(self.refused.iter().map(|refused| Skipped { name: refused.name.clone(), why: refused.why() }));
        others.into_iter().for_each(|grid| harvest.extend(tables::of_grid(source, grid)));
        Ok(harvest)
    }
}

/// A book is shared with campaigns that lack this one's systems.
fn portable(play: &Play, weapon: &Weapon) -> Result<Weapon> {
    let attribute = weapon.attribute.as_ref().map(|id| variant::List::Attributes.portable(play, id)).transpose()?;
    Ok(Weapon { attribute, skill: variant::List::Skills.portable(play, &weapon.skill)?, ..weapon.clone() })
}

pub fn has_extension(file: &str, extensions: &[&str]) -> bool {
    file.rsplit_once('.').is_some_and(|(_, own)| extensions.iter().any(|extension| own.eq_ignore_ascii_case(extension)))
}

fn is_page(file: &str) -> bool {
    has_extension(file, &["md", "markdown"])
}

fn blocks(source: &Source) -> Result<Vec<Block>> {
    match source.name.as_str() {
        PASTE => text::blocks(source, ""),
        name if has_extension(name, &["csv", "tsv"]) => Ok(Vec::new()),
        name => text::blocks(source, read::stem(name)),
    }
}

/// The grids that may hold lists. What would lose some of their rows is added to `doubts`.
fn grids(source: &Source, doubts: &mut Vec<Error>) -> Result<Vec<Grid>> {
    if is_page(&source.name) {
        return read::grids(source, doubts);
    }
    Format::Lines.check(source)?;
    let Some(separator) = header::separator(source) else { return Ok(Vec::new()) };
    let rows = csv_file::rows(source, separator).take(MAX_LINES).collect_vec();
    doubts.extend(
        (rows.len() == MAX_LINES).then(|| error!("csv-too-long", limit = rows::MAX_ROWS).at(Place::file(&source.name))),
    );
    doubts.extend(csv_file::unclosed_quote(source, separator));
    Ok(vec![Grid { title: read::stem(&source.name).to_owned(), rows }])
}

/// The lists of a grid whose headings leave no doubt that it is no random table.
fn evident_lists(file: &str, grid: &Grid) -> Vec<List> {
    let (is_csv, least) = (has_extension(file, &["csv"]), if is_page(file) { 3 } else { 2 });
    let is_evident =
        |list: &List| is_csv && list.has("name") || !header::is_rolled(&list.header) && list.keys() >= least;
    header::lists(grid, 2).into_iter().filter(|list| list.subject().is_some() && is_evident(list)).collect()
}

/// Whether a file holds foes or gear. A page that has random tables beside its lists is left to be read for those.
pub fn recognises(source: &Source) -> bool {
    let is_list = |grid: &Grid| !evident_lists(&source.name, grid).is_empty();
    has_extension(&source.name, &["csv", "tsv", "txt", "md", "markdown", "yaml", "yml"])
        && (!blocks(source).is_ok_and(|blocks| blocks.is_empty())
            || grids(source, &mut Vec::new()).is_ok_and(|grids| !grids.is_empty() && grids.iter().all(is_list)))
}

/// The foes and gear of one file among many, with any tables beside them. Empty if it has neither foes nor gear.
pub fn harvest(play: &Play, source: &Source, unit: Option<Unit>) -> Result<Harvest> {
    let mut reading = Reading::default();
    match reading.text(play, source, &Request { unit, ..Request::default() }) {
        Ok(others) if !reading.is_empty() => reading.harvest(play, source, others),
        Err(fault) if recognises(source) => Err(fault),
        _ => Ok(Harvest::default()),
    }
}
