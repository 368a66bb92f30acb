//! The perks as a whole: each is tested both ways, and the manual lists them as they are.

use crate::support::{ROOT, results};
use serde_json::Value;
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

const TITLES: [&str; 2] = ["== applies: ", "== does not apply: "];
const LIST_HEADING: &str = "## All the perks\n";
const ATTRIBUTES: [(&str, &str); 7] = [
    ("strength", "STR"),
    ("perception", "PER"),
    ("endurance", "END"),
    ("charisma", "CHR"),
    ("intelligence", "INT"),
    ("agility", "AGI"),
    ("luck", "LCK"),
];

fn perks(language: &str) -> Vec<Value> {
    let listed = results(&["--lang", language], &["lua ctx.all_perks"]).remove(0);
    listed["value"].as_array().unwrap().clone()
}

fn text<'a>(perk: &'a Value, key: &str) -> &'a str {
    perk[key].as_str().unwrap()
}

/// Whether a test file has a case with this kind of title that expects something.
fn has_case(tests: &str, title: &str) -> bool {
    let mut lines = tests.lines();
    while lines.any(|line| line.starts_with(title)) {
        let mut case = lines.clone().take_while(|line| !line.starts_with("=="));
        if case.any(|line| line.starts_with(['=', '~', '!'])) {
            return true;
        }
    }
    false
}

#[test]
fn every_perk_and_trait_has_a_case_where_it_applies_and_one_where_it_does_not() {
    let mut missing = Vec::new();
    for folder in ["scripts/perks", "scripts/traits", "scripts/origins"] {
        let paths = fs::read_dir(Path::new(ROOT).join(folder)).unwrap().map(|entry| entry.unwrap().path());
        for script in paths.filter(|path| path.extension().is_some_and(|extension| extension == "lua")) {
            let tests = fs::read_to_string(script.with_extension("test")).unwrap_or_default();
            let lacking = TITLES.iter().filter(|title| !has_case(&tests, title));
            missing.extend(lacking.map(|title| format!("{}: {title}", script.display())));
        }
    }
    assert!(missing.is_empty(), "cases are missing:\n{}", missing.join("\n"));
}

#[test]
fn a_case_that_expects_nothing_does_not_count() {
    assert!(has_case("== applies: a\n> ap\n== applies: b\n> ap\n= group=0\n", TITLES[0]));
    assert!(!has_case("== applies: a\n> ap\n== does not apply: b\n> ap\n= group=0\n", TITLES[0]));
}

#[test]
fn the_94_perks_each_have_a_file_and_the_right_kind() {
    let (perks, mut kinds) = (perks("en"), BTreeMap::new());
    for perk in &perks {
        *kinds.entry(text(perk, "kind")).or_insert(0) += 1;
        let file = format!("{ROOT}/scripts/perks/{}.lua", text(perk, "id"));
        assert!(Path::new(&file).is_file(), "{file} is missing");
    }
    assert_eq!(kinds, BTreeMap::from([("automatic", 70), ("choice", 24)]));
}

#[test]
fn every_perk_has_a_french_summary() {
    for (english, french) in perks("en").iter().zip(perks("fr")) {
        assert_ne!(english["summary"], french["summary"], "{}", english["id"]);
    }
}

#[test]
fn holders_of_every_perk_can_fight_each_other() {
    let top_rank = |perk: &Value| format!("{}:{}", text(perk, "id"), perk["ranks"]);
    let everything: Vec<String> = perks("en").iter().map(top_rank).collect();
    let offers = "use=mysterious_stranger,quick_draw,quick_hands,heave_ho,center_mass,center_mass_reroll,blitz,\
        cautious_nature,daring_nature,light_step,ricochet,gunslinger,finesse,concentrated_fire,slayer,better_criticals";
    let mut commands = vec![
        format!("set ada,brick,juno,scav_1,scav_2 max_hp=200 perks={}", everything.join(",")),
        "zones yard,shed".into(),
        "place all yard".into(),
        format!("combat {offers}"),
    ];
    let pairs = [("ada", "scav_1"), ("scav_1", "juno"), ("brick", "scav_2"), ("juno", "scav_3"), ("mole_rat", "ada")];
    for (attacker, target) in pairs.repeat(6) {
        commands.push(format!("attack {attacker} {target} buy=1 +force {offers}"));
        commands.push("next".into());
    }
    commands.extend(["charge brick scav_1 +force", "stranger scav_1 +force", "combat end"].map(String::from));
    let played = results(&["--seed", "7"], &commands);
    assert!(played.iter().any(|result| result["dealt"].as_i64() > Some(0)));
}

fn requirements(perk: &Value, perks: &[Value]) -> String {
    let requires = &perk["requires"];
    let least = |(id, code): &(&str, &str)| Some(format!("{code} {}", requires[id].as_i64()?));
    let mut parts: Vec<String> = ATTRIBUTES.iter().filter_map(least).collect();
    match (requires["level"].as_i64().unwrap_or(1), requires["step"].as_i64()) {
        (1, None) => {}
        (level, None) => parts.push(format!("level {level}")),
        (level, Some(step)) => parts.push(format!("level {level}, +{step} a rank")),
    }
    if requires["not_robot"] == true {
        parts.push("not a robot".into());
    }
    let excluded = requires["excludes"].as_array().cloned().unwrap_or_default();
    let rivals = perks.iter().filter(|other| excluded.contains(&other["id"]));
    parts.extend(rivals.map(|other| format!("not {}", text(other, "name"))));
    parts.join(", ")
}

fn list() -> String {
    let perks = perks("en");
    let mut table = String::from("\n| Perk | Kind | Ranks | Requires | What it does |\n|---|---|---|---|---|\n");
    for perk in &perks {
        let [id, name, kind, summary] = ["id", "name", "kind", "summary"].map(|key| text(perk, key));
        let (ranks, requires) = (&perk["ranks"], requirements(perk, &perks));
        table += &format!("| [{name}](../scripts/perks/{id}.lua) | {kind} | {ranks} | {requires} | {summary} |\n");
    }
    table
}

#[test]
fn the_manual_lists_every_perk_as_its_script_has_it() {
    let path = format!("{ROOT}/docs/perks.md");
    let page = fs::read_to_string(&path).unwrap();
    let (introduction, _) = page.split_once(LIST_HEADING).unwrap();
    let fresh = format!("{introduction}{LIST_HEADING}{}", list());
    if std::env::var_os("UPDATE_DOCS").is_some() {
        return fs::write(path, fresh).unwrap();
    }
    assert!(page == fresh, "docs/perks.md is stale: run `UPDATE_DOCS=1 cargo test perks`");
}
