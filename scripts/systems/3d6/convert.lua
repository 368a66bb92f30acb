-- A 3d6 sheet from a 2d20 one. The numbers are ours. To change them, copy this file to the same place in a campaign.

local data = require "systems.3d6.data"
local kit = require "lib.kit"
local sheets = require "lib.sheets"

-- Each characteristic is 5 more than this attribute.
local ATTRIBUTES = {
  strength = "strength",
  constitution = "endurance",
  reflexes = "agility",
  agility = "agility",
  dexterity = "agility",
  instinct = "perception",
  perception = "perception",
  intellect = "intelligence",
  mental_strength = "endurance",
  charisma = "charisma",
  appearance = "charisma",
}

-- 2d20 skills keep their names and ranks, and are linked to the characteristic nearest their attribute.
local LINKS = {
  strength = "strength",
  perception = "perception",
  endurance = "constitution",
  charisma = "charisma",
  intelligence = "intellect",
  agility = "agility",
  body = "agility",
  mind = "intellect",
}

-- The skills that this system's rules call for, and the 2d20 skill behind each.
local STAND_INS = {
  melee = "melee_weapons",
  firearms = "small_guns",
  dodge = "athletics",
  parry = "melee_weapons",
  first_aid = "medicine",
  medicine_and_surgery = "medicine",
  listen = "survival",
  observe = "survival",
}

---@param weapon Weapon
---@param mode string
---@return table
local function convert_weapon(weapon, mode)
  local converted = { id = weapon.id, skill = weapon.skill, type = "piercing", cost = 4 }
  if mode == "unarmed" then
    converted.power, converted.type, converted.strength, converted.cost = weapon.damage - 1, "blunt", true, 3
  elseif mode == "melee" then
    converted.power, converted.strength = weapon.damage + 1, true
    converted.cost = math.min(6, math.max(3, weapon.damage + 1))
    if not weapon:has("piercing") then converted.type = weapon:has("bladed") and "slashing" or "blunt" end
  else
    converted.power, converted.cost = 1 + weapon.damage * 3 // 2, weapon.damage > 4 and 6 or 4
  end
  return converted
end

---@class s3d6.convert
local convert = {}

---@param _ Context
---@param actor Actor
---@return table
function convert.sheet(_, actor)
  local sheet = { characteristics = {}, skills = {}, links = {} }
  for characteristic, attribute in pairs(ATTRIBUTES) do
    sheet.characteristics[characteristic] = actor:attribute(attribute) + 5
  end
  for id, attribute in pairs(sheets.skills_in_2d20(actor)) do
    sheet.skills[id], sheet.links[id] = actor:skill(id), LINKS[attribute]
  end
  for id, stand_in in pairs(STAND_INS) do
    sheet.skills[id] = actor:skill(stand_in)
  end
  sheet.weapons, sheet.armour = kit.from_2d20(actor, convert_weapon), data.body:armour_from_2d20(actor)
  return sheet
end

---What is added to 3d6 when it rolls a 2d20 test.
---@param test Test
---@param extra_dice integer
---@return SumPart[]
function convert.test_bonus(test, extra_dice)
  return { { "target_number", test.tn // 2 - 1 }, { "tag_skill", test.tag // 3 }, { "extra_dice", 2 * extra_dice } }
end

return convert
