local DOWN = { defeated = true, dead = true, dying = true, stable = true, broken = true }

host.rule {
  id = "spoils",
  name = "Spoils",
  summary = "When a combat ends, offers the XP of the foes who fell in it.",
  state = { xp = 0 },
  resets = "combat",
  on = {
    ["combat.end"] = function(ctx)
      local xp = 0
      for _, actor in ipairs(ctx.actors) do
        if actor.side == "foes" and actor.kind ~= "pc" and actor.in_combat and DOWN[actor.life] then
          xp = xp + actor.xp
        end
      end
      ctx.state.xp = xp
      if xp > 0 then ctx:note("spoils-worth", { xp = xp }) end
    end,
  },
  offers = {
    {
      id = "xp",
      text = "give that XP to each player character",
      at = "combat.end",
      when = function(ctx)
        return ctx.state.xp > 0
      end,
      apply = function(ctx)
        ctx:run("xp", "party", ctx.state.xp)
      end,
    },
  },
}
