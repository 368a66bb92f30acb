//! Built-in handlers by rote.
//!
//! Such a handler keeps nothing of its own, so the same answers from the host always lead it to the same next question.
//! Odds and simulation therefore note what it asks, and from then on put those questions without starting Lua. At an
//! answer that is new, the handler is run, and is given again the answers that it has had so far.

use super::Engine;
use crate::base::error::Result;
use crate::base::names::Id;
use crate::host::actor::ScriptActor;
use crate::host::hooks::{Found, Live, Object, Params};
use crate::host::play::Play;
use smallvec::SmallVec;
use std::any::Any;
use std::cell::{Cell, OnceCell};
use std::rc::Rc;

/// The most answers that are noted for one handler. One that reads a blow's damage and Effects has over a thousand.
const MAX_ANSWERS: usize = 5000;
/// What a question costs of the work that odds may do, in Lua instructions.
const QUESTION_COST: u64 = 20;

/// All that one handler has been seen to do.
#[derive(Default)]
pub(super) struct Rote {
    /// By its second argument. The first is always `ctx`.
    start: Branches,
    answers: Cell<usize>,
}

type Branches = OnceCell<Box<Branch>>;

struct Branch {
    answer: Answer,
    then: OnceCell<Next>,
    others: Branches,
}

enum Next {
    Ask(Question, Branches),
    Return(Live),
}

/// A field, or with `params` a method, of one of the objects that the handler has been given.
#[derive(Clone)]
struct Question {
    object: usize,
    name: Id,
    params: Option<Rc<[Live]>>,
}

/// All that Lua can tell of a value without asking more.
enum Answer {
    Plain(Live),
    /// Its class, and which of the earlier objects it is.
    Object(&'static str, Option<usize>),
}

type Objects = SmallVec<[Rc<dyn Object>; 8]>;

/// What a handler asks while it runs in Lua.
pub(super) struct Lesson {
    /// The answers that it has had already, the next last, each with its question.
    told: Vec<(Question, Result<Live>)>,
    objects: Objects,
    asked: Vec<(Question, Answer)>,
    /// Whether it has done something that cannot be noted. What it asked before that still holds.
    is_lost: bool,
}

/// False for anything but plain data, even against itself.
fn is_same_data(a: &Live, b: &Live) -> bool {
    match (a, b) {
        (Live::Nil, Live::Nil) => true,
        (Live::Flag(a), Live::Flag(b)) => a == b,
        (Live::Integer(a), Live::Integer(b)) => a == b,
        (Live::Real(a), Live::Real(b)) => a.to_bits() == b.to_bits(),
        (Live::String(a), Live::String(b)) => a == b,
        (Live::List(a), Live::List(b)) => a.len() == b.len() && a.iter().zip(b).all(|(a, b)| is_same_data(a, b)),
        (Live::Table(a), Live::Table(b)) => {
            a.len() == b.len() && a.iter().zip(b).all(|(a, b)| a.0 == b.0 && is_same_data(&a.1, &b.1))
        }
        _ => false,
    }
}

fn is_data(value: &Live) -> bool {
    is_same_data(value, value)
}

/// An actor is nothing but an id.
fn is_same_object(a: &Rc<dyn Object>, b: &Rc<dyn Object>) -> bool {
    fn actor(object: &dyn Any) -> Option<&Id> {
        object.downcast_ref::<ScriptActor>().map(|actor| &actor.0)
    }
    Rc::ptr_eq(a, b) || actor(&**a).is_some_and(|id| Some(id) == actor(&**b))
}

impl Answer {
    /// Lists an object among the others. `None` if the value cannot be noted.
    fn of(value: &Live, objects: &mut Objects) -> Option<Answer> {
        let Live::Object(object) = value else { return is_data(value).then(|| Answer::Plain(value.clone())) };
        let is_kept = object.can_be_kept();
        let same =
            objects.iter().position(|other| Rc::ptr_eq(object, other) || is_kept && is_same_object(object, other));
        // Two weapons of one id are equal to Lua, and may yet differ.
        let is_namesake =
            |other: &Rc<dyn Object>| other.class_name() == object.class_name() && other.id() == object.id();
        if same.is_none() && is_kept && objects.iter().any(is_namesake) {
            return None;
        }
        objects.extend(same.is_none().then(|| object.clone()));
        Some(Answer::Object(object.class_name(), same))
    }

    fn is(&self, other: &Answer) -> bool {
        match (self, other) {
            (Answer::Plain(a), Answer::Plain(b)) => is_same_data(a, b),
            (Answer::Object(a, ours), Answer::Object(b, theirs)) => ours == theirs && a == b,
            _ => false,
        }
    }
}

impl Rote {
    /// What follows an answer, which is added if it is new and there is room.
    fn after<'a>(&self, mut branches: &'a Branches, answer: Answer) -> Option<&'a OnceCell<Next>> {
        while let Some(branch) = branches.get() {
            if branch.answer.is(&answer) {
                return Some(&branch.then);
            }
            branches = &branch.others;
        }
        self.answers.update(|count| count.saturating_add(1));
        let branch = || Box::new(Branch { answer, then: OnceCell::new(), others: OnceCell::new() });
        (self.answers.get() <= MAX_ANSWERS).then(|| &branches.get_or_init(branch).then)
    }

    /// Does what the handler would, and calls `run` if that takes Lua.
    pub fn play(
        &self,
        (engine, play): (&Engine, &Play),
        [ctx, value]: &[Live; 2],
        run: impl FnOnce(&mut Option<Lesson>) -> Result<Live>,
    ) -> Result<Live> {
        let (mut objects, mut told) = (Objects::new(), SmallVec::<[(&Question, Result<Live>); 8]>::new());
        let first = Answer::of(ctx, &mut objects).and_then(|_| Answer::of(value, &mut objects));
        let mut next = first.and_then(|answer| self.after(&self.start, answer));
        while let Some(known) = next.and_then(OnceCell::get) {
            let (question, branches) = match known {
                Next::Return(result) => return Ok(result.clone()),
                Next::Ask(question, branches) => (question, branches),
            };
            engine.budget.tally(QUESTION_COST);
            let (object, name) = (&objects[question.object], &question.name);
            let reply = match &question.params {
                Some(params) => object.call(play, name, &Params(params)),
                None => {
                    object.get(play, name).map(|found| if let Found::Value(value) = found { value } else { Live::Nil })
                }
            };
            let answer = reply.as_ref().ok().and_then(|value| Answer::of(value, &mut objects));
            next = answer.and_then(|answer| self.after(branches, answer));
            told.push((question, reply));
        }
        let told = told.into_iter().rev().map(|(asked, reply)| (asked.clone(), reply));
        let mut lesson = Some(Lesson { told: told.collect(), objects, asked: Vec::new(), is_lost: next.is_none() });
        let result = run(&mut lesson)?;
        let Some(Lesson { asked, is_lost, .. }) = lesson.filter(|lesson| lesson.told.is_empty()) else {
            return Ok(result);
        };
        for (question, answer) in asked {
            next = match next.map(|next| next.get_or_init(|| Next::Ask(question, OnceCell::new()))) {
                Some(Next::Ask(_, branches)) => self.after(branches, answer),
                _ => None,
            };
        }
        if let Some(next) = next.filter(|_| !is_lost && is_data(&result)) {
            next.get_or_init(|| Next::Return(result.clone()));
        }
        Ok(result)
    }
}

impl Engine {
    /// The answer that the running handler has had to this question already.
    #[inline]
    pub(super) fn told(&self, object: &Rc<dyn Object>, name: &str, is_call: bool) -> Option<Result<Live>> {
        let mut lesson = self.lesson.borrow_mut();
        let Lesson { told, objects, is_lost, .. } = lesson.as_mut()?;
        let place = told.iter().rposition(|(asked, _)| {
            asked.params.is_some() == is_call && asked.name == name && is_same_object(&objects[asked.object], object)
        })?;
        // A module that loads on first use may ask less the second time.
        *is_lost |= place + 1 < told.len();
        told.drain(place..).next().map(|told| told.1)
    }

    /// Notes what the running handler has asked, and the answer.
    #[inline]
    pub(super) fn learn(&self, object: &Rc<dyn Object>, name: &str, params: Option<&[Live]>, reply: &Live) {
        let mut lesson = self.lesson.borrow_mut();
        let Some(lesson) = lesson.as_mut().filter(|lesson| !lesson.is_lost) else { return };
        let object = lesson.objects.iter().position(|known| is_same_object(known, object));
        let object = object.filter(|_| lesson.told.is_empty() && params.unwrap_or_default().iter().all(is_data));
        match object.zip(Answer::of(reply, &mut lesson.objects)) {
            Some((object, answer)) => {
                let question = Question { object, name: name.into(), params: params.map(Rc::from) };
                lesson.asked.push((question, answer));
            }
            None => lesson.is_lost = true,
        }
    }

    /// Says that the running handler has learnt something of the game by other means.
    pub(super) fn lose_lesson(&self) {
        self.lesson.borrow_mut().iter_mut().for_each(|lesson| lesson.is_lost = true);
    }
}
