//! A campaign may hold its own copy of any built-in script, as release 1 had it, and ours must play on around it.

use crate::support::{ROOT, files_under, read, replies, write};
use anyhow::Result;
use serde_json::Value;
use std::collections::HashSet;
use std::io::read_to_string;
use std::path::Path;

/// Something of each module, with dice that a seed fixes.
const EVENING: &str = "spawn raider; spawn 2 wild_dog; set raider perks=terrifying_presence:2
    terrify raider wild_dog_1 successes=2 +force; damage raider 1 fx=2 effects=persistent; shake_off raider successes=5
    system 3d6; show raider; test raider sneak; combat; status; attack raider wild_dog_1 +force; combat end; audit raider
    system d6; show raider; test raider sneak d=10; combat; status; combat end; audit raider; convert raider
    system 1d6; show raider; test raider sneak; combat; status; combat end; audit raider; time 1h; system 2d20";

/// The name and the text of each script but the house rules, whose copies would all be switched on.
fn release_1() -> Result<Vec<(String, String)>> {
    let file = std::fs::File::open(Path::new(ROOT).join("tests/fixtures/release_1_scripts.zip"))?;
    let mut zip = zip::ZipArchive::new(file)?;
    let count = zip.len();
    let script = |index| {
        let entry = zip.by_index(index)?;
        Ok((entry.name()?.to_string(), read_to_string(entry)?))
    };
    (0..count).map(script).collect()
}

/// Each line of the evening and its reply, in a campaign with these scripts. None may fail.
fn evening(scripts: &[&(String, String)]) -> Result<Vec<(&'static str, Value)>> {
    let campaign = tempfile::tempdir()?;
    write(campaign.path(), "overseer.toml", "");
    scripts.iter().for_each(|(name, text)| write(campaign.path(), name, text));
    let lines: Vec<&str> = EVENING.split([';', '\n']).map(str::trim).collect();
    let replies = replies(&["-C", &campaign.path().to_string_lossy(), "--seed", "1"], &lines);
    assert_eq!(replies.len(), lines.len());
    for (line, reply) in lines.iter().zip(&replies) {
        assert_eq!(reply["ok"], true, "{line}, with {:?}: {reply}", scripts.first().map(|script| &script.0));
    }
    Ok(lines.into_iter().zip(replies).collect())
}

/// A copy rolls as ours does, and its sheets and its status name whom they show.
fn plays_as_ours(scripts: &[&(String, String)], ours: &[(&str, Value)]) -> Result<()> {
    for ((line, theirs), (_, ours)) in evening(scripts)?.iter().zip(ours) {
        let copy = &scripts[0].0;
        if line.starts_with("test") || line.starts_with("attack") {
            assert!(ours["result"]["total"].is_i64(), "{line}: {ours}");
            assert_eq!(theirs["result"]["total"], ours["result"]["total"], "{line}, with {copy}");
        } else if line.starts_with("show") || line.starts_with("status") {
            assert!(theirs["text"].to_string().contains("Raider"), "{line}, with {copy}: {theirs}");
        }
    }
    Ok(())
}

#[test]
fn a_copy_of_any_one_module_plays() -> Result<()> {
    let (scripts, ours) = (release_1()?, evening(&[])?);
    let modules: Vec<_> = scripts.iter().filter(|script| script.0.starts_with("scripts/lib/")).collect();
    assert_eq!(modules.len(), 13);
    modules.iter().try_for_each(|module| plays_as_ours(&[module], &ours))
}

#[test]
fn a_copy_of_a_whole_folder_plays() -> Result<()> {
    let (scripts, ours) = (release_1()?, evening(&[])?);
    ["scripts/lib/", "scripts/systems/", "scripts/"].into_iter().try_for_each(|folder| {
        plays_as_ours(&scripts.iter().filter(|script| script.0.starts_with(folder)).collect::<Vec<_>>(), &ours)
    })
}

#[test]
fn the_messages_that_its_scripts_name_are_still_there() -> Result<()> {
    let mut ids = Vec::new();
    for (_, text) in release_1()? {
        let named =
            [":say(\"", ":note(\"", ":fail(\"", ":refuse(\"", "host.text(\""].map(|call| text.split(call).skip(1));
        ids.extend(named.into_iter().flatten().filter_map(|rest| Some(rest.split_once('"')?.0.to_owned())));
    }
    let is_id = |id: &String| id.contains('-') && !id.ends_with('-') && !id.contains([' ', '{']);
    ids.retain(is_id);
    assert!(ids.len() > 200);
    let catalogue = files_under("rules/messages/en", "ftl")?.into_iter().map(read).collect::<Result<Vec<_>>>()?;
    let known: HashSet<_> =
        catalogue.iter().flat_map(|file| file.lines()).filter_map(|line| line.split(" =").next()).collect();
    ids.retain(|id| !known.contains(id.as_str()));
    assert!(ids.is_empty(), "{ids:?}");
    Ok(())
}
