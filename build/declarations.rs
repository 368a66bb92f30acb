//! Runs each built-in script against a `host` that only takes notes. `src/script/dormant.rs` reads them.
//!
//! A script that does more than declare gets no notes, nor does one that fails. The program runs those at each start.
//! All data is empty here, so the notes of a script that reads some hold only while it is.

use mlua::chunk::ChunkMode;
use mlua::{Error, Function, Lua, MultiValue, Result, Table, Value};
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

/// Some bytes for each script, by name.
pub type Scripts = BTreeMap<String, Vec<u8>>;

pub fn compile(files: &super::Files) -> Scripts {
    let lua = Lua::new();
    let compiled = |(name, text): (&String, &String)| {
        Some((name.clone(), lua.load(text).set_name(format!("@{name}")).into_function().ok()?.dump(false)))
    };
    files.iter().filter(|(name, _)| name.ends_with(".lua")).filter_map(compiled).collect()
}

pub fn record(compiled: &Scripts) -> Result<Scripts> {
    let (lua, run) = (Lua::new(), Rc::new(RefCell::new(Run::default())));
    let globals = globals(&lua, compiled, &run)?;
    let notes = |name: &String| {
        run.take();
        load(&lua, &globals, &compiled[name]).and_then(|script| script.call::<()>(())).ok()?;
        let Run { modules, data, definitions, .. } = run.take();
        let required = modules.keys().map(|name| string(name.as_bytes())).collect();
        Some((name.clone(), [list(required), list(data), list(definitions)].concat()))
    };
    Ok(compiled.keys().filter_map(notes).collect())
}

/// What one script has done.
#[derive(Default)]
struct Run {
    modules: BTreeMap<String, Value>,
    /// The name of each piece of data that it has read.
    data: Vec<Vec<u8>>,
    definitions: Vec<Vec<u8>>,
    /// How many modules are loading.
    depth: usize,
}

fn load(lua: &Lua, globals: &Table, compiled: &[u8]) -> Result<Function> {
    lua.load(compiled).set_mode(ChunkMode::Binary).set_environment(globals.clone()).into_function()
}

pub fn sandbox(lua: &Lua) -> Result<Function> {
    lua.load(include_str!("../src/script/sandbox.lua")).set_name("=sandbox").into_function()
}

/// The program's own sandbox, with Lua's functions in place of those that count their work.
fn globals(lua: &Lua, compiled: &Scripts, run: &Rc<RefCell<Run>>) -> Result<Table> {
    let stand_ins = "local function same(value) return value end
        return same, { find = string.find, match = string.match, gsub = string.gsub, pay_for_sort = same }, {}";
    let stand_ins: MultiValue = lua.load(stand_ins).eval()?;
    let globals: Table = sandbox(lua)?.call(stand_ins)?;
    globals.get::<Table>("string")?.set("gmatch", lua.load("string.gmatch").eval::<Function>()?)?;

    let (noted, host) = (run.clone(), lua.create_table()?);
    let definer = lua.create_function(move |lua, (_, definer): (Table, String)| {
        let run = noted.clone();
        lua.create_function(move |lua, fields: Table| define(lua, &mut run.borrow_mut(), &definer, fields))
    })?;
    host.set_metatable(Some(lua.create_table_from([("__index", definer)])?))?;
    for helper in ["text", "name"] {
        let call = move |lua: &Lua, arguments: MultiValue| {
            let arguments = arguments.into_iter().map(value).collect::<Result<_>>()?;
            lua.create_any_userdata([string(helper.as_bytes()), list(arguments)].concat())
        };
        host.set(helper, lua.create_function(call)?)?;
    }
    let noted = run.clone();
    let data = move |lua: &Lua, name: String| {
        noted.borrow_mut().data.push(string(name.as_bytes()));
        lua.create_table()
    };
    host.set("data", lua.create_function(data)?)?;
    globals.set("host", host)?;

    let (run, compiled, inner) = (run.clone(), compiled.clone(), globals.clone());
    let require = move |lua: &Lua, name: String| {
        let name = format!("scripts/{}.lua", name.replace('.', "/"));
        if let Some(module) = run.borrow().modules.get(&name) {
            return Ok(module.clone());
        }
        run.borrow_mut().depth += 1;
        let module: Value = load(lua, &inner, compiled.get(&name).ok_or_else(more_than_declares)?)?.call(())?;
        run.borrow_mut().depth -= 1;
        run.borrow_mut().modules.insert(name, module.clone());
        Ok(module)
    };
    globals.set("require", lua.create_function(require)?)?;
    Ok(globals)
}

fn more_than_declares() -> Error {
    Error::runtime("it does more than declare")
}

fn define(lua: &Lua, run: &mut Run, definer: &str, fields: Table) -> Result<()> {
    let at = |debug: &mlua::debug::Debug| {
        Some((debug.source().source?.strip_prefix('@')?.to_owned(), debug.current_line()?))
    };
    // What a module defines as it loads belongs to whichever script is the first to want it.
    let (file, line) = lua.inspect_stack(1, at).flatten().filter(|_| run.depth == 0).ok_or_else(more_than_declares)?;
    let place = [string(definer.as_bytes()), string(file.as_bytes()), number(line), value(Value::Table(fields))?];
    run.definitions.push(place.concat());
    Ok(())
}

/// In ASCII, so that all the notes are text and a start need not check each string.
fn number(number: usize) -> Vec<u8> {
    [0, 7, 14].map(|shift| (number >> shift) as u8 & 0x7f).into()
}

fn string(bytes: &[u8]) -> Vec<u8> {
    [&number(bytes.len()), bytes].concat()
}

fn list(items: Vec<Vec<u8>>) -> Vec<u8> {
    [number(items.len()), items.concat()].concat()
}

/// A letter for its type, and then its contents.
fn value(plain: Value) -> Result<Vec<u8>> {
    let (letter, contents) = match plain {
        Value::Nil => (b'n', Vec::new()),
        Value::Boolean(flag) => (b'b', vec![flag.into()]),
        Value::Integer(integer) => (b'i', string(integer.to_string().as_bytes())),
        Value::Number(real) => (b'r', string(real.to_string().as_bytes())),
        Value::String(text) => (b's', string(text.to_str()?.as_bytes())),
        Value::Function(_) => (b'f', Vec::new()),
        Value::UserData(helper_call) => (b'h', helper_call.borrow::<Vec<u8>>()?.clone()),
        Value::Table(table) if table.pairs::<Value, Value>().count() == table.raw_len() => {
            (b'l', list(table.sequence_values().map(|item| value(item?)).collect::<Result<_>>()?))
        }
        Value::Table(table) => {
            let mut entries = BTreeMap::new();
            table.for_each(|key: Value, entry: Value| {
                let key = key.as_string().ok_or_else(more_than_declares)?.to_str()?.to_owned();
                entries.insert(key.clone(), [string(key.as_bytes()), value(entry)?].concat());
                Ok(())
            })?;
            (b't', list(entries.into_values().collect()))
        }
        _ => return Err(more_than_declares()),
    };
    Ok([vec![letter], contents].concat())
}
