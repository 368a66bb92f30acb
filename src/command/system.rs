//! `system`: swapping the dice system in the middle of a game.

use super::{Args, Command, Takes};
use crate::campaign::GAME;
use crate::error::Result;
use crate::hooks::{Context, Hook, ScriptContext, declare_hooks};
use crate::play::{Play, say};
use crate::rules::settings::{FALLOUT, Switches};
use crate::session::Session;
use crate::text::Text;
use serde_json::{Value, json};

declare_hooks! {
    SYSTEM_LEAVE = Hook::event("system.leave", "to:string carry:boolean", "The system in play is about to be left.");
    SYSTEM_ENTER = Hook::event("system.enter", "from:string", "Another system has come into play.");
}

pub fn commands() -> Vec<Command> {
    vec![
        Command::session("system", "rules", system)
            .optional_word("system", Takes::Name("system", |play| Ok(play.rules.systems.clone())))
            .option("only", Takes::choice(["tests"]))
            .option("carry", Takes::Flag)
            .example("system 2d20"),
    ]
}

/// What the prompt shows of the game, in the system in play.
pub fn prompt(play: &Play) -> Result<Option<Text>> {
    let system = play.system()?;
    let Some(rule) = play.rules.rule(&system).filter(|_| system != FALLOUT) else { return super::combat::prompt(play) };
    let Some(function) = rule.fields.get("prompt").given() else { return Ok(Some(system.into())) };
    let ctx = ScriptContext::outside_hooks(rule.clone(), Context::default());
    let own = play.looking(|| function.function()?.call(play, &[ctx]))?;
    Ok(Some(Text::join([system.into(), own.to_text(play)], " ")))
}

fn system(session: &mut Session, args: &Args) -> Result<Value> {
    session.load_systems(args.text("system").as_slice())?;
    session.transact(&|play| swap(play, args))
}

fn swap(play: &Play, args: &Args) -> Result<Value> {
    if let Some(wanted) = args.text("system") {
        let (from, tests) = (play.system()?, (args.has("only") && wanted != FALLOUT).then(|| wanted.clone()));
        let to = if args.has("only") { FALLOUT } else { wanted };
        if to != from {
            play.announce(&SYSTEM_LEAVE, &Context::default().with("to", &to).with("carry", args.flag("carry")))?;
        }
        play.rules.forced_system.take();
        play.edit(&GAME, |switches: &mut Switches| (switches.system, switches.tests) = (Some(to.clone()), tests))?;
        if to != from {
            play.announce(&SYSTEM_ENTER, &Context::default().with("from", from))?;
        }
    }
    let (system, tests) = (play.system()?, play.game::<Switches>()?.tests.clone());
    say!(play, "system-is", system = &system);
    Ok(json!({ "system": system, "tests": tests }))
}
