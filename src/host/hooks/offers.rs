//! Offers: options with a cost and a limit, all those of one step in one menu. The host counts and charges.

use super::Cost;
use super::listeners::Call;
use super::{Context, Function, Hook, Live, Reaction};
use crate::base::error::Result;
use crate::base::names::Id;
use crate::base::text::{Audience, Text, Tone, msg};
use crate::campaign::{GAME, Record};
use crate::host::actor::{self, Period};
use crate::host::play::{Pick, Picked, Play, Telling};
use crate::host::seat;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::rc::Rc;

/// An offer as a script defines it.
pub struct Offer {
    pub id: Id,
    pub text: Id,
    /// Whose it is: `"actor"`, `"target"` or a function. Nil leaves it to the rule's holder, or else to the actor.
    pub owner: Live,
    pub cost: Cost,
    pub limit: Option<(Period, i64)>,
    /// Whether it can be taken again at the same step, for as long as `when` holds.
    pub repeats: bool,
    pub when: Option<Rc<dyn Function>>,
    /// Lists the answers to the question that `apply` asks.
    pub among: Option<Rc<dyn Function>>,
    pub apply: Option<Rc<dyn Function>>,
}

/// One line of a menu.
pub struct Choice<'a> {
    pub id: Id,
    /// Another id for `use=`, which names this choice and not its namesakes at other steps.
    pub alias: Option<&'static str>,
    pub text: Text,
    pub payer: Option<Id>,
    /// Before the rules change it.
    pub cost: Cost,
    pub repeats: bool,
    /// Whether it is worth a prompt; if not, it is taken only when `use=` names it.
    pub listed: bool,
    pub apply: Box<dyn Fn() -> Result<()> + 'a>,
}

/// How often an actor has taken each limited offer in the present period.
#[derive(Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Uses(pub BTreeMap<Period, BTreeMap<Id, i64>>);

impl Record for Uses {
    const PART: &str = "uses";
    const BLURS: bool = true;
}

/// The entries of `use=` that have been taken.
#[derive(Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Named(Vec<Id>);

impl Record for Named {
    const PART: &str = "named_offers";
    const PASSING: bool = true;
    const BLURS: bool = true;
}

/// The scripts' offers that were taken in this test or attack, for `ctx:took`.
#[derive(Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct Taken(pub BTreeMap<Id, i64>);

impl Record for Taken {
    const PART: &str = "taken_offers";
    const PASSING: bool = true;
}

/// Starts a new test or attack, as far as `ctx:took` is concerned.
pub fn forget_taken(play: &Play) -> Result<()> {
    if play.game::<Taken>()?.0.is_empty() { Ok(()) } else { play.write(Taken::key(&GAME), Taken::default()) }
}

const MAX_TAKEN: usize = 200;

impl Choice<'_> {
    fn answers_to(&self, id: &str) -> bool {
        self.id == id || self.alias == Some(id)
    }

    /// Names it in a way that still holds when the menu is made again.
    pub fn key(&self) -> String {
        format!("{}@{}", self.id, self.payer.as_deref().unwrap_or_default())
    }

    /// Whether whoever gave the command may take it.
    pub fn is_for_seat(&self, play: &Play, context: &Context) -> bool {
        let owner = self.payer.as_ref().or(context.actor.as_ref());
        play.is_for_gm() || owner.is_some_and(|owner| seat::plays(play, owner).unwrap_or(false))
    }

    pub fn label(&self, play: &Play) -> Text {
        play.of_pool(self.payer.as_ref(), self.text.clone())
    }
}

impl Play {
    /// Runs a nested command whose `use=` counts apart from its caller's.
    pub fn with_own_uses<R>(&self, work: impl FnOnce() -> Result<R>) -> Result<R> {
        let before = self.game::<Named>()?;
        self.write(Named::key(&GAME), Named::default())?;
        let result = work()?;
        self.write(Named::key(&GAME), Rc::unwrap_or_clone(before))?;
        Ok(result)
    }

    /// Gives a hint unless the GM has had it since the scene or combat began. Undoing a command takes its hints
    /// back, so one that the GM acts on comes again, and one that they ignore does not.
    pub fn hint_once(&self, topic: &[&str], hint: impl FnOnce() -> Text) -> Result<()> {
        if !self.is_heard() {
            return Ok(());
        }
        let is_due = match self.choice("hints")?.as_str() {
            "never" => false,
            "always" => true,
            _ => self.edit(&GAME, |uses: &mut Uses| {
                uses.0.entry(Period::Combat).or_default().insert(topic.join("/").into(), 1).is_none()
            })?,
        };
        if is_due {
            self.hint(hint());
        }
        Ok(())
    }

    /// Like [`Play::announce`], with the base rules' own choices in the same menu.
    pub fn announce_with<'a>(
        &'a self,
        hook: &Hook,
        context: &Context,
        own: impl Fn() -> Result<Vec<Choice<'a>>>,
    ) -> Result<()> {
        if !self.wants_offers(hook) {
            return self.react(hook, context);
        }
        let result =
            self.as_step(hook, || self.react(hook, context).and_then(|()| self.put_offers(hook, context, &own)));
        self.held_back.take();
        result
    }

    /// False with nobody to tell and no offer named, as in most odds.
    pub(super) fn wants_offers(&self, hook: &Hook) -> bool {
        self.is_explained()
            || !self.orders().uses.is_empty()
            || self.weighs_offers()
            || self.tells(Telling::Feigned) && self.rules.listeners.any_offer_of_the_gm(hook)
    }

    /// Whether any rule has an offer at a hook on this occasion, whether or not it would apply.
    pub fn has_offers(&self, hook: &Hook, context: &Context) -> Result<bool> {
        Ok(!self.calls(hook, context, true)?.is_empty())
    }

    /// Warns of each entry of `use=` that has taken nothing.
    pub fn warn_of_unused(&self, uses: &[Id]) {
        for id in uses.iter().filter(|id| !self.used.borrow().contains(id)) {
            self.hint(msg!("use-never-came-up", id = id).tone(Tone::Warning));
        }
    }

    fn put_offers<'a>(
        &'a self,
        hook: &Hook,
        context: &Context,
        own: &dyn Fn() -> Result<Vec<Choice<'a>>>,
    ) -> Result<()> {
        let (orders, prompts) = (self.orders(), self.can_prompt() && self.flag("menus")?);
        if !prompts && (self.is_heard() || self.rules.listeners.any_offer_of_the_gm(hook)) {
            // No menu will show these offers, but one that lacks only a fact still deserves its hint.
            for call in
                self.calls(hook, context, true)?.into_iter().filter(|call| self.is_heard_by(&call.listener.rule))
            {
                self.script_choice(call, context, &|_| true)?;
            }
        }
        let weighs = self.weighs_offers();
        if orders.uses.is_empty() && !prompts && !weighs {
            return Ok(());
        }
        let mut taken: Vec<(Id, Option<Id>)> = Vec::new();
        // What the GM picked from the last menu and has yet to get; and whether the dice call for another menu.
        let (mut picked, mut ask) = (Vec::<Picked>::new(), prompts);
        while taken.len() < MAX_TAKEN {
            let mut choices = own()?;
            let of_the_base_rules = choices.len();
            let wanted = |id: &Id| prompts || weighs || orders.uses.contains(id);
            for call in self.calls(hook, context, true)? {
                choices.extend(self.script_choice(call, context, &wanted)?);
            }
            let mut open = Vec::new();
            for (index, choice) in choices.into_iter().enumerate() {
                let fresh = choice.repeats || !taken.contains(&(choice.id.clone(), choice.payer.clone()));
                let sought = prompts
                    || weighs && index >= of_the_base_rules
                    || orders.uses.iter().any(|id| choice.answers_to(id));
                if fresh
                    && sought
                    && let Some(price) =
                        self.base_game().quote(self, &choice.cost, choice.payer.as_ref(), context, &choice.id)?
                {
                    // The menu shows what will be charged.
                    let text = Text::join([choice.text.clone(), price.to_text().tone(Tone::Faint)], " ");
                    open.push(Choice { text, ..choice });
                }
            }
            let mut next = self.next_named(hook, context, &open)?;
            if next.is_none() && weighs {
                next = self.policy_pick(hook, context, &open)?.inspect(|choice| self.note_used(&choice.id));
            }
            if next.is_none() && picked.is_empty() && std::mem::take(&mut ask) {
                picked = self.menu(hook, context, &open)?;
            }
            let mut reply = None;
            while next.is_none() && !picked.is_empty() {
                let pick = picked.remove(0);
                (next, reply) = (open.iter().find(|choice| choice.key() == pick.key), pick.reply);
            }
            let Some(choice) = next else { break };
            let thrown = self.dice().thrown.len();
            self.show_held_back();
            self.say(|| {
                Text::join([Text::from("→"), choice.label(self)], " ")
                    .indented()
                    .seen_by(Audience::Party, choice.payer.as_ref())
            });
            self.base_game().pay(self, &choice.cost, choice.payer.as_ref(), context, &choice.id)?;
            self.questions.borrow_mut().picked = reply;
            let applied = (choice.apply)();
            self.questions.borrow_mut().picked = None;
            applied?;
            taken.push((choice.id.clone(), choice.payer.clone()));
            ask |= prompts && self.dice().thrown.len() > thrown;
        }
        Ok(())
    }

    /// What a menu lists in place of a choice that asks a question.
    pub fn answers_to(&self, choice: &Choice, hook: &Hook, context: &Context) -> Result<Vec<Pick>> {
        for call in self.calls(hook, context, true)? {
            if let Reaction::Offer(Offer { id, owner, among: Some(among), .. }) = &call.listener.reaction
                && *id == choice.id
                && (owner.given().is_some() || call.holder.is_none() || call.holder == choice.payer)
            {
                let answers = self.looking(|| call.run(self, &**among, &Rc::new(context.clone()), Live::Nil))?;
                return Pick::list(self, &answers).map_err(|error| call.listener.rule.locate("among", error));
            }
        }
        Ok(Vec::new())
    }

    fn note_used(&self, id: &Id) {
        if !self.used.borrow().contains(id) {
            self.used.borrow_mut().push(id.clone());
        }
    }

    /// The first open choice that an unspent entry of `use=` names, which is then spent.
    fn next_named<'c, 'a>(
        &self,
        hook: &Hook,
        context: &Context,
        open: &'c [Choice<'a>],
    ) -> Result<Option<&'c Choice<'a>>> {
        let orders = self.orders();
        for (_, id) in orders.uses.iter().enumerate().filter(|(index, id)| !orders.uses[..*index].contains(id)) {
            let Some(choice) = open.iter().find(|choice| choice.answers_to(id) && choice.is_for_seat(self, context))
            else {
                continue;
            };
            let count = |ids: &[Id]| ids.iter().filter(|other| *other == id).count();
            if count(&self.game::<Named>()?.0) < count(&orders.uses) && self.policy_takes(id, hook, context)? {
                self.edit(&GAME, |named: &mut Named| named.0.push(id.clone()))?;
                self.note_used(id);
                return Ok(Some(choice));
            }
        }
        Ok(None)
    }

    /// `None` if it is nobody's on this occasion.
    fn owner_of(&self, call: &Call, owner: &Live, context: &Context) -> Result<Option<Id>> {
        let actor = match owner {
            Live::Function(owner) => self.looking(|| call.run(self, &**owner, &Rc::new(context.clone()), Live::Nil))?,
            role => context.field(role.string()?).unwrap_or_default(),
        };
        let id = actor.is_true().then(|| actor.actor_id(self)).transpose();
        id.map_err(|error| call.listener.rule.locate("owner", error))
    }

    fn script_choice<'a>(
        &'a self,
        call: Call,
        context: &Context,
        wanted: &dyn Fn(&Id) -> bool,
    ) -> Result<Option<Choice<'a>>> {
        let listener = call.listener.clone();
        let Reaction::Offer(offer) = &listener.reaction else { return Ok(None) };
        if !wanted(&offer.id) {
            return Ok(None);
        }
        let payer = match &offer.owner {
            Live::Nil => call.holder.clone().or_else(|| context.actor.clone()),
            owner => match self.owner_of(&call, owner, context)? {
                None => return Ok(None),
                owner => owner,
            },
        };
        let counted = payer.clone().unwrap_or(GAME);
        let limit = match offer.limit {
            Some((period, _)) if !period.is_running(self)? => None,
            limit => limit,
        };
        if let Some((period, most)) = limit
            && self.get::<Uses>(&counted)?.0.get(&period).and_then(|uses| uses.get(&offer.id)).unwrap_or(&0) >= &most
        {
            return Ok(None);
        }
        // Before `when`, which would hint at a fact for an offer that could not be taken anyway.
        if self.base_game().quote(self, &offer.cost, payer.as_ref(), context, &offer.id)?.is_none() {
            return Ok(None);
        }
        let context = Rc::new(context.clone());
        if let Some(when) = &offer.when
            && !self.looking(|| call.run(self, &**when, &context, Live::Nil))?.is_true()
        {
            return Ok(None);
        }
        let words = Text::Translatable(format!("offer-{}", offer.id).into(), offer.text.to_string());
        let owner = payer.as_ref().filter(|payer| Some(*payer) != context.actor.as_ref());
        let source = Text::list(owner.map(|id| actor::name(self, id)).into_iter().chain([listener.rule.name()]));
        let (id, apply) = (offer.id.clone(), offer.apply.clone());
        let apply = move || {
            self.edit(&GAME, |taken: &mut Taken| *taken.0.entry(id.clone()).or_default() += 1)?;
            if let Some((period, _)) = limit {
                self.edit(&counted, |uses: &mut Uses| {
                    *uses.0.entry(period).or_default().entry(id.clone()).or_default() += 1
                })?;
            }
            apply.as_ref().map_or(Ok(()), |apply| call.run(self, &**apply, &context, Live::Nil).map(|_| ()))
        };
        Ok(Some(Choice {
            id: offer.id.clone(),
            alias: None,
            text: Text::join([source, words], ": "),
            payer,
            cost: offer.cost.clone(),
            repeats: offer.repeats,
            listed: true,
            apply: Box::new(apply),
        }))
    }
}
