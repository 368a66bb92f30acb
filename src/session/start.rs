//! Opening a game.

use super::Session;
use super::transaction::SavedGenerator;
use crate::actor;
use crate::campaign::{Campaign, Draft, GAME, Record, State};
use crate::dice::{Dice, Generator};
use crate::error::Result;
use crate::fallout::ap;
use crate::names::{self, Id};
use crate::play::Play;
use crate::rules::Rulebook;
use crate::rules::files::{self, Files};
use crate::rules::settings::CONFIG_FILE;
use crate::text::Language;
use std::path::PathBuf;
use std::rc::Rc;

/// What the command line says of the game to open.
#[derive(Clone, Default)]
pub struct Options {
    pub folder: Option<PathBuf>,
    pub seed: Option<u64>,
    pub system: Option<Id>,
    pub scripts: Vec<PathBuf>,
    pub language: Option<Language>,
}

impl Options {
    /// The campaign in the folder that was named, or else in the current one, if there is one.
    pub fn files(&self) -> Files {
        let folder = self.folder.clone().unwrap_or_else(|| ".".into());
        let campaign = (self.folder.is_some() || folder.join(CONFIG_FILE).is_file()).then_some(folder);
        Files { campaign, extra_scripts: self.scripts.clone(), ..Files::default() }
    }
}

impl Session {
    pub fn open(options: &Options) -> Result<Session> {
        let files = options.files();
        let (demo, seed) = (files.campaign.is_none(), options.seed.unwrap_or_else(rand::random));
        let mut session = Session::in_memory(files, seed, demo)?;
        session.apply(options)?;
        Ok(session)
    }

    fn apply(&mut self, options: &Options) -> Result<()> {
        self.rules.language.set(Language::chosen(options.language, self.rules.config.language.as_deref()));
        if let Some(word) = &options.system {
            self.rules.forced_system.replace(Some(names::pick(word, "system", &self.rules.systems)?));
        }
        self.catch_up_with_rules()
    }

    /// A game that is saved nowhere: the demo, or an empty one.
    pub fn in_memory(files: Files, seed: u64, demo: bool) -> Result<Session> {
        let mut session = Session::new(Rulebook::load(Rc::new(files), &[])?, Campaign::default());
        session.campaign = Campaign::in_memory(first_state(&session.rules, seed, demo)?);
        Ok(session)
    }

    pub fn is_demo(&self) -> bool {
        self.rules.files.campaign.is_none()
    }
}

fn first_state(rules: &Rc<Rulebook>, seed: u64, demo: bool) -> Result<State> {
    let generator = Generator::seeded(seed);
    let play = Play::new(rules.clone(), Draft::new(Rc::default()), Dice::new(generator.clone()));
    play.explaining.set(false);
    play.write(SavedGenerator::key(&GAME), SavedGenerator::of(&generator))?;
    if demo {
        for source in files::built_in("rules/demo/") {
            actor::file::enter(&play, actor::file::read(&play, &source)?)?;
        }
        let players = actor::on_side(&play, actor::Side::Party)?.len() as i64;
        play.edit(&GAME, |pools: &mut ap::Pools| pools.gm = players)?;
    }
    let mut state = State::default();
    play.draft.borrow().changes().into_iter().for_each(|change| state.put(change.key, change.after));
    Ok(state)
}
