//! A button for each command that a seat may use. Those that stand in front are those with a label in the catalogue:
//! `button-ID` for a player and `gm-button-ID` for the GM, so a pack can put its own there.

use crate::base::error::Result;
use crate::base::names::{Id, capitalised};
use crate::base::text::{self, Text};
use crate::host::command::{self, Command, Takes, usage};
use crate::host::play::Play;
use crate::host::seat::{self, Seat};
use serde_json::{Value, json};

/// A message, if the catalogue has it.
pub fn worded(play: &Play, id: &str) -> Option<String> {
    text::has_message(id).then(|| Text::Message(id.into(), Vec::new()).plain(play.rules.language.get()))
}

fn front_label(play: &Play, command: &Command) -> Option<String> {
    worded(play, &format!("{}button-{}", if play.is_for_gm() { "gm-" } else { "" }, command.id))
}

pub fn label(play: &Play, command: &Command) -> String {
    front_label(play, command).unwrap_or_else(|| capitalised(&usage::verb(command).plain(play.rules.language.get())))
}

/// `actor` is the one whom a player's buttons act for.
pub fn buttons(play: &Play, actor: Option<&Id>) -> Result<Value> {
    let (seat, mut front, mut more) = (play.seat(), Vec::new(), Vec::new());
    for command in command::all(play)?.iter().filter(|_| seat != Seat::Table) {
        if !seat::may_use(play, &seat, command)? {
            continue;
        }
        let doer = match command.words.first().filter(|word| matches!(word.takes, Takes::Actor | Takes::Actors)) {
            Some(word) if !seat.is_gm() && !seat::may_name_others(play, command, word)? => actor,
            _ => None,
        };
        let mut left = command.words.iter().skip(doer.iter().len());
        let is_front = front_label(play, command).is_some();
        // One tap is enough where nothing is left to say. A count, as in `undo 3`, goes without saying.
        let now = is_front
            && left.all(|word| {
                word.optional && matches!(word.takes, Takes::Integer(..))
                    || !seat::may_give(play, &seat, command, word).unwrap_or(true)
            });
        let line = itertools::join([&command.id].into_iter().chain(doer), " ");
        let button = json!({ "id": command.id, "label": label(play, command), "line": line, "now": now });
        if is_front {
            front.push(button);
        } else if !seat.is_gm() && !seat::permit(play, command)?.is_some_and(|permit| permit.looks) {
            more.push(button);
        }
    }
    Ok(json!({ "front": front, "more": more }))
}
