//! A command as a transaction: it works on a draft, which is saved whole or dropped.
//!
//! No lock is held while a command runs, since it may wait at a prompt. If another process has written by the time it
//! is to be saved, it is run once more, under the lock, on the dice that the GM saw and the answers that they gave.

use super::Session;
use crate::base::error::{Error, Result, error, fail};
use crate::base::text::{Look, Text, Tone, msg, render_lines};
use crate::campaign::{Answer, Draft, GAME, Patch, Record, Recording, Step, StepKind, Told};
use crate::dice::{Dice, Generator};
use crate::host::hooks::Explanation;
use crate::host::play::Play;
use crate::host::seat;
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// The generator is part of the game, so that undo takes the dice back too.
#[derive(Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct SavedGenerator(Value);

impl Record for SavedGenerator {
    const PART: &str = "generator";
}

impl SavedGenerator {
    pub fn of(generator: &Generator) -> SavedGenerator {
        SavedGenerator(serde_json::to_value(generator).unwrap_or_default())
    }

    pub fn generator(&self) -> Result<Generator> {
        Generator::deserialize(&self.0)
            .map_err(|cause| error!("record-damaged", record = SavedGenerator::PART, reason = cause.to_string()))
    }
}

/// A command that failed, with what it had rolled and been told until then.
#[derive(Clone)]
pub struct Failure {
    pub line: String,
    pub recording: Recording,
    pub error: Error,
}

/// What the transactions of a session hand on to one another.
#[derive(Default)]
pub struct Replays {
    /// The last command that failed in the game; one that could not even be found does not count.
    pub failed: Option<Failure>,
    /// What the next transaction starts from, in place of fresh dice and questions.
    recording: Recording,
    /// Where the next transaction's fresh dice come from, in place of the game's own generator.
    pub generator: Option<Generator>,
}

type Work<'a> = &'a dyn Fn(&Play) -> Result<Value>;

/// A command that has run, and is yet to be saved.
struct Attempt {
    step: Step,
    said: Vec<Text>,
    /// How many of those lines the reply leaves out, and what it has before and after the others.
    skipped: usize,
    notice: Option<Text>,
    hints: Vec<Text>,
    /// How many lines of a player's reply they have seen already.
    shown: usize,
    trace: Vec<Explanation>,
    /// Recorded answers that nothing asked for.
    unused: Vec<Answer>,
}

/// Has a play start from an earlier run's dice and answers.
pub(super) fn replay_in(play: &Play, mut earlier: Recording) {
    // Faces that were typed at a prompt are among the dice.
    earlier.answers.retain(|answer| answer.question != "faces");
    play.dice().replayed = earlier.dice;
    play.questions.borrow_mut().replayed = earlier.answers;
}

impl Session {
    /// The game as it stands. What is done to it is forgotten.
    pub fn draft(&self) -> Result<Play> {
        let draft = Draft::new(self.campaign.state());
        let generator = draft.get::<SavedGenerator>(&SavedGenerator::key(&GAME))?.generator()?;
        let play = Play::new(self.rules.clone(), draft, Dice::new(generator));
        play.sit(&self.seat, &self.line);
        play.take_up_wording();
        Ok(play)
    }

    pub(super) fn catch_up_with_campaign(&mut self) -> Result<()> {
        self.campaign.catch_up()
    }

    /// Does `work` in the game, and saves it as one step if it changed something or rolled.
    pub fn transact(&mut self, work: Work) -> Result<Value> {
        self.transact_as(StepKind::Play, work)
    }

    pub fn transact_as(&mut self, kind: StepKind, work: Work) -> Result<Value> {
        let (recording, revision) = (std::mem::take(&mut self.replays.recording), self.campaign.revision());
        let first = self.attempt(recording, work)?;
        if first.step.patches.is_empty() && first.step.recording.dice.is_empty()
            || self.permit.as_ref().is_some_and(|permit| permit.looks)
        {
            return Ok(self.report(first));
        }
        self.locked(|session| {
            let mut attempt =
                if session.campaign.revision() == revision { first } else { session.again(first, work)? };
            attempt.step.kind = kind;
            session.campaign.add(&attempt.step)?;
            session.played.keep(session.campaign.head(), &attempt.said, &attempt.trace);
            Ok(session.report(attempt))
        })
    }

    /// Runs a line on an earlier run's dice and answers. Beyond those, it rolls and asks as any command does.
    pub fn run_recorded(&mut self, line: &str, recording: &Recording) -> Result<Value> {
        let outer_line = std::mem::replace(&mut self.line, line.to_owned());
        let forced = self.rules.forced_system.replace(recording.system.clone());
        self.replays.recording = recording.clone();
        let result = self.load_systems_in_play().and_then(|()| self.execute(line));
        self.replays.recording = Recording::default();
        self.rules.forced_system.replace(forced);
        self.line = outer_line;
        result
    }

    /// Does `work` while no other process can write, and so with nobody to ask. All of it is saved, as one step for
    /// `undo`, or none of it is, and then nothing of it is said either.
    pub fn locked<T>(&mut self, work: impl FnOnce(&mut Session) -> Result<T>) -> Result<T> {
        if self.campaign.is_locked() {
            return work(self);
        }
        self.campaign.check_in_place()?;
        let (asker, said, traced) = (self.asker.take(), self.lines.len(), self.trace.len());
        let result = self.campaign.lock().and_then(|()| work(self));
        let result = result
            .and_then(|result| self.count_seen().and_then(|()| self.campaign.commit(&self.line)).map(|()| result));
        if result.is_err() {
            self.campaign.roll_back();
            self.lines.truncate(said);
            self.trace.truncate(traced);
        }
        self.asker = asker;
        result
    }

    /// Does `work`, and takes back what it said.
    pub fn silently<T>(&mut self, work: impl FnOnce(&mut Session) -> T) -> (T, Vec<Text>) {
        let (said, traced) = (self.lines.len(), self.trace.len());
        let result = work(self);
        self.trace.truncate(traced);
        (result, self.lines.split_off(said))
    }

    /// The game may have moved to a step, or another process may have moved it, with other books or another system.
    pub fn load_systems_in_play(&mut self) -> Result<()> {
        self.catch_up_with_books()?;
        let play = self.draft()?;
        let tests = play.game::<crate::host::rules::settings::Switches>()?.tests.clone();
        let needed: Vec<_> = [play.system()?].into_iter().chain(tests).collect();
        drop(play);
        self.load_systems(&needed)
    }

    fn attempt(&mut self, earlier: Recording, work: Work) -> Result<Attempt> {
        let play = self.draft()?;
        if let Some(generator) = self.replays.generator.take() {
            play.dice().generator = generator;
        }
        replay_in(&play, earlier);
        play.questions.borrow_mut().asker.clone_from(&self.asker);
        let system = self.rules.forced_system.borrow().clone();
        let result = play.whole(|| work(&play)).and_then(|result| play.settle_faces().map(|()| result));
        let questions = play.questions.take();
        let recording = Recording { dice: play.dice().thrown.clone(), answers: questions.answered, system };
        let result = result.inspect_err(|error| {
            let (line, recording) = (self.line.clone(), recording.clone());
            self.replays.failed = Some(Failure { line, recording, error: error.clone() });
        })?;
        let generator = SavedGenerator::of(&play.dice().generator);
        play.write(SavedGenerator::key(&GAME), generator)?;
        let mut lines = play.lines.take();
        let rolled: Vec<i64> = play.dice().rolled_after_given().iter().map(|throw| throw.face).collect();
        if !rolled.is_empty() {
            lines.push(msg!("rolled-for-you", faces = crate::host::hooks::faces(rolled)).tone(Tone::Faint).indented());
        }
        seat::reveal_doers(&play, &lines)?;
        let patches: Vec<Patch> = play.draft.borrow().changes().iter().map(Patch::of).collect();
        let is_step = !patches.is_empty() || !recording.dice.is_empty();
        let step = Step {
            author: self.seat.player().cloned(),
            told: if is_step { seat::told(&play, &lines)? } else { Told::default() },
            kind: StepKind::Play,
            command: self.line.clone(),
            output: render_lines(&lines, Look { language: self.rules.language.get(), colour: false }),
            patches,
            result,
            recording,
        };
        // What a prompt has shown still says whom the later lines are about, so a player's are left out only as they are sifted.
        let (skipped, shown) = if self.seat.is_gm() { (questions.shown, 0) } else { (0, questions.shown) };
        let hints = if self.seat.is_gm() { play.hints.take() } else { Vec::new() };
        let (trace, unused) = (play.trace.take(), questions.replayed);
        Ok(Attempt { step, said: lines, skipped, notice: None, hints, shown, trace, unused })
    }

    /// Runs a command once more, on the game as another process has left it.
    fn again(&mut self, first: Attempt, work: Work) -> Result<Attempt> {
        self.load_systems_in_play()?;
        let recording = first.step.recording;
        if recording.answers.is_empty() {
            // Nobody has seen those dice, and the other process has just been given the same.
            return self.attempt(Recording::default(), work);
        }
        let overtaken = |error: Error| error!("overtaken", reason = error.report());
        let mut second = self.attempt(recording, work).map_err(overtaken)?;
        if second.unused.iter().any(|answer| !answer.reply.is_empty()) {
            fail!("overtaken", reason = msg!("answer-unused"));
        }
        second.notice = Some(msg!("run-again").tone(Tone::Warning));
        Ok(second)
    }

    fn report(&mut self, attempt: Attempt) -> Value {
        self.shown = attempt.shown;
        self.lines.extend(attempt.notice);
        self.lines.extend(attempt.said.into_iter().skip(attempt.skipped).chain(attempt.hints));
        self.trace.extend(attempt.trace);
        attempt.step.result
    }
}
