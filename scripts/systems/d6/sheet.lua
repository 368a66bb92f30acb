-- What a d6 sheet holds, and the codes, weapons and points that are read from it.

local code = require "systems.d6.code"
local form = require "systems.d6.form"
local lists = require "lib.systems.lists"
local needs_key = require "lib.systems.needs_key"
local profiles = require "lib.systems.characters.profiles"
local sheets = require "lib.sheets"
local tables = require "systems.d6.tables"

local data = tables.data

---An actor with their sheet. A bare code has neither, and a 2d20 test no sheet.
---@class D6Character
---@field actor Actor?
---@field sheet table?
---@field converted boolean?
---@field defined table<string, ItemProfile>? The weapons that `define` has entered.

---@class d6.sheet
local sheet = {}

sheet.rules = form.rules

sheets.define_convert(sheet.rules)

---@param ctx Context
---@param actor Actor?
---@param needs SheetNeeds? By default, the whole sheet.
---@return D6Character
function sheet.of(ctx, actor, needs)
  if not actor then return {} end
  local defined = (not needs or needs.weapons) and profiles.of(ctx, "d6", "weapon") or nil
  local kept = ctx:derived(needs_key(actor, "d6", needs), function()
    local written, converted = sheets.of(ctx, actor, sheet.rules, needs)
    for _, list in ipairs { "attributes", "skills", "parents", "equipment", "weapons" } do
      written[list] = written[list] or {}
    end
    return { sheet = written, converted = converted }
  end)
  local written = kept.sheet
  if defined and next(defined) then
    written = tables.merged(written, { weapons = {} })
    for id, weapon in pairs(kept.sheet.weapons) do
      written.weapons[id] = tables.merged(weapon, defined[id] and defined[id].changes)
    end
  end
  return { actor = actor, sheet = written, converted = kept.converted, defined = defined }
end

---A number of the sheet, or its default.
---@param who D6Character
---@param field "move"|"character_points"|"fate_points"
---@return integer
function sheet.number(who, field)
  return who.sheet[field] or data.defaults[field]
end

---@param who D6Character
---@param id string
---@return boolean
local function is_attribute(who, id)
  return who.sheet.attributes[id] ~= nil or tables.has(data.attributes, id)
end

---A skill's parent attribute; nil for anything that is no skill.
---@param ctx Context
---@param who D6Character
---@param id string
---@return string?
function sheet.parent(ctx, who, id)
  if id == "resources" or is_attribute(who, id) then return nil end
  local parent = who.sheet.parents[id] or data.skills[id]
  if not (parent and is_attribute(who, parent)) then
    ctx:fail("d6-parent-missing", { actor = who.actor, skill = id, attributes = sheet.attributes(who) })
  end
  return parent
end

---Stops the command if a native sheet has the wrong shape, or a skill with no parent.
---@param ctx Context
---@param actor Actor
function sheet.check(ctx, actor)
  local who = sheet.of(ctx, actor)
  for id in pairs(who.sheet.skills) do
    sheet.parent(ctx, who, id)
  end
end

---@param who D6Character
---@return string[]
function sheet.attributes(who)
  local ids = { table.unpack(data.attributes) }
  for id in pairs(who.sheet.attributes) do
    ids[#ids + 1] = not tables.has(ids, id) and id or nil
  end
  return ids
end

local KNOWN = sheets.keys(data.skills, data.same_as, { resources = true })

---What everyone has a code for.
---@type string[]
sheet.RATED = lists.joined(sheets.keys(data.skills, { resources = true }), data.attributes)

---The skill that stands for one of 2d20's, unless the sheet has that very one.
---@param who D6Character
---@param id string
---@return string
function sheet.rated_as(who, id)
  return not (who.sheet.skills[id] or who.sheet.attributes[id]) and data.same_as[id] or id
end

---The skill or attribute that a typed word means.
---@param ctx Context
---@param who D6Character
---@param word string
---@return string
function sheet.pick(ctx, who, word)
  if data.skills[word] or data.same_as[word] then return sheet.rated_as(who, word) end
  local ids = lists.joined(sheet.attributes(who), KNOWN, sheets.keys(who.sheet.skills, who.sheet.parents))
  return sheet.rated_as(who, ctx:pick(word, "skill", ids))
end

---@param ctx Context
---@param who D6Character
---@param id string A skill, an attribute or `resources`.
---@return D6Code code
---@return boolean unskilled Whether it is a skill that is no better than its parent.
function sheet.code(ctx, who, id)
  if id == "resources" then return code.read(ctx, who.sheet.resources or data.defaults.resources), false end
  local parent = sheet.parent(ctx, who, id)
  local attribute = code.read(ctx, who.sheet.attributes[parent or id] or data.defaults.attribute)
  local own = parent and code.parse(who.sheet.skills[id]) or attribute
  -- Whoever lacks a skill rolls its parent, so having it is never worse.
  if code.rank(own) > code.rank(attribute) then return own, false end
  return attribute, parent ~= nil
end

---@param ctx Context
---@param who D6Character
---@return D6Code
function sheet.armour(ctx, who)
  local written = who.sheet.armour or "0D"
  local defined = who.sheet.armour and profiles.of(ctx, "d6", "armour")[host.id(written)]
  return code.read(ctx, defined and defined.item.protection or data.fight.armour[host.id(written)] or written)
end

---@param who D6Character
---@param item string
---@return boolean
function sheet.owns(who, item)
  return tables.has(who.sheet.equipment, item) or who.actor:count(item) > 0
end

---Those on the sheet, those of the rules that they carry, and their fist.
---@param who D6Character
---@return table<string, { skill: string, damage: string }>
function sheet.weapons(who)
  local weapons = tables.merged(who.sheet.weapons)
  local known = tables.merged(data.weapons)
  for id, profile in pairs(who.defined or {}) do
    known[id] = profile.item
  end
  for id, weapon in pairs(known) do
    if not weapons[id] and (sheet.owns(who, id) or id == "fist" and not weapons.unarmed_strike) then
      weapons[id] = weapon
    end
  end
  return weapons
end

---The weapon that they last used, or else the sheet's usual one.
---@param ctx Context
---@param who D6Character
---@return string id
---@return { skill: string, damage: string } weapon
function sheet.weapon(ctx, who)
  local last = ctx:state_of(who.actor, "d6").weapon
  local usual = last or who.sheet.weapon
  if who.sheet.weapons[usual or ""] then return usual, who.sheet.weapons[usual] end
  local weapons = sheet.weapons(who)
  local id = weapons[last or ""] and last or weapons[who.sheet.weapon or ""] and who.sheet.weapon
  for other in pairs(weapons) do
    id = id or other ~= "fist" and other
  end
  return id or "fist", weapons[id or "fist"]
end

---@param ctx Context
---@param who D6Character
---@param weapon { damage: string }
---@return D6Code
function sheet.damage(ctx, who, weapon)
  local damage, with_strength = code.parse_damage(weapon.damage)
  damage = damage or code.read(ctx, weapon.damage)
  return with_strength and code.add((sheet.code(ctx, who, "strength")), damage) or damage
end

---The sheet's money, or else the caps that they carry.
---@param who D6Character
---@return integer
function sheet.money(who)
  return who.sheet.money or who.actor:count("caps")
end

return sheet
