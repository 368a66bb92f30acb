-- A house rule runs for everyone. To stop it: rule my_id off
host.house_rule {
  id = "my_id",
  name = "My Name",
  summary = "Lockpick tests are 1 harder, and a complication on one is noisy.",

  -- `modify` changes a number. The command `hooks` lists the numbers, and `help test.difficulty` explains this one.
  modify = {
    ["test.difficulty"] = function(ctx, difficulty)
      if ctx.test.skill == "lockpick" then difficulty:add(1) end
    end,
  },

  -- `on` reacts to an event. Here a rule can roll, ask, speak and change the game.
  on = {
    ["test.done"] = function(ctx)
      if ctx.test.skill == "lockpick" and ctx.test.complications > 0 then ctx:note("someone hears it") end
    end,
  },
}
