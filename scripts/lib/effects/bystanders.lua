-- Who else a burst or a blast may catch, for a menu to list.

local perks = require("lib.perks")

local bystanders = {}

---Those who are near an actor and not out of the fight, that actor's own side first. Without zones, anyone may be near.
---@param ctx Context|AnyContext
---@param actor Actor
---@param wanted? fun(other: Actor): any
---@return Actor[]
function bystanders.of(ctx, actor, wanted)
  local friends, others = {}, {}
  for _, other in ipairs(actor.zone and actor.nearby or ctx.actors) do
    if other ~= actor and not perks.is_out(other) and (not wanted or wanted(other)) then
      table.insert(other.side == actor.side and friends or others, other)
    end
  end
  for _, other in ipairs(others) do
    table.insert(friends, other)
  end
  return friends
end

---Those round a hook's target.
---@param ctx Context|AnyContext
---@return Actor[]
function bystanders.of_target(ctx)
  return bystanders.of(ctx, ctx.target)
end

return bystanders
