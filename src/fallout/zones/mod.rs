//! The place of a fight: its zones, who stands where, and how far apart they are. All of it is optional.

pub mod hazards;
pub mod movement;
pub mod script;

use super::combat::Combat;
use super::health::{self, Cover};
use crate::base::error::{Result, fail};
use crate::base::names::{self, Id};
use crate::base::text::{Text, msg};
use crate::campaign::{GAME, Record};
use crate::host::actor::{self, Period, Range, Side};
use crate::host::play::{Play, detail};
use hazards::Trap;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

const MAX_ZONES: usize = 200;
pub const MAX_DARKNESS: i64 = 3;
pub const MAX_RAIN: i64 = 2;

/// Light and weather. A zone has the location's, except for what it sets itself.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Weather {
    pub darkness: Option<i64>,
    pub fog: Option<bool>,
    pub rain: Option<i64>,
    pub storm: Option<bool>,
}

/// Something that a rule has put on a zone for a while.
#[derive(Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Mark {
    pub by: Option<Id>,
    pub until: Option<Period>,
}

#[derive(Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Zone {
    pub id: Id,
    pub name: String,
    /// Each adjacent zone, with the AP that the obstacle between them costs.
    pub neighbours: BTreeMap<Id, i64>,
    /// In combat dice.
    pub cover: i64,
    /// The AP that it costs to move into it, or within it.
    pub terrain: i64,
    pub weather: Weather,
    /// Out of the rain and the storm.
    pub sheltered: bool,
    pub hazards: Vec<Id>,
    pub traps: Vec<Trap>,
    pub marks: BTreeMap<Id, Mark>,
    pub notes: String,
}

#[derive(Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Map {
    pub zones: Vec<Zone>,
    pub weather: Weather,
}

impl Record for Map {
    const PART: &str = "zones";
}

#[derive(Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Position {
    pub zone: Option<Id>,
    /// Two actors are within Reach while each lists the other, so whoever moves away need only clear their own list.
    pub reach: BTreeSet<Id>,
}

impl Record for Position {
    const PART: &str = "position";
}

/// A way between two zones: those entered, in order, and what the ground costs.
#[derive(Clone, Default)]
pub struct Route {
    pub entered: Vec<Id>,
    pub terrain: i64,
    pub obstacles: i64,
}

impl Weather {
    /// This, with whatever it leaves unsaid taken from `other`.
    pub fn or(self, other: Weather) -> Weather {
        Weather {
            darkness: self.darkness.or(other.darkness),
            fog: self.fog.or(other.fog),
            rain: self.rain.or(other.rain),
            storm: self.storm.or(other.storm),
        }
    }
}

impl Zone {
    pub fn label(&self) -> Text {
        Text::called(&self.name)
    }
}

impl Map {
    pub fn get(&self, id: &str) -> Option<&Zone> {
        self.zones.iter().find(|zone| zone.id == id)
    }

    pub fn ids(&self) -> Vec<Id> {
        self.zones.iter().map(|zone| zone.id.clone()).collect()
    }

    /// Adds a zone unless it is there, and gives its id.
    pub fn add(&mut self, name: &str) -> Result<Id> {
        let id = names::fold(name);
        if id.is_empty() || name.contains('\n') || actor::GROUPS.contains(&id.as_str()) {
            fail!("actor-name-unusable", name = name);
        }
        if self.get(&id).is_none() {
            if self.zones.len() >= MAX_ZONES {
                fail!("too-many-zones", limit = MAX_ZONES);
            }
            self.zones.push(Zone { id: id.clone(), name: name.trim().to_owned(), ..Zone::default() });
        }
        Ok(id)
    }

    /// Makes two zones adjacent, across an obstacle that costs some AP; with `None`, parts them.
    pub fn link(&mut self, first: &Id, second: &Id, obstacle: Option<i64>) {
        for zone in self.zones.iter_mut().filter(|zone| first != second && [first, second].contains(&&zone.id)) {
            let other = if zone.id == *first { second } else { first };
            match obstacle {
                Some(ap) => zone.neighbours.insert(other.clone(), ap),
                None => zone.neighbours.remove(other),
            };
        }
    }

    /// The cheapest of the shortest ways; `None` if nothing joins the two.
    pub fn route(&self, from: &Id, to: &Id) -> Option<Route> {
        let mut seen = BTreeSet::from([from]);
        let mut frontier = BTreeMap::from([(from, Route::default())]);
        while !frontier.is_empty() && !frontier.contains_key(to) {
            let mut next: BTreeMap<&Id, Route> = BTreeMap::new();
            for (id, route) in &frontier {
                for (neighbour, obstacle) in self.get(id)?.neighbours.iter().filter(|link| !seen.contains(link.0)) {
                    let longer = route.then(self.get(neighbour)?, *obstacle);
                    if next.get(neighbour).is_none_or(|known| longer.ap() < known.ap()) {
                        next.insert(neighbour, longer);
                    }
                }
            }
            seen.extend(next.keys());
            frontier = next;
        }
        frontier.remove(to)
    }

    pub fn range(&self, from: &Id, to: &Id) -> Range {
        self.route(from, to).map_or(Range::Extreme, |route| Range::of_zones(route.entered.len() as i64))
    }

    pub fn weather_in(&self, zone: Option<&Id>) -> Weather {
        let Some(zone) = zone.and_then(|id| self.get(id)) else { return self.weather };
        let roof = Weather { rain: Some(0), storm: Some(false), ..Weather::default() };
        zone.weather.or(if zone.sheltered { roof.or(self.weather) } else { self.weather })
    }
}

impl Route {
    pub fn ap(&self) -> i64 {
        self.terrain + self.obstacles
    }

    fn then(&self, zone: &Zone, obstacle: i64) -> Route {
        let entered = self.entered.iter().chain([&zone.id]).cloned().collect();
        Route { entered, terrain: self.terrain + zone.terrain, obstacles: self.obstacles + obstacle }
    }
}

pub fn ids(play: &Play) -> Result<Vec<Id>> {
    Ok(play.game::<Map>()?.ids())
}

pub fn find(play: &Play, word: &str) -> Result<Id> {
    names::pick_called(play.rules.language.get(), word, "zone", &ids(play)?)
}

pub fn get(play: &Play, id: &Id) -> Result<Zone> {
    let map = play.game::<Map>()?;
    map.get(id).cloned().ok_or_else(|| names::unknown(id, "zone", map.ids()))
}

pub fn edit(play: &Play, id: &Id, change: impl FnOnce(&mut Zone)) -> Result<()> {
    play.edit(&GAME, |map: &mut Map| _ = map.zones.iter_mut().find(|zone| zone.id == *id).map(change))
}

/// Reads a number, or a name from `rules/TABLE.toml`, such as `swamp` in `terrain`.
pub fn rating(play: &Play, table: &'static str, text: &str) -> Result<i64> {
    if !text.starts_with(char::is_alphabetic) {
        return crate::base::typed::read_integer(table, text, 0, 100);
    }
    let named = play.rules.data::<i64>(table)?;
    Ok(named.get(&names::pick(text, table, named.keys())?).map_or(0, |rating| (*rating).clamp(0, 100)))
}

pub fn zone_of(play: &Play, actor: &Id) -> Result<Option<Id>> {
    let position = play.get::<Position>(actor)?;
    let Some(zone) = &position.zone else { return Ok(None) };
    // A sheet brought from another campaign may name a zone that is not here.
    Ok(play.game::<Map>()?.get(zone).map(|zone| zone.id.clone()))
}

pub fn weather_at(play: &Play, actor: &Id) -> Result<Weather> {
    Ok(play.game::<Map>()?.weather_in(zone_of(play, actor)?.as_ref()))
}

pub fn occupants(play: &Play, zone: &Id) -> Result<Vec<Id>> {
    let mut found = Vec::new();
    for actor in &actor::all(play)?.0 {
        found.extend((play.get::<Position>(actor)?.zone.as_ref() == Some(zone)).then(|| actor.clone()));
    }
    Ok(found)
}

pub fn within_reach(play: &Play, actor: &Id) -> Result<Vec<Id>> {
    let mut found = Vec::new();
    for other in &play.get::<Position>(actor)?.reach {
        found.extend(play.get::<Position>(other)?.reach.contains(actor).then(|| other.clone()));
    }
    Ok(found)
}

/// How far apart two actors are, if that is known.
pub fn range(play: &Play, from: &Id, to: &Id) -> Result<Option<Range>> {
    if from == to || within_reach(play, from)?.contains(to) {
        return Ok(Some(Range::Reach));
    }
    let (Some(from), Some(to)) = (zone_of(play, from)?, zone_of(play, to)?) else { return Ok(None) };
    Ok(Some(play.game::<Map>()?.range(&from, &to)))
}

/// Refuses what takes a touch, if the zones say that the two are apart. Outside a combat there is time to walk over.
pub fn need_reach(play: &Play, actor: &Id, other: &Id) -> Result<()> {
    if range(play, actor, other)? > Some(Range::Reach) && play.game::<Combat>()?.has(actor) {
        play.refuse(msg!("not-within-reach", actor = actor::name(play, actor), other = other))?;
    }
    Ok(())
}

pub fn are_enemies(play: &Play, first: &Id, second: &Id) -> Result<bool> {
    let sides = [actor::side(play, first)?, actor::side(play, second)?];
    Ok(sides.contains(&Side::Party) && sides.contains(&Side::Foes))
}

/// Whether a conscious enemy, other than one who is `unaware`, is within Reach.
pub fn is_engaged(play: &Play, actor: &Id, unaware: Option<&Id>) -> Result<bool> {
    for other in within_reach(play, actor)?.iter().filter(|other| Some(*other) != unaware) {
        if are_enemies(play, actor, other)? && health::is_up(play, other)? {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Puts an actor somewhere by fiat, out of everyone's Reach, behind `cover` dice or else the zone's own.
pub fn place(play: &Play, actor: &Id, zone: Option<&Id>, cover: Option<i64>) -> Result<()> {
    let own = zone.map(|zone| get(play, zone)).transpose()?.map_or(0, |zone| zone.cover);
    play.write(Position::key(actor), Position { zone: zone.cloned(), reach: BTreeSet::new() })?;
    play.write(Cover::key(actor), Cover { dice: cover.unwrap_or(own), ..Cover::default() })
}

pub fn bring_within_reach(play: &Play, actor: &Id, other: &Id) -> Result<()> {
    play.edit(actor, |position: &mut Position| position.reach.insert(other.clone()))?;
    play.edit(other, |position: &mut Position| _ = position.reach.insert(actor.clone()))
}

pub fn remove(play: &Play, zone: &Id) -> Result<()> {
    occupants(play, zone)?.iter().try_for_each(|actor| place(play, actor, None, None))?;
    play.edit(&GAME, |map: &mut Map| {
        map.zones.retain(|other| other.id != *zone);
        map.zones.iter_mut().for_each(|other| _ = other.neighbours.remove(zone));
    })?;
    let state = script::state_suffix(zone);
    actor::conditions::forget(play, |key| key.owner == GAME && key.part.ends_with(&state))
}

/// Leaves the place behind: its zones and its weather.
pub fn clear(play: &Play) -> Result<()> {
    ids(play)?.iter().try_for_each(|zone| remove(play, zone))?;
    play.write(Map::key(&GAME), Map::default())
}

/// Ends the marks that last for a period of a combat. `whose` turn it is matters to those that wait for one.
pub fn end_marks(play: &Play, period: Period, whose: Option<&Id>) -> Result<()> {
    for zone in &play.game::<Map>()?.zones {
        for (id, mark) in &zone.marks {
            let concerned = whose.is_none() || whose == mark.by.as_ref();
            let Some(until) = mark.until.filter(|_| concerned) else { continue };
            if until == period || period == Period::Combat {
                edit(play, &zone.id, |zone| _ = zone.marks.remove(id))?;
                detail!(play, "condition-ends", actor = zone.label(), condition = play.rules.name_of(id));
            } else if (period, until) == (Period::NextTurn, Period::NextTurnEnd) {
                let last_turn = Mark { until: Some(Period::Turn), ..mark.clone() };
                edit(play, &zone.id, |zone| _ = zone.marks.insert(id.clone(), last_turn))?;
            }
        }
    }
    Ok(())
}
