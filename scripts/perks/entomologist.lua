host.perk {
  id = "entomologist",
  name = "Entomologist",
  summary = "Piercing +1 against insects.",
  ranks = 1,
  requires = { intelligence = 7 },
  kind = "automatic",
  modify = {
    ["attack.effects"] = function(ctx, effects)
      if ctx.target:is("insect") then effects:add("piercing") end
    end,
  },
}
