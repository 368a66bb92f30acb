host.quality {
  id = "reliable",
  name = "Reliable",
  summary = "The first complication with it in each combat is ignored.",
  excludes = { "unreliable" },
  resets = "combat",
  on = {
    ["test.counted"] = function(ctx)
      if not ctx.weapon or ctx.test.complications == 0 then return end
      local weapon = ctx:state_of(ctx.weapon)
      if weapon.used then return end
      weapon.used = true
      ctx.test:cancel_complication()
      ctx:note("reliable-ignores")
    end,
  },
}
