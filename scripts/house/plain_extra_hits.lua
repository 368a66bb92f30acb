host.house_rule {
  id = "plain_extra_hits",
  name = "Plain extra hits",
  summary = "Of the damage effects, only Vicious carries over to the extra hits of Burst and Spread.",
  modify = {
    ["hit.effects"] = function(ctx, effects)
      if ctx.hit.kind ~= "burst" and ctx.hit.kind ~= "spread" then return end
      for id in pairs(ctx.damage.effects) do
        if id ~= "vicious" then effects:remove(id) end
      end
    end,
  },
}
