host.perk {
  id = "awareness",
  name = "Awareness",
  summary = "After Aim at a target within Close range, the next attack on them has Piercing +1.",
  ranks = 1,
  requires = { perception = 7 },
  kind = "automatic",
  state = { marked = false },
  resets = "combat",
  modify = {
    ["attack.effects"] = function(ctx, effects)
      if ctx.attack.range ~= "close" and ctx.attack.range ~= "reach" then return end
      -- An Aim that named nobody was at whoever is attacked next.
      local marked = ctx.state.marked or ctx.attack.aimed and ctx.target.id
      if marked == ctx.target.id then effects:add("piercing") end
    end,
  },
  on = {
    ["action.taken"] = function(ctx)
      if ctx.action.id == "aim" then ctx.state.marked = ctx.target and ctx.target.id or false end
    end,
    ["attack.done"] = function(ctx)
      if ctx.state.marked == ctx.target.id then ctx.state.marked = false end
    end,
  },
}
