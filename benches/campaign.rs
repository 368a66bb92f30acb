//! Whether a campaign slows down or swells with age: one of 100,000 commands against one of 100.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, ExitCode, Stdio};
use std::time::Instant;

const YOUNG: usize = 100;
const OLD: usize = 100_000;
const STARTS: usize = 51;
const COMMANDS: usize = 201;
const CROWD: usize = 1000;

const MAX_RATIO: f64 = 1.5;
const MAX_RESIDENT_MB: f64 = 40.0;

const TIMED: &str = "test ada sneak";
/// Play that can go on for ever.
const PLAY: [&str; 5] =
    ["attack brick scav_1", "set scav_1 hp=8 life=up injuries=", TIMED, "roll 3d6", "give ada stimpak 1"];

fn overseer(folder: &Path) -> Command {
    let mut program = Command::new(env!("CARGO_BIN_EXE_overseer"));
    program.current_dir(folder).stdout(Stdio::null());
    program
}

struct Bot {
    child: Child,
    answers: BufReader<ChildStdout>,
}

impl Bot {
    fn start(folder: &Path) -> Bot {
        let mut child = overseer(folder).arg("--json").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        Bot { answers: BufReader::new(child.stdout.take().unwrap()), child }
    }

    fn run(&mut self, command: &str) {
        self.child.stdin.as_mut().unwrap().write_all(format!("{command}\n").as_bytes()).unwrap();
        let mut answer = String::new();
        self.answers.read_line(&mut answer).unwrap();
        assert!(answer.contains(r#""ok":true"#), "{command}: {answer}");
    }

    /// The most that it has held in memory; known only on Linux.
    fn resident_mb(&self) -> Option<f64> {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.child.id())).ok()?;
        let line = status.lines().find(|line| line.starts_with("VmHWM:"))?;
        Some(line.split_whitespace().nth(1)?.parse::<f64>().ok()? / 1024.0)
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        _ = self.child.wait();
    }
}

/// A copy of the demo with more actors, on the disk that the project is built on.
fn campaign(extras: usize) -> tempfile::TempDir {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    assert!(overseer(folder.path()).args(["init", ".", "--demo", "--seed", "1"]).status().unwrap().success());
    let mut bot = Bot::start(folder.path());
    (0..extras).for_each(|number| bot.run(&format!("new Settler {number} hp=5")));
    folder
}

/// Plays, and gives the bytes that the file has grown by for each command, and the peak of memory.
fn play(folder: &Path, commands: usize) -> (f64, Option<f64>) {
    let size = || std::fs::metadata(folder.join("campaign.db")).unwrap().len() as f64;
    let (before, mut bot) = (size(), Bot::start(folder));
    PLAY.iter().cycle().take(commands).for_each(|command| bot.run(command));
    let resident = bot.resident_mb();
    drop(bot);
    ((size() - before) / commands as f64, resident)
}

/// The median milliseconds of `work` on each of two campaigns, taken in turn so that both meet the same noise.
fn medians(runs: usize, mut work: impl FnMut(usize)) -> [f64; 2] {
    let mut times = [Vec::new(), Vec::new()];
    for which in [0, 1].repeat(runs) {
        let started = Instant::now();
        work(which);
        times[which].push(started.elapsed());
    }
    times.map(|mut times| {
        times.sort();
        times[runs / 2].as_secs_f64() * 1000.0
    })
}

fn compare(what: &str, [small, large]: [f64; 2]) -> bool {
    println!("{what:<58} {small:>8.2} {large:>8.2}   ratio {:.2}", large / small);
    large / small <= MAX_RATIO
}

fn main() -> ExitCode {
    let (young, old) = (campaign(0), campaign(0));
    let folders = [young.path(), old.path()];
    play(young.path(), YOUNG);
    let (growth, resident_in_play) = play(old.path(), OLD);

    println!("After {YOUNG} commands, and after {OLD}:");
    let opening =
        medians(STARTS, |which| assert!(overseer(folders[which]).args(["-e", TIMED]).status().unwrap().success()));
    let mut passed = compare("ms to open, run one command and close", opening);
    let mut bots = folders.map(Bot::start);
    passed &= compare("ms for a command, once open", medians(COMMANDS, |which| bots[which].run(TIMED)));
    passed &= compare("ms for an undo", medians(COMMANDS, |which| bots[which].run("undo")));
    bots[1].run("log deathclaw");
    for (what, resident) in [("playing them all", resident_in_play), ("reopened, log searched", bots[1].resident_mb())]
    {
        let Some(resident) = resident else { continue };
        println!("{:<58} {:>8} {resident:>8.2}", format!("peak MB resident, {what}"), "");
        passed &= resident < MAX_RESIDENT_MB;
    }

    println!("Bytes that the file grows by for each command:");
    let few = play(campaign(0).path(), 1000).0;
    passed &= compare(&format!("over 1000 commands, and over {OLD}"), [few, growth]);
    passed &=
        compare(&format!("with the demo's actors, and with {CROWD} more"), [few, play(campaign(CROWD).path(), 1000).0]);
    if passed { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
