//! Commands as a seat gives them: checked, and answered with no more than it may see.

use super::{Reply, Session};
use crate::base::error::{Result, fail};
use crate::campaign::{Record, State};
use crate::host::actor;
use crate::host::command::{self, Call};
use crate::host::play::Play;
use crate::host::seat::{self, Presence, Seat};
use std::rc::Rc;

/// A reply as the seat that a play is for may read it, less the lines that a prompt has `shown`.
pub(super) fn narrowed(play: &Play, reply: Reply, shown: usize) -> Reply {
    let seat = play.seat();
    let narrow = || {
        let lines = seat::lines(play, &seat, &reply.lines, shown)?;
        let trace = seat::trace(play, &seat, &reply.lines, &reply.trace)?;
        Ok(Reply { result: Ok(seat::result(play, reply.result?)?), lines, trace })
    };
    narrow().unwrap_or_else(|error| Reply::failed(seat::error(play, &seat, error)))
}

impl Session {
    /// The seat of whoever plays the actor that the GM means by a word.
    pub fn seat_of(&self, word: &str) -> Result<Seat> {
        Ok(Seat::Player(actor::find(&self.game_at(self.campaign.state(), &Seat::Gm, ""), word)?))
    }

    /// Does `work` at another seat.
    pub fn seated<T>(&mut self, seat: Seat, work: impl FnOnce(&mut Session) -> T) -> T {
        let before = std::mem::replace(&mut self.seat, seat);
        let result = work(self);
        self.seat = before;
        result
    }

    /// See [`Play::aside`].
    pub(super) fn game_at(&self, state: Rc<State>, seat: &Seat, line: &str) -> Play {
        let play = Play::aside(self.rules.clone(), state);
        play.sit(seat, line);
        play
    }

    /// Reads a line as this session's seat, and runs nothing. It fails as the line would, if that is not allowed or
    /// cannot be read.
    pub fn check(&self, line: &str) -> Result<Call> {
        let play = self.game_at(self.campaign.state(), &self.seat, line);
        let call = self.check_seat(&play).and_then(|()| play.whole(|| command::read(&play, line)));
        call.map_err(|error| seat::error(&play, &self.seat, error))
    }

    /// Whether a line that has passed [`Session::check`] only looks at the game.
    pub fn only_looks(&self, call: &Call) -> Result<bool> {
        Ok(seat::permit(&self.draft()?, &call.command)?.is_some_and(|permit| permit.looks))
    }

    pub(super) fn check_seat(&self, play: &Play) -> Result<()> {
        match &self.seat {
            Seat::Table => fail!("seat-table"),
            Seat::Player(id) if !actor::all(play)?.0.contains(id) => fail!("seat-gone"),
            _ => Ok(()),
        }
    }

    /// What a command of the game, such as `status` or `show ada`, gives a seat. Nothing is saved, and nothing is kept
    /// for `why`. This is how the display gets its panels.
    pub fn look(&self, seat: &Seat, line: &str) -> Reply {
        self.look_at(self.campaign.state(), seat, line)
    }

    pub(super) fn look_at(&self, state: Rc<State>, seat: &Seat, line: &str) -> Reply {
        let play = self.game_at(state, seat, line);
        play.take_up_wording();
        let result = play.whole(|| command::run(&play, line));
        narrowed(&play, Reply { result, lines: play.lines.take(), trace: play.trace.take() }, 0)
    }

    /// Undo rewinds the dice, and would show a player the next roll.
    pub fn check_undo(&self) -> Result<()> {
        let Some(player) = self.seat.player() else { return Ok(()) };
        let last = self.campaign.log().next().transpose()?;
        let Some(last) = last.filter(|last| last.step.author.as_ref() == Some(player)) else {
            fail!("seat-undo-others");
        };
        if !self.campaign.is_last_move(&last)? {
            fail!("seat-undo-others");
        }
        let play = self.draft()?;
        let permit = seat::permit(&play, &command::split(&play, &last.step.command)?.0)?;
        let has_revealed = last.step.patches.iter().any(|patch| patch.key.part == Presence::PART);
        if !last.step.recording.dice.is_empty() || has_revealed || permit.is_none_or(|permit| permit.reveals) {
            fail!("seat-undo-rolled");
        }
        Ok(())
    }
}
