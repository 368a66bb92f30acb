host.perk {
  id = "quick_draw",
  name = "Quick Draw",
  summary = "Once a turn, draw a weapon or item without using a minor action.",
  ranks = 1,
  requires = { agility = 6 },
  kind = "choice",
  modify = {
    ["action.slots"] = function(ctx, slots)
      if ctx.action.id == "draw" and ctx:took("quick_draw") then slots:set(0) end
    end,
  },
  offers = {
    {
      id = "quick_draw",
      text = "draw for no action",
      at = "action.declared",
      limit = { turn = 1 },
      when = function(ctx)
        return ctx.action.id == "draw" and ctx.in_combat
      end,
    },
  },
}
