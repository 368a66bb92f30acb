host.quality {
  id = "night_vision",
  name = "Night Vision",
  summary = "After Aim, darkness does not make the attack harder.",
  modify = {
    ["test.difficulty"] = function(ctx, difficulty)
      if ctx.attack and ctx.attack.aimed and difficulty:part("darkness") > 0 then difficulty:cancel("darkness") end
    end,
  },
}
