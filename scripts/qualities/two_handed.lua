host.fact { id = "one_handed", help = "The attacker has only one hand on the weapon. An injured arm implies it." }

---@param actor Actor
---@return boolean
local function is_down_to_one_arm(actor)
  local injured = actor:injured("arm")
  if injured == 0 then return false end
  local arms = 0
  for _, location in ipairs(actor.locations) do
    if location:find("arm", 1, true) then arms = arms + 1 end
  end
  return arms - injured < 2
end

host.quality {
  id = "two_handed",
  name = "Two-Handed",
  summary = "Used in one hand: +2 difficulty.",
  settings = {
    one_handed_difficulty = {
      default = 2,
      min = 0,
      max = 10,
      help = "The difficulty added by using a Two-Handed weapon in one hand.",
    },
  },
  modify = {
    ["test.difficulty"] = function(ctx, difficulty)
      if is_down_to_one_arm(ctx.actor) or ctx.facts.one_handed then
        difficulty:add(ctx:setting("one_handed_difficulty"), "two-handed-in-one")
      end
    end,
  },
}
