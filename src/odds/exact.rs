//! Exact odds: the command is run again for each way that its dice can fall.

use super::Odds;
use crate::base::detour::Detour;
use crate::base::error::{Cause, Result};
use crate::dice::Trail;
use crate::host::command::Call;
use crate::host::play::Play;

/// The [`Play::work`] that exact odds may take, restarts included: about a second's worth.
const BUDGET: i64 = 700_000;
const MAX_RESIDUAL: f64 = 1e-9;

/// `None` if the odds cannot be had exactly.
pub(super) fn odds(play: &Play, call: &Call) -> Result<Option<Odds>> {
    play.dice().trail = Some(Trail::new(BUDGET, play.work()));
    let given = std::mem::take(&mut play.dice().given);
    let odds = enumerate(play, call);
    let mut dice = play.dice();
    (dice.trail, dice.given) = (None, given);
    odds
}

fn enumerate(play: &Play, call: &Call) -> Result<Option<Odds>> {
    let (scripts, start) = (&play.rules.scripts, play.draft.borrow().edits.clone());
    let thrown = play.dice().thrown.len();
    let run = || {
        let result = call.run(play);
        scripts.restore_locals()?;
        scripts.stop_counting(play);
        let dice = play.dice();
        // A face that came from the generator is no choice that can be weighed.
        if dice.thrown.len() > thrown {
            return Err(Detour::TooBig.into());
        }
        result.and_then(|result| dice.check_all_used().map(|()| result))
    };
    loop {
        let (mut odds, mut followed) = (Odds::default(), 0.0);
        let ended = play.each_way(&start, 1.0, run, |result, _, chance| {
            followed += chance;
            odds.count(result, chance);
        });
        let Err(error) = ended else {
            odds.residual = (1.0 - followed).max(0.0);
            return Ok((odds.residual < MAX_RESIDUAL && !play.draft.borrow().has_brought_in()).then_some(odds));
        };
        let Cause::Detour(detour) = &error.cause else { return Err(error) };
        match (detour, &mut play.dice().trail) {
            (Detour::Forgo(shortcut), Some(trail)) if trail.allows(shortcut) => trail.forgone.push(shortcut.clone()),
            _ => return Ok(None),
        }
    }
}
