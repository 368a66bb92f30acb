host.perk {
  id = "mister_sandman",
  name = "Mister Sandman",
  summary = "+2 CD on a sneak attack with a suppressed weapon, out of power armour.",
  ranks = 1,
  requires = { agility = 9 },
  kind = "automatic",
  modify = {
    ["attack.damage_dice"] = function(ctx, dice)
      if ctx.weapon:has("suppressed") and not ctx.holder:wears("power_armour") and ctx.facts.sneak then dice:add(2) end
    end,
  },
}
