//! What characters own and become.

use super::{Args, Command, Takes};
use crate::error::Result;
use crate::fallout::gear;
use crate::play::{Play, say};
use crate::text::Text;
use crate::{actor, names};
use serde_json::{Value, json};

pub fn commands() -> Vec<Command> {
    vec![
        Command::general("give", "gear", give)
            .word("actor", Takes::Actor)
            .word("item", Takes::Text)
            .optional_word("count", Takes::Integer(-1_000_000, 1_000_000))
            .example("give ada stimpak 2"),
    ]
}

fn give(play: &Play, args: &Args) -> Result<Value> {
    let (actor, item) = (args.word("actor"), names::fold(&args.word("item")));
    let count = gear::add(play, &actor, &item, args.integer("count").unwrap_or(1))?;
    let what = Text::join([Text::name(&item), format!("×{count}").into()], " ");
    say!(play, "actor-does", actor = actor::name(play, &actor), what = what);
    Ok(json!({ "item": item, "count": count }))
}
