//! Books on disk: Foundry's ways of storing documents, and the library that campaigns share.

use crate::support::{feed, overseer, text, write};
use rusty_leveldb::{DB, Options};
use serde_json::{Value, json};
use std::io::{BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use tempfile::TempDir;

/// A GM's home: the campaigns `one` and `two`, the library, and whatever a test imports.
struct Home(TempDir);

impl Home {
    fn new() -> Home {
        let home = Home(tempfile::tempdir().unwrap());
        ["one", "two"].iter().for_each(|name| home.write(&format!("{name}/overseer.toml"), ""));
        home
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        write(self.0.path(), name, contents);
    }

    fn mend(&self, name: &str, from: &str, to: &str) {
        let text = std::fs::read_to_string(self.path(name)).unwrap();
        assert!(text.contains(from), "{text}");
        self.write(name, text.replacen(from, to, 1));
    }

    fn program(&self, campaign: &str) -> Command {
        let mut program = overseer();
        program.current_dir(self.0.path()).args(["--json", "-C", campaign]);
        program.env("OVERSEER_LIBRARY", self.path("library")).env("XDG_DATA_HOME", self.0.path());
        program
    }

    fn replies(&self, campaign: &str, lines: &[&str]) -> Vec<Value> {
        let output = feed(&mut self.program(campaign), &lines.join("\n"));
        text(&output.stdout).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    fn results(&self, campaign: &str, lines: &[&str]) -> Vec<Value> {
        let mut replies = self.replies(campaign, lines);
        assert!(replies.len() == lines.len() && replies.iter().all(|reply| reply["ok"] == true), "{replies:?}");
        replies.iter_mut().map(|reply| reply["result"].take()).collect()
    }

    /// Each file under a folder, with its bytes.
    fn files(&self, folder: &str) -> Vec<(String, Vec<u8>)> {
        let root = self.path(folder);
        let paths = walkdir::WalkDir::new(&root).sort_by_file_name().into_iter().map(|it| it.unwrap().into_path());
        let named = |path: &Path| path.strip_prefix(&root).unwrap().to_string_lossy().replace('\\', "/");
        paths.filter(|path| path.is_file()).map(|path| (named(&path), std::fs::read(path).unwrap())).collect()
    }

    fn zip(&self, name: &str, files: &[(String, Vec<u8>)]) {
        let mut zip = zip::ZipWriter::new(std::fs::File::create(self.path(name)).unwrap());
        for (file, bytes) in files {
            zip.start_file(file, zip::write::SimpleFileOptions::default().compression_level(Some(1))).unwrap();
            zip.write_all(bytes).unwrap();
        }
        zip.finish().unwrap();
    }

    /// A LevelDB with some records in a compressed table, then others in its log. A null is a deletion.
    fn database(&self, folder: &str, settled: &[(&str, Value)], logged: &[(&str, Value)]) {
        let options = Options { compressor: 1, ..rusty_leveldb::in_memory() };
        let mut database = DB::open("pack", options.clone()).unwrap();
        settled.iter().for_each(|(key, value)| database.put(key.as_bytes(), value.to_string().as_bytes()).unwrap());
        database.compact_range(b"!", b"~").unwrap();
        for (key, value) in logged {
            match value {
                Value::Null => database.delete(key.as_bytes()).unwrap(),
                value => database.put(key.as_bytes(), value.to_string().as_bytes()).unwrap(),
            }
        }
        database.flush().unwrap();
        for name in options.env.children("pack".as_ref()).unwrap() {
            let mut bytes = Vec::new();
            options.env.open_sequential_file(&Path::new("pack").join(&name)).unwrap().read_to_end(&mut bytes).unwrap();
            self.write(&format!("{folder}/{}", name.display()), bytes);
        }
    }
}

fn fixture(name: &str) -> Value {
    serde_json::from_str(&crate::support::read(format!("tests/fixtures/foundry/{name}.json")).unwrap()).unwrap()
}

fn bow(id: &str, name: &str, damage: i64) -> Value {
    let mut bow = fixture("weapon");
    (bow["_id"], bow["name"], bow["system"]["damage"]["rating"]) = (json!(id), json!(name), json!(damage));
    bow
}

/// The Ditch Moth as Foundry stores it, with its first item as a record of its own.
fn moth() -> [(&'static str, Value); 2] {
    let mut moth = fixture("creature");
    let sting = moth["items"][0].take();
    (moth["_id"], moth["items"]) = (json!("M"), json!(["S"]));
    [("!actors!M", moth), ("!actors.items!M.S", sting)]
}

const MODULE: &str = r#"{"id": "fen", "title": "The Fen", "version": "1.2",
    "packs": [{"name": "gear", "path": "packs/gear", "system": "fallout"}, {"name": "foes", "path": "packs/foes"}]}"#;

/// A module whose last word is that the Reed Bow does 6, and that the Old Bow is gone.
fn install(home: &Home, folder: &str) {
    home.write(&format!("{folder}/module.json"), MODULE);
    let settled = [("!items!R", bow("R", "Reed Bow", 2)), ("!items!O", bow("O", "Old Bow", 1))];
    let logged = [("!items!R", bow("R", "Reed Bow", 6)), ("!items!O", Value::Null)];
    home.database(&format!("{folder}/packs/gear"), &settled, &logged);
    home.write(&format!("{folder}/packs/gear.db"), bow("X", "Stale Bow", 1).to_string());
    home.database(&format!("{folder}/packs/foes"), &[], &moth());
}

fn assert_is_the_fen(home: &Home, path: &str) {
    let results = home.results("one", &[&format!("import {path}"), "gear reed_bow", "spawn ditch moth", "undo 2"]);
    assert_eq!((&results[0]["skipped"], &results[0]["foes"]), (&json!([]), &json!(["ditch_moth"])), "{path}");
    let bows = results[0]["names"].as_array().unwrap().iter().filter(|id| id.as_str().unwrap().ends_with("_bow"));
    assert_eq!((bows.count(), &results[1]["damage"]), (1, &json!(6)), "{path}");
    let folder = Path::new(results[0]["folder"].as_str().unwrap());
    assert!(std::fs::read_to_string(folder.join("rules/foes/ditch_moth.toml")).unwrap().contains("roboscis"), "{path}");
}

#[test]
fn a_module_is_the_same_however_it_is_stored_and_is_left_untouched() {
    let home = Home::new();
    let installed = "FoundryVTT/Data/modules/fen";
    install(&home, installed);
    let before = home.files(installed);
    assert!(before.iter().any(|(name, _)| name.ends_with(".ldb")));
    home.zip(
        "fen.zip",
        &before.iter().map(|(name, bytes)| (format!("fen-1.2/{name}"), bytes.clone())).collect::<Vec<_>>(),
    );
    let deleted = json!({ "_id": "O", "$$deleted": true });
    let lines = [
        bow("R", "Reed Bow", 2),
        bow("O", "Old Bow", 1),
        deleted,
        bow("R", "Reed Bow", 6),
        json!({ "$$indexCreated": {} }),
    ];
    home.write("old/packs/gear.db", lines.map(|line| line.to_string()).join("\n"));
    home.write("old/packs/foes.db", fixture("creature").to_string());
    home.write("source/module/module.json", MODULE);
    home.write("source/README.md", "- Install it\n- Enjoy it\n");
    for (number, (key, mut record)) in moth().into_iter().chain([("!items!R", bow("R", "Reed Bow", 6))]).enumerate() {
        record["_key"] = json!(key);
        home.write(&format!("source/data/gear.db/{number}.json"), record.to_string());
    }
    let adventure = json!({ "name": "The Fen", "actors": [fixture("creature")], "items": [bow("R", "Reed Bow", 6)] });
    home.write("adventure.json", adventure.to_string());
    let usual = if cfg!(target_os = "linux") { "foundry" } else { "FoundryVTT" };
    for path in [installed, &format!("{installed}/module.json"), usual, "fen.zip", "old", "source", "adventure.json"] {
        assert_is_the_fen(&home, path);
    }
    assert!(home.files(installed) == before);
}

#[test]
fn a_world_gives_its_sidebar_and_its_party() {
    let home = Home::new();
    home.write("marsh/world.json", r#"{"id": "marsh", "system": "fallout"}"#);
    home.database("marsh/data/actors", &moth(), &[("!actors!W", fixture("wren"))]);
    home.write("marsh/data/messages/CURRENT", "not read");
    let results = home.results("one", &["import marsh", "spawn 2 ditch moth", "combat"]);
    assert_eq!((results[0]["party"].as_array().unwrap().len(), &results[0]["skipped"]), (1, &json!([])));
    assert_eq!(results[2]["order"].as_array().unwrap().len(), 3);
}

#[test]
fn a_damaged_pack_or_record_is_named_and_costs_no_other() {
    let home = Home::new();
    install(&home, "fen");
    for (name, bytes) in home.files("fen/packs/foes").iter().filter(|(name, _)| name.ends_with(".log")) {
        home.write(&format!("fen/packs/foes/{name}"), &bytes[..bytes.len().min(100)]);
    }
    home.write("fen/packs/more.db", format!("{{\"_id\": \n{}", bow("Y", "Yew Bow", 3)));
    let result = &home.results("one", &["import fen", "gear reed_bow", "gear yew_bow"])[0];
    let skipped: Vec<&Value> = result["skipped"].as_array().unwrap().iter().map(|one| &one["name"]).collect();
    assert_eq!(skipped, ["packs/foes/", "packs/more.db:1"]);
}

#[test]
fn a_database_that_has_lost_some_of_its_records_is_named() {
    let home = Home::new();
    let bows: Vec<_> =
        (0..40).map(|n| (format!("!items!B{n}"), bow(&format!("B{n}"), &format!("Bow {n}"), 3))).collect();
    let bows: Vec<(&str, Value)> = bows.iter().map(|(key, bow)| (key.as_str(), bow.clone())).collect();
    for extension in ["ldb", "log"] {
        home.database(extension, &bows[..30], &bows[30..]);
        let import = format!("import {extension}");
        assert_eq!(home.results("one", &[&import])[0]["skipped"], json!([]));
        let mut files = home.files(extension).into_iter().filter(|(name, _)| name.ends_with(extension));
        let (name, mut bytes) = files.next_back().unwrap();
        bytes[700] ^= 1;
        home.write(&format!("{extension}/{name}"), bytes);
        let result = &home.results("two", &[&import])[0];
        assert!(result["names"].as_array().unwrap().len() < bows.len(), "{result}");
        assert_eq!(result["skipped"][0]["name"], name);
    }
}

#[test]
fn too_much_is_refused_and_nothing_is_written() {
    let home = Home::new();
    install(&home, "fen");
    for (name, size) in [("fen/packs/gear/000099.log", 129 << 20), ("huge.zip", 3 << 30)] {
        std::fs::File::create(home.path(name)).unwrap().set_len(size).unwrap();
    }
    for reply in home.replies("one", &["import fen", "import huge.zip"]) {
        assert!(reply["error"].to_string().contains("128 MB"), "{reply}");
    }
    assert!(!home.path("library").exists());
}

fn weapons(machete: (i64, i64), rest: &str) -> String {
    let (damage, cost) = machete;
    let plain = |id: &str| format!("[{id}]\nskill = 'throwing'\ndamage = 1\n");
    format!("[machete]\nskill = 'melee_weapons'\ndamage = {damage}\ncost = {cost}\n")
        + &rest.split(' ').map(plain).collect::<String>()
}

#[test]
fn another_campaign_changes_only_when_it_opts_in_and_says_when_its_book_is_gone() {
    let home = Home::new();
    home.write("coast/rules/weapons.toml", weapons((9, 30), "dart"));
    home.results("one", &["import coast"]);
    let results = home.results("two", &["gear machete", "books coast", "gear machete"]);
    assert_eq!((&results[0]["ours"], &results[2]["damage"]), (&json!(true), &json!(9)));
    std::fs::remove_dir_all(home.path("library")).unwrap();
    let output = feed(&mut home.program("two"), "ap");
    assert!(output.status.success() && text(&output.stderr).contains("uses the book coast, which is not in"));
    home.results("two", &["books coast +remove"]);
    assert_eq!(text(&feed(&mut home.program("two"), "ap").stderr), "");
}

#[test]
fn a_newer_edition_keeps_the_gms_changes_and_can_be_undone() {
    let home = Home::new();
    let foe = |level: i64, xp: i64| format!("name = 'Crab'\nkind = 'npc'\nlevel = {level}\nxp = {xp}\n");
    home.write("coast/rules/weapons.toml", weapons((9, 30), "dart bola sling"));
    home.write("coast/crab.toml", foe(1, 10));
    home.results("one", &["import coast"]);
    home.results("two", &["books coast"]);
    let file = "library/coast/1/rules/weapons.toml";
    home.mend(file, "damage = 9", "damage = 7 # too strong");
    home.mend(file, "[bola]", "[my_bola]");
    home.mend("library/coast/1/rules/foes/crab.toml", "xp = 10", "xp = 15");
    home.write("coast/rules/weapons.toml", weapons((8, 55), "dart bola spear"));
    home.write("coast/crab.toml", foe(2, 10));
    let results = home.results("one", &["import coast", "gear machete", "gear book=coast", "undo", "gear machete"]);
    assert_eq!(results[0]["mended"], json!(["crab", "machete", "bola", "my_bola"]));
    assert_eq!((&results[1]["damage"], &results[1]["cost"], &results[4]["cost"]), (&json!(7), &json!(55), &json!(30)));
    assert_eq!(results[2]["names"], json!(["machete", "dart", "spear", "my_bola"]));
    let second = |name| std::fs::read_to_string(home.path("library/coast/2/rules").join(name)).unwrap();
    assert!(second("weapons.toml").contains("# too strong") && second("foes/crab.toml").contains("level = 2\nxp = 15"));
    let results =
        home.results("two", &["gear machete", "books coast", "gear machete", "import coast +replace", "gear machete"]);
    assert_eq!([&results[0]["cost"], &results[2]["cost"], &results[4]["damage"]], [30, 55, 8]);
}

#[test]
fn a_mend_is_seen_at_the_next_command_and_a_slip_costs_only_its_entry() {
    let home = Home::new();
    home.write("coast/rules/weapons.toml", weapons((9, 30), "dart"));
    let mut game = home.program("one").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut input, mut output) = (game.stdin.take().unwrap(), BufReader::new(game.stdout.take().unwrap()).lines());
    let mut ask = move |line: &str| -> Value {
        writeln!(input, "{line}").unwrap();
        serde_json::from_str(&output.next().unwrap().unwrap()).unwrap()
    };
    ask("import coast");
    assert_eq!(ask("gear machete")["result"]["damage"], 9);
    home.mend("library/coast/1/rules/weapons.toml", "damage = 9", "damage = 12");
    home.mend("library/coast/1/rules/weapons.toml", "damage = 1\n", "damage = one\n");
    assert_eq!(ask("gear machete")["result"]["damage"], 12);
    let error = ask("gear dart")["error"].take();
    assert_eq!((&error["source"], &error["line"]), (&json!("damage = one"), &json!(8)));
    drop(ask);
    game.wait().unwrap();
}
