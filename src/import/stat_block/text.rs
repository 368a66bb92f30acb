//! Cutting a page of notes, or text from a PDF, into blocks of labelled values.

use super::figures::{self, Cell, Row};
use super::{Block, FIGURES, SECTIONS, Value, label, markup};
use crate::base::error::{Place, Result};
use crate::base::names::{self, Id};
use crate::host::rules::bulk::too_dense;
use crate::host::rules::files::Source;
use crate::import::words;
use itertools::Itertools;

/// The longest page that is searched for blocks, in bytes.
const MAX_TEXT: usize = 4 << 20;
/// How many letters are looked at, of a page that is too much to read.
const SAMPLE: usize = 20_000;
/// The memory that a line or a value takes, beside its words.
const BULK: usize = 600;
/// How many copies of those words are held by the time that their foes are saved.
const COPIES: usize = 10;
const MAX_NAME_WORDS: usize = 8;
const MAX_KEY_WORDS: usize = 4;
/// Brackets that are open for longer were never closed.
const MAX_WRAPPED: usize = 200;

struct Line<'a> {
    number: usize,
    raw: &'a str,
    text: String,
}

impl Line<'_> {
    fn is_heading(&self) -> bool {
        self.raw.trim_start_matches(['>', ' ']).starts_with('#')
    }

    fn is_fence(&self) -> bool {
        is_fence(self.raw)
    }

    /// Whether it is a key of YAML's outermost level.
    fn is_outer_key(&self) -> bool {
        self.raw.starts_with(char::is_lowercase) && self.keyed().is_some()
    }

    /// What stands before a colon, and after it.
    fn keyed(&self) -> Option<(&str, &str)> {
        let (key, value) = self.text.split_once(':')?;
        let key = words::past_marks(key).trim_end();
        (!key.is_empty() && key.split_whitespace().count() <= MAX_KEY_WORDS).then_some((key, markup::bare(value)))
    }

    fn is_labelled(&self, wanted: &str) -> bool {
        self.keyed().is_some_and(|(key, _)| words::is(key, wanted))
    }

    fn could_be_name(&self) -> bool {
        self.text.split_whitespace().count() <= MAX_NAME_WORDS
            && self.text.contains(words::is_letter)
            && !self.text.ends_with(['.', ','])
            && !self.text.contains(':')
    }
}

fn is_section(label: &str) -> bool {
    SECTIONS.contains(&label) || label == "ignored"
}

pub fn is_fence(line: &str) -> bool {
    ["```", "~~~"].iter().any(|fence| line.trim_start().starts_with(fence))
}

/// The level, and what follows it, of a line such as `Level 4, Mutated Crustacean,`.
pub fn banner(line: &str) -> Option<(i64, &str)> {
    let (level, rest) = words::number(words::after(words::past_marks(line), "level")?.trim_start())?;
    let is_described = rest.trim_start().starts_with(',') || rest.contains(words::is_letter) && rest.ends_with(')');
    (is_described && figures::cells(line).is_none_or(|cells| cells.len() == 2)).then_some((level, rest))
}

fn lines(text: &str) -> Vec<Line<'_>> {
    let mut lines: Vec<Line> = Vec::new();
    for (index, raw) in text.lines().flat_map(|line| line.split('\r')).enumerate() {
        let line = Line { number: index + 1, raw, text: markup::plain(raw) };
        // A dash is a value, and a lone mark may be a skill's tag; rules and empty lines say nothing.
        let is_dashes = line.text.contains(['-', '–', '—']) && !line.text.contains("--");
        if !(line.text.contains(char::is_alphanumeric)
            || is_dashes
            || line.text.chars().count() == 1
            || line.is_fence())
        {
            continue;
        }
        let is_wrapped = |last: &&mut Line| {
            let goes_on = line.text.contains(')') || line.text.contains(char::is_lowercase);
            let is_open = last.text.rfind('(') > last.text.rfind(')') && goes_on || line.text.starts_with('(');
            is_open && last.text.len() < MAX_WRAPPED && !last.text.contains(':') && !line.text.contains(':')
        };
        match lines.last_mut().filter(is_wrapped) {
            Some(last) => last.text = format!("{} {}", last.text, line.text),
            None => lines.push(line),
        }
    }
    lines
}

/// Where each block starts: at a fence, at a heading, or where a name or a level comes again.
fn starts(lines: &[Line]) -> Vec<usize> {
    let (mut starts, mut has_name, mut has_level) = (vec![0], false, false);
    for (index, line) in lines.iter().enumerate() {
        let is_name = line.is_labelled("name") && line.raw.starts_with(|first: char| first != ' ' && first != '-');
        let is_level = banner(&line.text).is_some() || line.is_labelled("level");
        let is_title = line.is_heading() && !is_level && label(&line.text).is_none();
        if line.is_fence() || is_title || is_name && has_name || is_level && has_level {
            starts.push(index - usize::from(is_level && lines[index - 1].could_be_name()));
            (has_name, has_level) = (false, false);
        }
        (has_name, has_level) = (has_name || is_name, has_level || is_level);
    }
    starts.push(lines.len());
    starts
}

#[derive(Default)]
struct Reader {
    block: Block,
    row: Row,
    /// Whether the last value takes the lines that follow, and whether it is a key of YAML.
    in_section: bool,
    in_yaml: bool,
    /// Whether the level's line has yet to reach the XP.
    in_banner: bool,
    /// The last line that could be a name, before any value.
    title: Option<(String, Place)>,
}

impl Reader {
    fn close(&mut self) {
        std::mem::take(&mut self.row).close(&mut self.block.values, &mut self.block.unread);
        (self.in_section, self.in_banner) = (false, false);
    }

    fn add(&mut self, label: Id, text: &str, line: &Line, place: Place) {
        self.close();
        (self.in_section, self.in_yaml) = (is_section(&label), line.is_outer_key());
        self.block.values.push(Value { label, text: text.to_owned(), place });
    }

    fn extend(&mut self, text: &str) {
        if let Some(value) = self.block.values.last_mut() {
            value.text.extend(["\n", text]);
        }
    }

    /// An item of a list in YAML is a `name` and a `desc`.
    fn extend_section(&mut self, line: &Line) {
        match line.keyed().filter(|_| self.in_yaml) {
            Some(("name", "")) => self.extend("•"),
            Some(("name", name)) => self.extend(&format!("• {name}{}", if name.contains(':') { "" } else { ":" })),
            Some((key, text)) if words::is(key, "notes") => self.extend(text),
            _ => self.extend(&line.text),
        }
    }

    fn last_is(&self, is: impl Fn(&Value) -> bool) -> bool {
        self.block.values.last().is_some_and(is)
    }

    fn leaves_section(&self, line: &Line, cells: Option<&[Cell]>) -> bool {
        let is_row = match cells {
            Some([Cell::Label(_), Cell::Label(_), ..]) => true,
            // A lone letter is a range.
            Some([Cell::Label(_), ..]) => {
                words::first(&line.text).0.len() > 1 && words::is_shouted(&line.text) || line.text.contains(':')
            }
            _ => false,
        };
        if self.in_yaml {
            // Whatever belongs to a key is indented, or an item.
            return line.is_outer_key() || line.is_heading() || is_row && !line.raw.starts_with([' ', '\t', '-']);
        }
        let is_keyed =
            line.text.starts_with(words::is_letter) && line.keyed().is_some_and(|(key, _)| label(key).is_some());
        is_row || is_keyed || banner(&line.text).is_some() || self.last_is(|value| value.label == "ignored")
    }

    /// Whether a line is the level's, or goes on from it.
    fn take_banner(&mut self, line: &Line, place: &Place) -> bool {
        let goes_on = || line.text.ends_with([')', ',']) || self.last_is(|value| value.text.ends_with(','));
        if let Some((level, rest)) = banner(&line.text) {
            self.add("level".into(), &level.to_string(), line, place.clone());
            self.add("type".into(), rest, line, place.clone());
        } else if self.in_banner && goes_on() && !figures::has_label(&line.text) {
            self.extend(&line.text);
        } else {
            return false;
        }
        self.in_banner = !line.text.ends_with(')');
        true
    }

    /// Whether a line is one `label: value`.
    fn take_keyed(&mut self, line: &Line, place: &Place) -> bool {
        let keyed = line.keyed().filter(|(key, _)| label(key).is_some() || !figures::has_label(key));
        let Some((key, value)) = keyed else { return false };
        let label = label(key).unwrap_or_else(|| names::fold(key));
        let is_one = label != "special" && !value.is_empty() && (label == "dr" || !figures::has_label(value));
        let is_taken = is_one || !FIGURES.contains(&label.as_str());
        if is_taken {
            self.add(label, value, line, place.clone())
        } else {
            self.close()
        }
        is_taken
    }

    fn take(&mut self, line: &Line, place: Place) {
        let cells = figures::cells(&line.text);
        let is_bare = !line.text.contains([':', ',']) && !line.text.starts_with(char::is_lowercase);
        if let Some(section) = label(&line.text).filter(|label| is_bare && is_section(label)) {
            return self.add(section, "", line, place);
        }
        if self.in_section && !self.leaves_section(line, cells.as_deref()) {
            return self.extend_section(line);
        }
        if self.take_banner(line, &place) || self.take_keyed(line, &place) {
            return;
        }
        match cells {
            Some(cells) => {
                for cell in cells {
                    if self.in_section || self.in_banner || matches!(cell, Cell::Label(_)) && self.row.has_figures() {
                        self.close();
                    }
                    self.row.push(cell, &place);
                }
            }
            None if self.block.values.is_empty() && !self.row.has_figures() && line.could_be_name() => {
                let earlier = self.title.replace((line.text.trim_matches(['*', '_', ' ']).to_owned(), place));
                self.block.unread.extend(earlier.map(|(_, place)| place));
            }
            None => self.block.unread.push(place),
        }
    }

    fn finish(mut self) -> Block {
        self.close();
        let mut block = self.block;
        match (block.get("name").map(|name| name.text.clone()).filter(|name| !name.is_empty()), self.title) {
            (Some(name), _) | (None, Some((name, _))) => block.name = words::unshouted(&name),
            (None, None) => {}
        }
        block.unread.sort_by_key(|place| place.line);
        block.unread.dedup();
        block
    }
}

/// The foes of a page. One that has no name takes the heading above it, or else `title`.
pub fn blocks(source: &Source, title: &str) -> Result<Vec<Block>> {
    if let Some(foes) = within_room(source, &source.text, title) {
        return Ok(foes);
    }
    // Too much may still be a long table. Its start tells.
    let end = source.text.char_indices().nth(SAMPLE).map_or(source.text.len(), |(end, _)| end);
    match within_room(source, &source.text[..end], title) {
        Some(foes) if !foes.is_empty() => Err(too_dense(&source.name)),
        _ => Ok(Vec::new()),
    }
}

/// The foes in some of a page's text; `None` if they would take too much memory.
fn within_room(source: &Source, text: &str, title: &str) -> Option<Vec<Block>> {
    let room = (text.len() <= MAX_TEXT).then(|| source.room.saturating_sub(COPIES * text.len()) / BULK)?;
    let mut room = room.checked_sub(text.matches(['\n', '\r']).count() / 2)?;
    let (lines, mut title, mut foes) = (lines(text), title.to_owned(), Vec::<Block>::new());
    for (start, end) in starts(&lines).into_iter().tuple_windows() {
        let mut reader = Reader::default();
        for line in lines[start..end].iter().filter(|line| !line.is_fence()) {
            reader.take(line, words::place(&source.name, line.number, line.raw));
            if reader.block.values.len() + reader.block.unread.len() + reader.row.len() > room {
                return None;
            }
        }
        let mut block = reader.finish();
        if block.is_foe() {
            if block.name.is_empty() {
                block.name.clone_from(&title);
            }
            // A line that is not read goes on to be quoted in the report.
            room = room.saturating_sub(block.values.len() + 4 * block.unread.len());
            foes.push(block);
            continue;
        }
        if start < end && lines[start].is_heading() {
            title = words::unshouted(&lines[start].text);
        }
        // A note may have its numbers in its front matter, and its attacks under a heading.
        if let Some(foe) = foes.last_mut() {
            block.values.retain(|value| SECTIONS.contains(&value.label.as_str()) && foe.get(&value.label).is_none());
            foe.values.extend(block.values);
        }
    }
    Some(foes)
}
