//! A cell of a gear list, as `define` would have it typed.

use crate::base::error::Result;
use crate::base::names::{self, Id};
use crate::fallout::variant::List;
use crate::host::actor::{DamageType, Range};
use crate::host::hooks::Ratings;
use crate::host::play::Play;
use crate::host::rules::RuleKind;
use crate::import::{stat_block, words};
use itertools::Itertools;

/// A spreadsheet may write a whole number as `3.0`. Three zeros could be thousands, and are left alone.
pub fn without_zero_decimals(cell: &str) -> &str {
    match cell.rsplit_once(['.', ',']) {
        Some((whole, "0" | "00")) if whole.parse::<i64>().is_ok() => whole,
        _ => cell,
    }
}

/// `1,200 caps` or `1 200`. With a point it could be either of two numbers, and is left to be refused.
fn caps(cell: &str) -> String {
    let number = cell.trim_end_matches(words::is_letter).trim_end();
    let unit = &cell[number.len()..];
    let number = if words::is(unit, "cost") || unit.trim() == "c" { number } else { cell };
    // A cell that is formatted as money has a sign of its own.
    let number = number.trim_matches(['$', '€', '£', ' ']);
    let number = number.strip_suffix(".00").or(number.strip_suffix(",00")).unwrap_or(number);
    let groups = number.split([',', ' ', '\'', '’']).collect_vec();
    if groups[1..].iter().all(|group| group.len() == 3) { groups.concat() } else { number.to_owned() }
}

fn ratings(play: &Play, cell: &str, kind: RuleKind) -> String {
    let ids = play.rules.ids(kind);
    let standard = |item: &str| match words::leading(item, &ids).map(|(id, rest)| stat_block::rating(id, rest)) {
        Some((rating, rest)) if rest.trim().is_empty() => Vec::from(Ratings::from_iter([rating])).concat(),
        _ => item.to_owned(),
    };
    cell.split([',', ';']).map(str::trim).map(standard).join(",")
}

fn damage_types(play: &Play, cell: &str) -> Result<Option<String>> {
    let (folded, types) = (names::fold(cell), DamageType::ids(play)?);
    let named = folded.split('_').filter(|word| !words::is(word, "filler")).map(|word| words::find(word, &types));
    Ok(named.collect::<Option<Vec<_>>>().filter(|types| !types.is_empty()).map(|types| types.join(",")))
}

/// A workbook takes `.44` for a number.
pub fn calibre(cell: &str) -> &str {
    cell.strip_prefix('0').filter(|rest| rest.starts_with('.')).unwrap_or(cell)
}

pub fn tidied(play: &Play, key: &str, unit: &str, cell: &str) -> Result<String> {
    let cell = without_zero_decimals(cell);
    let tidied = match key {
        "cost" => Some(caps(cell)),
        "damage" => {
            words::number(cell).filter(|(_, rest)| words::past_die(rest).is_empty()).map(|dice| dice.0.to_string())
        }
        "weight" | "carry" if cell.ends_with(char::is_numeric) => Some(format!("{cell}{unit}")),
        "weight" | "carry" => cell.strip_suffix('.').map(String::from),
        "skill" => words::find(cell, &List::Skills.in_files(play)?).map(Id::into),
        "range" => words::find(cell, &Range::IDS).map(Id::into),
        "ammo" => Some(calibre(cell).into()),
        "effects" => Some(ratings(play, cell, RuleKind::Effect)),
        "qualities" => Some(ratings(play, cell, RuleKind::Quality)),
        "type" => damage_types(play, cell)?,
        _ => None,
    };
    Ok(tidied.unwrap_or_else(|| cell.to_owned()))
}
