-- The zones that a piece of armour covers, as the GM types them: `4-11,14`, `head,trunk`, `left_foot` or `all`.

local body = require "lib.body"
local lists = require "lib.systems.lists"
local sheets = require "lib.sheets"
local values = require "lib.systems.characters.values"

---@class lib.zones
local zones = {}

---@param ctx Context
---@param shape lib.body
---@param word string
---@return integer[]? numbers
local function named(ctx, shape, word)
  local first, last = word:match("^(%d%d?)%-?(%d?%d?)$")
  if first then
    first, last = tonumber(first), tonumber(last) or tonumber(first)
    return first >= 1 and first <= last and last <= #shape.all and { table.unpack(shape.all, first, last) } or nil
  end
  local regions = shape.regions
  local groups = { all = shape.all, torso = regions.trunk }
  groups.arms = lists.joined(regions.left_arm, regions.right_arm)
  groups.legs = lists.joined(regions.left_leg, regions.right_leg)
  local found = ctx:matches(word, sheets.keys(groups, regions, shape.by_id))
  return #found == 1 and (groups[found[1]] or regions[found[1]] or { shape.by_id[found[1]].number }) or nil
end

---The `zones` of a kind of armour.
---@param shape lib.body
---@return SheetField
function zones.field(shape)
  local function read(ctx, typed)
    local covered = {}
    for _, word in ipairs(values.split(typed)) do
      local numbers = named(ctx, shape, word)
      if not numbers then return nil end
      for _, number in ipairs(numbers) do
        covered[number] = true
      end
    end
    return next(covered) and sheets.keys(covered)
  end
  local function text(numbers)
    return lists.runs(numbers or shape.all)
  end
  return {
    id = "zones",
    type = { read = read, text = text, wanted = "sheet-needs-zones" },
    suggests = sheets.keys(shape.regions),
    shape = { each = body.NUMBER_SHAPE },
  }
end

return zones
