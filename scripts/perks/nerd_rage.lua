---@param actor Actor
---@return boolean
local function is_raging(actor)
  return 4 * actor.hp < actor.max_hp
end

host.perk {
  id = "nerd_rage",
  name = "Nerd Rage!",
  summary = "Under a quarter of your HP: +1 physical DR, +1 energy DR and +1 CD, for each rank.",
  ranks = 3,
  requires = { intelligence = 8, level = 2, step = 5 },
  kind = "automatic",
  modify = {
    ["actor.dr"] = function(ctx, dr)
      if (ctx.type == "physical" or ctx.type == "energy") and is_raging(ctx.holder) then dr:add(ctx.rank) end
    end,
    ["attack.damage_dice"] = function(ctx, dice)
      if is_raging(ctx.holder) then dice:add(ctx.rank) end
    end,
  },
}
