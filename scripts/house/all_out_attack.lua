host.house_rule {
  id = "all_out_attack",
  name = "All-out attack",
  summary = "With +all_out, a melee attack gains 2 CD, and the attacker loses 1 Defense until their next turn.",
  options = {
    all_out = { type = "flag", commands = { "attack" }, help = "Trades 1 Defense for 2 CD in melee." },
  },
  on = {
    ["attack.declared"] = function(ctx)
      if not ctx:option("all_out") then return end
      if not ctx.attack.melee then ctx:refuse("all-out-needs-melee") end
      ctx.actor:gain("off_balance", { lasts = "next_turn" })
    end,
  },
  modify = {
    ["attack.damage_dice"] = function(ctx, dice)
      if ctx:option("all_out") then dice:add(2) end
    end,
  },
}

host.condition {
  id = "off_balance",
  name = "Off balance",
  summary = "-1 Defense, after an all-out attack.",
  modify = {
    ["actor.defense"] = function(_, defense)
      defense:add(-1)
    end,
  },
}
