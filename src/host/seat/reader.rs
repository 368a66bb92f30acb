//! Sifting a line for a player or the display.
//!
//! A line is the GM's unless it is marked, or holds a message that `rules/seats/` lists. A message within another goes
//! with it, unless it is listed too. Figures that stand in no message are the doer's. For a message that is withheld
//! there may stand its `rough-ID` in the catalogue, where HP are told in words; or its `told-ID`; or some of its
//! arguments, as `instead` lists them.

use super::Seat;
use super::marks::{Marks, Reach, marks};
use super::sight::{Detail, Sight, is_list, rough_state};
use crate::base::error::Result;
use crate::base::names::Id;
use crate::base::text::{self, Audience, Marked, Text, msg};
use crate::host::play::Play;
use std::cell::Cell;
use std::rc::Rc;

/// What becomes of a piece of a line.
enum Sifted {
    Kept(Text),
    Withheld,
    /// It names a hidden actor, and takes with it all but the other items of a list.
    Spoilt,
}

/// What a piece stands in.
#[derive(Clone, Copy, PartialEq)]
enum Within {
    Line,
    /// A message that is withheld, and whose stand-in may use it.
    StandIn,
    /// Something that this seat may read.
    Open,
}

#[derive(Clone, Copy)]
struct Place<'a> {
    within: Within,
    /// The first actor that the piece names; or else that of what holds it, up to the line's heading.
    doer: Option<&'a Id>,
    /// Whether the line and all those above it name only the party.
    is_among_friends: bool,
    /// Whether it is known to name nobody, as what holds it does.
    is_nameless: bool,
}

pub(super) struct Reader<'a> {
    sight: Sight<'a>,
    marks: Rc<Marks>,
    /// Whether what is not listed may be read, if it is about the party alone.
    pub is_whole: bool,
    /// Whether what is listed may be. The GM's bookkeeping has the same words as play.
    pub is_aloud: bool,
    /// Whether the line so far has something that is meant for this seat, and not just names and commas.
    is_meant: Cell<bool>,
}

pub(super) fn named_in(text: &Text) -> Vec<Id> {
    let mut named = Vec::new();
    text.each(&mut |part| {
        if let Text::Actor(id, _) = part {
            named.push(id.clone());
        }
    });
    named
}

fn has_figures(text: &Text) -> bool {
    let mut found = false;
    text.each(&mut |part| {
        found |= match part {
            Text::Number(_) => true,
            Text::Plain(words) | Text::Verbatim(words) => {
                // An id such as `scav_1` is no figure.
                let mut words = words.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
                words.any(|word| word.starts_with(|letter: char| letter.is_ascii_digit()))
            }
            _ => false,
        }
    });
    found
}

/// The one piece that a text is made of, if it is not made of several.
fn bare(text: &Text) -> &Text {
    match text {
        Text::Toned(_, inner) => bare(inner),
        Text::Joined(parts, _) if parts.len() == 1 => bare(&parts[0]),
        other => other,
    }
}

fn is_detail(text: &Text) -> bool {
    match bare(text) {
        Text::Plain(words) => words.starts_with(' '),
        Text::Joined(parts, _) => parts.iter().find(|part| !part.is_empty()).is_some_and(is_detail),
        Text::Marked(marked) => is_detail(&marked.text),
        _ => false,
    }
}

/// A detail whose heading is withheld must not seem to belong to the one before.
fn outdented(mut text: Text) -> Text {
    if let Text::Joined(parts, _) = &mut text {
        parts.retain(|part| !part.is_empty());
        if parts.first().is_some_and(is_punctuation) {
            parts.remove(0);
        }
    }
    text
}

fn is_punctuation(text: &Text) -> bool {
    matches!(bare(text), Text::Plain(words) if !words.contains(char::is_alphanumeric))
}

/// The rough state in a message that has `max`, and `after` or `hp`.
fn state_in(args: &[(Id, Text)]) -> Text {
    let figure = |key: &str| match args.iter().find(|arg| arg.0 == key) {
        Some((_, Text::Number(number))) => Some(*number as f64),
        _ => None,
    };
    figure("after").or(figure("hp")).zip(figure("max")).map_or("".into(), |(left, most)| rough_state(left, most))
}

impl<'a> Reader<'a> {
    pub fn new(play: &'a Play, seat: &Seat) -> Result<Reader<'a>> {
        let (sight, marks) = (Sight::of(play, seat)?, marks(&play.rules)?);
        Ok(Reader { sight, marks, is_whole: false, is_aloud: true, is_meant: false.into() })
    }

    fn are_friends(&self, actors: &[Id]) -> bool {
        actors.iter().all(|actor| self.sight.is_friend(actor))
    }

    /// Those from `from` on. The earlier ones say whom these are about.
    pub fn lines(&self, lines: &[Text], from: usize) -> Vec<Text> {
        let (mut heading, mut latest, mut kept) = (Vec::new(), Vec::new(), Vec::new());
        let (mut is_among_friends, mut lacks_heading) = (true, false);
        for (index, line) in lines.iter().enumerate() {
            let (named, is_heading) = (named_in(line), !is_detail(line));
            let is_nameless = named.is_empty();
            is_among_friends &= self.are_friends(&named);
            // A rule may put in a word in the middle of a foe's attack, and the details after it are still the foe's.
            let is_aside = matches!(line, Text::Marked(_)) && self.are_friends(&named) && !self.are_friends(&heading);
            match is_heading {
                _ if is_nameless || is_aside => {}
                true => (heading, latest) = (named, Vec::new()),
                false => latest = named,
            }
            // A detail that names nobody may be about the heading's doer or the last to be named.
            let doer = latest.first().filter(|last| !self.sight.is_friend(last)).or(heading.first());
            let is_of_hidden = heading.iter().chain(&latest).any(|id| self.sight.is_blind_to(id));
            if index >= from && !(is_of_hidden && is_nameless && !is_heading) {
                let within = if self.is_whole && is_among_friends { Within::Open } else { Within::Line };
                let leaves_gap = is_heading && !is_nameless && !is_aside;
                let line = self.line(line, Place { within, doer, is_among_friends, is_nameless });
                let is_orphan = lacks_heading && !is_heading;
                lacks_heading = line.is_none() && (leaves_gap || lacks_heading);
                kept.extend(line.map(|line| if is_orphan { outdented(line) } else { line }));
            }
        }
        kept
    }

    fn line(&self, line: &Text, place: Place) -> Option<Text> {
        self.is_meant.set(place.within == Within::Open);
        let Sifted::Kept(text) = self.sift(line, place) else { return None };
        (self.is_meant.get() && !text.is_empty() && !self.sight.is_leaked_in(&text)).then_some(text)
    }

    /// Something said to this seat, which it may read unless that sets figures beside a foe's name.
    pub fn addressed(&self, text: &Text) -> Option<Text> {
        let is_among_friends = self.are_friends(&named_in(text));
        let kept = self.line(text, Place { within: Within::Open, doer: None, is_among_friends, is_nameless: false })?;
        (!has_figures(&kept) || self.are_friends(&named_in(&kept))).then_some(kept)
    }

    fn sift(&self, text: &Text, place: Place) -> Sifted {
        let mut first = None;
        if !place.is_nameless {
            text.each(&mut |part| {
                if let (Text::Actor(id, _), None) = (part, first) {
                    first = Some(id);
                }
            });
        }
        let place = Place { doer: first.or(place.doer), is_nameless: first.is_none(), ..place };
        match text {
            Text::Actor(id, _) if self.sight.is_blind_to(id) => Sifted::Spoilt,
            Text::Actor(..) => Sifted::Kept(text.clone()),
            Text::Toned(tone, inner) => match self.sift(inner, place) {
                Sifted::Kept(inner) => Sifted::Kept(inner.tone(*tone)),
                other => other,
            },
            Text::Marked(marked) => self.marked(marked, place),
            Text::Message(id, args) => self.message(id, args, place),
            Text::Joined(parts, separator) => self.joined(parts, separator, place),
            Text::Grid(rows) => {
                let rows: Vec<_> = rows.iter().filter_map(|cells| self.row(cells, place)).collect();
                if rows.is_empty() { Sifted::Withheld } else { Sifted::Kept(Text::Grid(rows)) }
            }
            _ if is_punctuation(text)
                || place.within != Within::Line && !has_figures(text)
                || self.sight.is_among(Audience::Party, place.doer) =>
            {
                Sifted::Kept(text.clone())
            }
            _ => Sifted::Withheld,
        }
    }

    fn marked(&self, marked: &Marked, place: Place) -> Sifted {
        if marked.actor.as_ref().is_some_and(|actor| self.sight.is_blind_to(actor)) {
            return Sifted::Spoilt;
        }
        let is_among = self.sight.is_among(marked.audience, marked.actor.as_ref().or(place.doer));
        let Some(text) = is_among.then_some(&marked.text).or(marked.otherwise.as_ref()) else {
            return Sifted::Withheld;
        };
        self.is_meant.set(true);
        self.sight.less_hidden(text).map_or(Sifted::Spoilt, Sifted::Kept)
    }

    fn row(&self, cells: &[Text], place: Place) -> Option<Vec<Text>> {
        let named: Vec<Id> = cells.iter().flat_map(named_in).collect();
        let place = Place { doer: named.first().or(place.doer), ..place };
        let was_meant = self.is_meant.replace(place.within == Within::Open);
        let cell = |cell| match self.sift(cell, place) {
            Sifted::Kept(cell) => Some(cell),
            Sifted::Withheld => Some("".into()),
            Sifted::Spoilt => None,
        };
        let row = cells.iter().map(cell).collect::<Option<Vec<_>>>().filter(|_| self.is_meant.get());
        self.is_meant.set(was_meant || row.is_some());
        row
    }

    fn joined(&self, parts: &[Text], separator: &'static str, place: Place) -> Sifted {
        // What is run together, such as dice in their brackets, makes no sense in part. A name does.
        let is_one_piece = separator.is_empty() && !parts.iter().any(|part| matches!(bare(part), Text::Actor(..)));
        let (mut kept, mut is_spoilt, mut follows_gap) = (Vec::<Text>::new(), false, false);
        for part in parts.iter().filter(|part| !part.is_empty()) {
            match self.sift(part, place) {
                Sifted::Kept(part) if follows_gap && is_punctuation(&part) => {}
                Sifted::Kept(part) => {
                    kept.push(part);
                    follows_gap = false;
                }
                Sifted::Withheld if is_one_piece => return Sifted::Withheld,
                Sifted::Withheld => follows_gap = true,
                Sifted::Spoilt if is_list(parts, separator) => is_spoilt = true,
                Sifted::Spoilt => return Sifted::Spoilt,
            }
        }
        while follows_gap && kept.pop_if(|last| is_punctuation(last)).is_some() {}
        match kept.is_empty() {
            true if is_spoilt => Sifted::Spoilt,
            true if follows_gap => Sifted::Withheld,
            _ => Sifted::Kept(Text::Joined(kept, separator)),
        }
    }

    fn detail(&self, listed: Option<Reach>, place: Place) -> Detail {
        let is_shown = match (listed, place.doer) {
            (Some(Reach::Health), Some(doer)) => return self.sight.health(doer),
            (None, _) => place.within == Within::Open,
            (Some(Reach::Gm | Reach::Health), _) => false,
            (Some(Reach::Party), _) => place.is_among_friends,
            (Some(Reach::Doer), doer) => self.sight.is_among(Audience::Party, doer),
            (Some(Reach::Everyone), _) => true,
        };
        if is_shown { Detail::Numbers } else { Detail::Nothing }
    }

    fn message(&self, id: &Id, args: &[(Id, Text)], place: Place) -> Sifted {
        let listed = self.marks.lines.get(id).copied().filter(|_| self.is_aloud);
        let (detail, was_meant) = (self.detail(listed, place), self.is_meant.get());
        // What is only the GM's for its own words, as a refusal is for "+force", takes nothing from what it holds.
        let is_open = detail == Detail::Numbers || listed == Some(Reach::Gm) && place.within == Within::Open;
        let inner = Place { within: if is_open { Within::Open } else { Within::StandIn }, ..place };
        let (mut kept, mut has_gap) = (Vec::new(), false);
        for (key, arg) in args {
            let is_its_own = matches!(bare(arg), Text::Number(_) | Text::Plain(_));
            let arg = match if is_its_own { Sifted::Kept(arg.clone()) } else { self.sift(arg, inner) } {
                Sifted::Kept(arg) => arg,
                Sifted::Spoilt => return Sifted::Spoilt,
                Sifted::Withheld => {
                    has_gap = true;
                    "".into()
                }
            };
            kept.push((key.clone(), arg));
        }
        let shown = match detail {
            Detail::Numbers if !has_gap => Some(Text::Message(id.clone(), kept)),
            _ if listed.is_none() => None,
            _ => self.stand_in(id, kept, (detail == Detail::Words).then(|| state_in(args))),
        };
        self.is_meant.set(was_meant || shown.is_some());
        shown.map_or(Sifted::Withheld, Sifted::Kept)
    }

    /// `state` is given where HP are told in words.
    fn stand_in(&self, id: &Id, mut args: Vec<(Id, Text)>, state: Option<Text>) -> Option<Text> {
        let twin = |prefix| Some(smol_str::format_smolstr!("{prefix}-{id}")).filter(|twin| text::has_message(twin));
        if let Some(keys) = self.marks.instead.get(id) {
            let kept = keys.iter().filter_map(|key| args.iter().find(|arg| arg.0 == *key && !arg.1.is_empty()));
            return kept.map(|arg| arg.1.clone()).reduce(|title, rest| msg!("told-line", title = title, rest = rest));
        }
        let twin = state.as_ref().and_then(|_| twin("rough")).or_else(|| twin("told"))?;
        args.extend(state.map(|state| ("state".into(), state)));
        Some(Text::Message(twin, args))
    }
}
