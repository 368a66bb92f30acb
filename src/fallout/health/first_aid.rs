//! First Aid, on the living and on machines, and repairs by the hour.

use super::consume::Dose;
use super::hooks::{FIRST_AID_CHOICES, FIRST_AID_CHOSEN, INJURY_DIFFICULTY};
use super::{Injury, Life, clock, healing, story};
use crate::base::error::{Result, fail};
use crate::base::names::{self, Id};
use crate::base::text::{Text, Tone, msg};
use crate::fallout::actions::{self, Action};
use crate::fallout::combat::Combat;
use crate::fallout::cost::Payment;
use crate::fallout::stats::{self, Pair};
use crate::fallout::test::{self, Outcome, TestOrder};
use crate::fallout::zones::movement;
use crate::fallout::{ap, body};
use crate::host::actor;
use crate::host::hooks::Cost;
use crate::host::hooks::{Choice, Context, Number, Rating, Ratings};
use crate::host::play::{Pick, Play, Question, Whose, detail, say};
use itertools::Itertools;
use std::cell::Cell;

/// The one thing that a passed test does.
#[derive(Clone, PartialEq)]
pub enum Effect {
    Hp,
    Stabilise,
    Treat(Injury),
}

#[derive(Clone)]
pub struct AidOrder {
    pub healer: Id,
    pub patient: Id,
    /// By default it is chosen after the roll.
    pub effect: Option<Effect>,
    pub dose: Option<Dose>,
    /// The AP spent on more HP, and whether the patient is woken. With neither, a menu offers both.
    pub ap: Option<i64>,
    pub wake: Option<bool>,
    /// How the test is to be rolled.
    pub test: TestOrder,
}

#[derive(Default)]
pub struct Aided {
    pub test: Outcome,
    pub effect: Option<Effect>,
    pub healed: i64,
}

impl Effect {
    pub fn id(&self) -> &'static str {
        match self {
            Effect::Hp => "hp",
            Effect::Stabilise => "stabilise",
            Effect::Treat(_) => "treat",
        }
    }

    /// What the GM types for it.
    fn word(&self) -> Id {
        if let Effect::Treat(injury) = self { injury.location.clone() } else { self.id().into() }
    }

    fn to_text(&self) -> Text {
        match self {
            Effect::Hp => msg!("effect-hp"),
            Effect::Stabilise => Text::name("stabilise"),
            Effect::Treat(injury) => msg!("effect-treat", location = Text::name(&injury.location)),
        }
    }
}

/// Asks which of several effects is wanted. Enter takes the first that does the patient any good.
pub(super) fn choose(play: &Play, patient: &Id, effects: Vec<Effect>) -> Result<Effect> {
    let (hp, max) = super::hp(play, patient)?;
    let mut effects: Vec<Effect> = effects.into_iter().unique_by(Effect::word).collect();
    if hp == max && effects.len() > 1 {
        effects.retain(|effect| *effect != Effect::Hp);
    }
    if let [only] = effects.as_slice() {
        return Ok(only.clone());
    }
    let entry = |(index, effect): (usize, &Effect)| {
        Text::join([Text::from(format!("{})", index + 1)).tone(Tone::Strong), effect.to_text()], " ")
    };
    let question = msg!("ask-effect", choices = Text::join(effects.iter().enumerate().map(entry), "  ")).indented();
    let read = |reply: &str| {
        if reply.parse::<i64>().is_ok() {
            let number = crate::base::typed::read_integer("", reply, 1, effects.len() as i64)?;
            return Ok(effects[number as usize - 1].clone());
        }
        let words: Vec<Id> = effects.iter().flat_map(|effect| [effect.word(), effect.id().into()]).collect();
        let word = names::pick(reply, "value", &words)?;
        Ok(effects[words.iter().position(|other| *other == word).unwrap_or(0) / 2].clone())
    };
    let picks = effects.iter().map(|effect| Pick::new(&effect.word(), effect.to_text()));
    let question = Question::from(question).headed(msg!("effect-heading")).among(picks);
    play.ask("answer", Question { whose: Whose::Author, ..question }, effects.first().cloned(), read)
}

pub(super) fn pay_to_wake(play: &Play, payer: &Id) -> Result<()> {
    Cost::ap(play.constant("wake_ap")?).pay(play, Some(payer), &Context::default(), "wake")
}

/// False if the helper falls on the way. Outside a combat there is time to walk over.
pub(super) fn come_within_reach(play: &Play, helper: &Id, patient: &Id) -> Result<bool> {
    Ok(helper == patient || !play.game::<Combat>()?.is_on() || movement::step_up(play, helper, patient)?)
}

impl AidOrder {
    fn context(&self) -> Context {
        Context::of(&self.healer).against(Some(&self.patient))
    }

    /// What an effect adds to the difficulty: some injuries are harder to treat.
    fn hardness(&self, play: &Play, effect: &Effect) -> Result<i64> {
        let Effect::Treat(injury) = effect else { return Ok(0) };
        let marks = injury.marks.iter().unique().map(|id| Rating::new(id.clone()));
        let context = self.context().carrying(&marks.collect()).with("location", &injury.location);
        play.modify_quietly(&INJURY_DIFFICULTY, &context, Number::default().at_least(0))
    }

    /// The effects that the patient's state allows, the most urgent first.
    fn open_effects(&self, play: &Play) -> Result<Vec<Effect>> {
        let patient = &self.patient;
        let (dying, can_stabilise) = (healing::is_dying(play, patient)?, healing::can_stabilise(play, patient)?);
        let mut effects = Vec::from_iter(can_stabilise.then_some(Effect::Stabilise));
        // A treatment stabilises by itself, which leaves the healer free to restore HP.
        effects.extend((!dying || can_stabilise && self.dose.is_some()).then_some(Effect::Hp));
        effects.extend(healing::untreated(play, patient)?.into_iter().map(Effect::Treat));
        Ok(effects)
    }

    /// The effect that is known before the roll: the GM's, or the only one that would do any good.
    fn declared(&self, play: &Play, open: &[Effect]) -> Result<Option<Effect>> {
        let (patient, (hp, max)) = (actor::name(play, &self.patient), super::hp(play, &self.patient)?);
        let useful: Vec<&Effect> = open.iter().filter(|effect| **effect != Effect::Hp || hp < max).collect();
        match (&self.effect, useful.as_slice()) {
            (Some(effect), _) if open.contains(effect) => Ok(Some(effect.clone())),
            (None, [only]) => Ok(Some((*only).clone())),
            (None, [_, ..]) => Ok(None),
            _ if max == 0 => fail!("too-irradiated", actor = patient),
            (Some(Effect::Hp), _) => fail!("stabilise-first", actor = patient),
            (Some(_), _) => fail!("not-dying", actor = patient),
            (None, []) => play.refuse(msg!("needs-no-aid", actor = patient)).map(|()| Some(Effect::Hp)),
        }
    }

    fn roll(&self, play: &Play, pair: Pair, declared: Option<&Effect>) -> Result<Outcome> {
        let (healer, patient) = (&self.healer, &self.patient);
        let machine = healing::needs_repair(play, patient)?;
        let difficulty = Number::new("injuries", super::pressing_injuries(play, patient)?)
            .plus("machine", if machine { play.constant("machine_aid_difficulty")? } else { 0 })
            .plus("on_oneself", if healer == patient { play.constant("self_aid_difficulty")? } else { 0 })
            .plus("hard_to_treat", declared.map_or(Ok(0), |effect| self.hardness(play, effect))?);
        let extra_action = actions::take(play, healer, Action::major("first_aid"), &self.context())?;
        let order = TestOrder {
            actor: Some(healer.clone()),
            target: Some(patient.clone()),
            action: "first_aid".into(),
            pair: Some(pair),
            difficulty,
            extra_action,
            ..self.test.clone()
        };
        test::run(play, order)
    }

    /// The effect of a pass. An injury that is harder to treat, and was not named beforehand, takes spare successes.
    fn settle(&self, play: &Play, open: Vec<Effect>, declared: Option<Effect>, spare: i64) -> Result<Option<Effect>> {
        let rating = |effect: &Effect| Rating::new(effect.id().into());
        let allowed: Ratings = open.iter().unique_by(|effect| effect.id()).map(rating).collect();
        let allowed = play.modify_set(&FIRST_AID_CHOICES, &self.context(), &allowed)?;
        if declared.as_ref().is_some_and(|effect| allowed.has(effect.id())) {
            return Ok(declared);
        }
        let mut effects = Vec::new();
        for effect in open.into_iter().filter(|effect| allowed.has(effect.id())) {
            match self.hardness(play, &effect)? > spare {
                true => detail!(play, "too-hard-to-treat", location = Text::name(&effect.word())),
                false => effects.push(effect),
            }
        }
        if effects.is_empty() {
            return Ok(None);
        }
        let effect = choose(play, &self.patient, effects)?;
        let hardness = self.hardness(play, &effect)?;
        if hardness > 0 {
            ap::take(play, ap::pool_of(play, &self.healer)?, hardness)?;
            detail!(play, "hard-to-treat", count = hardness);
        }
        Ok(Some(effect))
    }

    /// Pays for more HP and for waking; gives the HP bought, and whether the patient wakes.
    fn spend(&self, play: &Play, effect: Option<&Effect>, hp: i64, wakeable: bool) -> Result<(i64, bool)> {
        let buys_hp = matches!(effect, Some(Effect::Hp | Effect::Stabilise));
        let each = play.constant(if self.dose.is_some() { "stimpak_hp_per_ap" } else { "first_aid_hp_per_ap" })?;
        let (bought, wakes) = (Cell::new(self.ap.filter(|_| buys_hp).unwrap_or(0)), Cell::new(false));
        Cost::ap(bought.get()).pay(play, Some(&self.healer), &Context::default(), "extra_hp")?;
        if wakeable && self.wake == Some(true) {
            pay_to_wake(play, &self.healer)?;
            wakes.set(true);
        }
        let (current, max) = super::hp(play, &self.patient)?;
        let listed = self.ap.is_none() && self.wake.is_none();
        let choice = |id: &'static str, text, ap, repeats, apply| {
            let payer = Some(self.healer.clone());
            Choice { id: id.into(), alias: None, text, payer, cost: Cost::ap(ap), repeats, listed, apply }
        };
        let choices = || {
            let (mut choices, missing) = (Vec::new(), max - current - hp - bought.get() * each);
            if buys_hp && missing > 0 {
                let apply: Box<dyn Fn() -> Result<()>> = Box::new(|| {
                    bought.set(bought.get() + 1);
                    Ok(())
                });
                choices.push(choice("extra_hp", msg!("buy-hp", each = each, missing = missing), 1, true, apply));
            }
            if wakeable && !wakes.get() {
                let text = msg!("buy-waking", actor = actor::name(play, &self.patient));
                let apply = Box::new(|| {
                    wakes.set(true);
                    Ok(())
                });
                choices.push(choice("wake", text, play.constant("wake_ap")?, false, apply));
            }
            Ok(choices)
        };
        let context = self.context().with("choice", effect.map_or("none", Effect::id));
        play.announce_with(&FIRST_AID_CHOSEN, &context, choices)?;
        Ok((bought.get() * each, wakes.get()))
    }
}

pub fn run(play: &Play, order: &AidOrder) -> Result<Aided> {
    let (healer, patient) = (&order.healer, &order.patient);
    healing::need_alive(play, patient)?;
    stats::need_derived(play, patient, "max_hp")?;
    let skill = if healing::needs_repair(play, patient)? { "repair" } else { "medicine" };
    let pair = Pair::new("intelligence", skill);
    let open = order.open_effects(play)?;
    let declared = order.declared(play, &open)?;
    if !come_within_reach(play, healer, patient)? {
        return Ok(Aided::default());
    }
    if let Some(dose) = &order.dose {
        if !dose.item.treatment {
            fail!("treats-nothing", item = dose.item.label());
        }
        say!(play, "aid-with", actor = actor::name(play, healer), item = dose.item.label());
        dose.prepare(play, || Ok(()))?;
    }
    let test = order.roll(play, pair.clone(), declared.as_ref())?;
    let effect = if test.passed { order.settle(play, open, declared, test.ap)? } else { None };

    let mut hp = match &effect {
        Some(Effect::Hp) => {
            stats::need_pair(play, healer, &pair)?;
            Number::new(skill, stats::skill(play, healer, skill)?)
        }
        Some(Effect::Stabilise) => Number::new("stabilise", play.constant("stabilise_hp")?),
        Some(Effect::Treat(injury)) => healing::treat(play, patient, injury).map(|()| Number::default())?,
        None => Number::default(),
    };
    let mut context = Context::of(patient).against(Some(healer)).with("source", "first_aid");
    if let Some(dose) = &order.dose {
        hp = hp.plus(dose.item.id.clone(), dose.begin(play)?);
        context = context.with("item", dose.item.clone());
    }
    let stabilises = healing::is_dying(play, patient)? && (effect == Some(Effect::Stabilise) || order.dose.is_some());
    let wakeable = stabilises && healing::can_stabilise(play, patient)?;
    let (bought, wakes) = match effect.is_some() || wakeable {
        true => order.spend(play, effect.as_ref(), hp.total(), wakeable)?,
        false => (0, false),
    };
    let hp = hp.plus("extra_hp", bought);
    let healed = if stabilises { healing::stabilise(play, &context, hp)? } else { healing::heal(play, &context, hp)? };
    if wakes {
        healing::wake(play, patient)?;
    }
    if let Some(dose) = &order.dose {
        dose.finish(play)?;
    }
    Ok(Aided { test, effect, healed })
}

/// Reads `hp`, `stabilise`, `treat` (the worst injury) or the location of an injury.
pub fn read_effect(play: &Play, patient: &Id, word: &str) -> Result<Effect> {
    let locations = body::of(play, patient)?.ids();
    let words: Vec<Id> = ["hp", "stabilise", "treat"].map(Id::from).into_iter().chain(locations).collect();
    match names::pick(word, "value", &words) {
        Ok(id) if id == "hp" => Ok(Effect::Hp),
        Ok(id) if id == "stabilise" => Ok(Effect::Stabilise),
        Ok(id) if id == "treat" => match healing::untreated(play, patient)?.into_iter().next() {
            Some(injury) => Ok(Effect::Treat(injury)),
            None => fail!("nothing-to-treat", actor = actor::name(play, patient)),
        },
        Err(error) if body::of(play, patient)?.pick(word).is_err() => Err(error),
        _ => healing::untreated_at(play, patient, word).map(Effect::Treat),
    }
}

/// Hours of work on a machine, with no test. Gives the HP restored.
pub fn repair(play: &Play, worker: &Id, machine: &Id, minutes: i64) -> Result<i64> {
    let (hours, name) = (minutes / clock::HOUR, actor::name(play, machine));
    healing::need_alive(play, machine)?;
    if !healing::needs_repair(play, machine)? {
        fail!("not-a-machine", actor = name, id = machine);
    }
    if healing::is_dying(play, machine)? {
        fail!("stabilise-first", actor = name);
    }
    if hours == 0 {
        fail!("repair-needs-hours");
    }
    if super::life(play, worker)? != Life::Up {
        play.refuse(msg!("is-down", actor = actor::name(play, worker)))?;
    }
    story::leave_combat(play)?;
    stats::need_pair(play, worker, &Pair::new("intelligence", "repair"))?;
    say!(play, "repairs", actor = actor::name(play, worker), machine = name, length = clock::length_text(minutes));
    let hp = stats::skill(play, worker, "repair")? * play.constant("repair_hp_per_rank")? * hours;
    let context = Context::of(machine).against(Some(worker)).with("source", "repair");
    let healed = healing::heal(play, &context, Number::new("repair", hp))?;
    let treated = healing::worst_first(play, machine)?.into_iter().filter(|injury| injury.treated);
    for injury in treated.take((hours * play.constant("repair_injuries")?) as usize) {
        healing::mend(play, machine, &injury)?;
    }
    clock::pass(play, minutes)?;
    Ok(healed)
}
