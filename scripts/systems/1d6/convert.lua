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

---@class s1d6.convert
local convert = {}

---@param _ Context
---@param actor Actor
---@return table
function convert.sheet(_, actor)
  local mutant = actor:is("mutated") or actor:is("mutant") or actor:is("ghoul")
  local kind = actor.kind == "creature" and "creature" or mutant and "mutant" or "human"
  local sheet = { kind = kind, characteristics = {}, skills = {}, pairs = {} }
  for characteristic, attribute in pairs(ATTRIBUTES) do
    sheet.characteristics[characteristic] = half(actor:attribute(attribute))
  end
  for id, attribute in pairs(sheets.skills_in_2d20(actor)) do
    sheet.skills[id], sheet.pairs[id] = half(actor:skill(id)), PAIRS[attribute]
  end
  sheet.skills.firearms = half(actor:skill("small_guns"))
  sheet.weapons, sheet.armour = kit.from_2d20(actor, convert_weapon), data.body:armour_from_2d20(actor)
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
