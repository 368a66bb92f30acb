//! `import` of what holds many things: it becomes a book in the library, which the game then uses.

use super::edition::{self, About, Shelved};
use super::shelves::{self, Texts};
use super::{party, report};
use crate::base::error::{Error, Result, error};
use crate::base::names::{self, Id};
use crate::base::text::{Text, Tone, msg};
use crate::campaign::{GAME, StepKind};
use crate::fallout::variant::reading::in_2d20;
use crate::host::command::Args;
use crate::host::play::Play;
use crate::host::rules::books::library::Library;
use crate::host::rules::books::{Edition, InUse, entries};
use crate::import::foundry::Unit;
use crate::import::harvest::{Harvest, Shelf};
use crate::import::origin::Origin;
use crate::import::progress::Progress;
use crate::import::reading::Reading;
use crate::session::Session;
use itertools::Itertools;
use rustc_hash::FxHashSet;
use serde_json::{Value, json};
use std::rc::Rc;

/// What a book is called, and whether only its file's name says so.
fn title(origin: &Origin, reading: &Reading, args: &Args) -> (Id, About, bool) {
    let package = reading.packages().next();
    let name = package.map(|it| it.title.clone()).filter(|title| !title.is_empty()).unwrap_or(origin.name.clone());
    let version = package.map(|package| package.version.clone()).unwrap_or_default();
    let own = package.filter(|_| reading.packages().map(|package| &package.id).all_equal() && !origin.is_installed);
    let given = args.text("as").or(own.map(|package| package.id.as_str().into()));
    let id: String = names::fold(given.as_deref().unwrap_or(&origin.name)).chars().take(60).collect();
    let id = Some(names::fold(id.trim_end_matches('_'))).filter(|id| !id.is_empty()).unwrap_or("book".into());
    (id, About { name, version, from: origin.path.display().to_string() }, given.is_none() && !origin.is_installed)
}

fn contents(texts: &Texts) -> FxHashSet<(&str, Id)> {
    let in_file = |name: &str, text| match name.starts_with("rules/foes/") || name.starts_with(shelves::PARTY) {
        true => vec![Id::default()],
        false => entries::spans(text).into_iter().map(|(id, _)| id).collect(),
    };
    texts.iter().flat_map(|(name, text)| in_file(name, text).into_iter().map(move |id| (name.as_str(), id))).collect()
}

/// Two folders may both be called `notes`. They are one book if they are in one place, or hold much the same.
fn own_id(library: &Library, id: &Id, about: &About, new: &Texts) -> Id {
    let is_same = |other: Edition| {
        let was = edition::as_imported(library, &other);
        let (was, new) = (contents(&was), contents(new));
        About::of(library, &other).from == about.from || 2 * was.intersection(&new).count() >= was.len()
    };
    let mut ids = std::iter::once(id.clone()).chain((2..).map(|number| format!("{id}_{number}").into()));
    ids.find(|id| library.newest(id).is_none_or(is_same)).unwrap_or_default()
}

/// An empty game under the campaign's rules, less any earlier edition of the book.
fn scratch(session: &Session, id: &Id) -> Result<Play> {
    let books = &session.rules.files.books;
    let others = books.wanted.iter().filter(|book| book.id != *id).cloned().collect_vec();
    let rules = if others == books.wanted {
        session.rules.clone()
    } else {
        session.rules_with_books(&books.library, &others)?
    };
    Ok(Play::aside(rules, Rc::default()))
}

fn nothing_found(origin: &Origin, harvest: &Harvest, session: &Session) -> Error {
    let mut error = error!("book-empty", path = origin.path.display().to_string());
    error.advice = Some(Text::join(report::causes(&harvest.skipped, session.rules.language.get()), "\n"));
    error.advice.take_if(|advice| advice.is_empty());
    error
}

fn tell(play: &Play, origin: &Origin, about: &About, shelved: &Shelved, harvest: &Harvest) {
    let (id, library) = (&shelved.book.id, &play.rules.files.books.library);
    let title = Text::from(about.title()).tone(Tone::Strong);
    play.say(|| match shelved.was_there {
        true => msg!("book-was-there", title = title, id = id),
        false => msg!("book-imported", title = title, id = id),
    });
    play.say(|| report::counts(harvest));
    if !shelved.mended.is_empty() {
        play.say(|| msg!("book-mends-kept", names = report::some(shelved.mended.iter())));
    }
    if !harvest.skipped.is_empty() {
        play.say(|| msg!("book-skipped", count = harvest.skipped.len()).tone(Tone::Warning));
        report::causes(&harvest.skipped, play.rules.language.get()).into_iter().for_each(|line| play.say(|| line));
    }
    if matches!(library, Library::Usual) {
        play.hint(msg!("book-files", folder = library.folder(&shelved.book).display().to_string()).tone(Tone::Faint));
    }
    play.hint(msg!("book-next", id = id).tone(Tone::Faint));
    for world in origin.worlds.iter().take(3) {
        play.hint(msg!("book-world", path = world.display().to_string()));
    }
    if play.rules.files.campaign.is_none() && matches!(library, Library::Usual) {
        play.hint(msg!("book-in-demo", id = id).tone(Tone::Warning));
    }
}

pub fn import(session: &mut Session, origin: &Origin, args: &Args) -> Result<Value> {
    let (language, unit) = (session.rules.language.get(), args.text("weights").as_deref().map(Unit::pick).transpose()?);
    let library = match &session.rules.files.books.library {
        Library::Usual if session.is_test => Library::passing()?,
        library => library.clone(),
    };
    let (reading, progress) = (Reading::of(&origin.trees)?, Progress::new(language));
    let (id, about, is_guessed) = title(origin, &reading, args);
    let play = scratch(session, &id)?;
    let mut harvest = play.whole(|| in_2d20(&play, || reading.harvest(&play, unit, &progress)))?;
    let texts = play.whole(|| in_2d20(&play, || shelves::fill(&play, &mut harvest, &progress)))?;
    let in_full = in_2d20(&play, || Ok(report::in_full(&harvest, language)))?;
    drop((play, progress));
    if texts.is_empty() {
        return Err(nothing_found(origin, &harvest, session));
    }
    let id = if is_guessed { own_id(&library, &id, &about, &texts) } else { id };
    let mut in_use = InUse::clone(&*session.draft()?.game::<InUse>()?);
    let used = in_use.0.iter().find(|book| book.id == id).and_then(|book| library.nearest(book));
    // The GM may have mended the edition that this campaign plays with, and the one that others do.
    let mended =
        used.iter().cloned().chain(library.newest(&id)).dedup().filter(|_| !args.flag("replace")).collect_vec();
    let shelved = edition::add(&library, &id, &mended, &about, &texts, in_full)?;
    in_use.take_up(&shelved.book);
    session.open_books(&library, &in_use.0)?;
    let of_shelf = |wanted: fn(Shelf) -> bool| harvest.entries.iter().filter(move |entry| wanted(entry.shelf));
    session.transact_as(StepKind::File, &|play| {
        play.edit(&GAME, |books: &mut InUse| books.take_up(&shelved.book))?;
        // Those of an earlier edition have had their chance to join.
        let earlier = used.iter().flat_map(|book| party::files(play, book)).map(|(id, _)| id).collect_vec();
        let mut newcomers = party::files(play, &shelved.book);
        newcomers.retain(|(id, _)| !earlier.contains(id) && (args.flag("party") || !args.has("party")));
        let arrivals = party::join(play, &newcomers)?;
        tell(play, origin, &about, &shelved, &harvest);
        arrivals.lines().into_iter().chain(report::causes(&arrivals.skipped, language)).for_each(|it| play.say(|| it));
        let names = of_shelf(|shelf| shelf != Shelf::Character).map(|entry| &entry.id).chain(&arrivals.joined);
        let skipped = harvest.skipped.iter().chain(&arrivals.skipped);
        Ok(json!({
            "book": id, "edition": shelved.book.edition, "folder": library.folder(&shelved.book).to_string_lossy(),
            "names": names.unique().collect_vec(),
            "foes": of_shelf(|shelf| shelf == Shelf::Foe).map(|entry| &entry.id).collect_vec(),
            "party": arrivals.joined, "covered": harvest.covered, "mended": shelved.mended,
            "skipped": skipped.map(|one| json!({ "name": one.name, "why": one.why.plain(language) })).collect_vec(),
        }))
    })
}
