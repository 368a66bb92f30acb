host.perk {
  id = "moving_target",
  name = "Moving Target",
  summary = "After you Sprint, +1 Defense until your next turn.",
  ranks = 1,
  requires = { agility = 6 },
  kind = "automatic",
  state = { has_sprinted = false },
  resets = "next_turn",
  modify = {
    ["actor.defense"] = function(ctx, defense)
      if ctx.state.has_sprinted then defense:add(1) end
    end,
  },
  on = {
    ["action.taken"] = function(ctx)
      if ctx.action.id == "sprint" and ctx.in_combat then ctx.state.has_sprinted = true end
    end,
  },
}
