host.perk {
  id = "big_leagues",
  name = "Big Leagues",
  summary = "Two-handed melee weapons are Vicious.",
  ranks = 1,
  requires = { strength = 8 },
  kind = "automatic",
  modify = {
    ["attack.effects"] = function(ctx, effects)
      if ctx.attack.mode == "melee" and ctx.weapon:has("two_handed") then effects:add("vicious") end
    end,
  },
}
