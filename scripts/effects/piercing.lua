host.effect {
  id = "piercing",
  name = "Piercing",
  summary = "Each Effect ignores as much DR as the rating, cover included.",
  rated = true,
  modify = {
    ["hit.dr"] = function(ctx, dr)
      dr:add(-ctx.rank * ctx.damage.effect_count)
    end,
  },
}
