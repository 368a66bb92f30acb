-- The GM's last word on an actor's state: `heal` and `mark`.

local body = require "lib.body"
local character = require "systems.1d6.character"
local data = require "systems.1d6.data"
local points = require "lib.points"
local rounds = require "systems.1d6.rounds"
local sheets = require "lib.sheets"
local wounds = require "systems.1d6.wounds"

host.command {
  id = "heal",
  system = "1d6",
  group = "healing",
  help = "Restores EP at once. What is amputated stays so.",
  example = { "heal party", "heal ada at=5" },
  words = { { id = "who", type = "actors", help = "Who is healed." } },
  options = { at = { type = "text", help = "Only this zone." } },
  run = function(ctx)
    local only, healed = ctx.args.at and data.body:pick(ctx, ctx.args.at), 0
    for _, actor in ipairs(ctx.args.who) do
      local who = character.of(ctx, actor)
      ctx:say(who.state.dead and "body-already-dead" or "body-heals", { actor = actor })
      for _, zone in ipairs(who.state.dead and {} or only and { only } or data.body.zones) do
        if who:recorded("damage", zone.id) then healed = healed + wounds.set_endurance(who, zone, math.maxinteger) end
      end
    end
    return { healed = healed }
  end,
}

---@param ctx CommandContext
---@param who s1d6.character
local function mark(ctx, who)
  local args, current = ctx.args, rounds.fight_of(who)
  for _, flag in ipairs { "prone", "dead" } do
    if args[flag] ~= nil then who.state[flag] = args[flag] or nil end
  end
  if args.kind then sheets.edit(ctx, who.actor, character.SHEETS, function(sheet)
    sheet.kind = args.kind
  end) end
  if args.prone == false and current then current.floored[who.actor.id] = nil end
  if args.fainted then
    wounds.faint(who)
  elseif args.fainted == false then
    who.state.faint_ends = nil
  end
  local zone = args.at and data.body:pick(ctx, args.at)
  if zone and args.lost ~= nil then
    who:record("lost", zone.id, args.lost or nil)
    who:record("damage", zone.id, nil)
  end
  if zone and args.ep and who:recorded("lost", zone.id) then
    ctx:fail("body-zone-lost", { actor = who.actor, zone = body.label(zone) })
  elseif zone and args.ep then
    wounds.set_endurance(who, zone, args.ep)
  end
  if args.ip and not current then
    ctx:fail("points-not-fighting", { actor = who.actor, id = who.actor.id })
  elseif args.ip and current then
    current.points[who.actor.id] = args.ip
  end
end

host.command {
  id = "mark",
  system = "1d6",
  group = "healing",
  help = "Sets an actor's state by hand.",
  example = { "mark ada at=5 ep=3", "mark scav_1 fainted=no" },
  words = { { id = "who", type = "actors", help = "Whose state." } },
  options = {
    at = { type = "text", help = "The zone that `ep` or `lost` is about." },
    ep = { type = "integer", min = -1000, max = 1000, help = "Its EP." },
    lost = { type = "flag", help = "Whether it is amputated." },
    ip = { type = "integer", min = 0, max = 1000, help = "Their IP in this round." },
    kind = { choices = character.KINDS, help = "What they are. This changes their sheet." },
    prone = { type = "flag", help = "Whether they are on the ground." },
    fainted = { type = "flag", help = "Whether they have fainted." },
    dead = { type = "flag", help = "Whether they are dead." },
  },
  run = function(ctx)
    if (ctx.args.at ~= nil) ~= (ctx.args.ep ~= nil or ctx.args.lost ~= nil) then ctx:fail("in1d6-mark-zone") end
    ctx:say("body-marked", { actors = ctx.args.who })
    for _, actor in ipairs(ctx.args.who) do
      mark(ctx, character.of(ctx, actor))
    end
    points.move_on(ctx, rounds.RULES, true)
    return { names = ctx.args.who }
  end,
}
