-- A site, worked out from the options of `site` or the keys of an encounter file.

local data = require "lib.packs.scavenging.data"
local finds = require "lib.packs.scavenging.finds"
local lists = require "lib.packs.scavenging.lists"

---@class scavenging.building
local building = {}

local USUAL = { category = "ruin", scale = "average", degree = "partly" }
local MAX_FINDS, HAZARD_MINUTES = 100, 10
local DAMAGE_TYPES = { "physical", "energy", "radiation", "poison" }

---Reads `food:3,junk:2` into a table by kind.
---@param ctx Context
---@param list any
---@param read fun(value: string?, kind: string): any
---@return table<string, any>
local function by_kind(ctx, list, read)
  local values = {}
  for _, entry in ipairs(lists.entries(list)) do
    local word, value = lists.split(entry)
    local kind = data.pick(ctx, "kinds", "find", word)
    values[kind] = read(value, kind)
  end
  return values
end

---The category of which a name holds a word, such as `medical` for a pharmacy.
---@param ctx Context
---@param name string
---@return string?
local function category_of(ctx, name)
  local padded = "_" .. host.id(name) .. "_"
  for id, category in pairs(data.section(ctx, "categories")) do
    for _, word in ipairs(lists.entries(id .. "," .. (category.words or ""))) do
      if padded:find("_" .. host.id(word) .. "_", 1, true) then return id end
    end
  end
  return nil
end

---@param ctx Context
---@param site Site
---@param given any A category, a word for one, or shares.
local function set_category(ctx, site, given)
  site.category = nil
  if type(given) == "string" and not given:find("%d") then
    site.category = category_of(ctx, given) or data.pick(ctx, "categories", "category", given)
    given = data.section(ctx, "categories")[site.category].shares
  end
  site.shares = by_kind(ctx, given, function(value, kind)
    return lists.integer(ctx, kind, value or 1, 0, MAX_FINDS // 4)
  end)
end

---The rules leave the reduction to the GM. We take each find from the kind that has the largest part of its own left.
---@param ctx Context
---@param site Site
local function share_out(ctx, site)
  local multiplier = data.section(ctx, "scales")[site.scale].multiplier
  site.finds = {}
  for kind, share in pairs(site.shares) do
    if share > 0 then site.finds[kind] = { min = share * multiplier, max = share * multiplier } end
  end
  for _ = 1, data.section(ctx, "degrees")[site.degree].reduction * multiplier do
    local fullest
    for _, range in pairs(site.finds) do
      local lead = fullest and range.min * fullest.max - fullest.min * range.max or 1
      if lead > 0 or lead == 0 and range.max > fullest.max then fullest = range end
    end
    if fullest then fullest.min = math.max(0, fullest.min - 1) end
  end
end

---@param ctx Context
---@param site Site
local function roll_level(ctx, site)
  local sum, count = 0, 0
  for _, actor in ipairs(ctx.actors) do
    if actor.kind == "pc" and actor.side == "party" then
      sum, count = sum + actor.level, count + 1
    end
  end
  local dice = math.max(1, sum // math.max(1, count))
  if ctx:setting("site_degree_dice") then dice = dice + data.section(ctx, "degrees")[site.degree].difficulty end
  local pool = ctx:roll_cd(dice)
  local has_problem = site.obstacle or site.hazard or site.trap or site.inhabited
  site.level = math.max(1, pool.total + (has_problem and pool.effects or 0))
end

---Reads `lock:2`; nil for `none`.
---@param ctx Context
---@param given any
---@return string? word
---@return string? value
local function problem(ctx, given)
  local entries = lists.entries(given)
  if #entries > 1 then ctx:fail("site-only-one", { text = table.concat(entries, ",") }) end
  if not entries[1] or lists.is(ctx, entries[1], "none") then return nil end
  return lists.split(entries[1])
end

---@param ctx Context
---@param given any
---@return integer|string? trap Its combat dice, or the weapon that it fires.
local function read_trap(ctx, given)
  if tonumber(given) then
    local dice = lists.integer(ctx, "trap", given, 0, 100)
    return dice > 0 and dice or nil
  end
  local word = tostring(given)
  if lists.is(ctx, word, "none") then return nil end
  return ctx:pick(word, "weapon", ctx:run("gear", "weapon", { quiet = true }).names)
end

---@param ctx Context
---@param site Site
---@param keys table
local function set_problems(ctx, site, keys)
  if keys.obstacle ~= nil then
    local word, difficulty = problem(ctx, keys.obstacle)
    site.obstacle = word
      and {
        kind = data.pick(ctx, "obstacles", "obstacle", word),
        difficulty = lists.integer(ctx, "obstacle", difficulty or 1, 0, 10),
      }
  end
  if keys.hazard ~= nil then
    local word, minutes = problem(ctx, keys.hazard)
    site.hazard = word
      and {
        type = ctx:pick(word, "type", DAMAGE_TYPES),
        minutes = lists.integer(ctx, "hazard", minutes or HAZARD_MINUTES, 1, 1440),
      }
  end
  if keys.trap ~= nil then site.trap = read_trap(ctx, keys.trap) end
  if keys.inhabited ~= nil then site.inhabited = keys.inhabited and true or nil end
end

---@param ctx Context
---@param site Site
---@param keys table
local function set_finds(ctx, site, keys)
  if keys.category or not site.shares then
    set_category(ctx, site, keys.category or category_of(ctx, site.name) or USUAL.category)
    site.typed = nil
  end
  if keys.finds then
    site.typed = true
    site.finds = by_kind(ctx, keys.finds, function(value, kind)
      local low, high = (value or ""):gsub("–", "-"):match("^(%d+)%s*%-%s*(%d+)$")
      local min = lists.integer(ctx, kind, low or value or 1, 0, MAX_FINDS)
      return { min = min, max = lists.integer(ctx, kind, high or min, min, MAX_FINDS) }
    end)
  elseif not site.typed and (keys.category or keys.scale or keys.degree or not site.finds) then
    share_out(ctx, site)
  end
  local tables = by_kind(ctx, keys.tables, function(name, kind)
    if not name then ctx:fail("site-table-wanted", { kind = kind }) end
    return name
  end)
  for kind, name in pairs(tables) do
    local own = not lists.is(ctx, name, "none")
    -- A slip is better met here than in the middle of a search.
    site.tables[kind] = own and ctx:pick(name, "table", ctx:run("tables", { quiet = true }).names) or nil
  end
end

---Changes what `keys` give, and works out whatever the site still lacks.
---@param ctx Context
---@param site Site|{ name: string }
---@param keys table
---@return Site
function building.apply(ctx, site, keys)
  ---@cast site Site
  site.scale = data.pick(ctx, "scales", "scale", keys.scale or site.scale or USUAL.scale)
  site.degree = data.pick(ctx, "degrees", "degree", keys.degree or site.degree or USUAL.degree)
  site.tables, site.holds, site.searched = site.tables or {}, site.holds or {}, site.searched or false
  set_finds(ctx, site, keys)
  set_problems(ctx, site, keys)
  if keys.level then site.level = lists.integer(ctx, "level", keys.level, 1, 1000) end
  if not site.level then roll_level(ctx, site) end
  if keys.holds then site.holds = lists.is(ctx, tostring(keys.holds), "none") and {} or finds.roll(ctx, keys.holds) end
  return site
end

return building
