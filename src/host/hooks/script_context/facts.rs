//! `ctx.facts`: what only the GM knows.

use crate::base::error::Result;
use crate::base::names::Id;
use crate::base::text::msg;
use crate::host::actor;
use crate::host::hooks::{Class, Live, Member};
use crate::host::play::Play;
use crate::host::rules::Rule;
use std::rc::Rc;

pub struct Facts {
    pub(super) holder: Option<Id>,
    pub(super) rule: Rc<Rule>,
}

impl Class for Facts {
    const NAME: &str = "Facts";
    const HELP: &str = "One boolean for each `host.fact`. When a perk asks for one that the GM has not given, the GM gets a \
        hint, once a scene; so test a fact last.";
    const MEMBERS: &[&[Member<Self>]] = &[];

    fn own_field(&self, play: &Play, name: &str) -> Result<Option<Live>> {
        if !play.rules.facts.contains_key(name) {
            return Ok(None);
        }
        let known = play.fact(name)?;
        if known.is_none() && play.what_if.get().is_some_and(|rules| rules.contains(&self.rule.id)) {
            play.caveat(msg!("odds-fact-unknown", rule = self.rule.name(), fact = name));
        }
        if let (None, Some(holder)) = (known, &self.holder) {
            let hint = || msg!("fact-hint", actor = actor::name(play, holder), rule = self.rule.name(), fact = name);
            play.hint_once(&[holder, &self.rule.id, name], hint)?;
        }
        Ok(Some(known.unwrap_or(false).into()))
    }

    fn own_fields(&self, play: &Play) -> Vec<Id> {
        play.rules.facts.keys().cloned().collect()
    }
}
