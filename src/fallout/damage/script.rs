//! `ctx.damage`.

use super::{Amount, Damage, EFFECT_COUNT, Place, TOTAL, Task};
use crate::base::error::{Result, fail};
use crate::dice::Score;
use crate::fallout::harm::HitPlan;
use crate::host::actor::{self, DamageType};
use crate::host::hooks::{Class, Live, Member, Params, Ratings, ScriptPool, action, field};
use crate::host::play::Play;
use std::rc::Rc;

const MAX_HITS: i64 = 1000;

fn add_hit(play: &Play, damage: &Damage, params: &Params) -> Result<Live> {
    let hit = params[0].only(&[
        "target", "kind", "amount", "type", "location", "effects", "times", "critical", "cover", "dr", "injures",
    ])?;
    let target = hit.get("target").actor_id(play)?;
    let allowed = |key| hit.get(key).given().is_none_or(Live::is_true);
    let plan = HitPlan {
        cause: hit.get("kind").string()?.clone(),
        place: Place::from_live(play, &target, hit.get("location"), Place::Random)?,
        amount: hit.get("amount").integer()?,
        kind: DamageType::from_live(play, hit.get("type"))?.unwrap_or(damage.blow.kind),
        effects: Ratings::from_live(hit.get("effects"))?,
        leads: false,
        can_be_critical: allowed("critical"),
        coverable: allowed("cover"),
        is_past_dr: !allowed("dr"),
        injures: allowed("injures"),
        target,
    };
    let times = hit.get("times").integer_or(1)?.min(MAX_HITS);
    damage.added.borrow_mut().extend((times > 0).then(|| Task::Hit(plan.into(), times)));
    Ok(Live::Nil)
}

fn add_target(play: &Play, damage: &Damage, params: &Params) -> Result<Live> {
    let target = params[0].actor_id(play)?;
    if damage.targets.borrow().contains(&target) {
        return Err(crate::base::error::error!("target-twice", target = actor::name(play, &target)).for_the_gm());
    }
    play.note_input(TOTAL);
    let plan = HitPlan::leading(params[1].string()?, &target, Place::Random, damage.blow.kind, &damage.rolled.borrow());
    damage.added.borrow_mut().push(Task::Hit(plan.into(), 1));
    Rc::make_mut(&mut damage.targets.borrow_mut()).push(target);
    Ok(Live::Nil)
}

fn reroll(play: &Play, damage: &Damage, count: i64, rank: fn(&ScriptPool) -> Score) -> Result<Live> {
    let Some(pool) = damage.pool.get() else { fail!("reroll-too-late") };
    let rerolled = pool.reroll(play, count, &rank(pool))?;
    damage.show_dice(play)?;
    Ok(rerolled.into())
}

impl Class for Damage {
    const NAME: &str = "Damage";
    const HELP: &str = "A damage roll, from an attack or from anything else.";
    const MEMBERS: &[&[Member<Self>]] = &[&[
        field(
            "source",
            "string",
            "What causes it: attack, gm, bleeding, or what a script or hazard has named.",
            |_, damage| Ok((&damage.blow.source).into()),
        ),
        field("type", "DamageType", "Its damage type.", |_, damage| Ok(damage.blow.kind.id().into())),
        field("dice", "integer", "The combat dice of damage that is no attack; 0 for a flat amount.", |_, damage| {
            Ok(if let Amount::Dice(dice, _) = damage.blow.amount { dice } else { 0 }.into())
        }),
        field("total", "integer", "After `damage.total`, the damage before DR.", |play, damage| {
            play.note_input(TOTAL);
            Ok(damage.rolled.borrow().total.into())
        }),
        field("effect_count", "integer", "After `damage.rolled`, how many Effects the dice show.", |play, damage| {
            play.note_input(EFFECT_COUNT);
            Ok(damage.rolled.borrow().effect_count.into())
        }),
        field("effects", "table<string, integer>", "Its damage effects, with ratings.", |_, damage| {
            Ok(damage.rolled.borrow().effects.to_live())
        }),
        field("extra_ammo", "integer", "The extra units of ammunition spent on it.", |_, damage| {
            Ok(damage.rolled.borrow().extra_ammo.into())
        }),
        field("extra_ap", "integer", "The AP spent on it.", |_, damage| Ok(damage.rolled.borrow().extra_ap.into())),
        field("targets", "Actor[]", "Everyone that it strikes, so far.", |_, damage| {
            Ok(Live::list(damage.targets.borrow().iter().map(Live::actor)))
        }),
        field("pool", "Pool?", "Its combat dice, at `damage.rolled` and `damage.total`.", |_, damage| {
            Ok(damage.pool.get().cloned().into())
        }),
        field("can_improve", "boolean", "Whether a blank die can still be re-rolled.", |play, damage| {
            Ok((damage.pool.get().map_or(Ok(0), |pool| pool.rerollable(play, &pool.blank_faces()))? > 0).into())
        }),
        action(
            "reroll",
            "(count: integer): integer",
            "Re-rolls up to `count` blank dice, at `damage.rolled`.",
            |play, damage, params| reroll(play, damage, params[0].integer()?, ScriptPool::blank_faces),
        ),
        action("reroll_all", "(): integer", "Re-rolls every die, good or bad.", |play, damage, _| {
            reroll(play, damage, crate::base::MAX_NUMBER, |_| Score::at_least(1))
        }),
        action("reroll_location", "()", "Re-rolls the location die, at `attack.located`.", |play, damage, _| {
            let Some(pool) = damage.location.get() else { fail!("reroll-too-late") };
            pool.reroll(play, 1, &Score::at_least(1))?;
            Ok(damage.show_location(play)?.into())
        }),
        action(
            "set_location",
            "(location: string)",
            "Has the first hit land there, whatever the die shows, at `attack.located`.",
            |play, damage, params| {
                if damage.location.get().is_none() {
                    fail!("location-too-late");
                }
                let plan = crate::fallout::body::of(play, &damage.targets.borrow()[0])?;
                damage.chosen.replace(Some(plan.pick(params[0].string()?)?.id.clone()));
                Ok(Live::Nil)
            },
        ),
        action(
            "add_hit",
            "(hit: { target: Actor|string, kind: string, amount: integer, type?: DamageType, location?: string, \
             effects?: table, times?: integer, critical?: boolean, cover?: boolean, dr?: boolean, \
             injures?: boolean })",
            "Adds a hit, at a random location unless one or `whole_body` is given. The flags can be set false.",
            add_hit,
        ),
        action(
            "add_target",
            "(target: Actor, kind: string)",
            "Deals the same roll, with its effects, to someone else.",
            add_target,
        ),
    ]];
}
