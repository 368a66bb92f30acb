//! The order of a fight: starting and ending it, joining and leaving, and passing the turn on.

mod actions;
pub(super) mod crowd;
pub mod foes;
mod status;
pub(super) mod zones;

use crate::base::error::{Result, fail};
use crate::base::names::Id;
use crate::base::text::{Text, Tone, msg};
use crate::fallout::ap;
use crate::fallout::api::results::{Of, with_fields};
use crate::fallout::combat::{self, Combat, Handover};
use crate::fallout::commands::test;
use crate::fallout::health::{self, Life};
use crate::fallout::test::TestOrder;
use crate::host::actor;
use crate::host::command::{Args, Command, Takes};
use crate::host::play::{Play, say};
use serde_json::{Value, json};

pub fn commands() -> Vec<Command> {
    let order = vec![
        Command::fallout("combat", "fight", start_or_end)
            .optional_word("step", Takes::choice(["start", "end"]))
            .optional_word("who", Takes::Actors)
            .option("first", Takes::Actor)
            .option("ties", Takes::Actors)
            .example("combat first=moss")
            .example("combat end"),
        Command::fallout("next", "fight", next)
            .option("lucky", Takes::Actor)
            .with(for_a_death_test)
            .example("combat")
            .example("next")
            .example("next lucky=brick"),
        Command::fallout("lucky", "fight", lucky).word("actor", Takes::Actor).example("combat").example("lucky brick"),
        Command::fallout("join", "fight", join)
            .word("who", Takes::Actors)
            .example("combat party")
            .example("join scav_1-3"),
        Command::fallout("leave", "fight", leave).word("who", Takes::Actors).example("combat").example("leave scav_2"),
        Command::fallout("round", "fight", idle_rounds)
            .optional_word("count", Takes::Integer(1, 100))
            .optional_word("who", Takes::Actors)
            .with(for_a_death_test)
            .example("round")
            .example("round 2 ada"),
        Command::fallout("death_test", "fight", |play, args| with_fields(play, Of::Test, || death_test(play, args)))
            .word("actor", Takes::Actor)
            .with(test::how_to_roll)
            .example("set ada hp=0 injuries=torso")
            .example("death_test ada buy=1"),
        Command::fallout("status", "fight", status::run).example("status"),
    ];
    [order, actions::commands(), zones::commands(), foes::commands()].concat()
}

/// What the prompt shows of a fight.
pub fn prompt(play: &Play) -> Result<Option<Text>> {
    let (combat, pools) = (play.game::<Combat>()?, ap::pools(play)?);
    Ok(combat.current.as_ref().map(|actor| {
        let actor = actor::name(play, actor);
        msg!("prompt-combat", round = combat.round, actor = actor, group = pools.group + pools.spare, gm = pools.gm)
    }))
}

fn turn(play: &Play) -> Result<Value> {
    let combat = play.game::<Combat>()?;
    let order: Vec<_> = combat.order.iter().map(|combatant| &combatant.id).collect();
    Ok(json!({ "round": combat.round, "turn": combat.current, "order": order }))
}

/// Lets an action end its actor's turn as well; see [`then_next`].
pub(super) fn may_end_turn(command: Command) -> Command {
    command.option("next", Takes::Flag)
}

pub(super) fn then_next(play: &Play, args: &Args, actor: &Id) -> Result<()> {
    match &play.game::<Combat>()?.current {
        Some(current) if args.flag("next") && current == actor => combat::next(play, &Handover::default())?,
        Some(current) if args.flag("next") => play.hint(msg!("turn-goes-on", actor = actor::name(play, current))),
        _ => {}
    }
    Ok(())
}

fn for_a_death_test(command: Command) -> Command {
    command
        .option("buy", Takes::Integer(0, 3))
        .option("successes", Takes::Integer(0, 100))
        .option_unless_taken("complications", Takes::Integer(0, 100))
        .option_unless_taken("luck", Takes::Integer(0, 100))
}

fn handover(args: &Args) -> Result<Handover> {
    let how = TestOrder { buy: args.count("buy"), announced: test::announced(args, "", None)?, ..TestOrder::default() };
    Ok(Handover { death_test: (args.has("buy") || args.has("successes")).then_some(how), ..Handover::default() })
}

fn start_or_end(play: &Play, args: &Args) -> Result<Value> {
    if args.word("step") == "end" {
        combat::end(play)?;
        return turn(play);
    }
    let actors = if args.has("who") { args.texts("who") } else { combat::able_to_fight(play)? };
    combat::start(play, &actors, args.text("first").as_ref(), &args.texts("ties"))?;
    turn(play)
}

fn next(play: &Play, args: &Args) -> Result<Value> {
    match args.text("lucky") {
        Some(actor) => combat::lucky_timing(play, &actor, true)?,
        None => combat::next(play, &handover(args)?)?,
    }
    turn(play)
}

fn lucky(play: &Play, args: &Args) -> Result<Value> {
    combat::lucky_timing(play, &args.word("actor"), false)?;
    turn(play)
}

fn join(play: &Play, args: &Args) -> Result<Value> {
    for actor in &args.texts("who") {
        if play.game::<Combat>()?.has(actor) {
            say!(play, "already-fighting", actor = actor::name(play, actor));
        }
        combat::join(play, actor)?;
    }
    turn(play)
}

fn leave(play: &Play, args: &Args) -> Result<Value> {
    let (mut actors, combat) = (args.texts("who"), play.game::<Combat>()?);
    if !actors.iter().any(|actor| combat.has(actor)) {
        fail!("none-fighting", actors = actor::names(play, &actors));
    }
    actors.retain(|actor| combat.has(actor));
    say!(play, "combat-left", actors = actor::names(play, &actors));
    // Whoever's turn it is goes last, so that the turn passes to someone who stays.
    actors.sort_by_key(|actor| combat.current.as_ref() == Some(actor));
    for actor in &actors {
        crate::fallout::zones::place(play, actor, None, None)?;
        combat::leave(play, actor)?;
    }
    turn(play)
}

fn idle_rounds(play: &Play, args: &Args) -> Result<Value> {
    if play.game::<Combat>()?.is_on() {
        fail!("round-in-combat");
    }
    let count = args.integer("count").unwrap_or(1);
    let actors = if args.has("who") { args.texts("who") } else { combat::able_to_fight(play)? };
    for _ in 0..count {
        play.say(|| msg!("round-goes-by").tone(Tone::Strong));
        combat::idle_round(play, &actors, &handover(args)?)?;
    }
    Ok(json!({ "rounds": count }))
}

fn death_test(play: &Play, args: &Args) -> Result<Value> {
    let actor = args.word("actor");
    if health::life(play, &actor)? != Life::Dying {
        play.refuse(msg!("needs-no-death-test", actor = actor::name(play, &actor)))?;
    }
    Ok(combat::death_test(play, &actor, test::order(play, args)?)?.to_json())
}
