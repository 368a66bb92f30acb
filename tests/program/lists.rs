//! Stat blocks that come through a pipe, and workbooks. Their other forms are in `tests/play/lists/`.

use crate::support::{feed, overseer, read, replies, results, text};
use serde_json::json;
use std::io::Write;
use std::path::Path;

#[test]
fn a_piped_block_is_one_command_and_those_after_it_run() {
    let crab = read("examples/culvert_crab.txt").unwrap();
    let replies = replies(&[], &["paste", &crab, "spawn culvert_crab", "paste", "Some prose.", ".", "paste", &crab]);
    let outcomes: Vec<_> = replies.iter().map(|reply| reply["ok"].as_bool().unwrap()).collect();
    assert_eq!(outcomes, [true, true, false, true], "{replies:?}");
    assert_eq!(replies[3]["result"]["names"], json!(["culvert_crab"]));
}

#[test]
fn an_unannounced_block_costs_one_error_for_its_name() {
    let output = feed(&mut overseer(), &read("examples/culvert_crab.txt").unwrap());
    assert_eq!(text(&output.stderr).matches('✗').count(), 1, "{}", text(&output.stderr));
    assert!(text(&output.stdout).contains("spawn culvert_crab"));
}

/// Each sheet is a name and its rows, whose cells have commas between them.
fn write_workbook(path: &Path, sheets: &[(&str, &[&str])]) {
    // As LibreOffice does, with each file's size after it.
    let mut zip = zip::ZipWriter::new_stream(std::fs::File::create(path).unwrap());
    let mut add = |name: &str, text: String| {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    };
    const TYPES: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let link = |id: &str, kind: &str, target: &str| {
        format!(r#"<Relationship Id="{id}" Type="{TYPES}/{kind}" Target="{target}"/>"#)
    };
    let (mut names, mut links) = (String::new(), String::new());
    for (number, (name, rows)) in (1..).zip(sheets) {
        let cell = |cell: &str| match cell.parse::<f64>() {
            Ok(_) => format!("<c><v>{cell}</v></c>"),
            Err(_) => format!(r#"<c t="inlineStr"><is><t>{cell}</t></is></c>"#),
        };
        let rows: Vec<_> =
            rows.iter().map(|row| format!("<row>{}</row>", row.split(',').map(cell).collect::<String>())).collect();
        let file = format!("worksheets/sheet{number}.xml");
        add(&format!("xl/{file}"), format!("<worksheet><sheetData>{}</sheetData></worksheet>", rows.concat()));
        names += &format!(r#"<sheet name="{name}" sheetId="{number}" r:id="r{number}"/>"#);
        links += &link(&format!("r{number}"), "worksheet", &file);
    }
    add("_rels/.rels", format!("<Relationships>{}</Relationships>", link("r0", "officeDocument", "xl/workbook.xml")));
    add("xl/workbook.xml", format!(r#"<workbook xmlns:r="{TYPES}"><sheets>{names}</sheets></workbook>"#));
    add("xl/_rels/workbook.xml.rels", format!("<Relationships>{links}</Relationships>"));
    zip.finish().unwrap();
}

const SHEETS: &[(&str, &[&str])] = &[
    ("Big Guns", &["My guns", "Gun,Damage,Ammo,Cost", "Cap Cannon,6,0.44,90,a remark"]),
    ("Foes", &["Name,HP,Body,Mind,Attacks", "Toad,9,6,4,Tongue: 3 CD"]),
    ("Smells", &["d4,Smell", "1-3,Rust", "4,Smoke"]),
];

#[test]
fn each_sheet_of_an_imported_workbook_is_gear_or_foes_or_a_table() {
    let folder = tempfile::tempdir().unwrap();
    write_workbook(&folder.path().join("mine.xlsx"), SHEETS);
    let mut command = overseer();
    command.current_dir(folder.path()).env("OVERSEER_LIBRARY", folder.path().join("library"));
    let output = feed(&mut command, "import mine.xlsx\ngear cap cannon\nspawn toad\ntable smells faces=4\n");
    assert!(output.status.success(), "{}", text(&output.stderr));
    for expected in ["Cap Cannon 6 CD physical, Big Guns", "Toad 1: 9 HP", "Tongue 3 CD", "Smoke"] {
        assert!(text(&output.stdout).contains(expected), "{expected}: {}", text(&output.stdout));
    }
}

#[test]
fn a_workbook_counts_as_what_it_unpacks_to() {
    let (folder, row) = (tempfile::tempdir().unwrap(), "1,".repeat(400));
    let path = folder.path().join("mine.xlsx");
    write_workbook(&path, &[SHEETS[0], ("Sums", &[row.as_str(); 300])]);
    assert!(path.metadata().unwrap().len() < 1 << 20);
    let results = results(&[], &[format!("define weapon from=\"{}\"", path.display())]);
    assert_eq!(results[0]["names"], json!(["cap_cannon"]));
}

#[test]
fn define_takes_the_sheets_of_its_subject_from_a_workbook() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.xlsx");
    write_workbook(&path, SHEETS);
    let from = |subject| format!("define {subject} from=\"{}\"", path.display());
    let results = results(&[], &[from("weapon"), "gear cap cannon".into(), from("foe")]);
    assert_eq!(results[0]["names"], json!(["cap_cannon"]));
    assert_eq!(
        [&results[1]["skill"], &results[1]["ammo"], &results[1]["damage"]],
        [&json!("big_guns"), &json!("44"), &json!(6)]
    );
    assert_eq!(results[2]["names"], json!(["toad"]));

    std::fs::write(&path, b"PK\x03\x04 cut short").unwrap();
    let reply = &replies(&[], &[from("weapon")])[0];
    assert!(reply["error"]["message"].as_str().unwrap().starts_with("This workbook cannot be read"), "{reply}");
}

#[test]
fn a_program_gets_a_reply_to_each_line_unless_it_has_said_paste() {
    let lines = ["Level 4, Mutated Crustacean, Normal Creature (31 XP)", "```statblock", "roll 1"];
    assert_eq!(replies(&[], &lines).iter().map(|reply| reply["ok"] == true).collect::<Vec<_>>(), [false, false, true]);
    assert_eq!(replies(&["--as", "ada"], &["paste", "roll 1"]).len(), 2);
}

#[test]
fn a_page_of_too_many_foes_is_refused_and_not_taken_for_a_table() {
    let folder = tempfile::tempdir().unwrap();
    let foe = |number| format!("# Foe {number}\nBody: 5\nMind: 4\nHP: 6\nDefense: 1\n");
    crate::support::write(folder.path(), "foes.txt", (0..12_000).map(foe).collect::<String>());
    let reply = &crate::support::replies(&[], &[format!("import \"{}\"", folder.path().join("foes.txt").display())])[0];
    assert!(reply["error"]["message"].as_str().unwrap().contains("too many entries"), "{reply}");
}
