//! Many fights, on every core.
//!
//! A run's dice depend only on the seed and its number, and runs are summed as integers, so the answer is the same
//! however they are shared out.

use super::Estimate;
use super::fight::{Arena, Ending, Fight, Referee, Tactics};
use crate::base::error::{Cause, Error, Result};
use crate::base::names::Id;
use crate::base::text::{Language, Text, msg};
use crate::campaign::{Draft, Key, State};
use crate::dice::{Dice, Generator};
use crate::host::Parts;
use crate::host::play::Play;
use crate::host::rules::Rulebook;
use crate::host::rules::files::Files;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// As much as the main thread has, since the same scripts run here.
const STACK: usize = 8 << 20;
const SAMPLED: u64 = 2;

/// A game as plain data, from which each thread builds its own.
pub struct Scene {
    parts: &'static Parts,
    files: Files,
    systems: Vec<Id>,
    system: Id,
    language: Language,
    records: Vec<(Key, String)>,
    arena: Arena,
}

pub struct Plan {
    pub seed: u64,
    pub runs: u64,
    pub cores: usize,
    pub max_rounds: i64,
    pub tactics: Option<Id>,
}

/// What the first few runs tell.
pub struct Scouted {
    /// The [`Play::work`] of a fight.
    pub work: u64,
    /// That of them all.
    pub spent: u64,
    /// Whether the party was defeated in each.
    pub is_hopeless: bool,
}

/// A count in each run, kept as its sums.
#[derive(Clone, Copy, Default)]
pub struct Sum {
    pub total: i128,
    squares: i128,
}

impl Sum {
    fn add(&mut self, count: impl Into<i128>) {
        let count = count.into();
        self.merge(Sum { total: count, squares: count * count });
    }

    fn merge(&mut self, other: Sum) {
        self.total += other.total;
        self.squares += other.squares;
    }
}

/// What is counted of the party as a whole, or of one of them.
#[derive(Clone, Default)]
pub struct Losses {
    pub down: Sum,
    pub dead: Sum,
    pub spent: BTreeMap<Id, Sum>,
}

impl Losses {
    fn add(&mut self, down: bool, dead: bool, spent: &BTreeMap<Id, i64>) {
        self.down.add(down);
        self.dead.add(dead);
        spent.iter().for_each(|(id, count)| self.spent.entry(id.clone()).or_default().add(*count));
    }

    fn merge(&mut self, other: Losses) {
        self.down.merge(other.down);
        self.dead.merge(other.dead);
        other.spent.into_iter().for_each(|(id, sum)| self.spent.entry(id).or_default().merge(sum));
    }
}

#[derive(Default)]
pub struct Totals {
    pub runs: u64,
    /// By [`Ending`].
    pub endings: [Sum; 3],
    pub rounds: Sum,
    pub party: Losses,
    pub fighters: BTreeMap<Id, Losses>,
    pub turns: u64,
    pub idle_turns: u64,
    /// The first run with an idle turn, and the reason for it.
    pub idle: Option<(u64, Text)>,
    /// The first run that did not end in victory.
    pub first_loss: Option<u64>,
    /// The offers that were taken in any run.
    pub offers: BTreeSet<Id>,
}

impl Totals {
    fn add(&mut self, run: u64, fight: Fight) {
        self.runs += 1;
        self.endings[fight.ending as usize].add(1);
        self.rounds.add(fight.rounds);
        let mut spent = BTreeMap::new();
        for fighter in &fight.party {
            self.fighters.entry(fighter.id.clone()).or_default().add(fighter.went_down, fighter.died, &fighter.spent);
            fighter.spent.iter().for_each(|(id, count)| *spent.entry(id.clone()).or_default() += count);
        }
        self.party.add(fight.party.iter().any(|one| one.went_down), fight.party.iter().any(|one| one.died), &spent);
        self.offers.extend(fight.offers);
        self.turns += fight.turns;
        self.idle_turns += fight.idle_turns;
        self.idle = self.idle.take().or(fight.idle_reason.map(|reason| (run, reason)));
        self.first_loss = self.first_loss.or((fight.ending != Ending::Victory).then_some(run));
    }

    fn merge(&mut self, other: Totals) {
        self.runs += other.runs;
        self.endings.iter_mut().zip(other.endings).for_each(|(ours, theirs)| ours.merge(theirs));
        self.rounds.merge(other.rounds);
        self.party.merge(other.party);
        other.fighters.into_iter().for_each(|(id, losses)| self.fighters.entry(id).or_default().merge(losses));
        self.offers.extend(other.offers);
        self.turns += other.turns;
        self.idle_turns += other.idle_turns;
        self.idle = self.idle.take().into_iter().chain(other.idle).min_by_key(|idle| idle.0);
        self.first_loss = self.first_loss.into_iter().chain(other.first_loss).min();
    }

    pub fn share(&self, sum: Sum) -> Estimate {
        Estimate::share(sum.total as f64 / self.runs as f64, self.runs as f64)
    }

    pub fn mean(&self, sum: Sum) -> Estimate {
        let (runs, mean) = (self.runs as f64, sum.total as f64 / self.runs as f64);
        Estimate::mean(mean, sum.squares as f64 / runs - mean * mean, runs)
    }
}

impl Scene {
    pub fn of(play: &Play, arena: Arena) -> Result<Scene> {
        let rules = &play.rules;
        Ok(Scene {
            parts: play.rules.parts,
            files: (*rules.files).clone(),
            systems: rules.systems.iter().filter(|system| rules.has_loaded(system)).cloned().collect(),
            system: play.system()?,
            language: rules.language.get(),
            records: play.draft.borrow().to_state().dump(),
            arena,
        })
    }

    /// Loads the rules afresh, so that no run sees what earlier play has left in a script's variables.
    fn referee(&self, plan: &Plan, is_told: bool) -> Result<Referee> {
        let rules = Rulebook::load(self.parts, Rc::new(self.files.clone()), &self.systems)?;
        rules.forced_system.replace(Some(self.system.clone()));
        rules.language.set(self.language);
        rules.scripts.watch_locals(true)?;
        let mut state = State::default();
        self.records.iter().for_each(|(key, json)| state.put(key.clone(), Some(json.as_str().into())));
        let play = Play::new(Rc::new(rules), Draft::new(Rc::new(state)), Dice::new(Generator::seeded(plan.seed)));
        if !is_told {
            play.feign_telling();
        }
        let tactics = Tactics::load(&play, plan.tactics.as_ref())?;
        Referee::new(play, tactics, self.arena.clone(), plan.max_rounds)
    }

    /// Plays the first few runs, and up to `tries` for as long as the party is defeated in each.
    pub fn scout(&self, plan: &Plan, tries: u64) -> Result<Scouted> {
        let mut referee = self.referee(plan, false)?;
        // The first also pays for what is loaded on first use.
        let mut is_hopeless = play_run(&mut referee, plan, 1)?.ending == Ending::Defeat;
        let (before, mut played) = (referee.play.work(), 0);
        while played < SAMPLED || is_hopeless && played + 1 < tries {
            is_hopeless &= play_run(&mut referee, plan, played + 2)?.ending == Ending::Defeat;
            played += 1;
        }
        let spent = referee.play.work();
        Ok(Scouted { work: (spent - before) / played, spent, is_hopeless })
    }

    /// One run, with all that its commands say.
    pub fn transcript(&self, plan: &Plan, run: u64) -> Result<(Fight, Vec<Text>)> {
        let mut referee = self.referee(plan, true)?;
        let fight = play_run(&mut referee, plan, run)?;
        Ok((fight, referee.play.lines.take()))
    }

    /// Plays runs 1 to `plan.runs` of each scene, or as many as there is time for before Ctrl-C.
    /// `progress` hears of each fight.
    pub fn simulate(scenes: &[&Scene], plan: &Plan, progress: &(dyn Fn() + Sync)) -> Result<Vec<Totals>> {
        let next = AtomicU64::new(1);
        let work = || {
            let outcome = share_of(scenes, plan, &next, progress);
            // Runs that have started still finish, so the first one that fails is always found.
            next.store(plan.runs + 1, Relaxed);
            outcome
        };
        let outcomes = std::thread::scope(|scope| {
            let spawn = |_| std::thread::Builder::new().stack_size(STACK).spawn_scoped(scope, work).ok();
            let helpers: Vec<_> = (1..plan.cores.min(plan.runs as usize)).filter_map(spawn).collect();
            let mut outcomes = vec![work()];
            for helper in helpers {
                outcomes.push(helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
            }
            outcomes
        });
        if let Some((_, error)) = outcomes.iter().filter_map(|one| one.as_ref().err()).min_by_key(|one| one.0) {
            return Err(error.clone());
        }
        let mut totals: Vec<Totals> = scenes.iter().map(|_| Totals::default()).collect();
        for share in outcomes.into_iter().flatten() {
            totals.iter_mut().zip(share).for_each(|(all, some)| all.merge(some));
        }
        if totals.iter().any(|totals| totals.runs == 0) { Err(Error::abandoned()) } else { Ok(totals) }
    }
}

/// One thread's runs. The scenes go in step, so that Ctrl-C leaves as many of each. An error comes with its run.
fn share_of(
    scenes: &[&Scene],
    plan: &Plan,
    next: &AtomicU64,
    progress: &dyn Fn(),
) -> Result<Vec<Totals>, (u64, Error)> {
    let (mut totals, mut run): (Vec<Totals>, _) = (scenes.iter().map(|_| Totals::default()).collect(), 0);
    let mut play_all = || {
        let mut referees = scenes.iter().map(|scene| scene.referee(plan, false)).collect::<Result<Vec<_>>>()?;
        loop {
            run = next.fetch_add(1, Relaxed);
            if run > plan.runs {
                return Ok::<_, Error>(());
            }
            let fights = referees.iter_mut().map(|referee| play_run(referee, plan, run)).collect::<Result<Vec<_>>>()?;
            for (totals, fight) in totals.iter_mut().zip(fights) {
                totals.add(run, fight);
                progress();
            }
        }
    };
    match play_all() {
        Err(mut error) if error.cause != Cause::Abandoned => {
            if run > 1 {
                error.message = Text::join([msg!("simulate-in-run", run = run), error.message.clone()], " ");
            }
            Err((run, error))
        }
        _ => Ok(totals),
    }
}

fn play_run(referee: &mut Referee, plan: &Plan, run: u64) -> Result<Fight> {
    referee.fight(&Generator::of_run(plan.seed, run))
}
