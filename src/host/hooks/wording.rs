//! A script's words, and the limit on their size. A text can hold another many times, so it is measured before it is built.

use super::{Class, Live, Member};
use crate::base::error::{Error, Result, error};
use crate::base::names::{self, Id};
use crate::base::text::{self, Text, Tone};
use crate::host::play::Play;

/// In bytes, once it is written out.
pub const MAX_TEXT: usize = 1 << 20;
const MAX_NESTING: usize = 32;
/// The least that a piece counts for, which bounds how many there are.
const SMALL: usize = 5;
/// What a byte costs of a script's budget, which bounds all the labels and lines that the host can be made to hold.
const BYTE_COST: u64 = 3;

/// Words that a script has put together. They are looked up only if they are shown.
pub enum Wording {
    Words { words: Live, args: Live, tone: Option<Tone> },
    Name(Id),
    Word { id: Id, otherwise: Id },
    Joined(Vec<Live>),
    Grid(Vec<Vec<Live>>),
}

impl Class for Wording {
    const NAME: &str = "Text";
    const CAN_BE_KEPT: bool = true;
    const HELP: &str =
        "Words for the GM, made by `host.text`, `host.name`, `host.word` or `host.grid`. Join them with `..`.";
    const MEMBERS: &[&[Member<Self>]] = &[];

    fn label(&self, play: &Play) -> Text {
        let texts = |parts: &Vec<Live>| parts.iter().map(|part| part.written(play)).collect();
        match self {
            Wording::Words { words, args, tone } => {
                let text = words.filled(play, args).unwrap_or_else(|error| error.message.clone());
                tone.iter().fold(text, |text, tone| text.tone(*tone))
            }
            Wording::Name(id) => Text::name(id),
            Wording::Word { id, otherwise } => Text::Translatable(format!("typed-{id}").into(), otherwise.to_string()),
            Wording::Joined(parts) => Text::Joined(texts(parts), ""),
            Wording::Grid(rows) => Text::Grid(rows.iter().map(texts).collect()),
        }
    }
}

impl Wording {
    /// These words as a value for a script, unless they are too big to show.
    pub fn checked(self) -> Result<Live> {
        Measure { play: None, depth: 0 }.wording(&self)?;
        Ok(Live::object(self))
    }
}

pub fn text_too_big() -> Error {
    error!("text-too-big", limit = MAX_TEXT >> 20, depth = MAX_NESTING)
}

fn is_message(words: &str) -> bool {
    !words.contains(' ') && words.contains('-') && text::has_message(words)
}

/// The words before the first `{name}`, that name, and the words after it.
fn split_blank(words: &str) -> Option<(&str, &str, &str)> {
    let (before, after) = words.split_once('{')?;
    after.split_once('}').map(|(name, after)| (before, name, after))
}

/// A script's tables are sorted, and may be long. The host's are short.
fn position(args: &[(Id, Live)], name: &str) -> Option<usize> {
    args.binary_search_by(|arg| arg.0.as_str().cmp(name)).ok().or_else(|| args.iter().position(|arg| arg.0 == name))
}

impl Live {
    /// This in words or, if it is too big for that, a sentence that says so.
    pub fn to_text(&self, play: &Play) -> Text {
        Measure { play: Some(play), depth: 0 }
            .live(self)
            .map_or_else(|error| error.message.clone(), |_| self.written(play))
    }

    /// A script's words: a catalogue entry if this string names one, or else itself with each `{name}` filled in.
    pub fn wording(&self, play: &Play, args: &Live) -> Result<Text> {
        let size = Measure { play: Some(play), depth: 0 }.words(self, args)?;
        play.rules.scripts.spend(size as u64 * BYTE_COST)?;
        self.filled(play, args)
    }

    fn written(&self, play: &Play) -> Text {
        match self {
            Live::Nil | Live::Function(_) | Live::State(..) => "".into(),
            Live::Flag(flag) => flag.to_string().into(),
            Live::Integer(number) => (*number).into(),
            Live::Real(number) => number.to_string().into(),
            Live::String(text) => text.into(),
            Live::List(items) => Text::list(items.iter().map(|item| item.written(play))),
            Live::Table(entries) => {
                Text::list(entries.iter().map(|(key, value)| Text::join([key.into(), value.written(play)], " ")))
            }
            Live::Object(object) => object.label(play),
        }
    }

    fn filled(&self, play: &Play, args: &Live) -> Result<Text> {
        let Live::String(words) = self else { return Ok(self.written(play)) };
        let args = args.entries()?;
        if is_message(words) {
            let args = args.iter().map(|(key, value)| (key.clone(), value.written(play)));
            return Ok(Text::Message(words.clone(), args.collect()));
        }
        let (mut parts, mut rest) = (Vec::new(), words.as_str());
        while let Some((before, name, after)) = split_blank(rest).filter(|_| !args.is_empty()) {
            let Some(index) = position(args, name) else {
                return Err(names::unknown(name, "field", args.iter().map(|arg| &arg.0)));
            };
            parts.extend([before.into(), args[index].1.written(play)]);
            rest = after;
        }
        parts.push(rest.into());
        Ok(Text::Joined(parts, ""))
    }
}

/// Sizes in bytes. Each is within the limit, so measuring stops soon after that is passed.
#[derive(Clone, Copy)]
struct Measure<'a> {
    /// Without one, names and the catalogue's words are not looked up. They are when the text is shown.
    play: Option<&'a Play>,
    depth: usize,
}

fn within_limit(size: usize) -> Result<usize> {
    if size > MAX_TEXT { Err(text_too_big()) } else { Ok(size.max(SMALL)) }
}

fn total(mut sizes: impl Iterator<Item = Result<usize>>) -> Result<usize> {
    sizes.try_fold(0, |total, size| within_limit(total + size?))
}

impl Measure<'_> {
    fn shown(self, text: impl FnOnce(&Play) -> Text) -> Result<usize> {
        within_limit(self.play.map_or(0, |play| text(play).plain(play.rules.language.get()).len()))
    }

    fn live(self, live: &Live) -> Result<usize> {
        match live {
            Live::String(text) => within_limit(text.len()),
            Live::List(items) => total(items.iter().map(|item| Ok(self.live(item)? + 2))).and_then(within_limit),
            Live::Table(entries) => total(entries.iter().map(|(key, value)| Ok(key.len() + self.live(value)? + 3))),
            _ => match live.downcast::<Wording>() {
                Some(wording) => Measure { depth: self.depth + 1, ..self }.wording(&wording),
                None => self.shown(|play| live.written(play)),
            },
        }
    }

    fn wording(self, wording: &Wording) -> Result<usize> {
        match wording {
            _ if self.depth > MAX_NESTING + 1 => Err(text_too_big()),
            Wording::Words { words, args, .. } => self.words(words, args),
            Wording::Name(id) => within_limit(id.len()),
            Wording::Word { id, otherwise } => within_limit(id.len().max(otherwise.len())),
            Wording::Joined(parts) => total(parts.iter().map(|part| self.live(part))),
            Wording::Grid(rows) => self.grid(rows),
        }
    }

    fn words(self, words: &Live, args: &Live) -> Result<usize> {
        let (Live::String(words), Live::Table(args)) = (words, args) else {
            return within_limit(self.live(words)?.max(self.live(args)?));
        };
        // Those that no blank uses count too: they are held, and how deep they nest is limited.
        let mut sizes = Vec::with_capacity(args.len());
        let held = total(args.iter().map(|arg| self.live(&arg.1).inspect(|size| sizes.push(*size))))?;
        if self.play.is_some() && is_message(words) {
            // An entry may use an argument several times. Words that are not put together yet are stood in for.
            let stand_in = |play: &Play, value: &Live, size: usize| match value {
                Live::List(_) | Live::Table(_) | Live::Object(_) => " ".repeat(size).into(),
                _ => value.written(play),
            };
            let args = |play: &Play| {
                args.iter().zip(sizes).map(|((key, value), size)| (key.clone(), stand_in(play, value, size))).collect()
            };
            return Ok(self.shown(|play| Text::Message(words.clone(), args(play)))?.max(held));
        }
        let (mut size, mut rest) = (0, words.as_str());
        while let Some((before, name, after)) = split_blank(rest) {
            let Some(index) = position(args, name) else { break };
            (size, rest) = (within_limit(size + before.len() + sizes[index])?, after);
        }
        within_limit((size + rest.len()).max(held))
    }

    /// Every cell but the last of its row is padded to the width of its column.
    fn grid(self, rows: &[Vec<Live>]) -> Result<usize> {
        let (mut widths, mut heights, mut held, mut last_cells) = (Vec::new(), Vec::new(), 0, 0);
        for row in rows {
            for (column, cell) in row.iter().enumerate() {
                let size = self.live(cell)?;
                held = within_limit(held + size)?;
                if column + 1 == row.len() {
                    last_cells += size;
                } else if column == widths.len() {
                    widths.push(size);
                    heights.push(1);
                } else {
                    (widths[column], heights[column]) = (size.max(widths[column]), heights[column] + 1);
                }
            }
        }
        let padded = widths
            .iter()
            .zip(heights)
            .map(|(width, height): (_, usize)| within_limit((width + 2).saturating_mul(height)));
        within_limit(total(padded)? + last_cells + rows.len())
    }
}
