//! A campaign in a temporary folder, and programs that play in it.

use crate::support::{ROOT, overseer, text};
use serde_json::Value;
use std::collections::BTreeMap;
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};
use tempfile::TempDir;

/// Every record's JSON, by owner and part.
pub type Records = BTreeMap<(String, String), String>;

pub struct Game {
    folder: TempDir,
}

impl Game {
    pub fn made_with(options: &[&str]) -> Game {
        let game = Game { folder: TempDir::new().unwrap() };
        let output = overseer().arg("init").arg(game.path()).args(options).output().unwrap();
        assert!(output.status.success(), "{}", text(&output.stderr));
        game
    }

    pub fn demo() -> Game {
        Game::made_with(&["--demo", "--seed", "1"])
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    pub fn database(&self) -> PathBuf {
        self.path().join("campaign.db")
    }

    /// Copies one of the project's files into the campaign.
    pub fn copy_in(&self, from: &str, to: &str) {
        crate::support::write(self.path(), to, std::fs::read(Path::new(ROOT).join(from)).unwrap());
    }

    /// The program, started in the campaign's folder.
    pub fn program(&self) -> Command {
        let mut program = overseer();
        program.current_dir(self.path()).env_remove("VISUAL").env_remove("EDITOR");
        program
    }

    pub fn bot(&self) -> Bot {
        Bot::start(&mut self.program())
    }

    /// The result of a command that must succeed, in a process of its own.
    pub fn run(&self, command: &str) -> Value {
        self.bot().run(command)
    }

    /// The message with which the program refuses to open the campaign.
    pub fn refusal(&self) -> String {
        let output = self.program().args(["-e", "roll 1d6"]).output().unwrap();
        assert_eq!((output.status.code(), text(&output.stdout).as_str()), (Some(2), ""));
        text(&output.stderr)
    }

    pub fn sql(&self) -> rusqlite::Connection {
        rusqlite::Connection::open(self.database()).unwrap()
    }

    pub fn records(&self) -> Records {
        records_in(&self.sql())
    }
}

/// For a test that looks after every command, and keeps one connection for that.
pub fn records_in(database: &rusqlite::Connection) -> Records {
    let mut query = database.prepare_cached("SELECT owner, part, json FROM records").unwrap();
    query.query_map([], |row| Ok(((row.get(0)?, row.get(1)?), row.get(2)?))).unwrap().map(Result::unwrap).collect()
}

/// A process on `--json` that stays open.
pub struct Bot {
    child: Child,
    answers: BufReader<ChildStdout>,
}

impl Bot {
    pub fn start(program: &mut Command) -> Bot {
        let mut child = program.arg("--json").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        Bot { answers: BufReader::new(child.stdout.take().unwrap()), child }
    }

    pub fn ask(&mut self, command: &str) -> Value {
        writeln!(self.child.stdin.as_mut().unwrap(), "{command}").unwrap();
        let mut line = String::new();
        self.answers.read_line(&mut line).unwrap();
        serde_json::from_str(&line).unwrap_or_else(|_| panic!("no answer to: {command}"))
    }

    pub fn run(&mut self, command: &str) -> Value {
        let mut reply = self.ask(command);
        assert_eq!(reply["ok"], true, "{command}: {reply}");
        reply["result"].take()
    }

    /// The message of a command that must fail.
    pub fn error(&mut self, command: &str) -> String {
        let reply = self.ask(command);
        reply["error"]["message"].as_str().unwrap_or_else(|| panic!("{command} succeeded: {reply}")).to_owned()
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        // This closes its input, which ends it.
        _ = self.child.wait();
    }
}

#[track_caller]
pub fn assert_has(text: &str, wanted: &str) {
    assert!(text.contains(wanted), "{wanted:?} is not in: {text}");
}
