-- The game's clock in seconds, with those that a system's rounds have added: the field `seconds` of its state.

local fight = require "lib.fight"

---@class lib.clock
local clock = { MINUTE = 60, HOUR = 3600, DAY = 86400, WEEK = 604800 }

---@param ctx Context
---@param system string
---@return integer
function clock.now(ctx, system)
  return ctx.time.elapsed * clock.MINUTE + (ctx:state_of(nil, system).seconds or 0)
end

---@param ctx Context
---@param system string
---@param seconds integer
function clock.advance(ctx, system, seconds)
  local state = ctx:state_of(nil, system)
  state.seconds = (state.seconds or 0) + seconds
end

---Lets the time that was typed go by, and tells the system's `time.passed` handler how it is spent.
---@param ctx CommandContext
---@param system string
---@param plan table Plain data.
---@return table
function clock.spend(ctx, system, plan)
  local state = ctx:state_of(nil, system)
  state.plan = plan
  local result = ctx:run("time", ctx.args.length)
  state.plan = nil
  return result
end

---A system's `time.passed` handler. `plan` is what `clock.spend` was given, or else empty.
---@param system string
---@param pass fun(ctx: Context, seconds: integer, plan: table)
---@return fun(ctx: AnyContext)
function clock.handler(system, pass)
  return function(ctx)
    -- A system that only rolls 2d20's tests hears of time too, but keeps no wounds.
    if ctx.system ~= system then return end
    if fight.current(ctx, system) then ctx:refuse("clock-in-fight") end
    pass(ctx, ctx.minutes * clock.MINUTE, ctx:state_of(nil, system).plan or {})
  end
end

---A length of time, rounded up to the minute.
---@param seconds integer
---@return Text|string
function clock.text(seconds)
  local minutes = math.ceil(seconds / clock.MINUTE)
  local text = "" ---@type Text|string
  for _, unit in ipairs { { "days", minutes // 1440 }, { "hours", minutes // 60 % 24 }, { "minutes", minutes % 60 } } do
    if unit[2] > 0 then
      text = text .. (text == "" and "" or " ") .. host.text("length-" .. unit[1], { count = unit[2] })
    end
  end
  return text
end

---The word of a command that says how long.
---@type Word
clock.WORD = { id = "length", type = "rest", help = "How long: `10m`, `1h30` or `7d`." }

return clock
