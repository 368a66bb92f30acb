host.house_rule {
  id = "friendly_fire",
  name = "Friendly fire",
  summary = "A ranged attack that misses with a complication hits an ally who is within Reach of the target.",
  on = {
    -- The complications are known here, and no longer at attack.missed.
    ["test.done"] = function(ctx)
      if not (ctx.attack and ctx.attack.ranged) or ctx.test.passed or ctx.test.complications == 0 then return end
      for _, other in ipairs(ctx.target.within_reach) do
        if other.side == ctx.actor.side and other ~= ctx.actor then
          ctx:deal { target = other, dice = ctx.weapon.damage, type = ctx.weapon.type, by = ctx.actor }
          return
        end
      end
    end,
  },
}
