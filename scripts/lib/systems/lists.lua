-- Building lists, and writing them short.

---@class lib.lists
local lists = {}

local MOST_SHOWN = 200

---Several lists as a new one, end to end.
---@generic T
---@param ... T[]
---@return T[]
function lists.joined(...)
  local all = {}
  for _, list in ipairs { ... } do
    for _, entry in ipairs(list) do
      all[#all + 1] = entry
    end
  end
  return all
end

---Adds a part to a sum, unless it adds nothing. It must not be the first, which is the base.
---@param parts SumPart[]
---@param id string
---@param amount integer?
function lists.add_part(parts, id, amount)
  if amount and amount ~= 0 then parts[#parts + 1] = { id, amount } end
end

---Writes runs of numbers short, as in "4-11, 14".
---@param numbers integer[]
---@return string
function lists.runs(numbers)
  local parts, first = {}, nil
  for index, number in ipairs(numbers) do
    first = first or number
    if numbers[index + 1] ~= number + 1 then
      parts[#parts + 1] = first == number and tostring(number) or first .. "-" .. number
      first = nil
    end
  end
  return table.concat(parts, ", ")
end

---The zones that a piece of armour covers.
---@param piece table
---@return string
function lists.zones(piece)
  return piece.zones and lists.runs(piece.zones) or "1-20"
end

---Those whose sheets are shown. More than this would outlast the time that a command has.
---@param ctx Context
---@param actors Actor[]
---@return Actor[]
function lists.shown(ctx, actors)
  if #actors <= MOST_SHOWN then return actors end
  ctx:say("sheet-first-shown", { limit = MOST_SHOWN, count = #actors })
  return { table.unpack(actors, 1, MOST_SHOWN) }
end

return lists
