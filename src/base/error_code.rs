//! The codes by which a program tells one failure from another. The manual lists them, and they are frozen, whereas
//! messages may be renamed, split and reworded.

use super::text::Text;

pub const SCRIPT_FAULT: &str = "script_fault";
/// Of every failure that has no code of its own.
const INVALID: &str = "invalid";

/// Each code, with the messages that have it. An id that ends in `-` stands for all that start so; the first match wins.
const CODES: &[(&str, &[&str])] = &[
    ("unknown_command", &["command-is-a-rule"]),
    ("unknown_actor", &["nobody-there", "actor-is-several"]),
    ("unknown_option", &["option-unknown"]),
    ("ambiguous", &["ambiguous-word"]),
    ("unavailable", &["command-of-other-system", "command-switched-off", "command-not-in-play"]),
    (
        "usage",
        &[
            "word-",
            "option-twice",
            "option-empty",
            "option-needs",
            "options-clash",
            "quote-unclosed",
            "line-too-long",
            "set-needs-values",
            "attack-needs-two",
            "name-the-target",
            "test-needs-skill",
        ],
    ),
    ("bad_value", &["integer-", "flag-wanted", "weight-wanted", "hp-over-maximum", "difficulty-malformed"]),
    ("bad_dice", &["notation-", "dice-", "face-", "faces-", "d6-code-malformed"]),
    ("needs_answer", &["question-unanswered", "choice-unanswered"]),
    ("refused", &["refused"]),
    ("forbidden", &["seat-"]),
    ("no_combat", &["combat-not-on", "fight-none", "nobodys-turn"]),
    ("name_taken", &["actor-exists", "import-name-taken", "checkpoint-exists", "script-exists", "file-taken"]),
    ("nothing_to_do", &["nothing-to-"]),
    (
        "bad_file",
        &[
            "file-",
            "toml-",
            "json-",
            "csv-",
            "foundry-",
            "book-empty",
            "book-too-big",
            "sheet-malformed",
            "sheet-field-",
            "sheet-list-too-long",
            "import-names-nobody",
            "import-record-unplayable",
            "export-packed-edited",
            "export-cut-short",
            "export-section-damaged",
            "table-extra-cell",
            "table-row-apart",
            "table-list-nested",
            "table-file-too-long",
            "table-none",
            "table-runs-across",
        ],
    ),
    ("busy", &["campaign-busy", "overtaken"]),
    ("storage", &["campaign-", "record-damaged"]),
    ("abandoned", &["abandoned"]),
    (SCRIPT_FAULT, &["script-", "result-unusable"]),
];

fn listed(message: &Text) -> Option<&'static str> {
    match message {
        Text::Message(id, args) if id == "unknown-word" => {
            let what = args.iter().find_map(|arg| match &arg.1 {
                Text::Translatable(what, _) => what.strip_prefix("what-"),
                _ => None,
            });
            Some(match what {
                Some("command") => "unknown_command",
                Some("actor") => "unknown_actor",
                Some("option" | "key") => "unknown_option",
                _ => "unknown_name",
            })
        }
        Text::Message(id, _) => {
            let fits = |known: &&str| if known.ends_with('-') { id.starts_with(known) } else { id == known };
            CODES.iter().find(|code| code.1.iter().any(fits)).map(|code| code.0)
        }
        Text::Joined(parts, _) => parts.iter().find_map(listed),
        Text::Toned(_, text) => listed(text),
        _ => None,
    }
}

/// Words that were joined to a message on its way up do not change its code.
pub fn of(message: &Text) -> &'static str {
    listed(message).unwrap_or(INVALID)
}
