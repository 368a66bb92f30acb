//! The figures of a chart, and its bars in the terminal.

use super::figures::{field_name, percent};
use crate::base::text::{Language, Text, Tone, msg};
use crate::odds::{Distribution, number};
use itertools::Itertools;

const MAX_BARS: usize = 24;
const BAR_WIDTH: f64 = 24.0;
/// Values at either end that are less likely than this in all share one bar.
const TAIL: f64 = 0.002;

#[derive(Default)]
pub struct Plot {
    pub title: String,
    /// What the two axes measure.
    pub across: Option<Text>,
    pub up: Option<Text>,
    pub labels: Vec<String>,
    pub series: Vec<Series>,
    /// Whether the values are means instead of chances.
    pub of_means: bool,
    pub as_lines: bool,
}

pub struct Series {
    pub name: Text,
    /// One for each label.
    pub values: Vec<Option<f64>>,
}

/// A bar that is `share` of the full width, to an eighth of a character.
pub fn bar(share: f64) -> Text {
    let eighths = (share.clamp(0.0, 1.0) * BAR_WIDTH * 8.0).round() as usize;
    let end = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8];
    format!("{}{end}", "█".repeat(eighths / 8)).into()
}

/// Groups ascending values into few enough bars. Gives the index of each bar's first value.
fn bar_starts(values: &[f64], weights: &[f64]) -> Vec<usize> {
    let tail = |weights: &mut dyn Iterator<Item = &f64>| {
        let sums = weights.scan(0.0, |sum, weight| {
            *sum += weight;
            Some(*sum)
        });
        sums.take_while(|sum| *sum < TAIL).count()
    };
    let (low, high) = (tail(&mut weights.iter()), values.len() - tail(&mut weights.iter().rev()));
    if low >= high {
        return vec![0];
    }
    // Round widths that start at round values.
    let widths = (-6..20).flat_map(|power| [1.0, 2.0, 5.0].map(|step| step * 10f64.powi(power)));
    let starts = |width: f64| -> Vec<usize> {
        let starts_bar = |index: &usize| (values[*index] / width).floor() != (values[index - 1] / width).floor();
        let starts = [0, low].into_iter().chain((low + 1..high).filter(starts_bar)).chain([high]);
        starts.dedup().take(MAX_BARS + 1).collect()
    };
    let mut starts = widths.map(starts).find(|starts| starts.len() <= MAX_BARS).unwrap_or(vec![0]);
    starts.retain(|start| *start < values.len());
    starts
}

impl Plot {
    /// The chances of one field in one or two cases, on the same bars.
    pub fn of_fields(title: &str, id: &str, fields: &[(Text, &Distribution)]) -> Plot {
        let all = fields.iter().flat_map(|(_, field)| field.iter());
        let all: Vec<_> = all.sorted_by(|a, b| number(&a.0).total_cmp(&number(&b.0))).collect();
        let merged = all.chunk_by(|a, b| number(&a.0) == number(&b.0));
        let (values, weights): (Vec<_>, Vec<f64>) =
            merged.map(|same| (&same[0].0, same.iter().map(|one| one.1).sum::<f64>())).unzip();
        let sizes: Vec<f64> = values.iter().map(|value| number(value)).collect();
        let starts = bar_starts(&sizes, &weights);
        let label = |(start, end): (usize, usize)| match end - start {
            1 => values[start].to_string(),
            _ if end == values.len() => format!("{}+", values[start]),
            _ => format!("{}..{}", values[start], values[end - 1]),
        };
        let series = |(name, field): &(Text, &Distribution)| {
            let mut chances = vec![0.0; starts.len()];
            for (value, chance) in field.iter() {
                chances[starts.partition_point(|start| sizes[*start] <= number(&value)) - 1] += chance;
            }
            Series { name: name.clone(), values: chances.into_iter().map(Some).collect() }
        };
        Plot {
            title: title.to_owned(),
            across: Some(field_name(id)),
            up: Some(msg!("chart-chance")),
            labels: starts.iter().copied().chain([values.len()]).tuple_windows().map(label).collect(),
            series: fields.iter().map(series).collect(),
            ..Plot::default()
        }
    }

    pub fn highest(&self) -> f64 {
        self.series.iter().flat_map(|series| series.values.iter().flatten()).fold(f64::MIN_POSITIVE, |a, b| a.max(*b))
    }

    fn chances(&self, series: usize) -> impl Iterator<Item = f64> {
        self.series[series].values.iter().map(|value| value.unwrap_or(0.0))
    }

    fn grid(&self, headings: Vec<Text>, cells: impl Fn(usize) -> Vec<Text>) -> Text {
        let heading = self.across.iter().cloned().chain(headings).map(|cell| cell.tone(Tone::Faint)).collect();
        let width = self.labels.iter().map(String::len).max().unwrap_or(0);
        let row = |(index, label): (usize, &String)| [vec![format!("{label:>width$}").into()], cells(index)].concat();
        Text::Grid([heading].into_iter().chain(self.labels.iter().enumerate().map(row)).collect())
    }

    /// One series, with the chance of each value or more.
    pub fn bars_with_totals(&self, language: Language) -> Text {
        self.grid(vec![msg!("chart-chance"), msg!("chart-or-more"), "".into()], |index| {
            let chance = self.chances(0).nth(index).unwrap_or(0.0);
            let or_more = column(self.chances(0).skip(index).sum(), language).tone(Tone::Faint);
            vec![column(chance, language), or_more, bar(chance / self.highest())]
        })
    }

    /// Every series, side by side under `headings`.
    pub fn bars(&self, headings: &[&str], language: Language) -> Text {
        let headings = headings.iter().flat_map(|heading| [Text::from(*heading), "".into()]);
        self.grid(headings.collect(), |index| {
            let chances = (0..self.series.len()).filter_map(|series| self.chances(series).nth(index));
            chances.flat_map(|chance| [column(chance, language), bar(chance / self.highest())]).collect()
        })
    }
}

fn column(chance: f64, language: Language) -> Text {
    format!("{:>7}", percent(chance, language)).split_off(usize::from(language == Language::English)).into()
}
