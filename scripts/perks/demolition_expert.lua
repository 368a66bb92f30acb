host.perk {
  id = "demolition_expert",
  name = "Demolition Expert",
  summary = "Blast weapons are Vicious, and you know the explosive recipes that need this perk.",
  ranks = 1,
  requires = { perception = 6, luck = 6 },
  kind = "automatic",
  modify = {
    ["attack.effects"] = function(ctx, effects)
      if ctx.weapon:has("blast") then effects:add("vicious") end
    end,
  },
  on = {
    ["activity.started"] = function(ctx)
      if ctx.activity == "craft_explosive" then ctx:remind("demolition-expert-recipes") end
    end,
  },
}
