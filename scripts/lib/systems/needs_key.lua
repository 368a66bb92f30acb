local sheets = require "lib.sheets"

---Names what is needed of an actor's sheet, for `ctx:derived`.
---@param actor Actor
---@param system string
---@param needs SheetNeeds?
---@return string
return function(actor, system, needs)
  needs = needs or sheets.WHOLE
  local skills = needs.skills == true and "all" or needs.skills and table.concat(needs.skills --[[@as table]], ",")
  return system
    .. (needs.weapons and "+" or "-")
    .. (needs.protection and "+" or "-")
    .. actor.id
    .. "/"
    .. (skills or "")
end
