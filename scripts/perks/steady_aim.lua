host.perk {
  id = "steady_aim",
  name = "Steady Aim",
  summary = "Aim re-rolls 2d20 on your first attack, or 1d20 on each of your attacks this turn.",
  ranks = 1,
  requires = { strength = 8, agility = 7 },
  kind = "choice",
  state = { every_attack = false },
  resets = "turn",
  modify = {
    ["test.aim"] = function(ctx, rerolls)
      -- Aim itself already gives the first attack one re-roll.
      if ctx.state.every_attack then
        if not ctx.attack.aimed then rerolls:add(1) end
      elseif ctx.attack.aimed then
        rerolls:add(1)
      end
    end,
  },
  on = {
    ["action.taken"] = function(ctx)
      if ctx.action.id == "aim" then ctx.state.every_attack = false end
    end,
  },
  offers = {
    {
      id = "steady_aim",
      text = "1d20 on each attack this turn, instead of 2d20 on the first",
      at = "action.taken",
      when = function(ctx)
        return ctx.action.id == "aim" and ctx.in_combat
      end,
      apply = function(ctx)
        ctx.state.every_attack = true
      end,
    },
  },
}
