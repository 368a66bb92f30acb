//! A panel as a page of Markdown. It is drawn from the JSON, as any other program would draw it.

use itertools::Itertools;
use serde_json::Value;

/// More values than this do not fit across a page.
const MAX_ACROSS: usize = 8;
const PHRASES_ACROSS: usize = 3;

/// The items of a list in a panel's JSON; none, if it is absent.
pub fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn words(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        other => other.to_string(),
    }
}

fn joined(parts: impl IntoIterator<Item = String>, separator: &str) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).join(separator)
}

/// Text that Markdown will show as it is, on one line.
fn escaped(text: &str) -> String {
    let mut escaped = String::new();
    for letter in text.split_whitespace().join(" ").chars() {
        escaped.extend("\\`*_[]<>|#&~!$".contains(letter).then_some('\\'));
        escaped.push(letter);
    }
    escaped
}

/// The same, where it starts a line, and so could start a list.
fn paragraph(text: &str) -> String {
    let mut text = escaped(text);
    let digits = text.len() - text.trim_start_matches(|letter: char| letter.is_ascii_digit()).len();
    if text[digits..].starts_with(if digits == 0 { ['-', '+'] } else { ['.', ')'] })
        && !text[digits + 1..].starts_with(char::is_alphanumeric)
    {
        text.insert(digits, '\\');
    }
    text
}

pub fn heading(level: usize, text: &str) -> String {
    format!("{} {}", "#".repeat(level), escaped(text))
}

/// A column that is empty from top to bottom is left out.
fn table(header: &[String], rows: &[Vec<String>]) -> String {
    let used: Vec<usize> = (0..header.len()).filter(|column| rows.iter().any(|row| !row[*column].is_empty())).collect();
    if used.is_empty() {
        return String::new();
    }
    let line = |cells: &[String]| format!("| {} |", used.iter().map(|column| escaped(&cells[*column])).join(" | "));
    let top = [line(header), format!("|{}", " --- |".repeat(used.len()))];
    top.into_iter().chain(rows.iter().map(|row| line(row))).join("\n")
}

fn figures(item: &Value) -> String {
    joined([words(&item["value"]), words(&item["max"])], "/")
}

fn spelt_out(item: &Value) -> String {
    joined([words(&item["label"]), figures(item)], " ")
}

/// An action is nothing on paper.
fn phrase(item: &Value) -> String {
    match item["kind"].as_str() {
        Some("action") => String::new(),
        Some("tag") => spelt_out(item),
        _ => words(&item["text"]),
    }
}

fn grid(grid: &Value) -> String {
    let columns = list(&grid["columns"]);
    let cells = |row: &Value| {
        let items = list(&row["items"]);
        let cell = |column: &Value| items.iter().find(|item| item["id"] == column["id"]).map(figures);
        let tags = joined(items.iter().filter(|item| item["kind"] == "tag").map(phrase), ", ");
        let cells = columns.iter().map(|column| cell(column).unwrap_or_default());
        [words(&row["label"])].into_iter().chain(cells).chain([tags]).collect()
    };
    let header = [grid].into_iter().chain(columns).map(|column| words(&column["label"])).chain([String::new()]);
    table(&header.collect_vec(), &list(&grid["rows"]).iter().map(cells).collect_vec())
}

fn section(section: &Value) -> Vec<String> {
    let is_grid = |item: &Value| item["kind"] == "grid";
    let is_bare = |item: &Value| !item["value"].is_null() && phrase(item) == spelt_out(item);
    let block = |items: &[Value]| match items {
        [one] if is_grid(one) => grid(one),
        _ if section["aligned"] == true && items.len() <= MAX_ACROSS && items.iter().all(is_bare) => {
            let labels = items.iter().map(|item| words(&item["label"])).collect_vec();
            table(&labels, &[items.iter().map(figures).collect()])
        }
        _ if section["aligned"] == true => {
            let phrases = items.iter().map(phrase).filter(|phrase| !phrase.is_empty()).collect_vec();
            let row = |cells: &[String]| -> Vec<String> {
                cells.iter().cloned().pad_using(PHRASES_ACROSS, |_| String::new()).collect()
            };
            table(&row(&[]), &phrases.chunks(PHRASES_ACROSS).map(row).collect_vec())
        }
        _ => paragraph(&joined(items.iter().map(phrase), ", ")),
    };
    let runs = list(&section["items"]).chunk_by(|one, next| !is_grid(one) && !is_grid(next));
    let blocks = runs.map(block).filter(|block| !block.is_empty()).collect_vec();
    let title = section["title"].as_str().filter(|_| !blocks.is_empty());
    title.map(|title| heading(2, title)).into_iter().chain(blocks).collect()
}

/// The blocks of a sheet's page, after its title; `None` if this is no panel.
pub fn blocks(panel: &Value) -> Option<Vec<String>> {
    Some(panel["sections"].as_array()?.iter().flat_map(section).collect())
}
