//! Where faces come from: the table, the generator, or the enumerator of exact odds.

use super::{Die, Trail};
use crate::base::error::{Result, error, fail};
use crate::base::text::Text;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;

/// The most dice that one command may throw, re-rolls and explosions included.
const MAX_THROWS: usize = 100_000;

/// PCG XSH RR 64/32, whose output is the same on every platform.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Generator(Pcg32);

impl Generator {
    pub fn seeded(seed: u64) -> Generator {
        Generator(Pcg32::seed_from_u64(seed))
    }

    /// The dice of one run of a simulation, which depend on nothing but its seed and its number.
    pub fn of_run(seed: u64, run: u64) -> Generator {
        Generator::seeded(seed << 32 ^ run)
    }

    /// Dice that owe nothing to this generator's next ones, nor to those of another `name`.
    pub fn forked(&self, name: &str) -> Generator {
        let seed: u64 = self.0.clone().random();
        Generator::seeded(name.bytes().fold(seed, |seed, byte| seed.rotate_left(7) ^ u64::from(byte)))
    }

    /// A seed that is short enough to type, and that leaves this generator as it is.
    pub fn next_seed(&self) -> u64 {
        self.0.clone().random_range(1..1_000_000)
    }
}

/// One die as it fell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Throw {
    pub sides: i64,
    pub face: i64,
}

/// How many dice had been thrown at some moment, and how many of them were given.
#[derive(Clone, Copy)]
pub struct Mark(usize, usize);

/// Faces that were rolled on the table, to be used first.
#[derive(Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Given {
    left: VecDeque<i64>,
    /// How many were given in all.
    count: usize,
}

impl Given {
    fn used(&self) -> usize {
        self.count - self.left.len()
    }

    fn next(&mut self, die: Die) -> Result<Option<i64>> {
        match self.left.pop_front() {
            Some(face) if !(die.lowest..=die.highest()).contains(&face) => {
                Err(error!("face-impossible", face = face, place = self.used(), sides = die.sides).for_the_gm())
            }
            face => Ok(face),
        }
    }
}

/// The dice as they stood before a rehearsal.
pub struct Rehearsal {
    thrown: usize,
    given: Given,
    restated: usize,
}

pub struct Dice {
    pub generator: Generator,
    pub given: Given,
    /// An earlier run's dice: each is used again by the next die of its size.
    pub replayed: Vec<Throw>,
    /// How many of those stand for faces that were given.
    restated: usize,
    /// Dice that a rehearsal has had from the generator already: each is used by the next die of its size.
    pub rehearsed: Vec<Throw>,
    pub thrown: Vec<Throw>,
    /// The places among those of the dice that were kept from the given faces.
    withheld: Vec<usize>,
    /// Present while exact odds are worked out; no die is thrown then.
    pub trail: Option<Trail>,
}

impl Dice {
    pub fn new(generator: Generator) -> Dice {
        Dice {
            generator,
            given: Given::default(),
            replayed: vec![],
            rehearsed: vec![],
            restated: 0,
            thrown: vec![],
            withheld: vec![],
            trail: None,
        }
    }

    /// As new, but for the room that it has made.
    pub fn start_again(&mut self, generator: Generator) {
        let mut thrown = std::mem::take(&mut self.thrown);
        thrown.clear();
        *self = Dice { thrown, ..Dice::new(generator) };
    }

    pub fn give(&mut self, faces: &[i64]) {
        // The earlier run knows the size of each of these dice, so they still fit if the rules now ask for others.
        if self.replayed.iter().map(|throw| &throw.face).take(faces.len()).eq(faces) {
            self.restated += faces.len();
            return;
        }
        self.given.left.extend(faces);
        self.given.count += faces.len();
        self.trail.iter_mut().for_each(|trail| trail.has_given_faces = true);
    }

    pub fn mark(&self) -> Mark {
        Mark(self.thrown.len(), self.given.used())
    }

    /// Throws dice for which no given face may stand.
    pub fn withholding<R>(&mut self, throw: impl FnOnce(&mut Dice) -> R) -> R {
        let (given, first) = (std::mem::take(&mut self.given), self.thrown.len());
        let result = throw(self);
        self.withheld.extend(first..self.thrown.len());
        self.given = given;
        result
    }

    /// The dice between two marks that were not given.
    pub fn rolled(&self, from: Mark, to: Mark) -> Vec<Throw> {
        let mut given = from.1..to.1;
        let is_rolled = |place: &usize| self.withheld.binary_search(place).is_ok() || given.next().is_none();
        (from.0..to.0).filter(is_rolled).filter_map(|place| self.thrown.get(place).copied()).collect()
    }

    pub fn rehearsal(&self) -> Rehearsal {
        Rehearsal { thrown: self.thrown.len(), given: self.given.clone(), restated: self.restated }
    }

    /// The generator is not taken back, so that a fresh die owes nothing to those that the GM has seen.
    pub fn take_back(&mut self, start: Rehearsal) {
        self.thrown.truncate(start.thrown);
        self.withheld.retain(|place| *place < start.thrown);
        (self.given, self.restated) = (start.given, start.restated);
    }

    pub fn given_left(&self) -> usize {
        self.given.left.len() + self.restated
    }

    /// The dice that had to be rolled, though faces were given.
    pub fn rolled_after_given(&self) -> Vec<Throw> {
        if self.given.count == 0 { Vec::new() } else { self.rolled(Mark(0, 0), self.mark()) }
    }

    pub fn left_over(&self) -> Text {
        Text::list(self.given.left.iter().copied().take(20))
    }

    pub fn check_all_used(&self) -> Result<()> {
        if !self.given.left.is_empty() {
            fail!("faces-left-over", faces = self.left_over(), used = self.given.used());
        }
        Ok(())
    }

    #[inline]
    pub(super) fn face(&mut self, die: Die) -> Result<i64> {
        let is_free = self.given.left.is_empty() && self.replayed.is_empty() && self.rehearsed.is_empty();
        let face = if is_free && self.thrown.len() < MAX_THROWS { self.generate(die) } else { self.dictated(die)? };
        self.thrown.push(Throw { sides: die.sides, face });
        Ok(face)
    }

    /// One face for exact odds: the next that was given, or else each in turn.
    pub(super) fn supposed_face(&mut self, die: Die) -> Result<i64> {
        match (self.given.next(die)?, &mut self.trail) {
            (Some(face), _) => Ok(face),
            (None, Some(trail)) => trail.choose(|trail| trail.outcomes(die.plain())),
            (None, None) => self.face(die),
        }
    }

    #[inline]
    fn generate(&mut self, die: Die) -> i64 {
        die.lowest + i64::from(self.generator.0.random_range(0..die.sides as u32))
    }

    #[cold]
    fn dictated(&mut self, die: Die) -> Result<i64> {
        if self.thrown.len() >= MAX_THROWS {
            fail!("too-many-throws", limit = MAX_THROWS);
        }
        let faces = die.lowest..=die.highest();
        if let Some(face) = self.given.next(die)? {
            if let Some(index) = self.replayed.iter().position(|throw| throw.sides == die.sides) {
                self.replayed.remove(index);
            }
            return Ok(face);
        }
        self.restated = self.restated.saturating_sub(1);
        let fits = |throw: &Throw| throw.sides == die.sides && faces.contains(&throw.face);
        if let Some(index) = self.rehearsed.iter().position(fits) {
            return Ok(self.rehearsed.remove(index).face);
        }
        // The generator moves on all the same, so that the next command does not meet these dice again.
        let fresh = self.generate(die);
        let again = self.replayed.iter().position(fits);
        Ok(again.map_or(fresh, |index| self.replayed.remove(index).face))
    }
}
