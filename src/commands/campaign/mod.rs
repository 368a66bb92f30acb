//! The campaign: its history, its log, and what it holds for scripts.

mod amend;
mod changed;
mod checkpoints;
mod differences;
mod happenings;
mod log;
mod recap;
mod script_data;
mod story;

use crate::base::MAX_NUMBER;
use crate::base::error::{Error, Result, error, fail};
use crate::base::text::{Language, Text, Tone, msg};
use crate::host::Parts;
use crate::host::command::{Args, Command, Takes};
use crate::host::rules::files::Files;
use crate::session::{self, Options, Session, typed_folder};
pub use script_data::opening_warnings;
use serde_json::{Value, json};
use std::path::Path;

pub fn commands() -> Vec<Command> {
    let steps = || Takes::Integer(1, MAX_NUMBER);
    vec![
        session::command("undo", "campaign", undo).optional_word("steps", steps()).example("roll 2d6").example("undo"),
        session::command("redo", "campaign", redo)
            .optional_word("steps", steps())
            .example("roll 2d6")
            .example("undo")
            .example("redo"),
        amend::command(),
        log::command(),
        log::note_command(),
        recap::command(),
        checkpoints::command(),
        checkpoints::restore_command(),
        session::command("keep", "campaign", keep).word("folder", Takes::Path).example("keep wasteland"),
        script_data::purge_command(),
    ]
}

/// The most commands that one `undo` or `redo` names.
const MAX_NAMED: usize = 20;

fn undo(session: &mut Session, args: &Args) -> Result<Value> {
    let said = |command: &str| msg!("undone", command = command);
    travel(session, args, Session::undo, said, error!("nothing-to-undo"))
}

fn redo(session: &mut Session, args: &Args) -> Result<Value> {
    let said = |command: &str| msg!("redone", command = command);
    travel(session, args, Session::redo, said, error!("nothing-to-redo"))
}

fn travel(
    session: &mut Session,
    args: &Args,
    step: fn(&mut Session) -> Result<Option<String>>,
    said: fn(&str) -> Text,
    at_the_end: Error,
) -> Result<Value> {
    session.locked(|session| {
        session.check_undo()?;
        let (before, mut commands) = (session.campaign.state(), Vec::new());
        while (commands.len() as i64) < args.integer("steps").unwrap_or(1) {
            let Some(command) = step(session)? else { break };
            commands.push(command);
        }
        let Some(last) = commands.last() else { return Err(at_the_end) };
        commands.iter().take(MAX_NAMED).for_each(|command| session.say(said(command)));
        if commands.len() > MAX_NAMED {
            session.say(msg!("and-more", count = commands.len() - MAX_NAMED).tone(Tone::Faint));
        }
        let changes = if session.seat.is_gm() { differences::report(session, &before)? } else { json!([]) };
        Ok(json!({ "command": last, "steps": commands.len(), "changes": changes }))
    })
}

/// Makes a campaign of this game, with the files that help a GM's editor.
fn keep_in(session: &mut Session, folder: &Path) -> Result<()> {
    session.keep(folder)?;
    crate::reference::write(folder, &session.rules).map(|_| ())
}

/// Makes a campaign in which nothing has been played: an empty one, or with the demo's characters.
pub fn make(parts: &'static Parts, options: &Options, folder: &Path, demo: bool) -> Result<()> {
    let mut session = Session::in_memory(parts, Files::default(), options.seed.unwrap_or_else(rand::random), demo)?;
    session.rules.language.set(Language::chosen(options.language, None));
    keep_in(&mut session, folder)
}

fn keep(session: &mut Session, args: &Args) -> Result<Value> {
    if session.campaign.is_saved() && !session.is_demo() {
        fail!("already-kept");
    }
    let folder = args.word("folder");
    keep_in(session, Path::new(&folder))?;
    session.say(msg!("campaign-kept", folder = typed_folder(Path::new(&folder))));
    Ok(json!({ "folder": folder }))
}
