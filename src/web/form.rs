//! From a tap to a whole line, by the command's declaration: each missing word in turn, and then its options.

use super::controls::{self, worded};
use super::state;
use crate::base::error::Result;
use crate::base::names::{self, Id, capitalised};
use crate::base::text::Text;
use crate::host::actor;
use crate::host::command::line::{self, Token};
use crate::host::command::{self, Command, Param, Takes, common, usage};
use crate::host::play::Play;
use crate::host::seat;
use crate::session::Session;
use itertools::Itertools;
use serde::Deserialize;
use serde_json::{Value, json};

/// Stands for a word that is still to be chosen, in a panel's line.
const GAP: &str = "?";
/// More choices than this are typed, with completion.
const MAX_CHOICES: usize = 40;

#[derive(Deserialize)]
pub struct Filling {
    line: String,
    /// How many optional words have been left out.
    #[serde(default)]
    skipped: usize,
    /// What has just been given for the next word.
    word: Option<String>,
    /// Whether a line that can run as it is should, with nothing asked.
    #[serde(default)]
    now: bool,
}

struct Form<'a> {
    play: &'a Play,
    command: &'a Command,
    words: Vec<String>,
    options: Vec<Token>,
    skipped: usize,
    /// What a gap stands for beyond the declared words, as in `give ada 10mm ?`.
    count: Param,
}

fn takes_the_rest(word: &Param) -> bool {
    matches!(word.takes, Takes::Rest | Takes::Phrase(_) | Takes::Raw | Takes::Command)
}

impl Form<'_> {
    fn line(&self) -> String {
        let options = self.options.iter().map(Token::to_string);
        [self.command.id.to_string()].into_iter().chain(self.words.iter().cloned()).chain(options).join(" ")
    }

    /// The next word to ask for, and its place among those typed.
    fn missing(&self) -> Result<Option<(usize, &Param)>> {
        let place = self.words.iter().position(|word| word == GAP).unwrap_or(self.words.len());
        let Some(word) = self.command.words.get(place + self.skipped) else {
            return Ok((place < self.words.len()).then_some((place, &self.count)));
        };
        Ok(seat::may_give(self.play, &self.play.seat(), self.command, word)?.then_some((place, word)))
    }

    fn fill(&mut self, typed: &str) -> Result<()> {
        let Some((place, word)) = self.missing()? else { return Ok(()) };
        let is_bare = takes_the_rest(word) || !typed.contains([' ', '"', '=']);
        let typed = if is_bare { typed.to_owned() } else { Token::Quoted(typed.into()).to_string() };
        self.words.splice(place..self.words.len().min(place + 1), [typed]);
        Ok(())
    }

    fn name(&self, id: &Id) -> Result<String> {
        let language = self.play.rules.language.get();
        let name = match self.play.rules.rule(id) {
            _ if seat::roster(self.play, "")?.0.contains(id) => actor::name(self.play, id),
            Some(rule) => rule.name(),
            None => Text::named(id, &names::as_typed("value", id).plain(language)),
        };
        Ok(capitalised(&name.plain(language)))
    }

    fn choices(&self, param: &Param) -> Result<Vec<Value>> {
        let ids = crate::repl::suggestions(self.play, self.command, param)?.into_iter().unique();
        let ids = ids.filter(|id| self.play.is_for_gm() || !actor::GROUPS.contains(&id.as_str()));
        ids.map(|id| Ok(json!({ "id": id, "label": self.name(&id)? }))).collect()
    }

    /// Those in the fight, the other side first, each as the status has them.
    fn targets(&self, session: &Session, mut choices: Vec<Value>) -> Result<Vec<Value>> {
        let (status, doer) = (state::status(session), self.words.first().map(Id::from));
        let side = |id: &str| actor::side(self.play, &id.into()).ok();
        let rows: Vec<&Value> = state::rows(&status).collect();
        choices.retain_mut(|choice| {
            let row = rows.iter().find(|row| row["actor"] == choice["id"]);
            choice["items"] = row.map(|row| row["items"].clone()).into();
            choice["friend"] = (choice["id"].as_str().and_then(side) == doer.as_deref().and_then(side)).into();
            (row.is_some() || rows.is_empty()) && choice["id"].as_str() != doer.as_deref()
        });
        choices.sort_by_key(|choice| choice["friend"] == true);
        Ok(choices)
    }

    fn ask_for(&self, session: &Session, place: usize, word: &Param) -> Result<Value> {
        let (language, is_actor) = (self.play.rules.language.get(), matches!(word.takes, Takes::Actor | Takes::Actors));
        let mut choices = self.choices(word)?;
        if word.id == "target" && place > 0 {
            choices = self.targets(session, choices)?;
        }
        let is_closed = is_actor
            || word.id == "target"
            || matches!(word.takes, Takes::Choice(_) | Takes::Name(..) | Takes::NameOrPath(_) | Takes::Flag);
        let (shown, listed) = if choices.len() > MAX_CHOICES { (Vec::new(), choices) } else { (choices, Vec::new()) };
        let name = || capitalised(&usage::word_name(word).plain(language).to_lowercase());
        Ok(json!({
            "label": worded(self.play, &format!("control-{}", word.id)).unwrap_or_else(name),
            "typed": !is_closed || shown.is_empty(),
            "number": matches!(word.takes, Takes::Integer(..)),
            "optional": word.optional && place == self.words.len() && (self.play.is_for_gm() || word.id != "target"),
            "choices": shown,
            "listed": listed,
        }))
    }

    /// Each option that this seat may still give. Those with a `control-ID` in the catalogue stand in front.
    fn other_options(&self) -> Result<Vec<Value>> {
        let (play, seat, mut options) = (self.play, self.play.seat(), Vec::new());
        let is_given =
            |key: &Id| self.options.iter().any(|given| matches!(given, Token::Option(other, _) if other == key));
        let secrecy = common::secrecy(play, self.command).filter(|_| seat.is_gm()).map(Id::from);
        for key in command::keys(play, self.command).into_iter().chain(secrecy).filter(|key| !is_given(key)) {
            let own = self.command.options.iter().find(|option| option.id == key);
            let label = worded(play, &format!("control-{key}"));
            let common = Param::new(&key, if key == "faces" { Takes::Integers } else { Takes::Flag });
            let declared = own.or(play.rules.option(&key).map(|added| &added.param));
            let Some(param) = declared.or(label.as_ref().map(|_| &common)) else { continue };
            if !seat::may_type(play, &seat, self.command, &key)? {
                continue;
            }
            let language = play.rules.language.get();
            let help = if own.is_some() { self.command.help_for(param) } else { param.added_help() }.plain(language);
            let mut option = json!({ "id": key, "front": label.is_some(), "kind": "text" });
            option["label"] = label
                .unwrap_or_else(|| {
                    if help.is_empty() { capitalised(&names::as_typed("option", &key).plain(language)) } else { help }
                })
                .into();
            match param.takes {
                Takes::Flag => option["kind"] = "flag".into(),
                Takes::Integer(min, max) => {
                    (option["kind"], option["min"], option["max"]) = ("integer".into(), min.into(), max.into())
                }
                _ => {
                    option["choices"] = Some(self.choices(param)?).filter(|choices| choices.len() <= MAX_CHOICES).into()
                }
            }
            options.push(option);
        }
        Ok(options)
    }

    fn step(&mut self, session: &Session, filling: &Filling) -> Result<Value> {
        match filling.word.as_deref().map(str::trim) {
            Some("") => self.skipped += 1,
            Some(typed) => self.fill(typed)?,
            None => {}
        }
        let line = self.line();
        if filling.now && !self.words.iter().any(|word| word == GAP) && session.check(&line).is_ok() {
            return Ok(json!({ "line": line, "ready": true }));
        }
        let given = self
            .options
            .iter()
            .filter_map(|option| if let Token::Option(_, value) = option { Some(value) } else { None });
        let named = self.words.iter().chain(given).filter(|word| *word != GAP).map(|word| self.name(&word.into()));
        let mut form = json!({
            "line": line,
            "skipped": self.skipped,
            "title": controls::label(self.play, self.command),
            "given": named.collect::<Result<Vec<_>>>()?,
        });
        if let Some((place, word)) = self.missing()? {
            form["word"] = self.ask_for(session, place, word)?;
        } else {
            form["options"] = self.other_options()?.into();
            form["go"] = worded(self.play, &format!("go-{}", self.command.id)).into();
            let odds =
                command::find(self.play, "odds").and_then(|odds| seat::may_use(self.play, &self.play.seat(), &odds));
            form["odds"] = (form["go"].is_string() && odds.unwrap_or(false)).into();
        }
        Ok(form)
    }
}

pub fn next_step(session: &Session, filling: &Filling) -> Value {
    let step = || {
        let play = session.draft()?;
        let (command, rest) = command::split(&play, &filling.line)?;
        if !seat::may_use(&play, &session.seat, &command)? {
            session.check(&filling.line)?;
        }
        let is_word = |token: &Token| !matches!(token, Token::Option(..)) && !token.to_string().starts_with('+');
        let (words, options): (Vec<Token>, _) = line::tokens(rest)?.into_iter().partition(is_word);
        let (words, skipped) = (words.iter().map(Token::to_string).collect(), filling.skipped.min(command.words.len()));
        let count = Param::new("count", Takes::Integer(1, crate::base::MAX_NUMBER));
        let step = Form { play: &play, command: &command, words, options, skipped, count }.step(session, filling);
        step.map_err(|error| seat::error(&play, &session.seat, error))
    };
    step().unwrap_or_else(|error| json!({ "error": error.message.plain(session.rules.language.get()) }))
}
