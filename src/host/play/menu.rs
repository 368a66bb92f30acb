//! Menus of offers, and how several steps share one.
//!
//! Hooks run in one order, whoever chooses. So to put the offers of several steps in one menu, those steps are first
//! rehearsed with every offer declined. They are then played on the same dice, each pick is taken at its own step, and
//! it is recorded as that step's answer: a replay needs no rehearsal. A question that lists its answers joins them.

use super::entries::{Entry, Picked};
use super::{Pick, Play, Question, Whose};
use crate::base::error::{Cause, Result};
use crate::base::names::Id;
use crate::base::text::Text;
use crate::campaign::Answer;
use crate::dice::{Mark, Throw};
use crate::host::hooks::{Choice, Context, Hook, Reaction};
use crate::host::seat;
use itertools::Itertools;

/// Whether an offer that comes up may stop the game.
#[derive(Default)]
pub(super) enum Stops {
    #[default]
    Any,
    /// The next menu may, and none after it.
    Next,
    /// The one stop is kept for [`Play::in_one_menu`].
    Kept,
    Spent,
    Shared(Box<Shared>),
}

/// What a rehearsal finds out, for the run that follows it.
#[derive(Default)]
pub(super) struct Shared {
    is_rehearsal: bool,
    entries: Vec<Entry>,
    /// The dice as they lay, each time with the number of lines said before.
    held: Vec<(usize, Text)>,
    /// How many lines had been said when the first offer came up, and whose step that was.
    said: usize,
    acting: Option<Id>,
    /// Those of `held` that stand above the menu.
    heading: Vec<Text>,
    /// Where each step with offers began and ended.
    marks: Vec<(Id, Mark)>,
    /// The dice that followed each mark. A pick that needs more gets fresh ones, and leaves later steps their own.
    dice: Vec<(Id, Vec<Throw>)>,
    is_in_step: bool,
    /// What the GM has picked and has yet to get, once they have been asked.
    picks: Option<Vec<Entry>>,
}

impl Play {
    fn shared<R>(&self, work: impl FnOnce(&mut Shared) -> R) -> Option<R> {
        if let Stops::Shared(shared) = &mut *self.stops.borrow_mut() { Some(work(shared)) } else { None }
    }

    /// Whether a rehearsal has passed an offer, so that what it meets from here on may never happen.
    pub(super) fn is_guessing(&self) -> bool {
        self.shared(|shared| shared.is_rehearsal && !shared.entries.is_empty()) == Some(true)
    }

    /// Holds a line back until a menu or a choice needs it: the dice as they lie, which the outcome would repeat.
    pub fn before_choices(&self, line: Text) {
        let is_new = self.shared(|shared| {
            shared.held.push((self.lines.borrow().len(), line.clone()));
            shared.is_rehearsal || !shared.heading.contains(&line)
        });
        self.held_back.replace(is_new.unwrap_or(true).then_some(line));
    }

    pub fn show_held_back(&self) {
        self.held_back.take().into_iter().for_each(|line| self.say(|| line));
    }

    /// Runs `work` with one stop, which the first menu takes if it `comes_early`, and else [`Play::in_one_menu`].
    /// Where players are asked for their faces, each menu must come before the roll that it bears on.
    pub fn sparing_menus<R>(&self, comes_early: bool, work: impl FnOnce() -> Result<R>) -> Result<R> {
        let is_asked = self.can_prompt() && self.questions.borrow().asker.is_some();
        if !is_asked || !matches!(*self.stops.borrow(), Stops::Any) || self.choice("dice")? == "ask" {
            return work();
        }
        self.stops.replace(if comes_early { Stops::Next } else { Stops::Kept });
        let result = work();
        self.stops.take();
        result
    }

    /// Within [`Play::sparing_menus`], grants one more stop.
    pub fn allow_another_menu(&self) {
        if matches!(*self.stops.borrow(), Stops::Spent) {
            self.stops.replace(Stops::Kept);
        }
    }

    /// Runs `work`, twice if its offers are to share a menu. All that it changes must be in the game or in scripts.
    pub fn in_one_menu<R>(&self, work: impl Fn() -> Result<R>) -> Result<R> {
        if !matches!(*self.stops.borrow(), Stops::Next | Stops::Kept) {
            return work();
        }
        let result = self.rehearse(&work).and_then(|()| work());
        self.stops.replace(Stops::Spent);
        self.dice().rehearsed.clear();
        result
    }

    fn rehearse<R>(&self, work: &impl Fn() -> Result<R>) -> Result<()> {
        let (draft, start) = (self.draft.borrow().clone(), self.dice().rehearsal());
        let (said, traced, hinted) = (self.lines.borrow().len(), self.trace.borrow().len(), self.hints.borrow().len());
        let (answered, used) = (self.questions.borrow().answered.len(), self.used.borrow().len());
        let vetted = self.rules.vetted.borrow().clone();
        let marks = vec![(Id::default(), self.dice().mark())];
        self.stops.replace(Stops::Shared(Box::new(Shared { is_rehearsal: true, marks, ..Shared::default() })));
        self.rules.scripts.watch_locals(true)?;
        // A pick may yet avert a refusal. If none does, it comes again.
        let fault = work().err().filter(|error| !matches!(error.cause, Cause::Input | Cause::Ruling));
        self.rules.scripts.watch_locals(false)?;
        fault.map_or(Ok(()), Err)?;
        self.shared(|shared| {
            let (mut dice, marks) = (self.dice(), std::mem::take(&mut shared.marks));
            let ends = marks.iter().skip(1).map(|mark| mark.1).chain([dice.mark()]);
            shared.dice =
                marks.iter().zip(ends).map(|((hook, from), to)| (hook.clone(), dice.rolled(*from, to))).collect();
            dice.take_back(start);
            dice.rehearsed = shared.dice.remove(0).1;
            shared.entries.sort_by_key(|entry| !entry.repeats);
            (shared.is_rehearsal, shared.is_in_step) = (false, false);
        });
        self.draft.replace(draft);
        self.lines.borrow_mut().truncate(said);
        self.trace.borrow_mut().truncate(traced);
        self.hints.borrow_mut().truncate(hinted);
        self.used.borrow_mut().truncate(used);
        self.held_back.take();
        self.rules.vetted.replace(vetted);
        let mut questions = self.questions.borrow_mut();
        let answers = questions.answered.split_off(answered);
        questions.replayed.splice(0..0, answers);
        Ok(())
    }

    /// Runs a step that may have offers.
    pub fn as_step(&self, hook: &Hook, step: impl FnOnce() -> Result<()>) -> Result<()> {
        if self.shared(|shared| std::mem::replace(&mut shared.is_in_step, true)) != Some(false) {
            return step();
        }
        let pass = |shared: &mut Shared| {
            if shared.is_rehearsal {
                shared.marks.push((hook.id.clone(), self.dice().mark()));
            } else if let Some(index) = shared.dice.iter().position(|dice| dice.0 == hook.id) {
                self.dice().rehearsed = shared.dice.drain(..=index).next_back().unwrap_or_default().1;
            }
        };
        self.shared(pass);
        let result = step();
        self.shared(|shared| {
            pass(shared);
            shared.is_in_step = false;
        });
        result
    }

    /// Whether the one who reads the prompt answers for everybody, which a player at a terminal does not.
    fn asks_for_all(&self) -> bool {
        self.is_for_gm() || self.questions.borrow().asker.is_none() || self.has_buttons()
    }

    fn known_answers(&self, mut answers: Vec<Pick>) -> Result<Vec<Pick>> {
        if !self.asks_for_all() {
            let known = seat::nameable(self, "", answers.iter().filter_map(|one| one.actor.clone()).collect())?;
            answers.retain(|answer| answer.actor.as_ref().is_none_or(|actor| known.contains(actor)));
        }
        Ok(answers)
    }

    fn is_recorded(&self, question: &str) -> bool {
        self.questions.borrow().replayed.iter().any(|answer| answer.question == question)
    }

    /// The listed choices that the GM takes at this step.
    pub fn menu(&self, hook: &Hook, context: &Context, open: &[Choice]) -> Result<Vec<Picked>> {
        let (is_recorded, acting) = (self.is_recorded(&hook.id), context.actor.as_ref());
        let entry = |choice: &Choice| {
            let price = self.base_game().quote(self, &choice.cost, choice.payer.as_ref(), context, &choice.id);
            // The answer to its question has been recorded apart.
            let answers = if is_recorded { Vec::new() } else { self.answers_to(choice, hook, context)? };
            Ok(Entry {
                hook: hook.id.clone(),
                id: choice.id.clone(),
                key: choice.key(),
                label: choice.label(self),
                price: price.ok().flatten().unwrap_or_default(),
                repeats: choice.repeats,
                whose: acting.cloned(),
                payer: choice.payer.clone(),
                answers: self.known_answers(answers)?,
            })
        };
        let is_listed = |choice: &&Choice| choice.listed && (self.asks_for_all() || choice.is_for_seat(self, context));
        let listed = open.iter().filter(is_listed).map(entry).collect::<Result<Vec<Entry>>>()?;
        if listed.is_empty() {
            return Ok(Vec::new());
        }
        let is_next = matches!(*self.stops.borrow(), Stops::Next);
        if is_next {
            self.stops.replace(Stops::Spent);
        }
        if is_recorded || is_next || matches!(*self.stops.borrow(), Stops::Any) {
            self.show_held_back();
            return Ok(self.put_menu(&hook.id, &listed, acting)?.into_iter().map(Entry::picked).collect());
        }
        let Some(taken) = self.share_menu(listed, acting)? else { return Ok(Vec::new()) };
        let reply = taken.iter().map(|picked| &picked.key).join(" ");
        self.questions.borrow_mut().answered.push(Answer { question: hook.id.clone(), reply });
        Ok(taken)
    }

    /// Has a menu give the reply to a question that lists its answers, for the next prompt to find. False if the
    /// question is to take its default unasked.
    pub(super) fn answer_by_menu(&self, option: &str, question: &Question) -> Result<bool> {
        let Some(mut listing) = question.listing.clone() else { return Ok(true) };
        let mut reply = self.questions.borrow_mut().picked.take();
        if reply.is_none() {
            if self.is_recorded(option) || matches!(*self.stops.borrow(), Stops::Any) {
                return Ok(true);
            }
            let payer = if let Whose::Actor(actor) = &question.whose { Some(actor.clone()) } else { None };
            let is_theirs = payer.as_ref().map_or(Ok(false), |actor| seat::plays(self, actor))?;
            listing.answers = self.known_answers(listing.answers)?;
            if listing.answers.is_empty() || !is_theirs && !self.asks_for_all() {
                return Ok(false);
            }
            if matches!(*self.stops.borrow(), Stops::Next | Stops::Kept) {
                self.stops.replace(Stops::Spent);
                return Ok(true);
            }
            let entry = Entry::question(option, listing, payer.clone());
            let Some(mut taken) = self.share_menu(vec![entry], payer.as_ref())? else { return Ok(false) };
            reply = taken.pop().and_then(|picked| picked.reply);
        }
        let answer = Answer { question: option.into(), reply: reply.unwrap_or_default() };
        self.questions.borrow_mut().replayed.insert(0, answer);
        Ok(true)
    }

    /// What the one menu gives to these entries; `None` in its rehearsal, which only takes note of them.
    fn share_menu(&self, listed: Vec<Entry>, acting: Option<&Id>) -> Result<Option<Vec<Picked>>> {
        if self.shared(|shared| shared.is_rehearsal) == Some(true) {
            self.shared(|shared| shared.gather(listed, self.lines.borrow().len(), acting));
            return Ok(None);
        }
        self.put_shared_menu()?;
        let taken = self.shared(|shared| shared.take_picks(&listed)).unwrap_or_default();
        for entry in listed {
            let was_shown = self.shared(|shared| shared.entries.iter().any(|shown| shown.is(&entry)));
            if was_shown != Some(true) && self.choice("hints")? != "never" {
                self.hint(entry.off_menu());
            }
        }
        Ok(Some(taken.into_iter().map(Entry::picked).collect()))
    }

    fn put_shared_menu(&self) -> Result<()> {
        let due = |shared: &mut Shared| {
            let is_due = shared.picks.is_none() && !shared.entries.is_empty();
            is_due.then(|| (shared.heading.clone(), shared.entries.clone(), shared.acting.clone()))
        };
        let Some((heading, entries, acting)) = self.shared(due).flatten() else { return Ok(()) };
        heading.into_iter().for_each(|line| self.say(|| line));
        // An offer may come up at two steps.
        entries.iter().for_each(|entry| self.take_back_hint(entry.off_menu()));
        let picks = self.put_unrecorded_menu(&entries, acting.as_ref())?;
        self.shared(|shared| shared.picks = Some(picks));
        Ok(())
    }

    /// A saved answer at `later` may hold picks for `earlier` too, and then has a sequel for each re-roll. This gives
    /// each of the two steps an answer of its own.
    pub fn share_out_answers(&self, earlier: &Hook, later: &Hook) {
        let replayed = &mut self.questions.borrow_mut().replayed;
        let is_earlier = |key: &&str| {
            let id = key.split('@').next().unwrap_or_default();
            self.rules
                .listeners
                .of(earlier)
                .any(|one| matches!(&one.reaction, Reaction::Offer(offer) if offer.id == id))
        };
        let is_mixed =
            |answer: &Answer| answer.question == later.id && answer.reply.split(' ').any(|key| is_earlier(&key));
        if !replayed.first().is_some_and(is_mixed) {
            return;
        }
        let count = replayed.iter().take_while(|answer| answer.question == later.id).count();
        let replies = replayed.iter().take(count).map(|answer| &answer.reply).join(" ");
        let (first, second): (Vec<&str>, Vec<&str>) = replies.split_whitespace().partition(is_earlier);
        let answer = |(hook, keys): (&Hook, Vec<&str>)| Answer { question: hook.id.clone(), reply: keys.join(" ") };
        replayed.splice(..count, [(earlier, first), (later, second)].map(answer));
    }
}

impl Shared {
    fn gather(&mut self, mut listed: Vec<Entry>, said: usize, acting: Option<&Id>) {
        if self.entries.is_empty() {
            (self.said, self.acting) = (said, acting.cloned());
        }
        listed.retain(|entry| !self.entries.iter().any(|known| known.is(entry)));
        if !listed.is_empty() {
            self.entries.extend(listed);
            self.heading = self.held.iter().filter(|held| held.0 >= self.said).map(|held| held.1.clone()).collect();
        }
    }

    /// An offer that cannot be repeated leaves its other picks to the next time that its step comes round.
    fn take_picks(&mut self, listed: &[Entry]) -> Vec<Entry> {
        let mut taken: Vec<Entry> = Vec::new();
        self.picks.get_or_insert_default().retain(|pick| {
            let is_same = |other: &Entry| other.is(pick);
            let is_due = listed.iter().any(is_same) && (pick.repeats || !taken.iter().any(is_same));
            taken.extend(is_due.then(|| pick.clone()));
            !is_due
        });
        taken
    }
}
