//! The commands that a script runs, and the hooks that it passes round the other rules.

use super::ScriptContext;
use crate::base::error::{Error, Result, fail};
use crate::base::names;
use crate::host::command;
use crate::host::hooks::{Context, Hook, HookKind, Live, Member, Number, Params, Ratings, action, field, method};
use crate::host::play::Play;
use crate::host::rules::giving_way::Space;
use std::rc::Rc;

fn named(play: &Play, id: &Live) -> Result<Rc<Hook>> {
    play.rules.hook(&play.rules.meant(Space::Hook, id.string()?))
}

/// The hook that a script names, with the context that it gives.
fn occasion(play: &Play, id: &Live, fields: &Live, kind: HookKind) -> Result<(Rc<Hook>, Context)> {
    let hook = named(play, id)?;
    if hook.kind != kind {
        fail!("hook-wrong-section", hook = &hook.id, section = hook.kind.section());
    }
    let mut context = Context::default();
    for (name, value) in fields.entries()? {
        match name.as_str() {
            _ if !hook.has_field(name) => {
                return Err(names::unknown(name, "field", hook.fields().map(|field| field.0)));
            }
            "actor" => context.actor = Some(value.actor_id(play)?),
            "target" => context.target = Some(value.actor_id(play)?),
            _ => context.fields.push((name.clone(), value.clone())),
        }
    }
    Ok((hook, context))
}

fn modify(play: &Play, params: &Params) -> Result<Live> {
    if named(play, &params[0])?.kind == HookKind::Set {
        let (hook, context) = occasion(play, &params[0], &params[2], HookKind::Set)?;
        return Ok(play.modify_set(&hook, &context, &Ratings::from_live(&params[1])?)?.to_live());
    }
    let (hook, context) = occasion(play, &params[0], &params[2], HookKind::Number)?;
    let mut number = Number::default();
    match &params[1] {
        Live::List(parts) => {
            for (index, part) in parts.iter().enumerate() {
                let part = Params(part.items()?);
                let (id, amount) = (part[0].string()?.clone(), part[1].integer()?);
                number = if index == 0 { Number::new(id, amount) } else { number.plus(id, amount) };
            }
        }
        base => number = Number::new("base", base.integer()?),
    }
    let bounds = params[3].only(&["min", "max"])?;
    if let Some(floor) = bounds.get("min").given() {
        number = number.at_least(floor.integer()?);
    }
    if let Some(ceiling) = bounds.get("max").given() {
        number = number.at_most(ceiling.integer()?);
    }
    Ok(play.modify(&hook, &context, number)?.into())
}

pub(super) const HOST: &[Member<ScriptContext>] = &[
    action(
        "run",
        "(command: string, ...: any): table",
        "Runs a command and gives its result: a whole line, or a verb, its words and a table of options. \
         `quiet = true` among those keeps its lines from the screen.",
        |play, _, params| Ok(play.deeper(|| command::run_for_script(play, params))?.into()),
    ),
    action(
        "run_original",
        "(...: any): table",
        "In a command: runs the one that it hides or overrides, on the same words and options or else on those given.",
        |play, ctx, params| {
            let running = ctx.context.field("args").and_then(|args| args.downcast::<command::Running>());
            let Some(running) = running else { fail!("no-original", command = &ctx.rule.id) };
            Ok(play.deeper(|| command::run_original(play, &running, params)).map_err(Error::for_the_gm)?.into())
        },
    ),
    field(
        "original_options",
        "string[]",
        "In a command: the keys of the options that `run_original` takes.",
        |play, ctx| {
            let running = ctx.context.field("args").and_then(|args| args.downcast::<command::Running>());
            let keys = running.map(|running| running.original_options(play)).transpose()?;
            Ok(Live::list(keys.unwrap_or_default()))
        },
    ),
    method(
        "modify",
        "(hook: string, base: any, fields?: table, bounds?: { min?: integer, max?: integer }): any",
        "Passes a number round the rules. `base` is an integer, or parts such as `{ { \"skill\", 4 }, { \"night\", -2 } }`.",
        |play, _, params| modify(play, params),
    ),
    action(
        "announce",
        "(hook: string, fields?: table)",
        "Lets the rules react to an event and make offers.",
        |play, _, params| {
            let (hook, context) = occasion(play, &params[0], &params[1], HookKind::Event)?;
            Ok(play.announce(&hook, &context)?.into())
        },
    ),
    action(
        "replaced",
        "(hook: string, fields?: table): any",
        "The result of a rule that replaces a step, or nil.",
        |play, _, params| {
            let (hook, context) = occasion(play, &params[0], &params[1], HookKind::Step)?;
            Ok(play.replaced(&hook, &context)?.map(|(result, _)| result).into())
        },
    ),
];
