//! What a script says, refuses and asks.

use super::ScriptContext;
use crate::base::error::{Error, Result};
use crate::base::names;
use crate::base::text::{Audience, Marked, Text, Tone, msg};
use crate::host::command::Param;
use crate::host::hooks::{Live, Member, Params, action, method};
use crate::host::play::Play;
use crate::host::seat;

impl ScriptContext {
    fn say(&self, play: &Play, params: &Params, dress: impl Fn(Text) -> Text) -> Result<Live> {
        if play.is_heard_by(&self.rule) {
            let worded = |words: &Live| words.wording(play, &params[1]).map(&dress);
            let (text, mark) = (worded(&params[0])?, &params[2]);
            let line = match mark {
                // Scripts that are older than audiences may have anything here.
                Live::String(_) => {
                    let audience = mark.variant().inspect_err(|error| play.hint(error.message.clone()));
                    text.seen_by(audience.unwrap_or_default(), None)
                }
                Live::Table(_) => Text::Marked(Box::new(Marked {
                    text,
                    audience: mark.only(&["audience", "actor", "otherwise"])?.get("audience").variant()?,
                    actor: mark.get("actor").given().map(|actor| actor.actor_id(play)).transpose()?,
                    otherwise: mark.get("otherwise").given().map(worded).transpose()?,
                })),
                // Even where a player reads all that their own command says, what a GM's rule adds is the GM's.
                _ if self.hook.is_some() && self.rule.is_the_gms() => text.seen_by(Audience::Gm, None),
                _ => text,
            };
            play.say(|| line);
        }
        Ok(Live::Nil)
    }

    /// The same in a rehearsal and in the run that follows it, whatever the dice.
    fn occasion(&self) -> String {
        let [holder, target] = [&self.holder, &self.context.target].map(|id| id.as_deref().unwrap_or_default());
        format!("{} {holder} {target}", self.rule.id)
    }

    fn ask(&self, play: &Play, question: &Live) -> Result<Live> {
        question.only(&["id", "text", "type", "choices", "min", "max", "default", "read", "whose", "among"])?;
        let id = question.get("id").optional_string()?.filter(|id| play.rules.option(id).is_some());
        if let Some(given) = id.as_ref().and_then(|id| play.orders().option(id).cloned()) {
            return Ok(given);
        }
        let param = Param::from_live(id.as_deref().unwrap_or("answer"), question)?;
        let mut asked = param.question(play, question.get("text").wording(play, &Live::Nil)?)?;
        if let Some(whose) = question.get("whose").given() {
            asked = asked.put_to(&whose.actor_id(play)?);
        }
        if let Some(among) = question.get("among").given().filter(|_| play.can_prompt()) {
            let ctx = Live::object(self.clone());
            let answers = play.looking(|| play.deeper(|| among.function()?.call(play, &[ctx])))?;
            asked = param.listed(play, asked, self.occasion(), &answers)?;
        }
        let is_assumed = play.what_if.get().is_some() && self.rule.is_the_gms() && play.orders().answers.is_empty();
        if let Some(default) = param.default.as_ref().filter(|_| is_assumed) {
            play.caveat(msg!(
                "odds-default",
                rule = self.rule.name(),
                default = default.to_text(play),
                option = &param.id
            ));
        }
        let read = question.get("read").given().map(Live::function).transpose()?;
        play.ask(&param.id, asked, param.default.clone(), |reply| match &read {
            Some(read) => play.deeper(|| read.call(play, &[reply.into()])),
            None => param.read(play, reply),
        })
    }
}

const WORDS: &str = "(text: string|Text, args?: table)";
const LINE: &str = "(text: string|Text, args?: table, audience?: Audience|LineMark)";

pub(super) const TALK: &[Member<ScriptContext>] = &[
    action(
        "say",
        LINE,
        "Prints a line, which is the GM's unless it has an `audience`. Each `{name}` in it is filled from `args`.",
        |play, ctx, params| ctx.say(play, params, |text| text),
    ),
    action("note", LINE, "Prints an indented line under this rule's name.", |play, ctx, params| {
        ctx.say(play, params, |text| Text::join([ctx.rule.name().tone(Tone::Warning), text], ": ").indented())
    }),
    action(
        "refuse",
        WORDS,
        "Stops the command in this rule's name, unless the GM says `force=yes`.",
        |play, ctx, params| {
            Ok(play.refuse(Text::join([ctx.rule.name(), params[0].wording(play, &params[1])?], ": "))?.into())
        },
    ),
    action(
        "refuse_out_of_turn",
        WORDS,
        "Like `refuse`, for acting on another's turn. `odds` go on, as if the turn had come.",
        |play, ctx, params| {
            Ok(play
                .refuse_out_of_turn(Text::join([ctx.rule.name(), params[0].wording(play, &params[1])?], ": "))?
                .into())
        },
    ),
    method(
        "fail",
        "(text: string|Text, args?: table): nil",
        "Stops the command because what the GM typed cannot be used.",
        |play, _, params| Err(Error::new(params[0].wording(play, &params[1])?).for_the_gm()),
    ),
    method(
        "pick",
        "(word: string, what: string, ids: string[], advice?: string|Text): string",
        "The id that a typed word means, or a nearest-match error, which ends with `advice`.",
        |play, _, params| {
            let word = params[0].string()?;
            let advice = params[3].given().map(|advice| advice.wording(play, &Live::Nil)).transpose()?;
            let picked = names::pick(word, params[1].string()?, &seat::nameable(play, word, params[2].strings()?)?);
            let advised = |mut error: Error| {
                error.message = Text::join([error.message.clone()].into_iter().chain(advice), " ");
                error.for_the_gm()
            };
            Ok(picked.map_err(advised)?.into())
        },
    ),
    method(
        "matches",
        "(word: string, ids: string[]): string[]",
        "The ids among which `pick` would choose: none, one, or several if the word is ambiguous.",
        |play, _, params| {
            let word = params[0].string()?;
            Ok(Live::list(names::matches(word, &seat::nameable(play, word, params[1].strings()?)?)))
        },
    ),
    action(
        "ask",
        "(question: Question): any",
        "Asks the GM or, at a browser, the player of the actor `whose`. With nobody at a prompt, the answer is the option named by `id`, or `answer=`, or `default`.",
        |play, ctx, params| ctx.ask(play, &params[0]),
    ),
];
