host.perk {
  id = "ninja",
  name = "Ninja",
  summary = "+2 CD on a melee or unarmed sneak attack, out of power armour.",
  ranks = 1,
  requires = { agility = 8 },
  kind = "automatic",
  modify = {
    ["attack.damage_dice"] = function(ctx, dice)
      if ctx.attack.melee and not ctx.holder:wears("power_armour") and ctx.facts.sneak then dice:add(2) end
    end,
  },
}
