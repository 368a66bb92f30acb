//! What each column of a list holds.

use super::header::{List, with_unit};
use crate::base::error::{Error, Result, error};
use crate::base::names::{self, Id};
use crate::base::typed::read_flag;
use crate::fallout::body::Limb;
use crate::fallout::characters::goods;
use crate::fallout::gear::{ItemKind, kinds};
use crate::fallout::variant;
use crate::host::actor::DamageType;
use crate::host::items::declared::Among;
use crate::host::play::Play;
use crate::import::profile::{self, Subject};
use crate::import::{stat_block, words};
use itertools::Itertools;

/// The columns that hold a foe's attack, or only its name, and those that hold the rest of it.
const ATTACK: [&str; 2] = ["attacks", "weapon"];
const OF_ATTACK: [&str; 7] = ["tn", "damage", "type", "effects", "qualities", "range", "fire_rate"];
/// The columns that a book's table of armour fills with words of its own, whatever keys armour has.
const PROSE_OF_ARMOUR: [&str; 2] = ["type", "effects"];
/// Stands for a foe's `type` where that is its weapon's.
pub const DAMAGE_TYPE: &str = "damage_type";

#[derive(PartialEq)]
pub enum Column {
    Name,
    /// A key, and the unit that the heading gives its numbers.
    Key(Id, &'static str),
    /// Words that may tell an item's kind, such as "Raider Armor".
    Class,
    /// Whether armour covers this location.
    Covered(Id),
    /// A foe's attack of this number, or a part of it.
    Attack(u32, Option<Id>),
    /// A page number or a remark is the GM's own business.
    Skipped,
}

impl Column {
    fn key(&self) -> Option<Id> {
        match self {
            Column::Name => Some("name".into()),
            Column::Key(key, _) => Some(key.clone()),
            _ => None,
        }
    }
}

fn cells(list: &List, at: usize) -> impl Iterator<Item = &String> {
    list.rows.iter().filter_map(move |row| row.cells.get(at)).filter(|cell| !words::is_nothing(cell))
}

fn mostly(list: &List, at: usize, is: impl Fn(&str) -> bool) -> bool {
    2 * cells(list, at).filter(|cell| is(cell)).count() > cells(list, at).count()
}

/// The keys that the columns may be. Those of kinds of item that are not listed are left out, and so is the DR of
/// what covers nothing.
fn keys(play: &Play, subject: Subject, list: &List, shared: &[(Id, String)]) -> Result<Vec<Id>> {
    let mut keys = profile::keys_in_files(play, subject)?;
    if matches!(subject, Subject::Armour | Subject::Item) {
        let at = list.header.cells.iter().position(|heading| words::is(heading, "kind"));
        let given = shared.iter().filter(|(key, _)| key == "kind").map(|(_, kind)| kind);
        let named = at.into_iter().flat_map(|at| cells(list, at)).chain(given).unique();
        let armour = (subject == Subject::Armour).then_some(ItemKind::Armour);
        let mut foreign = kinds::declared_keys(play, false)?;
        for kind in named.filter_map(|word| ItemKind::pick(play, word).ok()).chain(armour) {
            let own = kind.keys(play, Among::InPlay)?;
            let is_prose = |id: &Id| kind == ItemKind::Armour && words::find(id, &PROSE_OF_ARMOUR).is_some();
            foreign.retain(|id| is_prose(id) || own.iter().all(|key| key.id != *id));
        }
        if subject == Subject::Item && at.is_none() && shared.is_empty() && !list.has("covers") {
            foreign.extend(DamageType::ids(play)?);
        }
        keys.retain(|key| !foreign.contains(key));
    }
    Ok(keys)
}

fn of_foe(play: &Play, list: &List, at: usize, keys: &[Id]) -> Result<Option<Column>> {
    let ((word, unit), types) = (with_unit(&list.header.cells[at]), DamageType::ids(play)?);
    let number = words::number(word.trim_start_matches(|letter: char| !letter.is_ascii_digit())).map(|found| found.0);
    let bare = names::fold(&word.replace(|digit: char| digit.is_ascii_digit(), " "));
    // In `Attack 2 Damage`, the last words say what it holds.
    let last = bare.split_once('_').filter(|(first, _)| words::find(first, &ATTACK).is_some()).map(|(_, last)| last);
    let part = words::find(last.unwrap_or(&bare), &OF_ATTACK);
    let is_attack = words::find(&bare, &ATTACK).is_some() || last.is_some_and(|last| words::is(last, "name"));
    let is_damage_type = |cell: &str| cell.split([',', '/']).all(|word| !names::matches(word, &types).is_empty());
    let has_weapon = list.header.cells.iter().any(|heading| names::is_whole(heading, &["weapon"]));
    let key = match names::whole(&word, keys) {
        Some(key) if key == "type" && !mostly(list, at, is_damage_type) => Some(key),
        _ if (is_attack || part.is_some()) && (number.is_some() || list.has("attacks") && !has_weapon) => {
            return Ok(Some(Column::Attack(number.unwrap_or(0) as u32, part)));
        }
        Some(key) if key == "type" => Some(DAMAGE_TYPE.into()),
        Some(key) if key == "tags" || profile::is_of_weapon(&key) => Some(key),
        _ => stat_block::label(&bare).or_else(|| words::find(&word, keys)),
    };
    Ok(key.map(|key| Column::Key(key, unit)))
}

fn of_gear(play: &Play, subject: Subject, list: &List, at: usize, keys: &[Id]) -> Result<Option<Column>> {
    let (heading, types, skills) =
        (&list.header.cells[at], DamageType::ids(play)?, variant::List::Skills.in_files(play)?);
    let (word, unit) =
        if keys.contains(&names::fold(heading)) { (names::fold(heading), "") } else { with_unit(heading) };
    let is_skill = |cell: &str| words::find(cell, &types).is_none() && words::find(cell, &skills).is_some();
    let is_tick = |cell: &str| read_flag("", cell).is_ok() || cell.eq_ignore_ascii_case("x");
    Ok(match words::find(&word, keys) {
        Some(key) if key == "type" && mostly(list, at, is_skill) => Some(Column::Key("skill".into(), "")),
        Some(key) if key == "covers" && !list.is_of_armour() => Some(Column::Skipped),
        Some(key) => Some(Column::Key(key, unit)),
        None if words::find(&word, &["type", "category"]).is_some() => Some(Column::Class),
        None if subject != Subject::Armour || !mostly(list, at, is_tick) => None,
        None => words::leading(heading, &Limb::IDS).map(|(limb, _)| Column::Covered(limb)),
    })
}

/// Where no column is headed `name`: of those before the first key, the one with the most different words.
fn name_column(list: &List, columns: &[Column]) -> Option<usize> {
    let before = columns.iter().take_while(|column| matches!(column, Column::Skipped | Column::Class)).count();
    let variety = |at: &usize| cells(list, *at).filter(|cell| cell.contains(words::is_letter)).unique().count();
    (0..before).rev().max_by_key(variety)
}

/// The columns of a list, and all that is wrong with its header.
pub fn read(play: &Play, subject: Subject, list: &List, shared: &[(Id, String)]) -> Result<(Vec<Column>, Vec<Error>)> {
    let (keys, headings) = (keys(play, subject, list, shared)?, &list.header.cells);
    let named_whole = |at: usize| match subject {
        _ if headings[at].is_empty() => Ok(Some(Column::Skipped)),
        _ if words::is(&headings[at], "name") => Ok(Some(Column::Name)),
        Subject::Foe => of_foe(play, list, at, &keys),
        _ => of_gear(play, subject, list, at, &keys),
    };
    let mut whole = (0..headings.len()).map(named_whole).collect::<Result<Vec<_>>>()?;
    // A key's own name is the one meant, beside a heading that is only like it.
    let is_own = |heading: &str, key: &Id| names::is_whole(&with_unit(heading).0, &[key]);
    for (column, heading) in whole.iter_mut().zip(headings) {
        let key = column.as_ref().and_then(Column::key).filter(|key| !is_own(heading, key));
        if key.is_some_and(|key| headings.iter().filter(|other| !other.is_empty()).any(|other| is_own(other, &key))) {
            *column = Some(Column::Skipped);
        }
    }
    let mut taken = whole.iter().flatten().filter_map(Column::key).collect_vec();
    let is_single = |key: &&Id| !stat_block::SECTIONS.contains(&key.as_str()) && *key != "ignored";
    let mut faults =
        taken.iter().duplicates().filter(is_single).map(|key| error!("toml-key-twice", key = key)).collect_vec();
    let (mut columns, has_name) = (Vec::new(), whole.contains(&Some(Column::Name)));
    for (at, column) in whole.into_iter().enumerate() {
        let (word, unit) = with_unit(&headings[at]);
        let mut by_first_letters = || match profile::pick_key(play, subject, &word) {
            _ if !has_name && at == 0 => None,
            Ok(key) => Some(key).filter(|key| (subject == Subject::Foe || keys.contains(key)) && !taken.contains(key)),
            // It is read as what it nearly is, to find the faults of the rows too.
            Err(fault) => goods::close_miss(&word, &keys)
                .filter(|key| !taken.contains(key))
                .cloned()
                .inspect(|_| faults.push(fault)),
        };
        let column = column.or_else(|| Some(Column::Key(by_first_letters()?, unit))).unwrap_or(Column::Skipped);
        taken.extend(column.key());
        columns.push(column);
    }
    if !has_name {
        let at = name_column(list, &columns).ok_or_else(|| error!("csv-no-header"))?;
        columns[at] = Column::Name;
    }
    Ok((columns, faults))
}
