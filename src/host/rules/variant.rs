//! A system that is built on another: what it inherits, and what it leaves out.

use super::differences::Differences;
use super::files::Source;
use super::settings::FALLOUT;
use super::{ById, Definition, Rule, RuleKind, Rulebook};
use crate::base::error::{Error, Result, error};
use crate::base::names::{self, Id};
use crate::base::text::wording::{self, Wording};
use crate::base::text::{Language, Text, msg};
use crate::dice::CombatDie;
use crate::host::actor::{self, Side};
use crate::host::command::{Command, Param, Run};
use crate::host::play::Play;
use rustc_hash::{FxHashMap, FxHashSet};
use std::cell::RefCell;
use std::rc::Rc;

/// The words of `without` that stand for every built-in rule of a kind.
pub const FAMILIES: [(&str, RuleKind); 3] =
    [("perks", RuleKind::Perk), ("traits", RuleKind::Trait), ("origins", RuleKind::Origin)];

#[derive(Clone, Default)]
pub struct Variant {
    /// Its id, its base's, and so on down to a system that has none.
    pub lineage: Vec<Id>,
    /// Every word of `without`, its bases' included.
    pub without: Vec<Id>,
    rules_out: FxHashSet<Id>,
    /// Each with the length of the lineage that left it out. Only the commands of systems under that one are out.
    commands_out: FxHashMap<Id, usize>,
    /// The facts that are declared beside rules which are out, and beside no other.
    facts_out: Vec<Id>,
    pub options_out: Vec<Id>,
    pub own: Differences,
}

impl Variant {
    pub fn id(&self) -> &Id {
        &self.lineage[0]
    }

    pub fn lacks(&self, word: &str) -> bool {
        self.without.iter().any(|own| own == word)
    }

    pub fn lacks_rule(&self, id: &str) -> bool {
        self.rules_out.contains(id)
    }

    pub fn leave_out_command(&mut self, id: &str) {
        self.commands_out.insert(id.into(), self.lineage.len());
    }

    pub fn lacks_command(&self, command: &Command) -> bool {
        let height = self.lineage.iter().rev().position(|system| Some(system) == command.system.as_ref());
        self.commands_out.get(&command.id).is_some_and(|out| height.map_or(0, |height| height + 1) < *out)
    }

    /// Whether a command of this id is left out, of any of its bases.
    pub fn lacks_id(&self, command: &str) -> bool {
        self.commands_out.contains_key(command)
    }

    /// Whether a command is out, by itself or with its rule.
    pub fn refuses(&self, command: &Command) -> bool {
        self.lacks_id(&command.id) || command.owner.as_ref().is_some_and(|owner| self.lacks_rule(&owner.id))
    }

    /// Says what to type in place of a command that is left out.
    pub fn refusal(&self, command: &Id) -> Error {
        let first = |terms: &Option<Rc<super::Terms>>, usual: &'static str| {
            terms.as_ref().and_then(|terms| terms.list.first()).map_or(usual.into(), |term| term.id.clone())
        };
        let (attribute, skill) = (first(&self.own.attributes, "agility"), first(&self.own.skills, "sneak"));
        let advice = match command.as_str() {
            _ if self.lineage.last() != Some(&FALLOUT) => "".into(),
            "create" => msg!("variant-create", attribute = attribute, skill = skill),
            "level" => msg!("variant-level", skill = skill),
            _ => "".into(),
        };
        let refusal = msg!("command-left-out", command = command, system = self.id());
        Error::new(Text::join([refusal, advice], " "))
    }
}

/// The systems that definitions name as their bases.
pub(super) fn bases_named(definitions: &[Definition]) -> impl Iterator<Item = Id> {
    let systems = definitions.iter().filter(|definition| definition.definer == RuleKind::System.id());
    systems.filter_map(|system| system.text("base").cloned())
}

/// Each fact, with the file that declares it.
pub(super) fn facts(definitions: &[Definition]) -> Vec<(Id, Rc<Source>)> {
    let facts = definitions.iter().filter(|definition| definition.definer == "fact");
    facts.filter_map(|fact| Some((fact.text("id")?.clone(), fact.source.clone()))).collect()
}

impl Rulebook {
    /// A system, then its base, and so on.
    pub fn lineage(&self, system: &Id) -> Vec<Id> {
        self.variants.get(system).map_or_else(|| vec![system.clone()], |variant| variant.lineage.clone())
    }

    /// The system at the bottom of its bases.
    pub fn root(&self, system: &Id) -> Id {
        self.variants.get(system).and_then(|variant| variant.lineage.last()).unwrap_or(system).clone()
    }

    /// Whether a system is `base`, or is built on it.
    pub fn builds_on(&self, system: &Id, base: &Id) -> bool {
        system == base || self.variants.get(system).is_some_and(|variant| variant.lineage.contains(base))
    }

    /// The lineage of each system that has a base, bases first.
    pub(super) fn lineages(&self) -> Result<Vec<Vec<Id>>> {
        let mut lineages = Vec::new();
        for system in self.rules.values().filter(|rule| rule.kind == RuleKind::System) {
            let (mut lineage, mut next) = (vec![system.id.clone()], Some(system));
            while let Some((rule, base)) = next.and_then(|rule| Some((rule, rule.fields.get("base").given()?))) {
                let base = rule.read("base", |_| match base.string()? {
                    base if !self.systems.contains(base) => Err(names::unknown(base, "system", &self.systems)),
                    base if lineage.contains(base) => {
                        Err(error!("bases-in-a-circle", systems = Text::join(lineage.iter().chain([base]), " → ")))
                    }
                    base => Ok(base.clone()),
                })?;
                next = self.rule(&base).filter(|rule| rule.kind == RuleKind::System);
                lineage.push(base);
            }
            Differences::check_fit(system, &lineage)?;
            lineages.extend((lineage.len() > 1).then_some(lineage));
        }
        lineages.sort_by_key(Vec::len);
        Ok(lineages)
    }

    /// Comes last in loading, since `without` may name any rule or command.
    pub(super) fn add_variant(&mut self, lineage: Vec<Id>, facts: &[(Id, Rc<Source>)]) -> Result<()> {
        let rule = self.known_rule(&lineage[0])?.clone();
        let inherited = self.variants.get(&lineage[1]).map(|base| Variant::clone(base)).unwrap_or_default();
        let mut variant = Variant { lineage, ..inherited };
        for word in rule.read("without", |words| words.strings())? {
            self.leave_out(&mut variant, &word).map_err(|error| super::at_string(&rule, &word, error))?;
        }
        let goes_with_its_rules = |file: &Rc<Source>| {
            let mut beside = self.rules.values().filter(|rule| Rc::ptr_eq(&rule.source, file)).peekable();
            beside.peek().is_some() && beside.all(|rule| variant.lacks_rule(&rule.id))
        };
        let (out, kept): (Vec<_>, Vec<_>) = facts.iter().partition(|fact| goes_with_its_rules(&fact.1));
        let out = out.iter().map(|fact| &fact.0).filter(|id| kept.iter().all(|fact| fact.0 != **id));
        variant.facts_out = out.cloned().collect();
        variant.own.read(&rule)?;
        if variant.lineage.last() == Some(&FALLOUT) {
            for command in self.parts.game.vary(self, &rule, &mut variant)? {
                self.commands.entry(command.id.clone()).or_default().push(Rc::new(command));
            }
        }
        self.variants.insert(rule.id.clone(), Rc::new(variant));
        Ok(())
    }

    fn leave_out(&self, variant: &mut Variant, word: &Id) -> Result<()> {
        let rules = || self.rules.values().filter(|rule| rule.kind != RuleKind::System);
        // Without the program's own commands there might be no way back.
        let is_inherited = |command: &&Rc<Command>| {
            !matches!(command.run, Run::Session(_))
                && command.system.as_ref().is_none_or(|system| variant.lineage[1..].contains(system))
        };
        let commands = self.commands.values().flatten().filter(is_inherited).map(|command| command.id.as_str());
        let families = FAMILIES.iter().map(|family| family.0);
        let known: Vec<&str> = families.chain(rules().map(|rule| rule.id.as_str())).chain(commands).collect();
        if !known.contains(&word.as_str()) {
            return Err(names::unknown(word, "rule_or_command", known));
        }
        // A trait that names no origin is a creature's ability.
        let is_ability =
            |rule: &Rule| rule.kind == RuleKind::Trait && rule.fields.get("requires").get("origin").is_nil();
        let is_meant = |rule: &&Rc<Rule>| {
            rule.id == *word
                || rule.source.built_in && !is_ability(rule) && FAMILIES.contains(&(word.as_str(), rule.kind))
        };
        variant.rules_out.extend(rules().filter(is_meant).map(|rule| rule.id.clone()));
        variant.leave_out_command(word);
        variant.without.push(word.clone());
        Ok(())
    }
}

impl Play {
    /// The system in play, if it has a base.
    #[inline]
    pub fn variant(&self) -> Result<Option<&Variant>> {
        if self.rules.variants.is_empty() {
            return Ok(None);
        }
        Ok(self.rules.variants.get(&self.system()?).map(|variant| &**variant))
    }

    /// As [`Rulebook::cached`], for what is read in the attributes and skills of the system in play.
    pub fn cached_by_system<T: 'static>(&self, name: &'static str, make: impl FnOnce() -> Result<T>) -> Result<Rc<T>> {
        let (by_system, system) = (self.rules.cached(name, || Ok(RefCell::new(ById::default())))?, self.system()?);
        if let Some(made) = by_system.borrow().get(&system) {
            return Ok(Rc::clone(made));
        }
        let made = Rc::new(make()?);
        by_system.borrow_mut().insert(system, made.clone());
        Ok(made)
    }

    /// The system in play, then its base, and so on.
    pub fn lineage(&self) -> Result<Vec<Id>> {
        Ok(self.rules.lineage(&self.system()?))
    }

    /// Whether the system in play is 2d20, or is built on it.
    pub fn is_2d20(&self) -> Result<bool> {
        Ok(self.rules.root(&self.system()?) == FALLOUT)
    }

    /// Whether the system in play has this word in its `without`.
    #[inline]
    pub fn lacks(&self, word: &str) -> Result<bool> {
        Ok(self.variant()?.is_some_and(|variant| variant.lacks(word)))
    }

    pub fn lacks_option(&self, id: &Id) -> bool {
        self.variant().ok().flatten().is_some_and(|variant| variant.options_out.contains(id))
    }

    /// Whether a fact or an added option belongs to a rule that is left out.
    pub fn lacks_what_adds(&self, key: &Id) -> bool {
        self.variant().ok().flatten().is_some_and(|variant| {
            variant.facts_out.contains(key)
                || self.rules.option(key).is_some_and(|added| variant.lacks_rule(&added.rule))
        })
    }

    /// The option of a command that a pool's name stands for. A fact may have that name too, but takes no number.
    pub fn option_named_for_pool<'a>(&self, command: &'a Command, key: &Id, value: &str) -> Option<&'a Param> {
        let typed = &self.variant().ok()??.own.wording.typed;
        let is_meant = |option: &&Param| typed.iter().any(|(word, id)| word == key && *id == option.id);
        command.options.iter().find(is_meant).filter(|_| value.parse::<i64>().is_ok())
    }

    /// That of the system in play, if it is not Fallout's.
    #[inline]
    pub fn combat_die(&self) -> Option<&Rc<CombatDie>> {
        self.variant().ok()??.own.combat_die.as_ref()
    }

    /// Has text shown, and words read, as the system in play puts them.
    pub fn take_up_wording(&self) {
        let own = self.variant().ok().flatten().map(|variant| variant.own.wording.clone());
        // Two games may share an English term, which their French books do not.
        let translated = || {
            let system =
                self.system().ok().filter(|id| *id != FALLOUT && self.rules.language.get() != Language::English)?;
            Some(Rc::new(Wording { systems: vec![system], ..Wording::default() }))
        };
        wording::put_in_play(own.or_else(translated));
    }

    /// A line about an actor's AP, so worded that it names the pool which they use.
    pub fn of_pool(&self, actor: Option<&Id>, line: Text) -> Text {
        let is_named = self.variant().ok().flatten().is_some_and(|variant| variant.own.wording.names_pools());
        let is_foe = |actor| actor::side(self, actor).is_ok_and(|side| side != Side::Party);
        if is_named && actor.is_some_and(is_foe) { msg!("gm-pays", line = line) } else { line }
    }
}
