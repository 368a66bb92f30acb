//! What the surroundings and the actor's own state add to the difficulty of a test.

use super::body::Limb;
use super::gear::{self, Encumbrance};
use super::health;
use super::test::Test;
use crate::actor::Range;
use crate::error::Result;
use crate::hooks::Number;
use crate::names::Id;
use crate::play::Play;

/// What the GM has said of the surroundings, for one command.
#[derive(Clone, Default)]
pub struct Situation {
    pub darkness: i64,
    pub fog: bool,
    pub rain: i64,
    /// An enemy who is conscious and aware is within the actor's Reach.
    pub engaged: bool,
}

/// Adds the modifiers, and says whether the test fails outright.
pub fn apply(play: &Play, actor: &Id, test: &Test, mut difficulty: Number) -> Result<(Number, bool)> {
    let (order, situation) = (&test.order, &test.order.situation);
    if order.action == "death_test" {
        return Ok((difficulty, false));
    }
    let attack = order.attack.as_deref();
    let (ranged, melee) = attack.map_or((false, false), |attack| (attack.is_ranged(), !attack.is_ranged()));
    let (attribute, skill) = order.pair.as_ref().map_or(("", None), |pair| (&pair.attribute, pair.skill.as_deref()));
    let by_sight = play.fact("sight")?.unwrap_or(attack.is_some());

    difficulty =
        difficulty.plus("extra_action", if order.extra_action { play.constant("extra_action_difficulty")? } else { 0 });
    if situation.engaged && !melee && (ranged || play.choice("reach_penalty")? == "all_actions") {
        difficulty = difficulty.plus("within_reach", play.constant("reach_difficulty")?);
    }
    if by_sight && !health::injured(play, actor, Limb::Head)?.is_empty() {
        difficulty = difficulty.plus("head_injury", play.constant("head_injury_difficulty")?);
    }
    if !melee {
        let far = attack.is_none_or(|attack| attack.range >= Range::Medium);
        difficulty = difficulty.plus("darkness", situation.darkness).plus("fog", (situation.fog && far).into());
    }
    if skill == Some("survival") && order.action != "recovery" || ranged && skill == Some("energy_weapons") {
        difficulty = difficulty.plus("rain", situation.rain);
    }
    if matches!(attribute, "strength" | "agility") {
        match gear::encumbrance(play, actor)? {
            Encumbrance::Penalty(penalty) => difficulty = difficulty.plus("encumbrance", penalty),
            Encumbrance::Immobile => return Ok((difficulty, true)),
        }
    }
    Ok((difficulty, false))
}
