//! Every command of every system has help, and examples that work.

use crate::support::{ROOT, feed, overseer, replies, results, text, write};
use serde_json::Value;

fn strings(list: &Value) -> Vec<String> {
    list.as_array().unwrap().iter().map(|item| item.as_str().unwrap().to_owned()).collect()
}

/// Why the examples fail, if they do. They run in a folder of their own, since some write files.
fn failure(system: &str, examples: &[String]) -> Option<String> {
    let folder = tempfile::tempdir().unwrap();
    let names_any = examples.iter().any(|line| line.contains("examples/"));
    for entry in std::fs::read_dir(format!("{ROOT}/examples")).unwrap().map(Result::unwrap).filter(|_| names_any) {
        if let Ok(contents) = std::fs::read(entry.path()) {
            write(&folder.path().join("examples"), entry.file_name().to_str().unwrap(), contents);
        }
    }
    let mut command = overseer();
    command.current_dir(folder.path()).env("EDITOR", crate::support::IDLE_EDITOR).env_remove("VISUAL");
    let output = feed(command.args(["--seed", "1", "--system", system]), &examples.join("\n"));
    (!output.status.success()).then(|| format!("{examples:?}: {}", text(&output.stderr)))
}

#[test]
fn every_command_has_examples_that_run_on_the_demo() {
    let (mut seen, mut failures) = (Vec::new(), Vec::new());
    for system in ["2d20", "3d6", "d6", "1d6"] {
        let commands = strings(&results(&["--system", system], &["help"])[0]["commands"]);
        let topics: Vec<String> = commands.iter().map(|command| format!("help {command}")).collect();
        for help in results(&["--system", system], &topics) {
            if !seen.contains(&help) {
                let failure = failure(system, &strings(&help["examples"]));
                failures.extend(failure.map(|why| format!("{system} {}: {why}", help["command"])));
                seen.push(help);
            }
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

fn shown(language: &str, system: &str, line: &str) -> String {
    let reply = replies(&["--lang", language, "--system", system], &[line]).remove(0);
    reply["text"].as_str().unwrap_or_else(|| panic!("{line}: {reply}")).to_owned()
}

#[test]
fn help_fits_one_screen_with_the_prompt_and_shows_what_every_evening_needs() {
    let needs = [
        ("en", ["attack", "next", "stimpak", "show", "loot", "undo", "recap", "quests"]),
        ("fr", ["attaquer", "suivant", "stimpak", "fiche", "butin", "annuler", "résumé", "quêtes"]),
    ];
    for (language, needed) in needs {
        for system in ["2d20", "3d6", "d6", "1d6"] {
            let page = shown(language, system, "help");
            assert!(page.lines().count() < 24 && page.lines().all(|line| line.chars().count() <= 80), "{page}");
        }
        let page = shown(language, "2d20", "help");
        assert!(needed.iter().all(|verb| page.split_whitespace().any(|word| word == *verb)), "{page}");
    }
}

#[test]
fn help_all_lists_every_command_and_the_first_headings_still_answer() {
    let page = shown("en", "2d20", "help all");
    for command in strings(&results(&[], &["help"])[0]["commands"]) {
        assert!(page.split_whitespace().any(|word| word == command), "{command} is not in:\n{page}");
    }
    assert!(shown("fr", "2d20", "aide tout").contains("recharger"));
    let headings = [
        ("dice", "roll"),
        ("actions", "aim"),
        ("zones and foes", "spawn"),
        ("healing", "stimpak"),
        ("characters", "show"),
        ("files", "import"),
        ("campaign", "undo"),
        ("program", "quit"),
        ("perks' own actions", "befriend"),
    ];
    for (heading, command) in headings {
        let listed = strings(&results(&[], &[format!("help {heading}")])[0]["commands"]);
        assert!(listed.iter().any(|id| id == command), "{heading}: {listed:?}");
    }
}
