//! What a command gives back, for a person or for a program.

use crate::base::error::{Error, Result};
use crate::base::text::{Language, Look, Text, render_lines};
use crate::host::hooks::Explanation;
use serde_json::{Value, json};

pub struct Reply {
    pub result: Result<Value>,
    /// What there is to say, less the lines that a prompt has already shown.
    pub lines: Vec<Text>,
    pub trace: Vec<Explanation>,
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
        let text = self.text(Look { language, colour: false });
        let error = match &self.result {
            Ok(result) => {
                let mut reply = json!({ "ok": true, "result": result, "text": text });
                reply["trace"] = self.trace.iter().map(|explanation| explanation.to_json(language)).collect();
                return reply;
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
        if text.is_empty() {
            json!({ "ok": false, "error": details })
        } else {
            json!({ "ok": false, "error": details, "text": text })
        }
    }
}
