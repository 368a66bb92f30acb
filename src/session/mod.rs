//! A game that is open: its rules, its campaign, and the one road that every command takes.

mod additions;
mod books;
mod company;
mod explain;
mod recover;
mod reload;
mod reply;
mod retry;
mod seats;
mod seen;
mod shelf;
mod start;
mod transaction;
mod waiting;

use crate::base::error::{Cause, Result};
use crate::base::names::{self, Id};
use crate::base::text::{Text, Tone};
use crate::campaign::Campaign;
use crate::host::actor;
use crate::host::command::{self, Args, Command, Run};
use crate::host::hooks::{Context, Explanation, ScriptContext};
use crate::host::play::{Asker, Play};
use crate::host::rules::Rulebook;
use crate::host::rules::settings::FALLOUT;
use crate::host::seat::{self, Permit, Seat};
pub use additions::files_added_by;
pub use company::Company;
pub use reply::Reply;
use rustc_hash::FxHashMap;
pub use seen::SeenStep;
use serde_json::{Value, json};
pub use shelf::Shelf;
pub use start::{Options, typed_folder};
use std::rc::Rc;
pub use transaction::SavedGenerator;
pub use waiting::{Outcome, seat_key};

type Work = fn(&mut Session, &Args) -> Result<Value>;

/// Declares a command that works on the campaign, its files or the program, and not in the game.
pub fn command(id: &str, group: &str, run: Work) -> Command {
    Command::new(id.into(), group.into(), Run::Session(Rc::new(run)))
}

pub struct Session {
    pub rules: Rc<Rulebook>,
    pub campaign: Campaign,
    /// Someone at a prompt, if there is anyone.
    pub asker: Option<Rc<dyn Asker>>,
    /// Whose commands it is running. Each is checked for that seat, and answered with what that seat may see.
    pub seat: Seat,
    /// The leave by which a player's present command runs.
    permit: Option<Rc<Permit>>,
    /// The last command that had numbers to explain, for `why`: each player's, and the GM's.
    explained: FxHashMap<Option<Id>, (String, Vec<Explanation>)>,
    played: explain::Memory,
    pub replays: transaction::Replays,
    /// The GM has asked to leave.
    pub is_over: bool,
    /// A test's game, which must write nothing to the campaign's folder.
    pub is_test: bool,
    /// The line that is running, what it has to say, and its numbers.
    pub line: String,
    lines: Vec<Text>,
    /// How many of those lines a player's prompt has shown.
    shown: usize,
    trace: Vec<Explanation>,
    /// What came up in a player's command that is for the GM, such as a script's fault. The GM's next reply has it.
    notices: Vec<Text>,
    /// The last odds as a chart, for a browser to draw.
    pub chart: Option<Value>,
    member: Option<company::Member>,
    loaded: reload::Loaded,
    shelf: Option<Rc<Shelf>>,
    fault: Option<retry::Fault>,
}

impl Session {
    fn new(rules: Rc<Rulebook>, campaign: Campaign) -> Session {
        Session {
            loaded: reload::Loaded::of(&rules),
            rules,
            campaign,
            asker: None,
            shelf: None,
            fault: None,
            chart: None,
            member: None,
            seat: Seat::Gm,
            permit: None,
            explained: Default::default(),
            played: Default::default(),
            replays: Default::default(),
            is_over: false,
            is_test: false,
            line: String::new(),
            lines: Vec::new(),
            shown: 0,
            trace: Vec::new(),
            notices: Vec::new(),
        }
    }

    /// Runs one line; `None` if it is blank or a comment.
    pub fn run(&mut self, line: &str) -> Option<Reply> {
        let line = line.trim_start_matches('\u{feff}').trim();
        if line.is_empty() || line.starts_with('#') {
            return None;
        }
        crate::base::interrupt::clear();
        // Whoever sits at this terminal may leave it, though no seat but the GM's has the command.
        if self.seat.player().is_some() && names::is_whole(line, &["quit"]) && self.check(line).is_err() {
            self.is_over = true;
            return Some(Reply::saying(json!({}), Vec::new()));
        }
        if self.needs_approval(line) {
            return Some(self.request(line, false).reply);
        }
        Some(self.reply_to(line, |session| session.execute(line)))
    }

    /// Does `work`, which runs `line` in one way or another, and gives the reply as this session's seat may see it.
    pub fn reply_to(&mut self, line: &str, work: impl FnOnce(&mut Session) -> Result<Value>) -> Reply {
        self.reply_after(Session::catch_up, line, work)
    }

    fn reply_after(
        &mut self,
        catch_up: fn(&mut Session) -> Result<()>,
        line: &str,
        work: impl FnOnce(&mut Session) -> Result<Value>,
    ) -> Reply {
        line.clone_into(&mut self.line);
        (self.permit, self.shown) = (None, 0);
        let result = self.surviving(|session| {
            catch_up(session)?;
            if !session.seat.is_gm() {
                session.notices.append(&mut session.lines);
            } else {
                session.lines.splice(0..0, std::mem::take(&mut session.notices));
            }
            let result = work(session)?;
            session.keep_company().map(|()| result)
        });
        // The lines are read in the words of the system that the command has left in play.
        if !self.rules.variants.is_empty() {
            _ = self.draft();
        }
        let result = self.note_fault(result);
        if let (Ok(_), Err(mishap), true) = (&result, self.campaign.check_in_place(), self.seat.is_gm()) {
            // It must not spoil an export, which is how the game is rescued.
            let is_export = self.lines.iter().any(|line| matches!(line, Text::Verbatim(_)));
            self.lines.extend((!is_export).then(|| mishap.report().tone(Tone::Warning)));
        }
        let mut reply =
            Reply { result, lines: std::mem::take(&mut self.lines), trace: std::mem::take(&mut self.trace) };
        if !self.seat.is_gm() {
            if let Some(fault) = reply.result.as_ref().err().filter(|error| matches!(error.cause, Cause::Script(_))) {
                self.notices = vec![Text::join([Text::from(line), fault.report()], ": ").tone(Tone::Warning)];
            }
            let play = self.game_at(self.campaign.state(), &self.seat, line);
            play.sitting.permit.replace(self.permit.take());
            reply = seats::narrowed(&play, reply, self.shown);
            // What they have typed is no secret from them, and it must not stay so for the next to sit here.
            self.line.clear();
        }
        if !reply.trace.is_empty() {
            self.explained.insert(self.seat.player().cloned(), (line.to_owned(), reply.trace.clone()));
        }
        reply
    }

    /// The last command of this session's seat that had numbers to explain.
    pub fn explained(&self) -> (String, Vec<Explanation>) {
        self.explained.get(&self.seat.player().cloned()).cloned().unwrap_or_default()
    }

    /// Takes in what has changed outside since the last command.
    fn catch_up(&mut self) -> Result<()> {
        self.keep_up()?;
        self.catch_up_with_rules()
    }

    /// The same, for the game alone, which costs much less than looking at the rules' files.
    pub fn keep_up(&mut self) -> Result<()> {
        self.keep_company()?;
        self.catch_up_with_campaign()
    }

    /// Catches up between commands. What there is to say of it waits for the GM's next reply.
    pub fn catch_up_for_the_gm(&mut self) -> Result<()> {
        let result = self.catch_up();
        if !self.lines.is_empty() {
            self.notices = std::mem::take(&mut self.lines);
        }
        result
    }

    pub fn execute(&mut self, line: &str) -> Result<Value> {
        let play = self.draft()?;
        self.check_seat(&play)?;
        let command = command::split(&play, line)?.0;
        self.permit = if self.seat.is_gm() { None } else { seat::permit(&play, &command)? };
        match &command.run {
            Run::Session(run) if let Some(run) = run.downcast_ref::<Work>() => {
                let args = command::read(&play, line)?.args;
                drop(play);
                run(self, &args)
            }
            _ => {
                drop(play);
                self.transact(&|play| {
                    let call = command::read(play, line)?;
                    play.sitting.is_aloud.set(seat::is_aloud(play, &call.command)?);
                    call.run(play).inspect(|_| play.warn_of_unused(&call.orders.uses))
                })
            }
        }
    }

    pub fn say(&mut self, line: Text) {
        self.lines.push(line);
    }

    /// What stands before the cursor, such as `[R1 Ada, AP 2, GM 4]> `.
    pub fn prompt(&self) -> String {
        // A prompt that cannot be worked out must not stop the game: the next command will report the fault.
        let status = self.draft().and_then(|play| match self.seat.player() {
            // A system's prompt is not marked for players, and may name a hidden foe.
            Some(player) => Ok(Some(actor::name(&play, player))),
            None => play.whole(|| status(&play)),
        });
        let status = status.ok().flatten();
        status.map_or_else(|| "> ".to_owned(), |status| format!("[{}]> ", status.plain(self.rules.language.get())))
    }
}

/// What the prompt shows of the game, in the system in play.
fn status(play: &Play) -> Result<Option<Text>> {
    let system = play.system()?;
    let mut systems = play.lineage()?.into_iter().filter(|id| *id != FALLOUT).filter_map(|id| play.rules.rule(&id));
    let Some((rule, function)) = systems.find_map(|rule| Some((rule, rule.fields.get("prompt").given()?))) else {
        let is_scripted = play.rules.rule(&system).is_some() && !play.is_2d20()?;
        return if is_scripted { Ok(Some(system.into())) } else { play.base_game().prompt(play) };
    };
    let ctx = ScriptContext::outside_hooks(rule.clone(), Context::default());
    let own = play.looking(|| function.function()?.call(play, &[ctx]))?;
    Ok(Some(Text::join([system.into(), own.to_text(play)], " ")))
}
