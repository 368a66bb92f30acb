---@type Policy
return {
  summary = "Luck re-rolls one d20 after another until the test passes.",
  -- No die is re-rolled twice, and a test has five at most.
  use = { "luck_d20", "luck_d20", "luck_d20", "luck_d20", "luck_d20" },
  takes = function(ctx)
    return not ctx.test.passed
  end,
}
