-- rules/overseer/scavenging.toml, checked.

local lists = require "lib.packs.scavenging.lists"

---@class scavenging.data
local data = {}

local FILE = "rules/overseer/scavenging.toml"

-- For each section, the keys of its entries and what they hold. One that ends in `?` may be left out.
local SHAPES = {
  scales = { multiplier = "count", minutes = "count" },
  degrees = { difficulty = "count", reduction = "count" },
  kinds = { gives = "text", perk = "text?" },
  categories = { shares = "text", words = "text?" },
  obstacles = { skills = "text" },
  bodies = { difficulty = "count?", keywords = "text?", yield = "text", effect = "text?" },
  trades = { stock = "text" },
}

---@param value any
---@param wanted string
---@return boolean
local function fits(value, wanted)
  if value == nil then return wanted:sub(-1) == "?" end
  if wanted:find("text") then return type(value) == "string" end
  return math.type(value) == "integer" and value >= 0 and value <= 1440
end

---@param ctx Context
---@param section string
---@return table<string, table>
function data.section(ctx, section)
  local file, shape = host.data "overseer/scavenging", SHAPES[section]
  local function fail(key, wanted)
    ctx:fail("scavenging-data-" .. wanted, { file = FILE, key = key })
  end
  for key in pairs(file) do
    if not SHAPES[key] then fail(key, "unknown") end
  end
  if type(file[section]) ~= "table" then fail(section, "table") end
  for id, entry in pairs(file[section]) do
    local path = section .. "." .. id
    if type(id) ~= "string" or type(entry) ~= "table" then fail(path, "table") end
    for key in pairs(entry) do
      if not shape[key] then fail(path .. "." .. key, "unknown") end
    end
    for key, wanted in pairs(shape) do
      if not fits(entry[key], wanted) then fail(path .. "." .. key, wanted:match("%a+")) end
    end
  end
  return file[section]
end

---The entry of a section that a word means, in the singular or the plural.
---@param ctx Context
---@param section string
---@param what string What the error calls one.
---@param word any
---@return string
function data.pick(ctx, section, what, word)
  local ids, text = lists.keys(data.section(ctx, section)), tostring(word)
  local singular = text:match("^(.+)s$")
  if singular and #ctx:matches(text, ids) == 0 and #ctx:matches(singular, ids) == 1 then text = singular end
  return ctx:pick(text, what, ids)
end

return data
