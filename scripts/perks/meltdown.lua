local bystanders = require("lib.effects.bystanders")
local perks = require("lib.perks")

---Those within Close range of the victim: as the GM or the zones say.
---@param ctx Context|AnyContext
---@return Actor[]
local function nearest_first(ctx)
  local known = ctx:option("meltdown") or ctx.target.zone and ctx.target.nearby
  if known then return known end
  local question = host.text("meltdown-question", { target = ctx.target })
  local named =
    ctx:ask { id = "meltdown", type = "actors", text = question, default = {}, among = bystanders.of_target }
  if #named == 0 then ctx:hint("meltdown-nobody") end
  return named
end

host.perk {
  id = "meltdown",
  name = "Meltdown",
  summary = "An enemy killed by your energy weapon explodes: half its CD, and each Effect hits someone nearby.",
  ranks = 1,
  requires = { perception = 10 },
  kind = "automatic",
  options = {
    meltdown = { type = "actors", commands = { "attack", "hit" }, help = "Who is near a Meltdown, nearest first." },
  },
  on = {
    ["hit.landed"] = function(ctx)
      if not perks.is_kill(ctx) or ctx.weapon.skill ~= "energy_weapons" then return end
      local dice = ctx:roll_cd(ctx.weapon.damage // 2)
      local left = dice.effects
      if left == 0 then return ctx:note("perk-no-effect", { die = dice }) end
      ctx:note("meltdown-explodes", { dice = dice, actor = ctx.target, total = dice.total, count = left })
      for _, other in ipairs(nearest_first(ctx)) do
        if left > 0 and other.kind ~= "object" and not perks.is_out(other) then
          -- Nobody deals it, so it sets off no perk, and explosions do not chain.
          ctx:deal { target = other, amount = dice.total, type = "energy" }
          left = left - 1
        end
      end
    end,
  },
}
