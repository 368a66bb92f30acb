//! One error type: what failed, where, and why the command stopped.

use crate::base::detour::Detour;
use crate::base::error_code;
use crate::base::names::Id;
use crate::base::text::{Language, Text, Tone, msg};
use std::{fmt, io};

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Clone, Debug)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug)]
pub struct Details {
    pub cause: Cause,
    pub message: Text,
    /// That of the message which it was made with.
    code: &'static str,
    pub place: Option<Place>,
    /// What to do next, where the message cannot know.
    pub advice: Option<Text>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Cause {
    /// What was typed, or what a file holds, cannot be used.
    Input,
    /// The same, even if it passes through a script: a refusal, or a script's own word to the GM.
    Ruling,
    /// A script is at fault; holds the rule that was running, if any.
    Script(Option<Id>),
    /// The GM pressed Ctrl-C.
    Abandoned,
    /// Exact odds must go another way. Never shown.
    Detour(Detour),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Place {
    pub file: String,
    pub line: Option<usize>,
    /// The offending line.
    pub text: Option<String>,
}

const MAX_QUOTED: usize = 160;

impl Place {
    pub fn file(file: impl Into<String>) -> Place {
        Place { file: file.into(), line: None, text: None }
    }

    /// Line `line`, counted from 1, of a file that holds `content`.
    pub fn line(file: impl Into<String>, content: &str, line: usize) -> Place {
        let text = content.lines().nth(line.saturating_sub(1));
        let text = text.map(|text| text.trim().chars().take(MAX_QUOTED).collect());
        Place { file: file.into(), line: Some(line), text }
    }

    pub fn offset(file: impl Into<String>, content: &str, offset: usize) -> Place {
        Place::line(file, content, content.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1)
    }

    pub fn label(&self) -> String {
        self.line.map_or_else(|| self.file.clone(), |line| format!("{}:{line}", self.file))
    }
}

fn file_fault(cause: &io::Error) -> Text {
    match cause.kind() {
        io::ErrorKind::NotFound | io::ErrorKind::NotADirectory => msg!("file-missing"),
        io::ErrorKind::IsADirectory => msg!("file-is-a-folder"),
        io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem => msg!("file-forbidden"),
        io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => msg!("file-disk-full"),
        _ => msg!("file-unusable", reason = cause.to_string()),
    }
}

impl Error {
    pub fn new(message: Text) -> Error {
        Error::caused(Cause::Input, message)
    }

    pub fn caused(cause: Cause, message: Text) -> Error {
        Error(Box::new(Details { cause, code: error_code::of(&message), message, place: None, advice: None }))
    }

    pub fn abandoned() -> Error {
        Error::caused(Cause::Abandoned, msg!("abandoned"))
    }

    /// The system's own words are English, and a programmer's, so the usual causes have ours.
    pub fn file(path: &std::path::Path, cause: impl Into<io::Error>) -> Error {
        Error::new(file_fault(&cause.into())).at(Place::file(path.display().to_string()))
    }

    /// What a program tells it by.
    pub fn code(&self) -> &'static str {
        if matches!(self.cause, Cause::Script(_)) { error_code::SCRIPT_FAULT } else { self.code }
    }

    /// Keeps the error from being blamed on the script that it passes through.
    pub fn for_the_gm(mut self) -> Error {
        if self.cause == Cause::Input {
            self.cause = Cause::Ruling;
        }
        self
    }

    /// Names the place, unless a more exact one is already known.
    pub fn at(mut self, place: Place) -> Error {
        self.0.place.get_or_insert(place);
        self
    }

    /// Says what to do next, unless that is already said.
    pub fn advising(mut self, advice: Option<Text>) -> Error {
        self.0.advice = self.0.advice.take().or(advice);
        self
    }

    /// The message with its place and the offending line.
    pub fn report(&self) -> Text {
        let place = self.place.iter().map(|place| {
            let quoted = place.text.as_deref().unwrap_or_default();
            Text::join([Text::from(place.label()).tone(Tone::Faint), quoted.into()], " | ").indented()
        });
        Text::join([self.message.clone()].into_iter().chain(place).chain(self.advice.clone().map(Text::indented)), "\n")
    }
}

impl From<Detour> for Error {
    fn from(detour: Detour) -> Error {
        Error::caused(Cause::Detour(detour), Text::from(""))
    }
}

impl std::ops::Deref for Error {
    type Target = Details;

    fn deref(&self) -> &Details {
        &self.0
    }
}

impl std::ops::DerefMut for Error {
    fn deref_mut(&mut self) -> &mut Details {
        &mut self.0
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.report().plain(Language::English))
    }
}

impl std::error::Error for Error {}

/// Builds an [`Error`] from a catalogue entry.
macro_rules! error {
    ($($message:tt)*) => { $crate::base::error::Error::new($crate::base::text::msg!($($message)*)) };
}

/// Returns an [`Error`] built from a catalogue entry.
macro_rules! fail {
    ($($message:tt)*) => { return Err($crate::base::error::error!($($message)*)) };
}
pub(crate) use {error, fail};
