host.perk {
  id = "rad_resistance",
  name = "Rad Resistance",
  summary = "+1 radiation DR a rank, on every location.",
  ranks = 2,
  requires = { endurance = 8, level = 1, step = 4 },
  kind = "automatic",
  modify = {
    ["actor.dr"] = function(ctx, dr)
      if ctx.type == "radiation" then dr:add(ctx.rank) end
    end,
  },
}
