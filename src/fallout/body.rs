//! Hit locations.

use crate::base::error::{Result, error};
use crate::base::names::{self, Id};
use crate::base::typed::within;
use crate::dice::Score;
use crate::host::actor::{self, Sheet};
use crate::host::play::Play;
use serde::Deserialize;
use std::rc::Rc;

crate::base::id_enum!(
    /// Which row of the injury table a location uses.
    Limb, "limb": Torso = "torso", Head = "head", Arm = "arm", Leg = "leg"
);

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Location {
    pub id: Id,
    /// The highest d20 face that hits it.
    pub up_to: i64,
    pub limb: Limb,
    /// Whether it is the hand that holds a weapon.
    #[serde(default)]
    pub wields: bool,
}

#[derive(Deserialize)]
#[serde(transparent)]
pub struct BodyPlan(pub Vec<Location>);

pub fn plan_ids(play: &Play) -> Result<Vec<Id>> {
    Ok(play.rules.data::<Rc<BodyPlan>>("bodies")?.keys().cloned().collect())
}

/// The locations of every body plan.
pub fn every_location(play: &Play) -> Result<Vec<Id>> {
    let plans = play.rules.data::<Rc<BodyPlan>>("bodies")?;
    let list = || Ok(itertools::Itertools::unique(plans.values().flat_map(|plan| plan.ids())).collect());
    play.rules.cached("every location", list).map(|ids| Vec::clone(&ids))
}

pub fn of(play: &Play, actor: &Id) -> Result<Rc<BodyPlan>> {
    of_sheet(play, &*actor::sheet(play, actor)?)
}

pub fn of_sheet(play: &Play, sheet: &Sheet) -> Result<Rc<BodyPlan>> {
    let inborn = || play.rules.rule(sheet.origin.as_ref()?)?.fields.get("body_plan").string().ok();
    let usual = if sheet.kind == actor::Kind::Object { "object" } else { "humanoid" };
    let id = sheet.body_plan.as_ref().or_else(inborn).map_or(usual, Id::as_str);
    let plans = play.rules.data::<Rc<BodyPlan>>("bodies")?;
    let plan = plans.get(id).ok_or_else(|| names::unknown(id, "body_plan", plans.keys()))?;
    let ascending = plan.0.is_sorted_by(|a, b| a.up_to < b.up_to) && plan.0.last().is_some_and(|last| last.up_to == 20);
    if ascending { Ok(plan.clone()) } else { Err(error!("body-plan-malformed", plan = id)) }
}

impl BodyPlan {
    pub fn ids(&self) -> Vec<Id> {
        self.0.iter().map(|location| location.id.clone()).collect()
    }

    /// Reads a d20 as an index into the locations.
    pub fn score(&self) -> Score {
        Score::steps(self.0.iter().map(|location| location.up_to).zip(0..))
    }

    pub fn get(&self, id: &str) -> Option<&Location> {
        self.0.iter().find(|location| location.id == id)
    }

    /// A location by its name, by the face of a d20, or by its row of the injury table where only one has it.
    pub fn pick(&self, word: &str) -> Result<&Location> {
        if let Ok(face) = word.parse::<i64>() {
            let face = within("loc", face, 1, 20)?;
            return Ok(&self.0[self.score().of(face) as usize]);
        }
        let limb = |limb: Limb| itertools::Itertools::exactly_one(self.0.iter().filter(|one| one.limb == limb)).ok();
        let initials =
            |location: &&Location| location.id.split('_').filter_map(|part| part.chars().next()).eq(word.chars());
        match names::pick(word, "location", self.0.iter().map(|location| &location.id)) {
            Ok(id) => self.get(&id).ok_or_else(|| names::unknown_as_typed(word, "location", self.ids())),
            Err(error) => self.0.iter().find(initials).or_else(|| limb(Limb::pick(word).ok()?)).ok_or(error),
        }
    }
}
