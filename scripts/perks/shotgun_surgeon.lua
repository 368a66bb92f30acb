host.perk {
  id = "shotgun_surgeon",
  name = "Shotgun Surgeon",
  summary = "Piercing +1 with shotguns.",
  ranks = 1,
  requires = { strength = 5, agility = 7 },
  kind = "automatic",
  modify = {
    ["attack.effects"] = function(ctx, effects)
      if ctx.weapon:has("shotgun") then effects:add("piercing") end
    end,
  },
}
