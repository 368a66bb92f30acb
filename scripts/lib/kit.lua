-- Weapons and armour on a sheet. An entry with the id of a starter item gives only what differs from it.

local fight = require "lib.fight"
local lists = require "lib.systems.lists"
local needs_key = require "lib.systems.needs_key"
local profiles = require "lib.systems.characters.profiles"
local sheets = require "lib.sheets"

---@class lib.kit
local kit = {}

local SKILLS_IN_2D20 = host.data "skills"

---@param entry table
---@param starters table<string, table>
---@param defined table<string, ItemProfile> What `define` has entered, which counts over both.
---@return table
local function over_starter(entry, starters, defined)
  local starter, profile = starters[entry.id], defined[entry.id]
  if not (starter or profile) then return entry end
  return profiles.merged(profile and profile.item, starter, entry, profile and profile.changes)
end

---@class KitRules
---@field path string Where the entries stand in a sheet's file.
---@field starters table<string, table>
---@field required string[] The fields that an item cannot do without.

---A sheet's entries, filled in from the starter items.
---@param ctx Context
---@param actor Actor
---@param entries table[]?
---@param rules KitRules
---@param defined table<string, ItemProfile>?
---@return table[]
local function filled_in(ctx, actor, entries, rules, defined)
  local items = {}
  for index, entry in ipairs(entries or {}) do
    items[index] = over_starter(entry, rules.starters, defined or {})
    for _, field in ipairs(rules.required) do
      if items[index][field] == nil then
        local starters = sheets.keys(rules.starters)
        ctx:fail(
          "kit-field-missing",
          { actor = actor, item = entry.id, field = field, table = rules.path, ids = starters }
        )
      end
    end
  end
  return items
end

---An actor's `sheet`, whether it is `converted`, and their `weapons` and `armour` in full.
---@param ctx Context
---@param actor Actor
---@param rules { sheets: SheetRules, weapons: KitRules, armour: KitRules }
---@param needs SheetNeeds?
---@return table
function kit.load(ctx, actor, rules, needs)
  local system = rules.sheets.system
  local defined = profiles.all(ctx, system)
  ---@return table
  local function load()
    local sheet, converted = sheets.of(ctx, actor, rules.sheets, needs)
    return {
      sheet = sheet,
      converted = converted,
      weapons = filled_in(ctx, actor, sheet.weapons, rules.weapons, defined.weapon),
      armour = filled_in(ctx, actor, sheet.armour, rules.armour, defined.armour),
    }
  end
  -- What `define` has entered is in the system's state, which `derived` does not follow.
  return (defined.weapon or defined.armour) and ctx:stage(load) or ctx:derived(needs_key(actor, system, needs), load)
end

---An actor's 2d20 weapons, converted. `mode` is how one attacks: `melee`, `unarmed`, `shot` or `thrown`.
---@param actor Actor
---@param convert fun(weapon: Weapon, mode: string): table
---@return table[]
function kit.from_2d20(actor, convert)
  local weapons = {}
  for index, weapon in ipairs(actor.weapons) do
    weapons[index] = convert(weapon, SKILLS_IN_2D20[weapon.skill].attack)
  end
  return weapons
end

---The weapon that a word names: the actor's own if one fits, or else any other. With no word, their first.
---@param ctx Context
---@param own table[]
---@param starters table<string, table>
---@param word string?
---@return table
function kit.weapon(ctx, own, starters, word)
  if not word and own[1] then return own[1] end
  local defined = profiles.of(ctx, ctx.base_system, "weapon")
  if not word then return over_starter({ id = "fist" }, starters, defined) end
  local by_id, fitting = {}, {}
  for _, weapon in ipairs(own) do
    by_id[weapon.id] = weapon
    fitting[#fitting + 1] = ("_" .. weapon.id):find("_" .. host.id(word), 1, true) and weapon or nil
  end
  -- `with=pistol` means their pipe pistol rather than the starter pistol.
  if #fitting == 1 then return fitting[1] end
  -- Only the GM can put a weapon in someone's hand.
  local ids = ctx.for_gm and sheets.keys(by_id, starters, defined) or sheets.keys(by_id, { fist = true })
  local id = ctx:pick(word, "weapon", ids)
  return by_id[id] or over_starter({ id = id }, starters, defined)
end

---@param armour table[]
---@param zone BodyZone
---@return integer
function kit.protection(armour, zone)
  local total = 0
  for _, piece in ipairs(armour) do
    local covers = not piece.zones or fight.place(piece.zones, zone.number)
    total = total + (covers and piece.protection or 0)
  end
  return total
end

---@param armour table[]
---@return integer penalty As a positive number, however the sheet writes it.
function kit.penalty(armour)
  local total = 0
  for _, piece in ipairs(armour) do
    total = total + math.abs(piece.penalty or 0)
  end
  return total
end

---A piece of armour as its name and what it does.
---@param piece table
---@return any[]
function kit.armour_row(piece)
  local terms = { host.text("kit-protection", { amount = piece.protection, zones = lists.zones(piece) }) }
  terms[#terms + 1] = piece.kind and host.name(piece.kind)
  terms[#terms + 1] = (piece.penalty or 0) ~= 0 and host.text("kit-penalty", { amount = math.abs(piece.penalty) })
    or nil
  return { "  " .. host.name(piece.id), terms }
end

return kit
