//! One fight, played to its end by tactics through the real commands.

use crate::base::detour::{Detour, Shortcut};
use crate::base::error::{Cause, Error, Result, fail};
use crate::base::names::Id;
use crate::base::text::{Text, msg};
use crate::campaign::Draft;
use crate::dice::Generator;
use crate::host::actor::{self, Side};
use crate::host::command::{self, Call};
use crate::host::hooks::{Class, Context, Function, Live, Member, Params, ScriptContext, action, blame};
use crate::host::play::{Orders, Play, Policy, detail};
use crate::host::rules::Rule;
use std::cell::{Cell, OnceCell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

/// The tactics of a system that has none of its own.
const BASIC: &str = "basic";
/// A fight with more turns than this for each fighter and round is going nowhere.
const MAX_TURNS_EACH: usize = 20;
/// With more fights than this to each refusal, playing those fights twice costs less than being ready in all.
const FIGHTS_PER_REFUSAL: u64 = 50;
const UNSAVED: Detour = Detour::Forgo(Shortcut::Unsaved);

crate::base::id_enum!(Standing, "state": Up = "up", Down = "down", Dead = "dead");

/// A fight at a glance.
#[derive(Default)]
pub struct Survey {
    /// `None` while no fight is on.
    pub round: Option<i64>,
    pub turn: Option<Id>,
    /// Those who take part.
    pub standing: Vec<(Id, Standing)>,
    /// Whether more foes are on their way.
    pub foes_coming: bool,
}

impl Survey {
    pub fn standing_of(&self, actor: &Id) -> Option<Standing> {
        self.standing.iter().find(|one| one.0 == *actor).map(|one| one.1)
    }
}

/// How fights are started and looked at in a system.
#[derive(Clone)]
pub struct Arena {
    /// Starts the fight, unless the one to be played is on already.
    pub open: fn(&Play, &Arena) -> Result<()>,
    pub survey: fn(&Play) -> Result<Survey>,
    pub encounter: Option<Id>,
    /// Waves that would wait for the GM's call, and are there from the start instead.
    pub waves: Vec<Id>,
    /// Foes to fight in place of the game's own, each lot as `spawn` takes it.
    pub spawns: Vec<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    Victory,
    Defeat,
    CutOff,
}

/// How a fight went for one of the party.
#[derive(Clone)]
pub struct Fighter {
    pub id: Id,
    pub went_down: bool,
    pub died: bool,
    pub spent: BTreeMap<Id, i64>,
}

pub struct Fight {
    pub ending: Ending,
    pub rounds: i64,
    pub party: Vec<Fighter>,
    pub turns: u64,
    /// Turns in which the rules refused all that was tried, and the first reason that they gave.
    pub idle_turns: u64,
    pub idle_reason: Option<Text>,
    /// The offers that were taken.
    pub offers: Vec<Id>,
}

/// A function of a tactics file, and the file.
type Step = (Rc<dyn Function>, Rc<Rule>);

pub struct Tactics {
    pub id: Id,
    pub ignores: Text,
    policy: Rc<Policy>,
    turn: Step,
    supplies: Option<Step>,
}

impl Tactics {
    pub const FOLDER: &str = "scripts/tactics/";

    /// The offers that they may take.
    pub fn uses(&self) -> &[Id] {
        &self.policy.uses
    }

    /// The named tactics, with the system's usual ones for whatever they leave out.
    pub fn load(play: &Play, named: Option<&Id>) -> Result<Tactics> {
        let known = Policy::ids(play, Tactics::FOLDER)?;
        let mut usual = play.lineage()?;
        usual.retain(|system| known.contains(system));
        usual.extend(usual.is_empty().then(|| BASIC.into()));
        let load =
            |id: &Id| Policy::load(play, Tactics::FOLDER, id, &["turn", "ignores", "supplies", "weighs"]).map(Rc::new);
        let files = named.into_iter().chain(&usual).map(load).collect::<Result<Vec<_>>>()?;
        let having = |key: &str| files.iter().find(|file| !file.rule.fields.get(key).is_nil());
        let step =
            |key| having(key).map(|file| Ok::<_, Error>((file.rule.read(key, Live::function)?, file.rule.clone())));
        let Some(turn): Option<Step> = step("turn").transpose()? else {
            return Err(Error::new(msg!("tactics-need-turn")).at(files[0].rule.place()));
        };
        let stated = [&files[0].rule, &turn.1].into_iter().find_map(|rule| rule.fields.get("ignores").given());
        let chooses = |file: &&Rc<Policy>| ["use", "weighs"].iter().any(|key| !file.rule.fields.get(key).is_nil());
        Ok(Tactics {
            id: files[0].rule.id.clone(),
            ignores: stated.map_or(Ok(msg!("tactics-unstated")), |words| words.wording(play, &Live::Nil))?,
            policy: files.iter().find(chooses).unwrap_or(&files[0]).clone(),
            supplies: step("supplies").transpose()?,
            turn,
        })
    }
}

fn call(play: &Play, (function, rule): &Step, context: Context) -> Result<Live> {
    function.call(play, &[ScriptContext::outside_hooks(rule.clone(), context)]).map_err(|error| blame(error, rule))
}

/// `ctx.simulation`, for the length of one turn.
#[derive(Default)]
pub struct SimulationTurn {
    saves: bool,
    acted: Cell<bool>,
    refusal: RefCell<Option<Text>>,
}

fn attempt(play: &Play, turn: &SimulationTurn, params: &Params) -> Result<Live> {
    // A misspelt command is the script's mistake, and no refusal.
    command::find(play, command::line::split_verb(params[0].string()?).0)?;
    if turn.saves {
        play.rules.scripts.save(play)?;
    }
    let (before, said) = (play.draft.borrow().clone(), play.lines.borrow().len());
    match play.deeper(|| command::run_for_script(play, params)) {
        Err(error) if matches!(error.cause, Cause::Input | Cause::Ruling) => {
            if !turn.saves {
                return Err(UNSAVED.into());
            }
            play.draft.replace(before);
            play.rules.scripts.reload(play)?;
            play.lines.borrow_mut().truncate(said);
            turn.refusal.borrow_mut().get_or_insert_with(|| error.message.clone());
            Ok(Live::Nil)
        }
        result => {
            turn.acted.set(true);
            Ok(result?.into())
        }
    }
}

impl Class for SimulationTurn {
    const NAME: &str = "Simulation";
    const HELP: &str = "`ctx.simulation`, in the `turn` of a tactics file.";
    const MEMBERS: &[&[Member<Self>]] = &[&[action(
        "try",
        "(command: string, ...: any): table?",
        "Like `ctx:run`, but a command that the rules refuse leaves no trace and gives nil.",
        attempt,
    )]];
}

/// Plays fights, all from the same start.
pub struct Referee {
    pub play: Play,
    pub tactics: Tactics,
    arena: Arena,
    start: Draft,
    /// Whether the fight is on at `start`.
    is_open: bool,
    /// The party as it stands then, once that is known.
    party: OnceCell<Vec<Fighter>>,
    next: Call,
    max_rounds: i64,
    fights: u64,
    /// In how many turns the rules have refused something.
    refusals: Cell<u64>,
    /// Whether this fight is ready for one.
    saves: bool,
}

impl Referee {
    pub fn new(play: Play, tactics: Tactics, arena: Arena, max_rounds: i64) -> Result<Referee> {
        play.policy.replace(Some(tactics.policy.clone()));
        let (next, start) = (command::read(&play, "next")?, play.draft.borrow().clone());
        let (is_open, party, fights, refusals) = Default::default();
        Ok(Referee { play, tactics, arena, start, is_open, party, next, max_rounds, fights, refusals, saves: true })
    }

    /// Does `work` as one command of the GM's would be done.
    fn step<R>(&self, work: impl FnOnce() -> Result<R>) -> Result<R> {
        let play = &self.play;
        let result = play.whole(work);
        play.draft.borrow_mut().drop_passing();
        result
    }

    /// The same, in the midst of a fight. The built-in rules keep only plain data in their state, and cannot tell
    /// that it stays in their hands from one command to the next.
    fn go_on<R>(&self, work: impl FnOnce() -> Result<R>) -> Result<R> {
        let play = &self.play;
        if !play.is_all_built_in() {
            return self.step(work);
        }
        let result = work();
        play.rules.scripts.refill();
        play.draft.borrow_mut().drop_passing();
        result
    }

    fn open(&mut self) -> Result<()> {
        let play = &self.play;
        play.draft.replace(self.start.clone());
        if !self.is_open {
            self.step(|| (self.arena.open)(play, &self.arena))?;
            // An opening that rolls no dice is the same every time.
            self.is_open = play.dice().thrown.is_empty();
            if self.is_open {
                self.start = play.draft.borrow().clone();
            }
        }
        Ok(())
    }

    fn supplies(&self, actor: &Id) -> Result<BTreeMap<Id, i64>> {
        let Some(step) = &self.tactics.supplies else { return Ok(BTreeMap::new()) };
        let before = self.step(|| Ok(())).map(|()| self.play.draft.borrow().clone())?;
        let counts = self.step(|| self.play.quietly(|| call(&self.play, step, Context::of(actor))))?;
        self.play.draft.replace(before);
        let read = || counts.entries()?.iter().map(|(id, count)| Ok((id.clone(), count.integer()?))).collect();
        Result::map_err(read(), |error| step.1.locate("supplies", error))
    }

    fn look(&self) -> Result<Survey> {
        self.go_on(|| (self.arena.survey)(&self.play))
    }

    /// Who is up on one side, or with `all` who is alive.
    fn on_side(&self, survey: &Survey, side: Side, all: bool) -> Result<Vec<Id>> {
        let mut actors = Vec::new();
        for (id, standing) in &survey.standing {
            let counts = *standing == Standing::Up || all && *standing == Standing::Down;
            actors.extend((counts && actor::side(&self.play, id)? == side).then(|| id.clone()));
        }
        Ok(actors)
    }

    fn has_anyone_up(&self, survey: &Survey, side: Side) -> Result<bool> {
        for (id, standing) in &survey.standing {
            if *standing == Standing::Up && actor::side(&self.play, id)? == side {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Notes who has fallen, and gives the ending if this is one.
    fn judge(&self, survey: &Survey, fight: &mut Fight) -> Result<Option<Ending>> {
        for fighter in &mut fight.party {
            let standing = survey.standing_of(&fighter.id).unwrap_or(Standing::Up);
            fighter.went_down |= standing != Standing::Up;
            fighter.died = standing == Standing::Dead;
        }
        let round = survey.round.unwrap_or(fight.rounds);
        fight.rounds = round.min(self.max_rounds);
        let turns_allowed = MAX_TURNS_EACH * survey.standing.len() * self.max_rounds as usize;
        Ok(if !self.has_anyone_up(survey, Side::Party)? {
            Some(Ending::Defeat)
        } else if !self.has_anyone_up(survey, Side::Foes)? && !survey.foes_coming {
            Some(Ending::Victory)
        } else if survey.round.is_none() || round > self.max_rounds || fight.turns > turns_allowed as u64 {
            Some(Ending::CutOff)
        } else {
            None
        })
    }

    /// Has the tactics play the turn that is on. False if it is nobody's who can fight.
    fn take_turn(&self, survey: &Survey, fight: &mut Fight) -> Result<bool> {
        let is_up =
            |id: &&Id| survey.standing.iter().any(|(other, standing)| other == *id && *standing == Standing::Up);
        let Some(actor) = survey.turn.as_ref().filter(is_up) else { return Ok(false) };
        let (own, other) = match actor::side(&self.play, actor)? {
            Side::Party => (Side::Party, Side::Foes),
            Side::Foes => (Side::Foes, Side::Party),
            Side::Neutral => return Ok(false),
        };
        let (enemies, mut allies) = (self.on_side(survey, other, false)?, self.on_side(survey, own, true)?);
        if enemies.is_empty() {
            return Ok(false);
        }
        allies.retain(|ally| ally != actor);
        let turn = Rc::new(SimulationTurn { saves: self.saves, ..SimulationTurn::default() });
        let context = Context::of(actor)
            .with("enemies", Live::list(enemies.iter().map(Live::actor)))
            .with("allies", Live::list(allies.iter().map(Live::actor)))
            .with("round", fight.rounds)
            .with("simulation", turn.clone());
        self.go_on(|| call(&self.play, &self.tactics.turn, context))?;
        self.refusals.update(|count| count + u64::from(turn.refusal.borrow().is_some()));
        if let Some(reason) = turn.refusal.take().filter(|_| !turn.acted.get()) {
            detail!(self.play, "simulate-does-nothing", reason = reason.clone());
            fight.idle_turns += 1;
            fight.idle_reason.get_or_insert(reason);
        }
        Ok(true)
    }

    /// Plays one fight on these dice.
    pub fn fight(&mut self, dice: &Generator) -> Result<Fight> {
        self.saves = !self.play.is_all_built_in() || self.fights <= self.refusals.get() * FIGHTS_PER_REFUSAL;
        self.fights += 1;
        let fight = match self.play_from_start(dice) {
            Err(error) if error.cause == Cause::Detour(UNSAVED) => {
                self.saves = true;
                self.play.used.take();
                self.play_from_start(dice)
            }
            fight => fight,
        };
        self.play.rules.scripts.stop_counting(&self.play);
        fight
    }

    fn play_from_start(&mut self, dice: &Generator) -> Result<Fight> {
        self.play.dice().start_again(dice.clone());
        self.play.rules.scripts.restore_locals()?;
        self.open()?;
        let orders = Orders { uses: self.tactics.policy.uses.clone(), ..Orders::default() };
        self.step(|| self.play.with_orders(orders, || self.play_out()))
    }

    fn muster(&self, survey: &Survey) -> Result<Vec<Fighter>> {
        if let Some(party) = self.party.get() {
            return Ok(party.clone());
        }
        let fighter = |id: Id| Ok(Fighter { spent: self.supplies(&id)?, id, went_down: false, died: false });
        let party = self.on_side(survey, Side::Party, true)?.into_iter().map(fighter).collect::<Result<Vec<_>>>()?;
        if self.is_open && self.play.is_all_built_in() && self.play.dice().thrown.is_empty() {
            self.party.get_or_init(|| party.clone());
        }
        Ok(party)
    }

    fn play_out(&self) -> Result<Fight> {
        let mut survey = self.look()?;
        let party = self.muster(&survey)?;
        let is_foe = |(id, _): &(Id, Standing)| actor::side(&self.play, id).is_ok_and(|side| side == Side::Foes);
        if party.is_empty() {
            fail!("simulate-needs-party");
        }
        if !survey.standing.iter().any(is_foe) && !survey.foes_coming {
            fail!("simulate-needs-foes");
        }
        let mut fight = Fight {
            ending: Ending::CutOff,
            rounds: 0,
            party,
            turns: 0,
            idle_turns: 0,
            idle_reason: None,
            offers: Vec::new(),
        };
        let mut played = None;
        fight.ending = loop {
            if let Some(ending) = self.judge(&survey, &mut fight)? {
                break ending;
            }
            if crate::base::interrupt::is_requested() {
                return Err(Error::abandoned());
            }
            self.play.dice().thrown.clear();
            // In some systems an action can end the turn, and `next` would then make someone else pass.
            let turn = Some((survey.round, survey.turn.clone()));
            if played != turn && self.take_turn(&survey, &mut fight)? {
                (played, fight.turns) = (turn, fight.turns + 1);
            } else {
                fight.turns += u64::from(played.take().is_none());
                self.go_on(|| self.next.run(&self.play))?;
            }
            survey = self.look()?;
        };
        for fighter in &mut fight.party {
            let left = self.supplies(&fighter.id)?;
            fighter.spent.iter_mut().for_each(|(id, count)| *count -= left.get(id).unwrap_or(&0));
        }
        fight.offers = self.play.used.take();
        Ok(fight)
    }
}
