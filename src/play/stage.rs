//! Stages: steps of a rule over plain data.
//!
//! In play they simply run in turn. For exact odds each step is enumerated from each state that can reach it, and
//! equal states are merged, so that the work of the steps adds up instead of multiplying.

use super::Play;
use crate::campaign::{Edits, Key};
use crate::dice::{Detour, Shortcut, Trail};
use crate::error::{Cause, Result, fail};
use rustc_hash::{FxBuildHasher, FxHashMap};
use smallvec::SmallVec;
use std::hash::{BuildHasher, Hash};
use std::rc::Rc;

/// A command that takes more steps than this is going round in circles.
const MAX_STEPS: usize = 10_000;
/// States that a loop still holds with less than this chance in all are left in the residual.
const LOOP_TAIL: f64 = 1e-13;

pub enum Flow {
    /// There is more to do. The name is that of the step just taken.
    After(&'static str),
    Done,
}

struct Outcome<D> {
    data: D,
    edits: Edits,
    chance: f64,
}

/// Outcomes in the order that they were first met, which keeps the arithmetic the same on every run.
struct Merged<D> {
    outcomes: Vec<Outcome<D>>,
    index: FxHashMap<u64, SmallVec<[usize; 1]>>,
}

impl<D: Eq + Hash> Merged<D> {
    fn new() -> Self {
        Merged { outcomes: Vec::new(), index: FxHashMap::default() }
    }

    fn add(&mut self, outcome: Outcome<D>, stage: &'static str, trail: &Trail) {
        let may_blur = |key: &Key| {
            trail.forgone.is_empty()
                || trail.allows(&Shortcut::Blur { stage, owner: key.owner.clone(), part: key.part.clone() })
        };
        let digest = FxBuildHasher.hash_one((&outcome.data, outcome.edits.digest(&may_blur)));
        let bucket = self.index.entry(digest).or_default();
        let alike = |known: &Outcome<D>| known.data == outcome.data && known.edits.alike(&outcome.edits, &may_blur);
        if let Some(&index) = bucket.iter().find(|&&index| alike(&self.outcomes[index])) {
            self.outcomes[index].chance += outcome.chance;
            self.outcomes[index].edits.absorb(outcome.edits, stage);
        } else {
            bucket.push(self.outcomes.len());
            self.outcomes.push(outcome);
        }
    }
}

impl Play {
    fn on_trail<R>(&self, work: impl FnOnce(&mut Trail) -> R) -> Option<R> {
        self.dice().trail.as_mut().map(work)
    }

    /// Runs `step` until it is done. All that passes from one step to the next must be in `data` or in the game.
    pub fn stages<D>(&self, name: &'static str, mut data: D, step: impl Fn(&mut D) -> Result<Flow>) -> Result<D>
    where
        D: Clone + Eq + Hash + 'static,
    {
        if self.on_trail(|trail| trail.allows(&Shortcut::Stages)) != Some(true) {
            for _ in 0..MAX_STEPS {
                if let Flow::Done = step(&mut data)? {
                    return Ok(data);
                }
            }
            fail!("too-many-steps", limit = MAX_STEPS);
        }
        let mut choice = self.on_trail(Trail::recall).flatten();
        if choice.is_none() {
            self.rules.scripts.save(self)?;
            let outcomes = self.enumerate(name, data.clone(), &step)?;
            let chances = (0..).zip(outcomes.iter().map(|outcome| outcome.chance)).collect();
            self.on_trail(|trail| trail.branch(chances, Some(Rc::new(outcomes)))).transpose()?;
            choice = self.on_trail(Trail::recall).flatten();
        }
        let Some((index, Some(outcomes))) = &choice else { fail!("odds-unrepeatable") };
        let Some(outcomes) = outcomes.downcast_ref::<Vec<Outcome<D>>>() else { fail!("odds-unrepeatable") };
        let outcome = &outcomes[*index as usize];
        self.draft.borrow_mut().edits = outcome.edits.clone();
        self.rules.scripts.reload(self)?;
        Ok(outcome.data.clone())
    }

    /// One stage whose result is all that later rules see of its dice.
    pub fn stage<D>(&self, name: &'static str, work: impl Fn() -> Result<D>) -> Result<D>
    where
        D: Clone + Default + Eq + Hash + 'static,
    {
        self.stages(name, D::default(), |data| {
            *data = work()?;
            Ok(Flow::Done)
        })
    }

    fn enumerate<D>(
        &self,
        name: &'static str,
        data: D,
        step: &dyn Fn(&mut D) -> Result<Flow>,
    ) -> Result<Vec<Outcome<D>>>
    where
        D: Clone + Eq + Hash,
    {
        let mut waiting = vec![Outcome { data, edits: self.draft.borrow().edits.clone(), chance: 1.0 }];
        let mut done = Merged::new();
        for _ in 0..MAX_STEPS {
            if waiting.iter().map(|state| state.chance).sum::<f64>() < LOOP_TAIL {
                return Ok(done.outcomes);
            }
            let mut next = Merged::new();
            for state in &waiting {
                let (mut ends, mut unchanged) = (Vec::new(), 0.0);
                let run = || {
                    let mut data = state.data.clone();
                    Ok((step(&mut data)?, data))
                };
                self.each_way(&state.edits, state.chance, run, |(flow, data), edits, chance| match flow {
                    Flow::After(_) if data == state.data && edits.alike(&state.edits, &|_| false) => {
                        unchanged += chance
                    }
                    _ => ends.push((flow, Outcome { data, edits, chance })),
                })?;
                // A step that comes back to where it began, such as a tie, is as if it were never taken.
                if ends.is_empty() && unchanged > 0.0 {
                    fail!("too-many-steps", limit = MAX_STEPS);
                }
                self.on_trail(|trail| {
                    for (flow, mut outcome) in ends {
                        outcome.chance *= state.chance / (1.0 - unchanged);
                        match flow {
                            Flow::After(stage) => next.add(outcome, stage, trail),
                            Flow::Done => done.add(outcome, name, trail),
                        }
                    }
                });
            }
            waiting = next.outcomes;
        }
        Err(Detour::TooBig.into())
    }

    /// Runs `work` from `start`, reached with `chance`, once for each way that its dice can fall.
    /// `visit` gets each result with the edits that it left and its chance from `start`.
    pub fn each_way<R>(
        &self,
        start: &Edits,
        chance: f64,
        work: impl Fn() -> Result<R>,
        mut visit: impl FnMut(R, Edits, f64),
    ) -> Result<()> {
        let Some(outer) = self.on_trail(|trail| trail.open(chance)) else { return Ok(()) };
        let scripts = &self.rules.scripts;
        let open = scripts.open_tables();
        let mut next_way = || {
            self.draft.borrow_mut().edits = start.clone();
            scripts.reload(self)?;
            let result = work().and_then(|result| scripts.save(self).map(|()| result));
            scripts.close(open);
            match result {
                Ok(result) => {
                    let edits = std::mem::take(&mut self.draft.borrow_mut().edits);
                    visit(result, edits, self.on_trail(|trail| trail.weight()).unwrap_or(0.0));
                }
                Err(error) if error.cause == Cause::Detour(Detour::Negligible) => {}
                Err(error) => return Err(error),
            }
            self.on_trail(Trail::advance).unwrap_or(Ok(false))
        };
        let mut more = Ok(true);
        while let Ok(true) = more {
            more = next_way();
        }
        self.on_trail(|trail| trail.resume(outer));
        more.map(|_| ())
    }
}
