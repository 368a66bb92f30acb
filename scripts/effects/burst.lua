local bystanders = require("lib.effects.bystanders")
local perks = require("lib.perks")

local SHOT = { ammo = 1 }

---Passing over the others lets the GM say `burst=foes`.
---@param damage Damage
---@param actor Actor
---@return boolean
local function is_new_target(damage, actor)
  for _, struck in ipairs(damage.targets) do
    if struck == actor then return false end
  end
  return not perks.is_out(actor)
end

---@param ctx AnyContext
---@return Actor[]
local function likely_targets(ctx)
  return bystanders.of(ctx, ctx.target, function(other)
    return other.side ~= ctx.actor.side and is_new_target(ctx.damage, other)
  end)
end

host.effect {
  id = "burst",
  name = "Burst",
  summary = "Each Effect can hit one more target close to the first, for 1 ammunition.",
  options = {
    burst = { type = "actors", commands = { "attack", "hit" }, help = "Whom Burst hits next, in order." },
  },
  on = {
    ["damage.done"] = function(ctx)
      local attacker, left = ctx.actor, ctx.damage.effect_count
      if not attacker or not ctx.attack then return end
      local targets = ctx:option("burst")
      if not targets and ctx.heard and ctx:can_pay(attacker, SHOT) then
        local question = host.text("burst-question", { count = left })
        targets = ctx:ask {
          id = "burst",
          type = "actors",
          text = question,
          default = {},
          whose = ctx.actor,
          among = likely_targets,
        }
      end
      for _, target in ipairs(targets or {}) do
        if left > 0 and is_new_target(ctx.damage, target) then
          if not ctx:can_pay(attacker, SHOT) then return ctx:note("burst-no-ammo", { actor = target }) end
          ctx:pay(attacker, SHOT)
          ctx.damage:add_target(target, "burst")
          left = left - 1
        end
      end
    end,
  },
}
