//! What differs between two states of the game, in the terms that players pencil in.

use super::changed::{MAX_FIELDS, Words};
use crate::base::error::Result;
use crate::base::names::Id;
use crate::base::text::{Text, Tone, msg};
use crate::campaign::{Draft, GAME, Key, Record, State};
use crate::fallout::health::story;
use crate::fallout::variant::reading::in_system;
use crate::host::actor::{self, Period, Sheet};
use crate::host::hooks::Saved;
use crate::host::panel;
use crate::host::play::Play;
use crate::host::rules::ById;
use crate::host::rules::settings::{Settings, Switches};
use crate::session::Session;
use itertools::Itertools;
use rustc_hash::FxHashSet;
use serde_json::{Map, Value, json};
use std::borrow::Cow;
use std::rc::Rc;

const MAX_LINES: usize = 24;
/// Fields of `show` that are worked out from others.
const DERIVED: [&str; 7] = ["load", "encumbrance", "attributes", "dr", "next_xp", "hand_set", "states"];
/// The records of scenes, sessions and quests, which are read as one.
const STORY: [&str; 2] = ["story", "story_titles"];
/// A longer list is compared by its length alone.
const MAX_ENTRIES: usize = 2000;

/// Records, and fields of records, that only repeat others or that nobody pencils in. Everything else is reported.
const BOOKKEEPING: [&str; 16] = [
    "generator",
    "roster",
    "health",
    "luck",
    "last_target",
    "sleep",
    "clock.fought",
    "combat.begun",
    "combat.done",
    "turn.approached",
    "turn.has_aimed",
    "turn.just_moved",
    "turn.under_way",
    "turn.bleeding",
    "combat.precedence",
    "modifiers.since",
];

/// A value that differs, with the keys that lead to it.
struct Field {
    path: Vec<String>,
    from: Value,
    to: Value,
    /// Its keys and values are a GM's own words.
    is_the_gms: bool,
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

/// A list of tables as a table, each under its id, its name or its first word. A second `head` may be `head#2`.
fn keyed(value: &Value) -> Cow<'_, Value> {
    let is_deep = |item: &Value| item.is_object() || item.is_array();
    let Some(items) = value.as_array().filter(|items| items.iter().any(is_deep)) else { return Cow::Borrowed(value) };
    if items.len() > MAX_ENTRIES {
        return Cow::Owned(json!({ "count": items.len() }));
    }
    let mut entries = Map::new();
    for (number, item) in (1..).zip(items) {
        let words = item.as_object().into_iter().flat_map(Map::values).chain(item.as_array().into_iter().flatten());
        let names = [&item["id"], &item["name"], &item["sheet"]["name"]];
        let name = names.into_iter().chain(words).find_map(Value::as_str).unwrap_or_default();
        let is_own = !name.is_empty() && !entries.contains_key(name);
        entries.insert(
            if is_own { name.into() } else { format!("{name}#{number}").trim_start_matches('#').into() },
            item.clone(),
        );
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
    let mut differs = |path: &[String], from, to| fields.push(Field::new(path, from, to));
    let is_thing = |value: &Value| {
        [&value["id"], &value["name"], &value["item"]["id"]]
            .iter()
            .any(|id| id.as_str().is_some_and(|id| !id.is_empty()))
    };
    if reading == Reading::Things && (from.is_null() && is_thing(to) || to.is_null() && is_thing(from)) {
        // A whole record has no key to say which thing it was.
        let whole = |value: &Value| if path.is_empty() { value["name"].clone() } else { (!value.is_null()).into() };
        return differs(path, whole(from), whole(to));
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
        fields.extend((!others.is_empty()).then(|| Field::new(path, json!(gone), json!(new))));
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

/// Whether a section of `rules/overseer/undo.toml` lists such a name under a field.
fn is_listed(play: &Play, section: &str, field: &str, is_wanted: impl Fn(&str) -> bool) -> bool {
    let sections = play.rules.data::<ById<Vec<Id>>>("overseer/undo").unwrap_or_default();
    let names = sections.get(section).and_then(|fields| fields.get(field));
    names.is_some_and(|names| names.iter().any(|name| is_wanted(name)))
}

impl Field {
    fn new(path: &[String], from: Value, to: Value) -> Field {
        Field { path: path.to_vec(), from, to, is_the_gms: false }
    }

    /// Whether it only follows from another field, which has said why.
    fn is_implied(&self) -> bool {
        match self.path.first().map(String::as_str) {
            Some("condition_ranks") => self.from == 0 || self.to == 0,
            first => first.is_some_and(|first| DERIVED.contains(&first)),
        }
    }

    /// Whether a field that `show` has says the same. `depth` is where this one's own name starts in its path.
    fn repeats(&self, play: &Play, depth: usize, told: &FxHashSet<String>) -> bool {
        let Some(name) = self.path.get(depth) else { return false };
        is_listed(play, "repeats", name, |shown| told.contains(shown))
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
        in_system(play, self.system.clone(), || {
            play.whole(|| crate::host::command::run(play, &format!("show {actor}")))
        })
        .ok()
    }

    /// The number and the title of the scene, the session and the quest that are open.
    fn story(&self) -> Value {
        let open = |period: Period| {
            let number = story::chapter(&self.play, period).ok().filter(|chapter| chapter.open)?.number;
            let title = story::title(&self.play, period).ok()?.filter(|title| !title.is_empty());
            Some((period.id(), title.map_or(json!(number), |title| json!(format!("{number} ({title})")))))
        };
        [Period::Scene, Period::Session, Period::Quest].into_iter().filter_map(open).collect()
    }

    /// Whether a record is the state of a script that a GM wrote, or that has gone.
    fn is_the_gms(&self, key: &Key) -> bool {
        let (rules, Some(id)) = (&self.play.rules, Saved::rule_of(key)) else { return false };
        // One of our systems has no rule until it is first played.
        rules.rule_or_command(id).map_or(!rules.systems.iter().any(|system| system == id), |rule| rule.is_the_gms())
    }

    /// A record as it is saved, or a script's state as the script starts it.
    fn record(&self, key: &Key) -> Value {
        if key.part == STORY[0] {
            return self.story();
        }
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
    // A stash has records too.
    let name = words(sides, false).actor(actor).unwrap_or_else(|| words(sides, false).label(actor)).tone(Tone::Strong);
    if before.has(actor) != after.has(actor) {
        compare(Reading::Fields, &["in_game".into()], &before.has(actor).into(), &after.has(actor).into(), &mut fields);
        return Subject { id: actor.clone(), name, fields };
    }
    if let (Some(from), Some(to)) = (before.shown(actor), after.shown(actor)) {
        compare(Reading::Fields, &[], &from, &to, &mut fields);
        fields.retain(|field| !field.is_implied());
    }
    let told: FxHashSet<String> =
        fields.iter().flat_map(|field| field.path.first().into_iter().chain(field.path.last())).cloned().collect();
    fields.retain(|field| !field.repeats(&after.play, 0, &told));
    // The records have what `show` leaves out, such as where they stand.
    let mut saved = Vec::new();
    for key in keys.iter().filter(|key| !told.contains(key.part.as_str())) {
        let is_told = |field: &Field| {
            let is_same = |shown: &Field| (shown.path.last(), &shown.to) == (field.path.last(), &field.to);
            let is_named = field.path.get(1).is_some_and(|name| told.contains(name));
            is_named || field.repeats(&after.play, 1, &told) || key.part == Sheet::PART && fields.iter().any(is_same)
        };
        let own = of_record(sides, key, &[Saved::rule_of(key).unwrap_or(&key.part).into()]);
        saved.extend(own.into_iter().filter(|field| field.is_the_gms || !is_told(field)));
    }
    fields.extend(saved);
    let declared = panel::fields::declared(&after.play.rules).unwrap_or_default();
    for own in declared.iter().filter(|own| own.rule.is_the_gms()) {
        let is_its = |field: &&mut Field| field.path.iter().take(2).any(|key| *key == own.id);
        fields.iter_mut().filter(is_its).for_each(|field| field.is_the_gms = true);
    }
    Subject { id: actor.clone(), name, fields }
}

fn of_record([before, after]: &[Side; 2], key: &Key, path: &[String]) -> Vec<Field> {
    let is_the_gms = after.is_the_gms(key);
    let reading = match key.part.as_str() {
        part if BOOKKEEPING.contains(&part) => return Vec::new(),
        _ if is_the_gms => Reading::Fields,
        part if [Settings::PART, Switches::PART, STORY[0]].contains(&part) => Reading::Choices,
        _ => Reading::Things,
    };
    let mut fields = Vec::new();
    compare(reading, path, &before.record(key), &after.record(key), &mut fields);
    let is_unsaid = |pair: &[String]| is_listed(&after.play, "unsaid", &pair[0], |name| name == pair[1]);
    let is_kept_quiet = |path: &[String]| match Saved::rule_of(key) {
        Some(_) => path.windows(2).any(is_unsaid),
        None => path.last().is_some_and(|name| BOOKKEEPING.contains(&format!("{}.{name}", key.part).as_str())),
    };
    let reported = fields.into_iter().filter(|field| is_the_gms || !is_kept_quiet(&field.path));
    reported.map(|field| Field { is_the_gms, ..field }).collect()
}

fn of_game(sides: &[Side; 2], key: &Key) -> Subject {
    let id = Saved::rule_of(key).unwrap_or(&key.part);
    let rule = Saved::rule_of(key).and_then(|id| sides[1].play.rules.rule_or_command(id));
    let name = rule.map_or_else(|| words(sides, sides[1].is_the_gms(key)).label(id), |rule| rule.name());
    Subject { id: id.into(), name: name.tone(Tone::Strong), fields: of_record(sides, key, &[]) }
}

fn words(sides: &[Side; 2], is_the_gms: bool) -> Words<'_> {
    Words { plays: [&sides[1].play, &sides[0].play], is_the_gms }
}

/// Says how the game differs from what it was, and gives the same as data.
pub fn report(session: &mut Session, before: &Rc<State>) -> Result<Value> {
    // If they cannot be loaded there is less to say, and the next command reports why.
    _ = session.load_systems_in_play();
    let sides = [Side::of(session, before.clone())?, Side::of(session, session.campaign.state())?];
    let differs = |key: &Key| sides[0].state.json(key) != sides[1].state.json(key);
    let keys = sides.iter().flat_map(|side| side.play.draft.borrow().keys(differs));
    let keys = keys.map(|key| if key.part == STORY[1] { Key { part: STORY[0].into(), ..key } } else { key });
    let keys = keys.sorted().dedup();
    let (of_the_game, of_actors): (Vec<Key>, Vec<Key>) = keys.partition(|key| key.owner == GAME);
    let actors = of_actors.chunk_by(|a, b| a.owner == b.owner).map(|keys| of_actor(&sides, &keys[0].owner, keys));
    let subjects = actors.chain(of_the_game.iter().map(|key| of_game(&sides, key)));
    let subjects: Vec<Subject> = subjects.filter(|subject| !subject.fields.is_empty()).collect();
    for Subject { id, name, fields } in subjects.iter().take(MAX_LINES) {
        let more = (fields.len() > MAX_FIELDS).then(|| "…".into());
        let text = |field: &Field| {
            // `zones` within `zones` would say it twice.
            let path = field.path.strip_prefix(&[id.to_string()]).filter(|_| !field.is_the_gms).unwrap_or(&field.path);
            // Deep in a record, a field's own name does not say whose it is.
            let named = if field.path.len() > 2 { 2 } else { 1 };
            words(&sides, field.is_the_gms).change(&path[path.len().saturating_sub(named)..], &field.from, &field.to)
        };
        let what = Text::list(fields.iter().take(MAX_FIELDS).map(text).chain(more));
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
