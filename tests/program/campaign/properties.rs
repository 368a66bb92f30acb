//! What must hold after any commands. They are drawn from the examples of `help`, so new commands are covered too.

use super::game::{Bot, Game, Records, records_in};
use crate::support::{ROOT, results};
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use rusqlite::Connection;
use serde_json::Value;
use std::collections::BTreeMap;
use std::sync::LazyLock;

/// These end the program, take long, open a port, make a random link, wait for more lines, or work on what one process
/// remembers or on the rules' files.
const LEFT_OUT: &[&str] =
    &["quit", "help", "odds", "simulate", "compare", "balance", "retry", "record", "serve", "seat", "paste"];

fn systems() -> Vec<String> {
    let folders = std::fs::read_dir(format!("{ROOT}/scripts/systems")).unwrap();
    let mut ids: Vec<String> = folders.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    ids.retain(|id| !id.contains('.'));
    ids.sort();
    [vec!["2d20".into()], ids].concat()
}

/// Runs of lines that belong together.
static EXAMPLES: LazyLock<Vec<Vec<String>>> = LazyLock::new(|| {
    let strings = |list: &Value| -> Vec<String> { serde_json::from_value(list.clone()).unwrap() };
    let mut examples = vec![vec!["scavenge".to_owned()]];
    let mut seen = Vec::new();
    for system in &systems() {
        let commands = strings(&results(&["--system", system], &["help"])[0]["commands"]);
        let wanted = commands.iter().filter(|command| !LEFT_OUT.contains(&command.as_str()));
        for help in results(&["--system", system], &wanted.map(|id| format!("help {id}")).collect::<Vec<_>>()) {
            let lines = strings(&help["examples"]);
            if !seen.contains(&lines) {
                examples.push([vec![format!("system {system}")], lines.clone()].concat());
                seen.push(lines);
            }
        }
    }
    examples
});

/// Every example in some order, with attacks and changes of mind among them.
fn commands(seed: u64) -> Vec<String> {
    let (mut random, mut examples, mut lines) = (Pcg32::seed_from_u64(seed), EXAMPLES.clone(), Vec::new());
    examples.shuffle(&mut random);
    let actors = ["ada", "brick", "juno", "moss", "scav_1", "scav_2", "scav_3", "mole_rat"];
    for example in examples {
        lines.extend(example);
        let [one, other] = [(); 2].map(|()| actors.choose(&mut random).unwrap());
        match random.random_range(0..12) {
            0 => lines.push(format!("undo {}", random.random_range(1..4))),
            1 => lines.extend(["undo 2".into(), "redo".into()]),
            2 => lines.push(format!("amend {one} -> {other} +skip")),
            3 | 4 => lines.push(format!("attack {one} {other} +force")),
            _ => {}
        }
    }
    lines
}

fn game(options: &[&str]) -> Game {
    let game = Game::made_with(options);
    game.copy_in("examples/house.lua", "scripts/house.lua");
    for entry in walkdir::WalkDir::new(format!("{ROOT}/examples")).into_iter().flatten() {
        let name = entry.path().strip_prefix(ROOT).unwrap().to_str().unwrap();
        if entry.file_type().is_file() {
            game.copy_in(name, name);
        }
    }
    game
}

fn demo(seed: u64) -> Game {
    game(&["--demo", "--seed", &seed.to_string()])
}

/// How many times `undo` can be typed.
fn depth(database: &Connection) -> usize {
    let mut query = database.prepare_cached("SELECT move FROM position").unwrap();
    query.query_one([], |row| row.get::<_, u32>(0)).unwrap() as usize
}

#[track_caller]
fn assert_same<T: PartialEq + std::fmt::Debug>(
    found: &BTreeMap<(String, String), T>,
    wanted: &BTreeMap<(String, String), T>,
    when: &str,
) {
    if found == wanted {
        return;
    }
    for key in found.keys().chain(wanted.keys()) {
        assert_eq!(found.get(key), wanted.get(key), "{key:?}, {when}");
    }
}

/// The records' values, whatever the order of their fields.
fn values(records: Records) -> BTreeMap<(String, String), Value> {
    records.into_iter().map(|(key, json)| (key, serde_json::from_str(&json).unwrap())).collect()
}

#[test]
fn any_commands_undone_restore_the_exact_state() {
    for seed in 1..=2 {
        let game = demo(seed);
        let (mut bot, saved) = (game.bot(), game.sql());
        let mut states = vec![records_in(&saved)];
        for line in commands(seed) {
            let before = depth(&saved);
            bot.ask(&line);
            if depth(&saved) > before && !line.starts_with("redo") {
                states.truncate(depth(&saved));
                states.push(records_in(&saved));
            }
            assert_same(&records_in(&saved), &states[depth(&saved)], &format!("seed {seed}, after {line}"));
        }
        assert!(depth(&saved) > 40, "too few of the commands did anything");
        for wanted in states[..depth(&saved)].iter().rev() {
            let undone = bot.run("undo");
            assert_same(&records_in(&saved), wanted, &format!("seed {seed}, undoing {}", undone["command"]));
        }
        assert_eq!(bot.ask("undo")["ok"], false);
        for wanted in &states[1..] {
            let redone = bot.run("redo");
            assert_same(&records_in(&saved), wanted, &format!("seed {seed}, redoing {}", redone["command"]));
        }
    }
}

#[test]
fn a_restart_between_any_two_commands_changes_nothing() {
    let (steady, restarted) = (demo(4), demo(4));
    // No connection is kept to the other, so that each of its processes opens and closes the database alone.
    let (mut bot, saved) = (steady.bot(), steady.sql());
    // Each start takes a while, and an example often begins in the system that is already in play.
    let mut system = "system 2d20".to_owned();
    for line in commands(4) {
        if line.starts_with("system") && std::mem::replace(&mut system, line.clone()) == line {
            continue;
        }
        let before = depth(&saved);
        let (wanted, found) = (bot.ask(&line), restarted.bot().ask(&line));
        assert_same(&restarted.records(), &records_in(&saved), &format!("after {line}"));
        if depth(&saved) != before {
            assert_eq!([&found["result"], &found["trace"]], [&wanted["result"], &wanted["trace"]], "{line}");
        }
    }
    assert_eq!(depth(&restarted.sql()), depth(&saved));
}

fn assert_exports_read_back(game: &Game, bot: &mut Bot, copy: &Game, when: &str) {
    let (wanted, file) = (values(game.records()), copy.path().join("file.toml").display().to_string());
    let mut importer = copy.bot();
    let actors = bot.run(&format!("export campaign \"{file}\" +replace"))["names"].take();
    // An edited export is checked, and must pass.
    let edited = format!("# Edited\n{}", std::fs::read_to_string(&file).unwrap());
    crate::support::write(copy.path(), "edited.toml", edited);
    for name in ["edited", "file"] {
        importer.run(&format!("import {name}.toml +replace"));
        assert_same(&values(copy.records()), &wanted, when);
    }
    for actor in actors.as_array().unwrap() {
        bot.run(&format!("export {actor} \"{file}\" +replace"));
        importer.run("import file.toml +replace");
    }
    assert_same(&values(copy.records()), &wanted, &format!("actor by actor, {when}"));
}

#[test]
fn any_game_is_imported_as_it_was_exported() {
    let (game, copy) = (demo(5), game(&[]));
    let mut bot = game.bot();
    for lines in commands(5).chunks(40) {
        lines.iter().for_each(|line| _ = bot.ask(line));
        assert_exports_read_back(&game, &mut bot, &copy, &format!("after {lines:?}"));
    }
}

#[test]
fn amending_a_command_to_itself_changes_nothing_but_the_generator() {
    let game = demo(6);
    let mut bot = game.bot();
    bot.run("roll 2d6");
    // An amendment replays under today's scripts, so none may be added on the way.
    let left_out = ["amend", "undo", "scaffold", "house", "copy"];
    for line in commands(6).iter().filter(|line| !left_out.iter().any(|verb| line.starts_with(verb))) {
        bot.ask(line);
    }
    let without_generator = || {
        let mut records = values(game.records());
        records.remove(&(String::new(), "generator".into())).unwrap();
        records
    };
    let wanted = without_generator();
    let amended = bot.run("amend 1 roll 2d6");
    assert!(amended["reapplied"].as_i64().unwrap() > 40);
    assert_same(&without_generator(), &wanted, &amended.to_string());
}
