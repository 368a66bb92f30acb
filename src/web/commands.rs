//! `serve`, `seat` and `answer`.

use super::{Door, links};
use crate::base::error::{Result, fail};
use crate::base::names::{self, Id};
use crate::base::text::{Text, Tone, msg};
use crate::host::actor;
use crate::host::command::{Args, Command, Takes};
use crate::host::play::{Play, say};
use crate::host::seat::{self, Seat};
use crate::session::{self, Session};
use itertools::Itertools;
use serde_json::{Map, Value, json};

/// The words for the seats that no actor has.
const OTHER_SEATS: [&str; 2] = ["gm", "table"];

pub fn commands() -> Vec<Command> {
    let seats = |play: &Play| Ok(actor::all(play)?.0.iter().cloned().chain(OTHER_SEATS.map(Id::from)).collect());
    let door = |session: &mut Session, args: &Args| {
        let (port, address) = (args.integer("port").map(|port| port as u16), args.text("address").map(String::from));
        serve(session, &Door { port, lan: args.flag("lan"), address })
    };
    let commands = [
        session::command("serve", "seats", door)
            .option("lan", Takes::Flag)
            .option("port", Takes::Integer(0, u16::MAX.into()))
            .option("address", Takes::Text)
            .example("serve port=0"),
        session::command("seat", "seats", seat)
            .word("seat", Takes::Suggested(seats))
            .option("with", Takes::Actors)
            .option("without", Takes::Actors)
            .option("revoke", Takes::Flag)
            .example("seat ada")
            .example("seat ada with=mole_rat")
            .example("seat ada +revoke"),
        session::command("answer", "seats", answer)
            .optional_word("reply", Takes::Rest)
            .option("drop", Takes::Flag)
            .example("answer"),
    ];
    commands.map(Command::latecomer).into()
}

/// Two codes stand side by side, so that a party's fit one screen.
fn codes(players: &[links::PlayerLink]) -> impl Iterator<Item = Text> {
    players.chunks(2).map(|pair| {
        let mut lines: Vec<Vec<Text>> = Vec::new();
        for player in pair {
            let code = links::in_blocks(&player.url);
            let column = [player.name.clone().tone(Tone::Strong)].into_iter().chain(code.lines().map(Text::from));
            for (index, cell) in column.enumerate() {
                lines.resize(lines.len().max(index + 1), Vec::new());
                lines[index].push(cell);
            }
        }
        Text::Grid(lines)
    })
}

/// Starts serving, unless that is already so, and gives the links.
pub fn serve(session: &mut Session, door: &Door) -> Result<Value> {
    if session.seat != Seat::Gm {
        fail!("seat-gms-command", command = "serve");
    }
    super::open(session, door)?;
    let (gm, table) = (links::of(session, &Seat::Screen)?, links::of(session, &Seat::Table)?);
    let players = links::of_players(session)?;
    codes(&players).for_each(|codes| session.say(codes));
    let named = players.iter().map(|player| (player.name.clone(), &player.url));
    let rows = [(msg!("the-gm"), &gm), (msg!("link-table"), &table)].into_iter().chain(named);
    session.say(Text::Grid(rows.map(|(name, url)| vec![name, Text::Verbatim(url.clone())]).collect()));
    let is_local = gm.starts_with("http://127.");
    session.say(if is_local { msg!("serve-only-here") } else { msg!("serve-plain-http") }.tone(Tone::Warning));
    let players: Map<_, _> = players.into_iter().map(|player| (player.actor.into(), player.url.into())).collect();
    Ok(json!({ "gm": gm, "table": table, "players": players }))
}

fn seat(session: &mut Session, args: &Args) -> Result<Value> {
    let (play, word) = (session.draft()?, args.word("seat"));
    let is_actor = names::is_whole(&word, &actor::all(&play)?.0);
    let (seat, name) = match names::whole(&names::fold(&word), &OTHER_SEATS).filter(|_| !is_actor).as_deref() {
        Some("gm") => (Seat::Screen, msg!("the-gm")),
        Some(_) => (Seat::Table, msg!("link-table")),
        None => actor::find(&play, &word).map(|id| (Seat::Player(id.clone()), actor::name(&play, &id)))?,
    };
    if args.has("with") || args.has("without") {
        let Some(player) = seat.player() else { fail!("seat-has-no-actors") };
        session.transact(&|play| {
            for (key, is_given) in [("with", true), ("without", false)] {
                args.texts(key).iter().try_for_each(|other| seat::set_with(play, player, other, is_given))?;
            }
            let actors = actor::names(play, &seat::actors(play, &seat)?);
            say!(play, "seat-plays", seat = name.clone(), actors = actors);
            Ok(json!({}))
        })?;
    }
    let actors = if seat.is_gm() { Vec::new() } else { seat::actors(&session.draft()?, &seat)? };
    if args.flag("revoke") {
        let had_one = links::revoke(session, &seat)?;
        session.say(msg!("link-revoked", seat = name, word = word, had_one = i64::from(had_one)));
        return Ok(json!({ "actor": seat.player(), "actors": actors, "revoked": had_one }));
    }
    let url = links::of(session, &seat)?;
    if seat.player().is_some() && session.seat == Seat::Gm && !args.has("with") && !args.has("without") {
        session.say(Text::Verbatim(links::in_blocks(&url)));
    }
    session.say(Text::join([name, Text::Verbatim(url.clone())], "  "));
    if !super::is_serving() {
        session.say(msg!("link-needs-serve").tone(Tone::Faint));
    }
    Ok(json!({ "actor": seat.player(), "actors": actors, "url": url }))
}

/// Answers the oldest question that is put to the GM or, with none, the oldest of all.
fn answer(session: &mut Session, args: &Args) -> Result<Value> {
    let questions = |session: &mut Session| {
        let open = session.questions(&Seat::Gm)?.into_iter();
        Ok::<_, crate::base::error::Error>(open.sorted_by_key(|question| question.asked.is_some()).collect_vec())
    };
    let (mut result, reply) = (json!({}), args.text("reply"));
    if reply.is_some() || args.flag("drop") {
        let Some(first) = questions(session)?.into_iter().next() else { fail!("nothing-to-answer") };
        let outcome = session.answer(&first.id, reply.as_deref());
        if outcome.question.is_none() {
            outcome.reply.lines.into_iter().for_each(|line| session.say(line));
        }
        result = outcome.reply.result?;
    }
    let open = questions(session)?;
    match open.first() {
        Some(first) => session.say(first.at_the_prompt()),
        None if reply.is_none() && !args.flag("drop") => session.say(msg!("nothing-to-answer")),
        None => {}
    }
    Ok(json!({ "answered": result, "questions": open }))
}
