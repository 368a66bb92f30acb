host.perk {
  id = "iron_fist",
  name = "Iron Fist",
  summary = "Unarmed attacks have +1 CD. Rank 2: they are Vicious too.",
  ranks = 2,
  requires = { strength = 6, level = 1, step = 5 },
  kind = "automatic",
  modify = {
    ["attack.damage_dice"] = function(ctx, dice)
      if ctx.attack.mode == "unarmed" then dice:add(1) end
    end,
    ["attack.effects"] = function(ctx, effects)
      if ctx.attack.mode == "unarmed" and ctx.rank >= 2 then effects:add("vicious") end
    end,
  },
}
