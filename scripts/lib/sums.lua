-- For systems that add up a total: sums that show their parts, lines set under a heading, and who opposes a test.

local fight = require "lib.fight"

---A cause and what it adds, as `ctx:modify` takes it.
---@alias SumPart { [1]: string, [2]: integer }

---@class lib.sums
local sums = {}

---@param amount integer
---@param label Text
---@return Text
local function term(amount, label)
  return (amount < 0 and " - " or " + ") .. math.abs(amount) .. " " .. label
end

---Reads " + 3 Sneak - 1 wounds". Whatever the parts leave of `total` is the work of other rules.
---@param parts SumPart[]
---@param total integer
---@return Text|string
function sums.terms(parts, total)
  local text = "" ---@type Text|string
  for _, part in ipairs(parts) do
    total = total - part[2]
    text = part[2] ~= 0 and text .. term(part[2], host.name(part[1])) or text
  end
  return total ~= 0 and text .. term(total, host.name("other_rules")) or text
end

---Reads "9 (6 sword + 3 Strength)", or just "6" when the first part is all there is.
---@param parts SumPart[]
---@param total integer
---@return Text|integer
function sums.itemised(parts, total)
  local rest = sums.terms({ table.unpack(parts, 2) }, total - parts[1][2])
  if rest == "" then return total end
  return total .. " " .. host.text("(" .. parts[1][2] .. " " .. host.name(parts[1][1]) .. rest .. ")", nil, "faint")
end

---Says an indented line.
---@param ctx Context
---@param id string
---@param args? table
---@param tone? "good"|"bad"|"warning"
function sums.detail(ctx, id, args, tone)
  if ctx.heard then ctx:say("  " .. host.text(id, args, tone)) end
end

---Lays cells out in indented rows.
---@param cells any[]
---@param width integer
---@return Text
function sums.columns(cells, width)
  local rows = {}
  for first = 1, #cells, width do
    rows[#rows + 1] = { "  " .. cells[first], table.unpack(cells, first + 1, math.min(#cells, first + width - 1)) }
  end
  return host.grid(rows)
end

---Reads `vs=`: an actor who uses the same skill, `raider:observe`, or a bare number.
---@param ctx Context
---@param word string?
---@param own_skill string? What was typed for the initiator.
---@return { actor: Actor?, skill: string, number: integer? }
function sums.rival(ctx, word, own_skill)
  if not word or word:match("^%-?%d%d?%d?$") then
    return { skill = "", number = word and math.tointeger(tonumber(word)) }
  end
  local name, skill = word:match("^(.-):(.+)$")
  local actor = fight.named(ctx, name or word)
  if not (skill or own_skill) then ctx:fail("sum-rival-needs-skill", { id = actor.id }) end
  return { actor = actor, skill = skill or own_skill }
end

return sums
