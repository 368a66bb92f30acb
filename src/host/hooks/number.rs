//! Numbers and sets that explain themselves.
//!
//! Rules never assign a value. They submit operations, which are stamped with their rule and folded in a fixed
//! order: add, multiply, override, clamp.

use super::{Class, Hook, Live, Member, Params, Rating, Ratings, method};
use crate::base::MAX_NUMBER;
use crate::base::error::{Place, Result, fail};
use crate::base::names::{self, Id};
use crate::base::text::{Text, Tone, msg};
use crate::host::actor::DamageType;
use crate::host::play::Play;
use crate::host::rules::{Rule, RuleKind};
use smallvec::SmallVec;
use std::cell::RefCell;
use std::rc::Rc;

const MAX_PARTS: usize = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Operation {
    Add,
    Multiply,
    Override,
    AtMost,
    AtLeast,
    /// Switches off the parts with some id, or takes that id out of a set.
    Cancel,
    Forbid,
}

#[derive(Clone)]
pub struct Part {
    /// What other rules call it: a cause such as `darkness`, or the id of the rule that gave it.
    pub id: Id,
    pub operation: Operation,
    pub amount: f64,
    /// The id that is cancelled, or added to a set.
    pub subject: Option<Box<Id>>,
    source: Option<Box<Source>>,
}

#[derive(Clone)]
struct Source {
    label: Text,
    place: Option<Place>,
}

#[derive(Clone, Default)]
pub struct Number {
    /// Most numbers are a base and a floor.
    pub(super) parts: SmallVec<[Part; 2]>,
}

/// A part's id. A literal one is not copied.
pub trait PartId {
    fn into_id(self) -> Id;
}

impl PartId for &'static str {
    fn into_id(self) -> Id {
        Id::new_static(self)
    }
}

impl PartId for Id {
    fn into_id(self) -> Id {
        self
    }
}

impl Part {
    pub(super) fn label(&self) -> Text {
        self.source.as_ref().map_or_else(|| Text::name(&self.id), |source| source.label.clone())
    }

    pub(super) fn forget_place(&mut self) {
        self.source.iter_mut().for_each(|source| source.place = None);
    }

    pub(super) fn place(&self) -> Option<&Place> {
        self.source.as_ref()?.place.as_ref()
    }

    fn amount_text(&self) -> Text {
        if self.amount.fract() == 0.0 {
            (self.amount.abs() as i64).into()
        } else {
            self.amount.abs().to_string().into()
        }
    }

    pub(super) fn to_text(&self, first: bool) -> Text {
        let (amount, label) = (self.amount_text(), self.label());
        let signed =
            || if self.amount < 0.0 { Text::join(["-".into(), self.amount_text()], "") } else { self.amount_text() };
        match (self.operation, &self.subject) {
            (Operation::Add, Some(subject)) => msg!("part-gains", subject = Text::name(subject), label = label),
            (Operation::Add, None) if first => Text::join([signed(), label], " "),
            (Operation::Add, None) => {
                Text::join([if self.amount < 0.0 { '-' } else { '+' }.into(), amount, label], " ")
            }
            (Operation::Multiply, _) => Text::join(['×'.into(), signed(), label], " "),
            (Operation::Override, _) => msg!("part-override", amount = signed(), label = label),
            (Operation::AtMost, _) => msg!("part-at-most", amount = signed(), label = label),
            (Operation::AtLeast, _) => msg!("part-at-least", amount = signed(), label = label),
            (Operation::Cancel, subject) => {
                msg!("part-cancel", subject = Text::name(subject.as_deref().map_or("", Id::as_str)), label = label)
            }
            (Operation::Forbid, _) => label,
        }
    }
}

impl Number {
    /// Starts with a part that is shown even at 0. `id` is named by `name-ID` in the catalogue.
    #[inline]
    pub fn new(id: impl PartId, amount: i64) -> Number {
        Number::default().with(id, Operation::Add, amount)
    }

    #[inline]
    pub fn with(mut self, id: impl PartId, operation: Operation, amount: i64) -> Number {
        self.parts.push(Part { id: id.into_id(), operation, amount: amount as f64, subject: None, source: None });
        self
    }

    #[inline]
    pub fn plus(self, id: impl PartId, amount: i64) -> Number {
        if amount == 0 { self } else { self.with(id, Operation::Add, amount) }
    }

    #[inline]
    pub fn at_least(self, floor: i64) -> Number {
        self.with("minimum", Operation::AtLeast, floor)
    }

    pub fn at_most(self, ceiling: i64) -> Number {
        self.with("maximum", Operation::AtMost, ceiling)
    }

    /// Adds a part for the script that is running, outside any hook of this number's own.
    pub fn add_for(&mut self, play: &Play, rule: &Rule, amount: i64) {
        let source = || Box::new(Source { label: rule.name(), place: play.rules.scripts.caller() });
        match self.parts.last_mut().filter(|last| last.id == rule.id) {
            Some(last) => last.amount += amount as f64,
            None if amount == 0 => {}
            None => self.parts.push(Part {
                id: rule.id.clone(),
                operation: Operation::Add,
                amount: amount as f64,
                subject: None,
                source: play.is_explained().then(source),
            }),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.parts.is_empty()
    }

    pub fn cancels(&self, id: &Id) -> bool {
        self.parts.iter().any(|part| part.operation == Operation::Cancel && part.subject.as_deref() == Some(id))
    }

    fn active(&self, operation: Operation) -> impl Iterator<Item = &Part> {
        self.parts.iter().filter(move |part| part.operation == operation && !self.cancels(&part.id))
    }

    /// The total of a number that has only sums and bounds, as nearly all have.
    fn plain_total(&self) -> Option<f64> {
        let (mut sum, mut ceiling, mut floor) = (0.0, f64::INFINITY, f64::NEG_INFINITY);
        for part in &self.parts {
            match part.operation {
                Operation::Add => sum += part.amount,
                Operation::AtMost if part.amount < ceiling => ceiling = part.amount,
                Operation::AtLeast if part.amount > floor => floor = part.amount,
                Operation::AtMost | Operation::AtLeast => {}
                _ => return None,
            }
        }
        Some(sum.min(ceiling).max(floor))
    }

    fn unclamped(&self) -> f64 {
        let sum: f64 = self.active(Operation::Add).map(|part| part.amount).sum();
        let product = self.active(Operation::Multiply).fold(sum, |value, part| value * part.amount);
        // The nudge keeps 100 × 0.29 from rounding down to 28.
        self.active(Operation::Override).last().map_or((product + 1e-9).floor(), |part| part.amount)
    }

    pub fn total(&self) -> i64 {
        let value = self.plain_total().unwrap_or_else(|| {
            let capped = self.active(Operation::AtMost).fold(self.unclamped(), |value, part| value.min(part.amount));
            self.active(Operation::AtLeast).fold(capped, |value, part| value.max(part.amount))
        });
        (value as i64).clamp(-MAX_NUMBER, MAX_NUMBER)
    }

    /// Why a rule forbids what this number is for, if one does.
    #[inline]
    pub fn forbidden(&self) -> Option<Text> {
        self.active(Operation::Forbid).next().map(Part::label)
    }

    /// Where two scripts have set it to different amounts: the one that loses, and the one that wins.
    pub(super) fn set_twice(&self) -> Option<(&Place, &Place)> {
        let sets = || self.active(Operation::Override).filter_map(|part| Some((part.amount, part.place()?)));
        let (amount, winner) = sets().last()?;
        Some((sets().find(|set| set.0 != amount)?.1, winner))
    }

    fn is_idle_cancel(&self, part: &Part) -> bool {
        part.operation == Operation::Cancel && self.parts.iter().all(|other| Some(&other.id) != part.subject.as_deref())
    }

    /// Takes out each `cancel` of a part that is not there, which would claim to have changed something.
    pub(super) fn drop_idle_cancels(&mut self, play: &Play, hook: &Hook) {
        while let Some(index) = self.parts.iter().position(|part| self.is_idle_cancel(part)) {
            let idle = self.parts.remove(index);
            let ids: Vec<Id> = self.parts.iter().map(|part| part.id.clone()).collect();
            if let Some((word, place)) = idle.subject.as_deref().zip(idle.place()) {
                play.vet_cancel(hook, word, &ids, place);
            }
        }
    }

    pub(super) fn apply_to(&self, set: &Ratings) -> Ratings {
        let mut set = set.clone();
        for part in self.active(Operation::Add) {
            set.add(Rating { id: *part.subject.clone().unwrap_or_default(), rank: part.amount as i64, variant: None });
        }
        set.filtered(|rating| rating.rank > 0 && !self.cancels(&rating.id))
    }

    /// The parts that bear on the total, in the order that they are folded.
    pub(super) fn telling_parts(&self) -> Vec<&Part> {
        let (value, total) = (self.unclamped(), self.total() as f64);
        let tells = |part: &&Part| match part.operation {
            Operation::AtLeast | Operation::AtMost => value != total && part.amount == total,
            _ => true,
        };
        let mut parts: Vec<&Part> = self.parts.iter().filter(tells).collect();
        parts.sort_by_key(|part| part.operation);
        parts
    }

    /// Whether it is above 0, or would be but for what is taken off.
    pub fn has_gain(&self) -> bool {
        self.total() > 0 || self.parts.iter().any(|part| part.operation == Operation::Add && part.amount > 0.0)
    }

    /// Whether there is more to say than the total.
    pub fn is_composite(&self) -> bool {
        self.telling_parts().len() > 1
    }

    /// Reads "4 pistol + 1 ammo".
    pub fn itemised(&self) -> Text {
        Text::join(self.telling_parts().iter().enumerate().map(|(index, part)| part.to_text(index == 0)), " ")
    }

    /// The same, less its first part: "+ 1 ammo".
    pub fn changes(&self) -> Text {
        Text::join(self.telling_parts().iter().skip(1).map(|part| part.to_text(false)), " ")
    }

    /// The total, then its parts in brackets if it has several.
    pub fn to_text(&self) -> Text {
        let parts = self.itemised().bracketed().tone(Tone::Faint);
        Text::join([self.total().into()].into_iter().chain(self.is_composite().then_some(parts)), " ")
    }
}

/// A number on its way round the rules.
#[derive(Default)]
pub struct Open {
    pub number: RefCell<Number>,
    /// The rule whose turn it is; none once the hook is over.
    pub rule: RefCell<Option<Rc<Rule>>>,
}

impl Open {
    fn submit(
        &self,
        play: &Play,
        operation: Operation,
        amount: f64,
        subject: Option<Id>,
        label: &Live,
    ) -> Result<Live> {
        let Some(rule) = self.rule.borrow().clone() else { fail!("number-closed") };
        if self.number.borrow().parts.len() >= MAX_PARTS {
            fail!("too-many-parts", limit = MAX_PARTS);
        }
        let mut source = None;
        if play.is_explained() || operation == Operation::Forbid {
            let own = label.given().map(|label| label.wording(play, &Live::Nil)).transpose()?;
            let label = match own {
                Some(reason) if operation == Operation::Forbid => Text::join([rule.name(), reason], ": "),
                own => own.unwrap_or_else(|| rule.name()),
            };
            source = Some(Box::new(Source { label, place: play.rules.scripts.caller() }));
        }
        if amount != 0.0 || operation != Operation::Add {
            let subject = subject.map(Box::new);
            self.number.borrow_mut().parts.push(Part { id: rule.id.clone(), operation, amount, subject, source });
        }
        Ok(Live::Nil)
    }

    fn whole(&self, play: &Play, operation: Operation, params: &Params) -> Result<Live> {
        self.submit(play, operation, params[0].integer()? as f64, None, &params[1])
    }
}

pub struct OpenNumber(pub Rc<Open>);

const AMOUNT: &str = "(amount: integer, label?: string|Text)";

impl Class for OpenNumber {
    const NAME: &str = "Number";
    const HELP: &str = "A number to modify. Whatever the order of the rules, it is worked out as: add, multiply \
        (rounding down), set, clamp. Each change is shown under its rule's name, or under `label`.";
    const MEMBERS: &[&[Member<Self>]] = &[&[
        method("add", AMOUNT, "Adds to it; a negative amount subtracts.", |play, open, params| {
            open.0.whole(play, Operation::Add, params)
        }),
        method("multiply", "(factor: number, label?: string|Text)", "Multiplies it.", |play, open, params| {
            open.0.submit(play, Operation::Multiply, params[0].real()?, None, &params[1])
        }),
        method("set", AMOUNT, "Overrides it.", |play, open, params| open.0.whole(play, Operation::Override, params)),
        method("at_least", AMOUNT, "Gives it a floor.", |play, open, params| {
            open.0.whole(play, Operation::AtLeast, params)
        }),
        method("at_most", AMOUNT, "Gives it a ceiling.", |play, open, params| {
            open.0.whole(play, Operation::AtMost, params)
        }),
        method(
            "cancel",
            "(id: string)",
            "Switches off a part, by its cause or its rule's id.",
            |play, open, params| {
                open.0.submit(play, Operation::Cancel, 0.0, Some(params[0].string()?.clone()), &Live::Nil)
            },
        ),
        method("so_far", "(): integer", "Its value after the rules that have run; see `after`.", |_, open, _| {
            Ok(open.0.number.borrow().total().into())
        }),
        method("part", "(id: string): integer", "What a cause has added so far; 0 if nothing.", |_, open, params| {
            let (id, number) = (params[0].string()?, open.0.number.borrow());
            Ok((number.active(Operation::Add).filter(|part| part.id == *id).map(|part| part.amount).sum::<f64>()
                as i64)
                .into())
        }),
        method(
            "forbid",
            "(reason: string|Text)",
            "Refuses the spend, test or action that it is for.",
            |play, open, params| open.0.submit(play, Operation::Forbid, 0.0, None, &params[0]),
        ),
    ]];
}

pub struct OpenSet(pub Rc<Open>);

/// Checks an id that a script puts in a set, so that a misspelt effect does not pass in silence.
fn member_id(play: &Play, id: &Live) -> Result<Option<Id>> {
    let id = id.string()?;
    let is_offer = || play.rules.offers.contains(id);
    if play.rules.rule(id).is_some() || is_offer() || DamageType::in_file(play, id).is_ok_and(|kind| kind.id() == id) {
        return Ok(Some(id.clone()));
    }
    let known = play.rules.ids(RuleKind::Effect).into_iter().chain(play.rules.ids(RuleKind::Quality));
    Err(names::unknown(id, "effect", known.chain(DamageType::ids(play)?)))
}

impl Class for OpenSet {
    const NAME: &str = "Set";
    const HELP: &str = "A set to modify: damage effects, weapon qualities, damage types or offers.";
    const MEMBERS: &[&[Member<Self>]] = &[&[
        method(
            "add",
            "(id: string, rating?: integer)",
            "Adds an id, or raises its rating (by 1).",
            |play, open, params| {
                open.0.submit(
                    play,
                    Operation::Add,
                    params[1].integer_or(1)? as f64,
                    member_id(play, &params[0])?,
                    &Live::Nil,
                )
            },
        ),
        method("remove", "(id: string)", "Takes an id out, whoever adds it.", |play, open, params| {
            open.0.submit(play, Operation::Cancel, 0.0, Some(params[0].string()?.clone()), &Live::Nil)
        }),
    ]];
}
