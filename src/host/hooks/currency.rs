//! What a price can be in, besides the base game's own: declared by a rule, or in `rules/currencies.toml`.

use crate::base::error::{Result, error, fail};
use crate::base::names::{self, Id};
use crate::base::text::Text;
use crate::host::hooks::{Context, Cost, Function, Live, ScriptContext, blame};
use crate::host::panel::fields;
use crate::host::play::Play;
use crate::host::rules::{ById, Rule, Rulebook, schema};
use serde::Deserialize;
use std::rc::Rc;

pub const SCHEMA: &[schema::Field] = &[
    ("name", "string?", "What a price calls it."),
    ("item", "string?", "The item that it counts; by default, the one of its id."),
    ("field", "string?", "Or the field of a sheet that it counts."),
    ("held", "(fun(ctx: AnyContext): integer)?", "Or how much `ctx.actor` has. It may only look."),
    ("pay", "fun(ctx: AnyContext)?", "With `held`: takes `ctx.amount` from `ctx.actor`."),
];

/// Where an actor keeps it.
#[derive(Clone)]
pub enum Purse {
    Item(Id),
    Field(Id),
    Script { rule: Rc<Rule>, held: Rc<dyn Function>, pay: Rc<dyn Function> },
}

pub struct Currency {
    pub id: Id,
    name: Option<Id>,
    pub purse: Purse,
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    name: Option<Id>,
    item: Option<Id>,
    field: Option<Id>,
}

impl Currency {
    fn new(id: &Id, written: Written, script: Option<Purse>) -> Result<Rc<Currency>> {
        let mut purses = written.item.map(Purse::Item).into_iter().chain(written.field.map(Purse::Field)).chain(script);
        let purse = purses.next().unwrap_or_else(|| Purse::Item(id.clone()));
        if purses.next().is_some() {
            fail!("currency-one-purse", id = id);
        }
        Ok(Rc::new(Currency { id: id.clone(), name: written.name, purse }))
    }

    fn from_live(rule: &Rc<Rule>, id: &Id, live: &Live) -> Result<Rc<Currency>> {
        live.only_fields(SCHEMA)?;
        if Cost::KEYS.contains(&id.as_str()) {
            fail!("currency-is-built-in", id = id);
        }
        let text = |key| live.get(key).optional_string();
        let script = match (live.get("held").given(), live.get("pay").given()) {
            (None, None) => None,
            (Some(held), Some(pay)) => {
                Some(Purse::Script { rule: rule.clone(), held: held.function()?, pay: pay.function()? })
            }
            _ => fail!("currency-one-purse", id = id),
        };
        Currency::new(id, Written { name: text("name")?, item: text("item")?, field: text("field")? }, script)
    }

    /// Those that rules declare.
    pub fn declared(rules: &Rulebook) -> Result<Rc<ById<Rc<Currency>>>> {
        rules.cached("declared currencies", || {
            let mut all = ById::default();
            for rule in rules.rules.values() {
                for (id, live) in rule.read("currencies", |all| Ok(all.entries()?.to_vec()))? {
                    let currency = Currency::from_live(rule, &id, &live).map_err(|error| rule.locate(&id, error))?;
                    all.insert(id, currency);
                }
            }
            Ok(all)
        })
    }

    /// The file is read only for a price that needs it, since a campaign may keep something else under its name.
    pub fn find(rules: &Rulebook, id: &Id) -> Result<Rc<Currency>> {
        let declared = Currency::declared(rules)?;
        if let Some(currency) = declared.get(id) {
            return Ok(currency.clone());
        }
        let written = rules.data::<Written>("currencies")?;
        let known = Cost::KEYS.into_iter().chain(declared.keys().chain(written.keys()).map(Id::as_str));
        Currency::new(id, written.get(id).ok_or_else(|| names::unknown(id, "currency", known))?.clone(), None)
    }

    pub fn label(&self) -> Text {
        let id = if let Purse::Item(item) = &self.purse { item } else { &self.id };
        self.name.as_ref().map_or_else(|| Text::name(id), Text::from)
    }
}

fn call(play: &Play, rule: &Rc<Rule>, function: &dyn Function, context: Context) -> Result<Live> {
    let ctx = ScriptContext::outside_hooks(rule.clone(), context);
    play.deeper(|| function.call(play, &[ctx])).map_err(|error| blame(error, rule))
}

/// Items are the base game's to count, so both take its way of doing that.
impl Purse {
    pub fn held(&self, play: &Play, actor: &Id, count: impl FnOnce(&Id) -> Result<i64>) -> Result<i64> {
        match self {
            Purse::Item(item) => count(item),
            Purse::Field(id) => {
                let field = fields::named(play, id)?.ok_or_else(|| error!("currency-lacks-field", field = id))?;
                Ok(field.value(play, actor)?.and_then(|value| value.as_i64()).unwrap_or(0))
            }
            Purse::Script { rule, held, .. } => {
                let amount = play.looking(|| call(play, rule, &**held, Context::of(actor)))?;
                amount.integer().map_err(|error| error.at(held.place()))
            }
        }
    }

    pub fn take(&self, play: &Play, actor: &Id, amount: i64, take: impl FnOnce(&Id) -> Result<()>) -> Result<()> {
        match self {
            Purse::Item(item) => take(item),
            Purse::Field(id) => {
                fields::named(play, id)?.map_or(Ok(()), |field| field.set_typed(play, actor, &format!("-{amount}")))
            }
            Purse::Script { rule, pay, .. } => {
                call(play, rule, &**pay, Context::of(actor).with("amount", amount)).map(|_| ())
            }
        }
    }
}
