//! Questions to the GM, and dice that may be rolled on the table.

use super::{Play, Question};
use crate::base::error::{Result, error, fail};
use crate::base::names::Id;
use crate::base::text::{Text, Tone, msg};
use crate::base::typed::read_flag;
use crate::campaign::Answer;
use crate::campaign::{GAME, Record};
use crate::dice::{Dice, Die, Pool};
use crate::host::{actor, seat};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// Someone at a prompt.
pub trait Asker {
    /// Shows `lines`, which the command has said since it last asked, and reads a reply.
    fn ask(&self, play: &Play, lines: &[Text], question: &Question) -> Result<String>;

    /// Whether it draws a question's picks for itself.
    fn has_buttons(&self) -> bool {
        false
    }
}

#[derive(Default)]
pub struct Questions {
    pub asker: Option<Rc<dyn Asker>>,
    /// An earlier run's answers, each given again to the question that had it.
    pub replayed: Vec<Answer>,
    pub answered: Vec<Answer>,
    /// What a menu has answered to the question of the offer that is being taken.
    pub picked: Option<String>,
    /// How many of the command's lines the asker has shown.
    pub shown: usize,
}

/// How many entries of `answer=` have been given.
#[derive(Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
struct AnswersGiven(usize);

impl Record for AnswersGiven {
    const PART: &str = "answers_given";
    const PASSING: bool = true;
}

impl Play {
    /// Whether a prompt could get a reply.
    pub fn can_prompt(&self) -> bool {
        let questions = self.questions.borrow();
        self.is_heard() && (questions.asker.is_some() || !questions.replayed.is_empty())
    }

    pub fn has_buttons(&self) -> bool {
        self.questions.borrow().asker.as_ref().is_some_and(|asker| asker.has_buttons())
    }

    /// Asks until `read` accepts the reply. `read` also gives the reply in a form that is safe to replay.
    /// `None` if there is nobody to ask.
    pub fn prompt<T>(
        &self,
        id: &str,
        question: &Question,
        read: impl Fn(&str) -> Result<(T, String)>,
    ) -> Result<Option<T>> {
        let mut taken = None;
        self.insist(id, question, &mut |reply| {
            let (value, reply) = read(reply)?;
            taken = Some(value);
            Ok(reply)
        })?;
        Ok(taken)
    }

    fn insist(&self, id: &str, question: &Question, read: &mut dyn FnMut(&str) -> Result<String>) -> Result<()> {
        let mut complaint = None;
        while self.can_prompt() {
            let replayed = {
                let replayed = &mut self.questions.borrow_mut().replayed;
                replayed.iter().position(|answer| answer.question == id).map(|index| replayed.remove(index).reply)
            };
            let asker = self.questions.borrow().asker.clone();
            let reply = match (replayed, &asker) {
                (Some(reply), _) => reply,
                (None, None) => break,
                (None, _) if self.is_guessing() => break,
                (None, Some(asker)) if !asker.has_buttons() && !self.is_for_gm() => {
                    // At a player's terminal there is no GM to ask.
                    let seat = self.seat();
                    let Some(question) = seat::asked(self, &seat, question)? else { break };
                    let shown = std::mem::replace(&mut self.questions.borrow_mut().shown, self.lines.borrow().len());
                    let mut unseen = seat::lines(self, &seat, &self.lines.borrow(), shown)?;
                    if let Some(complaint) = complaint.take() {
                        unseen.extend(seat::question(self, &seat, &complaint)?);
                    }
                    asker.ask(self, &unseen, &question).inspect(|reply| self.note_typed(reply))?
                }
                (None, Some(asker)) => {
                    let mut unseen = self.lines.borrow()[self.questions.borrow().shown..].to_vec();
                    self.questions.borrow_mut().shown += unseen.len();
                    unseen.extend(complaint.take());
                    asker.ask(self, &unseen, question)?
                }
            };
            match read(reply.trim()) {
                Ok(reply) => {
                    self.questions.borrow_mut().answered.push(Answer { question: id.into(), reply });
                    break;
                }
                Err(error) if asker.is_none() => return Err(error),
                Err(error) => complaint = Some(error.report().tone(Tone::Warning).indented()),
            }
        }
        Ok(())
    }

    /// Asks a question that `option` could have answered. An empty reply, or nobody to ask, takes the default.
    pub fn ask<T: Clone>(
        &self,
        option: &str,
        question: Question,
        default: Option<T>,
        read: impl Fn(&str) -> Result<T>,
    ) -> Result<T> {
        let orders = self.orders();
        if option == "answer" && !orders.answers.is_empty() {
            let given =
                self.edit(&GAME, |given: &mut AnswersGiven| std::mem::replace(given, AnswersGiven(given.0 + 1)))?;
            if let Some(reply) = orders.answers.get(given.0) {
                return read(reply);
            }
        }
        if let Some(default) = &default
            && !self.answer_by_menu(option, &question)?
        {
            return Ok(default.clone());
        }
        let replied = self.prompt(option, &question, |reply| match &default {
            Some(default) if reply.is_empty() => Ok((default.clone(), String::new())),
            _ => Ok((read(reply)?, reply.to_owned())),
        })?;
        replied
            .or(default)
            .ok_or_else(|| error!("question-unanswered", question = question.text, option = option).for_the_gm())
    }

    /// Throws dice for `roller`. With the setting `dice = ask`, a player character's faces are asked for.
    pub fn throw(&self, roller: Option<&Id>, count: i64, die: Die) -> Result<Pool> {
        self.ask_faces(roller, count, die)?;
        self.with_dice_of(roller, &mut |dice| Pool::throw(dice, count, die))
    }

    /// The faces that a player gives are never those of a foe's dice.
    pub fn with_dice_of<R>(&self, roller: Option<&Id>, throw: &mut dyn FnMut(&mut Dice) -> Result<R>) -> Result<R> {
        let is_withheld = match roller {
            Some(roller) if !self.is_for_gm() => {
                !seat::plays(self, roller)? && actor::side(self, roller)? != actor::Side::Party
            }
            _ => false,
        };
        if is_withheld { self.dice().withholding(throw) } else { throw(&mut self.dice()) }
    }

    /// Faces that are left over fail a command. That shows only at its end, since a pick may use them, so a GM who has
    /// already answered may keep what they have seen.
    pub fn settle_faces(&self) -> Result<()> {
        let Err(error) = self.dice().check_all_used() else { return Ok(()) };
        if self.questions.borrow().answered.is_empty() || !self.is_for_gm() {
            return Err(error);
        }
        let question = Question::yes_or_no(msg!("ask-drop-faces", faces = self.dice().left_over()).indented());
        let read = |reply: &str| Ok((!reply.is_empty() && read_flag("", reply)?, reply.to_owned()));
        if self.prompt("drop_faces", &question, read)? == Some(true) { Ok(()) } else { Err(error) }
    }

    pub fn ask_faces(&self, roller: Option<&Id>, count: i64, die: Die) -> Result<()> {
        let Some(roller) = roller.filter(|_| self.can_prompt() && count > 0) else { return Ok(()) };
        let dictated = self.dice().given_left() > 0 || !self.dice().replayed.is_empty();
        if dictated || self.choice("dice")? != "ask" || actor::sheet(self, roller)?.kind != actor::Kind::Pc {
            return Ok(());
        }
        let question = msg!("ask-faces", actor = actor::name(self, roller), count = count, sides = die.sides);
        let question = Question::from(question).put_to(roller);
        let faces = self.prompt("faces", &question, |reply| Ok((read_faces(reply, count, die)?, reply.to_owned())))?;
        self.dice().give(&faces.unwrap_or_default());
        Ok(())
    }
}

fn read_faces(reply: &str, count: i64, die: Die) -> Result<Vec<i64>> {
    let words = reply.split([' ', ',']).filter(|word| !word.is_empty());
    let face = |word: &str| word.parse().ok().filter(|face| (die.lowest..=die.highest()).contains(face));
    match words.map(face).collect::<Option<Vec<i64>>>() {
        Some(faces) if faces.is_empty() || faces.len() as i64 == count => Ok(faces),
        Some(faces) if faces.len() as i64 > count && die != Die::new(die.sides) => Ok(faces),
        _ => fail!("faces-wanted", count = count, sides = die.sides),
    }
}
