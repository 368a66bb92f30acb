//! Records are read only when they are used. So those of a file that has been edited are tried out on a copy of the
//! game, and a slip is refused at once and not in the middle of a fight.

use crate::base::error::{Cause, Error, Place, Result, error};
use crate::base::names::{self, Id};
use crate::base::text::{Text, Tone, msg};
use crate::campaign::{GAME, Key, Record};
use crate::dice::Dice;
use crate::fallout::combat::Combat;
use crate::fallout::variant::reading::in_system;
use crate::host::actor;
use crate::host::command::{self, Run};
use crate::host::hooks::Saved;
use crate::host::play::Play;
use crate::host::rules::files::Source;
use crate::host::rules::toml_file;
use itertools::Itertools;
use rustc_hash::FxHashSet;
use serde_json::Value;
use std::collections::BTreeMap;

/// How many turns of a fight are played, at most, to reach the start of a round.
const MAX_TURNS: usize = 40;
const MAX_STRANGERS: usize = 8;

/// Plays some lines one after another on a copy of the game.
pub fn on_a_copy<S: AsRef<str>>(play: &Play, lines: impl IntoIterator<Item = S>) -> Result<()> {
    play.whole(|| Ok(()))?;
    let copy = Play::new(play.rules.clone(), play.draft.borrow().clone(), Dice::new(play.dice().generator.clone()));
    copy.tell_nothing();
    lines.into_iter().try_for_each(|line| {
        copy.rules.scripts.refill();
        copy.whole(|| command::run(&copy, line.as_ref()))?;
        copy.draft.borrow_mut().drop_passing();
        Ok(())
    })
}

/// Fails only for what a file's records have done: a refusal is no fault, and nor is a slip in the GM's own script.
fn try_out(play: &Play, lines: &[String], source: &Source) -> Result<()> {
    let Err(error) = on_a_copy(play, lines) else { return Ok(()) };
    let is_built_in = |id: &Id| play.rules.rule_or_command(id).is_some_and(|rule| rule.source.built_in);
    let error = match (&error.cause, &error.message) {
        (Cause::Abandoned, _) => return Err(error),
        (_, Text::Message(id, _)) if id == "record-damaged" => Error::new(error.message.clone()),
        (Cause::Script(Some(id)), _) if play.rules.systems.contains(id) || is_built_in(id) => {
            error!("import-record-unplayable", rule = id, command = &lines[0], reason = error.report())
        }
        _ => return Ok(()),
    };
    Err(error.at(Place::file(&source.name)))
}

/// The systems that some records belong to, loaded or not.
pub fn systems_of<'a>(parts: impl Iterator<Item = &'a Id>) -> Vec<Id> {
    parts.filter_map(|part| part.strip_prefix(Saved::PART)).map(Id::from).unique().collect()
}

/// Does `work` in the system in play, then in each other that has records among some.
fn in_each_system(play: &Play, wanted: impl Fn(&Key) -> bool, work: impl Fn() -> Result<()>) -> Result<()> {
    let keys = play.draft.borrow().keys(wanted);
    let mut systems = systems_of(keys.iter().map(|key| &key.part));
    systems.retain(|id| play.rules.systems.contains(id) && play.rules.has_loaded(id));
    [play.system()?].into_iter().chain(systems).unique().try_for_each(|system| in_system(play, system, &work))
}

pub fn actor(play: &Play, actor: &Id, source: &Source) -> Result<()> {
    in_each_system(play, |key| key.owner == *actor, || try_out(play, &[format!("show {actor}")], source))
}

/// Shows everyone who has records, runs each of our commands that needs no word, and plays a round.
pub fn game(play: &Play, source: &Source) -> Result<()> {
    let roster = actor::all(play)?;
    // Sheets and inventories have been read already.
    let keys = play.draft.borrow().keys(|key| key.owner != GAME && !super::sheet_file::is_on_sheet(&key.part));
    let owners: Vec<&Id> = keys.iter().map(|key| &key.owner).dedup().collect();
    let work = || {
        let mut commands = command::all(play)?;
        commands.retain(|command| {
            !matches!(command.run, Run::Session(_))
                && command.words.iter().all(|word| word.optional)
                && command.definition().is_none_or(|rule| rule.source.built_in)
        });
        let shows = owners.iter().map(|actor| format!("show {actor}"));
        let mut lines = shows.chain(commands.iter().map(|command| command.id.to_string()));
        lines.try_for_each(|line| try_out(play, &[line], source))?;
        try_out(play, &vec!["next".to_owned(); MAX_TURNS.min(roster.0.len() + 2)], source)
    };
    in_each_system(play, |_| true, work)
}

/// The words of a record by the keys that lead to them, so that those of one list are together.
fn gather<'a>(value: &'a Value, path: &mut Vec<&'a str>, words: &mut BTreeMap<Vec<&'a str>, Vec<&'a str>>) {
    match value {
        Value::String(word) => words.entry(path.clone()).or_default().push(word),
        Value::Array(items) => items.iter().for_each(|item| gather(item, path, words)),
        Value::Object(fields) => {
            for (key, value) in fields {
                path.push(key);
                gather(value, path, words);
                path.pop();
            }
        }
        _ => {}
    }
}

/// Looks for names that are nobody's in the lists of actors that the game's systems keep.
///
/// A script may still list someone who has left the game, which only gets a warning. A name is a slip if it is close
/// to one that the list lacks and the rest of the record has.
pub fn names(play: &Play, records: &BTreeMap<Id, Value>, source: &Source) -> Result<()> {
    let roster = actor::all(play)?;
    let actors: FxHashSet<&str> = roster.0.iter().map(Id::as_str).collect();
    let is_a_systems = |part: &Id| play.rules.systems.iter().any(|system| Saved::key_of(&GAME, system).part == *part);
    for (part, record) in records.iter().filter(|(part, _)| *part == Combat::PART || is_a_systems(part)) {
        let mut words = BTreeMap::new();
        gather(record, &mut Vec::new(), &mut words);
        let named: Vec<&str> =
            words.values().flatten().copied().filter(|word| actors.contains(word)).unique().collect();
        let strangers = words.iter().flat_map(|(path, list)| {
            let strangers = list.iter().filter(|word| !actors.contains(*word)).collect_vec();
            let is_of_actors = 2 * strangers.len() <= list.len();
            strangers.into_iter().filter(move |_| is_of_actors).map(move |word| (path, list, *word))
        });
        for (path, list, word) in strangers.unique_by(|stranger| stranger.2).take(MAX_STRANGERS) {
            let lacking: Vec<Id> = named.iter().filter(|id| !list.contains(id)).map(|id| Id::from(*id)).collect();
            let meant = names::nearest(word, &lacking);
            let (place, advice) = ([&["records", part.as_str()], path.as_slice()].concat(), names::did_you_mean(meant));
            let problem = msg!("import-names-nobody", field = place[1..].join("."), name = word, advice = advice);
            if meant.is_some() || *part == Combat::PART {
                return Err(toml_file::locate(source, &place, Error::new(problem)));
            }
            play.hint(problem.tone(Tone::Warning));
        }
    }
    Ok(())
}
