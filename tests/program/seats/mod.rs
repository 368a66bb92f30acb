//! Seats: that every command is marked, and that no secret reaches a player. `tests/play/seats/` has each rule.

mod marks;
mod secrets;
mod web;

use crate::support::{overseer, replies, results, text};
use secrets::{PLAYERS, SYSTEMS, Secrets};
use serde_json::Value;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Stdio};

/// A process that stays open on a campaign, as a bot's does.
struct Sitter(Child, BufReader<ChildStdout>);

impl Sitter {
    fn new(folder: &Path, arguments: &[&str]) -> Sitter {
        let mut command = overseer();
        command.arg("-C").arg(folder).arg("--json").args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.stderr(Stdio::piped()).spawn().unwrap();
        let replies = BufReader::new(child.stdout.take().unwrap());
        Sitter(child, replies)
    }

    fn send(&mut self, line: &str) -> String {
        writeln!(self.0.stdin.as_ref().unwrap(), "{line}").unwrap();
        let mut reply = String::new();
        self.1.read_line(&mut reply).unwrap();
        reply
    }

    /// What it wrote to standard error.
    fn leave(self) -> String {
        text(&self.0.wait_with_output().unwrap().stderr)
    }
}

#[test]
fn no_secret_is_in_any_byte_that_a_player_gets() {
    for (seed, system) in (secrets::first_seed()..).zip(SYSTEMS) {
        let mut secrets = Secrets::plant(system, seed);
        let mut gm = Sitter::new(secrets.folder.path(), &[]);
        let mut players = PLAYERS.map(|player| Sitter::new(secrets.folder.path(), &["--as", player]));
        let mut done = 0;
        for _ in 0..secrets::rounds() {
            let line = secrets.gm_line();
            secrets.note_gm_reply(&gm.send(&line));
            for (player, sitter) in PLAYERS.iter().zip(&mut players) {
                for line in [secrets.player_line(player), secrets.look()] {
                    let reply = sitter.send(&line);
                    secrets.check(&format!("{player}: {line}"), &reply);
                    done += usize::from(reply.contains(r#""ok":true"#));
                }
            }
        }
        players.into_iter().for_each(|sitter| secrets.check("standard error", &sitter.leave()));
        secrets.note_gm_reply(&["log last=500", "notes", "show ada"].map(|line| gm.send(line)).concat());
        gm.leave();
        secrets.assert_all_were_in_play();
        assert!(done > secrets::rounds(), "{system}: only {done} of the players' commands were allowed");
    }
}

#[test]
fn a_step_keeps_its_author_and_why_stays_with_its_seat_across_processes() {
    let folder = tempfile::tempdir().unwrap();
    let campaign = folder.path().join("game").display().to_string();
    assert!(overseer().args(["init", "--demo", &campaign]).output().unwrap().status.success());
    let play = |seat: &[&str], lines: &[&str]| results(&[&["-C", campaign.as_str()], seat].concat(), lines);
    play(&["--as", "Ada"], &["test sneak"]);
    play(&[], &["test scav_1 sneak +secret"]);
    let why = &play(&["--as", "ada"], &["why"])[0];
    assert_eq!(why["command"], "test sneak");
    assert_eq!(why["numbers"][0]["value"], 8 + 2, "Agility and Sneak");
    assert_eq!(play(&["--as", "brick"], &["why"])[0]["numbers"], Value::Array(Vec::new()));
    let authors = |log: &Value| log["entries"].as_array().unwrap().iter().map(|one| one["author"].clone()).collect();
    let (gms, bricks): (Vec<_>, Vec<_>) =
        (authors(&play(&[], &["log"])[0]), authors(&play(&["--as", "brick"], &["log"])[0]));
    assert_eq!(gms, ["ada".into(), Value::Null]);
    assert_eq!(bricks, ["ada"]);
}

#[test]
fn a_player_at_a_terminal_can_quit() {
    for word in ["quit", "quitter"] {
        let replies = replies(&["--as", "ada"], &["status", word, "status"]);
        assert_eq!(replies.iter().map(|reply| &reply["ok"]).collect::<Vec<_>>(), [true, true], "{word}");
    }
}

#[test]
fn a_seat_that_is_nobodys_runs_nothing() {
    let replies = replies(&["--as", "nobody"], &["status"]);
    assert_eq!(replies.iter().map(|reply| &reply["error"]["code"]).collect::<Vec<_>>(), ["unknown_actor"]);
    assert_eq!(overseer().args(["--as", "ada", "check"]).output().unwrap().status.code(), Some(2));
}
