//! One hit on one target: DR, cover, HP, radiation, critical hits and injuries.

mod protection;
mod reckoning;
mod script;
mod wounds;

use super::body::{self, BodyPlan, Location};
use super::damage::{Damage, Place, Rolled};
use super::health::{self, Health, Life};
use super::{hooks, stats};
use crate::base::error::{Result, fail};
use crate::base::names::Id;
use crate::dice::{Die, Pool};
use crate::host::actor::DamageType;
use crate::host::hooks::{Context, Hook, Number, Operation, Ratings};
use crate::host::play::Play;
use crate::host::rules::Rule;
use protection::{cover, resistance};
use reckoning::{Reckoning, offer_to_absorb, say_hit};
use std::cell::{Ref, RefCell};
use std::hash::{Hash, Hasher};
use std::rc::Rc;
use wounds::wound;

/// A hit that has yet to land.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct HitPlan {
    /// `first`, or the name that a script gave its extra hit or target.
    pub cause: Id,
    pub target: Id,
    pub place: Place,
    pub amount: i64,
    pub kind: DamageType,
    pub effects: Ratings,
    /// Whether it is the first hit on its target.
    pub leads: bool,
    pub can_be_critical: bool,
    pub coverable: bool,
    /// Whether it has been through DR already, on its way to someone else.
    pub is_past_dr: bool,
    /// Whether it gives the injury for being at 0 HP.
    pub injures: bool,
}

/// The hits of one blow seldom differ in their names alone, which are slow to hash.
impl Hash for HitPlan {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.amount, self.leads, &self.place).hash(hasher);
    }
}

impl HitPlan {
    /// The plan once its place is known.
    pub fn placed(&self) -> HitPlan {
        let (cause, target, effects) = (self.cause.clone(), self.target.clone(), self.effects.clone());
        HitPlan { cause, target, effects, place: Place::Random, ..*self }
    }

    pub fn leading(cause: &str, target: &Id, place: Place, kind: DamageType, rolled: &Rolled) -> HitPlan {
        HitPlan {
            cause: cause.into(),
            target: target.clone(),
            place,
            amount: rolled.total,
            kind,
            effects: rolled.effects.clone(),
            leads: true,
            can_be_critical: true,
            coverable: true,
            is_past_dr: false,
            injures: true,
        }
    }
}

/// The present target's cover, which is rolled once and serves every hit.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Shelter {
    total: Option<i64>,
}

/// What stands between a hit and its target.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Resistance {
    dr: i64,
    covered: bool,
    immune: bool,
}

impl Resistance {
    /// As much as rules can tell of it once the damage has got through.
    pub fn but_for_dr(self) -> Resistance {
        Resistance { dr: 0, ..self }
    }
}

#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Landed {
    pub plan: HitPlan,
    location: Option<Id>,
    covered: bool,
    immune: bool,
    pub dealt: i64,
    critical: bool,
    may_be_critical: bool,
    injuries: i64,
    pub felled: bool,
    marks: Vec<Id>,
    /// Whether its injuries have been given.
    over: bool,
}

/// `ctx.hit`; and, during `hit.resisted`, its damage less what rules have absorbed.
pub struct Hit(RefCell<Landed>, RefCell<Option<Number>>);

impl From<Landed> for Hit {
    fn from(landed: Landed) -> Hit {
        Hit(landed.into(), RefCell::default())
    }
}

impl Hit {
    pub fn landed(&self) -> Landed {
        self.0.borrow().clone()
    }

    /// Takes up to `amount` off the damage in a rule's name, and gives how much that was.
    pub fn absorb(&self, play: &Play, rule: &Rule, amount: i64) -> Result<i64> {
        let (mut landed, mut left) = (self.0.borrow_mut(), self.1.borrow_mut());
        let Some(left) = left.as_mut() else { fail!("absorb-out-of-place") };
        let amount = amount.clamp(0, landed.dealt);
        landed.dealt -= amount;
        left.add_for(play, rule, -amount);
        Ok(amount)
    }
}

fn random_index(play: &Play, plan: &BodyPlan) -> Result<usize> {
    if plan.0.len() == 1 {
        return Ok(0);
    }
    let mut die = Pool::throw(&mut play.dice(), 1, Die::D20)?;
    Ok(die.sum(&mut play.dice(), plan.score())? as usize)
}

pub fn random_location(play: &Play, plan: &BodyPlan) -> Result<Location> {
    Ok(plan.0[random_index(play, plan)?].clone())
}

/// Which of its target's locations a hit lands on; `None` for the whole body.
pub fn locate(play: &Play, plan: &HitPlan) -> Result<Option<usize>> {
    let body = body::of(play, &plan.target)?;
    Ok(match &plan.place {
        Place::WholeBody => None,
        Place::Random => Some(random_index(play, &body)?),
        Place::At(id) => {
            let location = body.pick(id)?;
            body.0.iter().position(|other| std::ptr::eq(other, location))
        }
        Place::Thrown(die) => Some(Pool::clone(die).sum(&mut play.dice(), body.score())? as usize),
    })
}

/// A hit as it lands.
pub struct Landing<'a> {
    play: &'a Play,
    pub damage: Rc<Damage>,
    plan: Rc<HitPlan>,
    body: Rc<BodyPlan>,
    location: Option<usize>,
    hit: Rc<Hit>,
    context: Context,
}

impl<'a> Landing<'a> {
    pub fn new(play: &'a Play, damage: Rc<Damage>, plan: &Rc<HitPlan>, location: Option<usize>) -> Result<Landing<'a>> {
        let body = body::of(play, &plan.target)?;
        let hit = Rc::new(Hit::from(Landed {
            plan: plan.placed(),
            location: location.map(|index| body.0[index].id.clone()),
            ..Landed::default()
        }));
        let context = damage.context(&plan.target, &plan.effects).with("hit", hit.clone());
        Ok(Landing { play, damage, plan: plan.clone(), body, location, hit, context })
    }

    fn location(&self) -> Option<&Location> {
        self.location.map(|index| &self.body.0[index])
    }

    pub fn landed(&self) -> Ref<'_, Landed> {
        self.hit.0.borrow()
    }

    pub fn is_heeded(&self, hook: &Hook) -> Result<bool> {
        Ok(self.play.could_be_heeded(hook) && self.play.is_heeded(hook, &self.context)?)
    }

    /// Whether a rule has a say in how much gets through, other than by DR and cover.
    pub fn is_reckoning_heeded(&self) -> Result<bool> {
        let hooks = [&hooks::HIT_EFFECTS, &hooks::HIT_AMOUNT, &hooks::HIT_DAMAGE, &hooks::HIT_RESISTED];
        hooks.into_iter().try_fold(false, |found, hook| Ok(found || self.is_heeded(hook)?))
    }

    pub fn land(&mut self, shelter: &mut Shelter) -> Result<()> {
        let amount = self.amount()?;
        let (dr, resistance) = self.resist(shelter)?;
        let dealt = self.get_through(&amount, resistance)?;
        let mut reckoning = Reckoning { amount, dr, dealt, immune: resistance.immune, absorbed: None };
        offer_to_absorb(self.play, &self.hit, &self.context, &mut reckoning)?;
        self.suffer(reckoning.total(), Some(&reckoning))
    }

    /// Settles its effects, and gives its damage before DR.
    pub fn amount(&mut self) -> Result<Number> {
        let (play, plan) = (self.play, &self.plan);
        let effects = play.modify_set(&hooks::HIT_EFFECTS, &self.context, &plan.effects)?;
        if effects != plan.effects {
            self.context = self.damage.context(&plan.target, &effects).with("hit", self.hit.clone());
            self.hit.0.borrow_mut().plan.effects = effects;
        }
        let rolled = Number::new("rolled", plan.amount).at_least(0);
        let amount = play.settle_quietly(&hooks::HIT_AMOUNT, &self.context, rolled)?;
        self.set_amount(amount.total());
        Ok(amount)
    }

    pub fn set_amount(&self, amount: i64) {
        self.hit.0.borrow_mut().plan.amount = amount;
    }

    /// Rolls any cover, and gives the DR with its parts.
    pub fn resist(&self, shelter: &mut Shelter) -> Result<(Number, Resistance)> {
        let Landing { play, damage, plan, body, hit, context, .. } = self;
        let cover = self.location().map_or(Ok(None), |at| cover(play, damage, context, plan, at, shelter))?;
        hit.0.borrow_mut().covered = cover.is_some();
        let dr = Number::new("dr", resistance(play, damage, plan, body, self.location())?);
        let dr = play.settle(&hooks::HIT_DR, context, dr.plus("cover", cover.unwrap_or(0)).at_least(0))?;
        let immune = stats::is_immune_to(play, Context::of(&plan.target).with("damage", damage.clone()), plan.kind)?;
        let resistance = Resistance { dr: dr.total(), covered: cover.is_some(), immune };
        self.set_resistance(resistance);
        Ok((dr, resistance))
    }

    pub fn set_resistance(&self, resistance: Resistance) {
        let mut landed = self.hit.0.borrow_mut();
        (landed.covered, landed.immune) = (resistance.covered, resistance.immune);
    }

    pub fn get_through(&self, amount: &Number, resistance: Resistance) -> Result<Number> {
        let dealt = Number::new("rolled", amount.total()).plus("dr", -resistance.dr).at_least(0);
        let dealt = if resistance.immune { dealt.with("immune", Operation::Override, 0) } else { dealt };
        self.play.settle(&hooks::HIT_DAMAGE, &self.context, dealt)
    }

    /// All that follows from the damage that has got through. Only its line needs the `reckoning`.
    pub fn suffer(&self, dealt: i64, reckoning: Option<&Reckoning>) -> Result<()> {
        let (Landing { play, plan, hit, context, .. }, target) = (self, &self.plan.target);
        let (before, life) = (health::hp(play, target)?, health::life(play, target)?);
        let hurt = dealt > 0 && !matches!(life, Life::Dead | Life::Broken);
        let radiation = plan.kind == DamageType::Radiation;
        match (hurt, radiation) {
            (true, true) => health::add_rads(play, target, dealt)?,
            (true, false) => play.edit(target, |health: &mut Health| health.hp = Some((before.0 - dealt).max(0)))?,
            (false, _) => {}
        }
        let may_be_critical =
            hurt && self.location.is_some() && plan.can_be_critical && (!radiation || play.flag("radiation_crits")?);
        let critical = may_be_critical && dealt >= stats::critical_threshold(play, target)?;
        let mut landed = hit.0.borrow_mut();
        (landed.dealt, landed.critical, landed.may_be_critical) = (dealt, critical, may_be_critical);
        drop(landed);
        if let Some(reckoning) = reckoning.filter(|sum| play.is_heard() && (plan.leads || !sum.immune)) {
            say_hit(play, &hit.landed(), reckoning, before)?;
        }
        play.announce(&hooks::HIT_DEALT, context)?;
        if hurt {
            let at_zero = if radiation { before.1 } else { before.0 } <= dealt;
            wound(play, &self.damage, hit, &self.body, self.location().cloned(), at_zero)?;
        }
        hit.0.borrow_mut().over = true;
        play.announce(&hooks::HIT_LANDED, context)
    }
}
