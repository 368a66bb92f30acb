//! Words for the GM, kept as data until they are shown, so that one result can be read in any language.

mod accepted;
mod catalogue;
mod entries;
pub mod layout;
mod own;
mod typed;
pub mod wording;

use crate::base::names::{self, Id};
pub use accepted::translations_of;
use anstyle::{AnsiColor, Style};
pub use catalogue::{Language, has_message, lay_over};
pub use own::OwnMessages;
use std::fmt::Write;
pub use wording::translated_ids;

/// In bytes. Longer words are not looked for in the catalogue.
const MAX_CALLED: usize = 400;
/// Room for most lines, which are written a few letters at a time.
const USUAL_LENGTH: usize = 96;

/// What a piece of text means to the reader; the renderer picks its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Good,
    Bad,
    Warning,
    Strong,
    Faint,
}

impl Tone {
    fn style(self) -> Style {
        match self {
            Tone::Good => AnsiColor::Green.on_default().bold(),
            Tone::Bad => AnsiColor::Red.on_default().bold(),
            Tone::Warning => AnsiColor::Yellow.on_default(),
            Tone::Strong => Style::new().bold(),
            Tone::Faint => Style::new().dimmed(),
        }
    }
}

crate::base::id_enum!(
    /// Who may see something, each wider than the last. `party` is for the party's own actors: of anyone else, it
    /// narrows to `owner`.
    Audience, "audience": Gm = "gm", Owner = "owner", Party = "party", Everyone = "everyone"
);

/// Words that say for themselves who may read them.
#[derive(Clone, Debug, PartialEq)]
pub struct Marked {
    pub text: Text,
    pub audience: Audience,
    /// Whom they are about, if not the first that their line names.
    pub actor: Option<Id>,
    /// What anyone else reads in their place.
    pub otherwise: Option<Text>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Text {
    /// Shown as it is in every language: a name, a path, a script's own words.
    Plain(String),
    /// The same, for the text of a file, whose lines must not be broken to fit a terminal.
    Verbatim(String),
    Number(i64),
    /// A catalogue entry and its arguments. `entry.attribute` names a Fluent attribute.
    Message(Id, Vec<(Id, Text)>),
    /// A catalogue entry where the language has one, and otherwise the author's own words.
    Translatable(Id, String),
    Joined(Vec<Text>, &'static str),
    Toned(Tone, Box<Text>),
    /// Rows of cells, aligned in columns.
    Grid(Vec<Vec<Text>>),
    /// An actor's id and name, so that it is known whom a line is about.
    Actor(Id, String),
    Marked(Box<Marked>),
}

/// How text is turned into characters.
#[derive(Clone, Copy, Debug, Default)]
pub struct Look {
    pub language: Language,
    pub colour: bool,
}

impl Text {
    /// The display name of a game term: `small_guns` reads "Small Guns", or its translation.
    pub fn name(id: &str) -> Text {
        Text::named(id, &id.replace('_', " "))
    }

    /// A key or an id of our own data, as it is read out. It is [`Text::name`] if it has a name, and otherwise the
    /// entry `spoken-ID`, or whichever word the language types for it.
    pub fn spoken(id: &str) -> Text {
        Text::Translatable(smol_str::format_smolstr!("{}{id}", wording::SPOKEN), id.replace('_', " "))
    }

    pub fn named(id: &str, fallback: &str) -> Text {
        Text::Translatable(smol_str::format_smolstr!("name-{id}"), fallback.to_owned())
    }

    /// A name or a note from a data file, which is saved as it is written. Its translation is `called-` and the words
    /// folded, so it lapses once the GM rewrites them.
    pub fn called(words: &str) -> Text {
        match words.len() {
            1..=MAX_CALLED => Text::Translatable(format!("called-{}", names::fold(words)).into(), words.to_owned()),
            _ => words.into(),
        }
    }

    /// A script's words, or their translation as `id`. A GM's own words are translated only by the GM's catalogues,
    /// even where they shadow something that has a built-in translation.
    pub fn written(id: &str, words: &str, built_in: bool) -> Text {
        let mark = if built_in { "" } else { catalogue::OWN };
        Text::Translatable(smol_str::format_smolstr!("{mark}{id}"), words.to_owned())
    }

    pub fn join<T: Into<Text>>(parts: impl IntoIterator<Item = T>, separator: &'static str) -> Text {
        Text::Joined(parts.into_iter().map(Into::into).collect(), separator)
    }

    pub fn list<T: Into<Text>>(parts: impl IntoIterator<Item = T>) -> Text {
        Text::join(parts, ", ")
    }

    /// The first of a list, and how many more it has.
    pub fn first_of(mut items: Vec<Text>, most: usize) -> Text {
        let left_out = items.len().saturating_sub(most);
        items.truncate(most);
        items.extend((left_out > 0).then(|| msg!("and-more", count = left_out)));
        Text::Joined(items, ", ")
    }

    pub fn flag(flag: bool) -> Text {
        Text::name(if flag { "yes" } else { "no" })
    }

    pub fn bracketed(self) -> Text {
        Text::join(["(".into(), self, ")".into()], "")
    }

    pub fn tone(self, tone: Tone) -> Text {
        Text::Toned(tone, Box::new(self))
    }

    pub fn indented(self) -> Text {
        Text::join([Text::from("  "), self], "")
    }

    pub fn seen_by(self, audience: Audience, actor: Option<&Id>) -> Text {
        Text::Marked(Box::new(Marked { text: self, audience, actor: actor.cloned(), otherwise: None }))
    }

    /// Visits this text and each piece of it, in order.
    pub fn each<'a>(&'a self, visit: &mut impl FnMut(&'a Text)) {
        visit(self);
        match self {
            Text::Message(_, args) => {
                // A script's arguments come sorted by name, and whoever acts is to come first.
                let is_doer = |key: &Id| key == "actor" || key == "attacker";
                for first in [true, false] {
                    args.iter().filter(|arg| is_doer(&arg.0) == first).for_each(|arg| arg.1.each(visit));
                }
            }
            Text::Joined(parts, _) => parts.iter().for_each(|part| part.each(visit)),
            Text::Grid(rows) => rows.iter().flatten().for_each(|cell| cell.each(visit)),
            Text::Toned(_, text) => text.each(visit),
            Text::Marked(marked) => marked.text.each(visit),
            _ => {}
        }
    }

    pub fn is_empty(&self) -> bool {
        match self {
            Text::Plain(text) | Text::Verbatim(text) => text.is_empty(),
            Text::Joined(parts, _) => parts.iter().all(Text::is_empty),
            Text::Toned(_, text) => text.is_empty(),
            Text::Marked(marked) => marked.text.is_empty(),
            Text::Grid(rows) => rows.is_empty(),
            _ => false,
        }
    }

    pub fn plain(&self, language: Language) -> String {
        self.render(Look { language, colour: false })
    }

    pub fn render(&self, look: Look) -> String {
        let mut out = String::with_capacity(USUAL_LENGTH);
        self.write(look, &mut out);
        out
    }

    fn write(&self, look: Look, out: &mut String) {
        match self {
            // What scripts put between two texts.
            Text::Plain(text) if text == ": " || text == "; " => out.push_str(spaced(text, look)),
            Text::Plain(text) | Text::Verbatim(text) | Text::Actor(_, text) => push_harmless(text, out),
            Text::Marked(marked) => marked.text.write(look, out),
            Text::Number(number) => _ = write!(out, "{number}"),
            Text::Message(id, args) => out.push_str(&wording::message(look, id, args)),
            Text::Translatable(id, fallback) => match wording::translation(look, id, fallback) {
                Some(text) => out.push_str(&text),
                None => push_harmless(fallback, out),
            },
            Text::Joined(parts, separator) => write_joined(parts, separator, look, out),
            Text::Toned(tone, text) if look.colour => {
                let style = tone.style();
                _ = write!(out, "{style}{}{style:#}", text.render(look));
            }
            Text::Toned(_, text) => text.write(look, out),
            Text::Grid(rows) => out.push_str(&layout::grid(rows, look)),
        }
    }
}

fn write_joined(parts: &[Text], separator: &str, look: Look, out: &mut String) {
    for (index, part) in parts.iter().filter(|part| !part.is_empty()).enumerate() {
        if index > 0 {
            out.push_str(spaced(separator, look));
        }
        part.write(look, out);
    }
}

pub fn render_lines(lines: &[Text], look: Look) -> String {
    let mut out = String::with_capacity(USUAL_LENGTH * lines.len());
    write_joined(lines, "\n", look, &mut out);
    out
}

/// French puts a space before these as well as after.
fn spaced(separator: &str, look: Look) -> &str {
    match (separator, look.language) {
        (": ", Language::French) => " : ",
        ("; ", Language::French) => " ; ",
        _ => separator,
    }
}

/// Users' text must not be able to drive the terminal, nor to turn round the words that follow it.
pub fn harmless(character: char) -> char {
    match character {
        '\n' => '\n',
        '\t' => ' ',
        '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
        other if other.is_control() => char::REPLACEMENT_CHARACTER,
        other => other,
    }
}

fn push_harmless(text: &str, out: &mut String) {
    match text.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
        true => out.push_str(text),
        false => out.extend(text.chars().map(harmless)),
    }
}

pub fn is_harmful(character: char) -> bool {
    harmless(character) != character
}

/// A value as JSON that can be shown as it is, and that loses nothing.
pub fn harmless_json(value: &impl serde::Serialize) -> String {
    let (whole, mut json) = (serde_json::to_string(value).unwrap_or_default(), String::new());
    // JSON has escaped the control codes of ASCII but for its last. The others begin with one of two bytes.
    let mut suspects = memchr::memchr3_iter(0x7f, 0xc2, 0xe2, whole.as_bytes());
    if !suspects.any(|at| whole[at..].starts_with(is_harmful)) {
        return whole;
    }
    for letter in whole.chars() {
        match is_harmful(letter) {
            true => _ = write!(json, "\\u{:04x}", u32::from(letter)),
            false => json.push(letter),
        }
    }
    json
}

macro_rules! text_from {
    ($($source:ty),* => |$value:ident| $text:expr) => {
        $(impl From<$source> for Text {
            fn from($value: $source) -> Text {
                $text
            }
        })*
    };
}

text_from!(&str, String, &String, Id, &Id, char => |value| Text::Plain(value.to_string()));
text_from!(i64, i32, u32, usize, u64 => |value| Text::Number(value as i64));

/// Builds a [`Text::Message`]: `msg!("short-of-group-ap", needed = 3, held = 1)`.
macro_rules! msg {
    ($id:literal $(, $key:ident = $value:expr)* $(,)?) => {
        $crate::base::text::Text::Message(
            $crate::base::names::Id::new_static($id),
            vec![$(($crate::base::names::Id::new_static(stringify!($key)), $crate::base::text::Text::from($value))),*],
        )
    };
}
pub(crate) use msg;
