//! The lists of what is allowed, from `rules/seats/`. A pack or a campaign can add to them.

use crate::base::built_in;
use crate::base::error::{Error, Result, error};
use crate::base::id_enum;
use crate::base::names::Id;
use crate::host::hooks::Live;
use crate::host::play::Play;
use crate::host::rules::entries::{self, Entry};
use crate::host::rules::files::Source;
use crate::host::rules::{Rulebook, schema, toml_file};
use rustc_hash::{FxHashMap, FxHashSet};
use serde::Deserialize;
use std::cell::OnceCell;
use std::rc::Rc;

/// What players may do with a command. [`schema::PERMIT`] says what each field means.
#[derive(Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Permit {
    pub words: Option<Vec<Id>>,
    pub options: Vec<Id>,
    pub announced: Vec<Id>,
    pub others: Vec<Id>,
    pub setting: Option<Id>,
    pub turn: bool,
    pub looks: bool,
    pub table: bool,
    pub reveals: bool,
    pub whole: bool,
    pub result: Vec<String>,
    pub health: Vec<String>,
}

impl Permit {
    /// A command's `players`; `None` if it is the GM's.
    pub fn from_live(live: &Live) -> Result<Option<Permit>> {
        match live {
            Live::Nil | Live::Flag(false) => Ok(None),
            Live::Flag(true) => Ok(Some(Permit { whole: true, ..Permit::default() })),
            table if table.entries()?.is_empty() => Ok(Some(Permit::default())),
            table => {
                table.only_fields(schema::PERMIT)?;
                let permit = serde_json::from_value(table.to_value()?);
                permit.map(Some).map_err(|cause| error!("toml-malformed", reason = cause.to_string()))
            }
        }
    }
}

id_enum!(
    /// Whose numbers a message holds, and so who may read it.
    Reach, "audience": Gm = "gm", Party = "party", Doer = "doer", Health = "health", Everyone = "everyone"
);

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct File {
    aloud: Vec<Id>,
    gm: Vec<Id>,
    prompt: Vec<Id>,
    options: Vec<Id>,
    numbers: Vec<Id>,
    deeds: Vec<Id>,
    players: FxHashMap<Id, Permit>,
    lines: FxHashMap<Reach, Vec<Id>>,
    instead: FxHashMap<Id, Vec<Id>>,
}

/// A command is listed by its id, or as `SYSTEM.ID` where one system's differs.
#[derive(Clone, Default)]
pub struct Marks {
    /// Commands that are the GM's, at a prompt or a browser.
    pub gm: FxHashSet<Id>,
    /// Those of them that are play, and whose lines the table is told.
    pub aloud: FxHashSet<Id>,
    /// Those that reach the GM's computer.
    pub prompt: FxHashSet<Id>,
    pub players: FxHashMap<Id, Rc<Entry<Rc<Permit>>>>,
    /// Those of them that a pack or the campaign has listed, which may be its own commands.
    pub own: FxHashSet<Id>,
    /// Options that rules add to commands, and that players may give.
    pub options: FxHashSet<Id>,
    /// Hooks whose numbers hold nothing of an opponent's.
    pub numbers: FxHashSet<Id>,
    /// Messages that tell of something done, which gives away a foe who is hidden until then.
    pub deeds: FxHashSet<Id>,
    pub lines: FxHashMap<Id, Reach>,
    /// The arguments that stand for a message where it is withheld.
    pub instead: FxHashMap<Id, Vec<Id>>,
}

/// The last table of a built-in file. The GM's own commands need only its ids, so each entry is parsed when it is wanted.
const PLAYERS: &str = "\n[players]\n";

impl Marks {
    pub fn permit(&self, id: &Id) -> Result<Option<Rc<Permit>>> {
        let read = |entry: &Source| {
            let file: File = toml_file::read(&Source::inline(&entry.name, &[PLAYERS, &entry.text].concat()))?;
            Ok(Rc::new(file.players.into_values().next().unwrap_or_default()))
        };
        self.players.get(id).map(|entry| entry.get(read).cloned()).transpose()
    }

    fn add_built_in(&mut self, source: Source) -> Result<()> {
        let text = built_in::text(&source.name).unwrap_or_default();
        let (lists, permits) = text.split_once(PLAYERS).unwrap_or((text, ""));
        self.add(&Source { text: lists.into(), ..source })?;
        let permits = entries::cut(permits, "[players.").into_iter();
        self.players.extend(permits.map(|(id, text)| (id, Rc::new(Entry::built_in(text)))));
        Ok(())
    }

    fn add(&mut self, source: &Source) -> Result<()> {
        let file: File = toml_file::read(source)?;
        for id in file.gm.iter().chain(&file.aloud) {
            self.players.remove(id);
        }
        self.gm.extend(file.gm.into_iter().chain(file.aloud.clone()));
        self.aloud.extend(file.aloud);
        self.instead.extend(file.instead);
        self.prompt.extend(file.prompt);
        self.options.extend(file.options);
        self.numbers.extend(file.numbers);
        self.deeds.extend(file.deeds);
        self.own.extend(file.players.keys().filter(|_| !source.built_in).cloned());
        self.players.extend(file.players.into_iter().map(|(id, permit)| (id, Rc::new(Rc::new(permit).into()))));
        self.lines.extend(file.lines.into_iter().flat_map(|(reach, ids)| ids.into_iter().map(move |id| (id, reach))));
        Ok(())
    }
}

thread_local! {
    /// Every step that is saved needs them, and tests open thousands of games.
    static BUILT_IN: OnceCell<Rc<Marks>> = const { OnceCell::new() };
}

pub fn marks(rules: &Rulebook) -> Result<Rc<Marks>> {
    let read = || {
        let (built_in, own): (Vec<Source>, _) = rules.files.data("seats")?.into_iter().partition(|one| one.built_in);
        let mut marks = match BUILT_IN.with(|kept| kept.get().cloned()) {
            Some(marks) => marks,
            None => {
                let mut marks = Marks::default();
                built_in.into_iter().try_for_each(|source| marks.add_built_in(source))?;
                BUILT_IN.with(|kept| kept.get_or_init(|| marks.into()).clone())
            }
        };
        // A file that cannot be read must not stop the game; `faults` tells of it.
        own.iter().for_each(|source| _ = Rc::make_mut(&mut marks).add(source));
        Ok(marks)
    };
    rules.cached("seats", read).map(|marks| Rc::clone(&*marks))
}

/// What is wrong with a pack's or the campaign's lists. They are warnings: the name `seats` may be older than seats are.
pub fn faults(play: &Play) -> Result<Vec<Error>> {
    let marks = marks(&play.rules)?;
    marks.players.keys().try_for_each(|id| marks.permit(id).map(|_| ()))?;
    let own = play.rules.files.data("seats")?.into_iter().filter(|source| !source.built_in);
    Ok(own.filter_map(|source| toml_file::read::<File>(&source).err()).map(Error::for_the_gm).collect())
}
