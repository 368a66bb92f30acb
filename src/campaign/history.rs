//! The game, and the steps that led to it, for undo and redo.

use super::{Change, State};
use crate::dice::Throw;
use crate::error::Result;
use crate::play::Answer;
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// One command that changed something or rolled.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Step {
    pub command: String,
    pub changes: Vec<Change>,
    pub dice: Vec<Throw>,
    /// What was typed at each prompt.
    pub answers: Vec<Answer>,
    /// The lines that the GM was shown.
    pub output: String,
}

#[derive(Default)]
pub struct Campaign {
    state: Rc<State>,
    done: Vec<Step>,
    undone: Vec<Step>,
}

impl Campaign {
    pub fn in_memory(state: State) -> Campaign {
        Campaign { state: Rc::new(state), ..Campaign::default() }
    }

    pub fn state(&self) -> Rc<State> {
        self.state.clone()
    }

    pub fn commit(&mut self, step: Step) -> Result<()> {
        self.apply(&step, |change| &change.after);
        self.undone.clear();
        self.done.push(step);
        Ok(())
    }

    pub fn undo(&mut self) -> Result<Option<Step>> {
        let Some(step) = self.done.pop() else { return Ok(None) };
        self.apply(&step, |change| &change.before);
        self.undone.push(step.clone());
        Ok(Some(step))
    }

    pub fn redo(&mut self) -> Result<Option<Step>> {
        let Some(step) = self.undone.pop() else { return Ok(None) };
        self.apply(&step, |change| &change.after);
        self.done.push(step.clone());
        Ok(Some(step))
    }

    fn apply(&mut self, step: &Step, side: impl Fn(&Change) -> &Option<Rc<str>>) {
        let state = Rc::make_mut(&mut self.state);
        for change in &step.changes {
            state.put(change.key.clone(), side(change).clone());
        }
    }
}
