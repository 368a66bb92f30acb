host.perk {
  id = "bloody_mess",
  name = "Bloody Mess",
  summary = "On your critical hits, an Effect from 1 CD adds an injury at a random location.",
  ranks = 1,
  requires = { luck = 6 },
  kind = "automatic",
  on = {
    ["hit.landed"] = function(ctx)
      if not ctx.hit.critical or ctx.target.kind == "object" then return end
      local die = ctx:roll_cd(1)
      if die.effects == 0 then return ctx:note("perk-no-effect", { die = die }) end
      ctx:note("bloody-mess-injury", { die = die, actor = ctx.target })
      ctx.target:injure()
    end,
  },
}
