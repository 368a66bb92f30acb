//! What chems, food, drink and repair kits do, as `rules/consumables.toml` has it.

use super::modifiers::{Change, Lasts};
use crate::base::error::{Error, Result, error};
use crate::base::names::{self, Id};
use crate::base::text::{Text, msg};
use crate::base::typed::within;
use crate::campaign::Record;
use crate::dice::notation::Notation;
use crate::fallout::sheet_file;
use crate::host::hooks::{Class, Member, field, method};
use crate::host::items::Keys;
use crate::host::play::Play;
use crate::host::rules::files::Source;
use crate::host::rules::{ById, RuleKind, toml_file};
use serde::{Deserialize, Serialize};
use serde_json::json;
use std::collections::BTreeMap;
use std::rc::Rc;

crate::base::id_enum!(
    /// Only `Repair` does a machine any good, and it does none to the living.
    ItemKind, "kind": Chem = "chem", Food = "food", Drink = "drink", Repair = "repair", Other = "other"
);

#[derive(Clone, Deserialize)]
#[serde(untagged, expecting = "a whole number, dice such as \"2+1cd\", or the name of a setting")]
pub enum Amount {
    Flat(i64),
    Written(Id),
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "a whole number, or a table such as { strength = -1 }")]
enum Limited {
    Always(i64),
    On(ById<i64>),
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Written {
    name: Option<Id>,
    kind: ItemKind,
    hp: Option<Amount>,
    rads: Option<Amount>,
    ap: Option<Amount>,
    treatment: bool,
    irradiated: bool,
    irradiation_dice: Option<u8>,
    flags: Vec<Id>,
    modify: ById<Limited>,
    lasts: Option<Id>,
    condition: Option<Id>,
    cures: Vec<Id>,
    leaves: ById<u16>,
    addiction: Option<i64>,
    family: Option<Id>,
    withdrawal: ById<Limited>,
    note: String,
    ours: bool,
}

pub struct Consumable {
    pub id: Id,
    pub name: Option<Id>,
    pub kind: ItemKind,
    pub hp: Option<Amount>,
    /// The radiation damage that it removes.
    pub rads: Option<Amount>,
    pub ap: Option<Amount>,
    /// It works as a Stimpak does: it stabilises, can treat an injury in place of its HP, and serves in First Aid.
    pub treatment: bool,
    pub irradiated: bool,
    /// In place of the setting of that name.
    pub irradiation_dice: Option<i64>,
    pub flags: Vec<Id>,
    pub changes: Vec<Change>,
    pub lasts: Lasts,
    /// A script's condition that it gives.
    pub condition: Option<Id>,
    /// The modifiers that it ends; `addiction` stands for every addiction.
    pub cures: Vec<Id>,
    /// The items that are left over, such as a bottle cap.
    pub leaves: ById<u16>,
    /// The Effects that make an addict, where it calls for an addiction roll.
    pub addiction: Option<i64>,
    /// Items of one family share a count of doses and an addiction. By default, its own id.
    pub family: Id,
    pub withdrawal: Vec<Change>,
    pub note: String,
    /// The statistics are this project's own, not the publisher's.
    pub ours: bool,
}

impl Amount {
    fn checked(self, play: &Play, key: &str) -> Result<Amount> {
        let text = match &self {
            Amount::Written(text) if play.rules.settings.contains_key(text) => {
                return play.constant(text).map(|_| self);
            }
            Amount::Written(text) if text.contains(|letter: char| letter.is_ascii_digit()) => text.replace('_', " "),
            Amount::Written(text) => return Err(names::unknown(text, "setting", play.rules.settings.keys())),
            Amount::Flat(amount) => {
                return within(key, *amount, 0, crate::base::MAX_VALUE).map(Amount::Flat);
            }
        };
        Notation::parse(&text).map(|_| Amount::Written(text.into()))
    }

    pub fn roll(&self, play: &Play) -> Result<i64> {
        match self {
            Amount::Flat(amount) => Ok(*amount),
            Amount::Written(setting) if play.rules.settings.contains_key(setting) => play.constant(setting),
            Amount::Written(dice) => Ok(play.roll_notation(&Notation::parse(dice)?, None)?.total().max(0)),
        }
    }

    pub fn to_text(&self, play: &Play) -> Text {
        match self {
            Amount::Flat(amount) => (*amount).into(),
            Amount::Written(text) => play.constant(text).map_or_else(|_| text.into(), Text::from),
        }
    }
}

fn changes(play: &Play, written: &ById<Limited>, at: &dyn Fn(&str, Error) -> Error) -> Result<Vec<Change>> {
    let mut changes = Vec::new();
    for (number, limited) in written {
        let read = |amount: i64, on: &[Id]| {
            let bounded = within(number, amount, -crate::base::MAX_VALUE, crate::base::MAX_VALUE);
            bounded.and_then(|amount| Change::read(play, &[], number, amount, on)).map_err(|error| at(number, error))
        };
        match limited {
            Limited::Always(amount) => changes.push(read(*amount, &[])?),
            Limited::On(limits) => {
                for (limit, amount) in limits {
                    changes.push(read(*amount, std::slice::from_ref(limit))?);
                }
            }
        }
    }
    Ok(changes)
}

fn checked(play: &Play, id: &Id, written: Written, at: sheet_file::Locator) -> Result<Consumable> {
    let amount = |key, amount: Option<Amount>| {
        amount.map(|amount| amount.checked(play, key)).transpose().map_err(|error| at(&[id, key], error))
    };
    let lasts = Lasts::read(&written.lasts.as_deref().unwrap_or("scene").replace('_', " "));
    let conditions = play.rules.ids(RuleKind::Condition);
    let condition = written.condition.map(|word| sheet_file::whole_id(&word, "condition", &conditions)).transpose();
    let addiction = written.addiction.map(|effects| within("addiction", effects, 1, 100));
    Ok(Consumable {
        hp: amount("hp", written.hp)?,
        rads: amount("rads", written.rads)?,
        ap: amount("ap", written.ap)?,
        changes: changes(play, &written.modify, &|key, error| at(&[id, "modify", key], error))?,
        withdrawal: changes(play, &written.withdrawal, &|key, error| at(&[id, "withdrawal", key], error))?,
        lasts: lasts.map_err(|error| at(&[id, "lasts"], error))?,
        condition: condition.map_err(|error| at(&[id, "condition"], error))?,
        addiction: addiction.transpose().map_err(|error| at(&[id, "addiction"], error))?,
        id: id.clone(),
        family: written.family.map_or_else(|| id.clone(), |family| names::fold(&family)),
        name: written.name,
        kind: written.kind,
        treatment: written.treatment,
        irradiated: written.irradiated,
        irradiation_dice: written.irradiation_dice.map(i64::from),
        flags: written.flags,
        cures: written.cures,
        leaves: written.leaves,
        note: written.note,
        ours: written.ours,
    })
}

/// The consumables of one file.
pub fn in_file(play: &Play, source: &Source) -> Result<ById<Rc<Consumable>>> {
    let entry = |(id, written): (Id, Written)| {
        let item = checked(play, &id, written, &|path, error| toml_file::locate(source, path, error))?;
        Ok((id, Rc::new(item)))
    };
    toml_file::read_folded::<ById<Written>>(source)?.into_iter().map(entry).collect()
}

/// One from the keys that a file would give it.
pub fn of_keys(play: &Play, id: &Id, keys: &Keys) -> Result<Consumable> {
    let written =
        serde_json::from_value(json!(keys)).map_err(|cause| error!("toml-malformed", reason = cause.to_string()));
    checked(play, id, written?, &|_, error| error)
}

/// The consumables that were imported into the game, with an actor or one by one.
#[derive(Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Entered(pub BTreeMap<Id, Keys>);

impl Record for Entered {
    const PART: &str = "consumables";
}

/// Every consumable, by id. Those that were imported give way to any in a file but our own.
pub fn all(play: &Play) -> Result<Rc<ById<Rc<Consumable>>>> {
    let mut items = in_files(play)?;
    for (id, keys) in &play.game::<Entered>()?.0 {
        if items.get(id).is_none_or(|known| known.ours) {
            Rc::make_mut(&mut items).insert(id.clone(), Rc::new(of_keys(play, id, keys)?));
        }
    }
    Ok(items)
}

/// A campaign's entry shadows the built-in one.
fn in_files(play: &Play) -> Result<Rc<ById<Rc<Consumable>>>> {
    play.cached_by_system("consumables", || {
        let mut items = ById::default();
        for source in play.rules.files.data("consumables")? {
            items.extend(in_file(play, &source)?);
        }
        Ok(items)
    })
}

pub fn ids(play: &Play) -> Result<Vec<Id>> {
    Ok(all(play)?.keys().cloned().collect())
}

pub fn pick(play: &Play, word: &str) -> Result<Rc<Consumable>> {
    let items = all(play)?;
    Ok(items[&names::pick(word, "consumable", items.keys())?].clone())
}

impl Consumable {
    pub fn label(&self) -> Text {
        self.name.as_ref().map_or_else(|| Text::name(&self.id), Text::from)
    }

    /// What it does, in a line.
    pub fn summary(&self, play: &Play) -> Text {
        let amount = |amount: &Option<Amount>| amount.as_ref().map(|amount| amount.to_text(play));
        let changes = Text::list(self.changes.iter().map(Change::to_text));
        let parts = [
            amount(&self.rads).map(|rads| msg!("item-rads", amount = rads)),
            amount(&self.hp).map(|hp| msg!("item-hp", amount = hp)),
            self.treatment.then(|| msg!("item-treatment")),
            amount(&self.ap).map(|ap| msg!("ap-earned", ap = ap)),
            (!changes.is_empty()).then(|| Text::list([changes, self.lasts.to_text()])),
            self.condition.as_ref().and_then(|id| play.rules.rule(id)).map(|rule| rule.name()),
            (!self.cures.is_empty())
                .then(|| msg!("item-cures", what = Text::list(self.cures.iter().map(|id| Text::name(id))))),
            self.irradiated.then(|| msg!("item-irradiated")),
            self.addiction.map(|_| msg!("item-addictive")),
            Some(Text::from(&self.note)),
        ];
        Text::join(parts.into_iter().flatten(), "; ")
    }

    /// What `heal.hp` calls it.
    pub fn source(&self) -> &'static str {
        if self.kind == ItemKind::Drink { ItemKind::Food.id() } else { self.kind.id() }
    }
}

impl Class for Consumable {
    const NAME: &str = "Consumable";
    const CAN_BE_KEPT: bool = true;
    const HELP: &str = "A chem, food, drink or repair kit, from `rules/consumables.toml`.";
    const MEMBERS: &[&[Member<Self>]] = &[&[
        field("id", "string", "Its id.", |_, item| Ok((&item.id).into())),
        field("kind", "\"chem\"|\"food\"|\"drink\"|\"repair\"|\"other\"", "What it is.", |_, item| {
            Ok(item.kind.id().into())
        }),
        method(
            "has",
            "(flag: string): boolean",
            "Whether it is `irradiated`, a `treatment`, or has a flag such as `alcoholic`.",
            |_, item, params| {
                let flag = params[0].string()?;
                let own = flag == "irradiated" && item.irradiated || flag == "treatment" && item.treatment;
                Ok((own || item.flags.contains(flag)).into())
            },
        ),
    ]];

    fn id(&self) -> Option<Id> {
        Some(self.id.clone())
    }

    fn label(&self, _: &Play) -> Text {
        Consumable::label(self)
    }
}
