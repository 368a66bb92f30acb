//! All that a seat may see. Every part comes through the session's filters, and nothing here adds one.

use super::{controls, links};
use crate::base::error::Result;
use crate::base::names::Id;
use crate::host::actor::{self, Side};
use crate::host::command;
use crate::host::panel::page::list;
use crate::host::seat::{self, Seat};
use crate::session::Session;
use serde_json::{Map, Value, json};

const LOG_STEPS: usize = 20;
/// The most sheets in one state. `show` gives any other.
const MAX_SHEETS: usize = 100;

pub fn revision(session: &mut Session, seat: &Seat) -> Result<i64> {
    Ok(session.seen_revision(seat)? + session.news_count(seat)?)
}

fn look(session: &Session, line: &str) -> Value {
    session.look(&session.seat, line).to_json(session.rules.language.get())
}

/// A command's panel or, where a GM's own system has none or a script fails, what it says.
fn panel_of(mut reply: Value) -> Value {
    match reply.pointer_mut("/result/panel").map(Value::take) {
        Some(panel) => panel,
        None => json!({ "sections": [], "text": reply.pointer("/error/message").unwrap_or(&reply["text"]) }),
    }
}

/// What a state and a page have in common, and the actors whose sheets the seat may open.
fn common(session: &mut Session) -> Result<(Value, Vec<Id>)> {
    session.load_systems_in_play()?;
    let (seat, play, language) = (session.seat.clone(), session.draft()?, session.rules.language.get());
    let mut actors = Vec::new();
    for id in &seat::roster(&play, "")?.0 {
        let mut known = json!({ "id": id, "name": actor::name(&play, id).plain(language) });
        known["party"] = (actor::side(&play, id)? == Side::Party).into();
        if seat.is_gm() {
            known["hidden"] = seat::is_hidden(&play, id)?.into();
        }
        actors.push(known);
    }
    // Whatever the whole table may look at, such as the shared notes.
    let mut boards = Map::new();
    for command in command::all(&play)?.iter().filter(|command| command.id != "status") {
        if seat::may_use(&play, &Seat::Table, command)? {
            let reply = look(session, &command.id);
            let board =
                json!({ "title": controls::label(&play, command), "text": reply["text"], "result": reply["result"] });
            boards.extend((reply["ok"] == true).then(|| (command.id.to_string(), board)));
        }
    }
    let kind = match seat {
        Seat::Gm | Seat::Screen => "gm",
        Seat::Table => "table",
        Seat::Player(_) => "player",
    };
    let (own, status) = (seat::actors(&play, &seat)?, look(session, "status"));
    let turn = actors.iter().map(|known| &known["id"]).find(|id| **id == status["result"]["turn"]).cloned();
    let state = json!({
        "revision": revision(session, &seat)?,
        "seat": { "kind": kind, "actor": seat.player(), "actors": own },
        "system": play.system()?,
        "actors": actors,
        "turn": turn,
        "status": panel_of(status),
        "log": session.seen_log(&seat, LOG_STEPS)?,
        "questions": session.questions(&seat)?,
        "notice": session.notice(&seat)?,
        "boards": boards,
    });
    Ok((state, own))
}

pub fn whole(session: &mut Session) -> Result<Value> {
    let (mut state, own) = common(session)?;
    let sheets = own.iter().take(MAX_SHEETS).map(|id| (id.to_string(), sheet(session, id)));
    state["sheets"] = sheets.collect::<Map<_, _>>().into();
    Ok(state)
}

/// The rows of a status that are about actors.
pub fn rows(status: &Value) -> impl Iterator<Item = &Value> {
    let grids = list(&status["sections"]).iter().flat_map(|section| list(&section["items"]));
    grids.flat_map(|grid| list(&grid["rows"])).filter(|row| row["actor"].is_string())
}

pub fn status(session: &Session) -> Value {
    panel_of(look(session, "status"))
}

fn sheet(session: &Session, actor: &Id) -> Value {
    panel_of(look(session, &format!("show {actor}")))
}

/// With only the sheet that is open: the one that was `wanted`, or else that of whoever's turn it is.
pub fn for_page(session: &mut Session, wanted: Option<Id>) -> Result<Value> {
    let (mut state, own) = common(session)?;
    let open = [wanted, state["turn"].as_str().map(Id::from), own.first().cloned()]
        .into_iter()
        .flatten()
        .find(|id| own.contains(id));
    state["sheet"] = open.as_ref().map(|id| sheet(session, id)).into();
    state["controls"] = controls::buttons(&session.draft()?, open.as_ref())?;
    state["open"] = json!(open);
    Ok(state)
}

pub fn links(session: &mut Session) -> Result<Value> {
    let language = session.rules.language.get();
    let player =
        |link: links::PlayerLink| json!({ "id": link.actor, "name": link.name.plain(language), "url": link.url });
    let players: Vec<Value> = links::of_players(session)?.into_iter().map(player).collect();
    Ok(json!({ "players": players, "table": links::of(session, &Seat::Table)? }))
}
