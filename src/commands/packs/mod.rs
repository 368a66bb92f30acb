//! `overseer pack`: adding, listing and removing a campaign's packs. A change is tried in memory before it is made.

mod contents;
mod unpack;

use crate::base::error::{Error, Place, Result, error, fail};
use crate::base::names::{self, Id};
use crate::base::text::{Text, Tone, msg};
use crate::host::Parts;
use crate::host::rules::Rulebook;
use crate::host::rules::files::{self, Files, PACKS, Source};
use crate::host::rules::pack::{self, MANIFEST, Pack};
use crate::session::{Options, Reply, Session, typed_folder};
use serde_json::{Value, json};
use std::path::{Path, PathBuf};
use std::rc::Rc;

/// Where a pack goes when it is removed or replaced, since the GM may have changed it. Hidden folders are not loaded.
const SET_ASIDE: &str = ".removed";

/// The campaign's folder, and its files as they are now.
fn campaign(options: &Options) -> Result<(PathBuf, Files)> {
    let files = options.files();
    let Some(folder) = files.campaign.clone() else { fail!("pack-needs-campaign") };
    Ok((folder, files.reread()?))
}

/// The rules of every system, and what is doubtful in them.
fn trial(parts: &'static Parts, files: Files) -> Result<(Rc<Rulebook>, Vec<Error>)> {
    let rules = Rulebook::load(parts, Rc::new(files), &[])?;
    let rules = Rc::new(Rulebook::load(parts, rules.files.clone(), &rules.systems)?);
    rules.validate().map(|faults| (rules, faults))
}

fn without(files: &Files, folder: &str) -> Files {
    let names = files.own_names("");
    files.without(&names.iter().map(String::as_str).filter(|name| name.starts_with(folder)).collect::<Vec<_>>())
}

/// Moves a pack out of the rules, and gives its new place.
fn set_aside(root: &Path, folder: &str) -> Result<PathBuf> {
    let (from, shelf) = (root.join(folder.trim_end_matches('/')), root.join(PACKS).join(SET_ASIDE));
    std::fs::create_dir_all(&shelf).map_err(|cause| Error::file(&shelf, cause))?;
    let name = from.file_name().unwrap_or_default().to_string_lossy();
    let to = (1..).map(|number| shelf.join(format!("{name}_{number}"))).find(|path| !path.exists()).unwrap_or_default();
    std::fs::rename(&from, &to).map_err(|cause| Error::file(&from, cause))?;
    Ok(to)
}

fn to_json(pack: &Pack) -> Value {
    let requires: Vec<&Id> = pack.requires.iter().map(|need| &need.id).collect();
    json!({
        "id": pack.id(), "name": pack.name, "version": pack.version, "author": pack.author,
        "description": pack.description, "requires": requires,
    })
}

pub fn list(options: &Options) -> Result<Reply> {
    let packs = pack::all(&campaign(options)?.1)?;
    let row = |pack: &Pack| {
        let needs = Text::list(pack.requires.iter().map(|need| &need.id));
        let needs = (!needs.is_empty()).then(|| msg!("pack-requires", packs = needs));
        let about = Text::join([Text::from(&pack.description)].into_iter().chain(needs), " ");
        vec![Text::from(pack.id()).tone(Tone::Strong), pack.title(), about.tone(Tone::Faint)]
    };
    let shown = if packs.is_empty() { msg!("packs-none") } else { Text::Grid(packs.iter().map(row).collect()) };
    Ok(Reply::saying(json!({ "packs": packs.iter().map(to_json).collect::<Vec<_>>() }), vec![shown]))
}

pub fn add(parts: &'static Parts, options: &Options, from: &Path) -> Result<Reply> {
    let (root, files) = campaign(options)?;
    // Beside its place, so that it is put there in one step.
    let workplace =
        tempfile::Builder::new().prefix(".pack").tempdir_in(&root).map_err(|cause| Error::file(&root, cause))?;
    let staged = workplace.path().join("pack");
    let names = unpack::into(from, &staged)?;
    let manifest = Source::read_as(&staged.join(MANIFEST), format!("{}/{MANIFEST}", from.display()))?;
    let id = names::fold(&Pack::read("", manifest)?.name);
    if id.is_empty() {
        return Err(error!("toml-key-missing", key = "name").at(Place::file(MANIFEST)));
    }
    let namesake = pack::all(&files).unwrap_or_default().into_iter().find(|other| other.answers_to(&id));
    let folder = namesake.map_or_else(|| format!("{PACKS}/{id}/"), |pack| pack.folder);
    let rest = without(&files, &folder);
    let mut with = rest.clone();
    for name in &names {
        match Source::read_as(&staged.join(name), format!("{folder}{name}")) {
            Ok(source) => with.inline.push(source),
            Err(error)
                if name == MANIFEST
                    || name.starts_with("scripts/") && name.ends_with(".lua")
                    || name.ends_with(".toml") =>
            {
                return Err(error);
            }
            // Such as a picture.
            Err(_) => {}
        }
    }
    let (rules, faults) = trial(parts, with)?;
    let its = |fault: &&Error| fault.report().plain(Default::default()).contains(&folder);
    let (warnings, unreadable): (Vec<&Error>, Vec<&Error>) =
        faults.iter().filter(its).partition(|fault| fault.cause == crate::base::error::Cause::Ruling);
    if let Some(fault) = unreadable.first() {
        return Err((*fault).clone());
    }
    let pack = Pack::read(&folder, Source::read(&staged.join(MANIFEST))?)?;
    let built_in = trial(parts, Files::default())?.0;
    let contents = contents::of(&rules, &built_in, &rest, &folder)?;
    let place = root.join(folder.trim_end_matches('/'));
    let old = place.exists().then(|| set_aside(&root, &folder)).transpose()?;
    if let Err(cause) = std::fs::create_dir_all(root.join(PACKS)).and_then(|()| std::fs::rename(&staged, &place)) {
        old.iter().for_each(|old| _ = std::fs::rename(old, &place));
        return Err(Error::file(&place, cause));
    }
    let mut lines =
        vec![msg!("pack-added", title = pack.title().tone(Tone::Strong), folder = &folder), contents.to_text()];
    lines.extend(old.map(|old| msg!("pack-old-kept", folder = typed_folder(&old)).indented()));
    lines.extend(warnings.iter().map(|warning| warning.report().tone(Tone::Warning)));
    let mut result = to_json(&pack);
    (result["defines"], result["replaces"]) = (json!(contents.defines), json!(contents.replaces));
    Ok(Reply::saying(result, lines))
}

pub fn remove(parts: &'static Parts, options: &Options, word: &str) -> Result<Reply> {
    let (root, files) = campaign(options)?;
    // A pack whose manifest is faulty must still be removable.
    let names = files.own_names("");
    let folders: Vec<&str> =
        itertools::Itertools::dedup(names.iter().filter_map(|name| files::pack_of(name))).collect();
    let id_of = |folder: &&str| Id::from(folder[PACKS.len()..].trim_matches('/'));
    let packs = pack::all(&files).unwrap_or_default();
    let id = match packs.iter().find(|pack| pack.answers_to(&names::fold(word))) {
        Some(pack) => pack.id().into(),
        None => names::pick(word, "pack", folders.iter().map(id_of))?,
    };
    let folder = format!("{PACKS}/{id}/");
    // If the campaign does not load as it is, taking a pack out may be the cure, and can do no harm.
    if let Ok(session) = Session::open(parts, options) {
        let needed = |reason: Text| error!("pack-still-needed", id = &id, reason = reason);
        let (rules, _) = trial(parts, without(&files, &folder)).map_err(|error| needed(error.report()))?;
        let system = session.draft()?.system()?;
        if !rules.systems.contains(&system) && session.rules.systems.contains(&system) {
            return Err(needed(msg!("pack-system-in-play", system = system)));
        }
    }
    let kept = set_aside(&root, &folder)?;
    Ok(Reply::saying(
        json!({ "id": id, "kept": kept.to_string_lossy() }),
        vec![msg!("pack-removed", id = &id, folder = typed_folder(&kept))],
    ))
}
