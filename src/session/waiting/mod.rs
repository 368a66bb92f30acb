//! Commands that wait for an answer, and block nobody meanwhile.
//!
//! A command that meets a question is dropped, as if it had failed, and only its dice and its answers so far are kept.
//! Each answer runs it again from the start, in the game as it then stands. A player's request for the GM's approval
//! is such a question too.

mod asker;

use super::{Reply, SavedGenerator, Session};
use crate::base::error::{Error, Result, error, fail};
use crate::base::names::Id;
use crate::base::text::{Text, Tone, msg};
use crate::dice::Generator;
use crate::host::actor;
use crate::host::play::Question;
use crate::host::seat::Seat;
pub use asker::Shown;
use asker::{Answered, Replayer, Stop};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use std::rc::Rc;
use std::time::{SystemTime, UNIX_EPOCH};

const APPROVAL: &str = "players_approval";
/// Kinds of [`crate::campaign::Seating`]: each author's waiting command, what became of their last, and a count of both.
const WAITING: &str = "waiting";
const NOTICE: &str = "notice";
const NEWS: &str = "news";
/// How many seconds a question stays open once dice have been shown, and before.
const PATIENCE: [u64; 2] = [180, 1800];
const MAX_ANSWERS: usize = 200;

#[derive(Clone, Serialize, Deserialize)]
struct Waiting {
    /// A player's actor, or nobody for the GM.
    author: Option<Id>,
    line: String,
    /// Whether its author wants the rules' questions asked.
    asks: bool,
    needs_approval: bool,
    generator: Option<Generator>,
    answers: Vec<Answered>,
    stop: Stop,
    expires: u64,
}

/// A command's reply, or what it has said so far and the question that it waits on.
pub struct Outcome {
    pub reply: Reply,
    pub question: Option<Shown>,
}

impl From<Reply> for Outcome {
    fn from(reply: Reply) -> Outcome {
        Outcome { reply, question: None }
    }
}

fn now() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |time| time.as_secs())
}

/// What a seat's things are kept under. No actor's id has a colon.
pub fn seat_key(seat: &Seat) -> &str {
    match seat {
        Seat::Gm | Seat::Screen => ":gm",
        Seat::Table => ":table",
        Seat::Player(actor) => actor,
    }
}

impl Waiting {
    fn seat(&self) -> Seat {
        self.author.clone().map_or(Seat::Screen, Seat::Player)
    }
}

impl Session {
    fn waiting(&mut self) -> Result<Vec<Waiting>> {
        if !self.has_seating() {
            return Ok(Vec::new());
        }
        Ok(self.seating()?.all(WAITING)?.iter().filter_map(|(_, json)| serde_json::from_str(json).ok()).collect())
    }

    /// The open questions that a seat may answer, oldest first.
    pub fn questions(&mut self, seat: &Seat) -> Result<Vec<Shown>> {
        Ok(self.waiting()?.iter().filter_map(|waiting| waiting.stop.shown_to(seat).cloned()).collect())
    }

    /// Whom a seat's command waits for, or why it never happened.
    pub fn notice(&mut self, seat: &Seat) -> Result<Option<String>> {
        self.seating()?.get(NOTICE, seat_key(seat))
    }

    /// How often a seat's questions, its notice or the rules have changed.
    pub fn news_count(&mut self, seat: &Seat) -> Result<i64> {
        let seating = self.seating()?;
        let count = |key| Ok::<i64, Error>(seating.get(NEWS, key)?.and_then(|count| count.parse().ok()).unwrap_or(0));
        Ok(count(seat_key(seat))? + count("")?)
    }

    pub fn count_news_for_all(&mut self) -> Result<()> {
        self.seating()?.count_up(NEWS, "")
    }

    fn count_news(&mut self, waiting: &Waiting) -> Result<()> {
        let (seating, gm) = (self.seating()?, Id::from(seat_key(&Seat::Gm)));
        let concerned = waiting.stop.players.keys().chain(&waiting.author).chain([&gm]);
        itertools::Itertools::unique(concerned).try_for_each(|key| seating.count_up(NEWS, key))
    }

    fn set_notice(&mut self, seat: &Seat, notice: Option<Text>) -> Result<()> {
        let (seating, key) = (self.seating()?, seat_key(seat));
        match notice {
            Some(notice) => seating.put(NOTICE, key, &notice.plain(self.rules.language.get()))?,
            None if seating.get(NOTICE, key)?.is_none() => return Ok(()),
            None => _ = seating.take(NOTICE, key)?,
        }
        seating.count_up(NEWS, key)
    }

    /// Takes a seat's waiting command out of the list, to go on with it.
    fn take_waiting(&mut self, seat: &Seat) -> Result<Option<Waiting>> {
        let taken = self.seating()?.take(WAITING, seat_key(seat))?;
        let waiting: Option<Waiting> = taken.and_then(|json| serde_json::from_str(&json).ok());
        waiting.iter().try_for_each(|waiting| self.count_news(waiting))?;
        Ok(waiting)
    }

    /// Keeps a command until it is answered, and gives what this session's seat is to be told of that.
    fn put_waiting(&mut self, mut waiting: Waiting) -> Result<Outcome> {
        waiting.expires = now() + PATIENCE[usize::from(!waiting.stop.gm.has_rolled)];
        let (author, play) = (waiting.seat(), self.draft()?);
        self.seating()?.put(WAITING, seat_key(&author), &json!(waiting).to_string())?;
        self.count_news(&waiting)?;
        let asked = waiting.stop.players.keys().next().map(|player| actor::name(&play, player));
        let notice = asked.map_or(msg!("waiting-for-gm"), |name| msg!("waiting-for", whom = name));
        self.set_notice(&author, waiting.stop.shown_to(&author).is_none().then(|| notice.clone()))?;
        if let Some(company) = self.company().filter(|_| waiting.stop.players.is_empty() && !author.is_gm()) {
            company.tell_terminal(|| waiting.stop.gm.at_the_prompt());
        }
        let question = waiting.stop.shown_to(&self.seat).cloned();
        let text = question.as_ref().map_or(notice, |question| question.so_far.as_str().into());
        Ok(Outcome { reply: Reply::saying(json!({ "waiting": true }), vec![text]), question })
    }

    /// Whether a line would do something, as far as can be told without running it.
    fn would_act(&self, line: &str) -> bool {
        self.check(line).is_ok_and(|call| !self.only_looks(&call).unwrap_or(false))
    }

    pub(super) fn needs_approval(&mut self, line: &str) -> bool {
        self.seat.player().is_some()
            && self.keep_up().and_then(|()| self.draft()).and_then(|play| play.flag(APPROVAL)).unwrap_or(true)
            && self.would_act(line)
    }

    /// Runs a line for this session's seat without ever waiting for a reply. Unless it `asks`, every question takes
    /// its default. The seat's last command, if that still waits, is abandoned first.
    pub fn request(&mut self, line: &str, asks: bool) -> Outcome {
        self.try_request(line, asks).unwrap_or_else(|error| self.failure(error).into())
    }

    fn failure(&mut self, error: Error) -> Reply {
        self.reply_to("", |_| Err(error))
    }

    fn try_request(&mut self, line: &str, asks: bool) -> Result<Outcome> {
        self.catch_up_for_the_gm()?;
        self.check_seat(&self.draft()?)?;
        let seat = self.seat.clone();
        if self.has_seating() && self.seating()?.get(WAITING, seat_key(&seat))?.is_some() && self.would_act(line) {
            self.abandon(&seat)?;
        }
        self.set_notice(&seat, None)?;
        let mut waiting = Waiting {
            author: seat.player().cloned(),
            line: line.to_owned(),
            asks,
            needs_approval: self.needs_approval(line),
            generator: None,
            answers: Vec::new(),
            stop: Stop::default(),
            expires: 0,
        };
        if let Some(player) = seat.player().filter(|_| waiting.needs_approval) {
            let play = self.draft()?;
            let question = msg!("ask-approval", actor = actor::name(&play, player), command = line);
            waiting.stop = Stop::at(&play, &Question::yes_or_no(question), &[], String::new(), false)?;
            return self.put_waiting(waiting);
        }
        self.go_on(waiting, false)
    }

    /// Runs a command on its dice and answers so far. Where those end it waits again, unless it `takes_defaults`.
    fn go_on(&mut self, mut waiting: Waiting, takes_defaults: bool) -> Result<Outcome> {
        let (author, head) = (waiting.seat(), self.campaign.head());
        if waiting.asks && waiting.generator.is_none() {
            // Dice of its own, since the game's go on to other commands while it waits.
            let saved = self.draft()?.game::<SavedGenerator>()?;
            waiting.generator = Some(saved.generator()?.forked(seat_key(&author)));
        }
        let replayer =
            waiting.generator.clone().map(|start| Rc::new(Replayer::new(&waiting.answers, start, takes_defaults)));
        let asker = std::mem::replace(&mut self.asker, replayer.clone().map(|replayer| replayer as _));
        self.replays.generator.clone_from(&waiting.generator);
        let line = waiting.line.clone();
        // Every way here has just looked at the rules' files.
        let keep_up = |session: &mut Session| session.keep_up().and_then(|()| session.load_systems_in_play());
        let mut reply = self
            .seated(author.clone(), |session| session.reply_after(keep_up, &line, |session| session.execute(&line)));
        (self.asker, self.replays.generator) = (asker, None);
        if let Some(replayer) = &replayer {
            let (stop, answers) = replayer.finish();
            if let Some(stop) = stop {
                let complaint = stop.shown_to(&self.seat).and_then(|shown| shown.complaint.clone());
                let mut outcome = self.put_waiting(Waiting { stop, answers, ..waiting })?;
                complaint
                    .into_iter()
                    .for_each(|words| outcome.reply.result = Err(error!("answer-misfit", reason = words)));
                return Ok(outcome);
            }
            let picked = |answers: &[Answered]| answers.iter().filter(|one| !one.reply.is_empty()).count();
            if picked(&answers) < picked(&waiting.answers) {
                // Dice have been seen, so an answer that makes the command fail must not be a way out of them.
                reply.lines.push(msg!("answer-overtaken").tone(Tone::Warning));
            } else if let (Err(error), Some(_)) = (&reply.result, waiting.answers.pop().filter(|_| !takes_defaults)) {
                let error = if author == self.seat { error.clone() } else { error!("seat-not-now") };
                return Ok(Outcome { reply: Reply::failed(error), ..self.put_waiting(waiting)? });
            }
        }
        if author != self.seat || takes_defaults {
            let failure = reply.result.as_ref().err();
            self.set_notice(&author, failure.map(|error| msg!("command-lapsed", reason = error.message.clone())))?;
        }
        if author != self.seat {
            // The reply was made for its author.
            let seen = if self.campaign.head() == head { Vec::new() } else { self.seen_steps(&self.seat, 1)? };
            let lines = seen.into_iter().map(|step| step.text.into()).collect();
            reply = match reply.result {
                result if self.seat.is_gm() => Reply { result, ..Reply::saying(Value::Null, lines) },
                Ok(_) => Reply::saying(json!({}), lines),
                Err(_) => Reply::failed(error!("seat-not-now")),
            };
        }
        Ok(reply.into())
    }

    /// Ends a seat's waiting command. Once dice have been shown it happens all the same, on its defaults.
    fn abandon(&mut self, author: &Seat) -> Result<Outcome> {
        match self.take_waiting(author)? {
            Some(waiting) if waiting.stop.gm.has_rolled => self.go_on(waiting, true),
            _ => {
                self.set_notice(author, Some(msg!("command-dropped")))?;
                Ok(Reply::saying(json!({ "dropped": true }), vec![msg!("command-dropped")]).into())
            }
        }
    }

    /// Abandons the commands that have waited too long. False if there was none.
    pub fn expire_questions(&mut self) -> Result<bool> {
        let late: Vec<Seat> =
            self.waiting()?.iter().filter(|waiting| waiting.expires < now()).map(Waiting::seat).collect();
        for seat in &late {
            self.seated(seat.clone(), |session| session.abandon(seat))?;
        }
        Ok(!late.is_empty())
    }

    /// Answers a question for this session's seat. With no reply, its command is abandoned.
    pub fn answer(&mut self, question: &str, reply: Option<&str>) -> Outcome {
        self.try_answer(question, reply).unwrap_or_else(|error| self.failure(error).into())
    }

    fn try_answer(&mut self, question: &str, reply: Option<&str>) -> Result<Outcome> {
        self.catch_up_for_the_gm()?;
        let (all, seat) = (self.waiting()?, self.seat.clone());
        let mut open = all.iter().filter_map(|waiting| Some((waiting.seat(), waiting.stop.shown_to(&seat)?)));
        let Some((author, shown)) = open.find(|(_, shown)| shown.id == question) else { fail!("question-gone") };
        let reply = match reply {
            None if seat.is_gm() || seat == author => return self.abandon(&author),
            reply => match shown.read(reply.unwrap_or_default(), &seat) {
                Ok(reply) => reply,
                Err(error) => return Ok(Outcome { reply: Reply::failed(error), question: Some(shown.clone()) }),
            },
        };
        let Some(mut waiting) = self.take_waiting(&author)? else { fail!("question-gone") };
        if std::mem::take(&mut waiting.needs_approval) {
            if reply != "yes" {
                self.set_notice(&author, Some(msg!("approval-refused")))?;
                return Ok(Reply::saying(json!({ "dropped": true }), vec![msg!("command-dropped")]).into());
            }
        } else {
            waiting.answers.push(Answered { topic: waiting.stop.topic.clone(), reply });
        }
        let is_endless = waiting.answers.len() > MAX_ANSWERS;
        self.go_on(waiting, is_endless)
    }
}
