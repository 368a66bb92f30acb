-- The hooks through which house rules change 1d6.

local TEST = { actor = "Actor?", action = "string", skill = "string?" }
local ACTOR = { actor = "Actor" }

host.hook { id = "1d6.bonus", kind = "number", fields = TEST, help = "All that a test adds to its die." }
host.hook {
  id = "1d6.difficulty",
  kind = "number",
  fields = TEST,
  help = "A test's difficulty; against a defence, what comes off the total. Causes: cover, aiming, ward, dive.",
}
host.hook {
  id = "1d6.tested",
  kind = "event",
  fields = { actor = "Actor?", action = "string", skill = "string?", margin = "integer", passed = "boolean" },
  help = "A test is over.",
}

host.hook { id = "1d6.initiative", kind = "number", fields = ACTOR, help = "A round's initiative points." }
host.hook { id = "1d6.round", kind = "event", fields = { number = "integer" }, help = "A round has begun." }
host.hook {
  id = "1d6.cost",
  kind = "number",
  fields = { actor = "Actor", action = "string" },
  help = "The IP that an action or a defence costs.",
}

host.hook {
  id = "1d6.location",
  kind = "step",
  fields = { actor = "Actor?", target = "Actor" },
  help = "Rolling where an unaimed hit lands. Return a zone's number.",
}
host.hook {
  id = "1d6.damage",
  kind = "number",
  fields = { actor = "Actor?", target = "Actor", zone = "integer", blunt = "boolean" },
  help = "A blow's damage, before any soak. Causes: strength, margin, armour.",
}
host.hook { id = "1d6.soak", kind = "number", fields = ACTOR, help = "The blunt damage that the actor soaks." }
host.hook {
  id = "1d6.wounded",
  kind = "event",
  fields = { actor = "Actor", zone = "integer", damage = "integer" },
  help = "A zone has lost EP, or is amputated.",
}
host.hook { id = "1d6.died", kind = "event", fields = ACTOR, help = "The actor has died." }

host.hook {
  id = "1d6.spell",
  kind = "number",
  fields = { actor = "Actor", target = "Actor", spell = "string" },
  help = "The margin of a spell that has hit. Causes: enchanted, natural, magic_resistance.",
}
host.hook {
  id = "1d6.xp_cost",
  kind = "number",
  fields = { actor = "Actor", raised = "string" },
  help = "The XP that raising a characteristic or a skill costs.",
}
