---@class Policy
---@field summary string What it does, in a line.
---@field use string[] The offers that it may take, as in `use=`.
---@field takes? fun(ctx: AnyContext, offer: string): any Whether to take one of them, when it comes up.

---@type Policy
return {
  summary = "One Luck point re-rolls a d20 on a failure.",
  use = { "luck_d20" },
  takes = function(ctx)
    return not ctx.test.passed
  end,
}
