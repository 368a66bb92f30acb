host.effect {
  id = "vicious",
  name = "Vicious",
  summary = "+1 damage for each Effect.",
  modify = {
    -- The rating only counts the sources of Vicious: it never applies twice.
    ["damage.total"] = function(ctx, total)
      total:add(ctx.damage.effect_count)
    end,
  },
}
