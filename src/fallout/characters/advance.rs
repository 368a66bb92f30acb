//! XP, levels, and taking a perk.

use super::choose::{Candidate, Chooser, Question};
use super::terms::{self, Grants, TAG_RANKS};
use super::{LEVELLED, PERK_TAKEN};
use crate::base::MAX_NUMBER;
use crate::base::error::{Result, fail};
use crate::base::names::Id;
use crate::base::text::{Text, Tone, msg};
use crate::fallout::health::{Health, Life};
use crate::fallout::stats;
use crate::fallout::variant::List;
use crate::fallout::variant::sheet::{edit_tags, is_tagged, number, shown, write};
use crate::host::actor::{self, Kind, Reminder, Sheet};
use crate::host::hooks::Context;
use crate::host::play::{Play, detail, say};
use crate::host::rules::{Rule, RuleKind};
use std::rc::Rc;

/// The running total of XP that a level needs.
pub fn xp_for(level: i64) -> i64 {
    (50 * level * (level - 1)).min(MAX_NUMBER)
}

pub fn level_at(xp: i64) -> i64 {
    (2..).take_while(|level| 50 * level * (level - 1) <= xp).last().unwrap_or(1)
}

/// A player character's XP, who has at least those of their level; or what anyone else is worth.
pub fn xp(sheet: &Sheet) -> i64 {
    if sheet.kind == Kind::Pc { sheet.xp.max(xp_for(sheet.level())) } else { sheet.xp }
}

pub fn rank(sheet: &Sheet, skill: &str) -> i64 {
    sheet.skills.get(skill).copied().unwrap_or(0)
}

fn with_value(name: Text, value: i64) -> Text {
    Text::join([name, value.into()], " ")
}

/// Gives +1 to each of `count` different attributes.
pub fn raise_attributes(chooser: &mut Chooser, sheet: &mut Sheet, count: i64, source: &Text) -> Result<()> {
    let (play, mut raised) = (chooser.play, Vec::new());
    let origin = terms::of_origin(play, sheet)?;
    for left in (1..=count).rev() {
        let mut candidates = Vec::new();
        for id in &terms::attributes(play)? {
            let limit = origin.max_attribute(play, id)?.min(play.constant("max_attribute")?);
            let value = stats::attribute_on(play, sheet, id)?;
            candidates.push(
                Candidate::new(id, with_value(Text::name(id), value))
                    .unless(value >= limit, || msg!("over-limit", what = Text::name(id), limit = limit))
                    .unless(raised.contains(id), || msg!("raised-already", what = Text::name(id))),
            );
        }
        let title = msg!("choose-attributes", source = source.clone(), count = left);
        let question = Question { run: left, firm: true, ..Question::new("raise", "attribute", title, candidates) };
        if let Some(id) = chooser.pick(&question)? {
            let value = stats::attribute_on(play, sheet, &id)? + 1;
            write(play, sheet, List::Attributes, &id, value)?;
            raised.push(id);
        }
    }
    Ok(())
}

fn rank_question(play: &Play, sheet: &Sheet, option: &'static str, title: Text) -> Result<Question> {
    let limit = terms::of_origin(play, sheet)?.max_rank(play)?;
    let candidate = |id: &Id| {
        let rank = stats::skill_on(play, sheet, id)?;
        Ok(Candidate::new(id, with_value(Text::name(id), rank))
            .unless(rank >= limit, || msg!("over-limit", what = Text::name(id), limit = limit)))
    };
    Ok(Question::new(option, "skill", title, terms::skills(play)?.iter().map(candidate).collect::<Result<_>>()?))
}

fn add_rank(play: &Play, sheet: &mut Sheet, skill: &str) -> Result<()> {
    let rank = stats::skill_on(play, sheet, skill)? + 1;
    write(play, sheet, List::Skills, skill, rank)
}

/// Makes `count` more tag skills, each with its ranks as far as the limit.
pub fn add_tags(chooser: &mut Chooser, sheet: &mut Sheet, count: i64, among: &[Id]) -> Result<()> {
    let play = chooser.play;
    let limit = terms::of_origin(play, sheet)?.max_rank(play)?;
    for left in (1..=count).rev() {
        let candidate = |id: &Id| {
            Ok(Candidate::new(id, Text::name(id))
                .unless(is_tagged(play, sheet, id)?, || msg!("tagged-already", skill = Text::name(id)))
                .unless(!among.is_empty() && !among.contains(id), || tag_among(among)))
        };
        let candidates = terms::skills(play)?.iter().map(candidate).collect::<Result<_>>()?;
        let title = msg!("choose-tags", count = left);
        let question = Question { run: left, firm: true, ..Question::new("tags", "skill", title, candidates) };
        if let Some(id) = chooser.pick(&question)? {
            let before = stats::skill_on(play, sheet, &id)?;
            write(play, sheet, List::Skills, &id, (before + TAG_RANKS).min(limit).max(before))?;
            edit_tags(play, sheet, |tags| {
                tags.push(id);
                Ok(())
            })?;
        }
    }
    Ok(())
}

pub fn tag_among(skills: &[Id]) -> Text {
    msg!("tag-among", skills = Text::list(skills.iter().map(|id| Text::name(id))))
}

fn place_grants(chooser: &mut Chooser, sheet: &mut Sheet, grants: &Grants, source: &Text) -> Result<()> {
    raise_attributes(chooser, sheet, grants.attributes, source)?;
    add_tags(chooser, sheet, grants.tags, &grants.among)?;
    for left in (1..=grants.skills).rev() {
        let title = msg!("choose-ranks", source = source.clone(), count = left);
        let question = Question { firm: true, ..rank_question(chooser.play, sheet, "ranks", title)? };
        if let Some(id) = chooser.pick(&question)? {
            add_rank(chooser.play, sheet, &id)?;
        }
    }
    Ok(())
}

/// Asks a rule's own questions, and keeps the answers on the sheet.
pub fn make_picks(chooser: &mut Chooser, sheet: &mut Sheet, rule: &Rule) -> Result<()> {
    for (id, pick) in rule.read("picks", |picks| Ok(picks.entries()?.to_vec()))? {
        let read = || {
            let choices = pick.only(&["text", "choices", "default"])?.get("choices").strings()?;
            if choices.is_empty() {
                fail!("toml-key-missing", key = "choices");
            }
            let words = pick.get("text").optional_string()?.unwrap_or_else(|| id.clone());
            let title = Text::join([rule.name(), Text::Translatable(format!("pick-{id}").into(), words.into())], ": ");
            let candidates = choices.iter().map(|choice| Candidate::new(choice, Text::name(choice))).collect();
            let default = pick.get("default").optional_string()?;
            Ok(Question { default, ..Question::new("answer", "value", title, candidates) })
        };
        let question = read().map_err(|error| rule.locate(&id, error))?;
        sheet.picks.extend(chooser.pick(&question)?.map(|answer| (id, answer)));
    }
    Ok(())
}

/// Every perk or trait, with what a sheet lacks for its next rank at a level.
pub fn prospects(play: &Play, sheet: &Sheet, kind: RuleKind, level: i64) -> Result<Vec<(Rc<Rule>, Vec<Text>)>> {
    let judged = |rule: Rc<Rule>| {
        let held = sheet.perks.get(&rule.id).copied().unwrap_or(sheet.traits.contains(&rule.id).into());
        let unmet = terms::of(play, &rule.id)?.unmet(play, sheet, held + 1, level)?;
        Ok((rule, unmet))
    };
    terms::available(play, kind)?.into_iter().map(judged).collect()
}

pub fn candidate((rule, unmet): (Rc<Rule>, Vec<Text>)) -> Candidate {
    Candidate { about: rule.summary(), ..Candidate::new(&rule.id, rule.name()) }
        .unless(!unmet.is_empty(), || msg!("requirements-unmet", rule = rule.name(), unmet = Text::list(unmet)))
}

/// Picks one rank of a perk and writes it on the sheet, with all that it gives.
pub fn pick_perk(chooser: &mut Chooser, sheet: &mut Sheet, option: &'static str, level: i64) -> Result<Option<Id>> {
    let play = chooser.play;
    let candidates = prospects(play, sheet, RuleKind::Perk, level)?.into_iter().map(candidate).collect();
    let question = Question::new(option, "perk", msg!("choose-perk", level = level), candidates);
    let Some(id) = chooser.pick(&Question { may_skip: true, ..question })? else { return Ok(None) };
    let rule = play.rules.known_rule(&id)?;
    *sheet.perks.entry(id.clone()).or_default() += 1;
    place_grants(chooser, sheet, &terms::of(play, &id)?.grants, &rule.name())?;
    make_picks(chooser, sheet, rule)?;
    Ok(Some(id))
}

/// Lets the rules react. The scripts of a random character ask nothing: their questions take their defaults.
pub fn announce_perk(chooser: &Chooser, actor: &Id, perk: &Id) -> Result<()> {
    let announce = || chooser.play.announce(&PERK_TAKEN, &Context::of(actor).with("perk", perk));
    if chooser.random { chooser.play.quietly(announce) } else { announce() }
}

/// Saves a sheet that has grown, and says what to pencil in. Current HP rise with the maximum.
fn grow(play: &Play, actor: &Id, sheet: Sheet) -> Result<()> {
    let (before, max_hp) = (actor::sheet(play, actor)?, stats::healthy_hp(play, actor)?);
    let mut changes = Vec::new();
    let mut note = |what: Text, before: i64, after: i64| {
        changes.extend((before != after).then(|| msg!("value-change", what = what, before = before, after = after)));
    };
    play.edit(actor, |saved: &mut Sheet| *saved = sheet)?;
    let sheet = shown(play, actor)?;
    for (id, value) in &sheet.special {
        note(Text::name(id), stats::attribute_on(play, &before, id)?, *value);
    }
    for (id, value) in &sheet.skills {
        note(Text::name(id), stats::skill_on(play, &before, id)?, *value);
    }
    let gain = stats::healthy_hp(play, actor)? - max_hp;
    note(Text::name("max_hp"), max_hp, max_hp + gain);
    play.edit(actor, |health: &mut Health| {
        if let (Some(hp), Life::Up | Life::Stable) = (&mut health.hp, health.life) {
            *hp += gain.max(0);
        }
    })?;
    for id in &sheet.tags {
        changes.extend((!is_tagged(play, &before, id)?).then(|| msg!("now-tagged", skill = Text::name(id))));
    }
    if !changes.is_empty() {
        play.say(|| Text::list(changes).indented());
    }
    Ok(())
}

pub fn take_perk(chooser: &mut Chooser, actor: &Id) -> Result<Option<Id>> {
    let (play, before) = (chooser.play, actor::sheet(chooser.play, actor)?);
    let level = terms::level_of_next_pick(play, &before)?;
    let (perk, sheet) = chooser.run(|chooser| {
        let mut sheet = (*before).clone();
        Ok((pick_perk(chooser, &mut sheet, "perk", level)?, sheet))
    })?;
    let Some(perk) = perk else { return Ok(None) };
    let (name, summary) = play.rules.known_rule(&perk).map(|rule| (rule.name(), rule.summary()))?;
    let rank = sheet.perks.get(&perk).copied().unwrap_or(1);
    say!(play, "perk-taken", actor = actor::name(play, actor), perk = name, rank = rank);
    if !summary.is_empty() {
        play.say(|| summary.tone(Tone::Faint).indented());
    }
    grow(play, actor, sheet)?;
    announce_perk(chooser, actor, &perk)?;
    Ok(Some(perk))
}

/// Keeps a perk that no script defines, for the GM to apply by hand.
pub fn keep_reminder(play: &Play, actor: &Id, reminder: Reminder) -> Result<()> {
    say!(play, "reminder-kept", actor = actor::name(play, actor), perk = &reminder.name);
    play.edit(actor, |sheet: &mut Sheet| sheet.reminders.push(reminder))
}

/// Gains one level, with its HP and its skill rank. Without the XP, it is a milestone.
pub fn gain_level(chooser: &mut Chooser, actor: &Id) -> Result<i64> {
    let play = chooser.play;
    let mut sheet = Rc::unwrap_or_clone(actor::sheet(play, actor)?);
    let level = sheet.level() + 1;
    if matches!(sheet.kind, Kind::Creature | Kind::Object) {
        fail!("not-a-character", actor = actor::name(play, actor), id = actor);
    }
    say!(play, "level-gained", actor = actor::name(play, actor), level = level);
    sheet.level = Some(level);
    if sheet.xp < xp(&sheet) {
        sheet.xp = xp(&sheet);
        detail!(play, "level-milestone", xp = sheet.xp);
    }
    sheet.overrides.entry("max_hp".into()).and_modify(|hp| *hp += 1);
    let question = Question { may_skip: true, ..rank_question(play, &sheet, "skill", msg!("choose-rank"))? };
    if let Some(id) = chooser.run(|chooser| chooser.pick(&question))? {
        // A rank that a paper sheet has yet to give is asked for when it is first needed.
        if !sheet.paper || number(play, &sheet, List::Skills, &id)?.is_some() {
            add_rank(play, &mut sheet, &id)?;
        }
    }
    grow(play, actor, sheet)?;
    let announce = || play.announce(&LEVELLED, &Context::of(actor).with("level", level));
    if chooser.random { play.quietly(announce) } else { announce() }?;
    Ok(level)
}
