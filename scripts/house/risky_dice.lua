host.house_rule {
  id = "risky_dice",
  name = "Risky dice",
  summary = "Each extra d20 that the group cannot pay for costs a complication, and the GM gains no AP.",
  modify = {
    ["cost.gm_ap"] = function(_, price)
      price:set(0)
    end,
    ["test.complications"] = function(ctx, complications)
      -- The group's AP go to the cheapest dice, so what is owed is for the dearest.
      local owed, place, unpaid = ctx.test.ap_owed, ctx.test.dice - ctx:setting("base_dice"), 0
      while owed > 0 and unpaid < ctx.test.bought do
        owed = owed - (place - unpaid) * ctx:setting("die_price_step")
        unpaid = unpaid + 1
      end
      complications:add(unpaid)
    end,
  },
}
