//! The campaign's history.

use super::{Args, Command};
use crate::error::{Result, fail};
use crate::session::Session;
use crate::text::msg;
use serde_json::{Value, json};

pub fn commands() -> Vec<Command> {
    vec![
        Command::session("undo", "campaign", undo).example("roll 2d6").example("undo"),
        Command::session("redo", "campaign", redo).example("roll 2d6").example("undo").example("redo"),
    ]
}

fn undo(session: &mut Session, _: &Args) -> Result<Value> {
    let Some(step) = session.campaign.undo()? else { fail!("nothing-to-undo") };
    session.say(msg!("undone", command = &step.command));
    Ok(json!({ "command": step.command }))
}

fn redo(session: &mut Session, _: &Args) -> Result<Value> {
    let Some(step) = session.campaign.redo()? else { fail!("nothing-to-redo") };
    session.say(msg!("redone", command = &step.command));
    Ok(json!({ "command": step.command }))
}
