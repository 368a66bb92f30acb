//! A 2d20 sheet as a panel. Its grids are whole; the terminal gets the part of each that fits one screen.

use crate::base::error::Result;
use crate::base::names::Id;
use crate::base::text::{Text, Tone, msg};
use crate::fallout::characters::{advance, goods, kit};
use crate::fallout::commands::show;
use crate::fallout::gear;
use crate::fallout::{body, health, luck, stats, variant};
use crate::host::actor::{self, DamageType, Kind, Sheet, Weapon};
use crate::host::hooks::Context;
use crate::host::items::Thing;
use crate::host::panel::{Audience, Figure, HEADING, NUMBERS, Panel, Part, STATE};
use crate::host::play::Play;
use itertools::Itertools;

/// Profiles of our own making carry it, and a last line explains it.
const OURS: &str = "†";

fn marked(text: Text, ours: bool) -> Text {
    Text::join([text, if ours { OURS } else { "" }.into()], "")
}

fn section(id: &str, title: Text, items: impl IntoIterator<Item = Part>) -> Part {
    Part::section(id, title, items).seen_by(Audience::Owner)
}

fn named(id: &str, value: impl Into<Figure>) -> Part {
    Part::value(id, Text::name(id), value)
}

/// Who they are, in a few words.
fn heading(play: &Play, sheet: &Sheet) -> Vec<Part> {
    let xp = match sheet.kind {
        Kind::Pc => {
            let (xp, next) = (advance::xp(sheet), advance::xp_for(sheet.level() + 1));
            Some(Part::meter("xp", msg!("label-xp"), xp, next).reading(msg!("xp-of", xp = xp, next = next)))
        }
        _ => (sheet.xp > 0)
            .then(|| Part::value("xp", msg!("label-xp"), sheet.xp).reading(msg!("xp-total", xp = sheet.xp))),
    };
    let origin = sheet.origin.as_ref().map(|id| Part::tag("origin", play.rules.name_of(id)));
    let ours = sheet.ours.then(|| Part::tag("ours", msg!("our-numbers")));
    let (kind, level) = (Part::tag("kind", sheet.kind.name()), named("level", sheet.level()));
    [Some(kind), Some(level), xp, origin, ours].into_iter().flatten().collect()
}

pub fn hp_meter(play: &Play, actor: &Id) -> Result<Part> {
    let (hp, max) = health::hp(play, actor)?;
    let meter = Part::meter("hp", msg!("label-hp"), hp, max).reading(msg!("hp-of", hp = hp, max = max));
    Ok(Part { health: Some(crate::host::panel::Health::Figures), ..meter.seen_by(Audience::Party) })
}

/// The derived statistics.
fn numbers(play: &Play, actor: &Id, sheet: &Sheet) -> Result<Vec<Part>> {
    let (hp, luck, max_luck) = (hp_meter(play, actor)?, luck::points(play, actor)?, stats::max_luck(play, actor)?);
    let (defense, initiative) = (stats::defense(play, &Context::of(actor))?.total(), stats::initiative(play, actor)?);
    let (melee_bonus, load) = (stats::melee_bonus(play, actor)?.total(), f64::from(gear::load(play, actor)?));
    let limit = gear::carry_weight(play, actor)?;
    let load = Part::meter("load", Text::name("load"), load, f64::from(limit)).reading(msg!(
        "load-of",
        load = load.to_string(),
        limit = limit.to_text()
    ));
    let melee = named("melee_bonus", melee_bonus).reading(msg!("melee-bonus-of", dice = melee_bonus));
    let numbers = [
        ("max_hp", true, hp),
        ("max_luck", max_luck > 0, Part::meter("luck", Text::name("luck"), luck, max_luck)),
        ("defense", true, named("defense", defense)),
        ("initiative", sheet.kind != Kind::Object, named("initiative", initiative)),
        ("melee_bonus", melee_bonus > 0, melee),
        ("carry_weight", sheet.tracks("weight") && sheet.kind == Kind::Pc, load),
    ];
    let marked = |(key, _, item): (&str, bool, Part)| match sheet.overrides.contains_key(key) {
        true => {
            Part { text: Some(Text::join([item.phrase(), msg!("marked-hand-set").tone(Tone::Faint)], " ")), ..item }
        }
        false => item,
    };
    Ok(numbers.into_iter().filter(|number| number.1).map(marked).collect())
}

fn attributes(play: &Play, actor: &Id) -> Result<Part> {
    let items = show::attributes(play, actor)?.into_iter().map(|(id, score)| Part::value(&id, stats::code(&id), score));
    Ok(Part { aligned: true, ..section("attributes", msg!("row-attributes"), items) })
}

fn skills(play: &Play, actor: &Id, sheet: &Sheet) -> Result<Part> {
    let (mut rows, creature) = (Vec::new(), sheet.kind == Kind::Creature);
    let usual = stats::skills_of(play, creature)?;
    for id in stats::skill_ids(play)?.iter().filter(|id| usual.contains(id) || sheet.skills.contains_key(*id)) {
        let skill = stats::Pair::of_skill(play, id)?;
        let (rank, tag) = (advance::rank(sheet, id), if sheet.tags.contains(id) { "✓" } else { "" });
        let items = [
            Part::value("tag", msg!("column-tag"), Text::from(tag)),
            Part::value("rank", msg!("column-rank"), rank),
            Part::value("attribute", "", stats::code(&skill.attribute)),
            Part::value("tn", msg!("column-tn"), stats::attribute(play, actor, &skill.attribute)? + rank),
        ];
        rows.push(Part::row(id, Text::name(id), items).running(format!("test {actor} {id}")));
    }
    let brief = |(id, rank): (&Id, &i64)| {
        Text::join([Text::name(id), format!("{rank}{}", if sheet.tags.contains(id) { "*" } else { "" }).into()], " ")
    };
    let trained = sheet.skills.iter().filter(|(_, rank)| **rank > 0).sorted_by_key(|(_, rank)| -**rank).map(brief);
    let grid = Part::grid("skills", msg!("column-skill"), rows).reading(Text::list(trained));
    Ok(section("skills", msg!("row-skills"), [grid]))
}

fn perks(play: &Play, sheet: &Sheet) -> [Part; 2] {
    let effect = |text: Text| Part::value("effect", msg!("column-effect"), text);
    let inborn = sheet.origin.iter().chain(&sheet.traits).map(|id| (id, Figure::None));
    let rows = inborn.chain(sheet.perks.iter().map(|(id, rank)| (id, (*rank).into()))).map(|(id, rank)| {
        let summary = play.rules.rule(id).map_or("".into(), |rule| rule.summary());
        Part::row(id, play.rules.name_of(id), [Part::value("rank", msg!("column-rank"), rank), effect(summary)])
    });
    let perk = |(id, rank): (&Id, &i64)| {
        Text::join([play.rules.name_of(id)].into_iter().chain((*rank > 1).then(|| (*rank).into())), " ")
    };
    let brief = sheet.traits.iter().map(|id| play.rules.name_of(id)).chain(sheet.perks.iter().map(perk));
    let reminders = sheet.reminders.iter().map(|one| {
        let row = Part::row(&crate::base::names::fold(&one.name), &one.name, [effect((&one.text).into())]);
        row.reading(Text::join([&one.name, &one.text], ": "))
    });
    [
        section(
            "perks",
            msg!("row-perks"),
            [Part::grid("perks", msg!("column-name"), rows).reading(Text::list(brief))],
        ),
        section("reminders", msg!("section-reminders"), [Part::grid("reminders", msg!("row-reminder"), reminders)]),
    ]
}

fn worn_label(play: &Play, actor: &Id, item: &Id) -> Result<Text> {
    gear::settle::label(play, &gear::things::usual(play, actor, item)?)
}

/// What a command takes for it, which is its item's id unless there are others.
pub fn word_for(thing: &Thing) -> Id {
    if thing.has_namesakes { thing.reference() } else { thing.item.clone() }
}

fn dr(play: &Play, actor: &Id, sheet: &Sheet) -> Result<Part> {
    let mut rows = Vec::new();
    for location in &body::of(play, actor)?.0 {
        let mut items = Vec::new();
        for kind in DamageType::all(play)? {
            let dr: Figure = match stats::is_immune(play, actor, kind)? {
                true => Text::name("immune").into(),
                false => stats::dr(play, actor, kind, location, true)?.into(),
            };
            items.push(Part::value(kind.id(), kind.name(), dr));
        }
        let covers = |id: &&Id| gear::item(play, id).is_ok_and(|item| item.is_some_and(|item| item.protects(location)));
        let worn =
            sheet.worn.iter().filter(covers).map(|id| worn_label(play, actor, id)).collect::<Result<Vec<_>>>()?;
        let worn = Text::list(worn);
        items.push(Part::value("worn", msg!("row-worn"), worn));
        items.extend(
            show::injuries(play, actor, Some(&location.id))?.into_iter().map(|tag| tag.seen_by(Audience::Party)),
        );
        rows.push(Part::row(&location.id, Text::name(&location.id), items));
    }
    let grid = Part::grid("dr", "", rows).reading(Text::list(show::dr_parts(play, actor)?));
    Ok(section("dr", msg!("row-dr"), [grid]))
}

fn weapon_row(play: &Play, actor: &Id, weapon: &Weapon) -> Part {
    let fire_rate = if weapon.fire_rate > 0 { weapon.fire_rate.into() } else { Figure::None };
    let ammo = weapon.ammo.as_ref().map_or("".into(), |id| gear::label(play, id));
    let items = [
        Part::value("skill", msg!("column-skill"), Text::name(&variant::skill(play, &weapon.skill))),
        Part::value("damage", msg!("column-damage"), weapon.damage),
        Part::value("type", msg!("column-type"), weapon.types_text()),
        Part::value("effects", msg!("column-effects"), weapon.effects.to_text(play)),
        Part::value("range", msg!("column-range"), weapon.range.map_or("".into(), |range| range.name())),
        Part::value("fire_rate", msg!("column-fire-rate"), fire_rate),
        Part::value("qualities", msg!("column-qualities"), weapon.qualities.to_text(play)),
        Part::value("ammo", msg!("column-ammo"), ammo),
    ];
    let mut brief = show::weapon_parts(play, weapon);
    brief[0] = marked(brief[0].clone(), weapon.ours);
    let id = word_for(&gear::settle::thing_of(actor, weapon));
    let row = Part::row(&id, marked(weapon.label(), weapon.ours), items);
    let row = if weapon.id == gear::UNARMED { row.unsaid() } else { row.reading(Text::list(brief)) };
    row.running(format!("attack {actor} with={id}"))
}

/// The terminal lists only what no other line has.
fn inventory(play: &Play, actor: &Id, sheet: &Sheet, weapons: &[Id]) -> Result<Part> {
    let with_trinket = |id: &Id, text: Text| {
        let trinket = sheet.trinket.as_deref().filter(|_| *id == kit::TRINKET);
        let trinket = trinket.map(|name| Text::name(name).bracketed());
        Text::join([text].into_iter().chain(trinket), " ")
    };
    let (mut rows, mut unlisted) = (Vec::new(), Vec::new());
    for lot in gear::holdings(play, actor)? {
        let thing = lot.thing_for(actor);
        let (id, ours) = (word_for(&thing), gear::settle::written_item(play, &thing)?.ours);
        let weight = actor::Weight(gear::settle::weight(play, &thing)?.0.saturating_mul(lot.count)).to_text();
        let items = [Part::value("count", "×", lot.count), Part::value("weight", msg!("column-weight"), weight)];
        rows.push(Part::row(&id, marked(with_trinket(&lot.item, lot.label(play)?), ours), items));
        if lot.count > i64::from(weapons.contains(&id) || gear::things::is_worn(play, &thing)?) {
            unlisted.push(with_trinket(&lot.item, lot.to_text(play)?));
        }
    }
    let brief = Text::list(unlisted);
    Ok(section("inventory", msg!("row-inventory"), [Part::grid("inventory", msg!("column-name"), rows).reading(brief)]))
}

fn equipment(play: &Play, actor: &Id, sheet: &Sheet) -> Result<Vec<Part>> {
    let (mut worn, mut weapons, mut ours_on_screen) = (Vec::new(), Vec::new(), false);
    for id in &sheet.worn {
        let ours = gear::item_of(play, actor, id)?.ours;
        ours_on_screen |= ours;
        worn.push(Part::tag(id, marked(worn_label(play, actor, id)?, ours)));
    }
    for written in gear::every_weapon(play, actor)? {
        ours_on_screen |= written.ours && written.id != gear::UNARMED;
        weapons.push(weapon_row(play, actor, &*gear::settled(play, actor, &written)?));
    }
    let inventory = inventory(play, actor, sheet, &weapons.iter().map(|row| row.id.clone()).collect_vec())?;
    let mut rows = weapons.iter().chain(inventory.parts.iter().flat_map(|grid| &grid.parts));
    let any_ours = ours_on_screen || rows.any(|row| row.label.plain(Default::default()).ends_with(OURS));
    let footnote = Part::tag("ours", Text::join([OURS.into(), msg!("our-numbers")], " ")).reading(if ours_on_screen {
        msg!("our-numbers").tone(Tone::Faint)
    } else {
        "".into()
    });
    Ok(vec![
        dr(play, actor, sheet)?,
        section("worn", msg!("row-worn"), worn),
        section("arms", msg!("row-arms"), sheet.arms.iter().map(|id| Part::tag(id, gear::label(play, id)))),
        section("weapons", msg!("column-weapons"), [Part::grid("weapons", msg!("row-weapon"), weapons)]),
        inventory,
        Part { is_footer: true, ..section("ours", "".into(), any_ours.then_some(footnote)).reading(OURS) },
    ])
}

pub fn build(play: &Play, actor: &Id, mut panel: Panel) -> Result<Panel> {
    let sheet = variant::sheet::shown(play, actor)?;
    let numbers = play.itemising(|| numbers(play, actor, &sheet))?;
    let burden = goods::burden(play, actor)?.map(|burden| Part::tag("encumbered", burden));
    let state = show::state(play, actor)?.into_iter().chain(burden).map(|tag| tag.toned(Tone::Warning));
    let notes = (!sheet.notes.is_empty()).then(|| Part::value("notes", "", Text::called(&sheet.notes)));
    let sections = [
        section(HEADING, "".into(), heading(play, &sheet)),
        section(NUMBERS, "".into(), numbers),
        Part::section(STATE, "", state).seen_by(Audience::Party),
        attributes(play, actor)?,
        skills(play, actor, &sheet)?,
    ];
    let notes = Part { is_footer: true, ..section("notes", msg!("row-notes"), notes) };
    for section in sections.into_iter().chain(perks(play, &sheet)).chain(equipment(play, actor, &sheet)?).chain([notes])
    {
        panel.section(section);
    }
    Ok(panel)
}
