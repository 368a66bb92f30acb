-- The command `travel`.

local clock = require "lib.clock"
local hours = require "lib.packs.survival.hours"
local needs = require "lib.packs.survival.needs"
local recap = require "lib.packs.recap"

---@class survival.travel
local travel = {}

local SHORTCUT_AP, MAX_DAYS, LONG_DAY_HOURS = 2, 10, 16

-- Kilometres in each unit.
local MILE = 1.609344
local DISTANCES = { [""] = 1, km = 1, kilometre = 1, kilometer = 1, m = 0.001, metre = 0.001, meter = 0.001 }
DISTANCES.mi, DISTANCES.mile = MILE, MILE
local SPEEDS = { [""] = 1, km = 1, kmh = 1, km_h = 1, kph = 1, mph = MILE }

---@param text string
---@param units table<string, number>
---@return number? amount Nil unless it is above 0, in a known unit.
local function measure(text, units)
  local digits, unit = text:match("^([%d.,]+)(%D*)$")
  -- `1,500` is two different numbers in English and in French.
  if not digits or digits:find(",%d%d%d$") then return nil end
  local number, factor = tonumber((digits:gsub(",", "."))), units[(host.id(unit):gsub("s$", ""))]
  return number and factor and number > 0 and number * factor or nil
end

---@param amount number
---@return number
local function rounded(amount)
  local hundredths = math.floor(amount * 100 + 0.5) / 100
  return math.tointeger(hundredths) or hundredths
end

---@param actors Actor[]
---@return Actor
local function best_guide(actors)
  local best, top = actors[1], -1
  for _, actor in ipairs(actors) do
    local tn = actor.life == "up" and actor:attribute("perception") + actor:skill("survival") or -1
    if tn > top then
      best, top = actor, tn
    end
  end
  return best
end

---The group test to find the way.
---@param ctx CommandContext
---@param actors Actor[]
---@return boolean passed
---@return boolean halved
local function find_way(ctx, actors)
  local args = ctx.args
  local leader = args.leader or best_guide(actors)
  local group, pathfinder = { leader }, nil
  for _, actor in ipairs(actors) do
    if actor.life == "up" and actor ~= leader and not args.successes then group[#group + 1] = actor end
    if actor.life == "up" and actor:has("pathfinder") and ctx:is_on("pathfinder") then pathfinder = actor end
  end
  local options = { d = args.route, buy = args.buy, successes = args.successes }
  if not ctx:run("test", group, "perception+survival", options).passed then
    ctx:say(host.text("travel-lost", {}, "warning"))
    return false, false
  end
  if pathfinder then
    ctx:say("travel-pathfinder", { actor = pathfinder })
    return true, true
  end
  local cost, wanted = { ap = SHORTCUT_AP }, args.shortcut
  if wanted == false or not ctx:can_pay(leader, cost) then
    if wanted then ctx:say("travel-no-shortcut", cost) end
    return true, false
  end
  wanted = wanted or ctx:ask { type = "flag", text = host.text("travel-ask-shortcut", cost), default = false }
  if wanted then
    ctx:pay(leader, cost)
    ctx:say("travel-shortcut", cost)
  end
  return true, wanted
end

---@param ctx CommandContext
---@return number km
---@return number speed
local function read_journey(ctx)
  local args = ctx.args
  if not args.who and args.distance:find("^%a") then
    needs.check_name(ctx, args.distance)
    ctx:fail("travel-how-far", { who = args.distance:match("%S+") })
  end
  local km = measure(args.distance, DISTANCES) or ctx:fail("travel-bad-distance", { text = args.distance })
  local speed = ctx:setting("travel_speed")
  if args.speed then speed = measure(args.speed, SPEEDS) or ctx:fail("travel-bad-speed", { text = args.speed }) end
  for _, key in ipairs { "leader", "buy", "successes", "shortcut" } do
    if args[key] and not args.route then ctx:fail("option-needs", { key = key, other = "route" }) end
  end
  if args.hurry then speed = speed * 2 end
  if km / speed > MAX_DAYS * 24 then ctx:fail("travel-too-long", { days = MAX_DAYS }) end
  ---@cast km number
  ---@cast speed number
  return km, speed
end

---@param ctx CommandContext
---@return table
function travel.run(ctx)
  local km, speed = read_journey(ctx)
  local actors, passed, halved = needs.named(ctx), nil, false
  if ctx.in_combat then ctx:fail("combat-first") end
  if ctx.args.route then
    passed, halved = find_way(ctx, actors)
  end
  local minutes = math.max(1, math.floor(km / speed * (halved and 30 or 60) + 0.5))
  local length = clock.text(minutes * clock.MINUTE)
  ctx:say("travel-heading", { actors = actors, km = rounded(km), speed = rounded(speed), length = length })
  for _, actor in ipairs(actors) do
    ctx:announce("activity.started", { actor = actor, activity = "travel" })
  end
  local result = hours.spend(ctx, actors, function()
    ctx:run("time", minutes .. "m")
  end, ctx.args.hurry)
  if minutes > LONG_DAY_HOURS * 60 and result.actors then ctx:say(host.text("travel-no-camp", {}, "faint")) end
  result.km, result.speed, result.minutes = rounded(km), rounded(speed), minutes
  result.passed, result.halved = passed, halved
  result.recap = recap(passed == false and "recap-lost" or "recap-journey", { km = result.km, length = length })
  return result
end

return travel
