//! Healing, rest and the passing of time.

use super::{Args, Command, Takes};
use crate::error::Result;
use crate::fallout::health;
use crate::hooks::{Context, Number};
use crate::play::Play;
use serde_json::{Value, json};

pub fn commands() -> Vec<Command> {
    vec![
        Command::fallout("heal", "healing", heal)
            .word("patient", Takes::Actor)
            .word("hp", Takes::Integer(0, 100_000))
            .example("heal ada 3"),
    ]
}

fn heal(play: &Play, args: &Args) -> Result<Value> {
    let patient = args.word("patient");
    let healed =
        health::heal(play, &Context::of(&patient).with("source", "other"), Number::new("base", args.count("hp")))?;
    Ok(json!({ "healed": healed, "hp": health::hp(play, &patient)?.0 }))
}
