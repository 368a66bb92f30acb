//! `hide`, `reveal` and `as`: what the players know, and a look through their eyes.

use crate::base::error::Result;
use crate::base::text::{Text, msg};
use crate::host::actor;
use crate::host::command::{Args, Command, Takes};
use crate::host::play::{Play, say};
use crate::host::seat::{self, Seat};
use crate::session::{self, Session};
use serde_json::{Value, json};

pub fn commands() -> Vec<Command> {
    let commands = [
        Command::general("hide", "seats", |play, args| set_hidden(play, args, true))
            .word("who", Takes::Actors)
            .example("hide scav_3"),
        Command::general("reveal", "seats", |play, args| set_hidden(play, args, false))
            .word("who", Takes::Actors)
            .example("hide scav_3")
            .example("reveal scav_3"),
        session::command("as", "seats", run_as)
            .word("actor", Takes::Actor)
            .word("command", Takes::Command)
            .example("as ada status")
            .example("as ada attack scav_1"),
    ];
    commands.map(Command::latecomer).into()
}

fn set_hidden(play: &Play, args: &Args, hidden: bool) -> Result<Value> {
    let (actors, mut changed) = (args.texts("who"), Vec::new());
    for id in &actors {
        changed.extend((seat::is_hidden(play, id)? != hidden).then(|| actor::name(play, id)));
        seat::set_hidden(play, id, hidden)?;
    }
    let names = actor::names(play, &actors);
    match hidden {
        true => say!(play, "seat-hidden", actors = names),
        false if changed.is_empty() => say!(play, "seat-known-already", actors = names),
        false => play.say(|| msg!("seat-revealed", actors = Text::list(changed))),
    }
    Ok(json!({ "actors": actors, "hidden": hidden }))
}

fn run_as(session: &mut Session, args: &Args) -> Result<Value> {
    let (seat, line) = (Seat::Player(args.word("actor")), args.word("command"));
    let outer = session.line.clone();
    let reply = session.seated(seat, |session| session.reply_to(&line, |session| session.execute(&line)));
    session.line = outer;
    reply.lines.into_iter().for_each(|line| session.say(line));
    reply.result
}
