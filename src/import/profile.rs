//! Entering the profile of a weapon, an item or a foe from its keys, whether they were typed or come from a list.

use crate::base::MAX_VALUE;
use crate::base::error::{Error, Result, fail};
use crate::base::names::{self, Id};
use crate::base::typed::{list_items, read_integer};
use crate::campaign::GAME;
use crate::fallout::body::{self, Limb};
use crate::fallout::characters::choose::is_word;
use crate::fallout::characters::goods;
use crate::fallout::commands::sheet::{edit, numbers, weapon};
use crate::fallout::gear::{self, Book, Item, ItemKind};
use crate::fallout::sheet_file;
use crate::fallout::variant::List;
use crate::fallout::variant::reading::in_system;
use crate::host::actor::{DamageType, Kind, Sheet, Weapon, Weight};
use crate::host::hooks::Ratings;
use crate::host::items::declared::Among;
use crate::host::play::Play;
use itertools::Itertools;
use std::rc::Rc;

crate::base::id_enum!(Subject, "subject": Weapon = "weapon", Armour = "armour", Item = "item", Foe = "foe");

const ITEM_KEYS: [&str; 8] = ["kind", "weight", "cost", "rarity", "dr", "covers", "carry", "flags"];
/// What a foe has beside its sheet's keys. The last five describe its weapon.
const FOE_KEYS: [&str; 8] = ["hp", "carries", "weapon", "damage", "skill", "type", "effects", "range"];

pub fn keys(play: &Play, subject: Subject) -> Result<Vec<Id>> {
    Ok(match subject {
        Subject::Weapon => [weapon::KEYS.map(Id::from).into(), gear::kinds::declared_keys(play, true)?].concat(),
        Subject::Armour | Subject::Item => {
            [ITEM_KEYS.map(Id::from).into(), DamageType::ids(play)?, gear::kinds::declared_keys(play, false)?].concat()
        }
        Subject::Foe => {
            FOE_KEYS.map(Id::from).into_iter().chain(edit::sheet_keys(play)?).chain(numbers::own_keys(play)?).collect()
        }
    })
}

/// A file may also give a foe the numbers of any system.
pub fn keys_in_files(play: &Play, subject: Subject) -> Result<Vec<Id>> {
    let foreign = List::Attributes.foreign_ids(play).chain(List::Skills.foreign_ids(play));
    // `luck` means the points, so that attribute goes by its code.
    let foreign = foreign.filter(|id| subject == Subject::Foe && id != "luck");
    Ok(keys(play, subject)?.into_iter().chain(foreign).unique().collect())
}

pub fn pick_key(play: &Play, subject: Subject, word: &Id) -> Result<Id> {
    let keys = keys(play, subject)?;
    match (subject, edit::pick_key(play, word)) {
        _ if keys.contains(word) => Ok(word.clone()),
        (Subject::Weapon, _) if word == "types" => Ok("type".into()),
        (Subject::Foe, Ok(key)) if key == "luck" => Ok("lck".into()),
        (Subject::Foe, Ok(key)) if keys.contains(&key) || key.starts_with("dr_") => Ok(key),
        _ => {
            // The first letters of a built-in key mean it, whatever keys are declared.
            let declared = gear::kinds::declared_keys(play, subject == Subject::Weapon)?;
            let built_in = keys.iter().filter(|key| subject == Subject::Foe || !declared.contains(key));
            let whole = names::whole(word, &keys).map(Ok);
            whole.unwrap_or_else(|| names::pick(word, "key", built_in).or_else(|_| names::pick(word, "key", &keys)))
        }
    }
}

/// Reads `torso, arms`, `left_leg` or `all`.
fn read_covers(play: &Play, text: &str) -> Result<Vec<Id>> {
    let limbs = Limb::IDS.map(Id::from).to_vec();
    if is_word(text, "all") {
        return Ok(limbs);
    }
    let places = [limbs.clone(), body::every_location(play)?].concat();
    let place = |word| goods::exactly(word, &limbs).map_or_else(|| names::pick(word, "location", &places), Ok);
    list_items(text).map(place).collect()
}

fn edit_item(play: &Play, item: &mut Item, key: &str, text: &str) -> Result<()> {
    let number = || read_integer(key, text, 0, MAX_VALUE);
    match key {
        "kind" => item.kind = ItemKind::pick(play, text)?,
        "weight" => item.weight = Weight::read(text)?,
        "carry" => item.carry = Weight::read_signed(text)?,
        "cost" => item.cost = Some(number()?),
        "rarity" => item.rarity = number()?,
        "covers" => item.covers = read_covers(play, text)?,
        "flags" => item.flags = list_items(text).map(names::fold).collect(),
        "dr" => item.dr.extend([(DamageType::Physical, number()?), (DamageType::Energy, number()?)]),
        _ if DamageType::ids(play)?.iter().any(|id| id == key) => _ = item.dr.insert(DamageType::of(key)?, number()?),
        _ => _ = item.keys.insert(key.into(), item.kind.read_key(play, key, text)?),
    }
    Ok(())
}

fn enter_item(play: &Play, id: &Id, name: &str, armour: bool, given: &Given) -> Result<()> {
    let mut item = known_item(play, id, name, armour)?;
    let before = item.clone();
    given.blank.iter().for_each(|key| clear_item(&mut item, key));
    // The kind decides what other keys there are.
    for (key, text) in given.fields.iter().sorted_by_key(|(key, _)| key != "kind") {
        edit_item(play, &mut item, key, text)?;
    }
    let own = item.kind.keys(play, Among::Loaded)?;
    item.keys.retain(|key, _| item.kind == before.kind || own.iter().any(|param| param.id == *key));
    // An item of a declared kind may have DR that only its rule applies, as a lining does.
    if item.covers.is_empty() && (armour || !item.dr.is_empty() && !matches!(item.kind, ItemKind::Declared(_))) {
        fail!("armour-needs-covers", name = name);
    }
    // Armour is the GM's own once its DR is; anything else, once its price is.
    let stated = |keys: &[&str]| given.fields.iter().any(|(key, _)| keys.contains(&key.as_str()));
    item.ours &= !if before.dr.is_empty() { stated(&["cost"]) } else { stated(&["dr", "physical", "energy"]) };
    play.edit(&GAME, |book: &mut Book| _ = book.items.insert(id.clone(), Rc::new(item)))
}

fn known_item(play: &Play, id: &Id, name: &str, armour: bool) -> Result<Item> {
    let kind = if armour { ItemKind::Armour } else { ItemKind::Other };
    let blank = Item { name: Some(name.into()), kind, ..Item::default() };
    Ok(gear::item(play, id)?.map_or(blank, Rc::unwrap_or_clone))
}

fn clear_item(item: &mut Item, key: &str) {
    match key {
        "weight" => item.weight = Weight::default(),
        "carry" => item.carry = Weight::default(),
        "cost" => item.cost = None,
        "rarity" => item.rarity = 0,
        "flags" => item.flags.clear(),
        "dr" => item.dr.clear(),
        _ => {
            item.dr.retain(|kind, _| kind.id() != key);
            item.keys.retain(|other, _| other != key);
        }
    }
}

fn clear_weapon(weapon: &mut Weapon, key: &str) {
    match key {
        "attribute" => weapon.attribute = None,
        "effects" => weapon.effects = Ratings::default(),
        "qualities" => weapon.qualities = Ratings::default(),
        "range" => weapon.range = None,
        "fire_rate" => weapon.fire_rate = 0,
        "ammo" => weapon.ammo = None,
        "ammo_per_shot" => weapon.ammo_per_shot = None,
        "flags" => weapon.flags.clear(),
        "weight" => weapon.weight = None,
        "cost" => weapon.cost = None,
        "rarity" => weapon.rarity = None,
        _ => weapon.keys.retain(|other, _| other != key),
    }
}

fn enter_weapon(play: &Play, id: &Id, name: &str, given: &Given) -> Result<()> {
    let mut known = gear::weapon(play, id)?;
    if let Some(known) = known.as_mut().map(Rc::make_mut) {
        given.blank.iter().for_each(|key| clear_weapon(known, key));
    }
    let weapon = weapon::written_over(play, known, id, name, &given.fields)?;
    play.edit(&GAME, |book: &mut Book| _ = book.weapons.insert(id.clone(), Rc::new(weapon)))
}

/// The skill of a foe's attack, where none is named.
pub fn usual_skill(sheet: &Sheet, is_ranged: bool) -> Id {
    let skills = if sheet.kind == Kind::Creature { ["melee", "guns"] } else { ["melee_weapons", "small_guns"] };
    skills[usize::from(is_ranged)].into()
}

fn foes_weapon(play: &Play, sheet: &Sheet, name: &str, mut fields: Vec<(Id, String)>) -> Result<Weapon> {
    let id = gear_id(play, name);
    let known = sheet.weapons.iter().find(|weapon| weapon.id == id).cloned().or(gear::weapon(play, &id)?);
    if known.is_none() {
        let skill = usual_skill(sheet, fields.iter().any(|(key, _)| key == "range"));
        fields.insert(0, ("skill".into(), skill.into()));
    }
    weapon::written_over(play, known, &id, name, &fields)
}

pub fn blank_foe(name: &str) -> Sheet {
    Sheet { name: name.into(), kind: Kind::Npc, untracked: vec!["ammo".into()], ..Sheet::default() }
}

/// The foe that the GM has entered under this id, or else a new one.
pub fn known_foe(play: &Play, id: &Id, name: &str) -> Result<Sheet> {
    Ok(play.game::<Book>()?.foes.get(id).cloned().map_or_else(|| blank_foe(name), Rc::unwrap_or_clone))
}

/// Whether a foe's key describes its weapon.
pub fn is_of_weapon(key: &str) -> bool {
    FOE_KEYS[2..].contains(&key)
}

/// Writes what only another system has on the sheet of that system; false if the key has nothing of the kind.
fn edit_borrowed(play: &Play, sheet: &mut Sheet, key: &str, text: &str) -> Result<bool> {
    if key != "tags" {
        let borrowed = List::Attributes.borrowed(play, key)?.or(List::Skills.borrowed(play, key)?);
        let Some((id, system)) = borrowed else { return Ok(false) };
        return in_system(play, system, || numbers::edit(play, sheet, &id, text));
    }
    let (mut fallouts, mut borrowed) = (Vec::new(), Vec::new());
    for word in list_items(text) {
        match List::Skills.borrowed(play, word)? {
            Some(skill) if !word.starts_with('-') => borrowed.push(skill),
            _ => fallouts.push(word),
        }
    }
    if !borrowed.is_empty() && !fallouts.is_empty() {
        edit::edit_sheet(play, sheet, key, &fallouts.join(","))?;
    }
    for (id, system) in &borrowed {
        in_system(play, system.clone(), || numbers::edit(play, sheet, key, &format!("+{id}")))?;
    }
    Ok(!borrowed.is_empty())
}

pub fn edit_foe(play: &Play, sheet: &mut Sheet, fields: &[(Id, String)]) -> Result<()> {
    let (mut arm, mut attack) = (None, Vec::new());
    // The kind and the body plan decide what the other keys mean.
    for (key, text) in fields.iter().sorted_by_key(|(key, _)| key != "kind" && key != "body_plan") {
        match key.as_str() {
            "hp" => edit::edit_sheet(play, sheet, "max_hp", text)?,
            "weapon" => arm = Some(text.as_str()),
            "carries" => {
                let known = gear::item_ids(play)?;
                sheet.inventory.clear();
                for entry in goods::entries(text, &known) {
                    let count = entry.positive_count(play)?.unwrap_or(1);
                    sheet.inventory.insert(goods::known_or_new(play, &entry.word, &known)?, count);
                }
            }
            _ if is_of_weapon(key) => attack.push((key.clone(), text.clone())),
            _ if numbers::edit(play, sheet, key, text)? || edit_borrowed(play, sheet, key, text)? => {}
            _ => edit::edit_sheet(play, sheet, key, text)?,
        }
    }
    if arm.is_some() || !attack.is_empty() {
        let name = arm.or(sheet.weapons.first().map(|weapon| weapon.id.as_str())).unwrap_or("attack");
        let weapon = foes_weapon(play, sheet, name, attack)?;
        sheet.weapons.retain(|other| other.id != weapon.id);
        sheet.weapons.insert(0, Rc::new(weapon));
    }
    Ok(())
}

pub fn enter_foe(play: &Play, id: &Id, sheet: Sheet) -> Result<()> {
    let sheet = sheet_file::checked(play, sheet, &|_, error| error)?;
    play.edit(&GAME, |book: &mut Book| _ = book.foes.insert(id.clone(), Rc::new(sheet)))
}

/// The id of the item that has this name, if it has a profile.
pub fn known_gear(play: &Play, name: &str) -> Option<Id> {
    goods::exactly_where(name, |id| gear::item(play, id).is_ok_and(|item| item.is_some()))
}

pub fn gear_id(play: &Play, name: &str) -> Id {
    known_gear(play, name).unwrap_or_else(|| names::fold(name))
}

pub fn id_of(play: &Play, subject: Subject, name: &str) -> Result<Id> {
    let id = if subject == Subject::Foe { names::fold(name) } else { gear_id(play, name) };
    if id.is_empty() || name.contains('\n') {
        fail!("profile-name-unusable", name = name);
    }
    Ok(id)
}

/// What is said of one profile.
#[derive(Default)]
pub struct Given {
    pub fields: Vec<(Id, String)>,
    /// The keys that it has none of, whatever the profile under it has.
    pub blank: Vec<Id>,
}

/// Enters one profile, over any that has its name, and gives its id.
pub fn enter(play: &Play, subject: Subject, name: &str, given: &Given) -> Result<Id> {
    let id = id_of(play, subject, name)?;
    match subject {
        Subject::Weapon => enter_weapon(play, &id, name, given)?,
        Subject::Foe => {
            let mut sheet = known_foe(play, &id, name)?;
            edit_foe(play, &mut sheet, &given.fields)?;
            enter_foe(play, &id, sheet)?;
        }
        _ if gear::weapon(play, &id)?.is_some() => fail!("item-is-a-weapon", name = name),
        _ => enter_item(play, &id, name, subject == Subject::Armour, given)?,
    }
    Ok(id)
}

/// What is wrong with each value of a piece of gear, taken alone. [`enter`] stops at the first.
pub fn faults(play: &Play, subject: Subject, name: &str, given: &Given) -> Result<Vec<Error>> {
    let (id, fields) = (id_of(play, subject, name)?, given.fields.iter().sorted_by_key(|(key, _)| key != "kind"));
    if subject == Subject::Weapon {
        let blank = Rc::new(Weapon { id: id.clone(), skill: "small_guns".into(), ..Weapon::default() });
        let alone = |field| weapon::written_over(play, Some(blank.clone()), &id, name, std::slice::from_ref(field));
        return Ok(fields.filter_map(|field| alone(field).err()).collect());
    }
    let mut item = known_item(play, &id, name, subject == Subject::Armour)?;
    Ok(fields.filter_map(|(key, text)| edit_item(play, &mut item, key, text).err()).collect())
}
