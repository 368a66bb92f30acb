//! `balance`: the party against one, two, three… of a foe.

use super::chart::{Plot, Series};
use super::figures::{Figure, decimal, percent};
use super::simulate::{self, Setting};
use super::what_if::WhatIf;
use super::{arena, files, report};
use crate::base::error::{Result, fail};
use crate::base::interrupt;
use crate::base::names::Id;
use crate::base::text::{Language, Text, Tone, msg};
use crate::base::typed::{list_items, read_integer};
use crate::fallout::foes::{self, MAX_COPIES};
use crate::host::actor::{self, Side};
use crate::host::command::line::{Token, split_verb};
use crate::host::command::{Args, Command, Takes};
use crate::host::play::Play;
use crate::odds::{Ending, Estimate, Plan, Totals};
use crate::session::{self, Session};
use itertools::Itertools;
use serde_json::{Value, json};
use textwrap::core::display_width;

/// The larger fights cost the most to play, and differ the least from their neighbours.
const USUAL_COUNTS: [i64; 9] = [1, 2, 3, 4, 5, 6, 8, 10, 12];
const MAX_COUNT: i64 = 30;
/// No more foes are tried once the party has lost this many fights out of as many.
const HOPELESS: u64 = 10;
/// Less than that of `simulate`, since each row loads the rules for itself, and work goes slower in a large fight.
const BUDGET: u64 = simulate::USUAL_WORK * 3 / 5;
const WIDTH: usize = 80;
const BAR_WIDTHS: (usize, usize) = (10, 20);

pub fn command() -> Command {
    session::command("balance", "odds", run)
        .word("foes", Takes::Phrase(foes::profile_ids))
        .option("max", Takes::Integer(1, MAX_COUNT))
        .with(simulate::how_to_fight)
        .option("svg", Takes::Path)
        .option("csv", Takes::Path)
        .with(simulate::how_to_run)
        .any_option(|_| Ok(Vec::new()))
        .latecomer()
        .example("balance raider max=3 runs=5")
        .example("balance 2 raider,wild_dog max=2 runs=5")
}

/// Each kind of foe: how many of it there are in one lot, and the rest of what `spawn` takes.
fn lot(args: &Args) -> Result<Vec<(i64, String)>> {
    let options = args.others.iter().map(|(key, value)| Token::Option(key.clone(), value.clone())).collect_vec();
    let kind = |item: &str| {
        let (count, words) = match split_verb(item) {
            (first, rest) if first.parse::<i64>().is_ok() => (read_integer("foes", first, 1, MAX_COPIES)?, rest),
            _ => (1, item),
        };
        if words.is_empty() {
            fail!("balance-needs-foe");
        }
        Ok((count, [words.to_owned()].into_iter().chain(options.iter().map(Token::to_string)).join(" ")))
    };
    let kinds: Vec<_> = list_items(&args.word("foes")).map(kind).collect::<Result<_>>()?;
    if kinds.is_empty() {
        fail!("balance-needs-foe");
    }
    Ok(kinds)
}

/// The XP and the levels of one lot, and the levels of the party.
#[derive(Default)]
struct Worth {
    xp: i64,
    levels: i64,
    party_levels: i64,
}

fn worth(play: &Play) -> Result<Worth> {
    let mut worth = Worth::default();
    for id in arena::survey(play)?.standing.iter().map(|fighter| &fighter.0) {
        let sheet = actor::sheet(play, id)?;
        if actor::side(play, id)? == Side::Party {
            worth.party_levels += sheet.level();
        } else {
            (worth.xp, worth.levels) = (worth.xp + sheet.xp, worth.levels + sheet.level());
        }
    }
    Ok(worth)
}

#[derive(Default)]
struct LineUp {
    /// The fights worth playing, each with its number of lots.
    fights: Vec<(i64, Setting)>,
    /// Only 2d20 has levels and XP to go by.
    worth: Option<Worth>,
    /// The work of one of each fight.
    work: u64,
    /// The work that it took to find that out.
    spent: u64,
}

fn line_up(session: &Session, what_if: &WhatIf, plan: &Plan, args: &Args) -> Result<LineUp> {
    let (lot, most, mut found) = (lot(args)?, args.integer("max"), LineUp::default());
    for count in most.map_or(USUAL_COUNTS.to_vec(), |most| (1..=most).collect()) {
        let spawns = lot.iter().map(|(each, words)| format!("{} {words}", each * count)).collect();
        let mut setting = what_if.within(session, None, |play| {
            let setting = simulate::setting(play, what_if, &arena::of(play, None, Vec::new(), spawns)?, args)?;
            if count == 1 && play.is_2d20()? {
                found.worth = Some(worth(play)?);
            }
            Ok(setting)
        })?;
        setting.label = format!("×{count}").into();
        let scouted = setting.scene.scout(plan, if most.is_some() { 0 } else { HOPELESS })?;
        (found.work, found.spent) = (found.work + scouted.work, found.spent + scouted.spent);
        found.fights.push((count, setting));
        if scouted.is_hopeless && most.is_none() {
            break;
        }
    }
    Ok(found)
}

/// The chance that someone goes down, that all do, and then the means.
fn figures(totals: &Totals, supplies: &[&Id]) -> Vec<Figure> {
    let spent = |id: &&Id| {
        let mean = totals.party.spent.get(*id).map_or(Estimate::exact(0.0), |sum| totals.mean(*sum));
        Figure::new(id, super::figures::field_name(id), false, mean)
    };
    let outcome = [
        Figure::new("down", msg!("balance-down"), true, totals.share(totals.party.down)),
        Figure::new("defeat", msg!("balance-defeat"), true, totals.share(totals.endings[Ending::Defeat as usize])),
        Figure::new("rounds", msg!("simulate-rounds"), false, totals.mean(totals.rounds)),
    ];
    outcome.into_iter().chain(supplies.iter().map(spent)).collect()
}

fn table(counts: &[i64], rows: &[Vec<Figure>], language: Language) -> Text {
    let amount = |figure: &Figure| match figure.is_chance {
        true => Text::from(percent(figure.estimate.value, language)),
        false => decimal(figure.estimate.value, 1, language).into(),
    };
    let heading = ["".into()].into_iter().chain(rows[0].iter().map(|figure| figure.label.clone().tone(Tone::Faint)));
    let mut grid = vec![heading.collect_vec()];
    for (count, figures) in counts.iter().zip(rows) {
        let count = Text::from(format!("×{count}")).tone(Tone::Strong);
        grid.push([count].into_iter().chain(figures.iter().map(amount)).collect());
    }
    let used = Text::Grid(grid.clone()).plain(language).lines().map(display_width).max().unwrap_or(0);
    let width = (WIDTH - 2).saturating_sub(used).clamp(BAR_WIDTHS.0, BAR_WIDTHS.1);
    grid[0].push("".into());
    for (cells, figures) in grid[1..].iter_mut().zip(rows) {
        let [some, all] = [0, 1].map(|index| (figures[index].estimate.value * width as f64).round() as usize);
        let parts = [
            Text::from("█".repeat(all)).tone(Tone::Bad),
            Text::from("▒".repeat(some.saturating_sub(all))).tone(Tone::Warning),
            Text::from("·".repeat(width - some.max(all))).tone(Tone::Faint),
        ];
        cells.push(Text::join(parts, ""));
    }
    Text::Grid(grid)
}

fn write_files(session: &mut Session, args: &Args, title: &str, counts: &[i64], rows: &[Vec<Figure>]) -> Result<()> {
    let series = |index: usize| Series {
        name: rows[0][index].label.clone(),
        values: rows.iter().map(|figures| Some(figures[index].estimate.value)).collect(),
    };
    let plot = Plot {
        title: title.to_owned(),
        up: Some(msg!("chart-chance")),
        labels: counts.iter().map(|count| format!("×{count}")).collect(),
        series: vec![series(0), series(1)],
        as_lines: true,
        ..Plot::default()
    };
    files::write(session, args, &plot, || {
        let heading = ["command", "method", "count"].into_iter().chain(rows[0].iter().map(|one| one.id.as_str()));
        let row = |(count, figures): (&i64, &Vec<Figure>)| {
            let start = [format!("balance {title}"), "simulated".to_owned(), count.to_string()];
            start.into_iter().chain(figures.iter().map(|figure| figure.estimate.value.to_string())).collect()
        };
        [heading.map(files::as_text).collect()].into_iter().chain(counts.iter().zip(rows).map(row)).collect()
    })
}

fn run(session: &mut Session, args: &Args) -> Result<Value> {
    let (what_if, language) = (WhatIf::read(session, args)?, session.rules.language.get());
    let mut plan = simulate::plan(session, args, args.integer("runs"))?;
    let LineUp { fights, worth, work, spent } = interrupt::listen_during(|| line_up(session, &what_if, &plan, args))?;
    let (counts, settings): (Vec<i64>, Vec<Setting>) = fights.into_iter().unzip();
    let is_cut = !args.has("runs") && simulate::cut_to_fit(&mut plan, work, BUDGET.saturating_sub(spent));
    let totals = simulate::play_all(session, &plan, &settings)?;

    let spent = totals.iter().flat_map(|totals| &totals.party.spent).filter(|(_, sum)| sum.total != 0);
    let supplies = spent.map(|(id, _)| id).sorted().dedup().collect_vec();
    let rows = totals.iter().map(|totals| figures(totals, &supplies)).collect_vec();
    let title = lot(args)?.iter().map(|(count, words)| format!("{count} {words}")).join(", ");
    let heading = Text::list([msg!("balance-heading", foes = &title), what_if.label()]);
    session.say(heading.tone(Tone::Strong));
    session.say(table(&counts, &rows, language));
    if let Some(Worth { xp, levels, party_levels }) = worth {
        session.say(msg!("balance-worth", xp = xp, levels = levels, party = party_levels));
    }

    let margins = rows.iter().flatten().filter(|figure| figure.is_chance).filter_map(|one| one.estimate.margin());
    let (runs, margin) = (totals[0].runs, decimal(margins.fold(0.0, f64::max) * 100.0, 0, language));
    let method = msg!("balance-method", runs = runs, seed = plan.seed, margin = margin);
    let closer = is_cut.then(|| msg!("balance-closer", more = plan.runs * 10));
    report::say_footing(session, &plan, &settings, &totals, Text::join([method].into_iter().chain(closer), " "));
    write_files(session, args, &title, &counts, &rows)?;

    let fight = |((count, setting), totals): ((&i64, &Setting), &Totals)| {
        let mut json = report::to_json(&plan, setting, totals, language);
        json["count"] = json!(count);
        json
    };
    let fights = counts.iter().zip(&settings).zip(&totals).map(fight).collect_vec();
    Ok(json!({ "runs": runs, "seed": plan.seed, "interrupted": runs < plan.runs, "fights": fights }))
}
