//! `ctx`: what a script is handed each time that it runs.

mod dice;
mod facts;
mod host;
mod talk;

use super::Members;
use super::offers::Taken;
use super::{Class, Context, Hook, Live, Member, Params, Saved, field, method};
use crate::base::error::{Result, fail};
use crate::base::names::{self, Id};
use crate::campaign::GAME;
use crate::host::Parts;
use crate::host::actor;
use crate::host::play::Play;
use crate::host::rules::Rule;
use crate::host::rules::giving_way::Space;
use crate::host::seat;
pub use facts::Facts;
use std::rc::Rc;

#[derive(Clone)]
pub struct ScriptContext {
    pub rule: Rc<Rule>,
    /// `None` in a command.
    pub hook: Option<Rc<Hook>>,
    pub context: Rc<Context>,
    pub holder: Option<Id>,
    pub rank: i64,
    pub variant: Option<Id>,
}

impl ScriptContext {
    /// The `ctx` of a command, or of another function of a rule that no hook calls.
    pub fn outside_hooks(rule: Rc<Rule>, context: Context) -> Live {
        Live::object(ScriptContext {
            rule,
            hook: None,
            context: Rc::new(context),
            holder: None,
            rank: 1,
            variant: None,
        })
    }

    fn state_of(&self, play: &Play, params: &Params) -> Result<Live> {
        let rule = match params[1].optional_string()? {
            Some(id) => play.rules.known_rule(&play.rules.meant(Space::Rule, &id))?,
            None => &self.rule,
        };
        let key = match &params[0] {
            Live::Nil => return Ok(Live::state(Saved::key_of(&GAME, &rule.id), &rule.state)),
            Live::Object(object) if let Some(key) = object.state_key(&rule.id) => key,
            actor => Saved::key_of(&actor.actor_id(play)?, &rule.id),
        };
        // A perk's `state` describes one holder's; any other rule's describes the game's.
        Ok(if rule.kind.is_held() { Live::state(key, &rule.state) } else { Live::state(key, &Rc::default()) })
    }
}

const ABOUT: &[Member<ScriptContext>] = &[
    field("holder", "Actor", "Who holds this perk, trait or condition; nil in other rules.", |_, ctx| {
        Ok(ctx.holder.as_ref().map(Live::actor).into())
    }),
    field("rank", "integer", "The perk's rank, or the effect's rating.", |_, ctx| Ok(ctx.rank.into())),
    field("variant", "string?", "What stands in brackets after an effect or quality.", |_, ctx| {
        Ok(ctx.variant.clone().into())
    }),
    field("state", "table", "This rule's saved state; a perk has one for each holder.", |_, ctx| {
        Ok(Live::state(Saved::key_of(ctx.holder.as_ref().unwrap_or(&GAME), &ctx.rule.id), &ctx.rule.state))
    }),
    method(
        "state_of",
        "(subject: Actor|Weapon|Thing|Zone|nil, rule?: string): table",
        "The saved state that this rule, or another, keeps on an actor, a weapon, a zone or (nil) on the game.",
        |play, ctx, params| ctx.state_of(play, params),
    ),
    field("facts", "Facts", "What only the GM knows; false unless they say so.", |_, ctx| {
        Ok(Live::object(Facts { holder: ctx.holder.clone(), rule: ctx.rule.clone() }))
    }),
    method(
        "option",
        "(id: string): any",
        "The value of an option that a rule has added to commands.",
        |play, _, params| {
            let id = &play.rules.meant(Space::Option, params[0].string()?);
            let Some(option) = play.rules.option(id) else {
                return Err(names::unknown(id, "option", play.rules.option_ids()));
            };
            Ok(play.orders().option(id).or(option.param.default.as_ref()).cloned().into())
        },
    ),
    method("setting", "(id: string): any", "The present value of a setting.", |play, _, params| {
        Ok(play.setting(&play.rules.meant(Space::Setting, params[0].string()?))?.into())
    }),
    method(
        "took",
        "(offer: string): boolean",
        "Whether an offer was taken in this test or attack.",
        |play, _, params| {
            let id = params[0].string()?;
            if !play.rules.offers.contains(id) {
                return Err(names::unknown(id, "offer", &play.rules.offers));
            }
            Ok(play.game::<Taken>()?.0.contains_key(id).into())
        },
    ),
    field(
        "system",
        "string",
        "The system in play. To the handlers, commands and tactics of a base, that base.",
        |play, ctx| {
            let system = play.system()?;
            Ok(if play.rules.builds_on(&system, &ctx.rule.id) { ctx.rule.id.clone() } else { system }.into())
        },
    ),
    field(
        "base_system",
        "string",
        "The system in play or, if it is built on others, the one at the bottom.",
        |play, _| Ok(play.rules.root(&play.system()?).into()),
    ),
    field("actors", "Actor[]", "Everyone in the game, in order of entry.", |play, _| {
        Ok(Live::list(actor::all(play)?.0.iter().map(Live::actor)))
    }),
    method("find", "(name: string): Actor", "The actor with this id or name.", |play, _, params| {
        Ok(Live::actor(&params[0].actor_id(play)?))
    }),
    field(
        "for_gm",
        "boolean",
        "False when the command is a player's, or its answer is for the table's display.",
        |play, _| Ok(play.is_for_gm().into()),
    ),
    method(
        "plays",
        "(actor: Actor): boolean",
        "Whether whoever typed the command plays this actor. The GM plays all.",
        |play, _, params| Ok(seat::plays(play, &params[0].actor_id(play)?)?.into()),
    ),
    method(
        "knows",
        "(actor: Actor): boolean",
        "Whether they know of this actor, who may be hidden.",
        |play, _, params| Ok(seat::knows(play, &params[0].actor_id(play)?)?.into()),
    ),
    field(
        "heard",
        "boolean",
        "False when nothing said will be read: long wording can be skipped. In odds, your own rules see what they would in play.",
        |play, ctx| Ok(play.is_heard_by(&ctx.rule).into()),
    ),
];

impl Class for ScriptContext {
    const NAME: &str = "Context";
    const HELP: &str =
        "`ctx`, the first argument of every handler. Each hook adds its own fields, and a command adds `args`.";
    const ACTS_ON_THE_GAME: bool = true;
    const MEMBERS: &[&[Member<Self>]] = &[ABOUT, dice::DICE, talk::TALK, host::HOST];

    fn added(parts: &Parts) -> Members<Self> {
        parts.context
    }

    fn own_field(&self, play: &Play, name: &str) -> Result<Option<Live>> {
        match (self.context.field(name), &self.hook) {
            (None, Some(hook)) if Self::member(play.rules.parts, name).is_none() => {
                if !hook.has_field(name) && play.rules.hooks.values().any(|other| other.has_field(name)) {
                    fail!("field-not-here", field = name, hook = &hook.id);
                }
                Ok(hook.has_field(name).then_some(Live::Nil))
            }
            (found, _) => Ok(found),
        }
    }

    fn own_fields(&self, _: &Play) -> Vec<Id> {
        let declared = self.hook.iter().flat_map(|hook| hook.fields()).map(|field| field.0.into());
        declared.chain(self.context.fields.iter().map(|field| field.0.clone())).collect()
    }
}
