host.perk {
  id = "concentrated_fire",
  name = "Concentrated Fire",
  summary = "Re-roll up to 3 damage dice when you have spent ammo on more damage.",
  ranks = 1,
  requires = { perception = 8, agility = 6 },
  kind = "choice",
  offers = {
    {
      id = "concentrated_fire",
      text = "re-roll up to 3 blanks",
      at = "damage.rolled",
      when = function(ctx)
        return ctx.damage.extra_ammo > 0 and ctx.damage.can_improve
      end,
      apply = function(ctx)
        ctx.damage:reroll(3)
      end,
    },
  },
}
