//! Playing one test.

use super::SEED;
use super::expect::Expectation;
use crate::error::{Error, Result, error};
use crate::play::Asker;
use crate::rules::files::{Files, Source};
use crate::session::Session;
use crate::text::{Language, Text};
use serde_json::Value;
use std::cell::RefCell;
use std::path::PathBuf;
use std::rc::Rc;

#[derive(Clone, Default)]
pub struct Case {
    pub title: String,
    pub demo: bool,
    pub scripts: Vec<PathBuf>,
    pub files: Vec<Source>,
    pub steps: Vec<Step>,
}

#[derive(Clone, Default)]
pub struct Step {
    pub line: usize,
    pub command: String,
    pub replies: Vec<String>,
    pub expectations: Vec<(usize, Expectation)>,
}

/// Gives the reply to a prompt's last line.
pub type Replier = Box<dyn FnMut(&str) -> String>;

/// Stands in for the GM at a prompt, and keeps what they would have seen.
struct StandIn {
    reply: RefCell<Replier>,
    seen: RefCell<Vec<String>>,
    language: Language,
}

/// A test that is asked this often is going round in circles.
const MAX_PROMPTS: usize = 500;

impl Asker for StandIn {
    fn ask(&self, lines: &[Text], prompt: &Text) -> Result<String> {
        let (prompt, mut seen) = (prompt.plain(self.language), self.seen.borrow_mut());
        if seen.len() > MAX_PROMPTS {
            return Err(Error::abandoned());
        }
        let reply = self.reply.borrow_mut()(prompt.lines().last().unwrap_or_default());
        seen.extend(lines.iter().map(|line| line.plain(self.language)));
        seen.push(format!("{prompt} {reply}"));
        Ok(reply)
    }
}

/// Runs a command, and gives its result with all that a terminal would have shown.
pub fn play(session: &mut Session, command: &str, replier: Option<Replier>) -> (Result<Value>, String) {
    let language = session.rules.language.get();
    session.is_test = true;
    let stand_in = replier.map(|reply| Rc::new(StandIn { reply: reply.into(), seen: RefCell::default(), language }));
    session.asker = stand_in.clone().map(|stand_in| stand_in as Rc<dyn Asker>);
    let Some(reply) = session.run(command) else { return (Ok(Value::Null), String::new()) };
    let mut seen = stand_in.map(|stand_in| stand_in.seen.take()).unwrap_or_default();
    seen.extend(reply.lines.iter().map(|line| line.plain(language)));
    if let Err(error) = &reply.result {
        seen.push(Text::join([crate::text::msg!("error-mark"), error.report()], " ").plain(language));
    }
    (reply.result, seen.join("\n"))
}

impl Case {
    pub fn run(&self, files: &Files, source: &Source) -> Result<()> {
        let mut files = files.clone();
        files.extra_scripts.extend(self.scripts.iter().cloned());
        files.inline.extend(self.files.iter().cloned());
        let outcome = Session::in_memory(files, SEED, self.demo).and_then(|mut session| {
            session.rules.language.set(Language::chosen(None, session.rules.config.language.as_deref().or(Some("en"))));
            self.steps.iter().try_for_each(|step| step.run(&mut session, source))
        });
        outcome.map_err(|mut error| {
            error.message = Text::join([Text::from(&self.title), error.message.clone()], ": ");
            error
        })
    }
}

impl Step {
    fn run(&self, session: &mut Session, source: &Source) -> Result<()> {
        let left = Rc::new(RefCell::new(self.replies.clone().into_iter()));
        let replies = left.clone();
        let replier: Replier = Box::new(move |_| replies.borrow_mut().next().unwrap_or_default());
        let (result, output) = play(session, &self.command, (!self.replies.is_empty()).then_some(replier));
        let failed = |error: Error, line| {
            let shown = textwrap::indent(&format!("> {}\n{output}", self.command), "    ");
            Error::new(Text::join([error.message.clone(), shown.trim_end().into()], "\n")).at(source.line(line))
        };
        if result.is_err() && !self.expectations.iter().any(|(_, one)| matches!(one, Expectation::Fails(_))) {
            return Err(failed(error!("check-command-failed"), self.line));
        }
        if let Some(reply) = left.borrow_mut().next() {
            return Err(failed(error!("check-reply-unused", reply = reply), self.line));
        }
        let check =
            |(line, one): &(usize, Expectation)| one.check(&result, &output).map_err(|error| failed(error, *line));
        self.expectations.iter().try_for_each(check)
    }
}
