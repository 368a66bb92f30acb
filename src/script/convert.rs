//! Lua values to and from the host's.

use super::handle::Handle;
use super::{Engine, LuaFunction};
use crate::error::error;
use crate::hooks::Live;
use crate::names::Id;
use mlua::{Table, Value};
use std::rc::Rc;

/// Limits on one value that a script hands over. A table that holds itself meets the first.
const MAX_NESTING: usize = 32;
const MAX_VALUES: usize = 200_000;
/// Text counts as one value for every so many bytes.
const BYTES_PER_VALUE: usize = 32;
/// What each value costs of a script's budget, which bounds the memory that the host can be made to hold.
const VALUE_COST: u64 = 20;

impl Engine {
    pub(super) fn to_lua(&self, live: &Live) -> mlua::Result<Value> {
        Ok(match live {
            Live::Nil | Live::Function(_) => Value::Nil,
            Live::Flag(flag) => Value::Boolean(*flag),
            Live::Integer(number) => Value::Integer(*number),
            Live::Real(number) => Value::Number(*number),
            Live::String(text) => Value::String(self.lua.create_string(text.as_bytes())?),
            Live::List(items) => {
                let table = self.lua.create_table_with_capacity(items.len(), 0)?;
                items.iter().try_for_each(|item| table.raw_push(self.to_lua(item)?))?;
                Value::Table(table)
            }
            Live::Table(entries) => {
                let table = self.lua.create_table_with_capacity(0, entries.len())?;
                entries
                    .iter()
                    .try_for_each(|(key, value)| table.raw_set(self.key_to_lua(key)?, self.to_lua(value)?))?;
                Value::Table(table)
            }
            Live::Object(object) => self.handle(object)?,
            Live::State(key, initial) => Value::Table(self.open_table(key, initial)?),
        })
    }

    pub(super) fn key_to_lua(&self, key: &str) -> mlua::Result<Value> {
        match key.strip_prefix('[').and_then(|key| key.strip_suffix(']')?.parse().ok()) {
            Some(index) => Ok(Value::Integer(index)),
            None => Ok(Value::String(self.lua.create_string(key)?)),
        }
    }

    pub(super) fn to_live(&self, value: &Value) -> mlua::Result<Live> {
        if value.is_nil() {
            return Ok(Live::Nil);
        }
        let mut size = 0;
        let live = self.read_value(value, 0, &mut size)?;
        self.budget.charge(size as u64 * VALUE_COST).map(|()| live)
    }

    fn read_value(&self, value: &Value, depth: usize, size: &mut usize) -> mlua::Result<Live> {
        let bytes = value.as_string().map(|text| text.as_bytes());
        *size += 1 + bytes.as_ref().map_or(0, |bytes| bytes.len() / BYTES_PER_VALUE);
        if *size > MAX_VALUES {
            return Err(error!("value-too-big", limit = MAX_VALUES).into());
        }
        Ok(match value {
            Value::Nil => Live::Nil,
            Value::Boolean(flag) => Live::Flag(*flag),
            Value::Integer(number) => Live::Integer(*number),
            Value::Number(number) => Live::Real(*number),
            Value::String(_) => Live::String(String::from_utf8_lossy(bytes.as_deref().unwrap_or_default()).into()),
            Value::Table(_) if depth >= MAX_NESTING => return Err(error!("value-too-deep", limit = MAX_NESTING).into()),
            Value::Table(table) => self.read_table(table, depth, size)?,
            Value::Function(function) => {
                let passing = self.play.borrow().is_some();
                Live::Function(Rc::new(LuaFunction { engine: self.this.clone(), function: function.clone(), passing }))
            }
            Value::LightUserData(handle) => Live::Object(self.lent_object(*handle)?),
            Value::UserData(data) => Live::Object(data.borrow::<Handle>()?.0.clone()),
            other => return Err(error!("value-not-plain", found = other.type_name()).into()),
        })
    }

    fn read_table(&self, table: &Table, depth: usize, size: &mut usize) -> mlua::Result<Live> {
        let (mut indexed, mut named) = (Vec::<(i64, Live)>::new(), Vec::<(Id, Live)>::new());
        table.for_each(|key: Value, value: Value| {
            let value = self.read_value(&value, depth + 1, size)?;
            match self.read_value(&key, MAX_NESTING, size) {
                Ok(Live::Integer(index)) => indexed.push((index, value)),
                Ok(Live::String(name)) => named.push((name, value)),
                _ => return Err(error!("value-bad-key", found = key.type_name()).into()),
            }
            Ok(())
        })?;
        indexed.sort_by_key(|entry| entry.0);
        if named.is_empty() && indexed.iter().map(|entry| entry.0).eq(1..=indexed.len() as i64) {
            return Ok(Live::List(indexed.into_iter().map(|entry| entry.1).collect()));
        }
        named.extend(indexed.into_iter().map(|(index, value)| (format!("[{index}]").into(), value)));
        named.sort_by(|a, b| a.0.cmp(&b.0));
        Ok(Live::Table(named))
    }
}
