//! What an offer costs. The base game says what can be afforded, and takes the payment.

use super::Live;
use crate::base::error::Result;
use crate::base::text::{Text, msg};
use crate::host::hooks::currency::Currency;
use crate::host::rules::Rulebook;
use std::rc::Rc;

#[derive(Clone, Default)]
pub struct Cost {
    pub ap: i64,
    pub luck: i64,
    /// Units of ammunition for the weapon in the context.
    pub ammo: i64,
    pub others: Vec<(Rc<Currency>, i64)>,
}

impl Cost {
    pub const FREE: Cost = Cost { ap: 0, luck: 0, ammo: 0, others: Vec::new() };
    pub const KEYS: [&str; 3] = ["ap", "luck", "ammo"];

    pub fn ap(ap: i64) -> Cost {
        Cost { ap, ..Cost::FREE }
    }

    pub fn luck(luck: i64) -> Cost {
        Cost { luck, ..Cost::FREE }
    }

    pub fn ammo(ammo: i64) -> Cost {
        Cost { ammo, ..Cost::FREE }
    }

    pub fn from_live(rules: &Rulebook, live: &Live) -> Result<Cost> {
        let mut cost = Cost::FREE;
        for (id, amount) in live.entries()? {
            let amount = amount.integer()?.max(0);
            match id.as_str() {
                "ap" => cost.ap = amount,
                "luck" => cost.luck = amount,
                "ammo" => cost.ammo = amount,
                _ => cost.others.extend(Some((Currency::find(rules, id)?, amount)).filter(|_| amount > 0)),
            }
        }
        Ok(cost)
    }

    pub fn is_free(&self) -> bool {
        self.ap == 0 && self.luck == 0 && self.ammo == 0 && self.others.is_empty()
    }

    pub fn to_text(&self) -> Text {
        let own = [
            (self.ap > 0).then(|| msg!("price-ap", amount = self.ap)),
            (self.luck > 0).then(|| msg!("price-luck", amount = self.luck)),
            (self.ammo > 0).then(|| msg!("price-ammo", amount = self.ammo)),
        ];
        let others = self.others.iter().map(|(currency, amount)| Text::join([(*amount).into(), currency.label()], " "));
        let parts = Text::list(own.into_iter().flatten().chain(others));
        if self.is_free() { "".into() } else { parts.bracketed() }
    }
}
