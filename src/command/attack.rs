//! `attack`, `hit` and `damage`: harm that the program rolls, that a player announces, and that the GM deals.

use super::{Args, Command, Takes, test};
use crate::actor::{self, DamageType, Range};
use crate::dice::notation::Notation;
use crate::error::{Result, fail};
use crate::fallout::attack::{self, AttackOrder, AttackResult};
use crate::fallout::damage::{self, Amount, Blow, Place, Resisted};
use crate::fallout::stats::Mode;
use crate::fallout::{body, gear, health};
use crate::hooks::{Rating, Ratings};
use crate::names::{self, Id};
use crate::play::{Play, say};
use crate::rules::RuleKind;
use crate::text::Text;
use itertools::Itertools;
use serde_json::{Value, json};

const MAX_DAMAGE: i64 = 100_000;

pub fn commands() -> Vec<Command> {
    vec![
        Command::fallout("attack", "fight", run_attack)
            .optional_word("attacker", Takes::Actor)
            .word("target", Takes::Actor)
            .with(how_to_strike)
            .option("range", Takes::choice(Range::IDS))
            .option("at", Takes::Suggested(locations))
            .with(test::how_to_roll)
            .example("attack ada scav_1")
            .example("attack moss scav_2 range=long at=head buy=1 +sneak")
            .example("attack brick mole_rat faces=4,9"),
        Command::fallout("hit", "fight", run_hit)
            .optional_word("attacker", Takes::Actor)
            .word("target", Takes::Actor)
            .word("damage", Takes::Integer(0, MAX_DAMAGE))
            .option("fx", Takes::Integer(0, 1000))
            .with(how_to_strike)
            .option("at", Takes::Suggested(locations))
            .example("hit ada scav_1 5 fx=2 loc=10"),
        Command::fallout("damage", "fight", run_damage)
            .word("target", Takes::Actors)
            .word("amount", Takes::Rest)
            .option("type", Takes::choice(DamageType::IDS))
            .option("effects", Takes::Suggested(|play| Ok(play.rules.ids(RuleKind::Effect))))
            .option("fx", Takes::Integer(0, 1000))
            .option("at", Takes::Suggested(locations))
            .option("cover", Takes::Integer(0, 100))
            .option("dr", Takes::choice(Resisted::IDS))
            .option("by", Takes::Actor)
            .example("damage scav_1 3")
            .example("damage scav_2,scav_3 4cd type=energy effects=vicious,piercing1 at=torso"),
    ]
}

fn how_to_strike(command: Command) -> Command {
    command
        .option("with", Takes::Suggested(weapons))
        .option("mode", Takes::choice(Mode::IDS))
        .option("ammo", Takes::Integer(0, 1000))
        .option("ap", Takes::Integer(0, 1000))
        .option("loc", Takes::Suggested(locations))
        .option("cover", Takes::Integer(0, 100))
}

pub(super) fn weapons(play: &Play) -> Result<Vec<Id>> {
    let mut ids = Vec::new();
    for actor in &actor::all(play)?.0 {
        ids.extend(gear::weapons(play, actor)?.iter().map(|weapon| weapon.id.clone()));
    }
    Ok(ids.into_iter().unique().collect())
}

pub(super) fn locations(play: &Play) -> Result<Vec<Id>> {
    let plans = actor::all(play)?.0.iter().map(|actor| body::of(play, actor)).collect::<Result<Vec<_>>>()?;
    Ok(plans.iter().flat_map(|plan| plan.ids()).unique().collect())
}

fn location(play: &Play, args: &Args, key: &str, target: &Id) -> Result<Option<Id>> {
    args.text(key).map(|word| Ok(body::of(play, target)?.pick(&word)?.id.clone())).transpose()
}

fn attack_order(play: &Play, args: &Args) -> Result<AttackOrder> {
    let (attacker, target) = (args.actor_or_current(play, "attacker")?, args.word("target"));
    if args.has("at") && args.has("loc") {
        fail!("options-clash", first = "at", second = "loc");
    }
    Ok(AttackOrder {
        weapon: args.text("with").map(|word| gear::pick_weapon(play, &attacker, &word)).transpose()?,
        mode: args.text("mode").as_deref().map(Mode::pick).transpose()?,
        range: args.text("range").as_deref().map(Range::pick).transpose()?,
        called: location(play, args, "at", &target)?,
        location: location(play, args, "loc", &target)?,
        ammo: args.count("ammo"),
        ap: args.count("ap"),
        cover: args.integer("cover"),
        attacker,
        target,
        ..AttackOrder::default()
    })
}

/// What harm has left of its target.
fn aftermath(play: &Play, target: &Id, dealt: i64) -> Result<Value> {
    let (hp, injuries) = (health::hp(play, target)?.0, health::injury_count(play, target)?.0);
    Ok(json!({ "dealt": dealt, "hp": hp, "injuries": injuries, "down": !health::is_up(play, target)? }))
}

fn attack_result(play: &Play, target: &Id, attack: AttackResult) -> Result<Value> {
    let mut result = aftermath(play, target, attack.dealt.damage)?;
    result["hit"] = json!(attack.hit);
    result["difficulty"] = json!(attack.difficulty);
    result["damage_dice"] = json!(attack.dealt.dice);
    if let Some(test) = attack.test {
        result["test"] = test.to_json();
    }
    Ok(result)
}

fn run_attack(play: &Play, args: &Args) -> Result<Value> {
    let order = AttackOrder { test: test::order(play, args)?, ..attack_order(play, args)? };
    attack_result(play, &args.word("target"), attack::run(play, order)?)
}

fn run_hit(play: &Play, args: &Args) -> Result<Value> {
    let order = AttackOrder { announced: Some((args.count("damage"), args.count("fx"))), ..attack_order(play, args)? };
    attack_result(play, &args.word("target"), attack::run(play, order)?)
}

/// Reads typed effects or qualities, such as `vicious,piercing1`.
pub(super) fn ratings(play: &Play, text: &str, kind: RuleKind) -> Result<Ratings> {
    let ids = play.rules.ids(kind);
    let rating = |text| {
        let rating = Rating::parse(text)?;
        Ok(Rating { id: names::pick(&rating.id, kind.id(), &ids)?, ..rating })
    };
    super::list_items(text).map(rating).collect()
}

/// Reads `3`, `4cd`, `2+3cd`, or any other dice, whose total is the damage.
fn amount(play: &Play, text: &str, effects: Option<i64>) -> Result<Amount> {
    let notation = Notation::parse(text)?;
    let Some(dice) = notation.combat_dice() else {
        let total = play.roll_notation(&notation, None)?.total();
        return Ok(Amount::Flat(super::read_integer("", &total.to_string(), 0, MAX_DAMAGE)?, effects.unwrap_or(0)));
    };
    if effects.is_some() {
        fail!("effects-are-rolled");
    }
    let mut flat = 0;
    for part in text.split('+').map(str::trim) {
        let count = part.to_lowercase().replace("cd", "").replace("dc", "");
        match count.trim().parse::<u16>() {
            Ok(number) if count.len() == part.len() => flat += i64::from(number),
            Err(_) if !count.is_empty() => fail!("damage-malformed", text = text),
            _ => {}
        }
    }
    Ok(Amount::Dice(dice, flat))
}

fn run_damage(play: &Play, args: &Args) -> Result<Value> {
    let targets = args.texts("target");
    let first = &targets[0];
    let kind = args.text("type").as_deref().map(DamageType::pick).transpose()?.unwrap_or_default();
    let mut blow =
        Blow::new("gm", args.text("by").as_ref(), kind, amount(play, &args.word("amount"), args.integer("fx"))?);
    blow.effects = ratings(play, &args.word("effects"), RuleKind::Effect)?;
    blow.place = Place::from_live(play, first, args.get("at"), blow.place)?;
    blow.cover = Some(args.count("cover"));
    blow.resisted = args.text("dr").as_deref().map(Resisted::pick).transpose()?.unwrap_or_default();
    say!(play, "damage-heading", targets = Text::list(targets.iter().map(|id| actor::name(play, id))));
    let dealt = damage::strike(play, &blow, &targets)?;
    aftermath(play, first, dealt.damage)
}
