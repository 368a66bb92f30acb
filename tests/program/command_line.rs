//! The command line's contract: exit status, JSON, pipes and seeds.

use crate::support::{feed, overseer, replies, results, text, write};
use serde_json::json;
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

const FIGHT: &str = "combat\nattack scav_1\nnext\nattack scav_2\nroll 10d10\nwhy\nscavenge\nstatus\n";

#[test]
fn a_failed_command_exits_1_and_the_later_ones_still_run() {
    let output = overseer().args(["-e", "roll 1d0", "-e", "roll 2+2"]).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert_eq!(text(&output.stdout), "2+2 = 4\n");
    assert!(text(&output.stderr).contains("sides"));
}

#[test]
fn bad_usage_and_what_cannot_be_loaded_exit_2() {
    for arguments in [&["--frobnicate"][..], &["--script", "nowhere.lua"], &["--system", "d7000"], &["--seed", "x"]] {
        let output = overseer().args(arguments).args(["-e", "roll 1"]).output().unwrap();
        assert_eq!(output.status.code(), Some(2), "{arguments:?}");
        assert!(output.stdout.is_empty() && !output.stderr.is_empty(), "{arguments:?}");
    }
}

#[test]
fn json_has_one_line_a_command_and_none_for_blanks_and_comments() {
    let replies = replies(&[], &["# a comment", "", "roll 2cd faces=2,5", "roll fish"]);
    assert_eq!(replies.len(), 2);
    assert_eq!(replies[0]["result"], json!({ "total": 3, "effects": 1 }));
    assert!(replies[0]["trace"].is_array());
    assert_eq!(replies[1]["ok"], false);
    assert!(replies[1]["error"]["message"].as_str().unwrap().contains("fish"));
}

#[test]
fn json_answers_each_line_before_the_next_is_sent() {
    let mut child = overseer().arg("--json").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut input, mut output) = (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()));
    for number in 1..3 {
        writeln!(input, "roll {number}").unwrap();
        let mut line = String::new();
        output.read_line(&mut line).unwrap();
        assert!(line.contains(&format!("\"total\":{number}")), "{line}");
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_lua_error_names_its_file_and_line_and_changes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let script = "host.command { id = 'boom', help = 'Fails.', run = function(ctx)\n\
                  ctx:add_ap('group', 3)\n\
                  return { total = 1 + {} }\n\
                  end }";
    write(folder.path(), "boom.lua", script);
    let path = folder.path().join("boom.lua");
    let replies = replies(&["--script", path.to_str().unwrap()], &["boom", "ap"]);
    let error = &replies[0]["error"];
    assert_eq!((error["file"].as_str(), error["line"].as_i64()), (path.to_str(), Some(3)));
    assert!(!error["message"].as_str().unwrap().contains("traceback"));
    assert_eq!(replies[1]["result"]["group"], 0);
}

#[test]
fn the_trace_holds_each_part_of_a_number_with_its_script() {
    let reply = &replies(&["--script", "examples/house.lua"], &["test ada sneak d=2"])[0];
    let trace = reply["trace"].as_array().unwrap();
    let difficulty = trace.iter().find(|number| number["hook"] == "test.difficulty").unwrap();
    assert_eq!(difficulty["value"], 1);
    let part = &difficulty["parts"][1];
    assert_eq!((&part["id"], &part["amount"]), (&json!("heroic_table"), &json!(-1)));
    assert_eq!((&part["file"], &part["line"]), (&json!("examples/house.lua"), &json!(7)));
}

#[test]
fn a_seed_gives_the_same_bytes_in_every_process() {
    let play = |seed, flags: &[&str]| {
        feed(overseer().args(["--seed", seed, "--script", "examples/house.lua"]).args(flags), FIGHT).stdout
    };
    for flags in [&[][..], &["--json"]] {
        assert!(play("7", flags).len() > 500);
        assert_eq!(text(&play("7", flags)), text(&play("7", flags)));
        assert_ne!(play("7", flags), play("8", flags));
    }
}

#[test]
fn undo_and_failure_both_put_the_dice_back() {
    let commands = ["roll 1d1000000", "undo", "roll 1d1000000/0", "roll 1d1000000+1", "roll 1d1000000+1"];
    let totals: Vec<_> = replies(&[], &commands).iter().map(|reply| reply["result"]["total"].as_i64()).collect();
    assert_eq!(totals[3], totals[0].map(|first| first + 1));
    assert_ne!(totals[4], totals[3]);
}

#[test]
fn huge_and_deep_input_is_refused() {
    let nested = format!("roll {}1{}", "(".repeat(10_000), ")".repeat(10_000));
    let shallow = format!("roll {}1{}", "(".repeat(100), ")".repeat(100));
    let long = format!("roll {}", "1+".repeat(1_000_000));
    let replies = replies(&[], &[nested, shallow, long, "roll 1".into()]);
    assert_eq!(replies.iter().map(|reply| reply["ok"] == true).collect::<Vec<_>>(), [false, false, false, true]);
}

#[test]
fn a_pipe_gets_no_colour_and_names_cannot_drive_the_terminal() {
    let output = feed(overseer().env_remove("NO_COLOR"), "new Evil\u{1b}[2J hp=5\nattack ada scav_1\nstatus\n");
    assert!(text(&output.stdout).contains("Evil"));
    assert!(!output.stdout.contains(&0x1b));
}

#[test]
fn the_demo_starts_at_peace_and_leaves_the_example_names_free() {
    let results = results(&[], &["import examples/nora.toml", "import examples/raider.toml", "ap", "status"]);
    assert_eq!((&results[2]["max"], &results[3]["turn"]), (&json!(6), &json!(null)));
}

#[test]
fn the_example_bot_holds_a_conversation() {
    let mut bot = std::process::Command::new("python3");
    bot.current_dir(crate::support::ROOT)
        .env("LC_ALL", "C.UTF-8")
        .args(["examples/bot.py", env!("CARGO_BIN_EXE_overseer")]);
    let chat = "ada: hello\nada: !roll 2+2\nbrick: !undo\nada: !show scav_1\nada: !attack scav_1 adjust=damage+50\n\
                scav_1: !show\nada: !damage scav_1 9\n";
    let output = feed(&mut bot, chat);
    let said = text(&output.stdout);
    let wanted = [
        "2+2 = 4",
        "Sorry: You can undo only your own",
        "Sorry: You do not play Scav 1.",
        "Sorry: Only the GM can give \"adjust\".",
        "Sorry: scav_1 has no character.",
        "Sorry: Only the GM can use damage.",
    ];
    assert_eq!(said.lines().count(), wanted.len(), "{said}{}", text(&output.stderr));
    assert!(said.lines().zip(wanted).all(|(line, start)| line.starts_with(start)), "{said}");
}

#[test]
fn each_shell_gets_completions_for_the_flags() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        let script = text(&overseer().args(["completions", shell]).output().unwrap().stdout);
        assert!(script.contains("seed") && script.contains("init"), "{shell}");
    }
}

#[test]
fn french_comes_from_the_flag_the_campaign_or_the_locale_and_never_changes_json() {
    let folder = tempfile::tempdir().unwrap();
    write(folder.path(), "overseer.toml", "language = \"fr\"\r\n");
    let inside = folder.path().to_str().unwrap();
    let play = |locale, flags: &[&str]| {
        let output = feed(overseer().env("LC_ALL", locale).arg("--json").args(flags), "test tn=10 faces=5,15\r\n");
        serde_json::from_slice::<serde_json::Value>(&output.stdout).unwrap()
    };
    let english = play("fr_FR.UTF-8", &["-C", inside, "--lang", "en"]);
    assert!(english["text"].as_str().unwrap().contains("1 success"));
    // Windows and macOS keep the locale in their settings, out of a test's reach.
    let by_locale = cfg!(target_os = "linux").then(|| play("fr_CA.UTF-8", &[]));
    for french in [play("C", &["--lang", "fr"]), play("C", &["-C", inside])].into_iter().chain(by_locale) {
        assert!(french["text"].as_str().unwrap().contains("1 réussite"), "{french}");
        assert_eq!(french["result"], english["result"]);
    }
}

#[test]
fn json_holds_odd_text_whole_and_as_escapes() {
    let output = overseer().args(["--json", "-e", "note a\u{202e}b\u{9b}c"]).output().unwrap();
    assert!(output.stdout.is_ascii());
    let reply: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(reply["result"]["text"], "a\u{202e}b\u{9b}c");
}

#[test]
fn a_test_that_could_not_fail_does_not_pass_in_silence() {
    let folder = tempfile::tempdir().unwrap();
    let check = |name: &str, contents: &str| {
        write(folder.path(), name, contents);
        let output = overseer().arg("check").arg(folder.path().join(name)).output().unwrap();
        (output.status.success(), text(&output.stdout))
    };
    assert!(!check("dots.md", "```console\n> no_such_command\n...\n```").0);
    assert!(!check("unclosed.md", "```console\n> roll 1\n...\n> no_such_command").0);
    assert!(check("owned.md", "```console\n> undo\n✗ There is nothing to undo.\n...\n```").0);
    let (passed, said) = check("empty.test", "== a title alone\n# > roll 1d6\n");
    assert!(passed && said.contains("nothing is tested"), "{said}");
}

#[test]
fn chems_are_read_alike_in_whichever_system_a_game_starts() {
    let summary = |system| crate::support::replies(&["--system", system], &["gear buffout"]).remove(0)["text"].take();
    assert!(summary("2d20").to_string().contains("-1 difficulty"), "{}", summary("2d20"));
    for system in ["3d6", "d6", "1d6"] {
        assert_eq!(summary(system), summary("2d20"), "{system}");
    }
}
