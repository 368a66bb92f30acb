host.perk {
  id = "strong_back",
  name = "Strong Back",
  summary = "+12.5 kg of carry weight a rank.",
  ranks = 3,
  requires = { strength = 5, level = 1, step = 2 },
  kind = "automatic",
  modify = {
    ["actor.carry_weight"] = function(ctx, grams)
      grams:add(12500 * ctx.rank)
    end,
  },
}
