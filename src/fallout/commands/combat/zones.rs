//! Laying out the place of a fight: zones, weather, hazards and traps.

use crate::base::error::{Result, error, fail};
use crate::base::names::{self, Id};
use crate::base::text::{Text, Tone, msg};
use crate::base::typed::list_items;
use crate::campaign::GAME;
use crate::fallout::api::results::{Of, with_fields};
use crate::fallout::commands::{pools, test};
use crate::fallout::health;
use crate::fallout::zones::hazards::{self, Trap};
use crate::fallout::zones::{self, Map, Weather, Zone};
use crate::host::actor;
use crate::host::command::{Args, Command, Takes};
use crate::host::play::{Play, say};
use serde_json::{Value, json};

pub fn commands() -> Vec<Command> {
    vec![
        Command::fallout("zones", "zones", lay_out)
            .optional_word("names", Takes::Rest)
            .option("clear", Takes::Flag)
            .example("zones street,yard,roof")
            .example("zones")
            .example("zones +clear"),
        Command::fallout("zone", "zones", change_zone)
            .word("name", Takes::Suggested(zones::ids))
            .option("to", Takes::Suggested(zones::ids))
            .option("cover", Takes::Suggested(covers))
            .option("terrain", Takes::Suggested(|play| grades(play, "terrain")))
            .with(weather_options)
            .option("sheltered", Takes::Flag)
            .option("notes", Takes::Text)
            .option("remove", Takes::Flag)
            .example("zone yard cover=rubble darkness=1")
            .example("zone marsh to=yard:waist_high terrain=swamp"),
        Command::fallout("place", "zones", place)
            .word("who", Takes::Actors)
            .word("at", Takes::Suggested(places))
            .option("cover", Takes::Suggested(covers))
            .example("zones street,yard")
            .example("place party street")
            .example("place mole_rat ada"),
        Command::fallout("weather", "zones", weather)
            .with(weather_options)
            .option("clear", Takes::Flag)
            .example("weather darkness=2 rain=1")
            .example("weather +clear"),
        Command::fallout("hazard", "zones", |play, args| with_fields(play, Of::Damage, || hazard(play, args)))
            .word("hazard", Takes::Name("hazard", hazards::hazard_ids))
            .word("on", Takes::Suggested(places))
            .option("times", Takes::Integer(1, 100))
            .option("remove", Takes::Flag)
            .example("hazard fall scav_1 times=2")
            .example("zones yard")
            .example("hazard fire yard"),
        Command::fallout("trap", "zones", trap)
            .word("trap", Takes::Name("trap", trap_ids))
            .word("zone", Takes::Name("zone", zones::ids))
            .option("near", Takes::Actor)
            .option("by", Takes::Actor)
            .option("remove", Takes::Flag)
            .example("zones hall,vault")
            .example("trap rigged_shotgun vault"),
        Command::fallout("spring", "zones", spring)
            .word("trap", Takes::Name("trap", trap_ids))
            .optional_word("actor", Takes::Actor)
            .with(test::how_to_roll)
            .example("spring frag_mine scav_1"),
    ]
}

fn weather_options(command: Command) -> Command {
    command
        .option("darkness", Takes::Integer(0, zones::MAX_DARKNESS))
        .option("fog", Takes::Flag)
        .option("rain", Takes::Integer(0, zones::MAX_RAIN))
        .option("storm", Takes::Flag)
}

fn given_weather(args: &Args) -> Weather {
    Weather {
        darkness: args.integer("darkness"),
        fog: args.optional_flag("fog"),
        rain: args.integer("rain"),
        storm: args.optional_flag("storm"),
    }
}

fn grades(play: &Play, table: &'static str) -> Result<Vec<Id>> {
    Ok(play.rules.data::<i64>(table)?.keys().cloned().collect())
}

pub(super) fn covers(play: &Play) -> Result<Vec<Id>> {
    grades(play, "cover")
}

pub fn places(play: &Play) -> Result<Vec<Id>> {
    Ok([zones::ids(play)?, crate::host::seat::roster(play, "")?.0.clone()].concat())
}

/// The traps of the rules, and those that scripts have laid.
fn trap_ids(play: &Play) -> Result<Vec<Id>> {
    let map = play.game::<Map>()?;
    let laid = map.zones.iter().flat_map(|zone| &zone.traps).map(|trap| trap.id.clone());
    Ok(hazards::trap_ids(play)?.into_iter().chain(laid).collect())
}

pub(super) fn weather_text(weather: Weather) -> Text {
    let level = |id, level: Option<i64>| {
        level.filter(|level| *level > 0).map(|level| Text::join([Text::name(id), level.into()], " "))
    };
    let flag = |id, flag: Option<bool>| (flag == Some(true)).then(|| Text::name(id));
    let (darkness, rain) = (level("darkness", weather.darkness), level("rain", weather.rain));
    Text::list([darkness, flag("fog", weather.fog), rain, flag("radiation_storm", weather.storm)].into_iter().flatten())
}

fn features(play: &Play, zone: &Zone) -> Text {
    let mut parts = vec![weather_text(zone.weather)];
    parts.extend((zone.cover > 0).then(|| msg!("state-cover", dice = zone.cover)));
    parts.extend((zone.terrain > 0).then(|| msg!("zone-terrain", ap = zone.terrain)));
    parts.extend(zone.sheltered.then(|| Text::name("sheltered")));
    let dangers = zone.hazards.iter().chain(zone.traps.iter().map(|trap| &trap.id)).map(|id| Text::name(id));
    parts.push(Text::list(dangers.chain(zone.marks.keys().map(|id| play.rules.name_of(id)))).tone(Tone::Warning));
    Text::list(parts)
}

pub(super) fn zone_row(play: &Play, map: &Map, zone: &Zone) -> Vec<Text> {
    let neighbour = |other: &Zone| {
        Some(match *zone.neighbours.get(&other.id)? {
            0 => other.label(),
            ap => msg!("zone-past-obstacle", zone = other.label(), ap = ap),
        })
    };
    let ways = Text::list(map.zones.iter().filter_map(neighbour));
    let ways = if ways.is_empty() { ways } else { Text::join(["→".into(), ways], " ") };
    vec![zone.label().tone(Tone::Strong), ways, features(play, zone)]
}

fn show_zones(play: &Play, only: Option<&Id>) -> Result<Value> {
    let map = play.game::<Map>()?;
    let shown = || map.zones.iter().filter(|zone| only.is_none_or(|only| *only == zone.id));
    let (mut rows, mut described) = (Vec::new(), Vec::new());
    for zone in shown() {
        let actors = zones::occupants(play, &zone.id)?;
        rows.push([zone_row(play, &map, zone), vec![actor::names(play, &actors)]].concat());
        let traps: Vec<&Id> = zone.traps.iter().map(|trap| &trap.id).collect();
        described.push(json!({
            "id": zone.id, "neighbours": zone.neighbours, "cover": zone.cover, "terrain": zone.terrain,
            "weather": map.weather_in(Some(&zone.id)), "hazards": zone.hazards, "traps": traps, "actors": actors,
        }));
    }
    play.say(|| if rows.is_empty() { msg!("no-zones") } else { Text::Grid(rows) });
    for zone in shown().filter(|zone| !zone.notes.is_empty()) {
        say!(play, "actor-does", actor = zone.label(), what = Text::called(&zone.notes));
    }
    Ok(json!({ "zones": described }))
}

fn lay_out(play: &Play, args: &Args) -> Result<Value> {
    if args.flag("clear") {
        zones::clear(play)?;
    }
    if let Some(text) = args.text("names") {
        let names: Vec<&str> = if text.contains(',') { list_items(&text).collect() } else { text.split(' ').collect() };
        play.edit(&GAME, |map: &mut Map| {
            let laid = map.ids();
            let id = |name: &&str| names::whole(&names::fold(name), &laid).map_or_else(|| map.add(name), Ok);
            let ids = names.iter().map(id).collect::<Result<Vec<_>>>()?;
            ids.windows(2).for_each(|pair| map.link(&pair[0], &pair[1], Some(0)));
            Ok::<_, crate::base::error::Error>(())
        })??;
    }
    show_zones(play, None)
}

/// Reads one item of `to=`: `yard`, `yard:2` across an obstacle, or `-yard` to part the two.
fn link(play: &Play, zone: &Id, text: &str) -> Result<()> {
    let (name, obstacle) = text.split_once(':').unwrap_or((text, "0"));
    let (other, obstacle) = (zones::find(play, name)?, zones::rating(play, "obstacles", obstacle)?);
    play.edit(&GAME, |map: &mut Map| map.link(zone, &other, (!name.starts_with('-')).then_some(obstacle)))
}

fn change_zone(play: &Play, args: &Args) -> Result<Value> {
    let name = args.word("name");
    if args.flag("remove") {
        zones::remove(play, &zones::find(play, &name)?)?;
        return show_zones(play, None);
    }
    // Beside other zones, a new one must say where it lies; that also keeps a slip of the pen from making one.
    let ids = zones::ids(play)?;
    let id = match names::matches(&name, &ids).is_empty() && (ids.is_empty() || args.has("to")) {
        true => play.edit(&GAME, |map: &mut Map| map.add(&name))??,
        false => zones::find(play, &name).map_err(|error| error!("or-add-zone", error = error.message.clone()))?,
    };
    list_items(&args.word("to")).try_for_each(|text| link(play, &id, text))?;
    let rating = |key, present| match args.text(key) {
        Some(text) if text.starts_with(['+', '-']) => pools::changed(key, &text, present, 100),
        Some(text) => zones::rating(play, key, &text),
        None => Ok(present),
    };
    let before = zones::get(play, &id)?;
    let (cover, terrain) = (rating("cover", before.cover)?, rating("terrain", before.terrain)?);
    zones::edit(play, &id, |zone| {
        (zone.cover, zone.terrain) = (cover, terrain);
        zone.weather = given_weather(args).or(zone.weather);
        zone.sheltered = args.optional_flag("sheltered").unwrap_or(zone.sheltered);
        zone.notes = args.text("notes").map_or(zone.notes.clone(), String::from);
    })?;
    show_zones(play, Some(&id))
}

fn place(play: &Play, args: &Args) -> Result<Value> {
    let (actors, at) = (args.texts("who"), zones::movement::Destination::pick(play, &args.word("at"))?);
    let zone = at.zone(play)?;
    let cover = args.text("cover").map(|text| zones::rating(play, "cover", &text)).transpose()?;
    let beside = if let zones::movement::Destination::Actor(other) = &at { Some(other) } else { None };
    for actor in actors.iter().filter(|actor| Some(*actor) != beside) {
        zones::place(play, actor, zone.as_ref(), cover.or(beside.map(|_| 0)))?;
        beside.map_or(Ok(()), |other| zones::bring_within_reach(play, actor, other))?;
    }
    let label = zone.as_ref().map(|zone| zones::get(play, zone)).transpose()?.map(|zone| zone.label());
    let near = beside.map(|other| msg!("move-near", other = actor::name(play, other)));
    let spot = Text::list(label.map(|label| msg!("in-zone", zone = label)).into_iter().chain(near));
    say!(play, "actor-does", actor = actor::names(play, &actors), what = spot);
    Ok(json!({ "names": actors, "zone": zone }))
}

fn weather(play: &Play, args: &Args) -> Result<Value> {
    let weather = play.edit(&GAME, |map: &mut Map| {
        map.weather = given_weather(args).or(if args.flag("clear") { Weather::default() } else { map.weather });
        map.weather
    })?;
    let text = weather_text(weather);
    say!(play, "weather-is", weather = if text.is_empty() { msg!("weather-clear") } else { text });
    let Weather { darkness, fog, rain, storm } = weather;
    let (darkness, rain) = (darkness.unwrap_or(0), rain.unwrap_or(0));
    Ok(json!({ "darkness": darkness, "fog": fog == Some(true), "rain": rain, "storm": storm == Some(true) }))
}

/// The zone that a word names, unless it is better read as actors.
pub fn zone_named(play: &Play, word: &str) -> Result<Option<Id>> {
    let zones = zones::ids(play)?;
    if zones.is_empty() || !names::is_whole(word, &zones) && actor::names_several(play, word)? {
        return Ok(None);
    }
    let found = names::matches(word, &places(play)?);
    Ok(if let [id] = found.as_slice() { zones.contains(id).then(|| id.clone()) } else { None })
}

fn hazard(play: &Play, args: &Args) -> Result<Value> {
    let (id, word) = (args.word("hazard"), args.word("on"));
    if args.flag("remove") {
        let zone = zones::find(play, &word)?;
        zones::edit(play, &zone, |zone| zone.hazards.retain(|other| *other != id))?;
        return show_zones(play, Some(&zone));
    }
    let victims = match zone_named(play, &word)? {
        Some(zone) => {
            if hazards::hazard(play, &id)?.continuous {
                hazards::fill(play, &zone, &id)?;
            }
            show_zones(play, Some(&zone))?;
            hazards::creatures_in(play, &zone)?
        }
        None => actor::find_many(play, &word)?,
    };
    let dealt = hazards::expose(play, &id, &victims, args.integer("times").unwrap_or(1))?;
    let hp = victims.first().map(|first| health::hp(play, first)).transpose()?.map(|hp| hp.0);
    Ok(json!({ "names": victims, "dealt": dealt, "hp": hp }))
}

fn trap(play: &Play, args: &Args) -> Result<Value> {
    let (id, zone) = (args.word("trap"), args.word("zone"));
    if args.flag("remove") {
        let Some(index) = zones::get(play, &zone)?.traps.iter().position(|trap| trap.id == id) else {
            fail!("no-such-trap-here", trap = Text::name(&id), zone = &zone)
        };
        zones::edit(play, &zone, |zone| _ = zone.traps.remove(index))?;
    } else {
        let trap = Trap { near: args.text("near"), by: args.text("by"), ..hazards::trap(play, &id)? };
        hazards::set_trap(play, &zone, trap)?;
    }
    show_zones(play, Some(&zone))
}

fn spring(play: &Play, args: &Args) -> Result<Value> {
    let (id, actor) = (args.word("trap"), args.actor_or_current(play, "actor")?);
    let zone = zones::zone_of(play, &actor)?.map(|zone| zones::get(play, &zone)).transpose()?;
    let laid = zone.and_then(|zone| zone.traps.into_iter().find(|trap| trap.id == id));
    let trap = laid.map_or_else(|| hazards::trap(play, &id), Ok)?;
    let victims = hazards::spring(play, &trap, &actor, &test::order(play, args)?)?;
    Ok(json!({ "names": victims, "avoided": !victims.contains(&actor), "hp": health::hp(play, &actor)?.0 }))
}
