//! Keeping the rulebook in step with its files and with the game. A new one is built whole, and swapped in only then.

use super::Session;
use crate::base::error::{Error, Result};
use crate::base::names::Id;
use crate::base::text::{Text, Tone, msg};
use crate::host::rules::Rulebook;
use crate::host::rules::files::{Files, Stamps};
use std::rc::Rc;

/// What the present rulebook was built from.
pub(super) struct Loaded {
    pub systems: Vec<Id>,
    /// The files as they were last seen, whether or not they could be loaded; `None` if they could not be listed.
    stamps: Option<Stamps>,
}

impl Loaded {
    pub fn of(rules: &Rulebook) -> Loaded {
        let systems = rules.systems.iter().filter(|system| rules.has_loaded(system)).cloned().collect();
        Loaded { systems, stamps: Some(rules.files.stamps_when_read().clone()) }
    }
}

impl Session {
    pub(super) fn catch_up_with_rules(&mut self) -> Result<()> {
        let stamps = self.rules.files.stamps().ok();
        if stamps != self.loaded.stamps || self.rules.files.books.have_changed() {
            self.loaded.stamps = stamps;
            let notice = match self.reload() {
                Ok(()) => msg!("rules-reloaded").tone(Tone::Faint),
                Err(error) => Text::join([msg!("reload-failed").tone(Tone::Warning), error.report()], " "),
            };
            self.say(notice);
        }
        self.load_systems_in_play()
    }

    pub fn reload(&mut self) -> Result<()> {
        self.load_files((*self.rules.files).clone())
    }

    /// Runs the same scripts in a fresh Lua state.
    pub fn forget_locals(&mut self) -> Result<()> {
        // A state that is as it loaded is as good as fresh, and loading costs more than most commands.
        while !self.rules.scripts.keeps_nothing()? {
            self.rebuild(self.loaded.systems.clone())?;
        }
        Ok(())
    }

    pub(super) fn rebuild(&mut self, systems: Vec<Id>) -> Result<()> {
        let rules = match self.shelf.as_ref().filter(|shelf| Rc::ptr_eq(&shelf.files(), &self.rules.files)) {
            Some(shelf) => shelf.rules(&systems)?,
            None => Rc::new(Rulebook::load(self.rules.parts, self.rules.files.clone(), &systems)?),
        };
        self.adopt_again(rules);
        Ok(())
    }

    /// Adopts rules that were built from the same reading of the campaign's files as the present ones.
    pub(super) fn adopt_again(&mut self, rules: Rc<Rulebook>) {
        let stamps = self.loaded.stamps.clone();
        rules.vetted.swap(&self.rules.vetted);
        self.adopt(rules);
        self.loaded.stamps = stamps;
    }

    /// Makes sure that these systems' scripts have run. They load only when they are first wanted.
    pub fn load_systems(&mut self, wanted: &[Id]) -> Result<()> {
        if wanted.iter().any(|system| !self.rules.has_loaded(system) && self.rules.systems.contains(system)) {
            self.rebuild([self.loaded.systems.as_slice(), wanted].concat())?;
        }
        Ok(())
    }

    /// Plays on under these files' rules, as they are on disk now.
    pub fn load_files(&mut self, files: Files) -> Result<()> {
        let (rules, warnings) = self.rules_from(files)?;
        warnings.iter().for_each(|warning| self.say(warning.report().tone(Tone::Warning)));
        self.adopt(rules);
        Ok(())
    }

    pub(super) fn rules_from(&self, files: Files) -> Result<(Rc<Rulebook>, Vec<Error>)> {
        self.rules_as_read(files.reread()?)
    }

    pub(super) fn rules_as_read(&self, files: Files) -> Result<(Rc<Rulebook>, Vec<Error>)> {
        let rules = Rc::new(Rulebook::load(self.rules.parts, Rc::new(files), &self.loaded.systems)?);
        rules.language.set(self.rules.language.get());
        rules.validate().map(|warnings| (rules, warnings))
    }

    pub(super) fn adopt(&mut self, rules: Rc<Rulebook>) {
        rules.language.set(self.rules.language.get());
        rules.forced_system.replace(self.rules.forced_system.take());
        self.loaded = Loaded::of(&rules);
        self.rules = rules;
    }
}
