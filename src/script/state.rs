//! `ctx.state`: an ordinary Lua table for the length of a command, and a record of the game between commands.

use super::stack::integer_key;
use super::{Engine, errors};
use crate::base::detour::{Detour, Shortcut};
use crate::base::error::{Place, Result, fail};
use crate::base::names::Id;
use crate::campaign::Key;
use crate::host::hooks::{Live, Saved};
use crate::host::play::{Play, Staging};
use crate::host::rules::Scripts;
use indexmap::IndexMap;
use mlua::{Table, Value};
use rustc_hash::FxBuildHasher;
use serde_json::Value as Plain;
use std::rc::Rc;

/// mlua can hold only so many values at once.
const MAX_INNER_TABLES: usize = 1000;

/// Each table inside a state table, under its address, with the table and the key that hold it.
type Shape = IndexMap<usize, (Table, Value, Table), FxBuildHasher>;

#[derive(Clone)]
pub(super) struct OpenTable {
    key: Key,
    pub table: Table,
    initial: Rc<Plain>,
    /// What the table held when it last matched the game.
    synced: Rc<Plain>,
    /// Its shape then, if odds are being worked out in stages and a GM's script keeps it.
    shape: Option<Rc<Shape>>,
}

/// What is saved, over what the script starts with: so a field that a new version of the script adds is there.
fn current(play: &Play, key: &Key, initial: &Plain) -> Result<Plain> {
    Ok(match (play.read::<Saved>(key)?.0.clone(), initial) {
        (Plain::Null, Plain::Null) => Plain::Array(Vec::new()),
        (Plain::Null, _) => initial.clone(),
        (Plain::Object(saved), Plain::Object(initial)) => {
            Plain::Object(initial.clone().into_iter().chain(saved).collect())
        }
        (saved, _) => saved,
    })
}

fn is_the_gms(play: &Play, key: &Key) -> bool {
    Saved::rule_of(key).and_then(|id| play.rules.rule_or_command(id)).is_none_or(|rule| rule.is_the_gms())
}

/// Lua cannot tell an empty list from an empty table, nor keep a nil.
fn same(a: &Plain, b: &Plain) -> bool {
    let empty = |value: &Plain| value.is_null() || value.as_array().is_some_and(Vec::is_empty);
    a == b || empty(a) && empty(b)
}

/// `None` if saving and reloading the table would not give it back: it holds an object, a metatable, or a table twice.
fn shape_of(table: &Table) -> mlua::Result<Option<Rc<Shape>>> {
    let (mut shape, mut holder, mut next) = (Shape::default(), table.clone(), 0);
    loop {
        let mut is_plain = holder.metatable().is_none();
        holder.for_each(|key: Value, value: Value| {
            is_plain &= match value {
                Value::Table(inner) => shape.insert(inner.to_pointer().addr(), (holder.clone(), key, inner)).is_none(),
                other => other.is_boolean() || other.is_integer() || other.is_number() || other.is_string(),
            };
            Ok(())
        })?;
        match shape.get_index(next) {
            _ if !is_plain || shape.len() > MAX_INNER_TABLES => break,
            Some((_, (_, _, inner))) => (holder, next) = (inner.clone(), next + 1),
            None => return Ok(Some(shape.into())),
        }
    }
    Ok(None)
}

impl Engine {
    pub(super) fn open_table(&self, key: &Key, initial: &Rc<Plain>) -> mlua::Result<Table> {
        let play = self.play()?;
        play.draft.borrow().note_read::<Saved>();
        let lent = || self.lent.borrow().iter().find(|open| open.key == *key).map(|open| open.table.clone());
        let at = |place: &usize| {
            self.tables.borrow().get(*place).filter(|open| open.key == *key).map(|open| open.table.clone())
        };
        let shared = self.locals.places.borrow().get(key).and_then(at);
        let synced = match shared {
            Some(table) if !play.is_looking() => return Ok(table),
            _ if let Some(table) = play.is_looking().then(lent).flatten() => return Ok(table),
            Some(table) => self.plain(&table)?,
            None => current(&play, key, initial)?,
        };
        let table = match self.to_lua(&Live::from(&synced))? {
            Value::Table(table) => table,
            _ => self.lua.create_table()?,
        };
        let open = OpenTable {
            key: key.clone(),
            table: table.clone(),
            initial: initial.clone(),
            synced: synced.into(),
            shape: None,
        };
        if play.is_looking() {
            self.lent.borrow_mut().push(open);
        } else {
            self.locals.places.borrow_mut().insert(key.clone(), self.open_tables());
            self.tables.borrow_mut().push(open);
        }
        Ok(table)
    }

    fn plain(&self, table: &Table) -> mlua::Result<Plain> {
        Ok(self.to_live(&Value::Table(table.clone()))?.to_value()?)
    }

    fn is_synced(&self, open: &OpenTable) -> Result<bool> {
        self.holds(&open.table, &open.synced).map_err(errors::internal)
    }

    fn contents(&self, play: &Play, open: &OpenTable) -> Result<Plain> {
        let rule = Saved::rule_of(&open.key).unwrap_or_default();
        let place = || play.rules.rule_or_command(rule).map_or_else(|| Place::file(rule), |rule| rule.place());
        // If the budget runs out here, the fault is with the script that has spent it.
        let spender = || self.position().filter(|_| !self.budget.can_afford(0)).map(|(source, line)| source.line(line));
        self.plain(&open.table).map_err(|cause| self.explain(cause, || spender().unwrap_or_else(place)))
    }

    /// Makes a table hold `contents`, reusing the tables inside it, to which a script may hold references.
    fn fill(&self, table: &Table, contents: &Live) -> mlua::Result<()> {
        let entries: Vec<(Value, &Live)> = match contents {
            Live::List(items) => (1..).map(Value::Integer).zip(items).collect(),
            Live::Table(entries) => {
                let key = |key: &Id| self.to_lua(&integer_key(key).map_or_else(|| key.into(), Live::Integer));
                entries.iter().map(|(name, value)| Ok((key(name)?, value))).collect::<mlua::Result<_>>()?
            }
            _ => Vec::new(),
        };
        let before = entries.iter().map(|(key, _)| table.raw_get(key)).collect::<mlua::Result<Vec<Value>>>()?;
        table.clear()?;
        for ((key, value), before) in entries.into_iter().zip(before) {
            match (before, value) {
                (Value::Table(inner), Live::List(_) | Live::Table(_)) => {
                    self.fill(&inner, value)?;
                    table.raw_set(key, inner)?;
                }
                _ => table.raw_set(key, self.to_lua(value)?)?,
            }
        }
        Ok(())
    }

    /// Stages hand state on as plain data, so they are forgone where a script could tell: if it has put anything else
    /// there, or may be holding an inner table that a stage has replaced.
    fn check_shape(&self, play: &Play, index: usize) -> Result<()> {
        let open = &mut self.tables.borrow_mut()[index];
        let Some(shape) = shape_of(&open.table).map_err(errors::internal)? else {
            return Err(Detour::Forgo(Shortcut::Stages).into());
        };
        let is_held = play.staging.get() == Staging::Within && self.play.borrow().is_some();
        if is_held && open.shape.as_ref().is_some_and(|before| *before != shape) {
            return Err(Detour::Forgo(Shortcut::Stages).into());
        }
        open.shape = Some(shape);
        Ok(())
    }

    pub(super) fn save_tables(&self, play: &Play) -> Result<()> {
        let is_staged = play.staging.get() != Staging::Outside && play.has_own_scripts();
        for index in 0..self.open_tables() {
            if is_staged && is_the_gms(play, &self.tables.borrow()[index].key) {
                self.check_shape(play, index)?;
            }
            if self.is_synced(&self.tables.borrow()[index])? {
                continue;
            }
            let open = self.tables.borrow()[index].clone();
            let mut contents = self.contents(play, &open)?;
            if same(&contents, &open.synced) {
                continue;
            }
            self.tables.borrow_mut()[index].synced = contents.clone().into();
            if same(&contents, &open.initial) {
                contents = Plain::Null;
            } else if let Plain::Object(initial) = &*open.initial {
                // A starting field that the script has removed must stay removed.
                let mut saved = contents.as_object().cloned().unwrap_or_default();
                initial.keys().for_each(|key| _ = saved.entry(key).or_insert(Plain::Null));
                contents =
                    if contents.as_array().is_some_and(|items| !items.is_empty()) { contents } else { saved.into() };
            }
            play.write(open.key, Saved(contents))?;
        }
        Ok(())
    }

    pub(super) fn reload_tables(&self, play: &Play) -> Result<()> {
        for index in 0..self.open_tables() {
            let open = self.tables.borrow()[index].clone();
            let contents = current(play, &open.key, &open.initial)?;
            if !self.holds(&open.table, &contents).map_err(errors::internal)? {
                self.fill(&open.table, &Live::from(&contents)).map_err(errors::internal)?;
            }
            self.tables.borrow_mut()[index].synced = contents.into();
        }
        Ok(())
    }

    /// Checks that the copies lent since there were `kept` have not been written to.
    pub(super) fn take_back(&self, kept: usize) -> Result<()> {
        if self.lent.borrow().len() == kept {
            return Ok(());
        }
        let lent = self.lent.borrow_mut().split_off(kept);
        for open in lent {
            if self.is_synced(&open)? {
                continue;
            }
            let mut expected = (*open.synced).clone();
            expected.as_object_mut().into_iter().for_each(|fields| fields.retain(|_, value| !value.is_null()));
            let expected =
                if expected.as_object().is_some_and(|fields| fields.is_empty()) { Plain::Null } else { expected };
            if !same(&self.contents(&self.play()?, &open)?, &expected) {
                fail!("state-written-while-looking");
            }
        }
        Ok(())
    }
}
