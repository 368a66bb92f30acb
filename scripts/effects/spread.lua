host.effect {
  id = "spread",
  name = "Spread",
  summary = "Each Effect is one more hit, for half the damage, at a random location.",
  on = {
    ["hit.landed"] = function(ctx)
      -- Of all the damage effects, only Piercing goes with the extra hits.
      local piercing = ctx:setting("spread_piercing") and ctx.hit.effects.piercing or nil
      ctx.damage:add_hit {
        target = ctx.target.id, -- With only plain data here, odds need not start Lua for each hit.
        kind = "spread",
        amount = ctx.damage.total // 2,
        times = ctx.damage.effect_count,
        effects = { piercing = piercing },
      }
    end,
  },
}
