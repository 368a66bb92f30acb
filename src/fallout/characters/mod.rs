//! Player characters between fights: how they are made, how they grow, and what they find, steal and trade.

pub mod advance;
pub mod choose;
pub mod create;
pub mod goods;
pub mod kit;
pub mod legality;
pub mod loot;
pub mod steal;
pub mod terms;
pub mod trade;
pub mod wear;

use crate::base::error::Result;
use crate::fallout::gear;
use crate::host::hooks::{Hook, declare_hooks};
use crate::host::play::Play;

declare_hooks! {
    CREATED = Hook::event("actor.created", "actor:Actor", "The actor has been made with `create`, gear and all.");
    PERK_TAKEN = Hook::event(
        "perk.taken",
        "actor:Actor perk:string",
        "The actor has taken a rank of `perk`, at creation or in play; never on an import."
    );
    LEVELLED = Hook::event(
        "actor.levelled",
        "actor:Actor level:integer",
        "The actor has gained a level in play, and has yet to take its perk."
    );
    WEARING = Hook::event("gear.wearing", "actor:Actor item:string thing:Thing", "The actor is about to put on an item.");
    REMOVING = Hook::event("gear.removing", "actor:Actor item:string thing:Thing", "The actor is about to take an item off.").unless_taken();
    GIVEN = Hook::event(
        "gear.given",
        "actor:Actor target:Actor item:string thing:Thing",
        "An item has passed from the actor to `target`, as a gift or by theft."
    );
    FIND_DICE = Hook::number(
        "find.dice",
        "actor:Actor item:string kind:string commonest:boolean",
        "Combat dice added to the quantity of a find. `commonest` marks the least rare of each kind that is found."
    );
    FIND_DONE = Hook::event(
        "find.done",
        "actor:Actor kinds:table<string,boolean>",
        "The actor has found things, of kinds such as money, ammo, food, chem and junk."
    );
    TRADE_PRICE = Hook::number(
        "trade.price",
        "actor:Actor buying:boolean",
        "The caps that change hands in the actor's deal, after any haggling."
    );
}

/// Reads now what play reads on first use: the terms of perks and origins, and the files of gear.
pub fn validate(play: &Play) -> Result<()> {
    terms::all(play)?;
    create::presets(play)?;
    gear::kinds::validate(play)?;
    gear::item_ids(play)?;
    gear::files::read_all(play)?;
    kit::validate(play)
}
