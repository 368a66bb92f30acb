host.perk {
  id = "dodger",
  name = "Dodger",
  summary = "Defend has -1 difficulty. Rank 2: its further +1 Defense costs 1 AP less.",
  ranks = 2,
  requires = { agility = 6, level = 4, step = 6 },
  kind = "automatic",
  modify = {
    ["test.difficulty"] = function(ctx, difficulty)
      if ctx.test.action == "defend" then difficulty:add(-1) end
    end,
    ["cost.ap"] = function(ctx, price)
      if ctx.rank >= 2 and ctx.purpose == "defend_more" then price:add(-1) end
    end,
  },
}
