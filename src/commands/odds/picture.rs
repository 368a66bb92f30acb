//! A chart as an SVG file, or for a page to draw.

use super::chart::{Plot, Series};
use super::figures::{decimal, percent};
use crate::base::text::{Language, Text};
use itertools::Itertools;
use serde_json::{Value, json};
use std::fmt::Write;

/// How every picture of ours starts, which tells it from a GM's own.
pub const SVG_START: &str = "<svg class=\"overseer-odds\"";
/// The edges of the plotting area, in a picture 720 wide.
const LEFT: f64 = 70.0;
const RIGHT: f64 = 700.0;
const TOP: f64 = 50.0;
const BOTTOM: f64 = 330.0;
/// Okabe and Ito's colours, which colour-blind readers can tell apart.
const COLOURS: [&str; 7] = ["#0072b2", "#e69f00", "#009e73", "#d55e00", "#cc79a7", "#56b4e9", "#000000"];

fn escaped(text: &str) -> String {
    let allowed = text.replace(['\u{fffe}', '\u{ffff}'], "");
    allowed.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

impl Plot {
    /// The bottom and top of the vertical axis, and the step between its lines.
    fn scale(&self) -> (f64, f64, f64) {
        let lowest = self.series.iter().flat_map(|series| series.values.iter().flatten()).fold(0.0, |a, b| b.min(a));
        let steps = (-3..20).flat_map(|power| [1.0, 2.0, 5.0].map(|step| step * 10f64.powi(power)));
        let step = steps.into_iter().find(|step| step * 6.0 >= self.highest() - lowest).unwrap_or(f64::MAX);
        ((lowest / step).floor() * step, (self.highest() / step - 1e-9).ceil().max(1.0) * step, step)
    }

    /// The labels of the vertical axis, from the bottom up, each with its value.
    fn ticks(&self, language: Language) -> impl Iterator<Item = (f64, String)> {
        let (low, high, step) = self.scale();
        (0..=((high - low) / step).round() as u32).map(move |line| low + step * f64::from(line)).map(move |value| {
            (value, if self.of_means { decimal(value, 2, language) } else { percent(value, language) })
        })
    }

    /// For a page, with each value as a share of the axis.
    pub fn to_json(&self, language: Language) -> Value {
        let (low, high, _) = self.scale();
        let series = |series: &Series| {
            let shares = series.values.iter().map(|value| value.map_or(0.0, |value| (value - low) / (high - low)));
            json!({ "name": series.name.plain(language), "shares": shares.collect_vec() })
        };
        json!({
            "title": self.title,
            "across": Text::list(self.across.clone()).plain(language),
            "labels": self.labels,
            "ticks": self.ticks(language).map(|tick| tick.1).collect_vec(),
            "series": self.series.iter().map(series).collect_vec(),
        })
    }

    pub fn to_svg(&self, language: Language) -> String {
        let legend = if self.series.len() > 1 { self.series.as_slice() } else { &[] };
        let height = BOTTOM + 60.0 + 20.0 * legend.len() as f64;
        let mut svg = format!(
            "{SVG_START} xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 720 {height}\" \
             font-family=\"sans-serif\" font-size=\"12\">\n<rect width=\"720\" height=\"{height}\" fill=\"white\"/>\n"
        );
        let mut words = String::new();
        let mut text = |x: f64, y: f64, anchor: &str, text: Text| {
            let text = escaped(&text.plain(language));
            _ = writeln!(words, "<text x=\"{x:.1}\" y=\"{y:.1}\" text-anchor=\"{anchor}\">{text}</text>");
        };
        text(360.0, 20.0, "middle", Text::from(&self.title));
        text(10.0, TOP - 12.0, "start", Text::list(self.up.clone()));
        text((LEFT + RIGHT) / 2.0, BOTTOM + 40.0, "middle", Text::list(self.across.clone()));

        let ((low, high, _), slot) = (self.scale(), (RIGHT - LEFT) / self.labels.len() as f64);
        let x = |index: usize| LEFT + slot * (index as f64 + 0.5);
        let y = |value: f64| BOTTOM - (BOTTOM - TOP) * (value - low) / (high - low);
        for (value, label) in self.ticks(language) {
            _ = writeln!(svg, "<path d=\"M{LEFT} {:.1}H{RIGHT}\" stroke=\"#ddd\"/>", y(value));
            text(LEFT - 6.0, y(value) + 4.0, "end", label.into());
        }
        let widest = self.labels.iter().map(String::len).max().unwrap_or(1) as f64 * 7.5 + 4.0;
        for (index, label) in self.labels.iter().enumerate().step_by((widest / slot).ceil().max(1.0) as usize) {
            text(x(index), BOTTOM + 18.0, "middle", label.into());
        }
        let width = slot * 0.8 / self.series.len() as f64;
        for (place, (series, colour)) in self.series.iter().zip(COLOURS.iter().cycle()).enumerate() {
            let points = || series.values.iter().enumerate().filter_map(|(index, one)| Some((x(index), y((*one)?))));
            if self.as_lines {
                let line = points().map(|(x, y)| format!("{x:.1},{y:.1}")).join(" ");
                _ = writeln!(svg, "<polyline points=\"{line}\" fill=\"none\" stroke=\"{colour}\" stroke-width=\"2\"/>");
            }
            for (x, y) in points() {
                let left = x - slot * 0.4 + width * place as f64;
                let shape = match self.as_lines {
                    true => format!("circle cx=\"{x:.1}\" cy=\"{y:.1}\" r=\"3\""),
                    false => {
                        format!("rect x=\"{left:.1}\" y=\"{y:.1}\" width=\"{width:.1}\" height=\"{:.1}\"", BOTTOM - y)
                    }
                };
                _ = writeln!(svg, "<{shape} fill=\"{colour}\"/>");
            }
        }
        for (place, (series, colour)) in legend.iter().zip(COLOURS.iter().cycle()).enumerate() {
            let top = BOTTOM + 52.0 + 20.0 * place as f64;
            _ = writeln!(svg, "<rect x=\"{LEFT}\" y=\"{top}\" width=\"12\" height=\"12\" fill=\"{colour}\"/>");
            text(LEFT + 18.0, top + 10.0, "start", series.name.clone());
        }
        svg + &words + "</svg>\n"
    }
}
