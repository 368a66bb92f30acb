local perks = require("lib.perks")

host.fact { id = "moved_in", help = "The attacker has moved into the target's Reach this turn." }

---@param ctx Context|AnyContext
---@return boolean
local function is_blitz(ctx)
  if not ctx.attack or not ctx.attack.melee or ctx.attack.action ~= "attack" then return false end
  for _, approached in ipairs(ctx.holder.approached) do
    if approached == ctx.target then return true end
  end
  -- With zones, the answer is known, and there is nothing to hint at.
  if ctx.holder.zone then return ctx:fact("moved_in") == true end
  return ctx.facts.moved_in
end

host.perk {
  id = "blitz",
  name = "Blitz",
  summary = "In melee, on a foe that you closed with this turn: re-roll a d20. Rank 2: +1 CD.",
  ranks = 2,
  requires = { agility = 9, level = 1, step = 3 },
  kind = "choice",
  modify = {
    ["attack.damage_dice"] = function(ctx, dice)
      if ctx.rank >= 2 and is_blitz(ctx) then dice:add(1) end
    end,
  },
  offers = { perks.reroll_d20("blitz", is_blitz) },
}
