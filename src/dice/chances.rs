//! The chances of what a rule can read from like dice, given what it has read already.

use super::{Chances, Die, Reading, Trail};
use crate::base::detour::Detour;
use crate::base::error::Result;
use rustc_hash::FxHashMap;
use smallvec::{SmallVec, smallvec};
use std::rc::Rc;

/// Independent dice of one kind.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct LikeDice {
    pub die: Die,
    /// The faces that they are known to lie among, ascending; `None` for any.
    pub among: Option<Rc<[i64]>>,
    pub count: usize,
}

type Answers = SmallVec<[i64; 4]>;
type Joint = FxHashMap<Answers, f64>;

#[derive(Default)]
pub(super) struct Cache {
    outcomes: FxHashMap<Die, Chances>,
    /// For the last of some readings, its chances after each set of answers to the others.
    readings: FxHashMap<(LikeDice, Vec<Reading>), FxHashMap<Answers, Chances>>,
}

/// How many inner steps of each method make one unit of the budget.
const DENSE_STEPS: usize = 1500;
pub(super) const SPARSE_STEPS: usize = 30;
const MAX_SPAN: i64 = 2_000_000;
const MAX_DIGIT: i64 = 6;

impl Trail {
    pub(super) fn outcomes(&mut self, die: Die) -> Result<Chances> {
        if !self.cache.outcomes.contains_key(&die) {
            self.charge(die.work() / 10)?;
        }
        Ok(self.cache.outcomes.entry(die).or_insert_with(|| die.outcomes().into()).clone())
    }

    /// The faces that one of these dice can show, with chances that add up to 1.
    pub(super) fn faces(&mut self, dice: &LikeDice) -> Result<Vec<(i64, f64)>> {
        let allowed = |face: &i64| dice.among.as_ref().is_none_or(|among| among.binary_search(face).is_ok());
        Ok(normalised(self.outcomes(dice.die)?.iter().copied().filter(|(face, _)| allowed(face)).collect()))
    }

    pub(super) fn chances(&mut self, dice: &LikeDice, known: &[(Reading, i64)], reading: &Reading) -> Result<Chances> {
        let key = (dice.clone(), known.iter().map(|fact| &fact.0).chain([reading]).cloned().collect::<Vec<_>>());
        if !self.cache.readings.contains_key(&key) {
            let faces = self.faces(dice)?;
            let joint = match key.1.as_slice() {
                [Reading::Sum(_)] => self.sum(&faces, dice.count, reading)?,
                both @ [Reading::Sum(_), Reading::Sum(_)] => self.two_sums(&faces, dice.count, both)?,
                all if all.iter().all(|one| matches!(one, Reading::Sum(_))) => self.sums(&faces, dice.count, all)?,
                all => self.ordered(faces, dice.count, all)?,
            };
            self.cache.readings.insert(key.clone(), conditional(joint));
        }
        let answers: Answers = known.iter().map(|fact| fact.1).collect();
        Ok(self.cache.readings[&key].get(&answers).cloned().unwrap_or_default())
    }

    /// The chances of the sum of two independent numbers, each given ascending.
    pub(super) fn convolve(&mut self, left: &[(i64, f64)], right: &[(i64, f64)]) -> Result<Vec<(i64, f64)>> {
        let bounds = |chances: &[(i64, f64)]| chances.first().zip(chances.last()).map(|(low, high)| (low.0, high.0));
        let (Some(a), Some(b)) = (bounds(left), bounds(right)) else { return Ok(Vec::new()) };
        let (low, span) = (a.0 + b.0, a.1 + b.1 - a.0 - b.0 + 1);
        if span > MAX_SPAN {
            return Err(Detour::TooBig.into());
        }
        self.charge(((left.len() * right.len() + span as usize) / DENSE_STEPS) as i64)?;
        let mut sums = vec![0.0; span as usize];
        for (x, p) in left {
            for (y, q) in right {
                sums[(x + y - low) as usize] += p * q;
            }
        }
        Ok(listed(low, sums))
    }

    /// The same, for `count` like numbers.
    fn repeat(&mut self, one: &[(i64, f64)], count: usize) -> Result<Vec<(i64, f64)>> {
        let (least, most) = one.first().zip(one.last()).map_or((0, 0), |(first, last)| (first.0, last.0));
        // The chance of each sum from `low` on.
        let (mut low, mut sums) = (0, vec![1.0]);
        for _ in 0..count {
            let span = sums.len() + (most - least) as usize;
            if span > MAX_SPAN as usize {
                return Err(Detour::TooBig.into());
            }
            self.charge(((one.len() * sums.len() + span) / DENSE_STEPS) as i64)?;
            let mut next = vec![0.0; span];
            for (x, p) in one {
                next[(x - least) as usize..].iter_mut().zip(&sums).for_each(|(sum, q)| *sum += p * q);
            }
            // The far ends of a large pool are too unlikely to be told from nothing.
            while next.pop_if(|chance| *chance == 0.0).is_some() {}
            let skipped = next.iter().take_while(|chance| **chance == 0.0).count();
            next.drain(..skipped);
            (low, sums) = (low + least + skipped as i64, next);
        }
        Ok(listed(low, sums))
    }

    fn sum(&mut self, faces: &[(i64, f64)], count: usize, reading: &Reading) -> Result<Joint> {
        let one: Vec<_> =
            classes(faces, std::slice::from_ref(reading)).iter().map(|(marks, p)| (marks[0], *p)).collect();
        Ok(self.repeat(&one, count)?.into_iter().map(|(sum, chance)| (smallvec![sum], chance)).collect())
    }

    /// Small marks, such as Effects and damage, are added up as the two digits of one number.
    fn two_sums(&mut self, faces: &[(i64, f64)], count: usize, readings: &[Reading]) -> Result<Joint> {
        let classes = classes(faces, readings);
        if !classes.iter().flat_map(|class| &class.0).all(|mark| (0..=MAX_DIGIT).contains(mark)) {
            return self.sums(faces, count, readings);
        }
        let base = 1 + count as i64 * classes.iter().map(|class| class.0[1]).max().unwrap_or(0);
        let one: Vec<_> = classes.iter().map(|(marks, p)| (marks[0] * base + marks[1], *p)).collect();
        Ok(self.repeat(&one, count)?.into_iter().map(|(sum, p)| (smallvec![sum / base, sum % base], p)).collect())
    }

    fn sums(&mut self, faces: &[(i64, f64)], count: usize, readings: &[Reading]) -> Result<Joint> {
        let classes = classes(faces, readings);
        let mut joint = Joint::from_iter([(smallvec![0; readings.len()], 1.0)]);
        for _ in 0..count {
            self.charge((joint.len() * classes.len() / SPARSE_STEPS) as i64)?;
            let mut next = Joint::default();
            classes.iter().for_each(|(marks, chance)| add_shifted(&mut next, &joint, marks, *chance));
            joint = next;
        }
        Ok(joint)
    }

    /// Deals out the dice face by face, from the end that the readings look at, and stops when they have seen enough.
    fn ordered(&mut self, mut faces: Vec<(i64, f64)>, count: usize, readings: &[Reading]) -> Result<Joint> {
        let upwards = readings.iter().all(|reading| matches!(reading, Reading::Lowest(_)));
        if !upwards {
            faces.reverse();
        }
        let window = |reading: &Reading| match *reading {
            Reading::Sum(_) => 0..count,
            Reading::Lowest(kept) if !upwards => count.saturating_sub(kept)..count,
            Reading::Lowest(kept) | Reading::Highest(kept) => 0..kept.min(count),
        };
        let windows: Vec<_> = readings.iter().map(window).collect();
        let needed = windows.iter().map(|window| window.end).max().unwrap_or(0);
        // One table for each number of dice dealt so far.
        let mut dealt = vec![Joint::default(); needed + 1];
        dealt[0].insert(smallvec![0; readings.len()], 1.0);
        for (index, &(face, chance)) in faces.iter().enumerate() {
            let share = chance / faces[index..].iter().map(|face| face.1).sum::<f64>();
            for used in (0..needed).rev() {
                let states = std::mem::take(&mut dealt[used]);
                self.charge(1 + ((states.len() + 1) * (needed - used) / SPARSE_STEPS) as i64)?;
                if states.is_empty() {
                    continue;
                }
                let mut showing = binomial(count - used, share);
                showing[needed - used] = showing[needed - used..].iter().sum();
                for (more, q) in showing.into_iter().enumerate().take(needed - used + 1).filter(|(_, q)| *q > 0.0) {
                    let seen = |window: &std::ops::Range<usize>| {
                        (used + more).min(window.end).saturating_sub(used.max(window.start)) as i64
                    };
                    let gains: Answers = readings.iter().zip(&windows).map(|(r, w)| r.mark(face) * seen(w)).collect();
                    add_shifted(&mut dealt[used + more], &states, &gains, q);
                }
            }
        }
        Ok(dealt.swap_remove(needed))
    }
}

/// The numbers from `low` on that have any chance.
fn listed(low: i64, chances: Vec<f64>) -> Vec<(i64, f64)> {
    (low..).zip(chances).filter(|one| one.1 > 0.0).collect()
}

/// Adds to `joint` each of `states` with `gains` on top, which happens with `chance`.
fn add_shifted(joint: &mut Joint, states: &Joint, gains: &[i64], chance: f64) {
    joint.reserve(states.len().saturating_sub(joint.len()));
    let mut shifted = Answers::from_slice(gains);
    for (sums, p) in states {
        shifted.iter_mut().zip(sums.iter().zip(gains)).for_each(|(new, (sum, gain))| *new = sum + gain);
        match joint.get_mut(&shifted) {
            Some(known) => *known += p * chance,
            None => _ = joint.insert(Answers::from_slice(&shifted), p * chance),
        }
    }
}

/// Merges the faces that all the readings treat alike.
fn classes(faces: &[(i64, f64)], readings: &[Reading]) -> Vec<(Answers, f64)> {
    let mut classes = std::collections::BTreeMap::<Answers, f64>::new();
    for &(face, chance) in faces {
        *classes.entry(readings.iter().map(|reading| reading.mark(face)).collect()).or_default() += chance;
    }
    classes.into_iter().collect()
}

/// The chance of each number of successes, worked in logarithms so that large pools do not underflow.
fn binomial(trials: usize, chance: f64) -> Vec<f64> {
    let mut chances = vec![0.0; trials + 1];
    if chance >= 1.0 {
        chances[trials] = 1.0;
        return chances;
    }
    let (mut log, odds) = (trials as f64 * (-chance).ln_1p(), (chance / (1.0 - chance)).ln());
    for (successes, slot) in chances.iter_mut().enumerate() {
        *slot = log.exp();
        log += odds + ((trials - successes) as f64 / (successes + 1) as f64).ln();
    }
    chances
}

fn normalised(mut chances: Vec<(i64, f64)>) -> Vec<(i64, f64)> {
    let total: f64 = chances.iter().map(|chance| chance.1).sum();
    chances.iter_mut().for_each(|chance| chance.1 /= total);
    chances
}

fn conditional(joint: Joint) -> FxHashMap<Answers, Chances> {
    let mut given = FxHashMap::<Answers, Vec<(i64, f64)>>::default();
    for (mut answers, chance) in joint.into_iter().filter(|entry| entry.1 > 0.0) {
        let last = answers.pop().unwrap_or_default();
        given.entry(answers).or_default().push((last, chance));
    }
    let sorted = |mut chances: Vec<(i64, f64)>| {
        chances.sort_by_key(|chance| chance.0);
        normalised(chances).into()
    };
    given.into_iter().map(|(answers, chances)| (answers, sorted(chances))).collect()
}
