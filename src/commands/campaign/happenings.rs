//! What a sitting came to, read from how its steps changed the game. Nothing that a command printed is used, so the
//! players can hear of nothing but what [`Happening::is_for_players`] lists.

use crate::base::error::Result;
use crate::base::names::Id;
use crate::base::text::{Text, msg};
use crate::campaign::{Entry, State, Step, StepKind};
use crate::commands::odds::arena;
use crate::fallout::encounter::Encounter;
use crate::fallout::gear::Inventory;
use crate::fallout::health::{clock, story};
use crate::host::actor::{self, Period, Sheet, Side};
use crate::host::command;
use crate::host::play::Play;
use crate::host::seat;
use crate::odds::{Standing, Survey};
use crate::session::Session;
use itertools::Itertools;
use rustc_hash::FxHashSet;
use std::collections::BTreeMap;
use std::rc::Rc;

/// A longer pause between two commands ends a sitting.
const LONGEST_PAUSE: i64 = 6 * clock::HOUR;
/// These write a sheet as the GM wants it, which is no gain of the party's.
const SET_UP: [&str; 6] = ["set", "new", "create", "weapon", "define", "lua"];
const PERIODS: [Period; 3] = [Period::Session, Period::Quest, Period::Scene];

pub enum Happening {
    Start(Period, Text),
    /// A turn in the story that everyone at the table hears of.
    Announced(Text),
    /// The GM's name for the fight that is set up.
    Encounter(String),
    /// A fight is on, and these foes have come into it, each with their name.
    Fighting(Vec<(Id, String)>),
    FightOver {
        rounds: i64,
    },
    Fall {
        name: String,
        side: Side,
        is_dead: bool,
    },
    Gain(Id, i64),
    Xp(String, i64),
    Level(String, i64),
    Time {
        minutes: i64,
        date: Text,
    },
    Note {
        text: String,
        is_shared: bool,
    },
}

impl Happening {
    fn is_for_players(&self, in_fight: bool) -> bool {
        match self {
            Self::Start(..) | Self::Announced(_) | Self::Fighting(_) | Self::FightOver { .. } => true,
            Self::Gain(..) | Self::Xp(..) | Self::Level(..) | Self::Time { .. } => true,
            Self::Fall { side, .. } => *side == Side::Party || in_fight,
            Self::Note { is_shared, .. } => *is_shared,
            Self::Encounter(_) => false,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Wanted {
    pub for_players: bool,
    pub only_notes: bool,
}

struct Someone {
    name: String,
    sheet: Rc<Sheet>,
    standing: Standing,
    inventory: Rc<Inventory>,
}

/// The little of the game that a story is told from.
struct Glimpse {
    /// By [`PERIODS`].
    chapters: Vec<(story::Chapter, Text)>,
    encounter: String,
    fight: Survey,
    foes: Vec<(Id, String)>,
    minutes: i64,
    date: Text,
    /// Only those whom the step has touched.
    actors: BTreeMap<Id, Someone>,
}

impl Glimpse {
    fn of(session: &Session, state: &Rc<State>, step: &Step, wanted: Wanted) -> Result<Glimpse> {
        let play = &Play::aside(session.rules.clone(), state.clone());
        play.tell_nothing();
        play.rules.scripts.refill();
        // A system whose `status` does not say who is standing has no fights to tell.
        let fight = play.whole(|| arena::survey(play)).unwrap_or_default();
        let (mut foes, mut actors, language) = (Vec::new(), BTreeMap::new(), play.rules.language.get());
        let is_told = |id: &Id| !wanted.for_players || seat::is_hidden(play, id).is_ok_and(|hidden| !hidden);
        for (id, _) in fight.standing.iter().filter(|one| is_told(&one.0)) {
            let sheet = actor::sheet(play, id)?;
            foes.extend((sheet.side() == Side::Foes).then(|| (id.clone(), actor::name_in(language, &sheet))));
        }
        for id in actor::all(play)?
            .0
            .iter()
            .filter(|id| step.patches.iter().any(|patch| patch.key.owner == **id) && is_told(id))
        {
            let standing = match fight.standing_of(id) {
                Some(standing) => standing,
                None => arena::standing_2d20(play, id)?,
            };
            let sheet = actor::sheet(play, id)?;
            let name = actor::name_in(language, &sheet);
            actors.insert(id.clone(), Someone { name, sheet, standing, inventory: play.get(id)? });
        }
        let chapter = |period: Period| Ok((story::chapter(play, period)?, story::present(play, period)?));
        Ok(Glimpse {
            chapters: PERIODS.into_iter().map(chapter).collect::<Result<_>>()?,
            encounter: play.game::<Encounter>()?.name.clone(),
            minutes: clock::now(play)?,
            date: clock::date_text(play)?,
            fight,
            foes,
            actors,
        })
    }
}

/// Takes a step back in a copy of the game.
fn rewind(state: &mut Rc<State>, step: &Step) {
    for patch in &step.patches {
        if let Some(change) = patch.clone().reversed().on(state.json(&patch.key)) {
            Rc::make_mut(state).put(change.key, change.after);
        }
    }
}

fn of_the_story(before: &Glimpse, after: &Glimpse, verb: &str) -> Vec<Happening> {
    let mut found = Vec::new();
    for (period, ((was, title), (is, heading))) in PERIODS.into_iter().zip(before.chapters.iter().zip(&after.chapters))
    {
        if period == Period::Quest && was.open && !is.open {
            found.push(Happening::Announced(msg!("recap-quest-over", quest = title.clone())));
        } else if is.open && is.number > 0 && (is.number > was.number || period == Period::Scene && verb == "scene") {
            found.push(Happening::Start(period, heading.clone()));
        }
    }
    if found.is_empty() && verb == "quest" && after.chapters[1].0.open {
        found.push(Happening::Announced(msg!("milestone")));
    }
    if after.minutes > before.minutes {
        found.push(Happening::Time { minutes: after.minutes - before.minutes, date: after.date.clone() });
    }
    found
}

/// Each with whether it happened to someone in the fight.
fn of_the_actors(before: &Glimpse, after: &Glimpse, is_set_up: bool) -> Vec<(Happening, bool)> {
    let (mut found, mut gains) = (Vec::new(), BTreeMap::<&Id, i64>::new());
    for (id, was, is) in after.actors.iter().filter_map(|(id, is)| Some((id, before.actors.get(id)?, is))) {
        let (name, side, is_dead) = (|| is.name.clone(), is.sheet.side(), is.standing == Standing::Dead);
        if is.standing != was.standing && (was.standing == Standing::Up || is_dead && side == Side::Party) {
            found.push((Happening::Fall { name: name(), side, is_dead }, before.fight.standing_of(id).is_some()));
        }
        if side != Side::Party || is_set_up {
            continue;
        }
        let (xp, level) = (is.sheet.xp - was.sheet.xp, is.sheet.level());
        found.extend((xp > 0).then(|| (Happening::Xp(name(), xp), false)));
        found.extend((level > was.sheet.level()).then(|| (Happening::Level(name(), level), false)));
        is.inventory.0.iter().for_each(|(item, count)| *gains.entry(item).or_default() += count);
        was.inventory.0.iter().for_each(|(item, count)| *gains.entry(item).or_default() -= count);
    }
    let gains = gains.into_iter().filter(|(_, count)| *count > 0);
    found.extend(gains.map(|(item, count)| (Happening::Gain(item.clone(), count), false)));
    found
}

/// A note of the log, or the `recap` of a command's result. Of those with one `id`, only the last counts, so that a
/// note which is taken back is not told; `seen` has the ids of later steps.
fn note(step: &Step, seen: &mut FxHashSet<String>) -> Option<Happening> {
    if step.kind == StepKind::Note {
        return Some(Happening::Note { text: step.output.clone(), is_shared: false });
    }
    let told = &step.result["recap"];
    if told["id"].as_str().is_some_and(|id| !seen.insert(id.to_owned())) {
        return None;
    }
    let is_shared = matches!(told["audience"].as_str(), Some("party" | "everyone"));
    Some(Happening::Note { text: told["text"].as_str()?.to_owned(), is_shared })
}

fn of_a_step(step: &Step, verb: &str, before: &Glimpse, after: &Glimpse) -> Vec<(Happening, bool)> {
    let mut found = Vec::new();
    let (was_on, is_on) = (before.fight.round.is_some(), after.fight.round.is_some());
    if !after.encounter.is_empty() && is_on && !was_on {
        found.push(Happening::Encounter(after.encounter.clone()));
    }
    if is_on
        && (before.fight.round, &before.fight.turn, &before.foes) != (after.fight.round, &after.fight.turn, &after.foes)
    {
        found.push(Happening::Fighting(after.foes.clone()));
    }
    if verb == "combat" && !was_on && !is_on && step.result["turn"].is_string() {
        found.push(Happening::Announced(msg!("recap-fight-plain")));
    }
    let mut found = found.into_iter().map(|one| (one, false)).collect_vec();
    found.extend(of_the_actors(before, after, SET_UP.contains(&verb)));
    if let (Some(round), None) = (before.fight.round, after.fight.round) {
        found.push((Happening::FightOver { rounds: round.max(1) }, false));
    }
    found.extend(of_the_story(before, after, verb).into_iter().map(|one| (one, false)));
    found
}

/// Whether the table broke up between two entries, whose times read `2026-03-14 20:45:00`.
fn is_break(earlier: &Entry, later: &Entry) -> bool {
    let read =
        |entry: &Entry| entry.time.split(['-', ' ', ':']).filter_map(|part| part.parse::<i64>().ok()).next_tuple();
    let (Some((year, month, day, hour, minute)), Some((to_year, to_month, to_day, to_hour, to_minute))) =
        (read(earlier), read(later))
    else {
        return false;
    };
    let days = match (to_year - year) * 12 + to_month - month {
        0 => to_day - day,
        1 if to_day == 1 && day >= 28 => 1,
        _ => return true,
    };
    days * clock::DAY + (to_hour - hour) * clock::HOUR + to_minute - minute > LONGEST_PAUSE
}

/// All that is `wanted` from entry `first` on, or else from the last sitting in which anything happened; and the
/// number of entries that this is read from.
pub fn since(session: &Session, first: Option<i64>, wanted: Wanted) -> Result<(Vec<Happening>, usize)> {
    let (today, mut state) = (session.draft()?, session.campaign.state());
    let (mut steps, mut seen, mut later) = (Vec::new(), FxHashSet::default(), None::<Entry>);
    // The players' sitting is the GM's, even if all of it was secret.
    let (mut has_story, mut has_begun) = (false, false);
    for entry in session.campaign.log() {
        let entry = entry?;
        let is_earlier_sitting = has_begun || later.as_ref().is_some_and(|later| is_break(&entry, later));
        match first {
            Some(first) if entry.number < first => break,
            None if is_earlier_sitting && has_story => break,
            _ => {}
        }
        let step = &entry.step;
        let after = Glimpse::of(session, &state, step, wanted)?;
        rewind(&mut state, step);
        let mut found = Vec::new();
        if step.kind == StepKind::Play {
            let verb = command::split(&today, &step.command).map(|(command, _)| command.id.clone()).unwrap_or_default();
            found = of_a_step(step, &verb, &Glimpse::of(session, &state, step, wanted)?, &after);
        }
        found.extend(note(step, &mut seen).map(|note| (note, false)));
        has_begun = found.iter().any(|one| matches!(one.0, Happening::Start(Period::Session, _)));
        // A note or a gift made before the players arrive is not yet an evening.
        has_story |= found.iter().any(|(one, _)| match one {
            Happening::Note { .. } => wanted.only_notes,
            Happening::Start(..) | Happening::Gain(..) => false,
            _ => true,
        });
        found.retain(|(one, in_fight)| !wanted.for_players || one.is_for_players(*in_fight));
        found.retain(|(one, _)| !wanted.only_notes || matches!(one, Happening::Note { .. } | Happening::Start(..)));
        steps.push(found);
        later = Some(entry);
    }
    let entries = steps.len();
    Ok((steps.into_iter().rev().flatten().map(|one| one.0).collect(), entries))
}
