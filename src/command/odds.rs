//! `odds`: what a command would do, without doing it.

use super::{Args, Command, Takes};
use crate::error::Result;
use crate::session::Session;
use crate::text::Text;
use serde_json::{Value, json};

pub fn commands() -> Vec<Command> {
    vec![Command::session("odds", "odds", odds).word("command", Takes::Command).example("odds attack ada scav_1")]
}

fn odds(session: &mut Session, args: &Args) -> Result<Value> {
    let play = session.draft()?;
    let odds = crate::odds::exact(&play, &super::read(&play, &args.word("command"))?)?;
    for (field, chances) in &odds.fields {
        let chances = chances.iter().map(|(value, chance)| format!("{value}: {:.1}%", chance * 100.0));
        session.say(Text::join([field.into(), Text::list(chances)], "  "));
    }
    Ok(json!({ "method": "exact", "residual": odds.residual, "fields": odds.fields }))
}
