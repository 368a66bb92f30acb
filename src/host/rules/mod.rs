//! The rules as loaded: scripts, data and settings. A rulebook never changes; reloading builds another.

pub mod books;
pub mod bulk;
mod clashes;
pub mod csv_file;
mod differences;
mod doubts;
pub mod entries;
pub mod files;
pub mod giving_way;
mod load;
mod messages;
mod overrides;
pub mod pack;
pub mod reach;
mod rule;
pub mod schema;
pub mod settings;
pub mod toml_file;
mod validate;
mod variant;

use super::Parts;
use crate::base::error::{Error, Place, Result, error};
use crate::base::names::{self, Id};
use crate::base::text::{Language, OwnMessages, Text};
use crate::host::command::{Command, Param};
use crate::host::hooks::{Hook, Listeners, Live};
use crate::host::play::Play;
pub use differences::{Term, Terms, at_string, at_term};
pub use doubts::Vocabulary;
use files::{Files, Source};
use indexmap::{IndexMap, IndexSet};
pub use rule::{Definition, Rule, RuleKind};
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};
use serde::de::DeserializeOwned;
use settings::{Config, Setting};
use std::any::Any;
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::sync::Arc;
pub use variant::{FAMILIES, Variant};

/// Entries by id, in the order that they were written.
pub type ById<T> = IndexMap<Id, T, FxBuildHasher>;

/// The script engine, as the rest of the host sees it.
pub trait Scripts {
    /// Runs a script of the campaign or a built-in one, unless it has run already. A built-in one may lie dormant:
    /// its definitions are taken now, and it runs when one of their functions is first called.
    fn run_named(&self, name: &str) -> Result<()>;
    fn run(&self, source: Source) -> Result<()>;
    /// Runs every dormant script now, and fails if one would not play the same whenever it ran.
    fn run_dormant(&self) -> Result<()>;
    /// Ends loading: nothing can be defined after this.
    fn take_definitions(&self) -> Vec<Definition>;
    /// Writes the state tables that scripts hold back to the game.
    fn save(&self, play: &Play) -> Result<()>;
    /// Makes those tables match the game again, after exact odds have changed it under them.
    fn reload(&self, play: &Play) -> Result<()>;
    /// For a what-if that has run once, if it has none but built-in scripts: until the watch on locals ends, only their
    /// calls to the host are held against the budget. Counting Lua's instructions takes as long as running them.
    fn stop_counting(&self, play: &Play);
    /// Gives scripts a full budget, for another run of the same command.
    fn refill(&self);
    /// Holds work that the host is about to do against the budget of scripts.
    fn spend(&self, instructions: u64) -> Result<()>;
    /// Whether it is sure that no script has kept anything in a variable of its own since it loaded.
    fn keeps_nothing(&self) -> Result<bool>;
    fn open_tables(&self) -> usize;
    /// Lets go of all but the first `kept` state tables.
    fn close(&self, kept: usize);
    /// The script line that is calling the host.
    fn caller(&self) -> Option<Place>;
    /// Runs a script that is loaded on demand, once, and gives what it returned.
    fn returned_by(&self, name: &str) -> Result<(Rc<Source>, Live)>;
    /// Starts or stops fingerprinting the variables in which scripts could keep state. Stopping restores them,
    /// and the state tables that scripts hold.
    fn watch_locals(&self, on: bool) -> Result<()>;
    /// Puts the watched variables back as they were; true if any had changed.
    fn restore_locals(&self) -> Result<bool>;
    /// How much scripts have done so far, in Lua instructions.
    fn work(&self) -> u64;
    /// Runs an expression or statements that the GM typed.
    fn evaluate(&self, play: &Play, code: &str, ctx: Live) -> Result<Live>;
}

/// An option that a rule adds to commands.
pub struct AddedOption {
    pub param: Param,
    pub rule: Id,
    /// The commands that take it; none means all.
    pub commands: Vec<Id>,
}

pub struct Rulebook {
    pub parts: &'static Parts,
    pub files: Rc<Files>,
    pub config: Config,
    pub scripts: Rc<dyn Scripts>,
    pub settings: ById<entries::Entry<Setting>>,
    pub hooks: ById<Rc<Hook>>,
    pub rules: ById<Rc<Rule>>,
    pub commands: ById<Vec<Rc<Command>>>,
    pub facts: ById<Text>,
    pub options: ById<AddedOption>,
    /// Each `host.table`, as it was written.
    pub tables: Vec<Definition>,
    /// Every id that `use=` can name.
    pub offers: IndexSet<Id, FxBuildHasher>,
    /// Every system, loaded or not.
    pub systems: Vec<Id>,
    /// Those that have a base.
    pub variants: ById<Rc<Variant>>,
    /// From `--system`, until the `system` command replaces it.
    pub forced_system: RefCell<Option<Id>>,
    /// Rules that sit out the present command, having failed on it.
    pub suspended: RefCell<Vec<Id>>,
    pub language: Cell<Language>,
    pub listeners: Listeners,
    pub messages: Arc<OwnMessages>,
    /// What is doubtful in the GM's files, though they load.
    pub warnings: Vec<Error>,
    /// The methods and words that scripts have used, and that have been looked at for a slip.
    pub vetted: RefCell<FxHashSet<(&'static str, Id)>>,
    pub yielded: giving_way::Yielded,
    data: RefCell<FxHashMap<&'static str, Rc<dyn Any>>>,
}

impl Rulebook {
    pub fn rule(&self, id: &str) -> Option<&Rc<Rule>> {
        self.rules.get(id)
    }

    /// A rule's name or, if its script has gone, what its id reads as.
    pub fn name_of(&self, id: &str) -> Text {
        self.rule(id).map_or_else(|| Text::name(id), |rule| rule.name())
    }

    /// The definition that owns some saved state: a rule, or else a command that belongs to none.
    pub fn rule_or_command(&self, id: &str) -> Option<&Rc<Rule>> {
        self.rule(id).or_else(|| {
            // A built-in pack's command keeps its state under its rule, so any under its own id is a campaign's.
            let mut keepers =
                self.commands.get(id)?.iter().filter(|command| !command.is_late || command.owner.is_none());
            keepers.find_map(|command| command.definition().or(command.change.as_ref()))
        })
    }

    pub fn known_rule(&self, id: &str) -> Result<&Rc<Rule>> {
        self.rule(id).ok_or_else(|| names::unknown(id, "rule", self.rules.keys()))
    }

    /// Like [`names::pick`], but a word that a built-in pack's rule has made ambiguous keeps its other meaning.
    pub fn pick(&self, word: &str, what: &str, ids: &[Id]) -> Result<Id> {
        let is_of_pack = |id: &Id| self.rule(id).is_some_and(|rule| giving_way::is_of_built_in_pack(&rule.source));
        let others = ids.iter().filter(|id| !is_of_pack(id));
        names::pick(word, what, ids).or_else(|error| names::pick(word, what, others).map_err(|_| error))
    }

    pub fn ids(&self, kind: RuleKind) -> Vec<Id> {
        self.rules.values().filter(|rule| rule.kind == kind).map(|rule| rule.id.clone()).collect()
    }

    pub fn hook(&self, id: &str) -> Result<Rc<Hook>> {
        self.hooks.get(id).cloned().ok_or_else(|| names::unknown(id, "hook", self.hooks.keys()))
    }

    pub fn option(&self, id: &str) -> Option<&AddedOption> {
        self.options.get(id)
    }

    pub fn option_ids(&self) -> impl Iterator<Item = &Id> {
        self.options.keys()
    }

    pub fn has_loaded(&self, system: &str) -> bool {
        system == settings::FALLOUT || self.rule(system).is_some()
    }

    /// Drops what a game has left in it, so that another can be played.
    pub fn forget_game(&self) {
        self.forced_system.take();
        self.suspended.take();
        self.language.take();
        self.vetted.take();
    }

    /// Something worked out from the rules' files, made on first use and then kept.
    pub fn cached<T: 'static>(&self, name: &'static str, make: impl FnOnce() -> Result<T>) -> Result<Rc<T>> {
        if let Some(made) = self.data.borrow().get(name).and_then(|made| made.clone().downcast().ok()) {
            return Ok(made);
        }
        let made = Rc::new(make()?);
        self.data.borrow_mut().insert(name, made.clone());
        Ok(made)
    }

    /// The entries of `rules/NAME.toml` and `rules/NAME/`. A campaign's entry shadows the built-in one of its id.
    pub fn data<T: DeserializeOwned + 'static>(&self, name: &'static str) -> Result<Rc<ById<T>>> {
        self.cached(name, || merged(self.files.data(name)?, toml_file::read_folded))
    }
}

/// The entries of several files. The GM's shadow the built-in ones, but not one another.
pub fn merged<T>(sources: Vec<Source>, read: fn(&Source) -> Result<ById<T>>) -> Result<ById<T>> {
    let (mut entries, mut claimed) = (ById::default(), FxHashMap::default());
    for source in &sources {
        for (id, entry) in read(source)? {
            if let Some(other) = claimed.insert(id.clone(), source).filter(|other| !other.built_in) {
                return Err(toml_file::locate(source, &[&id], error!("defined-twice", id = &id, other = &other.name)));
            }
            entries.insert(id, entry);
        }
    }
    Ok(entries)
}
