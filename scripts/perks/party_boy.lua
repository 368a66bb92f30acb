host.perk {
  id = "party_boy",
  name = "Party Boy/Girl",
  summary = "Alcohol restores 2 more HP, and you cannot be addicted to it.",
  ranks = 1,
  requires = { endurance = 6, charisma = 7 },
  kind = "automatic",
  modify = {
    ["heal.hp"] = function(ctx, hp)
      if ctx.item and ctx.item:has("alcoholic") then hp:add(2) end
    end,
    ["item.addiction_dice"] = function(ctx, dice)
      if ctx.item:has("alcoholic") then dice:set(0) end
    end,
  },
  on = {
    ["activity.started"] = function(ctx)
      if ctx.activity == "drink_alcohol" then ctx:remind() end
    end,
    ["item.consumed"] = function(ctx)
      if ctx.item:has("alcoholic") then ctx:hint() end
    end,
  },
}
