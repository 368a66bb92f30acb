-- Difficulties across systems.
--
-- `rules/difficulties.toml` names the 2d20 difficulties 0 to 5: trivial, routine, challenging, daunting, dire, epic.
-- Each system has a ladder: its own six numbers for them, chosen so that an average character (attribute 6, skill 2)
-- keeps about the same chances once converted: 100%, 64%, 22%, 4%, 0%, 0%.

local sheets = require "lib.sheets"

local NAMES = host.data "difficulties"

---@class lib.difficulty
local difficulty = {}

---A system's number for a 2d20 difficulty. Past its end, the ladder goes on by its last step.
---@param ladder integer[]
---@param successes integer
---@return integer
function difficulty.rung(ladder, successes)
  local top = #ladder
  local step = math.max(1, ladder[top] - ladder[top - 1])
  return ladder[successes + 1] or ladder[top] + (successes + 1 - top) * step
end

---The names that `read` takes, for an option's `suggests`.
---@param own? table<string, integer>
---@return string[]
function difficulty.names(own)
  return sheets.keys(own, NAMES)
end

---Reads what was typed after `d=`: a number, one of the system's own names, or a name that all systems share.
---@param ctx Context
---@param word string
---@param ladder integer[]
---@param own? table<string, integer>
---@return integer
function difficulty.read(ctx, word, ladder, own)
  if word:match("^%d%d?%d?%d?$") then return math.floor(tonumber(word) or 0) end
  if word:find("^[-+]?%d") then
    ctx:fail("difficulty-malformed", { word = word:sub(1, 40), names = sheets.keys(NAMES) })
  end
  local name = ctx:pick(word, "difficulty", difficulty.names(own))
  return own and own[name] or difficulty.rung(ladder, NAMES[name])
end

---How many d20s a 2d20 test has beyond the usual two: bought, free, or an assistant's. It may be below 0.
---@param ctx Context
---@param test Test
---@return integer
function difficulty.extra_dice(ctx, test)
  return test.dice - ctx:setting("base_dice") + #test.assistants
end

---What a `test.roll` handler returns for a roll against `difficulty.rung(ladder, test.difficulty)`.
---Each further rung that the total reaches is 1 AP, as each further success would be.
---@param test Test
---@param ladder integer[]
---@param roll { total: integer, passed: boolean, mishaps: integer }
---@return { passed: boolean, ap: integer, short: integer, complications: integer }
function difficulty.outcome(test, ladder, roll)
  local reached = 0
  while difficulty.rung(ladder, reached + 1) <= roll.total do
    reached = reached + 1
  end
  return {
    passed = roll.passed,
    ap = math.max(0, reached - test.difficulty),
    short = math.max(1, test.difficulty - reached),
    complications = roll.mishaps,
  }
end

return difficulty
