-- Builds the allow-list: the globals that scripts get. It runs once, with the whole standard library.

-- `counted` holds the host's functions for patterns and for sorting.
---@type fun(library: table): table, table, string[]
local seal, counted, FORBIDDEN = ...

local next, type, pay_for_sort = next, type, counted.pay_for_sort

local MAX_REPEATED = 1 << 24

---@param library table
---@param names string
---@return table
local function only(library, names)
  local kept = {}
  for name in string.gmatch(names, "%S+") do
    kept[name] = library[name]
  end
  return kept
end

-- The host's errors arrive as userdata. They and a full memory are not a script's to catch, or a command could
-- half happen and a runaway loop could go on.
---@param ok boolean
---@return boolean, any ...
local function pass_on(ok, ...)
  local cause = ...
  if not ok and (type(cause) == "userdata" or cause == "not enough memory") then error(cause, 0) end
  return ok, ...
end

---@param a any
---@param b any
---@return boolean
local function less(a, b)
  return a < b
end

-- Comparisons that cannot be priced beforehand are made in Lua, where they are counted.
---@param list any[]
---@param order function?
---@return function?
local function counted_order(list, order)
  if pay_for_sort(list, order) then return order end
  return order and function(a, b)
    return (order(a, b))
  end or less
end

local RANK = { boolean = 1, number = 2, string = 3 }

---@param a any
---@param b any
---@return boolean
local function key_order(a, b)
  if type(a) ~= type(b) then return RANK[type(a)] < RANK[type(b)] end
  if type(a) == "boolean" then return b and not a end
  return a < b
end

-- Lua's own order changes from run to run, and the same seed must give the same game.
---@param entries table
---@return any[]
local function sorted_keys(entries)
  if type(entries) ~= "table" then error("pairs needs a table, not " .. type(entries), 3) end
  local keys, count, kind, order = {}, 0, nil, nil
  for key in next, entries do
    if type(key) ~= kind then
      -- Lua's own comparison is much faster, but needs keys that are all strings or all numbers.
      order = (kind or type(key) == "boolean") and key_order or nil
      kind = type(key)
      if not RANK[kind] then error("pairs needs keys that are strings or numbers; use an actor's id as the key", 3) end
    end
    count = count + 1
    keys[count] = key
  end
  table.sort(keys, order or count > 1 and counted_order(keys) or nil)
  return keys
end

local allowed = only(_G, "assert error ipairs rawequal rawlen select tonumber tostring type")

function allowed.pairs(entries)
  local keys, index = sorted_keys(entries), 0
  return function()
    repeat
      index = index + 1
    until keys[index] == nil or entries[keys[index]] ~= nil
    if keys[index] ~= nil then return keys[index], entries[keys[index]] end
  end
end

function allowed.next(entries, after)
  local found
  for key in next, entries do
    if (after == nil or key_order(after, key)) and (found == nil or key_order(key, found)) then found = key end
  end
  if found ~= nil then return found, entries[found] end
  return nil
end

function allowed.pcall(...)
  return pass_on(pcall(...))
end

function allowed.setmetatable(target, metatable)
  -- They would have no effect, and the script's author should know.
  for place = 1, metatable and #FORBIDDEN or 0 do
    if rawget(metatable, FORBIDDEN[place]) ~= nil then error(FORBIDDEN[place] .. " is not allowed in a script", 2) end
  end
  return setmetatable(target, metatable)
end

local strings = only(string, "byte char format len lower reverse sub upper")
strings.find, strings.match, strings.gsub = counted.find, counted.match, counted.gsub
local repeated, each_match, next_match = string.rep, string.gmatch, counted.gmatch

function strings.gmatch(text, pattern, start)
  local last_end
  -- Lua's own function checks the arguments, and matches nothing yet.
  local _ = each_match(text, pattern, start)

  ---@param match_end integer?
  ---@return any ...
  local function captures(match_end, ...)
    last_end = match_end or last_end
    return ...
  end

  return function()
    return captures(next_match(text, pattern, start, last_end))
  end
end

function strings.rep(text, count, separator)
  if count > MAX_REPEATED then error("string.rep: too many repeats", 2) end
  return repeated(text, count, separator)
end

local tables = only(table, "concat insert pack remove unpack")

function tables.sort(list, order)
  local ok, cause = pcall(table.sort, list, counted_order(list, order))
  -- A comparison that fails reads the same, whoever made it.
  if not ok then error(type(cause) == "string" and cause:match("^sandbox:%d+: (.*)") or cause, 0) end
end

getmetatable("").__index = strings
allowed.string, allowed.table = seal(strings), seal(tables)
allowed.math =
  seal(only(math, "abs ceil exp floor fmod huge log max maxinteger min mininteger modf pi sqrt tointeger type"))
allowed.utf8 = seal(only(utf8, "char codepoint codes len offset"))
return allowed
