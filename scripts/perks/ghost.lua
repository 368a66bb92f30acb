local perks = require("lib.perks")

host.fact { id = "dark", help = "There is shadow or darkness to hide in. To make tests harder, use darkness=N." }

host.perk {
  id = "ghost",
  name = "Ghost",
  summary = "The first bonus d20 is free on AGI + Sneak tests in shadow or darkness.",
  ranks = 1,
  requires = { perception = 5, agility = 6 },
  kind = "automatic",
  modify = {
    ["test.free_dice"] = function(ctx, dice)
      if not perks.is_test(ctx.test, "agility", "sneak") then return end
      if ctx.test.darkness > 0 or ctx.facts.dark then dice:add(1) end
    end,
  },
}
