//! What a result holds besides words: dice to roll, and other tables to roll on.

use crate::dice::notation::Notation;

#[derive(Debug, PartialEq)]
pub enum Piece<'a> {
    Words(&'a str),
    Dice(&'a str),
    /// `[[salvage]]`, or `[[1d3 salvage]]` for several draws.
    Table {
        name: &'a str,
        draws: Option<&'a str>,
    },
}

/// No dice in a result are longer than this, which keeps the search for them short.
const MAX_DICE_TEXT: usize = 32;

fn is_dice(text: &str) -> bool {
    Notation::parse(text).is_ok_and(|notation| notation.has_dice())
}

/// The longest dice that a text starts with, ending where a word does.
fn leading_dice(text: &str) -> Option<&str> {
    let span = text.bytes().take(MAX_DICE_TEXT).take_while(|byte| b"0123456789dDcCkKhHlL%!+-* ".contains(byte)).count();
    let ends_word = |end: usize| !text[end..].starts_with(char::is_alphanumeric);
    // The `!` of "Find 2d6!" is no explosion.
    let is_last = |end: usize| text.as_bytes()[end - 1].is_ascii_alphanumeric() || text[..end].ends_with('%');
    let ends = (2..=span).rev().filter(|&end| ends_word(end) && is_last(end));
    ends.map(|end| &text[..end]).find(|candidate| candidate.contains(['d', 'D']) && is_dice(candidate))
}

fn bracketed(inside: &str) -> Piece<'_> {
    let inside = inside.trim();
    // Foundry writes `[[/r 1d6]]` or `[[/roll 1d6 # caps]]`.
    let command = inside.strip_prefix('/').and_then(|command| command.split_once(' '));
    let dice = command.map_or(inside, |(_, rest)| rest.split('#').next().unwrap_or_default().trim());
    if command.is_some() || is_dice(dice) {
        return Piece::Dice(dice);
    }
    // Wikis write `[[page|label]]`.
    let inside = inside.split('|').next().unwrap_or_default();
    match inside.split_once(' ').map(|(count, name)| (count.trim_end_matches('x'), name)) {
        Some((count, name)) if Notation::parse(count).is_ok() => Piece::Table { name, draws: Some(count) },
        _ => Piece::Table { name: inside, draws: None },
    }
}

/// Dice are found at the start of a word. Without a count they are only taken at the start of the result, so that
/// "re-roll a d20" stays as it is; so does whatever stands between backticks.
pub fn pieces(text: &str) -> Vec<Piece<'_>> {
    let (mut pieces, mut words_from, mut at) = (Vec::new(), 0, 0);
    // Once a search for a closing mark has failed, no later one can succeed.
    let mut has_brackets = true;
    while let Some(letter) = text[at..].chars().next() {
        let rest = &text[at..];
        let starts_word = !text[..at].ends_with(|before: char| before.is_alphanumeric() || ".,".contains(before));
        let found = match letter {
            '`' => rest[1..].split_once('`').map(|(inside, _)| (Piece::Words(inside), inside.len() + 2)),
            '[' if has_brackets && rest.starts_with("[[") => {
                let closed = rest[2..].split_once("]]");
                has_brackets = closed.is_some();
                closed.map(|(inside, _)| (bracketed(inside), inside.len() + 4))
            }
            '0'..='9' | 'd' | 'D' if starts_word && (at == 0 || letter.is_ascii_digit()) => leading_dice(rest)
                .filter(|dice| dice.contains(|letter: char| letter.is_ascii_digit()))
                .map(|dice| (Piece::Dice(dice), dice.len())),
            _ => None,
        };
        let Some((piece, length)) = found else {
            at += letter.len_utf8();
            continue;
        };
        pieces.extend([Piece::Words(&text[words_from..at]), piece]);
        at += length;
        words_from = at;
    }
    pieces.push(Piece::Words(&text[words_from..]));
    pieces
}
