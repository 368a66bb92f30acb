//! What scripts may spend on one command. Work is counted, in Lua instructions, so that every machine has the same limit.

use super::clock::Clock;
use super::memory::Memory;
use crate::base::error::{Error, Result, error, fail};
use crate::base::interrupt;
use crate::host::hooks::MAX_TEXT;
use crate::host::play::Play;
use crate::host::rules::reach;
use std::any::Any;
use std::cell::Cell;

pub(super) const MAX_INSTRUCTIONS: u64 = 50_000_000;

#[derive(Default)]
pub(super) struct Budget {
    spent: Cell<u64>,
    calls: Cell<u32>,
    /// All that has ever been charged.
    total: Cell<u64>,
    waived: Cell<bool>,
    /// The bytes that scripts have had printed, and the first of the command's lines that is not among them.
    said: Cell<(usize, usize)>,
    pub clock: Clock,
    pub memory: Memory,
    /// A panic of the host, on its way out through Lua's frames as an error.
    pub panic: Cell<Option<Box<dyn Any + Send>>>,
}

impl Budget {
    /// Runs a call into Lua.
    pub fn spending<R>(&self, call: impl FnOnce() -> R) -> R {
        let outer = self.calls.replace(self.calls.get() + 1);
        self.clock.look(outer > 0);
        let result = reach::as_script(call);
        self.clock.look(true);
        self.calls.set(outer);
        self.panic.take().map_or(result, |panic| std::panic::resume_unwind(panic))
    }

    pub fn refill(&self) {
        self.spent.take();
        self.said.take();
        self.memory.refuses_next.take();
        self.memory.is_too_slow.take();
        self.clock.reset();
    }

    /// Refills the budget, unless a script is still running.
    pub fn command_over(&self) {
        if self.calls.get() == 0 {
            self.refill();
        }
    }

    pub fn is_overdue(&self) -> bool {
        self.clock.is_overdue()
    }

    /// Runs the host's own Lua, which no script is blamed for and Ctrl-C must not cut short.
    pub fn unlimited<R>(&self, work: impl FnOnce() -> R) -> R {
        let before = self.waived.replace(true);
        let result = work();
        self.waived.set(before);
        result
    }

    pub fn tally(&self, instructions: u64) {
        self.total.set(self.total.get() + instructions);
    }

    pub fn total(&self) -> u64 {
        self.total.get()
    }

    pub fn charge(&self, instructions: u64) -> mlua::Result<()> {
        self.tally(instructions);
        Ok(self.spend(instructions)?)
    }

    /// Like a charge, but for work that is priced at its worst, and so is no measure of how long odds will take.
    pub fn spend(&self, instructions: u64) -> Result<()> {
        match self.can_afford(instructions) {
            true => Ok(()),
            false if interrupt::is_requested() => Err(Error::abandoned()),
            false => Err(error!("script-runaway")),
        }
    }

    /// Spends, and says whether the script may go on.
    pub fn can_afford(&self, instructions: u64) -> bool {
        if self.waived.get() {
            return true;
        }
        self.spent.set(self.spent.get().saturating_add(instructions));
        self.clock.look(self.calls.get() > 0);
        self.spent.get() <= MAX_INSTRUCTIONS && !self.is_overdue() && !interrupt::is_requested()
    }

    /// Runs a call to the host, and holds what that prints against the script.
    pub fn listening<R>(&self, play: &Play, call: impl FnOnce() -> Result<R>) -> Result<R> {
        let before = play.lines.borrow().len();
        let result = call()?;
        let (lines, (mut bytes, counted)) = (play.lines.borrow(), self.said.get());
        for (index, line) in lines.iter().enumerate().skip(before.max(counted)) {
            bytes += line.plain(play.rules.language.get()).len();
            self.said.set((bytes, index + 1));
            if bytes > MAX_TEXT {
                fail!("script-says-too-much", limit = MAX_TEXT >> 20);
            }
        }
        Ok(result)
    }
}
