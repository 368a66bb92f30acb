//! The fields that rules add to actors' sheets, in whichever system is in play.

use super::{Audience, FIELD_CHANGED, Figure, Kind, NUMBERS, Panel, Part, STATE};
use crate::base::error::{Error, Result, error, fail};
use crate::base::names::{self, Id};
use crate::base::text::{Text, Tone, msg};
use crate::base::typed::{read_flag, read_integer, within};
use crate::base::{MAX_NUMBER, MAX_VALUE};
use crate::campaign::Record;
use crate::host::actor::{self, ScriptActor};
use crate::host::command::{Param, Takes, common, line};
use crate::host::hooks::{Context, Function, Live, Member, ScriptContext, action, blame, field, method};
use crate::host::play::Play;
use crate::host::rules::files::Source;
use crate::host::rules::{Rule, RuleKind, Rulebook, schema, toml_file};
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::collections::BTreeMap;
use std::rc::Rc;

pub const SCHEMA: &[schema::Field] = &[
    (
        "type",
        "\"integer\"|\"flag\"|\"text\"|\"choice\"?",
        "By default, that of `choices` or `default`, or else integer.",
    ),
    ("choices", "string[]?", "The ids that it takes."),
    ("min", "integer?", "The least integer that it takes; 0 by default."),
    ("max", "integer?", "The greatest integer that it takes."),
    ("default", "any", "Its value until it is changed: by default 0, false, no text or the first choice."),
    ("label", "string|Text?", "Its name on the sheet; by default, its id's."),
    ("help", "string?", "What it means, for `help set`."),
    (
        "shown",
        "\"value\"|\"meter\"|\"tag\"|\"hidden\"?",
        "By default a meter if it has a `max`, a tag if it is a flag, or else a value. A tag is not shown at its default.",
    ),
    (
        "section",
        "string?",
        "Where: `numbers` by default, or `state` for a tag. A new one has the rule's name as title.",
    ),
    ("audience", "Audience?", "Who may see it; `gm` by default."),
    ("kinds", "(\"pc\"|\"npc\"|\"creature\"|\"object\")[]?", "The kinds of actor who have it; by default, all."),
    ("when", "(fun(ctx: AnyContext): any)?", "Whether `ctx.actor` has it. It may only look."),
    (
        "compute",
        "(fun(ctx: AnyContext): any)?",
        "Works it out for `ctx.actor`, so that it cannot be set. It may only look.",
    ),
];

/// What has been set. A value outlives its rule, so that switching that off and on loses nothing.
#[derive(Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Values(BTreeMap<Id, Value>);

impl Record for Values {
    const PART: &str = "fields";
}

pub struct Field {
    pub id: Id,
    pub rule: Rc<Rule>,
    /// What it takes, and its help.
    pub param: Param,
    default: Value,
    label: Live,
    shown: Option<Kind>,
    section: Id,
    pub(super) audience: Audience,
    kinds: Vec<actor::Kind>,
    when: Option<Rc<dyn Function>>,
    compute: Option<Rc<dyn Function>>,
}

fn read_takes(written: &Live) -> Result<(Takes, Value)> {
    let choices = written.get("choices").strings()?;
    let implied = match written.get("default") {
        _ if !choices.is_empty() => "choice",
        Live::Flag(_) => "flag",
        Live::String(_) => "text",
        _ => "integer",
    };
    Ok(match written.get("type").optional_string()?.as_deref().unwrap_or(implied) {
        "integer" => {
            let min = written.get("min").integer_or(0)?;
            let max = within("max", written.get("max").integer_or(MAX_VALUE.max(min))?, min, MAX_NUMBER)?;
            (Takes::Integer(min, max), 0.clamp(min, max).into())
        }
        "flag" => (Takes::Flag, false.into()),
        "text" => (Takes::Text, "".into()),
        "choice" => {
            let first = choices.first().ok_or_else(|| error!("toml-key-missing", key = "choices"))?.as_str().into();
            (Takes::choice(choices), first)
        }
        other => return Err(names::unknown(other, "value", ["integer", "flag", "text", "choice"])),
    })
}

impl Field {
    fn read(rule: &Rc<Rule>, id: &Id, written: &Live) -> Result<Field> {
        if !line::is_key(id) || names::fold(id) != *id || common::KEYS.contains(&id.as_str()) {
            fail!("field-id-unusable", field = id, taken = Text::list(common::KEYS));
        }
        written.only_fields(SCHEMA)?;
        let (takes, default) = read_takes(written)?;
        let shown = match (written.get("shown").optional_string()?.as_deref(), &takes) {
            (Some("hidden"), _) => None,
            (Some("tag"), _) | (None, Takes::Flag) => Some(Kind::Tag),
            (Some("meter") | None, Takes::Integer(..)) if !written.get("max").is_nil() => Some(Kind::Meter),
            (Some("meter"), _) => fail!("field-meter-needs-max", field = id),
            (Some("value") | None, _) => Some(Kind::Value),
            (Some(other), _) => return Err(names::unknown(other, "value", ["value", "meter", "tag", "hidden"])),
        };
        let usual_section = if shown == Some(Kind::Tag) { STATE } else { NUMBERS };
        let function = |key| written.get(key).given().map(Live::function).transpose();
        let mut field = Field {
            id: id.clone(),
            rule: rule.clone(),
            param: Param { help: written.get("help").optional_string()?, ..Param::new(id, takes) },
            default,
            label: written.get("label").clone(),
            shown,
            section: written.get("section").optional_string()?.unwrap_or(usual_section.into()),
            audience: written.get("audience").given().map(Live::variant).transpose()?.unwrap_or_default(),
            kinds: written.get("kinds").strings()?.iter().map(|kind| actor::Kind::pick(kind)).collect::<Result<_>>()?,
            when: function("when")?,
            compute: function("compute")?,
        };
        if let Some(default) = written.get("default").given() {
            field.default = field.exactly(default)?;
        }
        Ok(field)
    }

    /// A script's value as this field would hold it. A number stops at its limits.
    fn fitted(&self, value: &Live) -> Result<Value> {
        Ok(match (&self.param.takes, value) {
            (Takes::Integer(min, max), _) => value.integer()?.clamp(*min, *max).into(),
            (Takes::Flag, Live::Flag(flag)) => (*flag).into(),
            (Takes::Flag, _) => fail!("field-wants-flag", field = &self.id),
            (Takes::Choice(ids), _) if !ids.contains(value.string()?) => {
                return Err(names::unknown(value.string()?, "value", ids.iter()));
            }
            _ => value.string()?.as_str().into(),
        })
    }

    /// The same, where a number past the limits is a mistake.
    fn exactly(&self, value: &Live) -> Result<Value> {
        if let Takes::Integer(min, max) = self.param.takes {
            within(&self.id, value.integer()?, min, max)?;
        }
        self.fitted(value)
    }

    fn ask(&self, play: &Play, function: &dyn Function, actor: &Id) -> Result<Live> {
        let holder = self.rule.kind.is_held().then(|| actor.clone());
        let rank = if holder.is_some() { actor::rank(play, actor, &self.rule.id)? } else { 1 };
        let context = Rc::new(Context::of(actor));
        let ctx = ScriptContext { rule: self.rule.clone(), hook: None, context, holder, rank, variant: None };
        let answer = play.looking(|| play.deeper(|| function.call(play, &[Live::object(ctx)])));
        answer.map_err(|error| blame(error, &self.rule))
    }

    /// An actor's value; `None` if they lack this field.
    pub fn value(&self, play: &Play, actor: &Id) -> Result<Option<Value>> {
        let is_of_kind = self.kinds.is_empty() || self.kinds.contains(&actor::sheet(play, actor)?.kind);
        if !is_of_kind || self.rule.kind.is_held() && actor::rank(play, actor, &self.rule.id)? == 0 {
            return Ok(None);
        }
        if let Some(when) = &self.when
            && !self.ask(play, &**when, actor)?.is_true()
        {
            return Ok(None);
        }
        let value = match &self.compute {
            Some(compute) => {
                let at_fault = |mut error: Error| {
                    error.cause = crate::base::error::Cause::Script(Some(self.rule.id.clone()));
                    error.at(compute.place())
                };
                self.ask(play, &**compute, actor)?
                    .given()
                    .map(|value| self.fitted(value))
                    .transpose()
                    .map_err(at_fault)?
            }
            // The rule may have been edited since, to take something else.
            None => play.get::<Values>(actor)?.0.get(&self.id).and_then(|saved| self.fitted(&saved.into()).ok()),
        };
        Ok(Some(value.unwrap_or_else(|| self.default.clone())))
    }

    /// Gives it a value that is made from the present one. `None` if the actor lacks this field.
    fn change(&self, play: &Play, actor: &Id, new: impl FnOnce(&Value) -> Result<Value>) -> Result<Option<Value>> {
        if self.compute.is_some() {
            fail!("field-computed", field = &self.id, rule = self.rule.name());
        }
        let Some(before) = self.value(play, actor)? else { return Ok(None) };
        let value = new(&before)?;
        if value != before {
            play.edit(actor, |values: &mut Values| values.0.insert(self.id.clone(), value.clone()))?;
            if play.rules.hook(&FIELD_CHANGED.id)?.fields == FIELD_CHANGED.fields {
                let context = Context::of(actor).with("field", &self.id).with("before", before);
                play.announce(&FIELD_CHANGED, &context.with("value", value.clone()))?;
            }
        }
        Ok(Some(value))
    }

    /// Sets it as the GM typed: `3`, `+1` or `-1` for a change, and `=-1` for a number below zero.
    pub fn set_typed(&self, play: &Play, actor: &Id, text: &str) -> Result<()> {
        let new = |present: &Value| match &self.param.takes {
            Takes::Integer(min, max) if text.starts_with(['+', '-']) => {
                let change = read_integer(&self.id, text, -MAX_NUMBER, MAX_NUMBER)?;
                Ok((present.as_i64().unwrap_or(0) + change).clamp(*min, *max).into())
            }
            Takes::Integer(min, max) => Ok(read_integer(&self.id, text.trim_start_matches('='), *min, *max)?.into()),
            Takes::Flag => Ok(read_flag(&self.id, text)?.into()),
            _ => self.param.read(play, text)?.to_value(),
        };
        match self.change(play, actor, new)? {
            Some(_) => Ok(()),
            None => {
                fail!("field-not-theirs", actor = actor::name(play, actor), field = &self.id, rule = self.rule.name())
            }
        }
    }

    pub fn is_computed(&self) -> bool {
        self.compute.is_some()
    }

    fn label(&self, play: &Play) -> Result<Text> {
        if !self.label.is_nil() {
            return self.label.wording(play, &Live::Nil);
        }
        Ok(Text::named(&self.id, &names::capitalised(&self.id)))
    }

    pub fn figure(&self, value: &Value) -> Figure {
        match (value, &self.param.takes) {
            (Value::Bool(flag), _) => Text::flag(*flag).into(),
            (Value::String(id), Takes::Choice(_)) => Text::name(id).into(),
            (Value::String(words), _) => Text::from(words).into(),
            _ => value.as_i64().map_or(Figure::None, Figure::from),
        }
    }

    pub(super) fn draw(&self, play: &Play, value: &Value, panel: &mut Panel) -> Result<()> {
        let Some(kind) = self.shown.filter(|kind| *kind != Kind::Tag || *value != self.default) else { return Ok(()) };
        let item = Part { kind, ..Part::value(&self.id, self.label(play)?, self.figure(value)) };
        let item = match (kind, &self.param.takes) {
            (Kind::Meter, Takes::Integer(0, max)) => Part { max: (*max).into(), ..item },
            (Kind::Meter, Takes::Integer(min, max)) => Part { min: (*min).into(), max: (*max).into(), ..item },
            (Kind::Tag, _) if *value == true => Part { value: Figure::None, ..item }.toned(Tone::Warning),
            (Kind::Tag, _) => item.toned(Tone::Warning),
            _ => item,
        };
        let title = match panel.sections.iter().find(|section| section.id == self.section) {
            // A field that is called `hp` must not hide the system's own.
            Some(section) if section.parts.iter().any(|known| known.id == self.id) => return Ok(()),
            Some(_) => "".into(),
            None => self.rule.name(),
        };
        panel.section(Part::section(&self.section, title, [item.seen_by(self.audience)]));
        Ok(())
    }

    /// Its line in `help`: what it takes, and what it means.
    pub fn help(&self) -> Text {
        let limits = match self.param.takes {
            Takes::Integer(min, max) if max < MAX_VALUE => msg!("field-limits", min = min, max = max),
            _ => "".into(),
        };
        let written = self.param.help.as_deref().unwrap_or_default();
        let help = Text::written(&format!("field-help-{}", self.id), written, self.rule.source.built_in);
        Text::join([help, limits, self.rule.name().bracketed().tone(Tone::Faint)], " ")
    }
}

/// Every rule's fields, in load order. Loading asks first, so that a fault is found then.
pub fn declared(rules: &Rulebook) -> Result<Rc<Vec<Rc<Field>>>> {
    rules.cached("the rules' fields", || {
        let mut fields: Vec<Rc<Field>> = Vec::new();
        for rule in rules.rules.values().filter(|rule| !rule.fields.get("fields").is_nil()) {
            for (id, written) in rule.read("fields", |fields| Ok(fields.entries()?.to_vec()))? {
                let place = |error| rule.locate(&format!("{id} ="), error);
                // Two systems are never both in play, and a GM's field hides a built-in one.
                let clashes = |other: &&Rc<Field>| {
                    other.id == id
                        && other.rule.source.built_in == rule.source.built_in
                        && (other.rule.kind, rule.kind) != (RuleKind::System, RuleKind::System)
                };
                if let Some(other) = fields.iter().find(clashes) {
                    return Err(place(error!("defined-twice", id = &id, other = other.rule.place().label())));
                }
                fields.push(Rc::new(Field::read(rule, &id, &written).map_err(place)?));
            }
        }
        Ok(fields)
    })
}

/// The fields whose rules are on.
pub fn in_play(play: &Play) -> Result<Vec<Rc<Field>>> {
    let (mut fields, switches) = (declared(&play.rules)?.to_vec(), play.switches()?);
    fields.retain(|field| switches.is_on(&field.rule));
    let hiding: Vec<Id> = fields.iter().filter(|one| !one.rule.source.built_in).map(|one| one.id.clone()).collect();
    fields.retain(|field| !field.rule.source.built_in || !hiding.contains(&field.id));
    Ok(fields)
}

pub fn named(play: &Play, id: &str) -> Result<Option<Rc<Field>>> {
    Ok(in_play(play)?.into_iter().find(|field| field.id == id))
}

pub(super) fn of_actor(play: &Play, actor: &Id) -> Result<Vec<(Rc<Field>, Value)>> {
    let valued = |field: Rc<Field>| Ok(field.value(play, actor)?.map(|value| (field, value)));
    in_play(play)?.into_iter().map(valued).flatten_ok().collect()
}

/// Fails if a file gave an actor a value that its field does not take. One of an unknown field is kept.
pub fn check_saved(play: &Play, actor: &Id, source: &Source) -> Result<()> {
    let saved = play.get::<Values>(actor)?;
    for field in in_play(play)? {
        let checked = saved.0.get(&field.id).map(|value| field.exactly(&value.into())).transpose();
        checked.map_err(|error| toml_file::locate(source, &["records", Values::PART, &field.id], error))?;
    }
    Ok(())
}

/// The field that a script names; `None` while its rule is off.
fn for_script(play: &Play, id: &Live) -> Result<Option<Rc<Field>>> {
    let (id, declared) = (id.string()?, declared(&play.rules)?);
    if !declared.iter().any(|field| field.id == *id) {
        return Err(names::unknown(id, "field", declared.iter().map(|field| &field.id)));
    }
    named(play, id)
}

pub const ACTOR: &[Member<ScriptActor>] = &[
    field("fields", "table<string, any>", "All the fields that rules give them, with their values.", |play, actor| {
        Ok(Live::table(of_actor(play, &actor.0)?.into_iter().map(|(field, value)| (field.id.clone(), value))))
    }),
    method(
        "field",
        "(id: string): any",
        "Their value of a field that a rule declares; nil if they lack it, or its rule is off.",
        |play, actor, params| {
            let value = for_script(play, &params[0])?.map(|field| field.value(play, &actor.0)).transpose()?;
            Ok(value.flatten().into())
        },
    ),
    action(
        "set_field",
        "(id: string, value: any): any",
        "Changes such a field, if they have it, and gives its new value. A number stops at its limits.",
        |play, actor, params| {
            let Some(field) = for_script(play, &params[0])? else { return Ok(Live::Nil) };
            Ok(field.change(play, &actor.0, |_| field.fitted(&params[1]))?.into())
        },
    ),
];
