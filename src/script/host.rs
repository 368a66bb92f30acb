//! `host` and `require`: the only doors out of a script while it loads.

use super::{Engine, engine};
use crate::base::error::{Result, error, fail};
use crate::base::names;
use crate::base::text::Tone;
use crate::host::hooks::{Live, Params, Wording};
use crate::host::rules::schema::{API_VERSION, DEFINERS};
use crate::host::rules::{Definition, files, toml_file};
use mlua::{Lua, Value};
use serde_json::Value as Plain;

type Helper = fn(&Engine, &Params) -> Result<Live>;

/// The functions of `host` that define nothing: name, LuaCATS signature, help.
pub const HELPERS: &[(&str, &str, &str, Helper)] = &[
    (
        "data",
        "(name: string): table",
        "The contents of `rules/NAME.toml` and `rules/NAME/`, with the campaign's values over the built-in ones.",
        |engine, params| data(engine, params[0].string()?),
    ),
    (
        "text",
        "(text: any, args?: table, tone?: \"good\"|\"bad\"|\"warning\"|\"strong\"|\"faint\"): Text",
        "Words to show later, with each `{name}` filled from `args`, in a tone.",
        |_, params| {
            let tone = params[2].optional_string()?.map(|tone| read_tone(&tone)).transpose()?;
            Wording::Words { words: params[0].clone(), args: params[1].clone(), tone }.checked()
        },
    ),
    ("name", "(id: string): Text", "The display name of an id, in the GM's language.", |_, params| {
        Ok(Live::object(Wording::Name(params[0].string()?.clone())))
    }),
    (
        "word",
        "(id: string, otherwise?: string): Text",
        "The word that is typed for an id in the GM's language. Where there is none, it is `otherwise`, or the id.",
        |_, params| {
            let id = params[0].string()?;
            let otherwise = params[1].optional_string()?.unwrap_or_else(|| id.clone());
            Ok(Live::object(Wording::Word { id: id.clone(), otherwise }))
        },
    ),
    (
        "id",
        "(name: string): string",
        "The id that a name would have: `Melee Weapons` gives `melee_weapons`.",
        |_, params| Ok(names::fold(params[0].string()?).into()),
    ),
    ("grid", "(rows: any[][]): Text", "Rows of cells, to be shown in columns.", |_, params| {
        let rows = params[0].items()?.iter().map(|row| Ok(row.items()?.to_vec()));
        Wording::Grid(rows.collect::<Result<_>>()?).checked()
    }),
];

fn read_tone(tone: &str) -> Result<Tone> {
    let tones = [
        ("good", Tone::Good),
        ("bad", Tone::Bad),
        ("warning", Tone::Warning),
        ("strong", Tone::Strong),
        ("faint", Tone::Faint),
    ];
    let found = tones.iter().find(|known| known.0 == tone);
    found.map(|known| known.1).ok_or_else(|| names::unknown(tone, "value", tones.map(|known| known.0)))
}

/// Whether a name stays inside the folder that it is looked up in.
fn is_relative(name: &str) -> bool {
    name.split('/')
        .all(|part| !part.is_empty() && part.chars().all(|letter| letter.is_alphanumeric() || "_-".contains(letter)))
}

fn data(engine: &Engine, name: &str) -> Result<Live> {
    if let Some(known) = engine.data.borrow().get(name) {
        return Ok(known.clone());
    }
    let sources = if is_relative(name) { engine.files.data(name)? } else { Vec::new() };
    if sources.is_empty() {
        fail!("require-missing", file = format!("rules/{name}.toml"));
    }
    let mut merged = Plain::Null;
    for source in &sources {
        engine.check_reach(source)?;
        merge(&mut merged, toml_file::read(source)?);
    }
    let merged = Live::from(merged);
    // By its plain name alone, or a script could keep one file under endless spellings.
    if name.split('/').all(|part| !part.is_empty() && crate::base::names::fold(part) == part) {
        engine.data.borrow_mut().insert(name.to_owned(), merged.clone());
    }
    Ok(merged)
}

fn merge(under: &mut Plain, over: Plain) {
    match (under, over) {
        (Plain::Object(under), Plain::Object(over)) => {
            over.into_iter().for_each(|(key, value)| merge(under.entry(key).or_insert(Plain::Null), value));
        }
        (under, over) => *under = over,
    }
}

fn define(engine: &Engine, definer: &'static str, fields: Live) -> Result<()> {
    let position = engine.position();
    match (engine.definitions.borrow_mut().as_mut(), position) {
        (Some(definitions), Some((source, line))) => {
            definitions.push(Definition { definer, fields, source, line, overrides: Vec::new() })
        }
        _ => fail!("defined-too-late", definer = definer),
    }
    Ok(())
}

/// A pack's script finds the pack's own modules first. The campaign's scripts can use a pack's too.
fn find_module(engine: &Engine, name: &str) -> String {
    let caller = engine.position().map(|(source, _)| source.name.clone()).unwrap_or_default();
    let mut found = engine.files.own_names(name);
    found.retain(|own| files::within_pack(own) == name);
    let nearest = found.iter().find(|own| files::pack_of(own) == files::pack_of(&caller));
    nearest.or(found.last().filter(|_| files::built_in_file(name).is_none())).map_or(name, String::as_str).to_owned()
}

fn require(lua: &Lua, name: String) -> mlua::Result<Value> {
    let engine = engine(lua)?;
    let path = name.replace('.', "/");
    let module = match is_relative(&path) {
        true => {
            let file = find_module(&engine, &format!("scripts/{path}.lua"));
            engine.module(&file).and_then(|module| engine.required(&file, &module).map(|()| module))
        }
        false => Err(error!("require-missing", file = name)),
    };
    module.map_err(|error| engine.raise(error))
}

pub(super) fn install(engine: &Engine) -> mlua::Result<()> {
    let (lua, host) = (&engine.lua, engine.lua.create_table()?);
    host.set("api_version", API_VERSION)?;
    for definer in DEFINERS {
        let function = engine.native(|engine, stack| stack.push(&define(engine, definer.id, stack.read(1)?)?.into()));
        host.set(definer.id, function?)?;
    }
    for (name, _, _, helper) in HELPERS {
        let function = engine.native(move |engine, stack| stack.push(&helper(engine, &Params(&stack.arguments()?))?));
        host.set(*name, function?)?;
    }
    super::sandbox::provide(lua, "host", super::sandbox::sealed(lua, host, "field")?)?;
    super::sandbox::provide(lua, "require", lua.create_function(require)?)
}
