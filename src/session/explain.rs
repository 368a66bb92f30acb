//! The numbers of a command that an earlier process played. They are not saved: it is played again, on its own dice
//! and answers, in a copy of the game as it found it.

use super::Session;
use crate::base::error::Result;
use crate::base::text::Text;
use crate::campaign::{Entry, Patch, State, Step, StepId, StepKind};
use crate::host::command::{self, Run};
use crate::host::hooks::Explanation;
use crate::host::rules::settings::Switches;
use crate::host::seat::{self, Seat};
use std::collections::BTreeMap;
use std::rc::Rc;

/// How many of the last steps are tried for one that has numbers.
const MAX_REACH: usize = 20;
const MAX_KEPT: usize = 400;

pub struct Recalled {
    pub command: String,
    pub trace: Vec<Explanation>,
    /// False if today's rules give it another result, or none.
    pub is_faithful: bool,
}

/// What a step said, and its numbers.
#[derive(Default)]
pub(super) struct Played {
    pub lines: Vec<Text>,
    pub trace: Vec<Explanation>,
}

/// The last steps that this process has played, or played again. It is kept only once a log has been asked for.
#[derive(Default)]
pub(super) struct Memory(Option<BTreeMap<StepId, Rc<Played>>>);

impl Memory {
    pub fn keep(&mut self, step: StepId, lines: &[Text], trace: &[Explanation]) {
        if let Some(kept) = &mut self.0 {
            if kept.len() >= MAX_KEPT {
                kept.pop_first();
            }
            kept.insert(step, Played { lines: lines.to_vec(), trace: trace.to_vec() }.into());
        }
    }

    fn get(&self, step: StepId) -> Option<Rc<Played>> {
        self.0.as_ref()?.get(&step).cloned()
    }
}

/// Puts a game as a step found it. False if the step does not fit.
fn rewind(state: &mut Rc<State>, step: &mut Step) -> bool {
    std::mem::take(&mut step.patches).into_iter().map(Patch::reversed).all(|patch| {
        patch.on(state.json(&patch.key)).map(|change| Rc::make_mut(state).put(change.key, change.after)).is_some()
    })
}

impl Session {
    /// The last saved command that has numbers to explain. A player's is one of their own.
    pub fn recall(&mut self) -> Result<Option<Recalled>> {
        let mut state = self.campaign.state();
        for entry in self.campaign.log().take(MAX_REACH).collect::<Result<Vec<_>>>()? {
            let mut step = entry.step;
            if !rewind(&mut state, &mut step) {
                break;
            }
            if self.seat.is_gm() || step.author.as_ref() == self.seat.player() {
                let (played, is_faithful) = self.play_again(&step, &state)?;
                let trace = seat::trace(&self.draft()?, &self.seat, &played.lines, &played.trace)?;
                if !trace.is_empty() || !is_faithful {
                    return Ok(Some(Recalled { command: step.command, trace, is_faithful }));
                }
            }
        }
        Ok(None)
    }

    /// The steps in force from this number on, by number. One that would now turn out otherwise has nothing.
    pub(super) fn played_since(&mut self, first: i64) -> Result<Vec<(i64, Rc<Played>)>> {
        self.played.0.get_or_insert_default();
        let is_wanted = |entry: &Result<Entry>| entry.as_ref().map_or(true, |entry| entry.number >= first);
        let mut entries = self.campaign.log().take_while(is_wanted).take(MAX_KEPT / 2).collect::<Result<Vec<_>>>()?;
        let missing = entries.iter().rposition(|entry| self.played.get(entry.id).is_none()).map_or(0, |last| last + 1);
        let mut state = self.campaign.state();
        for entry in &mut entries[..missing] {
            if !rewind(&mut state, &mut entry.step) {
                break;
            }
            if self.played.get(entry.id).is_none() {
                let (played, is_faithful) = self.play_again(&entry.step, &state)?;
                let played = if is_faithful { played } else { Played::default() };
                self.played.keep(entry.id, &played.lines, &played.trace);
            }
        }
        Ok(entries.iter().filter_map(|entry| Some((entry.number, self.played.get(entry.id)?))).collect())
    }

    /// With whether today's rules give it the same result.
    fn play_again(&mut self, step: &Step, found: &Rc<State>) -> Result<(Played, bool)> {
        if step.kind != StepKind::Play {
            return Ok((Played::default(), true));
        }
        let forced = self.rules.forced_system.replace(step.recording.system.clone());
        let played = self.play_as_found(step, found);
        self.rules.forced_system.replace(forced);
        played
    }

    fn play_as_found(&mut self, step: &Step, found: &Rc<State>) -> Result<(Played, bool)> {
        let game = |session: &Session| session.game_at(found.clone(), &Seat::of(step.author.as_ref()), &step.command);
        let play = game(self);
        let tests = play.game::<Switches>()?.tests.clone();
        self.load_systems(&[play.system()?].into_iter().chain(tests).collect::<Vec<_>>())?;
        let play = game(self);
        if command::split(&play, &step.command).is_ok_and(|found| matches!(found.0.run, Run::Session(_))) {
            return Ok((Played::default(), true));
        }
        super::transaction::replay_in(&play, step.recording.clone());
        let result = play.whole(|| command::run(&play, &step.command));
        let is_faithful = result.is_ok_and(|result| is_within(&step.result, &result));
        Ok((Played { lines: play.lines.take(), trace: play.trace.take() }, is_faithful))
    }
}

/// A later release may have added fields to a result.
fn is_within(saved: &serde_json::Value, found: &serde_json::Value) -> bool {
    match saved.as_object() {
        Some(fields) => fields.iter().all(|(key, value)| is_within(value, &found[key])),
        None => saved == found,
    }
}
