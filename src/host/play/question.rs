//! A question as data, so that a terminal can print it and a page can put its choices on buttons.

use super::{Listing, Play};
use crate::base::error::{Result, fail};
use crate::base::names::{self, Id};
use crate::base::text::Text;
use crate::host::actor::{self, ScriptActor};
use crate::host::hooks::{Cost, Live};

/// With so many picks, a number may have two digits.
pub(super) const LONG_MENU: usize = 10;

/// Who is asked. The GM can answer for anyone.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub enum Whose {
    #[default]
    Gm,
    /// Whoever gave the command.
    Author,
    /// Whoever plays this actor.
    Actor(Id),
}

#[derive(Clone)]
pub struct Pick {
    pub id: Id,
    /// What is replied to take it.
    pub reply: String,
    pub label: Text,
    pub cost: Cost,
    /// Whether one reply can take it several times.
    pub repeats: bool,
    /// Whose it is, in a menu that several share.
    pub whose: Option<Whose>,
    /// The actor that it stands for, whom a seat may not know of.
    pub actor: Option<Id>,
}

impl Pick {
    pub fn new(id: &str, label: impl Into<Text>) -> Pick {
        let (whose, actor) = (None, None);
        Pick { id: id.into(), reply: id.into(), label: label.into(), cost: Cost::FREE, repeats: false, whose, actor }
    }

    pub fn of_actor(play: &Play, id: &Id) -> Pick {
        Pick { actor: Some(id.clone()), ..Pick::new(id, actor::name(play, id)) }
    }

    /// A script's list of actors or ids.
    pub fn list(play: &Play, answers: &Live) -> Result<Vec<Pick>> {
        let pick = |answer: &Live| match answer.downcast::<ScriptActor>() {
            Some(actor) => Ok(Pick::of_actor(play, &actor.0)),
            None => answer.string().map(|id| Pick::new(id, Text::name(id))),
        };
        answers.items()?.iter().map(pick).collect()
    }
}

#[derive(Clone)]
pub struct Question {
    /// All of it, as a terminal shows it.
    pub text: Text,
    /// The same, less its picks and the hints on what to type.
    pub heading: Text,
    pub whose: Whose,
    /// With none, the reply is typed.
    pub picks: Vec<Pick>,
    /// Whether a reply is any number of the picks, and not just one.
    pub takes_several: bool,
    /// With one, it joins a menu that several steps share.
    pub listing: Option<Listing>,
}

impl From<Text> for Question {
    fn from(text: Text) -> Question {
        let (heading, whose) = (text.clone(), Whose::Gm);
        Question { heading, text, whose, picks: Vec::new(), takes_several: false, listing: None }
    }
}

impl Question {
    pub fn yes_or_no(text: Text) -> Question {
        Question::from(text).among(["yes", "no"].map(|id| Pick::new(id, Text::name(id))))
    }

    pub fn among(self, picks: impl IntoIterator<Item = Pick>) -> Question {
        Question { picks: picks.into_iter().collect(), ..self }
    }

    pub fn headed(self, heading: Text) -> Question {
        Question { heading, ..self }
    }

    pub fn put_to(self, actor: &Id) -> Question {
        Question { whose: Whose::Actor(actor.clone()), ..self }
    }

    /// The places of the picks that a reply takes, by their numbers or their names.
    pub fn read(&self, reply: &str) -> Result<Vec<usize>> {
        let mut places = Vec::new();
        for word in reply.split([' ', ',']).filter(|word| !word.is_empty()) {
            match self.read_word(word) {
                Some(picked) => places.extend(picked),
                None if word.contains('@') => fail!("pick-gone", offer = word.split('@').next().unwrap_or_default()),
                None => fail!("menu-misread", word = word, count = self.picks.len()),
            }
        }
        Ok(places)
    }

    fn read_word(&self, word: &str) -> Option<Vec<usize>> {
        let (picks, folded) = (&self.picks, names::fold(word));
        let numbered = |number: usize| number.checked_sub(1).filter(|place| *place < picks.len());
        match word.parse::<usize>() {
            _ if let Some(place) = picks.iter().position(|pick| pick.reply == word) => Some(vec![place]),
            _ if word.contains('@') => None,
            Ok(0) => Some(Vec::new()),
            // In a short menu, 112 means the first twice and the second once.
            Ok(_) if picks.len() < LONG_MENU => {
                word.chars().map(|digit| numbered(digit.to_digit(10)? as usize)).collect()
            }
            Ok(number) => numbered(number).map(|place| vec![place]),
            Err(_) if self.takes_several && matches!(folded.as_str(), "n" | "no" | "non") => Some(Vec::new()),
            Err(_) if picks.len() == 1 && matches!(folded.as_str(), "y" | "yes" | "o" | "oui") => Some(vec![0]),
            Err(_) => match names::matches(word, picks.iter().map(|pick| &pick.id)).as_slice() {
                [id] => picks.iter().position(|pick| pick.id == *id).map(|place| vec![place]),
                _ => None,
            },
        }
    }
}
