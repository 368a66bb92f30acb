//! Everyone in the game, whatever the system: who they are, and the rules that they hold.

pub mod conditions;
mod script;
mod sheet;
mod weapon;
mod weight;

use crate::base::error::{Result, error, fail};
use crate::base::names::{self, Id};
use crate::base::text::{self, Language, Text, Tone};
use crate::campaign::{GAME, Record};
use crate::host::play::Play;
use crate::host::seat;
pub use conditions::{Conditions, Period};
use itertools::Itertools;
pub use script::{ScriptActor, ScriptWeapon};
use serde::{Deserialize, Serialize};
pub use sheet::{DamageType, Dr, Kind, Reminder, Sheet, Side};
use std::rc::Rc;
pub use weapon::{Range, Weapon};
pub use weight::{GRAMS_PER_KG, Weight};

pub const MAX_ACTORS: usize = 2000;
/// Words that stand for several actors, and so cannot be a name.
pub const GROUPS: [&str; 3] = ["party", "foes", "all"];

/// Every actor's id, in order of entry.
#[derive(Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Roster(pub Vec<Id>);

impl Record for Roster {
    const PART: &str = "roster";
    const CASTS: bool = true;
}

pub fn all(play: &Play) -> Result<Rc<Roster>> {
    play.game()
}

pub fn sheet(play: &Play, actor: &Id) -> Result<Rc<Sheet>> {
    play.get(actor)
}

pub fn side(play: &Play, actor: &Id) -> Result<Side> {
    Ok(sheet(play, actor)?.side())
}

pub fn on_side(play: &Play, wanted: Side) -> Result<Vec<Id>> {
    let mut actors = Vec::new();
    for actor in &all(play)?.0 {
        actors.extend((side(play, actor)? == wanted).then(|| actor.clone()));
    }
    Ok(actors)
}

/// The name of a GM's own character is never translated. A creature is named for its kind.
pub fn name_in(language: Language, sheet: &Sheet) -> String {
    let is_translated = sheet.ours || sheet.kind == Kind::Creature;
    if is_translated && language != Language::English {
        Text::called(&sheet.name).plain(language)
    } else {
        sheet.name.clone()
    }
}

pub fn name(play: &Play, actor: &Id) -> Text {
    let name = sheet(play, actor).ok().map(|sheet| name_in(play.rules.language.get(), &sheet));
    let name = name.filter(|name| !name.is_empty());
    Text::Actor(actor.clone(), name.unwrap_or_else(|| actor.to_string())).tone(Tone::Strong)
}

pub fn names(play: &Play, actors: &[Id]) -> Text {
    Text::list(actors.iter().map(|id| name(play, id)))
}

pub fn find(play: &Play, word: &str) -> Result<Id> {
    match names::pick_called(play.rules.language.get(), word, "actor", &seat::roster(play, word)?.0) {
        Err(_) if names_several(play, word)? || range(word).is_some() => fail!("actor-is-several", word = word),
        found => found,
    }
}

/// Reads `ada,brick`, `party`, `foes`, `all`, a range such as `r1-4`, or `raiders` for every numbered raider.
pub fn find_many(play: &Play, words: &str) -> Result<Vec<Id>> {
    let roster = seat::roster(play, words)?;
    if let Some(id) = roster.0.iter().find(|id| *id == words) {
        return Ok(vec![id.clone()]);
    }
    let (mut actors, language) = (Vec::new(), play.rules.language.get());
    for word in words.split(',').map(str::trim).filter(|word| !word.is_empty()) {
        let folded = names::fold(word);
        match (names::whole(&folded, &GROUPS).as_deref(), range(word)) {
            _ if roster.0.contains(&folded) => actors.push(folded),
            (Some("party"), _) => actors.extend(on_side(play, Side::Party)?),
            (Some("foes"), _) => actors.extend(on_side(play, Side::Foes)?),
            (Some(_), _) => actors.extend(roster.0.iter().cloned()),
            (None, Some((stem, numbers))) => {
                // Each is sought among those who bear its number, so that a long range is not a long search.
                let by_number = roster.0.iter().into_group_map_by(|id| split_number(id).1.parse::<u16>().ok());
                for number in numbers {
                    let word = format!("{stem}{number}");
                    let bearers = by_number.get(&Some(number)).into_iter().flatten().copied().cloned().collect_vec();
                    actors.push(match names::matches_called(language, &word, &bearers).as_slice() {
                        [id] => id.clone(),
                        _ => find(play, &word)?,
                    });
                }
            }
            (None, None) => match copies(&roster, &folded) {
                Some(copies) => actors.extend(copies),
                None if names::matches_called(language, word, &roster.0).is_empty() => {
                    return Err(names::unknown_as_typed(word, "actor", roster.0.iter().map(Id::as_str).chain(GROUPS)));
                }
                None => actors.push(find(play, word)?),
            },
        }
    }
    let actors = seat::nameable(play, words, actors)?;
    if actors.is_empty() {
        fail!("nobody-there", words = words);
    }
    Ok(actors.into_iter().unique().collect())
}

/// Every numbered raider, for `raiders`, and every wild dog for `chiens_sauvages`.
fn copies(roster: &Roster, plural: &str) -> Option<Vec<Id>> {
    let stem = plural.strip_suffix('s')?;
    let among = |stems: &[Id]| {
        let is_copy = |id: &&Id| names::numbered(id).is_some_and(|(name, _)| stems.iter().any(|stem| stem == name));
        Some(roster.0.iter().filter(is_copy).cloned().collect_vec()).filter(|copies| !copies.is_empty())
    };
    among(&[stem.into()]).or_else(|| among(&text::translated_ids(&stem.replace("s_", "_"))))
}

/// Whether a word is the whole name of several actors, as `party` and `raiders` are.
pub fn names_several(play: &Play, word: &str) -> Result<bool> {
    Ok(names::is_whole(word, &GROUPS) || copies(&*seat::roster(play, "")?, &names::fold(word)).is_some())
}

fn split_number(name: &str) -> (&str, &str) {
    name.split_at(name.trim_end_matches(|letter: char| letter.is_ascii_digit()).len())
}

fn range(word: &str) -> Option<(&str, std::ops::RangeInclusive<u16>)> {
    let (first, last) = word.rsplit_once('-')?;
    let (stem, first) = split_number(first);
    Some((stem, first.parse().ok()?..=last.parse().ok()?))
}

/// Brings a sheet into the game, and gives its id.
pub fn add(play: &Play, sheet: Sheet) -> Result<Id> {
    let id = names::fold(&sheet.name);
    if id.is_empty() || GROUPS.contains(&id.as_str()) || id.parse::<i64>().is_ok() || sheet.name.contains('\n') {
        // The name is the GM's, even where a script passes it on.
        return Err(error!("actor-name-unusable", name = &sheet.name).for_the_gm());
    }
    let roster = all(play)?;
    if roster.0.contains(&id) {
        return Err(error!("actor-exists", name = name(play, &id), id = id).for_the_gm());
    }
    if roster.0.len() >= MAX_ACTORS {
        fail!("too-many-actors", limit = MAX_ACTORS);
    }
    play.edit(&GAME, |roster: &mut Roster| roster.0.push(id.clone()))?;
    play.write(Sheet::key(&id), sheet)?;
    if play.orders().hidden {
        seat::set_hidden(play, &id, true)?;
    }
    Ok(id)
}

/// Takes an actor out of the game, with every record that they own.
pub fn remove(play: &Play, actor: &Id) -> Result<()> {
    play.base_game().actor_leaving(play, actor)?;
    seat::forget(play, actor)?;
    play.edit(&GAME, |roster: &mut Roster| roster.0.retain(|id| id != actor))?;
    conditions::forget(play, |key| key.owner == *actor)
}

/// Calls `visit` with the id and rank of each perk, trait, origin, condition and rule of gear that an actor has.
pub fn each_held(play: &Play, actor: &Id, mut visit: impl FnMut(&Id, i64)) -> Result<()> {
    play.base_game().gear_rules(play, actor)?.iter().for_each(|rule| visit(&rule.id, 1));
    each_of_their_own(play, actor, visit)
}

fn each_of_their_own(play: &Play, actor: &Id, mut visit: impl FnMut(&Id, i64)) -> Result<()> {
    let sheet = sheet(play, actor)?;
    sheet.origin.iter().chain(&sheet.traits).for_each(|id| visit(id, 1));
    sheet.perks.iter().filter(|(_, rank)| **rank > 0).for_each(|(id, rank)| visit(id, *rank));
    play.get::<Conditions>(actor)?.0.iter().for_each(|(id, condition)| visit(id, condition.rank));
    Ok(())
}

/// An actor's rank in a rule; 0 if they lack it.
pub fn rank(play: &Play, actor: &Id, rule: &str) -> Result<i64> {
    if play.rules.rule(rule).is_some_and(|rule| rule.kind == super::rules::RuleKind::Gear) {
        return Ok(play.base_game().gear_rules(play, actor)?.has(rule).into());
    }
    let mut found = 0;
    each_of_their_own(play, actor, |id, rank| found += if id == rule { rank } else { 0 })?;
    Ok(found)
}
