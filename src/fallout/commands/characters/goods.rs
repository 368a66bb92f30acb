//! `give`, `loot`, `split`, `find`, `wear`, `unwear`, `rename`, `steal` and `plant`: things changing hands.

use super::growth::characters;
use crate::base::error::{Result, fail};
use crate::base::names::{self, Id};
use crate::base::text::{Audience, Text, msg};
use crate::base::typed::list_items;
use crate::fallout::characters::goods::{self, Lot};
use crate::fallout::characters::loot::{self, Loot};
use crate::fallout::characters::steal::{self, Theft};
use crate::fallout::characters::wear;
use crate::fallout::commands::{show, test};
use crate::fallout::gear::things::{self, LOOT, NOBODY};
use crate::fallout::gear::{self, Holding, settle};
use crate::fallout::test::TestOrder;
use crate::host::actor;
use crate::host::actor::Weight;
use crate::host::command::{Args, Command, Takes};
use crate::host::play::{Play, detail, say};
use crate::host::seat;
use serde_json::{Value, json};

pub fn commands() -> Vec<Command> {
    vec![
        Command::general("give", "gear", give)
            .word("actor", Takes::Actors)
            .word("items", Takes::Rest)
            .option("from", Takes::Actor)
            .option("new", Takes::Flag)
            .example("give ada stimpak 2")
            .example("give brick stimpak, 10mm 5 from=ada")
            .example("give ada 10mm -3"),
        Command::general("loot", "gear", gather)
            .optional_word("actor", Takes::Actors)
            .option("clear", Takes::Flag)
            .example("loot scav_1"),
        Command::general("split", "gear", split)
            .optional_word("actor", Takes::Actors)
            .optional_word("items", Takes::Rest)
            .example("split party 100 caps"),
        Command::general("find", "gear", find)
            .word("actor", Takes::Actor)
            .word("items", Takes::Rest)
            .example("find ada caps 10+5cd, 10mm 6+3cd"),
        Command::fallout("wear", "gear", put_on)
            .word("actor", Takes::Actor)
            .word("items", Takes::Rest)
            .example("give ada leather_chest_piece")
            .example("wear ada leather_chest_piece"),
        Command::fallout("unwear", "gear", take_off)
            .word("actor", Takes::Actor)
            .optional_word("items", Takes::Rest)
            .example("unwear brick"),
        Command::general("rename", "gear", rename)
            .word("actor", Takes::Actor)
            .word("item", Takes::Suggested(gear::item_ids))
            .optional_word("name", Takes::Rest)
            .example("rename ada pipe_pistol Old Faithful"),
        Command::fallout("steal", "gear", |play, args| pick_pocket(play, args, false))
            .with(pickpocketing)
            .option("worn", Takes::Flag)
            .example("steal moss ada stimpak")
            .example("steal moss scav_1 wristwatch weight=0.1 +worn +wary"),
        Command::fallout("plant", "gear", |play, args| pick_pocket(play, args, true))
            .with(pickpocketing)
            .example("plant brick scav_1 frag_grenade"),
    ]
}

fn pickpocketing(command: Command) -> Command {
    command
        .word("actor", Takes::Actor)
        .word("victim", Takes::Actor)
        .word("items", Takes::Rest)
        .option("weight", Takes::Text)
        .option("wary", Takes::Flag)
        .option("vs", Takes::Integer(0, 100))
        .option("vs_successes", Takes::Integer(0, 100))
        .with(test::how_to_roll)
}

/// How the other side of an opposed test rolls.
pub(super) fn opposition(args: &Args) -> TestOrder {
    let announced = args.integer("vs_successes").map(crate::fallout::test::Announced::successes);
    TestOrder { tn: args.integer("vs"), announced, ..TestOrder::default() }
}

/// A list of items, as typed; it must name one.
pub(super) fn items(args: &Args, key: &str) -> Result<Id> {
    match args.word(key) {
        text if list_items(&text).next().is_none() => fail!("items-wanted"),
        text => Ok(text),
    }
}

fn looted(play: &Play) -> Result<Vec<Id>> {
    Ok(play.game::<Loot>()?.items.keys().cloned().collect())
}

/// Whom `give` takes from, if not the loot. What a player gives to someone else is their own.
fn giver(play: &Play, actor: &Id, args: &Args) -> Result<Option<Id>> {
    let Some(player) = play.typist().player().cloned() else { return Ok(args.text("from")) };
    if actor::side(play, actor)? != actor::Side::Party {
        fail!("seat-not-of-party", actor = actor::name(play, actor));
    }
    Ok(args.text("from").or((!seat::plays(play, actor)?).then_some(player)))
}

/// Carries out one entry of `give`, and gives what came or went.
fn give_one(play: &Play, actor: &Id, entry: &goods::Entry, args: &Args) -> Result<Vec<Lot>> {
    let (count, pool) = (entry.count(play)?, play.game::<Loot>()?);
    if let Some(count) = count.filter(|count| *count < 0) {
        if !seat::may_mean(play, actor) {
            fail!("seat-not-yours", actor = actor::name(play, actor));
        }
        let lot = Lot { count: -count, ..goods::pick_held(play, actor, &entry.word)? };
        let gone = gear::transfer(play, actor, None, &[lot])?;
        return Ok(gone.into_iter().map(|lot| Lot { count: -lot.count, ..lot }).collect());
    }
    if let Some(giver) = giver(play, actor, args)? {
        let lot = Lot { count: count.unwrap_or(1), ..goods::pick_held(play, &giver, &entry.word)? };
        return if lot.count == 0 { Ok(vec![lot]) } else { goods::pass(play, &giver, actor, &[lot]) };
    }
    let in_pool = looted(play)?;
    let known = goods::known_to(play, actor)?;
    let either = [in_pool.as_slice(), &known].concat();
    if !args.flag("new")
        && let Some(thing) = goods::singled_out(play, &LOOT, &entry.word, &either)?
    {
        return gear::transfer(play, &LOOT, Some(actor), &[Lot::of(thing, count.unwrap_or(1))]);
    }
    let means_pool = match goods::exactly(&entry.word, &either) {
        Some(id) => in_pool.contains(&id),
        None => !names::matches(&entry.word, &in_pool).is_empty(),
    };
    if means_pool && !args.flag("new") && count != Some(0) {
        let item = goods::pick(&entry.word, &in_pool)?;
        // Nobody wants three of a weapon, or one round of many.
        let bulk = gear::item_of(play, actor, &item)?.kind.is_bulk(play)?;
        let lot = Lot::new(&item, count.unwrap_or(if bulk { pool.items[&item] } else { 1 }));
        if lot.count <= pool.items[&item] {
            return gear::transfer(play, &LOOT, Some(actor), &[lot]);
        }
        play.hint(msg!("too-few-looted", item = gear::label(play, &item), held = pool.items[&item]));
    }
    if !play.typist().is_gm() {
        fail!("seat-not-in-loot", item = entry.word.as_str());
    }
    let item = match goods::exactly(&entry.word, &known) {
        None if args.flag("new") && !names::fold(&entry.word).is_empty() => names::fold(&entry.word),
        _ => goods::known_or_new(play, &entry.word, &[known, in_pool].concat())?,
    };
    gear::receive(play, actor, &[Lot::new(&item, count.unwrap_or(1))])
}

/// Gives all of the loot, or all that the giver has.
fn give_all(play: &Play, actor: &Id, args: &Args) -> Result<Vec<Lot>> {
    let giver = giver(play, actor, args)?;
    let lots = goods::lots(&goods::belongings(play, giver.as_ref().unwrap_or(&LOOT))?);
    match giver {
        Some(giver) => goods::pass(play, &giver, actor, &lots),
        None if args.flag("new") => gear::receive(play, actor, &lots),
        None => gear::transfer(play, &LOOT, Some(actor), &lots),
    }
}

fn give(play: &Play, args: &Args) -> Result<Value> {
    let (mut result, pool, words) = (json!({}), play.game::<Loot>()?, args.word("items"));
    for actor in &args.texts("actor") {
        let mut changes = Vec::new();
        let mut note = |lots: Vec<Lot>| -> Result<()> {
            for lot in lots {
                let (held, change) = (things::held(play, actor, &lot.item)?, format!("{:+}", lot.count));
                changes.push(msg!("item-change", item = lot.label(play)?, change = change, held = held));
                result = json!({ "item": lot.item, "count": held });
            }
            Ok(())
        };
        if crate::fallout::characters::choose::is_word(&names::fold(&words), "all") {
            note(give_all(play, actor, args)?)?;
        } else {
            let known = goods::with_names(play, actor, &[goods::known_to(play, actor)?, looted(play)?].concat())?;
            let source = giver(play, actor, args)?.unwrap_or(LOOT);
            for entry in goods::entries(&words, &goods::with_names(play, &source, &known)?) {
                note(give_one(play, actor, &entry, args)?)?;
            }
        }
        if changes.is_empty() {
            fail!("nothing-to-give");
        }
        say!(play, "actor-does", actor = actor::name(play, actor), what = Text::list(changes));
        goods::warn_of_load(play, actor)?;
    }
    if *play.game::<Loot>()? != *pool {
        say_loot(play)?;
    }
    Ok(result)
}

fn rename(play: &Play, args: &Args) -> Result<Value> {
    let actor = &args.word("actor");
    let thing = goods::pick_thing(play, actor, &args.word("item"))?;
    let before = settle::label(play, &thing)?;
    gear::rename(play, &thing, args.text("name").as_deref())?;
    say!(
        play,
        "thing-renamed",
        actor = actor::name(play, actor),
        before = before,
        after = settle::label(play, &thing)?
    );
    Ok(json!({ "item": thing.item, "ref": thing.reference(), "name": settle::name(play, &thing)? }))
}

fn say_loot(play: &Play) -> Result<()> {
    let lots = gear::holdings(play, &LOOT)?;
    say!(play, "loot-heading", count = lots.len());
    for line in show::wrapped(play, goods::texts(play, &lots)?, show::SCREEN - 2) {
        play.say(|| line.indented().seen_by(Audience::Everyone, None));
    }
    Ok(())
}

fn gather(play: &Play, args: &Args) -> Result<Value> {
    let mut stripped = Vec::new();
    if args.flag("clear") {
        gear::transfer(play, &LOOT, None, &goods::lots(&play.game::<Loot>()?.items))?;
    } else {
        for actor in
            if args.has("actor") { args.texts("actor") } else { seat::nameable(play, "", loot::defeated(play)?)? }
        {
            stripped.extend(loot::strip(play, &actor)?.then_some(actor));
        }
    }
    if !stripped.is_empty() {
        say!(play, "loot-taken", actors = actor::names(play, &stripped));
        play.hint(msg!("loot-next"));
    }
    say_loot(play)?;
    Ok(json!({ "names": stripped, "items": play.game::<Loot>()?.items }))
}

fn split(play: &Play, args: &Args) -> Result<Value> {
    let (actors, pool) = (characters(play, args)?, play.game::<Loot>()?);
    let mut lots = if args.has("items") { Vec::new() } else { goods::lots(&pool.items) };
    let known = [looted(play)?, gear::item_ids(play)?].concat();
    for entry in goods::entries(&args.word("items"), &known) {
        let Some(count) = entry.positive_count(play)? else {
            let item = goods::pick(&entry.word, &looted(play)?)?;
            lots.retain(|lot| lot.item != item);
            lots.push(Lot::new(&item, play.game::<Loot>()?.items[&item]));
            continue;
        };
        // What the loot does not hold is a reward, and passes through it so that the remainder is not lost.
        let item = goods::known_or_new(play, &entry.word, &known)?;
        let promised: i64 = lots.iter().filter(|lot| lot.item == item).map(|lot| lot.count).sum();
        if play.game::<Loot>()?.items.get(&item).is_none_or(|held| held - promised < count) {
            loot::add(play, &item, count)?;
        }
        lots.push(Lot::new(&item, count));
    }
    let shares = loot::split(play, &actors, &lots)?;
    if shares.is_empty() {
        fail!("nothing-to-split", count = actors.len());
    }
    for (actor, lots) in actors.iter().filter_map(|actor| shares.get_key_value(actor)) {
        say!(play, "actor-does", actor = actor::name(play, actor), what = goods::list(play, lots)?);
        goods::warn_of_load(play, actor)?;
    }
    say_loot(play)?;
    let shares: serde_json::Map<_, _> =
        shares.iter().map(|(id, lots)| (id.to_string(), json!(goods::counts(lots)))).collect();
    Ok(json!({ "shares": shares, "items": play.game::<Loot>()?.items }))
}

fn find(play: &Play, args: &Args) -> Result<Value> {
    let actor = &args.word("actor");
    let mut lots = goods::read_any(play, actor, &items(args, "items")?, &NOBODY)?;
    say!(play, "finds", actor = actor::name(play, actor), items = goods::list(play, &lots)?);
    loot::find(play, actor, &mut lots)?;
    goods::warn_of_load(play, actor)?;
    Ok(json!({ "items": goods::counts(&lots) }))
}

fn report_worn(play: &Play, actor: &Id) -> Result<Value> {
    let dr = show::dr_parts(play, actor)?;
    detail!(play, "dr-now", dr = if dr.is_empty() { Text::name("none") } else { Text::list(dr) });
    Ok(json!({ "worn": actor::sheet(play, actor)?.worn }))
}

fn put_on(play: &Play, args: &Args) -> Result<Value> {
    let (actor, known) = (&args.word("actor"), gear::item_ids(play)?);
    for word in list_items(&items(args, "items")?) {
        let thing = match goods::exactly(word, &known) {
            Some(id) if things::held(play, actor, &id)? == 0 => things::usual(play, actor, &id)?,
            _ => goods::pick_thing(play, actor, word)?,
        };
        let removed = wear::put_on(play, actor, &thing)?;
        say!(play, "wears", actor = actor::name(play, actor), item = settle::label(play, &thing)?);
        if !removed.is_empty() {
            detail!(play, "unwears", actor = actor::name(play, actor), items = Text::list(removed));
        }
    }
    report_worn(play, actor)
}

fn take_off(play: &Play, args: &Args) -> Result<Value> {
    let actor = &args.word("actor");
    let worn = actor::sheet(play, actor)?.worn.clone();
    let pick = |word| match goods::singled_out(play, actor, word, &worn)? {
        Some(thing) if things::is_worn(play, &thing)? => Ok(thing.item),
        _ => goods::pick(word, &worn),
    };
    let text = args.text("items");
    let ids = match &text {
        _ if worn.is_empty() => fail!("wears-nothing", actor = actor::name(play, actor)),
        Some(text) => list_items(text).map(pick).collect::<Result<_>>()?,
        None => worn.clone(),
    };
    ids.iter().try_for_each(|id| wear::take_off(play, actor, id))?;
    let labels = ids.iter().map(|id| settle::label(play, &things::usual(play, actor, id)?));
    say!(play, "unwears", actor = actor::name(play, actor), items = Text::list(labels.collect::<Result<Vec<_>>>()?));
    report_worn(play, actor)
}

fn pick_pocket(play: &Play, args: &Args, planting: bool) -> Result<Value> {
    let (thief, victim, text) = (args.word("actor"), args.word("victim"), items(args, "items")?);
    if thief == victim {
        fail!("own-pocket");
    }
    let (from, to) = if planting { (&thief, &victim) } else { (&victim, &thief) };
    let stated = args.text("weight").map(|text| Weight::read(&text)).transpose()?;
    // With its weight given, the object can be one that the GM has just thought of.
    let lots =
        if stated.is_some() { goods::read_any(play, from, &text, from)? } else { goods::read_held(play, from, &text)? };
    for lot in &lots {
        if stated.is_some() && things::held(play, from, &lot.item)? == 0 {
            gear::receive(play, from, std::slice::from_ref(lot))?;
        }
    }
    let (lots, mut weight, mut is_worn) = (Holding::open(play, from)?.select(&lots)?.concat(), Weight(0), false);
    for lot in &lots {
        weight.0 = weight.0.saturating_add(settle::weight(play, &lot.thing_for(from))?.0.saturating_mul(lot.count));
        is_worn |= things::is_worn(play, &lot.thing_for(from))?;
    }
    let theft = Theft {
        thief: thief.clone(),
        victim: victim.clone(),
        weight: stated.unwrap_or(weight),
        worn: !planting && (args.flag("worn") || is_worn),
        wary: (args.flag("wary") || args.has("vs") || args.has("vs_successes")).then(|| opposition(args)),
    };
    let outcome = steal::attempt(play, theft, test::order(play, args)?)?;
    if outcome.passed {
        let lots = goods::pass(play, from, to, &lots)?;
        detail!(play, "pocket-picked", actor = actor::name(play, to), items = goods::list(play, &lots)?);
    } else {
        detail!(play, "thief-caught", actor = actor::name(play, &thief), victim = actor::name(play, &victim));
    }
    Ok(outcome.to_json())
}
