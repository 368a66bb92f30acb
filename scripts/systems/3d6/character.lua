-- An actor as 3d6 sees them: their sheet, the harm that they have taken, and what follows from the two.

local data = require "systems.3d6.data"
local fight = require "lib.fight"
local form = require "systems.3d6.form"
local kit = require "lib.kit"
local kitted = require "lib.systems.kitted"

---@class s3d6.Wound
---@field grade "light"|"serious"|"fatal"
---@field since integer When it last got worse, by the system's clock.
---@field bleeding boolean?
---@field fractured boolean?
---@field gone boolean? It lies beyond a severed zone, and so adds no penalty.
---@field mute boolean?
---@field losses table<string, integer>? The characteristic points that come back when it heals.

---What is saved. Every field is absent until it is needed, so that looking at an actor changes nothing.
---@class s3d6.Harm
---@field breath_lost integer?
---@field wounds table<string, s3d6.Wound>? By zone id.
---@field lost table<string, boolean>? Missing zones.
---@field losses table<string, integer>? Permanent ones.
---@field ears integer? How many are lost.
---@field eyes integer?
---@field mute boolean?
---@field sterile boolean?
---@field winded boolean? Unconscious for lack of breath.
---@field knocked_out boolean? Unconscious from a neck wound.
---@field coma { since: integer, unsupported: integer, tries: table<string, integer[]>? }?
---@field machines boolean? Whether machines keep them alive in a coma.
---@field dead boolean?
---@field irradiation integer?
---@field exposure { seconds: integer, levels: integer[], last: integer }?
---@field timers table<string, integer>? Seconds towards the next hourly test or daily recovery.

---@class s3d6.character
---@field ctx Context
---@field actor Actor
---@field sheet table
---@field converted boolean
---@field harm s3d6.Harm
---@field weapons table[]
---@field armour table[]
local character = {}

local WEAPONS =
  { path = "systems.3d6.weapons", starters = data.weapons, required = { "skill", "power", "type", "cost" } }
local ARMOUR = { path = "systems.3d6.armour", starters = data.armours, required = { "protection" } }

character.DAMAGE_TYPES = { "slashing", "piercing", "blunt" }

character.SHEETS = form.rules

---@return nil
local function nothing() end

local KIT = { sheets = character.SHEETS, weapons = WEAPONS, armour = ARMOUR }
local METHODS = { __index = character }

---@param ctx Context
---@param actor Actor
---@param needs SheetNeeds? By default, the whole sheet.
---@return s3d6.character
function character.of(ctx, actor, needs)
  local who = kitted(ctx, actor, KIT, needs)
  who.harm = ctx:state_of(actor, "3d6")
  return setmetatable(who, METHODS)
end

---@param harm s3d6.Harm
---@return boolean
function character.is_conscious(harm)
  return not (harm.dead or harm.coma or harm.winded or harm.knocked_out)
end

---@param zone BodyZone
---@return s3d6.Wound?
function character:wound(zone)
  return self.harm.wounds and self.harm.wounds[zone.id]
end

---Their wounds by zone id, for a `for` loop. It spares the unhurt the cost of `pairs`.
---@return fun(): string?, s3d6.Wound
function character:each_wound()
  return self.harm.wounds and pairs(self.harm.wounds) or nothing
end

---Whether a zone is lost or fractured.
---@param zone BodyZone
---@return boolean?
function character:is_unusable(zone)
  local wound = self:wound(zone)
  return self.harm.lost and self.harm.lost[zone.id] or wound and wound.fractured
end

---The entry of the wounds table for a zone as it is; empty unless its wound is serious or fatal.
---@param zone BodyZone
---@return table
function character:cell(zone)
  local wound = self:wound(zone)
  return wound and data.wounds[zone.row][wound.grade] or {}
end

---A characteristic after losses and irradiation.
---@param id string
---@return integer
function character:current(id)
  local harm = self.harm
  local score = self.sheet.characteristics[id] - (harm.losses and harm.losses[id] or 0)
  if harm.wounds then
    for _, wound in pairs(harm.wounds) do
      score = score - (wound.losses and wound.losses[id] or 0)
    end
  end
  return score - (harm.irradiation and fight.place(data.irradiated, id) and harm.irradiation or 0)
end

---A characteristic as the rules use it.
---@param id string
---@return integer
function character:score(id)
  local current, written = self:current(id), self.sheet.characteristics[id]
  return (current == written or self.ctx:setting("use_current_scores")) and current or written
end

---@param id string
---@return integer
function character:modifier(id)
  return math.max(-4, (self:score(id) - 9) // 2)
end

---@param id string
---@return integer
function character:skill(id)
  return self.sheet.skills and self.sheet.skills[id] or 0
end

---The characteristic whose modifier a skill adds.
---@param skill string
---@return string?
function character:link(skill)
  return self.sheet.links and self.sheet.links[skill] or data.skill_characteristics[skill]
end

---@return integer
function character:wound_penalty()
  local penalty = 0
  for id, wound in self:each_wound() do
    penalty = penalty + (wound.gone and 0 or self:cell(data.zones[id]).penalty or 1)
  end
  return penalty
end

---@return integer
function character:haemorrhages()
  local count = 0
  for _, wound in self:each_wound() do
    count = count + (wound.bleeding and 1 or 0)
  end
  return count
end

---@return integer left
---@return integer maximum
function character:breath()
  local unharmed = self.sheet.characteristics.constitution
  local maximum = math.max(1, self.sheet.breath or self.ctx:setting("breath_per_constitution") * unharmed)
  return math.max(0, maximum - (self.harm.breath_lost or 0)), maximum
end

---@return integer
function character:reaction()
  return self:modifier("reflexes") + self:modifier("instinct")
end

---@param skill string? The skill of an active defence.
---@return integer
---@return SumPart[]
function character:defence(skill)
  local parts = {
    { "base", 10 },
    { "agility", self:modifier("agility") },
    { "instinct", self:modifier("instinct") },
    { "modifiers", self.sheet.defence or 0 },
    { "armour", -kit.penalty(self.armour) },
    { "wounds", -self:wound_penalty() },
    skill and { skill, self:skill(skill) },
  }
  return self.ctx:modify("3d6.defence", parts, { actor = self.actor, skill = skill }), parts
end

---@return string[] parts Among `whole_body`, `arms` and `legs`.
function character:paralysed()
  if self:current("strength") <= 0 or self:current("reflexes") <= 0 then return { "whole_body" } end
  local parts = {}
  parts[#parts + 1] = self:current("dexterity") <= 0 and "arms" or nil
  parts[#parts + 1] = self:current("agility") <= 0 and "legs" or nil
  return parts
end

return character
