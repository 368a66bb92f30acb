host.perk {
  id = "refractor",
  name = "Refractor",
  summary = "+1 energy DR a rank, on every location.",
  ranks = 2,
  requires = { perception = 6, luck = 7, level = 1, step = 4 },
  kind = "automatic",
  modify = {
    ["actor.dr"] = function(ctx, dr)
      if ctx.type == "energy" then dr:add(ctx.rank) end
    end,
  },
}
