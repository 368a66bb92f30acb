-- What `attack`, `hit` and `damage` have in common, in systems whose rounds are paid for in points.

local points = require "lib.points"

---@class lib.blows
local blows = {}

---@type Word
blows.ATTACKER = { id = "attacker", type = "actor", optional = true, help = "By default, whoever has the turn." }
---@type Word
blows.TARGET = { id = "target", type = "actor", help = "Who is attacked." }
---@type Word
blows.TARGETS = { id = "targets", type = "actors", help = "Who takes it. The result is the first one's." }

---Refuses a blow on someone whose state in the system has `dead`.
---@param ctx Context
---@param system string
---@param actor Actor
---@return Actor
function blows.living(ctx, system, actor)
  if ctx:state_of(actor, system).dead then ctx:refuse("body-already-dead", { actor = actor }) end
  return actor
end

---Strikes each of the command's `targets`, and gives the first one's result.
---@param ctx CommandContext
---@param rules PointsRules
---@param strike fun(actor: Actor): table
---@return table
function blows.on_each(ctx, rules, strike)
  local first
  for _, actor in ipairs(ctx.args.targets) do
    ctx:say("sum-takes", { actor = blows.living(ctx, rules.system, actor) })
    local result = strike(actor)
    first = first or result
  end
  points.move_on(ctx, rules, true)
  return first
end

return blows
