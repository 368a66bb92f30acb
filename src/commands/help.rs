//! `help`: the commands of the system in play, and each one's options and examples.

use crate::base::error::Result;
use crate::base::names::{self, Id};
use crate::base::text::{self, Language, Text, Tone, layout, msg};
use crate::host::command::usage::{self, verb, word_name};
use crate::host::command::{self, Args, Command, Param, Run, Takes, common};
use crate::host::panel::fields::{self, Field};
use crate::host::play::Play;
use crate::host::rules::RuleKind;
use crate::host::rules::settings::FALLOUT;
use crate::host::{actor, seat};
use crate::session;
use itertools::Itertools;
use serde_json::{Value, json};
use std::rc::Rc;
use textwrap::core::display_width;

/// The topic that lists the options which every command takes.
const OPTIONS: &str = "options";
/// The topic that lists every command, however long that is.
const ALL: &str = "all";
/// The topic that lists the keys which rules add to sheets.
const FIELDS: &str = "fields";
/// A screen, less a line for the prompt.
const SCREEN_LINES: usize = 23;
const SCREEN_WIDTH: usize = 80;
/// The headings, from what every evening needs to what few do. Any other stands at the empty one.
const BY_NEED: [&str; 17] = [
    "dice",
    "fight",
    "actions",
    "zones",
    "healing",
    "time",
    "characters",
    "gear",
    "campaign",
    "seats",
    "wasteland",
    "",
    "odds",
    "program",
    "files",
    "rules",
    "perks",
];

pub fn commands() -> Vec<Command> {
    let topics = |play: &Play| {
        Ok(command::all(play)?.iter().map(|one| one.id.clone()).chain([OPTIONS, ALL, FIELDS].map(Id::from)).collect())
    };
    vec![
        Command::general("help", "program", help)
            .optional_word("topic", Takes::Phrase(topics))
            .example("help attack")
            .example("help options")
            .example("help all"),
        session::command("quit", "program", |session, _| {
            session.is_over = true;
            Ok(json!({}))
        })
        .example("quit"),
    ]
}

fn flag_name(id: &str) -> Text {
    Text::join(["+".into(), names::as_typed("option", id)], "")
}

fn option_name(option: &Param) -> Text {
    match option.takes {
        Takes::Flag => flag_name(&option.id),
        _ => Text::join([names::as_typed("option", &option.id), option.shape()], "="),
    }
}

fn help(play: &Play, args: &Args) -> Result<Value> {
    let Some(topic) = args.text("topic") else { return list(play, SCREEN_LINES) };
    // `help attack ada` is about `attack`.
    let verb = command::line::split_verb(&topic).0;
    help_on(play, &topic)
        .or_else(|error| if verb == topic { Err(error) } else { help_on(play, verb).map_err(|_| error) })
}

fn help_on(play: &Play, topic: &str) -> Result<Value> {
    if !names::matches(topic, [OPTIONS]).is_empty() && command::find(play, topic).is_err() {
        return common_options(play);
    }
    match command::find(play, topic) {
        Ok(command) => describe(play, &command),
        Err(_) if names::is_whole(topic, &[ALL]) => list(play, usize::MAX),
        Err(error) => match describe_group(play, topic)? {
            Some(group) => Ok(group),
            None if let Some(term) = describe_term(play, topic) => Ok(term),
            None if play.is_for_gm() => match crate::commands::workshop::help_on(play, topic)? {
                Some(rule) => Ok(rule),
                None => describe_fields(play, topic)?.ok_or(error),
            },
            None => describe_for_player(play, topic)?.ok_or(error),
        },
    }
}

/// A term of the game that is no rule or command, such as a use of Luck, has an entry `term-ID`.
fn describe_term(play: &Play, topic: &str) -> Option<Value> {
    let word = names::fold(topic);
    let mut ids = text::translated_ids(&word).into_iter().chain([word]);
    let id = ids.find(|id| text::has_message(&format!("term-{id}")) && play.rules.rule(id).is_none())?;
    play.say(|| Text::name(&id).tone(Tone::Strong));
    play.say(|| Text::Message(format!("term-{id}").into(), Vec::new()).indented());
    Some(json!({ "id": id, "kind": "term" }))
}

fn field_help(field: &Field) -> (Text, Text) {
    (Text::join([names::as_typed("key", &field.id), field.param.shape()], "="), field.help())
}

/// One of the keys that rules add to sheets, or all of them.
fn describe_fields(play: &Play, topic: &str) -> Result<Option<Value>> {
    let (mut fields, is_all) = (fields::in_play(play)?, names::is_whole(topic, &[FIELDS]));
    fields.retain(|field| !field.is_computed() && (is_all || names::is_whole(topic, &[&field.id])));
    let rows = fields.iter().map(|field| field_help(field)).map(|(name, help)| vec![name, help]);
    play.say(|| Text::Grid(rows.collect()));
    Ok((!fields.is_empty()).then(|| json!({ "fields": fields.iter().map(|field| &field.id).collect_vec() })))
}

/// A player can look up what sheets and weapons have, but not the GM's house rules and settings.
fn describe_for_player(play: &Play, topic: &str) -> Result<Option<Value>> {
    let kinds = [RuleKind::Perk, RuleKind::Origin, RuleKind::Effect, RuleKind::Quality];
    let mut ids = kinds.map(|kind| play.rules.ids(kind)).concat();
    for own in seat::actors(play, &play.seat())? {
        actor::each_held(play, &own, |id, _| ids.push(id.clone()))?;
    }
    let Some(rule) = names::matches(topic, &ids).iter().exactly_one().ok().and_then(|id| play.rules.rule(id)) else {
        return Ok(None);
    };
    play.say(|| rule.name().tone(Tone::Strong));
    play.say(|| rule.summary().indented());
    Ok(Some(json!({ "id": rule.id, "kind": rule.kind.id() })))
}

pub fn heading(group: &Id) -> Text {
    Text::Translatable(format!("group-{group}").into(), group.replace('_', " "))
}

/// The commands under some headings, and the names of the headings that are `left` out.
fn overview(play: &Play, commands: &[Rc<Command>], shown: &[&Id], left: &[&Id]) -> Vec<Text> {
    let language = play.rules.language.get();
    let more = if play.is_for_gm() { msg!("help-more") } else { msg!("help-more-player") };
    let widest = shown.iter().map(|group| display_width(&heading(group).plain(language))).max().unwrap_or(0);
    let mut rows = Vec::new();
    for group in shown {
        let verbs = commands.iter().filter(|command| command.group == **group).map(|command| verb(command));
        let verbs = Text::join(verbs, " ").plain(language);
        let width = (SCREEN_WIDTH - 2).saturating_sub(widest).max(SCREEN_WIDTH / 2);
        for (index, line) in textwrap::wrap(&verbs, width).iter().enumerate() {
            rows.push(vec![
                if index == 0 { heading(group).tone(Tone::Strong) } else { "".into() },
                line.as_ref().into(),
            ]);
        }
    }
    let others = msg!("help-others", headings = Text::list(left.iter().map(|group| heading(group))));
    let filled = |text: Text| Text::from(layout::wrapped(&text.plain(language), SCREEN_WIDTH));
    let others = (!left.is_empty()).then(|| filled(others));
    [Text::Grid(rows)].into_iter().chain(others).chain([filled(more).tone(Tone::Faint)]).collect()
}

/// As many headings as fit in `height` lines.
fn list(play: &Play, height: usize) -> Result<Value> {
    let (commands, language) = (command::all(play)?, play.rules.language.get());
    let place = |id: &str| BY_NEED.iter().position(|known| *known == id);
    let groups = commands.iter().map(|command| &command.group).unique();
    let groups = groups.sorted_by_key(|group| place(group).or(place(""))).collect_vec();
    let pages =
        (1..=groups.len().min(height)).rev().map(|count| overview(play, &commands, &groups[..count], &groups[count..]));
    let fits = |page: &Vec<Text>| page.iter().map(|part| part.plain(language).lines().count()).sum::<usize>() <= height;
    for part in pages.find_or_first(fits).unwrap_or_default() {
        play.say(|| part);
    }
    let system = play.system()?;
    if height > SCREEN_LINES && play.is_for_gm() && play.rules.root(&system) != FALLOUT {
        play.say(|| msg!("help-of-2d20", system = system).tone(Tone::Faint));
    }
    Ok(json!({ "commands": commands.iter().map(|command| &command.id).collect::<Vec<_>>() }))
}

/// One line for each command under a heading; `None` if the topic is no heading.
fn describe_group(play: &Play, topic: &str) -> Result<Option<Value>> {
    let (mut commands, topic) = (command::all(play)?, names::fold(topic));
    commands.retain(|command| {
        command.group == topic || names::fold(&heading(&command.group).plain(play.rules.language.get())) == topic
    });
    let row = |command: &Command| {
        let summary = command.summary().plain(play.rules.language.get());
        vec![usage::line(command), summary.split_inclusive(['.', '\n']).next().unwrap_or_default().trim().into()]
    };
    play.say(|| Text::Grid(commands.iter().map(|command| row(command)).collect()));
    let ids: Vec<&Id> = commands.iter().map(|command| &command.id).collect();
    Ok((!ids.is_empty()).then(|| json!({ "commands": ids })))
}

fn describe(play: &Play, command: &Command) -> Result<Value> {
    let language = play.rules.language.get();
    // The manual and scripts know a command by its id.
    let id = (verb(command).plain(language) != command.id).then(|| Text::from(format!("({})", command.id)));
    play.say(|| Text::join([usage::line(command)].into_iter().chain(id.map(|id| id.tone(Tone::Faint))), "   "));
    play.say(|| command.summary().indented());
    let words = command.words.iter().map(|word| (word_name(word), command.help_for(word)));
    let words = words.filter(|(_, help)| !help.plain(language).is_empty());
    let allowed = command::keys(play, command);
    let own = command.options.iter().filter(|option| allowed.contains(&option.id));
    let options = own.clone().map(|option| (option_name(option), command.help_for(option)));
    let added = play
        .rules
        .options
        .values()
        .filter(|added| added.commands.contains(&command.id) && allowed.contains(&added.param.id));
    let added = added.map(|added| (option_name(&added.param), added.param.added_help()));
    let keys = if play.is_for_gm() { command.other_keys(play)? } else { Vec::new() };
    let fields = fields::in_play(play)?.into_iter().filter(|field| keys.contains(&field.id));
    // Ours are dozens, and would push a command's own help off the screen.
    let (ours, theirs): (Vec<_>, Vec<_>) = fields.partition(|field| field.rule.source.built_in);
    let added = added.chain(theirs.iter().map(|field| field_help(field)));
    let hidden = common::secrecy(play, command).filter(|key| *key == "hidden" && play.is_for_gm());
    let added = added.chain(hidden.map(|key| (flag_name(key), msg!("option-hidden"))));
    let rows: Vec<_> = words.chain(options).chain(added).map(|(name, help)| vec![name.indented(), help]).collect();
    if !rows.is_empty() {
        play.say(|| Text::Grid(rows));
    }
    if !ours.is_empty() {
        play.say(|| msg!("help-built-in-fields", count = ours.len()).indented());
    }
    // The examples are written for a GM, who plays everyone.
    let examples = if play.is_for_gm() { command.examples() } else { "".into() };
    for example in examples.plain(language).lines() {
        play.say(|| Text::join([msg!("example").tone(Tone::Faint), example.into()], " "));
    }
    if !matches!(command.run, Run::Session(_)) && command.options.len() > 3 {
        play.say(|| msg!("help-common").tone(Tone::Faint));
    }
    let options: Vec<&Id> = own.map(|option| &option.id).collect();
    let examples = examples.plain(Language::English);
    Ok(json!({ "command": command.id, "options": options, "examples": examples.lines().collect::<Vec<_>>() }))
}

fn common_options(play: &Play) -> Result<Value> {
    let common = |key: &str| {
        let valued = || Text::join([names::as_typed("option", key), "=…".into()], "");
        let name = if key == "force" { flag_name(key) } else { valued() };
        vec![name.indented(), Text::Message(format!("option-{key}").into(), vec![])]
    };
    if !play.is_for_gm() {
        let keys = ["use"].into_iter().chain(play.flag("players_dice")?.then_some("faces")).collect_vec();
        play.say(|| Text::Grid(keys.iter().copied().map(common).collect()));
        return Ok(json!({ "options": keys }));
    }
    let added = play.rules.options.values().filter(|added| added.commands.is_empty());
    let added = added.map(|added| vec![option_name(&added.param).indented(), added.param.added_help()]);
    let facts = play.rules.facts.iter().filter(|(id, _)| !play.lacks_what_adds(id));
    let facts = facts.map(|(id, help)| vec![flag_name(id).indented(), help.clone()]);
    let mut rows = vec![vec![msg!("help-options-heading").tone(Tone::Strong)]];
    rows.extend(common::KEYS.into_iter().map(common).chain(added));
    rows.push(vec![flag_name("secret").indented(), msg!("option-secret")]);
    rows.push(vec![msg!("help-facts-heading").tone(Tone::Strong)]);
    rows.extend(facts);
    play.say(|| Text::Grid(rows));
    Ok(json!({ "options": common::KEYS, "facts": play.rules.facts.keys().collect::<Vec<_>>() }))
}
