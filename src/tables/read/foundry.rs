//! A RollTable exported from Foundry VTT, versions 9 to 14. The fields that are present decide, not the stated version.

use crate::error::{Place, Result, error};
use crate::rules::files::Source;
use crate::tables::build::{Written, WrittenRow};
use crate::tables::range::OPEN;
use serde_json::Value;

pub fn recognises(source: &Source) -> bool {
    source.text.contains("\"results\"") && !source.text.contains("\"items\"")
}

/// Turns each link, such as `@UUID[RollTable.abc]{Salvage}`, into a reference to that table, or into its label.
fn without_links(text: &str) -> String {
    let (mut plain, mut rest) = (String::new(), text);
    while let Some((before, after)) = rest.split_once('@') {
        let kind = after.split(|letter: char| !letter.is_ascii_alphabetic()).next().unwrap_or_default();
        let Some(link) = after[kind.len()..].strip_prefix('[') else {
            plain.extend([before, "@"]);
            rest = after;
            continue;
        };
        let Some((target, after)) = link.split_once(']') else { break };
        let labelled = after.strip_prefix('{').and_then(|after| after.split_once('}'));
        let (label, after) = labelled.unwrap_or((target, after));
        let is_table = kind == "RollTable" || target.contains("RollTable");
        plain.extend(if is_table { [before, "[[", label, "]]"] } else { [before, "", label, ""] });
        rest = after;
    }
    plain + rest
}

fn plain(html: &Value) -> String {
    let text = nanohtml2text::html2text(html.as_str().unwrap_or_default());
    without_links(&itertools::join(text.split_whitespace(), " "))
}

fn text(result: &Value) -> String {
    let links =
        ["collection", "documentCollection", "documentUuid"].map(|key| result[key].as_str().unwrap_or_default());
    let is_text = result["type"] == 0 || result["type"] == "text";
    let name = if result["text"].is_string() { plain(&result["text"]) } else { plain(&result["name"]) };
    let description = plain(&result["description"]);
    match () {
        _ if !is_text && links.iter().any(|link| link.contains("RollTable")) => format!("[[{name}]]"),
        _ if description.starts_with(&name) => description,
        _ if description.is_empty() => name,
        _ => format!("{name}: {description}"),
    }
}

/// Some tools write numbers as strings.
fn integer(value: &Value) -> Option<i64> {
    let whole = || value.as_f64().filter(|number| number.fract() == 0.0).map(|number| number as i64);
    whole().or_else(|| value.as_str()?.trim().parse().ok()).filter(|number: &i64| number.unsigned_abs() < OPEN as u64)
}

pub fn read(source: &Source) -> Result<Written> {
    let table: Value = serde_json::from_str(&source.text)
        .map_err(|cause| error!("json-malformed", reason = cause.to_string()).at(source.line(cause.line())))?;
    let place = || Place::file(&source.name);
    let Some(results) = table["results"].as_array() else { return Err(error!("table-json-unknown").at(place())) };
    let row = |(number, result): (usize, &Value)| {
        if !result.is_object() {
            return Err(error!("table-results-are-ids").at(place()));
        }
        let range = integer(&result["range"][0]).zip(integer(&result["range"][1]));
        if range.is_none() && !result["range"].is_null() {
            let problem = error!("table-not-a-range", text = result["range"].to_string()).message.clone();
            return Err(error!("table-row-problem", row = number, problem = problem).at(place()));
        }
        // `drawn` is left out: it is the state of someone's last game, not part of the table.
        Ok(WrittenRow { range, weight: integer(&result["weight"]), cells: vec![text(result)], line: None })
    };
    let name = table["name"].as_str().filter(|name| !name.trim().is_empty());
    Ok(Written {
        id: name.unwrap_or(super::stem(&source.name)).to_owned(),
        name: name.map(str::to_owned),
        dice: table["formula"].as_str().map(str::to_owned),
        rows: (1..).zip(results).map(row).collect::<Result<_>>()?,
        unique: table["replacement"] == false,
        ..Written::default()
    })
}
