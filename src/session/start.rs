//! Opening a game, and making a campaign of one.

use super::Session;
use super::transaction::SavedGenerator;
use crate::base::error::{Result, error, fail};
use crate::base::names::{self, Id};
use crate::base::text::Language;
use crate::campaign::whole_file::NewFiles;
use crate::campaign::{Campaign, DATABASE_FILE, Draft, GAME, Record};
use crate::dice::{Dice, Generator};
use crate::host::Parts;
use crate::host::play::Play;
use crate::host::rules::Rulebook;
use crate::host::rules::files::{self, Files};
use crate::host::rules::settings::{CONFIG_FILE, Switches};
use std::path::{Path, PathBuf};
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

fn is_campaign(folder: &Path) -> bool {
    [CONFIG_FILE, DATABASE_FILE].iter().any(|name| folder.join(name).exists())
}

/// A folder as it would be typed in a shell.
pub fn typed_folder(folder: &Path) -> String {
    let name = folder.display().to_string();
    if name.contains(' ') { format!("\"{name}\"") } else { name }
}

impl Options {
    /// The campaign in the folder that was named, or else in the current one, if there is one.
    pub fn files(&self) -> Files {
        let folder = self.folder.clone().unwrap_or_else(|| ".".into());
        let campaign = (self.folder.is_some() || is_campaign(&folder)).then_some(folder);
        Files { campaign, extra_scripts: self.scripts.clone(), ..Files::default() }
    }

    /// A slip in `-C` must not start a second game beside the real one.
    pub fn check_folder(&self) -> Result<()> {
        match &self.folder {
            Some(folder) if !folder.exists() => fail!("folder-missing", folder = typed_folder(folder)),
            Some(folder) if !folder.is_dir() => fail!("folder-is-file", folder = typed_folder(folder)),
            Some(folder) if !is_campaign(folder) => fail!("folder-no-campaign", folder = typed_folder(folder)),
            _ => Ok(()),
        }
    }
}

/// What a new campaign's folder holds besides its database: each file's name, and its text.
fn starter_files(language: Language) -> Result<Vec<(String, String)>> {
    let folder = format!("rules/starter/{}/", language.code());
    let written = files::built_in(&folder).into_iter();
    let mut starters: Vec<_> = written.map(|file| (file.name[folder.len()..].into(), file.text.into())).collect();
    starters.push((".gitignore".into(), "campaign*.db*\n.history\n".into()));
    Ok(starters)
}

impl Session {
    pub fn open(parts: &'static Parts, options: &Options) -> Result<Session> {
        let files = options.files();
        let seed = options.seed.unwrap_or_else(rand::random);
        let mut session = match files.campaign.as_ref().map(|folder| folder.join(DATABASE_FILE)) {
            None => Session::in_memory(parts, files, seed, true)?,
            Some(database) if database.exists() => {
                let campaign = Campaign::open(&database)?;
                let files = super::books::of_campaign(files, &campaign)?;
                // Without these, the rules would be loaded a second time. A damaged record is reported then.
                let switches: Rc<Switches> = Draft::new(campaign.state()).get_of(&GAME).unwrap_or_default();
                let system = options.system.as_ref().or(switches.system.as_ref());
                let systems: Vec<Id> = system.into_iter().chain(&switches.tests).cloned().collect();
                Session::new(Rulebook::load(parts, Rc::new(files), &systems)?.into(), campaign)
            }
            Some(database) => {
                let mut session = Session::in_memory(parts, files, seed, false)?;
                // If another process has made the database meanwhile, that one is opened.
                session.campaign.copy_to(&database)?;
                session.campaign = Campaign::open(&database)?;
                session
            }
        };
        if options.seed.is_some() && session.campaign.is_saved() && session.campaign.is_new()? {
            session.set_up(seed, false)?;
        }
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
    pub fn in_memory(parts: &'static Parts, files: Files, seed: u64, demo: bool) -> Result<Session> {
        let mut session = Session::new(Rulebook::load(parts, Rc::new(files), &[])?.into(), Campaign::in_memory()?);
        session.set_up(seed, demo)?;
        Ok(session)
    }

    /// Seeds a game in which nothing has been played, and puts the demo in it if asked, with nothing to undo.
    pub(super) fn set_up(&mut self, seed: u64, demo: bool) -> Result<()> {
        self.locked(|session| {
            if !session.campaign.is_new()? {
                return Ok(());
            }
            let (rules, generator) = (&session.rules, Generator::seeded(seed));
            let enter = || {
                let draft = Draft::new(session.campaign.state());
                let play = Play::new(rules.clone(), draft, Dice::new(generator.clone()));
                play.tell_nothing();
                play.write(SavedGenerator::key(&GAME), SavedGenerator::of(&generator))?;
                play.whole(|| if demo { rules.parts.game.enter_demo(&play) } else { Ok(()) })?;
                Ok(play.draft.borrow().changes())
            };
            // Only the games of a shelf share rules, and those share a seed too.
            let changes = if demo { rules.cached("demo records", enter)? } else { Rc::new(enter()?) };
            changes.iter().try_for_each(|change| session.campaign.set_up(change.clone()))
        })
    }

    /// Makes a campaign of this game, its history and the rules held in memory included, and plays on in it.
    pub fn keep(&mut self, folder: &Path) -> Result<()> {
        let database = folder.join(DATABASE_FILE);
        if folder.is_file() {
            fail!("folder-is-file", folder = typed_folder(folder));
        }
        let taken = || error!("folder-has-campaign", folder = typed_folder(folder));
        if is_campaign(folder) {
            return Err(taken());
        }
        // Half a campaign would stand in the way of the next try.
        let mut written = NewFiles::default();
        let held = self.rules.files.inline.iter().map(|file| (file.name.clone(), file.text.to_string()));
        for (name, text) in held.chain(starter_files(self.rules.language.get())?) {
            written.write(folder.join(name), &text)?;
        }
        let is_ours = self.campaign.copy_to(&database)?;
        written.keep();
        if !is_ours {
            return Err(taken());
        }
        self.campaign = Campaign::open(&database)?;
        let (extra_scripts, books) = (self.rules.files.extra_scripts.clone(), self.rules.files.books.clone());
        self.load_files(Files { campaign: Some(folder.to_owned()), extra_scripts, books, ..Files::default() })
    }

    pub fn is_demo(&self) -> bool {
        self.rules.files.campaign.is_none()
    }
}
