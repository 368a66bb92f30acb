//! `rules`, `rule`, `hooks` and `reload`: what is loaded, where it comes from, and whether it is on.

use super::settings::{self, describe, is_found};
use crate::base::error::{Result, fail};
use crate::base::names::{self, Id};
use crate::base::text::layout;
use crate::base::text::{Text, Tone, msg};
use crate::campaign::GAME;
use crate::host::command::{Args, Command, Takes};
use crate::host::hooks::{Hook, Reaction};
use crate::host::play::{Play, say};
use crate::host::rules::settings::Switches;
use crate::host::rules::{Rule, RuleKind, files, pack};
use crate::session;
use itertools::Itertools;
use serde_json::{Value, json};

pub fn commands() -> Vec<Command> {
    vec![
        Command::general("rules", "rules", rules)
            .optional_word("search", Takes::Rest)
            .example("rules")
            .example("rules effect"),
        Command::general("rule", "rules", switch)
            .word("rule", Takes::Name("rule", rule_ids))
            .optional_word("state", Takes::Flag),
        Command::general("hooks", "rules", hooks)
            .optional_word("search", Takes::Suggested(|play| Ok(play.rules.hooks.keys().cloned().collect())))
            .example("hooks damage")
            .example("hooks attack.damage_dice"),
        session::command("reload", "rules", |session, _| {
            session.reload()?;
            session.say(msg!("rules-reloaded"));
            Ok(json!({ "rules": session.rules.rules.len() }))
        })
        .example("reload"),
        session::command("retry", "rules", |session, _| session.retry()),
    ]
}

fn rule_ids(play: &Play) -> Result<Vec<Id>> {
    Ok(play.rules.rules.keys().cloned().collect())
}

/// `help` on a hook, a rule or a setting; `None` if the topic is none of these.
pub fn help_on(play: &Play, topic: &str) -> Result<Option<Value>> {
    if let Some(hook) = play.rules.hooks.get(topic) {
        return describe_hook(play, hook).map(Some);
    }
    if play.rules.settings.contains_key(topic) {
        return describe(play, &[topic.into()]).map(Some);
    }
    let rules = names::matches(topic, play.rules.rules.keys());
    if let Some(id) = settings::named(play, topic).filter(|_| !names::is_whole(topic, &rules)) {
        let values = describe(play, std::slice::from_ref(&id))?;
        play.hint(msg!("setting-in-files", id = id));
        return Ok(Some(values));
    }
    match rules.as_slice() {
        [id] => describe_rule(play, &play.rules.rules[id]).map(Some),
        // An origin's trait and a foe's ability may have one name.
        [first, others @ ..] if names::is_whole(topic, &rules) => {
            let result = describe_rule(play, &play.rules.rules[first])?;
            others.iter().try_for_each(|id| describe_rule(play, &play.rules.rules[id]).map(drop))?;
            Ok(Some(result))
        }
        _ if topic.contains('.') => Err(names::unknown(topic, "hook", play.rules.hooks.keys())),
        _ => Ok(None),
    }
}

fn state_text(on: bool) -> Text {
    if on { msg!("state-on").tone(Tone::Good) } else { msg!("state-off").tone(Tone::Faint) }
}

fn origin_text(rule: &Rule) -> Text {
    let own = if rule.source.built_in { msg!("origin-built-in") } else { rule.source.name.as_str().into() };
    let changes = rule.overrides.iter().map(|(source, _)| msg!("origin-overridden", file = &source.name));
    Text::list([own].into_iter().chain(changes))
}

fn rule_json(rule: &Rule, on: bool) -> Value {
    json!({ "rule": rule.id, "kind": rule.kind.id(), "on": on, "file": rule.source.name, "built_in": rule.source.built_in })
}

fn describe_rule(play: &Play, rule: &Rule) -> Result<Value> {
    let on = play.switches()?.is_on(rule);
    let about = Text::list([names::kind(rule.kind.id()), origin_text(rule), state_text(on)]);
    play.say(|| Text::join([rule.name().tone(Tone::Strong), about], ": "));
    if !rule.summary().plain(play.rules.language.get()).is_empty() {
        play.say(|| rule.summary().indented());
    }
    Ok(rule_json(rule, on))
}

fn rules(play: &Play, args: &Args) -> Result<Value> {
    let (switches, language) = (play.switches()?, play.rules.language.get());
    let kinds: Vec<&str> = RuleKind::ALL.into_iter().map(RuleKind::id).chain(["all"]).collect();
    let search = names::standard(&args.word("search"), &kinds);
    let kind = RuleKind::ALL
        .into_iter()
        .find(|kind| !search.is_empty() && is_found(&search, &[kind.id()]) && search.len() > 3);
    let is_listed = |rule: &Rule| match (search.as_str(), kind) {
        ("all", _) => true,
        // By default, the rules that differ from table to table.
        ("", _) => {
            let is_switched = rule.kind != RuleKind::System && !switches.is_on(rule);
            rule.kind == RuleKind::HouseRule || !rule.source.built_in || !rule.overrides.is_empty() || is_switched
        }
        (_, Some(kind)) => rule.kind == kind,
        _ => is_found(&search, &[&rule.id, &rule.name().plain(language), &rule.summary().plain(language)]),
    };
    let listed: Vec<_> = play.rules.rules.values().filter(|rule| is_listed(rule)).collect();
    if listed.is_empty() && !search.is_empty() {
        return Err(names::unknown_as_typed(&search, "rule", play.rules.rules.keys()));
    }
    let row = |rule: &Rule| {
        let summary: String = rule.summary().plain(language);
        let short = textwrap::wrap(&summary, layout::within(60))
            .first()
            .map(|line| format!("{line}{}", if line.len() < summary.len() { "…" } else { "" }));
        let about = Text::from(short.unwrap_or_default()).tone(Tone::Faint);
        vec![state_text(switches.is_on(rule)), names::as_typed("rule", &rule.id), origin_text(rule), about]
    };
    play.say(|| Text::Grid(listed.iter().map(|rule| row(rule)).collect()));
    for pack in pack::all(&play.rules.files)?.iter().filter(|_| search.is_empty()) {
        let is_its = |rule: &&std::rc::Rc<Rule>| files::pack_of(&rule.source.name) == Some(&pack.folder);
        let count = play.rules.rules.values().filter(is_its).count();
        say!(
            play,
            "pack-line",
            name = pack.title(),
            folder = &pack.folder,
            count = count,
            description = &pack.description
        );
    }
    play.hint(msg!("rules-how-to-switch"));
    Ok(json!({ "rules": listed.iter().map(|rule| rule_json(rule, switches.is_on(rule))).collect::<Vec<_>>() }))
}

fn switch(play: &Play, args: &Args) -> Result<Value> {
    let rule = play.rules.known_rule(&args.word("rule"))?;
    if args.has("state") {
        if rule.kind == RuleKind::System {
            fail!("system-has-no-switch", system = &rule.id);
        }
        play.edit(&GAME, |switches: &mut Switches| switches.rules.insert(rule.id.clone(), args.flag("state")))?;
    }
    describe_rule(play, rule)
}

fn hook_help(hook: &Hook) -> Text {
    Text::written(&format!("hook-help-{}", hook.id.replace('.', "-")), &hook.help, !hook.is_taken())
}

fn describe_hook(play: &Play, hook: &Hook) -> Result<Value> {
    let switches = play.switches()?;
    play.say(|| Text::join([Text::from(&hook.id).tone(Tone::Strong), hook_help(hook)], ": "));
    let fields = Text::list(hook.fields().map(|(name, kind)| format!("ctx.{name} ({kind})")));
    let shape =
        format!("{} = {{ [\"{}\"] = function({}) … end }}", hook.kind.section(), hook.id, hook.kind.parameters());
    play.say(|| Text::from(shape).indented());
    if !fields.is_empty() {
        play.say(|| fields.indented());
    }
    let listeners: Vec<_> = play.rules.listeners.of(hook).collect();
    say!(play, "hook-listeners", count = listeners.len());
    let row = |listener: &&std::rc::Rc<crate::host::hooks::Listener>| {
        let place = match &listener.reaction {
            Reaction::Run(function) => function.place(),
            Reaction::Offer(_) => listener.rule.place(),
        };
        vec![
            state_text(switches.is_on(&listener.rule)).indented(),
            names::as_typed("rule", &listener.rule.id),
            Text::from(place.label()).tone(Tone::Faint),
        ]
    };
    play.say(|| Text::Grid(listeners.iter().map(row).collect()));
    let ids: Vec<&Id> = listeners.iter().map(|listener| &listener.rule.id).unique().collect();
    Ok(json!({ "hook": hook.id, "section": hook.kind.section(), "listeners": ids }))
}

fn hooks(play: &Play, args: &Args) -> Result<Value> {
    let search = args.word("search");
    if let Some(hook) = play.rules.hooks.get(&search) {
        return describe_hook(play, hook);
    }
    let found: Vec<_> = play.rules.hooks.values().filter(|hook| is_found(&search, &[&hook.id])).collect();
    if found.is_empty() {
        return Err(names::unknown(&search, "hook", play.rules.hooks.keys()));
    }
    let row = |hook: &Hook| {
        let help = hook_help(hook).plain(play.rules.language.get());
        let first_sentence = help.split_inclusive(". ").next().unwrap_or_default();
        vec![(&hook.id).into(), hook.kind.section().into(), Text::from(first_sentence).tone(Tone::Faint)]
    };
    play.say(|| Text::Grid(found.iter().map(|hook| row(hook)).collect()));
    Ok(json!({ "hooks": found.iter().map(|hook| &hook.id).collect::<Vec<_>>() }))
}
