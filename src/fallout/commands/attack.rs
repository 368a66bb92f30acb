//! `attack`, `hit`, `miss` and `damage`: harm that the program rolls, that a player announces, and that the GM deals.

use crate::base::error::{Result, error, fail};
use crate::base::names::{self, Id};
use crate::base::text::{Text, Tone, msg};
use crate::base::typed::within;
use crate::dice::notation::Notation;
use crate::fallout::api::results::{Of, with_fields};
use crate::fallout::attack::{self, AttackOrder, AttackResult};
use crate::fallout::commands::combat::zones::{places, zone_named};
use crate::fallout::commands::combat::{crowd, may_end_turn, then_next};
use crate::fallout::commands::test;
use crate::fallout::damage::{self, Amount, Blow, Place, Resisted};
use crate::fallout::stats::Mode;
use crate::fallout::zones::movement::{self, Destination, Journey};
use crate::fallout::{actions, body, combat, gear, health, targets};
use crate::host::actor::{self, DamageType, Range};
use crate::host::command::{Args, Command, Parties, Takes};
use crate::host::hooks::{Rating, Ratings};
use crate::host::play::{Play, say};
use crate::host::rules::RuleKind;
use crate::host::seat;
use itertools::Itertools;
use serde_json::{Value, json};

const MAX_DAMAGE: i64 = 100_000;

pub fn commands() -> Vec<Command> {
    vec![
        Command::fallout("attack", "fight", |play, args| with_fields(play, Of::Attack, || run_attack(play, args)))
            .about(parties)
            .optional_word("attacker", Takes::Actors)
            .optional_word("target", Takes::Suggested(places))
            .with(how_to_strike)
            .option("move", Takes::Suggested(places))
            .option("at", Takes::Suggested(locations))
            .with(test::how_to_roll)
            .example("attack ada scav_1")
            .example("attack moss scav_2 range=long at=head buy=1 +sneak")
            .example("attack brick mole_rat faces=4,9")
            .example("attack scav_1-3 juno,moss"),
        Command::fallout("hit", "fight", |play, args| {
            with_fields(play, Of::Attack, || run_announced(play, args, Some((args.count("damage"), args.count("fx")))))
        })
        .about(parties)
        .optional_word("attacker", Takes::Actor)
        .optional_word("target", Takes::Suggested(places))
        .word("damage", Takes::Integer(0, MAX_DAMAGE))
        .option("fx", Takes::Integer(0, 1000))
        .option("earned", Takes::Integer(0, 100))
        .with(how_to_strike)
        .option("at", Takes::Suggested(locations))
        .option_unless_taken("move", Takes::Suggested(places))
        .with(test::how_it_was_rolled)
        .example("hit ada scav_1 5 fx=2 loc=10")
        .example("hit ada scav_2 5 buy=1 complications=1 earned=2 luck=1 ammo=1"),
        Command::fallout("miss", "fight", |play, args| {
            with_fields(play, Of::Attack, || run_announced(play, args, None))
        })
        .about(parties)
        .optional_word("attacker", Takes::Actor)
        .optional_word("target", Takes::Suggested(places))
        .option("with", Takes::Suggested(weapons))
        .option("mode", Takes::choice(Mode::IDS))
        .option("ammo", Takes::Integer(0, 1000))
        .with(may_end_turn)
        .option_unless_taken("at", Takes::Suggested(locations))
        .option_unless_taken("range", Takes::choice(Range::IDS))
        .option_unless_taken("move", Takes::Suggested(places))
        .with(test::how_it_was_rolled)
        .example("miss ada scav_1")
        .example("miss ada scav_1 buy=1 complications=1"),
        Command::fallout("damage", "fight", |play, args| with_fields(play, Of::Damage, || run_damage(play, args)))
            .word("target", Takes::Actors)
            .word("amount", Takes::Rest)
            .option("type", Takes::Name("damage_type", DamageType::ids))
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
        .option("range", Takes::choice(Range::IDS))
        .with(may_end_turn)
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

/// Who attacks, and whom if that is said. One name alone is the target, unless it is a friend of whoever is acting.
fn sides(play: &Play, args: &Args) -> Result<(Vec<Id>, Vec<Id>)> {
    let named = args.one_or_more("attacker");
    let acting = combat::acting(play)?.filter(|acting| seat::may_mean(play, acting));
    let attackers = match (named.as_slice(), acting) {
        ([], None) => fail!("attack-needs-two"),
        ([], Some(acting)) => vec![acting],
        ([target], Some(acting))
            if !args.has("target") && actor::side(play, target)? != actor::side(play, &acting)? =>
        {
            return Ok((vec![acting], named));
        }
        ([_], None) if !args.has("target") && play.is_for_gm() => fail!("attack-needs-two"),
        _ => named,
    };
    let Some(word) = args.text("target") else { return Ok((attackers, Vec::new())) };
    let aimed_at = match zone_named(play, &word)? {
        Some(zone) => {
            vec![targets::in_zone(play, &attackers[0], &zone)?.ok_or_else(|| error!("zone-empty", zone = zone))?]
        }
        None => actor::find_many(play, &word)?,
    };
    Ok((attackers, aimed_at))
}

fn parties(_: &Command, play: &Play, args: &Args) -> Result<Parties> {
    let (actors, named) = sides(play, args)?;
    let targets = if named.is_empty() { Vec::from_iter(targets::usual(play, &actors[0])?) } else { named };
    Ok(Parties { actors, targets })
}

/// The attack of one actor on one target: the one named, or else their usual one.
fn single_order(play: &Play, args: &Args, attacker: &Id, named: &[Id]) -> Result<AttackOrder> {
    let target = match named {
        [] => targets::usual(play, attacker)?.ok_or_else(|| error!("no-enemy-standing"))?,
        [target] => target.clone(),
        _ => fail!("one-target-only"),
    };
    attack_order(play, args, attacker.clone(), target)
}

fn attack_order(play: &Play, args: &Args, attacker: Id, target: Id) -> Result<AttackOrder> {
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

/// The Move that `move=` asks for before the attack, in words.
fn move_first(play: &Play, args: &Args, attacker: &Id) -> Result<Text> {
    let Some(word) = args.text("move") else { return Ok("".into()) };
    movement::go(play, attacker, &Journey { to: Destination::pick(play, &word)?, ..Journey::default() }, false)
}

/// Makes the attack, unless it has come to nothing already, and ends the turn if that is asked.
fn finish(play: &Play, args: &Args, order: AttackOrder, goes_ahead: bool) -> Result<Value> {
    let (attacker, target) = (order.attacker.clone(), order.target.clone());
    let outcome = if goes_ahead { attack::run(play, order)? } else { AttackResult::default() };
    let result = attack_result(play, &target, outcome)?;
    then_next(play, args, &attacker)?;
    Ok(result)
}

/// One name alone may be a target, so a GM may take several for that too.
fn in_case_of_targets(play: &Play, crowd: &[Id]) -> Result<Option<Text>> {
    let Some(first) = crowd.first().filter(|_| play.is_for_gm() && play.is_heard()) else { return Ok(None) };
    let (side, candidates) = (actor::side(play, first)?, combat::acting(play)?.map(|acting| vec![acting]));
    for other in candidates.as_ref().unwrap_or(&actor::all(play)?.0) {
        if actor::side(play, other)? != side {
            return Ok(Some(msg!("crowd-is-no-target", attacker = other, target = first)));
        }
    }
    Ok(None)
}

fn run_attack(play: &Play, args: &Args) -> Result<Value> {
    let (attackers, named) = sides(play, args)?;
    let [attacker] = attackers.as_slice() else {
        let is_combat_on = play.game::<combat::Combat>()?.is_on();
        let advice = if named.is_empty() { in_case_of_targets(play, &attackers)? } else { None };
        let result = attack_together(play, args, &attackers, &named).map_err(|error| error.advising(advice.clone()))?;
        advice.filter(|_| !play.orders().force && !is_combat_on).into_iter().for_each(|advice| play.hint(advice));
        return Ok(result);
    };
    move_first(play, args, attacker)?;
    let mut order = AttackOrder { test: test::order(play, args)?, ..single_order(play, args, attacker, &named)? };
    let fell_on_the_way = args.has("move") && !health::is_up(play, attacker)?;
    if !named.is_empty() && !play.orders().force {
        targets::arm(play, &mut order)?;
    }
    let goes_ahead = !fell_on_the_way && (!named.is_empty() || targets::prepare(play, &mut order)?.1);
    finish(play, args, order, goes_ahead)
}

/// The named target whose turn it is to be attacked, passing over the fallen.
fn share_target(play: &Play, attacker: &Id, named: &[Id], made: usize) -> Result<Option<Id>> {
    for target in named.iter().cycle().skip(made).take(named.len()) {
        if target != attacker && health::is_up(play, target)? {
            return Ok(Some(target.clone()));
        }
    }
    Ok(None)
}

fn attack_in_words(play: &Play, target: &Id, result: AttackResult) -> Text {
    let verdict = match result.hit {
        _ if result.cancelled => msg!("attack-called-off"),
        true => msg!("hit-for", damage = result.dealt.damage).tone(Tone::Good),
        false => msg!("verdict-miss").tone(Tone::Bad),
    };
    let complications = result.test.map(|test| test.complications).filter(|count| *count > 0);
    let trouble = complications.map(|count| msg!("complications", count = count).tone(Tone::Warning));
    msg!("crowd-attack", target = actor::name(play, target), result = Text::list([verdict].into_iter().chain(trouble)))
}

fn attack_together(play: &Play, args: &Args, attackers: &[Id], named: &[Id]) -> Result<Value> {
    let (mut attacks, mut hits, mut dealt, mut down) = (Vec::new(), 0, 0, false);
    // The sides that have found no enemy left standing, and need not look again.
    let mut victors = Vec::new();
    crowd::each(play, attackers, |attacker| {
        if !actions::is_free(play, attacker, &actions::Action::major("attack"))? || attack::is_armless(play, attacker)?
        {
            return Ok(msg!("cannot-attack"));
        }
        let moved = move_first(play, args, attacker)?;
        let side = actor::side(play, attacker)?;
        let target = match share_target(play, attacker, named, attacks.len())? {
            None if !victors.contains(&side) => targets::usual(play, attacker)?,
            target => target,
        };
        victors.extend((target.is_none() && !victors.contains(&side)).then_some(side));
        let Some(target) = target.filter(|_| health::is_up(play, attacker).is_ok_and(|up| up)) else {
            return Ok(Text::list([moved, msg!("cannot-attack")]));
        };
        let order = attack_order(play, args, attacker.clone(), target.clone())?;
        let mut order = AttackOrder { test: test::order(play, args)?, ..order };
        let (closed_in, goes_ahead) = targets::prepare(play, &mut order)?;
        if !goes_ahead {
            return Ok(Text::list([moved, closed_in]));
        }
        let result = attack::run(play, order)?;
        (hits, dealt) = (hits + i64::from(result.hit), dealt + result.dealt.damage);
        down |= !health::is_up(play, &target)?;
        attacks
            .push(json!({ "attacker": attacker, "target": target, "hit": result.hit, "dealt": result.dealt.damage }));
        let closed_in = if closed_in.is_empty() { closed_in } else { msg!("closes-in") };
        Ok(Text::list([moved, closed_in, attack_in_words(play, &target, result)]))
    })?;
    Ok(json!({ "attacks": attacks, "hits": hits, "dealt": dealt, "down": down }))
}

/// An attack that the player has rolled. `damage` is that of a hit, with its Effects.
fn run_announced(play: &Play, args: &Args, damage: Option<(i64, i64)>) -> Result<Value> {
    let (attackers, named) = sides(play, args)?;
    let test = test::order_with_verdict(play, args, Some(damage.is_some()))?;
    let mut order = AttackOrder { announced: damage, test, ..single_order(play, args, &attackers[0], &named)? };
    // What a player with a paper sheet fights with may be unknown here, and then so is how near they must be.
    if actor::sheet(play, &order.attacker)?.paper && attack::usual_weapon(play, &order.attacker)?.id == gear::UNARMED {
        order.range = order.range.or(order.weapon.is_none().then_some(Range::Reach));
    }
    // The player knows whom they rolled against, so a guess would not do.
    if named.is_empty() && play.get::<targets::LastTarget>(&order.attacker)?.target.as_ref() != Some(&order.target) {
        fail!("name-the-target");
    }
    move_first(play, args, &order.attacker)?;
    let fell_on_the_way = args.has("move") && !health::is_up(play, &order.attacker)?;
    finish(play, args, order, !fell_on_the_way)
}

/// Reads typed effects or qualities, such as `vicious,piercing1`.
pub(super) fn ratings(play: &Play, text: &str, kind: RuleKind) -> Result<Ratings> {
    let ids = play.rules.ids(kind);
    let rating = |text| {
        let rating = Rating::parse(text)?;
        Ok(Rating { id: names::pick(&rating.id, kind.id(), &ids)?, ..rating })
    };
    crate::base::typed::list_items(text).map(rating).collect()
}

/// Reads `3`, `4cd`, `2+3cd`, or any other dice, whose total is the damage.
fn amount(play: &Play, text: &str, effects: Option<i64>) -> Result<Amount> {
    let notation = Notation::parse(text)?;
    let Some(dice) = notation.combat_dice() else {
        let total = play.roll_notation(&notation, None)?.total();
        return Ok(Amount::Flat(within("", total, 0, MAX_DAMAGE)?, effects.unwrap_or(0)));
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
    let kind = DamageType::from_live(play, args.get("type"))?.unwrap_or_default();
    let mut blow =
        Blow::new("gm", args.text("by").as_ref(), kind, amount(play, &args.word("amount"), args.integer("fx"))?);
    blow.effects = ratings(play, &args.word("effects"), RuleKind::Effect)?;
    blow.place = Place::from_live(play, first, args.get("at"), blow.place)?;
    blow.cover = Some(args.count("cover"));
    blow.resisted = args.text("dr").as_deref().map(Resisted::pick).transpose()?.unwrap_or_default();
    say!(play, "damage-heading", targets = actor::names(play, &targets));
    let dealt = damage::strike(play, &blow, &targets)?;
    aftermath(play, first, dealt.damage)
}
