local perks = require("lib.perks")

host.perk {
  id = "smooth_talker",
  name = "Smooth Talker",
  summary = "Re-roll a d20 on opposed Barter and Speech tests.",
  ranks = 1,
  requires = { charisma = 6 },
  kind = "choice",
  offers = {
    perks.reroll_d20("smooth_talker", function(ctx)
      return ctx.test.opposed and (ctx.test.skill == "barter" or ctx.test.skill == "speech")
    end),
  },
}
