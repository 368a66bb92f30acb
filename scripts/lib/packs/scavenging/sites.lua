-- The command `site`, and the sites of an encounter file.

local building = require "lib.packs.scavenging.building"
local clock = require "lib.clock"
local data = require "lib.packs.scavenging.data"
local finds = require "lib.packs.scavenging.finds"
local known = require "lib.packs.scavenging.known"
local lists = require "lib.packs.scavenging.lists"

---@class scavenging.sites
local sites = {}

local KEYS = lists.entries "scale, degree, category, finds, level, holds, tables, obstacle, hazard, trap, inhabited"

---@param ctx Context|AnyContext
---@param entry table
---@return table
local function keys_of(ctx, entry)
  local keys, allowed = {}, { "name", "text", table.unpack(KEYS) }
  for key, value in pairs(entry) do
    keys[ctx:pick(key, "key", allowed)] = value
  end
  return keys
end

---A site that the game already has is left as it is, so that an encounter can be played twice.
---@param ctx Context|AnyContext
---@param keys table
---@param id string
---@return Site
local function from_keys(ctx, keys, id)
  local site = known.all(ctx)[id] or building.apply(ctx, { name = keys.name or id, text = keys.text }, keys)
  known.keep(ctx, id, site)
  return site
end

---The ids of the sites in `rules/overseer/sites.toml` that the game does not have yet.
---@param ctx Context
---@return string[]
local function prepared(ctx)
  local ids = {}
  for id in pairs(host.data("overseer/sites")) do
    if not known.all(ctx)[id] then ids[#ids + 1] = id end
  end
  return ids
end

---@param ctx Context
---@return string[]
local function all_ids(ctx)
  local ids = known.ids(ctx)
  for _, id in ipairs(prepared(ctx)) do
    ids[#ids + 1] = id
  end
  return ids
end

---A prepared site enters the game when it is first named.
---@param ctx Context
---@param word string
---@return string id
function sites.pick(ctx, word)
  local ids = all_ids(ctx)
  if #ids == 0 then ctx:fail("site-none-such", { name = word }) end
  local id = ctx:pick(word, "site", ids)
  if not known.all(ctx)[id] then from_keys(ctx, keys_of(ctx, host.data("overseer/sites")[id]), id) end
  return id
end

---@param site Site
---@return Text|string
local function outline(site)
  local parts = { host.name(site.scale), host.text("site-degree-" .. site.degree) }
  if site.category and not site.typed then table.insert(parts, 1, host.name(site.category)) end
  parts[#parts + 1] = host.text("site-level", { level = site.level })
  if site.searched then parts[#parts + 1] = host.text("site-emptied", {}, "warning") end
  return lists.join(parts)
end

---@param site Site
---@return Text
function sites.title(site)
  return host.text("{name}", { name = site.name }, "strong")
end

---@param ctx Context
---@param site Site
local function describe(ctx, site)
  ctx:say("actor-does", { actor = sites.title(site), what = outline(site) })
  if site.searched then return end
  if site.text then finds.detail(ctx, "{text}", { text = site.text }) end
  local ranges, problems = {}, {}
  for kind, range in pairs(site.finds) do
    local amount = range.min == range.max and range.min or range.min .. "-" .. range.max
    local own = site.tables[kind] and " (" .. site.tables[kind] .. ")" or ""
    ranges[#ranges + 1] = finds.kind_name(kind) .. " " .. amount .. own
  end
  finds.detail(ctx, "site-search", {
    difficulty = data.section(ctx, "degrees")[site.degree].difficulty,
    length = clock.text(data.section(ctx, "scales")[site.scale].minutes * clock.MINUTE),
    finds = #ranges > 0 and lists.join(ranges) or host.text("finds-nothing"),
  })
  if #site.holds > 0 then finds.detail(ctx, "site-holds", { items = finds.text(ctx, site.holds) }) end
  local obstacle, hazard = site.obstacle, site.hazard
  if obstacle then
    problems[1] = host.text("site-obstacle", { kind = host.name(obstacle.kind), difficulty = obstacle.difficulty })
  end
  if hazard then
    table.insert(problems, host.text("site-hazard", { type = host.name(hazard.type), minutes = hazard.minutes }))
  end
  if site.trap then
    local weapon = type(site.trap) == "string" and ctx:sample(site.trap --[[@as string]])
    table.insert(problems, host.text(weapon and "site-trap-weapon" or "site-trap", { dice = site.trap, item = weapon }))
  end
  if site.inhabited then
    table.insert(problems, host.text("site-inhabited", { low = math.max(1, site.level - 2), high = site.level + 2 }))
  end
  if #problems > 0 then finds.detail(ctx, "site-problems", { problems = lists.join(problems) }) end
end

---@param ctx Context
---@return table
local function list(ctx)
  local rows, searched = {}, {}
  for id, site in pairs(known.all(ctx)) do
    rows[#rows + 1], searched[id] = { sites.title(site), outline(site) }, site.searched
  end
  ctx:say(#rows > 0 and host.grid(rows) or "site-none")
  if #prepared(ctx) > 0 then ctx:say("site-prepared", { sites = table.concat(prepared(ctx), ", ") }) end
  return { names = known.ids(ctx), searched = searched }
end

---@param ctx Context
---@param name any
---@return string
local function id_of(ctx, name)
  local id = type(name) == "string" and host.id(name) or ""
  if id == "" then ctx:fail("site-name-wanted") end
  return id
end

---@param ctx CommandContext
---@return table
function sites.run(ctx)
  local args, keys = ctx.args, {}
  for _, key in ipairs(KEYS) do
    keys[key] = args[key]
  end
  local changes = next(keys) ~= nil
  if not (args.name or changes or args.reset or args.remove) then return list(ctx) end
  local id = id_of(ctx, args.name)
  -- A few letters can show a site, but only its whole name changes one: `shop` may be new beside `shop_2`.
  local is_known = host.data("overseer/sites")[id] or not changes and #ctx:matches(id, all_ids(ctx)) > 0
  if args.reset or args.remove or is_known then id = sites.pick(ctx, id) end
  local site = known.all(ctx)[id]
  if args.remove then
    ctx:say("site-removed", { site = sites.title(site) })
    known.keep(ctx, id, nil)
    return { id = id }
  end
  if args.reset then site.searched = false end
  if changes or not site then site = building.apply(ctx, site or { name = args.name }, keys) end
  if changes or args.reset or not known.all(ctx)[id] then known.keep(ctx, id, site) end
  describe(ctx, site)
  local result = { id = id }
  for key, value in pairs(site) do
    result[key] = value
  end
  result.difficulty = data.section(ctx, "degrees")[site.degree].difficulty
  result.minutes = data.section(ctx, "scales")[site.scale].minutes
  return result
end

---@param ctx AnyContext
function sites.from_file(ctx)
  local keys = keys_of(ctx, ctx.entry)
  local site = from_keys(ctx, keys, id_of(ctx, keys.name))
  ctx:say("site-in-encounter", { site = sites.title(site), outline = outline(site) })
end

---@param ctx Context
---@param id string?
---@return string[]?
function sites.complete(ctx, id)
  if id == "name" or id == "site" then return all_ids(ctx) end
  if id == "hazard" then return { "physical", "energy", "radiation", "poison" } end
  local section = ({ category = "categories", obstacle = "obstacles", spend = "kinds", finds = "kinds" })[id or ""]
  return section and lists.keys(data.section(ctx, section))
end

return sites
