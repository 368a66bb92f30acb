-- The tables of rules/systems/1d6.toml, and the body that they describe.

local body = require "lib.body"

---@class s1d6.data
---@field body lib.body
---@field primary_of table<string, string> For each secondary characteristic.
---@field tested string[] The characteristics that tests use: the secondary ones, and a primary that has none.
---@field [string] any
local data = host.data "systems/1d6"

data.body, data.primary_of, data.tested = body.new(data), {}, {}

for _, primary in ipairs(data.primaries) do
  local secondaries = assert(data.characteristics[primary], "`" .. primary .. "` is not under [characteristics]")
  for _, id in ipairs(secondaries) do
    data.primary_of[id] = primary
    table.insert(data.tested, id)
  end
  data.tested[#data.tested + 1] = #secondaries == 0 and primary or nil
end

return data
