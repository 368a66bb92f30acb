host.perk {
  id = "inspirational",
  name = "Inspirational",
  summary = "The group can save 1 more AP.",
  ranks = 1,
  requires = { charisma = 8 },
  kind = "automatic",
  modify = {
    ["ap.max"] = function(ctx, max)
      if ctx.holder.side == "party" and ctx.holder.life ~= "dead" then max:add(1) end
    end,
  },
}
