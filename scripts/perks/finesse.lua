host.perk {
  id = "finesse",
  name = "Finesse",
  summary = "Once a combat, re-roll a whole damage roll for no Luck.",
  ranks = 1,
  requires = { agility = 9 },
  kind = "choice",
  offers = {
    {
      id = "finesse",
      text = "re-roll all the damage dice",
      at = "damage.rolled",
      limit = { combat = 1 },
      when = function(ctx)
        -- No die is re-rolled twice, so it has to come before any other re-roll.
        return ctx.attack and not ctx.damage.pool.rerolled
      end,
      apply = function(ctx)
        ctx.damage:reroll_all()
      end,
    },
  },
}
