//! The built-in packs came after the first campaigns, which may own any of their names. The campaign's wins.

use super::Definition;
use super::files::Source;
use crate::base::names::Id;
use crate::host::hooks::Live;
use rustc_hash::FxHashSet;

pub(super) const FOLDER: &str = "scripts/packs/";

pub fn is_of_built_in_pack(source: &Source) -> bool {
    source.built_in && source.name.starts_with(FOLDER)
}

/// The names that a definition takes, each with its kind. Commands are left out, since one can hide another.
fn names(definition: &Definition) -> Vec<(&'static str, Id)> {
    let keys =
        |key, kind| definition.fields.get(key).entries().into_iter().flatten().map(move |one| (kind, one.0.clone()));
    let itself = |kind| definition.text("id").map(|id| (kind, id.clone())).into_iter();
    match definition.definer {
        "command" | "override" | "table" => Vec::new(),
        "fact" => itself("option").collect(),
        "hook" => itself("hook").collect(),
        _ => itself("rule").chain(keys("settings", "setting")).chain(keys("options", "option")).collect(),
    }
}

/// What a pack calls its setting, option or rule when the campaign has the plain name.
fn second_name(id: &str) -> Id {
    format!("built_in_{id}").into()
}

/// The setting or option that a script means by `id`, among those that `exists` knows.
pub fn meant(script: &Source, id: &Id, exists: impl Fn(&Id) -> bool) -> Id {
    is_of_built_in_pack(script).then(|| second_name(id)).filter(exists).unwrap_or_else(|| id.clone())
}

fn entry<'a>(definition: &'a mut Definition, key: &str) -> Option<&'a mut Live> {
    let Live::Table(entries) = &mut definition.fields else { return None };
    entries.iter_mut().find(|entry| entry.0 == key).map(|entry| &mut entry.1)
}

/// Gives a second name to the settings and options that are `owned`, and to such a rule if it is among `with_commands`.
fn rename(definition: &mut Definition, owned: &FxHashSet<(&str, Id)>, with_commands: &FxHashSet<Id>) {
    for (key, kind) in [("settings", "setting"), ("options", "option")] {
        let is_rule = definition.definer != "command";
        let Some(Live::Table(entries)) = entry(definition, key).filter(|_| is_rule) else { continue };
        let taken = entries.iter_mut().filter(|entry| owned.contains(&(kind, entry.0.clone())));
        taken.for_each(|entry| entry.0 = second_name(&entry.0));
        entries.sort_by(|a, b| a.0.cmp(&b.0));
    }
    let key = if definition.definer == "command" { "rule" } else { "id" };
    if let Some(Live::String(id)) = entry(definition, key)
        && with_commands.contains(id)
        && owned.contains(&("rule", id.clone()))
    {
        *id = second_name(id);
    }
}

/// Takes from the built-in packs the names that are the GM's, and as little else as it can.
pub(super) fn apply(definitions: &mut Vec<Definition>) {
    let owned: FxHashSet<_> = definitions.iter().filter(|one| !one.source.built_in).flat_map(names).collect();
    if owned.is_empty() {
        return;
    }
    let of_packs = || definitions.iter().filter(|one| is_of_built_in_pack(&one.source));
    let served: FxHashSet<Id> = of_packs().filter_map(|one| one.text("rule").cloned()).collect();
    let plain = of_packs().filter(|one| one.definer == "rule").filter_map(|one| one.text("id").cloned());
    let with_commands = plain.filter(|id| served.contains(id)).collect();
    for definition in definitions.iter_mut().filter(|one| is_of_built_in_pack(&one.source)) {
        rename(definition, &owned, &with_commands);
    }

    let facts = definitions.iter().filter(|one| !one.source.built_in && one.definer == "fact");
    let facts: FxHashSet<Id> = facts.filter_map(|one| one.text("id").cloned()).collect();
    let clashes =
        |one: &Definition| is_of_built_in_pack(&one.source) && names(one).iter().any(|name| owned.contains(name));
    // The rest of a file calls on its conditions, hooks and facts by name, and cannot do without them.
    let stands_alone = |one: &Definition| match one.definer {
        "fact" => one.text("id").is_some_and(|id| facts.contains(id)),
        kind => matches!(kind, "trait" | "gear" | "rule"),
    };
    let needed = definitions.iter().filter(|one| clashes(one) && !stands_alone(one));
    let files: FxHashSet<String> = needed.map(|one| one.source.name.clone()).collect();
    let gone =
        definitions.extract_if(.., |one| clashes(one) || one.source.built_in && files.contains(&one.source.name));
    let gone: FxHashSet<_> = gone.flat_map(|one| names(&one)).collect();
    let is_orphan = |one: &Definition| one.text("rule").is_some_and(|rule| gone.contains(&("rule", rule.clone())));
    definitions.retain(|one| !is_of_built_in_pack(&one.source) || !is_orphan(one));
}
