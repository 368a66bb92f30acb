//! The Lua API's reference page and the editor's types, both made from the declarations that the host itself runs on.

mod page;
mod types;

use crate::campaign::whole_file::{self, Existing};
use crate::error::Result;
use crate::hooks::Class;
use crate::rules::Rulebook;
use crate::rules::files::Files;
use std::path::Path;
use std::rc::Rc;

const TYPES: &str = "types/overseer.lua";
const PAGE: &str = "docs/api.md";
const LUARC: &str = ".luarc.json";

/// A class of host objects: its name, its help, and each member's name, signature and help.
struct ClassDoc {
    name: &'static str,
    help: &'static str,
    members: Vec<(&'static str, &'static str, &'static str)>,
}

fn class<T: Class>() -> ClassDoc {
    let members = T::members().map(|member| (member.name, member.signature, member.help)).collect();
    ClassDoc { name: T::NAME, help: T::HELP, members }
}

fn classes() -> Vec<ClassDoc> {
    use crate::{actor, command, fallout, hooks};
    vec![
        class::<hooks::ScriptContext>(),
        class::<hooks::OpenNumber>(),
        class::<hooks::OpenSet>(),
        class::<hooks::ScriptPool>(),
        class::<hooks::Facts>(),
        class::<command::Args>(),
        class::<hooks::Wording>(),
        class::<actor::ScriptActor>(),
        class::<actor::ScriptWeapon>(),
        class::<fallout::zones::script::ScriptZone>(),
        class::<fallout::test::Test>(),
        class::<fallout::attack::Attack>(),
        class::<fallout::damage::Damage>(),
        class::<fallout::harm::Hit>(),
        class::<fallout::actions::Action>(),
        class::<crate::odds::SimulationTurn>(),
        class::<fallout::health::consumable::Consumable>(),
    ]
}

/// The types that are one of a few strings.
fn aliases() -> Vec<(&'static str, &'static [&'static str])> {
    use crate::actor::{DamageType, Period, Range};
    vec![
        ("DamageType", &DamageType::IDS),
        ("Range", &Range::IDS),
        ("Period", &Period::IDS),
        ("ParamType", &crate::command::SCRIPT_TYPES),
    ]
}

/// Writes the editor's files and the reference into a folder, for every system, and gives their names.
/// The GM's own `.luarc.json` is kept.
pub fn write(folder: &Path, files: Rc<Files>) -> Result<Vec<&'static str>> {
    let systems = Rulebook::load(files.clone(), &[])?.systems;
    let rules = Rulebook::load(files, &systems)?;
    let mut contents = vec![(TYPES, types::definitions(&rules)), (PAGE, page::markdown(&rules))];
    contents.extend((!folder.join(LUARC).exists()).then(|| (LUARC, include_str!("luarc.json").to_owned())));
    for (name, text) in &contents {
        whole_file::write(&folder.join(name), Existing::Replace, text)?;
    }
    Ok(contents.iter().map(|file| file.0).collect())
}
