//! Panels: a sheet or a fight's status as plain data. The system in play builds one, rules add to it, and the
//! terminal, `print` and JSON each draw it.

pub mod fields;
mod json;
pub mod page;
mod part;
pub mod screen;
pub mod script;

use crate::base::error::{Result, fail};
use crate::base::names::Id;
use crate::base::text::Text;
use crate::host::actor::{self, Conditions, Side};
use crate::host::hooks::{Context, Hook, HookKind, declare_hooks};
use crate::host::play::Play;
use crate::host::seat::{Seat, Sight};
pub use part::{Audience, Figure, Health, Kind, Part};
use serde_json::{Map, Value};

declare_hooks! {
    SHEET = Hook::new(
        "panel.sheet",
        HookKind::Panel,
        "actor:Actor",
        "A sheet, before `show` or `print` draws it. In every system it has the sections `heading`, `numbers` and `state`.",
    ).unless_taken();
    STATUS = Hook::new(
        "panel.status",
        HookKind::Panel,
        "",
        "The fight, before `status` draws it. In every system it has the section `heading`, and a row for each actor.",
    ).unless_taken();
    FIELD_CHANGED = Hook::event(
        "field.changed",
        "actor:Actor field:string before:any value:any",
        "`set` or a script has changed a field that a rule declares.",
    ).unless_taken();
}

/// The section that shares the first line with the title.
pub const HEADING: &str = "heading";
pub const NUMBERS: &str = "numbers";
pub const STATE: &str = "state";
const MAX_COLUMNS: usize = 32;

#[derive(Default)]
pub struct Panel {
    /// Whose sheet it is; nobody's, for the status.
    pub actor: Option<Id>,
    pub title: Option<Text>,
    pub sections: Vec<Part>,
}

impl Panel {
    /// Adds a section, or adds to the one of its id.
    pub fn section(&mut self, mut section: Part) {
        section.inherit(Audience::Gm);
        match self.sections.iter_mut().find(|known| known.id == section.id) {
            Some(known) => known.extend(section),
            None => {
                let footer = self.sections.iter().position(|known| known.is_footer && !section.is_footer);
                self.sections.insert(footer.unwrap_or(self.sections.len()), section);
            }
        }
    }

    /// Adds an item to a section, in place of any of its id.
    pub fn add(&mut self, section: &str, item: Part) {
        self.section(Part::section(section, "", [item]));
    }

    /// The same, in an actor's row. Someone who is not listed has none.
    pub fn add_to_row(&mut self, actor: &Id, mut item: Part) {
        item.inherit(Audience::Gm);
        let mut rows = self.sections.iter_mut().flat_map(|section| &mut section.parts).flat_map(|grid| &mut grid.parts);
        if let Some(row) = rows.find(|row| row.actor.as_ref() == Some(actor)) {
            row.put(item);
        }
    }

    /// Takes out the part that these ids lead to, from a section down.
    pub fn remove(&mut self, path: &[Id]) {
        let Some((last, above)) = path.split_last() else { return };
        let parts = above.iter().try_fold(&mut self.sections, |parts, id| {
            parts.iter_mut().find(|part| part.id == *id).map(|part| &mut part.parts)
        });
        if let Some(parts) = parts {
            parts.retain(|part| part.id != *last);
        }
    }

    /// Lets the rules add to it, says it, and gives it as JSON.
    fn present(mut self, play: &Play, hook: &Hook) -> Result<Value> {
        if !matches!(play.seat(), Seat::Gm | Seat::Table) {
            play.base_game().add_actions(play, &mut self)?;
        }
        let context = Context { actor: self.actor.clone(), ..Context::default() };
        let mut panel = script::pass_round(play, hook, &context, self)?;
        let owner = panel.actor.clone();
        settle(play, &mut panel.sections, owner.as_ref())?;
        let seat = play.seat();
        if !seat.is_gm() {
            Sight::of(play, &seat)?.narrow(&mut panel.sections, owner.as_ref());
        }
        for line in screen::lines(play, &panel) {
            play.say(|| match &seat {
                Seat::Gm | Seat::Screen => line.seen_by(Audience::Gm, None),
                Seat::Player(player) => line.seen_by(Audience::Owner, Some(player)),
                Seat::Table => line.seen_by(Audience::Everyone, None),
            });
        }
        Ok(panel.to_json(play.rules.language.get()))
    }
}

/// Drops what is empty, makes ids unique, and decides each audience for good.
fn settle(play: &Play, parts: &mut Vec<Part>, actor: Option<&Id>) -> Result<()> {
    for part in parts.iter_mut() {
        let actor = part.actor.as_ref().or(actor);
        settle(play, &mut part.parts, actor)?;
        if part.audience == Some(Audience::Party)
            && let Some(actor) = actor
            && actor::side(play, actor)? != Side::Party
        {
            part.audience = Some(Audience::Owner);
        }
        // A row says something of its own, in its label.
        let own = part.audience.filter(|_| !matches!(part.kind, Kind::Section | Kind::Grid));
        part.audience = part.parts.iter().map(|inner| inner.audience).chain([own]).max().flatten();
        if part.kind == Kind::Grid && part.columns().nth(MAX_COLUMNS).is_some() {
            fail!("panel-too-wide", grid = &part.id, limit = MAX_COLUMNS);
        }
    }
    parts.retain(|part| !matches!(part.kind, Kind::Section | Kind::Grid) || !part.parts.is_empty());
    let mut counts = rustc_hash::FxHashMap::<Id, usize>::default();
    for part in parts {
        let count = counts.entry(part.id.clone()).and_modify(|count| *count += 1).or_insert(1);
        if *count > 1 {
            part.id = format!("{}#{count}", part.id).into();
        }
    }
    Ok(())
}

/// An actor's conditions, with any rank above the first.
pub fn conditions(play: &Play, actor: &Id) -> Result<Vec<Part>> {
    let tag = |(id, condition): (&Id, &actor::conditions::Condition)| {
        let tag = Part::tag(id, play.rules.name_of(id));
        if condition.rank == 1 { tag } else { Part { value: condition.rank.into(), ..tag } }
    };
    Ok(play.get::<Conditions>(actor)?.0.iter().map(tag).collect())
}

/// An actor's rank in each of their conditions, for a result.
pub fn condition_ranks(play: &Play, actor: &Id) -> Result<Value> {
    Ok(play.get::<Conditions>(actor)?.0.iter().map(|(id, one)| (id.to_string(), Value::from(one.rank))).collect())
}

/// Shows a sheet, and gives what the host adds to `show`'s result: rules' fields and, if anyone will read it, `panel`.
pub fn show_sheet(play: &Play, actor: &Id, build: impl FnOnce(Panel) -> Result<Panel>) -> Result<Map<String, Value>> {
    let mut fields = fields::of_actor(play, actor)?;
    fields.retain(|(field, _)| play.is_for_gm() || field.audience != Audience::Gm);
    let mut added: Map<_, _> = fields.iter().map(|(field, value)| (field.id.to_string(), value.clone())).collect();
    added.insert("condition_ranks".into(), condition_ranks(play, actor)?);
    if play.is_heard() {
        let sections = vec![
            Part::section(HEADING, "", []),
            Part::section(NUMBERS, crate::base::text::msg!("section-numbers"), []).unsaid(),
            Part::section(STATE, crate::base::text::msg!("row-state"), []),
        ];
        let mut panel = build(Panel { actor: Some(actor.clone()), title: Some(actor::name(play, actor)), sections })?;
        fields.iter().try_for_each(|(field, value)| field.draw(play, value, &mut panel))?;
        added.insert("panel".into(), panel.present(play, &SHEET)?);
    }
    Ok(added)
}

/// The same, for `status`.
pub fn show_status(play: &Play, build: impl FnOnce(Panel) -> Result<Panel>) -> Result<Map<String, Value>> {
    let mut added = Map::new();
    if play.is_heard() {
        let panel = build(Panel { sections: vec![Part::section(HEADING, "", [])], ..Panel::default() })?;
        added.insert("panel".into(), panel.present(play, &STATUS)?);
    }
    Ok(added)
}

/// A result with what the host adds. The command's own fields win, since programs rely on them.
pub fn with_added(mut result: Value, added: Map<String, Value>) -> Value {
    if let Some(own) = result.as_object_mut() {
        added.into_iter().for_each(|(key, value)| _ = own.entry(key).or_insert(value));
    }
    result
}
