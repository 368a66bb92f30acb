//! `settings` and `fact`: the constants of the rules, and what holds until further notice.

use crate::base::error::{Result, fail};
use crate::base::names::{self, Id};
use crate::base::text::{Text, Tone, msg};
use crate::base::typed::read_flag;
use crate::campaign::GAME;
use crate::host::command::{Args, Command, Takes};
use crate::host::play::{Play, say};
use crate::host::rules::settings::{Settings, Switches};
use serde_json::{Map, Value, json};

/// The value that gives a setting back to `overseer.toml` and the rules.
const DEFAULT: &str = "default";

pub fn commands() -> Vec<Command> {
    vec![
        Command::general("settings", "rules", settings)
            .optional_word("search", Takes::Rest)
            .any_option(|play| Ok(play.rules.settings.keys().cloned().collect()))
            .example("settings critical")
            .example("settings menus=no critical_threshold=6")
            .example("settings menus=default"),
        Command::general("fact", "rules", fact)
            .optional_word("fact", Takes::Name("fact", |play| Ok(play.rules.facts.keys().cloned().collect())))
            .optional_word("state", Takes::Suggested(|_| Ok(["yes", "no", DEFAULT].map(Id::from).to_vec())))
            .example("fact sneak yes")
            .example("fact sneak default"),
    ]
}

fn value_text(value: &Value) -> Text {
    match value {
        Value::Bool(flag) => Text::flag(*flag),
        Value::String(text) => text.into(),
        other => other.to_string().into(),
    }
}

/// Whether each word of a search is in one of the texts. A plural finds its singular.
pub(super) fn is_found(search: &str, texts: &[&str]) -> bool {
    let texts: Vec<Id> = texts.iter().map(|text| names::fold(text)).collect();
    let has = |word: &str| {
        texts.iter().any(|text| text.contains(word.strip_suffix('s').filter(|_| word.len() > 3).unwrap_or(word)))
    };
    names::fold(search).split('_').all(has)
}

/// The setting that some words name whole, in any language.
pub(super) fn named(play: &Play, words: &str) -> Option<Id> {
    names::whole(&names::fold(words), &play.rules.settings.keys().collect::<Vec<_>>())
}

fn search(play: &Play, words: &str) -> Result<Vec<Id>> {
    let (settings, language) = (&play.rules.settings, play.rules.language.get());
    let fits = |id: &&Id| {
        let name = names::as_typed("setting", id).plain(language);
        play.rules.setting(id).is_ok_and(|one| is_found(words, &[id, &name, &one.help(id).plain(language)]))
    };
    let found: Vec<Id> = settings.keys().filter(fits).cloned().collect();
    if found.is_empty() { Err(names::unknown_as_typed(words, "setting", settings.keys())) } else { Ok(found) }
}

pub(super) fn describe(play: &Play, ids: &[Id]) -> Result<Value> {
    let (mut rows, mut values) = (Vec::new(), Map::new());
    for id in ids {
        let (setting, value) = (play.rules.setting(id)?, play.setting(id)?);
        // A word may mean something else here than it does elsewhere.
        let choice = |word: &str| {
            let usual = names::as_typed("value", word).plain(play.rules.language.get());
            Text::Translatable(format!("choice-{id}-{word}").into(), usual)
        };
        let shown = |value: &Value| match value.as_str().filter(|_| !setting.choices.is_empty()) {
            Some(word) => choice(word),
            None => value_text(value),
        };
        let usual = (value != setting.default).then(|| msg!("setting-usually", value = shown(&setting.default)));
        let choices = Text::list(setting.choices.iter().map(Id::as_str).map(choice));
        let choices = (!choices.is_empty()).then(|| choices.bracketed());
        let about = Text::join([setting.help(id)].into_iter().chain(choices).chain(usual), " ");
        rows.push(vec![
            Text::join([names::as_typed("setting", id), shown(&value).tone(Tone::Strong)], "="),
            about.tone(Tone::Faint),
        ]);
        values.insert(id.to_string(), value);
    }
    play.say(|| Text::Grid(rows));
    Ok(values.into())
}

fn is_default(word: &str) -> bool {
    names::standard(word, &[DEFAULT]) == DEFAULT
}

fn change(play: &Play, id: &Id, text: &str) -> Result<()> {
    let value = (!is_default(text)).then(|| play.rules.setting(id)?.accept(id, &text.into())).transpose()?;
    play.edit(&GAME, |settings: &mut Settings| match value {
        Some(value) => _ = settings.0.insert(id.clone(), value),
        None => _ = settings.0.remove(id),
    })
}

fn settings(play: &Play, args: &Args) -> Result<Value> {
    let words = args.word("search");
    let mut changed = Vec::new();
    for (key, text) in &args.others {
        let id = names::pick(key, "setting", play.rules.settings.keys())?;
        change(play, &id, text)?;
        changed.push(id);
    }
    if !changed.is_empty() {
        return if words.is_empty() { describe(play, &changed) } else { fail!("settings-search-or-change") };
    }
    // `settings menus off` and `settings stimpak 6` mean what they say, where the words find one setting.
    let is_value = |id: &Id, text: &str| {
        is_default(text) || play.rules.setting(id).is_ok_and(|one| one.accept(id, &text.into()).is_ok())
    };
    if let Some((words, text)) = words.rsplit_once(' ') {
        let exact = named(play, words).map(|id| vec![id]);
        match exact.map_or_else(|| search(play, words), Ok).unwrap_or_default().as_slice() {
            [id] if is_value(id, text) => {
                return change(play, id, text).and_then(|()| describe(play, std::slice::from_ref(id)));
            }
            several @ [_, _, ..] if text.parse::<i64>().is_ok() => {
                return Err(names::ambiguous(words, "setting", several));
            }
            _ => {}
        }
    }
    let values = describe(play, &search(play, &words)?)?;
    play.hint(msg!("settings-how-to-change"));
    Ok(values)
}

fn fact(play: &Play, args: &Args) -> Result<Value> {
    if let Some(id) = args.text("fact") {
        let state = args.text("state").unwrap_or("yes".into());
        let holds = (!is_default(&state)).then(|| read_flag("", &state)).transpose()?;
        play.edit(&GAME, |switches: &mut Switches| match holds {
            Some(holds) => switches.facts.insert(id, holds),
            None => switches.facts.remove(&id),
        })?;
    }
    let facts = &play.game::<Switches>()?.facts;
    let standing =
        facts.iter().map(|(id, holds)| Text::join([names::as_typed("fact", id), value_text(&json!(holds))], "="));
    say!(play, "facts-standing", count = facts.len(), facts = Text::list(standing));
    Ok(json!({ "facts": facts }))
}
