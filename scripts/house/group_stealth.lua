host.house_rule {
  id = "group_stealth",
  name = "Group stealth",
  summary = "With sneak_past, a group pools its Sneak successes against the observer's, times the size of the group.",
}

host.command {
  id = "sneak_past",
  rule = "group_stealth",
  help = "A group sneaks past an observer, who rolls first.",
  example = "sneak_past party scav_1",
  group = "dice",
  words = {
    { id = "group", type = "actors", help = "Who sneaks." },
    { id = "observer", type = "actor", help = "Who might notice them." },
  },
  run = function(ctx)
    local watch = ctx:run_test { actor = ctx.args.observer, skill = "per+survival", count_only = true }
    local needed, pooled = math.max(0, watch.successes - watch.difficulty) * #ctx.args.group, 0
    for _, actor in ipairs(ctx.args.group) do
      local test = ctx:run_test { actor = actor, skill = "sneak", target = ctx.args.observer, count_only = true }
      -- Whatever makes one member's test harder, such as a heavy load, raises what the group needs.
      pooled, needed = pooled + test.successes, needed + test.difficulty
    end
    local result = { passed = pooled >= needed, successes = pooled, difficulty = needed }
    ctx:say(result.passed and "group-stealth-unseen" or "group-stealth-seen", result)
    return result
  end,
}
