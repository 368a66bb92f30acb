host.perk {
  id = "paralyzing_palm",
  name = "Paralyzing Palm",
  summary = "An unarmed attack on a chosen location has Stun.",
  ranks = 1,
  requires = { strength = 8 },
  kind = "automatic",
  modify = {
    ["attack.effects"] = function(ctx, effects)
      if ctx.attack.mode == "unarmed" and ctx.attack.called then effects:add("stun") end
    end,
  },
}
