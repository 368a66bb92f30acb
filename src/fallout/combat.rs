//! The order of a combat, and what happens by itself as turns start and end.

use super::ap;
use super::body::{self, Limb};
use super::cost::Cost;
use super::damage::{self, Amount, Blow, Place, Resisted};
use super::health::{self, Life, Stance};
use super::stats::{self, Pair};
use super::test::{self, TestOrder};
use crate::actor::conditions::end_period;
use crate::actor::{self, DamageType, Kind, Period};
use crate::campaign::{GAME, Record};
use crate::error::{Result, fail};
use crate::hooks::{Context, Hook, HookKind, Number, declare_hooks};
use crate::names::Id;
use crate::play::{Play, detail};
use crate::text::{Text, Tone, msg};
use serde::{Deserialize, Serialize};

declare_hooks! {
    COMBAT_INITIATIVE = Hook::new(
        "combat.initiative",
        HookKind::Step,
        "actor:Actor initiative:integer",
        "A combatant's place in the order, fixed when they join. Return a number to use in place of `initiative`."
    );
    COMBAT_START = Hook::event("combat.start", "", "A combat has started; the order is set and nobody has acted.");
    COMBAT_END = Hook::event("combat.end", "", "A combat is ending.");
    ROUND_START = Hook::event("round.start", "", "A round starts.");
    ROUND_END = Hook::event("round.end", "", "A round ends.");
    TURN_START = Hook::event("turn.start", "actor:Actor", "The actor's turn starts, before any death test.");
    TURN_END = Hook::event("turn.end", "actor:Actor", "The actor's turn ends, after any bleeding.");
}

#[derive(Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Combatant {
    pub id: Id,
    pub initiative: i64,
    /// A rule has fixed their initiative for the whole combat.
    pub fixed: bool,
    /// The GM's order among equals; lower goes first.
    pub precedence: i64,
    /// This round's turn has started, or is over.
    pub begun: bool,
    pub done: bool,
}

#[derive(Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Combat {
    pub order: Vec<Combatant>,
    /// 0 during the opening turn.
    pub round: i64,
    pub current: Option<Id>,
}

impl Record for Combat {
    const PART: &str = "combat";
}

/// What an actor has done since their turn last started.
#[derive(Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Turn {
    pub minor: i64,
    pub major: i64,
    pub moved: bool,
    /// The turn's normal actions are lost.
    pub lost: bool,
    /// The next attack is aimed.
    pub aiming: bool,
    pub has_aimed: bool,
    /// The bonus to Defense from Defend.
    pub defending: i64,
    /// They were bleeding when the turn began.
    pub bleeding: bool,
}

impl Record for Turn {
    const PART: &str = "turn";
}

impl Combat {
    pub fn is_on(&self) -> bool {
        !self.order.is_empty()
    }

    pub fn has(&self, actor: &Id) -> bool {
        self.order.iter().any(|combatant| combatant.id == *actor)
    }

    fn mark(&mut self, actor: &Id, change: impl Fn(&mut Combatant)) {
        self.order.iter_mut().filter(|combatant| combatant.id == *actor).for_each(change);
    }

    fn sort(&mut self) {
        self.order.sort_by_key(|combatant| (-combatant.initiative, combatant.precedence));
    }
}

/// Whoever's turn it is: the actor of a command that names none.
pub fn whose_turn(play: &Play) -> Result<Id> {
    match &play.game::<Combat>()?.current {
        Some(actor) => Ok(actor.clone()),
        None => fail!("nobodys-turn"),
    }
}

fn combatant(play: &Play, actor: &Id, precedence: i64) -> Result<Combatant> {
    stats::need_derived(play, actor, "initiative")?;
    let initiative = stats::initiative(play, actor)?;
    let replaced = play.replaced(&COMBAT_INITIATIVE, &Context::of(actor).with("initiative", initiative))?;
    let replaced = replaced
        .map(|(value, rule)| value.integer().map_err(|error| rule.locate(&COMBAT_INITIATIVE.id, error)))
        .transpose()?;
    Ok(Combatant {
        id: actor.clone(),
        initiative: replaced.unwrap_or(initiative),
        fixed: replaced.is_some(),
        precedence,
        ..Combatant::default()
    })
}

/// `ties` lists those who go first among equals. `opener` takes a turn before round 1.
pub fn start(play: &Play, actors: &[Id], opener: Option<&Id>, ties: &[Id]) -> Result<()> {
    if play.game::<Combat>()?.is_on() {
        fail!("combat-already-on");
    }
    end_period(play, Period::Combat, None)?;
    let mut combat = Combat::default();
    for actor in actors.iter().chain(opener.filter(|opener| !actors.contains(opener))) {
        let usual = ties.len() as i64 + i64::from(actor::sheet(play, actor)?.kind != Kind::Pc);
        combat.order.push(combatant(
            play,
            actor,
            ties.iter().position(|id| id == actor).map_or(usual, |place| place as i64),
        )?);
        play.write(Turn::key(actor), Turn::default())?;
    }
    if !combat.is_on() {
        fail!("combat-needs-combatants");
    }
    combat.sort();
    let place = |one: &Combatant| Text::join([actor::name(play, &one.id), one.initiative.into()], " ");
    play.say(|| msg!("combat-starts", order = Text::list(combat.order.iter().map(place))));
    play.write(Combat::key(&GAME), combat)?;
    ap::lose_spare(play)?;
    play.announce(&COMBAT_START, &Context::default())?;
    match opener {
        Some(opener) => begin_turn(play, opener),
        None => advance(play),
    }
}

/// A newcomer acts this round only if their place is still ahead.
pub fn join(play: &Play, actor: &Id) -> Result<()> {
    if play.game::<Combat>()?.has(actor) {
        return Ok(());
    }
    let mut newcomer = combatant(play, actor, i64::from(u32::MAX))?;
    detail!(play, "combat-joined", actor = actor::name(play, actor), initiative = newcomer.initiative);
    play.edit(&GAME, |combat: &mut Combat| {
        let place =
            combat.order.iter().position(|other| other.initiative < newcomer.initiative).unwrap_or(combat.order.len());
        newcomer.done =
            combat.order.iter().position(|other| !other.done).is_some_and(|next| place <= next) && combat.round > 0;
        combat.order.insert(place, newcomer);
    })
}

pub fn leave(play: &Play, actor: &Id) -> Result<()> {
    let combat = play.game::<Combat>()?;
    if !combat.has(actor) {
        return Ok(());
    }
    if combat.order.len() == 1 {
        return end(play);
    }
    play.edit(&GAME, |combat: &mut Combat| combat.order.retain(|combatant| combatant.id != *actor))?;
    if combat.current.as_ref() == Some(actor) { advance(play) } else { Ok(()) }
}

pub fn end(play: &Play) -> Result<()> {
    let combat = play.game::<Combat>()?;
    if !combat.is_on() {
        fail!("combat-not-on");
    }
    play.say(|| msg!("combat-ends", rounds = combat.round));
    play.announce(&COMBAT_END, &Context::default())?;
    for Combatant { id, .. } in &combat.order {
        play.write(Turn::key(id), Turn::default())?;
        play.edit(id, |stance: &mut Stance| {
            *stance = Stance { prone: stance.prone, wielded: stance.wielded.take(), ..Stance::default() }
        })?;
    }
    play.write(Combat::key(&GAME), Combat::default())?;
    ap::lose_spare(play)?;
    end_period(play, Period::Combat, None)
}

/// Ends the present turn and starts the next.
pub fn next(play: &Play) -> Result<()> {
    end_turn(play, &whose_turn(play)?)?;
    advance(play)
}

/// The actor takes their turn now, ahead of someone who has yet to act.
pub fn lucky_timing(play: &Play, actor: &Id) -> Result<()> {
    let (combat, current) = (play.game::<Combat>()?, whose_turn(play)?);
    let name = actor::name(play, actor);
    let waiting = combat.order.iter().any(|one| one.id == *actor && !one.done) && current != *actor && combat.round > 0;
    if !waiting {
        play.refuse(msg!("already-acted", actor = name.clone()))?;
    }
    if !health::is_up(play, actor)? {
        play.refuse(msg!("is-down", actor = name))?;
    }
    let turn = play.get::<Turn>(&current)?;
    if turn.minor + turn.major > 0 {
        play.refuse(msg!("turn-under-way", actor = actor::name(play, &current)))?;
    }
    Cost::luck(1).pay(play, Some(actor), &Context::default(), "lucky_timing")?;
    begin_turn(play, actor)
}

fn is_out(play: &Play, actor: &Id) -> Result<bool> {
    Ok(matches!(health::life(play, actor)?, Life::Defeated | Life::Dead | Life::Broken))
}

/// Starts the next turn that has someone to take it. Turns of the unconscious pass by themselves.
fn advance(play: &Play) -> Result<()> {
    let mut rounds_started = 0;
    loop {
        let combat = play.game::<Combat>()?;
        let Some(next) = combat.order.iter().find(|combatant| !combatant.done).filter(|_| combat.round > 0) else {
            // With nobody awake, each `next` is one round.
            if rounds_started > 0 {
                let last = combat.order.last().map(|combatant| combatant.id.clone());
                return play.edit(&GAME, |combat: &mut Combat| combat.current = last);
            }
            rounds_started += 1;
            start_round(play)?;
            continue;
        };
        if is_out(play, &next.id)? {
            play.edit(&GAME, |combat: &mut Combat| combat.mark(&next.id, |combatant| combatant.done = true))?;
            continue;
        }
        begin_turn(play, &next.id)?;
        if health::is_up(play, &next.id)? {
            return Ok(());
        }
        end_turn(play, &next.id)?;
    }
}

fn start_round(play: &Play) -> Result<()> {
    if play.game::<Combat>()?.round > 0 {
        play.announce(&ROUND_END, &Context::default())?;
        end_period(play, Period::Round, None)?;
    }
    let mut combat = (*play.game::<Combat>()?).clone();
    for combatant in &mut combat.order {
        (combatant.begun, combatant.done) = (false, false);
        if !combatant.fixed && combat.round > 0 {
            combatant.initiative = stats::initiative(play, &combatant.id)?;
        }
    }
    combat.sort();
    combat.round += 1;
    play.say(|| msg!("round-starts", round = combat.round).tone(Tone::Strong));
    play.write(Combat::key(&GAME), combat)?;
    play.announce(&ROUND_START, &Context::default())
}

fn begin_turn(play: &Play, actor: &Id) -> Result<()> {
    let resumed = play.edit(&GAME, |combat: &mut Combat| {
        let resumed = combat.order.iter().any(|combatant| combatant.id == *actor && combatant.begun && !combatant.done);
        combat.current = Some(actor.clone());
        combat.mark(actor, |combatant| (combatant.begun, combatant.done) = (true, false));
        resumed
    })?;
    let ((hp, max), life) = (health::hp(play, actor)?, health::life(play, actor)?);
    let state = if life == Life::Up { "".into() } else { life.name().tone(Tone::Bad) };
    play.say(|| Text::list([msg!("turn-starts", actor = actor::name(play, actor), hp = hp, max = max), state]));
    if resumed {
        return Ok(());
    }
    end_period(play, Period::NextTurn, Some(actor))?;
    let stance = play.get::<Stance>(actor)?;
    let lost = stance.stunned || stance.dazed && !health::injured(play, actor, Limb::Head)?.is_empty();
    if stance.stunned || stance.dazed {
        play.edit(actor, |stance: &mut Stance| (stance.stunned, stance.dazed) = (false, false))?;
    }
    if lost && life == Life::Up {
        play.say(|| msg!("turn-lost").tone(Tone::Warning).indented());
    }
    let bleeding = !health::injured(play, actor, Limb::Torso)?.is_empty();
    play.write(Turn::key(actor), Turn { lost, bleeding, ..Turn::default() })?;
    play.announce(&TURN_START, &Context::of(actor))?;
    if life == Life::Dying && health::life(play, actor)? == Life::Dying {
        death_test(play, actor, TestOrder::default())?;
    }
    Ok(())
}

/// `how` says how it is to be rolled.
pub fn death_test(play: &Play, actor: &Id, how: TestOrder) -> Result<test::Outcome> {
    let difficulty = Number::new("injuries", health::pressing_injuries(play, actor)?);
    let TestOrder { actor: who, action, pair, difficulty, .. } =
        TestOrder::new(actor, "death_test", Pair::new("endurance", "survival"), difficulty);
    let complication_range = Some(play.constant("death_test_complication_range")?);
    let outcome = test::run(
        play,
        TestOrder { actor: who, action, pair, difficulty, complication_range, assistants: vec![], ..how },
    )?;
    if !outcome.passed {
        health::die(play, actor)?;
    }
    Ok(outcome)
}

fn end_turn(play: &Play, actor: &Id) -> Result<()> {
    if play.game::<Combat>()?.order.iter().any(|combatant| combatant.id == *actor && combatant.done) {
        return Ok(());
    }
    let bleeds = health::is_up(play, actor)? || !is_out(play, actor)? && play.flag("bleed_while_dying")?;
    if bleeds && play.get::<Turn>(actor)?.bleeding {
        bleed(play, actor)?;
    }
    if !is_out(play, actor)? {
        play.announce(&TURN_END, &Context::of(actor))?;
    }
    play.edit(actor, |turn: &mut Turn| (turn.aiming, turn.has_aimed) = (false, false))?;
    play.edit(&GAME, |combat: &mut Combat| combat.mark(actor, |combatant| combatant.done = true))?;
    ap::lose_spare(play)?;
    end_period(play, Period::Turn, None)
}

fn bleed(play: &Play, actor: &Id) -> Result<()> {
    let Some(body::Location { id, .. }) = health::injured(play, actor, Limb::Torso)?.into_iter().next() else {
        return Ok(());
    };
    let blow = Blow::new("bleeding", None, DamageType::Physical, Amount::Dice(play.constant("bleeding_dice")?, 0));
    damage::say_source(play, std::slice::from_ref(actor), Text::name("bleeding"));
    damage::strike(
        play,
        &Blow { place: Place::At(id), resisted: Resisted::Not, reopens: false, ..blow },
        std::slice::from_ref(actor),
    )
    .map(|_| ())
}
