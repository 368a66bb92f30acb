//! `simulate`: the fight at hand, played to its end many times.

use super::what_if::{self, WhatIf};
use super::{MAX_RUNS, arena, report};
use crate::base::error::Result;
use crate::base::names::Id;
use crate::base::text::{Text, Tone, msg};
use crate::base::typed::read_integer;
use crate::fallout::commands::combat::foes;
use crate::fallout::variant;
use crate::fallout::{attack, gear, stats};
use crate::host::actor::{self, Side};
use crate::host::command::{Args, Command, Takes};
use crate::host::play::{Play, Policy};
use crate::odds::{Arena, Plan, Scene, Tactics, Totals};
use crate::session::{self, Session};
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::Value;

const USUAL_RUNS: i64 = 2000;
/// Unless the GM names a number of runs, they are cut to fit this much [`Play::work`].
pub const USUAL_WORK: u64 = 1_000_000;
const FEWEST_RUNS: u64 = 20;
const USUAL_ROUNDS: i64 = 50;

pub fn command() -> Command {
    session::command("simulate", "odds", run)
        .optional_word("encounter", Takes::NameOrPath(crate::fallout::commands::combat::foes::encounter_ids))
        .with(how_to_fight)
        .option("wave", Takes::List)
        .option("run", Takes::Integer(1, MAX_RUNS))
        .with(how_to_run)
}

/// The options that `simulate` and `balance` share are these, and [`how_to_run`].
pub fn how_to_fight(command: Command) -> Command {
    command
        .option("runs", Takes::Integer(1, MAX_RUNS))
        .with(what_if::options)
        .option("tactics", Takes::Name("tactics", |play| Policy::ids(play, Tactics::FOLDER)))
}

pub fn how_to_run(command: Command) -> Command {
    command
        .option("rounds", Takes::Integer(1, 10_000))
        .option("seed", Takes::Integer(0, MAX_RUNS))
        .option("cores", Takes::Integer(1, 256))
}

/// A game to fight in, and what there is to say of it.
pub struct Setting {
    pub label: Text,
    pub tactics: Text,
    /// What the fights leave out or make up.
    pub caveats: Vec<Text>,
    /// Everyone's id and name, in order of entry.
    pub names: Vec<(Id, Text)>,
    /// The offers of the rules that are being tried which the tactics do not name, each with its rule.
    pub unnamed: Vec<(Text, Id)>,
    pub scene: Scene,
}

/// A last number, as in `simulate toll_bridge 1000`, is the number of runs, unless it is part of an encounter's name.
fn encounter_and_runs(play: &Play, args: &Args) -> Result<(Option<Id>, Option<i64>)> {
    let (words, runs) = (args.word("encounter"), args.integer("runs"));
    let (name, last) = words.rsplit_once(' ').unwrap_or(("", &words));
    if runs.is_some() || last.parse::<i64>().is_err() || foes::source(play, &words).is_ok() {
        return Ok((args.text("encounter"), runs));
    }
    Ok(((!name.is_empty()).then(|| name.into()), Some(read_integer("runs", last, 1, MAX_RUNS)?)))
}

fn caveats(play: &Play, arena: &Arena) -> Result<Vec<Text>> {
    let (system, mut caveats) = (play.rules.root(&play.system()?), Vec::new());
    let (mut sketchy, mut unarmed) = (Vec::new(), Vec::new());
    for id in &actor::all(play)?.0 {
        let sheet = variant::sheet::shown(play, id)?;
        if sheet.paper && !sheet.systems.contains_key(&system) && actor::side(play, id)? != Side::Neutral {
            let lacks_numbers = stats::attributes_of(play, &sheet)?.iter().any(|id| !sheet.special.contains_key(id));
            sketchy.extend(lacks_numbers.then(|| id.clone()));
            unarmed.extend((attack::usual_weapon(play, id)?.id == gear::UNARMED).then(|| id.clone()));
        }
    }
    if let Some(first) = sketchy.first() {
        let value = play.constant("default_attribute")?;
        caveats.push(msg!("simulate-sketchy", names = actor::names(play, &sketchy), value = value, id = first));
    }
    caveats.extend(
        unarmed.first().map(|first| msg!("simulate-unarmed", names = actor::names(play, &unarmed), id = first)),
    );
    let waves = arena::waves_left_out(play, arena)?;
    caveats.extend((!waves.is_empty()).then(|| msg!("simulate-waves-left-out", waves = waves.join(","))));
    Ok(caveats)
}

pub fn setting(play: &Play, what_if: &WhatIf, arena: &Arena, args: &Args) -> Result<Setting> {
    let tactics = Tactics::load(play, args.text("tactics").as_ref())?;
    let file = format!("{}{}.lua", Tactics::FOLDER, tactics.id);
    Ok(Setting {
        label: what_if.label(),
        unnamed: what_if.offers_left(tactics.uses()),
        tactics: msg!("simulate-tactics", file = file, ignores = tactics.ignores),
        names: actor::all(play)?.0.iter().map(|id| (id.clone(), actor::name(play, id))).collect(),
        scene: Scene::of(play, arena.clone())?,
        // Last, since it opens the fight.
        caveats: caveats(play, arena)?,
    })
}

pub fn plan(session: &Session, args: &Args, runs: Option<i64>) -> Result<Plan> {
    Ok(Plan {
        seed: args.integer("seed").map_or(session.draft()?.dice().generator.next_seed(), |seed| seed as u64),
        runs: runs.unwrap_or(USUAL_RUNS) as u64,
        cores: args
            .integer("cores")
            .map_or(std::thread::available_parallelism().map_or(1, usize::from), |n| n as usize),
        max_rounds: args.integer("rounds").unwrap_or(USUAL_ROUNDS),
        tactics: args.text("tactics"),
    })
}

/// Cuts the runs to fit a budget, when each is this much work. True if that is fewer than usual.
pub fn cut_to_fit(plan: &mut Plan, work: u64, budget: u64) -> bool {
    let affordable = (budget / work.max(1)).clamp(FEWEST_RUNS, plan.runs);
    plan.runs = affordable - affordable % 10u64.pow(affordable.ilog10());
    plan.runs < USUAL_RUNS as u64
}

/// Plays every setting's fights, under a progress bar, until they are done or the GM stops them.
pub fn play_all(session: &Session, plan: &Plan, settings: &[Setting]) -> Result<Vec<Totals>> {
    let scenes: Vec<&Scene> = settings.iter().map(|setting| &setting.scene).collect();
    let template =
        format!("{{wide_bar}} {{pos}}/{{len}}  {}", msg!("simulate-stop").plain(session.rules.language.get()));
    let bar = ProgressBar::new(plan.runs * scenes.len() as u64);
    bar.set_style(ProgressStyle::with_template(&template).unwrap_or_else(|_| ProgressStyle::default_bar()));
    bar.tick();
    let totals = crate::base::interrupt::listen_during(|| Scene::simulate(&scenes, plan, &|| bar.inc(1)));
    bar.finish_and_clear();
    if cfg!(unix) && crate::base::interrupt::is_requested() && !bar.is_hidden() {
        // The bar fills its line, so the terminal has echoed `^C` on the next, and left the bar above.
        eprint!("\x1b[A\r\x1b[J");
    }
    totals
}

fn run(session: &mut Session, args: &Args) -> Result<Value> {
    let changed = WhatIf::read(session, args)?;
    let (encounter, runs) = encounter_and_runs(&session.draft()?, args)?;
    let mut plan = plan(session, args, runs)?;
    let set_up = |what_if: &WhatIf| {
        what_if.within(session, None, |play| {
            setting(play, what_if, &arena::of(play, encounter.clone(), args.texts("wave"), Vec::new())?, args)
        })
    };
    if let Some(run) = args.integer("run") {
        let (fight, lines) = set_up(&changed)?.scene.transcript(&plan, run as u64)?;
        lines.into_iter().for_each(|line| session.say(line));
        return Ok(report::one_fight(session, &plan, run, &fight));
    }
    let mut settings = Vec::new();
    if changed.changes_anything() {
        settings.push(set_up(&changed.opposite())?);
    }
    settings.push(set_up(&changed)?);

    if runs.is_none() {
        let work = settings.iter().map(|setting| Ok(setting.scene.scout(&plan, 0)?.work)).sum::<Result<u64>>()?;
        if cut_to_fit(&mut plan, work, USUAL_WORK) {
            session.say(msg!("simulate-fewer", runs = plan.runs, more = plan.runs * 10).tone(Tone::Faint));
        }
    }
    let totals = play_all(session, &plan, &settings)?;
    Ok(report::many_fights(session, &plan, &settings, &totals))
}
