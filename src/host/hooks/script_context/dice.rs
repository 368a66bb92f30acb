//! The dice that a script rolls, and the stages by which exact odds follow them.

use super::ScriptContext;
use crate::base::error::{Result, fail};
use crate::base::names::Id;
use crate::dice::notation::{Notation, Tally};
use crate::dice::{Die, Explode, Pool};
use crate::host::hooks::{Live, Member, Params, ScriptPool, action, method};
use crate::host::play::{Flow, Play};
use serde_json::Value;
use std::rc::Rc;

impl ScriptContext {
    fn roller(&self, play: &Play, options: &Live) -> Result<Option<Id>> {
        let named = options.get("by").given().map(|actor| actor.actor_id(play)).transpose()?;
        Ok(named.or_else(|| self.holder.clone()))
    }

    fn roll(&self, play: &Play, params: &Params) -> Result<Live> {
        let options = params[2].only(&["explode", "by"])?;
        let explode = if options.get("explode").is_true() { Explode::Compound } else { Explode::Never };
        let die = Die { explode, ..Die::new(params[1].integer()?) };
        Ok(Live::object(ScriptPool::throw(play, self.roller(play, options)?.as_ref(), params[0].integer()?, die)?))
    }
}

fn add_up(play: &Play, params: &Params) -> Result<Live> {
    let mut pools: Vec<Rc<ScriptPool>> = Vec::new();
    for pool in params.0.iter().filter(|pool| !pool.is_nil()) {
        match pool.downcast::<ScriptPool>() {
            Some(pool) if !pool.combat && !pools.iter().any(|other| Rc::ptr_eq(other, &pool)) => pools.push(pool),
            _ => fail!("total-needs-pools"),
        }
    }
    let mut pools = pools.iter().map(|pool| pool.pool(play)).collect::<Result<Vec<_>>>()?;
    Ok(Pool::add_up(&mut pools.iter_mut().map(|pool| &mut **pool).collect::<Vec<_>>(), &mut play.dice())?.into())
}

fn roll_notation(play: &Play, text: &str) -> Result<Live> {
    // Dice that the calling line does not hold come from the GM, and the script is not at fault.
    let is_written = || {
        play.rules
            .scripts
            .caller()
            .and_then(|place| place.text)
            .is_some_and(|line| line.contains(&format!("\"{text}\"")))
    };
    let rolled = Notation::parse(text).and_then(|notation| play.roll_notation(&notation, None));
    Ok(rolled.map_err(|error| if is_written() { error } else { error.for_the_gm() })?.total().into())
}

fn stage(play: &Play, params: &Params) -> Result<Live> {
    let work = params[0].function()?;
    let flow = |is_nil| if is_nil { Flow::After("script") } else { Flow::Done };
    // The built-in rules return nothing but plain data, so it need not be copied to make sure.
    if play.is_all_built_in() && !play.merges() {
        let outcome = std::cell::RefCell::new(Live::Nil);
        play.stages("script", (), |()| {
            outcome.replace(play.as_script_stage(|| work.call_unread(play))?);
            Ok(flow(outcome.borrow().is_nil()))
        })?;
        return Ok(outcome.take());
    }
    let outcome = play.stages("script", Rc::new(Value::Null), |outcome| {
        *outcome = play.as_script_stage(|| work.call(play, &[]))?.to_value()?.into();
        Ok(flow(outcome.is_null()))
    })?;
    Ok(Live::from(&*outcome))
}

fn derived(play: &Play, params: &Params) -> Result<Live> {
    let (key, work) = (params[0].string()?, params[1].function()?);
    if !play.is_all_built_in() {
        let once = || play.as_script_stage(|| play.looking(|| work.call(play, &[])))?.to_value().map(Rc::new);
        return Ok(Live::from(&*if play.is_looking() { once() } else { play.stage("script", once) }?));
    }
    play.derived(key, || play.deeper(|| work.call_unread(play)))
}

fn difference(play: &Play, params: &Params) -> Result<Live> {
    let side = |index: usize| {
        let returned = play.as_script_stage(|| params[index].function()?.call(play, &[]))?;
        let Live::Table(entries) = &returned else { return Ok((returned.integer()?, Value::Null)) };
        let others = Live::Table(entries.iter().filter(|entry| entry.0 != "total").cloned().collect());
        Ok((returned.get("total").integer()?, others.to_value()?))
    };
    let (difference, first, second) = play.difference(|| side(0), || side(1))?;
    Ok(Live::table([("difference", Live::from(difference)), ("first", first.into()), ("second", second.into())]))
}

impl Play {
    /// Rolls notation, a stage for each group of dice.
    pub fn roll_notation(
        &self,
        notation: &Notation,
        shown: Option<&mut Vec<crate::dice::notation::Shown>>,
    ) -> Result<Tally> {
        let own = self.combat_die().map(|die| notation.with_combat_die(die));
        let notation = own.as_ref().unwrap_or(notation);
        let shown = std::cell::RefCell::new(shown.filter(|_| self.is_explained()));
        self.stages("notation", Tally::default(), |tally| {
            let more = notation.advance(tally, &mut self.dice(), shown.borrow_mut().as_deref_mut())?;
            Ok(if more { Flow::After("notation") } else { Flow::Done })
        })
    }
}

pub(super) const DICE: &[Member<ScriptContext>] = &[
    action(
        "roll",
        "(count: integer, sides: integer, options?: { explode?: boolean, by?: Actor }): Pool",
        "Throws dice. An exploding die grows on its highest face. `by` names the player who may be asked for the faces.",
        |play, ctx, params| ctx.roll(play, params),
    ),
    action(
        "roll_cd",
        "(count: integer, options?: { by?: Actor }): Pool",
        "Throws combat dice.",
        |play, ctx, params| {
            let roller = ctx.roller(play, params[1].only(&["by"])?)?;
            Ok(Live::object(ScriptPool::throw_combat(play, roller.as_ref(), params[0].integer()?)?))
        },
    ),
    action(
        "dice",
        "(notation: string): integer",
        "Rolls notation, such as `10+5 CD`, and gives its total.",
        |play, _, params| roll_notation(play, params[0].string()?),
    ),
    method(
        "total",
        "(...: Pool?): integer",
        "Adds up several pools; for odds, much faster than one by one.",
        |play, _, params| add_up(play, params),
    ),
    action(
        "stage",
        "(work: fun(): any): any",
        "Runs `work` until it returns something, and gives that: plain data. Exact odds merge the rolls that return the \
         same, and solve a nil return (a tie, rolled again) by algebra. `work` must not change a local from outside it.",
        |play, _, params| stage(play, params),
    ),
    method(
        "derived",
        "(key: string, work: fun(): any): any",
        "Gives what `work` makes of the game, such as a converted sheet: plain data, which must not be changed. `work` \
         can only look. In odds and simulation, the last result for this key may be given again if all that it has \
         read through `ctx` is the same.",
        |play, _, params| derived(play, params),
    ),
    action(
        "difference",
        "(first: (fun(): integer|table), second: (fun(): integer|table)): { difference: integer, first: any, second: any }",
        "Makes the two rolls of an opposed test, and gives the first total less the second. Each returns its total, or \
         a table with `total`, whose other fields are passed on. Exact odds work out each roll only once.",
        |play, _, params| difference(play, params),
    ),
];
