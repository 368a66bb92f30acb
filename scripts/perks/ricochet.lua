local perks = require("lib.perks")

host.perk {
  id = "ricochet",
  name = "Ricochet",
  summary = "For 1 Luck, an enemy's complication on a ranged attack at you turns its damage on them.",
  ranks = 1,
  requires = { luck = 10, level = 5 },
  kind = "choice",
  as_target = {
    offers = {
      {
        id = "ricochet",
        text = "the shot rebounds",
        at = "test.counted",
        cost = { luck = 1 },
        when = function(ctx)
          if not ctx.attack or not ctx.attack.ranged then return false end
          return perks.is_enemy(ctx.holder, ctx.actor) and ctx.test.complications > 0
        end,
        apply = function(ctx)
          ctx.test:cancel_complication()
          local weapon = ctx.weapon
          ctx:deal {
            target = ctx.actor,
            dice = weapon.damage,
            type = weapon.type,
            effects = weapon.effects,
            location = "random",
          }
        end,
      },
    },
  },
}
