host.perk {
  id = "commando",
  name = "Commando",
  summary = "+1 CD a rank with a gun of Fire Rate 3 or more, other than a Big Gun.",
  ranks = 2,
  requires = { agility = 8, level = 2, step = 3 },
  kind = "automatic",
  modify = {
    ["attack.damage_dice"] = function(ctx, dice)
      if ctx.attack.mode ~= "shot" or ctx.weapon.skill == "big_guns" then return end
      if ctx.weapon.fire_rate >= 3 then dice:add(ctx.rank) end
    end,
  },
}
