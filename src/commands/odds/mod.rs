//! `odds`, `compare` and `simulate`: what would happen, without its happening.

pub(super) mod arena;
mod balance;
mod chart;
mod compare;
mod figures;
mod files;
mod picture;
mod report;
mod simulate;
mod sweep;
mod what_if;

use crate::base::error::{Result, fail};
use crate::base::names::Id;
use crate::base::text::{Language, Text, Tone, msg};
use crate::host::command::{Args, Command, Takes};
use crate::host::play::Policy;
use crate::odds::{Distribution, Odds};
use crate::session::{self, Session};
use figures::Figure;
use itertools::Itertools;
use serde_json::{Map, Value, json};
use sweep::Sweep;
use what_if::{POLICIES, WhatIf};

const MAX_RUNS: i64 = 1_000_000_000;

pub fn commands() -> Vec<Command> {
    vec![
        session::command("odds", "odds", odds)
            .with(question)
            .example("odds attack ada scav_1")
            .example("odds test ada sneak d=1..5 buy=0..3")
            .example("odds test ada sneak d=2 policy=luck_on_failure")
            .example("odds roll 4d6kh3 svg=dice.svg csv=dice.csv"),
        session::command("compare", "odds", compare::run).with(question),
        simulate::command(),
        balance::command(),
    ]
}

/// The word and options that `odds` and `compare` share.
fn question(command: Command) -> Command {
    command
        .word("command", Takes::Command)
        .with(what_if::options)
        .option("policy", Takes::Name("policy", |play| Policy::ids(play, POLICIES)))
        .option("chart", Takes::Text)
        .option("svg", Takes::Path)
        .option("csv", Takes::Path)
        .option("runs", Takes::Integer(1, MAX_RUNS))
}

/// The odds of one command line.
struct Case {
    line: String,
    odds: Odds,
    /// The one that matters most comes first.
    figures: Vec<Figure>,
    /// What its policy does, if it has one.
    policy: Option<Text>,
    caveats: Vec<Text>,
    /// The entries of its `use=`, and whether each took an offer on any roll.
    uses: Vec<(Id, bool)>,
}

impl Case {
    fn work_out(session: &Session, what_if: &WhatIf, line: &str, args: &Args) -> Result<Case> {
        what_if.within(session, Some(line), |play| {
            let (mut call, policy) = (crate::host::command::read(play, line)?, play.policy.borrow().clone());
            if matches!(call.command.run, crate::host::command::Run::Session(_)) {
                fail!("odds-of-no-roll", command = &call.command.id);
            }
            let named = call.orders.uses.clone();
            call.orders.uses.extend(policy.iter().flat_map(|policy| policy.uses.clone()));
            let odds = Odds::of(play, &call, args.integer("runs").map(|runs| runs as u64))?;
            let figures = figures::of(play, &call, &odds)?;
            let policy = policy.map(|policy| policy.rule.summary());
            for (rule, id) in what_if.offers_left(&call.orders.uses) {
                play.caveat(msg!("odds-offer-not-taken", rule = rule, id = id));
            }
            let uses = named.iter().map(|id| (id.clone(), play.used.borrow().contains(id))).collect();
            Ok(Case { line: line.to_owned(), odds, figures, policy, caveats: play.caveats.take(), uses })
        })
    }

    /// Notes each entry of `use=` that took nothing in any of these cases.
    fn note_unused<'a>(cases: impl IntoIterator<Item = &'a mut Case>) {
        let cases: Vec<_> = cases.into_iter().collect();
        let taken: Vec<Id> =
            cases.iter().flat_map(|case| &case.uses).filter(|one| one.1).map(|one| one.0.clone()).collect();
        for case in cases {
            let unused = case.uses.iter().map(|one| &one.0).filter(|id| !taken.contains(id)).unique();
            case.caveats.extend(unused.map(|id| msg!("use-never-came-up", id = id)));
        }
    }

    /// Fails if none of these cases has a result, with the reason that the rules gave.
    fn check(cases: &[Case]) -> Result<()> {
        if cases.iter().any(|case| !case.odds.fields.is_empty()) {
            return Ok(());
        }
        match cases.iter().find_map(|case| case.odds.refusal.as_ref()) {
            Some((error, _)) => Err(error.clone()),
            None => fail!("odds-of-nothing"),
        }
    }

    fn figure(&self, id: &str) -> Option<&Figure> {
        self.figures.iter().find(|figure| figure.id == id)
    }

    /// The field to draw: the one that `chart=` names, or else the most telling number.
    fn charted(&self, args: &Args, language: Language) -> Result<Option<(Id, &Distribution)>> {
        let fields = &self.odds.fields;
        let id = match args.text("chart") {
            Some(word) => Some(figures::pick_field(&word, fields.keys().map(String::as_str), language)?),
            None => figures::most_telling(&self.odds),
        };
        Ok(id.and_then(|id| Some((id.clone(), fields.get(id.as_str())?))))
    }

    fn to_json(&self, language: Language) -> Value {
        let odds = &self.odds;
        let each_value = |entry: &dyn Fn(f64) -> Value| -> Map<String, Value> {
            let values = |field: &Distribution| field.iter().map(|(value, p)| (value.to_string(), entry(p))).collect();
            odds.fields.iter().map(|(id, field)| (id.clone(), Value::Object(values(field)))).collect()
        };
        let figures = self.figures.iter().map(|figure| (figure.id.to_string(), figure.estimate.to_json()));
        let mut json = json!({ "command": self.line, "method": method([self]), "residual": odds.residual });
        json["fields"] = each_value(&Value::from).into();
        json["figures"] = Value::Object(figures.collect());
        if let Some(runs) = odds.runs {
            json["runs"] = runs.into();
            json["intervals"] = each_value(&|chance| json!(odds.chance(chance).interval)).into();
        }
        if let Some((error, chance)) = &odds.refusal {
            json["refused"] = json!({ "chance": chance, "message": error.message.plain(language) });
        }
        json["notes"] = self.caveats.iter().map(|caveat| caveat.plain(language)).collect();
        json
    }
}

fn method<'a>(cases: impl IntoIterator<Item = &'a Case>) -> &'static str {
    if cases.into_iter().all(|case| case.odds.runs.is_none()) { "exact" } else { "simulated" }
}

/// Says how some odds were found, and what they leave out.
fn say_method(session: &mut Session, cases: &[&Case]) {
    let language = session.rules.language.get();
    let refused = cases.iter().filter_map(|case| Some((case, case.odds.refusal.as_ref()?)));
    if let Some((case, (error, chance))) = refused.max_by(|a, b| a.1.1.total_cmp(&b.1.1)) {
        let (chance, reason) = (figures::percent(*chance, language), error.message.clone());
        let warning = match case.odds.fields.is_empty() {
            true => msg!("odds-always-refused", command = &case.line, reason = reason),
            false => msg!("odds-refused", command = &case.line, chance = chance, reason = reason),
        };
        session.say(warning.tone(Tone::Warning));
    }
    for caveat in cases.iter().flat_map(|case| &case.caveats).unique_by(|caveat| caveat.plain(language)) {
        session.say(caveat.clone().tone(Tone::Warning));
    }
    let method = match cases.iter().filter_map(|case| case.odds.runs).min() {
        Some(runs) => msg!("odds-simulated", runs = runs).tone(Tone::Warning),
        None => msg!("odds-exact").tone(Tone::Faint),
    };
    let policy = cases.iter().find_map(|case| case.policy.clone()).map(|policy| policy.tone(Tone::Faint));
    session.say(Text::join([method].into_iter().chain(policy), " "));
}

fn odds(session: &mut Session, args: &Args) -> Result<Value> {
    let (what_if, sweep) = (WhatIf::read(session, args)?, Sweep::read(&args.word("command"))?);
    let cases = sweep.lines.iter().map(|line| Case::work_out(session, &what_if, line, args));
    let mut cases = cases.collect::<Result<Vec<_>>>()?;
    Case::check(&cases)?;
    if !session.seat.is_gm() {
        return chances_alone(session, &cases);
    }
    Case::note_unused(&mut cases);
    figures::drop_dull(cases.iter_mut().map(|case| &mut case.figures));
    let (language, all) = (session.rules.language.get(), cases.iter().collect::<Vec<_>>());
    let (plot, result) = match cases.as_slice() {
        [case] if sweep.ranges.is_empty() => (say_case(session, case, args)?, case.to_json(language)),
        _ => {
            let points = cases.iter().map(|case| case.to_json(language));
            (sweep.say(session, &cases, args)?, json!({ "method": method(&cases), "sweep": sweep.label(points) }))
        }
    };
    say_method(session, &all);
    files::write(session, args, &plot, || match all.as_slice() {
        [case] if sweep.ranges.is_empty() => files::chances(case),
        _ => files::figures(&[(String::new(), all.clone())], &sweep),
    })?;
    Ok(result)
}

/// A player gets the chance to pass or hit, since the rest would give a foe's numbers away.
fn chances_alone(session: &mut Session, cases: &[Case]) -> Result<Value> {
    let (language, mut results) = (session.rules.language.get(), Vec::new());
    for case in cases {
        let Some(figure) = case.figure("hit").or(case.figure("passed")) else { fail!("seat-odds-of-what") };
        let line = (cases.len() > 1).then(|| Text::from(&case.line));
        session.say(Text::join(line.into_iter().chain([figure.to_text(language).tone(Tone::Strong)]), "  "));
        let (id, chance) = (figure.id.as_str(), figure.estimate.value);
        results.push(json!({
            "command": case.line, "method": method([case]),
            "fields": { id: { "false": 1.0 - chance, "true": chance } }, "figures": { id: figure.estimate.to_json() },
        }));
    }
    Ok(if results.len() == 1 { results.remove(0) } else { json!({ "method": method(cases), "sweep": results }) })
}

fn say_case(session: &mut Session, case: &Case, args: &Args) -> Result<chart::Plot> {
    let language = session.rules.language.get();
    let charted = case.charted(args, language)?;
    let line = |leading: bool| {
        let figures = case.figures.iter().filter(|figure| figure.leads == leading);
        Text::join(figures.map(|figure| figure.to_text(language)), " · ")
    };
    for line in [line(true).tone(Tone::Strong), line(false)].into_iter().filter(|line| !line.is_empty()) {
        session.say(line);
    }
    let Some((id, field)) = charted else { return Ok(chart::Plot::default()) };
    let plot = chart::Plot::of_fields(&case.line, &id, &[(Text::from(&case.line), field)]);
    if field.varies() && !field.is_boolean() || args.has("chart") {
        session.say(plot.bars_with_totals(language));
    }
    Ok(plot)
}
