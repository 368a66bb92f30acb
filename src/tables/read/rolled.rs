//! Tables with rolls. The rolls show where each table of a grid starts and ends: it is a new one where they start
//! again, below or alongside, and the same one where they go on.

use super::grid::{Layout, cell, drop_empty_columns, filled, is_parted, lone, parts, place, results, words};
use super::heading;
use crate::base::error::{Result, error};
use crate::host::rules::bulk::{self, COPIES_TO_SAVE};
use crate::host::rules::csv_file::Row;
use crate::host::rules::files::Source;
use crate::tables::build::{Written, WrittenRow, in_row};
use crate::tables::range;

/// How far from the top, and from the left, a column of rolls may start. Each that is tried is read to its end.
const WITHIN: usize = 40;

fn has_rolls(row: &Row, column: usize) -> bool {
    range::is_rolls(cell(row, column))
}

/// The column that holds the rolls: one that is headed so, or else the first.
pub fn column(rows: &[Row]) -> Option<usize> {
    let first =
        rows.iter().position(|row| filled(row) > 1).or_else(|| rows.iter().position(|row| row.cells.len() > 1))?;
    let mostly_rolls = |column: &usize| {
        let rolled = rows[first..].iter().filter(|row| has_rolls(row, *column)).count();
        let others = rows[first + 1..].iter().filter(|row| filled(row) > 1 && !has_rolls(row, *column));
        // An empty cell may be that of a wrapped line, and counts for less.
        let against: usize = others.map(|row| if cell(row, *column).is_empty() { 1 } else { 3 }).sum();
        rolled > 0 && 3 * rolled >= against
    };
    let header = &rows[first];
    let headed = (0..WITHIN).filter(|column| !has_rolls(header, 0) && heading::is_of_rolls(cell(header, *column)));
    headed.chain((!heading::is_of_weights(cell(header, 0))).then_some(0)).find(mostly_rolls)
}

/// Where each table but the first starts, with its titles.
fn starts_below(rows: &[Row], column: usize) -> Vec<usize> {
    let rolled = rows.iter().enumerate().filter_map(|(at, row)| Some((at, range::ends(cell(row, column), at == 0)?)));
    let (mut starts, mut so_far) = (Vec::new(), None::<(usize, i64, i64)>);
    for (at, (low, high)) in rolled {
        let Some((last, least, most)) = so_far.replace((at, low, high)) else { continue };
        let header = (last + 1..at).find(|at| rows[*at].cells.iter().any(|cell| heading::is_of_rolls(cell)));
        let is_anew = low <= least && least < most || header.is_some() && low <= most;
        let parted = (last + 1..=at).find(|at| is_parted(&rows[at - 1], &rows[*at]));
        // With no empty line to go by, a title is the one line above the header.
        let title = header.map(|header| (header - usize::from(filled(&rows[header]) > 1)).max(last + 1));
        match parted.or(title).or((last + 1..at).next_back()).filter(|_| is_anew) {
            Some(start) => starts.push(start),
            None => so_far = Some((at, least, high)),
        }
    }
    starts
}

/// Each column of rolls beside the first, and whether they go on from those before it.
fn starts_alongside(rows: &[Row]) -> Vec<(usize, bool)> {
    let (above, body) = rows.split_at(rows.iter().position(|row| has_rolls(row, 0)).unwrap_or(0));
    let rolls = |column: usize| body.iter().map(move |row| cell(row, column)).filter(|cell| !cell.is_empty());
    let ends = |text| range::ends(text, false);
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0).min(WITHIN);
    let (mut starts, mut last) = (Vec::new(), 0);
    for column in 2..width.saturating_sub(1) {
        let own = rolls(column).map(ends).collect::<Option<Vec<_>>>().unwrap_or_default();
        if own.is_empty() || column < last + 2 || !own.is_sorted_by(|above, below| above.1 < below.0) {
            continue;
        }
        let before: Vec<_> = rolls(last).filter_map(ends).collect();
        let is_headed = above.iter().any(|row| heading::is_of_rolls(cell(row, column)));
        let is_alike = above.iter().all(|row| ["", cell(row, 0)].contains(&cell(row, column)));
        let goes_down = before.last().is_some_and(|end| own[0].0 == end.1 + 1) && range::follow_on(&own);
        let goes_across =
            !range::follow_on(&before) && before.iter().zip(&own).all(|(left, right)| right.0 == left.1 + 1);
        let is_later = is_headed && is_alike && before.last().is_some_and(|end| own[0].0 > end.1);
        let goes_on = goes_down || goes_across || is_later;
        if goes_on && (is_headed || is_alike) || is_headed && own.len() > 1 && range::follow_on(&own) {
            starts.push((column, goes_on));
            last = column;
        }
    }
    starts
}

/// The tables that stand side by side, with the rows of a folded one put under one another.
fn unfolded(mut rows: Vec<Row>) -> Vec<Vec<Row>> {
    let (mut tables, mut going_on) = (Vec::new(), Vec::new());
    for (column, goes_on) in starts_alongside(&rows).into_iter().rev() {
        let right = |row: &mut Row| Row { line: row.line, cells: row.cells.split_off(column.min(row.cells.len())) };
        let mut part: Vec<Row> = rows.iter_mut().map(right).filter(|row| filled(row) > 0).collect();
        part.append(&mut going_on);
        match goes_on {
            true => going_on.extend(part.into_iter().skip_while(|row| !has_rolls(row, 0))),
            false => tables.push(part),
        }
    }
    rows.retain(|row| filled(row) > 0);
    rows.append(&mut going_on);
    tables.push(rows);
    tables.reverse();
    tables
}

fn rolls(text: &str, number: usize, previous: i64) -> Result<Vec<(i64, i64)>> {
    // With its format lost, a date is a count of days, around 45,000.
    let is_day_count = |&(low, high): &(i64, i64)| low == high && (36_000..60_000).contains(&low) && previous < 100;
    match range::list(text, number == 1) {
        Some(ranges) if !ranges.iter().any(is_day_count) => Ok(ranges),
        None if text.is_empty() => Err(error!("table-range-missing", row = number)),
        None if !range::is_date(text) => Err(in_row(number, &error!("table-not-a-range", text = text))),
        _ => Err(error!("table-range-is-date", row = number, text = text)),
    }
}

/// Joins each wrapped line to its row, and takes out the notes and the repeated headers.
fn tidied(mut rows: Vec<Row>, column: usize, layout: Layout, notes: &mut Vec<String>) -> Vec<Row> {
    let mut next_low = vec![None; rows.len() + 1];
    for (at, row) in rows.iter().enumerate().rev() {
        next_low[at] = range::ends(cell(row, column), false).map(|ends| ends.0).or(next_low[at + 1]);
    }
    let (mut next_lows, mut last_line) = (next_low.into_iter().skip(1), rows.first().map_or(0, |first| first.line));
    rows.dedup_by(|row, last| {
        let next_low = next_lows.next().flatten();
        if has_rolls(row, column) {
            last_line = row.line;
            return false;
        }
        // A row without its roll has lost it, unless the rolls go on past it.
        let goes_on = range::ends(cell(last, column), false).is_some_and(|(_, high)| next_low == Some(high + 1));
        let is_wrapped = layout == Layout::Lines && row.line == last_line + 1 && !cell(row, 0).starts_with("# ");
        let append = |cell: &mut String, more: &str| *cell = format!("{cell} {more}").trim().to_owned();
        match (lone(row), last.cells.last_mut()) {
            (Some(words), Some(end)) if is_wrapped => append(end, words),
            _ if cell(row, column).is_empty() && goes_on => {
                last.cells.resize(last.cells.len().max(row.cells.len()), String::new());
                last.cells.iter_mut().zip(&row.cells).for_each(|(cell, more)| append(cell, more));
            }
            (Some(words), _) if !cell(row, 0).is_empty() => {
                notes.push(words.to_owned());
                return true;
            }
            _ if heading::is_of_rolls(cell(row, column)) => {}
            _ => return false,
        }
        last_line = row.line;
        true
    });
    rows
}

fn table(source: &Source, mut rows: Vec<Row>, mut column: usize, layout: Layout) -> Written {
    column -= (0..column).filter(|column| rows.iter().all(|row| cell(row, *column).is_empty())).count();
    drop_empty_columns(&mut rows);
    let mut written = Written::at(rows.first());
    let above = &rows[..rows.iter().position(|row| has_rolls(row, column)).unwrap_or(0)];
    let is_header =
        |row: &Row| (layout == Layout::Headed || filled(row) > 1) && heading::is_of_rolls(cell(row, column));
    let widest = above.iter().map(filled).max().filter(|most| *most > 1 || layout == Layout::Headed);
    let header = above.iter().rposition(is_header).or_else(|| above.iter().position(|row| Some(filled(row)) == widest));
    // Under the header, a row of several cells is one whose roll is mistyped.
    let is_note = |row: &&Row| filled(row) == 1 || cell(row, column).is_empty() && layout == Layout::Headless;
    let body = header.map_or(above.len(), |at| at + 1 + above[at + 1..].iter().take_while(is_note).count());
    let mut titles: Vec<Row> = rows.drain(..body).collect();
    let mut below = header.map(|at| titles.split_off(at)).unwrap_or_default().into_iter();
    written.entitle(titles.into_iter());
    if let Some(mut header) = below.next() {
        if heading::are_of_ends(cell(&header, column), cell(&header, column + 1))
            && rows.iter().all(|row| has_rolls(row, column + 1))
        {
            header.cells.remove(column + 1);
            for row in &mut rows {
                let high = row.cells.remove(column + 1);
                row.cells[column] += &format!(" to {high}");
            }
        }
        written.dice = heading::dice(cell(&header, column)).or(written.dice);
        written.columns = results(header, Some(column));
    }
    written.notes.extend(below.map(|row| words(&row)));
    let rows = tidied(rows, column, layout, &mut written.notes);
    let read = || {
        let (mut read, mut copied) = (Vec::<WrittenRow>::with_capacity(rows.len()), 0);
        for (number, row) in (1..).zip(rows) {
            let previous = read.last().and_then(|last| last.range).map_or(0, |range| range.0);
            let ranges = rolls(cell(&row, column), number, previous).map_err(|error| error.at(place(source, &row)))?;
            let line = Some(row.line);
            copied += (ranges.len() - 1) * row.cells.iter().map(|cell| cell.len() + size_of::<Row>()).sum::<usize>();
            if copied > source.room / COPIES_TO_SAVE {
                return Err(bulk::too_dense(&source.name));
            }
            let copies = std::iter::repeat_n(results(row, Some(column)), ranges.len()).zip(ranges);
            read.extend(copies.map(|(cells, range)| WrittenRow { range: Some(range), weight: None, cells, line }));
        }
        Ok(read)
    };
    written.with_rows(read())
}

pub fn read(source: &Source, rows: Vec<Row>, column: usize, layout: Layout) -> Vec<Written> {
    let starts = starts_below(&rows, column);
    let tables =
        parts(rows, &starts).into_iter().flat_map(|rows| if column == 0 { unfolded(rows) } else { vec![rows] });
    tables.map(|rows| table(source, rows, column, layout)).collect()
}
