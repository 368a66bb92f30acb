//! `new`, `set` and `remove`: making and changing a sheet in one line.

pub mod edit;
pub mod fields;
pub mod numbers;
pub mod panel;
pub mod weapon;

use crate::base::error::{Result, fail};
use crate::base::names::{self, Id};
use crate::base::text::{Text, msg};
use crate::fallout::combat::{self, Combat};
use crate::fallout::sheet_file::UNTRACKED;
use crate::fallout::{health, luck};
use crate::host::actor::{self, Kind, Sheet};
use crate::host::command::{Args, Command, Takes};
use crate::host::play::{Play, say};
use crate::host::rules::settings::FALLOUT;
pub(super) use fields::apply;
use fields::{keys, pick_key};
use serde_json::{Value, json};

pub fn commands() -> Vec<Command> {
    vec![
        Command::general("new", "characters", new)
            .word("name", Takes::Rest)
            .any_option(keys)
            .example("new Vera hp=11 init=13 def=1 dr=2")
            .example("new Door kind=object hp=8 dr=3"),
        Command::general("set", "characters", set).word("actor", Takes::Actors).any_option(keys),
        weapon::command(),
        Command::general("remove", "characters", remove).word("actor", Takes::Actors).example("remove scav_3"),
    ]
}

fn summary(play: &Play, actor: &Id, changes: &[(Id, String)]) -> Result<()> {
    let (hp, max) = health::hp(play, actor)?;
    let mut shown = Vec::new();
    for (key, text) in changes {
        if let Some(field) = fields::meant_by(play, key)? {
            let value = field.value(play, actor)?.map_or("".into(), |value| field.figure(&value).to_text());
            shown.push(Text::join([names::as_typed("key", &field.id), "=".into(), value], ""));
            continue;
        }
        let (key, value) = match (pick_key(play, key)?, text.starts_with(['+', '-'])) {
            (key, _) if key == "hp" || key == "max_hp" => continue,
            (key, true) if key == "luck" => (key, luck::points(play, actor)?.to_string()),
            (key, _) => (key, text.clone()),
        };
        shown.push(Text::join([names::as_typed("key", &key), format!("={value}").into()], ""));
    }
    let changes = Text::join(shown, " ");
    let state = Text::list(
        [msg!("hp-of", hp = hp, max = max)].into_iter().chain(crate::fallout::commands::show::troubles(play, actor)?),
    );
    say!(play, "actor-does", actor = actor::name(play, actor), what = Text::join([state, changes], "; "));
    Ok(())
}

fn new(play: &Play, args: &Args) -> Result<Value> {
    let untracked = UNTRACKED.map(Id::from).to_vec();
    let actor = actor::add(play, Sheet { name: args.word("name").into(), paper: true, untracked, ..Sheet::default() })?;
    let mut changes = args.others.clone();
    let has = |wanted: &str| args.others.iter().any(|(key, _)| pick_key(play, key).is_ok_and(|id| id == wanted));
    // A paper sheet's `hp` and `luck` are its maximums, unless those are given too.
    for (points, maximum) in [("hp", "max_hp"), ("luck", "max_luck")] {
        let given = args.others.iter().find(|(key, _)| pick_key(play, key).is_ok_and(|id| id == points));
        changes.extend(given.filter(|_| !has(maximum)).map(|(_, text)| (maximum.into(), text.clone())));
    }
    if (has("luck") || has("max_luck") || has("lck")) && !has("untracked") {
        changes.push(("untracked".into(), "-luck".into()));
    }
    let system = play.system()?;
    let advice = (play.rules.root(&system) != FALLOUT).then(|| msg!("new-is-2d20", system = system));
    apply(play, &actor, &changes).map_err(|error| error.advising(advice.clone()))?;
    summary(play, &actor, &args.others)?;
    advice.into_iter().for_each(|advice| play.hint(advice));
    if play.game::<Combat>()?.is_on() && actor::sheet(play, &actor)?.kind != Kind::Object {
        combat::join(play, &actor)?;
    }
    Ok(json!({ "names": [actor] }))
}

fn set(play: &Play, args: &Args) -> Result<Value> {
    if args.others.is_empty() {
        fail!("set-needs-values");
    }
    for actor in &args.texts("actor") {
        apply(play, actor, &args.others)?;
        summary(play, actor, &args.others)?;
    }
    Ok(json!({ "names": args.texts("actor") }))
}

fn remove(play: &Play, args: &Args) -> Result<Value> {
    let (mut actors, combat) = (args.texts("actor"), play.game::<Combat>()?);
    say!(play, "removed", actors = actor::names(play, &actors));
    // Whoever's turn it is goes last, so that the turn passes to someone who stays.
    actors.sort_by_key(|actor| combat.current.as_ref() == Some(actor));
    actors.iter().try_for_each(|id| actor::remove(play, id))?;
    Ok(json!({ "names": actors }))
}
