//! Fallout as the host sees it.

use super::combat::{self, Combat};
use super::cost::Payment;
use super::health::{clock, consumable, modifiers};
use super::zones::hazards;
use super::{ap, body, characters, commands, foes, sheet_file, stats};
use crate::base::error::{Error, Result};
use crate::base::names::Id;
use crate::base::text::Text;
use crate::campaign::GAME;
use crate::host::Game;
use crate::host::actor::{self, Period, Side};
use crate::host::command::Command;
use crate::host::hooks::{Context, Cost, Hook, Number, Ratings};
use crate::host::play::Play;
use crate::host::rules::files::{self, Source};
use crate::host::rules::toml_file;
use crate::host::rules::{Rule, Rulebook, Variant};

pub struct Fallout;

impl Game for Fallout {
    fn quote(
        &self,
        play: &Play,
        cost: &Cost,
        payer: Option<&Id>,
        occasion: &Context,
        purpose: &str,
    ) -> Result<Option<Cost>> {
        cost.quote(play, payer, occasion, purpose)
    }

    fn pay(&self, play: &Play, cost: &Cost, payer: Option<&Id>, occasion: &Context, purpose: &str) -> Result<()> {
        cost.pay(play, payer, occasion, purpose)
    }

    fn adjust(&self, play: &Play, hook: &Hook, context: &Context, number: &mut Number) -> Result<()> {
        modifiers::apply(play, hook, context, number)
    }

    fn in_combat(&self, play: &Play) -> Result<bool> {
        Ok(play.game::<Combat>()?.is_on())
    }

    fn period_ending(&self, play: &Play, period: Period) -> Result<()> {
        if period == Period::Combat { clock::note_combat(play) } else { Ok(()) }
    }

    fn end_modifiers(&self, play: &Play, actor: &Id, period: Period, whose: Option<&Id>) -> Result<()> {
        modifiers::end_period(play, actor, period, whose)
    }

    fn actor_leaving(&self, play: &Play, actor: &Id) -> Result<()> {
        combat::leave(play, actor)
    }

    fn whose_turn(&self, play: &Play) -> Result<Id> {
        combat::whose_turn(play)
    }

    fn is_term(&self, play: &Play, id: &Id) -> Result<bool> {
        Ok(stats::skill_ids(play)?.contains(id))
    }

    fn prompt(&self, play: &Play) -> Result<Option<Text>> {
        commands::combat::prompt(play)
    }

    fn vary(&self, rules: &Rulebook, system: &Rule, variant: &mut Variant) -> Result<Vec<Command>> {
        super::variant::complete(rules, system, variant)
    }

    fn thing_of(&self, owner: &Id, weapon: &actor::Weapon) -> crate::host::hooks::Live {
        super::gear::thing_script::live(super::gear::settle::thing_of(owner, weapon))
    }

    fn skill_of(&self, play: &Play, weapon: &actor::Weapon) -> Result<Id> {
        super::variant::skill_for_scripts(play, weapon)
    }

    fn gear_rules(&self, play: &Play, actor: &Id) -> Result<Ratings> {
        super::gear::rules::of_actor(play, actor)
    }

    fn add_actions(&self, play: &Play, panel: &mut crate::host::panel::Panel) -> Result<()> {
        super::commands::actions::add(play, panel)
    }

    fn enter_demo(&self, play: &Play) -> Result<()> {
        for source in files::built_in("rules/demo/") {
            sheet_file::enter(play, sheet_file::read(play, &source)?)?;
        }
        let players = actor::on_side(play, Side::Party)?.len() as i64;
        play.edit(&GAME, |pools: &mut ap::Pools| pools.gm = players)
    }
}

/// Reads now all the data that play reads on first use.
pub fn check_data(play: &Play) -> Result<Vec<Error>> {
    for name in ["difficulties", "cover", "terrain"] {
        play.rules.data::<i64>(name)?;
    }
    hazards::hazard_ids(play)?;
    hazards::trap_ids(play)?;
    consumable::all(play)?;
    for (id, _) in foes::files(play, "foes")?.iter().filter(|(_, source)| !source.built_in) {
        foes::profile(play, id)?;
    }
    body::plan_ids(play)?;
    characters::validate(play)?;
    super::api::results::declared(&play.rules)?;
    Ok([unusable_skills(play)?, crate::host::items::declared::slips(play)?].concat())
}

fn unusable_skills(play: &Play) -> Result<Vec<Error>> {
    let (mut warnings, sources) = (Vec::new(), play.rules.files.data("skills")?);
    for (id, skill) in stats::skills(play)?.iter() {
        if let Err(error) = stats::attribute_in_file(play, &skill.attribute) {
            let is_there = |source: &&Source| {
                toml_file::read_folded::<toml::Table>(source).is_ok_and(|table| table.contains_key(id.as_str()))
            };
            let source = sources.iter().rfind(is_there);
            warnings.extend(source.map(|source| toml_file::locate(source, &[id, "attribute"], error.for_the_gm())));
        }
    }
    Ok(warnings)
}
