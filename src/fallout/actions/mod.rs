//! Minor and major actions: how many a turn holds, and what more of them cost.

mod major;

use super::combat::{Combat, Turn, extra_turn};
use super::cost::Payment;
use super::health::{self, Stance};
use super::stats::{Mode, Pair};
use super::test::TestOrder;
use crate::base::error::Result;
use crate::base::names::Id;
use crate::base::text::{Text, msg};
use crate::campaign::Record;
use crate::host::actor::{self, Weapon};
use crate::host::hooks::Cost;
use crate::host::hooks::{Class, Context, Hook, HookKind, Live, Member, Number, declare_hooks, field};
use crate::host::play::{Play, detail};
pub use major::{Commanded, Readied, assist, command, declare_assist, defend, is_test_an_action, rally, ready};
use serde::{Deserialize, Serialize};

const ACTION: &str = "actor:Actor target:Actor? action:Action weapon:Weapon? attack:Attack?";
const MOVE: &str = "actor:Actor target:Actor? action:Action? from:Zone? to:Zone?";

declare_hooks! {
    ACTION_DECLARED = Hook::event("action.declared", ACTION, "An action is about to be counted.");
    ACTION_SLOTS = Hook::number("action.slots", ACTION, "How many of the turn's actions it uses up: 1, or 0 to make it free.");
    ACTION_TAKEN = Hook::event("action.taken", ACTION, "An action has been counted and paid for.");
    MOVE_ZONES = Hook::number("move.zones", "actor:Actor action:Action", "How many zones a Move or a Sprint covers.");
    MOVE_AP = Hook::number("move.ap", MOVE, "The AP that the ground costs to cross. Causes: terrain, obstacle.");
    MOVE_AGAIN = Hook::new("move.again", HookKind::Step, "actor:Actor action:Action", "A movement action after the turn's first. Return true to allow it.").unless_taken();
    ZONE_ENTERED = Hook::event("zone.entered", "actor:Actor zone:Zone from:Zone?", "The actor has moved into a zone.");
    MOVED = Hook::event("actor.moved", MOVE, "The actor has moved; `target` is whose Reach they are now within.");
    DEFEND_PASSED = Hook::event("defend.passed", "actor:Actor", "The actor has passed the test of Defend.");
}

#[derive(Clone)]
pub struct Action {
    pub id: Id,
    pub major: bool,
    /// Whether it is the turn's one movement action.
    pub movement: bool,
}

impl Action {
    pub fn minor(id: &str) -> Action {
        Action { id: id.into(), major: false, movement: false }
    }

    pub fn major(id: &str) -> Action {
        Action { major: true, ..Action::minor(id) }
    }
}

impl Class for Action {
    const NAME: &str = "Action";
    const HELP: &str = "A minor or major action.";
    const MEMBERS: &[&[Member<Self>]] =
        &[&[
            field("id", "string", "Such as attack, aim, draw, move, sprint or defend.", |_, action| {
                Ok((&action.id).into())
            }),
            field("major", "boolean", "Whether it is a major action.", |_, action| Ok(action.major.into())),
            field("movement", "boolean", "Whether it is a movement action.", |_, action| Ok(action.movement.into())),
        ]];
}

/// What an actor holds besides a weapon.
#[derive(Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Hand {
    pub item: Option<Id>,
}

impl Record for Hand {
    const PART: &str = "hand";
}

/// Counts an action and pays for it. True if it is a major action bought with AP, whose tests are harder.
/// Outside a combat nothing is counted.
pub fn take(play: &Play, actor: &Id, action: Action, occasion: &Context) -> Result<bool> {
    if play.game::<Combat>()?.current.as_ref().is_some_and(|current| current != actor) {
        extra_turn::start(play, actor)?;
    }
    if !health::is_up(play, actor)? {
        play.refuse(msg!("is-down", actor = actor::name(play, actor)))?;
    }
    let context =
        Context { actor: Some(actor.clone()), ..occasion.clone() }.with("action", Live::object(action.clone()));
    play.announce(&ACTION_DECLARED, &context)?;
    let slots = play.modify_quietly(&ACTION_SLOTS, &context, Number::new("base", 1).at_least(0))?;
    let mut bought = false;
    if slots > 0 && play.game::<Combat>()?.has(actor) {
        bought = match major::take_in_advance(play, actor, &action)? {
            Some(bought) => bought,
            None => count(play, actor, &action, slots, &context)?,
        };
    }
    play.announce(&ACTION_TAKEN, &context)?;
    Ok(bought && action.major)
}

/// Takes an action out of the actor's own turn. True if it had to be bought.
fn count(play: &Play, actor: &Id, action: &Action, slots: i64, context: &Context) -> Result<bool> {
    let (name, combat) = (|| actor::name(play, actor), play.game::<Combat>()?);
    if let Some(current) = combat.current.as_ref().filter(|current| *current != actor) {
        play.refuse_out_of_turn(msg!("turn-of-another", actor = name(), current = actor::name(play, current)))?;
        if play.what_if.get().is_some() {
            play.edit(&crate::campaign::GAME, |combat: &mut Combat| combat.current = Some(actor.clone()))?;
            play.write(Turn::key(actor), Turn::default())?;
        }
    }
    let turn = play.get::<Turn>(actor)?;
    let (size, taken) = if action.major { ("major_action", turn.major) } else { ("minor_action", turn.minor) };
    if action.movement && turn.moved && !play.replaced(&MOVE_AGAIN, context)?.is_some_and(|(may, _)| may.is_true()) {
        play.refuse(msg!("already-moved", actor = name()))?;
    }
    let in_round = taken + if action.major { turn.commanded } else { 0 };
    let mut bought = false;
    if in_round >= play.constant("max_actions")? {
        play.refuse(msg!("no-actions-left", actor = name(), size = Text::name(size), count = in_round))?;
    } else if taken > 0 || turn.lost {
        let cost = Cost::ap(play.constant(if action.major { "extra_major_ap" } else { "extra_minor_ap" })?);
        cost.pay(play, Some(actor), context, size)?;
        detail!(play, "action-bought", actor = name(), size = Text::name(size), action = Text::name(&action.id));
        bought = true;
    }
    play.edit(actor, |turn: &mut Turn| {
        // A lost turn's free action is gone, so the one that is bought is its last.
        *(if action.major { &mut turn.major } else { &mut turn.minor }) += slots + i64::from(turn.lost && taken == 0);
        turn.moved |= action.movement;
        (turn.just_moved, turn.under_way) = (action.movement, true);
    })?;
    Ok(bought)
}

/// Whether an actor could take an action now without buying it or being refused.
pub fn is_free(play: &Play, actor: &Id, action: &Action) -> Result<bool> {
    let (combat, turn) = (play.game::<Combat>()?, play.get::<Turn>(actor)?);
    let spent = turn.lost || action.movement && turn.moved || 0 < if action.major { turn.major } else { turn.minor };
    let over_limit = action.major && turn.commanded >= play.constant("max_actions")?;
    let has_it = !combat.has(actor) || combat.current.as_ref() == Some(actor) && !spent && !over_limit;
    Ok(has_it && health::is_up(play, actor)?)
}

/// The test that a rule calls for, rolled as `how` says.
pub fn test_for(how: &TestOrder, actor: &Id, action: &str, pair: Pair, difficulty: Number) -> TestOrder {
    TestOrder { actor: Some(actor.clone()), action: action.into(), pair: Some(pair), difficulty, ..how.clone() }
}

/// Makes sure that an actor holds an item, which in a combat takes a Draw.
pub fn take_in_hand(play: &Play, actor: &Id, item: &Id) -> Result<()> {
    if play.get::<Hand>(actor)?.item.as_ref() != Some(item) && play.game::<Combat>()?.has(actor) {
        detail!(play, "draws", actor = actor::name(play, actor), item = Text::name(item));
        draw(play, actor, item, false)?;
    }
    Ok(())
}

/// Empties the hand whose item has been used up.
pub fn put_away(play: &Play, actor: &Id) -> Result<()> {
    play.write(Hand::key(actor), Hand::default())
}

/// The Draw Item action.
pub fn draw(play: &Play, actor: &Id, item: &Id, is_weapon: bool) -> Result<()> {
    take(play, actor, Action::minor("draw"), &Context::default())?;
    match is_weapon {
        true => play.edit(actor, |stance: &mut Stance| (stance.wielded, stance.disarmed) = (Some(item.clone()), false)),
        false => play.write(Hand::key(actor), Hand { item: Some(item.clone()) }),
    }
}

/// Whether using a weapon takes a Draw first. An actor is taken to start a combat with whichever they first use.
pub fn must_draw(play: &Play, actor: &Id, weapon: &Weapon) -> Result<bool> {
    let stance = play.get::<Stance>(actor)?;
    let has_other = stance.disarmed || stance.wielded.as_ref().is_some_and(|held| *held != weapon.id);
    Ok(has_other && !is_natural(play, actor, weapon)? && play.game::<Combat>()?.has(actor))
}

fn is_natural(play: &Play, actor: &Id, weapon: &Weapon) -> Result<bool> {
    let built_in = weapon.id == super::gear::UNARMED || weapon.flags.iter().any(|flag| flag == "built_in");
    Ok(built_in || actor::sheet(play, actor)?.kind == actor::Kind::Creature)
}

/// Puts a weapon in an actor's hand. In a combat, changing weapons is a Draw.
pub fn wield(play: &Play, actor: &Id, weapon: &Weapon, mode: Mode) -> Result<()> {
    let in_hand = play.get::<Stance>(actor)?.wielded.as_ref() == Some(&weapon.id);
    if in_hand && mode != Mode::Thrown || weapon.id == super::gear::UNARMED {
        return Ok(());
    }
    if must_draw(play, actor, weapon)? {
        take(play, actor, Action::minor("draw"), &Context::default())?;
        detail!(play, "draws", actor = actor::name(play, actor), item = weapon.label());
    }
    let thrown = mode == Mode::Thrown;
    play.edit(actor, |stance: &mut Stance| {
        (stance.wielded, stance.disarmed) = ((!thrown).then(|| weapon.id.clone()), thrown)
    })
}

pub fn aim(play: &Play, actor: &Id, target: Option<&Id>) -> Result<()> {
    let weapon = super::gear::settled(play, actor, &super::attack::usual_weapon(play, actor)?)?;
    let context = Context::of(actor).against(target).carrying(&weapon.qualities);
    take(
        play,
        actor,
        Action::minor("aim"),
        &context.with("weapon", Live::object(actor::ScriptWeapon { owner: actor.clone(), profile: weapon })),
    )?;
    let in_combat = play.game::<Combat>()?.has(actor);
    play.edit(actor, |turn: &mut Turn| (turn.aiming, turn.has_aimed) = (true, in_combat))
}
