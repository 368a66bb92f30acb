//! The memory that reading a file would take, worked out before any is taken.
//!
//! A parser spends a hundred bytes or more on each value, however short, so a file's size says little. The figures
//! below are the sizes of what each parser builds, rounded up. `benches/memory.py` holds them to what is measured.

use super::files::{Files, Source};
use crate::base::error::{Error, Place, Result, error};
use mimalloc::sys::mi_option_purge_delay;
use std::ffi::c_long;
use std::sync::LazyLock;
use toml_parser::lexer::TokenKind;

/// A file may take this many times its size, which leaves a margin on the twenty that the manual promises.
const TIMES: usize = 19;
/// A smaller file counts as this large.
const LEAST_SIZE: usize = 1 << 20;
/// What a file that is part of a campaign may take, with a warning.
pub const CAMPAIGN_ROOM: usize = 2 << 30;
/// How many copies of its text are held while a file is parsed.
pub const COPIES_TO_READ: usize = 3;
/// The same of a record's JSON, while it is saved with its step in the history.
pub const COPIES_TO_SAVE: usize = 9;
/// No byte of TOML or JSON takes more, so a small file need not be looked at.
const MOST_PER_BYTE: usize = 1200;

/// The memory that a file of so many bytes may take.
pub fn room_for(size: usize) -> usize {
    TIMES * size.max(LEAST_SIZE)
}

/// Does `work` with freed memory given back at once. The allocator otherwise keeps it for a second, in which each
/// reader that tries a file may take as much again.
pub fn frugally<R>(work: impl FnOnce() -> R) -> R {
    static USUAL: LazyLock<c_long> = LazyLock::new(|| mimalloc::option_get(mi_option_purge_delay));
    let usual = *USUAL;
    mimalloc::option_set(mi_option_purge_delay, 0);
    let result = work();
    mimalloc::option_set(mi_option_purge_delay, usual);
    result
}

pub fn too_dense(file: &str) -> Error {
    error!("file-too-dense").at(Place::file(file))
}

#[derive(Clone, Copy)]
pub enum Format {
    Toml,
    Json,
    Markdown,
    /// A spreadsheet, a list, or tests.
    Lines,
}

fn of_toml(text: &str) -> impl Iterator<Item = usize> {
    // An actor of an export becomes a whole sheet, however little is written of it.
    let is_actor = |at: usize| {
        let name = text[at..].strip_prefix("[actors.");
        name.and_then(|name| name.matches(['.', ']', '\n']).next()) == Some("]")
    };
    let built = move |kind, at| match kind {
        TokenKind::LeftCurlyBracket => 1100,
        TokenKind::Dot => 700,
        TokenKind::LeftSquareBracket if is_actor(at) => 18_500,
        TokenKind::LeftSquareBracket => 500,
        TokenKind::Whitespace | TokenKind::Newline | TokenKind::Comment => 0,
        TokenKind::Comma | TokenKind::Equals | TokenKind::RightSquareBracket | TokenKind::RightCurlyBracket => 0,
        _ => 160,
    };
    toml_parser::Source::new(text).lex().map(move |token| 56 + built(token.kind(), token.span().start()))
}

fn of_lines(text: &str) -> impl Iterator<Item = usize> {
    let mut last = 0;
    text.bytes().map(move |byte| match (std::mem::replace(&mut last, byte), byte) {
        (b'\r', b'\n') => 0,
        (_, b'\r' | b'\n') => 190,
        (_, b',' | b';' | b'\t' | b'|') => 80,
        // A numbered line is cut in two as well.
        (b'0'..=b'9', b'.' | b')' | b':' | b' ') => 80,
        _ => 0,
    })
}

/// A table's short rows are filled up with cells.
fn of_markdown(text: &str) -> impl Iterator<Item = usize> {
    let mut columns = 0;
    text.lines().map(move |line| {
        let count = |marks: &[u8]| line.bytes().filter(|byte| marks.contains(byte)).count();
        columns = if line.is_empty() { 0 } else { columns.max(count(b"|")) };
        300 + 155 * (columns + count(b"-+*_.)[]<>`&\\!#\r"))
    })
}

fn is_within(room: usize, mut costs: impl Iterator<Item = usize>) -> bool {
    costs.try_fold(room, usize::checked_sub).is_some()
}

pub fn of_json(text: &str) -> impl Iterator<Item = usize> {
    let (mut is_quoted, mut is_escaped) = (false, false);
    let built = move |pair: &[u8]| {
        match pair {
            _ if is_escaped => is_escaped = false,
            [b'\\', _] => is_escaped = true,
            [b'"', _] => is_quoted = !is_quoted,
            _ if is_quoted => {}
            b"{}" | b"[]" => {}
            [b'{', _] => return 660,
            [b'[', _] => return 180,
            [b',', _] => return 80,
            _ => {}
        }
        0
    };
    text.as_bytes().windows(2).map(built)
}

impl Format {
    fn of(name: &str) -> Option<Format> {
        Some(match name.rsplit_once('.')?.1.to_lowercase().as_str() {
            "toml" => Format::Toml,
            "json" => Format::Json,
            "md" | "markdown" => Format::Markdown,
            "csv" | "tsv" | "txt" => Format::Lines,
            _ => return None,
        })
    }

    pub fn fits(self, text: &str, room: usize) -> bool {
        // Most of what TOML holds goes on to be saved.
        let copies = COPIES_TO_READ + if let Format::Toml = self { COPIES_TO_SAVE } else { 0 };
        let Some(room) = room.checked_sub(copies * text.len()) else { return false };
        match self {
            Format::Toml | Format::Json if text.len() <= room / MOST_PER_BYTE => true,
            Format::Toml => is_within(room, of_toml(text)),
            Format::Json => is_within(room, of_json(text)),
            Format::Markdown => is_within(room, of_markdown(text)),
            Format::Lines => is_within(room, of_lines(text)),
        }
    }

    pub fn check(self, source: &Source) -> Result<()> {
        if self.fits(&source.text, source.room) { Ok(()) } else { Err(too_dense(&source.name)) }
    }
}

/// The campaign's files that are read only because they are part of it.
pub fn warnings(files: &Files) -> Vec<Error> {
    let is_over = |source: &&Source| {
        let fits = |room| Format::of(&source.name).is_none_or(|format| format.fits(&source.text, room));
        !fits(room_for(source.text.len())) && fits(source.room)
    };
    files.on_disk().filter(is_over).map(|source| error!("file-dense").at(Place::file(&source.name))).collect()
}
