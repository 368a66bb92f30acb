local perks = require("lib.perks")

---@param ctx Context|AnyContext
---@return boolean
local function is_stealing(ctx)
  return perks.is_test(ctx.test, "agility", "sneak") and (ctx.test.action == "pickpocket" or ctx.facts.pickpocket)
end

host.perk {
  id = "pickpocket",
  name = "Pickpocket",
  summary = "Picking pockets or planting: ignore a complication. Rank 2: re-roll a d20. Rank 3: -1 difficulty.",
  ranks = 3,
  requires = { perception = 8, agility = 8, level = 1, step = 3 },
  kind = "automatic",
  modify = {
    ["test.complications"] = function(ctx, complications)
      if complications:so_far() > 0 and is_stealing(ctx) then complications:add(-1) end
    end,
    ["test.difficulty"] = function(ctx, difficulty)
      if ctx.rank >= 3 then perks.make_easier(ctx, difficulty, is_stealing) end
    end,
  },
  offers = {
    perks.reroll_d20("pickpocket", function(ctx)
      return ctx.rank >= 2 and is_stealing(ctx)
    end),
  },
}
