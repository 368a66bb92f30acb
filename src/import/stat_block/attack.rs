//! An attack as books print it: `PINCER: BODY + Melee (TN 9), 4 CD Piercing 1 Physical damage, Range C`.

use super::entries::Entry;
use crate::base::error::{Result, error};
use crate::base::names::{self, Id};
use crate::fallout::stats::{self, Mode};
use crate::fallout::variant::{self, List};
use crate::fallout::{gear, sheet_file};
use crate::host::actor::{DamageType, Kind, Range, Sheet, Weapon};
use crate::host::hooks::Rating;
use crate::host::play::Play;
use crate::host::rules::RuleKind;
use crate::import::{profile, words};

/// A lone number above this, on a line of its own, is the page's.
const MOST_DICE: i64 = 30;
/// After so many strange words in a row, the rest is prose, whose "Stun" or "poison" may mean anything.
const MAX_STRANGE: usize = 3;

pub struct Attack {
    /// With the CD as they were written.
    pub weapon: Weapon,
    pub tn: Option<i64>,
    /// The words that were not understood.
    pub unread: Vec<String>,
}

struct Terms {
    attributes: Vec<Id>,
    skills: Vec<Id>,
    types: Vec<Id>,
    effects: Vec<Id>,
    /// All that may follow the test, so that the longest wins.
    all: Vec<Id>,
}

impl Terms {
    fn of(play: &Play) -> Result<Terms> {
        let (types, effects) = (DamageType::ids(play)?, play.rules.ids(RuleKind::Effect));
        let fixed = ["filler", "tn", "range", "fire_rate"].into_iter().map(Id::from);
        let all = fixed.chain(types.clone()).chain(effects.clone()).chain(play.rules.ids(RuleKind::Quality)).collect();
        Ok(Terms {
            attributes: List::Attributes.in_files(play)?,
            skills: List::Skills.in_files(play)?,
            types,
            effects,
            all,
        })
    }

    /// Whether a line is a page's number or its running title.
    fn is_furniture(&self, line: &str) -> bool {
        let is_term =
            |word: &str| [&self.all, &self.attributes, &self.skills].iter().any(|ids| words::find(word, ids).is_some());
        let own = || line.split(|mark| !words::is_letter(mark)).filter(|word| word.len() > 2);
        let is_title = || own().any(words::is_shouted) && !line.contains([',', '(', ')']) && !own().any(is_term);
        line.parse().map_or_else(|_| is_title(), |number: i64| number > MOST_DICE)
    }

    /// The attribute and the skill that a text starts with, and what follows them.
    fn test<'a>(&self, text: &'a str) -> Option<(Id, Id, &'a str)> {
        let (attribute, rest) = words::leading(text, &self.attributes)?;
        let (skill, rest) = words::leading(rest.trim_start().strip_prefix('+')?.trim_start(), &self.skills)?;
        Some((attribute, skill, rest))
    }
}

/// The rank or the range that follows an effect or a quality.
pub fn rating(id: Id, text: &str) -> (Rating, &str) {
    let mut rating = Rating::new(id);
    let bracketed = text.trim_start().strip_prefix('(').and_then(|inside| inside.split_once(')'));
    let (detail, rest) = bracketed.unwrap_or((text.trim_start(), text));
    match words::number(detail.trim()).filter(|(rank, _)| (1..=MOST_DICE).contains(rank)) {
        Some((rank, after)) => {
            rating.rank = rank;
            (rating, if bracketed.is_some() { rest } else { after })
        }
        None => {
            rating.variant = bracketed.map(|_| words::find(detail, &Range::IDS).unwrap_or_else(|| names::fold(detail)));
            (rating, rest)
        }
    }
}

/// Its name, and the text that follows, less the page's furniture.
fn parts(terms: &Terms, entry: &Entry, unread: &mut Vec<String>) -> (String, String) {
    let (furniture, lines): (Vec<&str>, Vec<&str>) =
        entry.text.lines().partition(|line| !entry.name.is_empty() && terms.is_furniture(line));
    unread.extend(furniture.into_iter().map(str::to_owned));
    let text = words::on_one_line(&lines.join(" "));
    if !entry.name.is_empty() {
        return (entry.name.clone(), text);
    }
    // A name may start with a number, as calibres do.
    let end = [",", "(", " - "].iter().filter_map(|mark| text.find(mark));
    let numbers = text
        .match_indices(' ')
        .map(|(at, _)| at)
        .filter(|at| words::number(&text[at + 1..]).is_some() || terms.test(&text[at + 1..]).is_some());
    let (name, text) = text.split_at(end.chain(numbers.take(1)).min().unwrap_or(text.len()));
    (words::unshouted(name.trim()), text.to_owned())
}

pub fn read(play: &Play, sheet: &Sheet, entry: &Entry) -> Result<Attack> {
    let (terms, mut unread) = (Terms::of(play)?, Vec::new());
    let (name, text) = parts(&terms, entry, &mut unread);
    let id = profile::gear_id(play, &name);
    let known = gear::weapon(play, &id)?;
    let mut weapon = Weapon { id, name: Some(name.clone()), damage: Weapon::no_damage(), ..Weapon::default() };
    let (mut tn, mut types, mut rest) = (None, Vec::new(), words::past_marks(&text));
    // Where the present run of strange words starts, and how many it has.
    let mut strange: Option<(&str, usize)> = None;
    while !rest.is_empty() {
        let figure = |after| words::number(words::past_marks(after));
        let mut after = None;
        if let Some((attribute, skill, next)) = terms.test(rest).filter(|_| weapon.skill.is_empty()) {
            (weapon.attribute, weapon.skill, after) = (Some(attribute), skill, Some(next));
        } else if let Some((dice, next)) = words::number(rest).filter(|_| weapon.damage == Weapon::no_damage()) {
            (weapon.damage, after) = (dice, Some(words::past_die(next)));
        } else if let Some((term, next)) = words::leading(rest, &terms.all) {
            after = match term.as_str() {
                "filler" => Some(next).filter(|_| strange.is_none()),
                "tn" => figure(next).inspect(|(number, _)| tn = Some(*number)).map(|(_, next)| next),
                "fire_rate" => figure(next).inspect(|(rate, _)| weapon.fire_rate = *rate).map(|(_, next)| next),
                "range" => words::leading(words::past_marks(next), &Range::IDS).map(|(range, next)| {
                    weapon.range = Range::pick(&range).ok();
                    next
                }),
                _ if terms.types.contains(&term) => {
                    types.push(DamageType::of(&term)?);
                    Some(next)
                }
                _ => {
                    let ratings =
                        if terms.effects.contains(&term) { &mut weapon.effects } else { &mut weapon.qualities };
                    let (rating, next) = rating(term, next);
                    if !ratings.has(&rating.id) {
                        ratings.add(rating);
                    }
                    Some(next)
                }
            };
        }
        let has_damage = weapon.damage != Weapon::no_damage();
        let (from, count) = strange.take().unwrap_or((rest, 0));
        let is_understood = after.is_some();
        let after = after.unwrap_or_else(|| words::number(rest).map_or(words::first(rest).1, |(_, after)| after));
        if is_understood {
            unread.push(from[..from.len() - rest.len()].to_owned());
        } else {
            strange = Some((from, count + 1));
        }
        if has_damage && (after.starts_with(". ") || strange.is_some_and(|(_, count)| count >= MAX_STRANGE)) {
            strange = strange.or(Some((words::past_marks(after), 0)));
            break;
        }
        rest = words::past_marks(after);
    }
    unread.extend(strange.map(|(from, _)| from.to_owned()));
    unread = unread.iter().map(|words| words.trim_end_matches([',', ';', ' ', '(', '[', '.']).to_owned()).collect();
    unread.retain(|words| !words.is_empty());
    weapon.set_types(types);
    let weapon = match known {
        Some(known) if weapon.damage == Weapon::no_damage() && text.is_empty() => Weapon::clone(&known),
        _ if weapon.damage == Weapon::no_damage() => return Err(error!("block-attack-harmless", name = &name)),
        known => completed(play, sheet, weapon, known.as_deref())?,
    };
    Ok(Attack { weapon: play.quietly(|| sheet_file::checked_weapon(play, weapon, &|_, error| error))?, tn, unread })
}

/// Adds what a block leaves out: the skill, and what the GM's book says of the weapon as a thing.
fn completed(play: &Play, sheet: &Sheet, mut weapon: Weapon, known: Option<&Weapon>) -> Result<Weapon> {
    if let Some(known) = known {
        let Weapon { ammo, flags, weight, cost, rarity, keys, .. } = known.clone();
        weapon = Weapon { ammo, flags, weight, cost, rarity, keys, ..weapon };
    }
    let is_creature = sheet.kind == Kind::Creature;
    weapon.skill = match (weapon.skill.as_str(), known) {
        ("", Some(known)) if !is_creature => known.skill.clone(),
        ("", _) => profile::usual_skill(sheet, weapon.range > Some(Range::Reach)),
        // Both are "Melee" for short, and "Corps à corps".
        ("melee" | "melee_weapons", _) => profile::usual_skill(sheet, false),
        _ => weapon.skill,
    };
    let skills = stats::skills(play)?;
    weapon.attribute.take_if(|attribute| skills.get(&weapon.skill).is_some_and(|skill| skill.attribute == *attribute));
    Ok(weapon)
}

pub fn is_melee(play: &Play, weapon: &Weapon) -> Result<bool> {
    Ok(matches!(variant::attack_mode(play, &weapon.skill)?, Some(Mode::Melee | Mode::Unarmed)))
}

/// What the foe's STR adds in melee, which a block has already counted.
pub fn melee_bonus(play: &Play, sheet: &Sheet) -> Result<i64> {
    Ok(match sheet.overrides.get("melee_bonus") {
        Some(bonus) => *bonus,
        None if sheet.kind == Kind::Creature => 0,
        None => stats::strength_bonus(play, stats::attribute_on(play, sheet, "strength")?)?,
    })
}

/// The target number that the sheet gives it.
pub fn tn(play: &Play, sheet: &Sheet, weapon: &Weapon) -> Result<i64> {
    let usual = variant::usual_pair(play, &weapon.skill)?.map(|pair| pair.attribute);
    let attribute = weapon.attribute.clone().or(usual).unwrap_or_default();
    Ok(stats::attribute_on(play, sheet, &attribute)? + stats::skill_on(play, sheet, &weapon.skill)?)
}
