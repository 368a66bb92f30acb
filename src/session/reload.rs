//! Keeping the rulebook in step with the game.

use super::Session;
use crate::error::Result;
use crate::names::Id;
use crate::rules::Rulebook;
use crate::rules::files::Files;
use crate::rules::settings::Switches;
use std::rc::Rc;

/// What the present rulebook was built from.
pub(super) struct Loaded {
    systems: Vec<Id>,
}

impl Loaded {
    pub fn of(rules: &Rulebook) -> Loaded {
        Loaded { systems: rules.systems.iter().filter(|system| rules.has_loaded(system)).cloned().collect() }
    }
}

impl Session {
    pub(super) fn catch_up_with_rules(&mut self) -> Result<()> {
        let play = self.draft()?;
        let needed: Vec<Id> = [play.system()?].into_iter().chain(play.game::<Switches>()?.tests.clone()).collect();
        self.load_systems(&needed)
    }

    /// Makes sure that these systems' scripts have run. They load only when they are first wanted.
    pub fn load_systems(&mut self, wanted: &[Id]) -> Result<()> {
        if wanted.iter().all(|system| self.rules.has_loaded(system) || !self.rules.systems.contains(system)) {
            return Ok(());
        }
        let systems = [self.loaded.systems.as_slice(), wanted].concat();
        self.adopt(Rulebook::load(self.rules.files.clone(), &systems)?);
        Ok(())
    }

    /// Plays on under other files' rules.
    pub fn load_files(&mut self, files: Files) -> Result<()> {
        self.adopt(Rulebook::load(Rc::new(files), &self.loaded.systems)?);
        Ok(())
    }

    fn adopt(&mut self, rules: Rulebook) {
        rules.language.set(self.rules.language.get());
        rules.forced_system.replace(self.rules.forced_system.take());
        self.loaded = Loaded::of(&rules);
        self.rules = Rc::new(rules);
    }
}
