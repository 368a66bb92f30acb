//! What the base rules add to `ctx`, for scripts.

pub mod actors;
pub mod results;

use super::combat::Combat;
use super::cost::Payment;
use super::damage::{self, Amount, Blow, Place};
use super::stats::Pair;
use super::test::{self, Announced, Assistant, TestOrder};
use super::{ap, attack, gear, harm};
use crate::base::error::{Error, Result, fail};
use crate::base::names::Id;
use crate::base::text::{Text, Tone, msg};
use crate::host::actor::{self, DamageType};
use crate::host::hooks::Cost;
use crate::host::hooks::{Live, Member, Number, Params, Ratings, ScriptContext, action, field, method};
use crate::host::play::Play;
use crate::host::rules::giving_way::Space;
use crate::host::rules::{Rule, RuleKind};
use results::{Of, with_fields};
use serde_json::json;
use std::rc::Rc;

pub fn optional_actor(play: &Play, live: &Live) -> Result<Option<Id>> {
    live.given().map(|actor| actor.actor_id(play)).transpose()
}

fn deal(play: &Play, ctx: &ScriptContext, params: &Params) -> Result<Live> {
    let order = params[0].only(&[
        "target",
        "dice",
        "amount",
        "effect_count",
        "type",
        "effects",
        "location",
        "by",
        "source",
        "dr",
        "cover",
        "label",
    ])?;
    let targets = match order.get("target") {
        Live::List(targets) => targets.iter().map(|target| target.actor_id(play)).collect::<Result<_>>()?,
        target => vec![target.actor_id(play)?],
    };
    let Some(first) = targets.first() else { return Ok(json!({ "dealt": 0, "kills": 0 }).into()) };
    let flat = order.get("amount").integer_or(0)?;
    let amount = match order.get("dice").given() {
        Some(dice) => Amount::Dice(dice.integer()?, flat),
        None => Amount::Flat(flat, order.get("effect_count").integer_or(0)?),
    };
    let kind = DamageType::from_live(play, order.get("type"))?.unwrap_or_default();
    let source = order.get("source").optional_string()?.unwrap_or_else(|| ctx.rule.id.clone());
    let mut blow = Blow::new(&source, optional_actor(play, order.get("by"))?.as_ref(), kind, amount);
    blow.effects = Ratings::from_live(order.get("effects"))?;
    blow.place = Place::from_live(play, first, order.get("location"), blow.place)?;
    blow.resisted = order.get("dr").given().map(Live::variant).transpose()?.unwrap_or_default();
    blow.cover = if order.get("cover").is_true() { None } else { Some(0) };
    let label = order.get("label").given().map(|label| label.wording(play, &Live::Nil)).transpose()?;
    damage::say_source(play, &targets, label.unwrap_or_else(|| ctx.rule.name()));
    let strike =
        || damage::strike(play, &blow, &targets).map(|dealt| json!({ "dealt": dealt.damage, "kills": dealt.kills }));
    Ok(with_fields(play, Of::Damage, strike)?.into())
}

fn strike(play: &Play, _: &ScriptContext, params: &Params) -> Result<Live> {
    let given = params[0].only(&["attacker", "target", "action", "weapon", "ap"])?;
    let attacker = given.get("attacker").actor_id(play)?;
    let weapon = given.get("weapon").optional_string()?;
    let order = attack::AttackOrder {
        target: given.get("target").actor_id(play)?,
        weapon: weapon.map(|id| gear::pick_weapon(play, &attacker, &id)).transpose()?,
        granted: Some(given.get("action").string()?.clone()),
        ap: given.get("ap").integer_or(0)?.max(0),
        attacker,
        ..attack::AttackOrder::default()
    };
    let strike = || {
        let dealt = play.deeper(|| attack::run(play, order))?.dealt;
        Ok(json!({ "dice": dealt.dice, "dealt": dealt.damage, "kills": dealt.kills }))
    };
    Ok(with_fields(play, Of::Attack, strike)?.into())
}

fn run_test(play: &Play, _: &ScriptContext, params: &Params) -> Result<Live> {
    let order = params[0].only(&[
        "actor",
        "target",
        "skill",
        "tn",
        "tag",
        "label",
        "difficulty",
        "complication_range",
        "action",
        "extra_action",
        "dice",
        "buy",
        "assistants",
        "roll",
        "successes",
        "complications",
        "luck",
        "resisted_by",
        "count_only",
    ])?;
    let number = |key| order.get(key).given().map(Live::integer).transpose();
    let bounded = |key, least: i64| Ok::<_, Error>(number(key)?.map(|number| number.clamp(least, 100)));
    let (tn, skill) = (bounded("tn", 0)?, order.get("skill"));
    // Without a TN, there must be a sheet to read one from.
    let actor =
        if tn.is_some() { optional_actor(play, order.get("actor"))? } else { Some(order.get("actor").actor_id(play)?) };
    let skill = if tn.is_some() { skill.optional_string()? } else { Some(skill.string()?.clone()) };
    let (resisted_by, count_only) = (order.get("resisted_by").optional_string()?, order.get("count_only").is_true());
    let usual = if resisted_by.is_some() || count_only { 0 } else { 1 };
    let difficulty = match order.get("difficulty").integer_or(usual)? {
        0 if usual == 0 => Number::default(),
        base => Number::new("base", base),
    };
    let (complications, luck) = (bounded("complications", 0)?.unwrap_or(0), bounded("luck", 0)?.unwrap_or(0));
    let assistant = |actor: &Live| Ok(Assistant::Actor(actor.actor_id(play)?, None));
    let test = TestOrder {
        pair: skill.map(|words| Pair::pick(play, &words, actor.as_ref())).transpose()?,
        actor: actor.clone(),
        target: optional_actor(play, order.get("target"))?,
        label: order.get("label").given().map(|label| label.wording(play, &Live::Nil)).transpose()?,
        action: order.get("action").optional_string()?.unwrap_or("test".into()),
        difficulty,
        tn,
        tag: bounded("tag", 0)?,
        complication_range: bounded("complication_range", 0)?,
        extra_action: order.get("extra_action").is_true(),
        dice: bounded("dice", 1)?,
        buy: bounded("buy", 0)?.unwrap_or(0),
        assistants: order.get("assistants").items()?.iter().map(assistant).collect::<Result<_>>()?,
        roll_anyway: order.get("roll").is_true() || count_only,
        announced: number("successes")?.map(|count| Announced { complications, luck, ..Announced::successes(count) }),
        count_only,
        ..TestOrder::default()
    };
    let Some(skill) = resisted_by else {
        return Ok(with_fields(play, Of::Test, || Ok(play.deeper(|| test::run(play, test))?.to_json()))?.into());
    };
    let opponent = order.get("target").actor_id(play)?;
    let pair = Pair::pick(play, &skill, Some(&opponent))?;
    let opposing = TestOrder { target: actor, ..TestOrder::new(&opponent, "test", pair, Number::default()) };
    Ok(with_fields(play, Of::Test, || Ok(play.deeper(|| test::opposed(play, test, opposing))?.0.to_json()))?.into())
}

fn fact(play: &Play, _: &ScriptContext, params: &Params) -> Result<Live> {
    let id = &play.rules.meant(Space::Option, params[0].string()?);
    if !play.rules.facts.contains_key(id) {
        return Err(crate::base::names::unknown(id, "option", play.rules.facts.keys()));
    }
    Ok(play.fact(id)?.into())
}

/// A rule's words, or else its summary, after its holder, name and rank.
fn reminder(play: &Play, ctx: &ScriptContext, params: &Params) -> Result<Text> {
    let words = params[0].given().map_or(Ok(ctx.rule.summary()), |words| words.wording(play, &params[1]))?;
    let rank = (ctx.rule.fields.get("ranks").integer_or(1)? > 1).then(|| Text::from(ctx.rank));
    let rule = Text::join([ctx.rule.name()].into_iter().chain(rank), " ").tone(Tone::Warning);
    let source = Text::list(ctx.holder.iter().map(|holder| actor::name(play, holder)).chain([rule]));
    Ok(msg!("reminder", source = source, words = words))
}

fn remind(play: &Play, ctx: &ScriptContext, params: &Params) -> Result<Live> {
    let line = reminder(play, ctx, params)?;
    play.say(|| line.indented());
    Ok(Live::Nil)
}

fn hint(play: &Play, ctx: &ScriptContext, params: &Params) -> Result<Live> {
    let line = reminder(play, ctx, params)?;
    Ok(play.hint_once(&[ctx.holder.as_deref().unwrap_or_default(), &ctx.rule.id], || line)?.into())
}

fn add_actor(play: &Play, _: &ScriptContext, params: &Params) -> Result<Live> {
    let sheet = super::foes::from_script(play, &params[0])?;
    Ok(Live::actor(&crate::fallout::sheet_file::enter(play, sheet)?))
}

fn all_perks(play: &Play, _: &ScriptContext) -> Result<Live> {
    let language = play.rules.language.get();
    let describe = |perk: &Rc<Rule>| {
        Ok(Live::table([
            ("id", (&perk.id).into()),
            ("kind", perk.fields.get("kind").optional_string()?.unwrap_or("automatic".into()).into()),
            ("name", perk.name().plain(language).into()),
            ("ranks", perk.fields.get("ranks").integer_or(1)?.into()),
            ("requires", Live::Table(perk.fields.get("requires").entries()?.to_vec())),
            ("summary", perk.summary().plain(language).into()),
        ]))
    };
    let switches = play.switches()?;
    let perks = play.rules.rules.values().filter(|rule| rule.kind == RuleKind::Perk && switches.is_on(rule));
    Ok(Live::List(perks.map(describe).collect::<Result<_>>()?))
}

const REMINDER: &str = "(text?: string|Text, args?: table)";

pub const CONTEXT: &[Member<ScriptContext>] = &[
    gear::thing_script::THINGS,
    gear::thing_script::SAMPLE,
    gear::thing_script::PICK_THING,
    gear::thing_script::ADD_THING,
    method(
        "fact",
        "(id: string): boolean?",
        "What the GM has said of a fact; nil if nothing. Unlike `ctx.facts`, it gives no hint.",
        fact,
    ),
    method("is_defined", "(rule: string): boolean", "Whether any script defines a rule.", |play, _, params| {
        Ok(play.rules.rule(params[0].string()?).is_some().into())
    }),
    method("is_on", "(rule: string): boolean", "Whether a rule is switched on.", |play, _, params| {
        Ok(play.switches()?.is_on(play.rules.known_rule(&play.rules.meant(Space::Rule, params[0].string()?))?).into())
    }),
    action("remind", REMINDER, "Prints the holder and this rule, then `text` or else the rule's summary.", remind),
    action("hint", REMINDER, "Like `remind`, for what may not matter: it comes last, and only once a scene.", hint),
    action(
        "add_actor",
        "(sheet: table): Actor",
        "Brings someone into the game. The table has the keys of a sheet file.",
        add_actor,
    ),
    field(
        "all_perks",
        "{ id: string, name: string, summary: string, kind: string, ranks: integer, requires: table }[]",
        "Every perk that is switched on.",
        all_perks,
    ),
    field("in_combat", "boolean", "Whether a 2d20 combat is on.", |play, _| Ok(play.game::<Combat>()?.is_on().into())),
    field("round", "integer", "Its round; 0 outside one and in the opening turn.", |play, _| {
        Ok(play.game::<Combat>()?.round.into())
    }),
    field("turn", "Actor?", "Whose turn it is.", |play, _| {
        Ok(play.game::<Combat>()?.current.as_ref().map(Live::actor).into())
    }),
    field("ap", "{ group: integer, gm: integer, max: integer }", "The AP pools.", |play, _| {
        let pools = ap::pools(play)?;
        Ok(json!({ "group": pools.group + pools.spare, "gm": pools.gm, "max": ap::max(play)? }).into())
    }),
    action(
        "add_ap",
        "(pool: \"group\"|\"gm\", amount: integer)",
        "Adds to a pool, or takes from it.",
        |play, _, params| Ok(ap::bank(play, params[0].variant()?, params[1].integer()?)?.into()),
    ),
    action(
        "pay",
        "(payer: Actor, cost: table<string, integer>)",
        "Charges a cost in this rule's name, or refuses the command.",
        |play, ctx, params| {
            Ok(Cost::from_live(&play.rules, &params[1])?
                .pay(play, Some(&params[0].actor_id(play)?), &ctx.context, &ctx.rule.id)?
                .into())
        },
    ),
    method(
        "can_pay",
        "(payer: Actor, cost: table<string, integer>): boolean",
        "Whether `pay` would succeed.",
        |play, ctx, params| {
            Ok(Cost::from_live(&play.rules, &params[1])?
                .is_affordable(play, Some(&params[0].actor_id(play)?), &ctx.context, &ctx.rule.id)?
                .into())
        },
    ),
    action(
        "absorb",
        "(amount: integer): integer",
        "At `hit.resisted`: takes up to `amount` off the hit in this rule's name, and gives how much that was. To send it \
         elsewhere, take that from a thing, or pass it to `ctx.damage:add_hit` with `dr = false`.",
        |play, ctx, params| match ctx.context.field("hit").and_then(|hit| hit.downcast::<harm::Hit>()) {
            Some(hit) => Ok(hit.absorb(play, &ctx.rule, params[0].integer()?)?.into()),
            None => fail!("absorb-out-of-place"),
        },
    ),
    action(
        "report",
        "(field: string, value: integer|boolean|string)",
        "Fills in a field that a rule's `results` declare. Numbers that are reported for one result add up.",
        |play, _, params| Ok(results::report(play, params[0].string()?, &params[1])?.into()),
    ),
    action(
        "run_test",
        "(test: { actor?: Actor, skill?: string, tn?: integer, tag?: integer, label?: string|Text, \
         difficulty?: integer, complication_range?: integer, target?: Actor, action?: string, extra_action?: boolean, \
         dice?: integer, buy?: integer, assistants?: Actor[], roll?: boolean, successes?: integer, \
         complications?: integer, luck?: integer, resisted_by?: string, count_only?: boolean }): table",
        "Makes a 2d20 test that uses no action, and gives `passed`, `successes`, `complications`, `ap`, `tn`, `dice` and \
         `difficulty`. `skill` may be a pair, such as `str+speech`. With a `tn` it needs no skill, nor an actor, and \
         `label` says what it is. `successes`, with `complications` and `luck`, is what a player has announced. With \
         `resisted_by`, a skill, `target` opposes it. With `count_only` no verdict is shown and no AP are earned.",
        run_test,
    ),
    action(
        "deal",
        "(damage: { target: Actor|Actor[], dice?: integer, amount?: integer, effect_count?: integer, type?: DamageType, \
         effects?: table, location?: string, by?: Actor, source?: string, label?: string|Text, dr?: \"all\"|\"without_gear\"|\"none\", \
         cover?: boolean }): { dealt: integer, kills: integer }",
        "Deals damage that is no attack: `dice` combat dice plus `amount`, rolled once for all targets. It is shown under `label`, or this rule's name.",
        deal,
    ),
    action(
        "strike",
        "(attack: { attacker: Actor, target: Actor, action: string, weapon?: string, ap?: integer }): \
         { dice: integer, dealt: integer, kills: integer }",
        "An attack that hits with no action and no test. Its damage has every bonus; `action` names it to other rules.",
        strike,
    ),
];
