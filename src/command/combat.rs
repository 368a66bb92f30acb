//! The order of a fight, and the actions of a turn.

use super::{Args, Command, Takes};
use crate::actor::{self, Kind};
use crate::error::Result;
use crate::fallout::combat::{self, Combat};
use crate::fallout::{actions, ap, health};
use crate::play::{Play, say};
use crate::text::{Text, Tone, msg};
use serde_json::{Value, json};

pub fn commands() -> Vec<Command> {
    vec![
        Command::fallout("combat", "fight", start_or_end)
            .optional_word("step", Takes::choice(["start", "end"]))
            .optional_word("who", Takes::Actors)
            .option("first", Takes::Actor)
            .option("ties", Takes::Actors)
            .example("combat first=moss")
            .example("combat end"),
        Command::fallout("next", "fight", |play, _| combat::next(play).and_then(|()| turn(play)))
            .example("combat")
            .example("next"),
        Command::fallout("lucky", "fight", |play, args| {
            combat::lucky_timing(play, &args.word("actor")).and_then(|()| turn(play))
        })
        .word("actor", Takes::Actor)
        .example("combat")
        .example("lucky brick"),
        Command::fallout("aim", "fight", aim)
            .optional_word("actor", Takes::Actor)
            .option("at", Takes::Actor)
            .example("aim ada"),
        Command::fallout("status", "fight", status).example("status"),
    ]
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

fn start_or_end(play: &Play, args: &Args) -> Result<Value> {
    if args.word("step") == "end" {
        combat::end(play)?;
        return turn(play);
    }
    let mut actors = args.texts("who");
    if actors.is_empty() {
        for id in &actor::all(play)?.0 {
            let fights = actor::sheet(play, id)?.kind != Kind::Object && health::is_up(play, id)?;
            actors.extend(fights.then(|| id.clone()));
        }
    }
    combat::start(play, &actors, args.text("first").as_ref(), &args.texts("ties"))?;
    turn(play)
}

fn aim(play: &Play, args: &Args) -> Result<Value> {
    let actor = args.actor_or_current(play, "actor")?;
    say!(play, "actor-does", actor = actor::name(play, &actor), what = Text::name("aim"));
    actions::aim(play, &actor, args.text("at").as_ref())?;
    Ok(json!({ "actor": actor }))
}

fn status(play: &Play, _: &Args) -> Result<Value> {
    let combat = play.game::<Combat>()?;
    let fighting = combat.order.iter().map(|combatant| combatant.id.clone());
    let others = actor::all(play)?.0.clone().into_iter().filter(|id| !combat.has(id));
    let mut rows = Vec::new();
    for id in fighting.chain(others) {
        let (hp, max) = health::hp(play, &id)?;
        let marker = if combat.current.as_ref() == Some(&id) { "▶" } else { "" };
        let state = Text::list(super::show::troubles(play, &id)?).tone(Tone::Warning);
        rows.push(vec![marker.into(), actor::name(play, &id), msg!("hp-of", hp = hp, max = max), state]);
    }
    play.say(|| Text::Grid(rows));
    turn(play)
}
