//! A number or a set as it was worked out, for `why` and for the JSON trace.

use super::Ratings;
use super::number::{Number, Part};
use crate::base::error::Place;
use crate::base::names::Id;
use crate::base::text::{Language, Text, Tone};
use serde::Serialize;
use serde_json::{Value, json};

#[derive(Clone)]
pub struct Explanation {
    pub hook: Id,
    pub actor: Option<(Id, Text)>,
    pub number: Number,
    /// The outcome, where a set was modified instead of a number.
    pub set: Option<(Ratings, Text)>,
}

impl Explanation {
    pub fn repeats(&self, other: &Explanation) -> bool {
        let same = |a: &Part, b: &Part| {
            (&a.id, a.operation, a.amount, &a.subject) == (&b.id, b.operation, b.amount, &b.subject)
        };
        let (ours, theirs) = (&self.number.parts, &other.number.parts);
        (&self.hook, &self.actor) == (&other.hook, &other.actor)
            && ours.len() == theirs.len()
            && ours.iter().zip(theirs).all(|(a, b)| same(a, b))
    }

    /// The same, less the script line behind each part.
    pub fn without_places(&self) -> Explanation {
        let mut bare = self.clone();
        bare.number.parts.iter_mut().for_each(Part::forget_place);
        bare
    }

    /// A heading, then a row for each part with the script line behind it.
    pub fn rows(&self) -> Vec<Vec<Text>> {
        let what = Text::Translatable(format!("hook-{}", self.hook.replace('.', "-")).into(), self.hook.to_string());
        let total = self.set.as_ref().map_or_else(|| self.number.total().into(), |set| set.1.clone());
        let whose = self.actor.iter().map(|actor| actor.1.clone());
        let heading = Text::join([Text::list(whose.chain([what])), total.tone(Tone::Strong)], " = ");
        let row = |(index, part): (usize, &&Part)| {
            let place = part.place();
            vec![
                part.to_text(index == 0).indented(),
                Text::from(place.map(Place::label).unwrap_or_default()).tone(Tone::Faint),
            ]
        };
        let parts = self.number.telling_parts();
        [vec![heading]].into_iter().chain(parts.iter().enumerate().map(row)).collect()
    }

    /// Every command has a trace, so it is written straight out, with no tree of values between.
    pub fn to_json(&self, language: Language) -> impl Serialize {
        let parts = self.number.telling_parts().into_iter().map(|part| PartJson::of(part, language)).collect();
        let value = self.set.as_ref().map_or_else(|| json!(self.number.total()), |set| json!(set.0));
        ExplanationJson { actor: self.actor.as_ref().map(|actor| &actor.0), hook: &self.hook, parts, value }
    }
}

#[derive(Serialize)]
struct ExplanationJson<'a> {
    actor: Option<&'a Id>,
    hook: &'a Id,
    parts: Vec<PartJson<'a>>,
    value: Value,
}

#[derive(Serialize)]
struct PartJson<'a> {
    amount: Value,
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<&'a str>,
    id: &'a Id,
    label: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<Option<usize>>,
    operation: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    subject: Option<&'a Id>,
}

impl PartJson<'_> {
    fn of(part: &Part, language: Language) -> PartJson<'_> {
        const OPERATIONS: [&str; 7] = ["add", "multiply", "override", "at_most", "at_least", "cancel", "forbid"];
        PartJson {
            amount: if part.amount.fract() == 0.0 { json!(part.amount as i64) } else { json!(part.amount) },
            file: part.place().map(|place| &*place.file),
            id: &part.id,
            label: part.label().plain(language),
            line: part.place().map(|place| place.line),
            operation: OPERATIONS[part.operation as usize],
            subject: part.subject.as_deref(),
        }
    }
}
