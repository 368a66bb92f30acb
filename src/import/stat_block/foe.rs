//! The one reader of labelled values, which makes a sheet of them.

use super::entries::{Entry, entries};
use super::{Block, FIGURES, Value, attack, dr};
use crate::base::error::{Error, Result, error, fail};
use crate::base::names::{self, Id};
use crate::base::text::{Text, msg};
use crate::fallout::characters::goods::{self, Quantity};
use crate::fallout::gear;
use crate::fallout::sheet_file::KEYWORDS;
use crate::fallout::stats::SPECIAL;
use crate::fallout::variant::List;
use crate::host::actor::{DamageType, GRAMS_PER_KG, Kind, Reminder, Sheet, Weapon, Weight};
use crate::host::panel::fields;
use crate::host::play::Play;
use crate::host::rules::RuleKind;
use crate::import::profile::{self, Subject};
use crate::import::words;
use itertools::Itertools;
use rustc_hash::FxHashSet;
use serde_json::json;
use std::rc::Rc;

const CATEGORIES: [&str; 6] = ["minion", "normal", "mighty", "notable", "legendary", "major"];
/// More attacks, abilities or things than any foe has.
const MAX_ENTRIES: usize = 200;

pub struct Foe {
    pub sheet: Sheet,
    /// Its attacks, with their CD as they were written.
    pub attacks: Vec<Weapon>,
    /// The values that could not be used.
    pub faults: Vec<Error>,
    /// What the GM should know of those that were.
    pub remarks: Vec<Text>,
}

fn is_descriptive(word: &str) -> bool {
    words::find(word, &CATEGORIES).or_else(|| words::find(word, &KEYWORDS)).is_some()
}

struct Reader<'a> {
    play: &'a Play,
    block: &'a Block,
    foe: Foe,
    traits: Vec<Id>,
}

impl Reader<'_> {
    fn edit(&mut self, key: &str, text: &str) -> Result<()> {
        profile::edit_foe(self.play, &mut self.foe.sheet, &[(key.into(), text.to_owned())])
    }

    fn note(&mut self, name: &str, text: &str) {
        let note = [name, &words::on_one_line(text)].into_iter().filter(|part| !part.is_empty()).join(": ");
        let notes = &mut self.foe.sheet.notes;
        if !notes.contains(&note) {
            *notes = format!("{notes}\n{note}").trim().to_owned();
        }
    }

    fn remind(&mut self, name: &str, text: &str) {
        let reminders = &mut self.foe.sheet.reminders;
        reminders.retain(|other| other.name != name);
        reminders.push(Reminder { name: name.to_owned(), text: words::on_one_line(text) });
    }

    /// A number, which may have a unit, and a remark in brackets.
    fn figure(&mut self, label: &str, text: &str) -> Result<()> {
        let has = |label| self.block.get(label).is_some();
        let key = match label {
            "cha" if has("luck") => "charisma".into(),
            "cha" if has("charisma") => "lck".into(),
            "cha" => profile::pick_key(self.play, Subject::Foe, &label.into())?,
            "luck" => "lck".into(),
            _ => Id::from(label),
        };
        let (figure, remark) = text.split_once('(').map_or((text, None), |(figure, remark)| (figure, Some(remark)));
        let figure = figure.trim().trim_end_matches([',', ';', '.']);
        let number = match words::number(figure.trim_start_matches('+')) {
            Some((number, rest)) if label == "melee_bonus" && words::past_die(rest).is_empty() => number.to_string(),
            Some(_) if label == "carry_weight" => {
                let unit = if remark.is_some_and(|remark| remark.contains("lb")) && !figure.contains("kg") {
                    "lb"
                } else {
                    ""
                };
                (Weight::read(&format!("{figure}{unit}"))?.0 / GRAMS_PER_KG).to_string()
            }
            _ => figure.to_owned(),
        };
        self.edit(&key, &number)?;
        if remark.is_some() {
            self.note(&Text::name(label).plain(self.play.rules.language.get()), text);
            self.foe.remarks.push(msg!("block-bracket-noted", given = words::on_one_line(text), number = number));
        }
        Ok(())
    }

    /// Keywords, the category and the XP, in any order: `Mutated Crustacean, Normal Creature (31 XP)`.
    fn description(&mut self, text: &str) -> Result<()> {
        let terms = [&CATEGORIES[..], &KEYWORDS, &["creature", "npc", "xp", "filler"]].concat();
        let mut rest = words::past_marks(text);
        while !rest.is_empty() {
            if let Some((xp, after)) =
                words::number(rest).filter(|(_, after)| words::after(after.trim_start(), "xp").is_some())
            {
                self.edit("xp", &xp.to_string())?;
                rest = words::past_marks(after);
            }
            let word = rest
                .split(|mark: char| !mark.is_alphanumeric() && mark != '_' && !words::is_letter(mark))
                .next()
                .unwrap_or(rest);
            let (id, after) = words::leading(rest, &terms).unwrap_or_else(|| (names::fold(word), &rest[word.len()..]));
            let sheet = &mut self.foe.sheet;
            match id.as_str() {
                "xp" | "filler" | "" => {}
                // Its attributes say better which it is.
                "creature" | "npc" if self.block.get("body").or(self.block.get("strength")).is_some() => {}
                "creature" | "npc" => sheet.kind = Kind::pick(&id)?,
                word if CATEGORIES.contains(&word) => sheet.category = Some(id),
                _ if sheet.keywords.contains(&id) => {}
                _ => sheet.keywords.push(id),
            }
            rest = words::past_marks(after);
        }
        Ok(())
    }

    /// Skills with their ranks, and any mark beside a rank for a tag.
    fn skills(&mut self, text: &str) -> Result<()> {
        let ids = List::Skills.in_files(self.play)?;
        let (mut skill, mut is_marked, mut strange, mut rest) = (None::<Id>, false, Vec::new(), text.trim());
        while !rest.is_empty() {
            let (mark, mut after) = words::first(rest);
            // Under the skills stands a legend, such as `(■ Tag Skill)`.
            let legend = rest.strip_prefix('(').and_then(|inside| inside.split_once(')'));
            let is_legend =
                |(inside, _): &(&str, &str)| inside.split_once(' ').is_some_and(|(_, meant)| words::is(meant, "tag"));
            if let Some((_, next)) = legend.filter(is_legend) {
                after = next;
            } else if let Some((id, next)) = words::leading(rest, &ids) {
                let id = if id == "melee" { profile::usual_skill(&self.foe.sheet, false) } else { id };
                (skill, after) = (Some(id), next);
            } else if let (Some((rank, next)), Some(id)) = (words::number(rest), &skill) {
                if self.foe.sheet.skills.contains_key(id) && rank > 6 {
                    strange.push(rank.to_string());
                } else {
                    self.edit(id, &rank.to_string())?;
                }
                after = next;
            } else if mark.chars().count() == 1 || words::is(mark, "tag") {
                is_marked |= !"•-–—,;:.|()[]=\u{fe0f}".contains(mark);
            } else {
                strange.push(mark.to_owned());
                skill = None;
            }
            if let Some(id) = skill.as_ref().filter(|_| std::mem::take(&mut is_marked)) {
                self.edit("tags", &format!("+{id}"))?;
            }
            rest = after.trim_start();
        }
        if strange.is_empty() {
            Ok(())
        } else {
            fail!("block-words-unread", words = words::shortened(&strange.join(" ")))
        }
    }

    fn attack(&mut self, entry: &Entry) -> Result<()> {
        let (play, sheet) = (self.play, &self.foe.sheet);
        let attack::Attack { mut weapon, tn, unread } = attack::read(play, sheet, entry)?;
        if self.foe.attacks.iter().any(|other| other.id == weapon.id) {
            weapon.id = format!("{}_{}", weapon.id, self.foe.attacks.len() + 1).into();
        }
        let (name, own_tn) = (weapon.name.clone().unwrap_or_default(), attack::tn(play, sheet, &weapon)?);
        // Power armour's STR stands in brackets, and is left to the ability.
        let is_powered = self.block.get("strength").is_some_and(|strength| strength.text.contains('('));
        let is_melee = attack::is_melee(play, &weapon)?;
        if let Some(tn) = tn.filter(|tn| *tn != own_tn && !(is_powered && is_melee)) {
            self.foe.remarks.push(msg!("block-tn-differs", name = &name, written = tn, tn = own_tn));
        }
        self.foe.attacks.push(weapon.clone());
        if is_melee && !entry.text.is_empty() {
            weapon.damage = (weapon.damage - attack::melee_bonus(play, sheet)?).max(0);
        }
        self.foe.sheet.weapons.retain(|other| other.id != weapon.id);
        self.foe.sheet.weapons.push(Rc::new(weapon));
        // The first is used when the GM names none.
        self.foe.sheet.weapons.sort_by_key(|weapon| weapon.id == gear::UNARMED);
        if !unread.is_empty() {
            self.remind(&name, &unread.join("; "));
            let quoted = words::shortened(&unread.join("; "));
            self.foe.remarks.push(msg!("block-attack-unread", name = &name, words = quoted));
        }
        Ok(())
    }

    /// Whether a rule has this name. Its prose is kept beside it, since that may have numbers of its own.
    fn hold(&mut self, name: &str, text: &str) -> bool {
        let Some(id) = words::find(name, &self.traits) else { return false };
        if !self.foe.sheet.traits.contains(&id) {
            self.foe.sheet.traits.push(id.clone());
        }
        if !text.is_empty() {
            self.note(name, text);
            let declared = fields::declared(&self.play.rules).unwrap_or_default();
            let own = declared.iter().filter(|field| field.rule.id == id).map(|field| &field.id).collect_vec();
            if !own.is_empty() {
                self.foe.remarks.push(msg!("block-ability-fields", name = name, fields = Text::list(own)));
            }
        }
        true
    }

    fn ability(&mut self, entry: &Entry) {
        let names =
            entry.text.split([',', '\n']).map(|name| name.trim_matches([' ', '.'])).filter(|name| !name.is_empty());
        if !entry.name.is_empty() {
            if !self.hold(&entry.name, &entry.text) {
                self.remind(&entry.name, &entry.text);
            }
        } else if names.clone().all(|name| name.split_whitespace().count() <= 4) {
            for name in names.map(words::unshouted) {
                if !self.hold(&name, "") {
                    self.remind(&name, "");
                }
            }
        } else {
            self.note("", &entry.text);
            self.foe
                .remarks
                .push(msg!("block-prose-noted", words = words::shortened(&words::on_one_line(&entry.text))));
        }
    }

    /// Whether some words are so many of a known item, or a field such as `Wealth 2`.
    fn carry(&mut self, text: &str) -> Result<bool> {
        let field_ids = fields::in_play(self.play)?.iter().map(|field| field.id.clone()).collect_vec();
        let counted = goods::entries(text, &[]).into_iter().filter_map(|entry| match entry.quantity? {
            Quantity::Fixed(count) => Some((entry.word, Some(count))),
            Quantity::Rolled(dice) => Some((entry.word, Some(dice.parse().ok().filter(|count| *count > 0)?))),
        });
        for (name, count) in [(text.to_owned(), None)].into_iter().chain(counted) {
            let sheet = &mut self.foe.sheet;
            match (profile::known_gear(self.play, &name), count.zip(words::find(&name, &field_ids))) {
                (Some(item), _) => _ = sheet.inventory.insert(item, count.unwrap_or(1)),
                (_, Some((value, field))) => {
                    sheet.records.entry("fields".into()).or_insert(json!({}))[&*field] = json!(value)
                }
                _ => continue,
            }
            return Ok(true);
        }
        Ok(false)
    }

    fn belongings(&mut self, entry: &Entry, noted: &mut Vec<String>) -> Result<()> {
        if self.hold(&entry.name, &entry.text) {
            return Ok(());
        }
        let is_listed = entry.text.contains(',');
        let (text, mut others) =
            (if is_listed { words::on_one_line(&entry.text) } else { entry.text.clone() }, Vec::new());
        for thing in text.split([',', ';', '\n']).map(|thing| thing.trim().trim_end_matches('.')).take(MAX_ENTRIES) {
            if !thing.is_empty() && (thing.split_whitespace().count() > 8 || !self.carry(thing)?) {
                others.push(thing);
            }
        }
        if !others.is_empty() {
            self.note(&entry.name, &entry.text);
            noted.push(others.join(", "));
        }
        Ok(())
    }

    fn section(&mut self, value: &Value) -> Result<()> {
        let (entries, mut noted) = (entries(&value.text), Vec::new());
        if entries.len() > MAX_ENTRIES {
            fail!("sheet-list-too-long", key = &value.label, limit = MAX_ENTRIES);
        }
        for entry in &entries {
            match value.label.as_str() {
                "abilities" => self.ability(entry),
                "inventory" => self.belongings(entry, &mut noted)?,
                _ => {
                    if let Err(fault) = self.attack(entry) {
                        self.remind(&entry.name, &entry.text);
                        self.foe.faults.push(fault.at(value.place.clone()));
                    }
                }
            }
        }
        if !noted.is_empty() {
            self.foe.remarks.push(msg!("block-prose-noted", words = words::shortened(&noted.join(", "))));
        }
        Ok(())
    }

    fn take(&mut self, value: &Value) -> Result<()> {
        let (play, text) = (self.play, value.text.trim());
        match value.label.as_str() {
            "name" | "ignored" => Ok(()),
            "notes" => {
                self.note("", text);
                Ok(())
            }
            // A spreadsheet's own keywords and categories may be of several words.
            "keywords" | "category" if !text.split([' ', ',']).any(is_descriptive) => self.edit(&value.label, text),
            "type" | "keywords" | "category" => self.description(text),
            "skills" => self.skills(text),
            "attacks" | "abilities" | "inventory" => self.section(value),
            "dr" => dr::read(play, &mut self.foe.sheet, &[DamageType::Physical, DamageType::Energy], text),
            kind if DamageType::IDS.contains(&kind) => {
                dr::read(play, &mut self.foe.sheet, &[DamageType::of(kind)?], text)
            }
            "special" => {
                let figures =
                    text.split(|mark: char| !mark.is_alphanumeric()).filter(|figure| !figure.is_empty()).collect_vec();
                if figures.len() != SPECIAL.len() {
                    fail!("block-line-unread");
                }
                SPECIAL.into_iter().zip(figures).try_for_each(|(label, figure)| self.figure(label, figure))
            }
            label if FIGURES.contains(&label) => self.figure(label, text),
            key => match names::whole(key, &profile::keys_in_files(play, Subject::Foe)?) {
                None if !key.starts_with("dr_") => fail!("block-line-unread"),
                known => self.edit(known.as_deref().unwrap_or(key), text),
            },
        }
    }
}

/// Writes a block's values over a sheet.
pub fn read(play: &Play, block: &Block, mut sheet: Sheet) -> Foe {
    if block.get("body").is_some_and(|body| !words::is_nothing(&body.text)) {
        sheet.kind = Kind::Creature;
    }
    let faults = block.unread.iter().map(|place| error!("block-line-unread").at(place.clone())).collect();
    let foe = Foe { sheet, attacks: Vec::new(), faults, remarks: Vec::new() };
    let mut reader = Reader { play, block, foe, traits: play.rules.ids(RuleKind::Trait) };
    // What it is decides what its numbers mean, and they what its attacks do.
    let turn = |value: &&Value| match value.label.as_str() {
        "kind" | "body_plan" | "type" | "keywords" => 0,
        "attacks" | "abilities" | "inventory" => 2,
        _ => 1,
    };
    let mut seen = FxHashSet::default();
    for value in block.values.iter().filter(|value| !words::is_nothing(value.text.trim())).sorted_by_key(turn) {
        let is_repeated = FIGURES.contains(&value.label.as_str()) && !seen.insert(&value.label);
        let taken = if is_repeated { Err(error!("toml-key-twice", key = &value.label)) } else { reader.take(value) };
        reader.foe.faults.extend(taken.err().map(|fault| fault.at(value.place.clone())));
    }
    reader.foe.faults.sort_by_key(|fault| fault.place.as_ref().map(|place| place.line));
    reader.foe
}
