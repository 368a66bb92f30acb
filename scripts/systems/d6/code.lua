-- Die codes: 3D+2 is three dice and two pips. Pips never turn into dice, nor dice into pips.

---@class D6Code
---@field dice integer
---@field pips integer

---@class d6.code
local code = {}

local MAX_DICE = 100

-- The usual codes are looked up, since patterns are slow in the sandbox.
local USUAL = {}
for dice = 0, 12 do
  for pips = 0, 2 do
    USUAL[dice .. "D" .. (pips > 0 and "+" .. pips or "")] = { dice = dice, pips = pips }
  end
end

---Reads 3D+2, 3d, 3d6+2 or 3D + 2.
---@param text any
---@return D6Code? code Nil if it is none.
function code.parse(text)
  if type(text) ~= "string" then return nil end
  local usual = USUAL[text]
  if usual then return { dice = usual.dice, pips = usual.pips } end
  local dice, rest = text:gsub("%s", ""):match("^(%d%d?%d?)[dD]6?(.*)$")
  local pips = rest == "" and "0" or rest and rest:match("^%+(%d%d?%d?)$")
  if not pips or tonumber(dice) > MAX_DICE then return nil end
  return { dice = tonumber(dice), pips = tonumber(pips) }
end

---Whether a word was meant as a code rather than a name, however badly it is written.
---@param word string
---@return boolean
function code.is_meant(word)
  return word:find("^[-+]?%d") ~= nil or word:find("^[dD][%d+]") ~= nil
end

---@param ctx Context
---@param text string
---@return D6Code
function code.read(ctx, text)
  local parsed = code.parse(text)
  if not parsed then ctx:fail("d6-code-malformed", { code = tostring(text):sub(1, 40), limit = MAX_DICE }) end
  return parsed --[[@as D6Code]]
end

---@param value D6Code
---@return string
function code.format(value)
  return value.dice .. "D" .. (value.pips == 0 and "" or ("%+d"):format(value.pips))
end

---@param a D6Code
---@param b D6Code
---@return D6Code
function code.add(a, b)
  return { dice = a.dice + b.dice, pips = a.pips + b.pips }
end

---A number that orders codes by dice, then by pips.
---@param value D6Code
---@return integer
function code.rank(value)
  return value.dice * 10000 + value.pips
end

---Trades dice for 3.5 pips each, two at a time.
---@param value D6Code
---@param fewer_dice boolean Whether to roll two dice where four would also do.
---@return D6Code
function code.simplify(value, fewer_dice)
  if value.dice < 4 then return value end
  local kept = 3
  if value.dice % 2 == 0 then kept = (fewer_dice or value.dice < 8) and 2 or 4 end
  return { dice = kept, pips = value.pips + 7 * (value.dice - kept) // 2 }
end

---Reads a weapon's damage: a code, or Strength plus a code or pips.
---@param text any
---@return D6Code? code
---@return boolean? with_strength
function code.parse_damage(text)
  local bonus = type(text) == "string" and text:lower():gsub("%s", ""):match("^strength(.*)$")
  if not bonus then return code.parse(text), false end
  return code.parse("0D" .. bonus) or code.parse(bonus:match("^%+(.*)$")), true
end

return code
