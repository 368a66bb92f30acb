//! What is wrong with a table that can still be rolled on: gaps, overlaps, rows out of reach, unknown references and cycles.

use super::cell::{self, Piece};
use super::range::{self, OPEN};
use super::{Basis, Row, Table};
use crate::base::error::{Error, Result, error};
use crate::base::names::{self, Id};
use crate::base::text::{Text, msg};
use crate::dice::notation::Notation;
use crate::dice::{Dice, Generator, Trail};
use crate::host::play::Play;
use itertools::Itertools;
use rustc_hash::FxHashSet;
use std::collections::BTreeSet;

/// The most problems of one kind that are told for one table.
const MAX_TOLD: usize = 5;
const BUDGET: i64 = 300_000;

/// Every total that some dice can give, ascending; `None` if they are too many to list.
pub fn possible_rolls(dice: &str) -> Option<Vec<i64>> {
    let (notation, mut dice) = (Notation::parse(dice).ok()?, Dice::new(Generator::seeded(0)));
    dice.trail.insert(Trail::new(BUDGET, 0)).open(1.0);
    let mut rolls = BTreeSet::new();
    loop {
        rolls.insert(notation.roll(&mut dice).ok()?.total());
        if !dice.trail.as_mut()?.advance(0).ok()? {
            return Some(rolls.into_iter().collect());
        }
    }
}

/// Each run of rolls that no row has, with the row nearest to it.
fn gaps(table: &Table) -> Vec<(i64, i64, &Row)> {
    let (mut gaps, mut covered) = (Vec::new(), -OPEN - 1);
    for row in &table.rows {
        gaps.extend((row.low > covered + 1).then_some((covered + 1, row.low - 1, row)));
        covered = covered.max(row.high);
    }
    gaps.extend(table.rows.last().filter(|_| covered < OPEN).map(|last| (covered + 1, OPEN, last)));
    let is_simple = table.basis != Basis::Stated && !table.dice.contains('*');
    let Some(rolls) = (!is_simple).then(|| possible_rolls(&table.dice)).flatten() else {
        gaps.retain(|gap| gap.0 > -OPEN && gap.1 < OPEN);
        return gaps;
    };
    let rollable = |(low, high, row)| {
        let within = &rolls[rolls.partition_point(|roll| *roll < low)..rolls.partition_point(|roll| *roll <= high)];
        Some((*within.first()?, *within.last()?, row))
    };
    gaps.into_iter().filter_map(rollable).collect()
}

/// The rows that stated dice cannot roll. One such as `21+` is plainly for a modifier.
fn out_of_reach(table: &Table) -> Option<Error> {
    let is_own = table.basis == Basis::Stated && !table.is_ours();
    let rolls = is_own.then(|| possible_rolls(&table.dice))??;
    let is_missed =
        |row: &&Row| rolls.get(rolls.partition_point(|roll| *roll < row.low)).is_none_or(|roll| *roll > row.high);
    let mut missed = table.rows.iter().filter(is_missed).filter(|row| row.low > -OPEN && row.high < OPEN);
    let (first, others) = (missed.next()?, missed.count());
    let error = error!(
        "table-out-of-reach",
        dice = &table.dice,
        row = first.number,
        rolls = first.range_text(),
        others = others
    );
    Some(error.at(table.place(first)).for_the_gm())
}

fn overlaps(table: &Table) -> impl Iterator<Item = Error> {
    let mut widest: Option<&Row> = None;
    table.rows.iter().filter_map(move |row| {
        let earlier = widest.filter(|earlier| earlier.high >= row.low);
        widest = widest.filter(|earlier| earlier.high >= row.high).or(Some(row));
        let rolls = range::written(row.low, row.high.min(earlier?.high));
        Some(
            error!("table-overlap", first = earlier?.number, second = row.number, rolls = rolls)
                .at(table.place(row))
                .for_the_gm(),
        )
    })
}

/// Each reference to a table, with the row that holds it, and whether it has a label to fall back on.
fn references(table: &Table) -> impl Iterator<Item = (&str, &Row, bool)> {
    table.rows.iter().flat_map(|row| {
        let pieces = row.cells.iter().filter(|cell| cell.contains("[[")).flat_map(|cell| cell::pieces(cell));
        let reference = move |piece| match piece {
            Piece::Table { name, label, .. } => Some((name, row, label.is_some())),
            _ => None,
        };
        pieces.filter_map(reference).dedup()
    })
}

/// Whether rolling on `from` can lead to `goal`. `seen` holds the tables that are known not to.
fn leads_to(play: &Play, from: Id, goal: &Id, seen: &mut FxHashSet<Id>) -> bool {
    let mut waiting = vec![from];
    while let Some(id) = waiting.pop() {
        if id == *goal {
            seen.clear();
            return true;
        }
        if seen.insert(id.clone())
            && let Ok(Some(table)) = super::library::exactly(play, &id)
        {
            let names = references(&table).map(|(name, ..)| name).unique();
            waiting.extend(names.filter_map(|name| Some(super::library::referred(play, name).ok()??.id.clone())));
        }
    }
    false
}

/// Those that may be on purpose are marked as the GM's ruling.
pub fn of(play: &Play, table: &Table) -> Result<Vec<Error>> {
    let gap = |(low, high, row): (i64, i64, &Row)| {
        error!("table-gap", rolls = range::written(low, high), dice = &table.dice, row = row.number)
            .at(table.place(row))
    };
    let mut problems: Vec<Error> = gaps(table).into_iter().take(MAX_TOLD).map(gap).collect();
    problems.extend(overlaps(table).take(MAX_TOLD).chain(out_of_reach(table)));
    let (mut seen, mut told) = (FxHashSet::default(), 0);
    for (name, row, has_label) in references(table) {
        let mut problem = match super::library::referred(play, name)? {
            None if has_label => continue,
            None => names::unknown(name, "table", super::ids(play)?),
            Some(other) if leads_to(play, other.id.clone(), &table.id, &mut seen) => {
                error!("table-cycle", other = &other.id).for_the_gm()
            }
            Some(_) => continue,
        };
        problem.message = msg!("table-row-problem", row = row.number, problem = problem.message.clone());
        problems.push(problem.at(table.place(row)));
        told += 1;
        if told == MAX_TOLD {
            break;
        }
    }
    for problem in &mut problems {
        problem.message = Text::join([Text::from(&table.id), problem.message.clone()], ": ");
    }
    problems.extend(super::library(play)?.doubts_of(table));
    Ok(problems)
}

/// The problems of every table in the campaign's files.
pub fn in_files(play: &Play) -> Result<Vec<Error>> {
    let library = super::library(play)?;
    let mut problems = library.unreadable.clone();
    for table in library.tables.values() {
        problems.extend(of(play, table)?);
    }
    Ok(problems)
}
