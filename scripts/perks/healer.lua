host.perk {
  id = "healer",
  name = "Healer",
  summary = "Your First Aid restores +1 HP a rank.",
  ranks = 3,
  requires = { intelligence = 7, level = 1, step = 5 },
  kind = "automatic",
  as_target = {
    modify = {
      -- The healer is this hook's `target`.
      ["heal.hp"] = function(ctx, hp)
        if ctx.source == "first_aid" and hp:so_far() > 0 then hp:add(ctx.rank) end
      end,
    },
  },
}
