host.house_rule {
  id = "weapon_wear",
  name = "Weapon wear",
  summary = "Each complication on an attack takes 1 CD off the weapon, until someone repairs it with mend.",
  on = {
    ["test.done"] = function(ctx)
      if not ctx.attack or ctx.attack.mode == "unarmed" or ctx.test.complications == 0 then return end
      local state = ctx:state_of(ctx.weapon)
      state.wear = (state.wear or 0) + ctx.test.complications
      ctx:note("weapon-wear-worn", { weapon = ctx.weapon, wear = state.wear })
    end,
  },
  modify = {
    ["weapon.damage"] = function(ctx, damage)
      damage:add(-(ctx:state_of(ctx.weapon).wear or 0))
    end,
  },
}

host.command {
  id = "mend",
  rule = "weapon_wear",
  help = "A Repair test, as hard as the wear is deep, restores the weapon in someone's hand.",
  example = { "attack ada scav_1 faces=19,20", "mend ada by=juno" },
  group = "gear",
  words = { { id = "owner", type = "actor", help = "Whose weapon it is." } },
  options = { by = { type = "actor", help = "Who does the work; by default, the owner." } },
  run = function(ctx)
    local weapon = ctx.args.owner.weapon
    local state = ctx:state_of(weapon)
    if not state.wear then ctx:fail("weapon-wear-none", { weapon = weapon }) end
    local test = ctx:run_test { actor = ctx.args.by or ctx.args.owner, skill = "repair", difficulty = state.wear }
    if test.passed then
      state.wear = nil
      ctx:note("weapon-wear-mended", { weapon = weapon })
    end
    return test
  end,
}
