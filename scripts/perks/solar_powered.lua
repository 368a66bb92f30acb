host.fact { id = "sunlight", help = "The time is spent in direct sunlight." }

host.perk {
  id = "solar_powered",
  name = "Solar Powered",
  summary = "Each whole hour in direct sunlight removes 1 radiation damage.",
  ranks = 1,
  requires = { endurance = 7 },
  kind = "automatic",
  on = {
    ["time.passed"] = function(ctx)
      local removed = math.min(ctx.hours, ctx.holder.rads)
      if removed == 0 or ctx.holder.life == "dead" or not ctx.facts.sunlight then return end
      ctx.holder:add_rads(-removed)
      ctx:remind("solar-powered-rads", { count = removed, left = ctx.holder.rads })
    end,
  },
}
