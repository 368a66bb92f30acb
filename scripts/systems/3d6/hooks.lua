-- The hooks through which house rules change 3d6.

local TEST = { actor = "Actor?", action = "string", skill = "string?" }
local BLOW = { actor = "Actor?", target = "Actor", zone = "integer", type = "string" }

host.hook { id = "3d6.bonus", kind = "number", fields = TEST, help = "All that a test adds to its dice." }
host.hook { id = "3d6.difficulty", kind = "number", fields = TEST, help = "A test's difficulty, or an attack's." }
host.hook {
  id = "3d6.tested",
  kind = "event",
  fields = {
    actor = "Actor?",
    action = "string",
    skill = "string?",
    total = "integer",
    margin = "integer",
    passed = "boolean",
    level = "string",
  },
  help = "A test is over.",
}

host.hook { id = "3d6.initiative", kind = "number", fields = { actor = "Actor" }, help = "A round's AP." }
host.hook { id = "3d6.round", kind = "event", fields = { number = "integer" }, help = "A round has begun." }
host.hook {
  id = "3d6.cost",
  kind = "number",
  fields = { actor = "Actor", action = "string" },
  help = "The AP that an action or a defence costs.",
}
host.hook {
  id = "3d6.defence",
  kind = "number",
  fields = { actor = "Actor", skill = "string?" },
  help = "Defence; `skill` is that of an active one.",
}

host.hook {
  id = "3d6.location",
  kind = "step",
  fields = { actor = "Actor?", target = "Actor" },
  help = "Rolling where a hit lands. Return a zone's number.",
}
host.hook {
  id = "3d6.power",
  kind = "number",
  fields = BLOW,
  help = "A blow's net power. Causes: strength, steps, armour.",
}
host.hook { id = "3d6.damage", kind = "number", fields = BLOW, help = "Net power times the zone's multiplier." }
host.hook { id = "3d6.breath_loss", kind = "number", fields = BLOW, help = "The breath that a blow takes." }
host.hook {
  id = "3d6.wounded",
  kind = "event",
  fields = { actor = "Actor", zone = "integer", grade = "string" },
  help = "A zone's wound has got worse, and its effects are applied.",
}
host.hook { id = "3d6.died", kind = "event", fields = { actor = "Actor" }, help = "The actor has died." }
