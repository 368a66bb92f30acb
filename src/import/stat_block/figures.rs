//! Rows of headings over rows of numbers, wherever the lines were broken.

use super::{FIGURES, Value};
use crate::base::error::Place;
use crate::base::names::{self, Id};
use crate::fallout::stats::SPECIAL;
use crate::import::words;

/// A lone number this large, where there is one too many, is the page's.
const LEAST_PAGE: i64 = 100;
/// More than any block has in one row.
const MAX_FIGURES: usize = 100;

pub enum Cell {
    Label(Id),
    /// A number with its unit and its brackets, a dash, or Immune.
    Figure(String),
}

fn past_figure(text: &str) -> Option<&str> {
    let rest = match words::number(text.trim_start_matches('+')) {
        Some((_, rest)) if text.starts_with('+') => words::past_die(rest),
        Some((_, rest)) => {
            let rest = rest.strip_prefix([',', '.']).and_then(|rest| rest.strip_prefix('5')).unwrap_or(rest);
            let unit = words::leading(rest.trim_start(), &["kg", "lb", "lbs", "die"]);
            unit.map_or(rest, |(unit, after)| if unit == "die" { words::past_die(rest) } else { after })
        }
        None => text.strip_prefix(['-', '–', '—', '−']).or_else(|| words::after(text, "immune"))?,
    };
    let Some(inside) = rest.trim_start().strip_prefix('(') else { return Some(rest) };
    let rest = inside.split_once(')').map_or("", |(_, rest)| rest);
    Some(rest.trim_start().strip_prefix([';', ',']).unwrap_or(rest))
}

/// The cells of a line, if it holds nothing else.
pub fn cells(line: &str) -> Option<Vec<Cell>> {
    let is_between = |mark: char| !mark.is_alphanumeric() && !"+-–—−(".contains(mark);
    let (mut cells, mut rest) = (Vec::new(), line.trim_start_matches(is_between));
    while !rest.is_empty() {
        if cells.len() >= MAX_FIGURES {
            return None;
        }
        if let Some((label, after)) = words::leading(rest, &FIGURES) {
            let labels = if label == "special" { SPECIAL.map(Id::from).into() } else { vec![label] };
            cells.extend(labels.into_iter().map(Cell::Label));
            rest = after;
        } else {
            let after = past_figure(rest)?;
            cells.push(Cell::Figure(rest[..rest.len() - after.len()].to_owned()));
            rest = after;
        }
        rest = rest.trim_start_matches(is_between);
    }
    Some(cells)
}

pub fn has_label(line: &str) -> bool {
    cells(line).is_some_and(|cells| cells.iter().any(|cell| matches!(cell, Cell::Label(_))))
}

type Figure = (String, Place);

/// Whether a figure goes on from those before it, as in `4 (Torso) 1 (Face)`: it names only other locations.
fn is_elsewhere(value: &Figure, next: &Figure) -> bool {
    let places = |text: &str| -> Vec<Id> {
        let named = text.split(|mark| !words::is_letter(mark)).filter(|word| !word.is_empty());
        named.map(|word| names::standard(word, &["all"])).collect()
    };
    let (before, after) = (places(&value.0), places(&next.0));
    [&value.0, &next.0].iter().all(|text| text.contains('('))
        && !before.iter().chain(&after).any(|word| word == "all")
        && !after.iter().any(|word| before.contains(word))
}

/// Headings, and the figures that have followed them so far.
#[derive(Default)]
pub struct Row {
    labels: Vec<(Id, Place)>,
    figures: Vec<Figure>,
}

impl Row {
    /// Whether a heading would start another row.
    pub fn has_figures(&self) -> bool {
        !self.figures.is_empty()
    }

    pub fn len(&self) -> usize {
        self.labels.len() + self.figures.len()
    }

    pub fn push(&mut self, cell: Cell, place: &Place) {
        match cell {
            Cell::Label(label) => self.labels.push((label, place.clone())),
            Cell::Figure(text) => self.figures.push((text, place.clone())),
        }
    }

    /// One value for each heading, if some way of grouping the figures gives just that many.
    fn grouped(&self, figures: &[&Figure]) -> Option<Vec<Figure>> {
        let ways: [fn(&Figure, &Figure) -> bool; 3] =
            [|_, _| false, |value, next| value.1 == next.1 && is_elsewhere(value, next), is_elsewhere];
        let group = |goes_on: fn(&Figure, &Figure) -> bool| {
            let mut values: Vec<Figure> = Vec::new();
            for &figure in figures {
                match values.last_mut().filter(|value| value.0.ends_with([';', ',']) || goes_on(value, figure)) {
                    Some(value) => *value = (format!("{} {}", value.0, figure.0), figure.1.clone()),
                    None => values.push(figure.clone()),
                }
            }
            values
        };
        ways.into_iter().map(group).find(|values| values.len() == self.labels.len())
    }

    /// Pairs the headings with their values. Where they do not pair off, no number is guessed: the lines are unread.
    pub fn close(self, values: &mut Vec<Value>, unread: &mut Vec<Place>) {
        let is_alone = |figure: &Figure| self.figures.iter().filter(|other| other.1 == figure.1).count() == 1;
        let without_pages = |least: i64| {
            let is_page = |figure: &&Figure| figure.0.parse().is_ok_and(|page: i64| page >= least) && is_alone(figure);
            let (pages, figures): (Vec<&Figure>, Vec<&Figure>) = self.figures.iter().partition(is_page);
            Some((self.grouped(&figures)?, pages))
        };
        let is_small = self.figures.len() <= MAX_FIGURES;
        match [i64::MAX, LEAST_PAGE, 0].into_iter().filter(|_| is_small).find_map(without_pages) {
            Some((figures, pages)) => {
                unread.extend(pages.into_iter().map(|page| page.1.clone()));
                let value =
                    |((label, _), (text, place)): (&(Id, Place), Figure)| Value { label: label.clone(), text, place };
                values.extend(self.labels.iter().zip(figures).map(value));
            }
            // Notes leave a key empty.
            None if self.labels.len() == 1 && self.figures.is_empty() => {}
            None => {
                unread.extend(self.labels.into_iter().map(|label| label.1));
                unread.extend(self.figures.into_iter().map(|figure| figure.1));
            }
        }
    }
}
