host.fact { id = "disease", help = "The test is to resist a disease." }

host.origin {
  id = "vault_dweller",
  name = "Vault Dweller",
  summary = "One more tag skill; -1 difficulty to resist disease.",
  packs = "vault_dweller",
  grants = { tags = 1 },
  state = { troubled = false },
  resets = "quest",
  modify = {
    ["test.difficulty"] = function(ctx, difficulty)
      if ctx.test.attribute == "endurance" and not ctx.attack and ctx.facts.disease then difficulty:add(-1) end
    end,
  },
}

host.command {
  id = "vault",
  rule = "vault_dweller",
  help = "Once a quest, a Vault Dweller's past causes a complication, and they regain 1 Luck.",
  example = { "set ada origin=vault_dweller luck=2", "vault ada" },
  group = "characters",
  words = { { id = "actor", type = "actor" } },
  run = function(ctx)
    local actor = ctx.args.actor
    if not actor:has("vault_dweller") then ctx:refuse("not-from-a-vault", { actor = actor }) end
    local state = ctx:state_of(actor)
    if state.troubled then ctx:refuse("once-a-quest", { actor = actor }) end
    state.troubled = true
    actor:add_luck(1)
    ctx:say("vault-complication", { actor = actor, luck = actor.luck, max = actor.max_luck })
    return { luck = actor.luck }
  end,
}
