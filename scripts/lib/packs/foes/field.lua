-- Who stands where round a foe, and which of its weapons an ability means.

local bystanders = require("lib.effects.bystanders")

local field = {}

local DISTANCE = { reach = 0, close = 1, medium = 2, long = 3, extreme = 4 }

---Unlike `actor:has`, it takes the id of a rule that a campaign has left out.
---@param actor Actor
---@param id string
---@return boolean
function field.has_trait(actor, id)
  for _, own in ipairs(actor.traits) do
    if own == id then return true end
  end
  return false
end

---Without zones, everyone is near enough.
---@param actor Actor
---@param other Actor
---@param range Range
---@return boolean
function field.is_within(actor, other, range)
  return (DISTANCE[actor:range_to(other)] or 0) <= DISTANCE[range]
end

---The others who pass a test, among those who share an actor's fight.
---@param ctx Context
---@param actor Actor
---@param wanted fun(other: Actor): any
---@return Actor[]
function field.others(ctx, actor, wanted)
  local found, in_combat = {}, actor.in_combat
  for _, other in ipairs(ctx.actors) do
    if other ~= actor and (other.in_combat or not in_combat) and wanted(other) then found[#found + 1] = other end
  end
  return found
end

---The nearest who is standing: an enemy or, with `anyone`, a friend too.
---@param ctx Context
---@param actor Actor
---@param anyone? boolean
---@return Actor?
function field.nearest(ctx, actor, anyone)
  local nearest, least = nil, math.huge
  local standing = field.others(ctx, actor, function(other)
    return other.life == "up" and other.side ~= "neutral" and (anyone or other.side ~= actor.side)
  end)
  for _, other in ipairs(standing) do
    local distance = DISTANCE[actor:range_to(other)] or DISTANCE.extreme
    if distance < least then
      nearest, least = other, distance
    end
  end
  return nearest
end

---@param actors Actor[]
---@return Actor[]
local function not_out(actors)
  local left = {}
  for _, actor in ipairs(actors) do
    local life = actor.life
    if life == "up" or life == "dying" or life == "stable" then left[#left + 1] = actor end
  end
  return left
end

---Whom a blast round an actor catches: those `named`, its zone, or whoever the GM says.
---@param ctx Context
---@param actor Actor
---@param named? Actor[]
---@return Actor[]
function field.caught(ctx, actor, named)
  if named or actor.zone then return not_out(named or actor.nearby) end
  local nearest = field.nearest(ctx, actor)
  local question = host.text("ability-who-is-close", { actor = actor })
  local function among()
    return bystanders.of(ctx, actor)
  end
  return not_out(ctx:ask { type = "actors", text = question, default = { nearest }, among = among })
end

---At `attack.done`: remembers who has been in melee with the holder, since without zones nothing else tells.
---@param ctx AnyContext
function field.engage(ctx)
  if ctx.holder.zone or not ctx.attack.melee then return end
  ctx.state[(ctx.actor == ctx.holder and ctx.target or ctx.actor).id] = true
end

---Those within the holder's Reach.
---@param ctx AnyContext
---@return Actor[]
function field.in_reach(ctx)
  if ctx.holder.zone then return not_out(ctx.holder.within_reach) end
  return not_out(field.others(ctx, ctx.holder, function(other)
    return ctx.state[other.id]
  end))
end

---The weapon that has an ability's id as a flag, or else the one with most CD among those that suit it.
---@param actor Actor
---@param flag string
---@param suits? fun(weapon: Weapon): any
---@return Weapon?
function field.weapon(actor, flag, suits)
  local best
  for _, weapon in ipairs(actor.weapons) do
    if weapon:has(flag) then return weapon end
    if (not suits or suits(weapon)) and (not best or weapon.damage > best.damage) then best = weapon end
  end
  return best
end

---Whether the attack is made with that weapon.
---@param ctx AnyContext
---@param flag string
---@param suits? fun(weapon: Weapon): any
---@return boolean
function field.uses(ctx, flag, suits)
  local weapon = field.weapon(ctx.holder, flag, suits)
  return weapon ~= nil and weapon.id == ctx.weapon.id
end

---@param weapon { skill: string }
---@return boolean
function field.is_melee(weapon)
  return weapon.skill == "melee" or weapon.skill == "melee_weapons" or weapon.skill == "unarmed"
end

---Whether another is of a foe's kind: made from the profile `kin` or, failing that, named as it is.
---@param actor Actor
---@param other Actor
---@param kin? string
---@return boolean
function field.is_kin(actor, other, kin)
  local stem = other.id:gsub("_%d+$", "")
  return other.side == actor.side and (stem == kin or ("_" .. actor.id .. "_"):find("_" .. stem .. "_", 1, true) ~= nil)
end

---In a simulation: attacks, after a Move if one is needed.
---@param simulation Simulation
---@param actor Actor
---@param target Actor?
---@return boolean
function field.strike(simulation, actor, target)
  if not target then return false end
  if simulation:try("attack", actor, target) then return true end
  return simulation:try("move", actor, target, { toward = true }) ~= nil
    and simulation:try("attack", actor, target) ~= nil
end

return field
