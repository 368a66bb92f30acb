//! The rows of one list, each entered as a profile.

use super::cells::{calibre, tidied, without_zero_decimals};
use super::columns::{self, Column, DAMAGE_TYPE};
use super::header::{List, MAX_COLUMNS, has_number};
use super::{Entered, Reading, Request, some_of};
use crate::base::error::{Error, Place, Result, error, fail};
use crate::base::names::{self, Id};
use crate::base::text::{Text, msg};
use crate::base::typed::read_flag;
use crate::campaign::GAME;
use crate::fallout::gear::{self, Book, Item, ItemKind};
use crate::fallout::{stats, variant};
use crate::host::items::declared::Among;
use crate::host::play::Play;
use crate::host::rules::csv_file::Row;
use crate::import::foundry::Unit;
use crate::import::profile::{self, Given, Subject};
use crate::import::stat_block::{self, Block, Value, foe};
use crate::import::words;
use itertools::Itertools;
use rustc_hash::FxHashSet;
use std::collections::BTreeMap;

pub const MAX_ROWS: usize = 2000;
/// How many rows below the last name are still looked at.
const MAX_UNNAMED: usize = 3;
/// The kind of item whose effects a book gives only as prose.
const MOD: &str = "mod";
/// No kind, but a flag that a heading may imply as well.
const POWER_ARMOUR: &str = "power_armour";

struct Rows<'a> {
    play: &'a Play,
    file: &'a str,
    request: &'a Request<'a>,
    subject: Subject,
    columns: Vec<Column>,
    /// The skills of weapons, or the kinds of item, that a heading may name.
    classes: Vec<Id>,
    /// The one that the last heading named.
    class: Option<Id>,
}

impl Rows<'_> {
    fn place(&self, row: &Row) -> Place {
        words::place(self.file, row.line, row.cells.join(",").trim_end_matches(','))
    }

    fn cells<'r>(&self, row: &'r Row) -> impl Iterator<Item = (&Column, &'r str)> {
        self.columns.iter().enumerate().map(|(at, column)| (column, row.cells.get(at).map_or("", String::as_str)))
    }

    fn cell<'r>(&self, row: &'r Row, wanted: &Column) -> Option<&'r str> {
        self.cells(row)
            .find(|(column, _)| *column == wanted)
            .map(|(_, cell)| cell)
            .filter(|cell| !words::is_nothing(cell))
    }

    /// The class that a heading such as `Small Gun`, `Leather Armor` or `Ammo Type` names.
    fn class_in(&self, heading: &str) -> Option<Id> {
        let heading = words::shortened(heading);
        let heading = heading.as_str();
        let mut ends = [heading].into_iter().chain(heading.match_indices(' ').map(|(at, _)| &heading[at + 1..]));
        ends.find_map(|end| words::find(end, &self.classes)).or_else(|| Some(words::leading(heading, &self.classes)?.0))
    }

    fn class(&self, row: &Row) -> Option<Id> {
        let own = self.cell(row, &Column::Class).and_then(|cell| self.class_in(cell));
        [self.class.clone(), own].into_iter().flatten().max_by_key(|class| class == MOD)
    }

    fn is_given(&self, row: &Row, key: &str) -> bool {
        self.request.shared.iter().any(|(other, _)| other == key)
            || self.cell(row, &Column::Key(key.into(), "")).is_some()
    }

    /// What new gear's headings imply: a weapon's skill, or an item's kind.
    fn implied(&self, row: &Row, name: &str, remarks: &mut Vec<Text>) -> Option<(Id, String)> {
        let key = match (self.subject, self.class(row).as_deref()) {
            _ if profile::known_gear(self.play, name).is_some() => return None,
            (Subject::Weapon, None) => {
                remarks.extend((!self.is_given(row, "skill")).then(|| msg!("list-skill-assumed")));
                return None;
            }
            (Subject::Weapon, _) => "skill",
            (Subject::Armour, Some(POWER_ARMOUR)) => "flags",
            (Subject::Armour, Some("clothing")) | (Subject::Item, _) => "kind",
            _ => return None,
        };
        Some((key.into(), self.class(row)?.into()))
    }

    /// A row's name. The pieces of a suit may all have the suit's, and new gear that of a mod or of plain armour.
    fn name(&self, row: &Row, of_suits: &FxHashSet<&str>) -> String {
        let name = calibre(self.cell(row, &Column::Name).unwrap_or_default());
        let location = self.cell(row, &Column::Key("covers".into(), "")).filter(|_| of_suits.contains(name));
        let name = [name].into_iter().chain(location).join(" ");
        let known = profile::known_gear(self.play, &name).and_then(|id| gear::item(self.play, &id).ok()?);
        let is_another = |class: &Id, known: &Item| match class.as_str() {
            POWER_ARMOUR => !known.flags.contains(class),
            _ => known.kind.id() == MOD && class != MOD && !self.is_given(row, "kind"),
        };
        match self.class(row).zip(known) {
            Some((class, known)) if is_another(&class, &known) => {
                format!("{name} ({})", Text::name(&class).plain(self.play.rules.language.get()))
            }
            _ => name,
        }
    }

    fn gear(&self, row: &Row, name: &str, remarks: &mut Vec<Text>) -> Result<Given> {
        let fields = self.implied(row, name, remarks).into_iter().chain(self.request.shared.iter().cloned()).collect();
        let (mut given, mut covered) = (Given { fields, blank: Vec::new() }, Vec::new());
        let usual = if self.request.unit == Some(Unit::Pounds) { "lb" } else { "" };
        for (column, cell) in self.cells(row) {
            match column {
                Column::Key(key, _) if words::is_nothing(cell) => given.blank.push(key.clone()),
                Column::Key(key, _) if let Some((first, _)) = cell.split_once(", ").filter(|_| key == "ammo") => {
                    remarks.push(msg!("list-first-ammo", given = cell, first = first));
                    given.fields.push((key.clone(), first.to_owned()));
                }
                Column::Key(key, unit) => {
                    given
                        .fields
                        .push((key.clone(), tidied(self.play, key, if unit.is_empty() { usual } else { unit }, cell)?));
                }
                Column::Covered(limb) if read_flag("", cell).unwrap_or(!words::is_nothing(cell)) => {
                    covered.push(limb.as_str())
                }
                _ => {}
            }
        }
        given.fields.extend((!covered.is_empty()).then(|| ("covers".into(), covered.join(","))));
        Ok(given)
    }

    /// A foe's row as a stat block, and the keys of `define` that describe its one weapon.
    fn block(&self, row: &Row) -> (Block, Vec<(Id, String)>) {
        let (mut values, mut attacks) = (self.request.shared.to_vec(), BTreeMap::<u32, (String, String)>::new());
        values.iter_mut().filter(|(key, _)| key == "type").for_each(|(key, _)| *key = DAMAGE_TYPE.into());
        for (column, cell) in self.cells(row).filter(|(_, cell)| !words::is_nothing(cell)) {
            let cell = without_zero_decimals(cell);
            match column {
                Column::Key(key, _) if key == "abilities" || key == "attacks" => {
                    values.push((key.clone(), stat_block::unfolded(cell)));
                }
                Column::Key(key, unit) => {
                    values.retain(|(other, _)| other != key || stat_block::SECTIONS.contains(&key.as_str()));
                    values.push((key.clone(), format!("{cell}{unit}")));
                }
                Column::Attack(number, part) => {
                    let (name, rest) = attacks.entry(*number).or_default();
                    match part.as_deref() {
                        None => *name += &stat_block::unfolded(cell),
                        Some(part @ ("tn" | "range" | "fire_rate")) => *rest += &format!(", {part} {cell}"),
                        Some("damage") => rest.insert_str(0, &format!(", {cell}")),
                        Some(_) => *rest += &format!(", {cell}"),
                    }
                }
                _ => {}
            }
        }
        values.extend(attacks.into_values().map(|(name, rest)| ("attacks".into(), name + &rest)));
        let (mut block, mut weapon) = (Block::default(), Vec::new());
        for (label, text) in values {
            match label.as_str() {
                DAMAGE_TYPE => weapon.push(("type".into(), text)),
                key if key != "type" && profile::is_of_weapon(key) => weapon.push((label, text)),
                _ => block.values.push(Value { label, text, place: self.place(row) }),
            }
        }
        (block, weapon)
    }

    fn enter_foe(&self, row: &Row, name: &str, id: &Id) -> Result<Vec<Text>, Vec<Error>> {
        let (block, weapon) = self.block(row);
        let mut foe = foe::read(self.play, &block, profile::known_foe(self.play, id, name).map_err(|fault| [fault])?);
        foe.faults.extend(profile::edit_foe(self.play, &mut foe.sheet, &weapon).err());
        if !foe.faults.is_empty() {
            return Err(foe.faults);
        }
        profile::enter_foe(self.play, id, foe.sheet).map_err(|fault| [fault])?;
        Ok(foe.remarks)
    }

    fn enter_gear(&self, row: &Row, name: &str) -> Result<Vec<Text>, Vec<Error>> {
        let (play, subject, mut remarks) = (self.play, self.subject, Vec::new());
        let given = self.gear(row, name, &mut remarks).map_err(|fault| [fault])?;
        let all = || profile::faults(play, subject, name, &given).ok().filter(|all| !all.is_empty());
        profile::enter(play, subject, name, &given).map_err(|first| all().unwrap_or(vec![first]))?;
        Ok(remarks)
    }

    /// The id of a row that is well formed, and the first of that name.
    fn id(&self, row: &Row, name: &str, ids: &mut FxHashSet<Id>) -> Result<Id> {
        let mut beyond = row.cells.iter().enumerate().skip(self.columns.len());
        if let Some((at, cell)) = beyond.find(|(_, cell)| !words::is_nothing(cell)) {
            fail!("csv-stray-cell", cell = cell, column = at + 1);
        } else if name.is_empty() {
            fail!("csv-no-name");
        }
        let id = profile::id_of(self.play, self.subject, name)?;
        if ids.insert(id.clone()) { Ok(id) } else { Err(error!("toml-key-twice", key = id)) }
    }

    /// Whether the only cell of a row is a heading. An item needs nothing but a name, nor does what is known.
    fn is_heading(&self, cell: &str, name: &str) -> bool {
        let needs_values = self.subject != Subject::Item && self.request.shared.is_empty();
        name.is_empty()
            || words::find(cell, &self.classes).is_some()
            || needs_values && profile::known_gear(self.play, cell).is_none()
    }

    fn read(&mut self, list: &List, reading: &mut Reading) {
        let (mut ids, mut headings, mut mods, subject) = (FxHashSet::default(), Vec::new(), Vec::new(), self.subject);
        // The pieces of a suit of armour may all have its name.
        let of_suits: FxHashSet<&str> =
            list.rows.iter().filter_map(|row| self.cell(row, &Column::Name)).duplicates().collect();
        let is_value = |column: &Column| !matches!(column, Column::Name | Column::Class | Column::Skipped);
        // Formulas that were filled down may run on for thousands of rows below the last name.
        let last = list.rows.iter().rposition(|row| self.cell(row, &Column::Name).is_some()).unwrap_or(0);
        for row in list.rows.iter().take(last + 1 + MAX_UNNAMED) {
            let name = self.name(row, &of_suits);
            let has_values = self.cells(row).any(|(column, cell)| is_value(column) && !cell.is_empty());
            let mut filled = row.cells.iter().filter(|cell| !cell.is_empty());
            let (first, is_alone) = (filled.next().map_or("", String::as_str), filled.next().is_none());
            if is_alone && !has_values && !first.is_empty() && self.is_heading(first, &name) {
                self.class = self.class_in(first);
                headings.push(words::shortened(first));
            } else if self.class(row).is_some_and(|class| class == MOD) && !self.is_given(row, "kind") {
                mods.extend((!name.is_empty()).then_some((name, row)));
            } else if names::fold(first) != "total" && (has_values && has_number(row) || !name.is_empty()) {
                let entered = self.id(row, &name, &mut ids).map_err(|fault| vec![fault]).and_then(|id| {
                    let remarks = if subject == Subject::Foe {
                        self.enter_foe(row, &name, &id)
                    } else {
                        self.enter_gear(row, &name)
                    }?;
                    Ok(Entered { subject, id, name: name.clone(), summary: None, remarks })
                });
                match entered {
                    Ok(entered) => reading.entered.push(entered),
                    Err(faults) => {
                        reading.refuse(if name.is_empty() { &list.title } else { &name }, faults, &self.place(row))
                    }
                }
            }
        }
        if let Some((_, first)) = mods.first() {
            let names = some_of(mods.iter().map(|(name, _)| name).collect());
            let fault = error!("csv-mods-in-prose", count = mods.len(), names = names);
            reading.refuse(&list.title, vec![fault], &self.place(first));
        }
        reading.remarks.extend((!headings.is_empty()).then(|| msg!("list-headings", rows = some_of(headings))));
    }

    fn remarks(&self, list: &List) -> impl Iterator<Item = Text> {
        let skipped =
            self.cells(&list.header).filter(|(column, heading)| **column == Column::Skipped && !heading.is_empty());
        let skipped = skipped.map(|(_, heading)| format!("\"{}\"", words::shortened(heading))).collect_vec();
        let weight = Column::Key("weight".into(), "");
        // The English books count in pounds, and the French in kilograms.
        let is_doubtful = self.request.unit.is_none()
            && self.cell(&list.header, &weight).is_some_and(|heading| names::fold(heading) != "poids")
            && list.rows.iter().filter_map(|row| self.cell(row, &weight)).any(|cell| cell.ends_with(char::is_numeric));
        let skipped = (!skipped.is_empty())
            .then(|| msg!("list-columns-skipped", count = skipped.len(), headings = some_of(skipped)));
        skipped.into_iter().chain(is_doubtful.then(|| msg!("list-kilograms")))
    }
}

/// What a list is of. A declared kind of item may have keys that are named like a foe's or a weapon's.
pub fn subject_of(play: &Play, list: &List) -> Option<Subject> {
    let mut first = list.rows.first().into_iter().flat_map(|row| list.header.cells.iter().zip(&row.cells));
    match first
        .find(|(heading, _)| words::is(heading, "kind"))
        .map(|(_, word)| ItemKind::in_file(play, &names::fold(word)))
    {
        Some(Ok(ItemKind::Declared(_))) => Some(Subject::Item),
        _ => list.subject(),
    }
}

pub fn read(
    play: &Play,
    file: &str,
    list: &List,
    subject: Subject,
    request: &Request,
    reading: &mut Reading,
) -> Result<()> {
    if list.rows.is_empty() {
        fail!("csv-empty");
    } else if list.header.cells.iter().filter(|heading| !heading.is_empty()).count() > MAX_COLUMNS {
        fail!("csv-too-wide", limit = MAX_COLUMNS);
    }
    let (columns, faults) = columns::read(play, subject, list, request.shared)?;
    let classes = match subject {
        Subject::Weapon => {
            stats::skills_of(play, false)?.into_iter().chain(variant::List::Skills.foreign_ids(play)).collect()
        }
        Subject::Foe => Vec::new(),
        Subject::Armour => ["armour", "clothing", POWER_ARMOUR, MOD].map(Id::from).into(),
        Subject::Item => ItemKind::ids(play, Among::Loaded)?.into_iter().filter(|kind| kind != "weapon").collect(),
    };
    let mut rows = Rows { play, file, request, subject, columns, classes, class: None };
    if list.rows.iter().filter(|row| rows.cell(row, &Column::Name).is_some()).count() > MAX_ROWS {
        fail!("csv-too-long", limit = MAX_ROWS);
    }
    let is_misheaded = !faults.is_empty();
    if is_misheaded {
        reading.refuse(&list.title, faults, &rows.place(&list.header));
    }
    let by_title =
        words::find(&list.title, &rows.classes).filter(|class| class != MOD || list.has("effects") || list.has("slot"));
    let by_heading = rows.cell(&list.header, &Column::Name).and_then(|heading| rows.class_in(heading));
    rows.class = list.has("prefix").then(|| MOD.into()).or(by_heading).or(by_title);
    reading.remarks.extend(rows.remarks(list));
    // Under a heading that is at fault, the rows are only tried, for their own faults.
    let (book, entered) = (is_misheaded.then(|| play.game::<Book>()).transpose()?, reading.entered.len());
    rows.read(list, reading);
    if let Some(book) = book {
        reading.entered.truncate(entered);
        play.edit(&GAME, |tried: &mut Book| tried.clone_from(&book))?;
    }
    Ok(())
}
