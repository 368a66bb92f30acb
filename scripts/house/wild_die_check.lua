host.house_rule {
  id = "wild_die_check",
  name = "Wild Die check",
  summary = "In the d6 system, a Wild Die of 1 is rolled again: 1 cancels, 2 to 5 do nothing, 6 is a complication.",
  replace = {
    ["d6.wild_one"] = function(ctx)
      local face = ctx:roll(1, 6, { by = ctx.actor }).total
      ctx:note("wild-die-check-rolled", { face = face })
      if face == 1 then return "cancel" end
      if face == 6 then return "complication" end
      return "nothing"
    end,
  },
}
