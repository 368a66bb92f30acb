//! Building a rulebook: running the scripts, then checking and indexing what they defined.

use super::files::{self, Files};
use super::schema::{self, DEFINERS, Field};
use super::settings::{Config, FALLOUT, Setting};
use super::{AddedOption, ById, Definition, Rule, RuleKind, Rulebook, giving_way, toml_file};
use crate::base::built_in;
use crate::base::error::{Result, error, fail};
use crate::base::names::{self, Id};
use crate::base::text::Text;
use crate::host::Parts;
use crate::host::actor::Period;
use crate::host::command::{Command, Param};
use crate::host::hooks::Cost;
use crate::host::hooks::{Hook, HookKind, Listener, Live, Offer, Reaction, Role};
use itertools::Itertools;
use std::rc::Rc;

/// Folders of `scripts/` whose files run only when something asks for them.
const ON_DEMAND: [&str; 2] = ["scripts/lib/", "scripts/tactics/"];
const SYSTEMS: &str = "scripts/systems/";

/// The built-in system that a script is part of.
fn system_of(name: &str) -> Option<&str> {
    name.strip_prefix(SYSTEMS)?.split(['/', '.']).next()
}

/// The benchmark's own build can start without the built-in packs, to tell what they cost.
fn is_left_out(name: &str) -> bool {
    cfg!(feature = "bench") && name.starts_with(giving_way::FOLDER) && std::env::var_os("OVERSEER_NO_PACKS").is_some()
}

impl Rulebook {
    /// Loads the rules, with those built-in systems that are in `systems` or that `overseer.toml` names.
    pub fn load(parts: &'static Parts, files: Rc<Files>, systems: &[Id]) -> Result<Rulebook> {
        let files = if files.is_read() { files } else { Rc::new(files.reread()?) };
        let files = super::pack::in_order(files)?;
        let config = Config::load(&files)?;
        let built_in = built_in::names("scripts/");
        let built_in_systems: Vec<Id> =
            built_in.iter().filter_map(|name| system_of(name)).map(Id::from).dedup().collect();
        let dormant = |id: &str| {
            built_in_systems.iter().any(|system| system == id)
                && !systems.iter().chain(&config.system).any(|system| system == id)
        };
        let engine = (parts.scripts)(files.clone())?;
        let own = files.own_names("scripts/");
        for name in built_in.iter().copied().chain(own.iter().map(String::as_str)) {
            let on_demand = || ON_DEMAND.iter().any(|folder| files::within_pack(name).starts_with(folder));
            if name.ends_with(".lua") && !on_demand() && !system_of(name).is_some_and(dormant) && !is_left_out(name) {
                engine.run_named(name)?;
            }
        }
        for source in files.extra_sources() {
            engine.run(source.clone())?;
        }
        let (messages, warnings) = super::messages::read(&files)?;
        let dormant: Vec<Id> = built_in_systems.iter().filter(|id| dormant(id)).cloned().collect();
        let mut book = Rulebook {
            parts,
            settings: ById::default(),
            hooks: parts
                .hooks
                .iter()
                .copied()
                .flatten()
                .enumerate()
                .map(|(at, hook)| (hook.id.clone(), hook.listed(at)))
                .collect(),
            rules: ById::default(),
            commands: ById::default(),
            facts: ById::default(),
            options: ById::default(),
            tables: Vec::new(),
            offers: parts.offers.iter().copied().map(Id::from).collect(),
            systems: [FALLOUT].into_iter().chain(built_in_systems).collect(),
            variants: ById::default(),
            forced_system: None.into(),
            suspended: Default::default(),
            language: Default::default(),
            listeners: Default::default(),
            data: Default::default(),
            messages: messages.into(),
            warnings,
            vetted: Default::default(),
            yielded: Default::default(),
            scripts: engine.clone(),
            config,
            files,
        };
        book.settings = super::entries::of(book.files.data("settings")?, |own| super::merged(own, toml_file::read))?;
        let (mut definitions, core) = (engine.take_definitions(), (parts.commands)());
        book.yielded = giving_way::apply(&mut definitions);
        // What `overseer.toml` or an override names may belong to a system that has yet to load.
        let is_missing = super::overrides::apply(&mut definitions, &core, dormant.is_empty())?;
        let bases: Vec<Id> = super::variant::bases_named(&definitions).filter(|base| dormant.contains(base)).collect();
        if !bases.is_empty() {
            return Rulebook::load(parts, book.files, &[systems, &bases].concat());
        }
        book.warnings.extend(super::clashes::of_definitions(&book, &definitions));
        book.define(definitions, core, &dormant)?;
        let unknown = book.config.settings.keys().any(|id| !book.settings.contains_key(id))
            || book.config.rules.keys().any(|id| book.rule(id).is_none());
        if (is_missing || unknown) && !dormant.is_empty() {
            return Rulebook::load(parts, book.files, &book.systems);
        }
        book.apply_config()?;
        // A fault in a GM's rule must not wait for the command that meets it.
        if book.rules.values().any(|rule| rule.is_the_gms()) {
            book.read_declared()?;
        }
        Ok(book)
    }

    pub(super) fn read_declared(&self) -> Result<()> {
        crate::host::panel::fields::declared(self)?;
        crate::host::hooks::currency::Currency::declared(self).map(|_| ())
    }

    fn define(&mut self, mut definitions: Vec<Definition>, core: Vec<Command>, dormant: &[Id]) -> Result<()> {
        let changes: Vec<_> = definitions.extract_if(.., |one| one.definer == "override").collect();
        let (mut commands, facts) = (Vec::new(), super::variant::facts(&definitions));
        for definition in definitions {
            let definer = DEFINERS.iter().find(|definer| definer.id == definition.definer);
            definer.map(|definer| check_keys(&definition, &definition.fields, definer.fields())).transpose()?;
            let id = definition.read("id", |id| read_id(id, definition.definer == "hook"))?;
            match RuleKind::ALL.into_iter().find(|kind| kind.id() == definition.definer) {
                Some(RuleKind::Command) => commands.push(Rule::new(id, RuleKind::Command, definition)?),
                Some(kind) => self.add_rule(Rule::new(id, kind, definition)?)?,
                None if definition.definer == "table" => {
                    (self.parts.check_table)(&definition)?;
                    self.tables.push(definition);
                }
                None if definition.definer == "hook" => read_hook(id, &definition)?.list_among(&mut self.hooks),
                None => {
                    let help = definition.read("help", |help| help.string().cloned())?;
                    self.facts.insert(id.clone(), Text::Translatable(format!("fact-{id}").into(), help.into()));
                }
            }
        }
        let lineages = self.lineages()?;
        for (order, rule) in self.in_order()?.iter().enumerate() {
            self.add_own_parts(rule)?;
            self.add_sections(rule, &rule.fields, Role::Actor, order, dormant)?;
            for (key, role) in [("as_target", Role::Target), ("as_anyone", Role::Anyone)] {
                let Some(sections) = rule.fields.get(key).given() else { continue };
                check_keys(rule, sections, schema::SECTIONS.iter())?;
                self.add_sections(rule, sections, role, order, dormant)?;
            }
        }
        for mut command in core {
            command.give_way(self);
            let namesakes = self.commands.entry(command.id.clone()).or_default();
            if let Some(change) = changes.iter().find(|one| one.text("id") == Some(&command.id)) {
                let change = Rule::new(command.id.clone(), RuleKind::Command, change.clone())?;
                namesakes.push(Rc::new(command.overridden(Rc::new(change))?));
            }
            namesakes.push(Rc::new(command));
        }
        commands.into_iter().try_for_each(|rule| self.add_command(rule, dormant))?;
        lineages.into_iter().try_for_each(|lineage| self.add_variant(lineage, &facts))
    }

    fn add_rule(&mut self, mut rule: Rule) -> Result<()> {
        if let Some(other) = self.rules.get(&rule.id).filter(|other| other.source.built_in == rule.source.built_in) {
            return Err(defined_twice(&rule, other));
        }
        rule.on_by_default = self.config.rules.get(&rule.id).copied().unwrap_or(rule.on_by_default);
        if rule.kind == RuleKind::System && !self.systems.contains(&rule.id) {
            self.systems.push(rule.id.clone());
        }
        self.rules.insert(rule.id.clone(), Rc::new(rule));
        Ok(())
    }

    fn add_command(&mut self, rule: Rule, dormant: &[Id]) -> Result<()> {
        let system = rule.read("system", Live::optional_string)?;
        if let Some(system) = system.as_ref().filter(|system| !self.systems.contains(system)) {
            return Err(rule.locate("system", names::unknown(system, "system", &self.systems)));
        }
        if system.as_ref().is_some_and(|system| dormant.contains(system)) {
            return Ok(());
        }
        let owner = rule.read("rule", |id| id.given().map(|id| self.known_rule(id.string()?).cloned()).transpose())?;
        let owner = owner.or_else(|| self.rule(system.as_ref()?).cloned());
        let command = Command::from_script(Rc::new(rule), owner, system)?;
        let namesakes = self.commands.entry(command.id.clone()).or_default();
        let is_rival =
            |other: &&Rc<Command>| other.system == command.system && other.is_fallback() == command.is_fallback();
        let rival = namesakes.iter().filter(is_rival).find_map(|other| other.definition());
        if let (Some(rival), Some(rule)) = (rival, command.definition())
            && rival.source.built_in == rule.source.built_in
        {
            return Err(defined_twice(rule, rival));
        }
        // The first that fits is the one that runs, so a script's command shadows a built-in one.
        namesakes.insert(0, Rc::new(command));
        Ok(())
    }

    /// Load order, with each rule moved only as far as `before` and `after` demand.
    fn in_order(&self) -> Result<Vec<Rc<Rule>>> {
        let mut earlier = vec![Vec::new(); self.rules.len()];
        for (index, rule) in self.rules.values().enumerate() {
            earlier[index].extend(rule.text("base").and_then(|base| self.rules.get_index_of(base)));
            for key in ["before", "after"] {
                for id in rule.read(key, Live::strings)? {
                    self.known_rule(&id).map_err(|error| rule.locate(key, error))?;
                    let other = self.rules.get_index_of(&id).unwrap_or(index);
                    if key == "after" { earlier[index].push(other) } else { earlier[other].push(index) }
                }
            }
        }
        let (mut order, mut entered, mut placed) = (Vec::new(), vec![false; earlier.len()], vec![false; earlier.len()]);
        let mut path: Vec<usize> = (0..earlier.len()).rev().collect();
        while let Some(&index) = path.last() {
            entered[index] = true;
            match earlier[index].pop() {
                Some(other) if entered[other] && !placed[other] => {
                    let (first, second) = (&self.rules[index], &self.rules[other]);
                    return Err(error!("rules-in-a-circle", first = &first.id, second = &second.id).at(first.place()));
                }
                Some(other) => path.push(other),
                None => {
                    order.extend((!std::mem::replace(&mut placed[index], true)).then(|| self.rules[index].clone()));
                    path.pop();
                }
            }
        }
        Ok(order)
    }

    fn add_own_parts(&mut self, rule: &Rule) -> Result<()> {
        for (id, setting) in rule.read("settings", Live::entries)? {
            let setting = serde_json::from_value(setting.to_value().map_err(|error| rule.locate(id, error))?);
            let malformed =
                |cause: serde_json::Error| rule.locate(id, error!("setting-malformed", reason = cause.to_string()));
            self.settings.insert(id.clone(), Setting::into(setting.map_err(malformed)?));
        }
        for (id, option) in rule.read("options", Live::entries)? {
            let read = || {
                Ok(AddedOption {
                    rule: rule.id.clone(),
                    param: Param::from_live(id, option)?,
                    commands: option.get("commands").strings()?,
                })
            };
            self.options.insert(id.clone(), read().map_err(|error| rule.locate(id, error))?);
        }
        Ok(())
    }

    fn add_sections(
        &mut self,
        rule: &Rc<Rule>,
        sections: &Live,
        role: Role,
        order: usize,
        dormant: &[Id],
    ) -> Result<()> {
        let mut reactions = Vec::new();
        for section in ["modify", "on", "replace"] {
            for (hook, handler) in sections.get(section).entries().map_err(|error| rule.locate(section, error))? {
                reactions.push((
                    hook.clone(),
                    section,
                    Reaction::Run(handler.function().map_err(|e| rule.locate(hook, e))?),
                ));
            }
        }
        for offer in sections.get("offers").items().map_err(|error| rule.locate("offers", error))? {
            check_keys(rule, offer, schema::OFFER.iter())?;
            let offer = Definition {
                fields: offer.clone(),
                source: rule.source.clone(),
                overrides: rule.overrides.clone(),
                ..rule.definition
            };
            reactions.push((
                offer.read("at", |at| at.string().cloned())?,
                "on",
                Reaction::Offer(read_offer(self, &offer)?),
            ));
        }
        for (id, section, reaction) in reactions {
            // The hooks of a system that is not loaded are checked when it is.
            if id.split_once('.').is_some_and(|(system, _)| dormant.iter().any(|id| id == system)) {
                continue;
            }
            let hook = self.hook(&id).map_err(|error| rule.locate(&id, error))?;
            if hook.is_taken() && rule.source.built_in {
                continue;
            }
            if hook.kind.section() != section {
                return Err(rule.locate(&id, error!("hook-wrong-section", hook = &id, section = hook.kind.section())));
            }
            let is_the_targets =
                matches!(&reaction, Reaction::Offer(Offer { owner: Live::String(role), .. }) if role == "target");
            if (role == Role::Target || is_the_targets) && !hook.has_field("target") {
                return Err(rule.locate(&id, error!("hook-has-no-target", hook = &id)));
            }
            let offers = if let Reaction::Offer(offer) = &reaction { Some(offer.id.clone()) } else { None };
            self.listeners.add(Listener { rule: rule.clone(), hook, role, reaction, order });
            self.offers.extend(offers);
        }
        Ok(())
    }

    fn apply_config(&mut self) -> Result<()> {
        let config = &self.config;
        for (id, value) in &config.settings {
            let accepted =
                self.setting(id).and_then(|old| Ok(Setting { default: old.accept(id, value)?, ..old.clone() }));
            self.settings.insert(id.clone(), accepted.map_err(|error| config.locate(&["settings", id], error))?.into());
        }
        for id in config.rules.keys() {
            self.known_rule(id).map_err(|error| config.locate(&["rules", id], error))?;
        }
        match config.system.as_ref().filter(|system| !self.systems.contains(system)) {
            Some(system) => Err(config.locate(&["system"], names::unknown(system, "system", &self.systems))),
            None => Ok(()),
        }
    }
}

fn defined_twice(rule: &Rule, other: &Rule) -> crate::base::error::Error {
    error!("defined-twice", id = &rule.id, other = other.place().label()).at(rule.place())
}

pub(super) fn check_keys(
    definition: &Definition,
    table: &Live,
    fields: impl Iterator<Item = &'static Field> + Clone,
) -> Result<()> {
    let entries = table.entries().map_err(|error| error.at(definition.place()))?;
    match entries.iter().find(|(key, _)| !fields.clone().any(|field| field.0 == key)) {
        Some((key, _)) => Err(definition.locate(key, names::unknown(key, "field", fields.map(|field| field.0)))),
        None => Ok(()),
    }
}

fn read_id(id: &Live, dotted: bool) -> Result<Id> {
    let id = id.string()?;
    let plain = |part: &str| !part.is_empty() && names::fold(part) == part;
    if !if dotted { id.split('.').all(plain) } else { plain(id) } {
        fail!("id-malformed", id = id, folded = names::fold(id));
    }
    Ok(id.clone())
}

fn read_hook(id: Id, definition: &Definition) -> Result<Hook> {
    let kinds =
        [("number", HookKind::Number), ("set", HookKind::Set), ("event", HookKind::Event), ("step", HookKind::Step)];
    let kind = definition.read("kind", |kind| {
        let word = kind.string()?;
        let known = kinds.iter().find(|kind| kind.0 == word).map(|kind| kind.1);
        known.ok_or_else(|| names::unknown(word, "value", kinds.map(|kind| kind.0)))
    })?;
    let field = |(name, kind): &(Id, Live)| Ok(format!("{name}:{}", kind.string()?.replace(' ', "")));
    let fields = definition.read("fields", |fields| fields.entries()?.iter().map(field).collect::<Result<Vec<_>>>())?;
    Ok(Hook::declared(id, kind, fields.join(" ").into(), definition.read("help", |help| help.string().cloned())?))
}

fn read_offer(rules: &Rulebook, offer: &Definition) -> Result<Offer> {
    const ROLES: [&str; 2] = ["actor", "target"];
    let function = |key| offer.read(key, |function| function.given().map(Live::function).transpose());
    let limit = offer.read("limit", |limit| match limit.entries()? {
        [] => Ok(None),
        [(period, most)] => Ok(Some((Period::pick(period)?, most.integer()?))),
        _ => fail!("offer-one-limit"),
    })?;
    Ok(Offer {
        id: offer.read("id", |id| read_id(id, false))?,
        text: offer.read("text", |text| text.string().cloned())?,
        owner: offer.read("owner", |owner| match owner {
            Live::Nil | Live::Function(_) => Ok(owner.clone()),
            _ if ROLES.contains(&owner.string()?.as_str()) => Ok(owner.clone()),
            _ => Err(names::unknown(owner.string()?, "value", ROLES)),
        })?,
        cost: offer.read("cost", |cost| Cost::from_live(rules, cost))?,
        limit,
        repeats: offer.fields.get("repeats").is_true(),
        when: function("when")?,
        among: function("among")?,
        apply: function("apply")?,
    })
}
