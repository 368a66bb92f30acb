host.origin {
  id = "super_mutant",
  name = "Super Mutant",
  summary = "STR and END +2, low limits elsewhere; immune to radiation and poison.",
  keywords = { "super_mutant", "immune_radiation", "immune_poison" },
  packs = "super_mutant",
  bonus = { strength = 2, endurance = 2 },
  limits = { strength = 12, endurance = 12, intelligence = 6, charisma = 6, skills = 4 },
  on = {
    ["gear.wearing"] = function(ctx)
      local item = ctx.holder:item(ctx.item)
      if item.kind == "armour" and not item.flags.fits_super_mutant then ctx:refuse("armour-too-small") end
    end,
  },
}
