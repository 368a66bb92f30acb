host.perk {
  id = "life_giver",
  name = "Life Giver",
  summary = "Each rank adds your END to your maximum HP.",
  ranks = 5,
  requires = { level = 5, step = 5 },
  kind = "automatic",
  modify = {
    ["actor.max_hp"] = function(ctx, hp)
      hp:add(ctx.rank * ctx.holder:attribute("endurance"))
    end,
  },
}
