//! The Lua bridge and its guards. No other module uses `mlua`.

mod budget;
mod clock;
mod dormant;
mod errors;
mod fingerprint;
mod handle;
mod host;
mod library;
mod memory;
mod native;
mod pattern;
mod rote;
mod sandbox;
mod search;
mod stack;
mod state;

use crate::base::built_in;
use crate::base::error::{Place, Result, fail};
use crate::host::hooks::{Function, Live};
use crate::host::play::Play;
use crate::host::rules::files::{Files, Source};
use crate::host::rules::{Definition, Scripts, reach};
pub use host::HELPERS;
use mlua::chunk::ChunkMode;
use mlua::{Lua, Table, Value};
use rustc_hash::FxHashMap;
use std::cell::{Cell, OnceCell, RefCell};
use std::rc::{Rc, Weak};

/// How many bytes of a script the compiler is given at a time.
const PIECE: usize = 16 << 10;

pub struct Engine {
    lua: Lua,
    files: Rc<Files>,
    /// What scripts see as their globals.
    environment: Table,
    prepared: OnceCell<Result<()>>,
    /// It is dropped after `lua`, whose allocator points to it.
    budget: Rc<budget::Budget>,
    is_counting: Cell<bool>,
    /// Every script that has run, for quoting its lines.
    sources: RefCell<FxHashMap<String, Rc<Source>>>,
    /// What each script returned; `None` while it is still running.
    modules: RefCell<FxHashMap<String, Option<Value>>>,
    /// What `host.data` has read.
    data: RefCell<FxHashMap<String, Live>>,
    /// The scripts that have been declared, and have yet to run.
    dormant: RefCell<FxHashMap<String, Rc<dormant::Dormant>>>,
    /// `None` once loading is over.
    definitions: RefCell<Option<Vec<Definition>>>,
    /// The command that scripts are running for.
    play: RefCell<Option<Play>>,
    /// They are dropped after `lua`, which points to them.
    natives: RefCell<Vec<Rc<native::Native>>>,
    /// The bytes that calls of `gsub` hold outside Lua's memory.
    built: Cell<usize>,
    tables: RefCell<Vec<state::OpenTable>>,
    /// State tables lent to handlers that may only look.
    lent: RefCell<Vec<state::OpenTable>>,
    locals: fingerprint::Locals,
    handles: handle::Handles,
    /// Set while the handler that is running is being learnt by rote.
    lesson: RefCell<Option<rote::Lesson>>,
    this: Weak<Engine>,
}

/// The engine behind a callback. Lua holds it weakly, since the engine holds Lua.
fn engine(lua: &Lua) -> mlua::Result<Rc<Engine>> {
    lua.app_data_ref::<Weak<Engine>>().and_then(|engine| engine.upgrade()).ok_or(mlua::Error::CallbackDestructed)
}

impl Engine {
    pub fn new(files: Rc<Files>) -> Result<Rc<Engine>> {
        let budget = Rc::new(budget::Budget::default());
        let (lua, environment) = sandbox::build(&budget).map_err(errors::internal)?;
        let engine = Rc::new_cyclic(|this| Engine {
            lua,
            files,
            environment,
            prepared: OnceCell::new(),
            budget,
            is_counting: true.into(),
            sources: RefCell::default(),
            modules: RefCell::default(),
            data: RefCell::default(),
            dormant: RefCell::default(),
            definitions: Some(Vec::new()).into(),
            play: RefCell::default(),
            natives: RefCell::default(),
            built: 0.into(),
            tables: RefCell::default(),
            lent: RefCell::default(),
            locals: Default::default(),
            handles: Default::default(),
            lesson: RefCell::default(),
            this: this.clone(),
        });
        // Nearly all that loading makes is kept. At the memory limit, Lua collects all the same.
        engine.lua.gc_stop();
        engine.lua.set_app_data(Rc::downgrade(&engine));
        Ok(engine)
    }

    /// Builds what scripts see, before the first runs. Many commands need none.
    fn prepare(&self) -> Result<()> {
        let install = || {
            self.budget.clock.start();
            handle::install(self)?;
            host::install(self)?;
            sandbox::install(self)
        };
        self.prepared.get_or_init(|| self.budget.unlimited(install).map_err(errors::internal)).clone()
    }

    /// Runs a script of the campaign or a built-in one, once, and gives what it returned.
    fn module(&self, name: &str) -> Result<Value> {
        match self.modules.borrow().get(name) {
            Some(Some(module)) => return Ok(module.clone()),
            Some(None) => fail!("require-circle", file = name),
            None => {}
        }
        let Some(source) = self.files.file(name)? else { fail!("require-missing", file = name) };
        self.check_reach(&source)?;
        self.modules.borrow_mut().insert(name.to_owned(), None);
        let dormant = self.dormant.borrow().get(name).cloned();
        let module = match dormant {
            Some(script) => self.wake(&script),
            None => self.execute(source),
        };
        match &module {
            Ok(module) => self.modules.borrow_mut().insert(name.to_owned(), Some(module.clone())),
            Err(_) => self.modules.borrow_mut().remove(name),
        };
        module
    }

    fn check_reach(&self, source: &Source) -> Result<()> {
        if source.built_in { Ok(()) } else { reach::check_loaded(self.files.campaign.as_deref(), &source.name) }
    }

    fn compile(&self, source: Source) -> Result<mlua::Function> {
        self.prepare()?;
        let source = Rc::new(source);
        self.sources.borrow_mut().insert(source.name.clone(), source.clone());
        // Lua takes quadratic time over some long functions, so it is fed in pieces, with a look at the budget for each.
        let (text, budget, read) = (source.clone(), self.budget.clone(), Cell::new(0));
        let next_piece = move |lua: &Lua, ()| {
            let rest = &text.text.as_bytes()[read.get()..];
            let piece = &rest[..rest.len().min(PIECE)];
            read.update(|read| read + piece.len());
            budget.spend(0)?;
            lua.create_string(piece)
        };
        let compile = || {
            if let Some(code) = built_in::compiled(&source.name).filter(|_| source.built_in) {
                let chunk = self.lua.load(code).set_mode(ChunkMode::Binary);
                return chunk.set_environment(self.environment.clone()).into_function();
            }
            let arguments =
                (self.lua.create_function(next_piece)?, format!("@{}", source.name), "t", &self.environment);
            match self.lua.globals().get::<mlua::Function>("load")?.call(arguments)? {
                (Some(function), _) => Ok(function),
                (None, Value::Error(cause)) => Err(*cause),
                (None, reason) => Err(mlua::Error::runtime(reason.to_string()?)),
            }
        };
        self.budget.command_over();
        self.budget.spending(compile).map_err(|cause| self.explain(cause, || source.line(1)))
    }

    fn execute(&self, source: Source) -> Result<Value> {
        let name = source.name.clone();
        let chunk = self.compile(source)?;
        self.budget.spending(|| chunk.call(())).map_err(|cause| self.explain(cause, || Place::file(name)))
    }

    fn count_again(&self) -> Result<()> {
        if self.is_counting.replace(true) {
            return Ok(());
        }
        sandbox::count_instructions(&self.lua, &self.budget).map_err(errors::internal)
    }

    fn play(&self) -> Result<Play> {
        self.play.borrow().clone().ok_or_else(|| crate::base::error::error!("no-command-running"))
    }

    fn place(&self, file: &str, line: usize) -> Place {
        self.sources.borrow().get(file).map_or_else(|| Place::file(file), |source| source.line(line))
    }

    /// The innermost script line on the stack.
    fn position(&self) -> Option<(Rc<Source>, usize)> {
        let at = |debug: &mlua::debug::Debug| {
            let source = self.sources.borrow().get(debug.source().source?.strip_prefix('@')?)?.clone();
            Some((source, debug.current_line()?))
        };
        (0..8).map_while(|level| self.lua.inspect_stack(level, at)).flatten().next()
    }

    fn call(&self, play: &Play, function: &LuaFunction, args: &[Live], read: Reader) -> Result<Live> {
        let outer = self.play.replace(Some(play.clone()));
        let lent = self.lent.borrow().len();
        let run = || {
            let mut args = args.iter().map(|arg| self.to_lua(arg));
            let (first, second) = (args.next().transpose()?, args.next().transpose()?);
            read(self, &self.budget.spending(|| function.function.call((first, second)))?)
        };
        let mut result = self.handles.lending(run).map_err(|cause| self.explain(cause, || function.place()));
        // The time may have gone on the host's own sums. If it has not, simulation will meet the runaway script.
        if result.is_err() && self.budget.is_overdue() && play.dice().trail.is_some() {
            result = Err(crate::base::detour::Detour::TooBig.into());
        }
        let untouched = self.take_back(lent).map_err(|error| errors::of_script(error, || function.place()));
        self.play.replace(outer);
        result.and_then(|result| untouched.map(|()| result))
    }
}

/// Takes what a function has returned.
type Reader = fn(&Engine, &Value) -> mlua::Result<Live>;

struct LuaFunction {
    engine: Weak<Engine>,
    function: mlua::Function,
    /// Whether a command made it, and not a script as it loaded.
    passing: bool,
    rote: rote::Rote,
}

impl LuaFunction {
    fn new(engine: &Engine, function: mlua::Function, passing: bool) -> LuaFunction {
        LuaFunction { engine: engine.this.clone(), function, passing, rote: rote::Rote::default() }
    }

    fn run(&self, play: &Play, args: &[Live], read: Reader) -> Result<Live> {
        let Some(engine) = self.engine.upgrade() else { fail!("no-command-running") };
        let run = |lesson: &mut Option<rote::Lesson>| {
            std::mem::swap(lesson, &mut engine.lesson.borrow_mut());
            let result = engine.watched(play, self, || engine.call(play, self, args, read));
            std::mem::swap(lesson, &mut engine.lesson.borrow_mut());
            result
        };
        match args.try_into() {
            Ok(args) if !self.passing && play.is_all_built_in() => self.rote.play((&engine, play), args, run),
            _ => run(&mut None),
        }
    }
}

impl Function for LuaFunction {
    fn call(&self, play: &Play, args: &[Live]) -> Result<Live> {
        self.run(play, args, Engine::to_live)
    }

    fn call_unread(&self, play: &Play) -> Result<Live> {
        self.run(play, &[], |_, value| Ok((!value.is_nil()).then(|| Rc::new(handle::Unread(value.clone()))).into()))
    }

    fn place(&self) -> Place {
        let info = self.function.info();
        let file = info.source.as_deref().unwrap_or_default().trim_start_matches('@');
        self.engine
            .upgrade()
            .map_or_else(|| Place::file(file), |engine| engine.place(file, info.line_defined.unwrap_or(1)))
    }
}

impl Scripts for Engine {
    fn run_named(&self, name: &str) -> Result<()> {
        if self.dormant.borrow().contains_key(name) || self.declare(name).is_some() {
            return Ok(());
        }
        self.module(name).map(|_| ())
    }

    fn run(&self, source: Source) -> Result<()> {
        self.execute(source).map(|_| ())
    }

    fn run_dormant(&self) -> Result<()> {
        self.wake_every_script()
    }

    fn take_definitions(&self) -> Vec<Definition> {
        self.lua.gc_restart();
        self.definitions.take().unwrap_or_default()
    }

    fn save(&self, play: &Play) -> Result<()> {
        self.save_tables(play)
    }

    fn reload(&self, play: &Play) -> Result<()> {
        self.reload_tables(play)
    }

    fn stop_counting(&self, play: &Play) {
        if self.is_counting.get() && play.is_all_built_in() && !self.is_entangled() {
            self.is_counting.set(false);
            self.lua.remove_hook();
        }
    }

    fn refill(&self) {
        self.budget.refill();
    }

    fn keeps_nothing(&self) -> Result<bool> {
        self.is_as_loaded()
    }

    fn open_tables(&self) -> usize {
        self.tables.borrow().len()
    }

    fn close(&self, kept: usize) {
        self.tables.borrow_mut().truncate(kept);
        self.budget.command_over();
        if self.budget.memory.is_littered() {
            // This fails only in a finalizer, and scripts have none.
            _ = self.lua.gc_collect();
        }
    }

    fn spend(&self, instructions: u64) -> Result<()> {
        self.budget.spend(instructions)
    }

    fn caller(&self) -> Option<Place> {
        self.position().map(|(source, line)| source.line(line))
    }

    fn returned_by(&self, name: &str) -> Result<(Rc<Source>, Live)> {
        let module = self.module(name)?;
        let source = self.sources.borrow()[name].clone();
        let returned = self.to_live(&module).map_err(|cause| self.explain(cause, || source.line(1)))?;
        Ok((source, returned))
    }

    fn watch_locals(&self, on: bool) -> Result<()> {
        self.count_again()?;
        if on { self.start_watching() } else { self.stop_watching() }
    }

    fn restore_locals(&self) -> Result<bool> {
        self.put_back()
    }

    fn work(&self) -> u64 {
        self.budget.total()
    }

    fn evaluate(&self, play: &Play, code: &str, ctx: Live) -> Result<Live> {
        self.count_again()?;
        let compile = |lead: &str| self.compile(Source::inline("lua", &format!("local ctx = ...; {lead}{code}")));
        let run = compile("return ")
            .or_else(|_| compile(""))
            .and_then(|function| self.call(play, &LuaFunction::new(self, function, true), &[ctx], Engine::to_live));
        run.map_err(|mut error| {
            error.place.take_if(|place| place.file == "lua");
            error
        })
    }
}
