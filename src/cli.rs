//! The command line.

use crate::base::error::{Error, Result};
use crate::base::interrupt;
use crate::base::text::{Language, Tone, msg};
use crate::commands::{campaign, packs};
use crate::host::rules::settings::Config;
use crate::parts::PARTS;
use crate::repl::{self, Screen, opening};
use crate::session::{Options, Reply, Session, typed_folder};
use crate::web;
use anyhow::Context;
use clap::builder::PossibleValue;
use clap::error::ErrorKind;
use clap::{CommandFactory, Parser, Subcommand, ValueEnum};
use serde_json::json;
use std::io::IsTerminal;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

const COMMAND_FAILED: u8 = 1;
const CANNOT_LOAD: u8 = 2;
/// As Rust itself exits after a panic.
const PANICKED: u8 = 101;
/// What other systems give a program's first thread, and our limits on nesting count on. Windows gives 1 MB.
const STACK: usize = 8 << 20;

/// An unofficial rules host for game masters. With no arguments it opens the campaign in this folder, or a demo.
#[derive(Parser)]
#[command(name = "overseer", version)]
struct Arguments {
    #[command(subcommand)]
    task: Option<Task>,
    /// Run a command and exit; can be repeated
    #[arg(short = 'e', value_name = "CMD", allow_hyphen_values = true)]
    commands: Vec<String>,
    /// Use the campaign in this folder
    #[arg(short = 'C', value_name = "DIR", global = true)]
    folder: Option<PathBuf>,
    /// Seed the dice of a new game; one that has begun keeps its own
    #[arg(long, value_name = "N", global = true)]
    seed: Option<u64>,
    /// Play in this dice system, for this run only
    #[arg(long, value_name = "ID", global = true)]
    system: Option<String>,
    /// Load a Lua script, for this run only; can be repeated
    #[arg(long = "script", value_name = "FILE.lua", global = true)]
    scripts: Vec<PathBuf>,
    /// Take the seat of this actor's player, who may do and see less than the GM
    #[arg(long = "as", value_name = "ACTOR")]
    player: Option<String>,
    /// Print one line of JSON for each command
    #[arg(long, global = true)]
    json: bool,
    /// The language to speak
    #[arg(long, global = true)]
    lang: Option<Language>,
    /// Choose a recent campaign, a new one or the demo, as after a double click
    #[arg(long, conflicts_with_all = ["commands", "folder", "system", "scripts", "player", "json"])]
    menu: bool,
}

impl Arguments {
    /// Whether someone sits at this run. Any other may be a script's, and never waits for a key.
    fn is_attended(&self) -> bool {
        matches!(self.task, None | Some(Task::Serve { .. })) && self.commands.is_empty() && !self.json
    }

    fn names_no_game(&self) -> bool {
        let is_named = self.folder.is_some() || self.system.is_some() || self.player.is_some();
        self.task.is_none() && self.scripts.is_empty() && !is_named
    }
}

#[derive(Clone, Subcommand)]
enum Task {
    /// Make a campaign folder
    Init {
        #[arg(value_name = "DIR")]
        new_folder: PathBuf,
        /// Start with the demo's characters
        #[arg(long)]
        demo: bool,
    },
    /// Load scripts and data, and run their tests
    Check { paths: Vec<PathBuf> },
    /// Serve the game to browsers until stopped: the GM's screen, the players' phones and a display
    Serve {
        /// The port; 0 takes any that is free
        #[arg(long, value_name = "N")]
        port: Option<u16>,
        /// Let the local network in, and not just this computer
        #[arg(long)]
        lan: bool,
        /// The public address of your own tunnel or proxy
        #[arg(long, value_name = "URL")]
        address: Option<String>,
    },
    /// Add, list or remove the campaign's packs
    #[command(subcommand)]
    Pack(PackTask),
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
}

#[derive(Clone, Subcommand)]
enum PackTask {
    /// Copy a pack into the campaign, in place of any earlier version
    Add {
        #[arg(value_name = "FOLDER_OR_ZIP")]
        from: PathBuf,
    },
    /// List the campaign's packs
    List,
    /// Take a pack out of the campaign
    Remove { pack: String },
}

impl ValueEnum for Language {
    fn value_variants<'a>() -> &'a [Language] {
        &Language::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(self.code().into())
    }
}

/// Runs the program on its command line.
pub fn main() -> ExitCode {
    let parsed = parse();
    let given = parsed.as_ref().ok();
    let language = given.and_then(|arguments| arguments.lang);
    let has_window = given.is_some_and(|arguments| arguments.menu)
        || given.is_none_or(Arguments::is_attended) && opening::has_own_window();
    let work = move || obey(parsed, has_window);
    let status = if cfg!(windows) {
        std::thread::Builder::new().stack_size(STACK).spawn(work).expect("a thread can be started").join()
    } else {
        std::panic::catch_unwind(std::panic::AssertUnwindSafe(work))
    };
    let status = status.unwrap_or(PANICKED.into());
    if has_window && status != ExitCode::SUCCESS {
        opening::linger(Screen::new(Language::chosen(language, None), false));
    }
    status
}

fn parse() -> Result<Arguments, clap::Error> {
    let flag = match Arguments::try_parse()? {
        Arguments { task: Some(_), player: Some(_), .. } => "--as",
        Arguments { task: Some(_), menu: true, .. } => "--menu",
        arguments => return Ok(arguments),
    };
    let complaint = format!("{flag} is for playing, and takes no subcommand");
    Err(Arguments::command().error(ErrorKind::ArgumentConflict, complaint))
}

/// `has_window` is for a window that will close when the program ends.
fn obey(parsed: Result<Arguments, clap::Error>, has_window: bool) -> ExitCode {
    let arguments = match parsed {
        Ok(arguments) => Arguments { menu: has_window && arguments.names_no_game(), ..arguments },
        Err(misuse) if misuse.use_stderr() => {
            _ = misuse.print();
            return CANNOT_LOAD.into();
        }
        Err(help) => {
            let screen = Screen::new(Language::chosen(None, None), false);
            screen.check(help.print());
            return if screen.has_failed() { COMMAND_FAILED.into() } else { ExitCode::SUCCESS };
        }
    };
    let options = Options {
        folder: arguments.folder.clone(),
        seed: arguments.seed,
        system: arguments.system.as_deref().map(Into::into),
        scripts: arguments.scripts.clone(),
        language: arguments.lang,
    };
    let screen = Screen::new(Language::chosen(arguments.lang, None), arguments.json);
    match run(&arguments, &options, screen) {
        Ok(true) if !screen.has_failed() => ExitCode::SUCCESS,
        Ok(_) => COMMAND_FAILED.into(),
        Err(fault) => {
            // Our own errors speak the GM's language. Any other is the computer's, and is given with its causes.
            let error = fault.downcast().unwrap_or_else(|other| Error::new(format!("{other:#}").into()));
            screen.show(&Reply::failed(error));
            CANNOT_LOAD.into()
        }
    }
}

/// Whether everything that was asked for succeeded.
fn run(arguments: &Arguments, options: &Options, screen: Screen) -> anyhow::Result<bool> {
    options.check_folder()?;
    match &arguments.task {
        Some(Task::Init { new_folder, demo }) => return Ok(init(new_folder, *demo, options, screen).map(|()| true)?),
        Some(Task::Check { paths }) => return Ok(check(paths, options, screen)?),
        Some(Task::Pack(task)) => return Ok(pack(task, options, screen)),
        Some(Task::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(*shell, &mut Arguments::command(), "overseer", &mut script);
            return Ok(screen.print(&String::from_utf8(script).context("the completion script")?));
        }
        Some(Task::Serve { .. }) | None => {}
    }
    let chosen =
        if arguments.menu { opening::menu(&PARTS, options, screen)? } else { Some(Session::open(&PARTS, options)?) };
    let Some(mut session) = chosen else { return Ok(true) };
    if let Some(player) = &arguments.player {
        session.seat = session.seat_of(player)?;
    }
    for warning in campaign::opening_warnings(&session)?.into_iter().filter(|_| session.seat.is_gm()) {
        screen.speaking(session.rules.language.get()).say_aside(&warning.tone(Tone::Warning));
    }
    let succeeded = if let Some(Task::Serve { port, lan, address }) = arguments.task.clone() {
        serve(&mut session, &web::Door { port, lan, address }, &arguments.commands, screen)
    } else if !arguments.commands.is_empty() {
        batch(&mut session, screen, arguments.commands.iter().cloned().map(Ok))
    } else if arguments.json || !std::io::stdin().is_terminal() {
        batch(&mut session, screen, repl::piped_lines())
    } else {
        repl::run(session, screen).map(|()| true)
    };
    Ok(succeeded?)
}

/// Runs any commands of `-e`, then serves until Ctrl-C.
fn serve(session: &mut Session, door: &web::Door, commands: &[String], screen: Screen) -> Result<bool> {
    if !batch(session, screen, commands.iter().cloned().map(Ok))? {
        return Ok(false);
    }
    // A campaign may have a command of this name, and so it is not run as one.
    let reply = session.reply_to("serve", |session| web::serve(session, door));
    let screen = screen.speaking(session.rules.language.get());
    interrupt::listen();
    match reply.result.clone()? {
        links if screen.json => screen.print_json(&links),
        _ => {
            let demo = session.is_demo().then(|| msg!("serve-demo"));
            screen.show(&reply)
                && screen.say(&crate::base::text::Text::join(demo.into_iter().chain([msg!("serve-until")]), " "))
        }
    };
    while !interrupt::is_requested() {
        std::thread::sleep(std::time::Duration::from_millis(100));
    }
    Ok(true)
}

fn check(paths: &[PathBuf], options: &Options, screen: Screen) -> Result<bool> {
    let report = crate::check::run(&PARTS, options, paths)?;
    match screen.json {
        true => screen.print_json(&report.to_json(screen.look.language)),
        false => screen.say(&report.to_text()),
    };
    Ok(report.failures.is_empty())
}

fn pack(task: &PackTask, options: &Options, screen: Screen) -> bool {
    let config = options.files().reread().and_then(|files| Config::load(&files)).unwrap_or_default();
    let reply = match task {
        PackTask::Add { from } => packs::add(&PARTS, options, from),
        PackTask::List => packs::list(options),
        PackTask::Remove { pack } => packs::remove(&PARTS, options, pack),
    };
    let reply = reply.unwrap_or_else(Reply::failed);
    screen.speaking(Language::chosen(options.language, config.language.as_deref())).show(&reply);
    reply.result.is_ok()
}

fn init(folder: &Path, demo: bool, options: &Options, screen: Screen) -> Result<()> {
    campaign::make(&PARTS, options, folder, demo)?;
    let lines = vec![msg!("campaign-made", folder = typed_folder(folder))];
    screen.show(&Reply::saying(json!({ "folder": folder.to_string_lossy() }), lines));
    Ok(())
}

fn batch(session: &mut Session, screen: Screen, lines: impl Iterator<Item = Result<String>>) -> Result<bool> {
    let (mut succeeded, mut gatherer) = (true, repl::Gatherer::new(screen.json));
    'lines: for line in lines.map(Some).chain([None]) {
        for line in line
            .transpose()?
            .map(|line| gatherer.line(session, &line))
            .unwrap_or_else(|| Vec::from_iter(gatherer.finish()))
        {
            let Some(reply) = session.run(&line) else { continue };
            succeeded &= reply.result.is_ok();
            // Once nobody reads the answers, running more commands would change the game unseen.
            if !screen.speaking(session.rules.language.get()).show(&reply) || session.is_over {
                break 'lines;
            }
        }
    }
    // The program is about to end, which frees Lua's memory faster than Lua does.
    std::mem::forget(session.rules.clone());
    Ok(succeeded)
}
