//! Minor and major actions: how many a turn holds, and what more of them cost.

use super::combat::{Combat, Turn};
use super::cost::Cost;
use super::health::{self, Stance};
use super::stats::Mode;
use crate::actor::{self, Weapon};
use crate::error::Result;
use crate::hooks::{Class, Context, Hook, Live, Member, Number, declare_hooks, field};
use crate::names::Id;
use crate::play::{Play, detail};
use crate::text::{Text, msg};

const ACTION: &str = "actor:Actor target:Actor? action:Action weapon:Weapon? attack:Attack?";

declare_hooks! {
    ACTION_DECLARED = Hook::event("action.declared", ACTION, "An action is about to be counted.");
    ACTION_SLOTS = Hook::number("action.slots", ACTION, "How many of the turn's actions it uses up: 1, or 0 to make it free.");
    ACTION_TAKEN = Hook::event("action.taken", ACTION, "An action has been counted and paid for.");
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

/// Counts an action and pays for it. True if it is a major action bought with AP, whose tests are harder.
/// Outside a combat nothing is counted.
pub fn take(play: &Play, actor: &Id, action: Action, occasion: &Context) -> Result<bool> {
    let name = || actor::name(play, actor);
    if !health::is_up(play, actor)? {
        play.refuse(msg!("is-down", actor = name()))?;
    }
    let context =
        Context { actor: Some(actor.clone()), ..occasion.clone() }.with("action", Live::object(action.clone()));
    play.announce(&ACTION_DECLARED, &context)?;
    let slots = play.modify_quietly(&ACTION_SLOTS, &context, Number::new("base", 1).at_least(0))?;
    let (combat, mut bought) = (play.game::<Combat>()?, false);
    if combat.has(actor) && slots > 0 {
        if combat.current.as_ref() != Some(actor) {
            play.refuse(msg!("not-their-turn", actor = name()))?;
        }
        let turn = play.get::<Turn>(actor)?;
        let (size, taken) = if action.major { ("major_action", turn.major) } else { ("minor_action", turn.minor) };
        if action.movement && turn.moved {
            play.refuse(msg!("already-moved", actor = name()))?;
        }
        if taken >= play.constant("max_actions")? {
            play.refuse(msg!("no-actions-left", actor = name(), size = Text::name(size), count = taken))?;
        } else if taken > 0 || turn.lost {
            let cost = Cost::ap(play.constant(if action.major { "extra_major_ap" } else { "extra_minor_ap" })?);
            cost.pay(play, Some(actor), &context, size)?;
            detail!(play, "action-bought", actor = name(), size = Text::name(size), action = Text::name(&action.id));
            bought = true;
        }
        play.edit(actor, |turn: &mut Turn| {
            // A lost turn's free action is gone, so the one that is bought is its last.
            *(if action.major { &mut turn.major } else { &mut turn.minor }) +=
                slots + i64::from(turn.lost && taken == 0);
            turn.moved |= action.movement;
        })?;
    }
    play.announce(&ACTION_TAKEN, &context)?;
    Ok(bought && action.major)
}

/// Puts a weapon in an actor's hand. In a combat, changing weapons is a Draw.
pub fn wield(play: &Play, actor: &Id, weapon: &Weapon, mode: Mode) -> Result<()> {
    let stance = play.get::<Stance>(actor)?;
    if stance.wielded.as_ref() == Some(&weapon.id) || weapon.id == super::gear::UNARMED {
        return Ok(());
    }
    let natural =
        actor::sheet(play, actor)?.kind == actor::Kind::Creature || weapon.flags.iter().any(|flag| flag == "built_in");
    if (stance.wielded.is_some() || stance.disarmed) && !natural && play.game::<Combat>()?.has(actor) {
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
