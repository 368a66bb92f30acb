host.perk {
  id = "laser_commander",
  name = "Laser Commander",
  summary = "+1 CD a rank with ranged energy weapons.",
  ranks = 2,
  requires = { perception = 8, level = 2, step = 4 },
  kind = "automatic",
  modify = {
    ["attack.damage_dice"] = function(ctx, dice)
      if ctx.attack.ranged and ctx.weapon.skill == "energy_weapons" then dice:add(ctx.rank) end
    end,
  },
}
