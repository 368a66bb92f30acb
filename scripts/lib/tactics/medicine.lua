-- When a simulated fighter reaches for a Stimpak or a chem. Each is a minor action.

local medicine = {}

local STIMPAKS = { "stimpak", "super_stimpak", "diluted_stimpak" }
local CONSUMABLES = host.data "consumables"

---Whether a change helps against blows and bullets.
---@param change any A number, or numbers by damage type.
---@return boolean
local function helps(change)
  if type(change) == "table" then return helps(change.physical) or helps(change.energy) end
  return type(change) == "number" and change > 0
end

-- The chems that make their taker hit harder or last longer.
local COMBAT_CHEMS = {}
for id, item in pairs(CONSUMABLES) do
  local changes = item.kind == "chem" and item.modify or {}
  for _, key in ipairs { "damage_dice", "cd", "damage", "dr", "defense", "max_hp" } do
    if helps(changes[key]) and COMBAT_CHEMS[#COMBAT_CHEMS] ~= id then COMBAT_CHEMS[#COMBAT_CHEMS + 1] = id end
  end
end

---@param actor Actor
---@param items string[]
---@return integer
local function count(actor, items)
  local inventory, total = actor.inventory, 0
  for _, id in ipairs(items) do
    total = total + (inventory[id] or 0)
  end
  return total
end

---@param actor Actor
---@return integer
function medicine.stimpaks(actor)
  return count(actor, STIMPAKS)
end

---Nil if they have none, so that a report has no column for them.
---@param actor Actor
---@return integer?
function medicine.chems(actor)
  local total = count(actor, COMBAT_CHEMS)
  return total > 0 and total or nil
end

---Uses an item. If there are no AP to both draw and use it, draws it for the next turn.
---@param ctx TacticsContext
---@param patient Actor
---@param item string
---@param options table?
---@return boolean
local function use(ctx, patient, item, options)
  local actor, simulation = ctx.actor, ctx.simulation
  if simulation:try("consume", actor, patient, item, options or {}) then return true end
  local range = actor:range_to(patient)
  return (range or "reach") == "reach" and actor.held ~= item and simulation:try("draw", actor, item) ~= nil
end

---Gives a Stimpak to a dying ally, or takes one at a third of full HP or less.
---@param ctx TacticsContext
---@return boolean
function medicine.heal(ctx)
  local actor = ctx.actor
  for _, id in ipairs(STIMPAKS) do
    if CONSUMABLES[id] and actor:count(id) > 0 then
      for _, ally in ipairs(ctx.allies) do
        if ally.life == "dying" and use(ctx, ally, id) then return true end
      end
      return actor.hp * 3 <= actor.max_hp and use(ctx, actor, id, { effect = "hp" })
    end
  end
  return false
end

---Whether their side is outnumbered, or they are down to half their HP.
---@param ctx TacticsContext
---@return boolean
local function is_pressed(ctx)
  local standing = 1
  for _, ally in ipairs(ctx.allies) do
    if ally.life == "up" then standing = standing + 1 end
  end
  return #ctx.enemies > standing or ctx.actor.hp * 2 <= ctx.actor.max_hp
end

---One of the party who is hard pressed, or has drawn it, takes a chem that is not yet at work in them.
---@param ctx TacticsContext
---@return boolean
function medicine.dose(ctx)
  local actor = ctx.actor
  if actor.side ~= "party" or not medicine.chems(actor) then return false end
  local at_work, pressed = {}, is_pressed(ctx)
  for _, id in ipairs(actor.modifiers) do
    at_work[id] = true
  end
  for _, id in ipairs(COMBAT_CHEMS) do
    local is_wanted = (pressed or actor.held == id) and not at_work[id]
    if is_wanted and actor:count(id) > 0 and use(ctx, actor, id) then return true end
  end
  return false
end

return medicine
