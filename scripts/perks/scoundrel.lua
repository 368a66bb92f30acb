local perks = require("lib.perks")

host.fact { id = "lie", help = "The test is to make someone believe a lie." }

host.perk {
  id = "scoundrel",
  name = "Scoundrel",
  summary = "Ignore the first complication when you lie with CHR + Speech.",
  ranks = 1,
  requires = { charisma = 7 },
  kind = "automatic",
  modify = {
    ["test.complications"] = function(ctx, complications)
      if complications:so_far() == 0 or not perks.is_test(ctx.test, "charisma", "speech") then return end
      if perks.is_for(ctx, "lie") then complications:add(-1) end
    end,
  },
}
