//! `merchant`, `buy`, `sell` and `barter`.

use super::goods::{items, opposition};
use crate::base::MAX_VALUE;
use crate::base::error::{Result, fail};
use crate::base::names::{self, Id};
use crate::base::text::{Text, Tone, msg};
use crate::base::typed::read_integer;
use crate::campaign::GAME;
use crate::fallout::characters::choose::is_word;
use crate::fallout::characters::goods::{self, CAPS, Lot};
use crate::fallout::characters::trade::{self, Deal, Haggle, Market, Merchant};
use crate::fallout::commands::{pools, test};
use crate::fallout::gear::things::NOBODY;
use crate::fallout::gear::{self, Holding};
use crate::host::command::{Args, Command, Takes};
use crate::host::hooks::Context;
use crate::host::play::{Play, detail, say};
use serde_json::{Value, json};

pub fn commands() -> Vec<Command> {
    vec![
        Command::fallout("merchant", "gear", merchant)
            .optional_word("name", Takes::Rest)
            .option("caps", Takes::Text)
            .option("tn", Takes::Integer(0, 100))
            .option("by", Takes::Actor)
            .option("rarity", Takes::Integer(0, 100))
            .option("reset", Takes::Flag)
            .example("merchant Tinker caps=200 tn=9 by=ada"),
        Command::fallout("buy", "gear", |play, args| deal(play, args, &items(args, "items")?, ""))
            .word("actor", Takes::Actor)
            .word("items", Takes::Rest)
            .with(dealing)
            .example("give ada caps 200")
            .example("buy ada stimpak, 10mm 10 +haggle")
            .example("buy ada map price=15"),
        Command::fallout("sell", "gear", |play, args| deal(play, args, "", &items(args, "items")?))
            .word("actor", Takes::Actor)
            .word("items", Takes::Rest)
            .with(dealing)
            .example("sell ada stimpak 2"),
        Command::fallout("barter", "gear", barter)
            .word("actor", Takes::Actor)
            .option("get", Takes::Text)
            .option("give", Takes::Text)
            .with(dealing)
            .example("barter ada get=10mm:10 give=stimpak:2"),
    ]
}

fn dealing(command: Command) -> Command {
    command
        .option("price", Takes::List)
        .option("quote", Takes::Flag)
        .option("haggle", Takes::Flag)
        .option("press", Takes::Flag)
        .option("gouge", Takes::Flag)
        .option("minimum", Takes::Integer(0, MAX_VALUE))
        .option("vs", Takes::Integer(0, 100))
        .option("vs_successes", Takes::Integer(0, 100))
        .with(test::how_to_roll)
}

fn describe(merchant: &Merchant) -> Text {
    let terms = [
        merchant.caps.map_or(msg!("merchant-rich"), |caps| msg!("caps-amount", caps = caps)),
        merchant.rarity.map_or(msg!("merchant-unrolled"), |rarity| msg!("merchant-rarity", rarity = rarity)),
        merchant.tn.map_or("".into(), |tn| msg!("test-tn", tn = tn)),
    ];
    msg!("actor-does", actor = Text::from(&merchant.name).tone(Tone::Strong), what = Text::list(terms))
}

fn merchant(play: &Play, args: &Args) -> Result<Value> {
    let market = play.game::<Market>()?;
    let id = match args.text("name") {
        Some(name) if is_word(&name, "none") => {
            play.edit(&GAME, |market: &mut Market| market.present = None)?;
            say!(play, "merchant-left");
            return Ok(json!({}));
        }
        Some(name) => Some(names::fold(&name)),
        None => market.present.clone(),
    };
    let Some(id) = id.filter(|id| !id.is_empty()) else { fail!("merchant-wanted") };
    let known = market.merchants.get(&id).cloned();
    let mut merchant = known.unwrap_or_else(|| Merchant { name: args.word("name").into(), ..Merchant::default() });
    if let Some(text) = args.text("caps") {
        merchant.caps = Some(pools::changed("caps", &text, merchant.caps.unwrap_or(0), MAX_VALUE)?);
    }
    merchant.tn = args.integer("tn").or(merchant.tn);
    merchant.rarity = args.integer("rarity").or(merchant.rarity.filter(|_| !args.flag("reset")));
    if let Some(customer) = args.text("by") {
        if merchant.rarity.is_some() {
            fail!("availability-rolled", merchant = &merchant.name);
        }
        merchant.rarity = Some(trade::roll_availability(play, &customer)?);
    }
    play.say(|| describe(&merchant));
    let result = json!({ "id": id, "caps": merchant.caps, "rarity": merchant.rarity });
    play.edit(&GAME, |market: &mut Market| {
        market.merchants.insert(id.clone(), merchant);
        market.present = Some(id.clone());
    })?;
    let market = play.game::<Market>()?;
    if gear::hooks::is_heeded(play, &gear::hooks::TRADE_OPENED) {
        let context = Context::default().with("merchant", id).with("stash", market.stash_name());
        play.announce(
            &gear::hooks::TRADE_OPENED,
            &context.with("rarity", market.merchant().and_then(|one| one.rarity)),
        )?;
    }
    market.stash().map_or(Ok(()), |stash| say_things(play, &stash))?;
    Ok(result)
}

/// What a merchant has that is not bought by an item's id alone.
fn say_things(play: &Play, stash: &Id) -> Result<()> {
    let holding = Holding::open(play, stash)?;
    for thing in holding.all()?.into_iter().filter_map(|lot| lot.thing) {
        if holding.is_apart(&thing)? {
            detail!(play, "merchant-has", item = gear::settle::label(play, &thing)?, reference = thing.reference());
        }
    }
    Ok(())
}

fn barter(play: &Play, args: &Args) -> Result<Value> {
    if !args.has("get") || !args.has("give") {
        fail!("barter-needs-both");
    }
    deal(play, args, &items(args, "get")?, &items(args, "give")?)
}

/// Gives each lot of each entry the value of one of it: from `price=`, from its profile, or from the GM.
fn priced(
    play: &Play,
    actor: &Id,
    entries: Vec<Vec<Lot>>,
    stated: &mut impl Iterator<Item = Id>,
) -> Result<Vec<(Lot, i64)>> {
    let (read, mut priced) = (|text: &str| read_integer("price", text, 0, MAX_VALUE), Vec::new());
    for lots in entries {
        let stated = stated.next();
        for lot in lots {
            if lot.item == CAPS {
                fail!("caps-are-not-goods");
            }
            let value = match (&stated, gear::settle::cost(play, &lot.thing_for(actor))?) {
                (Some(text), _) => read(text)?,
                (None, Some(cost)) => cost,
                (None, None) => {
                    play.ask("price", msg!("ask-price", item = lot.label(play)?).indented().into(), None, read)?
                }
            };
            priced.push((lot, value));
        }
    }
    Ok(priced)
}

/// For each entry of a list, what would be sold. A quote may be for what they do not have.
fn for_sale(play: &Play, actor: &Id, text: &str, quote: bool) -> Result<Vec<Vec<Lot>>> {
    let lots = if quote { goods::read_any(play, actor, text, actor)? } else { goods::read_held(play, actor, text)? };
    match Holding::open(play, actor)?.select(&lots) {
        Err(_) if quote => Ok(lots.into_iter().map(|lot| vec![lot]).collect()),
        selected => selected,
    }
}

fn deal(play: &Play, args: &Args, bought: &str, sold: &str) -> Result<Value> {
    let (actor, quote, stash) =
        (args.word("actor"), args.flag("quote"), play.game::<Market>()?.stash().unwrap_or(NOBODY));
    let bought = goods::read_any(play, &actor, bought, &stash)?.into_iter().map(|lot| vec![lot]).collect();
    let sold = for_sale(play, &actor, sold, quote)?;
    let mut stated = args.texts("price").into_iter();
    let (bought, sold) = (priced(play, &actor, bought, &mut stated)?, priced(play, &actor, sold, &mut stated)?);
    if let Some(word) = stated.next() {
        fail!("choice-unused", option = "price", word = word);
    }
    let haggling = ["haggle", "press", "gouge"].into_iter().any(|key| args.flag(key))
        || ["vs", "vs_successes", "successes"].into_iter().any(|key| args.has(key));
    let haggle = Haggle {
        customer: test::order(play, args)?,
        merchant: opposition(args),
        press: args.optional_flag("press"),
        gouge: args.optional_flag("gouge"),
    };
    let minimum = args.count("minimum");
    let deal = Deal { actor: actor.clone(), bought, sold, haggle: haggling.then_some(haggle), minimum, quote };
    let settled = trade::settle(play, deal)?;
    Ok(json!({
        "buying": settled.buying, "list_price": settled.list_price, "price": settled.price, "done": settled.done,
        "caps": gear::count(play, &actor, &CAPS)?,
    }))
}
