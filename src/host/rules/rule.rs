//! One definition from a script: a perk, an effect, a house rule, a system.

use super::files::Source;
use crate::base::error::{Error, Place, Result};
use crate::base::names::Id;
use crate::base::text::{Text, msg};
use crate::host::actor::Period;
use crate::host::hooks::Live;
use serde_json::Value;
use std::rc::Rc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RuleKind {
    Perk,
    Trait,
    Origin,
    Condition,
    Effect,
    Quality,
    Gear,
    /// A part of the base rules, on unless switched off.
    Rule,
    HouseRule,
    System,
    Command,
}

impl RuleKind {
    pub const ALL: [RuleKind; 11] = {
        use RuleKind::*;
        [Perk, Trait, Origin, Condition, Effect, Quality, Gear, Rule, HouseRule, System, Command]
    };

    /// Its name under `host`.
    pub fn id(self) -> &'static str {
        ["perk", "trait", "origin", "condition", "effect", "quality", "gear", "rule", "house_rule", "system", "command"]
            [self as usize]
    }

    /// Runs only for the actors who have it.
    pub fn is_held(self) -> bool {
        matches!(self, RuleKind::Perk | RuleKind::Trait | RuleKind::Origin | RuleKind::Condition | RuleKind::Gear)
    }

    /// Runs only for the weapons and hits that have it.
    pub fn is_carried(self) -> bool {
        matches!(self, RuleKind::Effect | RuleKind::Quality)
    }
}

/// A call such as `host.perk { ... }`.
#[derive(Clone)]
pub struct Definition {
    /// The name under `host`.
    pub definer: &'static str,
    pub fields: Live,
    pub source: Rc<Source>,
    pub line: usize,
    /// Where `host.override` has changed it.
    pub overrides: Vec<(Rc<Source>, usize)>,
}

impl Definition {
    pub fn place(&self) -> Place {
        self.source.line(self.line)
    }

    /// A field, if it is a string.
    pub fn text(&self, key: &str) -> Option<&Id> {
        if let Live::String(text) = self.fields.get(key) { Some(text) } else { None }
    }

    /// Points an error at the first line of the definition, from its start, that holds `word`.
    pub fn locate(&self, word: &str, error: Error) -> Error {
        let written =
            self.overrides.iter().rev().map(|(source, line)| (source, *line)).chain([(&self.source, self.line)]);
        let mut places = written.filter_map(|(source, start)| {
            let mut lines = (1..).zip(source.text.lines()).skip(start.saturating_sub(1));
            Some(source.line(lines.find(|(_, line)| line.contains(word))?.0))
        });
        error.at(places.next().unwrap_or_else(|| self.place()))
    }

    /// Reads one field, with any error pointing at its line.
    pub fn read<'a, T>(&'a self, key: &str, read: impl FnOnce(&'a Live) -> Result<T>) -> Result<T> {
        read(self.fields.get(key)).map_err(|error| self.faulty_field(key, error))
    }

    fn faulty_field(&self, key: &str, error: Error) -> Error {
        let message = match self.fields.get(key) {
            Live::Nil => msg!("field-missing", definer = self.definer, field = key),
            _ => Text::join([key.into(), error.message.clone()], ": "),
        };
        error.place.iter().fold(self.locate(key, Error::new(message)), |mut outer, inner| {
            outer.place = Some(inner.clone());
            outer
        })
    }
}

pub struct Rule {
    pub id: Id,
    pub kind: RuleKind,
    written_name: Id,
    /// What its saved state holds at first.
    pub state: Rc<Value>,
    /// When that state starts afresh.
    pub resets: Option<Period>,
    pub on_by_default: bool,
    pub definition: Definition,
}

impl std::ops::Deref for Rule {
    type Target = Definition;

    fn deref(&self) -> &Definition {
        &self.definition
    }
}

impl Rule {
    pub fn new(id: Id, kind: RuleKind, definition: Definition) -> Result<Rule> {
        // Built-in house rules are a cookbook to pick from; a GM's own are wanted as soon as they are there.
        let wanted = kind != RuleKind::HouseRule || !definition.source.built_in;
        Ok(Rule {
            written_name: definition
                .read("name", Live::optional_string)?
                .unwrap_or_else(|| id.replace('_', " ").into()),
            state: Rc::new(definition.read("state", |state| state.entries().and_then(|_| state.to_value()))?),
            resets: definition.read("resets", |period| period.given().map(Live::variant).transpose())?,
            on_by_default: definition.fields.get("enabled").given().map_or(wanted, Live::is_true),
            id,
            kind,
            definition,
        })
    }

    fn written(&self, prefix: &str, words: &str) -> Text {
        Text::written(&format!("{prefix}-{}", self.id), words, !self.is_the_gms())
    }

    /// Whether a GM has written any of it.
    pub fn is_the_gms(&self) -> bool {
        !self.source.built_in || !self.overrides.is_empty()
    }

    pub fn name(&self) -> Text {
        self.written("rule", &self.written_name)
    }

    pub fn summary(&self) -> Text {
        self.written("summary", self.text("summary").map_or("", Id::as_str))
    }
}
