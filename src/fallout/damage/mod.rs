//! A damage roll and all that follows from it, as stages: locate, roll, then one hit after another.

mod hits;
mod roll;
mod script;

use super::attack::Attack;
use super::harm::{self, Hit, HitPlan, Shelter};
use super::{body, health, hooks, stats};
use crate::base::detour::{Detour, Shortcut};
use crate::base::error::Result;
use crate::base::names::Id;
use crate::base::text::Text;
use crate::dice::{Die, Pool};
use crate::host::actor::{self, DamageType};
use crate::host::hooks::{Context, Live, Ratings, ScriptPool};
use crate::host::play::{Flow, Play, detail};
use hits::{HIT, Memos};
use std::cell::{LazyCell, OnceCell, RefCell};
use std::hash::{Hash, Hasher};
use std::rc::Rc;

// The inputs of a hit's stages: its blow's damage and Effects, and its own damage.
const TOTAL: usize = 0;
const EFFECT_COUNT: usize = 1;
pub(super) const AMOUNT: usize = 2;

/// Every target so far, for scripts that add more.
type Targets = Rc<Vec<Id>>;

#[derive(Clone)]
pub enum Amount {
    /// The attack's weapon, with every bonus.
    Weapon,
    /// Combat dice, and a flat amount on top.
    Dice(i64, i64),
    /// Damage and Effects that were rolled elsewhere.
    Flat(i64, i64),
}

#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub enum Place {
    #[default]
    Random,
    At(Id),
    /// A location die that has been thrown. It is read late, which spares exact odds six copies of the damage roll.
    Thrown(Box<Pool>),
    WholeBody,
}

/// Damage about to be dealt, by an attack or by anything else.
#[derive(Clone)]
pub struct Blow {
    /// Such as `attack`, `gm`, `bleeding` or a hazard's id.
    pub source: Id,
    pub by: Option<Id>,
    pub attack: Option<Rc<Attack>>,
    pub kind: DamageType,
    pub amount: Amount,
    /// For an attack, on top of its weapon's.
    pub effects: Ratings,
    pub place: Place,
    /// Cover dice; `None` for each target's own.
    pub cover: Option<i64>,
    pub resisted: Resisted,
    /// Whether it can reopen a treated injury.
    pub reopens: bool,
    pub prepaid_ammo: bool,
}

crate::base::id_enum!(
    /// Which DR counts.
    Resisted, "value": All = "all", WithoutGear = "without_gear", Not = "none"
);

/// What a blow did.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Dealt {
    pub dice: i64,
    /// After DR, over all hits of the blow's own type on the first target.
    pub damage: i64,
    /// How many targets dropped to 0 HP.
    pub kills: i64,
}

/// The damage roll, as far as it has got.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Rolled {
    pub total: i64,
    pub effect_count: i64,
    pub effects: Ratings,
    extra_ammo: i64,
    extra_ap: i64,
}

/// The rolls of one blow seldom differ in their effects, which are slow to hash.
impl Hash for Rolled {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.total, self.effect_count, self.extra_ammo, self.extra_ap).hash(hasher);
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Task {
    Locate,
    Roll,
    /// Exact odds take the roll in three steps, so that only the cheap one is run for each way that the dice can fall.
    ReadDice(Box<Pool>),
    AddUp(Box<Pool>, Option<(i64, i64)>),
    /// So many times over.
    Hit(Rc<HitPlan>, i64),
    Struck(Box<harm::Landed>),
    Done,
}

#[derive(Clone, Default, PartialEq, Eq, Hash)]
struct Progress {
    /// The last is next.
    tasks: Vec<Task>,
    place: Place,
    rolled: Rolled,
    shelter: Shelter,
    dealt: Dealt,
    targets: Targets,
    aside: Option<health::Aside>,
}

/// `ctx.damage`, for the length of one stage.
pub struct Damage {
    pub blow: Rc<Blow>,
    pub rolled: RefCell<Rolled>,
    targets: RefCell<Targets>,
    location: OnceCell<ScriptPool>,
    /// A location that a rule has put in place of the die's.
    chosen: RefCell<Option<Id>>,
    pool: OnceCell<Rc<ScriptPool>>,
    /// Hits that scripts have added, in the order that they land.
    added: RefCell<Vec<Task>>,
}

impl Blow {
    pub fn new(source: &str, by: Option<&Id>, kind: DamageType, amount: Amount) -> Blow {
        let whole_body = matches!(kind, DamageType::Radiation | DamageType::Poison);
        Blow {
            source: source.into(),
            by: by.cloned(),
            attack: None,
            kind,
            amount,
            effects: Ratings::default(),
            place: if whole_body { Place::WholeBody } else { Place::Random },
            cover: Some(0),
            resisted: Resisted::All,
            reopens: true,
            prepaid_ammo: false,
        }
    }
}

impl Damage {
    fn new(blow: &Rc<Blow>, rolled: &Rolled, targets: &Targets) -> Rc<Damage> {
        Rc::new(Damage {
            blow: blow.clone(),
            rolled: rolled.clone().into(),
            targets: targets.clone().into(),
            location: OnceCell::new(),
            chosen: RefCell::default(),
            pool: OnceCell::new(),
            added: RefCell::default(),
        })
    }

    /// Damage effects run only once the dice have shown an Effect.
    pub fn context(self: &Rc<Damage>, target: &Id, effects: &Ratings) -> Context {
        let context = match &self.blow.attack {
            Some(attack) => attack.context(),
            None => Context { actor: self.blow.by.clone(), ..Context::default() },
        };
        let context = context.against(Some(target)).with("damage", self.clone());
        if self.rolled.borrow().effect_count > 0 { context.carrying(effects) } else { context }
    }

    fn own_context(self: &Rc<Damage>) -> Context {
        let (target, effects) = (self.targets.borrow()[0].clone(), self.rolled.borrow().effects.clone());
        self.context(&target, &effects)
    }
}

fn step(play: &Play, blow: &Rc<Blow>, memos: &Memos, progress: &mut Progress) -> Result<Flow> {
    let task = progress.tasks.pop();
    let goes_on = |actor: &Id| matches!(&task, Some(Task::Hit(plan, _)) if !plan.leads && plan.target == *actor);
    if let Some(aside) = progress.aside.take_if(|aside| !goes_on(&aside.actor)) {
        aside.put_back(play, HIT)?;
    }
    let Some(task) = task else { return Ok(Flow::Done) };
    let stage = perform(play, blow, memos, task, progress)?;
    if progress.tasks.is_empty() {
        (progress.place, progress.rolled, progress.shelter, progress.targets) = Default::default();
    }
    Ok(if progress.tasks.is_empty() && progress.aside.is_none() { Flow::Done } else { Flow::After(stage) })
}

fn plan_first_hits(damage: &Damage, progress: &mut Progress) {
    let (blow, rolled) = (&damage.blow, damage.rolled.borrow());
    let mut place = Some(std::mem::take(&mut progress.place));
    let later = if blow.place == Place::WholeBody { Place::WholeBody } else { Place::Random };
    let first = |target: &Id| {
        let place = place.take().unwrap_or(later.clone());
        Task::Hit(HitPlan::leading("first", target, place, blow.kind, &rolled).into(), 1)
    };
    damage.added.borrow_mut().splice(0..0, progress.targets.iter().map(first));
}

/// Does one task, and gives the name of its stage.
fn perform(play: &Play, blow: &Rc<Blow>, memos: &Memos, task: Task, progress: &mut Progress) -> Result<&'static str> {
    let damage = LazyCell::new({
        let (rolled, targets) = (progress.rolled.clone(), progress.targets.clone());
        move || Damage::new(blow, &rolled, &targets)
    });
    let stage = match task {
        Task::Locate => {
            let pool = ScriptPool::throw(play, blow.attack.as_ref().and(blow.by.as_ref()), 1, Die::D20)?;
            let pool = damage.location.get_or_init(|| pool);
            let is_offered = blow.attack.is_some();
            if is_offered {
                damage.show_location(play)?;
            }
            if is_offered && play.could_be_heeded(&hooks::ATTACK_LOCATED) {
                play.share_out_answers(&hooks::ATTACK_LOCATED, &hooks::ATTACK_HIT);
                play.announce(&hooks::ATTACK_LOCATED, &damage.own_context())?;
            }
            progress.place = match damage.chosen.take() {
                Some(location) => Place::At(location),
                None => Place::Thrown(Box::new(pool.pool(play)?.clone())),
            };
            "locate"
        }
        Task::Roll if !matches!(blow.amount, Amount::Flat(..)) && play.may_take(&Shortcut::JointTotals) => {
            progress.dealt.dice = damage.throw(play)?.map_or(0, |dice| dice.total());
            // A hit that a rule has added by now would lose its place among the first ones.
            let pool = damage.pool.get().filter(|_| damage.added.borrow().is_empty());
            let pool = pool.ok_or(Detour::Forgo(Shortcut::JointTotals))?;
            progress.tasks.push(Task::ReadDice(pool.pool(play)?.clone().into()));
            "throw"
        }
        Task::ReadDice(pool) => {
            let ([effects, total], forgotten) = ScriptPool::read_out_combat(play, *pool)?;
            progress.tasks.push(Task::AddUp(forgotten.into(), Some((total, effects))));
            return Ok("dice");
        }
        Task::AddUp(pool, shown) => {
            damage.pool.get_or_init(|| ScriptPool::adopt_combat(play, *pool).into());
            damage.add_up(play, shown)?;
            plan_first_hits(&damage, progress);
            "roll"
        }
        Task::Roll => {
            progress.dealt.dice = damage.roll(play)?;
            plan_first_hits(&damage, progress);
            "roll"
        }
        Task::Hit(plan, times) => return hits::land(play, (blow, memos), (plan, times), progress).map(|()| HIT),
        Task::Struck(landed) => {
            let context = damage.context(&landed.plan.target, &landed.plan.effects);
            play.announce(&hooks::TARGET_STRUCK, &context.with("hit", Live::object(Hit::from(*landed))))?;
            "struck"
        }
        Task::Done => {
            play.announce(&hooks::DAMAGE_DONE, &damage.own_context())?;
            "done"
        }
    };
    (progress.rolled, progress.targets) = (damage.rolled.take(), damage.targets.borrow().clone());
    progress.tasks.extend(damage.added.take().into_iter().rev());
    Ok(stage)
}

/// Rolls the damage once, and deals it to each target at a location of their own.
pub fn strike(play: &Play, blow: &Blow, targets: &[Id]) -> Result<Dealt> {
    let Some(first) = targets.first() else { return Ok(Dealt::default()) };
    targets.iter().try_for_each(|target| stats::need_derived(play, target, "max_hp"))?;
    let mut tasks = vec![Task::Done, Task::Roll];
    if blow.place == Place::Random && body::of(play, first)?.0.len() > 1 {
        tasks.push(Task::Locate);
    }
    let (progress, blow) = (
        Progress { tasks, place: blow.place.clone(), targets: targets.to_vec().into(), ..Progress::default() },
        Rc::new(blow.clone()),
    );
    let memos = Memos::default();
    Ok(play.stages("damage", progress, |progress| step(play, &blow, &memos, progress))?.dealt)
}

impl Place {
    /// A script's `location`: an id, `"random"` or `"whole_body"`.
    pub fn from_live(play: &Play, target: &Id, location: &Live, default: Place) -> Result<Place> {
        Ok(match location.optional_string()?.as_deref() {
            None => default,
            Some("random") => Place::Random,
            Some("whole_body") => Place::WholeBody,
            Some(word) => Place::At(body::of(play, target)?.pick(word)?.id.clone()),
        })
    }
}

/// Says what a blow that is no attack is, before its dice.
pub fn say_source(play: &Play, targets: &[Id], source: Text) {
    detail!(play, "damage-source", source = source, targets = actor::names(play, targets));
}
