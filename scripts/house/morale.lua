host.house_rule {
  id = "morale",
  name = "Morale",
  summary = "When a foe falls, each foe still fighting makes a CHR + Survival test, once a combat, or flees.",
  resets = "combat",
  settings = {
    morale_difficulty = { default = 1, max = 5, help = "The difficulty of a foe's morale test." },
  },
  on = {
    ["actor.defeated"] = function(ctx)
      if ctx.actor.side ~= "foes" or not ctx.in_combat then return end
      for _, foe in ipairs(ctx.actors) do
        local fighting = foe.side == "foes" and foe.in_combat and foe.life == "up"
        if fighting and not foe:is("robot") and not ctx:state_of(foe).tested then
          ctx:state_of(foe).tested = true
          local needed = ctx:setting("morale_difficulty")
          local test = ctx:run_test { actor = foe, skill = "charisma+survival", difficulty = needed, count_only = true }
          if not test.passed then
            ctx:note("morale-flees", { actor = foe })
            ctx:run("leave", foe)
          end
        end
      end
    end,
  },
}
