-- The tables of rules/systems/3d6.toml, and the body that they describe.

local body = require "lib.body"

---@class s3d6.data
---@field body lib.body
---@field [string] any
local data = host.data "systems/3d6"

data.body = body.new(data)

for id, zone in pairs(data.zones) do
  assert(data.wounds[zone.row], "the zone `" .. id .. "` has a `row` that is not under [wounds]")
end

return data
