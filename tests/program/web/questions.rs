//! Questions as data, and requests for the GM's approval.

use super::client::{Link, Server};
use crate::support::{replies, results, write};
use serde_json::{Value, json};

/// Whoever is hit may spend a Luck point.
const DODGE: &str = r#"
host.house_rule {
  id = "dodge",
  offers = { { id = "dodge", at = "hit.resisted", owner = "target", text = "dodge it", cost = { luck = 1 } } },
}"#;

fn luck(gm: &Link, actor: &str) -> Value {
    gm.play(&[&format!("show {actor}")])["luck"].take()
}

fn steps(link: &Link) -> Vec<Value> {
    link.state()["log"].as_array().unwrap().iter().map(|step| step["command"].clone()).collect()
}

/// A test that cannot pass without more dice, and so always comes to the offer of a re-roll.
fn rolled(link: &Link, actor: &str) -> Value {
    let mut reply = link.ask(&format!("test {actor} explosives faces=19,18"));
    while reply["question"]["has_rolled"] == false {
        reply = link.answer(&reply["question"], "");
    }
    reply["question"].take()
}

#[test]
fn a_player_picks_the_targets_of_a_burst_among_those_they_know_of() {
    let server = Server::start(&[]);
    let (gm, ada) = (server.gm(), server.player("ada"));
    gm.play(&["settings players_dice=yes", "weapon ada pipe_pistol effects=burst", "set ada luck=0", "hide scav_3"]);
    let question = ada.ask("attack ada scav_1 faces=4,5,4,5,1,1,1,1")["question"].take();
    let choices = question["choices"].as_array().unwrap();
    let of_burst: Vec<&Value> = choices.iter().filter(|one| one["text"].as_str().unwrap().contains("Burst")).collect();
    let names: Vec<&str> = of_burst.iter().filter_map(|one| one["text"].as_str()?.rsplit(" → ").next()).collect();
    assert_eq!(names, ["Scav 2", "Mole Rat"], "{question}");
    assert_eq!(ada.answer(&question, of_burst[1]["id"].clone())["ok"], true);
    assert_eq!(gm.play(&["show mole_rat"])["hp"], 1);
}

#[test]
fn a_question_has_choices_with_costs_and_blocks_nobody() {
    let server = Server::start(&[]);
    let (gm, ada, brick) = (server.gm(), server.player("ada"), server.player("brick"));
    gm.play(&["settings players_dice=yes"]);
    assert!(ada.command("test ada sneak faces=19,18").get("question").is_none());
    let question = rolled(&ada, "ada");
    assert_eq!(question["choices"][0]["cost"], json!({ "luck": 1 }), "{question}");
    assert_eq!((&ada.state()["questions"][0], &gm.state()["questions"][0]["id"]), (&question, &question["id"]));
    assert_eq!(brick.state()["questions"], json!([]));
    assert_eq!(brick.answer(&question, 1)["ok"], false);

    brick.play(&["roll 1d6"]);
    gm.play(&["damage ada 1"]);
    let misread = ada.answer(&question, "nonsense");
    assert_eq!((&misread["ok"], &misread["question"]["id"]), (&json!(false), &question["id"]));
    let mut reply = ada.answer(&question, question["choices"][0]["id"].clone());
    while reply["question"].is_object() {
        reply = ada.answer(&reply["question"], Value::Null);
    }
    assert_eq!((&reply["ok"], luck(&gm, "ada")), (&json!(true), json!(5 - 1)), "{reply}");
    assert_eq!(gm.play(&["show ada"])["hp"], 11 - 1);
    assert_eq!(ada.answer(&question, 1)["ok"], false);
}

#[test]
fn dice_that_have_been_shown_stand_even_through_a_kill() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::of_campaign(folder.path());
    let (gm, ada) = (server.gm(), server.player("ada"));
    let shown = (0..20)
        .map(|_| ada.ask("test ada explosives")["question"].take())
        .find(|one| one["has_rolled"] == true)
        .unwrap();
    let before = steps(&gm).len();
    gm.play(&["roll 5d20"]);
    drop(server);

    let _server = Server::on_port(&["-C", folder.path().to_str().unwrap()], gm.port());
    assert_eq!(ada.state()["questions"][0], shown);
    // Looking abandons nothing. Going on to something else does, and the test then happens as it was seen.
    ada.play(&["show ada"]);
    assert_eq!(steps(&gm).len(), before + 1);
    ada.play(&["roll 1d6"]);
    let log = ada.state()["log"].take();
    let [.., test, _] = log.as_array().unwrap().as_slice() else { panic!("{log}") };
    assert_eq!((&test["command"], &test["dice"][0]), (&json!("test ada explosives"), &shown["dice"][0]));
    assert_eq!(luck(&gm, "ada"), 5);
}

#[test]
fn a_defenders_offer_goes_to_their_seat_and_the_gm_can_answer_for_them() {
    let folder = tempfile::tempdir().unwrap();
    write(folder.path(), "dodge.lua", DODGE);
    let server = Server::start(&["--script", folder.path().join("dodge.lua").to_str().unwrap()]);
    let (gm, brick) = (server.gm(), server.player("brick"));
    let start = luck(&gm, "brick").as_i64().unwrap();
    for (spent, answerer) in [(1, &brick), (2, &gm)] {
        let mut reply = gm.ask("attack scav_1 brick faces=1,1,5,2,2,1");
        while reply["question"].is_object() && reply["question"]["asked"].is_null() {
            reply = gm.answer(&reply["question"], "");
        }
        let question = brick.state()["questions"][0].take();
        assert_eq!(question["choices"][0]["id"], "dodge@brick", "{reply}");
        assert_eq!(server.player("ada").state()["questions"], json!([]));
        let reply = answerer.answer(&question, "dodge");
        assert_eq!((&reply["ok"], luck(&gm, "brick")), (&json!(true), json!(start - spent)), "{reply}");
        // The attack is the GM's, and so are its numbers.
        assert_eq!(reply["result"] == json!({}), spent == 1);
    }
}

#[test]
fn with_approval_a_players_command_waits_for_the_gm_at_any_door() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::of_campaign(folder.path());
    let (gm, ada, campaign) = (server.gm(), server.player("ada"), ["-C", folder.path().to_str().unwrap()]);
    gm.play(&["settings players_approval=yes"]);
    let before = steps(&gm);
    assert_eq!(ada.play(&["roll 1d6"]), json!({ "waiting": true }));
    assert!(ada.play(&["show ada"])["panel"].is_object());
    let request = gm.state()["questions"][0].take();
    assert_eq!(ada.answer(&request, "yes")["ok"], false);
    assert_eq!(gm.answer(&request, false)["ok"], true);
    assert_eq!((steps(&gm), ada.state()["notice"].take()), (before, json!("The GM has said no.")));

    let bot = replies(&[&campaign[..], &["--as", "ada"]].concat(), &["roll 2d6"]);
    assert_eq!(bot[0]["result"], json!({ "waiting": true }));
    results(&campaign, &["answer yes"]);
    let log = gm.state()["log"].take();
    let last = log.as_array().unwrap().last().unwrap();
    assert_eq!((&last["command"], &last["author"]), (&json!("roll 2d6"), &json!("ada")));
}
