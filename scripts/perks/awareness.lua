host.perk {
  id = "awareness",
  name = "Awareness",
  summary = "After Aim at a target within Close range, the next attack on them has Piercing +1.",
  ranks = 1,
  requires = { perception = 7 },
  kind = "automatic",
  -- `marks` has the range at which each target was aimed at, or "unknown" without zones.
  state = { marks = {}, aim_named_target = false },
  resets = "combat",
  modify = {
    ["attack.effects"] = function(ctx, effects)
      if ctx.weapon:has("inaccurate") then return end
      local range = ctx.state.marks[ctx.target.id]
      -- An Aim that named nobody was at whoever is attacked next.
      local is_aimed_at = ctx.attack.aimed and not ctx.state.aim_named_target
      if range == "unknown" or not range and is_aimed_at then range = ctx.attack.range end
      if range == "close" or range == "reach" then effects:add("piercing") end
    end,
  },
  on = {
    ["action.taken"] = function(ctx)
      if ctx.action.id ~= "aim" then return end
      ctx.state.aim_named_target = ctx.target ~= nil
      if ctx.target then ctx.state.marks[ctx.target.id] = ctx.holder:range_to(ctx.target) or "unknown" end
    end,
    ["attack.done"] = function(ctx)
      ctx.state.marks[ctx.target.id] = nil
    end,
  },
}
