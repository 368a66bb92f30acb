local DAY = 24 * 60

host.house_rule {
  id = "thirst",
  name = "Thirst",
  summary = "After 24 hours without a drink, a player character's tests are 1 harder.",
  on = {
    ["time.passed"] = function(ctx)
      for _, actor in ipairs(ctx.actors) do
        if actor.kind == "pc" and not actor:is("robot") then
          local state = ctx:state_of(actor)
          local before = state.minutes or 0
          state.minutes = before + ctx.minutes
          if before < DAY and state.minutes >= DAY then ctx:note("thirst-starts", { actor = actor }) end
        end
      end
    end,
    ["item.consumed"] = function(ctx)
      if ctx.item.kind == "drink" then ctx:state_of(ctx.actor).minutes = 0 end
    end,
  },
  modify = {
    ["test.difficulty"] = function(ctx, difficulty)
      if ctx.actor and (ctx:state_of(ctx.actor).minutes or 0) >= DAY then difficulty:add(1) end
    end,
  },
}
