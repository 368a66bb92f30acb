host.perk {
  id = "quick_hands",
  name = "Quick Hands",
  summary = "For 2 AP, a gun has +2 Fire Rate for one attack.",
  ranks = 1,
  requires = { agility = 8 },
  kind = "choice",
  modify = {
    ["attack.fire_rate"] = function(ctx, rate)
      if ctx:took("quick_hands") then rate:add(2) end
    end,
  },
  offers = {
    {
      id = "quick_hands",
      text = "+2 Fire Rate",
      at = "attack.declared",
      cost = { ap = 2 },
      when = function(ctx)
        -- It only raises a limit, so it takes the ammo for the shot, the usual extras and at least one more.
        return ctx.attack.mode == "shot" and ctx:can_pay(ctx.holder, { ammo = ctx.weapon.fire_rate + 2 })
      end,
    },
  },
}
