host.trait {
  id = "educated",
  name = "Educated",
  summary = "One more tag skill; failing with any other skill gives the GM 1 AP.",
  requires = { origin = "survivor" },
  grants = { tags = 1 },
  on = {
    ["test.done"] = function(ctx)
      local skill = ctx.test.skill
      if not skill or ctx.test.passed or ctx.holder:tagged(skill) then return end
      ctx:add_ap("gm", 1)
      ctx:note("gm-gains-ap")
    end,
  },
}
