host.quality {
  id = "concealed",
  name = "Concealed",
  summary = "Unless it is in hand, only a search finds it: see frisk.",
  settings = {
    concealed_difficulty = { default = 2, min = 0, max = 10, help = "The difficulty of finding a Concealed weapon." },
  },
}

host.command {
  id = "frisk",
  system = "2d20",
  rule = "concealed",
  help = "Searches someone for weapons. Those that are Concealed take a test of PER + Survival.",
  example = "frisk scav_1 ada",
  group = "gear",
  words = {
    { id = "searcher", type = "actor", help = "Who searches." },
    { id = "suspect", type = "actor", help = "Who is searched." },
  },
  options = {
    buy = { type = "integer", min = 0, default = 0, help = "Bonus d20s to buy." },
    successes = { type = "integer", min = 0, help = "The successes that the player rolled." },
  },
  run = function(ctx)
    local suspect = ctx.args.suspect
    -- Rolled even if nothing is hidden, so that the roll gives nothing away.
    local outcome = ctx:run_test {
      actor = ctx.args.searcher,
      target = suspect,
      action = "frisk",
      skill = "per+survival",
      difficulty = ctx:setting("concealed_difficulty"),
      buy = ctx.args.buy,
      successes = ctx.args.successes,
    }
    local found, shown = {}, {}
    for _, weapon in ipairs(suspect.weapons) do
      local hidden = weapon:has("concealed") and suspect.wielded ~= weapon.id and not outcome.passed
      if weapon.id ~= "unarmed_strike" and not hidden then
        table.insert(found, weapon.id)
        table.insert(shown, weapon)
      end
    end
    ctx:say(#found > 0 and "frisk-finds" or "frisk-finds-nothing", { actor = suspect, weapons = shown })
    outcome.found = found
    return outcome
  end,
}
