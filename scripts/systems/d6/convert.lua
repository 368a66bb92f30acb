-- A d6 sheet from a 2d20 one. The numbers are ours. To change them, copy this file to the same place in a campaign.

local data = require("systems.d6.tables").data
local sheets = require "lib.sheets"

---@class d6.convert
local convert = {}

local ATTRIBUTES = {
  strength = "strength",
  reflexes = "agility",
  perception = "perception",
  knowledge = "intelligence",
  charisma = "charisma",
}

-- Each skill comes from a 2d20 attribute and the best of some 2d20 skills: by default, the one of the same name.
local SKILLS = {
  shooting = { "agility", "small_guns", "energy_weapons", "big_guns" },
  melee_weapons = { "strength" },
  dodge = { "agility", "athletics" },
  brawling = { "strength", "unarmed" },
  search = { "perception", "survival" },
  medicine = { "intelligence" },
  navigation = { "intelligence", "survival" },
  bluff = { "charisma", "speech" },
  intimidation = { "charisma", "speech" },
  seduction = { "charisma", "speech" },
  willpower = { "endurance", "survival" },
  athletics = { "strength" },
  survival = { "endurance" },
  sneak = { "agility" },
  throwing = { "agility" },
  explosives = { "perception" },
  lockpick = { "perception" },
  pilot = { "perception" },
  repair = { "intelligence" },
  science = { "intelligence" },
  barter = { "charisma" },
  speech = { "charisma" },
}
local ATTRIBUTE_IDS, SKILL_IDS = sheets.keys(ATTRIBUTES), sheets.keys(SKILLS)

---@param steps integer Three to a die.
---@return string
local function in_dice(steps)
  return steps // 3 .. "D" .. (steps % 3 > 0 and "+" .. steps % 3 or "")
end

---The code for a 2d20 target number: 4 gives 2D, 8 gives 3D+1, and 16 gives 6D.
---@param tn integer
---@return string
function convert.code(tn)
  return in_dice(math.min(math.max(tn, 1), 100) + 2)
end

---@param weapon Weapon
---@return { skill: string, damage: string }
local function weapon_of(weapon)
  local skill, steps = data.same_as[weapon.skill] or weapon.skill, 3 * math.min(weapon.damage, 100) // 2
  if not data.skills[skill] then skill = weapon.range and "shooting" or "brawling" end
  if skill == "brawling" then
    steps = steps - 3
  elseif skill ~= "melee_weapons" then
    return { skill = skill, damage = in_dice(6 + steps) }
  end
  return { skill = skill, damage = steps > 0 and "strength+" .. in_dice(steps) or "strength" }
end

---@param actor Actor
---@param scores table<string, integer> Their attributes in 2d20.
---@param id string
---@return string? code Nil if they have no rank.
local function skill_of(actor, scores, id)
  local sources, rank = SKILLS[id], 0
  if not sources then return nil end
  for index = 2, math.max(2, #sources) do
    rank = math.max(rank, actor:skill(sources[index] or id))
  end
  if rank == 0 then return nil end
  -- Whoever has a rank stays above the parent attribute, or they would count as unskilled.
  local parent = scores[ATTRIBUTES[data.skills[id]] or sources[1]]
  return convert.code(math.max(scores[sources[1]] + rank, parent + 1))
end

---@param _ Context
---@param actor Actor
---@param needs SheetNeeds
---@return table
function convert.sheet(_, actor, needs)
  local sheet, scores = { attributes = {}, skills = {}, weapons = {} }, sheets.attributes_in_2d20(actor)
  for _, id in ipairs(ATTRIBUTE_IDS) do
    sheet.attributes[id] = convert.code(scores[ATTRIBUTES[id]])
  end
  local skills = needs.skills == true and SKILL_IDS or needs.skills or {}
  ---@cast skills string[]
  for _, id in ipairs(skills) do
    sheet.skills[id] = skill_of(actor, scores, id)
  end
  sheet.skills.resistance = convert.code(scores.endurance + actor.level // 3)
  if needs.weapons then
    for _, weapon in ipairs(actor.weapons) do
      sheet.weapons[weapon.id] = weapon_of(weapon)
    end
    sheet.weapon = actor.weapon.id
  end
  local dr = needs.protection and actor:dr("physical") or 0
  sheet.armour = dr >= 3 and "heavy" or dr >= 1 and "light" or nil
  sheet.character_points = actor.max_luck
  sheet.fate_points = actor.kind == "pc" and 1 or 0
  return sheet
end

return convert
