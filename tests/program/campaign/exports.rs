//! Whatever can be saved is imported as it was exported, and a slip in an edited export is refused by name.

use super::game::{Bot, Game, Records, assert_has};
use crate::support::{text, write};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg32;
use serde_json::Value;

const NUMBERS: [&str; 8] = ["0", "1", "-1", "1000", "+1000", "1000000", "+1000000", "1000000000"];
const TEXTS: [&str; 14] = [
    "Zoé d'Arc",
    "'\u{27}'",
    "a\\\"b\\c",
    "tab\tbed",
    "\u{202e}turned",
    "\u{1b}[31mred\u{7f}\u{85}",
    "💥 x",
    "名前",
    "[campaign]",
    "rows = [",
    "# Checksum: 0",
    "nan",
    "Stimpaks",
    "name",
];
/// `N` is a number, and `T` a text.
const LINES: [&str; 20] = [
    "give ada caps N",
    "give ada \"T\" N",
    "set ada xp=N",
    "set ada level=N",
    "set ada str=N sneak=N",
    "set ada perks=+toughnessN",
    "set brick max_hp=N dr_head=N",
    "set brick notes=\"T\" trinket=\"T\"",
    "set brick keywords=\"T\" picks=\"T:T\"",
    "new \"T\"",
    "weapon ada \"T\" skill=small_guns damage=N cost=N",
    "define item \"T\" cost=N weight=N",
    "zone \"T\" cover=N notes=\"T\"",
    "quest start T",
    "ap gm=N",
    "time Nd",
    "damage scav_1 N",
    "stash \"T\" N",
    "stash \"T\" N",
    "remove scav_2",
];
const STASH: &str = r#"
host.rule { id = "pocket" }
host.command {
  id = "stash",
  help = "Keeps odd values.",
  words = { { id = "key" }, { id = "number", type = "integer" } },
  run = function(ctx)
    local key, number = ctx.args.key, ctx.args.number
    local deep = { math.maxinteger, math.mininteger, number / 7, (number + 3) / 9e300, {}, { [key] = false, [""] = "" } }
    ctx.state[key] = { text = key .. "\r\n\0\n[campaign]\n", deep = deep, sparse = { [2] = true, [9] = key } }
    ctx:state_of(ctx:find("ada"), "pocket")[key] = ctx.state[key]
  end,
}
host.command {
  id = "hoard",
  help = "Keeps many small tables.",
  run = function(ctx)
    local state = ctx:state_of(ctx:find("ada"), "pocket")
    for number = 1, 30000 do
      state[number] = { n = number }
    end
  end,
}
"#;

fn game(options: &[&str]) -> Game {
    let game = Game::made_with(options);
    write(game.path(), "scripts/stash.lua", STASH);
    game
}

fn values(records: Records) -> Vec<((String, String), Value)> {
    records.into_iter().map(|(key, json)| (key, serde_json::from_str(&json).unwrap())).collect()
}

#[track_caller]
fn assert_alike(copy: &Game, game: &Game, when: &str) {
    let (found, wanted) = (values(copy.records()), values(game.records()));
    found.iter().zip(&wanted).for_each(|(found, wanted)| assert_eq!(found, wanted, "{when}"));
    assert_eq!(found.len(), wanted.len(), "{when}");
}

/// As `overseer -e 'export campaign' > FILE` writes it.
fn printed(game: &Game, what: &str) -> String {
    text(&game.program().args(["-e", &format!("export {what}")]).output().unwrap().stdout)
}

fn import(copy: &Game, importer: &mut Bot, export: &str) {
    write(copy.path(), "file.toml", export);
    importer.run("import file.toml +replace");
}

#[test]
fn extreme_values_and_odd_text_are_imported_as_they_were_exported() {
    for seed in 1..=3 {
        let (mut random, game, copy) = (Pcg32::seed_from_u64(seed), game(&["--demo"]), game(&[]));
        let (mut bot, mut importer, mut played) = (game.bot(), copy.bot(), Vec::new());
        for _ in 0..120 {
            let shape = LINES.choose(&mut random).unwrap();
            let filled = |letter| match letter {
                'N' => NUMBERS.choose(&mut random).unwrap().to_string(),
                'T' => TEXTS.choose(&mut random).unwrap().to_string(),
                other => other.to_string(),
            };
            let line: String = shape.chars().map(filled).collect();
            played.push((bot.ask(&line)["ok"] == true).then_some(line));
        }
        let played: Vec<String> = played.into_iter().flatten().collect();
        assert!(played.iter().any(|line| line.starts_with("stash")), "the script did not run");
        assert!(played.len() > 50, "too few of the commands did anything: {played:?}");
        let export = printed(&game, "campaign");
        import(&copy, &mut importer, &format!("# Edited\n{export}"));
        import(&copy, &mut importer, &export);
        assert_alike(&copy, &game, &format!("after {played:?}"));
        for actor in bot.run("export campaign")["names"].as_array().unwrap() {
            import(&copy, &mut importer, &printed(&game, &actor.to_string()));
        }
        assert_alike(&copy, &game, &format!("actor by actor, after {played:?}"));
    }
}

#[test]
fn a_count_that_play_can_reach_is_taken_from_an_edited_file_too() {
    let (game, copy) = (Game::demo(), Game::made_with(&[]));
    game.run("give ada caps 1000000");
    game.run("give ada caps 1");
    import(&copy, &mut copy.bot(), &format!("# My backup\n{}", printed(&game, "campaign")));
    assert_eq!(copy.run("show ada")["inventory"]["caps"], 1_000_001);
}

#[test]
fn a_game_too_large_for_tables_is_packed_and_imported_whole() {
    let (game, copy) = (game(&["--demo"]), game(&[]));
    game.run("hoard");
    let mut importer = copy.bot();
    for what in ["campaign", "ada"] {
        let export = printed(&game, what);
        assert!(export.starts_with("packed = "));
        import(&copy, &mut importer, &export);
        assert_alike(&copy, &game, what);
        write(copy.path(), "cut.toml", export.replacen("{\"n\":7},", "", 1));
        assert_has(&importer.error("import cut.toml +replace"), "edited or cut short");
    }
}

/// The error with which an export is refused once the first `old` after `within` is changed.
fn refusal(game: &Game, within: &str, old: &str, new: &str) -> String {
    let export = printed(game, "campaign");
    let (before, after) = export.split_at(export.find(within).unwrap());
    assert!(after.contains(old), "{after}");
    write(game.path(), "edited.toml", [before, &after.replacen(old, new, 1)].concat());
    let records = game.records();
    let message = game.bot().error("import edited.toml +replace");
    assert_eq!(game.records(), records);
    message
}

#[test]
fn a_slip_in_a_fights_names_is_refused_in_every_system() {
    for (system, list) in [("d6", "joined = "), ("3d6", "joined = "), ("1d6", "order = "), ("2d20", "combat.order")] {
        let game = Game::demo();
        game.run(&format!("system {system}"));
        game.run("combat");
        assert_has(&refusal(&game, list, "\"juno\"", "\"jun\""), "\"jun\", who is not among the actors");
    }
}

#[test]
fn a_systems_record_that_cannot_be_played_is_refused_whichever_system_is_in_play() {
    let game = Game::demo();
    ["system d6", "combat", "system 2d20"].iter().for_each(|command| _ = game.run(command));
    assert_has(&refusal(&game, "rule:d6", "round = 1", "round = \"first\""), "records for d6 cannot be played");
}

#[test]
fn an_edited_export_may_list_someone_who_has_left() {
    let game = Game::demo();
    ["system d6", "combat", "remove scav_2"].iter().for_each(|command| _ = game.run(command));
    import(&game, &mut game.bot(), &format!("# My backup\n{}", printed(&game, "campaign")));
    assert_eq!(game.run("next")["round"], 1);
}

#[test]
fn a_record_that_no_sheet_shows_is_checked_too() {
    let game = Game::demo();
    write(game.path(), "junk.txt", "rope\nknife\n");
    game.run("import junk.txt");
    assert_has(&refusal(&game, "table:junk", "low = 1", "low = 9"), "table:junk");
}

#[test]
fn an_export_that_is_cut_between_two_tables_is_refused() {
    let game = Game::demo();
    for (what, heading) in [("campaign", "[actors.juno]"), ("ada", "[skills]")] {
        let export = printed(&game, what);
        let cut = &export[..export.find(heading).unwrap()];
        write(game.path(), "cut.toml", cut);
        assert_has(&game.bot().error("import cut.toml +replace"), "lost its end");
        import(&game, &mut game.bot(), cut.split_once('\n').unwrap().1);
    }
}

#[test]
fn a_cut_or_a_change_that_cannot_be_refused_is_pointed_out() {
    let export = "[campaign]\nformat = 1\ngenerator = '{\"increment\":1,\"state\":1}'\n\n[actors.ann]\nname = \"Ann\"\nlevel = 12\n";
    let cuts = [
        (export.to_owned(), "It ends with Ann"),
        (format!("{export}\n# Checksum: 0\n"), "has changed since"),
        (export.trim_end_matches("2\n").to_owned(), "stops at \"level = 1\""),
        (format!("{export}\n[actors.ann.skills]\n"), "lost its end"),
        (export.split("\n[actors").next().unwrap().to_owned(), "lost its end"),
    ];
    let game = game(&[]);
    for (cut, warning) in cuts {
        write(game.path(), "cut.toml", cut);
        let arguments = ["-C", game.path().to_str().unwrap()];
        assert_has(
            crate::support::replies(&arguments, &["import cut.toml +replace"])[0]["text"].as_str().unwrap(),
            warning,
        );
    }
}

#[test]
fn a_large_export_of_release_1_is_read_as_a_small_one_is() {
    let small = crate::support::read("tests/fixtures/version_1.toml").unwrap();
    let filler: String = (0..12_000).map(|n| format!("\n[[records.\"rule:pocket\".a.b.rows]]\nn = {n}\n")).collect();
    let (copy, game) = (game(&[]), game(&[]));
    import(&game, &mut game.bot(), &small);
    import(&copy, &mut copy.bot(), &(small + &filler));
    let (pocket, rest): (Vec<_>, Vec<_>) = values(copy.records()).into_iter().partition(|one| one.0.1 == "rule:pocket");
    assert_eq!(rest, values(game.records()));
    assert_eq!(pocket[0].1["a"]["b"]["rows"][11_999]["n"], 11_999);
}
