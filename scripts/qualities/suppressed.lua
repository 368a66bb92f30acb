host.quality {
  id = "suppressed",
  name = "Suppressed",
  summary = "An unaware enemy other than the target notices the attack only with a test of PER + Survival.",
  settings = {
    suppressed_difficulty = { default = 2, min = 0, max = 10, help = "The difficulty of noticing its attacks." },
  },
  options = {
    unaware = {
      type = "actors",
      commands = { "attack", "hit" },
      help = "The unaware enemies who might notice a Suppressed attack.",
    },
  },
  on = {
    ["attack.done"] = function(ctx)
      local bystanders = ctx:option("unaware")
      if not bystanders and ctx.facts.sneak then return ctx:note("suppressed-hint") end
      for _, bystander in ipairs(bystanders or {}) do
        if bystander ~= ctx.target and bystander ~= ctx.actor and bystander.life == "up" then
          local outcome = ctx:run_test {
            actor = bystander,
            target = ctx.actor,
            action = "notice",
            skill = "per+survival",
            difficulty = ctx:setting("suppressed_difficulty"),
          }
          ctx:note(outcome.passed and "suppressed-noticed" or "suppressed-unnoticed", { actor = bystander })
        end
      end
    end,
  },
}
