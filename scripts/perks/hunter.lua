local perks = require("lib.perks")

host.perk {
  id = "hunter",
  name = "Hunter",
  summary = "Vicious against mutated mammals, lizards and insects.",
  ranks = 1,
  requires = { endurance = 6 },
  kind = "automatic",
  modify = {
    ["attack.effects"] = function(ctx, effects)
      if ctx.target:is("mutated") and perks.is_animal(ctx.target) then effects:add("vicious") end
    end,
  },
}
