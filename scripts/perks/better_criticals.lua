local perks = require("lib.perks")

host.perk {
  id = "better_criticals",
  name = "Better Criticals",
  summary = "For 1 Luck, a hit that damages an enemy is critical.",
  ranks = 1,
  requires = { luck = 9 },
  kind = "choice",
  offers = { perks.buy_critical("better_criticals") },
}
