//! Rules that one test leaves for the next, since loading them costs more than most tests do.

use super::Session;
use crate::base::error::Result;
use crate::base::names::Id;
use crate::campaign::Campaign;
use crate::host::Parts;
use crate::host::rules::Rulebook;
use crate::host::rules::files::Files;
use std::cell::RefCell;
use std::rc::Rc;

/// The rulebooks of one set of files, for games that are played one after another on one seed.
pub struct Shelf {
    parts: &'static Parts,
    files: RefCell<Rc<Files>>,
    seed: u64,
    /// Each with the systems that it was asked to load.
    kept: RefCell<Vec<(Vec<Id>, Rc<Rulebook>)>>,
}

impl Shelf {
    pub fn new(parts: &'static Parts, files: Files, seed: u64) -> Rc<Shelf> {
        Rc::new(Shelf { parts, files: Rc::new(files).into(), seed, kept: RefCell::default() })
    }

    pub fn files(&self) -> Rc<Files> {
        self.files.borrow().clone()
    }

    /// A game like that of [`Session::in_memory`].
    pub fn game(self: &Rc<Shelf>, demo: bool) -> Result<Session> {
        let mut session = Session::new(self.rules(&[])?, Campaign::in_memory()?);
        session.shelf = Some(self.clone());
        session.set_up(self.seed, demo)?;
        Ok(session)
    }

    /// Rules that are as they loaded. Those that are in use, or in which a script has kept anything, are loaded again.
    pub(super) fn rules(&self, systems: &[Id]) -> Result<Rc<Rulebook>> {
        let mut kept = self.kept.borrow_mut();
        let last = kept.extract_if(.., |(asked, _)| asked == systems).next();
        let rules = match last {
            Some((_, rules)) if Rc::strong_count(&rules) == 1 && rules.scripts.keeps_nothing()? => rules,
            _ => {
                let rules = Rulebook::load(self.parts, self.files(), systems)?;
                // Scripts are minded from the first time that this is asked.
                rules.scripts.keeps_nothing()?;
                self.files.replace(rules.files.clone());
                Rc::new(rules)
            }
        };
        rules.forget_game();
        kept.push((systems.to_vec(), rules.clone()));
        Ok(rules)
    }
}
