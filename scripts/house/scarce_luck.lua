-- A perk pays under the id of its own offer, so it is not among these.
local LIMITED = { miss_fortune = true, stacked_deck = true, lucky_timing = true, luck_of_the_draw = true }

---@param ctx Context.CostLuck|Context.LuckSpent
---@return boolean
local function is_limited(ctx)
  local death_test = ctx.test and ctx.test.action == "death_test"
  return LIMITED[ctx.purpose] and not death_test
end

host.house_rule {
  id = "scarce_luck",
  name = "Scarce Luck",
  summary = "Each character may spend one Luck point a scene. Death tests and perks do not count.",
  resets = "scene",
  modify = {
    ["cost.luck"] = function(ctx, price)
      if is_limited(ctx) and ctx:state_of(ctx.actor).spent then price:forbid("scarce-luck-spent") end
    end,
  },
  on = {
    ["luck.spent"] = function(ctx)
      if is_limited(ctx) then ctx:state_of(ctx.actor).spent = true end
    end,
  },
}
