//! `status`: the whole fight on one screen.

use super::zones::{weather_text, zone_row};
use crate::base::error::Result;
use crate::base::names::Id;
use crate::base::text::{Text, Tone, msg};
use crate::fallout::combat::{self, Combat, Turn};
use crate::fallout::commands::{sheet, show};
use crate::fallout::encounter::Encounter;
use crate::fallout::zones::{self, Map, Zone};
use crate::fallout::{ap, health, stats};
use crate::host::actor;
use crate::host::command::Args;
use crate::host::hooks::Context;
use crate::host::panel::{self, Audience, HEADING, Panel, Part};
use crate::host::play::Play;
use serde_json::{Map as Fields, Value, json};

fn heading(play: &Play, combat: &Combat) -> Result<Part> {
    let (pools, max, weather) = (ap::pools(play)?, ap::max(play)?, weather_text(play.game::<Map>()?.weather));
    let round = if combat.round == 0 { msg!("opening-turn") } else { msg!("round-starts", round = combat.round) };
    let round = Part::value("round", Text::name("round"), combat.round).reading(round.tone(Tone::Strong));
    let ap = msg!("ap-pools", group = pools.group, max = max, spare = pools.spare, gm = pools.gm);
    let items = [
        combat.is_on().then_some(round),
        Some(Part::meter("group_ap", msg!("label-group-ap"), pools.group, max).reading(ap)),
        (pools.spare > 0).then(|| Part::value("spare_ap", msg!("label-spare-ap"), pools.spare).unsaid()),
        Some(Part::value("gm_ap", msg!("label-gm-ap"), pools.gm).unsaid()),
        (!weather.is_empty()).then(|| Part::tag("weather", weather)),
        combat.is_on().then(|| Part::action("next", msg!("label-next"), "next".into()).unsaid().seen_by(Audience::Gm)),
    ];
    Ok(Part::section(HEADING, "", items.into_iter().flatten()).seen_by(Audience::Everyone))
}

/// What an actor is in the middle of, and who is at their throat.
fn doings(play: &Play, combat: &Combat, actor: &Id) -> Result<Vec<Part>> {
    let (turn, mut tags) = (play.get::<Turn>(actor)?, Vec::new());
    let mut near = zones::within_reach(play, actor)?;
    near.retain(|other| combat::is_out(play, other).is_ok_and(|out| !out));
    tags.extend(
        (!near.is_empty()).then(|| Part::tag("reach", msg!("state-reach", actors = actor::names(play, &near)))),
    );
    tags.extend(turn.aiming.then(|| Part::tag("aiming", msg!("state-aiming"))));
    tags.extend((turn.defending > 0).then(|| Part::tag("defending", msg!("state-defending"))));
    tags.extend(turn.assisting.then(|| Part::tag("assisting", msg!("state-assisting"))));
    tags.extend(turn.readied.iter().map(|readied| {
        let what = Text::join([Text::name(&readied.action), Text::from(&readied.trigger)], " ");
        Part::tag("readied", msg!("state-readied", what = what))
    }));
    if combat.current.as_ref() == Some(actor) && turn.under_way {
        tags.push(Part::tag("actions", msg!("state-actions", minor = turn.minor, major = turn.major)));
    }
    Ok(tags)
}

fn has_acted(play: &Play, combat: &Combat, actor: &Id) -> Result<bool> {
    Ok(combat.get(actor).is_some_and(|combatant| combatant.done) || play.get::<Turn>(actor)?.given_up)
}

fn row(play: &Play, combat: &Combat, actor: &Id) -> Result<Part> {
    let marker = match combat.current.as_ref() == Some(actor) {
        true => "▶",
        false if has_acted(play, combat, actor)? => "✓",
        false => " ",
    };
    let initiative = combat.get(actor).map(|combatant| combatant.initiative);
    let zone = zones::zone_of(play, actor)?.map(|zone| zones::get(play, &zone)).transpose()?;
    let defense = stats::defense(play, &Context::of(actor))?.total();
    let defense =
        Part::value("defense", Text::name("defense"), defense).reading(msg!("state-defense", defense = defense));
    let cells = [
        initiative
            .map(|score| Part::value("initiative", Text::name("initiative"), score).unsaid().seen_by(Audience::Party)),
        Some(sheet::panel::hp_meter(play, actor)?),
        Some(defense.seen_by(Audience::Owner)),
        zone.map(|zone| Part::value("zone", msg!("column-zone"), zone.label()).reading(zone.label())),
    ];
    let state = show::state(play, actor)?.into_iter().map(|tag| tag.toned(Tone::Warning));
    let tags = state.chain(doings(play, combat, actor)?).map(|tag| tag.seen_by(Audience::Party));
    let row = Part::row(actor, actor::name(play, actor), cells.into_iter().flatten().chain(tags)).about(actor);
    let mark = match initiative {
        Some(score) if play.is_for_gm() => format!("{marker} {score:2}").into(),
        Some(_) => marker.into(),
        None => "".into(),
    };
    Ok(Part { mark, ..row.running(format!("show {actor}")) })
}

fn zones_section(play: &Play, map: &Map) -> Part {
    let row = |zone: &Zone| {
        // The features name the traps.
        let cells = [("ways", Audience::Everyone), ("features", Audience::Gm)];
        let mut texts = zone_row(play, map, zone).into_iter();
        let label = texts.next().unwrap_or("".into());
        let items =
            cells.into_iter().zip(texts).map(|((id, audience), text)| Part::value(id, "", text).seen_by(audience));
        Part::row(&zone.id, label, items)
    };
    let grid = Part::grid("zones", msg!("column-zone"), map.zones.iter().map(row));
    Part::section("zones", msg!("section-zones"), [grid]).unsaid().seen_by(Audience::Everyone)
}

/// Everyone, those of the fight first and in its order.
fn listed(play: &Play, combat: &Combat) -> Result<Vec<Id>> {
    let others = actor::all(play)?.0.clone().into_iter().filter(|id| !combat.has(id));
    Ok(combat.order.iter().map(|combatant| combatant.id.clone()).chain(others).collect())
}

fn build(play: &Play, mut panel: Panel) -> Result<Panel> {
    let combat = play.game::<Combat>()?;
    let (mut rows, mut out, mut away) = (Vec::new(), Vec::new(), 0);
    for id in listed(play, &combat)? {
        if combat.is_on() && !combat.has(&id) && zones::zone_of(play, &id)?.is_none() {
            away += 1;
        } else if combat::is_out(play, &id)? {
            out.push(Part::tag(&id, actor::name(play, &id)).about(&id));
        } else {
            rows.push(row(play, &combat, &id)?);
        }
    }
    let order = Part::section("order", msg!("section-order"), [Part::grid("order", msg!("column-name"), rows)]);
    let away = (away > 0).then(|| Part::tag("away", msg!("status-away", count = away as i64).tone(Tone::Faint)));
    panel.section(heading(play, &combat)?);
    panel.section(order.unsaid().seen_by(Audience::Everyone));
    panel.section(Part::section("out", msg!("section-out"), out).seen_by(Audience::Everyone));
    panel.section(Part::section("away", "", away));
    panel.section(zones_section(play, &*play.game::<Map>()?));
    panel.section(Part::section(
        "waiting",
        "",
        play.game::<Encounter>()?.to_come().map(|text| Part::tag("waiting", text)),
    ));
    Ok(panel)
}

fn entry(play: &Play, combat: &Combat, actor: &Id) -> Result<Value> {
    let ((hp, max), turn) = (health::hp(play, actor)?, play.get::<Turn>(actor)?);
    let entry = json!({
        "name": actor::sheet(play, actor)?.name, "hp": hp, "max_hp": max,
        "zone": zones::zone_of(play, actor)?, "reach": zones::within_reach(play, actor)?,
        "initiative": combat.get(actor).map(|combatant| combatant.initiative),
        "defense": stats::defense(play, &Context::of(actor))?.total(),
        "out": combat::is_out(play, actor)?, "done": has_acted(play, combat, actor)?,
        "aiming": turn.aiming, "defending": turn.defending > 0, "assisting": turn.assisting,
        "readied": turn.readied.as_ref().map(|one| json!({ "action": one.action, "trigger": one.trigger })),
        "minor_actions": turn.minor, "major_actions": turn.major,
    });
    Ok(panel::with_added(entry, show::state_fields(play, actor)?))
}

pub fn run(play: &Play, _: &Args) -> Result<Value> {
    let (combat, map, pools) = (play.game::<Combat>()?, play.game::<Map>()?, ap::pools(play)?);
    let added = panel::show_status(play, |panel| build(play, panel))?;
    let actors = listed(play, &combat)?.into_iter().map(|id| Ok((id.to_string(), entry(play, &combat, &id)?)));
    let zone = |zone: &Zone| {
        json!({
            "id": zone.id, "neighbours": zone.neighbours, "cover": zone.cover, "terrain": zone.terrain,
            "weather": map.weather_in(Some(&zone.id)), "sheltered": zone.sheltered, "hazards": zone.hazards,
            "traps": zone.traps.iter().map(|trap| &trap.id).collect::<Vec<_>>(),
            "marks": zone.marks.keys().collect::<Vec<_>>(),
        })
    };
    let encounter = play.game::<Encounter>()?;
    let waiting = encounter.waiting.iter();
    let mut result = super::turn(play)?;
    result["actors"] = actors.collect::<Result<Fields<_, _>>>()?.into();
    result["ap"] = json!({ "group": pools.group, "gm": pools.gm, "max": ap::max(play)?, "spare": pools.spare });
    result["weather"] = json!(map.weather);
    result["zones"] = map.zones.iter().map(zone).collect();
    result["waiting"] = waiting
        .map(
            |squad| json!({ "name": squad.sheet.name, "count": squad.count, "round": squad.round, "wave": squad.wave }),
        )
        .collect();
    Ok(panel::with_added(result, added))
}
