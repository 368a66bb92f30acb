local perks = require("lib.perks")

host.fact { id = "lock", help = "The test is to open a door or container. Lockpick is, unless you say lock=no." }

host.perk {
  id = "infiltrator",
  name = "Infiltrator",
  summary = "Re-roll a d20 when picking the lock of a door or container.",
  ranks = 1,
  requires = { perception = 8 },
  kind = "choice",
  offers = {
    perks.reroll_d20("infiltrator", function(ctx)
      return ctx.test.skill == "lockpick" and not ctx.test.resisting and ctx:fact("lock") ~= false
    end),
  },
}
