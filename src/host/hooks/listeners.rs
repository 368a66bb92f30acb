//! Finding the rules that listen to a hook.
//!
//! A house rule always listens. A perk, trait or condition listens only for its holder: by default when the holder
//! is the hook's actor, or in the role that it names. A hook with no actor asks every holder. Effects and qualities
//! listen when the occasion carries them. Rules run in load order, as amended by `before` and `after`.

use super::{Context, Function, Hook, HookKind, Offer};
use crate::base::error::Result;
use crate::base::names::Id;
use crate::campaign::{Cast, GAME};
use crate::host::actor;
use crate::host::play::Play;
use crate::host::rules::{Rule, RuleKind};
use rustc_hash::FxHashMap;
use std::cell::RefCell;
use std::rc::Rc;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Actor,
    Target,
    Anyone,
}

pub enum Reaction {
    Run(Rc<dyn Function>),
    Offer(Offer),
}

pub struct Listener {
    pub rule: Rc<Rule>,
    pub hook: Rc<Hook>,
    pub role: Role,
    pub reaction: Reaction,
    pub order: usize,
}

/// A listener, and for whom it listens.
#[derive(Clone)]
pub(super) struct Call {
    pub listener: Rc<Listener>,
    pub holder: Option<Id>,
    pub rank: i64,
    pub variant: Option<Id>,
}

/// Numbers a hook's handlers, and next to them its offers.
fn step_of(hook: &Hook, offers: bool) -> usize {
    2 * hook.index() + usize::from(offers)
}

/// Whether a hook works out an item's profile.
fn is_of_profile(hook: &Hook) -> bool {
    hook.kind != HookKind::Event && (hook.has_field("thing") || hook.id.starts_with("weapon."))
}

impl Listener {
    fn step(&self) -> usize {
        step_of(&self.hook, matches!(self.reaction, Reaction::Offer(_)))
    }
}

/// Everyone who listens at one step.
#[derive(Default)]
struct Step {
    always: Vec<Rc<Listener>>,
    carried: FxHashMap<Id, Vec<Rc<Listener>>>,
    /// The roles in which a held rule listens.
    roles: [bool; 3],
    /// Whether any listens other than for a thing's parts.
    is_beyond_parts: bool,
    has_the_gms: bool,
}

/// The listeners of all that someone holds.
struct Holdings {
    /// An actor, or [`GAME`] for everyone who listens as [`Role::Anyone`].
    owner: Id,
    cast: Cast,
    /// Sorted by step and role.
    calls: Vec<((usize, Role), Call)>,
    /// The [`bit`] of each of those steps. At most steps, most actors have nothing to add.
    steps: u128,
}

/// Several steps may share one.
fn bit(step: usize) -> u128 {
    1 << (step % u128::BITS as usize)
}

impl Holdings {
    #[inline(never)]
    fn add_to(&self, calls: &mut Vec<Call>, place: (usize, Role)) {
        for (_, call) in self.calls.iter().take_while(|one| one.0.0 <= place.0).filter(|one| one.0 == place) {
            calls.push(call.clone());
        }
    }
}

#[derive(Default)]
pub struct Listeners {
    all: Vec<Rc<Listener>>,
    steps: Vec<Option<Step>>,
    /// By rule, so that a rule which nobody holds costs nothing.
    held: FxHashMap<Id, Vec<Rc<Listener>>>,
    holdings: RefCell<FxHashMap<Id, Rc<Holdings>>>,
    /// The holdings that were last asked for in each role, which the next hook nearly always wants too.
    last: RefCell<[Option<Rc<Holdings>>; 3]>,
}

impl Listeners {
    pub fn add(&mut self, mut listener: Listener) {
        let rule = listener.rule.clone();
        if rule.kind.is_held() && !listener.hook.has_field("actor") {
            listener.role = Role::Anyone;
        }
        self.steps.resize_with(self.steps.len().max(listener.step() + 1), || None);
        let (step, listener) = (self.steps[listener.step()].get_or_insert_default(), Rc::new(listener));
        self.all.push(listener.clone());
        step.has_the_gms |= rule.is_the_gms();
        let is_for_parts = rule.kind == RuleKind::Gear && is_of_profile(&listener.hook);
        step.is_beyond_parts |= !is_for_parts;
        if rule.kind.is_held() && !is_for_parts {
            step.roles[listener.role as usize] = true;
            self.held.entry(rule.id.clone()).or_default().push(listener);
        } else if rule.kind.is_carried() || is_for_parts {
            step.carried.entry(rule.id.clone()).or_default().push(listener);
        } else {
            step.always.push(listener);
        }
    }

    /// Every handler and offer at a hook, in the order that they run.
    pub fn of<'a>(&'a self, hook: &'a Hook) -> impl Iterator<Item = &'a Rc<Listener>> {
        self.all.iter().filter(|listener| listener.hook.id == hook.id)
    }

    /// Whether any rule has an offer at a hook, or else a handler, whoever holds it.
    pub fn any(&self, hook: &Hook, offers: bool) -> bool {
        self.at(step_of(hook, offers)).is_some()
    }

    pub(super) fn any_offer_of_the_gm(&self, hook: &Hook) -> bool {
        self.at(step_of(hook, true)).is_some_and(|step| step.has_the_gms)
    }

    /// Whether any handler at a hook could run for an item that has no parts.
    pub fn any_beyond_parts(&self, hook: &Hook) -> bool {
        self.at(step_of(hook, false)).is_some_and(|step| step.is_beyond_parts)
    }

    fn at(&self, step: usize) -> Option<&Step> {
        self.steps.get(step)?.as_ref()
    }

    #[inline]
    fn add_held(&self, play: &Play, index: usize, step: &Step, context: &Context, calls: &mut Vec<Call>) -> Result<()> {
        let (cast, mut last) = (play.draft.borrow().cast(), self.last.borrow_mut());
        let owners = [context.actor.as_ref(), context.target.as_ref(), Some(const { &GAME })];
        for role in [Role::Actor, Role::Target, Role::Anyone] {
            let Some(owner) = owners[role as usize].filter(|_| step.roles[role as usize]) else { continue };
            let holdings = match &mut last[role as usize] {
                Some(known) if known.cast == cast && (role == Role::Anyone || known.owner == *owner) => known,
                stale => stale.insert(self.holdings(play, owner, cast)?),
            };
            if holdings.steps & bit(index) != 0 {
                holdings.add_to(calls, (index, role));
            }
        }
        Ok(())
    }

    #[inline(never)]
    fn holdings(&self, play: &Play, owner: &Id, cast: Cast) -> Result<Rc<Holdings>> {
        if let Some(known) = self.holdings.borrow().get(owner).filter(|known| known.cast == cast) {
            return Ok(known.clone());
        }
        let calls = self.held_by(play, owner)?;
        let steps = calls.iter().fold(0, |steps, ((step, _), _)| steps | bit(*step));
        let holdings = Rc::new(Holdings { owner: owner.clone(), cast, calls, steps });
        self.holdings.borrow_mut().insert(owner.clone(), holdings.clone());
        Ok(holdings)
    }

    #[cold]
    fn held_by(&self, play: &Play, owner: &Id) -> Result<Vec<((usize, Role), Call)>> {
        let (everyone, for_anyone, mut calls) = (actor::all(play)?, *owner == GAME, Vec::new());
        for holder in if for_anyone { &everyone.0[..] } else { std::slice::from_ref(owner) } {
            actor::each_held(play, holder, |id, rank| {
                let listeners = self.held.get(id).into_iter().flatten();
                for listener in listeners.filter(|listener| (listener.role == Role::Anyone) == for_anyone) {
                    let call = Call { listener: listener.clone(), holder: Some(holder.clone()), rank, variant: None };
                    calls.push(((listener.step(), listener.role), call));
                }
            })?;
        }
        calls.sort_by_key(|one| one.0);
        Ok(calls)
    }
}

impl Play {
    /// The listeners of a hook on this occasion: its offers, or else its handlers.
    #[inline]
    pub(super) fn calls(&self, hook: &Hook, context: &Context, offers: bool) -> Result<Vec<Call>> {
        self.hooks_run.update(|count| count + 1);
        let index = step_of(hook, offers);
        self.rules.listeners.at(index).map_or(Ok(Vec::new()), |step| self.calls_at(index, step, context))
    }

    fn calls_at(&self, index: usize, step: &Step, context: &Context) -> Result<Vec<Call>> {
        let mut calls = Vec::new();
        let call =
            |listener: &Rc<Listener>, rank, variant| Call { listener: listener.clone(), holder: None, rank, variant };
        if !step.carried.is_empty() {
            for rating in context.carried.iter() {
                let listeners = step.carried.get(&rating.id).into_iter().flatten();
                listeners.for_each(|listener| calls.push(call(listener, rating.rank, rating.variant.clone())));
            }
        }
        if step.roles != [false; 3] {
            self.rules.listeners.add_held(self, index, step, context, &mut calls)?;
        }
        if !(calls.is_empty() && step.always.is_empty()) {
            let switches = self.switches()?;
            calls.retain(|call| switches.is_on(&call.listener.rule));
            step.always.iter().filter(|one| switches.is_on(&one.rule)).for_each(|one| calls.push(call(one, 1, None)));
            calls.sort_by_key(|call| call.listener.order);
        }
        Ok(calls)
    }
}
