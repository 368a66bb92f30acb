//! A new character's gear: a pack, the items of their tag skills, a trinket, and the caps of a later start.

use super::choose::{self, Candidate, Chooser, Question};
use super::goods::{self, Lot, Quantity};
use super::{terms, wear};
use crate::base::error::{Error, Result, error, fail};
use crate::base::names::Id;
use crate::base::text::{Text, Tone, msg};
use crate::fallout::gear::{self, ItemKind};
use crate::host::actor::{self, Sheet};
use crate::host::play::Play;
use crate::host::rules::ById;
use itertools::Itertools;
use serde::Deserialize;

/// Stands in a pack for the ammunition of the player's choice among those that they own.
const OWNED_AMMO: &str = "owned_ammo";

/// The item that restores Luck. The sheet says what it is.
pub const TRINKET: Id = Id::new_static("personal_trinket");

type Items = ById<Quantity>;

/// An entry of `rules/packs.toml` or `rules/tag_items.toml`.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Pack {
    name: Option<String>,
    group: Option<Id>,
    items: Items,
    /// The player takes one of each list. Each goes by its first item.
    choices: Vec<Vec<Items>>,
    /// For each arm, the attachments that it may have.
    arms: Vec<Vec<Id>>,
    /// The shots that come with each arm that fires any.
    arm_ammo: i64,
    trinket: bool,
    /// What the GM must settle by hand.
    note: Option<String>,
}

/// What the player has chosen. Its dice are rolled when it is handed out, so that stepping back re-rolls nothing.
#[derive(Default)]
pub struct Kit {
    pack: Vec<(Id, Quantity)>,
    tag_items: Vec<(Id, Quantity)>,
    arms: Vec<Id>,
    /// Empty if it is to be rolled.
    trinket: Option<String>,
    note: Option<Text>,
    purchases: Vec<Lot>,
    /// What is left of the caps of a later start.
    caps: i64,
}

/// The extra caps of a character who starts at a level, and the rarest that they can buy with them.
fn head_start(level: i64) -> (i64, Option<i64>) {
    (25 * level * (level + 1) - 50, (level <= 20).then_some((level + 3) / 4))
}

/// `raider_arm` stands for `raider_left_arm` or `raider_right_arm`.
fn sides(play: &Play, id: &Id) -> Result<Vec<Id>> {
    if let Some((stem, limb)) = id.rsplit_once('_') {
        let sides = ["left", "right"].map(|side| Id::from(format!("{stem}_{side}_{limb}")));
        if gear::item(play, id)?.is_none() && gear::item(play, &sides[0])?.is_some() {
            return Ok(sides.into());
        }
    }
    Ok(vec![id.clone()])
}

fn pick_gear(chooser: &mut Chooser, title: Text, candidates: Vec<Candidate>) -> Result<Id> {
    let default = candidates.first().map(|first| first.id.clone());
    Ok(chooser.pick(&Question { default, ..Question::new("gear", "item", title, candidates) })?.unwrap_or_default())
}

fn pick_item(chooser: &mut Chooser, title: Text, ids: &[Id]) -> Result<Id> {
    let candidates = ids.iter().map(|id| Candidate::new(id, gear::label(chooser.play, id))).collect();
    pick_gear(chooser, title, candidates)
}

/// One of some alternatives, with the side of its first item settled.
fn pick_bundle(chooser: &mut Chooser, alternatives: &[Items]) -> Result<Vec<(Id, Quantity)>> {
    let (play, mut bundles) = (chooser.play, ById::<Vec<(Id, Quantity)>>::default());
    for items in alternatives {
        let Some((first, quantity)) = items.first() else { continue };
        for id in sides(play, first)? {
            let others = items.clone().into_iter().skip(1);
            bundles.insert(id.clone(), [(id, quantity.clone())].into_iter().chain(others).collect());
        }
    }
    let label = |bundle: &Vec<(Id, Quantity)>| Text::join(bundle.iter().map(|(id, _)| gear::label(play, id)), " + ");
    let candidates = bundles.iter().map(|(id, bundle)| Candidate::new(id, label(bundle))).collect();
    Ok(bundles.swap_remove(&pick_gear(chooser, msg!("choose-gear"), candidates)?).unwrap_or_default())
}

/// The kinds of ammunition among some items; failing any, those that small guns fire.
fn ammunition(play: &Play, owned: &[(Id, Quantity)]) -> Result<Vec<Id>> {
    let mut kinds = Vec::new();
    for (id, _) in owned {
        kinds.extend(gear::item(play, id)?.filter(|item| item.kind == ItemKind::Ammo).map(|_| id.clone()));
    }
    if kinds.is_empty() {
        let armoury = gear::armoury(play)?;
        kinds.extend(armoury.values().filter(|gun| gun.skill == "small_guns").filter_map(|gun| gun.ammo.clone()));
    }
    Ok(kinds.into_iter().unique().collect())
}

fn unpack(chooser: &mut Chooser, pack: &Pack, owned: &[(Id, Quantity)]) -> Result<Vec<(Id, Quantity)>> {
    let mut items: Vec<(Id, Quantity)> = pack.items.clone().into_iter().collect();
    for alternatives in &pack.choices {
        items.extend(pick_bundle(chooser, alternatives)?);
    }
    for (id, _) in &mut items {
        let sides = sides(chooser.play, id)?;
        if id == OWNED_AMMO {
            *id = pick_item(chooser, msg!("choose-ammo"), &ammunition(chooser.play, owned)?)?;
        } else if sides.len() > 1 {
            *id = pick_item(chooser, msg!("choose-gear"), &sides)?;
        }
    }
    Ok(items)
}

fn pick_pack(chooser: &mut Chooser, sheet: &Sheet, packs: &ById<Pack>) -> Result<Option<Id>> {
    let (play, origin) = (chooser.play, terms::of_origin(chooser.play, sheet)?);
    let candidate = |(id, pack): (&Id, &Pack)| {
        let name = pack.name.as_ref().map_or_else(|| Text::name(id), Text::from);
        let options = pack.choices.iter().filter_map(|choice| choice.first()?.keys().next());
        let arms = pack.arms.iter().filter_map(|arm| arm.first());
        let about = Text::list(arms.chain(options).chain(pack.items.keys()).take(4).map(|id| gear::label(play, id)));
        Candidate { about, ..Candidate::new(id, name.clone()) }.unless(pack.group != origin.packs, || {
            msg!("pack-not-theirs", pack = name, origin = play.rules.name_of(&sheet.origin.clone().unwrap_or_default()))
        })
    };
    chooser.pick(&Question::new("pack", "pack", msg!("choose-pack"), packs.iter().map(candidate).collect()))
}

/// Reads the files of packs, tag-skill items and trinkets, and the dice in them.
pub fn validate(play: &Play) -> Result<()> {
    play.rules.data::<Vec<Id>>("trinkets")?;
    for packs in [play.rules.data::<Pack>("packs")?, play.rules.data("tag_items")?] {
        for (id, pack) in packs.iter() {
            let mut quantities = pack.choices.iter().flatten().chain([&pack.items]).flat_map(|items| items.values());
            let blame = |cause: Error| error!("pack-malformed", pack = id, reason = cause.message.clone());
            quantities.try_for_each(|quantity| quantity.notation().map(|_| ())).map_err(blame)?;
        }
    }
    Ok(())
}

pub fn pack_ids(play: &Play) -> Result<Vec<Id>> {
    Ok(play.rules.data::<Pack>("packs")?.keys().cloned().collect())
}

fn pick_trinket(chooser: &mut Chooser) -> Result<String> {
    match chooser.take_given("trinket") {
        None if chooser.asks() => {
            let text = msg!("choose-trinket").tone(Tone::Strong);
            chooser.ask("trinket", text, |reply| Ok(reply.to_owned()), || Ok(String::new()))
        }
        given => Ok(given.unwrap_or_default()),
    }
}

/// Reads what a later start buys, at list price. Gives that and the caps that are left.
fn read_purchases(play: &Play, text: &str, level: i64) -> Result<(Vec<Lot>, i64)> {
    let ((caps, rarest), ids) = (head_start(level), gear::item_ids(play)?);
    let (mut lots, mut cost) = (Vec::new(), 0);
    for entry in goods::entries(text, &ids) {
        let lot = Lot::new(&goods::pick(&entry.word, &ids)?, entry.positive_count(play)?.unwrap_or(1));
        let (item, name) = (gear::item(play, &lot.item)?.unwrap_or_default(), gear::label(play, &lot.item));
        if let Some(rarest) = rarest.filter(|rarest| item.rarity > *rarest) {
            play.refuse(msg!("too-rare-to-start", item = name.clone(), rarity = item.rarity, rarest = rarest))?;
        }
        cost += lot.count * item.cost.ok_or_else(|| error!("price-unknown", item = name, id = &lot.item))?;
        lots.push(lot);
    }
    if cost > caps {
        fail!("too-dear-to-start", cost = cost, caps = caps);
    }
    Ok((lots, caps - cost))
}

fn go_shopping(chooser: &mut Chooser, level: i64) -> Result<(Vec<Lot>, i64)> {
    let (play, (caps, rarest)) = (chooser.play, head_start(level));
    match chooser.take_given("buy") {
        None if chooser.asks() && caps > 0 => {
            let title = msg!("choose-purchases", caps = caps, rarest = rarest.map_or(msg!("any-rarity"), Text::from));
            let text = title.tone(Tone::Strong);
            chooser.ask("buy", text, |reply| read_purchases(play, reply, level), || Ok(String::new()))
        }
        given => read_purchases(play, &given.unwrap_or_default(), level),
    }
}

fn roll_trinket(play: &Play) -> Result<Id> {
    let trinkets = play.rules.data::<Vec<Id>>("trinkets")?;
    let all: Vec<&Id> = trinkets.values().flatten().collect();
    Ok(all.get(choose::draw(play, all.len())?).copied().cloned().unwrap_or_default())
}

impl Kit {
    pub fn choose(chooser: &mut Chooser, sheet: &Sheet, tags: &[Id]) -> Result<Kit> {
        let (play, mut kit) = (chooser.play, Kit::default());
        let packs = play.rules.data::<Pack>("packs")?;
        if let Some((id, pack)) = pick_pack(chooser, sheet, &packs)?.and_then(|id| packs.get_key_value(&id)) {
            kit.pack = unpack(chooser, pack, &[])?;
            for (index, attachments) in pack.arms.iter().enumerate() {
                let arm = pick_item(chooser, msg!("choose-arm", number = index + 1), attachments)?;
                let ammo = gear::weapon(play, &arm)?.and_then(|weapon| weapon.ammo.clone());
                kit.pack.extend(ammo.map(|ammo| (ammo, Quantity::Fixed(pack.arm_ammo))));
                kit.arms.push(arm);
            }
            kit.trinket = pack.trinket.then(|| pick_trinket(chooser)).transpose()?;
            kit.note = pack.note.clone().map(|note| Text::Translatable(format!("pack-note-{id}").into(), note));
        }
        let tag_items = play.rules.data::<Pack>("tag_items")?;
        for pack in tags.iter().filter_map(|tag| tag_items.get(tag)) {
            let owned = [kit.pack.as_slice(), &kit.tag_items].concat();
            kit.tag_items.extend(unpack(chooser, pack, &owned)?);
        }
        (kit.purchases, kit.caps) = go_shopping(chooser, sheet.level())?;
        Ok(kit)
    }

    pub fn hand_out(self, play: &Play, actor: &Id) -> Result<()> {
        let give = |items: &[(Id, Quantity)]| {
            items.iter().try_for_each(|(id, quantity)| gear::add(play, actor, id, quantity.roll(play)?).map(|_| ()))
        };
        give(&self.pack)?;
        let trinket = match self.trinket {
            Some(name) if name.is_empty() => Some(roll_trinket(play)?),
            named => named.map(Id::from),
        };
        give(&self.tag_items)?;
        let others = trinket.iter().map(|_| (TRINKET, 1)).chain((self.caps > 0).then_some((goods::CAPS, self.caps)));
        for (id, count) in others.chain(self.purchases.into_iter().map(|lot| (lot.item, lot.count))) {
            gear::add(play, actor, &id, count)?;
        }
        let notes = self.note.map(|note| note.plain(play.rules.language.get())).unwrap_or_default();
        play.edit(actor, |sheet: &mut Sheet| (sheet.arms, sheet.trinket, sheet.notes) = (self.arms, trinket, notes))?;
        for (id, _) in &self.pack {
            let wearable = gear::item(play, id)?.is_some_and(|item| !item.covers.is_empty());
            if wearable && wear::in_the_way(play, &*actor::sheet(play, actor)?, id)?.is_empty() {
                play.edit(actor, |sheet: &mut Sheet| sheet.worn.push(id.clone()))?;
            }
        }
        Ok(())
    }
}
