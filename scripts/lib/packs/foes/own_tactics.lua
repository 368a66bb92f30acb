-- Asks the rules what an actor does in a simulation, so that tactics need name none of them.

local own_tactics = {}

---Lets the rules act first. True if that was the whole turn.
---@param ctx TacticsContext
---@param target Actor
---@return boolean
function own_tactics.play(ctx, target)
  return ctx:replaced("tactics.turn", { actor = ctx.actor, target = target, simulation = ctx.simulation }) == true
end

---The offers that the rules want an attack to take, for its `use`.
---@param ctx TacticsContext
---@param target Actor
---@return string[]?
function own_tactics.offers(ctx, target)
  -- Most fighters have no trait, and asking would slow each of their attacks.
  if #ctx.actor.traits == 0 then return nil end
  local ids
  for id in pairs(ctx:modify("tactics.offers", {}, { actor = ctx.actor, target = target })) do
    ids = ids or {}
    ids[#ids + 1] = id
  end
  return ids
end

return own_tactics
