-- The command `scavenge`.

local data = require "lib.packs.scavenging.data"
local finds = require "lib.packs.scavenging.finds"
local known = require "lib.packs.scavenging.known"
local lists = require "lib.packs.scavenging.lists"
local recap = require "lib.packs.recap"
local sites = require "lib.packs.scavenging.sites"
local spending = require "lib.packs.scavenging.spending"

---@class scavenging.search
local search = {}

local QUICK_AP, MINUTES_PER_DIFFICULTY = 2, 10
local DISARM_DIFFICULTY = 2
---The skill that disarms a trap, by that of its weapon. Any other trap takes Survival.
local DISARMING =
  { small_guns = "small_guns", energy_weapons = "small_guns", big_guns = "small_guns", explosives = "explosives" }

---@class Search
---@field id string
---@field site Site
---@field searchers Actor[] The leader first.
---@field result table

---@param ctx CommandContext
---@return string
local function site_meant(ctx)
  if ctx.args.site then return sites.pick(ctx, ctx.args.site) end
  local left = {}
  for id, site in pairs(known.all(ctx)) do
    if not site.searched then left[#left + 1] = id end
  end
  if #left == 0 then ctx:fail("search-nowhere") end
  if #left > 1 then ctx:fail("search-where", { sites = table.concat(left, ", ") }) end
  return left[1]
end

---@param ctx Context
---@param trap integer|string
---@return Weapon?
local function weapon_of(ctx, trap)
  return type(trap) == "string" and ctx:sample(trap).weapon or nil
end

---@param ctx Context
---@param site Site
---@param actor Actor
local function spring_trap(ctx, site, actor)
  local trap = site.trap --[[@as integer|string]]
  local weapon = weapon_of(ctx, trap) or { damage = tonumber(trap) or 0 }
  site.trap = nil
  ctx:say(host.text("search-trap", {}, "warning"))
  ctx:deal {
    target = actor,
    dice = weapon.damage,
    type = weapon.type,
    effects = weapon.effects,
    source = "trap",
    label = "search-trap-name",
  }
end

---What follows any task at a site: its trap, its time and its hazard.
---@param ctx Context
---@param job Search
---@param actor Actor Who made the test.
---@param test table
---@param minutes integer
local function end_task(ctx, job, actor, test, minutes)
  local site = known.all(ctx)[job.id]
  local hazard = site.hazard
  if site.trap and (not test.passed or test.complications > 0) then spring_trap(ctx, site, actor) end
  job.result.minutes = job.result.minutes + minutes
  finds.pass_time(ctx, minutes)
  if hazard and minutes >= hazard.minutes then
    local pool = ctx:roll_cd(minutes // hazard.minutes)
    local label =
      host.text("search-hazard", { minutes = minutes, faces = pool }, pool.total > 0 and "warning" or "faint")
    if pool.total == 0 then return finds.detail(ctx, "search-hazard-harmless", { hazard = label }) end
    ctx:deal {
      target = job.searchers,
      amount = pool.total,
      effect_count = pool.effects,
      type = hazard.type,
      location = "whole_body",
      source = "hazard",
      label = label,
    }
  end
end

---Who is best at a task, and with which of its `skills`.
---@param job Search
---@param skills string
---@return Actor
---@return string skill
local function best_at(job, skills)
  local opener, best, top = job.searchers[1], "", -1
  for _, pair in ipairs(lists.entries(skills)) do
    local attribute, skill = pair:match("^([%w_]*)%+?(.*)$")
    for _, actor in ipairs(job.searchers) do
      local tn = actor:attribute(attribute) + actor:skill(skill)
      if tn > top then
        opener, best, top = actor, pair, tn
      end
    end
  end
  return opener, best
end

---@param ctx CommandContext
---@param job Search
---@return boolean open
local function pass_obstacle(ctx, job)
  local obstacle = job.site.obstacle
  if not obstacle then return true end
  if ctx.args.opened then
    known.all(ctx)[job.id].obstacle = nil
    return true
  end
  if ctx.args.successes then ctx:fail("search-barred-announced", { kind = host.name(obstacle.kind) }) end
  ctx:say("search-obstacle", { site = sites.title(job.site), kind = host.name(obstacle.kind) })
  local kind = data.pick(ctx, "obstacles", "obstacle", obstacle.kind)
  local opener, skill = best_at(job, data.section(ctx, "obstacles")[kind].skills)
  local test = ctx:run("test", opener, skill, { d = obstacle.difficulty, hacking = obstacle.kind == "terminal" or nil })
  local minutes = MINUTES_PER_DIFFICULTY * obstacle.difficulty
  if test.passed then known.all(ctx)[job.id].obstacle = nil end
  if test.passed and ctx.args.quick and minutes > 0 then
    local able = ctx:can_pay(opener, { ap = QUICK_AP })
    finds.detail(ctx, able and "search-quick" or "search-not-quick", { ap = QUICK_AP })
    if able then
      ctx:pay(opener, { ap = QUICK_AP })
      minutes = minutes // 2
    end
  end
  end_task(ctx, job, opener, test, minutes)
  if not test.passed then ctx:say("search-still-barred") end
  return test.passed
end

---@param ctx CommandContext
---@param job Search
local function disarm_trap(ctx, job)
  local site = known.all(ctx)[job.id]
  if not site.trap then ctx:fail("search-no-trap", { site = sites.title(site) }) end
  local weapon = weapon_of(ctx, site.trap)
  local skill = weapon and DISARMING[weapon.skill] or "survival"
  local actor, pair = best_at(job, "agility+" .. skill)
  ctx:say("search-disarming", { actor = actor })
  if not ctx:run("test", actor, pair, { d = DISARM_DIFFICULTY }).passed then return spring_trap(ctx, site, actor) end
  site.trap = nil
end

---The least finds of each kind, and one more for each searcher who has its perk.
---@param ctx Context
---@param job Search
---@return table<string, integer>
local function free_rolls(ctx, job)
  local rolls, kinds = {}, data.section(ctx, "kinds")
  for kind, range in pairs(job.site.finds) do
    rolls[kind] = range.min
    local perk = range.max > 0 and kinds[data.pick(ctx, "kinds", "find", kind)].perk
    for _, actor in ipairs(job.searchers) do
      if perk and finds.rank(ctx, actor, perk) > 0 then
        rolls[kind] = rolls[kind] + 1
        finds.detail(ctx, "search-perk", { actor = actor, perk = host.name(perk), kind = finds.kind_name(kind) })
      end
    end
  end
  return rolls
end

---Rolls each find, and spends the Luck.
---@param ctx Context
---@param job Search
---@param rolls table<string, integer>
---@param spend Spend
---@param shifts table<string, integer[]>
---@return Lot[]
local function roll_finds(ctx, job, rolls, spend, shifts)
  local leader, kinds, found = job.searchers[1], data.section(ctx, "kinds"), {}
  local function is_lucky(message, args)
    local able = ctx:can_pay(leader, { luck = 1 })
    finds.detail(ctx, able and message or "search-no-luck", able and args or { actor = leader })
    if able then
      ctx:pay(leader, { luck = 1 })
      job.result.luck_spent = job.result.luck_spent + 1
    end
    return able
  end
  for kind, count in pairs(rolls) do
    local own, lots = job.site.tables[kind], {}
    for index = 1, count do
      local shift = (shifts[kind] or {})[index]
      local moved = shift and is_lucky("search-shifted", { kind = finds.kind_name(kind), shift = shift })
      finds.add(lots, finds.roll(ctx, own and "[[" .. own .. "]]" or kinds[kind].gives, moved and shift or nil))
      local junk = kind == "junk" and index <= spend.junk and leader:attribute("luck")
      if junk and is_lucky("search-lucky-junk", { count = junk }) then
        finds.add(lots, { { item = "junk", count = junk } })
      end
    end
    finds.add(found, lots)
  end
  if spend.junk > (rolls.junk or 0) then finds.detail(ctx, "search-luck-kept", { count = rolls.junk or 0 }) end
  finds.add(found, job.site.holds)
  finds.add_perks(ctx, job.searchers, found)
  for _, item in ipairs(spend.wishes) do
    if is_lucky("search-wish", { item = ctx:sample(item) }) then finds.add(found, { { item = item, count = 1 } }) end
  end
  return found
end

---@param ctx CommandContext
---@return Actor[]
local function searchers_of(ctx)
  local searchers = {}
  for _, actor in ipairs(ctx.args.who) do
    if actor.life == "up" then searchers[#searchers + 1] = actor end
  end
  searchers[1] = searchers[1] or ctx.args.who[1]
  finds.check_able(ctx, searchers[1])
  return searchers
end

---@param ctx CommandContext
---@return table
function search.run(ctx)
  local args, id = ctx.args, site_meant(ctx)
  local site, searchers = known.all(ctx)[id], searchers_of(ctx)
  if site.searched then ctx:refuse("search-done", { site = sites.title(site), id = id }) end
  local spend, shifts = args.spend and spending.read(ctx, site, args.spend), spending.read_shifts(ctx, site)
  local result = { site = id, passed = false, minutes = 0, finds = 0, ap_spent = 0, luck_spent = 0 }
  local job, leader = { id = id, site = site, searchers = searchers, result = result }, searchers[1]
  if args.disarm then disarm_trap(ctx, job) end
  if not pass_obstacle(ctx, job) then return result end
  if leader.life ~= "up" then return result end

  ctx:say("search-heading", { actors = searchers, count = #searchers, site = sites.title(site) })
  -- Even at difficulty 0 the dice are worth rolling, for their AP.
  local test = ctx:run("test", args.successes and leader or searchers, "perception+survival", {
    d = data.section(ctx, "degrees")[site.degree].difficulty,
    roll = not args.successes or nil,
    buy = args.buy,
    successes = args.successes,
    complications = args.complications,
  })
  result.passed, result.successes, result.ap = test.passed, test.successes, test.ap
  result.complications = test.complications
  if test.passed then
    local rolls = free_rolls(ctx, job)
    spend = spend or spending.ask(ctx, site, leader)
    result.ap_spent, result.rolls = spending.buy_finds(ctx, leader, spend, rolls), rolls
    for _, count in pairs(rolls) do
      result.finds = result.finds + count
    end
    local found = roll_finds(ctx, job, rolls, spend, shifts)
    finds.give(ctx, "loot", found)
    result.items = finds.counts(found)
    known.all(ctx)[id].searched = true
    finds.say_lots(ctx, "search-found", found)
  else
    finds.detail(ctx, "search-failed")
  end
  end_task(ctx, job, leader, test, data.section(ctx, "scales")[site.scale].minutes)
  local told = test.passed and "recap-searched" or "recap-searched-in-vain"
  result.recap = recap(told, { site = sites.title(site) }, "site_" .. id)
  if next(result.items or {}) then ctx:say(host.text("loot-next", {}, "faint")) end
  return result
end

return search
