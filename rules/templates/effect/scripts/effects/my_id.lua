-- A damage effect runs only when the dice show at least one Effect.
-- To put it on a weapon: weapon NAME WEAPON effects=my_id
host.effect {
  id = "my_id",
  name = "My Name",
  summary = "Two Effects or more knock the target down.",

  -- `on` reacts to an event. The command `hooks` lists the events.
  on = {
    ["target.struck"] = function(ctx)
      if ctx.damage.effect_count >= 2 then
        ctx.target:knock_down()
        ctx:note("{target} is knocked down", { target = ctx.target })
      end
    end,
  },
}
