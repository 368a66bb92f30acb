//! One game in several sessions of a process: the prompt's, and those that play for browsers. They meet in the
//! campaign's database, as two processes do, so that none waits on another.

use super::Session;
use crate::base::error::{Error, Result};
use crate::base::names::Id;
use crate::base::text::{Language, Text};
use crate::campaign::{Campaign, DATABASE_FILE, Seating};
use crate::host::Parts;
use crate::host::rules::Rulebook;
use crate::host::rules::files::Files;
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::{Arc, Mutex, PoisonError};
use tempfile::TempDir;

/// Where a game is. Only the demo's changes: it holds its rules in memory, and `keep` moves it.
#[derive(Clone)]
struct Venue {
    database: PathBuf,
    files: Files,
}

impl Venue {
    fn is(&self, other: &Venue) -> bool {
        let (mine, theirs) = (self.files.inline.iter(), other.files.inline.iter());
        self.database == other.database
            && mine.map(|file| (&file.name, &file.text)).eq(theirs.map(|file| (&file.name, &file.text)))
    }
}

type Herald = Box<dyn FnMut(&Text) + Send>;

/// What the sessions share.
pub struct Company {
    parts: &'static Parts,
    venue: Mutex<Venue>,
    pub language: Language,
    forced_system: Option<Id>,
    herald: Mutex<Option<Herald>>,
}

/// A session's place in a company.
pub(super) struct Member {
    company: Arc<Company>,
    /// As it was when this session last looked.
    venue: Venue,
    seating: Option<Rc<Seating>>,
    /// Where the demo's database lies, until the first session ends.
    _scratch: Option<TempDir>,
}

impl Company {
    /// Opens the game once more, on the thread that calls.
    pub fn join(self: &Arc<Company>) -> Result<Session> {
        let venue = self.venue.lock().unwrap_or_else(PoisonError::into_inner).clone();
        let rules = Rulebook::load(self.parts, Rc::new(venue.files.reread()?), &[])?;
        rules.language.set(self.language);
        rules.forced_system.replace(self.forced_system.clone());
        let mut session = Session::new(Rc::new(rules), Campaign::open(&venue.database)?);
        session.member = Some(Member { company: self.clone(), venue, seating: None, _scratch: None });
        session.load_systems_in_play()?;
        Ok(session)
    }

    /// Has the terminal told of what happens elsewhere, unless it already is.
    pub fn set_herald(&self, make: impl FnOnce() -> Option<Herald>) {
        let mut herald = self.herald.lock().unwrap_or_else(PoisonError::into_inner);
        *herald = herald.take().or_else(make);
    }

    pub fn tell_terminal(&self, news: impl FnOnce() -> Text) {
        if let Some(herald) = &mut *self.herald.lock().unwrap_or_else(PoisonError::into_inner) {
            herald(&news());
        }
    }
}

impl Session {
    fn venue(&self) -> Venue {
        Venue { database: self.campaign.path().unwrap_or("".as_ref()).to_owned(), files: (*self.rules.files).clone() }
    }

    pub fn company(&self) -> Option<&Arc<Company>> {
        self.member.as_ref().map(|member| &member.company)
    }

    /// Lets other sessions join this game. One that is held in memory moves to a temporary folder for that.
    pub fn invite(&mut self) -> Result<Arc<Company>> {
        if let Some(company) = self.company() {
            return Ok(company.clone());
        }
        let mut scratch = None;
        if !self.campaign.is_saved() {
            let folder = tempfile::tempdir().map_err(|cause| Error::file(&std::env::temp_dir(), cause))?;
            let database = scratch.insert(folder).path().join(DATABASE_FILE);
            self.campaign.copy_to(&database)?;
            self.campaign = Campaign::open(&database)?;
        }
        let company = Arc::new(Company {
            parts: self.rules.parts,
            venue: self.venue().into(),
            language: self.rules.language.get(),
            forced_system: self.rules.forced_system.borrow().clone(),
            herald: Mutex::new(None),
        });
        self.member = Some(Member { company: company.clone(), venue: self.venue(), seating: None, _scratch: scratch });
        Ok(company)
    }

    /// Whether anything has ever been kept for this game's seats.
    pub fn has_seating(&self) -> bool {
        self.campaign.path().is_some_and(Seating::exists_beside)
    }

    pub fn seating(&mut self) -> Result<Rc<Seating>> {
        self.invite()?;
        let member = self.member.as_mut().expect("it has just invited");
        let seating = member.seating.take().map_or_else(|| Seating::beside(&member.venue.database).map(Rc::new), Ok)?;
        Ok(member.seating.insert(seating).clone())
    }

    /// Tells the others if this session has moved the game or changed the demo's rules, or follows if they have.
    pub(super) fn keep_company(&mut self) -> Result<()> {
        let Some(member) = &self.member else { return Ok(()) };
        let (company, last, mine) = (member.company.clone(), member.venue.clone(), self.venue());
        let mut shared = company.venue.lock().unwrap_or_else(PoisonError::into_inner);
        if !mine.is(&last) {
            if mine.database != last.database {
                self.seating()?.copy_beside(&mine.database)?;
            }
            *shared = mine;
        } else if shared.is(&last) {
            return Ok(());
        } else {
            if shared.database != last.database {
                self.campaign = Campaign::open(&shared.database)?;
            }
            self.load_files(shared.files.clone())?;
        }
        if let Some(member) = &mut self.member {
            member.seating.take_if(|_| shared.database != last.database);
            member.venue = shared.clone();
        }
        Ok(())
    }
}
