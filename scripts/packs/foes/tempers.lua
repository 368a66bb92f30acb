-- What drives a foe.

local lazy = require("lib.packs.foes.lazy")
local mind = lazy.from("minds")
local attack = lazy.from("attacks")

host.trait {
  id = "aggressive",
  name = "Aggressive",
  summary = "As it enters a scene, its side gains 1 AP.",
  resets = "scene",
  on = mind("aggressive", "combat.start", "turn.start"),
}

host.trait {
  id = "action_packed",
  name = "Action Packed",
  summary = "Has 4 AP of its own in each scene, which it spends first on its turns.",
  resets = "scene",
  fields = { own_ap = { default = 4, shown = "hidden", help = "The AP that it has in each scene." } },
  on = mind("action_packed", "turn.start", "turn.end", "ap.spent", "actor.defeated", "combat.end"),
}

host.trait {
  id = "feral",
  name = "Feral",
  summary = "Speech cannot sway it. It goes for the nearest enemy, or else toward light or noise.",
  on = mind("feral", "turn.start"),
  as_target = { modify = mind("feral", "test.difficulty", "test.successes"), on = mind("feral", "test.done") },
}

host.trait {
  id = "scorched",
  name = "Scorched",
  summary = "Speech cannot sway it. It goes for the nearest enemy, and alerts its kind within Long range.",
  fields = { scorched_plague = { default = false, shown = "hidden", help = "Its attacks expose to disease." } },
  on = attack("scorched", "turn.start", "attack.done"),
  as_target = { modify = mind("feral", "test.difficulty", "test.successes"), on = mind("feral", "test.done") },
}

host.trait {
  id = "rabid",
  name = "Rabid",
  summary = "Speech cannot sway it. Its melee attacks have Persistent (Poison), which exposes to disease.",
  on = attack("rabid", "turn.start", "target.struck"),
  as_target = { modify = mind("feral", "test.difficulty", "test.successes"), on = mind("feral", "test.done") },
}

host.trait {
  id = "frenzy",
  name = "Frenzy",
  summary = "After a Head injury, everyone is its enemy.",
  kind = "reminder",
  on = mind("frenzy", "actor.injured", "turn.start"),
  replace = mind("frenzy", "tactics.turn"),
}

host.trait {
  id = "alpha",
  name = "Alpha",
  summary = "Its Normal kin of lower level, at Close range, re-roll a d20 on every test.",
  fields = { alpha_of = { default = "", shown = "hidden", help = "The profile of its kin." } },
  as_anyone = { on = mind("alpha", "test.rolled") },
}
