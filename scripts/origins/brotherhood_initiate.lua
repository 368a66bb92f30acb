host.origin {
  id = "brotherhood_initiate",
  name = "Brotherhood Initiate",
  summary = "One more tag skill: Energy Weapons, Science or Repair.",
  packs = "brotherhood",
  grants = { tags = 1, among = { "energy_weapons", "science", "repair" } },
  on = {
    ["quest.start"] = function(ctx)
      ctx:note("chain-that-binds", { actor = ctx.holder })
    end,
  },
}
