local perks = require("lib.perks")

host.perk {
  id = "daring_nature",
  name = "Daring Nature",
  summary = "Re-roll a d20 when you have given the GM AP for dice.",
  ranks = 1,
  requires = { luck = 7, excludes = { "cautious_nature" } },
  kind = "choice",
  offers = {
    perks.reroll_d20("daring_nature", function(ctx)
      return ctx.test.ap_owed > 0
    end),
  },
}
