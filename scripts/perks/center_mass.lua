local perks = require("lib.perks")

---@param ctx Context|AnyContext
---@return boolean
local function is_at_torso(ctx)
  local attack = ctx.attack
  return attack ~= nil and attack.ranged and attack.called ~= nil and attack.called == ctx.target:location("torso")
end

host.perk {
  id = "center_mass",
  name = "Center Mass",
  summary = "A ranged attack can pick the Torso at no extra difficulty, and then re-roll a d20.",
  ranks = 1,
  requires = { agility = 7 },
  kind = "choice",
  modify = {
    ["test.difficulty"] = function(ctx, difficulty)
      if is_at_torso(ctx) then difficulty:cancel("called_shot") end
    end,
  },
  offers = {
    {
      id = "center_mass",
      text = "aim for the Torso",
      at = "attack.declared",
      when = function(ctx)
        local attack = ctx.attack
        if not attack.ranged or attack.called or attack.announced or ctx.weapon:has("blast") then return false end
        return ctx.target.kind ~= "object" and ctx.target:location("torso")
      end,
      apply = function(ctx)
        ctx.attack:call("torso")
      end,
    },
    perks.reroll_d20("center_mass_reroll", is_at_torso),
  },
}
