//! What is remembered of a command. The JSON of these types is part of the save format.

use super::{Change, Key};
use crate::base::names::Id;
use crate::dice::Throw;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::collections::BTreeMap;
use std::rc::Rc;

/// Tells a step from every other, those that were undone included. 0 is the start of the game.
pub type StepId = i64;

/// What was typed at one prompt.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Answer {
    pub question: Id,
    pub reply: String,
}

/// All that chance and the GM gave to a command, so that it can be run again.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Recording {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub dice: Vec<Throw>,
    /// What was typed at each prompt.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub answers: Vec<Answer>,
    /// The system that `--system` imposed, under which the command was read.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub system: Option<Id>,
}

crate::base::id_enum!(
    /// A `file` step brought in what a file held at the time; a `note` changes nothing.
    StepKind, "kind": Play = "play", File = "file", Note = "note"
);

/// One command that changed something or rolled, or a note.
#[derive(Clone, Debug, Default)]
pub struct Step {
    pub kind: StepKind,
    pub command: String,
    /// The lines that the GM was shown.
    pub output: String,
    pub result: Value,
    pub recording: Recording,
    pub patches: Vec<Patch>,
    /// The actor whose player took it; nobody's, for the GM.
    pub author: Option<Id>,
    pub told: Told,
}

/// The lines of a step that the players may read.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Told {
    #[serde(skip_serializing_if = "String::is_empty")]
    pub table: String,
    /// For those who may read more than the table.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub players: BTreeMap<Id, String>,
}

impl Told {
    pub fn to(&self, player: Option<&Id>) -> &str {
        player.and_then(|player| self.players.get(player)).unwrap_or(&self.table)
    }

    pub fn is_empty(&self) -> bool {
        *self == Told::default()
    }
}

/// A step in its place in the history.
#[derive(Clone, Debug)]
pub struct Entry {
    pub id: StepId,
    pub parent: StepId,
    /// Its number in the log, from 1.
    pub number: i64,
    /// Local time, as `2026-03-14 20:45:00`.
    pub time: String,
    pub step: Step,
}

pub struct Checkpoint {
    pub name: Id,
    pub step: StepId,
    pub number: i64,
    /// The last command before it.
    pub command: String,
}

/// The part of a record's JSON that a step changed, so that a small change to a large record is small to keep.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Patch {
    #[serde(flatten)]
    pub key: Key,
    /// The byte at which `old` gives way to `new`. An absent record counts as an empty text.
    at: usize,
    old: String,
    new: String,
}

/// The length in bytes of what two runs of characters start with.
fn shared(one: impl Iterator<Item = char>, other: impl Iterator<Item = char>) -> usize {
    one.zip(other).take_while(|(a, b)| a == b).map(|(letter, _)| letter.len_utf8()).sum()
}

impl Patch {
    pub fn of(change: &Change) -> Patch {
        let (old, new) = (change.before.as_deref().unwrap_or_default(), change.after.as_deref().unwrap_or_default());
        let at = shared(old.chars(), new.chars());
        let end = shared(old[at..].chars().rev(), new[at..].chars().rev());
        Patch {
            key: change.key.clone(),
            at,
            old: old[at..old.len() - end].to_owned(),
            new: new[at..new.len() - end].to_owned(),
        }
    }

    pub fn reversed(self) -> Patch {
        Patch { old: self.new, new: self.old, ..self }
    }

    /// The change that it makes to a record; `None` if that is not the text which it was cut from.
    pub fn on(&self, record: Option<&Rc<str>>) -> Option<Change> {
        let (start, rest) = record.map_or("", |json| json).split_at_checked(self.at)?;
        let json: Rc<str> = match (start, rest.strip_prefix(&self.old)?) {
            ("", "") => self.new.as_str().into(),
            (start, end) => [start, &self.new, end].concat().into(),
        };
        Some(Change { key: self.key.clone(), before: record.cloned(), after: (!json.is_empty()).then_some(json) })
    }

    /// The length of the text that it holds.
    pub fn size(&self) -> usize {
        self.old.len() + self.new.len()
    }
}
