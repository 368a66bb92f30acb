//! Built-in scripts that have not run yet. An evening uses a few of some hundreds, so their definitions are read from
//! the notes that `build/declarations.rs` took, and a script runs only when one of its functions is first called.
//!
//! That plays the same as running it at the start, so long as it leaves the modules that it requires as it found them,
//! and finds them as the build did.

use super::{Engine, HELPERS};
use crate::base::built_in;
use crate::base::error::{Error, Place, Result, error};
use crate::base::names::Id;
use crate::host::hooks::{Function, Live, Params};
use crate::host::play::Play;
use crate::host::rules::files::{self, Source};
use crate::host::rules::schema::DEFINERS;
use crate::host::rules::{Definition, Scripts};
use mlua::Value;
use std::cell::OnceCell;
use std::rc::{Rc, Weak};

pub(super) struct Dormant {
    engine: Weak<Engine>,
    source: Rc<Source>,
    /// The part of the notes that holds its definitions.
    notes: Notes,
    requires_any: bool,
    /// Those of its definitions, in the order of the notes, once it has run.
    functions: OnceCell<Vec<Rc<dyn Function>>>,
}

/// Stands for one of a dormant script's functions.
struct Sleeper(Rc<Dormant>, usize);

impl Sleeper {
    fn woken(&self) -> Result<&dyn Function> {
        let Sleeper(script, index) = self;
        if script.functions.get().is_none() {
            script.engine.upgrade().map(|engine| engine.module(&script.source.name)).transpose()?;
        }
        script.functions.get().map(|functions| &*functions[*index]).ok_or_else(|| error!("no-command-running"))
    }
}

impl Function for Sleeper {
    fn call(&self, play: &Play, args: &[Live]) -> Result<Live> {
        self.woken()?.call(play, args)
    }

    fn call_unread(&self, play: &Play) -> Result<Live> {
        self.woken()?.call_unread(play)
    }

    fn place(&self) -> Place {
        self.woken().map_or_else(|_| Place::file(&self.0.source.name), Function::place)
    }
}

/// What is left to read of a script's notes.
#[derive(Clone, Copy)]
struct Notes(&'static str);

impl Notes {
    #[inline]
    fn take(&mut self, length: usize) -> Option<&'static str> {
        let (taken, rest) = self.0.split_at_checked(length)?;
        self.0 = rest;
        Some(taken)
    }

    fn number(&mut self) -> Option<usize> {
        let &[low, middle, high] = self.take(3)?.as_bytes() else { return None };
        Some(usize::from(low) | usize::from(middle) << 7 | usize::from(high) << 14)
    }

    fn string(&mut self) -> Option<&'static str> {
        let length = self.number()?;
        self.take(length)
    }

    fn list<T>(&mut self, mut item: impl FnMut(&mut Notes) -> Option<T>) -> Option<Vec<T>> {
        let count = self.number()?;
        let mut items = Vec::with_capacity(count);
        for _ in 0..count {
            items.push(item(self)?);
        }
        Some(items)
    }

    fn value(&mut self, engine: &Engine, function: &mut dyn FnMut() -> Live) -> Option<Live> {
        Some(match self.take(1)?.as_bytes() {
            b"n" => Live::Nil,
            b"b" => Live::Flag(self.take(1)? != "\0"),
            b"i" => Live::Integer(self.string()?.parse().ok()?),
            b"r" => Live::Real(self.string()?.parse().ok()?),
            b"s" => Live::String(Id::new_static(self.string()?)),
            b"l" => Live::List(self.list(|notes| notes.value(engine, function))?),
            b"t" => {
                Live::Table(self.list(|notes| Some((Id::new_static(notes.string()?), notes.value(engine, function)?)))?)
            }
            b"h" => {
                let (name, arguments) = (self.string()?, self.list(|notes| notes.value(engine, function))?);
                HELPERS.iter().find(|helper| helper.0 == name)?.3(engine, &Params(&arguments)).ok()?
            }
            _ => function(),
        })
    }
}

/// Whether two values are the same but for their functions. Those of `real` are added to `functions`.
fn agree(noted: &Live, real: &Live, functions: &mut Vec<Rc<dyn Function>>) -> bool {
    match (noted, real) {
        (Live::Function(_), Live::Function(function)) => {
            functions.push(function.clone());
            true
        }
        (Live::Object(noted), Live::Object(real)) => noted.class_name() == real.class_name(),
        (Live::List(noted), Live::List(real)) => {
            noted.len() == real.len() && noted.iter().zip(real).all(|(noted, real)| agree(noted, real, functions))
        }
        (Live::Table(noted), Live::Table(real)) => {
            noted.len() == real.len()
                && noted.iter().zip(real).all(|(noted, real)| noted.0 == real.0 && agree(&noted.1, &real.1, functions))
        }
        _ => noted.to_value().is_ok_and(|noted| real.to_value().is_ok_and(|real| noted == real)),
    }
}

impl Dormant {
    fn definitions(self: &Rc<Dormant>, engine: &Engine) -> Option<Vec<Definition>> {
        let mut count = 0;
        let mut sleeper = || {
            count += 1;
            Live::Function(Rc::new(Sleeper(self.clone(), count - 1)))
        };
        { self.notes }.list(|notes| {
            let (definer, file, line) = (notes.string()?, notes.string()?, notes.number()?);
            let definer = DEFINERS.iter().find(|known| known.id == definer)?.id;
            let source =
                if file == self.source.name { self.source.clone() } else { files::built_in_file(file)?.into() };
            Some(Definition {
                definer,
                fields: notes.value(engine, &mut sleeper)?,
                source,
                line,
                overrides: Vec::new(),
            })
        })
    }

    fn is_out_of_order(&self) -> Error {
        error!("script-not-as-built").at(Place::file(&self.source.name))
    }
}

impl Engine {
    /// Takes a script's definitions from its notes; `None` if it has to run instead.
    pub(super) fn declare(&self, name: &str) -> Option<()> {
        let is_ours = |name: &str| self.files.own_file(name).is_ok_and(|own| own.is_none());
        let is_blank = |source: &Source| source.text.lines().all(|line| line.is_empty() || line.starts_with('#'));
        let is_empty = |data: &&str| self.files.data(data).is_ok_and(|all| !all.is_empty() && all.iter().all(is_blank));
        let mut notes = Notes(built_in::declared(name)?);
        let (required, data) = (notes.list(Notes::string)?, notes.list(Notes::string)?);
        if self.modules.borrow().contains_key(name)
            || !is_ours(name)
            || !required.iter().all(|name| built_in::compiled(name).is_some() && is_ours(name))
            || !data.iter().all(is_empty)
            || self.is_entangled()
        {
            return None;
        }
        let script = Rc::new(Dormant {
            engine: self.this.clone(),
            source: files::built_in_file(name)?.into(),
            notes,
            requires_any: !required.is_empty(),
            functions: OnceCell::new(),
        });
        self.definitions.borrow_mut().as_mut()?.extend(script.definitions(self)?);
        self.dormant.borrow_mut().insert(name.to_owned(), script);
        Some(())
    }

    /// Runs a script that has been declared, as if the rules were still loading, and keeps only its functions.
    pub(super) fn wake(&self, script: &Rc<Dormant>) -> Result<Value> {
        let (definitions, play) = (self.definitions.replace(Some(Vec::new())), self.play.take());
        // Whoever happens to wake it is neither charged for that nor given a new budget.
        let module = self.budget.spending(|| self.budget.unlimited(|| self.execute((*script.source).clone())));
        let real = self.definitions.replace(definitions).unwrap_or_default();
        self.play.replace(play);
        let (module, noted, mut functions) = (module?, script.definitions(self).unwrap_or_default(), Vec::new());
        let is_noted = |(noted, real): (&Definition, &Definition)| {
            (noted.definer, &noted.source.name, noted.line) == (real.definer, &real.source.name, real.line)
                && agree(&noted.fields, &real.fields, &mut functions)
        };
        if noted.len() != real.len() || !noted.iter().zip(&real).all(is_noted) {
            return Err(script.is_out_of_order());
        }
        script.functions.get_or_init(|| functions);
        self.dormant.borrow_mut().remove(&script.source.name);
        Ok(module)
    }

    /// Wakes the scripts that use modules, before a GM's script has the chance to change one.
    pub(super) fn wake_dependants(&self) -> Result<()> {
        let scripts: Vec<_> = self.dormant.borrow().values().filter(|script| script.requires_any).cloned().collect();
        scripts.iter().try_for_each(|script| self.module(&script.source.name).map(|_| ()))
    }

    /// Wakes every script, and fails if one changes a module, which would then depend on when it woke.
    pub(super) fn wake_every_script(&self) -> Result<()> {
        let (scripts, kept_nothing) = (self.dormant.borrow().clone(), self.keeps_nothing()?);
        for script in scripts.values() {
            self.module(&script.source.name)?;
            if script.requires_any && kept_nothing && !self.keeps_nothing()? {
                return Err(script.is_out_of_order());
            }
        }
        Ok(())
    }
}
