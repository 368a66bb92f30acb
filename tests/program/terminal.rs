//! The real REPL, through a pseudo-terminal.
#![cfg(unix)]

use rexpect::session::{PtySession, spawn_command};

const TIMEOUT_MS: u64 = 60_000;
/// The line editor turns bracketed paste on each time that it is ready for keys.
const READY: &str = "\u{1b}[?2004h";

/// The pseudo-terminal gives each byte as a character.
fn as_utf8(bytes: &str) -> String {
    crate::support::text(&bytes.chars().map(|byte| byte as u8).collect::<Vec<_>>())
}

struct Terminal {
    session: PtySession,
    home: tempfile::TempDir,
}

impl Terminal {
    fn open(colour: bool) -> Terminal {
        let (home, mut command) = (tempfile::tempdir().unwrap(), crate::support::overseer());
        command.env("TERM", "xterm").env("HOME", home.path()).env("XDG_STATE_HOME", home.path()).args(["--seed", "1"]);
        if colour {
            command.env_remove("NO_COLOR");
        }
        let mut terminal = Terminal { session: spawn_command(command, Some(TIMEOUT_MS)).unwrap(), home };
        terminal.sees("attack ada scav_1");
        terminal
    }

    fn types(&mut self, keys: &str) -> &mut Terminal {
        self.sees(READY);
        self.session.send(keys).unwrap();
        self.session.flush().unwrap();
        self
    }

    /// Waits for some text, and gives what came before it.
    fn sees(&mut self, text: &str) -> String {
        as_utf8(&self.session.exp_string(text).unwrap())
    }
}

#[test]
fn tab_completes_commands_names_options_and_values() {
    let mut terminal = Terminal::open(false);
    terminal.types("atta\tbri\tmole\tran\trea\tsucc\t0\r").sees("Brick attacks Mole Rat");
    terminal.types("test ada lockp\tsuccesses=1\r").sees("PER + Lockpick");
}

#[test]
fn a_pasted_stat_block_is_read_whole_and_pasted_commands_are_run() {
    let mut terminal = Terminal::open(false);
    let paste = |text: &str| format!("\u{1b}[200~{}\u{1b}[201~\r", text.replace('\n', "\r"));
    let crab = crate::support::read("examples/culvert_crab.txt").unwrap();
    let before = terminal.types(&paste(&crab)).sees("Culvert Crab is ready");
    assert!(!before.contains("Unknown"), "{before}");
    terminal.types(&paste("spawn culvert_crab\nroll 1\nshow culvert_crab_1")).sees("10/10 HP");
}

/// Every built-in perk, ability, effect, quality and optional rule is in play at once, and each menu gets its first picks.
#[test]
fn an_attack_stops_at_most_once_for_its_test_and_once_for_its_damage() {
    let rules = crate::support::results(&[], &["rules all"]).remove(0)["rules"].take();
    let ids = |kind: &str, but: &[&str]| {
        let of_kind = rules.as_array().unwrap().iter().filter(|rule| rule["kind"] == kind);
        of_kind.map(|rule| rule["rule"].as_str().unwrap()).filter(|id| !but.contains(id)).collect::<Vec<_>>()
    };
    let (perks, traits) = (ids("perk", &[]).join(","), ids("trait", &["fast_shot"]).join(","));
    let (effects, qualities) =
        (ids("effect", &[]).join(","), ids("quality", &["blast", "mine", "inaccurate", "unreliable"]).join(","));
    let mut setup: Vec<String> = ids("house_rule", &[]).iter().map(|id| format!("rule {id} on")).collect();
    setup.push(format!("set ada perks={perks} untracked=ammo"));
    setup.push(format!(
        "weapon ada gun skill=energy_weapons damage=6 fire_rate=2 effects={effects} qualities={qualities}"
    ));
    setup.push("set scav_1 traits=explosive max_hp=20".into());
    setup.push(format!("set scav_2 traits={traits}"));
    let home = tempfile::tempdir().unwrap();
    let folder = home.path().to_str().unwrap();
    assert!(
        crate::support::overseer().args(["init", folder, "--demo", "--seed", "1"]).output().unwrap().status.success()
    );
    crate::support::results(&["-C", folder], &setup);
    let mut command = crate::support::overseer();
    command.env("TERM", "xterm").env("HOME", folder).env("XDG_STATE_HOME", folder).args(["-C", folder]);
    let mut terminal = Terminal { session: spawn_command(command, Some(TIMEOUT_MS)).unwrap(), home };
    let (mut shown, mut most) = (String::new(), 0);
    terminal.sees(READY);
    for line in [
        "aim ada",
        "attack ada scav_1 with=gun faces=3,19",
        "attack scav_2 ada +force",
        "attack ada scav_2 with=unarmed_strike +force",
        "weapon ada gun qualities=+blast",
        "attack ada scav_3 with=gun +force faces=1,2",
        "hit ada mole_rat 9 fx=2 with=gun +force",
    ] {
        let (mut keys, mut stops) = (line, 0);
        loop {
            terminal.session.send_line(keys).unwrap();
            shown += &terminal.sees(READY);
            if terminal.session.exp_regex("> |Enter").unwrap().1 == "> " {
                break;
            }
            (keys, stops) = ("1", stops + 1);
        }
        assert!(stops <= 2, "{line}: {shown}");
        most = most.max(stops);
    }
    assert_eq!(most, 2);
    for label in ["Sniper: choose", "Gun Fu: hit", "Burst: ", "Meltdown: who", "in the blast"] {
        assert!(shown.contains(label), "{label}: {shown}");
    }
}

#[test]
fn a_menu_offers_luck_and_takes_a_number() {
    let mut terminal = Terminal::open(false);
    terminal.types("test ada sneak d=2 faces=5,18,6\r").sees("1) Miss Fortune");
    terminal.types("1\r").sees("2 successes: pass");
    terminal.types("show ada\r").sees("Luck 4/5");
}

#[test]
fn ctrl_c_abandons_a_command_and_ctrl_d_leaves() {
    let mut terminal = Terminal::open(false);
    terminal.types("ap group=3\r").sees("group 3/6");
    terminal.types("test ada sneak d=3 buy=1 faces=5,18,19\r").sees("Miss Fortune");
    terminal.types("\u{3}").sees("nothing has changed");
    terminal.types("ap\r").sees("group 3/6");
    terminal.types("half a comm\u{3}").sees("Ctrl-D");
    terminal.types("\u{4}").session.exp_eof().unwrap();
}

#[test]
fn the_up_arrow_brings_back_a_command_and_not_a_reply() {
    let mut terminal = Terminal::open(false);
    terminal.types("test ada sneak d=2 faces=5,18\r").sees("Miss Fortune");
    terminal.types("no\r").sees("fail");
    terminal.types("\u{1b}[A\r").sees("Ada, AGI + Sneak");
}

#[test]
fn a_terminal_gets_colour_unless_no_color_is_set() {
    for colour in [true, false] {
        let mut terminal = Terminal::open(colour);
        let before = terminal.types("test tn=10 faces=1,2\r").sees("pass");
        assert_eq!(before.contains("\u{1b}[32m"), colour);
    }
}

#[test]
fn tab_gives_a_path_that_import_can_open() {
    let mut terminal = Terminal::open(false);
    for (file, name) in [("My Sheets/old tom.toml", "Tom"), ("My Sheets/d'arc (2).toml", "Jo"), ("eve.toml", "Eve")] {
        crate::support::write(terminal.home.path(), file, format!("name = '{name}'"));
    }
    terminal.types("import ~/ev\t\r").sees("Imported Eve");
    terminal.types("import ~/My\tol\t\r").sees("Imported Tom");
    terminal.types("import ~/My Sheets/d\t\r").sees("Imported Jo");
}

#[test]
fn nothing_that_is_shown_can_turn_the_line_round() {
    let mut terminal = Terminal::open(false);
    crate::support::write(terminal.home.path(), "evil/a\u{202e}b\u{1b}[31m.txt", "");
    crate::support::write(terminal.home.path(), "evil/also.toml", "name = \"Al\\u202ece\"\nlevel = \"\u{202e}\"");
    crate::support::write(terminal.home.path(), "al.toml", "name = \"Al\\u202ece\"");
    let mut shown = terminal.types("import ~/evil/a\t\tl\t\r").sees("level = ");
    shown += &terminal.sees("\n");
    shown += &terminal.types("import ~/al.toml\r").sees("Imported");
    shown += &terminal.types("combat first=al\r").sees("[R");
    shown += &terminal.sees("]> ");
    assert!(!shown.contains('\u{202e}') && !shown.contains("\u{1b}[31m") && shown.contains('\u{fffd}'), "{shown:?}");
}

#[test]
fn long_lines_break_between_words_at_the_terminals_width() {
    let mut command = std::process::Command::new("sh");
    command.args(["-c", "stty cols 50 rows 24; exec \"$0\" -e 'help import'", env!("CARGO_BIN_EXE_overseer")]);
    command.env("LC_ALL", "C").env("NO_COLOR", "1");
    let shown = as_utf8(&spawn_command(command, Some(TIMEOUT_MS)).unwrap().exp_eof().unwrap());
    let piped = crate::support::text(&crate::support::overseer().args(["-e", "help import"]).output().unwrap().stdout);
    assert!(shown.split_whitespace().eq(piped.split_whitespace()), "{shown}");
    assert!(
        shown.lines().all(|line| line.chars().count() <= 50) && piped.lines().any(|line| line.len() > 50),
        "{shown}"
    );
    let at_the_margin = |text: &str| text.lines().filter(|line| !line.starts_with(' ')).count();
    assert_eq!(at_the_margin(&shown), at_the_margin(&piped));
}

#[test]
fn a_recap_at_the_prompt_is_the_story_unless_the_full_log_is_asked_for() {
    let mut terminal = Terminal::open(false);
    terminal.types("set ada luck=1\r").sees("Ada");
    terminal.types("xp ada 7\r").sees("107 XP");
    assert!(!terminal.types("recap\r").sees("7 XP for Ada.").contains("- Ada"));
    terminal.types("recap +full\r").sees("- Ada");
}
