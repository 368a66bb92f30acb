-- A bow is any weapon with that flag: weapon ada longbow damage=3 range=medium flags=bow
host.perk {
  id = "archer",
  name = "Archer",
  summary = "With a bow, each rank gives +1 Fire Rate and Piercing +1, and takes 1 off the penalty for range.",
  enabled = false,
  ranks = 3,
  requires = { agility = 6, level = 1, step = 4 },
  modify = {
    -- The weapon.* hooks run first, so other rules see the new Fire Rate: Rifleman stops at 3.
    ["weapon.fire_rate"] = function(ctx, rate)
      if ctx.weapon:has("bow") then rate:add(ctx.rank) end
    end,
    ["weapon.effects"] = function(ctx, effects)
      if ctx.weapon:has("bow") then effects:add("piercing", ctx.rank) end
    end,
    ["test.difficulty"] = function(ctx, difficulty)
      if ctx.weapon and ctx.weapon:has("bow") then difficulty:add(-math.min(ctx.rank, difficulty:part("range"))) end
    end,
  },
}
