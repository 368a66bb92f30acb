//! What an import tells the GM at its end: a line for each topic.

use crate::base::text::{Text, Tone, msg};
use std::cell::RefCell;
use std::collections::BTreeMap;

const MAX_NAMED: usize = 12;

/// In the order that they are shown. Those from `ByHand` on are about what could not be used.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Topic {
    Pounds,
    ReplacesOurs,
    ProfileKept,
    CountedOnce,
    WorkedOut,
    OwnXp,
    Understood,
    ByHand,
    NotWorn,
    Stashed,
    Unused,
}

impl Topic {
    fn line(self, what: Text) -> Text {
        let line = match self {
            Topic::Pounds => msg!("foundry-pounds"),
            Topic::ReplacesOurs => msg!("foundry-replaces-ours", what = what),
            Topic::ProfileKept => msg!("foundry-profile-kept", what = what),
            Topic::CountedOnce => msg!("foundry-counted-once", what = what),
            Topic::WorkedOut => msg!("foundry-worked-out", what = what),
            Topic::ByHand => msg!("foundry-by-hand", what = what),
            Topic::OwnXp => what,
            Topic::Understood => msg!("foundry-consumables", what = what),
            Topic::NotWorn => msg!("foundry-not-worn", what = what),
            Topic::Stashed => msg!("foundry-stashed", what = what),
            Topic::Unused => msg!("foundry-unused", what = what),
        };
        line.tone(if self >= Topic::ByHand { Tone::Warning } else { Tone::Faint })
    }
}

#[derive(Default)]
pub struct Report(RefCell<BTreeMap<Topic, Vec<Text>>>);

impl Report {
    pub(super) fn note(&self, topic: Topic, what: impl Into<Text>) {
        let (mut topics, what) = (self.0.borrow_mut(), what.into());
        let noted = topics.entry(topic).or_default();
        if !noted.contains(&what) {
            noted.push(what);
        }
    }

    /// Notes one detail of something that was otherwise used.
    pub(super) fn note_part(&self, topic: Topic, whole: impl Into<Text>, part: impl Into<Text>) {
        self.note(topic, msg!("foundry-part", whole = whole.into(), part = part.into()));
    }

    /// Its lines, after which it is empty.
    pub fn take(&self) -> Vec<Text> {
        let line = |(topic, noted): (&Topic, &Vec<Text>)| topic.line(Text::first_of(noted.clone(), MAX_NAMED));
        self.0.take().iter().map(line).collect()
    }
}
