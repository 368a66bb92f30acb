local perks = require("lib.perks")

host.perk {
  id = "grim_reapers_sprint",
  name = "Grim Reaper's Sprint",
  summary = "When your attack kills, an Effect from 1 CD gives the group 2 AP.",
  ranks = 1,
  requires = { luck = 8 },
  kind = "automatic",
  state = { has_killed = false },
  on = {
    ["hit.landed"] = function(ctx)
      if perks.is_kill(ctx) then ctx.state.has_killed = true end
    end,
    -- One roll for the attack, however many it kills.
    ["attack.done"] = function(ctx)
      if not ctx.state.has_killed then return end
      ctx.state.has_killed = false
      local die = ctx:roll_cd(1)
      if die.effects == 0 then return ctx:note("perk-no-effect", { die = die }) end
      local pool = ctx.holder.side == "party" and "group" or "gm"
      local gain = math.max(0, 2 - (ctx.holder.fields.fatigue or 0))
      ctx:add_ap(pool, gain)
      if ctx.heard then
        ctx:note("grim-reaper-gains", { die = die, gain = gain, pool = host.name(pool), ap = ctx.ap[pool] })
      end
    end,
  },
}
