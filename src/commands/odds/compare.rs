//! `compare`: the odds of two variants side by side.

use super::chart::Plot;
use super::figures::{Figure, drop_dull};
use super::sweep::{Sweep, main_figure};
use super::what_if::WhatIf;
use super::{Case, files, method, say_method};
use crate::base::error::{Result, fail};
use crate::base::text::{Language, Text, Tone, msg};
use crate::host::command::Args;
use crate::host::command::line::{self, Token};
use crate::session::Session;
use itertools::Itertools;
use serde_json::{Value, json};

/// What the two variants are called above their columns.
const LETTERS: [&str; 2] = ["A", "B"];
const SEPARATORS: [&str; 3] = ["vs", "versus", "contre"];

/// The two commands. After `vs`, options alone stand for the first command with those options.
fn split(text: &str) -> Result<[String; 2]> {
    let tokens = line::tokens(text)?;
    let separates = |token: &Token| matches!(token, Token::Word(word) if SEPARATORS.contains(&&*word.to_lowercase()));
    let sides: Vec<&[Token]> = tokens.split(separates).collect();
    match sides.as_slice() {
        [only] => Ok([only, only].map(|tokens| tokens.iter().join(" "))),
        [first @ [_, ..], changes] if changes.iter().all(|token| token.key().is_some()) => {
            let kept = first.iter().filter(|token| changes.iter().all(|change| change.key() != token.key()));
            Ok([first.iter().join(" "), kept.chain(*changes).join(" ")])
        }
        [first @ [_, ..], second] => Ok([first, second].map(|tokens| tokens.iter().join(" "))),
        _ => fail!("compare-needs-two"),
    }
}

/// Says what each letter stands for.
pub fn legend(names: &[Text; 2]) -> Text {
    let row = |(letter, name): (&str, &Text)| vec![Text::from(letter).tone(Tone::Strong), name.clone()];
    Text::Grid(LETTERS.into_iter().zip(names).map(row).collect())
}

fn pairs<'a>(first: &'a [Figure], second: &'a [Figure]) -> impl Iterator<Item = [Option<&'a Figure>; 2]> {
    let ids = first.iter().chain(second).map(|figure| &figure.id).unique();
    ids.map(move |id| [first, second].map(|figures| figures.iter().find(|figure| figure.id == *id)))
}

fn gain(pair: [Option<&Figure>; 2], language: Language) -> Text {
    pair[0].zip(pair[1]).map(|(first, second)| second.gain_over(first, language)).unwrap_or_default().into()
}

/// A row for each figure, with its two values and their difference.
pub fn table(first: &[Figure], second: &[Figure], language: Language) -> Text {
    let heading = ["".into(), LETTERS[0].into(), LETTERS[1].into(), msg!("compare-difference")];
    let mut rows = vec![heading.map(|cell: Text| cell.tone(Tone::Faint)).to_vec()];
    for pair in pairs(first, second) {
        let label = Text::list(pair[0].or(pair[1]).map(|figure| figure.label.clone()));
        let [first, second] = pair.map(|figure| figure.map_or("–".to_owned(), |figure| figure.amount(language)));
        rows.push(vec![label, first.into(), second.into(), gain(pair, language).tone(Tone::Strong)]);
    }
    Text::Grid(rows)
}

/// For each figure that both have, the second less the first.
pub fn differences(first: &[Figure], second: &[Figure]) -> Value {
    let both = pairs(first, second).filter_map(|pair| pair[0].zip(pair[1]));
    both.map(|(first, second)| (first.id.to_string(), second.estimate.less(first.estimate).to_json())).collect()
}

pub fn run(session: &mut Session, args: &Args) -> Result<Value> {
    let (changed, lines) = (WhatIf::read(session, args)?, split(&args.word("command"))?);
    if lines[0] == lines[1] && !changed.changes_anything() {
        fail!("compare-needs-two");
    }
    let what_ifs = [changed.opposite(), changed];
    let sweeps = [Sweep::read(&lines[0])?, Sweep::read(&lines[1])?];
    let sweep = &sweeps[usize::from(sweeps[0].ranges.is_empty())];
    let fits = |other: &Sweep| other.ranges.is_empty() || other.lines.len() == sweep.lines.len();
    if !sweeps.iter().all(|other| other.ranges.len() <= 1 && fits(other)) {
        fail!("compare-one-range");
    }
    let mut sides = Vec::new();
    for (what_if, own) in what_ifs.iter().zip(&sweeps) {
        let lines = own.lines.iter().cycle().take(sweep.lines.len());
        let cases = lines.map(|line| Case::work_out(session, what_if, line, args)).collect::<Result<Vec<_>>>()?;
        Case::check(&cases)?;
        sides.push(cases);
    }
    Case::note_unused(sides.iter_mut().flatten());
    let is_same = |(first, second): (&Case, &Case)| first.odds.runs.is_none() && first.odds.is_like(&second.odds);
    if sides[0].iter().zip(&sides[1]).all(is_same) {
        sides[1][0].caveats.insert(0, msg!("compare-no-difference"));
    }
    drop_dull(sides.iter_mut().flatten().map(|case| &mut case.figures));

    let language = session.rules.language.get();
    let names = [0, 1].map(|side| Text::list([msg!("command-line", line = &lines[side]), what_ifs[side].label()]));
    session.say(legend(&names));
    let plot = match sweep.ranges.is_empty() {
        true => say_pair(session, [&sides[0][0], &sides[1][0]], &names, args)?,
        false => say_sweep(session, sweep, &sides, &names, args)?,
    };
    say_method(session, &sides.iter().flatten().collect::<Vec<_>>());
    let variant = |side: usize| (names[side].plain(language), sides[side].iter().collect());
    files::write(session, args, &plot, || files::figures(&[variant(0), variant(1)], sweep))?;

    let mut points = sides[0].iter().zip(&sides[1]).map(|(first, second)| {
        json!({
            "method": method([first, second]), "first": first.to_json(language), "second": second.to_json(language),
            "difference": differences(&first.figures, &second.figures),
        })
    });
    Ok(match sweep.ranges.is_empty() {
        true => points.next().unwrap_or_default(),
        false => json!({ "method": method(sides.iter().flatten()), "sweep": sweep.label(points) }),
    })
}

fn say_pair(session: &mut Session, cases: [&Case; 2], names: &[Text; 2], args: &Args) -> Result<Plot> {
    let language = session.rules.language.get();
    let charted = cases[0].charted(args, language)?;
    session.say(table(&cases[0].figures, &cases[1].figures, language));
    // Two systems may have no number in common, but they do have a verdict.
    let shared = |id: &str| Some((id.to_owned(), [cases[0].odds.fields.get(id)?, cases[1].odds.fields.get(id)?]));
    let mut ids = charted.iter().map(|(id, _)| id).chain(cases[0].figures.iter().map(|figure| &figure.id));
    let Some((id, fields)) = ids.find_map(|id| shared(id)) else { return Ok(Plot::default()) };
    let plot = Plot::of_fields("", &id, &[0, 1].map(|side| (names[side].clone(), fields[side])));
    if !fields[0].is_boolean() {
        session.say(plot.bars(&LETTERS, language));
    }
    Ok(plot)
}

fn say_sweep(
    session: &mut Session,
    sweep: &Sweep,
    sides: &[Vec<Case>],
    names: &[Text; 2],
    args: &Args,
) -> Result<Plot> {
    let language = session.rules.language.get();
    let main = main_figure(&sides[0], args, language)?;
    let figures = |side: usize| sides[side].iter().map(|case| case.figure(&main.id)).collect::<Vec<_>>();
    let mut rows = sweep.rows(&[0, 1].map(|side| (LETTERS[side].into(), figures(side))), language);
    let gains = figures(0).into_iter().zip(figures(1)).map(|pair| gain(pair.into(), language));
    for (row, cell) in rows.iter_mut().zip([msg!("compare-difference")].into_iter().chain(gains)) {
        row.push(cell.tone(Tone::Strong));
    }
    session.say(main.label.clone().tone(Tone::Strong));
    session.say(Text::Grid(rows));
    Ok(sweep.plot("", main, &[0, 1].map(|side| (names[side].clone(), figures(side)))))
}
