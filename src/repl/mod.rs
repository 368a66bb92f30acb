//! The prompt at the table: line editing, history and questions.

mod complete;
pub mod opening;
mod paste;
mod paths;
mod pipe;
mod recent;
mod screen;

use crate::base::error::{Error, Result, error};
use crate::base::text::{Look, Text, msg};
use crate::host::play::{Asker, Play, Question};
use crate::session::Session;
use complete::Completion;
pub use complete::{complete, suggestions};
pub use paste::Gatherer;
pub use pipe::piped_lines;
use rustyline::config::Configurer;
use rustyline::error::ReadlineError;
use rustyline::history::FileHistory;
use rustyline::{ColorMode, CompletionType, Config, DefaultEditor, Editor, ExternalPrinter};
pub use screen::Screen;
use std::cell::RefCell;
use std::path::PathBuf;
use std::rc::Rc;

const MAX_HISTORY: usize = 2000;

fn unreadable(cause: ReadlineError) -> Error {
    error!("terminal-unusable", reason = cause.to_string())
}

/// Questions have an editor of their own, which keeps their replies out of the history of commands.
struct Questioner {
    editor: RefCell<DefaultEditor>,
    screen: Screen,
}

impl Asker for Questioner {
    fn ask(&self, _: &Play, lines: &[Text], question: &Question) -> Result<String> {
        let prompt = &question.text;
        self.screen.say(&Text::join(lines.iter().cloned(), "\n"));
        let last_line = |text: &str| text.rsplit('\n').next().unwrap_or_default().to_owned();
        let shown = prompt.render(self.screen.look);
        self.screen.print_fitted(shown.rsplit_once('\n').map_or("", |(before, _)| before));
        let plain = prompt.render(Look { colour: false, ..self.screen.look });
        match self.editor.borrow_mut().readline(&format!("{} ", last_line(&plain))) {
            Err(ReadlineError::Interrupted | ReadlineError::Eof) => Err(Error::abandoned()),
            reply => reply.map_err(unreadable),
        }
    }
}

fn history_file(session: &Session) -> Option<PathBuf> {
    match &session.rules.files.campaign {
        Some(folder) => Some(folder.join(".history")),
        None => recent::file("history"),
    }
}

pub fn run(mut session: Session, screen: Screen) -> Result<()> {
    let screen = screen.speaking(session.rules.language.get());
    let config = Config::builder().completion_type(CompletionType::List).max_history_size(MAX_HISTORY);
    // The editor has no colours of its own. This only has it pass the line through `Completion` before showing it.
    let config = config.map_err(unreadable)?.auto_add_history(true).color_mode(ColorMode::Forced).build();
    let mut editor = Editor::<Completion, FileHistory>::with_config(config).map_err(unreadable)?;
    // The history is a convenience: a game goes on without it.
    let history = history_file(&session).filter(|_| session.seat.is_gm());
    history.iter().for_each(|file| _ = editor.load_history(file));
    session.asker = Some(Rc::new(Questioner { editor: DefaultEditor::new().map_err(unreadable)?.into(), screen }));
    crate::base::interrupt::listen();
    screen.say(&if !session.seat.is_gm() {
        msg!("greeting-player")
    } else if session.is_demo() {
        msg!("greeting-demo")
    } else {
        msg!("greeting")
    });
    let (mut gatherer, mut noted) = (Gatherer::default(), None);
    while !session.is_over && !screen.has_failed() {
        // `keep` gives the demo a folder in mid-game.
        if session.seat.is_gm() && noted != session.rules.files.campaign {
            noted.clone_from(&session.rules.files.campaign);
            noted.iter().for_each(|folder| recent::note_campaign(folder));
        }
        let was_gathering = gatherer.is_gathering();
        if let Some(company) = session.company() {
            company.set_herald(|| {
                let mut above_the_prompt = editor.create_external_printer().ok()?;
                Some(Box::new(move |news| _ = above_the_prompt.print(news.render(screen.look) + "\n")))
            });
            // Others have played since the last command. If that cannot be read, the next one says so.
            _ = session.keep_up();
        }
        editor.set_helper(Some(Completion::new(session.draft().ok().filter(|_| !was_gathering))));
        editor.set_auto_add_history(!was_gathering);
        let typed = editor.readline(&if was_gathering { "… ".to_owned() } else { session.prompt() });
        editor.set_helper(None);
        match typed {
            Ok(typed) => {
                history.iter().for_each(|file| _ = editor.append_history(file));
                for line in gatherer.entry(&session, &typed) {
                    session.run(&line).into_iter().for_each(|reply| _ = screen.show(&reply));
                }
                if gatherer.is_gathering() && !was_gathering {
                    screen.say(&msg!("paste-prompt"));
                }
            }
            Err(ReadlineError::Interrupted) if was_gathering => gatherer = Gatherer::default(),
            Err(ReadlineError::Eof) if let Some(line) = gatherer.finish() => {
                session.run(&line).into_iter().for_each(|reply| _ = screen.show(&reply));
            }
            Err(ReadlineError::Interrupted) => _ = screen.say(&msg!("how-to-leave")),
            Err(ReadlineError::Eof) => break,
            Err(ReadlineError::Io(cause)) if cause.kind() == std::io::ErrorKind::InvalidData => {
                screen.say(&msg!("terminal-not-utf8"));
            }
            Err(cause) => return Err(unreadable(cause)),
        }
    }
    Ok(())
}
