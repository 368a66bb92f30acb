//! Reading and writing the database's rows. Only the records and the checkpoints are ever read whole.

use super::Store;
use crate::base::error::Result;
use crate::base::names::Id;
use crate::campaign::{Change, Checkpoint, Entry, Key, Patch, Recording, Seen, State, Step, StepId, StepKind, Told};
use rusqlite::types::Type;
use rusqlite::{OptionalExtension, Row, params};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::borrow::Cow;

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Position {
    /// How many moves can be undone.
    pub moves: i64,
    pub revision: i64,
    /// The last step in force.
    pub head: StepId,
}

/// A command as `undo` sees it: most are one step, but `amend` and `restore` go to another branch.
pub struct Move {
    pub step: StepId,
    pub command: String,
}

/// A step's column `recording`.
#[derive(Serialize, Deserialize)]
struct Recorded<'a> {
    #[serde(flatten)]
    recording: Cow<'a, Recording>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    author: Option<Id>,
    #[serde(default, skip_serializing_if = "Told::is_empty")]
    told: Cow<'a, Told>,
}

/// The row of `records` that holds the seats' revisions. It is no part of the game, and so is never undone.
const SEEN: &str = "seen revisions";

fn json(value: &impl Serialize) -> rusqlite::Result<String> {
    json_within(0, value)
}

/// With room made beforehand, a long text leaves no trail of outgrown copies.
fn json_within(room: usize, value: &impl Serialize) -> rusqlite::Result<String> {
    let mut bytes = Vec::with_capacity(room + 128);
    serde_json::to_writer(&mut bytes, value).map_err(|cause| rusqlite::Error::ToSqlConversionFailure(cause.into()))?;
    String::from_utf8(bytes).map_err(|cause| rusqlite::Error::ToSqlConversionFailure(cause.into()))
}

fn from_json<T: DeserializeOwned>(row: &Row, column: usize) -> rusqlite::Result<T> {
    let unreadable =
        |cause: serde_json::Error| rusqlite::Error::FromSqlConversionFailure(column, Type::Text, cause.into());
    serde_json::from_str(row.get_ref(column)?.as_str()?).map_err(unreadable)
}

fn id(row: &Row, column: usize) -> rusqlite::Result<Id> {
    Ok(row.get_ref(column)?.as_str()?.into())
}

impl Store {
    pub fn position(&self) -> Result<Position> {
        let sql = "SELECT move, revision, step FROM position JOIN moves ON moves.id = move";
        let read = |row: &Row| Ok(Position { moves: row.get(0)?, revision: row.get(1)?, head: row.get(2)? });
        self.run(|db| db.prepare_cached(sql)?.query_one([], read))
    }

    pub fn set_position(&self, position: Position) -> Result<()> {
        self.execute("UPDATE position SET move = ?, revision = ?", [position.moves, position.revision]).map(|_| ())
    }

    pub fn state(&self) -> Result<State> {
        self.run(|db| {
            let mut statement = db.prepare_cached("SELECT owner, part, json FROM records WHERE part != ?")?;
            let (mut rows, mut state) = (statement.query([SEEN])?, State::default());
            while let Some(row) = rows.next()? {
                state.put(Key { owner: id(row, 0)?, part: id(row, 1)? }, Some(row.get_ref(2)?.as_str()?.into()));
            }
            Ok(state)
        })
    }

    pub fn write(&self, change: &Change) -> Result<()> {
        let (owner, part) = (change.key.owner.as_str(), change.key.part.as_str());
        match change.after.as_deref() {
            Some(json) => self.execute("REPLACE INTO records VALUES (?, ?, ?)", [owner, part, json])?,
            None => self.execute("DELETE FROM records WHERE owner = ? AND part = ?", [owner, part])?,
        };
        Ok(())
    }

    pub fn seen(&self) -> Result<Option<Seen>> {
        let sql = "SELECT json FROM records WHERE owner = '' AND part = ?";
        self.run(|db| db.prepare_cached(sql)?.query_one([SEEN], |row| from_json(row, 0)).optional())
    }

    pub fn set_seen(&self, seen: &Seen) -> Result<()> {
        let sql = "REPLACE INTO records VALUES ('', ?, ?)";
        self.run(|db| db.prepare_cached(sql)?.execute([SEEN, &json(seen)?])).map(|_| ())
    }

    pub fn has_steps(&self) -> Result<bool> {
        self.run(|db| db.prepare("SELECT 1 FROM steps")?.exists([]))
    }

    pub fn add_step(&self, parent: StepId, step: &Step) -> Result<StepId> {
        let sql = "INSERT INTO steps (parent, number, time, kind, command, output, result, recording, patches)
            VALUES (?1, 1 + coalesce((SELECT number FROM steps WHERE id = ?1), 0), unixepoch(),
                ?2, ?3, ?4, ?5, ?6, ?7)";
        self.run(|db| {
            let (recording, told) = (Cow::Borrowed(&step.recording), Cow::Borrowed(&step.told));
            let recorded = Recorded { recording, author: step.author.clone(), told };
            let (result, recording) = (json(&step.result)?, json(&recorded)?);
            let patches = json_within(2 * step.patches.iter().map(Patch::size).sum::<usize>(), &step.patches)?;
            let values = params![parent, step.kind.id(), step.command, step.output, result, recording, patches];
            db.prepare_cached(sql)?.insert(values)
        })
    }

    pub fn copy_time(&self, from: StepId, to: StepId) -> Result<()> {
        self.execute("UPDATE steps SET time = (SELECT time FROM steps WHERE id = ?) WHERE id = ?", [from, to])
            .map(|_| ())
    }

    pub fn entry(&self, step: StepId) -> Result<Entry> {
        let sql = "SELECT parent, number, datetime(time, 'unixepoch', 'localtime'), kind, command, output, result,
            recording, patches FROM steps WHERE id = ? AND parent < id";
        let read = |row: &Row| {
            let (kind, recorded): (_, Recorded) = (id(row, 3)?, from_json(row, 7)?);
            let taken = Step {
                kind: StepKind::ALL.into_iter().find(|known| known.id() == kind).unwrap_or_default(),
                command: row.get(4)?,
                output: row.get(5)?,
                result: from_json(row, 6)?,
                recording: recorded.recording.into_owned(),
                author: recorded.author,
                told: recorded.told.into_owned(),
                patches: from_json(row, 8)?,
            };
            Ok(Entry { id: step, parent: row.get(0)?, number: row.get(1)?, time: row.get(2)?, step: taken })
        };
        self.run(|db| db.prepare_cached(sql)?.query_one([step], read))
    }

    pub fn get_move(&self, number: i64) -> Result<Option<Move>> {
        let sql = "SELECT step, command FROM moves WHERE id = ?";
        let read = |row: &Row| Ok(Move { step: row.get(0)?, command: row.get(1)? });
        self.run(|db| db.prepare_cached(sql)?.query_one([number], read).optional())
    }

    /// Takes the place of the moves that could have been redone.
    pub fn add_move(&self, number: i64, step: StepId, command: &str) -> Result<()> {
        self.execute("DELETE FROM moves WHERE id >= ?", [number])?;
        self.execute("INSERT INTO moves VALUES (?, ?, ?)", params![number, step, command]).map(|_| ())
    }

    /// Oldest first.
    pub fn checkpoints(&self) -> Result<Vec<Checkpoint>> {
        let sql = "SELECT name, step, coalesce(number, 0), coalesce(command, '')
            FROM checkpoints LEFT JOIN steps ON steps.id = step ORDER BY step, name";
        let read = |row: &Row| {
            Ok(Checkpoint { name: id(row, 0)?, step: row.get(1)?, number: row.get(2)?, command: row.get(3)? })
        };
        self.run(|db| db.prepare_cached(sql)?.query_map([], read)?.collect())
    }

    pub fn set_checkpoint(&self, name: &str, step: Option<StepId>) -> Result<()> {
        match step {
            Some(step) => self.execute("REPLACE INTO checkpoints VALUES (?, ?)", params![name, step])?,
            None => self.execute("DELETE FROM checkpoints WHERE name = ?", [name])?,
        };
        Ok(())
    }
}
