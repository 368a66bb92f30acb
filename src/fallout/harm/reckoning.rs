//! The sum by which a hit's damage gets through, what rules absorb of it, and the line that tells of it.

use super::{Hit, Landed};
use crate::base::error::Result;
use crate::base::text::{Text, msg};
use crate::fallout::health::{self, Life};
use crate::fallout::hooks;
use crate::host::actor::{self, DamageType};
use crate::host::hooks::{Context, Explanation, Number};
use crate::host::play::{Play, detail};

/// How a hit's damage was worked out.
pub struct Reckoning {
    pub(super) amount: Number,
    pub(super) dr: Number,
    pub(super) dealt: Number,
    pub(super) immune: bool,
    /// What is left of `dealt`, where a rule has absorbed some.
    pub(super) absorbed: Option<Number>,
}

impl Reckoning {
    pub(super) fn total(&self) -> i64 {
        self.absorbed.as_ref().unwrap_or(&self.dealt).total()
    }

    fn to_text(&self, kind: DamageType) -> Text {
        let absorbed = self.absorbed.iter().flat_map(|left| [left.changes(), "=".into(), left.total().into()]);
        Text::join([self.through_dr(kind)].into_iter().chain(absorbed), " ")
    }

    fn through_dr(&self, kind: DamageType) -> Text {
        let (amount, dr) = (self.amount.to_text(), &self.dr);
        // The parts after DR are worth showing only where a rule has had a say.
        let is_plain = self.dealt.total() == (self.amount.total() - dr.total()).max(0);
        let dealt = if is_plain { self.dealt.total().into() } else { self.dealt.to_text() };
        match (self.immune, dr.has_gain()) {
            (true, _) => msg!("hit-immune", amount = amount, kind = kind.name()),
            (false, true) => msg!("hit-resisted", amount = amount, dr = dr.to_text(), dealt = dealt),
            (false, false) if is_plain => amount,
            (false, false) => dealt,
        }
    }
}

/// Lets the rules at the damage that has got through.
pub(super) fn offer_to_absorb(play: &Play, hit: &Hit, context: &Context, reckoning: &mut Reckoning) -> Result<()> {
    let (hook, dealt) = (&hooks::HIT_RESISTED, reckoning.total());
    if dealt == 0 || !play.could_be_heeded(hook) || !play.is_heeded(hook, context)? {
        return Ok(());
    }
    let Landed { plan, location, .. } = hit.landed();
    if matches!(health::life(play, &plan.target)?, Life::Dead | Life::Broken) {
        return Ok(());
    }
    if play.is_heard() {
        let (place, sum) = (place_text(location.as_deref()), reckoning.to_text(plan.kind));
        play.before_choices(
            msg!("hit-coming", place = place, sum = sum, actor = actor::name(play, &plan.target)).indented(),
        );
    }
    hit.0.borrow_mut().dealt = dealt;
    hit.1.replace(Some(Number::new("after_dr", dealt)));
    let announced = play.announce(hook, context);
    reckoning.absorbed = hit.1.take().filter(|left| left.total() < dealt);
    if let Some(number) = reckoning.absorbed.clone().filter(|_| play.is_explained()) {
        let actor = Some((plan.target.clone(), actor::name(play, &plan.target)));
        play.trace.borrow_mut().push(Explanation { hook: hook.id.clone(), actor, number, set: None });
    }
    announced
}

fn place_text(location: Option<&str>) -> Text {
    location.map_or_else(|| msg!("whole-body"), Text::name)
}

pub(super) fn say_hit(play: &Play, landed: &Landed, reckoning: &Reckoning, before: (i64, i64)) -> Result<()> {
    let (plan, after) = (&landed.plan, health::hp(play, &landed.plan.target)?);
    let place = place_text(landed.location.as_deref());
    let cause = (plan.cause != "first").then(|| play.rules.name_of(&plan.cause));
    let sum = reckoning.to_text(plan.kind);
    let target = actor::name(play, &plan.target);
    let change = match () {
        _ if after.1 != before.1 => msg!(
            "rads-change",
            actor = target,
            before = format!("{}/{}", before.0, before.1),
            hp = after.0,
            max = after.1
        ),
        _ if after != before => msg!("hp-change", actor = target, before = before.0, after = after.0, max = after.1),
        _ => msg!("hp-same", actor = target, hp = after.0, max = after.1),
    };
    detail!(play, "hit-line", place = Text::list(cause.into_iter().chain([place])), sum = sum, change = change);
    Ok(())
}
