//! The scripts, data and pages that come with the program. The `edit` profile reads them from the checkout.

use std::sync::LazyLock;

// From `build/`: the `FOLDERS`; their files' `NAMES` in order, each with its place in `TEXTS`, `COMPILED` and `DECLARED`;
// and the `LANGUAGES`, each with its place in `CATALOGUES`.
include!(concat!(env!("OUT_DIR"), "/built_in.rs"));

/// The files' names, in order, and their texts.
fn files() -> (&'static [&'static str], &'static [&'static str]) {
    static IN_CHECKOUT: LazyLock<(Vec<&str>, Vec<&str>)> = LazyLock::new(|| in_checkout().into_iter().unzip());
    if cfg!(debug_assertions) { (&IN_CHECKOUT.0, &IN_CHECKOUT.1) } else { (NAMES, TEXTS) }
}

fn in_checkout() -> std::collections::BTreeMap<&'static str, &'static str> {
    let checkout = std::path::Path::new(env!("CARGO_MANIFEST_DIR"));
    let entries = FOLDERS.iter().flat_map(|folder| walkdir::WalkDir::new(checkout.join(folder)));
    let read = |entry: walkdir::DirEntry| {
        let text = std::fs::read_to_string(entry.path()).ok()?;
        let parts = entry.path().strip_prefix(checkout).ok()?.iter().map(|part| part.to_string_lossy());
        Some((&*itertools::join(parts, "/").leak(), &*text.leak()))
    };
    entries.flatten().filter_map(read).collect()
}

pub fn text(name: &str) -> Option<&'static str> {
    let (names, texts) = files();
    Some(texts[names.binary_search(&name).ok()?])
}

/// The names of the built-in files that start with `prefix`, in order.
pub fn names(prefix: &str) -> &'static [&'static str] {
    let names = files().0;
    let from = &names[names.partition_point(|name| *name < prefix)..];
    &from[..from.partition_point(|name| name.starts_with(prefix))]
}

/// A file's place in the build's lists, unless it has been edited since.
fn as_built(name: &str) -> Option<usize> {
    NAMES.binary_search(&name).ok().filter(|at| !cfg!(debug_assertions) || text(name) == Some(TEXTS[*at]))
}

/// A script as Lua's bytecode.
pub fn compiled(name: &str) -> Option<&'static [u8]> {
    Some(COMPILED[as_built(name)?]).filter(|code| !code.is_empty())
}

/// The build's notes of what a script declares.
pub fn declared(name: &str) -> Option<&'static str> {
    Some(DECLARED[as_built(name)?]).filter(|notes| !notes.is_empty())
}

/// All the messages of a language, sorted by id, as they were when the program was built.
pub fn catalogue(language: &str) -> &'static str {
    LANGUAGES.iter().position(|code| *code == language).map_or("", |at| CATALOGUES[at])
}
