//! What differs between two states of the game, in the terms that players pencil in.

use crate::base::error::Result;
use crate::base::names::Id;
use crate::base::text::{self, Text, Tone, msg};
use crate::campaign::{Draft, GAME, Key, Record, State};
use crate::host::actor;
use crate::host::hooks::Saved;
use crate::host::play::Play;
use crate::host::rules::settings::{Settings, Switches};
use crate::session::Session;
use itertools::Itertools;
use rustc_hash::FxHashSet;
use serde_json::{Map, Value, json};
use std::borrow::Cow;
use std::rc::Rc;

const MAX_LINES: usize = 24;
const MAX_FIELDS: usize = 8;
const MAX_SHOWN: usize = 30;
/// Fields of `show` that are worked out from others.
const DERIVED: [&str; 6] = ["load", "encumbrance", "attributes", "dr", "next_xp", "hand_set"];
/// A longer list is compared by its length alone.
const MAX_ENTRIES: usize = 2000;

/// Records, and fields of records, that only repeat others or that nobody pencils in. Everything else is reported.
const BOOKKEEPING: [&str; 13] = [
    "generator",
    "roster",
    "health",
    "luck",
    "last_target",
    "clock.fought",
    "combat.begun",
    "combat.done",
    "turn.approached",
    "turn.has_aimed",
    "turn.just_moved",
    "turn.under_way",
    "turn.bleeding",
];

/// A value that differs, with the keys that lead to it.
struct Field {
    path: Vec<String>,
    from: Value,
    to: Value,
}

/// What stands for a value that is absent, beside one that is there.
fn blank_like(other: &Value) -> Value {
    match other {
        Value::Number(_) => 0.into(),
        Value::Bool(_) => false.into(),
        Value::Array(_) => json!([]),
        _ => Value::Null,
    }
}

/// A list of tables as a table, each under its id, its name or its first word.
fn keyed(value: &Value) -> Cow<'_, Value> {
    let is_deep = |item: &Value| item.is_object() || item.is_array();
    let Some(items) = value.as_array().filter(|items| items.iter().any(is_deep)) else { return Cow::Borrowed(value) };
    if items.len() > MAX_ENTRIES {
        return Cow::Owned(json!({ "count": items.len() }));
    }
    let mut entries = Map::new();
    for (number, item) in (1..).zip(items) {
        let words = item.as_object().into_iter().flat_map(Map::values).chain(item.as_array().into_iter().flatten());
        let name = [&item["id"], &item["name"]].into_iter().chain(words).find_map(Value::as_str).unwrap_or_default();
        let is_own = !name.is_empty() && !entries.contains_key(name);
        entries.insert(if is_own { name.into() } else { format!("{name} {number}").trim().into() }, item.clone());
    }
    Cow::Owned(entries.into())
}

/// How the values of one record are compared.
#[derive(Clone, Copy, PartialEq)]
enum Reading {
    /// A value that is absent is 0, no, or empty.
    Fields,
    /// The same, but a thing with a name comes and goes as a whole.
    Things,
    /// A value that is absent is a default, which may be anything.
    Choices,
}

fn compare(reading: Reading, path: &[String], from: &Value, to: &Value, fields: &mut Vec<Field>) {
    if from == to {
        return;
    }
    let mut differs = |path: &[String], from, to| fields.push(Field { path: path.to_vec(), from, to });
    let is_thing =
        |value: &Value| ["id", "name"].iter().any(|key| value[key].as_str().is_some_and(|id| !id.is_empty()));
    if reading == Reading::Things && (from.is_null() && is_thing(to) || to.is_null() && is_thing(from)) {
        return differs(path, (!from.is_null()).into(), (!to.is_null()).into());
    }
    let is_list = from.is_array() || to.is_array();
    let (from, to) = (keyed(from), keyed(to));
    if from.is_object() || to.is_object() {
        let keys = [&*from, &*to].into_iter().filter_map(Value::as_object).flat_map(Map::keys).unique();
        let (kept, others): (Vec<_>, Vec<_>) =
            keys.partition(|key| !is_list || !from[key].is_null() && !to[key].is_null());
        for key in kept {
            compare(reading, &[path, std::slice::from_ref(key)].concat(), &from[key], &to[key], fields);
        }
        // The entries that have left a list, and those that have joined it.
        let (gone, new): (Vec<&&String>, Vec<_>) = others.iter().partition(|key| to[key.as_str()].is_null());
        fields.extend((!others.is_empty()).then(|| Field { path: path.to_vec(), from: json!(gone), to: json!(new) }));
        return;
    }
    let filled = |value: &Value, other| match value {
        Value::Null if reading != Reading::Choices => blank_like(other),
        _ => value.clone(),
    };
    let (from, to) = (filled(&from, &to), filled(&to, &from));
    if from != to && ![&from, &to].iter().all(|value| value.is_null() || *value == "") {
        differs(path, from, to);
    }
}

fn label(id: &str) -> Text {
    let own = format!("changed-{id}");
    if text::has_message(&own) { Text::Message(own.into(), Vec::new()) } else { Text::name(id) }
}

fn value_text(value: &Value) -> Text {
    match value {
        Value::Bool(flag) => Text::flag(*flag),
        Value::String(text) if text.chars().count() > MAX_SHOWN => {
            format!("{}…", text.chars().take(MAX_SHOWN).collect::<String>()).into()
        }
        Value::String(text) if !text.is_empty() => Text::named(text, text),
        Value::Array(items) if !items.is_empty() => {
            let more = (items.len() > MAX_FIELDS).then(|| "…".into());
            Text::join(items.iter().take(MAX_FIELDS).map(value_text).chain(more), "+")
        }
        Value::Number(number) => number.to_string().into(),
        _ => "–".into(),
    }
}

impl Field {
    /// Whether it only follows from another field, which has said why.
    fn is_implied(&self) -> bool {
        match self.path.first().map(String::as_str) {
            Some("condition_ranks") => self.from == 0 || self.to == 0,
            first => first.is_some_and(|first| DERIVED.contains(&first)),
        }
    }

    fn text(&self) -> Text {
        // Deep in a record, a field's own name does not say whose it is.
        let named = self.path.len().saturating_sub(if self.path.len() > 2 { 2 } else { 1 });
        let name = Text::join(self.path[named..].iter().map(|id| label(id)), " ");
        Text::join([name, value_text(&self.from), "→".into(), value_text(&self.to)], " ")
    }
}

/// One of the two games that are compared.
struct Side {
    state: Rc<State>,
    play: Play,
    /// The one in play now, since two systems' sheets cannot be compared.
    system: Id,
}

impl Side {
    fn of(session: &Session, state: Rc<State>) -> Result<Side> {
        let play = session.draft()?;
        let system = play.system()?;
        play.draft.replace(Draft::new(state.clone()));
        play.tell_nothing();
        Ok(Side { state, play, system })
    }

    fn has(&self, actor: &Id) -> bool {
        actor::all(&self.play).is_ok_and(|roster| roster.0.contains(actor))
    }

    /// An actor as `show` gives them. A faulty script must not stand in the way of `undo`.
    fn shown(&self, actor: &Id) -> Option<Value> {
        let play = &self.play;
        let forced = play.rules.forced_system.replace(Some(self.system.clone()));
        let shown = play.whole(|| crate::host::command::run(play, &format!("show {actor}")));
        play.rules.forced_system.replace(forced);
        shown.ok()
    }

    /// A record as it is saved, or a script's state as the script starts it.
    fn record(&self, key: &Key) -> Value {
        let saved = self.state.json(key).and_then(|json| serde_json::from_str(json).ok());
        let rule = Saved::rule_of(key).and_then(|id| self.play.rules.rule_or_command(id));
        saved.or_else(|| Some(Value::clone(&rule?.state))).unwrap_or_default()
    }
}

/// Everything of one actor, or of one record of the game, that differs.
struct Subject {
    id: Id,
    name: Text,
    fields: Vec<Field>,
}

fn of_actor(sides: &[Side; 2], actor: &Id, keys: &[Key]) -> Subject {
    let ([before, after], mut fields) = (sides, Vec::new());
    let name = actor::name(if after.has(actor) { &after.play } else { &before.play }, actor);
    if before.has(actor) != after.has(actor) {
        compare(Reading::Fields, &["in_game".into()], &before.has(actor).into(), &after.has(actor).into(), &mut fields);
        return Subject { id: actor.clone(), name, fields };
    }
    if let (Some(from), Some(to)) = (before.shown(actor), after.shown(actor)) {
        compare(Reading::Fields, &[], &from, &to, &mut fields);
        fields.retain(|field| !field.is_implied());
    }
    // The records have what `show` leaves out, such as where they stand.
    let told: FxHashSet<String> =
        fields.iter().flat_map(|field| field.path.first().into_iter().chain(field.path.last())).cloned().collect();
    for key in keys {
        match Saved::rule_of(key) {
            Some(rule) => fields.extend(of_record(sides, key, &[rule.into()])),
            None if told.contains(key.part.as_str()) => {}
            None => {
                let own = of_record(sides, key, &[key.part.to_string()]).into_iter();
                fields.extend(own.filter(|field| !field.path.get(1).is_some_and(|name| told.contains(name))));
            }
        }
    }
    Subject { id: actor.clone(), name, fields }
}

fn of_record([before, after]: &[Side; 2], key: &Key, path: &[String]) -> Vec<Field> {
    let reading = match key.part.as_str() {
        part if BOOKKEEPING.contains(&part) => return Vec::new(),
        _ if Saved::rule_of(key).is_some() => Reading::Fields,
        part if [Settings::PART, Switches::PART].contains(&part) => Reading::Choices,
        _ => Reading::Things,
    };
    let mut fields = Vec::new();
    compare(reading, path, &before.record(key), &after.record(key), &mut fields);
    let is_kept_quiet = |name: &String| BOOKKEEPING.contains(&format!("{}.{name}", key.part).as_str());
    fields.retain(|field| !field.path.last().is_some_and(is_kept_quiet));
    fields
}

fn of_game(sides: &[Side; 2], key: &Key) -> Subject {
    let id = Saved::rule_of(key).unwrap_or(&key.part);
    let rule = Saved::rule_of(key).and_then(|id| sides[1].play.rules.rule_or_command(id));
    let name = rule.map_or_else(|| Text::join(id.split(':').map(label), " "), |rule| rule.name());
    Subject { id: id.into(), name: name.tone(Tone::Strong), fields: of_record(sides, key, &[]) }
}

/// Says how the game differs from what it was, and gives the same as data.
pub fn report(session: &mut Session, before: &Rc<State>) -> Result<Value> {
    // If they cannot be loaded there is less to say, and the next command reports why.
    _ = session.load_systems_in_play();
    let sides = [Side::of(session, before.clone())?, Side::of(session, session.campaign.state())?];
    let differs = |key: &Key| sides[0].state.json(key) != sides[1].state.json(key);
    let keys = sides.iter().flat_map(|side| side.play.draft.borrow().keys(differs)).sorted().dedup();
    let (of_the_game, of_actors): (Vec<Key>, Vec<Key>) = keys.partition(|key| key.owner == GAME);
    let actors = of_actors.chunk_by(|a, b| a.owner == b.owner).map(|keys| of_actor(&sides, &keys[0].owner, keys));
    let subjects = actors.chain(of_the_game.iter().map(|key| of_game(&sides, key)));
    let subjects: Vec<Subject> = subjects.filter(|subject| !subject.fields.is_empty()).collect();
    for Subject { name, fields, .. } in subjects.iter().take(MAX_LINES) {
        let more = (fields.len() > MAX_FIELDS).then(|| "…".into());
        let what = Text::list(fields.iter().take(MAX_FIELDS).map(Field::text).chain(more));
        session.say(msg!("differs", subject = name.clone(), what = what).indented());
    }
    if subjects.len() > MAX_LINES {
        session.say(msg!("and-more", count = subjects.len() - MAX_LINES).tone(Tone::Faint).indented());
    }
    let as_data = |subject: &Subject, field: &Field| {
        let path = field.path.join(".");
        json!({ "of": subject.id, "field": path, "from": field.from, "to": field.to })
    };
    Ok(subjects.iter().flat_map(|subject| subject.fields.iter().map(|field| as_data(subject, field))).collect())
}
