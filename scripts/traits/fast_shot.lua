host.trait {
  id = "fast_shot",
  name = "Fast Shot",
  summary = "A second major action for a ranged attack costs 1 AP less; no Aim.",
  requires = { origin = "survivor" },
  modify = {
    ["cost.ap"] = function(ctx, ap)
      if ctx.purpose == "major_action" and ctx.attack and ctx.attack.ranged then ap:add(-1) end
    end,
    ["test.aim"] = function(_, rerolls)
      rerolls:set(0)
    end,
  },
  on = {
    -- Refusing the action spares the player a wasted one, and keeps it from setting off the perks that follow Aim.
    ["action.declared"] = function(ctx)
      if ctx.action.id == "aim" then ctx:refuse("aim-useless") end
    end,
  },
}
