//! A damage roll and all that follows from it, as stages: locate, roll, then one hit after another.

use super::attack::Attack;
use super::cost::Cost;
use super::harm::{self, Hit, HitPlan, Shelter};
use super::stats::{self, Mode};
use super::{body, hooks, luck};
use crate::actor::{self, DamageType, Side};
use crate::dice::{Die, Pool, Score};
use crate::error::{Result, fail};
use crate::hooks::{Choice, Class, Context, Live, Member, Number, Params, Ratings, ScriptPool, action, field};
use crate::names::Id;
use crate::play::{Flow, Play, detail};
use crate::text::{Text, msg};
use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

const MAX_HITS: i64 = 1000;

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

actor::id_enum!(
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
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Rolled {
    pub total: i64,
    pub effect_count: i64,
    pub effects: Ratings,
    extra_ammo: i64,
    extra_ap: i64,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Task {
    Locate,
    Roll,
    Hit(HitPlan),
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
    /// Every target so far, for scripts that add more.
    targets: Vec<Id>,
}

/// `ctx.damage`, for the length of one stage.
pub struct Damage {
    pub blow: Rc<Blow>,
    pub rolled: RefCell<Rolled>,
    targets: RefCell<Vec<Id>>,
    location: OnceCell<ScriptPool>,
    pool: OnceCell<Rc<ScriptPool>>,
    /// Hits that scripts have added, in the order that they land.
    added: RefCell<Vec<HitPlan>>,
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

    fn dice_text(&self, play: &Play) -> Result<Text> {
        let Some(pool) = self.pool.get() else { return Ok("".into()) };
        Ok(msg!("damage-dice", faces = pool.to_text(), total = pool.total(play)?, effects = pool.effects(play)?))
    }

    fn show_dice(&self, play: &Play) -> Result<()> {
        if play.is_heard() {
            play.before_choices(self.dice_text(play)?.indented());
        }
        Ok(())
    }

    fn show_location(&self, play: &Play) -> Result<()> {
        if let Some(pool) = self.location.get().filter(|_| play.is_heard()) {
            play.before_choices(
                msg!("location-rolled", face = pool.to_text(), location = Text::name(&self.location_id(play, pool)?))
                    .indented(),
            );
        }
        Ok(())
    }

    fn location_id(&self, play: &Play, pool: &ScriptPool) -> Result<Id> {
        let plan = body::of(play, &self.targets.borrow()[0])?;
        Ok(plan.0[pool.sum(play, plan.score())? as usize].id.clone())
    }

    /// The dice that AP and ammunition can still buy.
    fn purchases<'a>(&'a self, play: &Play, attack: &Rc<Attack>) -> Result<Vec<Choice<'a>>> {
        let (attacker, rolled) = (&attack.order.attacker, self.rolled.borrow().clone());
        // Foes' dice are bought on the command line, and so are anyone's once the GM has named a number there.
        let listed = actor::side(play, attacker)? == Side::Party && attack.order.ammo + attack.order.ap == 0;
        let choice = |id: &'static str, text, cost, apply: fn(&mut Rolled)| {
            let apply = Box::new(move || {
                apply(&mut self.rolled.borrow_mut());
                Ok(())
            });
            Choice {
                id: id.into(),
                alias: None,
                text,
                payer: Some(attacker.clone()),
                cost,
                repeats: true,
                listed,
                apply,
            }
        };
        let mut choices = Vec::new();
        let (ammo, ap) = (attack.fire_rate(play)? - rolled.extra_ammo, attack.ap_limit(play)? - rolled.extra_ap);
        if ammo > 0 && rolled.extra_ap == 0 && play.choice("extra_ammo")? == "after_hit" {
            choices.push(choice("extra_ammo", msg!("buy-with-ammo", left = ammo), Cost::ammo(1), |rolled| {
                rolled.extra_ammo += 1
            }));
        }
        if ap > 0 && rolled.extra_ammo == 0 {
            choices.push(choice("extra_damage", msg!("buy-with-ap", left = ap), Cost::ap(1), |rolled| {
                rolled.extra_ap += 1
            }));
        }
        Ok(choices)
    }

    /// Buys the extras, settles the effects, and counts an attack's dice.
    fn build_pool(self: &Rc<Damage>, play: &Play, attack: &Rc<Attack>) -> Result<Number> {
        let (order, weapon, context) = (&attack.order, &attack.weapon.profile, self.own_context());
        if order.ammo > 0 && order.ap > 0 {
            play.refuse(msg!("ammo-and-ap"))?;
        }
        Cost::ammo(if self.blow.prepaid_ammo { 0 } else { order.ammo }).pay(
            play,
            Some(&order.attacker),
            &context,
            "extra_ammo",
        )?;
        Cost::ap(order.ap).pay(play, Some(&order.attacker), &context, "extra_damage")?;
        self.rolled.replace_with(|rolled| Rolled { extra_ammo: order.ammo, extra_ap: order.ap, ..rolled.clone() });
        if order.announced.is_none() {
            play.announce_with(&hooks::ATTACK_HIT, &context, || self.purchases(play, attack))?;
        }
        let mut effects = weapon.effects.clone();
        effects.merge(&self.blow.effects);
        self.rolled.borrow_mut().effects = effects.clone();
        let effects = play.modify_set(&hooks::ATTACK_EFFECTS, &context, &effects)?;
        self.rolled.borrow_mut().effects = effects;
        if order.announced.is_some() {
            return Ok(Number::default());
        }
        let Rolled { extra_ammo, extra_ap, .. } = *self.rolled.borrow();
        let mut dice = Number::new(weapon.id.clone(), weapon.damage);
        if matches!(attack.mode, Mode::Melee | Mode::Unarmed | Mode::Bash) {
            dice = dice.plus("melee_bonus", stats::melee_bonus(play, &order.attacker)?.total());
        }
        if extra_ammo > 0 {
            let each = play.modify_quietly(&hooks::ATTACK_DICE_PER_AMMO, &context, Number::new("base", 1))?;
            dice = dice.plus("extra_ammo", extra_ammo * each);
        }
        play.settle(&hooks::ATTACK_DAMAGE_DICE, &context, dice.plus("extra_damage", extra_ap).at_least(0))
    }

    /// Rolls, and gives the number of dice.
    fn roll(self: &Rc<Damage>, play: &Play) -> Result<i64> {
        let blow = &self.blow;
        self.rolled.borrow_mut().effects = blow.effects.clone();
        let built = blow.attack.as_ref().map(|attack| self.build_pool(play, attack)).transpose()?;
        let (dice, flat, mut effect_count) = match blow.amount {
            Amount::Weapon => (built, 0, 0),
            Amount::Dice(dice, flat) => (Some(Number::new("base", dice)), flat, 0),
            Amount::Flat(total, effects) => (None, total, effects),
        };
        let mut total = Number::new("announced", flat);
        if let Some(dice) = &dice {
            let roller = blow.by.as_ref().filter(|_| blow.attack.is_some());
            let pool = Rc::new(ScriptPool::throw_combat(play, roller, dice.total())?);
            self.pool.get_or_init(|| pool.clone());
            self.show_dice(play)?;
            let luck = || {
                Ok(roller
                    .map(|by| luck::on_combat_dice(play, by, &pool, || self.show_dice(play)))
                    .transpose()?
                    .into_iter()
                    .flatten()
                    .collect())
            };
            play.announce_with(&hooks::DAMAGE_ROLLED, &self.own_context(), luck)?;
            effect_count = pool.effects(play)?;
            total = Number::new("rolled", pool.total(play)?).plus("flat", flat);
        }
        self.rolled.borrow_mut().effect_count = effect_count;
        let total = play.settle(&hooks::DAMAGE_TOTAL, &self.own_context(), total.at_least(0))?;
        self.rolled.borrow_mut().total = total.total();
        if play.is_heard() {
            let pool = dice.as_ref().zip(self.pool.get()).map(|(dice, pool)| {
                let parts =
                    if dice.is_composite() { Text::join(["=".into(), dice.itemised()], " ") } else { "".into() };
                Text::join([msg!("damage-pool", count = dice.total()), parts, pool.to_text()], " ")
            });
            let effects = self.rolled.borrow().effects.to_text(play);
            let triggered = match (effect_count, effects.is_empty()) {
                (0, _) | (_, true) => "".into(),
                (count, false) => msg!("damage-effects", count = count, effects = effects),
            };
            let sum = msg!("damage-total", total = total.to_text(), kind = blow.kind.name());
            play.say(|| Text::join(pool.into_iter().chain([Text::list([sum, triggered])]), ": ").indented());
        }
        Ok(dice.map_or(0, |dice| dice.total()))
    }
}

fn step(play: &Play, blow: &Rc<Blow>, progress: &mut Progress) -> Result<Flow> {
    let Some(task) = progress.tasks.pop() else { return Ok(Flow::Done) };
    let damage = Rc::new(Damage {
        blow: blow.clone(),
        rolled: progress.rolled.clone().into(),
        targets: progress.targets.clone().into(),
        location: OnceCell::new(),
        pool: OnceCell::new(),
        added: RefCell::default(),
    });
    let stage = match task {
        Task::Locate => {
            let pool = ScriptPool::throw(play, blow.attack.as_ref().and(blow.by.as_ref()), 1, Die::D20)?;
            let pool = damage.location.get_or_init(|| pool);
            if blow.attack.as_ref().is_some_and(|attack| attack.order.announced.is_none()) {
                damage.show_location(play)?;
                play.announce(&hooks::ATTACK_LOCATED, &damage.own_context())?;
            }
            progress.place = Place::Thrown(Box::new(pool.pool(play)?.clone()));
            "locate"
        }
        Task::Roll => {
            progress.dealt.dice = damage.roll(play)?;
            let rolled = damage.rolled.borrow();
            let mut place = Some(std::mem::take(&mut progress.place));
            let later = if blow.place == Place::WholeBody { Place::WholeBody } else { Place::Random };
            let first = |target: &Id| {
                HitPlan::leading("first", target, place.take().unwrap_or(later.clone()), blow.kind, &rolled)
            };
            damage.added.borrow_mut().splice(0..0, progress.targets.iter().map(first));
            "roll"
        }
        Task::Hit(mut plan) => {
            if plan.times > 1 {
                progress.tasks.push(Task::Hit(HitPlan { times: plan.times - 1, ..plan.clone() }));
                plan.times = 1;
            }
            let (hit, context) = harm::land(play, &damage, plan, &mut progress.shelter)?;
            let landed = hit.landed();
            if landed.plan.target == progress.targets[0] && landed.plan.kind == blow.kind {
                progress.dealt.damage += landed.dealt;
            }
            progress.dealt.kills += i64::from(landed.felled);
            // What nothing will read is left out, so that hits on different locations can merge.
            if landed.plan.leads && play.is_heeded(&hooks::TARGET_STRUCK, &context)? {
                progress.tasks.push(Task::Struck(Box::new(landed)));
            }
            "hit"
        }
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
    (progress.rolled, progress.targets) = (damage.rolled.take(), damage.targets.take());
    progress.tasks.extend(damage.added.take().into_iter().rev().map(Task::Hit));
    if progress.tasks.is_empty() {
        *progress = Progress { dealt: progress.dealt, ..Progress::default() };
        return Ok(Flow::Done);
    }
    Ok(Flow::After(stage))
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
        Progress { tasks, place: blow.place.clone(), targets: targets.to_vec(), ..Progress::default() },
        Rc::new(blow.clone()),
    );
    Ok(play.stages("damage", progress, |progress| step(play, &blow, progress))?.dealt)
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

fn add_hit(play: &Play, damage: &Damage, params: &Params) -> Result<Live> {
    let hit = params[0]
        .only(&["target", "kind", "amount", "type", "location", "effects", "times", "critical", "cover", "injures"])?;
    let target = hit.get("target").actor_id(play)?;
    let allowed = |key| hit.get(key).given().is_none_or(Live::is_true);
    let plan = HitPlan {
        cause: hit.get("kind").string()?.clone(),
        place: Place::from_live(play, &target, hit.get("location"), Place::Random)?,
        amount: hit.get("amount").integer()?,
        kind: hit.get("type").given().map_or(Ok(damage.blow.kind), DamageType::from_live)?,
        effects: Ratings::from_live(hit.get("effects"))?,
        times: hit.get("times").integer_or(1)?.min(MAX_HITS),
        leads: false,
        can_be_critical: allowed("critical"),
        coverable: allowed("cover"),
        injures: allowed("injures"),
        target,
    };
    damage.added.borrow_mut().extend((plan.times > 0).then_some(plan));
    Ok(Live::Nil)
}

fn add_target(play: &Play, damage: &Damage, params: &Params) -> Result<Live> {
    let target = params[0].actor_id(play)?;
    if damage.targets.borrow().contains(&target) {
        return Err(crate::error::error!("target-twice", target = actor::name(play, &target)).for_the_gm());
    }
    let plan = HitPlan::leading(params[1].string()?, &target, Place::Random, damage.blow.kind, &damage.rolled.borrow());
    damage.added.borrow_mut().push(plan);
    damage.targets.borrow_mut().push(target);
    Ok(Live::Nil)
}

fn reroll(play: &Play, damage: &Damage, count: i64, rank: Score) -> Result<Live> {
    let Some(pool) = damage.pool.get() else { fail!("reroll-too-late") };
    let rerolled = pool.reroll(play, count, &rank)?;
    damage.show_dice(play)?;
    Ok(rerolled.into())
}

impl Class for Damage {
    const NAME: &str = "Damage";
    const HELP: &str = "A damage roll, from an attack or from anything else.";
    const MEMBERS: &[&[Member<Self>]] = &[&[
        field(
            "source",
            "string",
            "What causes it: attack, gm, bleeding, or what a script or hazard has named.",
            |_, damage| Ok((&damage.blow.source).into()),
        ),
        field("type", "DamageType", "Its damage type.", |_, damage| Ok(damage.blow.kind.id().into())),
        field("dice", "integer", "The combat dice of damage that is no attack; 0 for a flat amount.", |_, damage| {
            Ok(if let Amount::Dice(dice, _) = damage.blow.amount { dice } else { 0 }.into())
        }),
        field("total", "integer", "After `damage.total`, the damage before DR.", |_, damage| {
            Ok(damage.rolled.borrow().total.into())
        }),
        field("effect_count", "integer", "After `damage.rolled`, how many Effects the dice show.", |_, damage| {
            Ok(damage.rolled.borrow().effect_count.into())
        }),
        field("effects", "table<string, integer>", "Its damage effects, with ratings.", |_, damage| {
            Ok(damage.rolled.borrow().effects.to_live())
        }),
        field("extra_ammo", "integer", "The extra units of ammunition spent on it.", |_, damage| {
            Ok(damage.rolled.borrow().extra_ammo.into())
        }),
        field("extra_ap", "integer", "The AP spent on it.", |_, damage| Ok(damage.rolled.borrow().extra_ap.into())),
        field("targets", "Actor[]", "Everyone that it strikes, so far.", |_, damage| {
            Ok(Live::list(damage.targets.borrow().iter().map(Live::actor)))
        }),
        field("pool", "Pool?", "Its combat dice, at `damage.rolled` and `damage.total`.", |_, damage| {
            Ok(damage.pool.get().cloned().into())
        }),
        field("can_improve", "boolean", "Whether a blank die can still be re-rolled.", |play, damage| {
            Ok((damage.pool.get().map_or(Ok(0), |pool| pool.rerollable(play, &ScriptPool::blanks()))? > 0).into())
        }),
        action(
            "reroll",
            "(count: integer): integer",
            "Re-rolls up to `count` blank dice, at `damage.rolled`.",
            |play, damage, params| reroll(play, damage, params[0].integer()?, ScriptPool::blanks()),
        ),
        action("reroll_all", "(): integer", "Re-rolls every die, good or bad.", |play, damage, _| {
            reroll(play, damage, crate::hooks::MAX_NUMBER, Score::at_least(1))
        }),
        action("reroll_location", "()", "Re-rolls the location die, at `attack.located`.", |play, damage, _| {
            let Some(pool) = damage.location.get() else { fail!("reroll-too-late") };
            pool.reroll(play, 1, &Score::at_least(1))?;
            Ok(damage.show_location(play)?.into())
        }),
        action(
            "add_hit",
            "(hit: { target: Actor, kind: string, amount: integer, type?: DamageType, location?: string, \
             effects?: table, times?: integer, critical?: boolean, cover?: boolean, injures?: boolean })",
            "Adds a hit, at a random location unless one or `whole_body` is given. The flags can be set false.",
            add_hit,
        ),
        action(
            "add_target",
            "(target: Actor, kind: string)",
            "Deals the same roll, with its effects, to someone else.",
            add_target,
        ),
    ]];
}

/// Says what a blow that is no attack is, before its dice.
pub fn say_source(play: &Play, targets: &[Id], source: Text) {
    detail!(
        play,
        "damage-source",
        source = source,
        targets = Text::list(targets.iter().map(|id| actor::name(play, id)))
    );
}
