-- The options of a command that makes a test: all that a player can announce. The command passes `complications` and
-- `luck` to `perks.major_test` itself.

local perks = require "lib.perks"

---@type table<string, Option>
return {
  buy = perks.TEST_OPTIONS.buy,
  successes = perks.TEST_OPTIONS.successes,
  complications = { type = "integer", min = 0 },
  luck = { type = "integer", min = 0 },
}
