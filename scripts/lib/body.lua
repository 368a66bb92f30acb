-- A body of twenty numbered zones, grouped in regions, for systems that wound zone by zone.

local sheets = require "lib.sheets"

local ZONE_COUNT = 20

-- For each region, a face of the 2d20 location die that hits it, whatever the body plan.
local FACE_IN_2D20 = { head = "1", trunk = "5", left_arm = "10", right_arm = "13", left_leg = "16", right_leg = "19" }
local REGIONS_IN_2D20 = sheets.keys(FACE_IN_2D20)

-- The words that `limbs=` takes.
local LIMBS = {
  right_arm = { "right_arm" },
  left_arm = { "left_arm" },
  right_leg = { "right_leg" },
  left_leg = { "left_leg" },
  arms = { "right_arm", "left_arm" },
  legs = { "right_leg", "left_leg" },
  none = {},
}

---@class BodyZone
---@field id string
---@field number integer
---@field region string
---@field [string] any What its system's table adds.

---@class lib.body
---@field zones BodyZone[] By number.
---@field by_id table<string, BodyZone>
---@field regions table<string, integer[]> A limb's zones run from the trunk outwards.
---@field all integer[]
local body = {}

---@param data { zones: table, regions: table } A system's tables.
---@return lib.body
function body.new(data)
  local new = { zones = {}, by_id = data.zones, regions = data.regions, all = {} }
  for id, zone in pairs(data.zones) do
    zone.id = id
    new.zones[zone.number or 0] = zone
  end
  for number = 1, ZONE_COUNT do
    assert(new.zones[number], "the table `zones` has no zone with number = " .. number)
    new.all[number] = number
  end
  for region, numbers in pairs(data.regions) do
    for _, number in ipairs(numbers) do
      local zone = assert(new.zones[number], "the region `" .. region .. "` lists a zone that does not exist")
      zone.region = zone.region or region
    end
  end
  return setmetatable(new, { __index = body })
end

---@param zone BodyZone
---@return Text
function body.label(zone)
  return host.text("body-zone", { name = host.name(zone.id), number = zone.number })
end

---The zone with a typed number or name.
---@param ctx Context
---@param word string
---@return BodyZone
function body:pick(ctx, word)
  if not word:match("^%-?%d+$") then return self.by_id[ctx:pick(word, "body_zone", sheets.keys(self.by_id))] end
  local zone = self.zones[tonumber(word)]
  if not zone then ctx:fail("body-no-such-zone", { word = word }) end
  return zone
end

---Rolls among zones, again if the die names a lost one. Up to six zones share the faces of a d6.
---@param ctx Context
---@param numbers integer[]
---@param lost table<string, any>? By zone id.
---@param by Actor? Who rolls.
---@return BodyZone
function body:roll(ctx, numbers, lost, by)
  local sides = math.max(6, #numbers)
  local number = ctx:stage(function()
    local face = ctx:roll(1, sides, { by = by }).total
    local zone = self.zones[numbers[math.ceil(face * #numbers / sides)]]
    return not (lost and lost[zone.id]) and zone.number or nil
  end)
  return self.zones[number]
end

---The zones further out on the same limb.
---@param zone BodyZone
---@return BodyZone[]
function body:beyond(zone)
  local further, reached = {}, false
  for _, number in ipairs(LIMBS[zone.region] and self.regions[zone.region] or {}) do
    further[#further + 1] = reached and self.zones[number] or nil
    reached = reached or number == zone.number
  end
  return further
end

---The zones of the limbs that an action uses.
---@param ctx Context
---@param words string[]?
---@return BodyZone[]
function body:used(ctx, words)
  local zones, seen = {}, {}
  for _, word in ipairs(words or {}) do
    for _, region in ipairs(LIMBS[word] or LIMBS[ctx:pick(word, "body_limb", sheets.keys(LIMBS))]) do
      for _, number in ipairs(seen[region] and {} or self.regions[region]) do
        zones[#zones + 1] = self.zones[number]
      end
      seen[region] = true
    end
  end
  return zones
end

---An actor's physical DR in 2d20, as one piece of armour for each value.
---@param actor Actor
---@return table[]
function body:armour_from_2d20(actor)
  local dr, by_value, pieces = {}, {}, {}
  for _, region in ipairs(REGIONS_IN_2D20) do
    dr[region] = actor:dr("physical", FACE_IN_2D20[region])
  end
  for _, zone in ipairs(self.zones) do
    local value = dr[zone.region] or 0
    if value > 0 then
      if not by_value[value] then
        by_value[value] = { id = "armour", protection = value, zones = {} }
        pieces[#pieces + 1] = by_value[value]
      end
      table.insert(by_value[value].zones, zone.number)
    end
  end
  return pieces
end

---The `limbs=` option.
---@type Option
body.LIMBS_OPTION =
  { type = "list", suggests = sheets.keys(LIMBS), help = "The limbs used: `left_arm`, `arms`, `legs`, `none`..." }

---What a zone's number must be on a sheet.
---@type Shape
body.NUMBER_SHAPE = {
  wanted = "body-wants-zone",
  accepts = function(value)
    return math.type(value) == "integer" and value >= 1 and value <= ZONE_COUNT
  end,
}

return body
