//! `table` and `tables`, and what `import` does with a file of tables.

use crate::base::error::{Error, Result, fail};
use crate::base::names::{self, Id};
use crate::base::text::{Text, Tone, msg};
use crate::base::typed::{read_integer, within};
use crate::campaign::{GAME, StepKind};
use crate::dice::notation::Notation;
use crate::fallout::characters::loot::finds;
use crate::fallout::gear::{self, Lot};
use crate::host::actor;
use crate::host::command::{Args, Command, Takes};
use crate::host::hooks;
use crate::host::play::{Play, detail, say};
use crate::host::rules::bulk;
use crate::host::rules::files::Source;
use crate::session::Session;
use crate::tables::draw::{self, Draw, Drawer, Drawn, MAX_DRAWS, Order};
use crate::tables::read::Found;
use crate::tables::{self, Basis, Table, problems};
use serde_json::{Value, json};
use std::rc::Rc;

const MAX_ROWS_SHOWN: usize = 100;
const MAX_NOTES_SHOWN: usize = 10;

pub fn commands() -> Vec<Command> {
    vec![
        Command::general("table", "dice", roll)
            .word("table", Takes::Phrase(tables::ids))
            .option("mod", Takes::Integer(-1_000_000, 1_000_000))
            .option("draws", Takes::Text)
            .option_unless_taken("dice", Takes::Text)
            .option_unless_taken("column", Takes::Text)
            .option("unique", Takes::Flag)
            .option("reset", Takes::Flag)
            .option("give", Takes::Actor)
            .example("table complications")
            .example("table salvage mod=2 give=ada")
            .example("table names draws=3 +unique")
            .example("table names +reset"),
        Command::general("tables", "dice", list)
            .optional_word("table", Takes::Phrase(tables::ids))
            .option("remove", Takes::Flag)
            .example("tables")
            .example("tables salvage"),
    ]
}

fn line(table: &Table, draw: &Draw) -> Text {
    let cell = |(index, cell): (usize, &String)| match table.columns.get(index).filter(|_| table.columns.len() > 1) {
        Some(column) if !column.is_empty() => Text::join([Text::from(column).tone(Tone::Faint), cell.into()], " "),
        _ => cell.into(),
    };
    let filled = |cells: &Vec<String>| Text::list(cells.iter().enumerate().filter(|cell| !cell.1.is_empty()).map(cell));
    let rows = draw.rows.iter().map(|(_, cells)| filled(cells));
    let result = match draw.rows.is_empty() {
        true => msg!("table-roll-in-gap", table = table.word(), roll = draw.roll).tone(Tone::Warning),
        false => Text::join(rows, "; "),
    };
    let notes = Text::list(draw.notes.iter().take(12).cloned()).bracketed().tone(Tone::Faint);
    Text::join(
        [hooks::faces(vec![draw.roll]), result].into_iter().chain((!draw.notes.is_empty()).then_some(notes)),
        " ",
    )
}

fn give(play: &Play, actor: &Id, table: &Table, draws: &[Draw]) -> Result<()> {
    let mut gained = Vec::new();
    for Lot { item, count, .. } in finds::in_draws(play, table, draws)? {
        gear::add(play, actor, &item, count)?;
        gained.push(Text::join([Text::name(&item), format!("×{count}").into()], " "));
    }
    detail!(play, "table-given", actor = actor::name(play, actor), count = gained.len(), items = Text::list(gained));
    Ok(())
}

/// `draws=3`, or `draws=1d4`.
fn wanted(play: &Play, typed: &str) -> Result<i64> {
    let Some(dice) = Notation::parse(typed).ok().filter(Notation::has_dice) else {
        return read_integer("draws", typed, 1, MAX_DRAWS);
    };
    let count = within("draws", play.roll_notation(&dice, None)?.total().max(0), 0, MAX_DRAWS)?;
    say!(play, "table-draws", dice = typed, count = count);
    Ok(count)
}

fn roll(play: &Play, args: &Args) -> Result<Value> {
    let table = tables::find(play, &args.word("table"))?;
    if args.flag("reset") {
        play.edit(&GAME, |drawn: &mut Drawn| drawn.0.remove(&table.id))?;
        say!(play, "table-reset", table = table.word(), count = table.rows.len());
        return Ok(json!({ "left": table.rows.len() }));
    }
    let (dice, column) = (args.text("dice"), args.text("column").map(|word| table.column(&word)).transpose()?);
    let order = Order { modifier: args.count("mod"), unique: args.flag("unique"), dice: dice.as_deref(), column };
    let wanted = args.text("draws").map_or(Ok(1), |typed| wanted(play, &typed))?;
    if wanted == 0 {
        return Ok(json!({ "text": "", "draws": [] }));
    }
    tables::library(play)?.doubts_of(&table).iter().for_each(|doubt| play.hint(doubt.report().tone(Tone::Warning)));
    let mut drawer = Drawer::new(play);
    let draws = (0..wanted).map_while(|_| drawer.draw(&table, order).transpose()).collect::<Result<Vec<Draw>>>()?;
    let Some(first) = draws.first() else { fail!("table-exhausted", table = table.word()) };
    if play.is_heard() {
        let modifier = if order.modifier == 0 { String::new() } else { format!(" {:+}", order.modifier) };
        let heading = msg!(
            "table-heading",
            name = Text::from(&table.name).tone(Tone::Strong),
            dice = format!("{}{modifier}", order.dice.unwrap_or(&table.dice))
        );
        let lines =
            draws.iter().map(|draw| if wanted > 1 { line(&table, draw).indented() } else { line(&table, draw) });
        play.say(|| Text::join([heading].into_iter().chain(lines), if wanted > 1 { "\n" } else { " " }));
    }
    if (draws.len() as i64) < wanted {
        play.hint(msg!("table-exhausted", table = table.word()).tone(Tone::Warning));
    }
    args.text("give").map(|actor| give(play, &actor, &table, &draws)).transpose()?;
    let mut result = first.to_json(&table);
    result["text"] = json!(itertools::join(draws.iter().map(Draw::text), "\n"));
    result["draws"] = draws.iter().map(|draw| draw.to_json(&table)).collect();
    Ok(result)
}

/// What was understood of a table.
fn about(table: &Table) -> Text {
    let dice = match table.basis {
        Basis::Ranges => msg!("table-dice-inferred", dice = &table.dice),
        _ => (&table.dice).into(),
    };
    let columns = (table.columns.len() > 1).then(|| msg!("table-columns", columns = Text::join(&table.columns, " | ")));
    let is_titled = names::fold(&table.name) != table.id;
    let title = is_titled.then(|| Text::from(format!("\"{}\"", table.name)));
    let parts = title.into_iter().chain([msg!("table-rows", count = table.rows.len()), dice]).chain(columns);
    Text::list(parts.chain(table.unique.then(|| msg!("table-is-unique"))))
}

fn say_notes(play: &Play, table: &Table) {
    for note in table.notes.iter().take(MAX_NOTES_SHOWN) {
        detail!(play, "table-note", note = note);
    }
    if table.notes.len() > MAX_NOTES_SHOWN {
        detail!(play, "table-more-notes", count = table.notes.len() - MAX_NOTES_SHOWN);
    }
}

fn warn(play: &Play, problems: &[Error]) -> Value {
    problems.iter().for_each(|problem| play.say(|| problem.report().tone(Tone::Warning)));
    problems.iter().map(|problem| problem.report().plain(play.rules.language.get())).collect()
}

fn list(play: &Play, args: &Args) -> Result<Value> {
    if let Some(word) = args.text("table") {
        return describe(play, &*tables::find(play, &word)?, args.flag("remove"));
    }
    let (ids, mut rows, mut found) = (tables::ids(play)?, Vec::new(), tables::library(play)?.unreadable.clone());
    for id in &ids {
        let table = match tables::find(play, id) {
            Err(error) if error.place.is_none() => return Err(error),
            // Its file is among the unreadable.
            Err(_) => continue,
            Ok(table) => table,
        };
        let origin = if table.is_ours() { msg!("table-is-ours") } else { (&table.file).into() };
        rows.push(vec![table.word(), about(&table), origin.tone(Tone::Faint)]);
        found.extend(problems::of(play, &table)?);
    }
    play.say(|| Text::Grid(rows));
    play.hint(msg!("tables-where"));
    Ok(json!({ "names": ids, "warnings": warn(play, &found) }))
}

/// A row as it is listed. Ours refer to one another by id, since a GM's table may take the place of any.
fn row_text(table: &Table, text: &str) -> Text {
    if !table.is_ours() {
        return text.into();
    }
    let piece = |piece: &str| match piece.split_once("]]") {
        Some((id, rest)) => Text::join(["[[".into(), names::as_typed("table", id), "]]".into(), rest.into()], ""),
        None => piece.into(),
    };
    Text::join(text.split("[[").map(piece), "")
}

fn describe(play: &Play, table: &Table, remove: bool) -> Result<Value> {
    if remove {
        if !tables::forget(play, &table.id)? {
            fail!("table-not-imported", table = table.word(), file = &table.file);
        }
        say!(play, "removed", actors = &table.id);
        return Ok(json!({ "names": [table.id] }));
    }
    say!(play, "actor-does", actor = table.word().tone(Tone::Strong), what = about(table));
    let shown = table
        .rows
        .iter()
        .take(MAX_ROWS_SHOWN)
        .map(|row| vec![Text::from(row.range_text()).indented(), row_text(table, &row.text())]);
    let more = (table.rows.len() > MAX_ROWS_SHOWN).then(|| vec![Text::from("…").indented()]);
    play.say(|| Text::Grid(shown.chain(more).collect()));
    say_notes(play, table);
    let left = draw::left(play, table)?.len();
    if left < table.rows.len() {
        say!(play, "table-left", count = left, table = table.word());
    }
    let warnings = warn(play, &problems::of(play, table)?);
    Ok(
        json!({ "dice": table.dice, "rows": table.rows.len(), "left": left, "columns": table.columns, "warnings": warnings }),
    )
}

pub fn import(session: &mut Session, source: &Source, args: &Args) -> Result<Value> {
    let Found { tables: found, skipped } = tables::read::file(source, args.text("as").as_deref())?;
    if bulk::COPIES_TO_READ * source.text.len() + found.iter().map(Table::bulk).sum::<usize>() > source.room {
        return Err(bulk::too_dense(&source.name));
    }
    let found: Vec<_> = found.into_iter().map(Rc::new).collect();
    session.transact_as(StepKind::File, &|play| {
        for table in &found {
            if !tables::store(play, table.clone(), args.flag("replace") || args.flag("update"))? {
                fail!("table-exists", table = table.word());
            }
            say!(play, "table-imported", table = table.word(), about = about(table));
            say_notes(play, table);
        }
        for (name, why) in &skipped {
            play.say(|| msg!("table-skipped", name = name, why = why.report()).tone(Tone::Warning));
        }
        let skipped = skipped
            .iter()
            .map(|(name, why)| json!({ "name": name, "why": why.report().plain(play.rules.language.get()) }));
        let problems = found.iter().map(|table| problems::of(play, table)).collect::<Result<Vec<_>>>()?;
        let (names, skipped): (Vec<_>, Vec<_>) = (found.iter().map(|table| &table.id).collect(), skipped.collect());
        Ok(json!({ "names": names, "skipped": skipped, "warnings": warn(play, &problems.concat()) }))
    })
}
