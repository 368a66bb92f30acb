//! `recap`: the last sitting, or the whole log, as a Markdown page for the players or for next week.

use super::story::{self, Block};
use super::{checkpoints, happenings};
use crate::base::error::{Result, fail};
use crate::base::text::{Text, msg};
use crate::campaign::{Entry, StepKind};
use crate::commands::files;
use crate::host::command::{Args, Command, Takes};
use crate::session::{self, Session};
use itertools::Itertools;
use serde_json::{Value, json};

pub fn command() -> Command {
    session::command("recap", "campaign", recap)
        .optional_word("file", Takes::Path)
        .option("from", Takes::Text)
        .option("notes", Takes::Flag)
        .option("replace", Takes::Flag)
        .option("players", Takes::Flag)
        .option("story", Takes::Flag)
        .option("full", Takes::Flag)
        .example("note The scavs gave up the key.")
        .example("recap +notes")
        .example("xp party 20")
        .example("recap +players")
        .example("recap evening.md")
}

/// One line that any Markdown reader shows as it is written.
fn literal(text: &str) -> String {
    let (text, mut escaped) = (text.trim(), String::new());
    // A dash or a number's full stop only means something at the start of a line, where it would open a list.
    let opening = text.len() - text.trim_start_matches(|letter: char| letter.is_ascii_digit()).len();
    for (index, letter) in text.char_indices() {
        if "\\`*_[]<>#&|~$".contains(letter) || index == opening && "-+=.)".contains(letter) {
            escaped.push('\\');
        }
        escaped.push(if letter.is_control() { ' ' } else { letter });
    }
    escaped
}

/// The number of the first step wanted: `from=` is a number of the log, or a checkpoint.
fn first_number(session: &Session, args: &Args) -> Result<Option<i64>> {
    let Some(word) = args.text("from") else { return Ok(None) };
    word.parse().or_else(|_| Ok(checkpoints::find(session, &word)?.number + 1)).map(Some)
}

fn day(entry: &Entry) -> &str {
    entry.time.split(' ').next().unwrap_or_default()
}

fn bullets(output: &str) -> impl Iterator<Item = String> {
    let lines = output.lines().filter(|line| !line.trim().is_empty()).enumerate();
    lines.map(|(index, line)| {
        format!("{}- {}\n", if index > 0 && line.starts_with(' ') { "  " } else { "" }, literal(line))
    })
}

/// Every line of the log, by days; and how many entries that is.
fn whole_log(session: &Session, args: &Args) -> Result<(Vec<String>, usize)> {
    let first = first_number(session, args)?.unwrap_or(1);
    let since = session.campaign.log().take_while(|entry| entry.as_ref().map_or(true, |entry| entry.number >= first));
    let is_note = |entry: &Entry| entry.step.kind == StepKind::Note;
    let mut entries: Vec<Entry> = since.filter_ok(|entry| is_note(entry) || !args.flag("notes")).try_collect()?;
    entries.reverse();
    let mut blocks = Vec::new();
    for of_one_day in entries.chunk_by(|a, b| day(a) == day(b)) {
        blocks.push(format!("## {}\n", day(&of_one_day[0])));
        for run in of_one_day.chunk_by(|a, b| !is_note(a) && !is_note(b)) {
            blocks.push(match is_note(&run[0]) {
                true => format!("{}\n", literal(&run[0].step.output)),
                false => run.iter().flat_map(|entry| bullets(&entry.step.output)).collect(),
            });
        }
    }
    Ok((blocks, entries.len()))
}

/// What happened, by scenes; and how many entries it is told from.
fn by_scenes(session: &Session, args: &Args) -> Result<(Vec<String>, usize)> {
    let wanted = happenings::Wanted { for_players: args.flag("players"), only_notes: args.flag("notes") };
    let (happenings, entries) = happenings::since(session, first_number(session, args)?, wanted)?;
    let line = |text: &Text| literal(&text.plain(session.rules.language.get()));
    let block = |block: &Block| match block {
        Block::Heading(title) => format!("## {}\n", line(title)),
        Block::Lines(lines) => lines.iter().map(|text| format!("- {}\n", line(text))).collect(),
    };
    Ok((story::tell(happenings).iter().map(block).collect(), entries))
}

fn recap(session: &mut Session, args: &Args) -> Result<Value> {
    let short = ["players", "story"].into_iter().find(|flag| args.flag(flag));
    if let Some(flag) = short.filter(|_| args.flag("full")) {
        fail!("options-clash", first = "full", second = flag);
    }
    // Programs rely on getting the whole log.
    let is_short = short.is_some() || session.asker.is_some() && !args.flag("full");
    let (blocks, entries) = if is_short { by_scenes(session, args)? } else { whole_log(session, args)? };
    match blocks.is_empty() {
        true if is_short => fail!("recap-no-story"),
        true => fail!("recap-empty"),
        false => {}
    }
    let folder = session.rules.files.campaign.as_ref().and_then(|folder| folder.canonicalize().ok());
    let name = folder.as_ref().and_then(|folder| folder.file_name()).map(|name| name.to_string_lossy().into_owned());
    let title = Text::join([name.unwrap_or_default().into(), msg!("recap-title")], " · ");
    let text = format!("# {}\n\n{}", literal(&title.plain(session.rules.language.get())), blocks.join("\n"));
    let mut result = files::deliver(session, args.text("file"), "md", &text, args.flag("replace"))?;
    result["entries"] = json!(entries);
    Ok(result)
}
