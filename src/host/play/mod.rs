//! One command in progress: its draft of the game, its dice, its questions and what it has to say.
//!
//! Play, exact odds and simulation run the same rules through a [`Play`]. They differ only in where the dice come
//! from and in who answers.

mod ask;
mod entries;
mod memo;
mod menu;
mod orders;
mod policy;
mod question;
mod stage;

use super::Game;
use crate::base::error::{Error, Result, fail};
use crate::base::names::Id;
use crate::base::text::{Text, Tone, msg};
use crate::campaign::{Draft, GAME, Key, Record, State};
use crate::dice::{Dice, Generator};
use crate::host::hooks::{Explanation, Live};
use crate::host::rules::{Rule, Rulebook};
pub use ask::{Asker, Questions};
pub use entries::{Listing, Picked, numbered};
pub use memo::{Inputs, Memo, Pending};
pub use orders::{Adjustment, Orders};
pub use policy::Policy;
pub use question::{Pick, Question, Whose};
use rustc_hash::FxHashMap;
pub use stage::{Flow, Staging};
use std::cell::{Cell, OnceCell, RefCell, RefMut};
use std::rc::Rc;

/// How deep hooks and commands may call one another.
const MAX_DEPTH: u32 = 24;
const MAX_LINES: usize = 20_000;
const HOOKS_PER_UNIT: u64 = 6;
const INSTRUCTIONS_PER_UNIT: u64 = 120;

/// How much a command tells the GM. Each level adds to the one before.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Telling {
    Nothing,
    /// Odds and simulation need no words, and go faster without them. Only the built-in rules are known to play the
    /// same either way, so a GM's are told that they are heard.
    Feigned,
    /// Its numbers are kept for `why`, and its caller sums up the rest.
    Reasons,
    Lines,
    /// `why` also gets the numbers that other commands only read in passing.
    EveryNumber,
}

#[derive(Clone)]
pub struct Play(Rc<Inner>);

pub struct Inner {
    pub rules: Rc<Rulebook>,
    pub draft: RefCell<Draft>,
    dice: RefCell<Dice>,
    pub questions: RefCell<Questions>,
    orders: RefCell<Rc<Orders>>,
    telling: Cell<Telling>,
    is_feigned: Cell<bool>,
    pub lines: RefCell<Vec<Text>>,
    pub held_back: RefCell<Option<Text>>,
    /// Said once each, after the command's other lines.
    pub hints: RefCell<Vec<Text>>,
    /// What odds should say of how they were come by, since they say nothing else.
    pub caveats: RefCell<Vec<Text>>,
    pub trace: RefCell<Vec<Explanation>>,
    depth: Cell<u32>,
    /// Set while a rule may look at the game but not touch it.
    looking: Cell<bool>,
    pub policy: RefCell<Option<Rc<Policy>>>,
    /// How many hooks have been passed round, as a measure of work.
    pub hooks_run: Cell<u64>,
    stops: RefCell<menu::Stops>,
    /// The entries of `use=` that have taken an offer, on any run.
    pub used: RefCell<Vec<Id>>,
    /// Set while odds are asked for, with the rules that the question is about.
    pub what_if: OnceCell<Vec<Id>>,
    pub staging: Cell<Staging>,
    pub sitting: super::seat::Sitting,
    in_script_stage: Cell<bool>,
    /// One bit for each of its [`Inputs`] that the running stage has looked at.
    inputs_read: Cell<u8>,
    derived: RefCell<FxHashMap<Id, memo::Recalled<Live>>>,
    has_own_scripts: OnceCell<bool>,
}

impl std::ops::Deref for Play {
    type Target = Inner;

    fn deref(&self) -> &Inner {
        &self.0
    }
}

/// Runs `work` with `cell` set to `value`.
fn setting<T: Copy, R>(cell: &Cell<T>, value: T, work: impl FnOnce() -> R) -> R {
    let before = cell.replace(value);
    let result = work();
    cell.set(before);
    result
}

impl Play {
    /// A game that is only looked at, or whose dice are given. So it has none of the real generator's.
    pub fn aside(rules: Rc<Rulebook>, state: Rc<State>) -> Play {
        Play::new(rules, Draft::new(state), Dice::new(Generator::seeded(0)))
    }

    pub fn new(rules: Rc<Rulebook>, draft: Draft, dice: Dice) -> Play {
        crate::base::text::lay_over(&rules.messages);
        Play(Rc::new(Inner {
            rules,
            draft: draft.into(),
            dice: dice.into(),
            questions: RefCell::default(),
            orders: RefCell::default(),
            telling: Telling::Lines.into(),
            is_feigned: false.into(),
            lines: RefCell::default(),
            held_back: RefCell::default(),
            hints: RefCell::default(),
            caveats: RefCell::default(),
            trace: RefCell::default(),
            depth: 0.into(),
            looking: false.into(),
            policy: RefCell::default(),
            hooks_run: 0.into(),
            stops: RefCell::default(),
            used: RefCell::default(),
            what_if: OnceCell::new(),
            staging: Staging::Outside.into(),
            sitting: Default::default(),
            in_script_stage: false.into(),
            inputs_read: 0.into(),
            derived: RefCell::default(),
            has_own_scripts: OnceCell::new(),
        }))
    }

    pub fn base_game(&self) -> &'static dyn Game {
        self.rules.parts.game
    }

    pub fn dice(&self) -> RefMut<'_, Dice> {
        self.dice.borrow_mut()
    }

    /// The work of the rules so far, in units of a microsecond or two. Counting work, and not time, gives every
    /// machine the same answer.
    pub fn work(&self) -> u64 {
        self.hooks_run.get() / HOOKS_PER_UNIT + self.rules.scripts.work() / INSTRUCTIONS_PER_UNIT
    }

    pub fn get<T: Record>(&self, owner: &Id) -> Result<Rc<T>> {
        self.draft.borrow().get_of(owner)
    }

    /// A record that belongs to no actor.
    pub fn game<T: Record>(&self) -> Result<Rc<T>> {
        self.draft.borrow().get_of(&GAME)
    }

    pub fn read<T: Record>(&self, key: &Key) -> Result<Rc<T>> {
        self.draft.borrow().get(key)
    }

    pub fn write<T: Record>(&self, key: Key, record: T) -> Result<()> {
        self.draft.borrow_mut().put(key, record)
    }

    pub fn edit<T: Record, R>(&self, owner: &Id, change: impl FnOnce(&mut T) -> R) -> Result<R> {
        let before = self.get::<T>(owner)?;
        let mut record = T::clone(&before);
        let result = change(&mut record);
        if record != *before {
            self.write(T::key(owner), record)?;
        }
        Ok(result)
    }

    /// Changes a record without learning anything from it, which lets exact odds keep it blurred.
    pub fn edit_blind<T: Record>(&self, owner: &Id, change: impl FnOnce(&mut T)) -> Result<()> {
        let before = self.draft.borrow().glance::<T>(owner)?;
        let mut record = T::clone(&before);
        change(&mut record);
        if record == *before { Ok(()) } else { self.write(T::key(owner), record) }
    }

    pub fn tells(&self, level: Telling) -> bool {
        self.telling.get() >= level
    }

    /// Whether what is said now will be read.
    pub fn is_heard(&self) -> bool {
        self.tells(Telling::Lines)
    }

    /// Whether `why` may be asked about this command.
    pub fn is_explained(&self) -> bool {
        self.tells(Telling::Reasons)
    }

    /// For a play that nobody follows.
    pub fn tell_nothing(&self) {
        self.telling.set(Telling::Nothing);
    }

    /// For a play that stands for one which a GM would follow.
    pub fn feign_telling(&self) {
        self.telling.set(Telling::Feigned);
        self.is_feigned.set(true);
    }

    /// Whether a rule is to act as if what it says were read.
    pub fn is_heard_by(&self, rule: &Rule) -> bool {
        self.is_heard() || self.telling.get() == Telling::Feigned && rule.is_the_gms()
    }

    /// Whether any rule could tell if this went quiet.
    pub fn seems_heard(&self) -> bool {
        self.is_heard() || self.telling.get() == Telling::Feigned && self.has_own_scripts()
    }

    /// Whether this is a what-if that nobody follows, played by none but the built-in rules.
    pub fn is_all_built_in(&self) -> bool {
        self.is_feigned.get() && !self.is_explained() && !self.has_own_scripts()
    }

    /// Runs `work` as for a GM who reads it, and then forgets what it said.
    pub fn aloud<R>(&self, work: impl FnOnce() -> R) -> R {
        let vetted = self.rules.vetted.borrow().clone();
        let result = setting(&self.telling, Telling::Lines, work);
        self.rules.vetted.replace(vetted);
        self.lines.take();
        self.hints.take();
        self.trace.take();
        result
    }

    pub fn has_own_scripts(&self) -> bool {
        let files = &self.rules.files;
        let is_script = |name: &String| name.ends_with(".lua");
        let look = || !files.extra_sources().is_empty() || files.own_names("scripts/").iter().any(is_script);
        *self.has_own_scripts.get_or_init(look)
    }

    /// Whether a script is waiting for what runs now.
    pub fn is_under_script(&self) -> bool {
        self.depth.get() > 0
    }

    /// Whether anyone could read the details of a command's result, which odds would rather merge away.
    pub fn wants_details(&self) -> bool {
        self.is_explained() || self.is_under_script() && self.has_own_scripts()
    }

    pub fn say(&self, line: impl FnOnce() -> Text) {
        if self.is_heard() && self.lines.borrow().len() < MAX_LINES {
            let line = line();
            self.lines.borrow_mut().push(line);
        }
    }

    pub fn hint(&self, hint: Text) {
        let (mut hints, hint) = (self.hints.borrow_mut(), hint.tone(Tone::Faint).indented());
        if self.is_heard() && !hints.contains(&hint) {
            hints.push(hint);
        }
    }

    fn take_back_hint(&self, hint: Text) {
        let hint = hint.tone(Tone::Faint).indented();
        self.hints.borrow_mut().retain(|other| *other != hint);
    }

    pub fn caveat(&self, caveat: Text) {
        let mut caveats = self.caveats.borrow_mut();
        if !caveats.contains(&caveat) {
            caveats.push(caveat);
        }
    }

    /// Runs `work` without its lines, for a caller that sums it up. `why` still has its numbers.
    pub fn quietly<R>(&self, work: impl FnOnce() -> R) -> R {
        setting(&self.telling, if self.is_explained() { Telling::Reasons } else { Telling::Nothing }, work)
    }

    /// Runs `work`, whose subject is the numbers that other commands only read in passing.
    pub fn itemising<R>(&self, work: impl FnOnce() -> R) -> R {
        if self.is_heard() { setting(&self.telling, Telling::EveryNumber, work) } else { work() }
    }

    /// Runs `work` with dice, questions and writes barred to scripts.
    pub fn looking<R>(&self, work: impl FnOnce() -> R) -> R {
        setting(&self.looking, true, work)
    }

    pub fn is_looking(&self) -> bool {
        self.looking.get()
    }

    pub fn deeper<R>(&self, work: impl FnOnce() -> Result<R>) -> Result<R> {
        if self.depth.get() >= MAX_DEPTH {
            fail!("hooks-too-deep", limit = MAX_DEPTH);
        }
        setting(&self.depth, self.depth.get() + 1, work)
    }

    /// Stops the command because a rule forbids it, unless the GM has said `force=yes`.
    pub fn refuse(&self, reason: Text) -> Result<()> {
        if !self.orders().force {
            return Err(Error::new(msg!("refused", reason = reason)).for_the_gm());
        }
        self.say(|| msg!("overruled", reason = reason).tone(Tone::Warning).indented());
        Ok(())
    }

    /// Refuses to let someone act on another's turn. Odds are a what-if: they go on, and say so.
    pub fn refuse_out_of_turn(&self, reason: Text) -> Result<()> {
        if self.what_if.get().is_none() {
            return self.refuse(reason);
        }
        self.caveat(msg!("odds-out-of-turn"));
        Ok(())
    }

    pub fn orders(&self) -> Rc<Orders> {
        self.orders.borrow().clone()
    }

    pub fn with_orders<R>(&self, orders: Orders, work: impl FnOnce() -> R) -> R {
        let before = self.orders.replace(Rc::new(orders));
        let result = work();
        self.orders.replace(before);
        result
    }

    /// Runs a whole command, then writes back the tables that scripts hold as their state.
    pub fn whole<R>(&self, command: impl FnOnce() -> Result<R>) -> Result<R> {
        let result = command().and_then(|result| self.rules.scripts.save(self).map(|()| result));
        self.rules.scripts.close(0);
        result
    }
}

/// Says a line from the catalogue, building it only if it will be read.
macro_rules! say {
    ($play:expr, $($message:tt)*) => {
        if $play.is_heard() {
            let line = $crate::base::text::msg!($($message)*);
            $play.say(|| line);
        }
    };
}

/// Like [`say!`], indented under the line before.
macro_rules! detail {
    ($play:expr, $($message:tt)*) => {
        if $play.is_heard() {
            let line = $crate::base::text::msg!($($message)*).indented();
            $play.say(|| line);
        }
    };
}
pub(crate) use {detail, say};
