//! `import`: bringing a GM's files into the game.

use super::{Args, Command, Takes};
use crate::actor;
use crate::error::Result;
use crate::play::{Play, say};
use serde_json::{Value, json};

pub fn commands() -> Vec<Command> {
    vec![Command::general("import", "files", import).word("file", Takes::Path).example("import examples/nora.toml")]
}

fn import(play: &Play, args: &Args) -> Result<Value> {
    let source = play.rules.files.named(&args.word("file"))?;
    let id = actor::file::enter(play, actor::file::read(play, &source)?)?;
    say!(play, "imported", name = actor::name(play, &id), id = &id);
    Ok(json!({ "names": [id] }))
}
