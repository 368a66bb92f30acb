host.perk {
  id = "basher",
  name = "Basher",
  summary = "Striking with your gun is Vicious.",
  ranks = 1,
  requires = { strength = 6 },
  kind = "automatic",
  modify = {
    ["attack.effects"] = function(ctx, effects)
      if ctx.attack.mode == "bash" then effects:add("vicious") end
    end,
  },
}
