//! `first_aid`, `stimpak`, `consume`, `repair`, `heal` and `wake`: help that one actor gives another.

use crate::base::error::{Result, fail};
use crate::base::names::{self, Id};
use crate::base::text::{Text, Tone, msg};
use crate::fallout::combat::{self, Combat};
use crate::fallout::commands::combat::{may_end_turn, then_next};
use crate::fallout::commands::test;
use crate::fallout::health::consumable::{self, Consumable};
use crate::fallout::health::consume::{self, Dose, Wishes};
use crate::fallout::health::first_aid::{self, AidOrder, Effect};
use crate::fallout::health::{self, Health, Life, clock, healing};
use crate::host::actor;
use crate::host::command::{Args, Command, Takes};
use crate::host::hooks::{Context, Number};
use crate::host::play::Play;
use crate::host::seat;
use serde_json::{Value, json};
use std::rc::Rc;

const MAX_HP: i64 = 100_000;

pub fn commands() -> Vec<Command> {
    vec![
        Command::fallout("first_aid", "healing", run_first_aid)
            .optional_word("healer", Takes::Actor)
            .optional_word("patient", Takes::Actor)
            .optional_word("effect", Takes::Suggested(effects))
            .option("ap", Takes::Integer(0, 100))
            .option("wake", Takes::Flag)
            .option("stimpak", Takes::Flag)
            .option("with", Takes::Name("consumable", consumable::ids))
            .option("in_hand", Takes::Flag)
            .with(may_end_turn)
            .with(test::how_to_roll)
            .example("set brick hp=4 injuries=torso")
            .example("first_aid ada brick hp +stimpak successes=2 ap=1")
            .example("first_aid ada brick torso"),
        Command::fallout("stimpak", "healing", run_stimpak)
            .optional_word("giver", Takes::Actor)
            .optional_word("patient", Takes::Actor)
            .optional_word("effect", Takes::Suggested(effects))
            .option("wake", Takes::Flag)
            .option("in_hand", Takes::Flag)
            .with(may_end_turn)
            .example("set brick hp=0 injuries=torso")
            .example("stimpak ada brick hp")
            .example("stimpak ada brick torso"),
        Command::fallout("consume", "healing", run_consume)
            .optional_word("giver", Takes::Actor)
            .optional_word("patient", Takes::Actors)
            .word("item", Takes::Suggested(consumable::ids))
            .option("effect", Takes::Suggested(effects))
            .option("wake", Takes::Flag)
            .option("in_hand", Takes::Flag)
            .with(may_end_turn)
            .example("consume ada buffout +force"),
        Command::fallout("consumables", "healing", |play, _| list_consumables(play)).example("consumables"),
        Command::fallout("repair", "healing", run_repair)
            .word("worker", Takes::Actor)
            .word("machine", Takes::Actor)
            .optional_word("length", Takes::Rest)
            .advising(msg!("repair-not-items"))
            .example("new Rusty keywords=robot max_hp=12 hp=3")
            .example("repair juno rusty 2h"),
        Command::fallout("heal", "healing", run_heal)
            .word("patient", Takes::Actors)
            .optional_word("hp", Takes::Integer(0, MAX_HP))
            .option("rads", Takes::Integer(0, MAX_HP))
            .example("heal ada 3")
            .example("heal party 3 rads=4"),
        Command::fallout("wake", "healing", run_wake)
            .word("patient", Takes::Actors)
            .example("set brick life=stable")
            .example("wake party"),
    ]
}

fn effects(play: &Play) -> Result<Vec<Id>> {
    let locations = crate::fallout::commands::attack::locations(play)?;
    Ok(["hp", "treat", "stabilise"].map(Id::from).into_iter().chain(locations).collect())
}

/// Who helps whom. One name is the patient's, helped by whoever's turn it is or, outside a combat, by themself.
fn helper_and_patient(play: &Play, first: Option<Id>, second: Option<Id>) -> Result<(Id, Id)> {
    match (first, second) {
        (Some(helper), Some(patient)) => Ok((helper, patient)),
        (Some(patient), None) | (None, Some(patient)) => {
            match play.game::<Combat>()?.current.as_ref().filter(|id| seat::may_mean(play, id)) {
                Some(current) => Ok((current.clone(), patient)),
                None if health::is_up(play, &patient)? => Ok((patient.clone(), patient)),
                None => fail!("who-helps", actor = actor::name(play, &patient), id = patient),
            }
        }
        (None, None) => combat::whose_turn(play).map(|actor| (actor.clone(), actor)),
    }
}

fn effect(play: &Play, args: &Args, patient: &Id) -> Result<Option<Effect>> {
    args.text("effect").map(|word| first_aid::read_effect(play, patient, &word)).transpose()
}

/// Fails on a last word that is neither an effect nor, as it may have been meant, an actor.
fn check_last_word(play: &Play, args: &Args, key: &str, known: &[Id]) -> Result<()> {
    let Some(word) = args.text(key).filter(|_| !args.has("patient")) else { return Ok(()) };
    let is_known = !crate::base::names::matches(&word, known).is_empty();
    match actor::find(play, &word) {
        Err(error) if !is_known && crate::base::names::nearest(&word, &seat::roster(play, "")?.0).is_some() => {
            Err(error)
        }
        _ => Ok(()),
    }
}

fn state(play: &Play, patient: &Id, healed: i64) -> Result<Value> {
    let (health, (hp, max_hp)) = (play.get::<Health>(patient)?, health::hp(play, patient)?);
    let (injuries, treated) = health::injury_count(play, patient)?;
    Ok(json!({
        "healed": healed, "hp": hp, "max_hp": max_hp, "rads": health.rads, "injuries": injuries, "treated": treated,
        "life": health.life, "dying": health.life == Life::Dying,
    }))
}

fn run_first_aid(play: &Play, args: &Args) -> Result<Value> {
    check_last_word(play, args, "effect", &effects(play)?)?;
    let (healer, patient) = helper_and_patient(play, args.text("healer"), args.text("patient"))?;
    let item = match args.text("with") {
        Some(id) => Some(consumable::pick(play, &id)?),
        None => args.flag("stimpak").then(|| consume::usual_treatment(play, &patient)).transpose()?,
    };
    let in_hand = args.flag("in_hand");
    let order = AidOrder {
        effect: effect(play, args, &patient)?,
        dose: item.map(|item| Dose { item, giver: healer.clone(), patient: patient.clone(), in_hand }),
        ap: args.integer("ap"),
        wake: args.optional_flag("wake"),
        test: test::order(play, args)?,
        healer,
        patient,
    };
    let aided = first_aid::run(play, &order)?;
    let mut result = state(play, &order.patient, aided.healed)?;
    for (key, value) in aided.test.to_json().as_object().into_iter().flatten() {
        result[key] = value.clone();
    }
    result["effect"] = json!(aided.effect.as_ref().map(Effect::id));
    then_next(play, args, &order.healer)?;
    Ok(result)
}

fn give(play: &Play, args: &Args, item: Rc<Consumable>, (giver, patient): (Id, Id)) -> Result<Value> {
    let mut wishes = Wishes { wake: args.optional_flag("wake"), ..Wishes::default() };
    match effect(play, args, &patient)? {
        Some(Effect::Treat(injury)) => wishes.treat = Some(injury),
        other => wishes.hp = other.is_some(),
    }
    let dose = Dose { item, giver, patient, in_hand: args.flag("in_hand") };
    let healed = consume::run(play, &dose, wishes)?;
    let mut result = state(play, &dose.patient, healed)?;
    let modifiers = play.get::<health::modifiers::Modifiers>(&dose.patient)?;
    result["addicted"] = json!(modifiers.0.iter().any(|one| one.addiction && one.id == dose.item.family));
    then_next(play, args, &dose.giver)?;
    Ok(result)
}

fn run_stimpak(play: &Play, args: &Args) -> Result<Value> {
    check_last_word(play, args, "effect", &effects(play)?)?;
    let (giver, patient) = helper_and_patient(play, args.text("giver"), args.text("patient"))?;
    give(play, args, consume::usual_treatment(play, &patient)?, (giver, patient))
}

fn run_consume(play: &Play, args: &Args) -> Result<Value> {
    let item = consumable::pick(play, &args.word("item"))?;
    let mut patients: Vec<Option<Id>> = args.texts("patient").into_iter().map(Some).collect();
    if patients.is_empty() {
        patients.push(None);
    }
    let mut results = Vec::new();
    for patient in patients {
        results.push(give(play, args, item.clone(), helper_and_patient(play, args.text("giver"), patient)?)?);
    }
    Ok(results.swap_remove(0))
}

fn list_consumables(play: &Play) -> Result<Value> {
    let items = consumable::all(play)?;
    let row = |item: &Rc<Consumable>| {
        let mark = if item.ours { Text::from("*").tone(Tone::Faint) } else { "".into() };
        vec![Text::join([names::as_typed("item", &item.id), mark], ""), item.summary(play)]
    };
    play.say(|| Text::Grid(items.values().map(row).collect()));
    play.say(|| msg!("starred-are-ours").tone(Tone::Faint));
    Ok(json!({ "names": items.keys().collect::<Vec<_>>() }))
}

fn run_repair(play: &Play, args: &Args) -> Result<Value> {
    let minutes = args.text("length").map_or(Ok(clock::HOUR), |text| clock::read_length(&text))?;
    let machine = args.word("machine");
    let healed = first_aid::repair(play, &args.word("worker"), &machine, minutes)?;
    state(play, &machine, healed)
}

/// Healing by the GM's word, which stabilises as well.
fn run_heal(play: &Play, args: &Args) -> Result<Value> {
    if !args.has("hp") && !args.has("rads") {
        fail!("heal-how-much");
    }
    let mut results = Vec::new();
    for patient in &args.texts("patient") {
        if args.texts("patient").len() == 1 {
            healing::need_alive(play, patient)?;
        }
        let context = Context::of(patient).with("source", "other");
        if let Some(rads) = args.integer("rads") {
            healing::remove_rads(play, &context, Number::new("base", rads))?;
        }
        let healed = match args.count("hp") {
            0 => 0,
            hp if healing::is_dying(play, patient)? => healing::stabilise(play, &context, Number::new("base", hp))?,
            hp => healing::heal(play, &context, Number::new("base", hp))?,
        };
        results.push(state(play, patient, healed)?);
    }
    Ok(results.swap_remove(0))
}

fn run_wake(play: &Play, args: &Args) -> Result<Value> {
    if play.game::<Combat>()?.is_on() {
        play.refuse(msg!("waking-in-combat"))?;
    }
    let mut woken = Vec::new();
    for patient in args.texts("patient") {
        woken.extend(healing::wake(play, &patient)?.then_some(patient));
    }
    if woken.is_empty() {
        fail!("nobody-to-wake");
    }
    Ok(json!({ "names": woken }))
}
