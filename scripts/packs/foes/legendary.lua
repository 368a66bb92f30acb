-- The legendary abilities. Below half HP their holder mutates, for the rest of the scene.

local lazy = require("lib.packs.foes.lazy")
local legend = lazy.from("legendary")

local MUTATES = legend("mutation", "hit.landed")

host.condition { id = "mutated", name = "Mutated", summary = "Has its mutation, for the rest of the scene." }

host.trait {
  id = "cruel",
  name = "Cruel",
  summary = "Gains a Luck point for each critical hit. Mutated: Vicious, or +2 CD if it has that.",
  resets = "scene",
  modify = legend("cruel", "actor.max_luck", "attack.effects", "attack.damage_dice"),
  on = legend("cruel", "hit.landed"),
  as_target = { on = MUTATES },
}

host.trait {
  id = "explosive",
  name = "Explosive",
  summary = "Mutated: its melee is Radioactive, and at 0 HP it deals 12 CD energy at Close range.",
  resets = "scene",
  modify = legend("explosive", "attack.effects"),
  on = legend("explosive", "actor.defeated"),
  as_target = { on = MUTATES },
}

host.condition {
  id = "blown_apart",
  name = "Blown apart",
  summary = "It is 2 harder to butcher or salvage.",
  as_target = { modify = legend("explosive", "test.difficulty") },
}

host.trait {
  id = "legendary_damage",
  name = "Legendary Damage",
  summary = "One attack has +3 CD, and a Let Rip. Mutated: another Let Rip, and a second attack costs 1 AP.",
  resets = "scene",
  offers = lazy.offers(
    "legendary",
    { id = "let_rip", text = "add its Fire Rate in CD", at = "attack.declared" },
    "legendary_damage"
  ),
  modify = legend(
    "legendary_damage",
    "attack.damage_dice",
    "attack.fire_rate",
    "cost.ap",
    "test.difficulty",
    "tactics.offers"
  ),
  on = legend("legendary_damage", "attack.done", "turn.start", "combat.end"),
  replace = legend("legendary_damage", "tactics.turn"),
  as_target = { on = MUTATES },
}

host.trait {
  id = "legendary_proficiency",
  name = "Legendary Proficiency",
  summary = "A character has a free success with one skill, its best weapon's by default. Mutated: two.",
  resets = "scene",
  fields = { proficient_in = { default = "", shown = "hidden", help = "The skill that has free successes." } },
  modify = legend("legendary_proficiency", "test.successes"),
  as_target = { on = MUTATES },
}

host.trait {
  id = "radioactive_ability",
  name = "Radioactive",
  summary = "Immune to radiation; its melee is Radioactive. Mutated: 5 CD radiation to whoever starts a turn close by.",
  resets = "scene",
  modify = legend("radioactive", "actor.immunities", "attack.effects"),
  on = legend("radioactive", "attack.done"),
  as_target = { on = legend("radioactive", "hit.landed", "attack.done") },
  as_anyone = { on = legend("radioactive", "turn.start") },
}

host.trait {
  id = "rage_heal",
  name = "Rage Heal",
  summary = "Regains 3 HP as its turns start. As it mutates, it regains them all.",
  resets = "scene",
  on = legend("rage_heal", "turn.start"),
  as_target = { on = legend("rage_heal", "hit.landed") },
}

host.trait {
  id = "scarred",
  name = "Scarred",
  summary = "+2 physical and energy DR. Mutated: +2 more, and each injury mends on an Effect.",
  resets = "scene",
  modify = legend("scarred", "actor.dr"),
  as_target = { on = legend("scarred", "hit.landed") },
}

host.trait {
  id = "stalker",
  name = "Stalker",
  summary = "A free success on Sneak, +2 initiative, +1 Defense while concealed. Mutated: invisible, for +2 Defense.",
  resets = "scene",
  fields = { stalking = { default = false, help = "It is concealed." } },
  modify = legend("stalker", "test.successes", "actor.initiative", "actor.defense"),
  as_target = { on = MUTATES, modify = legend("stalker", "test.difficulty") },
}

host.trait {
  id = "toxic",
  name = "Toxic",
  summary = "Its melee has Persistent (Poison). Mutated: as its turns start, 5 CD poison to all within Reach.",
  resets = "scene",
  fields = {
    toxic_effect = { choices = { "vicious", "stun", "radioactive" }, shown = "hidden", help = "Its poison's effect." },
  },
  on = legend("toxic", "target.struck", "attack.done", "turn.start"),
  as_target = { on = legend("toxic", "hit.landed", "attack.done") },
}

host.trait {
  id = "tyrant",
  name = "Tyrant",
  summary = "Comes with one to three Normal kin. As it mutates, as many again arrive.",
  resets = "scene",
  fields = { tyrant_of = { default = "", shown = "hidden", help = "The profile of its kin." } },
  on = legend("tyrant", "combat.start", "turn.start"),
  as_target = { on = legend("tyrant", "hit.landed") },
}
