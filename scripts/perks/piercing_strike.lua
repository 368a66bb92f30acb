host.perk {
  id = "piercing_strike",
  name = "Piercing Strike",
  summary = "Piercing +1 unarmed or with a bladed melee weapon.",
  ranks = 1,
  requires = { strength = 7 },
  kind = "automatic",
  modify = {
    ["attack.effects"] = function(ctx, effects)
      local mode = ctx.attack.mode
      if mode == "unarmed" or mode == "melee" and ctx.weapon:has("bladed") then effects:add("piercing") end
    end,
  },
}
