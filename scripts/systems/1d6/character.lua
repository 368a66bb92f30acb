-- An actor as 1d6 sees them: their sheet, their zones' endurance, the magic on them, and what follows from those.

local clock = require "lib.clock"
local data = require "systems.1d6.data"
local form = require "systems.1d6.form"
local kitted = require "lib.systems.kitted"

---@class s1d6.Magic
---@field spell "hex"|"ward"|"enchantment"|"transfiguration"|"potion"
---@field margin integer For a potion, what it adds to a characteristic.
---@field total integer? Of the casting.
---@field on string? The actions that a hex affects, or a potion's characteristic.
---@field ends integer? By the system's clock; never, if absent.

---What is saved. Every field is absent until it is needed, so that looking at an actor changes nothing.
---@class s1d6.State
---@field damage table<string, integer>? The EP that each zone has lost, by id.
---@field lost table<string, boolean>? Amputated zones.
---@field aided table<string, boolean>? Zones that have had first aid since they were last whole.
---@field treated table<string, integer>? When each zone last had Medicine.
---@field mending integer? Seconds towards the next week's recovery.
---@field magic s1d6.Magic[]?
---@field potions { points: integer, zone: string? }[]?
---@field xp integer? Awarded less spent, on top of the sheet's.
---@field prone boolean?
---@field faint_ends integer?
---@field dead boolean?

---@class s1d6.character
---@field ctx Context
---@field actor Actor
---@field sheet table
---@field converted boolean
---@field state s1d6.State
---@field weapons table[]
---@field armour table[]
local character = {}

local WEAPONS = { path = "systems.1d6.weapons", starters = data.weapons, required = { "kind" } }
local ARMOUR = { path = "systems.1d6.armour", starters = data.armours, required = { "protection" } }

character.KINDS = { "human", "mutant", "wizard", "creature" }

character.SHEETS = form.rules

local KIT = { sheets = character.SHEETS, weapons = WEAPONS, armour = ARMOUR }
local METHODS = { __index = character }

---@param ctx Context
---@param actor Actor
---@param needs SheetNeeds? By default, the whole sheet.
---@return s1d6.character
function character.of(ctx, actor, needs)
  local who = kitted(ctx, actor, KIT, needs)
  who.state = ctx:state_of(actor, "1d6")
  return setmetatable(who, METHODS)
end

---@param ctx Context
---@param state s1d6.State
---@return boolean
function character.is_conscious(ctx, state)
  return not state.dead and not (state.faint_ends and state.faint_ends > clock.now(ctx, "1d6"))
end

---@return boolean
function character:conscious()
  return character.is_conscious(self.ctx, self.state)
end

---Sets or clears an entry of one of the state's tables, which exists only while it holds something.
---@param field string
---@param key string
---@param value any
function character:record(field, key, value)
  local entries = self.state[field] or {}
  entries[key] = value
  self.state[field] = (value ~= nil or next(entries)) and entries or nil
end

---@param field string
---@param key string
---@return any
function character:recorded(field, key)
  return self.state[field] and self.state[field][key]
end

---The magic that is still in effect, or only that of one spell.
---@param spell string?
---@return s1d6.Magic[]
function character:magic(spell)
  local active = {}
  for _, magic in ipairs(self.state.magic or {}) do
    local lasts = not magic.ends or magic.ends > clock.now(self.ctx, "1d6")
    active[#active + 1] = lasts and (not spell or magic.spell == spell) and magic or nil
  end
  return active
end

---A characteristic as the sheet has it.
---@param id string
---@return integer
function character:written(id)
  local levels = self.sheet.characteristics or {}
  return levels[id] or levels[data.primary_of[id] or id] or data.default_level
end

---A characteristic, with potions.
---@param id string
---@return integer
function character:level(id)
  local level = self:written(id)
  if not self.state.magic then return math.max(0, level) end
  for _, potion in ipairs(self:magic("potion")) do
    level = level + ((potion.on == id or potion.on == data.primary_of[id]) and potion.margin or 0)
  end
  return math.max(0, level)
end

---@param id string
---@return integer
function character:skill(id)
  return self.sheet.skills and self.sheet.skills[id] or self.sheet.powers and self.sheet.powers[id] or 0
end

---@param zone BodyZone
---@return integer left Never above 0 for a lost zone.
---@return integer maximum
function character:endurance(zone)
  local own = self.sheet.endurance and self.sheet.endurance[zone.id]
  local maximum = own or self:written("resistance") + zone.endurance
  return self:recorded("lost", zone.id) and 0 or maximum - (self:recorded("damage", zone.id) or 0), maximum
end

---How many of some zones are at 0 or less.
---@param zones BodyZone[]
---@param vital boolean Counts the vital ones, or else the motor ones.
---@return integer
function character:spent_zones(zones, vital)
  local count = 0
  for _, zone in ipairs((self.state.damage or self.state.lost) and zones or {}) do
    count = count + ((zone.vital or false) == vital and self:endurance(zone) <= 0 and 1 or 0)
  end
  return count
end

---Whether so many vital zones are at 0 that they may faint.
---@return boolean
function character:overwhelmed()
  return self:spent_zones(data.body.zones, true) > math.max(self:level("willpower"), self:level("resistance"))
end

---@return integer
function character:xp()
  return (self.sheet.xp or 0) + (self.state.xp or 0)
end

return character
