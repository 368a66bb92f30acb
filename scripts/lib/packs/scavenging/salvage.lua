-- The command `salvage`, and its work on junk and unwanted items.

local bodies = require "lib.packs.scavenging.bodies"
local finds = require "lib.packs.scavenging.finds"
local lists = require "lib.packs.scavenging.lists"

---@class scavenging.salvage
local salvage = {}

local MAX_ITEMS = 200
local USED_UP = { ammo = true, chem = true, food = true, drink = true, money = true }
local MATERIALS = { common_scrap = true, uncommon_scrap = true, rare_scrap = true }

---What an actor has and then the loot, and the ids among them.
---@param ctx Context
---@param actor Actor
---@return Thing[]
---@return string[]
local function at_hand(ctx, actor)
  local things, ids = {}, { junk = true }
  for _, holder in ipairs { actor, "loot" } do
    for _, thing in ipairs(ctx:things(holder)) do
      things[#things + 1], ids[thing.id] = thing, true
    end
  end
  return things, lists.keys(ids)
end

---@param ctx Context
---@param entry string
---@param ids string[]
---@return string word
---@return integer? count Nil for all.
local function read_entry(ctx, entry, ids)
  if #ctx:matches(entry, ids) > 0 then return entry, 1 end
  local before, last = entry:match("^(.-)[%s:]+([^%s:]+)$")
  local first, after = entry:match("^(%S+)%s+(.+)$")
  for _, reading in ipairs { { before, last }, { after, first } } do
    local word, count = reading[1], reading[2]
    if word and lists.is(ctx, count, "all") then return word, nil end
    local digits = word and count:match("^x?(%-?%d+)$")
    if digits then return word, lists.integer(ctx, word, digits, 1, MAX_ITEMS) end
  end
  return entry, 1
end

---The things that a word may mean, in the order in which they go: plain and spare ones first.
---@param ctx Context
---@param actor Actor
---@param word string
---@return string item
---@return Thing[]
local function candidates(ctx, actor, word)
  local things, ids = at_hand(ctx, actor)
  if word:find("#") or #ctx:matches(word, ids) == 0 then
    local thing = ctx:pick_thing(actor, word)
    return thing.id, { thing }
  end
  local item, ordered = ctx:pick(word, "item", ids), {}
  for _, tier in ipairs { "spare", "in_use", "apart" } do
    for _, thing in ipairs(things) do
      local in_use = thing.holder and (thing.worn or thing.weapon)
      local own = not thing.plain and "apart" or in_use and "in_use" or "spare"
      if thing.id == item and own == tier then ordered[#ordered + 1] = thing end
    end
  end
  return item, ordered
end

---Takes the items of one entry out of the game.
---@param ctx Context
---@param actor Actor
---@param entry string
---@return Lot
local function take(ctx, actor, entry)
  local word, wanted = read_entry(ctx, entry, select(2, at_hand(ctx, actor)))
  local item, things = candidates(ctx, actor, word)
  local profile, held = ctx:sample(item), 0
  if USED_UP[profile.kind] or MATERIALS[item] then ctx:refuse("salvage-not-that", { item = profile }) end
  for _, thing in ipairs(things) do
    held = held + thing.count
  end
  wanted = wanted or math.max(1, math.min(held, MAX_ITEMS))
  if held < wanted then
    local args = { actor = actor, item = profile, count = held, id = actor.id, word = item, short = wanted - held }
    ctx:refuse("salvage-too-few", args)
  end
  local left = wanted
  for _, thing in ipairs(things) do
    local count = math.min(left, thing.count)
    if count > 0 then
      for _, part in ipairs(thing.parts) do
        if not part.flags.standard_parts then ctx:refuse("salvage-has-parts", { item = thing }) end
      end
      if thing.worn and count == thing.count then ctx:refuse("salvage-is-worn", { item = thing, id = actor.id }) end
      thing:remove(count)
      left = left - count
    end
  end
  return { item = item, count = wanted }
end

---Makes each item's test, and spends all its AP.
---@param ctx CommandContext
---@param actor Actor
---@param count integer
---@return integer ap
local function make_tests(ctx, actor, count)
  local announced, ap, complications = ctx.args.successes, 0, 0
  for _ = 1, announced and 1 or count do
    local options = { d = 0, roll = not announced or nil, successes = announced, quiet = count > 1 }
    local test = ctx:run("test", actor, "intelligence+repair", options)
    local spent = finds.affordable(ctx, actor, "ap", test.ap)
    if spent > 0 then ctx:pay(actor, { ap = spent }) end
    ap, complications = ap + spent, complications + test.complications
  end
  if count > 1 then finds.detail(ctx, "salvage-tests", { count = count, ap = ap, complications = complications }) end
  return ap
end

---@param ctx CommandContext
---@param actor Actor
---@return table
local function break_down(ctx, actor)
  for _, key in ipairs { "ap", "buy" } do
    if ctx.args[key] then ctx:fail("salvage-body-only", { key = key }) end
  end
  local taken, count = {}, 0
  for _, entry in ipairs(lists.entries(ctx.args.what)) do
    local lot = take(ctx, actor, entry)
    count = count + lot.count
    if count > MAX_ITEMS then ctx:fail("salvage-too-many", { limit = MAX_ITEMS }) end
    finds.add(taken, { lot })
  end
  if count == 0 then ctx:fail("items-wanted") end
  ctx:say("salvage-heading", { actor = actor, items = finds.text(ctx, taken) })
  local ap, scrapper = make_tests(ctx, actor, count), finds.rank(ctx, actor, "scrapper")
  local pool = ctx:roll_cd(count + ap, { by = actor })
  finds.detail(ctx, "salvage-pool", { dice = count + ap, count = count, ap = ap, faces = pool })
  local common, uncommon = pool.total, scrapper >= 1 and pool.effects or 0
  local rare, minutes = scrapper >= 2 and pool.effects // 2 or 0, count * finds.MINUTES_TO_SALVAGE
  local lots = finds.add({}, {
    { item = "common_scrap", count = common },
    { item = "uncommon_scrap", count = uncommon },
    { item = "rare_scrap", count = rare },
  })
  finds.give(ctx, actor, lots)
  finds.detail(ctx, "salvage-gets", { actor = actor, items = finds.text(ctx, lots) })
  finds.pass_time(ctx, minutes)
  return { items = finds.counts(lots), common = common, uncommon = uncommon, rare = rare, minutes = minutes }
end

---The actor whom the words mean, unless they are rather an item's.
---@param ctx CommandContext
---@param actor Actor
---@return Actor?
local function body_meant(ctx, actor)
  local words, ids = ctx.args.what, {}
  for index, other in ipairs(ctx.actors) do
    if other.id == host.id(words) then return other end
    ids[index] = other.id
  end
  local matched = ctx:matches(words, ids)
  if #matched == 0 or #ctx:matches(words, select(2, at_hand(ctx, actor))) > 0 then return nil end
  -- Of several alike, any that is left will do.
  local left, kinds = nil, {}
  for _, id in ipairs(matched) do
    kinds[id:gsub("_%d+$", "")] = true
    left = left or bodies.is_untouched(ctx, ctx:find(id)) and id
  end
  return ctx:find(#lists.keys(kinds) == 1 and left or ctx:pick(words, "actor", ids))
end

---@param ctx CommandContext
---@return table
function salvage.run(ctx)
  local actor = ctx.args.actor
  finds.check_able(ctx, actor)
  local body = body_meant(ctx, actor)
  return body and bodies.work_on(ctx, actor, body) or break_down(ctx, actor)
end

return salvage
