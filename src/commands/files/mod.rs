//! `import`, `export` and `edit`: between the game and the GM's files.

mod books;
mod campaign_file;
mod edit;
mod exported;
mod foundry_file;
mod sections;
mod sheet_file;
mod trial;

use crate::base::error::{Result, fail};
use crate::base::names::{self, Id};
use crate::base::text::{Text, msg};
use crate::campaign::whole_file::{self, Existing};
use crate::host::actor;
use crate::host::command::{Args, Command, Takes};
use crate::host::rules::bulk;
use crate::host::rules::files::{Files, Source};
use crate::host::rules::settings::CONFIG_FILE;
use crate::import::foundry::Unit;
use crate::import::origin::Origin;
use crate::session::{self, Session};
pub use campaign_file::text as campaign_text;
use serde_json::{Value, json};
use std::path::{Path, PathBuf};

/// The word for everything, where `export` takes an actor.
const CAMPAIGN: &str = "campaign";

pub fn commands() -> Vec<Command> {
    let exportable = |play: &crate::host::play::Play| Ok([actor::all(play)?.0.as_slice(), &[CAMPAIGN.into()]].concat());
    vec![
        session::command("import", "files", |session, args| bulk::frugally(|| import(session, args)))
            .word("file", Takes::Path)
            .option("as", Takes::Text)
            .option("update", Takes::Flag)
            .option("replace", Takes::Flag)
            .option("weights", Takes::choice(Unit::IDS))
            .option_unless_taken("party", Takes::Flag)
            .example("import examples/nora.toml")
            .example("import examples/nora.toml +update")
            .example("import examples/raider.toml as=Scar"),
        session::command("export", "files", export)
            .word("exported", Takes::Suggested(exportable))
            .optional_word("file", Takes::Path)
            .option("replace", Takes::Flag)
            .example("export ada")
            .example("export ada ada.toml")
            .example("export campaign backup.toml"),
        session::command("edit", "files", edit::edit).word("actor", Takes::Actor).example("edit ada"),
        books::command(),
    ]
}

/// One kind of file that `import` reads.
struct Importer {
    recognises: fn(&Source) -> bool,
    /// Gives `names`, the ids added. What it changes in the game is a step of [`crate::campaign::StepKind::File`].
    import: fn(&mut Session, &Source, &Args) -> Result<Value>,
}

/// The first to recognise a file reads it. A file that none recognises is taken for a sheet.
const IMPORTERS: &[Importer] = &[
    Importer { recognises: campaign_file::recognises, import: campaign_file::import },
    Importer { recognises: exported::is_untouched, import: sheet_file::import },
    Importer { recognises: crate::import::lists::recognises, import: super::define::lists::import },
    Importer { recognises: crate::tables::read::recognises, import: crate::commands::tables::import },
    Importer { recognises: foundry_file::recognises, import: foundry_file::import },
];

fn import(session: &mut Session, args: &Args) -> Result<Value> {
    if args.flag("replace") && args.flag("update") {
        fail!("options-clash", first = "update", second = "replace");
    }
    if let Some(origin) = Origin::find(&session.rules.files, &args.word("file"))? {
        return books::import(session, &origin, args);
    }
    let mut result = import_file(session, args)?;
    if let Some(fields) = result.as_object_mut() {
        fields.entry("skipped").or_insert(json!([]));
    }
    Ok(result)
}

fn import_file(session: &mut Session, args: &Args) -> Result<Value> {
    let source = session.rules.files.named(&args.word("file"))?;
    exported::check_whole(&source)?;
    match IMPORTERS.iter().find(|importer| (importer.recognises)(&source)) {
        Some(importer) => (importer.import)(session, &source, args),
        None => sheet_file::import(session, &source, args),
    }
}

fn export(session: &mut Session, args: &Args) -> Result<Value> {
    let play = session.draft()?;
    let roster = actor::all(&play)?;
    let (word, everything) = (args.word("exported"), [CAMPAIGN, "all"]);
    // A backup must be whole, even if an actor is called Campaign.
    let id = match names::matches(&word, &roster.0).as_slice() {
        _ if names::whole(&names::fold(&word), &everything).is_some() => None,
        [id] => Some(id.clone()),
        _ => Some(names::pick(&word, "actor", roster.0.iter().map(Id::as_str).chain(everything))?),
    };
    let (text, names) = match id.filter(|id| roster.0.contains(id)) {
        Some(id) => (sheet_file::export(session, &id)?, vec![id]),
        None => (campaign_file::text(session)?, roster.0.clone()),
    };
    let mut result = deliver(session, args.text("file"), "toml", &text, args.flag("replace"))?;
    result["names"] = json!(names);
    Ok(result)
}

pub fn check_folder(file: &Path) -> Result<()> {
    if file.parent().is_some_and(|folder| !Path::new(".").join(folder).is_dir()) {
        fail!("file-has-no-folder", file = file.display().to_string());
    }
    Ok(())
}

/// Writes a text to the file that the GM has named, or else shows it.
pub fn deliver(session: &mut Session, file: Option<Id>, extension: &str, text: &str, replace: bool) -> Result<Value> {
    let Some(file) = file else {
        session.say(Text::Verbatim(text.trim_end().into()));
        return Ok(json!({ "text": text }));
    };
    // With its own extension, no slip of the hand can land on a script or on the database.
    let has_extension = Path::new(&file).extension().is_some_and(|own| own.eq_ignore_ascii_case(extension));
    let path = PathBuf::from(if has_extension { file.to_string() } else { format!("{file}.{extension}") });
    let name = path.display().to_string();
    if path.file_name().is_some_and(|name| name.eq_ignore_ascii_case(CONFIG_FILE))
        || file.ends_with(std::path::is_separator)
    {
        fail!("file-name-unusable", file = file);
    }
    check_folder(&path)?;
    let existing = if replace { Existing::Replace } else { Existing::Keep };
    let written =
        if session.is_test { hold(session, &name, existing, text)? } else { whole_file::write(&path, existing, text)? };
    if !written {
        fail!("file-taken", file = name);
    }
    session.say(msg!("file-written", file = &name));
    Ok(json!({ "file": name }))
}

/// A test leaves nothing on the disk: what it writes is held in memory, where `import` finds it.
fn hold(session: &mut Session, name: &str, existing: Existing, text: &str) -> Result<bool> {
    let mut files = Files::clone(&session.rules.files);
    if existing == Existing::Keep && files.inline.iter().any(|file| file.name == name) {
        return Ok(false);
    }
    files.hold(Source::inline(name, text));
    session.load_files(files).map(|()| true)
}
