//! Changing the rules during play.

use super::{Args, Command, Takes};
use crate::campaign::GAME;
use crate::error::Result;
use crate::names;
use crate::play::{Play, say};
use crate::rules::settings::{Settings, Switches};
use serde_json::{Value, json};

pub fn commands() -> Vec<Command> {
    vec![
        Command::general("settings", "rules", settings)
            .any_option(|play| Ok(play.rules.settings.keys().cloned().collect()))
            .example("settings menus=no"),
        Command::general("rule", "rules", switch)
            .word("rule", Takes::Name("rule", |play| Ok(play.rules.rules.keys().cloned().collect())))
            .word("state", Takes::Flag)
            .example("rule gunslinger off"),
    ]
}

/// `help` on something other than a command; `None` if the topic is unknown.
pub fn help_on(play: &Play, topic: &str) -> Result<Option<Value>> {
    let Some(rule) = play.rules.rule(&names::fold(topic)) else { return Ok(None) };
    play.say(|| crate::text::Text::join([rule.name(), rule.summary()], ": "));
    Ok(Some(json!({ "rule": rule.id })))
}

fn settings(play: &Play, args: &Args) -> Result<Value> {
    let mut changed = serde_json::Map::new();
    for (key, text) in &args.others {
        let id = names::pick(key, "setting", play.rules.settings.keys())?;
        let value = play.rules.settings[&id].accept(&id, &text.as_str().into())?;
        play.edit(&GAME, |settings: &mut Settings| settings.0.insert(id.clone(), value.clone()))?;
        say!(play, "now-set", key = &id, value = text);
        changed.insert(id.into(), value);
    }
    Ok(changed.into())
}

fn switch(play: &Play, args: &Args) -> Result<Value> {
    let (id, on) = (args.word("rule"), args.flag("state"));
    play.edit(&GAME, |switches: &mut Switches| switches.rules.insert(id.clone(), on))?;
    say!(play, "now-set", key = &id, value = if on { "on" } else { "off" });
    Ok(json!({ "rule": id, "on": on }))
}
