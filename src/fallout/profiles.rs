//! Foes' profiles as scripts see them, so that a system can keep its own sheets in them.

use super::gear::Book;
use super::{foes, sheet_file};
use crate::base::error::{Result, error};
use crate::base::names::{self, Id};
use crate::campaign::GAME;
use crate::host::actor::{self, Kind, ScriptActor, Sheet};
use crate::host::hooks::{Live, Member, Params, ScriptContext, action, field, method};
use crate::host::play::Play;
use crate::host::rules::giving_way::Space;
use std::rc::Rc;

/// A name for a stand-in, which an actor in the game is unlikely to have.
const STAND_IN: &str = "stand-in for a profile";

fn edit_profile(play: &Play, _: &ScriptContext, params: &Params) -> Result<Live> {
    let (name, change) = (params[0].string()?, params[1].function()?);
    let known = sheet_file::whole_id(&names::fold(name), "profile", &foes::profile_ids(play)?).ok();
    let id: Id = known.clone().unwrap_or_else(|| names::fold(name));
    if id.is_empty() || name.contains('\n') {
        return Err(error!("profile-name-unusable", name = name).for_the_gm());
    }
    let mut profile = match &known {
        Some(id) => foes::profile(play, id)?,
        None => Sheet { name: name.to_string(), kind: Kind::Npc, untracked: vec!["ammo".into()], ..Sheet::default() },
    };
    let stand_in = sheet_file::enter(play, Sheet { name: STAND_IN.into(), ..profile.clone() })?;
    play.edit(&stand_in, |sheet: &mut Sheet| sheet.name.clone_from(&profile.name))?;
    play.deeper(|| change.call(play, &[Live::actor(&stand_in), known.is_none().into()]))?;
    profile.systems.clone_from(&actor::sheet(play, &stand_in)?.systems);
    actor::remove(play, &stand_in)?;
    play.edit(&GAME, |book: &mut Book| book.foes.insert(id.clone(), Rc::new(profile)))?;
    Ok(id.into())
}

pub const CONTEXT: &[Member<ScriptContext>] = &[
    field("profiles", "string[]", "The ids of the foes' profiles, which `spawn` takes.", |play, _| {
        Ok(Live::list(foes::profile_ids(play)?))
    }),
    method("rule_name", "(rule: string): string", "A rule's name, in the GM's language.", |play, _, params| {
        let name = play.rules.name_of(&play.rules.meant(Space::Rule, params[0].string()?));
        Ok(name.plain(play.rules.language.get()).into())
    }),
    action(
        "edit_profile",
        "(name: string, change: fun(stand_in: Actor, is_new: boolean)): string",
        "Lends `change` an actor made from a foe's profile, or a blank one, and keeps in the profile the native sheets \
         that it leaves them with. Gives the profile's id.",
        edit_profile,
    ),
];

fn reminders(play: &Play, actor: &ScriptActor) -> Result<Live> {
    let sheet = actor::sheet(play, &actor.0)?;
    let entry = |name: &str, text: &str| Live::table([("name", name), ("text", text)]);
    let unscripted = sheet.traits.iter().chain(sheet.perks.keys()).filter(|id| play.rules.rule(id).is_none());
    let written = sheet.reminders.iter().map(|one| entry(&one.name, &one.text));
    Ok(Live::list(unscripted.map(|id| entry(&id.replace('_', " "), "")).chain(written)))
}

pub const ACTOR: &[Member<ScriptActor>] = &[field(
    "reminders",
    "{ name: string, text: string }[]",
    "What the GM applies by hand: their traits and perks that no script defines, and their sheet's reminders.",
    reminders,
)];
