//! Exact odds and simulation of any command. Nothing here knows a particular rule.

use crate::command::Call;
use crate::dice::{Detour, Trail};
use crate::error::{Cause, Result, fail};
use crate::play::Play;
use serde_json::Value;
use std::collections::BTreeMap;

/// The work that exact odds may take, in units of about a microsecond.
const BUDGET: i64 = 2_000_000;

#[derive(Default)]
pub struct Odds {
    /// For each number or boolean of the result, the chance of each value.
    pub fields: BTreeMap<String, BTreeMap<String, f64>>,
    pub residual: f64,
}

pub fn exact(play: &Play, call: &Call) -> Result<Odds> {
    play.explaining.set(false);
    let (start, mut forgone) = (play.draft.borrow().edits.clone(), Vec::new());
    loop {
        let mut trail = Trail::new(BUDGET, play.work());
        trail.forgone.clone_from(&forgone);
        play.dice().trail = Some(trail);
        let mut odds = Odds { residual: 1.0, ..Odds::default() };
        let count = |result: Result<Value>, _, chance| {
            let Ok(result) = result else { return };
            odds.residual -= chance;
            for (field, value) in result.as_object().into_iter().flatten() {
                if value.is_number() || value.is_boolean() {
                    *odds.fields.entry(field.clone()).or_default().entry(value.to_string()).or_default() += chance;
                }
            }
        };
        match play.each_way(&start, 1.0, || call.run(play), count) {
            Ok(()) => return Ok(Odds { residual: odds.residual.max(0.0), ..odds }),
            Err(error) => match &error.cause {
                Cause::Detour(Detour::Forgo(shortcut)) if !forgone.contains(shortcut) => forgone.push(shortcut.clone()),
                Cause::Detour(_) => fail!("odds-too-big"),
                _ => return Err(error),
            },
        }
    }
}
