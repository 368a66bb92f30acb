local perks = require("lib.perks")

host.fact { id = "hacking", help = "The test is to hack a computer." }

---Any skill will do, but only Science is worth a hint.
---@param ctx Context|AnyContext
---@return boolean
local function is_hacking(ctx)
  if ctx.test.skill == "science" then return perks.is_for(ctx, "hacking") end
  return not ctx.test.resisting and ctx:fact("hacking") == true
end

host.perk {
  id = "hacker",
  name = "Hacker",
  summary = "-1 difficulty to hack a computer.",
  ranks = 1,
  requires = { intelligence = 8 },
  kind = "automatic",
  modify = {
    ["test.difficulty"] = function(ctx, difficulty)
      perks.make_easier(ctx, difficulty, is_hacking)
    end,
  },
}
