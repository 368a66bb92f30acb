host.perk {
  id = "toughness",
  name = "Toughness",
  summary = "+1 physical DR a rank, on every location.",
  ranks = 2,
  requires = { endurance = 6, luck = 6, level = 1, step = 4 },
  kind = "automatic",
  modify = {
    ["actor.dr"] = function(ctx, dr)
      if ctx.type == "physical" then dr:add(ctx.rank) end
    end,
  },
}
