host.perk {
  id = "snakeater",
  name = "Snakeater",
  summary = "+2 poison DR.",
  ranks = 1,
  requires = { endurance = 7 },
  kind = "automatic",
  modify = {
    ["actor.dr"] = function(ctx, dr)
      if ctx.type == "poison" then dr:add(2) end
    end,
  },
}
