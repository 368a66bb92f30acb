//! What a script may reach, and how much it may use. GMs run scripts that they found on forums.

use super::budget::Budget;
use super::{Engine, engine, library, memory};
use crate::base::error::error;
use crate::base::names;
use mlua::chunk::ChunkMode;
use mlua::{HookTriggers, IntoLua, Lua, LuaOptions, StdLib, Table, Value, VmState};
use std::rc::Rc;

const ALLOWED: &str = "allowed globals";
/// These run where no limit can reach, or make the game depend on the collector.
const FORBIDDEN: [&str; 4] = ["__gc", "__close", "__len", "__mode"];

/// A Lua state, and the table that scripts get as their globals, which is empty until [`install`].
pub(super) fn build(budget: &Rc<Budget>) -> mlua::Result<(Lua, Table)> {
    let lua = Lua::new_with(StdLib::STRING | StdLib::TABLE | StdLib::MATH | StdLib::UTF8, LuaOptions::new())?;
    memory::install(&lua, budget)?;
    count_instructions(&lua, budget)?;
    let allowed = lua.create_table()?;
    lua.set_named_registry_value(ALLOWED, &allowed)?;
    let environment = sealed(&lua, allowed, "global")?;
    Ok((lua, environment))
}

/// Holds Lua's own instructions against the budget.
pub(super) fn count_instructions(lua: &Lua, budget: &Rc<Budget>) -> mlua::Result<()> {
    let budget = budget.clone();
    lua.set_global_hook(HookTriggers::new().every_nth_instruction(budget.memory.pace() as u32), move |lua, _| {
        budget.charge(budget.memory.step()).map(|()| VmState::Continue).map_err(|cause| {
            match (cause.downcast_ref(), engine(lua)) {
                (Some(error), Ok(engine)) => engine.raise(Clone::clone(error)),
                _ => cause,
            }
        })
    })
}

/// Gives scripts Lua's library. The host can make no metatable with a forbidden metamethod after this.
pub(super) fn install(engine: &Engine) -> mlua::Result<()> {
    let lua = &engine.lua;
    // Lua makes the metatable of its string buffers, which has two of them, when one first grows large.
    lua.load("string.rep(' ', 1 << 12)").exec()?;
    FORBIDDEN.into_iter().try_for_each(|metamethod| engine.retire(metamethod))?;
    let seal = lua.create_function(|lua, table: Table| sealed(lua, table, "field"))?;
    // `sandbox.lua`, as `build/` has compiled it.
    let chunk = lua.load(&include_bytes!(concat!(env!("OUT_DIR"), "/sandbox.luac"))[..]).set_mode(ChunkMode::Binary);
    let allowed: Table = chunk.call((seal, library::install(engine)?, FORBIDDEN))?;
    allowed.for_each(|name: String, value: Value| provide(lua, &name, value))
}

/// Adds a global.
pub(super) fn provide(lua: &Lua, name: &str, value: impl IntoLua) -> mlua::Result<()> {
    lua.named_registry_value::<Table>(ALLOWED)?.raw_set(name, value)
}

/// A view of `table` that cannot be written to, and in which an unknown name is an error instead of nil.
pub(super) fn sealed(lua: &Lua, table: Table, what: &'static str) -> mlua::Result<Table> {
    let unknown = lua.create_function(move |lua, (table, name): (Table, String)| -> mlua::Result<()> {
        let mut known = table.pairs::<String, Value>().map(|pair| Ok(pair?.0)).collect::<mlua::Result<Vec<_>>>()?;
        known.sort();
        Err(engine(lua)?.raise(names::unknown(&name, what, known)))
    })?;
    let written = lua.create_function(|lua, (_, name): (Table, String)| -> mlua::Result<()> {
        Err(engine(lua)?.raise(error!("global-written", name = name)))
    })?;
    table.set_metatable(Some(lua.create_table_from([("__index", unknown)])?))?;
    let (view, rules) = (lua.create_table()?, lua.create_table_from([("__index", table)])?);
    rules.set("__newindex", written)?;
    rules.set("__metatable", false)?;
    view.set_metatable(Some(rules))?;
    Ok(view)
}
