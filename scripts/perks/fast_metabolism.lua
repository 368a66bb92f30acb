host.perk {
  id = "fast_metabolism",
  name = "Fast Metabolism",
  summary = "+1 HP a rank whenever you are healed, except by rest.",
  ranks = 3,
  requires = { endurance = 6, level = 1, step = 3, not_robot = true },
  kind = "automatic",
  -- It needs some healing to add to, which for a drink may be all Party Boy's.
  after = { "party_boy" },
  modify = {
    ["heal.hp"] = function(ctx, hp)
      if ctx.source ~= "rest" and hp:so_far() > 0 then hp:add(ctx.rank) end
    end,
  },
}
