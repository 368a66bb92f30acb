//! A sitting's happenings, put into a few lines for each scene.

use super::happenings::Happening;
use crate::base::names::Id;
use crate::base::text::{Text, msg};
use crate::fallout::health::clock;
use crate::host::actor::Side;
use indexmap::{IndexMap, IndexSet};
use itertools::Itertools;

/// More finds than this are not read out.
const MAX_GAINS: usize = 12;

pub enum Block {
    Heading(Text),
    Lines(Vec<Text>),
}

#[derive(Default)]
struct Fight {
    name: String,
    foes: IndexMap<Id, String>,
    beaten: Vec<String>,
    down: IndexSet<String>,
    dead: IndexSet<String>,
}

#[derive(Default)]
struct Scene {
    lines: Vec<Text>,
    fight: Option<Fight>,
    minutes: i64,
    date: Option<Text>,
    gains: IndexMap<Id, i64>,
    xp: IndexMap<String, i64>,
    levels: IndexMap<String, i64>,
}

fn counted(name: Text, count: i64) -> Text {
    if count == 1 { name } else { Text::join([name, format!("×{count}").into()], " ") }
}

/// Reads `Raider ×3, Slag`.
fn by_kind<'a>(names: impl IntoIterator<Item = &'a String>) -> Text {
    let mut kinds = IndexMap::<&str, i64>::new();
    for name in names {
        let kind = name.rsplit_once(' ').filter(|(_, last)| last.parse::<u32>().is_ok());
        *kinds.entry(kind.map_or(name.as_str(), |(kind, _)| kind)).or_default() += 1;
    }
    Text::list(kinds.into_iter().map(|(kind, count)| counted(kind.into(), count)))
}

/// Each number, with those who have it.
fn by_number(numbers: &IndexMap<String, i64>) -> impl Iterator<Item = (i64, Text)> {
    let names = |number: i64| Text::list(numbers.iter().filter(|one| *one.1 == number).map(|one| one.0));
    numbers.values().unique().map(move |number| (*number, names(*number)))
}

impl Fight {
    fn told(&self, rounds: Option<i64>) -> Text {
        let some = |names: Text, say: fn(Text) -> Text| if names.is_empty() { names } else { say(names) };
        let foes = by_kind(self.foes.values());
        let sentences = [
            some(self.name.as_str().into(), |name| msg!("recap-encounter", name = name)),
            if foes.is_empty() { msg!("recap-fight-plain") } else { msg!("recap-fight", foes = foes) },
            rounds.map_or(msg!("recap-fight-on"), |rounds| msg!("recap-rounds", count = rounds)),
            match self.beaten.len() {
                count if count > 0 && count == self.foes.len() => msg!("recap-all-beaten"),
                _ => some(by_kind(&self.beaten), |names| msg!("recap-beaten", names = names)),
            },
            some(Text::list(self.down.difference(&self.dead)), |names| msg!("recap-down", names = names)),
            some(Text::list(&self.dead), |names| msg!("recap-dead", names = names)),
        ];
        Text::join(sentences, " ")
    }
}

impl Scene {
    fn fall(&mut self, name: String, side: Side, is_dead: bool) {
        match &mut self.fight {
            Some(fight) if side == Side::Foes && fight.foes.values().contains(&name) => {
                fight.beaten.extend(Some(name).filter(|name| !fight.beaten.contains(name)));
            }
            Some(fight) if is_dead => _ = fight.dead.insert(name),
            Some(fight) => _ = fight.down.insert(name),
            None if is_dead => self.lines.push(msg!("recap-dead", names = name)),
            None => self.lines.push(msg!("recap-down", names = name)),
        }
    }

    fn add(&mut self, happening: Happening) {
        match happening {
            Happening::Start(_, text) | Happening::Announced(text) => self.lines.push(text),
            Happening::Note { text, .. } => self.lines.push(text.into()),
            Happening::Encounter(name) => self.fight.get_or_insert_default().name = name,
            Happening::Fighting(foes) => self.fight.get_or_insert_default().foes.extend(foes),
            Happening::FightOver { rounds } => {
                self.lines.push(self.fight.take().unwrap_or_default().told(Some(rounds)))
            }
            Happening::Fall { name, side, is_dead } => self.fall(name, side, is_dead),
            Happening::Gain(item, count) => *self.gains.entry(item).or_default() += count,
            Happening::Xp(name, xp) => *self.xp.entry(name).or_default() += xp,
            Happening::Level(name, level) => _ = self.levels.insert(name, level),
            Happening::Time { minutes, date } => (self.minutes, self.date) = (self.minutes + minutes, Some(date)),
        }
    }

    fn told(self) -> Option<Block> {
        let mut lines = self.lines;
        lines.extend(self.fight.map(|fight| fight.told(None)));
        if !self.gains.is_empty() {
            let gains = self.gains.iter().map(|(item, count)| counted(Text::name(item), *count));
            lines.push(msg!("recap-gains", items = Text::first_of(gains.collect(), MAX_GAINS)));
        }
        lines.extend(by_number(&self.xp).map(|(xp, names)| msg!("recap-xp", xp = xp, names = names)));
        lines.extend(by_number(&self.levels).map(|(level, names)| msg!("recap-level", level = level, names = names)));
        let date = self.date.filter(|_| self.minutes >= clock::HOUR);
        lines.extend(date.map(|date| msg!("recap-time", length = clock::length_text(self.minutes), date = date)));
        (!lines.is_empty()).then_some(Block::Lines(lines))
    }
}

/// Starts with nothing between them share a heading.
pub fn tell(happenings: Vec<Happening>) -> Vec<Block> {
    let (mut blocks, mut scene, mut periods) = (Vec::new(), Scene::default(), Vec::new());
    for happening in happenings {
        let Happening::Start(period, title) = happening else {
            scene.add(happening);
            continue;
        };
        blocks.extend(std::mem::take(&mut scene).told());
        match blocks.last_mut() {
            Some(Block::Heading(last)) if !periods.contains(&period) => {
                *last = Text::join([last.clone(), title], " · ")
            }
            _ => {
                blocks.push(Block::Heading(title));
                periods.clear();
            }
        }
        periods.push(period);
    }
    blocks.extend(scene.told());
    blocks
}
