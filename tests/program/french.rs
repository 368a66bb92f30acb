//! The manual's evenings and the pages, in French. Every word shown must be one of our French files', or be listed.

use crate::support::{ROOT, feed, files_under, overseer, read, replies, results, text, write};
use crate::tutorial::blocks;
use crate::web::client::{Link, Server};
use serde_json::{Value, json};
use std::collections::{BTreeMap, BTreeSet};

/// Each line of `french_names.txt`: a place, and the words that may stand there untranslated.
fn listed() -> BTreeMap<String, String> {
    let list = read("tests/program/french_names.txt").unwrap();
    let lines = list.lines().filter(|line| !line.starts_with('#')).filter_map(|line| line.split_once(':'));
    lines.map(|(place, names)| (place.to_owned(), names.to_owned())).collect()
}

/// The pieces of a text that lie outside each `open` … `close`.
fn outside(text: &str, open: char, close: char) -> String {
    let mut is_inside = false;
    let kept = |letter: char| {
        let was_inside = is_inside;
        is_inside = if was_inside { letter != close } else { letter == open };
        if was_inside || is_inside { ' ' } else { letter }
    };
    text.chars().map(kept).collect()
}

/// Each line of the French catalogue that can be shown, with its entry's id, less its code and its blanks.
fn french_lines() -> Vec<(String, String)> {
    let (mut lines, mut id) = (Vec::new(), String::new());
    for file in files_under("rules/messages/fr", "ftl").unwrap() {
        for line in read(file).unwrap().lines().filter(|line| !line.starts_with('#')) {
            let keyed = line.split_once(" =").filter(|(key, _)| !key.trim_start().contains(' '));
            let (key, words) = keyed.unwrap_or((" ", line));
            if !key.starts_with(' ') {
                id = key.to_owned();
            }
            if !id.starts_with("alias-") && id != "takes-prose" {
                lines.push((id.clone(), outside(&outside(&outside(words, '{', '}'), '[', ']'), '`', '`')));
            }
        }
    }
    lines
}

fn words(text: &str) -> impl Iterator<Item = String> {
    text.split(|letter: char| !letter.is_alphabetic()).filter(|word| word.chars().count() > 1).map(str::to_lowercase)
}

/// Collects the words that are not French, each with a line that has it.
struct Reader {
    french: BTreeSet<String>,
    foreign: BTreeMap<String, String>,
    lines: usize,
}

impl Reader {
    fn new() -> Reader {
        let mut french: BTreeSet<String> = french_lines().iter().flat_map(|line| words(&line.1)).collect();
        for table in ["rules/tables/fr.toml", "rules/tables/fr.scavenging.toml"] {
            let table = read(table).unwrap();
            french.extend(table.split('"').skip(1).step_by(2).flat_map(words));
        }
        french.extend(words(&listed()["everywhere"]));
        Reader { french, foreign: BTreeMap::new(), lines: 0 }
    }

    fn read(&mut self, place: &str, shown: &str, own_names: &str) {
        for line in shown.lines().filter(|line| !line.trim().is_empty()) {
            self.lines += 1;
            let is_path = |word: &&str| word.starts_with('/') || word.contains("://") || word.contains(":\\");
            for word in line.split(' ').filter(|word| !is_path(word)).flat_map(words) {
                if !self.french.contains(&word) && !own_names.split(' ').any(|name| name == word) {
                    self.foreign.entry(word).or_insert_with(|| format!("{place}: {}", line.trim()));
                }
            }
        }
    }

    fn finish(self, least_lines: usize) {
        assert!(self.foreign.is_empty(), "not French: {:#?}", self.foreign);
        assert!(self.lines > least_lines, "only {} lines were read", self.lines);
    }
}

/// A stretch of a page that is played at one go.
#[derive(Default)]
struct Sitting {
    is_fresh: bool,
    /// Those that the page shows before it.
    files: Vec<(String, String)>,
    /// Each with whether the page shows it refused.
    commands: Vec<(String, bool)>,
}

fn sittings(page: &str) -> Vec<Sitting> {
    let mut all = vec![Sitting { is_fresh: true, ..Sitting::default() }];
    for (info, body) in blocks(page) {
        let name = body.lines().next().and_then(|line| line.strip_prefix("# ").or(line.strip_prefix("-- ")));
        let file = name.filter(|name| !name.contains(' ')).map(|name| (name.to_owned(), body.clone()));
        let last = &all[all.len() - 1];
        if (file.is_some() || info.contains("fresh")) && !last.commands.is_empty() {
            all.push(Sitting { files: last.files.clone(), ..Sitting::default() });
        }
        let sitting = all.last_mut().unwrap();
        sitting.is_fresh |= info.contains("fresh");
        sitting.files.extend(file);
        for line in body.lines().filter(|_| info.starts_with("console")) {
            match (line.strip_prefix("> "), sitting.commands.last_mut()) {
                (Some(command), _) => sitting.commands.push((command.to_owned(), false)),
                (None, Some(last)) => last.1 |= line.starts_with('✗'),
                _ => {}
            }
        }
    }
    all
}

/// The replies to the commands of a page in French, each with its command. `after` is typed after every one.
fn replies_to(page: &str, after: &[&str]) -> Vec<((String, bool), Vec<Value>)> {
    let (home, mut games, mut all) = (tempfile::tempdir().unwrap(), 0, Vec::new());
    for sitting in sittings(page).iter().filter(|sitting| !sitting.commands.is_empty()) {
        games += i32::from(sitting.is_fresh);
        let campaign = home.path().join(games.to_string());
        let in_french = || {
            let mut command = overseer();
            command.current_dir(&campaign).env("OVERSEER_LIBRARY", home.path().join("books")).args(["--lang", "fr"]);
            command
        };
        if sitting.is_fresh {
            std::fs::create_dir(&campaign).unwrap();
            assert!(in_french().args(["--seed", "1", "init", ".", "--demo"]).output().unwrap().status.success());
        }
        sitting.files.iter().for_each(|(name, body)| write(&campaign, name, body));
        let typed = |one: &(String, bool)| {
            let command = one.0.replace("examples/", &format!("{ROOT}/examples/"));
            after.iter().fold(command + "\n", |lines, line| lines + line + "\n")
        };
        let output = feed(in_french().arg("--json"), &sitting.commands.iter().map(typed).collect::<String>());
        let replies: Vec<Value> =
            text(&output.stdout).lines().map(|line| serde_json::from_str(line).unwrap()).collect();
        assert_eq!(replies.len(), sitting.commands.len() * (1 + after.len()), "{}", text(&output.stderr));
        all.extend(sitting.commands.iter().cloned().zip(replies.chunks(1 + after.len()).map(<[Value]>::to_vec)));
    }
    assert!(games > 0);
    all
}

/// All that the commands of a page show in French.
fn play(page: &str) -> String {
    let mut shown = String::new();
    for ((command, is_refused), replies) in replies_to(page, &[]) {
        let reply = &replies[0];
        assert_eq!(reply["ok"], !is_refused, "{command}: {reply}");
        for part in [&reply["text"], &reply["error"]["message"], &reply["error"]["advice"]] {
            shown.extend([part.as_str().unwrap_or_default(), "\n"]);
        }
    }
    shown
}

#[test]
fn the_manuals_evenings_have_no_english_in_french() {
    let mut reader = Reader::new();
    for (page, own_names) in listed().iter().filter(|(place, _)| place.ends_with(".md")) {
        reader.read(page, &play(&read(page).unwrap()), own_names);
    }
    reader.finish(500);
}

#[test]
fn undoing_each_command_of_the_evenings_has_no_english_in_french() {
    let mut reader = Reader::new();
    for (page, own_names) in listed().iter().filter(|(place, _)| place.ends_with(".md")) {
        for ((command, _), replies) in replies_to(&read(page).unwrap(), &["undo", "redo"]) {
            // The first line repeats the command, which the page typed in English.
            let changes = replies[1]["text"].as_str().and_then(|text| text.split_once('\n')).unwrap_or_default().1;
            reader.read(&format!("{page}, {command}"), changes, own_names);
        }
    }
    reader.finish(200);
}

/// The text of each reply in French, none of which may be refused.
fn shown_in(system: &str, commands: &[String]) -> Vec<String> {
    let text = |reply: &Value| {
        assert_eq!(reply["ok"], true, "{system}: {reply}");
        reply["text"].as_str().unwrap().to_owned()
    };
    replies(&["--system", system, "--lang", "fr"], commands).iter().map(text).collect()
}

/// A command for each id that another command lists.
fn for_each(verb: &str, ids: &Value) -> Vec<String> {
    ids.as_array().unwrap().iter().map(|id| format!("{verb} {}", id.as_str().unwrap())).collect()
}

#[test]
fn the_odds_of_every_system_have_no_english_in_french() {
    let mut reader = Reader::new();
    let commands =
        ["attack ada scav_1", "test ada sneak", "test ada sneak d=2", "test ada sneak vs=scav_1", "damage scav_1 5"];
    for system in ["2d20", "3d6", "d6", "1d6"] {
        reader.read(system, &shown_in(system, &commands.map(|command| format!("odds {command}"))).join("\n"), "");
    }
    reader.finish(100);
}

#[test]
fn our_tables_gear_and_difficulties_are_listed_in_french() {
    let (mut reader, lists) = (Reader::new(), results(&[], &["tables"]));
    let kinds = ["tool", "mod", "magazine", "armour", "clothing", "power_frame"].map(|kind| format!("gear {kind}"));
    let commands = [&["tables".to_owned()], &for_each("tables", &lists[0]["names"])[..], &kinds].concat();
    reader.read("2d20", &shown_in("2d20", &commands).join("\n"), "");
    reader.read("d6", &shown_in("d6", &["difficulties".to_owned()])[0], "");
    reader.finish(200);
}

#[test]
fn every_example_in_french_help_starts_with_a_french_verb() {
    let french: BTreeMap<String, String> = french_lines().into_iter().collect();
    let mut english = BTreeSet::new();
    for system in ["2d20", "3d6", "d6", "1d6"] {
        let ids = results(&["--system", system], &["help"]).remove(0);
        let helps = shown_in(system, &for_each("help", &ids["commands"])).join("\n");
        let verbs = helps.lines().filter_map(|line| line.strip_prefix("ex. ")?.split(' ').next());
        let is_english = |verb: &&str| french.get(&format!("verb-{verb}")).is_some_and(|word| word.trim() != *verb);
        english.extend(verbs.filter(is_english).map(str::to_owned));
    }
    assert!(english.is_empty(), "{english:?}");
}

/// What a reader or a screen reader gets of some HTML.
fn visible(html: &str) -> String {
    let attribute = |name: &'static str| html.split(name).skip(1).filter_map(|rest| rest.split('"').next());
    let attributes = [" aria-label=\"", " title=\"", " placeholder=\""].into_iter().flat_map(attribute);
    let all = attributes.fold(outside(&html.replace('>', ">\n"), '<', '>'), |all, words| all + "\n" + words);
    outside(&all, '&', ';')
}

/// Each step of the form behind a button, taking the first choice for every word.
fn forms(link: &Link, line: &str) -> String {
    let (mut shown, mut asked) = (String::new(), json!({ "line": line }));
    loop {
        let form = link.post("form", asked);
        shown += &visible(form["html"].as_str().or(form["error"].as_str()).unwrap());
        let Some(word) = form["word"]["choices"][0]["id"].as_str() else { return shown };
        asked = json!({ "line": form["line"], "word": word, "skipped": form["skipped"] });
    }
}

#[test]
fn the_pages_have_no_english_in_french() {
    let (server, mut reader) = (Server::start(&["--lang", "fr"]), Reader::new());
    let (gm, juno) = (server.gm(), server.player("juno"));
    gm.play(&["rule survival on", "encounter toll_bridge first=juno", "give juno stimpak", "hide turret_1"]);
    juno.play(&["attack juno raider_1 with=laser_pistol at=left_arm"]);
    let log = visible(&gm.get("").body);
    assert!(log.contains("attaquer juno pillard_1 avec=pistolet_laser sur=bras_gauche"), "{log}");
    for system in ["2d20", "3d6", "d6", "1d6"] {
        gm.play(&[&format!("system {system}")]);
        for (seat, link) in [("gm", &gm), ("juno", &juno), ("table", &server.table())] {
            let page = link.get("").body;
            assert!(page.contains("Pillard 2") && (seat == "gm") == page.contains("Tourelle"), "{system}, {seat}");
            reader.read(&format!("{system}, {seat}"), &visible(&page), "");
            let lines = page.split(" data-line=\"").skip(1).filter_map(|rest| rest.split('"').next());
            let by_verb: BTreeMap<_, _> = lines.map(|line| (line.split(' ').next(), line)).collect();
            for line in by_verb.into_values() {
                reader.read(&format!("{system}, {seat}, {line}"), &forms(link, line), "");
            }
        }
    }
    reader.finish(1000);
}

#[test]
fn french_messages_name_options_and_settings_by_their_french_words() {
    let lines = french_lines();
    let translated = |prefixes: &[&str]| -> BTreeSet<&str> {
        let differing = lines.iter().filter_map(|(id, words)| {
            prefixes
                .iter()
                .find_map(|prefix| id.strip_prefix(prefix))
                .filter(|id| !words.trim().eq_ignore_ascii_case(id))
        });
        differing.collect()
    };
    let (keys, ids) = (translated(&["key-"]), translated(&["key-", "verb-", "typed-", "called-"]));
    let french: BTreeSet<&str> =
        lines.iter().filter(|line| line.0.starts_with("key-")).map(|line| line.1.trim()).collect();
    assert!(keys.len() > 300);
    let mut english = BTreeSet::new();
    for (id, line) in &lines {
        for word in line.split([' ', ',', '.', '(', ')']) {
            let key = word.split_once('=').map(|option| option.0).or(word.strip_prefix('+'));
            let is_key = key.is_some_and(|key| keys.contains(key) && !french.contains(key));
            english.extend((is_key || word.contains('_') && ids.contains(word)).then(|| format!("{id}: {word}")));
        }
    }
    assert!(english.is_empty(), "{english:#?}");
}

#[test]
fn every_name_note_and_setting_of_ours_has_its_french() {
    let french: BTreeSet<String> = french_lines().into_iter().map(|line| line.0).collect();
    let mut wanted = BTreeSet::new();
    for file in
        ["rules/demo", "rules/foes", "rules/encounters"].iter().flat_map(|folder| files_under(folder, "toml").unwrap())
    {
        for line in read(file).unwrap().lines() {
            let written =
                line.strip_prefix("name = ").or(line.strip_prefix("notes = ")).unwrap_or_default().to_lowercase();
            let written = written.trim_end_matches(|letter: char| !letter.is_alphabetic());
            let id = written.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
            wanted.insert(format!("called-{}", id.collect::<Vec<_>>().join("_")));
        }
    }
    listed()["everywhere"].split(' ').for_each(|name| _ = wanted.remove(&format!("called-{name}")));
    let commands = ["system 3d6", "system d6", "system 1d6", "system 2d20", "settings", "hooks"];
    let results = results(&[], &commands);
    wanted.extend(results[4].as_object().unwrap().keys().map(|id| format!("key-{id}")));
    let hooks = results[5]["hooks"].as_array().unwrap().iter();
    wanted.extend(hooks.map(|id| format!("hook-help-{}", id.as_str().unwrap().replace('.', "-"))));
    assert!(wanted.len() > 400);
    wanted.retain(|id| !french.contains(id));
    assert!(wanted.is_empty(), "missing in French: {wanted:?}");
}
