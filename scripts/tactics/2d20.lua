-- How both sides fight in a simulation. To change it, write your own scripts/tactics/NAME.lua; see docs/tactics.md.

local medicine = require("lib.tactics.medicine")
local own_tactics = require("lib.packs.foes.own_tactics")

local DISTANCE = { reach = 0, close = 1, medium = 2, long = 3, extreme = 4 }
-- More than anyone's HP, so that distance counts first.
local PER_STEP = 1000000

-- When an offer of the party's is worth taking, by its hook. One at any other hook is left.
---@type table<string, boolean|fun(ctx: AnyContext): any>
local WORTH_TAKING = {
  ["action.declared"] = true,
  ["attack.declared"] = true,
  ["attack.hit"] = true,
  ["attack.faced"] = true,
  ["test.counted"] = true,
  ["hit.dealt"] = true,
  ["test.rolled"] = function(ctx)
    return not ctx.test.passed
  end,
  ["damage.rolled"] = function(ctx)
    local pool = ctx.damage.pool
    -- Less than the mean, which is 5/6 a die.
    return pool and pool.total * 6 < pool.size * 5
  end,
}

---The nearest enemy. Among equals the party picks the weakest, and foes pick at random.
---@param ctx TacticsContext
---@return Actor
local function target_of(ctx)
  local actor, best, lowest = ctx.actor, {}, math.huge
  local focused = actor.side == "party"
  for _, enemy in ipairs(ctx.enemies) do
    local score = (DISTANCE[actor:range_to(enemy)] or 0) * PER_STEP + (focused and enemy.hp or 0)
    if score < lowest then
      best, lowest = {}, score
    end
    if score == lowest then best[#best + 1] = enemy end
  end
  return best[(focused or #best == 1) and 1 or ctx:roll(1, #best).total]
end

---Attacks with the weapon in hand or, failing that, with the first other one that will do.
---@param ctx TacticsContext
---@param target Actor
---@return boolean
local function attack(ctx, target)
  local actor, simulation = ctx.actor, ctx.simulation
  local buy = math.min(1, ctx.ap[actor.side == "party" and "group" or "gm"])
  local use = own_tactics.offers(ctx, target)

  ---@param weapon Weapon
  ---@return boolean
  local function strikes(weapon)
    if weapon.skill == "explosives" or weapon:has("blast") then return false end
    if buy > 0 and simulation:try("attack", actor, target, { with = weapon, buy = buy, use = use }) then return true end
    return simulation:try("attack", actor, target, { with = weapon, use = use }) ~= nil
  end

  local held = actor.weapon
  if strikes(held) then return true end
  for _, weapon in ipairs(actor.weapons) do
    if weapon ~= held and strikes(weapon) then return true end
  end
  return false
end

---@type Tactics
return {
  ignores = "tactics-2d20-ignores",

  use = { "aim", "luck_d20" },
  takes = function(ctx, offer)
    -- Luck that a player counts on paper would never run out.
    return offer == "aim" or not ctx.test.passed and ctx.actor:tracks("luck")
  end,
  weighs = function(ctx, offer)
    local holder, worth = ctx.holder, WORTH_TAKING[offer.at]
    -- AP are kept for d20s.
    if not worth or not holder or holder.side ~= "party" or offer.ap + offer.others > 0 then return false end
    return (offer.luck == 0 or holder:tracks("luck")) and (worth == true or worth(ctx))
  end,

  turn = function(ctx)
    local actor, simulation, target = ctx.actor, ctx.simulation, target_of(ctx)
    if own_tactics.play(ctx, target) then return end
    local range, held = actor:range_to(target), actor.weapon
    local is_apart = range and range ~= "reach"
    local is_empty = held.ammo and actor:tracks("ammo") and actor:count(held.ammo) == 0
    local busy = medicine.heal(ctx) or actor.prone and simulation:try("stand", actor) or medicine.dose(ctx)
    -- Closing in and drawing another weapon both need the minor action that Aim would take.
    if not (busy or is_empty or is_apart and (held.range or "reach") == "reach") then simulation:try("aim", actor) end
    if attack(ctx, target) or not is_apart or simulation:try("sprint", actor, target, { toward = true }) then return end
    -- The ground on the way may cost AP that nobody has.
    simulation:try("rally", actor, "str+athletics")
  end,

  supplies = function(ctx)
    local actor, counted, ammo = ctx.actor, {}, 0
    for _, weapon in ipairs(actor.weapons) do
      local item = weapon.ammo or weapon.skill == "throwing" and weapon.id
      if item and not counted[item] then
        counted[item], ammo = true, ammo + actor:count(item)
      end
    end
    return {
      ammo = actor:tracks("ammo") and ammo or nil,
      luck = actor:tracks("luck") and actor.luck or nil,
      stimpaks = medicine.stimpaks(actor),
      chems = medicine.chems(actor),
    }
  end,
}
