-- A 1d6 sheet from a 2d20 one. The numbers are ours. To change them, copy this file to the same place in a campaign.

local data = require "systems.1d6.data"
local kit = require "lib.kit"
local sheets = require "lib.sheets"

-- Each characteristic is half of this attribute, rounded up.
local ATTRIBUTES = {
  physique = "endurance",
  strength = "strength",
  resistance = "endurance",
  speed = "agility",
  prowess = "agility",
  agility = "agility",
  dexterity = "agility",
  quickness = "agility",
  mental = "intelligence",
  intelligence = "intelligence",
  perception = "perception",
  willpower = "charisma",
  adaptability = "luck",
  essence = "luck",
}
local CHARACTERISTICS = sheets.keys(ATTRIBUTES)

-- 2d20 skills keep their names, at half their rank, and use the pair that suits their attribute.
local PAIRS = {
  strength = { "strength", "adaptability" },
  perception = { "perception", "dexterity" },
  endurance = { "resistance", "adaptability" },
  charisma = { "willpower", "adaptability" },
  intelligence = { "intelligence", "dexterity" },
  agility = { "agility", "perception" },
  body = { "agility", "adaptability" },
  mind = { "perception", "adaptability" },
}

local METRES = { reach = 5, close = 10, medium = 50, long = 100, extreme = 150 }

---@param value integer
---@return integer
local function half(value)
  return (value + 1) // 2
end

---@param weapon Weapon
---@param mode string
---@return table
local function convert_weapon(weapon, mode)
  if mode == "shot" or mode == "thrown" then
    return {
      id = weapon.id,
      skill = weapon.skill,
      kind = mode == "shot" and "firearm" or "missile",
      damage = weapon.damage + (mode == "shot" and 6 or 3),
      range = METRES[weapon.range or "close"],
      automatic = weapon.fire_rate >= 3,
    }
  end
  return {
    id = weapon.id,
    skill = weapon.skill,
    kind = "close",
    damage = mode == "unarmed" and weapon.damage - 2 or weapon.damage,
    strength = true,
    blunt = not (weapon:has("bladed") or weapon:has("piercing")),
  }
end

---@param sheet table
---@param actor Actor
local function add_skills(sheet, actor)
  local attributes, ids = sheets.skills_in_2d20(actor)
  for _, id in ipairs(ids) do
    sheet.skills[id], sheet.pairs[id] = half(actor:skill(id)), PAIRS[attributes[id]]
  end
  sheet.skills.firearms = half(actor:skill("small_guns"))
end

---@class s1d6.convert
local convert = {}

---@param _ Context
---@param actor Actor
---@param needs SheetNeeds
---@return table
function convert.sheet(_, actor, needs)
  local mutant = actor:is("mutated") or actor:is("mutant") or actor:is("ghoul")
  local kind = actor.kind == "creature" and "creature" or mutant and "mutant" or "human"
  local sheet, scores = { kind = kind, characteristics = {}, skills = {}, pairs = {} }, sheets.attributes_in_2d20(actor)
  for _, id in ipairs(CHARACTERISTICS) do
    sheet.characteristics[id] = half(scores[ATTRIBUTES[id]])
  end
  if needs.skills then add_skills(sheet, actor) end
  if needs.weapons then sheet.weapons = kit.from_2d20(actor, convert_weapon) end
  if needs.protection then sheet.armour = data.body:armour_from_2d20(actor) end
  return sheet
end

---What is added to the die when it rolls a 2d20 test.
---@param test Test
---@param extra_dice integer
---@return SumPart[]
function convert.test_bonus(test, extra_dice)
  return { { "target_number", test.tn // 2 + 3 }, { "extra_dice", extra_dice } }
end

return convert
