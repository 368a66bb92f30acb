host.trait {
  id = "heavy_handed",
  name = "Heavy Handed",
  summary = "+1 CD in melee, where 19 is a complication too.",
  requires = { origin = "survivor" },
  modify = {
    ["actor.melee_bonus"] = function(_, dice)
      dice:add(1)
    end,
    ["test.complication_range"] = function(ctx, range)
      if ctx.attack and ctx.attack.melee then range:add(1) end
    end,
  },
}
