//! `print`: sheets as Markdown, to hand to the players.

use crate::base::error::Result;
use crate::base::names::Id;
use crate::base::text::Text;
use crate::commands::files;
use crate::fallout::commands::show;
use crate::host::actor;
use crate::host::command::{self, Args, Command, Takes};
use crate::host::panel::page;
use crate::host::play::Play;
use crate::session::{self, Session};
use itertools::Itertools;
use serde_json::Value;

pub fn commands() -> Vec<Command> {
    vec![
        session::command("print", "characters", print)
            .word("actor", Takes::Actors)
            .optional_word("file", Takes::Path)
            .option("replace", Takes::Flag)
            .example("print ada"),
    ]
}

/// An actor's page as blocks of Markdown, and the panel that it is drawn from.
fn sheet(play: &Play, actor: &Id) -> Result<(Vec<String>, Value)> {
    let language = play.rules.language.get();
    let mut result = match play.is_2d20()? {
        true => show::sheet(play, actor)?,
        false => command::run(play, &format!("show {actor}"))?,
    };
    let (panel, said) = (result.get_mut("panel").map(Value::take).unwrap_or_default(), play.lines.take());
    // A system's `show` may only say lines. Indented, they are a block of plain text.
    let as_said = || vec![Text::join(said, "\n").plain(language).lines().map(|line| format!("    {line}")).join("\n")];
    let title = page::heading(1, &actor::name(play, actor).plain(language));
    Ok(([vec![title], page::blocks(&panel).unwrap_or_else(as_said)].concat(), panel))
}

fn print(session: &mut Session, args: &Args) -> Result<Value> {
    let play = session.draft()?;
    let sheets: Vec<_> = play.whole(|| args.texts("actor").iter().map(|actor| sheet(&play, actor)).collect())?;
    let (pages, panels): (Vec<_>, Vec<_>) = sheets.into_iter().unzip();
    let markdown = pages.concat().join("\n\n") + "\n";
    let mut result = files::deliver(session, args.text("file"), "md", &markdown, args.flag("replace"))?;
    result["panel"] = panels.first().cloned().into();
    if panels.len() > 1 {
        result["panels"] = panels.into();
    }
    Ok(result)
}
