//! A set of ids with a rating each: damage effects, weapon qualities, immunities.

use super::Live;
use crate::base::error::{Result, fail};
use crate::base::names::{self, Id};
use crate::base::text::Text;
use crate::host::play::Play;
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// Written as a list, such as `["vicious", "piercing 2", "persistent (poison)"]`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Vec<String>", into = "Vec<String>")]
pub struct Ratings(Option<Rc<Vec<Rating>>>);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Rating {
    pub id: Id,
    pub rank: i64,
    /// What stood in brackets after the name.
    pub variant: Option<Id>,
}

const MAX_RANK: i64 = 1000;

impl Rating {
    pub fn new(id: Id) -> Rating {
        Rating { id, rank: 1, variant: None }
    }

    pub fn parse(text: &str) -> Result<Rating> {
        let (name, variant) = text.split_once(['(', ':']).map_or((text, None), |(name, rest)| (name, Some(rest)));
        let name = names::fold(name);
        let id = name.trim_end_matches(|letter: char| letter.is_ascii_digit());
        let rank = if id.len() == name.len() { Some(1) } else { name[id.len()..].parse().ok() };
        match rank.filter(|rank| (1..=MAX_RANK).contains(rank) && !id.is_empty()) {
            Some(rank) => Ok(Rating { id: id.trim_end_matches('_').into(), rank, variant: variant.map(names::fold) }),
            None => fail!("rating-malformed", text = text),
        }
    }
}

impl Ratings {
    pub fn iter(&self) -> impl Iterator<Item = &Rating> + Clone {
        self.0.iter().flat_map(|ratings| ratings.iter())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_none()
    }

    pub fn get(&self, id: &str) -> Option<&Rating> {
        self.iter().find(|rating| rating.id == id)
    }

    pub fn has(&self, id: &str) -> bool {
        self.get(id).is_some()
    }

    /// Ratings of one id add up, so a rule can tell how many sources gave it.
    pub fn add(&mut self, rating: Rating) {
        let ratings = Rc::make_mut(self.0.get_or_insert_default());
        match ratings.binary_search_by(|known| known.id.cmp(&rating.id)) {
            Ok(index) => ratings[index].rank += rating.rank,
            Err(index) => ratings.insert(index, rating),
        }
    }

    pub fn merge(&mut self, other: &Ratings) {
        match self.0 {
            None => *self = other.clone(),
            Some(_) => other.iter().for_each(|rating| self.add(rating.clone())),
        }
    }

    pub fn filtered(&self, keep: impl Fn(&Rating) -> bool) -> Ratings {
        self.iter().filter(|rating| keep(rating)).cloned().collect()
    }

    /// Reads a script's list of names, or its table of ratings.
    pub fn from_live(live: &Live) -> Result<Ratings> {
        match live {
            Live::Table(entries) => entries
                .iter()
                .map(|(id, rank)| Ok(Rating { id: id.clone(), rank: rank.integer()?, variant: None }))
                .collect(),
            _ => live.strings()?.iter().map(|text| Rating::parse(text)).collect(),
        }
    }

    /// A table from id to rating.
    pub fn to_live(&self) -> Live {
        Live::table(self.iter().map(|rating| (rating.id.clone(), rating.rank)))
    }

    pub fn to_text(&self, play: &Play) -> Text {
        Text::list(self.iter().map(|rating| {
            let rule = play.rules.rule(&rating.id);
            let rated = rule.map_or(rating.rank > 1, |rule| rule.fields.get("rated").is_true());
            let variant = rating.variant.iter().map(|id| Text::name(id).bracketed());
            let name = rule.map_or_else(|| Text::name(&rating.id), |rule| rule.name());
            Text::join([name].into_iter().chain(rated.then(|| rating.rank.into())).chain(variant), " ")
        }))
    }
}

impl FromIterator<Rating> for Ratings {
    fn from_iter<I: IntoIterator<Item = Rating>>(ratings: I) -> Ratings {
        let mut set = Ratings::default();
        ratings.into_iter().for_each(|rating| set.add(rating));
        set
    }
}

impl TryFrom<Vec<String>> for Ratings {
    type Error = crate::base::error::Error;

    fn try_from(texts: Vec<String>) -> Result<Ratings> {
        texts.iter().map(|text| Rating::parse(text)).collect()
    }
}

impl From<Ratings> for Vec<String> {
    fn from(ratings: Ratings) -> Vec<String> {
        let written = |rating: &Rating| {
            let rank = if rating.rank == 1 { String::new() } else { format!(" {}", rating.rank) };
            let variant = rating.variant.as_ref().map(|variant| format!(" ({variant})")).unwrap_or_default();
            format!("{}{rank}{variant}", rating.id)
        };
        ratings.iter().map(written).collect()
    }
}
