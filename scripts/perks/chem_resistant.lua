host.perk {
  id = "chem_resistant",
  name = "Chem Resistant",
  summary = "1 CD fewer when checking for chem addiction. Rank 2: you cannot be addicted to chems.",
  ranks = 2,
  requires = { endurance = 7, level = 1, step = 4 },
  kind = "automatic",
  modify = {
    ["item.addiction_dice"] = function(ctx, dice)
      if ctx.item.kind ~= "chem" then return end
      if ctx.rank >= 2 then
        dice:set(0)
      else
        dice:add(-1)
      end
    end,
  },
  on = {
    ["activity.started"] = function(ctx)
      if ctx.activity == "take_chem" then ctx:remind() end
    end,
    ["item.consumed"] = function(ctx)
      if ctx.item.kind == "chem" then ctx:hint() end
    end,
  },
}
