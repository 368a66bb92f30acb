//! Builds the scripts, data and pages into the program, and does now the work on them that every start would repeat.
//! `src/base/built_in.rs` reads what this writes.

mod declarations;
#[path = "../src/base/text/entries.rs"]
mod entries;

use std::collections::BTreeMap;
use std::error::Error;
use std::path::PathBuf;

/// The text of each file, by its name, which has `/` on every platform.
type Files = BTreeMap<String, String>;

const FOLDERS: [&str; 3] = ["scripts", "rules", "pages"];

fn main() -> Result<(), Box<dyn Error>> {
    // With debug assertions, the files are read as the program runs, and an edit must not cost a build.
    let is_built_in = std::env::var_os("CARGO_CFG_DEBUG_ASSERTIONS").is_none();
    for path in if is_built_in { &FOLDERS[..] } else { &["build"] } {
        println!("cargo::rerun-if-changed={path}");
    }
    let files = read()?;
    let compiled = declarations::compile(&files);
    let declared = declarations::record(&compiled)?;
    let made = |scripts: &declarations::Scripts, name: &String| scripts.get(name).cloned().unwrap_or_default();
    let bytecode = |name| format!("b\"{}\"", made(&compiled, name).escape_ascii());
    let notes = |name| String::from_utf8(made(&declared, name)).map(|notes| format!("\"{}\"", notes.escape_default()));
    let mut messages = BTreeMap::<&str, Vec<&str>>::new();
    for (name, text) in &files {
        let language = name.strip_prefix("rules/messages/").and_then(|name| name.split_once('/'));
        language.into_iter().for_each(|(language, _)| messages.entry(language).or_default().push(text));
    }
    let catalogue = |texts: &Vec<&str>| format!("{:?}", entries::sorted(texts.iter().copied()));
    // Each list lies together in memory, so a start reads few pages of it.
    let lists: [(&str, &str, Vec<String>); _] = [
        ("FOLDERS", "str", FOLDERS.map(|folder| format!("{folder:?}")).into()),
        ("NAMES", "str", files.keys().map(|name| format!("{name:?}")).collect()),
        ("TEXTS", "str", files.values().map(|text| format!("{text:?}")).collect()),
        ("COMPILED", "[u8]", files.keys().map(bytecode).collect()),
        ("DECLARED", "str", files.keys().map(notes).collect::<Result<_, _>>()?),
        ("LANGUAGES", "str", messages.keys().map(|code| format!("{code:?}")).collect()),
        ("CATALOGUES", "str", messages.values().map(catalogue).collect()),
    ];
    let code = lists.map(|(name, item, items)| format!("static {name}: &[&{item}] = &[{}];\n", items.join(",\n")));
    let out = PathBuf::from(std::env::var_os("OUT_DIR").ok_or("Cargo has given no OUT_DIR")?);
    std::fs::write(out.join("sandbox.luac"), declarations::sandbox(&mlua::Lua::new())?.dump(false))?;
    Ok(std::fs::write(out.join("built_in.rs"), code.concat())?)
}

fn read() -> Result<Files, Box<dyn Error>> {
    let mut files = Files::new();
    for entry in FOLDERS.into_iter().flat_map(walkdir::WalkDir::new) {
        let path = entry?.into_path();
        let parts: Vec<_> = path.iter().map(|part| part.to_string_lossy()).collect();
        files.extend(std::fs::read_to_string(&path).map(|text| (parts.join("/"), text)));
    }
    Ok(files)
}
