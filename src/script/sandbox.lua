-- Builds the allow-list: the globals that scripts get. It runs once, with the whole standard library.

---@type fun(library: table): table, fun(entering: boolean)
local seal, uninterruptible = ...

local next, sort, type = next, table.sort, type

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

---@param ok boolean
---@return any ...
local function leave(ok, ...)
  uninterruptible(false)
  if not ok then error((...), 0) end
  return ...
end

-- A pattern or a sort can take hours inside the library, where the instruction limit cannot reach.
---@param library_function function
---@return function
local function watched(library_function)
  return function(...)
    uninterruptible(true)
    return leave(pcall(library_function, ...))
  end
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
  sort(keys, order)
  return keys
end

local allowed = only(_G, "assert error ipairs rawequal rawlen select tonumber type")

-- An address differs from run to run.
function allowed.tostring(value)
  local kind = type(value)
  return (kind == "function" or kind == "table" and not getmetatable(value)) and kind or tostring(value)
end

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
  -- These run where the instruction limit cannot reach, or make the game depend on the collector.
  for _, name in ipairs { "__gc", "__close", "__len", "__mode" } do
    if metatable and rawget(metatable, name) ~= nil then error(name .. " is not allowed in a script", 2) end
  end
  return setmetatable(target, metatable)
end

local repeated = string.rep
local strings = only(string, "byte char format len lower reverse sub upper")
local each_match = string.gmatch
strings.find, strings.match, strings.gsub = watched(string.find), watched(string.match), watched(string.gsub)

function strings.gmatch(...)
  return watched(each_match(...))
end

function strings.rep(text, count, separator)
  if count > MAX_REPEATED then error("string.rep: too many repeats", 2) end
  return repeated(text, count, separator)
end

getmetatable("").__index = strings
allowed.string = seal(strings)
local tables = only(table, "concat insert pack remove unpack")
tables.sort = watched(table.sort)
allowed.table = seal(tables)
allowed.math =
  seal(only(math, "abs ceil exp floor fmod huge log max maxinteger min mininteger modf pi sqrt tointeger type"))
allowed.utf8 = seal(only(utf8, "char codepoint codes len offset"))
return allowed
