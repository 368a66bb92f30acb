host.perk {
  id = "adamantium_skeleton",
  name = "Adamantium Skeleton",
  summary = "A critical hit on you takes 1 more damage for each rank.",
  ranks = 3,
  requires = { endurance = 7, level = 1, step = 3 },
  kind = "automatic",
  modify = {
    ["actor.critical_threshold"] = function(ctx, threshold)
      threshold:add(ctx.rank)
    end,
  },
}
