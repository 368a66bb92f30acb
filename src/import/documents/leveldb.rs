//! A pack of Foundry 11 or later. Opening a database locks and rewrites it, so only a copy in memory is opened.

use super::checksums;
use crate::base::error::{Error, Place, Result, error};
use crate::import::limits::{self, MAX_BYTES};
use crate::import::tree::{File, Tree};
use rusty_leveldb::{DB, LdbIterator, Options};
use std::io::Write;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;
use std::time::Duration;

/// The file by which such a folder is known.
pub const SIGN: &str = "CURRENT";
const COPY: &str = "copy-in-memory";
const TRIES: usize = 5;
const PAUSE: Duration = Duration::from_millis(50);

type Records = Vec<(Vec<u8>, Vec<u8>)>;

pub struct Contents {
    /// Keys and values.
    pub records: Records,
    /// The files of which some records cannot be read.
    pub damaged: Vec<String>,
}

fn holds_records(file: &File) -> bool {
    matches!(file.extension().as_str(), "log" | "ldb" | "sst")
}

/// Neither `LOCK`, which Windows would not open, nor the diary `LOG` is.
pub fn is_part(file: &File) -> bool {
    holds_records(file) || file.split().1 == SIGN || file.split().1.starts_with("MANIFEST-")
}

fn read_copy(options: Options) -> rusty_leveldb::Result<Option<Records>> {
    let mut database = DB::open(COPY, options)?;
    let (mut cursor, mut records, mut size) = (database.new_iter()?, Vec::new(), 0);
    while let Some(record) = LdbIterator::next(&mut cursor) {
        size += record.1.len() as u64;
        if size > MAX_BYTES {
            return Ok(None);
        }
        records.push(record);
    }
    Ok(Some(records))
}

fn copied(tree: &Tree, folder: &str, files: &[File]) -> Result<Contents> {
    let place = || Place::file(tree.path.join(folder).display().to_string());
    let damaged = |reason: String| error!("book-pack-damaged", reason = reason).at(place());
    // With room for the whole log, it is not written out again as tables.
    let options = Options { create_if_missing: false, write_buffer_size: usize::MAX / 2, ..rusty_leveldb::in_memory() };
    let mut torn = Vec::new();
    for file in files {
        let bytes = tree.bytes(file, MAX_BYTES)?;
        let is_whole = if file.extension() == "log" { checksums::is_whole_log } else { checksums::is_whole_table };
        torn.extend((holds_records(file) && !is_whole(&bytes)).then(|| file.name.clone()));
        let copy = options.env.open_writable_file(&Path::new(COPY).join(file.split().1));
        copy.map_err(|cause| damaged(cause.err))?.write_all(&bytes).map_err(|cause| damaged(cause.to_string()))?;
    }
    // The library asserts what damaged files may belie.
    let records = catch_unwind(AssertUnwindSafe(|| read_copy(options))).map_err(|_| damaged("?".into()))?;
    let records = records.map_err(|cause| damaged(cause.err))?.ok_or_else(|| limits::too_big(&tree.path))?;
    match records.is_empty() && files.iter().any(|file| holds_records(file) && file.size > 0) {
        true => Err(error!("book-pack-hollow").at(place())),
        false => Ok(Contents { records, damaged: torn }),
    }
}

/// What is in the database in one of a tree's folders, whose `files` these were when it was listed.
pub fn contents(tree: &Tree, folder: &str, files: &[&File]) -> Result<Contents> {
    let mut files: Vec<File> = files.iter().copied().cloned().collect();
    for _ in 0..TRIES {
        let contents = copied(tree, folder, &files);
        // If Foundry wrote meanwhile, the copy may be torn.
        let now = tree.listed_afresh(folder).map(|all| all.into_iter().filter(is_part).collect::<Vec<_>>());
        match now.filter(|now| *now != files) {
            Some(now) => files = now,
            None => return contents,
        }
        std::thread::sleep(PAUSE);
    }
    Err(Error::at(error!("book-pack-busy"), Place::file(folder)))
}
