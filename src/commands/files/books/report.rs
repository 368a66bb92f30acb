//! What an import brought: one screen of counts, and the rest in a file.

use super::shelves::Texts;
use crate::base::error::Result;
use crate::base::names::Id;
use crate::base::text::{Language, Text, Tone, msg};
use crate::host::play::{Play, say};
use crate::host::rules::books;
use crate::import::harvest::{Entry, Harvest, Shelf, Skipped};
use itertools::Itertools;
use rustc_hash::FxHashSet;
use serde_json::{Value, json};
use std::cmp::Reverse;
use std::path::Path;

const UNDERSTOOD: &str = "understood.txt";
const SKIPPED: &str = "skipped.txt";
const MAX_REMARKS: usize = 40;
const MAX_CAUSES: usize = 4;
const MAX_NAMED: usize = 6;
const MAX_WHY: usize = 110;

/// The first few of some names, and how many more there are.
pub fn some<T: Into<Text>>(names: impl Iterator<Item = T>) -> Text {
    Text::first_of(names.map(Into::into).collect(), MAX_NAMED)
}

fn heading(shelf: Shelf) -> Text {
    let data = shelf.data().rsplit('/').next().unwrap_or_default();
    Text::Translatable(format!("shelf-{data}").into(), data.to_owned())
}

/// How many entries each shelf has, and how many items each kind.
pub fn counts(harvest: &Harvest) -> Text {
    let kind = |entry: &&Entry| Id::from(entry.keys.get("kind").and_then(|kind| kind.as_str()).unwrap_or("other"));
    let consumed: FxHashSet<&Id> =
        harvest.entries.iter().filter(|it| it.shelf == Shelf::Consumable).map(|it| &it.id).collect();
    let counted = harvest.entries.iter().filter(|entry| entry.shelf != Shelf::Item || !consumed.contains(&entry.id));
    let shelves = counted.into_group_map_by(|entry| entry.shelf);
    let row = |(shelf, entries): (Shelf, Vec<&Entry>)| {
        let kinds = entries.iter().counts_by(kind).into_iter();
        let kinds = kinds.sorted_by_key(|(kind, count)| (Reverse(*count), kind.clone()));
        let detail = match shelf {
            Shelf::Item | Shelf::Consumable => {
                some(kinds.map(|(id, count)| Text::join([Text::name(&id), count.into()], " ")))
            }
            _ if entries.len() <= MAX_NAMED || shelf == Shelf::Foe => some(entries.iter().map(|entry| &entry.id)),
            _ => "".into(),
        };
        vec![heading(shelf).indented(), entries.len().into(), detail.tone(Tone::Faint)]
    };
    let covered = (!harvest.covered.is_empty()).then(|| {
        vec![msg!("book-covered").indented(), harvest.covered.len().into(), msg!("book-covered-why").tone(Tone::Faint)]
    });
    let shelves =
        shelves.into_iter().filter(|(shelf, _)| *shelf != Shelf::Character).sorted_by_key(|(shelf, _)| *shelf);
    Text::Grid(shelves.map(row).chain(covered).collect())
}

/// The id of the message that a reason starts with.
fn cause(why: &Text) -> Option<&Id> {
    match why {
        Text::Message(id, _) => Some(id),
        Text::Joined(parts, _) => parts.iter().find_map(cause),
        Text::Toned(_, text) => cause(text),
        _ => None,
    }
}

/// A line for each of the commonest reasons.
pub fn causes(skipped: &[Skipped], language: Language) -> Vec<Text> {
    let groups = skipped.iter().into_group_map_by(|one| cause(&one.why)).into_iter();
    let line = |(_, group): (_, Vec<&Skipped>)| {
        let why = group[0].why.plain(language);
        let first = why.lines().next().unwrap_or_default();
        let why: String = first.chars().take(MAX_WHY).chain(first.chars().nth(MAX_WHY).map(|_| '…')).collect();
        let name: String = group[0].name.chars().take(MAX_WHY).collect();
        msg!("book-skipped-for", name = name, more = group.len() - 1, why = why).indented()
    };
    groups.sorted_by_key(|(cause, group)| (Reverse(group.len()), *cause)).take(MAX_CAUSES).map(line).collect()
}

/// The files that hold the rest: all that was understood, and all that was skipped.
pub fn in_full(harvest: &Harvest, language: Language) -> Texts {
    let line = |name: &str, what: Text| Text::join([name.into(), what], ": ").plain(language).replace('\n', " ") + "\n";
    let remarked = harvest.entries.iter().filter(|entry| !entry.remarks.is_empty());
    let remarks = remarked.map(|entry| line(&entry.name, Text::join(entry.remarks.clone(), "; ")));
    let covered = harvest.covered.iter().map(|name| line(name, msg!("book-report-covered")));
    let skipped = harvest.skipped.iter().map(|one| line(&one.name, one.why.clone()));
    Texts::from([(UNDERSTOOD.into(), remarks.chain(covered).collect()), (SKIPPED.into(), skipped.collect())])
}

/// Shows those files of an edition. What was understood of a large book would bury what was skipped.
pub fn show(play: &Play, folder: &Path, is_whole: bool) -> Result<Value> {
    let (understood, skipped) = (books::read(&folder.join(UNDERSTOOD))?, books::read(&folder.join(SKIPPED))?.text);
    let lines = |text: &str| Text::join(text.lines().map(|line| Text::from(line).indented()), "\n");
    match understood.text.lines().count() {
        count if count > MAX_REMARKS && !is_whole => {
            say!(play, "book-report-long", count = count, file = &understood.name)
        }
        _ => play.say(|| lines(&understood.text)),
    }
    say!(play, "book-skipped", count = skipped.lines().count());
    play.say(|| lines(&skipped));
    Ok(json!({ "understood": understood.text.lines().collect_vec(), "skipped": skipped.lines().collect_vec() }))
}
