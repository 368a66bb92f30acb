//! The LuaCATS definitions, from which lua-language-server completes and checks `ctx` for each hook.

use super::{ClassDoc, aliases, classes};
use crate::host::hooks::{Hook, HookKind};
use crate::host::rules::Rulebook;
use crate::host::rules::schema::{self, DEFINERS, Field};
use crate::script::HELPERS;
use itertools::Itertools;

fn pascal_case(id: &str) -> String {
    id.split(['.', '_']).map(crate::base::names::capitalised).collect()
}

/// The class of a hook's `ctx`. A system's id may start with a digit, which a class's name cannot.
fn context_class(hook: &Hook) -> String {
    format!("Context.{}", pascal_case(&hook.id))
}

fn field(name: &str, kind: &str, help: &str) -> String {
    let (name, kind) = match kind.strip_suffix('?') {
        Some(kind) => (format!("{name}?"), kind),
        None if kind == "any" && !name.starts_with('[') => (format!("{name}?"), kind),
        None => (name.to_owned(), kind),
    };
    let help = help.split_whitespace().join(" ");
    if help.is_empty() { format!("---@field {name} {kind}\n") } else { format!("---@field {name} {kind} # {help}\n") }
}

/// Turns `(parameters): result` into a function's type.
fn function(this: Option<&str>, signature: &str) -> String {
    match this {
        Some(class) if signature.starts_with("()") => format!("fun(self: {class}{}", &signature[1..]),
        Some(class) => format!("fun(self: {class}, {}", &signature[1..]),
        None => format!("fun{signature}"),
    }
}

fn record<'a>(heading: &str, fields: impl IntoIterator<Item = &'a Field>) -> String {
    let fields: String = fields.into_iter().map(|(name, kind, help)| field(name, kind, help)).collect();
    format!("---@class {heading}\n{fields}")
}

fn class(class: &ClassDoc, rules: &Rulebook) -> String {
    let member = |(name, signature, help): &(&str, &str, &str)| match signature.starts_with('(') {
        true => field(name, &format!("({})", function(Some(class.name), signature)), help),
        false => field(name, signature, help),
    };
    let own: String = match class.name {
        "Facts" => rules.facts.iter().map(|(id, help)| field(id, "boolean", &help.plain(Default::default()))).collect(),
        "Args" => field("[string]", "any", ""),
        "Text" => "---@operator concat(any): Text\n".to_owned(),
        _ => String::new(),
    };
    let members: String = class.members.iter().map(member).collect();
    format!("---{}\n---@class {}\n{members}{own}", class.help, class.name)
}

fn handlers(heading: &str, section: &str, rules: &Rulebook) -> String {
    let handler = |hook: &Hook| {
        let ctx = context_class(hook);
        let kind = match hook.kind {
            HookKind::Number => format!("fun(ctx: {ctx}, number: Number)?"),
            HookKind::Set => format!("fun(ctx: {ctx}, set: Set)?"),
            HookKind::Panel => format!("fun(ctx: {ctx}, panel: Panel)?"),
            HookKind::Words => format!("fun(ctx: {ctx}, words: Words)?"),
            HookKind::Event => format!("fun(ctx: {ctx})?"),
            HookKind::Step => format!("(fun(ctx: {ctx}): any)?"),
        };
        field(&format!("[\"{}\"]", hook.id), &kind, &hook.help)
    };
    let hooks = rules.hooks.values().filter(|hook| hook.kind.section() == section);
    format!("---@class (exact) {heading}\n{}", hooks.map(|hook| handler(hook)).collect::<String>())
}

fn contexts(rules: &Rulebook) -> Vec<String> {
    let context = |hook: &Hook| {
        let fields: String = hook.fields().map(|(name, kind)| field(name, kind, "")).collect();
        format!("---@class {}: Context\n{fields}", context_class(hook))
    };
    // An offer names its hook in a string, and a module's function may serve several hooks, or a command.
    let fields = rules
        .hooks
        .values()
        .flat_map(|hook| hook.fields())
        .chain([("args", "Args")])
        .map(|(name, kind)| (name, kind.trim_end_matches('?')))
        .unique();
    let kinds = fields.into_group_map().into_iter().sorted();
    let any: String =
        kinds.map(|(name, kinds)| field(name, if kinds.len() == 1 { kinds[0] } else { "any" }, "")).collect();
    let shared = [
        format!("---@class AnyContext: Context\n{any}"),
        format!("---@class CommandContext: Context\n{}", field("args", "Args", "")),
    ];
    rules.hooks.values().map(|hook| context(hook)).chain(shared).collect()
}

fn host() -> String {
    let definer = |definer: &schema::Definer| {
        field(definer.id, &format!("fun(definition: {}Definition)", pascal_case(definer.id)), definer.help)
    };
    let helpers =
        HELPERS.iter().map(|(name, signature, help, _)| field(name, &format!("({})", function(None, signature)), help));
    let fields: String = DEFINERS.iter().map(definer).chain(helpers).collect();
    format!("---@class Host\n{}{fields}host = ...\n", field("api_version", "integer", "The version of this API."))
}

pub fn definitions(rules: &Rulebook) -> String {
    let mut blocks =
        vec!["---@meta\n-- Overseer's Lua API, for editors. The command `editor` writes this file.\n".to_owned()];
    let alias = |(name, ids): (&str, &[&str])| {
        // Rules declare more damage types.
        let others = if name == "DamageType" { "|string" } else { "" };
        format!("---@alias {name} {}{others}\n", ids.iter().map(|id| format!("\"{id}\"")).join("|"))
    };
    blocks.extend(aliases().into_iter().map(alias));
    blocks.extend(classes(rules.parts).iter().map(|one| class(one, rules)));
    blocks.extend(contexts(rules));
    for (heading, section) in [("ModifyHandlers", "modify"), ("OnHandlers", "on"), ("ReplaceHandlers", "replace")] {
        blocks.push(handlers(heading, section, rules));
    }
    blocks.extend(schema::RECORDS.iter().map(|(name, _, fields)| record(name, *fields)));
    blocks.extend(["Word", "Option", "Question"].map(|name| format!("---@alias {name} Param\n")));
    blocks.extend(
        DEFINERS.iter().map(|definer| record(&format!("{}Definition", pascal_case(definer.id)), definer.fields())),
    );
    blocks.push(host());
    blocks.join("\n")
}
