//! The lines of a menu: how they are shown, and how a reply to them is read.

use super::question::LONG_MENU;
use super::{Pick, Play, Question, Whose};
use crate::base::error::{Result, fail};
use crate::base::names::{self, Id};
use crate::base::text::{Text, Tone, msg};
use crate::base::typed::list_items;
use crate::host::actor;
use crate::host::hooks::Cost;
use itertools::Itertools;
use textwrap::core::display_width;

/// How many answers to one question a terminal lists. Any other actor can be named.
const MAX_ANSWERS: usize = 12;
/// How wide a question's line may be, with its answers.
const WIDTH: usize = 76;

/// An offer, or a question.
#[derive(Clone)]
pub(super) struct Entry {
    /// None for a question.
    pub hook: Id,
    /// An offer's, or that of the option which answers a question.
    pub id: Id,
    pub key: String,
    pub label: Text,
    pub price: Cost,
    pub repeats: bool,
    /// The actor of its step.
    pub whose: Option<Id>,
    pub payer: Option<Id>,
    /// What can be answered to the question that it is, or that it asks. Once it is picked, what was.
    pub answers: Vec<Pick>,
}

/// What a question needs to stand on a menu.
#[derive(Clone)]
pub struct Listing {
    /// Tells it from the others of one command.
    pub key: String,
    pub label: Text,
    pub answers: Vec<Pick>,
}

/// An offer that has been picked, with the reply to its question.
pub struct Picked {
    pub key: String,
    pub reply: Option<String>,
}

impl Entry {
    pub fn question(option: &str, Listing { key, label, answers }: Listing, payer: Option<Id>) -> Entry {
        let (hook, id) = (Id::default(), option.into());
        Entry { hook, id, key, label, price: Cost::FREE, repeats: false, whose: None, payer, answers }
    }

    pub fn is(&self, other: &Entry) -> bool {
        self.hook == other.hook && self.key == other.key
    }

    pub fn picked(self) -> Picked {
        let reply = (!self.answers.is_empty()).then(|| self.answers.iter().map(|answer| &answer.reply).join(","));
        Picked { key: self.key, reply }
    }

    /// How to have it after all.
    pub fn off_menu(&self) -> Text {
        match self.hook.is_empty() {
            true => msg!("question-off-menu", question = self.label.clone(), option = &self.id),
            false => msg!("offer-off-menu", offer = self.label.clone(), id = &self.id),
        }
    }
}

pub fn numbered(place: usize, label: &Text) -> Text {
    Text::join([Text::from(format!("{})", place + 1)).tone(Tone::Strong), label.clone()], " ")
}

/// Adds a pick to those made. All the answers to one question make one.
fn add(picked: &mut Vec<Entry>, entry: &Entry, answer: Option<Pick>) {
    match picked.iter_mut().find(|other| answer.is_some() && other.is(entry)) {
        Some(other) => other.answers.extend(answer),
        None => picked.push(Entry { answers: answer.into_iter().collect(), ..entry.clone() }),
    }
}

impl Play {
    fn pick_of(&self, entry: &Entry, acting: Option<&Id>) -> Pick {
        let other = entry.whose.as_ref().filter(|whose| Some(*whose) != acting).map(|id| actor::name(self, id));
        let pick = Pick::new(&entry.id, Text::list(other.into_iter().chain([entry.label.clone()])));
        let whose = entry.payer.clone().or_else(|| entry.whose.clone()).map(Whose::Actor);
        Pick { reply: entry.key.clone(), cost: entry.price.clone(), repeats: entry.repeats, whose, ..pick }
    }

    /// Lines that break between two answers, and never inside one.
    fn filled(&self, parts: Vec<Text>) -> Vec<Text> {
        let (mut lines, mut used) = (Vec::<Vec<Text>>::new(), 0);
        for part in parts {
            let width = display_width(&part.plain(self.rules.language.get())) + 2;
            used += width;
            match lines.last_mut() {
                Some(line) if used <= WIDTH => line.push(part),
                Some(_) => {
                    used = width + 2;
                    lines.push(vec![part.indented()]);
                }
                None => lines.push(vec![part]),
            }
        }
        lines.into_iter().map(|line| Text::join(line, "  ")).collect()
    }

    /// The question that a menu is, and what each of its picks stands for.
    fn menu_of<'a>(&self, entries: &'a [Entry], acting: Option<&Id>) -> (Question, Vec<(&'a Entry, Option<&'a Pick>)>) {
        let (mut picks, mut meanings, mut lines) = (Vec::new(), Vec::new(), Vec::new());
        let most = if self.has_buttons() { usize::MAX } else { MAX_ANSWERS };
        for (place, entry) in entries.iter().enumerate() {
            let whole = self.pick_of(entry, acting);
            if entry.answers.is_empty() {
                lines.push(numbered(picks.len(), &whole.label));
                meanings.push((entry, None));
                picks.push(whole);
                continue;
            }
            let mut parts = vec![whole.label.clone()];
            for answer in entry.answers.iter().take(most) {
                // Players are kept from a line that has a foe and a figure. Here `Pick::actor` tells whom they may know.
                let name = Text::from(answer.label.plain(self.rules.language.get()));
                parts.push(numbered(picks.len(), &name));
                meanings.push((entry, Some(answer)));
                let label = Text::join([whole.label.clone(), name], " → ");
                let (reply, cost) = (format!("{}@{place}", answer.reply), whole.cost.clone());
                picks.push(Pick { reply, label, cost, whose: whole.whose.clone(), ..answer.clone() });
            }
            parts.extend((entry.answers.len() > most).then(|| "…".into()));
            lines.extend(self.filled(parts));
        }
        let owner = entries.iter().map(|entry| entry.payer.as_ref()).all_equal_value().ok().flatten();
        let is_the_gms = entries.iter().all(|entry| entry.whose.is_none() && entry.payer.is_none());
        let whose = owner.or(acting).filter(|_| !is_the_gms).map_or_else(|| msg!("the-gm"), |id| actor::name(self, id));
        lines.push(match picks.len() < LONG_MENU {
            true => msg!("menu-prompt", actor = whose),
            false => msg!("menu-prompt-long", actor = whose),
        });
        let text = Text::join(lines.into_iter().map(Text::indented), "\n");
        (Question { heading: msg!("menu-heading"), picks, takes_several: true, ..text.into() }, meanings)
    }

    /// Shows a menu at a step of `acting`, and gives what was picked. The reply is recorded under `id`.
    pub(super) fn put_menu(&self, id: &str, entries: &[Entry], acting: Option<&Id>) -> Result<Vec<Entry>> {
        let (question, meanings) = self.menu_of(entries, acting);
        let of_actors = entries.iter().filter(|entry| entry.answers.iter().any(|answer| answer.actor.is_some()));
        let of_actors = of_actors.collect_vec();
        let read = |reply: &str| {
            let mut picked = Vec::new();
            for word in reply.split(' ').flat_map(list_items) {
                let is_name = word.starts_with(char::is_alphabetic) && !word.contains('@');
                match (question.read(word), of_actors.as_slice()) {
                    (Ok(places), [_, _, ..])
                        if is_name && places.iter().any(|at| question.picks[*at].actor.is_some()) =>
                    {
                        fail!("menu-name-unclear", word = word)
                    }
                    (Ok(places), _) => {
                        let meant = places.into_iter().map(|place| meanings[place]);
                        meant.for_each(|(entry, answer)| add(&mut picked, entry, answer.cloned()));
                    }
                    (Err(_), _) if let Some(entry) = entries.iter().find(|entry| entry.id == names::fold(word)) => {
                        add(&mut picked, entry, None);
                    }
                    // Such as `foes`, or someone who is not listed.
                    (Err(error), [entry]) if is_name => {
                        let actors = actor::find_many(self, word).map_err(|_| error)?;
                        actors.iter().for_each(|id| add(&mut picked, entry, Some(Pick::of_actor(self, id))));
                    }
                    (Err(error), _) => return Err(error),
                }
            }
            let reply = picked.iter().map(|entry| &entry.key).join(" ");
            Ok((picked, reply))
        };
        let mut picked = Vec::new();
        for pick in self.prompt(id, &question, read)?.unwrap_or_default() {
            // Whoever has named a question, and none of its answers, is asked it.
            match entries.iter().find(|entry| entry.is(&pick) && pick.answers.is_empty() && !entry.answers.is_empty()) {
                Some(entry) => picked.extend(self.put_unrecorded_menu(std::slice::from_ref(entry), acting)?),
                None => picked.push(pick),
            }
        }
        Ok(picked)
    }

    /// For picks that are recorded at the steps which take them.
    pub(super) fn put_unrecorded_menu(&self, entries: &[Entry], acting: Option<&Id>) -> Result<Vec<Entry>> {
        let answered = self.questions.borrow().answered.len();
        let picks = self.put_menu("", entries, acting)?;
        self.questions.borrow_mut().answered.truncate(answered);
        Ok(picks)
    }
}
