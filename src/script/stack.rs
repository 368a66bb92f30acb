//! Values to and from Lua, straight on its stack. Through mlua's safe references, reading one field of `ctx` cost as
//! much as running a whole perk.
//!
//! A Lua error jumps past Rust's destructors, so nothing here may raise one. Hence tables are used raw, and the memory
//! limit is lifted while a value is made and checked afterwards. Only `native.rs` raises.

#![allow(unsafe_code, reason = "it uses Lua's C API")]

use super::memory::{COLLECTION_COST, MAX_MEMORY};
use super::{Engine, LuaFunction};
use crate::base::error::error;
use crate::base::names::Id;
use crate::host::hooks::{Live, MAX_TEXT, Object, text_too_big};
use mlua::ffi::{self, lua_State};
use mlua::state::RawLua;
use mlua::{Function, Result, Table, Value};
use serde_json::Value as Plain;
use smallvec::SmallVec;
use std::ffi::{CStr, c_int, c_void};
use std::rc::Rc;

/// Limits on one value that a script hands over. A table that holds itself meets the first.
const MAX_NESTING: usize = 32;
const MAX_VALUES: usize = 200_000;
/// Text counts as one value for every so many bytes.
const BYTES_PER_VALUE: usize = 32;
/// What each value costs of a script's budget, which bounds the memory that the host can be made to hold.
const VALUE_COST: u64 = 20;

/// The stack of the function that is running. Scripts have no coroutines, so there is only one.
pub(super) struct Stack<'a> {
    engine: &'a Engine,
    raw: &'a RawLua,
    pub state: *mut lua_State,
}

/// What a kept handle's userdata holds, until it is collected.
type Kept = Option<Rc<dyn Object>>;

unsafe extern "C-unwind" fn collect(state: *mut lua_State) -> c_int {
    // SAFETY: only Lua calls this, on a userdata that `push_kept` made: scripts cannot reach metatables.
    unsafe { (*ffi::lua_touserdata(state, 1).cast::<Kept>()).take() };
    0
}

impl Engine {
    pub(super) fn stack<R>(&self, work: impl FnOnce(&Stack) -> R) -> R {
        self.lua.exec_raw_lua(|raw| work(&Stack { engine: self, raw, state: raw.state() }))
    }

    /// Lends `work` some room on the stack, and leaves the stack as it was.
    fn with_room<R>(&self, work: impl FnOnce(&Stack) -> Result<R>) -> Result<R> {
        self.stack(|stack| {
            let top = stack.top();
            let result = stack.make_room().and_then(|()| work(stack));
            stack.cut_to(top);
            result
        })
    }

    /// The `__gc` of kept handles.
    pub(super) fn collector(&self) -> Result<Function> {
        // SAFETY: `collect` keeps to its one argument, and only the metatable of kept handles holds it.
        unsafe { self.lua.create_c_function(collect) }
    }

    pub(super) fn to_lua(&self, live: &Live) -> Result<Value> {
        match live {
            Live::Nil => Ok(Value::Nil),
            Live::Object(object) if let Some(handle) = self.handles.lend(object) => Ok(Value::LightUserData(handle)),
            _ => self.with_room(|stack| stack.push(live).and_then(|()| stack.pushed())),
        }
    }

    pub(super) fn to_live(&self, value: &Value) -> Result<Live> {
        if value.is_nil() {
            return Ok(Live::Nil);
        }
        self.with_room(|stack| stack.push_value(value).and_then(|()| self.budget.spending(|| stack.read(stack.top()))))
    }

    /// Whether reading `table` would give `plain`, but for nils.
    pub(super) fn holds(&self, table: &Table, plain: &Plain) -> Result<bool> {
        self.with_room(|stack| {
            // SAFETY: `with_room` has made room, and the table is of this Lua state.
            unsafe { stack.raw.push(table)? };
            self.budget.spending(|| stack.holds(stack.top(), plain))
        })
    }
}

pub(super) fn out_of_memory() -> mlua::Error {
    error!("script-out-of-memory", limit = MAX_MEMORY >> 20).into()
}

fn as_text(bytes: &[u8]) -> Option<&str> {
    // SAFETY: ASCII is UTF-8.
    if bytes.is_ascii() { Some(unsafe { str::from_utf8_unchecked(bytes) }) } else { str::from_utf8(bytes).ok() }
}

/// An integer key outside a list is written `[5]`.
pub(super) fn integer_key(key: &str) -> Option<i64> {
    key.strip_prefix('[')?.strip_suffix(']')?.parse().ok()
}

// In all of these, an index is a positive one within the frame, or at most 20 past its top, which reads as nil.
// A native starts with room for 20 values, and each level of a table makes room for its own few.
impl Stack<'_> {
    pub fn top(&self) -> c_int {
        // SAFETY: the state outlives `raw`, and this only reads its height.
        unsafe { ffi::lua_gettop(self.state) }
    }

    /// Drops what lies above `top`.
    pub fn cut_to(&self, top: c_int) {
        // SAFETY: callers give a height that the frame has reached, and nothing on it is to be closed, so no Lua runs.
        unsafe { ffi::lua_settop(self.state, top) }
    }

    pub fn kind(&self, index: c_int) -> c_int {
        // SAFETY: any index within the room of the frame may be asked for its type.
        unsafe { ffi::lua_type(self.state, index) }
    }

    pub fn make_room(&self) -> Result<()> {
        // SAFETY: where the stack cannot grow, this gives 0 and raises nothing.
        if unsafe { ffi::lua_checkstack(self.state, 8) } == 0 { Err(out_of_memory()) } else { Ok(()) }
    }

    /// A string's bytes. They last for as long as it stays on the stack.
    pub fn bytes(&self, index: c_int) -> Option<&[u8]> {
        // SAFETY: it is a string, so nothing is converted, and Lua never moves or changes the bytes of one.
        (self.kind(index) == ffi::LUA_TSTRING).then(|| unsafe {
            let mut length = 0;
            let start = ffi::lua_tolstring(self.state, index, &mut length);
            std::slice::from_raw_parts(start.cast(), length)
        })
    }

    /// An argument that is a string.
    pub fn text(&self, index: c_int) -> Option<&str> {
        self.bytes(index).and_then(as_text)
    }

    /// The value at `index` as mlua holds it. It has room for only so many.
    pub fn value(&self, index: c_int) -> Result<Value> {
        self.push_copy(index);
        // SAFETY: the copy is there to be popped.
        unsafe { self.raw.pop() }
    }

    pub fn push_copy(&self, index: c_int) {
        // SAFETY: the copy takes one place of the frame's room, and allocates nothing.
        unsafe { ffi::lua_pushvalue(self.state, index) }
    }

    /// The address of a value's metatable.
    fn metatable(&self, index: c_int) -> Option<*const c_void> {
        // SAFETY: the metatable, if there is one, takes one place of the room and is popped again.
        unsafe {
            (ffi::lua_getmetatable(self.state, index) != 0).then(|| {
                let address = ffi::lua_topointer(self.state, -1);
                ffi::lua_pop(self.state, 1);
                address
            })
        }
    }

    pub fn has_metatable(&self, index: c_int) -> bool {
        self.metatable(index).is_some()
    }

    /// Gives the type of a field of a value's metatable, and pushes the field unless it is nil.
    pub fn push_metafield(&self, index: c_int, name: &CStr) -> Result<c_int> {
        // SAFETY: the read is raw, and with no memory limit the string for the name cannot be refused.
        self.allocating(|| Ok(unsafe { ffi::luaL_getmetafield(self.state, index, name.as_ptr()) }))
    }

    /// The object behind a handle.
    pub fn object(&self, index: c_int) -> Result<Rc<dyn Object>> {
        // SAFETY: this gives null for what is no userdata, and the pointer is not followed here.
        let (handles, pointer) = (&self.engine.handles, unsafe { ffi::lua_touserdata(self.state, index) });
        let is_kept = || self.metatable(index).is_some_and(|metatable| handles.are_ruled_by(metatable));
        let object = match self.kind(index) {
            ffi::LUA_TLIGHTUSERDATA => handles.lent(pointer.addr()),
            // SAFETY: only `push_kept` gives a userdata that metatable, and it writes a `Kept` there first.
            ffi::LUA_TUSERDATA if is_kept() => unsafe { (*pointer.cast::<Kept>()).clone() },
            _ => return Err(error!("value-not-plain", found = self.value(index)?.type_name()).into()),
        };
        object.ok_or_else(|| error!("handle-expired").into())
    }

    /// Every argument of a native.
    pub fn arguments(&self) -> Result<SmallVec<[Live; 4]>> {
        let mut arguments = SmallVec::new();
        for index in 1..=self.top() {
            arguments.push(self.read(index)?);
        }
        Ok(arguments)
    }

    pub fn read(&self, index: c_int) -> Result<Live> {
        let mut size = 0;
        let live = self.read_value(index, 0, &mut size)?;
        self.engine.budget.charge(size as u64 * VALUE_COST).map(|()| live)
    }

    fn read_value(&self, index: c_int, depth: usize, size: &mut usize) -> Result<Live> {
        let kind = self.kind(index);
        let bytes = if kind == ffi::LUA_TSTRING { self.bytes(index).unwrap_or_default() } else { &[] };
        if bytes.len() > MAX_TEXT {
            return Err(text_too_big().into());
        }
        *size += 1 + bytes.len() / BYTES_PER_VALUE;
        if *size > MAX_VALUES {
            return Err(error!("value-too-big", limit = MAX_VALUES).into());
        }
        Ok(match kind {
            ffi::LUA_TNIL | ffi::LUA_TNONE => Live::Nil,
            ffi::LUA_TBOOLEAN => Live::Flag(self.is_true(index)),
            ffi::LUA_TNUMBER => self.integer(index).map_or_else(|| Live::Real(self.real(index)), Live::Integer),
            ffi::LUA_TSTRING => {
                Live::String(as_text(bytes).map_or_else(|| String::from_utf8_lossy(bytes).into(), Id::from))
            }
            ffi::LUA_TTABLE if depth >= MAX_NESTING => return Err(error!("value-too-deep", limit = MAX_NESTING).into()),
            ffi::LUA_TTABLE => self.read_table(index, depth, size)?,
            ffi::LUA_TFUNCTION if let Value::Function(function) = self.value(index)? => {
                let passing = self.engine.play.borrow().is_some();
                Live::Function(Rc::new(LuaFunction::new(self.engine, function, passing)))
            }
            _ => Live::Object(self.object(index)?),
        })
    }

    pub fn is_true(&self, index: c_int) -> bool {
        // SAFETY: any value has a truth, and reading it runs nothing.
        unsafe { ffi::lua_toboolean(self.state, index) != 0 }
    }

    pub fn real(&self, index: c_int) -> f64 {
        // SAFETY: this gives 0 for what is no number, and neither allocates nor raises.
        unsafe { ffi::lua_tonumber(self.state, index) }
    }

    pub fn integer(&self, index: c_int) -> Option<i64> {
        // SAFETY: both only read the value, and an integer needs no conversion.
        unsafe { (ffi::lua_isinteger(self.state, index) != 0).then(|| ffi::lua_tointeger(self.state, index)) }
    }

    /// Calls `visit` with the index of each key, whose value is at the next, until it gives false.
    fn all_entries(&self, table: c_int, mut visit: impl FnMut(c_int) -> Result<bool>) -> Result<bool> {
        // A table that has been emptied takes long to go through, and shows nothing to count.
        self.engine.budget.spend(0)?;
        self.make_room()?;
        let key = self.top() + 1;
        self.push(&Live::Nil)?;
        // SAFETY: there is room for a key and a value. The table does not change meanwhile, so Lua knows each key.
        while unsafe { ffi::lua_next(self.state, table) } != 0 {
            let goes_on = visit(key)?;
            self.cut_to(key - c_int::from(!goes_on));
            if !goes_on {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn read_table(&self, table: c_int, depth: usize, size: &mut usize) -> Result<Live> {
        let (mut items, mut named, mut others) = (Vec::new(), Vec::<(Id, Live)>::new(), Vec::new());
        self.all_entries(table, |key| {
            let value = self.read_value(key + 1, depth + 1, size)?;
            match self.read_value(key, MAX_NESTING, size) {
                Ok(Live::Integer(index)) if index == items.len() as i64 + 1 => items.push(value),
                Ok(Live::Integer(index)) => others.push((index, value)),
                Ok(Live::String(name)) => named.push((name, value)),
                _ => {
                    self.cut_to(key + 1);
                    return Err(error!("value-bad-key", found = self.value(key)?.type_name()).into());
                }
            }
            Ok(true)
        })?;
        if others.is_empty() && named.is_empty() {
            return Ok(Live::List(items));
        }
        others.sort_unstable_by_key(|entry| entry.0);
        if named.is_empty() && others.iter().zip(items.len() as i64 + 1..).all(|(entry, index)| entry.0 == index) {
            items.extend(others.into_iter().map(|entry| entry.1));
            return Ok(Live::List(items));
        }
        if !(items.is_empty() && others.is_empty()) {
            named.extend((1..).zip(items).chain(others).map(|(index, value)| (format!("[{index}]").into(), value)));
        }
        named.sort_unstable_by(|a, b| a.0.cmp(&b.0));
        Ok(Live::Table(named))
    }

    fn holds(&self, index: c_int, plain: &Plain) -> Result<bool> {
        self.engine.budget.tally(3);
        let is_table = || self.kind(index) == ffi::LUA_TTABLE;
        let mut count = 0;
        let mut entry_holds = |key: c_int, wanted: Option<&Plain>| {
            count += 1;
            wanted.map_or(Ok(false), |wanted| self.holds(key + 1, wanted))
        };
        Ok(match plain {
            Plain::Null => false,
            Plain::String(text) => self.bytes(index) == Some(text.as_bytes()),
            Plain::Array(items) => {
                let item = |key| items.get(usize::try_from(self.integer(key)?.checked_sub(1)?).ok()?);
                is_table() && self.all_entries(index, |key| entry_holds(key, item(key)))? && count == items.len()
            }
            Plain::Object(fields) => {
                let numbered = |key| fields.get(&format!("[{}]", self.integer(key)?));
                let field = |key| self.text(key).map_or_else(|| numbered(key), |name| fields.get(name));
                is_table()
                    && self.all_entries(index, |key| entry_holds(key, field(key)))?
                    && count == fields.values().filter(|value| !value.is_null()).count()
            }
            _ => match self.kind(index) {
                ffi::LUA_TBOOLEAN => *plain == self.is_true(index),
                ffi::LUA_TNUMBER if let Some(number) = self.integer(index) => *plain == number,
                ffi::LUA_TNUMBER => plain.is_f64() && *plain == self.real(index),
                _ => false,
            },
        })
    }

    pub fn push_value(&self, value: &Value) -> Result<()> {
        // SAFETY: there is room, and every `Value` here comes from this Lua state.
        unsafe { self.raw.push_value(value) }
    }

    pub fn push(&self, live: &Live) -> Result<()> {
        match live {
            // SAFETY: there is room for one value, and a nil allocates nothing.
            Live::Nil | Live::Function(_) => unsafe { ffi::lua_pushnil(self.state) },
            // SAFETY: there is room for one value, and a boolean allocates nothing.
            Live::Flag(flag) => unsafe { ffi::lua_pushboolean(self.state, (*flag).into()) },
            // SAFETY: there is room for one value, and an integer allocates nothing.
            Live::Integer(number) => unsafe { ffi::lua_pushinteger(self.state, *number) },
            // SAFETY: there is room for one value, and a float allocates nothing.
            Live::Real(number) => unsafe { ffi::lua_pushnumber(self.state, *number) },
            Live::Object(object) => self.engine.handles.push(self, object)?,
            Live::State(key, initial) => self.push_value(&Value::Table(self.engine.open_table(key, initial)?))?,
            Live::String(text) => self.push_bytes(text.as_bytes())?,
            Live::List(items) => self.allocating(|| {
                self.push_table(items.len(), 0)?;
                (1..).zip(items).try_for_each(|(index, item)| {
                    // SAFETY: the new table lies just under the item, and may grow while the memory limit is lifted.
                    self.push(item).map(|()| unsafe { ffi::lua_rawseti(self.state, -2, index) })
                })
            })?,
            Live::Table(entries) => self.allocating(|| {
                self.push_table(0, entries.len())?;
                entries.iter().try_for_each(|(key, value)| {
                    integer_key(key)
                        .map_or_else(|| self.push_bytes(key.as_bytes()), |index| self.push(&index.into()))?;
                    // SAFETY: the new table lies under the value and its key, which is neither nil nor NaN.
                    self.push(value).map(|()| unsafe { ffi::lua_rawset(self.state, -3) })
                })
            })?,
        }
        Ok(())
    }

    /// A handle that keeps `object` for as long as a script holds it.
    pub fn push_kept(&self, object: &Rc<dyn Object>, metatable: &Table) -> Result<()> {
        // SAFETY: with no memory limit, Lua gives a block of that size, aligned for a pointer. It is filled before
        // it has the metatable whose `__gc` reads it.
        self.allocating(|| unsafe {
            ffi::lua_newuserdatauv(self.state, size_of::<Kept>(), 0).cast::<Kept>().write(Some(object.clone()));
            self.raw.push(metatable).map(|()| _ = ffi::lua_setmetatable(self.state, -2))
        })
    }

    /// The value that was last pushed.
    pub fn pushed(&self) -> Result<Value> {
        self.value(self.top())
    }

    pub fn push_bytes(&self, bytes: &[u8]) -> Result<()> {
        // SAFETY: Lua copies the bytes, and with no memory limit it cannot refuse to.
        self.allocating(|| Ok(unsafe { ffi::lua_pushlstring(self.state, bytes.as_ptr().cast(), bytes.len()) }))
            .map(|_| ())
    }

    /// Only within [`Stack::allocating`].
    fn push_table(&self, items: usize, fields: usize) -> Result<()> {
        let room = |count: usize| count.min(MAX_VALUES) as c_int;
        // SAFETY: room has just been made, the sizes are small enough for Lua, and no memory limit can refuse them.
        self.make_room().map(|()| unsafe { ffi::lua_createtable(self.state, room(items), room(fields)) })
    }

    /// Runs `work` with no memory limit, and fails afterwards if it has gone past it.
    pub fn allocating<R>(&self, work: impl FnOnce() -> Result<R>) -> Result<R> {
        let Engine { lua, budget, .. } = self.engine;
        if budget.memory.is_unlimited.replace(true) {
            return work();
        }
        let result = work();
        let has_room = || budget.can_afford(COLLECTION_COST) && lua.gc_collect().is_ok() && !budget.memory.is_full();
        let is_over = budget.memory.is_full() && !has_room();
        budget.memory.is_unlimited.set(false);
        if is_over { result.and(Err(out_of_memory())) } else { result }
    }
}
