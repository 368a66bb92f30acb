host.perk {
  id = "size_matters",
  name = "Size Matters",
  summary = "+1 CD a rank with Big Guns.",
  ranks = 3,
  requires = { endurance = 7, agility = 6, level = 1, step = 4 },
  kind = "automatic",
  modify = {
    ["attack.damage_dice"] = function(ctx, dice)
      if ctx.attack.ranged and ctx.weapon.skill == "big_guns" then dice:add(ctx.rank) end
    end,
  },
}
