//! The message catalogues: every message that the program uses exists, in both languages, with the same blanks.

mod support;

use fluent_bundle::FluentResource;
use std::collections::{BTreeMap, BTreeSet};
use support::ROOT;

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
