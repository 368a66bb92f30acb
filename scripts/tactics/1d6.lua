-- How both sides fight in a simulation of 1d6.

local character = require "systems.1d6.character"
local data = require "systems.1d6.data"
local defence = require "systems.1d6.defence"
local fight = require "lib.fight"
local healing = require "systems.1d6.healing"
local sheets = require "lib.sheets"
local tactics = require "lib.tactics"

-- An exploding d6 averages 4.2.
local USUAL_DIE = 4
-- More than anyone's EP, so that being able to fight counts first.
local FLOORED = 1000000

---The most hurt of those who can still act.
---@param ctx Context
---@param enemy Actor
---@return integer
local function urgency(ctx, enemy)
  local current = fight.needed(ctx, "1d6") --[[@as s1d6.Fight]]
  local score = (current.floored[enemy.id] or 0) > current.round and -FLOORED or 0
  for _, damage in pairs(ctx:state_of(enemy, "1d6").damage or {}) do
    score = score + damage
  end
  return score
end

---Gives one of the healer's own potions, which takes an action.
---@param ctx TacticsContext
---@param patient s1d6.character
---@param zone BodyZone
---@return any
local function give_potion(ctx, patient, zone)
  local actor, simulation = ctx.actor, ctx.simulation
  if patient.sheet.kind == "mutant" then return false end
  for number, potion in ipairs(ctx:state_of(actor, "1d6").potions or {}) do
    if (potion.zone or zone.id) == zone.id and not healing.obstacle(patient, zone, "potion") then
      return simulation:try("drink", patient.actor, { from = actor, potion = number })
        and (simulation:try("act", actor, "other") or true)
    end
  end
  return false
end

---@param ctx TacticsContext
---@return boolean
local function knows_medicine(ctx)
  return character.of(ctx, ctx.actor, { skills = true }):skill("medicine") > 0
end

---Treats a vital zone at 0 or less, of someone who has fallen.
---@param ctx TacticsContext
---@param _ s1d6.character
---@param actor Actor
---@return any
local function treat(ctx, _, actor)
  if not ctx:state_of(actor, "1d6").prone then return false end
  local patient = character.of(ctx, actor, {})
  for _, zone in ipairs(data.body.zones) do
    if zone.vital and patient:recorded("damage", zone.id) and patient:endurance(zone) <= 0 then
      if give_potion(ctx, patient, zone) then return true end
      local method = patient:endurance(zone) < 0 and knows_medicine(ctx) and "medicine" or "first_aid"
      if not healing.obstacle(patient, zone, method) then
        return ctx.simulation:try("treat", ctx.actor, actor, { with = method, at = zone.number })
      end
    end
  end
  return false
end

---The better of a dodge and a parry, if it usually beats the difficulty that it replaces.
---@param ctx Context
---@param target Actor
---@param weapon table
---@return string?
local function best_defence(ctx, target, weapon)
  local left = tactics.points_left(ctx, target)
  if left == 0 then return nil end
  local victim, best, highest = character.of(ctx, target, {}), nil, ctx:setting("undefended_difficulty")
  -- A hex may forbid the test, and so stop the simulation.
  if victim:magic("hex")[1] then return nil end
  for _, action in ipairs { "dodge", weapon.kind == "close" and "parry" or nil } do
    local total = USUAL_DIE
    for _, part in ipairs(defence.side(victim, action, data.default_pairs[action]).parts) do
      total = total + part[2]
    end
    if total > highest and data.costs[action] <= left then
      best, highest = action, total
    end
  end
  return best
end

---Attacks with the first weapon that will do, on automatic if it can, since that cannot be dodged.
---@param ctx TacticsContext
---@param who s1d6.character
---@param target Actor
---@return table? result
local function attack(ctx, who, target)
  for place, weapon in ipairs(who.weapons[1] and who.weapons or { data.weapons.fist }) do
    local result = tactics.attack(ctx, target, {
      with = place > 1 and weapon.id or nil,
      auto = weapon.automatic or nil,
      defend = not weapon.automatic and best_defence(ctx, target, weapon) or nil,
    })
    if result then return result end
  end
  return nil
end

---@type Tactics
return {
  ignores = "tactics-1d6-ignores",
  turn = tactics.by_points { character = character.of, score = urgency, treat = treat, attack = attack },
  supplies = function(ctx)
    local state = ctx:state_of(ctx.actor, "1d6")
    -- The report shows how far a count drops, so a loss is negative.
    return { potions = #(state.potions or {}), zones_lost = -#sheets.keys(state.lost) }
  end,
}
