-- One value of a sheet: how it is typed, checked and shown.

local fight = require "lib.fight"

---@class lib.characters.values
local values = {}

local MOST, LONGEST_NAME = 1000, 40
local FLAGS = { yes = true, no = false, ["true"] = true, ["false"] = false, ["1"] = true, ["0"] = false }
local FLAG_WORDS = { "yes", "no", "true", "false", "1", "0" }

---@param field SheetField
---@return "integer"|"flag"|"name"|SheetType
function values.type(field)
  return field.type or (field.choices or field.suggests) and "name" or "integer"
end

---@param field SheetField
---@return integer min
---@return integer max
function values.limits(field)
  return field.min or 0, field.max or MOST
end

---The items of a typed list.
---@param typed string
---@return string[]
function values.split(typed)
  local items = {}
  for item in typed:gmatch("[^,]+") do
    items[#items + 1] = item:match("%S.*%S") or item:match("%S")
  end
  return items
end

---The id that a word names whole, in any language. Where new names are welcome, `art` is not `artillery`.
---@param ctx Context
---@param word string
---@param ids string[]
---@return string?
function values.whole(ctx, word, ids)
  local found, folded = ctx:matches(word, ids), host.id(word)
  local id = not found[2] and found[1] or nil
  return id and (id == folded or not id:find(folded, 1, true)) and id or nil
end

---A known name, or else a new one if the word can be a name.
---@param ctx Context
---@param word string
---@param known string[]
---@return string?
function values.name(ctx, word, known)
  return values.whole(ctx, word, known) or #word <= LONGEST_NAME and host.id(word):match("^%a.*") or nil
end

---`5` is that number, `+2` and `-2` change the present one, and `=-2` is below zero.
---@param field SheetField
---@param typed string
---@param present integer?
---@return integer?
local function read_integer(field, typed, present)
  local min, max = values.limits(field)
  local exact, sign, digits = typed:match("^%s*(=?)([-+]?)(%d+)%s*$")
  local number = digits and #digits < 12 and math.tointeger(tonumber(sign .. digits)) or nil
  if number and sign ~= "" and exact == "" then return math.max(min, math.min(max, (present or 0) + number)) end
  return number and number >= min and number <= max and number or nil
end

---@param ctx Context
---@param field SheetField
---@param typed string
---@param present any
---@return any value Nil if what was typed will not do.
function values.read(ctx, field, typed, present)
  local sort = values.type(field)
  if sort == "integer" then
    return read_integer(field, typed, present)
  elseif type(sort) == "table" then
    return sort.read(ctx, typed, present)
  elseif field.suggests or sort == "name" and not field.choices then
    return values.name(ctx, typed, field.suggests or {})
  end
  local found = ctx:matches(typed, field.choices or FLAG_WORDS)
  if #found ~= 1 then return nil end
  return field.choices and found[1] or FLAGS[found[1]]
end

---The same, or an error that says what would do.
---@param ctx Context
---@param field SheetField
---@param key string
---@param typed string
---@param present any
---@return any
function values.needed(ctx, field, key, typed, present)
  local value, sort = values.read(ctx, field, typed, present), values.type(field)
  if value ~= nil then return value end
  if field.choices then return ctx:pick(typed, "value", field.choices) end
  local min, max = values.limits(field)
  local wanted = type(sort) == "table" and sort.wanted or "sheet-needs-" .. sort
  local given = key .. "=" .. typed:sub(1, LONGEST_NAME)
  return ctx:fail("sheet-value-misread", { given = given, wanted = host.text(wanted, { min = min, max = max }) })
end

---@param field SheetField
---@return Shape
function values.shape(field)
  local sort, min, max = values.type(field), values.limits(field)
  if field.shape or field.choices then return field.shape or { one_of = field.choices } end
  if sort ~= "integer" then return sort == "flag" and "boolean" or "id" end
  return {
    wanted = host.text("sheet-needs-integer", { min = min, max = max }),
    accepts = function(value)
      return math.type(value) == "integer" and value >= min and value <= max
    end,
  }
end

---@param field SheetField
---@param value any
---@return any
function values.text(field, value)
  local sort = values.type(field)
  if type(sort) == "table" and sort.text then
    return sort.text(value)
  elseif value == nil or type(value) == "table" and not value[1] then
    return host.name("none")
  elseif type(value) == "table" then
    local names, seen = {}, {}
    for _, entry in ipairs(value) do
      local id = type(entry) == "table" and entry.id or entry
      -- One item may be several entries, as armour is that protects some zones better than others.
      names[#names + 1] = not (seen[id] and type(entry) == "table") and host.name(id) or nil
      seen[id] = true
    end
    return host.text("{names}", { names = names })
  elseif type(value) == "boolean" then
    return host.name(value and "yes" or "no")
  end
  return sort == "name" and host.name(value) or value
end

---@param value any
---@return any
function values.copy(value)
  if type(value) ~= "table" then return value end
  local copy = {}
  for key, entry in pairs(value) do
    copy[key] = values.copy(entry)
  end
  return copy
end

---@param a any
---@param b any
---@return boolean
function values.same(a, b)
  if type(a) ~= "table" or type(b) ~= "table" then return a == b end
  for key, entry in pairs(a) do
    if not values.same(entry, b[key]) then return false end
  end
  for key in pairs(b) do
    if a[key] == nil then return false end
  end
  return true
end

values.has = fight.place

return values
