local kit = require "lib.kit"

---What `kit.load` gives, with the `ctx` and the `actor`, in a table of the caller's own: `ctx:derived` shares that one.
---@param ctx Context
---@param actor Actor
---@param rules { sheets: SheetRules, weapons: KitRules, armour: KitRules }
---@param needs SheetNeeds?
---@return table
return function(ctx, actor, rules, needs)
  local all = kit.load(ctx, actor, rules, needs)
  return {
    ctx = ctx,
    actor = actor,
    sheet = all.sheet,
    converted = all.converted,
    weapons = all.weapons,
    armour = all.armour,
  }
end
