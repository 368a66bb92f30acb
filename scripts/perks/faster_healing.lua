host.perk {
  id = "faster_healing",
  name = "Faster Healing",
  summary = "The first bonus d20 is free when you test to recover from injuries.",
  ranks = 1,
  requires = { endurance = 6, not_robot = true },
  kind = "automatic",
  modify = {
    ["test.free_dice"] = function(ctx, dice)
      if ctx.test.action == "recovery" then dice:add(1) end
    end,
  },
}
