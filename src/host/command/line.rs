//! A typed line, cut into words and `key=value` options.

use crate::base::error::{Result, fail};
use crate::base::names::{self, Id};
use std::fmt;

/// The longest line that is read, in bytes.
pub const MAX_LINE: usize = 64 << 10;

#[derive(Clone, Debug, PartialEq)]
pub enum Token {
    Word(String),
    /// A word that stood in quotes, and so is never an option.
    Quoted(String),
    /// The key is folded; the value is as typed.
    Option(Id, String),
}

impl Token {
    /// The key of `key=value` or of `+key`, folded.
    pub fn key(&self) -> Option<Id> {
        match self {
            Token::Option(key, _) => Some(key.clone()),
            Token::Word(word) => word.strip_prefix('+').filter(|key| is_key(key)).map(names::fold),
            Token::Quoted(_) => None,
        }
    }
}

/// The first word, and all that follows it.
pub fn split_verb(line: &str) -> (&str, &str) {
    let line = line.trim();
    line.split_once(char::is_whitespace).map_or((line, ""), |(verb, rest)| (verb, rest.trim_start()))
}

pub fn is_key(word: &str) -> bool {
    !word.is_empty() && word.chars().all(|letter| letter.is_alphabetic() || letter == '_')
}

pub fn is_path(word: &str) -> bool {
    word.contains(['.', '/', '\\'])
}

/// A path with a leading `~` spelt out, as a shell would.
pub fn from_home(path: &str) -> String {
    let within = path.strip_prefix('~').filter(|rest| rest.is_empty() || rest.starts_with(std::path::is_separator));
    within.zip(dirs::home_dir()).map_or_else(|| path.to_owned(), |(rest, home)| format!("{}{rest}", home.display()))
}

/// Word processors and chat programs curl the quotes that people type.
fn is_quote(letter: char) -> bool {
    matches!(letter, '"' | '“' | '”')
}

pub fn tokens(text: &str) -> Result<Vec<Token>> {
    let mut tokens = Vec::new();
    let mut letters = text.chars().peekable();
    while letters.peek().is_some() {
        let (mut key, mut word, mut quoted, mut open) = (None, String::new(), false, false);
        while let Some(letter) = letters.next() {
            match letter {
                // The line's last quote closes, even after a backslash, with which a Windows folder may end.
                '\\' if open && letters.peek() == Some(&'"') && letters.clone().skip(1).any(is_quote) => {
                    word.extend(letters.next());
                }
                _ if is_quote(letter) => (quoted, open) = (true, !open),
                _ if open => word.push(letter),
                _ if letter.is_whitespace() => break,
                '=' if key.is_none() && !quoted && is_key(&word) => key = Some(names::fold(&std::mem::take(&mut word))),
                _ => word.push(letter),
            }
        }
        match key {
            _ if open => fail!("quote-unclosed"),
            Some(key) => tokens.push(Token::Option(key, word)),
            None if quoted => tokens.push(Token::Quoted(word)),
            None if word.is_empty() => {}
            None => tokens.push(Token::Word(word)),
        }
    }
    Ok(tokens)
}

/// Writes a token so that it reads back the same.
impl fmt::Display for Token {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let quoted = |text: &str| format!("\"{}\"", text.replace('"', "\\\""));
        match self {
            Token::Word(word) => formatter.write_str(word),
            Token::Quoted(word) => formatter.write_str(&quoted(word)),
            Token::Option(key, value) if value.contains(|letter: char| letter.is_whitespace() || letter == '"') => {
                write!(formatter, "{key}={}", quoted(value))
            }
            Token::Option(key, value) => write!(formatter, "{key}={value}"),
        }
    }
}
