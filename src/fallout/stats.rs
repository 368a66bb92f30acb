//! Attributes, skills and the statistics derived from them.

use super::variant::{self, List};
use super::{body::Location, combat::Turn, gear};
use crate::base::error::Result;
use crate::base::names::{self, Id};
use crate::base::text::{Language, Text, msg};
use crate::host::actor::{self, DamageType, Kind, Sheet};
use crate::host::hooks::{Context, Hook, Number, Operation, Rating, Ratings, declare_hooks};
use crate::host::play::{Play, Question};
use crate::host::rules::ById;
use serde::Deserialize;
use std::rc::Rc;

const ACTOR: &str = "actor:Actor";

declare_hooks! {
    ATTRIBUTE = Hook::number("actor.attribute", "actor:Actor attribute:string", "An attribute, wherever it is used.");
    MAX_HP = Hook::number("actor.max_hp", ACTOR, "Maximum HP, before radiation.");
    MAX_LUCK = Hook::number("actor.max_luck", ACTOR, "Maximum Luck points.");
    DEFENSE = Hook::number("actor.defense", "actor:Actor attack:Attack?", "Defense, in general or against one attack.");
    INITIATIVE = Hook::number("actor.initiative", ACTOR, "Initiative.");
    MELEE_BONUS = Hook::number("actor.melee_bonus", ACTOR, "Extra combat dice in melee. Cause: strength.");
    DR = Hook::number("actor.dr", "actor:Actor type:DamageType location:string with_gear:boolean?", "DR against one damage type at one location; `with_gear` is false where armour does not count. Causes: sheet, armour, broken.");
    IMMUNITIES = Hook::set("actor.immunities", "actor:Actor damage:Damage?", "The damage types that do nothing to the actor, in general or from one `damage`.");
    CRITICAL_THRESHOLD = Hook::number("actor.critical_threshold", ACTOR, "The damage after DR that makes a hit on the actor critical.");
}

pub const SPECIAL: [&str; 7] = ["strength", "perception", "endurance", "charisma", "intelligence", "agility", "luck"];
pub const CREATURE_ATTRIBUTES: [&str; 2] = ["body", "mind"];
const CODES: [&str; 7] = ["str", "per", "end", "chr", "int", "agi", "lck"];
/// What `[overrides]` can hold.
pub const DERIVED: [&str; 6] = ["max_hp", "max_luck", "defense", "initiative", "melee_bonus", "carry_weight"];

crate::base::id_enum!(
    /// How an attack is made.
    Mode, "mode": Melee = "melee", Unarmed = "unarmed", Bash = "bash", Shot = "shot", Thrown = "thrown"
);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Skill {
    pub attribute: Id,
    /// The skill that a creature uses instead; none for the creatures' own three.
    pub creature: Option<Id>,
    /// How a weapon used with it attacks.
    pub attack: Option<Mode>,
}

/// Those of 2d20, whatever system is in play.
pub fn skills(play: &Play) -> Result<Rc<ById<Skill>>> {
    play.rules.data("skills")
}

/// The skills that characters have in the system in play, or those that creatures have.
pub fn skills_of(play: &Play, creatures: bool) -> Result<Vec<Id>> {
    Ok(match List::Skills.in_play(play)? {
        Some(own) if !creatures => own.ids().collect(),
        _ => skills(play)?
            .iter()
            .filter(|(_, skill)| skill.creature.is_none() == creatures)
            .map(|(id, _)| id.clone())
            .collect(),
    })
}

pub fn skill_ids(play: &Play) -> Result<Vec<Id>> {
    Ok(match List::Skills.in_play(play)? {
        Some(own) => own.ids().chain(skills_of(play, true)?).collect(),
        None => skills(play)?.keys().cloned().collect(),
    })
}

fn attribute_code(play: &Play, word: &str) -> Result<Option<Id>> {
    if word == "cha" {
        let means = play.choice("cha_means")?;
        let luck = means == "luck" || means == "by_language" && play.rules.language.get() == Language::French;
        return Ok(Some(if luck { "luck" } else { "charisma" }.into()));
    }
    Ok(CODES.iter().position(|code| *code == word).map(|index| SPECIAL[index].into()))
}

pub fn attribute_ids() -> Vec<Id> {
    SPECIAL.into_iter().chain(CREATURE_ATTRIBUTES).map(Id::from).collect()
}

/// The attributes of the system in play, then the creatures' two.
pub fn attributes(play: &Play) -> Result<Vec<Id>> {
    let own = List::Attributes.in_play(play)?;
    Ok(own.map_or_else(attribute_ids, |own| own.ids().chain(CREATURE_ATTRIBUTES.map(Id::from)).collect()))
}

/// Those that a sheet of this kind has.
pub fn attributes_of(play: &Play, sheet: &Sheet) -> Result<Vec<Id>> {
    let mut ids = attributes(play)?;
    ids.retain(|id| CREATURE_ATTRIBUTES.contains(&id.as_str()) == (sheet.kind == Kind::Creature));
    Ok(ids)
}

/// The attribute that a word names without a doubt. One of 2d20 means whatever replaces it.
fn named_attribute(play: &Play, word: &Id) -> Result<Option<Id>> {
    let Some(own) = List::Attributes.in_play(play)? else { return attribute_code(play, word) };
    let replacing = || Some(own.replacing(&fallout_attribute(play, word).ok()?)?.id.clone());
    Ok(names::whole(word, &own.ids().collect::<Vec<_>>()).or_else(replacing))
}

pub fn pick_attribute(play: &Play, word: &str) -> Result<Id> {
    named_attribute(play, &names::fold(word))?.map_or_else(|| names::pick(word, "attribute", attributes(play)?), Ok)
}

/// The attribute that a word names whole, if it names any.
pub fn attribute_if_any(play: &Play, word: &Id) -> Result<Option<Id>> {
    match named_attribute(play, word)? {
        None => Ok(crate::fallout::sheet_file::whole_among(word, &attributes(play)?)),
        named => Ok(named),
    }
}

pub fn attribute_in_file(play: &Play, word: &Id) -> Result<Id> {
    named_attribute(play, word)?
        .map_or_else(|| crate::fallout::sheet_file::whole_id(word, "attribute", &attributes(play)?), Ok)
}

/// As `[special]` has it, whatever system is in play.
pub fn fallout_attribute(play: &Play, word: &Id) -> Result<Id> {
    attribute_code(play, word)?
        .map_or_else(|| crate::fallout::sheet_file::whole_id(word, "attribute", &attribute_ids()), Ok)
}

pub fn pick_skill(play: &Play, word: &str, creature: bool) -> Result<Id> {
    let skills = skills(play)?;
    if let Some(own) = List::Skills.in_play(play)? {
        let ids = if creature { skill_ids(play)? } else { skills_of(play, false)? };
        // Scripts and examples that were written for 2d20 name its skills.
        let replacing = own.replacing(&names::fold(word)).map(|term| term.id.clone());
        return replacing.map_or_else(|| names::pick(word, "skill", ids), Ok);
    }
    names::pick(
        word,
        "skill",
        skills.iter().filter(|(_, skill)| creature || skill.creature.is_some()).map(|(id, _)| id),
    )
}

/// The attribute and skill of a test.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Pair {
    pub attribute: Id,
    pub skill: Option<Id>,
}

impl Pair {
    pub fn new(attribute: &str, skill: &str) -> Pair {
        Pair { attribute: attribute.into(), skill: Some(skill.into()) }
    }

    pub fn of_skill(play: &Play, skill: &Id) -> Result<Pair> {
        if variant::any(play) {
            return variant::usual_pair(play, skill)?
                .map_or_else(|| Err(names::unknown(skill, "skill", skill_ids(play)?)), Ok);
        }
        let skills = skills(play)?;
        let known = skills.get(skill).ok_or_else(|| names::unknown(skill, "skill", skills.keys()))?;
        Ok(Pair::new(&known.attribute, skill))
    }

    /// Reads `sneak`, `int+small_guns`, or a bare attribute.
    /// A script may name a skill that the system in play has nothing for, which leaves the attribute alone.
    pub fn pick(play: &Play, words: &str, actor: Option<&Id>) -> Result<Pair> {
        Pair::pick_in_play(play, words, actor).or_else(|error| {
            let (attribute, skill) = words.split_once('+').map_or((None, words), |(one, other)| (Some(one), other));
            let usual = variant::usual_pair(play, &names::fold(skill))?;
            let usual =
                usual.filter(|usual| usual.skill.is_none() && play.rules.scripts.caller().is_some()).ok_or(error)?;
            attribute.map_or(Ok(usual), |word| Ok(Pair { attribute: pick_attribute(play, word)?, skill: None }))
        })
    }

    fn pick_in_play(play: &Play, words: &str, actor: Option<&Id>) -> Result<Pair> {
        let creature =
            actor.map(|actor| actor::sheet(play, actor)).transpose()?.is_some_and(|sheet| sheet.kind == Kind::Creature);
        if let Some((first, second)) = words.split_once('+') {
            let pair = |attribute, skill| {
                Ok(Pair::new(&pick_attribute(play, attribute)?, &pick_skill(play, skill, creature)?))
            };
            return pair(first, second)
                .or_else(|error| pair(second, first).map_err(|_: crate::base::error::Error| error));
        }
        let bare = |attribute| Pair { attribute, skill: None };
        match (named_attribute(play, &names::fold(words))?, pick_skill(play, words, creature)) {
            (Some(attribute), _) => Ok(bare(attribute)),
            (None, Ok(skill)) => Pair::of_skill(play, &skill),
            (None, Err(error)) => pick_attribute(play, words).map(bare).map_err(|_| error),
        }
    }

    pub fn to_text(&self) -> Text {
        Text::join([code(&self.attribute)].into_iter().chain(self.skill.as_deref().map(Text::name)), " + ")
    }
}

/// An attribute's three letters.
pub fn code(attribute: &str) -> Text {
    Text::Translatable(format!("code-{attribute}").into(), attribute.to_owned())
}

/// Where a sheet keeps an attribute: a creature has Body and Mind in place of the seven.
pub(super) fn attribute_key<'a>(sheet: &Sheet, attribute: &'a str) -> &'a str {
    match attribute {
        _ if sheet.kind != Kind::Creature || sheet.special.contains_key(attribute) => attribute,
        "strength" | "endurance" | "agility" | "body" => "body",
        _ => "mind",
    }
}

#[inline]
fn written_attribute(play: &Play, sheet: &Sheet, attribute: &str) -> Result<Option<i64>> {
    match variant::any(play) {
        true => variant::sheet::number(play, sheet, List::Attributes, attribute),
        false => Ok(sheet.special.get(attribute_key(sheet, attribute)).copied()),
    }
}

/// An attribute as a sheet has it, whatever passing effects there are.
pub fn attribute_on(play: &Play, sheet: &Sheet, attribute: &str) -> Result<i64> {
    written_attribute(play, sheet, attribute)?.map_or_else(|| play.constant("default_attribute"), Ok)
}

pub fn attribute(play: &Play, actor: &Id, attribute: &str) -> Result<i64> {
    let number = Number::new("sheet", attribute_on(play, &*actor::sheet(play, actor)?, attribute)?);
    let unmodified = play.get::<super::health::modifiers::Modifiers>(actor)?.0.is_empty();
    if unmodified && !play.rules.listeners.any(&ATTRIBUTE, false) {
        return Ok(number.total());
    }
    play.modify_quietly(
        &ATTRIBUTE,
        &Context::of(actor).with("attribute", variant::attribute(play, attribute)?),
        number.at_least(0),
    )
}

pub fn skill(play: &Play, actor: &Id, skill: &str) -> Result<i64> {
    skill_on(play, &*actor::sheet(play, actor)?, skill)
}

pub fn skill_on(play: &Play, sheet: &Sheet, skill: &str) -> Result<i64> {
    Ok(match variant::any(play) {
        true => variant::sheet::number(play, sheet, List::Skills, skill)?,
        false => written_skill(play, sheet, skill)?,
    }
    .unwrap_or(0))
}

/// A rank in a skill of 2d20.
pub(super) fn written_skill(play: &Play, sheet: &Sheet, skill: &str) -> Result<Option<i64>> {
    if let Some(rank) = sheet.skills.get(skill) {
        return Ok(Some(*rank));
    }
    let stand_in = skills(play)?.get(skill).and_then(|skill| skill.creature.clone());
    Ok(stand_in.and_then(|skill| sheet.skills.get(&skill).copied()))
}

/// Asks once for a number that a sheet lacks, if anyone is there to ask. Odds say what they took it as.
fn ask_for(play: &Play, actor: &Id, id: &str, default: i64) -> Result<Option<i64>> {
    if !play.is_explained() {
        play.caveat(msg!("number-assumed", actor = actor, what = id, value = default));
        return Ok(None);
    }
    let what = Text::name(id);
    let question = msg!("ask-number", actor = actor::name(play, actor), what = what, default = default).indented();
    let read = |reply: &str| match reply {
        "" => Ok((default, String::new())),
        _ => Ok((crate::base::typed::read_integer("", reply, 0, crate::base::MAX_VALUE)?, reply.to_owned())),
    };
    play.prompt("missing_number", &Question::from(question).put_to(actor), read)
}

/// Makes sure that a sheet has the numbers of a test.
pub fn need_pair(play: &Play, actor: &Id, pair: &Pair) -> Result<()> {
    let sheet = actor::sheet(play, actor)?;
    let in_play = variant::any(play).then(|| variant::pair(play, pair)).transpose()?;
    let pair = in_play.as_ref().unwrap_or(pair);
    let key = attribute_key(&sheet, &pair.attribute);
    if written_attribute(play, &sheet, &pair.attribute)?.is_none() && (play.is_heard() || !play.is_explained()) {
        let default = play.constant("default_attribute")?;
        match ask_for(play, actor, key, default)? {
            Some(value) => {
                play.edit(actor, |sheet: &mut Sheet| variant::sheet::write(play, sheet, List::Attributes, key, value))??
            }
            None => play.hint(msg!("number-assumed", actor = actor, what = key, value = default)),
        }
    }
    if let Some(skill) = pair.skill.as_ref().filter(|skill| sheet.paper && !sheet.skills.contains_key(*skill))
        && (in_play.is_none() || variant::sheet::number(play, &sheet, List::Skills, skill)?.is_none())
        && let Some(rank) = ask_for(play, actor, skill, 0)?
    {
        let question = Question::yes_or_no(msg!("ask-tagged", skill = Text::name(skill)).indented()).put_to(actor);
        let tagged =
            rank > 1 && play.ask("tag", question, Some(false), |reply| crate::base::typed::read_flag("", reply))?;
        play.edit(actor, |sheet: &mut Sheet| {
            variant::sheet::write(play, sheet, List::Skills, skill, rank)?;
            variant::sheet::edit_tags(play, sheet, |tags| {
                tags.extend((tagged && !tags.contains(skill)).then(|| skill.clone()));
                Ok(())
            })
        })??;
    }
    Ok(())
}

/// Makes sure that a paper sheet has a derived statistic, or the attributes behind it.
pub fn need_derived(play: &Play, actor: &Id, statistic: &'static str) -> Result<()> {
    let sheet = actor::sheet(play, actor)?;
    let is_known = !sheet.paper || sheet.kind == Kind::Object || sheet.overrides.contains_key(statistic);
    if is_known || play.is_explained() && !play.can_prompt() {
        return Ok(());
    }
    let (behind, default): (&[&str], _) = match statistic {
        "max_hp" => (&["endurance", "luck"], healthy_hp(play, actor)?),
        "defense" => (&["agility"], defense(play, &Context::of(actor))?.total()),
        _ => (&["perception", "agility"], initiative(play, actor)?),
    };
    if behind.iter().any(|attribute| matches!(written_attribute(play, &sheet, attribute), Ok(None)))
        && let Some(value) = ask_for(play, actor, statistic, default)?
    {
        play.edit(actor, |sheet: &mut Sheet| sheet.overrides.insert(statistic.into(), value))?;
    }
    Ok(())
}

/// A hand-set value takes the formula's place. Rules still modify it.
pub fn written_or(sheet: &Sheet, statistic: &str, formula: impl FnOnce() -> Result<Number>) -> Result<Number> {
    sheet.overrides.get(statistic).map_or_else(formula, |value| Ok(Number::new("hand_set", *value)))
}

fn sum_of(play: &Play, actor: &Id, [first, second]: [&'static str; 2]) -> Result<Number> {
    let label = |id| if variant::any(play) { variant::attribute(play, id) } else { Ok(Id::new_static(id)) };
    Ok(Number::new(label(first)?, attribute(play, actor, first)?).plus(label(second)?, attribute(play, actor, second)?))
}

/// Maximum HP before radiation.
pub fn healthy_hp(play: &Play, actor: &Id) -> Result<i64> {
    let sheet = actor::sheet(play, actor)?;
    let number = written_or(&sheet, "max_hp", || match sheet.kind {
        Kind::Creature => Ok(Number::new("body", attribute(play, actor, "body")?).plus("level", sheet.level())),
        _ => Ok(sum_of(play, actor, ["endurance", "luck"])?.plus("level", sheet.level() - 1)),
    })?;
    play.modify_quietly(&MAX_HP, &Context::of(actor), number.at_least(0))
}

pub fn max_luck(play: &Play, actor: &Id) -> Result<i64> {
    if play.lacks(super::luck::ID)? {
        return Ok(0);
    }
    let sheet = actor::sheet(play, actor)?;
    let points = || Ok(Number::new("luck", if sheet.kind == Kind::Pc { attribute(play, actor, "luck")? } else { 0 }));
    play.modify_quietly(&MAX_LUCK, &Context::of(actor), written_or(&sheet, "max_luck", points)?.at_least(0))
}

/// The Defense of the context's actor.
pub fn defense(play: &Play, context: &Context) -> Result<Number> {
    let actor = &context.actor.clone().unwrap_or_default();
    let sheet = actor::sheet(play, actor)?;
    let number = written_or(&sheet, "defense", || {
        let character = matches!(sheet.kind, Kind::Pc | Kind::Npc);
        let agile = character && attribute(play, actor, "agility")? >= play.constant("agile_defense_from")?;
        Ok(Number::new("base", play.constant("base_defense")?).plus("agility", agile.into()))
    })?;
    play.settle(&DEFENSE, context, number.plus("defend", play.get::<Turn>(actor)?.defending).at_least(0))
}

pub fn initiative(play: &Play, actor: &Id) -> Result<i64> {
    let sheet = actor::sheet(play, actor)?;
    let behind = if sheet.kind == Kind::Creature { CREATURE_ATTRIBUTES } else { ["perception", "agility"] };
    let number = match gear::encumbrance(play, actor)? {
        gear::Encumbrance::Immobile => Number::new("encumbrance", 0).with("encumbrance", Operation::Override, 0),
        gear::Encumbrance::Penalty(penalty) => {
            written_or(&sheet, "initiative", || sum_of(play, actor, behind))?.plus("encumbrance", -penalty)
        }
    };
    play.modify(&INITIATIVE, &Context::of(actor), number.at_least(0))
}

pub fn strength_bonus(play: &Play, strength: i64) -> Result<i64> {
    let steps = (strength - play.constant("melee_bonus_from")?).div_euclid(2) + 1;
    Ok(steps.min(play.constant("max_melee_bonus")?).max(0))
}

pub fn melee_bonus(play: &Play, actor: &Id) -> Result<Number> {
    let sheet = actor::sheet(play, actor)?;
    let number = written_or(&sheet, "melee_bonus", || match sheet.kind {
        Kind::Pc | Kind::Npc => Ok(Number::new("strength", strength_bonus(play, attribute(play, actor, "strength")?)?)),
        _ => Ok(Number::new("strength", 0)),
    })?;
    play.settle(&MELEE_BONUS, &Context::of(actor), number.at_least(0))
}

/// `gear` says whether armour counts.
pub fn dr(play: &Play, actor: &Id, kind: DamageType, location: &Location, gear: bool) -> Result<i64> {
    let natural = actor::sheet(play, actor)?.natural_dr(kind, &location.id);
    let armour = gear::armour(play, actor, kind, location)?;
    // Breaking wears down armour first, then hide; never what perks give.
    let lost = gear::lost_dr(play, actor, kind, &location.id)?.min(natural + armour);
    let number = match gear {
        true => Number::new("sheet", natural).plus("armour", armour).plus("broken", -lost),
        false => Number::new("sheet", natural).plus("broken", -(lost - armour).max(0)),
    };
    let context = Context::of(actor).with("type", kind.id()).with("location", &location.id).with("with_gear", gear);
    play.modify_quietly(&DR, &context, number.at_least(0))
}

pub fn has_keyword(play: &Play, actor: &Id, keyword: &str) -> Result<bool> {
    sheet_has_keyword(play, &*actor::sheet(play, actor)?, keyword)
}

pub fn sheet_has_keyword(play: &Play, sheet: &Sheet, keyword: &str) -> Result<bool> {
    let origin = sheet.origin.as_ref().and_then(|origin| play.rules.rule(origin));
    let inborn = origin.map_or(Ok(&[][..]), |origin| origin.fields.get("keywords").items())?;
    Ok(sheet.keywords.iter().any(|id| id == keyword)
        || inborn.iter().any(|id| id.string().is_ok_and(|id| id == keyword)))
}

pub fn is_machine(play: &Play, actor: &Id) -> Result<bool> {
    Ok(has_keyword(play, actor, "robot")? || has_keyword(play, actor, "machine")?)
}

pub fn is_immune(play: &Play, actor: &Id, kind: DamageType) -> Result<bool> {
    is_immune_to(play, Context::of(actor), kind)
}

/// The same for the context's actor, on the occasion that it gives.
pub fn is_immune_to(play: &Play, context: Context, kind: DamageType) -> Result<bool> {
    let actor = &context.actor.clone().unwrap_or_default();
    let inert = actor::sheet(play, actor)?.kind == Kind::Object;
    let inborn = match kind {
        DamageType::Radiation => inert || is_machine(play, actor)? || has_keyword(play, actor, "immune_radiation")?,
        DamageType::Poison => inert || has_keyword(play, actor, "immune_poison")?,
        DamageType::Declared(_) => has_keyword(play, actor, &format!("immune_{}", kind.id()))?,
        _ => false,
    };
    let set = Ratings::from_iter(inborn.then(|| Rating::new(kind.id().into())));
    Ok(play.modify_set(&IMMUNITIES, &context, &set)?.has(kind.id()))
}

pub fn critical_threshold(play: &Play, actor: &Id) -> Result<i64> {
    let number = Number::new("base", play.constant("critical_threshold")?).at_least(1);
    play.modify_quietly(&CRITICAL_THRESHOLD, &Context::of(actor), number)
}
