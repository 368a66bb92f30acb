host.house_rule {
  id = "covering_fire",
  name = "Covering fire",
  summary = "Win an opposed test with pin_down, and attacks from a zone are 1 harder through your next turn.",
  modify = {
    ["test.difficulty"] = function(ctx, difficulty)
      local zone = ctx.attack and ctx.actor.zone
      if zone and zone:marked("covering_fire") then difficulty:add(1) end
    end,
  },
}

host.command {
  id = "pin_down",
  rule = "covering_fire",
  help = "Whoever's turn it is fires on a target's zone. The target resists with END + Survival.",
  example = { "zones street,yard", "place party street", "place foes yard", "combat", "pin_down scav_1" },
  group = "actions",
  words = { { id = "target", type = "actor", help = "Who leads the enemies in that zone." } },
  run = function(ctx)
    local actor, target = ctx.turn, ctx.args.target
    if not actor or not target.zone then ctx:fail("covering-fire-needs-zones") end
    ---@cast actor Actor
    if (actor.weapon.range or "reach") == "reach" then ctx:refuse("covering-fire-needs-gun", { actor = actor }) end
    local test = ctx:run_test {
      actor = actor,
      extra_action = actor:act("pin_down", { major = true, target = target }),
      skill = actor.weapon.skill,
      target = target,
      resisted_by = "end+survival",
    }
    if test.passed then target.zone:mark("covering_fire", { by = actor, lasts = "next_turn_end" }) end
    ctx:say(test.passed and "covering-fire-pinned" or "covering-fire-failed", { zone = target.zone })
    return test
  end,
}
