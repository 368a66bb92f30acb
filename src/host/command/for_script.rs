//! The commands that scripts run.

use super::call::{Call, bind};
use super::find::{find, in_line};
use super::line::{self, Token};
use super::{Command, Running};
use crate::base::error::{Result, fail};
use crate::host::hooks::{Live, Params};
use crate::host::play::{Orders, Play};
use crate::host::rules::giving_way::Space;
use crate::host::rules::reach;
use serde_json::Value;
use std::rc::Rc;

/// How a value from a script would be typed.
fn typed(value: &Live) -> Result<String> {
    Ok(match value {
        Live::Flag(flag) => if *flag { "yes" } else { "no" }.to_owned(),
        Live::List(items) => items.iter().map(typed).collect::<Result<Vec<_>>>()?.join(","),
        Live::Integer(_) | Live::Real(_) => value.integer()?.to_string(),
        Live::Object(_) => value.to_value()?.as_str().unwrap_or_default().to_owned(),
        _ => value.string()?.to_string(),
    })
}

/// `ctx:run`: a whole line, or a verb, its words and a table of options.
pub fn run_for_script(play: &Play, params: &Params) -> Result<Value> {
    let (verb, rest) = line::split_verb(params[0].string()?);
    let tokens = line::tokens(rest)?;
    run_with(play, find(play, &play.rules.meant(Space::Command, &verb.into()))?, tokens, &params.0[1..])
}

/// The command that this one hides or overrides.
pub(super) fn original(play: &Play, command: &Command) -> Result<Option<Rc<Command>>> {
    let is_it = |other: &Rc<Command>| other.script().map(Rc::as_ptr) == command.script().map(Rc::as_ptr);
    Ok(in_line(play, &command.id)?.into_iter().skip_while(|other| !is_it(other)).nth(1))
}

/// `ctx:run_original`: the command that the running one hides or overrides, on these words or else on its own.
pub fn run_original(play: &Play, running: &Running, params: &Params) -> Result<Value> {
    let Running { command, args } = running;
    let Some(original) = original(play, command)? else { fail!("no-original", command = &command.id) };
    reach::passing_on(&args.typed, || match params.0 {
        [] => {
            Call { command: original, args: args.clone(), orders: Orders::default(), faces: Vec::new() }.dispatch(play)
        }
        params => run_with(play, original, Vec::new(), params),
    })
}

fn run_with(play: &Play, command: Rc<Command>, mut tokens: Vec<Token>, params: &[Live]) -> Result<Value> {
    let mut quiet = false;
    for param in params {
        match param {
            Live::Nil => {}
            Live::List(items) if items.is_empty() => {}
            Live::Table(options) => {
                for (key, value) in options {
                    match key.as_str() {
                        "quiet" => quiet = value.is_true(),
                        _ => tokens.push(Token::Option(key.clone(), typed(value)?)),
                    }
                }
            }
            word => tokens.push(Token::Quoted(typed(word)?)),
        }
    }
    let call = bind(play, command, tokens)?;
    let run = || if call.orders.uses.is_empty() { call.run(play) } else { play.with_own_uses(|| call.run(play)) };
    if quiet { play.quietly(run) } else { run() }
}
