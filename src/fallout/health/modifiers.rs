//! Lasting modifiers: what a chem, a good night or the GM's ruling does to an actor's numbers for a while.

use super::clock;
use crate::base::error::{Result, fail};
use crate::base::names::{self, Id};
use crate::base::text::{Text, msg};
use crate::campaign::Record;
use crate::fallout::combat::Combat;
use crate::fallout::hooks::ATTACK_DAMAGE_DICE;
use crate::fallout::stats;
use crate::fallout::test::Test;
use crate::fallout::variant;
use crate::host::actor::conditions::{self, Condition};
use crate::host::actor::{self, DamageType, Period, ScriptWeapon};
use crate::host::hooks::{Context, Hook, Number};
use crate::host::play::{Play, detail};
use crate::host::rules::RuleKind;
use serde::{Deserialize, Serialize};

const MAX_MODIFIERS: usize = 200;

/// Short names for the numbers that are modified most. Any other goes by the last word of its hook.
const SHORT_NAMES: [(&str, &str); 7] = [
    ("difficulty", "test.difficulty"),
    ("comp", "test.complication_range"),
    ("cd", "attack.damage_dice"),
    ("damage", "damage.total"),
    ("def", "actor.defense"),
    ("init", "actor.initiative"),
    ("cd_taken", DICE_TAKEN),
];
/// Stands for the damage dice of attacks on the actor, which are their attacker's number.
const DICE_TAKEN: &str = "attack.dice_taken";
/// The rulebook's words for how long a chem lasts.
const CHEM_DURATIONS: [(&str, Period); 3] =
    [("instant", Period::Turn), ("brief", Period::NextTurn), ("lasting", Period::Scene)];
/// The tests that a change can be limited to, besides those of an attribute or a skill.
const ACTIONS: [&str; 7] =
    ["attack", "defend", "first_aid", "recovery", "poison_recovery", "disease_recovery", "death_test"];

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Change {
    pub hook: Id,
    pub amount: i64,
    /// The attributes, skills, actions or damage types that it is limited to; any one will do.
    pub on: Vec<Id>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Lasts {
    #[default]
    Cured,
    Sleep,
    /// The minutes that are left at the modifier's `since`.
    Minutes(i64),
    /// Until so many of a period have ended.
    Periods(Period, i64),
}

#[derive(Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Modifier {
    pub id: Id,
    /// As the GM wrote it; without one, the id's name in the catalogue.
    pub name: Option<Id>,
    pub changes: Vec<Change>,
    /// A script's condition, which comes and goes with it.
    pub condition: Option<Id>,
    pub lasts: Lasts,
    /// Whose next turn it goes by, if not its holder's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub by: Option<Id>,
    pub since: i64,
    /// An addiction to the consumable `id`. Its changes rest while a dose is at work.
    pub addiction: bool,
    /// It is counted in turns or combats but was gained outside one, so it keeps for the next.
    pub waiting: bool,
}

#[derive(Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Modifiers(pub Vec<Modifier>);

impl Record for Modifiers {
    const PART: &str = conditions::MODIFIERS;
}

impl Lasts {
    /// Reads `cured`, `sleep`, a period such as `scene` or `3 rounds`, or a length of time.
    pub fn read(text: &str) -> Result<Lasts> {
        let word = text.trim_start_matches(|letter: char| letter.is_ascii_digit());
        let count = text[..text.len() - word.len()].parse::<u16>().ok().map(i64::from);
        if word.is_empty() {
            fail!("lasts-needs-unit", count = text);
        }
        if count.is_some() {
            let period = Period::ALL.into_iter().find(|period| {
                let word = names::fold(word.trim_end_matches(['s', 'S']));
                period.id() == word || crate::base::text::translated_ids(&word).iter().any(|id| id == period.id())
            });
            return match period.zip(count.filter(|count| *count > 0)) {
                Some((period, count)) => Ok(Lasts::Periods(period, count)),
                None => clock::read_length(text).map(Lasts::Minutes),
            };
        }
        if let Some((_, period)) = CHEM_DURATIONS.into_iter().find(|(word, _)| *word == names::fold(text)) {
            return Ok(Lasts::Periods(period, 1));
        }
        Ok(match names::pick(text, "period", Lasts::words())?.as_str() {
            "cured" => Lasts::Cured,
            "sleep" => Lasts::Sleep,
            period => Lasts::Periods(Period::pick(period)?, 1),
        })
    }

    pub fn to_text(self) -> Text {
        match self {
            Lasts::Cured => msg!("lasts-until-cured"),
            Lasts::Sleep => msg!("lasts-until-sleep"),
            Lasts::Minutes(minutes) => msg!("lasts-minutes", length = clock::length_text(minutes)),
            Lasts::Periods(period, 1) => msg!("lasts-period", period = period.id()),
            Lasts::Periods(period, count) => msg!("lasts-periods", period = period.name(), count = count),
        }
    }

    pub fn words() -> Vec<Id> {
        ["cured", "sleep"].into_iter().chain(Period::IDS).map(Id::from).collect()
    }
}

/// Each number that can be modified, by name, with its hook. A name that comes twice means the first, and the
/// hooks of `systems` come before all others.
fn numbers(play: &Play, systems: &[Id]) -> Vec<(Id, Id)> {
    let hooks = play.rules.hooks.values().filter(|hook| hook.is_adjustable() && hook.has_field("actor"));
    let last_word = |id: &Id| (Id::from(id.rsplit('.').next().unwrap_or_default()), id.clone());
    let own = hooks
        .clone()
        .filter(|hook| systems.iter().any(|system| hook.id.split('.').next() == Some(system)))
        .map(|hook| last_word(&hook.id));
    let short = SHORT_NAMES.map(|(name, hook)| (name.into(), hook.into()));
    let others = hooks.flat_map(|hook| [last_word(&hook.id), (names::fold(&hook.id), hook.id.clone())]);
    own.chain(short).chain(others).collect()
}

/// Whether a word is the whole name of something that can be changed.
pub fn names_a_number(play: &Play, word: &str) -> bool {
    let word = names::fold(word);
    let names: Vec<Id> = numbers(play, &[]).into_iter().map(|number| number.0).collect();
    // In French, `for` is Strength; in English it starts a duration.
    word != "for" && stats::attribute_in_file(play, &word).is_ok()
        || crate::fallout::sheet_file::whole_id(&word, "", &names).is_ok()
}

/// All that a change can be limited to.
pub fn limits(play: &Play) -> Result<Vec<Id>> {
    let fixed = ACTIONS.into_iter().map(Id::from).chain(DamageType::ids(play)?);
    Ok(stats::attributes(play)?.into_iter().chain(stats::skill_ids(play)?).chain(fixed).collect())
}

impl Change {
    /// `number` is an attribute, or a name such as `difficulty`, `defense` or `max_hp`. Where several
    /// have that name, it means that of one of `systems`, or else 2d20's.
    pub fn read(play: &Play, systems: &[Id], number: &str, amount: i64, on: &[Id]) -> Result<Change> {
        let attribute = |id: &Id| {
            stats::attribute_in_file(play, id).ok().or_else(|| variant::List::Attributes.of_any_system(play, id))
        };
        if let Some(attribute) = attribute(&names::fold(number)) {
            return Ok(Change { hook: stats::ATTRIBUTE.id.clone(), amount, on: vec![attribute] });
        }
        let (numbers, limits) = (numbers(play, systems), limits(play)?);
        let number = if number == "d" { "difficulty" } else { number };
        let name = names::pick(number, "number", numbers.iter().map(|number| &number.0))?;
        let hook = numbers.into_iter().find(|number| number.0 == name).unwrap_or_default().1;
        let limit = |word: &Id| {
            let id = names::fold(word);
            let known = attribute(&id).or_else(|| variant::List::Skills.of_any_system(play, &id));
            known.map_or_else(|| names::pick(word, "limit", &limits), Ok)
        };
        let change = Change { hook, amount, on: on.iter().map(limit).collect::<Result<_>>()? };
        let hook = play.rules.hook(if change.hook == DICE_TAKEN { &ATTACK_DAMAGE_DICE.id } else { &change.hook })?;
        let is_skill = |id: &Id| variant::List::Skills.of_any_system(play, id).is_some();
        let types = DamageType::ids(play)?;
        let fits = |limit: &&Id| match types.contains(limit) {
            true => hook.has_field("type") || hook.has_field("weapon"),
            false => hook.has_field("test") || hook.has_field("weapon") && is_skill(limit),
        };
        match change.on.iter().find(|limit| !fits(limit)) {
            Some(limit) => fail!("limit-unfit", number = name, limit = limit),
            None => Ok(change),
        }
    }

    fn applies(&self, play: &Play, context: &Context) -> bool {
        let is_named = |id: &str| self.on.iter().any(|limit| variant::are_alike(play, limit, id));
        let field = |name| context.field(name).is_some_and(|value| value.string().is_ok_and(|id| is_named(id)));
        if let Some(test) = context.field("test").and_then(|test| test.downcast::<Test>()) {
            let pair = test.order.pair.as_ref();
            // A death test takes no modifier that is not meant for it.
            if is_named(&test.order.action) || test.order.action == "death_test" {
                return is_named(&test.order.action);
            }
            if pair.is_some_and(|pair| is_named(&pair.attribute) || pair.skill.as_deref().is_some_and(is_named)) {
                return true;
            }
        }
        let weapon = context.field("weapon").and_then(|weapon| weapon.downcast::<ScriptWeapon>());
        let by_weapon = weapon.is_some_and(|one| {
            is_named(&one.profile.skill) || one.profile.all_types().iter().any(|kind| is_named(kind.id()))
        });
        self.on.is_empty() || field("attribute") || field("type") || by_weapon
    }

    pub fn to_text(&self) -> Text {
        let limit = |id: &Id| if stats::attribute_ids().contains(id) { stats::code(id) } else { Text::name(id) };
        let (amount, limits) = (format!("{:+}", self.amount), Text::join(self.on.iter().map(limit), "/"));
        if self.hook == stats::ATTRIBUTE.id {
            return Text::join([amount.into(), limits], " ");
        }
        let number = Text::Translatable(format!("hook-{}", self.hook.replace('.', "-")).into(), self.hook.to_string());
        let change = Text::join([amount.into(), number], " ");
        if self.on.is_empty() { change } else { msg!("change-limited", change = change, limits = limits) }
    }
}

impl Modifier {
    /// What `cure` calls it.
    pub fn key(&self) -> Id {
        if self.addiction { format!("{}_addiction", self.id).into() } else { self.id.clone() }
    }

    /// Its own condition, and any whose numbers it changes: those whose hooks start with the condition's id.
    fn conditions(&self, play: &Play) -> Vec<Id> {
        let prefixes = self.changes.iter().filter_map(|change| play.rules.rule(change.hook.split('.').next()?));
        let implied = prefixes.filter(|rule| rule.kind == RuleKind::Condition).map(|rule| rule.id.clone());
        self.condition.iter().cloned().chain(implied).collect()
    }

    pub fn label(&self) -> Text {
        let name = self.name.as_ref().map_or_else(|| Text::name(&self.id), Text::from);
        if self.addiction { msg!("addiction-to", item = name) } else { name }
    }

    /// Its name, what it does and how long it has left.
    pub fn to_text(&self, play: &Play) -> Result<Text> {
        let left = match self.lasts {
            Lasts::Minutes(minutes) => Lasts::Minutes(self.since + minutes - clock::now(play)?).to_text(),
            Lasts::Periods(period, count) if let Some(by) = self.by.as_ref().filter(|_| period.goes_by_a_turn()) => {
                msg!("lasts-turn-of", period = period.id(), actor = actor::name(play, by), count = count)
            }
            lasts => lasts.to_text(),
        };
        let details = Text::join([Text::list(self.changes.iter().map(Change::to_text)), left], "; ");
        Ok(Text::join([self.label(), " (".into(), details, ")".into()], ""))
    }
}

/// An actor's modifiers, a few words each.
pub fn describe(play: &Play, actor: &Id) -> Result<Vec<Text>> {
    play.get::<Modifiers>(actor)?.0.iter().map(|modifier| modifier.to_text(play)).collect()
}

/// Adds to a number the changes that its actor is under.
pub fn apply(play: &Play, hook: &Hook, context: &Context, number: &mut Number) -> Result<()> {
    if let Some(target) = context.target.as_ref().filter(|_| hook.id == ATTACK_DAMAGE_DICE.id) {
        apply_those_of(play, target, DICE_TAKEN, context, number)?;
    }
    context.actor.as_ref().map_or(Ok(()), |actor| apply_those_of(play, actor, &hook.id, context, number))
}

fn apply_those_of(play: &Play, actor: &Id, hook: &str, context: &Context, number: &mut Number) -> Result<()> {
    let modifiers = play.get::<Modifiers>(actor)?;
    let is_of = |dose: &Id, family: &Id| {
        let items = super::consumable::all(play);
        dose == family || items.is_ok_and(|items| items.get(dose).is_some_and(|item| item.family == *family))
    };
    let dosed = |family: &Id| modifiers.0.iter().any(|other| !other.addiction && is_of(&other.id, family));
    for modifier in modifiers.0.iter().filter(|modifier| !modifier.addiction || !dosed(&modifier.id)) {
        for change in modifier.changes.iter().filter(|change| change.hook == hook && change.applies(play, context)) {
            let cause = if modifier.addiction { Some("addiction".into()) } else { modifier.name.clone() };
            *number = std::mem::take(number).plus(cause.unwrap_or_else(|| modifier.id.clone()), change.amount);
        }
    }
    Ok(())
}

/// Current HP follow the maximum down, but not up.
fn edit(play: &Play, actor: &Id, change: impl FnOnce(&mut Vec<Modifier>)) -> Result<()> {
    let before = super::hp(play, actor)?;
    play.edit(actor, |modifiers: &mut Modifiers| change(&mut modifiers.0))?;
    match super::hp(play, actor)?.1 {
        max if max == before.1 => Ok(()),
        0 => super::overrule_hp(play, actor, 0),
        _ => super::set_hp(play, actor, before.0),
    }
}

/// Gives an actor a modifier, in place of any of the same name, and returns it as they have it.
pub fn add(play: &Play, actor: &Id, mut modifier: Modifier) -> Result<Modifier> {
    if play.get::<Modifiers>(actor)?.0.len() >= MAX_MODIFIERS {
        fail!("too-many-modifiers", actor = actor, limit = MAX_MODIFIERS);
    }
    modifier.since = clock::now(play)?;
    let in_a_combat = matches!(modifier.lasts, Lasts::Periods(period, _) if period <= Period::Combat);
    modifier.waiting = in_a_combat && !play.game::<Combat>()?.is_on();
    edit(play, actor, |modifiers| {
        modifiers.retain(|other| other.key() != modifier.key());
        modifiers.push(modifier.clone());
    })?;
    for condition in modifier.conditions(play) {
        conditions::gain(play, actor, &condition, Condition { rank: 1, until: None, by: None })?;
    }
    Ok(modifier)
}

/// Ends the modifiers that `is_over` picks, and gives them.
pub fn end(play: &Play, actor: &Id, is_over: impl Fn(&Modifier) -> bool) -> Result<Vec<Modifier>> {
    let ended: Vec<Modifier> = play.get::<Modifiers>(actor)?.0.iter().filter(|one| is_over(one)).cloned().collect();
    if !ended.is_empty() {
        edit(play, actor, |modifiers| modifiers.retain(|modifier| !is_over(modifier)))?;
    }
    for modifier in &ended {
        let kept: Vec<Id> = play.get::<Modifiers>(actor)?.0.iter().flat_map(|one| one.conditions(play)).collect();
        for condition in modifier.conditions(play).iter().filter(|condition| !kept.contains(condition)) {
            conditions::lose(play, actor, condition)?;
        }
        detail!(play, "condition-ends", actor = actor::name(play, actor), condition = modifier.label());
    }
    Ok(ended)
}

/// Ends what has run out in the minutes that have just passed. A round is at most a minute long.
pub fn end_timed(play: &Play, passed: i64) -> Result<()> {
    let (now, fighting) = (clock::now(play)?, play.game::<Combat>()?.is_on());
    let is_over = |one: &Modifier| match one.lasts {
        Lasts::Minutes(minutes) => one.since + minutes <= now,
        Lasts::Periods(period, count) => !fighting && period <= Period::Round && count <= passed,
        _ => false,
    };
    actor::all(play)?.0.iter().try_for_each(|actor| end(play, actor, is_over).map(|_| ()))
}

/// Counts the end of a period against an actor's modifiers.
pub fn end_period(play: &Play, actor: &Id, ended: Period, whose: Option<&Id>) -> Result<()> {
    let is_concerned = |modifier: &Modifier| whose.is_none_or(|whose| whose == modifier.by.as_ref().unwrap_or(actor));
    if !play.get::<Modifiers>(actor)?.0.iter().any(is_concerned) {
        return Ok(());
    }
    let count_down = |modifier: &mut Modifier| {
        let Lasts::Periods(period, count) = modifier.lasts else { return };
        if ended == Period::Combat && std::mem::take(&mut modifier.waiting) {
            return;
        }
        modifier.lasts = match (ended, period) {
            (Period::NextTurn, Period::NextTurnEnd) if count == 1 => Lasts::Periods(Period::Turn, 1),
            (Period::NextTurn, Period::NextTurnEnd) => Lasts::Periods(period, count - 1),
            _ if ended == period => Lasts::Periods(period, count - 1),
            _ if ended.closes(period) => Lasts::Periods(period, 0),
            _ => return,
        };
    };
    play.edit(actor, |modifiers: &mut Modifiers| {
        modifiers.0.iter_mut().filter(|one| is_concerned(one)).for_each(count_down)
    })?;
    end(play, actor, |modifier| matches!(modifier.lasts, Lasts::Periods(_, ..=0))).map(|_| ())
}
