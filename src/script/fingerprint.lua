-- Lists the variables and tables that a function can reach, and puts them back as they were.
-- It runs outside the sandbox. A list holds three entries for each: holder, slot (0 for a table), and what it held.

local debug, environment = ...

---@param list any[]
---@param count integer How many the list holds already.
---@param seen table What needs no listing, or is listed.
---@param root function|table
---@param deeply boolean False for the variables of a function alone, and not what they hold.
---@return integer count
local function note(list, count, seen, root, deeply)
  local pending = {}

  ---@param value any
  local function visit(value)
    local kind = type(value)
    if (kind == "table" or kind == "function") and not seen[value] then
      seen[value] = true
      pending[#pending + 1] = value
    end
  end

  ---@param holder function|table
  ---@param slot integer
  ---@param held any
  local function add(holder, slot, held)
    list[3 * count + 1], list[3 * count + 2], list[3 * count + 3] = holder, slot, held
    count = count + 1
  end

  visit(root)
  for _, holder in ipairs(pending) do
    if type(holder) == "table" then
      local entries, metatable = {}, debug.getmetatable(holder)
      for key, value in next, holder do
        entries[key] = value
        visit(key)
        visit(value)
      end
      visit(metatable)
      add(holder, 0, { entries, metatable })
    else
      for slot = 1, math.huge do
        -- The host's own functions have nameless upvalues.
        local name, value = debug.getupvalue(holder, slot)
        if name == nil or name == "" then break end
        local variable = debug.upvalueid(holder, slot)
        if not rawequal(value, environment) and not seen[variable] then
          seen[variable] = true
          if deeply then visit(value) end
          add(holder, slot, value)
        end
      end
    end
  end
  return count
end

---@param list any[]
---@param count integer
local function restore(list, count)
  for at = 1, 3 * count, 3 do
    local holder, slot, held = list[at], list[at + 1], list[at + 2]
    if slot > 0 then
      debug.setupvalue(holder, slot, held)
    else
      for key in next, holder do
        rawset(holder, key, nil)
      end
      for key, value in next, held[1] do
        rawset(holder, key, value)
      end
      debug.setmetatable(holder, held[2])
    end
  end
end

return note, restore
