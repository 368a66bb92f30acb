//! How a simulation starts a fight and sees how it stands: in 2d20 directly, and elsewhere by the system's commands.

use crate::base::error::{Result, fail};
use crate::base::names::{self, Id};
use crate::campaign::{GAME, Record};
use crate::fallout::combat::Combat;
use crate::fallout::commands::combat::foes;
use crate::fallout::encounter::{self, Encounter};
use crate::fallout::health::{self, Life};
use crate::fallout::zones;
use crate::host::actor;
use crate::host::command::line::Token;
use crate::host::command::{self, run};
use crate::host::play::Play;
use crate::odds::{Arena, Standing, Survey};
use itertools::Itertools;

pub fn of(play: &Play, encounter: Option<Id>, waves: Vec<Id>, spawns: Vec<String>) -> Result<Arena> {
    let system = play.system()?;
    if ["combat", "next", "status"].into_iter().any(|id| !command::find(play, id).is_ok_and(|one| one.id == id)) {
        fail!("simulate-system-unfit", system = system);
    }
    Ok(match play.is_2d20()? {
        true => Arena { open: open_2d20, survey: survey_2d20, encounter, waves, spawns },
        false => Arena { open: open_by_commands, survey: survey_by_status, encounter, waves, spawns },
    })
}

/// Starts the arena's encounter in place of any fight that is on, or else makes sure that one is.
fn begin(play: &Play, arena: &Arena, is_on: bool, start: impl FnOnce(&Id) -> Result<()>) -> Result<()> {
    if !arena.spawns.is_empty() {
        return face(play, &arena.spawns, is_on);
    }
    let Some(name) = &arena.encounter else { return if is_on { Ok(()) } else { run(play, "combat").map(|_| ()) } };
    if is_on {
        run(play, "combat end")?;
    }
    start(name)
}

/// Has the party fight these foes and no others, on open ground.
fn face(play: &Play, spawns: &[String], is_on: bool) -> Result<()> {
    // First, or the party would find its loot as the fight ends.
    play.write(Encounter::key(&GAME), Encounter::default())?;
    if is_on {
        run(play, "combat end")?;
    }
    zones::clear(play)?;
    let present = actor::all(play)?.0.len();
    spawns.iter().try_for_each(|words| run(play, &format!("spawn {words}")).map(|_| ()))?;
    join(play, &encounter::combatants(play, &actor::all(play)?.0[present..])?)
}

fn open_2d20(play: &Play, arena: &Arena) -> Result<()> {
    begin(play, arena, play.game::<Combat>()?.is_on(), |name| {
        run(play, &format!("encounter {}", Token::Quoted(name.to_string()))).map(|_| ())
    })?;
    call_waves(play, arena).map(|_| ())
}

/// Of an encounter, other systems take the foes and the rounds in which they come.
fn open_by_commands(play: &Play, arena: &Arena) -> Result<()> {
    begin(play, arena, read_status(play)?.round.is_some(), |name| {
        let opening = play.quietly(|| encounter::set_up(play, &foes::source(play, name)?))?;
        join(play, &encounter::combatants(play, &opening.foes)?)
    })?;
    let arrived = play.quietly(|| call_waves(play, arena))?;
    if arrived.is_empty() { Ok(()) } else { join(play, &arrived) }
}

fn call_waves(play: &Play, arena: &Arena) -> Result<Vec<Id>> {
    let known = encounter::waves(play)?;
    let waves = arena.waves.iter().map(|word| names::pick(word, "wave", &known)).collect::<Result<Vec<_>>>()?;
    encounter::bring_in(play, |squad| squad.wave.as_ref().is_some_and(|wave| waves.contains(wave)))
}

/// The waves that will never come, since nobody calls them. This opens the fight in `play`.
pub fn waves_left_out(play: &Play, arena: &Arena) -> Result<Vec<Id>> {
    play.whole(|| (arena.open)(play, arena))?;
    let encounter = play.game::<Encounter>()?;
    let uncalled = encounter.waiting.iter().filter(|squad| squad.round.is_none());
    Ok(uncalled.filter_map(|squad| squad.wave.clone()).unique().collect())
}

fn join(play: &Play, fighters: &[Id]) -> Result<()> {
    run(play, &format!("combat {}", fighters.join(","))).map(|_| ())
}

/// How the fight stands, in whichever system is in play.
pub fn survey(play: &Play) -> Result<Survey> {
    if play.is_2d20()? { survey_2d20(play) } else { read_status(play) }
}

pub fn standing_2d20(play: &Play, actor: &Id) -> Result<Standing> {
    Ok(match health::life(play, actor)? {
        Life::Up => Standing::Up,
        Life::Dead => Standing::Dead,
        _ => Standing::Down,
    })
}

fn survey_2d20(play: &Play) -> Result<Survey> {
    let combat = play.game::<Combat>()?;
    let standing = |id: &Id| Ok((id.clone(), standing_2d20(play, id)?));
    Ok(Survey {
        round: combat.is_on().then_some(combat.round),
        turn: combat.current.clone(),
        standing: combat.order.iter().map(|combatant| standing(&combatant.id)).collect::<Result<_>>()?,
        foes_coming: encounter::expects_more(play)?,
    })
}

/// Brings in the reinforcements that are due, which only 2d20's `next` does by itself.
fn survey_by_status(play: &Play) -> Result<Survey> {
    let survey = read_status(play)?;
    if !survey.foes_coming {
        return Ok(survey);
    }
    let arrived = play.quietly(|| encounter::reinforce(play, survey.round.unwrap_or(0)))?;
    if arrived.is_empty() { Ok(survey) } else { join(play, &arrived).and_then(|()| read_status(play)) }
}

fn read_status(play: &Play) -> Result<Survey> {
    let has_brief = command::find(play, "status")?.options.iter().any(|option| option.id == "brief");
    let status = play.quietly(|| run(play, if has_brief { "status +brief" } else { "status" }))?;
    if status["standing"].is_null() {
        fail!("simulate-system-unfit", system = play.system()?);
    }
    let (words, mut standing) = (&status["standing"], Vec::new());
    for id in &actor::all(play)?.0 {
        let word = words[id.as_str()].as_str();
        standing.extend(word.map(Standing::pick).transpose()?.map(|state| (id.clone(), state)));
    }
    let (round, turn) = (status["round"].as_i64().filter(|round| *round > 0), status["turn"].as_str().map(Id::from));
    Ok(Survey { round, turn, standing, foes_coming: encounter::expects_more(play)? })
}
