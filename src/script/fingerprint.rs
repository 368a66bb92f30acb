//! State that a script keeps in its own variables instead of in the game.
//!
//! Odds and simulation run one command many times, and what a run left in a Lua local, or in a table that one holds,
//! would leak into the next. So while they work, all that a called function can reach is listed and fingerprinted,
//! and put back whenever the fingerprint has changed.
//!
//! The built-in scripts keep nothing that way, and hold large tables. They are passed over for as long as no `require`
//! has joined them to a GM's.

use super::state::OpenTable;
use super::{Engine, LuaFunction, errors};
use crate::base::detour::{Detour, Shortcut};
use crate::base::error::Result;
use crate::campaign::Key;
use crate::host::play::Play;
use mlua::{Function, Table, Value, ffi};
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};
use std::cell::{Cell, OnceCell, RefCell};
use std::ffi::{c_int, c_void};
use std::hash::BuildHasher;

#[derive(Default)]
pub(super) struct Locals {
    /// `note` and `restore`, from `fingerprint.lua`.
    tools: OnceCell<(Function, Function)>,
    watch: RefCell<Option<Watch>>,
    /// For a test: all that the functions which have run can reach.
    minded: RefCell<Option<Listing>>,
    /// The functions and modules from which that was listed. It keeps them alive.
    minded_roots: RefCell<FxHashSet<*const c_void>>,
    has_run_unminded: Cell<bool>,
    /// Whether any script has run since the last look.
    stirred: Cell<bool>,
    /// Whether a GM's script has required another, or been required.
    entangled: Cell<bool>,
    /// Where each state table was put among the open ones. It may have been closed since.
    pub places: RefCell<FxHashMap<Key, usize>>,
}

struct Watch {
    /// What outlives a command.
    lasting: Listing,
    /// The functions and modules that have been looked at.
    roots: FxHashSet<*const c_void>,
    /// The function that a stage last ran, and the command's own locals that it can reach.
    stage: Option<(Function, Listing)>,
    /// The state tables that scripts held at the start.
    tables: Vec<OpenTable>,
}

struct Listing {
    list: Table,
    count: i64,
    seen: Table,
    fingerprint: u64,
}

impl Engine {
    #[allow(unsafe_code, reason = "mlua has no safe way to read an upvalue")]
    fn tools(&self) -> mlua::Result<&(Function, Function)> {
        if let Some(tools) = self.locals.tools.get() {
            return Ok(tools);
        }
        // SAFETY: this pushes one table, and makes no global: only `fingerprint.lua` ever holds it.
        let debug: Table = unsafe { self.lua.exec_raw((), |state| _ = ffi::luaopen_debug(state))? };
        let chunk = self.lua.load(include_str!("fingerprint.lua")).set_name("=fingerprint");
        let tools = chunk.call((debug, &self.environment))?;
        Ok(self.locals.tools.get_or_init(|| tools))
    }

    fn listing(&self) -> mlua::Result<Listing> {
        Ok(Listing { list: self.lua.create_table()?, count: 0, seen: self.lua.create_table()?, fingerprint: 0 })
    }

    fn note(&self, listing: &mut Listing, root: &Value, deeply: bool) -> mlua::Result<()> {
        let known = listing.count;
        listing.count = self.tools()?.0.call((&listing.list, known, &listing.seen, root, deeply))?;
        listing.fingerprint = listing.fingerprint.wrapping_add(self.fingerprint(listing, known)?);
        Ok(())
    }

    /// Sums up what the entries from `first` on hold now. This runs after every way that dice can fall, hence the C API.
    #[allow(unsafe_code, reason = "mlua has no safe way to read an upvalue")]
    fn fingerprint(&self, listing: &Listing, first: i64) -> mlua::Result<u64> {
        let (mut sum, mut values) = (0u64, 0);
        if first == listing.count {
            return Ok(sum);
        }
        let mut add = |place: (i64, Identity), value: Identity| {
            sum = sum.wrapping_add(FxBuildHasher.hash_one((place, value)).rotate_left(29).wrapping_pow(3));
            values += 1;
        };
        // SAFETY: `note` puts a table where the slot is 0, and otherwise a function that has such an upvalue.
        // At most four values are pushed, of the twenty that Lua grants a C function, and no Lua code runs.
        unsafe {
            self.lua.exec_raw::<()>(&listing.list, |state| {
                let list = ffi::lua_gettop(state);
                for entry in first..listing.count {
                    ffi::lua_rawgeti(state, list, 3 * entry + 2);
                    let slot = ffi::lua_tointeger(state, -1) as c_int;
                    ffi::lua_rawgeti(state, list, 3 * entry + 1);
                    if slot > 0 {
                        ffi::lua_getupvalue(state, -1, slot);
                        add((entry, (0, 0)), identity(state, -1));
                    } else {
                        ffi::lua_pushnil(state);
                        while ffi::lua_next(state, -2) != 0 {
                            add((entry, identity(state, -2)), identity(state, -1));
                            ffi::lua_pop(state, 1);
                        }
                        if ffi::lua_getmetatable(state, -1) != 0 {
                            add((entry, (0, 0)), identity(state, -1));
                        }
                    }
                    ffi::lua_settop(state, list);
                }
            })?;
        }
        self.budget.tally(values * 3);
        Ok(sum)
    }

    pub(super) fn start_watching(&self) -> Result<()> {
        let lasting = self.listing().map_err(errors::internal)?;
        let tables = self.tables.borrow().clone();
        let watch = Watch { lasting, roots: FxHashSet::default(), stage: None, tables: tables.clone() };
        self.locals.watch.replace(Some(watch));
        tables.into_iter().try_for_each(|open| self.watch_value(&Value::Table(open.table), true))
    }

    pub(super) fn stop_watching(&self) -> Result<()> {
        self.locals.stirred.set(true);
        let restored = self.put_back();
        self.tables.replace(self.locals.watch.take().map(|watch| watch.tables).unwrap_or_default());
        restored.map(|_| ())
    }

    /// Whether a watched variable had changed.
    pub(super) fn put_back(&self) -> Result<bool> {
        let watch = self.locals.watch.borrow();
        let Some(Watch { lasting, .. }) = watch.as_ref().filter(|_| self.locals.stirred.take()) else {
            return Ok(false);
        };
        if self.fingerprint(lasting, 0).map_err(errors::internal)? == lasting.fingerprint {
            return Ok(false);
        }
        let restore = || self.tools()?.1.call::<()>((&lasting.list, lasting.count));
        self.budget.unlimited(restore).map_err(errors::internal)?;
        Ok(true)
    }

    /// Whether scripts are surely as they were when they loaded. They are minded from the first time that this is asked.
    pub(super) fn is_as_loaded(&self) -> Result<bool> {
        let mut minded = self.locals.minded.borrow_mut();
        let listing = match &mut *minded {
            Some(listing) => listing,
            none => none.insert(self.listing().map_err(errors::internal)?),
        };
        let is_unchanged = self.fingerprint(listing, 0).map_err(errors::internal)? == listing.fingerprint;
        Ok(is_unchanged && !self.locals.has_run_unminded.get())
    }

    /// Lists what a function or a module can reach, before it has the chance to change any of it.
    fn mind(&self, root: &Value) -> Result<()> {
        let mut minded = self.locals.minded.borrow_mut();
        let is_new = || self.locals.minded_roots.borrow_mut().insert(root.to_pointer());
        let Some(listing) = minded.as_mut().filter(|_| is_new()) else { return Ok(()) };
        self.budget.unlimited(|| self.note(listing, root, true)).map_err(errors::internal)
    }

    /// Takes note that the running script has required the one of this name.
    pub(super) fn required(&self, name: &str, module: &Value) -> Result<()> {
        self.mind(module)?;
        let is_built_in = self.sources.borrow().get(name).is_some_and(|source| source.built_in);
        if !self.locals.entangled.get() && is_built_in && self.position().is_some_and(|(source, _)| source.built_in) {
            return Ok(());
        }
        if !self.locals.entangled.replace(true) {
            self.locals.watch.borrow_mut().iter_mut().for_each(|watch| watch.roots.clear());
            self.wake_dependants()?;
        }
        self.watch_value(module, true)
    }

    pub(super) fn is_entangled(&self) -> bool {
        self.locals.entangled.get()
    }

    fn is_suspect(&self, function: &Function) -> bool {
        let (name, sources) = (function.info().source.unwrap_or_default(), self.sources.borrow());
        self.locals.entangled.get() || sources.get(name.trim_start_matches('@')).is_none_or(|source| !source.built_in)
    }

    /// Starts to watch a function or a module, if anything is being watched.
    fn watch_value(&self, root: &Value, is_suspect: bool) -> Result<()> {
        let mut watch = self.locals.watch.borrow_mut();
        let Some(watch) = watch.as_mut() else { return Ok(()) };
        if watch.roots.insert(root.to_pointer()) && is_suspect {
            self.budget.unlimited(|| self.note(&mut watch.lasting, root, true)).map_err(errors::internal)?;
        }
        Ok(())
    }

    /// Makes a call to `function`, under watch if there is one.
    pub(super) fn watched<R>(
        &self,
        play: &Play,
        function: &LuaFunction,
        call: impl FnOnce() -> Result<R>,
    ) -> Result<R> {
        if self.locals.minded.borrow().is_none() {
            self.locals.has_run_unminded.set(true);
        } else if !function.passing {
            self.mind(&Value::Function(function.function.clone()))?;
        }
        let known =
            self.locals.watch.borrow().as_ref().map(|watch| watch.roots.contains(&function.function.to_pointer()));
        let merges = || play.dice().trail.as_ref().is_some_and(|trail| trail.allows(&Shortcut::Stages));
        match known {
            None => return call(),
            Some(false) if !function.passing => {
                self.watch_value(&Value::Function(function.function.clone()), self.is_suspect(&function.function))?
            }
            Some(_) => {}
        }
        self.locals.stirred.set(true);
        let result = if function.passing && merges() { self.as_stage(&function.function, call) } else { call() };
        self.locals.stirred.set(true);
        result
    }

    /// A stage that changes a local of the command around it cannot be merged by its result alone.
    fn as_stage<R>(&self, function: &Function, call: impl FnOnce() -> Result<R>) -> Result<R> {
        let holds = |listing: &Listing| {
            self.fingerprint(listing, 0).map(|now| now == listing.fingerprint).map_err(errors::internal)
        };
        let last = self.locals.watch.borrow_mut().as_mut().and_then(|watch| watch.stage.take());
        let listing = match last {
            Some((known, listing)) if known == *function && holds(&listing)? => listing,
            _ => self.budget.unlimited(|| self.list_stage(function)).map_err(errors::internal)?,
        };
        let result = call();
        if !holds(&listing)? {
            return Err(Detour::Forgo(Shortcut::Stages).into());
        }
        if let Some(watch) = self.locals.watch.borrow_mut().as_mut() {
            watch.stage = Some((function.clone(), listing));
        }
        result
    }

    fn list_stage(&self, function: &Function) -> mlua::Result<Listing> {
        let mut skipped = self.listing()?;
        if !self.is_suspect(function) {
            return self.note(&mut skipped, &Value::Function(function.clone()), false).map(|()| skipped);
        }
        if let Some(watch) = &*self.locals.watch.borrow() {
            skipped.seen.set_metatable(Some(self.lua.create_table_from([("__index", &watch.lasting.seen)])?))?;
        }
        // State tables are part of the game, and a stage may change them.
        for open in self.tables.borrow().iter() {
            self.note(&mut skipped, &Value::Table(open.table.clone()), true)?;
        }
        let mut listing = Listing { seen: skipped.seen, ..self.listing()? };
        self.note(&mut listing, &Value::Function(function.clone()), true)?;
        Ok(listing)
    }
}

/// A value's type and bits. The listing keeps the old values alive, so no new one can have their address.
type Identity = (c_int, u64);

#[allow(unsafe_code, reason = "it reads the stack of `fingerprint`")]
unsafe fn identity(state: *mut ffi::lua_State, index: c_int) -> Identity {
    // SAFETY: the caller gives the index of a value on the stack.
    unsafe {
        match ffi::lua_type(state, index) {
            ffi::LUA_TBOOLEAN => (ffi::LUA_TBOOLEAN, ffi::lua_toboolean(state, index) as u64),
            ffi::LUA_TNUMBER if ffi::lua_isinteger(state, index) != 0 => (-1, ffi::lua_tointeger(state, index) as u64),
            ffi::LUA_TNUMBER => (ffi::LUA_TNUMBER, ffi::lua_tonumber(state, index).to_bits()),
            kind => (kind, ffi::lua_topointer(state, index) as u64),
        }
    }
}
