-- Rolling a pool against a DN, or against another pool.

local circumstances = require "systems.d6.circumstances"
local code = require "systems.d6.code"
local roll = require "systems.d6.roll"
local sheet = require "systems.d6.sheet"
local sums = require "lib.sums"

---A pool, and the DN modifiers that count against it.
---@class D6Side
---@field pool D6Pool
---@field modifiers D6Part[]

---@class d6.check
local check = {}

---The order for a typed skill, attribute or code.
---@param ctx Context
---@param who D6Character
---@param word string
---@return D6Order order
---@return boolean unskilled
function check.order(ctx, who, word)
  if code.is_meant(word) or not who.actor then
    return { who = who, kind = "test", code = code.read(ctx, word), dice = {} }, false
  end
  local skill = sheet.pick(ctx, who, word)
  local rated, unskilled = sheet.code(ctx, who, skill)
  local kind = (skill == "resources" or skill == "resistance") and skill or "test"
  return { who = who, kind = kind, skill = skill, code = rated, dice = {} }, unskilled
end

---Shows what is about to be rolled, and gives the final DN.
---@param ctx Context
---@param side D6Side
---@param base integer
---@param title? Text
---@return integer
function check.announce(ctx, side, base, title)
  local order = side.pool.order
  local dn, text = circumstances.difficulty(ctx, order, base, side.modifiers)
  if ctx.heard then
    ctx:say("d6-heading", { title = { title or order.who.actor or "", roll.text(side.pool) }, dn = text })
  end
  return dn
end

---@param ctx Context
---@param pool D6Pool
---@param rolled D6Roll
---@param dn integer
---@return table result
local function judge(ctx, pool, rolled, dn)
  local margin = rolled.total - dn
  local equal = margin == 0 and pool.dice > 0 and ctx:setting("equal_total")
  local passed, pending = pool.dice > 0 and (margin > 0 or equal == "success"), equal == "pending"
  if ctx.heard then
    local verdict = pending and host.text("d6-pending", nil, "warning") or roll.verdict(passed, margin)
    ctx:say("  " .. host.text("d6-line", { title = rolled.shown, rest = verdict }))
  end
  local order = pool.order
  ctx:announce("d6.tested", { actor = order.who.actor, skill = order.skill, passed = passed, margin = margin })
  return {
    total = rolled.total,
    passed = passed,
    margin = margin,
    critical = rolled.critical,
    pending = pending,
    degree = not pending and roll.degree(passed, margin) or nil,
    difficulty = dn,
    dice = pool.dice,
    pips = pool.pips,
  }
end

---Pays for a roll, makes it and judges it.
---@param ctx Context
---@param pool D6Pool
---@param dn integer
---@return table result
function check.against(ctx, pool, dn)
  roll.pay(ctx, pool)
  return judge(ctx, pool, roll.throw(ctx, pool), dn)
end

---The same, against a DN that other rolls decide first.
---@param ctx Context
---@param pool D6Pool
---@param roll_dn fun(): integer
---@return table result
function check.against_rolled(ctx, pool, roll_dn)
  if ctx.heard then return check.against(ctx, pool, roll_dn()) end
  -- With no dice to show, exact odds can work out the roll once instead of once for each DN.
  local rolls = ctx:difference(function()
    return { total = 0, dn = roll_dn() }
  end, function()
    roll.pay(ctx, pool)
    local rolled = roll.throw(ctx, pool)
    return { total = rolled.total, critical = rolled.critical }
  end)
  return judge(ctx, pool, { total = -rolls.difference, critical = rolls.second.critical }, rolls.first.dn)
end

---Gives a function that rolls for a side whose total is compared with another's, less its DN modifiers.
---@param ctx Context
---@param side D6Side
---@return fun(): { total: integer, critical: boolean }
function check.contender(ctx, side)
  local pool = side.pool
  local handicap, text = circumstances.difficulty(ctx, pool.order, nil, side.modifiers)
  return function()
    local rolled = roll.aloud(ctx, pool, pool.order.who.actor)
    if handicap ~= 0 and ctx.heard then
      ctx:say("    " .. host.text("d6-handicap", { modifiers = text, total = rolled.total - handicap }))
    end
    return { total = rolled.total - handicap, critical = rolled.critical }
  end
end

---An opposed test, from the first side's point of view. Ties are rolled again, unless a total was announced.
---@param ctx Context
---@param first D6Side
---@param second D6Side
---@return table result
function check.opposed(ctx, first, second)
  local ours, theirs = first.pool, second.pool
  local roll_ours, roll_theirs = check.contender(ctx, first), check.contender(ctx, second)
  local final = ours.order.total or theirs.order.total or ours.dice == 0 or theirs.dice == 0
  local result = ctx:stage(function()
    local rolls = ctx:difference(roll_ours, roll_theirs)
    if rolls.difference ~= 0 or final then
      return { margin = rolls.difference, critical = rolls.first.critical, vs_critical = rolls.second.critical }
    end
    sums.detail(ctx, "d6-tie")
    return nil
  end)
  if ours.dice == 0 or theirs.dice == 0 then
    result.passed, result.tied = ours.dice > 0, ours.dice == theirs.dice
    result.margin = result.tied and 0 or (result.passed and math.max or math.min)(result.margin, 0)
  else
    result.passed, result.tied = result.margin > 0, result.margin == 0
  end
  if result.tied then
    sums.detail(ctx, ours.dice == 0 and "d6-nobody-wins" or "d6-tie")
    return result
  end
  roll.pay(ctx, ours)
  roll.pay(ctx, theirs)
  result.degree = roll.degree(result.passed, result.margin)
  if ctx.heard then
    local winner, verdict = (result.passed and ours or theirs).order, roll.verdict(true, result.margin)
    sums.detail(ctx, "d6-wins", { winner = winner.who.actor or code.format(winner.code), verdict = verdict })
  end
  local order = ours.order
  ctx:announce(
    "d6.tested",
    { actor = order.who.actor, skill = order.skill, passed = result.passed, margin = result.margin }
  )
  return result
end

return check
