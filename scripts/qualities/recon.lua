local MARK = "recon_mark"

host.quality {
  id = "recon",
  name = "Recon",
  summary = "Aim at a target marks them: the next ally who attacks them can re-roll a d20.",
  on = {
    ["action.taken"] = function(ctx)
      if ctx.action.id ~= "aim" then return end
      if not ctx.target then return ctx:note("recon-needs-target") end
      local mark = ctx.target:gain(MARK, { lasts = "combat" })
      mark.spotter, mark.side = ctx.actor.id, ctx.actor.side
      ctx:note("recon-marks", { actor = ctx.target })
    end,
  },
}

---@param ctx AnyContext|Context.AttackDone
---@return boolean
local function is_by_an_ally(ctx)
  return ctx.attack ~= nil and ctx.actor.side == ctx.state.side and ctx.actor.id ~= ctx.state.spotter
end

host.condition {
  id = MARK,
  name = "Marked",
  summary = "The next of the spotter's allies who attacks them can re-roll a d20.",
  as_target = {
    offers = {
      {
        id = "recon",
        text = "re-roll a d20",
        at = "test.rolled",
        when = function(ctx)
          return is_by_an_ally(ctx) and ctx.test.can_improve
        end,
        apply = function(ctx)
          ctx.test:reroll(1)
        end,
      },
    },
    on = {
      ["attack.done"] = function(ctx)
        if is_by_an_ally(ctx) then ctx.holder:lose(MARK) end
      end,
    },
  },
}
