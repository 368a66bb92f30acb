//! Lua's allocator, which holds scripts to their memory and sees the work that no instruction count does.
//!
//! Whatever joins, repeats or copies must allocate, so that is charged here, by the byte. Whatever only reads a string,
//! such as `<`, `tonumber` or `utf8.len`, is bounded by the longest string there is: the longer that is, the fewer
//! instructions run between two looks at the budget. A table is enlarged in one instruction, so that is paid for first.

#![allow(unsafe_code, reason = "mlua has no way to watch allocations, nor to change how often a hook is called")]

mod rehash;

use super::budget::Budget;
use mlua::{Lua, ffi};
use rehash::Node;
use std::cell::{Cell, RefCell};
use std::ffi::{c_int, c_void};
use std::ptr::null_mut;
use std::rc::Rc;

pub const MAX_MEMORY: usize = 96 << 20;
/// Instructions between two looks at the budget, while no string is long.
const FULL_PACE: usize = 100;
/// The most text that those instructions may read.
const BYTES_PER_LOOK: usize = 32 << 20;
const LONG_STRING: usize = BYTES_PER_LOOK / FULL_PACE;
/// A smaller block costs about as much as the instruction that asks for it.
const LARGE_BLOCK: usize = 1024;
const BYTES_PER_INSTRUCTION: usize = 64;
/// What it costs to collect all garbage when memory is full, which a script could cause at every step.
pub(super) const COLLECTION_COST: u64 = 2_000_000;

#[derive(Default)]
pub(super) struct Memory {
    /// The state, and the allocator that it was made with.
    lua: Cell<Option<(*mut ffi::lua_State, ffi::lua_Alloc, *mut c_void)>>,
    used: Cell<usize>,
    /// Set while an error could not be raised safely.
    pub is_unlimited: Cell<bool>,
    /// Lua collects and asks again when it is refused. A script that has run out is refused again.
    pub refuses_next: Cell<bool>,
    /// Whether the last refusal was for want of time, and not of memory.
    pub is_too_slow: Cell<bool>,
    /// The address and size of each long string.
    long_strings: RefCell<Vec<(usize, usize)>>,
    /// The blocks that may be the nodes of a large table.
    tables: RefCell<Vec<*const [Node]>>,
    pace: Cell<usize>,
    has_new_strings: Cell<bool>,
}

/// Puts [`allocate`] in front of mlua's allocator. `budget` must outlive `lua`.
pub(super) fn install(lua: &Lua, budget: &Rc<Budget>) -> mlua::Result<()> {
    // mlua guards its own calls against a full memory only if it has been given a limit.
    lua.set_memory_limit(usize::MAX)?;
    budget.memory.used.set(lua.used_memory());
    budget.memory.pace.set(FULL_PACE);
    // SAFETY: every block still comes from the same allocator, and the engine drops its budget after its Lua.
    lua.exec_raw_lua(|raw| unsafe {
        let mut data = null_mut();
        let inner = ffi::lua_getallocf(raw.state(), &mut data);
        budget.memory.lua.set(Some((raw.state(), inner, data)));
        ffi::lua_setallocf(raw.state(), allocate, Rc::as_ptr(budget).cast_mut().cast());
    });
    Ok(())
}

/// For a new block, `old` is the type of the value that it is for.
unsafe extern "C" fn allocate(budget: *mut c_void, block: *mut c_void, old: usize, new: usize) -> *mut c_void {
    // SAFETY: `install` gave Lua this pointer, to a budget that outlives it.
    let budget = unsafe { &*budget.cast::<Budget>() };
    let (memory, held) = (&budget.memory, if block.is_null() { 0 } else { old });
    let Some((_, inner, data)) = memory.lua.get() else { return null_mut() };
    let used = (memory.used.get() - held).saturating_add(new);
    let nodes = rehash::nodes_in(new).filter(|_| block.is_null() && old == 0);
    if new > held && !memory.is_unlimited.get() {
        if memory.refuses_next.replace(false) {
            return null_mut();
        }
        if used > MAX_MEMORY {
            memory.is_too_slow.set(false);
            memory.refuses_next.set(!budget.can_afford(COLLECTION_COST));
            return null_mut();
        }
        // Lua does not say which table it is about to enlarge, so it pays for each that could be.
        // SAFETY: a block is listed only while it lives, all its bytes are set, and any bytes make a `Node`.
        let can_move = |size, table: &*const [Node]| budget.can_afford(rehash::cost(unsafe { &**table }, size));
        if nodes.is_some_and(|size| !memory.tables.borrow().iter().all(|table| can_move(size, table))) {
            memory.is_too_slow.set(true);
            memory.refuses_next.set(true);
            return null_mut();
        }
    }
    // SAFETY: these are Lua's own arguments, passed on to the allocator that made the block, which gives `new` bytes.
    let given = unsafe {
        let given = inner(data, block, old, new);
        if let Some(count) = nodes.filter(|_| !given.is_null()) {
            given.cast::<u8>().write_bytes(0, new);
            memory.tables.borrow_mut().push(std::ptr::slice_from_raw_parts(given.cast::<Node>(), count));
        }
        given
    };
    if rehash::nodes_in(held).is_some() {
        memory.tables.borrow_mut().retain(|table| table.addr() != block.addr());
    }
    memory.used.set(used);
    if new >= LARGE_BLOCK {
        // If it cannot, the next look at the budget stops the script.
        budget.can_afford((new.saturating_sub(held) / BYTES_PER_INSTRUCTION) as u64);
        if new >= LONG_STRING && block.is_null() && old == ffi::LUA_TSTRING as usize {
            memory.long_strings.borrow_mut().push((given.addr(), new));
            memory.has_new_strings.set(true);
            memory.set_pace(1);
        }
    } else if held >= LONG_STRING {
        memory.long_strings.borrow_mut().retain(|string| string.0 != block.addr());
    }
    given
}

impl Memory {
    pub fn is_full(&self) -> bool {
        self.used.get() > MAX_MEMORY
    }

    pub fn pace(&self) -> usize {
        self.pace.get()
    }

    /// How many instructions have run since the last look. It sets how many will before the next.
    pub fn step(&self) -> u64 {
        let run = self.pace.get();
        if run != FULL_PACE {
            self.set_pace(self.fitting_pace());
        }
        run as u64
    }

    fn fitting_pace(&self) -> usize {
        let longest = self.long_strings.borrow().iter().map(|string| string.1).max();
        longest.map_or(FULL_PACE, |longest| (BYTES_PER_LOOK / longest).clamp(1, FULL_PACE))
    }

    /// Whether strings that are probably garbage would slow the next command down.
    pub fn is_littered(&self) -> bool {
        self.has_new_strings.take() && self.fitting_pace() < FULL_PACE / 4
    }

    fn set_pace(&self, pace: usize) {
        if let Some((state, ..)) = self.lua.get().filter(|_| self.pace.replace(pace) != pace) {
            // SAFETY: only the living state's allocator and hook come here, and Lua lets a hook be set at any moment.
            unsafe { ffi::lua_sethook(state, ffi::lua_gethook(state), ffi::LUA_MASKCOUNT, pace as c_int) };
        }
    }
}
