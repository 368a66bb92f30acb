host.perk {
  id = "cap_collector",
  name = "Cap Collector",
  summary = "You buy for 10% less and sell for 10% more, after any haggling.",
  ranks = 1,
  requires = { charisma = 5 },
  kind = "automatic",
  modify = {
    ["trade.price"] = function(ctx, price)
      price:multiply(ctx.buying and 0.9 or 1.1)
    end,
  },
}
