//! A command as a transaction: it works on a draft, which is saved whole or dropped.

use super::Session;
use crate::campaign::{Draft, GAME, Record, Step};
use crate::dice::{Dice, Generator};
use crate::error::{Result, error};
use crate::play::Play;
use crate::text::{Text, Tone, msg};
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// The generator is part of the game, so that undo takes the dice back too.
#[derive(Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct SavedGenerator(Value);

impl Record for SavedGenerator {
    const PART: &str = "generator";
}

impl SavedGenerator {
    pub fn of(generator: &Generator) -> SavedGenerator {
        SavedGenerator(serde_json::to_value(generator).unwrap_or_default())
    }
}

impl Session {
    /// The game as it stands. What is done to it is forgotten.
    pub fn draft(&self) -> Result<Play> {
        let draft = Draft::new(self.campaign.state());
        let saved = draft.get::<SavedGenerator>(&SavedGenerator::key(&GAME))?;
        let generator = Generator::deserialize(&saved.0)
            .map_err(|cause| error!("record-damaged", record = SavedGenerator::PART, reason = cause.to_string()))?;
        Ok(Play::new(self.rules.clone(), draft, Dice::new(generator)))
    }

    pub(super) fn catch_up_with_campaign(&mut self) -> Result<()> {
        Ok(())
    }

    /// Does `work` in the game, and saves it as one step if it changed something or rolled.
    pub fn transact(&mut self, work: &dyn Fn(&Play) -> Result<Value>) -> Result<Value> {
        let play = self.draft()?;
        play.questions.borrow_mut().asker.clone_from(&self.asker);
        let result = play.whole(|| work(&play))?;
        play.dice().check_all_used()?;
        let generator = SavedGenerator::of(&play.dice().generator);
        let dice = play.dice().thrown.clone();
        play.write(SavedGenerator::key(&GAME), generator)?;
        let rolled: Vec<i64> = play.dice().rolled_after_given().iter().map(|throw| throw.face).collect();
        let mut lines = play.lines.take();
        lines.extend(
            (!rolled.is_empty())
                .then(|| msg!("rolled-for-you", faces = crate::hooks::faces(rolled)).tone(Tone::Faint).indented()),
        );
        lines.extend(play.hints.take());
        let (changes, questions, trace) = (play.draft.borrow().changes(), play.questions.take(), play.trace.take());
        drop(play);
        if !changes.is_empty() || !dice.is_empty() {
            let output = Text::join(lines.iter().cloned(), "\n").plain(self.rules.language.get());
            self.campaign.commit(Step {
                command: self.line.clone(),
                changes,
                dice,
                answers: questions.answered,
                output,
            })?;
        }
        self.lines.extend(lines.into_iter().skip(questions.shown));
        self.trace.extend(trace);
        Ok(result)
    }
}
