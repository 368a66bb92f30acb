host.fact { id = "sneak", help = "The target is unaware of the attacker." }

host.rule {
  id = "sneak_attack",
  name = "Sneak attack",
  summary = "Against an unaware target: -1 difficulty, and Vicious, or +2 CD if the attack already has it.",
  modify = {
    ["test.difficulty"] = function(ctx, difficulty)
      if ctx.attack and ctx.facts.sneak then difficulty:add(-1) end
    end,
    ["attack.effects"] = function(ctx, effects)
      if ctx.facts.sneak then effects:add("vicious") end
    end,
    ["attack.damage_dice"] = function(ctx, dice)
      -- Ratings add up, so 2 means that the weapon or a perk gave Vicious as well.
      if ctx.facts.sneak and (ctx.damage.effects.vicious or 0) >= 2 then dice:add(2) end
    end,
  },
}
