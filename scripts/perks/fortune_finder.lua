local perks = require("lib.perks")

host.perk {
  id = "fortune_finder",
  name = "Fortune Finder",
  summary = "Money that you find is increased by 3 CD; 6 CD at rank 2, and 10 CD at rank 3.",
  ranks = 3,
  requires = { luck = 5, level = 2, step = 4 },
  kind = "automatic",
  modify = {
    ["find.dice"] = function(ctx, dice)
      if ctx.kind == "money" and ctx.commonest then dice:add(perks.find_dice(ctx.rank)) end
    end,
  },
}
