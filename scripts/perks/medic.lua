local perks = require("lib.perks")

---@param patient Actor
---@return boolean
local function has_untreated_injury(patient)
  for _, injury in ipairs(patient.injuries) do
    if not injury.treated then return true end
  end
  return false
end

host.perk {
  id = "medic",
  name = "Medic",
  summary = "Re-roll a d20 of First Aid, which must then treat an injury.",
  ranks = 1,
  requires = { intelligence = 8 },
  kind = "choice",
  modify = {
    ["first_aid.choices"] = function(ctx, choices)
      if not ctx:took("medic") then return end
      choices:remove("hp")
      choices:remove("stabilise")
    end,
  },
  offers = {
    perks.reroll_d20("medic", function(ctx)
      return ctx.test.action == "first_aid" and has_untreated_injury(ctx.target)
    end),
  },
}
