//! What each seat has been told: its revision, and its log.

use super::Session;
use crate::base::error::Result;
use crate::base::names::Id;
use crate::campaign::{Entry, Record, StepKind};
use crate::host::command;
use crate::host::seat::{self, Seat, Sight};
use crate::session::SavedGenerator;
use serde::Serialize;
use serde_json::Value;
use std::rc::Rc;

/// How far back a log is searched for the steps that a player may see.
const MAX_REACH: usize = 500;

/// A step as a seat may see it.
#[derive(Clone, Debug, Serialize)]
pub struct SeenStep {
    #[serde(skip)]
    place: i64,
    /// For the GM alone, since a gap would tell of a secret step.
    pub number: Option<i64>,
    /// The actor whose player took it; nobody's, for the GM.
    pub author: Option<Id>,
    /// For the GM and its author.
    pub command: Option<String>,
    pub is_note: bool,
    pub text: String,
    /// The faces of each throw in `text`.
    pub dice: Vec<Vec<String>>,
    /// As in a reply's JSON.
    pub trace: Vec<Value>,
}

/// Narration puts each throw's faces between brackets.
pub(super) fn dice_in(text: &str) -> Vec<Vec<String>> {
    let bracketed = text.split('[').skip(1).filter_map(|rest| Some(rest.split_once(']')?.0));
    let throws = bracketed.filter(|faces| !faces.is_empty() && !faces.contains(char::is_alphabetic));
    throws.map(|faces| faces.split_whitespace().map(str::to_owned).collect()).collect()
}

impl Session {
    /// A number that grows whenever something that the seat may know of happens in the game, and at no other time.
    /// Counting starts the first time that it is asked for, and every process then keeps it up.
    pub fn seen_revision(&mut self, seat: &Seat) -> Result<i64> {
        if seat.is_gm() { Ok(self.campaign.revision()) } else { self.campaign.seen_revision(seat.player()) }
    }

    /// Counts what has been done under the lock towards the revisions of the seats that may know of it.
    pub(super) fn count_seen(&mut self) -> Result<()> {
        let Some(mut seen) = self.campaign.seen()? else { return Ok(()) };
        let news = self.campaign.news();
        let changed: Vec<&Id> =
            news.changed.keys().filter(|key| key.part != SavedGenerator::PART).map(|key| &key.owner).collect();
        let states = std::cell::LazyCell::new(|| [Rc::new(self.campaign.state_before()), self.campaign.state()]);
        let differs = |seat: &Seat, line: &str| {
            let [before, after] = states.clone().map(|state| self.look_at(state, seat, line).result.ok());
            before != after
        };
        let play = self.game_at(self.campaign.state(), &Seat::Table, "");
        if news.is_told || !changed.is_empty() && command::all(&play)?.iter().any(|one| differs(&Seat::Table, &one.id))
        {
            seen.table += 1;
        } else {
            for (player, count) in &mut seen.players {
                let seat = Seat::Player(player.clone());
                let actors = seat::actors(&play, &seat)?;
                let bears_on =
                    |actor: &&Id| changed.iter().any(|owner| owner.is_empty() || owner == actor || *owner == player);
                let has_changed = actors.iter().filter(bears_on).any(|actor| differs(&seat, &format!("show {actor}")))
                    || changed.contains(&player) && differs(&seat, "status");
                *count += i64::from(has_changed || news.players.contains(player));
            }
        }
        self.campaign.set_seen(&seen)
    }

    /// The last steps that a seat may see, oldest first, with no `trace`.
    pub fn seen_steps(&self, seat: &Seat, count: usize) -> Result<Vec<SeenStep>> {
        let play = self.game_at(self.campaign.state(), &Seat::Gm, "");
        let (sight, mut steps) = (Sight::of(&play, seat)?, Vec::new());
        for entry in self.campaign.log().take(MAX_REACH.max(count)) {
            if steps.len() == count {
                break;
            }
            let Entry { number: place, step, .. } = entry?;
            let is_author = seat.is_gm() || step.author.is_some() && step.author.as_ref() == seat.player();
            let text = if seat.is_gm() { step.output } else { still_known(&sight, step.told.to(seat.player())) };
            let command = Some(step.command).filter(|line| seat.is_gm() || is_author && !sight.is_given_away_by(line));
            if is_author || !text.is_empty() {
                let (is_note, dice) = (step.kind == StepKind::Note, dice_in(&text));
                let (number, author) = (seat.is_gm().then_some(place), step.author);
                steps.push(SeenStep { place, number, author, command, is_note, text, dice, trace: Vec::new() });
            }
        }
        steps.reverse();
        Ok(steps)
    }

    /// The same, with the explanations of their numbers. A step that this process has not played is played again, once.
    pub fn seen_log(&mut self, seat: &Seat, count: usize) -> Result<Vec<SeenStep>> {
        let mut steps = self.seen_steps(seat, count)?;
        let Some(first) = steps.first().filter(|_| *seat != Seat::Table) else { return Ok(steps) };
        let played = self.played_since(first.place)?;
        let (play, language) = (self.game_at(self.campaign.state(), &Seat::Gm, ""), self.rules.language.get());
        for step in &mut steps {
            if let Some((_, played)) = played.iter().find(|played| played.0 == step.place) {
                let trace = seat::trace(&play, seat, &played.lines, &played.trace)?;
                step.trace = trace.iter().map(|one| serde_json::json!(one.to_json(language))).collect();
            }
        }
        Ok(steps)
    }
}

/// Leaves out what was said of anyone who has since been hidden, with the details under it.
fn still_known(sight: &Sight, text: &str) -> String {
    let mut is_under_hidden = false;
    let is_known = |line: &&str| {
        let is_secret = sight.is_given_away_by(line);
        is_under_hidden = if line.starts_with(' ') { is_under_hidden } else { is_secret };
        !is_secret && !is_under_hidden
    };
    text.lines().filter(is_known).collect::<Vec<_>>().join("\n")
}
