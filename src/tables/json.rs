//! JSON as Foundry VTT and the tools around it write it: loosely typed, with HTML in its strings.

use crate::base::MAX_VALUE;
use crate::base::error::{Error, Result, error};
use crate::host::rules::bulk::{self, Format};
use crate::host::rules::files::Source;
use itertools::Itertools;
use serde_json::Value;
use std::borrow::Cow;

const MAX_QUOTED: usize = 40;
const MAX_UNTICKED: usize = 32;

/// Whether these are the fields of `{"rank":1,"value":0}`, on one line so that no line changes its number.
fn is_unticked(fields: &str) -> bool {
    let pairs =
        || fields.split(',').filter_map(|pair| pair.split_once(':')).map(|(key, value)| (key.trim(), value.trim()));
    fields.len() <= MAX_UNTICKED
        && !fields.contains('\n')
        && matches!(pairs().sorted().as_slice(), [("\"rank\"", _), ("\"value\"", "0" | "false")])
}

/// Foundry lists, for each weapon and mod, some forty effects and qualities that it does not have. As objects they would
/// take most of a pack's memory, so each becomes the plain 0 that older versions have.
pub fn thinned(json: &str) -> Cow<'_, str> {
    if !json.contains("\"rank\"") {
        return json.into();
    }
    let mut pieces = json.split('{');
    let mut thin = String::from(pieces.next().unwrap_or_default());
    for piece in pieces {
        match piece.split_once('}') {
            Some((fields, rest)) if is_unticked(fields) => thin.extend(["0", rest]),
            _ => thin.extend(["{", piece]),
        }
    }
    thin.into()
}

pub fn parse(source: &Source) -> Result<Value> {
    parse_thinned(source, &thinned(&source.text))
}

/// The same, given what `thinned` makes of its text.
pub fn parse_thinned(source: &Source, text: &str) -> Result<Value> {
    if !Format::Json.fits(text, source.room) {
        return Err(bulk::too_dense(&source.name));
    }
    serde_json::from_str(text)
        .map_err(|cause| error!("json-malformed", reason = cause.to_string()).at(source.line(cause.line())))
}

/// A number may be written as a string.
fn number(value: &Value) -> Option<f64> {
    value.as_f64().or_else(|| value.as_str()?.trim().parse().ok()).filter(|number| number.is_finite())
}

pub fn integer(value: &Value) -> Option<i64> {
    number(value).filter(|number| number.fract() == 0.0).map(|number| number as i64)
}

/// HTML as one line of text. `table_link` writes the label of a link to a RollTable; any other link is just its label.
pub fn plain(html: &str, table_link: fn(&str) -> String) -> String {
    with_links(html, &|_, label, is_table| is_table.then(|| table_link(label)))
}

/// The same, where `link` may give other words from a link's target, its label, and whether it says that it is to a table.
pub fn with_links(html: &str, link: &dyn Fn(&str, &str, bool) -> Option<String>) -> String {
    let text = itertools::join(nanohtml2text::html2text(html).split_whitespace(), " ");
    let (mut plain, mut rest) = (String::new(), text.as_str());
    // Past the last closing brace, a search for one would read all the rest each time.
    let unclosed = text.len() - text.rfind('}').unwrap_or(0);
    // A link reads `@UUID[RollTable.abc]{Salvage}`.
    while let Some((before, after)) = rest.split_once('@') {
        let kind = after.split(|letter: char| !letter.is_ascii_alphabetic()).next().unwrap_or_default();
        let Some(opened) = after[kind.len()..].strip_prefix('[') else {
            plain.extend([before, "@"]);
            rest = after;
            continue;
        };
        let Some((target, after)) = opened.split_once(']') else { break };
        let labelled =
            after.strip_prefix('{').filter(|after| after.len() >= unclosed).and_then(|after| after.split_once('}'));
        let (label, after) = labelled.unwrap_or((target, after));
        let is_table = kind == "RollTable" || target.contains("RollTable");
        plain.extend([before, link(target, label, is_table).as_deref().unwrap_or(label)]);
        rest = after;
    }
    plain + rest
}

/// A value, with the keys that lead to it for errors to name. One that is missing reads as null.
#[derive(Clone)]
pub struct Field<'a> {
    pub value: &'a Value,
    path: String,
}

impl<'a> Field<'a> {
    pub fn root(value: &'a Value) -> Field<'a> {
        Field { value, path: String::new() }
    }

    /// Follows keys with dots between them.
    pub fn at(&self, keys: &str) -> Field<'a> {
        self.child(keys, keys.split('.').fold(self.value, |value, key| &value[key]))
    }

    fn child(&self, key: &str, value: &'a Value) -> Field<'a> {
        Field { value, path: if self.path.is_empty() { key.to_owned() } else { format!("{}.{key}", self.path) } }
    }

    /// The field, or else the one that stands for it in other versions.
    pub fn or(self, other: Field<'a>) -> Field<'a> {
        if self.is_blank() && !other.is_blank() { other } else { self }
    }

    pub fn is_blank(&self) -> bool {
        self.value.is_null() || self.value.as_str().is_some_and(|text| text.trim().is_empty())
    }

    /// Empty for anything but a string.
    pub fn text(&self) -> &'a str {
        self.value.as_str().unwrap_or_default().trim()
    }

    pub fn entries(&self) -> impl Iterator<Item = (&'a str, Field<'a>)> {
        self.value.as_object().into_iter().flatten().map(|(key, value)| (key.as_str(), self.child(key, value)))
    }

    /// `wanted` selects the words for what should have been there.
    pub fn misfit(&self, wanted: &str) -> Error {
        if self.value.is_null() {
            return error!("json-field-missing", field = &self.path);
        }
        let given: String = self.value.to_string().chars().take(MAX_QUOTED).collect();
        error!("json-field-misfit", field = &self.path, given = given, wanted = wanted, limit = MAX_VALUE)
    }

    /// Foundry's forms save a list as an object whose keys count from 0.
    pub fn list(&self) -> Result<Vec<Field<'a>>> {
        match self.value {
            Value::Array(items) => {
                Ok(items.iter().enumerate().map(|(index, item)| self.child(&index.to_string(), item)).collect())
            }
            Value::Object(items) if items.keys().all(|key| key.parse::<usize>().is_ok()) => {
                Ok(self.entries().map(|(_, item)| item).collect())
            }
            _ if self.is_blank() => Ok(Vec::new()),
            _ => Err(self.misfit("list")),
        }
    }

    pub fn flag(&self) -> Result<bool> {
        match (self.value, number(self.value)) {
            (Value::Bool(flag), _) => Ok(*flag),
            (_, Some(number)) => Ok(number != 0.0),
            _ if self.is_blank() || self.text().eq_ignore_ascii_case("false") => Ok(false),
            _ if self.text().eq_ignore_ascii_case("true") => Ok(true),
            _ => Err(self.misfit("flag")),
        }
    }

    /// A whole number of either sign; 0 if it is blank.
    pub fn signed(&self) -> Result<i64> {
        let given = if self.is_blank() { Some(0) } else { integer(self.value) };
        given.filter(|number| (-MAX_VALUE..=MAX_VALUE).contains(number)).ok_or_else(|| self.misfit("integer"))
    }

    /// A whole number from 0; 0 if it is blank.
    pub fn count(&self) -> Result<i64> {
        self.signed().ok().filter(|number| *number >= 0).ok_or_else(|| self.misfit("count"))
    }

    pub fn optional_count(&self) -> Result<Option<i64>> {
        (!self.is_blank()).then(|| self.count()).transpose()
    }

    pub fn required_count(&self) -> Result<i64> {
        self.optional_count()?.ok_or_else(|| self.misfit("count"))
    }

    /// A number from 0; 0 if it is blank.
    pub fn decimal(&self) -> Result<f64> {
        let given = if self.is_blank() { Some(0.0) } else { number(self.value) };
        given.filter(|number| (0.0..=MAX_VALUE as f64).contains(number)).ok_or_else(|| self.misfit("decimal"))
    }
}
