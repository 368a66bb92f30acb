host.perk {
  id = "barbarian",
  name = "Barbarian",
  summary = "Out of power armour: +1 physical DR at STR 7, +2 at STR 9, +3 at STR 11.",
  ranks = 1,
  requires = { strength = 7, level = 4, not_robot = true },
  kind = "automatic",
  modify = {
    ["actor.dr"] = function(ctx, dr)
      if ctx.type ~= "physical" or ctx.holder:wears("power_armour") then return end
      local strength = ctx.holder:attribute("strength")
      if strength >= 11 then
        dr:add(3)
      elseif strength >= 9 then
        dr:add(2)
      elseif strength >= 7 then
        dr:add(1)
      end
    end,
  },
}
