//! The Fluent catalogues under `rules/messages/`, one folder a language.

use super::{Look, OwnMessages, Text, accepted, entries, typed};
use crate::base::built_in;
use crate::base::names::Id;
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use rustc_hash::FxHashSet;
use smallvec::{SmallVec, smallvec};
use std::cell::{OnceCell, RefCell};
use std::cmp::Ordering;
use std::sync::{Arc, OnceLock};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    English,
    French,
}

impl Language {
    pub const ALL: [Language; 2] = [Language::English, Language::French];

    pub fn code(self) -> &'static str {
        match self {
            Language::English => "en",
            Language::French => "fr",
        }
    }

    /// `--lang` comes first, then the campaign's setting, then the locale.
    pub fn chosen(flag: Option<Language>, setting: Option<&str>) -> Language {
        flag.unwrap_or_else(|| {
            let code = setting.map(str::to_owned).or_else(sys_locale::get_locale).unwrap_or_default();
            if code.starts_with("fr") { Language::French } else { Language::English }
        })
    }

    pub(super) fn texts(self) -> impl Iterator<Item = &'static str> {
        let names = built_in::names(&format!("rules/messages/{}/", self.code()));
        names.iter().filter_map(|name| built_in::text(name))
    }

    /// The text of a built-in entry. They are sorted, so a start need not read them all.
    fn built_in(self, id: &str) -> Option<&'static str> {
        static IN_CHECKOUT: [OnceLock<String>; Language::ALL.len()] = [const { OnceLock::new() }; _];
        let text = match cfg!(debug_assertions) {
            true => IN_CHECKOUT[self as usize].get_or_init(|| entries::sorted(self.texts())),
            false => built_in::catalogue(self.code()),
        };
        let (mut low, mut high) = (0, text.len());
        while low < high {
            let middle = low.midpoint(high);
            let start = entries::next_after(text, middle);
            match entries::id_of(&text[start..]).cmp(id) {
                _ if start > high || start == text.len() => high = middle,
                Ordering::Less => low = start,
                Ordering::Equal => return Some(&text[start..entries::next_after(text, start)]),
                Ordering::Greater => high = middle,
            }
        }
        None
    }
}

/// One language's messages. Each is parsed when it is first wanted, since a command shows a few of some thousands.
struct Catalogue {
    bundle: FluentBundle<FluentResource>,
    sought: FxHashSet<Id>,
}

/// All the words of the rules in play.
#[derive(Default)]
struct Words {
    own: Arc<OwnMessages>,
    catalogues: [OnceCell<RefCell<Catalogue>>; Language::ALL.len()],
    accepted: OnceCell<accepted::Index>,
}

thread_local! {
    static WORDS: RefCell<Words> = RefCell::default();
}

/// From now on, this thread has these messages over the built-in ones.
pub fn lay_over(own: &Arc<OwnMessages>) {
    if WORDS.with_borrow(|words| words.own != *own) {
        WORDS.set(Words { own: own.clone(), ..Words::default() });
    }
}

impl Catalogue {
    fn new(language: Language) -> Catalogue {
        let mut bundle = FluentBundle::new(language.code().parse().into_iter().collect());
        bundle.set_use_isolating(false);
        // Fluent would write a whole number as a float, which is slow.
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(number) if number.value as i32 as f64 == number.value => {
                Some((number.value as i32).to_string())
            }
            _ => None,
        }));
        bundle.set_transform(Some(super::wording::name_pools));
        typed::add_functions(&mut bundle, language);
        Catalogue { bundle, sought: FxHashSet::default() }
    }

    /// Parses a message, and those that it quotes.
    fn parse(&mut self, own: &OwnMessages, language: Language, id: &str) {
        let mut wanted: SmallVec<[&str; 4]> = smallvec![id];
        while let Some(id) = wanted.pop() {
            if self.sought.contains(id) {
                continue;
            }
            self.sought.insert(id.into());
            let Some(text) = own.get(language, id).or_else(|| language.built_in(id)) else { continue };
            // A test checks that the catalogues parse; in play, what did parse is better than nothing.
            let resource = FluentResource::try_new(text.to_owned()).unwrap_or_else(|(partial, _)| partial);
            self.bundle.add_resource_overriding(resource);
            let quoted = text.split('{').skip(1);
            wanted.extend(quoted.filter_map(|placeable| placeable.trim_start().split([' ', '.', '}', '(']).next()));
        }
    }
}

/// An id's entry, and its attribute if it names one.
fn split(id: &str) -> (&str, Option<&str>) {
    memchr::memchr(b'.', id.as_bytes()).map_or((id, None), |dot| (&id[..dot], Some(&id[dot + 1..])))
}

fn look_up(language: Language, id: &str, args: Option<&FluentArgs>) -> Option<String> {
    WORDS.with_borrow(|words| {
        let catalogue = words.catalogues[language as usize].get_or_init(|| Catalogue::new(language).into());
        let mut catalogue = catalogue.borrow_mut();
        let (id, attribute) = split(id);
        catalogue.parse(&words.own, language, id);
        let bundle = &catalogue.bundle;
        let pattern = match attribute {
            Some(attribute) => bundle.get_message(id)?.get_attribute(attribute)?.value(),
            None => bundle.get_message(id)?.value()?,
        };
        let mut text = String::with_capacity(super::USUAL_LENGTH);
        bundle.write_pattern(&mut text, pattern, args, &mut Vec::new()).ok()?;
        // Fluent has escapes of its own, with which a GM's message could make any character.
        let is_escaped = words.own.get(language, id).is_some_and(|entry| entry.contains('\\'));
        Some(if is_escaped { text.chars().map(super::harmless).collect() } else { text })
    })
}

fn is_own(language: Language, id: &str) -> bool {
    WORDS.with_borrow(|words| words.own.get(language, split(id).0).is_some())
}

pub fn has_message(id: &str) -> bool {
    look_up(Language::English, id, None).is_some() || is_own(Language::French, id)
}

/// Marks the id of a translation that only the GM's own catalogues can give.
pub(super) const OWN: &str = "own:";

pub(super) fn translation(look: Look, id: &str) -> Option<String> {
    match id.strip_prefix(OWN) {
        Some(id) => is_own(look.language, id).then(|| look_up(look.language, id, None))?,
        None => look_up(look.language, id, None).or_else(|| typed::derived(look.language, id)),
    }
}

/// The words of an entry that is one plain line. Unlike [`look_up`], it can be read while a message is being written.
pub(super) fn one_line(language: Language, id: &str) -> Option<String> {
    WORDS.with_borrow(|words| {
        let entry = words.own.get(language, id).or_else(|| language.built_in(id))?;
        let line = entry.lines().next()?.split_once('=')?.1.trim();
        (!line.is_empty() && !line.contains('{')).then(|| line.to_owned())
    })
}

pub(super) fn format(look: Look, id: &str, args: &[(Id, Text)]) -> String {
    let args: FluentArgs = args
        .iter()
        .map(|(key, value)| match value {
            Text::Number(number) if number.unsigned_abs() < 1 << 53 => (key.as_str(), FluentValue::from(*number)),
            other => (key.as_str(), FluentValue::from(other.render(look))),
        })
        .collect();
    let mut languages = [look.language].into_iter().chain(Language::ALL);
    languages.find_map(|language| look_up(language, id, Some(&args))).unwrap_or_else(|| id.to_owned())
}

/// Reads the words that the GM's own catalogues accept.
pub(super) fn with_own_words<R>(read: impl FnOnce(&accepted::Index) -> R) -> R {
    WORDS.with_borrow(|words| read(words.accepted.get_or_init(|| accepted::of_texts(words.own.texts()))))
}
