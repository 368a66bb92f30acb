//! Systems that are built on systems: mistakes in a declaration, and sameness with the base.

use crate::support::{feed, overseer, replies, text, write};
use serde_json::Value;

fn with_script(script: &str, more: &[&str], commands: &[&str]) -> Vec<Value> {
    let folder = tempfile::tempdir().unwrap();
    write(folder.path(), "variant.lua", script);
    replies(&[&["--script", folder.path().join("variant.lua").to_str().unwrap()], more].concat(), commands)
}

#[test]
fn a_mistake_in_a_declaration_is_named_with_its_line() {
    let on_2d20 = |fields: &str| format!("base = '2d20', {fields}");
    let mistakes = [
        ("\nbase = '2d21'".to_owned(), "Did you mean 2d20?"),
        ("\nbase = 'v'".to_owned(), "v → v"),
        ("base = 'w' }\nhost.system { id = 'w', base = 'v'".to_owned(), "v → w → v"),
        ("\nwithout = { 'luck' }".to_owned(), "Add base"),
        ("base = 'd6',\ncombat_die = { 1, 2 }".to_owned(), "built on 2d20"),
        (on_2d20("without = {\n'prks' }"), "Did you mean perks?"),
        (on_2d20("without = {\n'undo' }"), "Unknown rule or command"),
        (on_2d20("\ncombat_die = { 1 }"), "2"),
        (on_2d20("\ncombat_die = { 1, { efects = 1 } }"), "Did you mean effects?"),
        (on_2d20("\ncombat_die = { 1, '1*' }"), "damage = 1"),
        (on_2d20("\npools = { group = { name = 'Momentum' } }"), "a name each"),
        (on_2d20("pools = { gm = { name = 'Doom' },\ngroup = { name = 'Attack' } }"), "already means"),
        (on_2d20("\nattributes = { { id = 'grit', replaces = 'strength' } }"), "Add \"perception\""),
        (on_2d20("attributes = { { id = 'grit',\nreplaces = 'strenght' } }"), "Did you mean strength?"),
        (on_2d20("skills = {\n{ id = 'helm' } }"), "attribute"),
        (on_2d20("skills = {\n{ id = 'helm', attribute = 'agilty' } }"), "Did you mean agility?"),
        (on_2d20("skills = {\n{ id = 'helm', atribute = 'agility' } }"), "Did you mean attribute?"),
        (
            on_2d20("skills = { { id = 'pilot', attribute = 'luck' },\n{ id = 'helm', replaces = 'pilot' } }"),
            "replaced twice",
        ),
    ];
    for (fields, advice) in mistakes {
        let reply = &with_script(&format!("host.system {{ id = 'v', {fields} }}"), &[], &["system v"])[0];
        assert!(reply["error"]["message"].as_str().is_some_and(|text| text.contains(advice)), "{fields}: {reply}");
        assert_eq!(reply["error"]["line"], 2, "{fields}: {reply}");
    }
}

#[test]
fn a_variant_that_declares_nothing_answers_as_its_base_does() {
    let commands =
        ["help", "show ada", "attack ada scav_1", "combat", "next", "status", "odds test ada sneak", "simulate 4"];
    for base in ["2d20", "3d6", "d6", "1d6"] {
        let script = format!("host.system {{ id = 'kin', base = '{base}' }}");
        let [own, bases] =
            ["kin", base].map(|system| with_script(&script, &["--seed", "3", "--system", system], &commands));
        assert_eq!(own.len(), commands.len());
        for (own, bases) in own.iter().zip(&bases) {
            assert!(own["error"].is_null(), "{base}: {own}");
            assert_eq!(
                own["result"].to_string().replace("\"kin\"", &format!("\"{base}\"")),
                bases["result"].to_string()
            );
        }
    }
}

/// It lacks Luck, perks and most skills, and has one skill for all guns.
const SPARSE: &str = "host.system { id = 'sparse', base = '2d20', without = { 'luck', 'perks', 'traits', 'origins' },
    skills = { { id = 'blasters', attribute = 'agility', replaces = { 'small_guns', 'energy_weapons', 'big_guns' } } } }";

#[test]
fn a_foundry_actor_is_the_same_whichever_system_imports_them() {
    let commands = ["import tests/fixtures/foundry/wren.json", "system 2d20", "export wren"];
    let [own, fallouts] = ["sparse", "2d20"].map(|system| with_script(SPARSE, &["--system", system], &commands));
    assert!(own[2]["result"]["text"].as_str().is_some_and(|sheet| sheet.contains("small_guns")), "{}", own[2]);
    assert_eq!(own[2]["result"], fallouts[2]["result"]);
}

#[test]
fn a_book_is_the_same_whichever_system_imports_it() {
    let home = tempfile::tempdir().unwrap();
    write(home.path(), "sparse.lua", SPARSE);
    write(home.path(), "notes/guns.csv", "Name,Skill,Damage,Range\nSlugger,Energy Weapons,4,M\nZapper,Blasters,3,C\n");
    let imports = format!("import tests/fixtures/foundry/book\nimport {}\n", home.path().join("notes").display());
    let [own, fallouts] = ["sparse", "2d20"].map(|system| {
        let (library, mut program) = (home.path().join(system), overseer());
        program.env("OVERSEER_LIBRARY", &library).arg("--script").arg(home.path().join("sparse.lua"));
        let output = feed(program.args(["--system", system]), &imports);
        assert!(output.status.success(), "{}", text(&output.stderr));
        ["book", "notes"].map(|book| std::fs::read_to_string(library.join(book).join("1/rules/weapons.toml")).unwrap())
    });
    assert_eq!(own, fallouts);
    // A game without the script must be able to read it.
    assert!(own[1].contains("energy_weapons") && own[1].contains("small_guns") && !own[1].contains("blasters"));
}
