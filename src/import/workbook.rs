//! A workbook of Excel or LibreOffice, each of whose sheets is a list of gear or foes, or a random table.

use super::foundry::Unit;
use super::harvest::Harvest;
use super::lists::{self, Reading, Request};
use super::words;
use crate::base::error::{Error, Place, Result, error, fail};
use crate::host::play::Play;
use crate::host::rules::bulk;
use crate::host::rules::csv_file::Row;
use crate::host::rules::files::Source;
use crate::tables::read::Grid;
use calamine::{Data, Reader, Sheets};
use std::io::Cursor;

pub const EXTENSIONS: [&str; 5] = ["xlsx", "xlsm", "xlsb", "xls", "ods"];
/// The most that a workbook may unpack to, in bytes, and the most cells that it may have filled.
const MAX_UNPACKED: u128 = 128 << 20;
const MAX_CELLS: usize = 500_000;
/// The memory that a cell may come to take, which gives a small workbook fewer.
const CELL_BULK: usize = 200;
/// A longer text counts as several cells, since many may share one in the file.
const CELL_TEXT: usize = 100;
/// What lies further to the right is scratch work.
const MAX_WIDTH: usize = 512;

type Workbook<'a> = Sheets<Cursor<&'a [u8]>>;

pub fn is_one(file: &str) -> bool {
    lists::has_extension(file, &EXTENSIONS)
}

fn unreadable(cause: impl std::fmt::Display) -> Error {
    error!("file-workbook-unreadable", reason = cause.to_string())
}

/// A cell as a spreadsheet shows it.
fn shown(data: &Data) -> String {
    match data {
        Data::DateTime(date) => {
            let (year, month, day, ..) = date.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02}")
        }
        // A formula's result may be a hair off.
        Data::Float(number) => ((number * 1e6).round() / 1e6).to_string(),
        other => words::on_one_line(&other.to_string()),
    }
}

/// The rows of a sheet. `room` is how many more cells may be read, of `limit`.
fn rows(workbook: &mut Workbook, sheet: &str, room: &mut usize, limit: usize) -> Result<Vec<Row>> {
    let mut rows: Vec<Row> = Vec::new();
    let mut add = |row: usize, column: usize, data: &Data| {
        let cell = shown(data);
        if cell.is_empty() || column >= MAX_WIDTH {
            return Ok(());
        }
        if rows.last().is_none_or(|last| last.line != row + 1) {
            rows.push(Row { line: row + 1, cells: Vec::new() });
        }
        if let Some(Row { cells, .. }) = rows.last_mut().filter(|last| last.cells.len() <= column) {
            let used = room.checked_sub(1 + cell.len() / CELL_TEXT + (column - cells.len()) / 8);
            *room = used.ok_or_else(|| error!("file-workbook-too-full", limit = limit))?;
            cells.resize(column, String::new());
            cells.push(cell);
        }
        Ok::<_, Error>(())
    };
    if let Sheets::Xlsx(workbook) = workbook {
        // One stray cell far down would make a whole range of millions.
        let mut cells = workbook.worksheet_cells_reader(sheet).map_err(unreadable)?;
        while let Some(cell) = cells.next_cell().map_err(unreadable)? {
            let (row, column) = cell.get_position();
            add(row as usize, column as usize, &cell.get_value().clone().into())?;
        }
    } else {
        let range = workbook.worksheet_range(sheet).map_err(unreadable)?;
        let (top, left) = range.start().unwrap_or_default();
        range.used_cells().try_for_each(|(row, column, data)| add(top as usize + row, left as usize + column, data))?;
    }
    // No comma can have made a stray cell here, so the rows where a header may be are as wide as any.
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    for row in rows.iter_mut().filter(|row| !lists::has_number(row)).take(MAX_WIDTH) {
        row.cells.resize(width, String::new());
    }
    Ok(rows)
}

/// What a workbook unpacks to, which is the size that its memory is held to.
fn size(bytes: &[u8]) -> Result<usize> {
    // Not `decompressed_size`, which has no answer for the zips that LibreOffice writes.
    let unpacked = zip::ZipArchive::new(Cursor::new(bytes)).map_or(bytes.len() as u128, |mut archive| {
        (0..archive.len()).filter_map(|at| archive.by_index_raw(at).ok().map(|file| u128::from(file.size()))).sum()
    });
    if unpacked > MAX_UNPACKED {
        fail!("file-workbook-too-big", limit = (MAX_UNPACKED >> 20) as usize);
    }
    Ok(unpacked as usize)
}

/// The sheets that hold anything, and the workbook's size.
fn sheets(bytes: &[u8]) -> Result<(Vec<Grid>, usize)> {
    let size = size(bytes)?;
    let limit = (bulk::room_for(size) / CELL_BULK).min(MAX_CELLS);
    let mut workbook = calamine::open_workbook_auto_from_rs(Cursor::new(bytes)).map_err(unreadable)?;
    let (mut grids, mut room) = (Vec::new(), limit);
    for sheet in
        workbook.sheets_metadata().to_vec().into_iter().filter(|sheet| sheet.typ == calamine::SheetType::WorkSheet)
    {
        let rows = rows(&mut workbook, &sheet.name, &mut room, limit)?;
        grids.extend((!rows.is_empty()).then_some(Grid { title: sheet.name, rows }));
    }
    Ok((grids, size))
}

fn read(file: &str, bytes: &[u8]) -> Result<(Vec<Grid>, usize)> {
    sheets(bytes).map_err(|fault| fault.at(Place::file(file)))
}

pub fn grids(file: &str, bytes: &[u8]) -> Result<Vec<Grid>> {
    Ok(read(file, bytes)?.0)
}

/// What a workbook holds, and its size once it is unpacked.
pub fn harvest(play: &Play, file: &str, bytes: &[u8], unit: Option<Unit>) -> Result<(Harvest, usize)> {
    let (mut reading, (grids, size)) = (Reading::default(), read(file, bytes)?);
    let others = reading.grids(play, file, grids, &Request { unit, ..Request::default() });
    Ok((reading.harvest(play, &Source { room: bulk::room_for(size), ..Source::inline(file, "") }, others)?, size))
}
