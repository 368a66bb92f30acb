//! The last defence against a script that plays otherwise when a GM is reading: some runs are made both ways.

use super::{Odds, counted, sample};
use crate::base::error::Result;
use crate::campaign::Draft;
use crate::dice::Generator;
use crate::host::command::Call;
use crate::host::play::Play;
use serde_json::Value;

/// The [`Play::work`] after which no more pairs of runs start.
const BUDGET: u64 = 5_000;
pub(super) const MIN_PAIRS: u64 = 2;
pub(super) const MAX_PAIRS: u64 = 24;

/// Whether the command gives, as a GM would see it, what it gives in odds on the same dice; and nothing that `exact`
/// holds to be impossible.
pub(super) fn agrees(play: &Play, call: &Call, start: &Draft, exact: Option<&Odds>, pairs: u64) -> Result<bool> {
    let (seed, work_before) = (play.dice().generator.next_seed(), play.work());
    for run in (0..pairs).take_while(|run| *run < MIN_PAIRS || play.work() - work_before < BUDGET) {
        let mut has_rolled = false;
        let mut once = || {
            let outcome = sample::run(play, call, start, seed, run);
            has_rolled |= play.dice().generator != Generator::of_run(seed, run);
            outcome
        };
        let is_alike = match (play.aloud(&mut once)?, once()?) {
            (Ok(heard), Ok(Value::Object(unheard))) => {
                unheard.iter().filter(|field| counted(field.1)).all(|(id, value)| {
                    heard[id] == *value
                        && exact.is_none_or(|odds| odds.fields.get(id).is_some_and(|field| field.has(value)))
                })
            }
            (Ok(_), Ok(_)) => true,
            (Err(_), Err(_)) => exact.is_none_or(|odds| odds.refusal.is_some()),
            _ => false,
        };
        // Pairs differ only in their dice, so without any the next would be this one again.
        if !is_alike || !has_rolled {
            return Ok(is_alike);
        }
    }
    Ok(true)
}
