-- What bodies and wrecks give: butchery, salvage, Wealth and the trait Scavenging.

local data = require "lib.packs.scavenging.data"
local finds = require "lib.packs.scavenging.finds"
local lists = require "lib.packs.scavenging.lists"

---@class scavenging.bodies
local bodies = {}

local SKILLS = { butchery = "endurance+survival", salvage = "intelligence+science" }
local OUT = { dead = true, defeated = true, broken = true }
local COMBAT_DICE, MAX_DICE = "(%d+)%s*[CcDd][CcDd]%f[%A]", 100

---@param actor Actor
---@return table<string, boolean>
local function traits_of(actor)
  local traits = {}
  for _, id in ipairs(actor.traits) do
    traits[id] = true
  end
  return traits
end

---Its trait, or else the one that its keywords stand for.
---@param ctx Context
---@param body Actor
---@return string?
local function way_of(ctx, body)
  local traits, usual = traits_of(body), data.section(ctx, "bodies")
  for way in pairs(SKILLS) do
    if traits[way] then return way end
  end
  for way in pairs(SKILLS) do
    for _, keyword in ipairs(lists.entries(usual[way].keywords)) do
      if body:is(keyword) then return way end
    end
  end
  return nil
end

---What a body's own field says, or else what is usual.
---@param ctx Context
---@param body Actor
---@param way string
---@param key string
---@return any
local function term(ctx, body, way, key)
  local own = body.fields[way .. "_" .. key]
  if own == nil or own == "" then return data.section(ctx, "bodies")[way][key] end
  return own
end

---Rolls a yield. The first combat dice in it take the extra ones, and their Effects count.
---@param ctx Context
---@param actor Actor
---@param yield string
---@param extra integer
---@return Lot[]
---@return integer effects
local function roll_yield(ctx, actor, yield, extra)
  local before, dice, after = yield:match("^(.-)" .. COMBAT_DICE .. "(.*)$")
  if not dice then return finds.roll(ctx, yield), 0 end
  local pool = ctx:roll_cd(lists.integer(ctx, yield, dice, 0, MAX_DICE) + extra, { by = actor })
  finds.detail(ctx, "salvage-dice", { dice = pool.size, faces = pool })
  return finds.roll(ctx, before .. pool.total .. after), pool.effects
end

---@param ctx CommandContext
---@param actor Actor
---@return integer
local function spend_ap(ctx, actor)
  local most = finds.affordable(ctx, actor, "ap", ctx.args.ap or MAX_DICE)
  local ap = most
  if most > 0 and not ctx.args.ap then
    local text = host.text("salvage-ask-ap", { most = most })
    ap = ctx:ask { type = "integer", min = 0, max = most, default = 0, text = text }
  end
  if ap > 0 then
    ctx:pay(actor, { ap = ap })
    finds.detail(ctx, "salvage-ap", { ap = ap })
  end
  return ap
end

---@param ctx Context
---@param body Actor
---@return boolean
function bodies.is_untouched(ctx, body)
  return OUT[body.life] and not ctx:state_of(body).salvaged or false
end

---The one attempt on a body or a wreck.
---@param ctx CommandContext
---@param actor Actor
---@param body Actor
---@return table
function bodies.work_on(ctx, actor, body)
  local way = way_of(ctx, body) or ctx:fail("salvage-nothing-in", { body = body, id = body.id })
  ---@cast way string
  if not OUT[body.life] then ctx:refuse("salvage-not-dead", { body = body }) end
  if ctx:state_of(body).salvaged then ctx:refuse("salvage-done", { body = body }) end
  ctx:state_of(body).salvaged = true
  local difficulty = term(ctx, body, way, "difficulty") or 0
  ctx:say("salvage-heading-" .. way, { actor = actor, body = body })
  local options = { d = difficulty, target = body, buy = ctx.args.buy, successes = ctx.args.successes }
  local test, lots = ctx:run("test", actor, SKILLS[way], options), {}
  if test.passed then
    local yield = term(ctx, body, way, "yield")
    local extra = way == "salvage" and yield:find(COMBAT_DICE) and spend_ap(ctx, actor) or 0
    local rolled, effects = roll_yield(ctx, actor, yield, extra)
    lots = rolled
    for _ = 1, way == "salvage" and effects or math.min(effects, 1) do
      finds.add(lots, finds.roll(ctx, term(ctx, body, way, "effect")))
    end
    finds.give(ctx, actor, lots)
  end
  finds.detail(ctx, "salvage-gets", { actor = actor, items = finds.text(ctx, lots) })
  finds.pass_time(ctx, finds.MINUTES_TO_SALVAGE)
  return { passed = test.passed, items = finds.counts(lots), minutes = finds.MINUTES_TO_SALVAGE }
end

---At `find.body`: the first time, puts on the body what `roll` gives, with the party's perks.
---@param ctx AnyContext
---@param roll fun(): Lot[]
local function add_once(ctx, roll)
  local state, finders = ctx:state_of(ctx.actor), {}
  if state.searched then return end
  state.searched = true
  for _, actor in ipairs(ctx.actors) do
    if actor.side == "party" and actor.life == "up" then finders[#finders + 1] = actor end
  end
  local lots = roll()
  ctx:say("body-holds", { body = ctx.actor, items = finds.text(ctx, lots) })
  finds.add_perks(ctx, finders, lots)
  finds.give(ctx, ctx.actor, lots)
end

---@param ctx AnyContext
function bodies.turn_out(ctx)
  add_once(ctx, function()
    return finds.roll(ctx, term(ctx, ctx.actor, "scavenging", "yield"))
  end)
end

---@param ctx AnyContext
function bodies.count_caps(ctx)
  add_once(ctx, function()
    return { { item = "caps", count = ctx:roll(ctx.actor:field("wealth"), 20).total } }
  end)
end

return bodies
