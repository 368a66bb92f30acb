//! `modifier` and `cure`: lasting modifiers that the GM makes up on the spot.

use crate::base::error::{Result, fail};
use crate::base::names::{self, Id};
use crate::base::text::Text;
use crate::base::typed::read_integer;
use crate::fallout::health::modifiers::{self, Change, Lasts, Modifier, Modifiers};
use crate::host::actor::{self, Conditions, Period, conditions};
use crate::host::command::{Args, Command, Takes};
use crate::host::play::{Play, detail, say};
use serde_json::{Value, json};

const MAX_NAME: usize = 80;
/// The small words of a description, folded, in both languages.
const ON: &[&str] = &["on", "to", "sur", "en", "aux"];
const UNTIL: &[&str] = &["until", "for", "jusqu_a", "jusqu_au", "pendant"];
const FILLERS: &[&str] = &["and", "or", "the", "this", "all", "test", "tests", "et", "ou", "les", "la", "de", "cette"];

pub fn commands() -> Vec<Command> {
    vec![
        Command::general("modifier", "healing", add)
            .word("actor", Takes::Actors)
            .optional_word("description", Takes::Rest)
            .option("on", Takes::Suggested(modifiers::limits))
            .option("lasts", Takes::Suggested(|_| Ok(Lasts::words())))
            .option_unless_taken("by", Takes::Actor)
            .example("modifier ada Fever difficulty+1 on=int")
            .example("modifier moss Concussion +1 difficulty on INT and PER tests until sleep")
            .example("modifier party Inspired defense+1 str+1 lasts=scene")
            .example("modifier brick Hangover initiative-2 lasts=4h"),
        Command::general("cure", "healing", cure)
            .word("actor", Takes::Actors)
            .optional_word("name", Takes::Rest)
            .example("modifier ada Fever difficulty+1 on=int")
            .example("cure ada fever"),
    ]
}

/// Splits `defense+1` into its number and its amount. A bare `+1` is difficulty.
fn split_change(word: &str) -> Option<(&str, &str)> {
    let (number, amount) = word.split_at(word.rfind(['+', '-'])?);
    let is_amount = amount.len() > 1 && amount[1..].bytes().all(|byte| byte.is_ascii_digit());
    is_amount.then_some((number, amount))
}

/// A description, sorted into its parts: `Fever +1 difficulty on INT tests until cured`.
#[derive(Default)]
struct Clauses<'a> {
    name: Vec<&'a str>,
    /// Each number, with its amount.
    changes: Vec<(&'a str, &'a str)>,
    on: Vec<&'a str>,
    lasts: Vec<&'a str>,
}

fn clauses<'a>(play: &Play, text: &'a str) -> Result<Clauses<'a>> {
    let mut clauses = Clauses::default();
    let mut words = text.split([' ', ',']).filter(|word| !word.is_empty()).peekable();
    // The name is all that comes before the first change, so it can hold any word.
    while let Some(word) = words.next_if(|word| split_change(word).is_none()) {
        clauses.name.push(word);
    }
    let (named, mut clause) = (!clauses.name.is_empty(), None);
    while let Some(word) = words.next() {
        let is_one_of = |known: &[&str]| known.contains(&names::fold(word).as_str());
        match (split_change(word), clause) {
            (Some(("", amount)), _) => {
                let is_number = |word: &&str| modifiers::names_a_number(play, word);
                clauses.changes.push((words.next_if(is_number).unwrap_or("difficulty"), amount));
            }
            (Some(change), _) => clauses.changes.push(change),
            _ if is_one_of(ON) => clause = Some(ON),
            _ if is_one_of(UNTIL) => clause = Some(UNTIL),
            _ if is_one_of(FILLERS) => {}
            (None, Some(ON)) => clauses.on.push(word),
            (None, Some(_)) => clauses.lasts.push(word),
            (None, None) if named => fail!("modifier-stray-word", word = word),
            (None, None) => clauses.name.push(word),
        }
    }
    Ok(clauses)
}

fn read(play: &Play, args: &Args, text: &str) -> Result<Modifier> {
    let (clauses, option) = (clauses(play, text)?, args.word("on"));
    let on: Vec<Id> = crate::base::typed::list_items(&option).chain(clauses.on).map(Id::from).collect();
    let change = |(number, amount): &(&str, &str)| {
        let amount = read_integer(number, amount, -crate::base::MAX_VALUE, crate::base::MAX_VALUE)?;
        Change::read(play, &play.lineage()?, number, amount, &on)
    };
    let changes = clauses.changes.iter().map(change).collect::<Result<Vec<_>>>()?;
    let lasts = args.text("lasts").or_else(|| (!clauses.lasts.is_empty()).then(|| clauses.lasts.join(" ").into()));
    let name = clauses.name.join(" ");
    if name.chars().count() > MAX_NAME {
        fail!("modifier-name-too-long", limit = MAX_NAME);
    }
    if changes.is_empty() && !on.is_empty() {
        fail!("modifier-changes-nothing");
    }
    let (by, lasts) = (args.text("by"), lasts.map(|text| Lasts::read(&text)).transpose()?);
    let lasts = lasts.unwrap_or(if by.is_some() { Lasts::Periods(Period::NextTurn, 1) } else { Lasts::Cured });
    if by.is_some() && !matches!(lasts, Lasts::Periods(period, _) if period.goes_by_a_turn()) {
        fail!("by-needs-a-turn");
    }
    Ok(Modifier {
        id: names::fold(&name),
        name: Some(name.into()).filter(|name: &Id| !names::fold(name).is_empty()),
        changes,
        lasts,
        by,
        ..Modifier::default()
    })
}

fn keys(play: &Play, actor: &Id) -> Result<Vec<Id>> {
    Ok(play.get::<Modifiers>(actor)?.0.iter().map(Modifier::key).collect())
}

fn add(play: &Play, args: &Args) -> Result<Value> {
    let (actors, modifier) =
        (args.texts("actor"), args.text("description").map(|text| read(play, args, &text)).transpose()?);
    for actor in &actors {
        let shown = match modifier.clone() {
            Some(mut modifier) => {
                if modifier.name.is_none() {
                    let taken = keys(play, actor)?;
                    let mut ids = (1..).map(|number| Id::from(format!("modifier_{number}")));
                    modifier.id = ids.find(|id| !taken.contains(id)).unwrap_or_default();
                }
                vec![modifiers::add(play, actor, modifier)?.to_text(play)?]
            }
            None => modifiers::describe(play, actor)?,
        };
        let what = if shown.is_empty() { Text::name("none") } else { Text::list(shown) };
        say!(play, "actor-does", actor = actor::name(play, actor), what = what);
    }
    if modifier.is_some_and(|modifier| modifier.changes.is_empty()) {
        detail!(play, "modifier-only-a-name");
    }
    Ok(json!({ "modifiers": keys(play, &actors[0])? }))
}

/// An actor's modifiers, then the conditions that scripts have given them.
fn curable(play: &Play, actor: &Id) -> Result<Vec<Id>> {
    Ok(keys(play, actor)?.into_iter().chain(play.get::<Conditions>(actor)?.0.keys().cloned()).collect())
}

fn cure(play: &Play, args: &Args) -> Result<Value> {
    let actors = args.texts("actor");
    let mut known = Vec::new();
    for actor in &actors {
        known.extend(curable(play, actor)?);
    }
    known.sort();
    known.dedup();
    let wanted = match (args.text("name"), known.as_slice()) {
        (_, []) => fail!("nothing-to-cure"),
        (None, [_]) => known,
        (None, _) => fail!("cure-what", choices = Text::list(&known)),
        (Some(word), _) => match names::pick(&word, "modifier", known.iter().chain([&Id::from("all")]))? {
            id if id == "all" => known,
            id => vec![id],
        },
    };
    for actor in &actors {
        modifiers::end(play, actor, |modifier| wanted.contains(&modifier.key()))?;
        for id in play.get::<Conditions>(actor)?.0.keys().filter(|id| wanted.contains(id)) {
            conditions::lose(play, actor, id)?;
            let condition = play.rules.name_of(id);
            detail!(play, "condition-ends", actor = actor::name(play, actor), condition = condition);
        }
    }
    Ok(json!({ "cured": wanted }))
}
