host.house_rule {
  id = "loose_ammo",
  name = "Loose ammunition",
  summary = "Ammunition is counted only in long fights: from round 4 on. An empty gun is still empty.",
  settings = {
    free_ammo_rounds = { default = 3, help = "The rounds of a combat in which ammunition is not counted." },
  },
  modify = {
    ["cost.ammo"] = function(ctx, price)
      local loaded = ctx.weapon and ctx.weapon.ammo and ctx.actor:count(ctx.weapon.ammo) > 0
      if loaded and ctx.round <= ctx:setting("free_ammo_rounds") then price:set(0) end
    end,
  },
}
