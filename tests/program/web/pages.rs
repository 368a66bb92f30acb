//! The pages, as far as they can be judged without a browser.

use super::client::{Link, Server};
use crate::support::{files_under, read};
use serde_json::{Value, json};

fn form(link: &Link, line: &str, word: Option<&str>) -> Value {
    link.post("form", json!({ "line": line, "word": word }))
}

#[test]
fn in_every_system_a_weapon_and_a_target_make_an_attack() {
    let server = Server::start(&[]);
    let (gm, ada) = (server.gm(), server.player("ada"));
    gm.play(&["remove brick,juno,moss,scav_3,mole_rat", "combat all", "hide scav_2"]);
    for system in ["2d20", "3d6", "d6", "1d6"] {
        gm.play(&[&format!("system {system}")]);
        let weapon = "attack ada with=pipe_pistol";
        assert!(ada.get("").body.contains(&format!("data-line=\"{weapon}\"")), "{system}");
        let targets = form(&ada, weapon, None)["word"]["choices"].take();
        assert_eq!(
            targets.as_array().unwrap().iter().map(|one| &one["id"]).collect::<Vec<_>>(),
            ["scav_1"],
            "{system}"
        );
        let last = form(&ada, weapon, Some("scav_1"));
        assert_eq!(
            (&last["line"], &last["odds"]),
            (&json!("attack ada scav_1 with=pipe_pistol"), &json!(true)),
            "{system}"
        );
        for link in [&gm, &ada, &server.table()] {
            assert!(link.get("").body.contains("Scav 1"), "{system}");
        }
    }
}

#[test]
fn every_page_marks_whose_turn_it_is_unless_they_are_hidden() {
    let server = Server::start(&[]);
    let (gm, ada, table) = (server.gm(), server.player("ada"), server.table());
    let marked = |link: &Link| link.get("").body.matches("aria-current").count();
    gm.play(&["combat first=scav_1"]);
    assert_eq!([&gm, &ada, &table].map(marked), [1, 1, 1]);
    gm.play(&["hide scav_1"]);
    assert_eq!([&gm, &ada, &table].map(marked), [1, 0, 0]);
    gm.play(&["combat end", "reveal scav_1", "system d6", "combat all"]);
    assert_eq!([&gm, &ada, &table].map(marked), [1, 1, 1]);
}

#[test]
fn names_and_notes_stay_text() {
    let server = Server::start(&[]);
    let (gm, mark) = (server.gm(), "<img src=x onerror=alert(1)>");
    gm.play(&[&format!("spawn raider name=\"{mark}\""), &format!("set ada notes=\"{mark}\""), &format!("note {mark}")]);
    let reply = gm.post("command", json!({ "line": "status", "page": true }))["html"].take();
    let targets = form(&server.player("ada"), "attack ada", None)["html"].take();
    let pages = [&gm, &server.player("ada"), &server.table()].map(|link| link.get("").body);
    for html in pages.iter().map(String::as_str).chain([reply.as_str().unwrap(), targets.as_str().unwrap()]) {
        assert!(html.contains("&lt;img src=x") && !html.contains("<img"), "{html}");
    }
}

#[test]
fn a_first_load_is_under_200_kb_in_the_thick_of_a_fight() {
    let server = Server::start(&[]);
    let gm = server.gm();
    gm.play(&["spawn 5 raider", "combat all"]);
    for _ in 0..20 {
        gm.play(&["attack raider_1 brick +force", "set brick hp=13 injuries=none"]);
    }
    let files = ["js", "css", "svg"].map(|kind| files_under("pages", kind).unwrap()).concat();
    let sent: usize = files.iter().map(|file| gm.get(file.file_name().unwrap().to_str().unwrap()).body.len()).sum();
    assert!(sent > 10_000);
    for link in [gm, server.player("brick"), server.table()] {
        assert!(sent + link.get("").body.len() < 200_000);
    }
}

#[test]
fn every_word_of_the_pages_is_in_the_catalogue() {
    let all = |folder, kind| files_under(folder, kind).unwrap().iter().map(|file| read(file).unwrap()).collect();
    let (catalogue, templates): (String, String) = (all("rules/messages/en", "ftl"), all("pages", "html"));
    let calls =
        templates.split("t(").skip(1).filter_map(|call| call.strip_prefix(['"', '\''])?.split(['"', '\'']).next());
    let is_worded = |id: &&str| {
        [" t(", "{t("]
            .iter()
            .any(|call| templates.contains(&format!("{call}\"{id}\"")) || templates.contains(&format!("{call}'{id}'")))
    };
    let used: Vec<&str> = calls.filter(is_worded).filter(|id| !id.ends_with('-')).collect();
    assert!(used.len() > 25);
    assert_eq!(used.iter().find(|id| !catalogue.contains(&format!("\npage-{id} ="))), None);
}

#[test]
fn a_round_of_five_players_against_eight_foes_takes_the_gm_at_most_three_entries() {
    let server = Server::start(&[]);
    let gm = server.gm();
    gm.play(&[
        "create Wren +random",
        "remove scav_1-3,mole_rat",
        "spawn 4 raider",
        "spawn 2 wild_dog",
        "spawn 2 feral_ghoul",
        "combat all",
    ]);
    let (mut entries, mut acted) = (0, Vec::new());
    while let status = gm.play(&["status"])
        && status["round"] == 1
    {
        let turn = status["turn"].as_str().unwrap();
        if ["ada", "brick", "juno", "moss", "wren"].contains(&turn) {
            let phone = Link::to(&gm.play(&[&format!("seat {turn}")])["url"]);
            phone.command("attack raider_4");
            phone.play(&["next"]);
            acted.push(turn.to_owned());
        } else {
            let heading = status["panel"]["sections"][0]["items"].as_array().unwrap();
            gm.play(&[heading.iter().rev().find_map(|item| item["command"].as_str()).unwrap()]);
            entries += 1;
        }
    }
    assert!(acted.len() >= 4 && (1..=3).contains(&entries), "{acted:?} and {entries} entries");
}
