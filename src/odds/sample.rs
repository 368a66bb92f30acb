//! Odds by simulation: the command is run many times with real dice.

use super::Odds;
use crate::base::error::{Cause, Error, Result};
use crate::campaign::Draft;
use crate::dice::Generator;
use crate::host::command::Call;
use crate::host::play::Play;
use serde_json::Value;

/// The [`Play::work`] after which no more runs start.
const BUDGET: u64 = 300_000;
const THROWS_PER_UNIT: u64 = 25;
const MIN_RUNS: u64 = 100;
const MAX_RUNS: u64 = 100_000;

/// A command's result, or the way in which the rules refused it.
type Outcome = Result<Value>;

/// One run, on dice that depend only on the seed and its number.
pub(super) fn run(play: &Play, call: &Call, start: &Draft, seed: u64, number: u64) -> Result<Outcome> {
    if crate::base::interrupt::is_requested() {
        return Err(Error::abandoned());
    }
    play.draft.borrow_mut().clone_from(start);
    play.dice().start_again(Generator::of_run(seed, number));
    let result = play.whole(|| call.run(play)).and_then(|result| play.dice().check_all_used().map(|()| result));
    play.rules.scripts.restore_locals()?;
    play.rules.scripts.stop_counting(play);
    match result {
        Err(error) if !matches!(error.cause, Cause::Input | Cause::Ruling) => Err(error),
        result => Ok(result),
    }
}

pub(super) fn odds(play: &Play, wanted: Option<u64>, run: &dyn Fn(u64) -> Result<Outcome>) -> Result<Odds> {
    let work_before = play.work();
    let (mut odds, mut runs, mut throws) = (Odds::default(), 0, 0);
    loop {
        let spent = play.work() - work_before + throws / THROWS_PER_UNIT + runs;
        if wanted.map_or(runs >= MAX_RUNS || runs >= MIN_RUNS && spent > BUDGET, |wanted| runs >= wanted) {
            break;
        }
        odds.count(run(runs)?, 1.0);
        runs += 1;
        throws += play.dice().thrown.len() as u64;
    }
    odds.fields.values_mut().for_each(|field| field.divide(runs as f64));
    odds.refusal.iter_mut().for_each(|refusal| refusal.1 /= runs as f64);
    Ok(Odds { runs: Some(runs), ..odds })
}
