local perks = require("lib.perks")

host.fact { id = "trade", help = "The test is to buy or sell goods." }

---@param ctx Context|AnyContext
---@return boolean
local function is_trading(ctx)
  return perks.is_test(ctx.test, "charisma", "barter") and (ctx.test.action == "haggle" or ctx.facts.trade)
end

host.perk {
  id = "junktown_jerky_vendor",
  name = "Junktown Jerky Vendor",
  summary = "-1 difficulty on CHR + Barter tests to buy or sell.",
  ranks = 1,
  requires = { charisma = 8 },
  kind = "automatic",
  modify = {
    ["test.difficulty"] = function(ctx, difficulty)
      perks.make_easier(ctx, difficulty, is_trading)
    end,
  },
}
