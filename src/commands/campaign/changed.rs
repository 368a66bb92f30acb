//! The keys and values of saved records, in words that a GM can read.

use crate::base::names::{self, Id};
use crate::base::text::{self, Text};
use crate::host::actor;
use crate::host::play::Play;
use itertools::Itertools;
use serde_json::Value;

pub const MAX_FIELDS: usize = 8;
const MAX_SHOWN: usize = 30;

pub struct Words<'a> {
    /// The game as it is, and as it was: an actor may be in only one.
    pub plays: [&'a Play; 2],
    /// A GM's own keys stay as they wrote them, unless they have a name.
    pub is_the_gms: bool,
}

/// A list's entry, without the number that tells it from its namesakes.
fn unnumbered(key: &str) -> &str {
    key.rsplit_once('#').filter(|(_, number)| number.parse::<usize>().is_ok()).map_or(key, |(name, _)| name)
}

impl Words<'_> {
    pub fn actor(&self, id: &str) -> Option<Text> {
        let id = Id::from(id);
        let play = self.plays.iter().find(|play| actor::all(play).is_ok_and(|roster| roster.0.contains(&id)))?;
        Some(Text::Actor(id.clone(), actor::name(play, &id).plain(play.rules.language.get())))
    }

    /// An id, or words that someone wrote.
    fn word(&self, word: &str) -> Text {
        if let Some(name) = self.actor(word) {
            return name;
        }
        let text = match (self.is_the_gms, names::fold(word) == word) {
            (true, _) => Text::named(word, word),
            (false, true) => Text::spoken(word),
            (false, false) => Text::called(word),
        };
        let whole = text.plain(self.plays[0].rules.language.get());
        match whole.char_indices().nth(MAX_SHOWN) {
            Some((end, _)) if word.chars().count() > MAX_SHOWN => format!("{}…", &whole[..end]).into(),
            _ => text,
        }
    }

    /// A key, which may have several parts: `merchant:tinker`.
    pub fn label(&self, key: &str) -> Text {
        if self.is_the_gms {
            return self.actor(key).unwrap_or_else(|| Text::name(unnumbered(key)));
        }
        let part = |id: &str| match format!("changed-{id}") {
            own if text::has_message(&own) => Text::Message(own.into(), Vec::new()),
            _ => self.word(id),
        };
        Text::join(unnumbered(key).split([':', '/']).map(part), " ")
    }

    fn list(&self, items: &[Value]) -> Text {
        let plain = |item: &Value| item.as_str().map_or_else(|| item.clone(), |key| unnumbered(key).into());
        let counted = |(count, item): (usize, Value)| match item {
            Value::String(_) if count > 1 => Text::join([self.value(&item), format!("×{count}").into()], " "),
            _ => Text::join(vec![self.value(&item); count.min(MAX_FIELDS)], " + "),
        };
        let mut runs = items.iter().map(plain).dedup_with_count();
        let shown = runs.by_ref().take(MAX_FIELDS).map(counted).collect_vec();
        Text::join(shown.into_iter().chain(runs.next().map(|_| "…".into())), " + ")
    }

    fn value(&self, value: &Value) -> Text {
        match value {
            Value::Bool(flag) => Text::flag(*flag),
            Value::String(text) if !text.is_empty() => self.word(text),
            Value::Array(items) if !items.is_empty() => self.list(items),
            Value::Number(number) => number.to_string().into(),
            _ => "–".into(),
        }
    }

    pub fn change(&self, keys: &[String], from: &Value, to: &Value) -> Text {
        let name = Text::join(keys.iter().map(|key| self.label(key)), " ");
        Text::join([name, self.value(from), "→".into(), self.value(to)], " ")
    }
}
