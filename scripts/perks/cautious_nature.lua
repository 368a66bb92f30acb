local perks = require("lib.perks")

host.perk {
  id = "cautious_nature",
  name = "Cautious Nature",
  summary = "Re-roll a d20 when you have spent the group's AP on dice.",
  ranks = 1,
  requires = { perception = 7, excludes = { "daring_nature" } },
  kind = "choice",
  offers = {
    perks.reroll_d20("cautious_nature", function(ctx)
      return ctx.test.ap_paid > 0
    end),
  },
}
