//! Values that pass between the host and a script: plain data, objects and functions.

use super::{Object, Wording};
use crate::base::error::{Error, Place, Result, error, fail};
use crate::base::names::{self, Id};
use crate::base::text::Text;
use crate::base::{IdEnum, MAX_NUMBER};
use crate::campaign::{Key, Record};
use crate::host::actor::{self, ScriptActor};
use crate::host::panel::script::Drawn;
use crate::host::play::Play;
use crate::host::rules::schema::Field;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::any::Any;
use std::rc::Rc;

#[derive(Clone, Default)]
pub enum Live {
    #[default]
    Nil,
    Flag(bool),
    Integer(i64),
    Real(f64),
    String(Id),
    List(Vec<Live>),
    /// Sorted by key. An integer key outside a list is written `[5]`.
    Table(Vec<(Id, Live)>),
    Object(Rc<dyn Object>),
    Function(Rc<dyn Function>),
    /// A table whose changes are kept in the game under this key, and what it holds at first.
    State(Box<Key>, Rc<Value>),
}

pub trait Function {
    fn call(&self, play: &Play, args: &[Live]) -> Result<Live>;
    /// Calls it with no arguments. Unless the result is nil, it stays as the script made it, and only a script can use it.
    fn call_unread(&self, play: &Play) -> Result<Live>;
    /// Where it is written.
    fn place(&self) -> Place;
}

/// A script's saved state.
#[derive(Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Saved(pub Value);

impl Record for Saved {
    const PART: &str = "rule:";
}

impl Saved {
    pub fn key_of(owner: &Id, rule: &str) -> Key {
        let mut part = smol_str::SmolStrBuilder::new();
        part.push_str(Saved::PART);
        part.push_str(rule);
        Key { owner: owner.clone(), part: part.finish() }
    }

    /// The rule whose state a record holds, if it is a script's.
    pub fn rule_of(key: &Key) -> Option<&str> {
        key.part.strip_prefix(Saved::PART)?.split('/').next()
    }
}

impl Live {
    pub fn object(object: impl Object) -> Live {
        Live::Object(Rc::new(object))
    }

    pub fn actor(id: &Id) -> Live {
        Live::object(ScriptActor(id.clone()))
    }

    pub fn state(key: Key, initial: &Rc<Value>) -> Live {
        Live::State(key.into(), initial.clone())
    }

    pub fn list<T: Into<Live>>(items: impl IntoIterator<Item = T>) -> Live {
        Live::List(items.into_iter().map(Into::into).collect())
    }

    pub fn table<K: Into<Id>, T: Into<Live>>(entries: impl IntoIterator<Item = (K, T)>) -> Live {
        Live::Table(entries.into_iter().map(|(key, value)| (key.into(), value.into())).collect())
    }

    pub fn is_nil(&self) -> bool {
        matches!(self, Live::Nil)
    }

    pub fn is_true(&self) -> bool {
        !matches!(self, Live::Nil | Live::Flag(false))
    }

    /// `None` for nil, so that an optional value reads as `value.given().map(Live::integer).transpose()?`.
    pub fn given(&self) -> Option<&Live> {
        (!self.is_nil()).then_some(self)
    }

    pub fn get(&self, key: &str) -> &Live {
        let entries = if let Live::Table(entries) = self { entries.as_slice() } else { &[] };
        entries.iter().find(|entry| entry.0 == key).map_or(&Live::Nil, |entry| &entry.1)
    }

    fn not(&self, wanted: &str) -> Error {
        let found = match self {
            Live::Nil => "nil".to_owned(),
            Live::Flag(flag) => flag.to_string(),
            Live::Integer(number) => number.to_string(),
            Live::Real(number) => number.to_string(),
            Live::String(text) => format!("\"{}\"", text.chars().take(40).collect::<String>()),
            Live::Object(object) => object.class_name().to_owned(),
            Live::Function(_) => "function".to_owned(),
            _ => "table".to_owned(),
        };
        error!("value-wrong-type", wanted = Text::Message(format!("type-{wanted}").into(), vec![]), found = found)
    }

    pub fn integer(&self) -> Result<i64> {
        match *self {
            Live::Integer(number) if number.unsigned_abs() <= MAX_NUMBER as u64 => Ok(number),
            Live::Real(number) if number.fract() == 0.0 && number.abs() <= MAX_NUMBER as f64 => Ok(number as i64),
            _ => Err(self.not("integer")),
        }
    }

    pub fn integer_or(&self, default: i64) -> Result<i64> {
        self.given().map_or(Ok(default), Live::integer)
    }

    pub fn real(&self) -> Result<f64> {
        match *self {
            Live::Real(number) if number.is_finite() => Ok(number),
            _ => Ok(self.integer()? as f64),
        }
    }

    pub fn string(&self) -> Result<&Id> {
        if let Live::String(text) = self { Ok(text) } else { Err(self.not("string")) }
    }

    /// The variant that this string names.
    pub fn variant<T: IdEnum>(&self) -> Result<T> {
        T::pick(self.string()?)
    }

    pub fn optional_string(&self) -> Result<Option<Id>> {
        self.given().map(|text| text.string().cloned()).transpose()
    }

    /// The items of a list; nil is an empty one.
    pub fn items(&self) -> Result<&[Live]> {
        match self {
            Live::List(items) => Ok(items),
            Live::Nil => Ok(&[]),
            Live::Table(entries) if entries.is_empty() => Ok(&[]),
            _ => Err(self.not("list")),
        }
    }

    pub fn strings(&self) -> Result<Vec<Id>> {
        match self {
            Live::String(one) => Ok(vec![one.clone()]),
            _ => self.items()?.iter().map(|item| item.string().cloned()).collect(),
        }
    }

    /// The entries of a table; nil is an empty one.
    pub fn entries(&self) -> Result<&[(Id, Live)]> {
        match self {
            Live::Table(entries) => Ok(entries),
            Live::Nil => Ok(&[]),
            Live::List(items) if items.is_empty() => Ok(&[]),
            _ => Err(self.not("table")),
        }
    }

    /// This table, after checking that it has no key but `keys`.
    pub fn only(&self, keys: &[&str]) -> Result<&Live> {
        match self.entries()?.iter().find(|entry| !keys.contains(&entry.0.as_str())) {
            Some((key, _)) => Err(names::unknown(key, "field", keys)),
            None => Ok(self),
        }
    }

    /// The same, for the fields of a schema.
    pub fn only_fields(&self, fields: &[Field]) -> Result<&Live> {
        self.only(&fields.iter().map(|field| field.0).collect::<Vec<_>>())
    }

    pub fn function(&self) -> Result<Rc<dyn Function>> {
        if let Live::Function(function) = self { Ok(function.clone()) } else { Err(self.not("function")) }
    }

    pub fn downcast<T: Object>(&self) -> Option<Rc<T>> {
        let Live::Object(object) = self else { return None };
        (object.clone() as Rc<dyn Any>).downcast().ok()
    }

    /// The actor that this is, or that this string names.
    pub fn actor_id(&self, play: &Play) -> Result<Id> {
        match self {
            Live::String(name) => actor::find(play, name),
            _ => self.downcast::<ScriptActor>().map(|actor| actor.0.clone()).ok_or_else(|| self.not("actor")),
        }
    }

    /// This as plain data. An actor becomes its id.
    pub fn to_value(&self) -> Result<Value> {
        Ok(match self {
            Live::Nil => Value::Null,
            Live::Flag(flag) => (*flag).into(),
            Live::Integer(number) => (*number).into(),
            Live::Real(_) => self.real()?.into(),
            Live::String(text) => text.as_str().into(),
            Live::List(items) => Value::Array(items.iter().map(Live::to_value).collect::<Result<_>>()?),
            Live::Table(entries) => {
                let entry = |(key, value): &(Id, Live)| Ok((key.as_str().to_owned(), value.to_value()?));
                Value::Object(entries.iter().map(entry).collect::<Result<_>>()?)
            }
            Live::Object(_) if let Some(drawn) = self.downcast::<Drawn>() => drawn.0.clone(),
            Live::Object(object) => match (object.id(), self.downcast::<Wording>()) {
                (Some(id), _) => id.as_str().into(),
                (None, Some(_)) => fail!("value-not-plain", found = "text"),
                (None, None) => fail!("value-not-plain", found = object.class_name()),
            },
            Live::Function(_) | Live::State(..) => fail!("value-not-plain", found = "function"),
        })
    }
}

impl From<&Value> for Live {
    fn from(value: &Value) -> Live {
        match value {
            Value::Null => Live::Nil,
            Value::Bool(flag) => Live::Flag(*flag),
            Value::Number(number) => number.as_i64().map_or(Live::Real(number.as_f64().unwrap_or(0.0)), Live::Integer),
            Value::String(text) => Live::String(text.into()),
            Value::Array(items) => Live::list(items),
            Value::Object(entries) => Live::table(entries.iter().map(|(key, value)| (key.as_str(), value))),
        }
    }
}

macro_rules! live_from {
    ($($source:ty),* => |$value:ident| $live:expr) => {
        $(impl From<$source> for Live {
            fn from($value: $source) -> Live {
                $live
            }
        })*
    };
}

live_from!(bool => |flag| Live::Flag(flag));
live_from!(i64, usize => |number| Live::Integer(number as i64));
live_from!(f64 => |number| Live::Real(number));
live_from!(&str, String, Id => |text| Live::String(Id::from(text)));
live_from!(&Id => |text| Live::String(text.clone()));
live_from!(() => |_nothing| Live::Nil);
live_from!(Value => |value| Live::from(&value));

impl<T: Into<Live>> From<Option<T>> for Live {
    fn from(value: Option<T>) -> Live {
        value.map_or(Live::Nil, Into::into)
    }
}

impl<T: Object> From<Rc<T>> for Live {
    fn from(object: Rc<T>) -> Live {
        Live::Object(object)
    }
}

/// The arguments of a method; one that was left out is nil.
pub struct Params<'a>(pub &'a [Live]);

impl std::ops::Index<usize> for Params<'_> {
    type Output = Live;

    fn index(&self, index: usize) -> &Live {
        self.0.get(index).unwrap_or(&Live::Nil)
    }
}
