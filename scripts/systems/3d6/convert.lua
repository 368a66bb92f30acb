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

local CHARACTERISTICS, STAND_IN_IDS = sheets.keys(ATTRIBUTES), sheets.keys(STAND_INS)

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

---@param sheet table
---@param actor Actor
local function add_skills(sheet, actor)
  local attributes, ids = sheets.skills_in_2d20(actor)
  for _, id in ipairs(ids) do
    sheet.skills[id], sheet.links[id] = actor:skill(id), LINKS[attributes[id]]
  end
  for _, id in ipairs(STAND_IN_IDS) do
    sheet.skills[id] = sheet.skills[STAND_INS[id]] or actor:skill(STAND_INS[id])
  end
end

---@class s3d6.convert
local convert = {}

---@param _ Context
---@param actor Actor
---@param needs SheetNeeds
---@return table
function convert.sheet(_, actor, needs)
  local sheet, scores = { characteristics = {}, skills = {}, links = {} }, sheets.attributes_in_2d20(actor)
  for _, id in ipairs(CHARACTERISTICS) do
    sheet.characteristics[id] = scores[ATTRIBUTES[id]] + 5
  end
  if needs.skills then add_skills(sheet, actor) end
  if needs.weapons then sheet.weapons = kit.from_2d20(actor, convert_weapon) end
  if needs.protection then sheet.armour = data.body:armour_from_2d20(actor) end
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
