//! The values of a command's words and options, once they are read.

use super::Command;
use crate::base::error::Result;
use crate::base::names::Id;
use crate::host::hooks::{Class, Live, Member};
use crate::host::play::Play;
use std::rc::Rc;

/// Every declared word and option is here. Those that were left out and have no default come last, as nil.
#[derive(Clone, Default)]
pub struct Args {
    pub(super) values: Vec<(Id, Live)>,
    /// The options of a command that takes any key, as typed.
    pub others: Vec<(Id, String)>,
    /// The values of options that the GM, and no script or default, gave to a script's command.
    pub(super) typed: Vec<Id>,
}

fn id_of(value: &Live) -> Option<Id> {
    match value {
        Live::String(text) => Some(text.clone()),
        Live::Object(object) => object.id(),
        _ => None,
    }
}

/// The ids in a value that holds one or several.
pub fn ids_in(value: &Live) -> Vec<Id> {
    id_of(value).map_or_else(|| value.items().unwrap_or_default().iter().filter_map(id_of).collect(), |one| vec![one])
}

impl Args {
    pub fn get(&self, id: &str) -> &Live {
        let mut given = self.values.iter().take_while(|value| !value.1.is_nil());
        given.find(|value| value.0 == id).map_or(&Live::Nil, |value| &value.1)
    }

    pub fn has(&self, id: &str) -> bool {
        !self.get(id).is_nil()
    }

    pub fn integer(&self, id: &str) -> Option<i64> {
        self.get(id).given()?.integer().ok()
    }

    /// An integer that is 0 when it is left out.
    pub fn count(&self, id: &str) -> i64 {
        self.integer(id).unwrap_or(0)
    }

    pub fn flag(&self, id: &str) -> bool {
        self.get(id).is_true()
    }

    /// A flag for which saying nothing is not saying no.
    pub fn optional_flag(&self, id: &str) -> Option<bool> {
        self.get(id).given().map(Live::is_true)
    }

    /// A text, a choice, a name or an actor's id.
    pub fn text(&self, id: &str) -> Option<Id> {
        id_of(self.get(id))
    }

    /// The same, for a word that cannot be left out.
    pub fn word(&self, id: &str) -> Id {
        self.text(id).unwrap_or_default()
    }

    /// A list's texts, or several actors' ids.
    pub fn texts(&self, id: &str) -> Vec<Id> {
        self.get(id).items().unwrap_or_default().iter().filter_map(id_of).collect()
    }

    /// The same, for a word that may hold one alone.
    pub fn one_or_more(&self, id: &str) -> Vec<Id> {
        ids_in(self.get(id))
    }

    /// The actor that a word names, or else whoever's turn it is.
    pub fn actor_or_current(&self, play: &Play, id: &str) -> Result<Id> {
        self.text(id).map_or_else(|| play.base_game().whose_turn(play), Ok)
    }
}

/// A script's command as it runs. The script sees its arguments.
pub struct Running {
    pub(super) command: Rc<Command>,
    pub(super) args: Args,
}

const OTHER_OPTIONS: &str = "other_options";

impl Running {
    pub fn original_options(&self, play: &Play) -> Result<Vec<Id>> {
        let Some(original) = super::for_script::original(play, &self.command)? else { return Ok(Vec::new()) };
        Ok(original.options.iter().map(|option| option.id.clone()).chain(original.other_keys(play)?).collect())
    }
}

impl Class for Running {
    const NAME: &str = "Args";
    const HELP: &str =
        "`ctx.args`: a command's words and options, by id. One that was left out is nil, or its default.";
    const MEMBERS: &[&[Member<Self>]] = &[];

    fn own_field(&self, _: &Play, name: &str) -> Result<Option<Live>> {
        if name == OTHER_OPTIONS && self.command.other_options.is_some() {
            let option =
                |(key, value): &(Id, String)| Live::table([("key", Live::from(key)), ("value", value.as_str().into())]);
            return Ok(Some(Live::list(self.args.others.iter().map(option))));
        }
        Ok(self.args.values.iter().find(|value| value.0 == name).map(|value| value.1.clone()))
    }

    fn own_fields(&self, _: &Play) -> Vec<Id> {
        self.args.values.iter().map(|value| value.0.clone()).collect()
    }
}
