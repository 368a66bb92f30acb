-- A system's own clock, in seconds: the field `seconds` of its state.

---@class lib.clock
local clock = { MINUTE = 60, HOUR = 3600, DAY = 86400, WEEK = 604800 }

local LONGEST_DAYS = 366
local UNITS = { m = clock.MINUTE, min = clock.MINUTE, h = clock.HOUR, d = clock.DAY, j = clock.DAY, w = clock.WEEK }

---@param ctx Context
---@param system string
---@return integer
function clock.now(ctx, system)
  return ctx:state_of(nil, system).seconds or 0
end

---@param ctx Context
---@param system string
---@param seconds integer
function clock.advance(ctx, system, seconds)
  ctx:state_of(nil, system).seconds = clock.now(ctx, system) + seconds
end

---Reads `90m`, `2h`, `1h30`, `3d` or `1w`.
---@param ctx Context
---@param word string
---@return integer seconds
function clock.read(ctx, word)
  local seconds = 0
  local spelt = word:lower():gsub("h(%d+)$", "h%1m")
  local rest = spelt:gsub("(%d%d?%d?%d?%d?%d?)(%a+)", function(count, unit)
    seconds = seconds + math.floor(tonumber(count) or 0) * (UNITS[unit] or 0)
    return UNITS[unit] and ""
  end)
  if rest ~= "" or seconds == 0 or seconds > LONGEST_DAYS * clock.DAY then
    ctx:fail("clock-misread", { word = word, days = LONGEST_DAYS })
  end
  return seconds
end

---Reads "1 d 2 h 30 min", rounded up to the minute.
---@param seconds integer
---@return Text|string
function clock.text(seconds)
  local minutes = math.ceil(seconds / clock.MINUTE)
  local text = "" ---@type Text|string
  for _, unit in ipairs { { "days", minutes // 1440 }, { "hours", minutes // 60 % 24 }, { "minutes", minutes % 60 } } do
    if unit[2] > 0 then
      text = text .. (text == "" and "" or " ") .. host.text("clock-" .. unit[1], { count = unit[2] })
    end
  end
  return text
end

---The word of a command that says how long.
---@type Word
clock.WORD = { id = "duration", type = "text", help = "How long: `10m`, `2h`, `3d` or `1w`." }

return clock
