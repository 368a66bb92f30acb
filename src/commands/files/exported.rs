//! The text of an export: TOML that any terminal can show, and a checksum by which `import` knows it for its own.
//!
//! What is imported as it was exported is the game as it was saved, and is taken as it is. Only a file that has been
//! written or edited by hand is held to the rules of a sheet.
//!
//! TOML's tables take thirty times their size to read, so a very large export is packed: one string holds two lines
//! for each record, its key and its JSON.

use crate::base::error::{Error, Place, Result, error};
use crate::base::text::{harmless_json, is_harmful};
use crate::campaign::{Key, State};
use crate::host::rules::bulk::{self, Format};
use crate::host::rules::files::{PACKED, Source};
use crate::host::rules::toml_file;
use itertools::Itertools;
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::json;
use toml::de::DeValue;

/// The first line, by which a file that has lost its last one is known.
const OPENING: &str = "# An export of Overseer. Its last line is a checksum.\n";
const CHECKSUM: &str = "# Checksum: ";
/// Records of more bytes than this are packed without a try at tables.
const MAX_UNPACKED: usize = 4 << 20;

pub fn unwritable(cause: toml::ser::Error) -> Error {
    error!("export-failed", reason = cause.to_string())
}

/// FNV-1a, whatever the ends of the lines.
fn checksum(text: &str) -> String {
    let bytes = text.trim().lines().flat_map(|line| line.bytes().chain(*b"\n"));
    let sum = bytes.fold(0xcbf2_9ce4_8422_2325, |sum: u64, byte| (sum ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3));
    format!("{sum:016x}")
}

pub fn is_untouched(source: &Source) -> bool {
    source.text.rsplit_once(CHECKSUM).is_some_and(|(text, sum)| checksum(text) == sum.trim())
}

pub fn has_checksum(source: &Source) -> bool {
    source.text.contains(&format!("\n{CHECKSUM}"))
}

pub fn check_whole(source: &Source) -> Result<()> {
    let is_cut = source.text.starts_with(OPENING.trim_end()) && !has_checksum(source);
    if is_cut { Err(error!("export-cut-short").at(Place::file(&source.name))) } else { Ok(()) }
}

pub fn toml(table: &toml::Table) -> Result<String> {
    toml::to_string(table).map(escaped).map_err(unwritable)
}

/// Some TOML, with escapes for the characters that would not be shown as they are.
pub fn escaped(text: String) -> String {
    if !text.contains(is_harmful) {
        return text;
    }
    let written = |token: toml_parser::lexer::Token| {
        let raw = &text[token.span().start()..token.span().end()];
        let value = raw.contains(is_harmful).then(|| DeValue::parse(raw).ok()).flatten();
        // JSON's strings are TOML's too.
        value.map_or_else(|| raw.to_owned(), |value| harmless_json(&json!(value.get_ref().as_str())))
    };
    toml_parser::Source::new(&text).lex().map(written).collect()
}

/// The export of some records: as `tables` lays them out or, if that takes too much memory to read, packed
/// and then `rest`.
pub fn text(state: &State, keys: &[Key], tables: impl FnOnce() -> Result<toml::Table>, rest: &str) -> Result<String> {
    let records = || keys.iter().filter_map(|key| Some((key, state.json(key)?)));
    let is_small = records().map(|(_, json)| json.len()).sum::<usize>() <= MAX_UNPACKED;
    let plain = is_small.then(|| toml(&tables()?)).transpose()?;
    let text = match plain
        .filter(|text| text.len() <= 4 * MAX_UNPACKED && Format::Toml.fits(text, bulk::room_for(text.len())))
    {
        Some(text) => format!("{OPENING}{text}"),
        None => {
            let lines = records().map(|(key, json)| format!("{}\n{json}", json!(key))).join("\n");
            toml(&toml::Table::from_iter([("packed".to_owned(), lines.into())]))? + rest
        }
    };
    Ok(format!("{text}\n{CHECKSUM}{}\n", checksum(&text)))
}

#[derive(Deserialize)]
pub struct Packed {
    packed: String,
}

impl Packed {
    /// `None` if the file is not packed.
    pub fn read(source: &Source) -> Result<Option<Packed>> {
        if !source.text.starts_with(PACKED) {
            return Ok(None);
        }
        let is_json = |line: &str| serde_json::from_str::<IgnoredAny>(line).is_ok();
        let packed = is_untouched(source).then(|| toml_file::read::<Packed>(source)).transpose()?;
        let sound = packed.filter(|file| file.packed.lines().all(is_json));
        sound.map(Some).ok_or_else(|| error!("export-packed-edited").at(Place::file(&source.name)))
    }

    pub fn records(&self) -> impl Iterator<Item = (Key, &str)> {
        self.packed.lines().tuples().filter_map(|(key, json)| Some((serde_json::from_str(key).ok()?, json)))
    }
}
