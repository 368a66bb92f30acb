local perks = require("lib.perks")

host.fact { id = "pressure_plate", help = "The test is to avoid a trap set off by a plate or the like." }
host.fact { id = "tripwire", help = "The test is to avoid a trap set off by a wire." }

host.perk {
  id = "light_step",
  name = "Light Step",
  summary = "Cancel complications on AGI tests for 1 AP each. Re-roll a d20 to avoid a pressure plate.",
  ranks = 1,
  kind = "choice",
  offers = {
    {
      id = "light_step",
      text = "cancel a complication",
      at = "test.counted",
      cost = { ap = 1 },
      repeats = true,
      when = function(ctx)
        return ctx.test.attribute == "agility" and ctx.test.complications > 0
      end,
      apply = function(ctx)
        ctx.test:cancel_complication()
      end,
    },
    perks.reroll_d20("light_step_reroll", function(ctx)
      if not perks.is_test(ctx.test, "agility", "athletics") then return false end
      return ctx:fact("tripwire") or perks.is_for(ctx, "pressure_plate")
    end),
  },
}
