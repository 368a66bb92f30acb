---@type Policy
return {
  summary = "One Luck point re-rolls a d20 on a miss, and one re-rolls blank damage dice.",
  use = { "luck_d20", "luck_cd" },
  takes = function(ctx, offer)
    return offer == "luck_cd" or not ctx.test.passed
  end,
}
