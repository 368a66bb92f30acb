//! The built-in packs came after the first campaigns, which may own any of their names. The campaign's wins, and what
//! the pack had under that name goes on under a second one, which is what the pack's own scripts then mean by it.

use super::files::Source;
use super::{Definition, Rulebook};
use crate::base::names::Id;
use crate::host::hooks::Live;
use rustc_hash::FxHashSet;

pub(super) const FOLDER: &str = "scripts/packs/";
const MODULES: &str = "scripts/lib/packs/";
const PREFIX: &str = "built_in_";

/// The sets of names that cannot clash with one another.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Space {
    Rule,
    Hook,
    Setting,
    /// Facts too, which are typed as options are.
    Option,
    Command,
}

/// The names that the built-in packs have given up.
#[derive(Default)]
pub struct Yielded(FxHashSet<(Space, Id)>);

pub fn is_of_built_in_pack(source: &Source) -> bool {
    source.built_in && source.name.starts_with(FOLDER)
}

fn second_name(id: &str) -> Id {
    format!("{PREFIX}{id}").into()
}

impl Yielded {
    fn has(&self, space: Space, id: &str) -> bool {
        !self.0.is_empty() && self.0.contains(&(space, id.into()))
    }

    /// What a pack's thing is called in this campaign.
    pub fn name(&self, space: Space, id: &Id) -> Id {
        if self.has(space, id) { second_name(id) } else { id.clone() }
    }
}

impl Rulebook {
    fn is_called_by_a_pack(&self) -> bool {
        self.scripts.caller().is_some_and(|place| [FOLDER, MODULES].iter().any(|one| place.file.starts_with(one)))
    }

    /// What the script that is calling means by a name.
    pub fn meant(&self, space: Space, id: &Id) -> Id {
        if self.yielded.has(space, id) && self.is_called_by_a_pack() { second_name(id) } else { id.clone() }
    }

    /// The name by which the script that is calling knows a rule.
    pub fn as_known(&self, rule: &Id) -> Id {
        let first = rule.strip_prefix(PREFIX).filter(|id| self.yielded.has(Space::Rule, id));
        first.filter(|_| self.is_called_by_a_pack()).map_or_else(|| rule.clone(), Id::from)
    }
}

fn space(definition: &Definition) -> Option<Space> {
    match definition.definer {
        "override" | "table" => None,
        "command" => Some(Space::Command),
        "fact" => Some(Space::Option),
        "hook" => Some(Space::Hook),
        _ => Some(Space::Rule),
    }
}

/// The names that a definition takes.
fn names(definition: &Definition) -> Vec<(Space, Id)> {
    let Some(own) = space(definition) else { return Vec::new() };
    let mut names = Vec::from_iter(definition.text("id").map(|id| (own, id.clone())));
    for (key, space) in [("settings", Space::Setting), ("options", Space::Option)] {
        let entries = definition.fields.get(key).entries().into_iter().flatten();
        names.extend(entries.filter(|_| own == Space::Rule).map(|entry| (space, entry.0.clone())));
    }
    names
}

/// Renames what a definition or an offer refers to and, given its `own` space, what it defines.
fn rename(fields: &mut Live, own: Option<Space>, yielded: &Yielded) {
    let Live::Table(fields) = fields else { return };
    for (key, value) in fields {
        let space = match key.as_str() {
            "id" if let Some(own) = own => own,
            "rule" => Space::Rule,
            "settings" => Space::Setting,
            "options" if own == Some(Space::Rule) => Space::Option,
            "on" | "modify" | "replace" | "offers" | "at" => Space::Hook,
            _ => continue,
        };
        match value {
            Live::String(id) => *id = yielded.name(space, id),
            Live::List(offers) => offers.iter_mut().for_each(|offer| rename(offer, None, yielded)),
            Live::Table(entries) => {
                entries.iter_mut().for_each(|entry| entry.0 = yielded.name(space, &entry.0));
                entries.sort_by(|a, b| a.0.cmp(&b.0));
            }
            _ => {}
        }
    }
}

/// Takes from the built-in packs the names that are the GM's.
pub(super) fn apply(definitions: &mut Vec<Definition>) -> Yielded {
    let own = || definitions.iter().filter(|one| !one.source.built_in);
    let owned: FxHashSet<_> = own().flat_map(names).collect();
    if owned.is_empty() {
        return Yielded::default();
    }
    // These are on sheets, on items or in the GM's lines, where only one meaning can be meant.
    let identity = |one: &Definition| Some((one.definer, one.text("id")?.clone()));
    let replacing: FxHashSet<_> =
        own().filter(|one| matches!(one.definer, "trait" | "gear" | "fact")).filter_map(identity).collect();
    definitions
        .retain(|one| !is_of_built_in_pack(&one.source) || identity(one).is_none_or(|it| !replacing.contains(&it)));

    let of_packs = || definitions.iter().filter(|one| is_of_built_in_pack(&one.source));
    let conditions = of_packs().filter(|one| one.definer == "condition").filter_map(|one| one.text("id"));
    let conditions: Vec<_> = conditions.filter(|&id| owned.contains(&(Space::Rule, id.clone()))).collect();
    // A modifier brings the condition that its hook is named after, so the two go together.
    let follows = |id: &Id| id.split_once('.').is_some_and(|(first, _)| conditions.iter().any(|&id| id == first));
    let yielded = Yielded(of_packs().flat_map(names).filter(|name| owned.contains(name) || follows(&name.1)).collect());

    let mut hidden = Vec::new();
    for definition in definitions.iter_mut().filter(|one| is_of_built_in_pack(&one.source)) {
        let Some(own) = space(definition) else { continue };
        if own == Space::Command && definition.text("id").is_some_and(|id| yielded.has(own, id)) {
            // It also stays where it was, hidden, since the campaign's command may wrap it.
            let mut copy = definition.clone();
            rename(&mut copy.fields, None, &yielded);
            hidden.push(copy);
        }
        rename(&mut definition.fields, Some(own), &yielded);
    }
    definitions.extend(hidden);
    yielded
}
