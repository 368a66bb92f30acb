//! Playing one test.

use super::SEED;
use super::expect::Expectation;
use crate::base::error::{Error, Result, error};
use crate::base::text::{Language, Text};
use crate::host::Parts;
use crate::host::play::{Asker, Play, Question};
use crate::host::rules::files::{Files, Source};
use crate::session::{Session, Shelf};
use serde_json::Value;
use std::cell::RefCell;
use std::path::PathBuf;
use std::rc::Rc;

#[derive(Clone, Default)]
pub struct Case {
    pub title: String,
    pub line: usize,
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

/// The tests of one file, as they are played.
pub struct Series<'a> {
    parts: &'static Parts,
    files: &'a Files,
    source: &'a Source,
    /// The last test if it passed, and the rules that it has left.
    last: Option<(Case, Rc<Shelf>)>,
}

/// A command's result, if it had one.
type Outcome = Option<Value>;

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
    fn ask(&self, _: &Play, lines: &[Text], question: &Question) -> Result<String> {
        let (prompt, mut seen) = (question.text.plain(self.language), self.seen.borrow_mut());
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
        seen.push(Text::join([crate::base::text::msg!("error-mark"), error.report()], " ").plain(language));
    }
    (reply.result, seen.join("\n"))
}

impl Case {
    /// With the setup of its file before it.
    pub fn after(self, setup: &Case) -> Case {
        let kept = setup.files.iter().filter(|file| self.files.iter().all(|own| own.name != file.name));
        Case {
            demo: self.demo || setup.demo,
            scripts: [setup.scripts.clone(), self.scripts].concat(),
            files: kept.chain(&self.files).cloned().collect(),
            steps: [setup.steps.clone(), self.steps].concat(),
            ..self
        }
    }

    /// What in it cannot fail, though it looks like a test.
    pub fn doubt(&self, source: &Source) -> Option<Error> {
        let is_idle = |step: &&Step| step.command.is_empty() || step.command.starts_with('#');
        let line = match self.steps.iter().find(is_idle) {
            Some(step) => step.line,
            None if self.steps.is_empty() && self.files.is_empty() && self.scripts.is_empty() => self.line,
            None => return None,
        };
        Some(error!("check-runs-nothing").at(source.line(line)))
    }

    fn has_rules_of(&self, other: &Case) -> bool {
        let (mine, theirs) = (self.files.iter(), other.files.iter());
        self.scripts == other.scripts
            && mine.map(|file| (&file.name, &file.text)).eq(theirs.map(|file| (&file.name, &file.text)))
    }

    /// How many steps both begin with, from the same game. Those are the setup of their file.
    fn steps_shared_with(&self, other: &Case) -> usize {
        let pairs = self.steps.iter().zip(&other.steps);
        pairs.take_while(|(mine, theirs)| self.demo == other.demo && mine.line == theirs.line).count()
    }

    fn game(&self, shelf: &Rc<Shelf>) -> Result<Session> {
        let session = shelf.game(self.demo)?;
        session.rules.language.set(Language::chosen(None, session.rules.config.language.as_deref().or(Some("en"))));
        Ok(session)
    }

    /// Plays every step. If a script keeps anything in a variable, they are played again with a fresh Lua state before
    /// each, as after a restart, and must give the same results. The first `audited` have been tried in odds already.
    fn run(&self, shelf: &Rc<Shelf>, source: &Source, mut audited: usize) -> Result<Option<Error>> {
        let files = shelf.files();
        // Outside a campaign, with no script given, there is nothing of the GM's that could hide state.
        let is_suspect =
            files.campaign.is_some() || !files.extra_scripts.is_empty() || !files.own_names("scripts/").is_empty();
        let mut warning = None;
        let mut audit = |session: &Session, index: usize, step: &Step| {
            if warning.is_none() && index >= audited && step.differs_in_odds(session) {
                warning = Some(error!("check-untrusted").at(source.line(step.line)));
            }
            audited = audited.max(index + 1);
        };
        let (mut session, mut outcomes, mut has_kept) = (self.game(shelf)?, Vec::new(), false);
        for (index, step) in self.steps.iter().enumerate() {
            has_kept = has_kept || is_suspect && !session.rules.scripts.keeps_nothing()?;
            if is_suspect && !has_kept {
                audit(&session, index, step);
            }
            outcomes.push(step.run(&mut session, source)?);
        }
        if has_kept {
            // Rules that are in use would be loaded again.
            drop(session);
            let mut session = self.game(shelf)?;
            for (index, (step, first)) in self.steps.iter().zip(outcomes).enumerate() {
                session.forget_locals()?;
                audit(&session, index, step);
                if step.run(&mut session, source).ok() != Some(first) {
                    return Err(error!("check-hidden-state").at(source.line(step.line)));
                }
            }
        }
        Ok(warning)
    }
}

impl<'a> Series<'a> {
    pub fn new(parts: &'static Parts, files: &'a Files, source: &'a Source) -> Series<'a> {
        Series { parts, files, source, last: None }
    }

    /// Gives a warning if the test passes, but its commands play otherwise in odds.
    pub fn run(&mut self, case: Case) -> Result<Option<Error>> {
        let (shelf, audited) = match self.last.take().filter(|(last, _)| case.has_rules_of(last)) {
            Some((last, shelf)) => (shelf, case.steps_shared_with(&last)),
            None => {
                let mut files = self.files.clone();
                files.extra_scripts.extend(case.scripts.iter().cloned());
                files.inline.extend(case.files.iter().cloned());
                (Shelf::new(self.parts, files, SEED), 0)
            }
        };
        let warning = case.run(&shelf, self.source, audited).map_err(|mut error| {
            error.message = Text::join([Text::from(&case.title), error.message.clone()], ": ");
            error
        })?;
        self.last = Some((case, shelf));
        Ok(warning)
    }
}

impl Step {
    /// A command that cannot be run at all is left to fail in its own place.
    fn differs_in_odds(&self, session: &Session) -> bool {
        let audit = |play| crate::odds::can_be_trusted(&play, &crate::host::command::read(&play, &self.command)?);
        matches!(session.draft().and_then(audit), Ok(false))
    }

    fn run(&self, session: &mut Session, source: &Source) -> Result<Outcome> {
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
        self.expectations.iter().try_for_each(check)?;
        Ok(result.ok())
    }
}
