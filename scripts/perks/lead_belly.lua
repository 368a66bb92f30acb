host.perk {
  id = "lead_belly",
  name = "Lead Belly",
  summary = "Re-roll the die for irradiated food or drink. Rank 2: it never irradiates you.",
  ranks = 2,
  requires = { endurance = 6, level = 1, step = 4 },
  kind = "choice",
  modify = {
    ["item.irradiation_dice"] = function(ctx, dice)
      if ctx.rank >= 2 then dice:set(0) end
    end,
  },
  offers = {
    {
      id = "lead_belly",
      text = "re-roll the die",
      at = "item.irradiation_rolled",
      when = function(ctx)
        return ctx.pool.effects > 0
      end,
      apply = function(ctx)
        ctx.pool:reroll(1, 5, 6)
      end,
    },
  },
}
