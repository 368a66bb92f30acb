//! Finding the rules that listen to a hook, and running them.
//!
//! A house rule always listens. A perk, trait or condition listens only for its holder: by default when the holder
//! is the hook's actor, or in the role that it names. A hook with no actor asks every holder. Effects and qualities
//! listen when the occasion carries them. Rules run in load order, as amended by `before` and `after`.

use super::number::{Open, OpenNumber, OpenSet};
use super::{Context, Explanation, Function, Hook, Live, Number, Offer, Ratings, ScriptContext};
use crate::actor;
use crate::error::{Cause, Error, Result};
use crate::names::Id;
use crate::play::Play;
use crate::rules::Rule;
use crate::text::msg;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use std::rc::Rc;

const MAX_TRACE: usize = 2000;

#[derive(Clone, Copy, PartialEq, Eq)]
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

/// Everyone who listens to one hook.
#[derive(Default)]
pub struct Listeners {
    always: Vec<Rc<Listener>>,
    /// By rule, so that a rule which nobody holds costs nothing.
    held: FxHashMap<Id, Vec<Rc<Listener>>>,
    carried: FxHashMap<Id, Vec<Rc<Listener>>>,
    roles: [bool; 3],
}

impl Listeners {
    pub fn add(&mut self, mut listener: Listener) {
        let rule = listener.rule.clone();
        if rule.kind.is_held() {
            listener.role = if listener.hook.has_field("actor") { listener.role } else { Role::Anyone };
            self.roles[listener.role as usize] = true;
            self.held.entry(rule.id.clone()).or_default().push(Rc::new(listener));
        } else if rule.kind.is_carried() {
            self.carried.entry(rule.id.clone()).or_default().push(Rc::new(listener));
        } else {
            self.always.push(Rc::new(listener));
        }
    }

    pub fn all(&self) -> impl Iterator<Item = &Rc<Listener>> {
        self.always.iter().chain(self.held.values().chain(self.carried.values()).flatten())
    }
}

/// A listener, and for whom it listens.
#[derive(Clone)]
pub(super) struct Call {
    pub listener: Rc<Listener>,
    pub holder: Option<Id>,
    pub rank: i64,
    pub variant: Option<Id>,
}

pub(super) type Calls = SmallVec<[Call; 4]>;

impl Call {
    pub fn run(&self, play: &Play, function: &dyn Function, context: &Rc<Context>, value: Live) -> Result<Live> {
        let listener = &self.listener;
        let ctx = ScriptContext {
            rule: listener.rule.clone(),
            hook: Some(listener.hook.clone()),
            context: context.clone(),
            holder: self.holder.clone(),
            rank: self.rank,
            variant: self.variant.clone(),
        };
        play.deeper(|| function.call(play, &[Live::object(ctx), value])).map_err(|error| blame(error, &listener.rule))
    }
}

/// Names the rule in an error of its script.
pub fn blame(mut error: Error, rule: &Rule) -> Error {
    if error.cause == Cause::Script(None) {
        error.cause = Cause::Script(Some(rule.id.clone()));
    }
    error
}

impl Play {
    /// The listeners of a hook on this occasion: its offers, or else its handlers.
    pub(super) fn calls(&self, hook: &Hook, context: &Context, offers: bool) -> Result<Calls> {
        let mut calls = Calls::new();
        self.hooks_run.update(|count| count + 1);
        let Some(listeners) = self.rules.listeners(&hook.id, offers) else { return Ok(calls) };
        let mut push = |listener: &Rc<Listener>, holder: Option<&Id>, rank, variant: Option<&Id>| {
            calls.push(Call { listener: listener.clone(), holder: holder.cloned(), rank, variant: variant.cloned() });
        };
        listeners.always.iter().for_each(|listener| push(listener, None, 1, None));
        for rating in context.carried.iter() {
            for listener in listeners.carried.get(&rating.id).into_iter().flatten() {
                push(listener, None, rating.rank, rating.variant.as_ref());
            }
        }
        for role in [Role::Actor, Role::Target, Role::Anyone].into_iter().filter(|role| listeners.roles[*role as usize])
        {
            let everyone = if role == Role::Anyone { Some(actor::all(self)?) } else { None };
            let holders = match (&everyone, role) {
                (Some(everyone), _) => everyone.0.as_slice(),
                (None, Role::Actor) => context.actor.as_slice(),
                (None, _) => context.target.as_slice(),
            };
            for holder in holders {
                actor::each_held(self, holder, |id, rank| {
                    let held = listeners.held.get(id).into_iter().flatten();
                    held.filter(|one| one.role == role).for_each(|one| push(one, Some(holder), rank, None));
                })?;
            }
        }
        if !calls.is_empty() {
            let switches = self.switches()?;
            calls.retain(|call| switches.is_on(&call.listener.rule));
            calls.sort_by_key(|call| call.listener.order);
        }
        Ok(calls)
    }

    /// Whether any rule would react or offer something here.
    pub fn is_heeded(&self, hook: &Hook, context: &Context) -> Result<bool> {
        Ok(!self.calls(hook, context, false)?.is_empty() || !self.calls(hook, context, true)?.is_empty())
    }

    fn submissions(
        &self,
        hook: &Hook,
        context: &Context,
        number: Number,
        wrap: fn(Rc<Open>) -> Live,
    ) -> Result<Number> {
        let calls = self.calls(hook, context, false)?;
        if calls.is_empty() {
            return Ok(number);
        }
        let (context, open) = (Rc::new(context.clone()), Rc::new(Open { number: number.into(), ..Open::default() }));
        let value = wrap(open.clone());
        for call in &calls {
            let Reaction::Run(function) = &call.listener.reaction else { continue };
            open.rule.replace(Some(call.listener.rule.clone()));
            let result = self.looking(|| call.run(self, &**function, &context, value.clone()));
            open.rule.replace(None);
            result?;
        }
        let number = open.number.take();
        if self.explaining.get()
            && let Some((first, second)) = number.set_twice()
        {
            self.hint(msg!("set-twice", first = first.label(), second = second.label()));
        }
        Ok(number)
    }

    /// Passes a number round the rules without acting on a refusal, or recording it: for a price not yet paid.
    pub fn preview(&self, hook: &Hook, context: &Context, number: Number) -> Result<Number> {
        let number = crate::fallout::health::modifiers::apply(self, hook, context, number)?;
        let mut number = self.submissions(hook, context, number, |open| Live::object(OpenNumber(open)))?;
        for adjustment in self.orders().adjustments.iter().filter(|one| one.hooks.contains(&hook.id)) {
            number = number.with("gm", adjustment.operation, adjustment.amount);
        }
        Ok(number)
    }

    /// Passes a number round the rules, and records it for `why`.
    pub fn settle(&self, hook: &Hook, context: &Context, number: Number) -> Result<Number> {
        let number = self.preview(hook, context, number)?;
        if let Some(reason) = number.forbidden() {
            self.refuse(reason)?;
        }
        if self.explaining.get() {
            self.explain(hook, context, &number, None);
        }
        Ok(number)
    }

    pub fn modify(&self, hook: &Hook, context: &Context, number: Number) -> Result<i64> {
        Ok(self.settle(hook, context, number)?.total())
    }

    /// For a number that is read in passing: `why` shows it only if a rule or the GM has changed it.
    pub fn settle_quietly(&self, hook: &Hook, context: &Context, number: Number) -> Result<Number> {
        let parts = number.parts.len();
        let number = self.preview(hook, context, number)?;
        if self.explaining.get() && (number.parts.len() > parts || self.itemising.get()) {
            self.explain(hook, context, &number, None);
        }
        Ok(number)
    }

    pub fn modify_quietly(&self, hook: &Hook, context: &Context, number: Number) -> Result<i64> {
        Ok(self.settle_quietly(hook, context, number)?.total())
    }

    pub fn modify_set(&self, hook: &Hook, context: &Context, set: &Ratings) -> Result<Ratings> {
        let changes = self.submissions(hook, context, Number::default(), |open| Live::object(OpenSet(open)))?;
        if changes.parts.is_empty() {
            return Ok(set.clone());
        }
        let set = changes.apply_to(set);
        if self.explaining.get() {
            self.explain(hook, context, &changes, Some(&set));
        }
        Ok(set)
    }

    fn explain(&self, hook: &Hook, context: &Context, number: &Number, set: Option<&Ratings>) {
        let explanation = Explanation {
            hook: hook.id.clone(),
            actor: context.actor.as_ref().map(|id| (id.clone(), actor::name(self, id))),
            number: number.clone(),
            set: set.map(|set| (set.clone(), set.to_text(self))),
        };
        let mut trace = self.trace.borrow_mut();
        if trace.len() < MAX_TRACE && !trace.iter().any(|known| known.repeats(&explanation)) {
            trace.push(explanation);
        }
    }

    /// Lets the rules react to an event, then puts their offers.
    pub fn announce(&self, hook: &Hook, context: &Context) -> Result<()> {
        self.announce_with(hook, context, || Ok(Vec::new()))
    }

    pub(super) fn react(&self, hook: &Hook, context: &Context) -> Result<()> {
        let calls = self.calls(hook, context, false)?;
        if !calls.is_empty() {
            let context = Rc::new(context.clone());
            for call in &calls {
                if let Reaction::Run(function) = &call.listener.reaction {
                    call.run(self, &**function, &context, Live::Nil)?;
                }
            }
        }
        Ok(())
    }

    /// What the last rule that replaces a step returns. A rule that returns nil leaves it to the one before.
    pub fn replaced(&self, hook: &Hook, context: &Context) -> Result<Option<(Live, Rc<Rule>)>> {
        for call in self.calls(hook, context, false)?.iter().rev() {
            let Reaction::Run(function) = &call.listener.reaction else { continue };
            let result = call.run(self, &**function, &Rc::new(context.clone()), Live::Nil)?;
            if !result.is_nil() {
                return Ok(Some((result, call.listener.rule.clone())));
            }
        }
        Ok(None)
    }
}
