//! What a command gives back, for a person or for a program.

use crate::base::error::{Error, Result};
use crate::base::text::{Language, Look, Text, render_lines};
use crate::host::hooks::Explanation;
use serde::Serialize;
use serde_json::{Value, json};

pub struct Reply {
    pub result: Result<Value>,
    /// What there is to say, less the lines that a prompt has already shown.
    pub lines: Vec<Text>,
    pub trace: Vec<Explanation>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Json<'a, E> {
    Done {
        ok: bool,
        result: &'a Value,
        text: String,
        trace: Vec<E>,
    },
    Failed {
        error: Value,
        ok: bool,
        #[serde(skip_serializing_if = "String::is_empty")]
        text: String,
    },
}

impl Reply {
    pub fn saying(result: Value, lines: Vec<Text>) -> Reply {
        Reply { result: Ok(result), lines, trace: Vec::new() }
    }

    pub fn failed(error: Error) -> Reply {
        Reply { result: Err(error), lines: Vec::new(), trace: Vec::new() }
    }

    pub fn text(&self, look: Look) -> String {
        render_lines(&self.lines, look)
    }

    pub fn to_json(&self, language: Language) -> Value {
        json!(self.as_json(language))
    }

    /// The same, to be written straight out.
    pub fn as_json(&self, language: Language) -> impl Serialize {
        let text = self.text(Look { language, colour: false });
        let error = match &self.result {
            Ok(result) => {
                let trace = self.trace.iter().map(|explanation| explanation.to_json(language)).collect();
                return Json::Done { ok: true, result, text, trace };
            }
            Err(error) => error,
        };
        let mut details = json!({ "code": error.code(), "message": error.message.plain(language) });
        if let Some(advice) = &error.advice {
            details["advice"] = json!(advice.plain(language));
        }
        if let Some(place) = &error.place {
            details["file"] = json!(place.file);
            for (key, value) in [("line", json!(place.line)), ("source", json!(place.text))] {
                if !value.is_null() {
                    details[key] = value;
                }
            }
        }
        Json::Failed { error: details, ok: false, text }
    }
}
