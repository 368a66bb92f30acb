//! A command's words and options: what each takes, how it is read, and how it is completed.

use crate::base::MAX_NUMBER;
use crate::base::error::{Error, Result};
use crate::base::names::{self, Id};
use crate::base::text::{Text, Tone, msg};
use crate::base::typed::{list_items, read_flag, read_integer, read_integers};
use crate::host::actor;
use crate::host::hooks::Live;
use crate::host::play::{Listing, Pick, Play, Question, numbered};
use crate::host::rules::{AddedOption, Rulebook, schema};
use std::rc::Rc;

/// Lists the ids that fit, in the game as it stands.
pub type Names = fn(&Play) -> Result<Vec<Id>>;

#[derive(Clone)]
pub enum Takes {
    Integer(i64, i64),
    Flag,
    Text,
    /// Text that the command reads for itself, with names to complete.
    Suggested(Names),
    Path,
    /// A path, or the bare name of one of the rules' files, which is all that a browser may give.
    NameOrPath(Names),
    Choice(Rc<[Id]>),
    /// One of some names, and what they are called in an error.
    Name(&'static str, Names),
    Actor,
    Actors,
    /// Texts with commas between them.
    List,
    Integers,
    /// All the words that are left.
    Rest,
    /// The same, with names to complete.
    Phrase(Names),
    /// The rest of the line as it was typed, less the command's own options.
    Raw,
    /// The same, holding another command.
    Command,
}

impl Takes {
    pub fn choice<S: Into<Id>>(ids: impl IntoIterator<Item = S>) -> Takes {
        Takes::Choice(ids.into_iter().map(Into::into).collect())
    }
}

/// The types that a script's words, options and questions can have.
pub const SCRIPT_TYPES: [&str; 9] =
    ["integer", "flag", "text", "choice", "actor", "actors", "list", "integers", "rest"];

#[derive(Clone)]
pub struct Param {
    pub id: Id,
    pub takes: Takes,
    pub default: Option<Live>,
    /// What a script offers for completion, where it reads the text for itself.
    pub suggested: Vec<Id>,
    /// Whether a word may be left out.
    pub optional: bool,
    /// Whether a campaign's own option or fact of this name is meant instead, having been there first.
    pub yields: bool,
    /// Whether a script has marked it as an option that players may give.
    pub for_players: bool,
    /// A script's own help; a built-in command's is in the catalogue.
    pub help: Option<Id>,
}

impl super::Command {
    /// An option that release 1 lacked, whose name a campaign may therefore have for itself.
    pub fn option_unless_taken(mut self, id: &str, takes: Takes) -> Self {
        self.options.push(Param { yields: true, ..Param::new(id, takes) });
        self
    }

    /// Drops those of them that the rules have taken.
    pub fn give_way(&mut self, rules: &Rulebook) {
        let is_added = |added: &AddedOption| added.commands.is_empty() || added.commands.contains(&self.id);
        let is_taken = |id: &Id| rules.facts.contains_key(id) || rules.option(id).is_some_and(is_added);
        self.options.retain(|option| !option.yields || !is_taken(&option.id));
    }
}

impl Param {
    pub fn new(id: &str, takes: Takes) -> Param {
        Param {
            id: id.into(),
            takes,
            default: None,
            suggested: Vec::new(),
            optional: false,
            yields: false,
            for_players: false,
            help: None,
        }
    }

    pub fn from_live(id: &str, live: &Live) -> Result<Param> {
        live.only_fields(schema::PARAM)?;
        let choices = live.get("choices").strings()?;
        let kind = live.get("type").optional_string()?;
        let takes = match kind.as_deref().unwrap_or(if choices.is_empty() { "text" } else { "choice" }) {
            "integer" => {
                Takes::Integer(live.get("min").integer_or(-MAX_NUMBER)?, live.get("max").integer_or(MAX_NUMBER)?)
            }
            "flag" => Takes::Flag,
            "text" => Takes::Text,
            "choice" => Takes::choice(choices),
            "actor" => Takes::Actor,
            "actors" => Takes::Actors,
            "list" => Takes::List,
            "integers" => Takes::Integers,
            "rest" => Takes::Rest,
            other => return Err(names::unknown(other, "value", SCRIPT_TYPES)),
        };
        let default = live.get("default").given().cloned();
        let optional = live.get("optional").is_true() || default.is_some();
        let suggested = live.get("suggests").strings()?;
        let for_players = live.get("players").is_true();
        Ok(Param {
            default,
            suggested,
            optional,
            for_players,
            help: live.get("help").optional_string()?,
            ..Param::new(id, takes)
        })
    }

    pub fn read(&self, play: &Play, text: &str) -> Result<Live> {
        let key = if self.id == "answer" { "" } else { self.id.as_str() };
        let read = || {
            Ok(match &self.takes {
                Takes::Integer(min, max) => read_integer(key, text, *min, *max)?.into(),
                Takes::Flag => read_flag(key, text)?.into(),
                Takes::Choice(ids) => names::pick(text, if key.is_empty() { "value" } else { key }, ids.iter())?.into(),
                Takes::Name(what, ids) => play.rules.pick(text, what, &ids(play)?)?.into(),
                Takes::Actor => Live::actor(&actor::find(play, text)?),
                Takes::Actors => Live::list(actor::find_many(play, text)?.iter().map(Live::actor)),
                Takes::List => Live::list(list_items(text)),
                Takes::Integers => Live::list(read_integers(key, text)?),
                Takes::Text
                | Takes::Suggested(_)
                | Takes::Path
                | Takes::NameOrPath(_)
                | Takes::Rest
                | Takes::Phrase(_)
                | Takes::Raw
                | Takes::Command => text.into(),
            })
        };
        read().map_err(Error::for_the_gm)
    }

    /// The values that completion offers.
    pub fn suggestions(&self, play: &Play) -> Result<Vec<Id>> {
        Ok(match &self.takes {
            Takes::Flag => vec!["yes".into(), "no".into()],
            Takes::Choice(ids) => ids.to_vec(),
            Takes::Name(_, ids) | Takes::Suggested(ids) | Takes::Phrase(ids) | Takes::NameOrPath(ids) => ids(play)?,
            Takes::Actor => actor::all(play)?.0.clone(),
            Takes::Actors => actor::all(play)?.0.iter().cloned().chain(actor::GROUPS.map(Id::from)).collect(),
            _ => self.suggested.clone(),
        })
    }

    /// Whether a word is at most the start of a name of this optional one, and the whole of one of the next.
    pub(super) fn is_outranked(&self, play: &Play, later: &[Param], word: &str) -> Result<bool> {
        let Some(next) = later.first() else { return Ok(false) };
        let is_its_own = match self.takes {
            Takes::Actor | Takes::Actors => {
                names::is_whole(word, &actor::all(play)?.0) || actor::names_several(play, word)?
            }
            Takes::Choice(_) | Takes::Name(..) => names::is_whole(word, &self.suggestions(play)?),
            _ => true,
        };
        Ok(!is_its_own && names::is_whole(word, &next.suggestions(play)?))
    }

    /// The help of an option that a rule adds to other commands.
    pub fn added_help(&self) -> Text {
        Text::Translatable(format!("option-{}", self.id).into(), self.help.as_deref().unwrap_or_default().into())
    }

    /// What can be typed, in a few characters.
    pub fn shape(&self) -> Text {
        match &self.takes {
            Takes::Integer(..) => "N".into(),
            Takes::Integers => "N,N".into(),
            Takes::Flag => msg!("shape-flag"),
            Takes::Choice(ids) if ids.len() <= 6 => super::usage::choices(ids),
            Takes::Actor => msg!("shape-actor"),
            Takes::Actors => msg!("shape-actors"),
            Takes::Path | Takes::NameOrPath(_) => msg!("shape-file"),
            _ => "…".into(),
        }
    }

    /// The question that asks for it.
    pub fn question(&self, play: &Play, heading: Text) -> Result<Question> {
        let text = Text::join([heading.clone(), self.hint(play)], " ").indented();
        let picks = match &self.takes {
            Takes::Flag | Takes::Choice(_) => {
                self.suggestions(play)?.iter().map(|id| Pick::new(id, Text::name(id))).collect()
            }
            Takes::Actor | Takes::Actors if play.can_prompt() => {
                actor::all(play)?.0.iter().map(|id| Pick::of_actor(play, id)).collect()
            }
            _ => Vec::new(),
        };
        Ok(Question { heading, picks, takes_several: matches!(self.takes, Takes::Actors), ..text.into() })
    }

    /// Its question, with the answers that a script has listed for a menu.
    pub fn listed(&self, play: &Play, mut question: Question, key: String, among: &Live) -> Result<Question> {
        let (mut label, mut answers) = (question.heading.clone(), Vec::new());
        if let Takes::Integer(..) = self.takes {
            for (number, words) in (1..).zip(among.items()?) {
                answers.push(Pick::new(&number.to_string(), words.wording(play, &Live::Nil)?));
            }
            let lines = answers.iter().enumerate().map(|(place, answer)| numbered(place, &answer.label).indented());
            question.text = Text::join(lines.chain([question.text]), "\n");
        } else {
            answers = Pick::list(play, among)?;
        }
        if matches!(&self.default, Some(Live::List(default)) if !default.is_empty()) {
            label = Text::join([label, self.hint(play)], " ");
        }
        Ok(Question { listing: Some(Listing { key, label, answers }), ..question })
    }

    /// What follows a question: the replies that it takes, and the one that Enter gives.
    fn hint(&self, play: &Play) -> Text {
        let replies = match &self.takes {
            Takes::Choice(ids) => super::usage::choices(ids),
            Takes::Flag => self.shape(),
            _ => "".into(),
        };
        let default = self.default.iter().map(|default| match default {
            Live::Flag(flag) => msg!("enter-gives", default = Text::flag(*flag)),
            Live::List(items) if items.is_empty() => msg!("enter-gives-nothing"),
            other => msg!("enter-gives", default = other.to_text(play)),
        });
        let hint = Text::join([replies].into_iter().chain(default), "; ");
        if hint.is_empty() { hint } else { hint.bracketed().tone(Tone::Faint) }
    }
}
