//! Reading all the data at once. In play each file is parsed on first use; a reload and `check` must not wait for that.

use super::{Rulebook, bulk, clashes, doubts, toml_file};
use crate::base::error::{Error, Result};
use crate::host::play::Play;
use itertools::Itertools;
use std::rc::Rc;

impl Rulebook {
    /// Gives the faults that do not stop the rules from being played. One whose cause is a ruling is only a warning.
    pub fn validate(self: &Rc<Rulebook>) -> Result<Vec<Error>> {
        let names = self.files.own_names("rules/");
        for name in names.iter().filter(|name| name.ends_with(".toml")) {
            self.files.own_file(name)?.map(|source| toml_file::read::<toml::Table>(&source)).transpose()?;
        }
        self.read_declared()?;
        self.settings.keys().try_for_each(|id| self.setting(id).map(|_| ()))?;
        let play = Play::aside(self.clone(), Rc::default());
        let dense = bulk::warnings(&self.files);
        let doubts =
            [self.warnings.clone(), dense, clashes::of_data(&self.files)?, doubts::in_scripts(&play)?].concat();
        let faults = self.parts.checks.iter().map(|check| check(&play)).flatten_ok();
        doubts.into_iter().map(|doubt| Ok(doubt.for_the_gm())).chain(faults).collect()
    }
}
