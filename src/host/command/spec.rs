//! The declaration of a command, from which its parsing, help and completion all come.

use super::{Args, Param, Running, Takes};
use crate::base::error::{Result, error};
use crate::base::names::Id;
use crate::base::text::Text;
use crate::host::hooks::{Context, Function, Live, ScriptContext, blame};
use crate::host::play::Play;
use crate::host::rules::Rule;
use crate::host::rules::giving_way;
use crate::host::rules::settings::FALLOUT;
use crate::host::seat::Permit;
use serde_json::Value;
use std::any::Any;
use std::rc::Rc;

#[derive(Clone)]
pub enum Run {
    /// Happens in the game, as one transaction. Odds, simulation and scripts can run it too.
    Play(fn(&Play, &Args) -> Result<Value>),
    /// Works on the campaign, its files or the program. Only the session, a later layer, knows what this holds.
    Session(Rc<dyn Any>),
    Script(Rc<dyn Function>),
}

/// Who acts, and upon whom.
pub struct Parties {
    pub actors: Vec<Id>,
    pub targets: Vec<Id>,
}

#[derive(Clone)]
pub struct Command {
    pub id: Id,
    /// The only system in which it exists, if it has one.
    pub system: Option<Id>,
    /// The heading that `help` lists it under.
    pub group: Id,
    pub words: Vec<Param>,
    pub options: Vec<Param>,
    /// Whether it takes options of any key, which it reads for itself; and the keys to complete.
    pub other_options: Option<super::Names>,
    pub examples: Vec<Id>,
    /// What the GM may have meant, if their words do not fit.
    pub advice: Option<Text>,
    /// See [`Command::latecomer`].
    pub is_late: bool,
    pub run: Run,
    /// What its script says of players, if it says anything.
    pub players: Option<Option<Rc<Permit>>>,
    /// Whom a call of it is about, for the odds.
    pub parties: fn(&Command, &Play, &Args) -> Result<Parties>,
    definition: Option<Rc<Rule>>,
    /// The `host.override` that has changed a command of the core.
    pub change: Option<Rc<Rule>>,
    /// The rule or system whose state and switch a script's command shares.
    pub owner: Option<Rc<Rule>>,
}

impl Command {
    pub fn new(id: Id, group: Id, run: Run) -> Command {
        let (words, options, examples) = (Vec::new(), Vec::new(), Vec::new());
        Command {
            id,
            system: None,
            group,
            words,
            options,
            other_options: None,
            examples,
            advice: None,
            run,
            players: None,
            parties: Command::named_parties,
            definition: None,
            change: None,
            is_late: false,
            owner: None,
        }
    }

    /// A command of every system. Its help is `help-ID` in the catalogue, and its heading `group-GROUP`.
    pub fn general(id: &str, group: &str, run: fn(&Play, &Args) -> Result<Value>) -> Command {
        Command::new(id.into(), group.into(), Run::Play(run))
    }

    pub fn fallout(id: &str, group: &str, run: fn(&Play, &Args) -> Result<Value>) -> Command {
        Command { system: Some(FALLOUT), ..Command::general(id, group, run) }
    }

    pub fn word(mut self, id: &str, takes: Takes) -> Command {
        self.words.push(Param::new(id, takes));
        self
    }

    /// A word that is skipped when what was typed does not fit it.
    pub fn optional_word(mut self, id: &str, takes: Takes) -> Command {
        self.words.push(Param { optional: true, ..Param::new(id, takes) });
        self
    }

    pub fn option(mut self, id: &str, takes: Takes) -> Command {
        self.options.push(Param::new(id, takes));
        self
    }

    /// Adds options that several commands share. Their help may be `option-ID` in the catalogue.
    pub fn with(self, options: fn(Command) -> Command) -> Command {
        options(self)
    }

    pub fn any_option(self, keys: super::Names) -> Command {
        Command { other_options: Some(keys), ..self }
    }

    /// For a command whose words do not simply name its actors.
    pub fn about(self, parties: fn(&Command, &Play, &Args) -> Result<Parties>) -> Command {
        Command { parties, ..self }
    }

    /// An actor who is left out is whoever's turn it is.
    fn named_parties(&self, play: &Play, args: &Args) -> Result<Parties> {
        let mut actors = Vec::new();
        for word in self.words.iter().filter(|word| matches!(word.takes, Takes::Actor | Takes::Actors)) {
            match args.texts(&word.id) {
                several if several.is_empty() => actors.extend(args.actor_or_current(play, &word.id).ok()),
                several => actors.extend(several),
            }
        }
        let mut targets = args.one_or_more("target");
        let roster = crate::host::actor::all(play)?;
        targets.retain(|target| roster.0.contains(target));
        Ok(Parties { actors, targets })
    }

    /// A line for `help`. A test runs a command's examples on the demo, in order.
    pub fn example(mut self, line: &str) -> Command {
        self.examples.push(line.into());
        self
    }

    pub fn advising(self, advice: Text) -> Command {
        Command { advice: Some(advice), ..self }
    }

    pub fn from_script(rule: Rc<Rule>, owner: Option<Rc<Rule>>, system: Option<Id>) -> Result<Command> {
        rule.read("help", |help| help.string().map(|_| ()))?;
        rule.read("complete", |complete| complete.given().map(Live::function).transpose())?;
        let group = rule.read("group", Live::optional_string)?.unwrap_or_else(|| "house".into());
        Ok(Command {
            words: read_words(&rule)?,
            options: read_options(&rule)?,
            other_options: rule.fields.get("other_options").is_true().then_some(|_| Ok(Vec::new())),
            examples: rule.read("example", Live::strings)?,
            is_late: giving_way::is_of_built_in_pack(&rule.source),
            players: read_players(&rule)?,
            definition: Some(rule.clone()),
            system,
            owner,
            ..Command::new(rule.id.clone(), group, Run::Script(rule.read("run", Live::function)?))
        })
    }

    pub fn definition(&self) -> Option<&Rc<Rule>> {
        self.definition.as_ref()
    }

    /// The `host.command` or `host.override` that it comes from.
    pub(super) fn script(&self) -> Option<&Rc<Rule>> {
        self.definition.as_ref().or(self.change.as_ref())
    }

    pub fn is_fallback(&self) -> bool {
        let gives_way =
            |rule: &Rc<Rule>| rule.fields.get("fallback").is_true() || giving_way::is_of_built_in_pack(&rule.source);
        self.definition.as_ref().is_some_and(gives_way)
    }

    /// For a command that came after others with which it shares its first letters: those still mean the others.
    pub fn latecomer(self) -> Command {
        Command { is_late: true, ..self }
    }

    /// What its script offers for a word or an option or, with no id, for other options' keys.
    pub fn completions(&self, play: &Play, id: Option<&Id>) -> Result<Vec<Id>> {
        let complete = self.definition.as_ref().and_then(|rule| rule.fields.get("complete").function().ok());
        let (Some(complete), Some(rule)) = (complete, self.rule()) else { return Ok(Vec::new()) };
        let running = Running { command: Rc::new(self.clone()), args: Args::default() };
        let ctx = ScriptContext::outside_hooks(rule.clone(), Context::default().with("args", Live::object(running)));
        let offered = play.looking(|| play.deeper(|| complete.call(play, &[ctx, id.cloned().into()])));
        offered.and_then(|ids| ids.strings()).map_err(|error| blame(error, rule))
    }

    /// The keys that it takes beside its declared options, as far as they are known.
    pub fn other_keys(&self, play: &Play) -> Result<Vec<Id>> {
        let Some(keys) = self.other_options else { return Ok(Vec::new()) };
        Ok([keys(play)?, self.completions(play, None)?].concat())
    }

    /// The rule under whose name and state its script runs.
    pub fn rule(&self) -> Option<&Rc<Rule>> {
        self.owner.as_ref().or(self.definition.as_ref()).or(self.change.as_ref())
    }

    /// This command of the core, as a `host.override` changes it.
    pub fn overridden(&self, change: Rc<Rule>) -> Result<Command> {
        let has = |key| !change.fields.get(key).is_nil();
        let (mut command, options) = (self.clone(), read_options(&change)?);
        command.options.retain(|option| options.iter().all(|new| new.id != option.id));
        command.options.extend(options);
        if has("words") {
            command.words = read_words(&change)?;
        }
        if has("example") {
            command.examples = change.read("example", Live::strings)?;
        }
        if has("run") {
            command.run = Run::Script(change.read("run", Live::function)?);
        }
        command.players = read_players(&change)?;
        command.group = change.read("group", Live::optional_string)?.unwrap_or(command.group);
        change.read("help", Live::optional_string)?;
        Ok(Command { change: Some(change), ..command })
    }

    /// Its entry in the catalogue.
    fn help_id(&self) -> String {
        match self.system.as_ref().filter(|system| **system != FALLOUT) {
            // The core gives another system only the commands that are named for its pools.
            Some(_) if self.definition.is_none() => "help-pool".to_owned(),
            Some(system) => format!("help-{system}-{}", self.id),
            None => format!("help-{}", self.id),
        }
    }

    /// Whether one of its fields is as it was built in.
    fn is_built_in(&self, key: &str) -> bool {
        self.definition.as_ref().is_none_or(|rule| rule.source.built_in)
            && self.change.as_ref().is_none_or(|change| change.fields.get(key).is_nil())
    }

    pub fn summary(&self) -> Text {
        let written = self.definition.iter().chain(&self.change).find_map(|rule| rule.fields.get("help").string().ok());
        Text::written(&self.help_id(), written.map_or("", Id::as_str), self.is_built_in("help"))
    }

    /// One a line. A catalogue can have its own, as `examples-help-ID`.
    pub fn examples(&self) -> Text {
        Text::written(&format!("examples-{}", self.help_id()), &self.examples.join("\n"), self.is_built_in("example"))
    }

    pub fn help_for(&self, param: &Param) -> Text {
        let own = format!("{}.{}", self.help_id(), param.id);
        let built_in = self.definition.as_ref().is_none_or(|rule| rule.source.built_in);
        let shared = built_in && param.help.is_none() && !crate::base::text::has_message(&own);
        let id = if shared { format!("option-{}", param.id) } else { own };
        Text::written(&id, param.help.as_deref().unwrap_or_default(), built_in)
    }
}

fn read_players(rule: &Rule) -> Result<Option<Option<Rc<Permit>>>> {
    rule.read("players", |players| {
        players.given().map(|players| Ok(Permit::from_live(players)?.map(Rc::new))).transpose()
    })
}

fn read_words(rule: &Rule) -> Result<Vec<Param>> {
    let word = |word: &Live| match word.get("id").optional_string()? {
        Some(id) => Param::from_live(&id, word),
        None => Err(error!("toml-key-missing", key = "id")),
    };
    rule.read("words", |words| words.items()?.iter().map(word).collect())
}

fn read_options(rule: &Rule) -> Result<Vec<Param>> {
    let option = |(id, option): &(Id, Live)| match super::line::is_key(id) {
        true => Param::from_live(id, option).map_err(|error| rule.locate(id, error)),
        false => Err(error!("option-key-malformed", key = id)),
    };
    rule.read("options", |options| options.entries()?.iter().map(option).collect())
}
