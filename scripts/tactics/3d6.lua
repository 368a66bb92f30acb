-- How both sides fight in a simulation of 3d6.

local character = require "systems.3d6.character"
local data = require "systems.3d6.data"
local rounds = require "systems.3d6.rounds"
local tactics = require "lib.tactics"

-- A lower skill is not worth the AP.
local LEAST_DEFENCE = 2

---@param ctx Context
---@param actor Actor
---@return integer
local function breath_lost(ctx, actor)
  return ctx:state_of(actor, "3d6").breath_lost or 0
end

---Whether treatment would bring someone round, or keep them from bleeding until they black out.
---@param ctx Context
---@param actor Actor
---@return boolean
local function needs_treatment(ctx, actor)
  local harm = ctx:state_of(actor, "3d6")
  if harm.winded or harm.coma then return false end
  if harm.knocked_out then return true end
  if not harm.wounds then return false end
  for _, wound in pairs(harm.wounds) do
    if wound.bleeding then
      local breath, maximum = character.of(ctx, actor, {}):breath()
      return breath * 4 <= maximum
    end
  end
  return false
end

---@param ctx TacticsContext
---@param _ s3d6.character
---@param patient Actor
---@return any
local function treat(ctx, _, patient)
  return tactics.points_left(ctx, ctx.actor) >= data.action_costs.stabilise
    and needs_treatment(ctx, patient)
    and ctx.simulation:try("treat", ctx.actor, patient)
end

---The target's active defence, if they make one. Only a weapon that is swung can be parried.
---@param ctx Context
---@param target Actor
---@param weapon table
---@return string?
local function defence(ctx, target, weapon)
  if tactics.points_left(ctx, target) < ctx:setting("active_defence_cost") then return nil end
  local victim = character.of(ctx, target, { skills = true })
  local skill = weapon.strength and victim:skill("parry") > victim:skill("dodge") and "parry" or "dodge"
  return victim:skill(skill) >= LEAST_DEFENCE and skill or nil
end

---@param who s3d6.character
---@return string? limb Nil while the right arm will do.
local function other_arm(who)
  for _, number in ipairs(data.regions.right_arm) do
    if who:is_unusable(data.body.zones[number]) then return "left_arm" end
  end
  return nil
end

---Attacks with the first weapon that will do. AP that would carry over are not spent on a lesser one.
---@param ctx TacticsContext
---@param who s3d6.character
---@param target Actor
---@return table? result
local function attack(ctx, who, target)
  local left, limbs = tactics.points_left(ctx, ctx.actor), other_arm(who)
  for place, weapon in ipairs(who.weapons[1] and who.weapons or { data.weapons.fist }) do
    if weapon.cost <= left and (place == 1 or left > rounds.MOST_CARRIED) then
      local options = { with = place > 1 and weapon.id or nil, defend = defence(ctx, target, weapon), limbs = limbs }
      local result = tactics.attack(ctx, target, options)
      if result then return result end
    end
  end
  return nil
end

---@type Tactics
return {
  ignores = "tactics-3d6-ignores",
  turn = tactics.by_points { character = character.of, score = breath_lost, treat = treat, attack = attack },
  supplies = function(ctx)
    -- The report shows how far a count drops, so a loss is negative.
    return { breath_lost = -breath_lost(ctx, ctx.actor) }
  end,
}
