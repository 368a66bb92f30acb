host.perk {
  id = "pyromaniac",
  name = "Pyromaniac",
  summary = "+1 CD a rank with fire-based weapons.",
  ranks = 3,
  requires = { endurance = 6, level = 2, step = 4 },
  kind = "automatic",
  modify = {
    ["attack.damage_dice"] = function(ctx, dice)
      if ctx.weapon:has("fire") then dice:add(ctx.rank) end
    end,
  },
}
