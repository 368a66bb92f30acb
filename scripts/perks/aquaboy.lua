local perks = require("lib.perks")

host.fact { id = "swimming", help = "The radiation comes from swimming in irradiated water." }
host.fact { id = "submerged", help = "The one who is looked for is wholly under water." }

host.perk {
  id = "aquaboy",
  name = "Aquaboy/Aquagirl",
  summary = "No radiation from swimming, and twice the breath. Rank 2: +2 difficulty to spot you under water.",
  ranks = 2,
  requires = { endurance = 5, level = 1, step = 3 },
  kind = "automatic",
  on = {
    ["activity.started"] = function(ctx)
      if ctx.activity == "dive" then ctx:remind("aquaboy-breath") end
    end,
  },
  as_target = {
    modify = {
      ["hit.damage"] = function(ctx, damage)
        if ctx.attack or ctx.hit.type ~= "radiation" or damage:so_far() == 0 then return end
        local source = ctx.damage.source
        if source == "irradiated_water" or source == "gm" and ctx.facts.swimming then damage:set(0) end
      end,
      ["test.difficulty"] = function(ctx, difficulty)
        if ctx.rank < 2 or not perks.is_looking(ctx.test) then return end
        if ctx.actor and not perks.is_enemy(ctx.holder, ctx.actor) then return end
        if ctx.facts.submerged then difficulty:add(2) end
      end,
    },
  },
}
