//! Standard output and error, with colour where it is wanted, and lines that fit a terminal.

use crate::base::text::{self, Language, Look, Text, Tone, layout, msg};
use crate::session::Reply;
use anstream::{AutoStream, ColorChoice};
use console::Term;
use std::io::{ErrorKind, Write};
use std::sync::atomic::{AtomicBool, Ordering};

/// Set once an answer could not be written.
static HAS_FAILED: AtomicBool = AtomicBool::new(false);

/// The terminal is measured each time, since its window may have been resized.
fn fitted(text: &str, terminal: &Term) -> String {
    terminal.size_checked().map_or_else(|| text.to_owned(), |(_, width)| layout::wrapped(text, width.into()))
}

#[derive(Clone, Copy)]
pub struct Screen {
    pub look: Look,
    pub json: bool,
}

impl Screen {
    /// Colour follows NO_COLOR and CLICOLOR, and is off in a pipe.
    pub fn new(language: Language, json: bool) -> Screen {
        Screen { look: Look { language, colour: AutoStream::choice(&std::io::stdout()) != ColorChoice::Never }, json }
    }

    pub fn speaking(self, language: Language) -> Screen {
        Screen { look: Look { language, ..self.look }, ..self }
    }

    /// Whether something that was printed has been lost, as on a full disk.
    pub fn has_failed(self) -> bool {
        HAS_FAILED.load(Ordering::Relaxed)
    }

    /// Whether a write to standard output went through. A reader that has had enough, as `head` does, is no fault.
    pub fn check(self, written: std::io::Result<()>) -> bool {
        let Err(cause) = written else { return true };
        if cause.kind() != ErrorKind::BrokenPipe && !HAS_FAILED.swap(true, Ordering::Relaxed) {
            self.complain(msg!("output-lost", reason = cause.to_string()));
        }
        false
    }

    /// Prints lines at once, as they are. False if nobody is reading any more.
    pub fn print(self, lines: &str) -> bool {
        self.print_to(&mut anstream::stdout().lock(), lines)
    }

    fn print_to(self, out: &mut dyn Write, lines: &str) -> bool {
        lines.is_empty() || self.check(out.write_all(format!("{lines}\n").as_bytes()).and_then(|()| out.flush()))
    }

    pub fn print_json(self, value: &impl serde::Serialize) -> bool {
        // It has no colours to strip.
        self.print_to(&mut std::io::stdout().lock(), &text::harmless_json(value))
    }

    pub fn print_fitted(self, lines: &str) -> bool {
        self.print(&fitted(lines, &Term::stdout()))
    }

    pub fn say(self, text: &Text) -> bool {
        self.print_fitted(&text.render(self.look))
    }

    /// Says something on standard error, where a fault in writing has nowhere to be told.
    pub fn say_aside(self, text: &Text) {
        _ = writeln!(anstream::stderr(), "{}", fitted(&text.render(self.look), &Term::stderr()));
    }

    pub(super) fn complain(self, report: Text) {
        self.say_aside(&Text::join([msg!("error-mark").tone(Tone::Bad), report], " "));
    }

    pub fn show(self, reply: &Reply) -> bool {
        if self.json {
            return self.print_json(&reply.as_json(self.look.language));
        }
        let text = reply.text(self.look);
        let is_file = reply.lines.iter().any(|line| matches!(line, Text::Verbatim(_)));
        let read = if is_file { self.print(&text) } else { self.print_fitted(&text) };
        reply.result.as_ref().err().into_iter().for_each(|error| self.complain(error.report()));
        read
    }
}
