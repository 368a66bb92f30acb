//! The message catalogues: every message exists in both languages, and the French words that help shows all work.

use crate::support::{ROOT, feed, overseer, replies, results, text, write};
use fluent_bundle::FluentResource;
use serde_json::Value;
use std::collections::{BTreeMap, BTreeSet};

fn files(folder: &str, extension: &str) -> Vec<(String, String)> {
    let entries = walkdir::WalkDir::new(format!("{ROOT}/{folder}")).sort_by_file_name().into_iter().map(Result::unwrap);
    let wanted = entries.filter(|entry| entry.path().extension().is_some_and(|own| own == extension));
    wanted.map(|entry| (entry.path().display().to_string(), std::fs::read_to_string(entry.path()).unwrap())).collect()
}

fn is_id_letter(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || "-_".contains(letter)
}

/// Each message and attribute, with the variables in it.
fn catalogue(language: &str) -> BTreeMap<String, BTreeSet<String>> {
    let mut messages = BTreeMap::new();
    for (name, text) in files(&format!("rules/messages/{language}"), "ftl") {
        if let Err((_, errors)) = FluentResource::try_new(text.clone()) {
            panic!("{name}: {:?}", errors.iter().map(|error| &text[error.slice.clone().unwrap()]).collect::<Vec<_>>());
        }
        let (mut message, mut current) = (String::new(), String::new());
        for line in text.lines().filter(|line| !line.starts_with('#')) {
            let key = line.split_once(" =").map(|(key, _)| key).unwrap_or_default();
            if line.starts_with(char::is_alphabetic) || key.trim_start().starts_with('.') {
                if !line.starts_with(' ') {
                    message = key.to_owned();
                }
                current = if line.starts_with(' ') { format!("{message}{}", key.trim()) } else { message.clone() };
                let twice = messages.insert(current.clone(), BTreeSet::new()).is_some();
                assert!(!twice || current.starts_with("alias-"), "{name}: {current} is defined twice");
            }
            let variables = line.split('$').skip(1).map(|rest| rest.chars().take_while(|c| is_id_letter(*c)).collect());
            messages.entry(current.clone()).or_default().extend(variables.filter(|name: &String| !name.is_empty()));
        }
    }
    messages
}

/// The first string of each call that starts with one of `openings`.
fn first_strings(text: &str, openings: &[&str]) -> Vec<String> {
    let calls = openings.iter().flat_map(|opening| text.split(opening).skip(1));
    let first = |call: &str| {
        let call = call.trim_start().trim_start_matches("play,").trim_start().trim_start_matches("self,").trim_start();
        Some(call.strip_prefix('"')?.split('"').next()?.to_owned())
    };
    calls.filter_map(first).collect()
}

#[test]
fn every_message_in_the_source_is_in_the_catalogue() {
    let english = catalogue("en");
    let rust = files("src", "rs").into_iter();
    let mut used: Vec<String> =
        rust.flat_map(|(_, text)| first_strings(&text, &["msg!(", "error!(", "fail!(", "say!(", "detail!("])).collect();
    for (_, text) in files("scripts", "lua") {
        let words = first_strings(&text, &[":say(", ":note(", ":fail(", ":refuse(", "host.text(", ":forbid("]);
        used.extend(words.into_iter().filter(|words| words.contains('-') && words.chars().all(is_id_letter)));
    }
    assert!(used.len() > 200);
    used.retain(|id| !english.contains_key(id) && !id.ends_with('-'));
    assert!(used.is_empty(), "not in the English catalogue: {used:?}");
}

#[test]
fn every_message_has_a_french_translation_with_the_same_blanks() {
    let (english, french) = (catalogue("en"), catalogue("fr"));
    let needed = english.iter().filter(|(id, _)| !id.starts_with("alias-"));
    let missing: Vec<&String> =
        needed.filter(|(id, blanks)| french.get(*id) != Some(blanks)).map(|(id, _)| id).collect();
    assert!(missing.is_empty(), "missing in French, or with other variables: {missing:?}");
}

const SYSTEMS: [&str; 4] = ["2d20", "3d6", "d6", "1d6"];

/// The reply to each command, in a system and a language.
fn play(system: &str, language: &str, commands: &[String]) -> Vec<Value> {
    let replies = replies(&["--system", system, "--lang", language], commands);
    assert_eq!(replies.len(), commands.len());
    replies
}

fn strings(list: &Value) -> Vec<String> {
    list.as_array().unwrap().iter().map(|item| item.as_str().unwrap().to_owned()).collect()
}

fn command_ids(system: &str) -> Vec<String> {
    strings(&results(&["--system", system], &["help"])[0]["commands"])
}

fn help_on(topics: &[String]) -> Vec<String> {
    topics.iter().map(|topic| format!("help {topic}")).collect()
}

/// The value of a French entry that is on one line.
fn french_words() -> BTreeMap<String, String> {
    let entry = |line: &str| line.split_once(" = ").map(|(id, words)| (id.to_owned(), words.to_owned()));
    files("rules/messages/fr", "ftl").iter().flat_map(|(_, text)| text.lines().filter_map(entry)).collect()
}

/// The cells of a reply that read as sentences: what a script wrote in English shows in both languages.
fn sentences(reply: &Value) -> BTreeSet<&str> {
    let cells = reply["text"].as_str().unwrap_or_default().lines().flat_map(|line| line.split("  ")).map(str::trim);
    cells.filter(|cell| cell.contains(' ') && cell.ends_with('.')).collect()
}

#[test]
fn no_help_setting_fact_or_rule_is_described_in_english() {
    let (mut english, mut compared) = (BTreeSet::new(), 0);
    for system in SYSTEMS {
        let mut commands = help_on(&command_ids(system));
        commands.extend(["help options", "settings", "rules all", "system"].map(String::from));
        for (en, fr) in play(system, "en", &commands).iter().zip(&play(system, "fr", &commands)) {
            assert_eq!(en["ok"], true, "{en}");
            assert_eq!(en["result"], fr["result"], "a result must not change with the language");
            compared += sentences(en).len();
            english.extend(sentences(en).intersection(&sentences(fr)).map(|cell| (*cell).to_owned()));
        }
    }
    assert!(compared > 1000);
    assert!(english.is_empty(), "shown in English to a French GM: {english:#?}");
}

/// The string that `text` opens with, if it opens with one.
fn opening_string(text: &str) -> Option<String> {
    Some(text.strip_prefix('"')?.split('"').next()?.to_owned())
}

/// The ids of the built-in scripts' rules of one kind.
fn defined_ids(kind: &str) -> Vec<String> {
    let id = |definition: &str| opening_string(definition.trim_start().strip_prefix("id = ")?);
    let opening = format!("\nhost.{kind} {{");
    let in_script = |text: &str| format!("\n{text}").split(&opening).skip(1).filter_map(id).collect::<Vec<_>>();
    files("scripts", "lua").iter().flat_map(|(_, text)| in_script(text)).collect()
}

#[test]
fn every_built_in_rule_and_offer_has_its_french_words() {
    let french = catalogue("fr");
    let kinds = ["perk", "trait", "origin", "effect", "quality", "gear", "condition", "rule", "system"];
    let rules = kinds.map(defined_ids).concat();
    assert!(rules.len() > 120);
    let mut wanted: Vec<String> = rules.iter().flat_map(|id| [format!("rule-{id}"), format!("summary-{id}")]).collect();
    for (_, text) in files("scripts", "lua") {
        // An offer is a table that opens with its id and its text, or comes from the helper for re-rolls.
        let has_text = |table: &&str| table.lines().nth(1).is_some_and(|line| line.trim().starts_with("text ="));
        let tables = text.split(" id = ").skip(1).filter(has_text).filter_map(opening_string);
        let offers = tables.chain(first_strings(&text, &["reroll_d20("]));
        wanted.extend(offers.map(|id| format!("offer-{id}")));
    }
    assert!(wanted.iter().filter(|id| id.starts_with("offer-")).count() > 25);
    wanted.retain(|id| !french.contains_key(id));
    assert!(wanted.is_empty(), "missing in French: {wanted:?}");
}

#[test]
fn every_command_has_a_french_name_that_means_it_alone() {
    let french = french_words();
    for system in SYSTEMS {
        let ids = command_ids(system);
        let verb = |id: &String| french.get(&format!("verb-{id}")).unwrap_or_else(|| panic!("verb-{id} is missing"));
        let verbs: Vec<String> = ids.iter().map(|id| verb(id).clone()).collect();
        for (id, reply) in ids.iter().zip(play(system, "fr", &help_on(&verbs))) {
            assert_eq!(reply["result"]["command"], **id, "{system}: {reply}");
        }
    }
}

#[test]
fn no_two_options_of_a_command_share_a_french_key() {
    let french = french_words();
    let words_of = |id: &String| {
        let entries = ["key", "name", "alias"].iter().filter_map(|prefix| french.get(&format!("{prefix}-{id}")));
        entries.flat_map(|words| words.split(", ")).map(str::to_lowercase).chain([id.clone()]).collect::<Vec<_>>()
    };
    let mut clashes = BTreeSet::new();
    for system in SYSTEMS {
        let common = results(&["--system", system], &["help options"]).remove(0);
        for help in results(&["--system", system], &help_on(&command_ids(system))) {
            let keys = [&help["options"], &common["options"], &common["facts"]].map(strings).concat();
            for (key, word) in keys.iter().filter_map(|key| Some((key, french.get(&format!("key-{key}"))?))) {
                let others = keys.iter().filter(|other| *other != key && words_of(other).contains(word));
                clashes.extend(others.map(|other| format!("{}: {word} is {key} and {other}", help["command"])));
            }
        }
    }
    assert!(clashes.is_empty(), "{clashes:#?}");
}

#[test]
fn the_examples_in_french_help_run_on_the_demo() {
    let (mut seen, mut failures) = (BTreeSet::new(), Vec::new());
    for system in SYSTEMS {
        for help in play(system, "fr", &help_on(&command_ids(system))) {
            let lines = help["text"].as_str().unwrap().lines();
            let examples = lines.filter_map(|line| line.strip_prefix("ex. ")).collect::<Vec<_>>().join("\n");
            if !seen.insert(help["text"].to_string()) {
                continue;
            }
            // Some examples write files.
            let folder = tempfile::tempdir().unwrap();
            let extensions = ["toml", "csv"].iter().filter(|_| examples.contains("examples/"));
            for (name, contents) in extensions.flat_map(|extension| files("examples", extension)) {
                write(folder.path(), name.strip_prefix(&format!("{ROOT}/")).unwrap(), contents);
            }
            let mut command = overseer();
            command.current_dir(folder.path()).env("EDITOR", crate::support::IDLE_EDITOR).env_remove("VISUAL");
            let output = feed(command.args(["--seed", "1", "--lang", "fr", "--system", system]), &examples);
            if !output.status.success() {
                failures.push(format!("{system} {}: {}", help["result"]["command"], text(&output.stderr)));
            }
        }
    }
    assert!(seen.len() > 100);
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}
