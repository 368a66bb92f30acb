local perks = require("lib.perks")

host.perk {
  id = "slayer",
  name = "Slayer",
  summary = "For 1 Luck, a melee or unarmed hit that damages an enemy is critical.",
  ranks = 1,
  requires = { strength = 8 },
  kind = "choice",
  offers = {
    perks.buy_critical("slayer", function(ctx)
      return ctx.attack and ctx.attack.melee
    end),
  },
}
