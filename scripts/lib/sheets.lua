-- An actor's sheet in a system: the native one (`[systems.ID]` in their file) or else one converted from 2d20.
--
-- What the systems have in common:
--   lib.sheets      this file, and the `show` and `convert` commands
--   lib.difficulty  difficulties by name or number, and rolling 2d20's tests (`system ID only=tests`)
--   lib.carry       wounds and spending, when the system changes
--   lib.fight       who is in a fight and in what order, and the `combat` and `status` commands
--
-- A system keeps its conversion alone in `scripts/systems/ID/convert.lua`, so that a campaign can replace that file.
-- A sheet holds what seldom changes. Wounds and points spent go in `ctx:state_of(actor, ID)`.

local lists = require "lib.systems.lists"

---@class lib.sheets
local sheets = {}

local ATTRIBUTES_IN_2D20 = { "strength", "perception", "endurance", "charisma", "intelligence", "agility", "luck" }
local SKILLS_IN_2D20 = { creatures = {}, others = {} }
for id, skill in pairs(host.data "skills") do
  SKILLS_IN_2D20.creatures[id], SKILLS_IN_2D20.others[id] = skill.attribute, skill.creature and skill.attribute
end

---What a value must look like: "integer", "string", "boolean" or "id" (a name, in any case); `{ one_of = ids }`;
---`{ each = Shape }` for a list or a table of any keys; `{ fields = { name = Shape, ["optional?"] = Shape } }`; or
---`{ accepts = function, wanted = words }`, where the function says whether a value will do and the words what would.
---@alias Shape string|table

---What a caller will read of a sheet, beyond its attributes. A conversion may save time by leaving out the rest.
---@class SheetNeeds
---@field skills? boolean|string[] All of them, or at least these.
---@field weapons? boolean
---@field protection? boolean What armour stops. Its penalty is always needed.

---@type SheetNeeds
sheets.WHOLE = { skills = true, weapons = true, protection = true }

---@class SheetRules
---@field system string
---@field shape Shape What a native sheet must look like.
---@field parts? table<string, string[]> For each of `SheetNeeds`, the fields of a native sheet that only it needs.
---@field convert fun(ctx: Context, actor: Actor, needs: SheetNeeds): table From the 2d20 sheet, with no roll or write.

---@param path string
---@param key string|integer
---@return string
local function inside(path, key)
  return path .. "." .. key
end

---@param value any
---@param shape Shape
---@return Text? wanted What the value should have been, unless it is that.
local function unmet(value, shape)
  if type(shape) == "string" then
    local kind = math.type(value) or type(value)
    return kind ~= shape and host.text("sheet-wants-" .. shape) or nil
  elseif shape.accepts then
    return not shape.accepts(value) and host.text(shape.wanted) or nil
  elseif shape.one_of then
    for _, choice in ipairs(shape.one_of) do
      if value == choice then return nil end
    end
    return host.text("sheet-wants-choice", { choices = shape.one_of })
  end
  return type(value) ~= "table" and host.text("sheet-wants-table") or nil
end

---A table whose keys are ids, however they were typed.
---@param value table
---@return table
local function with_ids(value)
  local folded = {}
  for key, entry in pairs(value) do
    folded[type(key) == "string" and host.id(key) or key] = entry
  end
  return folded
end

---@param shape Shape
---@return string[]
local function field_names(shape)
  local names = {}
  for written in pairs(shape.fields) do
    names[#names + 1] = written:match("[^?]+")
  end
  return names
end

---A value with its keys as ids. It stops the command, naming the field, unless the value has the shape.
---@param ctx Context
---@param actor Actor
---@param value any
---@param shape Shape
---@param path string
---@return any
local function checked(ctx, actor, value, shape, path)
  local wanted = unmet(value, shape == "id" and "string" or shape)
  if wanted then
    ctx:fail("sheet-field-wrong", { actor = actor, field = path, found = value, wanted = wanted })
  elseif type(shape) == "string" or not (shape.each or shape.fields) then
    return shape == "id" and host.id(value) or value
  end
  local entries = with_ids(value)
  for key, entry in pairs(entries) do
    local inner = shape.each or shape.fields[key] or shape.fields[key .. "?"]
    if not inner then
      ctx:fail("sheet-field-unknown", { actor = actor, field = inside(path, key), fields = field_names(shape) })
    end
    entries[key] = checked(ctx, actor, entry, inner, inside(path, key))
  end
  for name in pairs(shape.fields or {}) do
    if entries[name] == nil and name:sub(-1) ~= "?" then
      ctx:fail("sheet-field-missing", { actor = actor, field = name, table = path })
    end
  end
  return entries
end

---@param ctx Context
---@param actor Actor
---@param rules SheetRules
---@param needs SheetNeeds? By default, the whole sheet.
---@return table sheet
---@return boolean converted
function sheets.of(ctx, actor, rules, needs)
  local native = actor:sheet(rules.system)
  if not native then return rules.convert(ctx, actor, needs or sheets.WHOLE), true end
  for need, fields in pairs(needs and rules.parts or {}) do
    for _, field in ipairs(needs and needs[need] and {} or fields) do
      native[field] = nil
    end
  end
  return checked(ctx, actor, native, rules.shape, inside("systems", rules.system)), false
end

---Changes a sheet for good. A converted one becomes native, since it no longer follows the 2d20 sheet.
---@param ctx Context
---@param actor Actor
---@param rules SheetRules
---@param change fun(sheet: table)
function sheets.edit(ctx, actor, rules, change)
  local sheet, converted = sheets.of(ctx, actor, rules)
  change(sheet)
  actor:set_sheet(rules.system, sheet)
  if converted then ctx:say("sheet-now-native", { actor = actor, system = rules.system }) end
end

---Says where a sheet comes from.
---@param ctx Context
---@param actor Actor
---@param system string
---@param converted boolean
function sheets.say_heading(ctx, actor, system, converted)
  ctx:say(converted and "sheet-heading-converted" or "sheet-heading-native", { actor = actor, system = system })
end

---The keys of some tables, each once, as `ctx:pick` takes them.
---@param ... table?
---@return string[]
function sheets.keys(...)
  local keys, seen = {}, {}
  for index = 1, select("#", ...) do
    for key in pairs(select(index, ...) or {}) do
      if not seen[key] then
        keys[#keys + 1], seen[key] = key, true
      end
    end
  end
  return keys
end

local SKILL_IDS = { creatures = sheets.keys(SKILLS_IN_2D20.creatures), others = sheets.keys(SKILLS_IN_2D20.others) }

---The 2d20 skills that an actor can have.
---@param actor Actor
---@return table<string, string> attributes The attribute of each.
---@return string[] ids
function sheets.skills_in_2d20(actor)
  local kind = actor.kind == "creature" and "creatures" or "others"
  return SKILLS_IN_2D20[kind], SKILL_IDS[kind]
end

---An actor's seven attributes in 2d20.
---@param actor Actor
---@return table<string, integer>
function sheets.attributes_in_2d20(actor)
  local scores = {}
  for _, id in ipairs(ATTRIBUTES_IN_2D20) do
    scores[id] = actor:attribute(id)
  end
  return scores
end

---@class ShowRules
---@field system string
---@field help string
---@field show fun(ctx: CommandContext, actor: Actor): table Gives an actor's result, by way of `ctx:show_sheet`.
---Without that, it says its own lines, to which rules cannot add.
---@field gives_last? boolean Whether the result for several actors is the last one's, and not the first's.

---Gives a system the `show` command.
---@param rules ShowRules
function sheets.define_show(rules)
  local whose = rules.gives_last and "Whose sheets." or "Whose sheets. The result is the first one's."
  host.command {
    id = "show",
    system = rules.system,
    group = "characters",
    help = rules.help,
    example = { "show ada", "show party" },
    words = { { id = "who", type = "actors", help = whose } },
    run = function(ctx)
      local kept, panels = nil, {}
      for _, actor in ipairs(lists.shown(ctx, ctx.args.who)) do
        local result = rules.show(ctx, actor)
        panels[#panels + 1] = type(result) == "table" and result.panel or nil
        kept = not rules.gives_last and kept or result
      end
      if kept and #panels > 1 then kept.panels = panels end
      return kept
    end,
  }
end

---Gives a system the `convert` command.
---@param rules SheetRules
function sheets.define_convert(rules)
  host.command {
    id = "convert",
    system = rules.system,
    group = "characters",
    help = "Keeps the conversion of a 2d20 sheet as a native sheet, which `export` then writes for you to edit.",
    example = { "convert party", "convert ada +drop" },
    words = { { id = "who", type = "actors", help = "Whose sheets." } },
    options = { drop = { type = "flag", help = "Drops the native sheet, so that it follows the 2d20 one again." } },
    run = function(ctx)
      for _, actor in ipairs(ctx.args.who) do
        if ctx.args.drop then
          actor:set_sheet(rules.system, nil)
          sheets.say_heading(ctx, actor, rules.system, true)
        elseif actor:sheet(rules.system) then
          ctx:fail("sheet-already-native", { actor = actor, id = actor.id, system = rules.system })
        else
          sheets.edit(ctx, actor, rules, function() end)
        end
      end
      return { names = ctx.args.who }
    end,
  }
end

return sheets
