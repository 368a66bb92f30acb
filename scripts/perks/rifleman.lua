---@param attack Attack
---@param weapon Weapon
---@return boolean
local function is_rifle_shot(attack, weapon)
  return attack.mode == "shot" and weapon:has("two_handed") and weapon.fire_rate <= 2 and weapon.skill ~= "big_guns"
end

host.perk {
  id = "rifleman",
  name = "Rifleman",
  summary = "+1 CD a rank with a two-handed gun of Fire Rate 2 or less, not a Big Gun. Rank 2: Piercing +1.",
  ranks = 2,
  requires = { agility = 7, level = 2, step = 4 },
  kind = "automatic",
  modify = {
    ["attack.damage_dice"] = function(ctx, dice)
      if is_rifle_shot(ctx.attack, ctx.weapon) then dice:add(ctx.rank) end
    end,
    ["attack.effects"] = function(ctx, effects)
      if ctx.rank >= 2 and is_rifle_shot(ctx.attack, ctx.weapon) then effects:add("piercing") end
    end,
  },
}
