//! Reading all the data at once. In play each file is parsed on first use; a reload and `check` must not wait for that.

use super::{Rulebook, toml_file};
use crate::campaign::Draft;
use crate::dice::{Dice, Generator};
use crate::error::{Error, Result};
use crate::fallout::{body, foes, health::consumable, stats, zones::hazards};
use crate::play::Play;
use std::rc::Rc;

impl Rulebook {
    /// Gives the faults that do not stop the rules from being played.
    pub fn validate(self: &Rc<Rulebook>) -> Result<Vec<Error>> {
        let names = self.files.own_names("rules/");
        for name in names.iter().filter(|name| name.ends_with(".toml")) {
            self.files.own_file(name)?.map(|source| toml_file::read::<toml::Table>(&source)).transpose()?;
        }
        let play = Play::new(self.clone(), Draft::new(Rc::default()), Dice::new(Generator::seeded(0)));
        for name in ["difficulties", "cover", "terrain"] {
            self.data::<i64>(name)?;
        }
        hazards::hazard_ids(&play)?;
        hazards::trap_ids(&play)?;
        consumable::all(&play)?;
        for (id, _) in foes::files(&play, "foes")?.iter().filter(|(_, source)| !source.built_in) {
            foes::profile(&play, id)?;
        }
        stats::skills(&play)?;
        body::plan_ids(&play)?;
        crate::characters::validate(&play)?;
        crate::tables::problems::in_files(&play)
    }
}
