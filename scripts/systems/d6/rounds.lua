-- Initiative, turns and waiting.

local actions = require "systems.d6.actions"
local code = require "systems.d6.code"
local fight = require "lib.fight"
local roll = require "systems.d6.roll"
local sheet = require "systems.d6.sheet"
local tables = require "systems.d6.tables"
local wounds = require "systems.d6.wounds"

local TIE_BREAKERS = { "perception", "search", "reflexes", "dodge" }

local IDLE = {}

local QUICKENING = {}
for id, item in pairs(tables.items) do
  QUICKENING[#QUICKENING + 1] = item.initiative and id or nil
end

local ORDER = { type = "actors", help = "The order of the round, where it is obvious; the others follow." }

---@param ctx Context
---@param who D6Character
---@return integer
local function roll_initiative(ctx, who)
  local order = { who = who, kind = "initiative", skill = "perception", dice = {} }
  order.code = sheet.code(ctx, who, "perception")
  for _, id in ipairs(QUICKENING) do
    if sheet.owns(who, id) then table.insert(order.dice, { id, tables.items[id].initiative }) end
  end
  return roll.aloud(ctx, roll.pool(ctx, order), who.actor).total
end

---@param ctx Context
---@param current D6Fight
---@param given Actor[]? The GM's order.
local function rank(ctx, current, given)
  local rolled = not given and (current.method or ctx:setting("initiative_method")) == "rolled"
  local scores = {}
  for _, actor in ipairs(fight.actors(ctx, current.joined)) do
    local who = sheet.of(ctx, actor, { skills = TIE_BREAKERS })
    local own = { rolled and not wounds.of(ctx, actor).down and roll_initiative(ctx, who) or 0 }
    for place, id in ipairs(TIE_BREAKERS) do
      own[place + 1] = code.rank((sheet.code(ctx, who, id)))
    end
    scores[actor.id] = own
  end
  for place, actor in ipairs(given or {}) do
    if not scores[actor.id] then ctx:fail("d6-not-fighting", { actor = actor, id = actor.id }) end
    scores[actor.id][1] = #given + 1 - place
  end
  fight.rank(current, scores)
end

---Those who have yet to act.
---@param ctx Context
---@param current D6Fight
---@return Actor[] due In order.
---@return Actor? waiting The worst in rank of those who wait.
local function still_to_act(ctx, current)
  local ids, due, waiting = {}, {}, nil
  for _, id in ipairs(current.order) do
    ids[#ids + 1] = not (current.acts[id] or IDLE).done and id or nil
  end
  for _, actor in ipairs(fight.actors(ctx, ids)) do
    local able, waits = not wounds.of(ctx, actor).down, (current.acts[actor.id] or IDLE).waiting
    due[#due + 1], waiting = able and not waits and actor or nil, able and waits and actor or waiting
  end
  return due, waiting
end

---@param ctx Context
---@param current D6Fight
---@param actor Actor?
---@param words string
local function give_turn(ctx, current, actor, words)
  current.turn = actor and actor.id
  if not actor then
    ctx:say("d6-nobody-able")
    return
  end
  actions.of(ctx, actor).waiting = nil
  ctx:say(words, { actor = actor })
  ctx:announce("d6.turn", { actor = actor })
end

---@param ctx Context
---@param current D6Fight
---@param given Actor[]?
local function begin_round(ctx, current, given)
  current.acts = {}
  ctx:say("fight-round", { round = current.round })
  if given or current.round == 1 or ctx:setting("initiative_each_round") then rank(ctx, current, given) end
  ctx:announce("d6.round", { round = current.round })
  local due = still_to_act(ctx, current)
  ctx:say("d6-order", { actors = due })
  give_turn(ctx, current, due[1], "fight-turn")
end

---@param ctx Context
---@param current D6Fight
---@param due Actor?
---@param waiting Actor?
---@param given Actor[]?
---@return table result
local function advance(ctx, current, due, waiting, given)
  if due or waiting then
    give_turn(ctx, current, due or waiting, due and "fight-turn" or "d6-last-chance")
  else
    wounds.wear_off(ctx, current.round)
    current.round = current.round + 1
    begin_round(ctx, current, given)
  end
  return { round = current.round, turn = current.turn }
end

fight.define_combat {
  system = "d6",
  options = {
    order = ORDER,
    initiative = { choices = { "rolled", "quick" }, help = "Whether Perception is rolled, or only compared." },
  },
  start = function(ctx, current)
    ---@cast current D6Fight
    current.method = ctx.args.initiative
    begin_round(ctx, current, ctx.args.order)
  end,
  finish = function(ctx)
    wounds.wear_off(ctx)
  end,
}

host.command {
  id = "next",
  system = "d6",
  group = "fight",
  help = "Ends the turn. After the last one, a new round of 5 seconds begins.",
  example = { "combat order=ada", "wait", "next ada", "next" },
  words = { { id = "actor", type = "actor", optional = true, help = "Someone who was waiting, and now steps in." } },
  options = { order = ORDER },
  run = function(ctx)
    local current, actor = fight.needed(ctx, "d6"), ctx.args.actor
    ---@cast current D6Fight
    local acts = actions.of(ctx, fight.actors(ctx, { current.turn })[1])
    if acts then acts.done = true end
    local due, waiting = still_to_act(ctx, current)
    if ctx.args.order and (due[1] or waiting) then
      ctx:fail("d6-order-too-soon")
    elseif not actor then
      return advance(ctx, current, due[1], waiting, ctx.args.order)
    elseif not (current.acts[actor.id] or {}).waiting then
      ctx:fail("d6-not-waiting", { actor = actor })
    elseif actor ~= waiting then
      ctx:refuse("d6-worst-first", { actor = waiting or actor })
    end
    give_turn(ctx, current, actor, "fight-turn")
    return { round = current.round, turn = current.turn }
  end,
}

host.command {
  id = "wait",
  system = "d6",
  group = "fight",
  help = "Puts off this turn until `next NAME`, or until the end of the round.",
  example = { "combat order=ada", "wait", "next ada" },
  run = function(ctx)
    local current = fight.needed(ctx, "d6") --[[@as D6Fight]]
    local actor = actions.actor(ctx)
    local acts = actions.of(ctx, actor) --[[@as D6Acts]]
    if acts.count then ctx:fail("d6-already-declared", { actor = actor }) end
    acts.waiting = true
    local due = still_to_act(ctx, current)[1]
    if not due then ctx:fail("d6-nobody-to-wait-for", { actor = actor }) end
    ctx:say("d6-waits", { actor = actor, id = actor.id })
    return advance(ctx, current, due)
  end,
}

host.command {
  id = "declare",
  system = "d6",
  group = "fight",
  help = "Declares the actions of this turn, moves included. Each one past the first costs 1D on every roll.",
  example = { "combat", "declare 2 reserve=1" },
  words = { { id = "actions", type = "integer", min = 0, max = 99, help = "How many actions they take now." } },
  options = { reserve = { type = "integer", min = 0, max = 99, default = 0, help = "Defences kept for later." } },
  run = function(ctx)
    fight.needed(ctx, "d6")
    local actor = actions.actor(ctx)
    local acts = actions.declare(ctx, actor, ctx.args.actions, ctx.args.reserve)
    local penalty = math.max(0, acts.count - 1)
    ctx:say("d6-declares", { actor = actor, count = acts.count, dice = penalty })
    return { actions = acts.count, penalty = penalty }
  end,
}

host.command {
  id = "move",
  system = "d6",
  group = "fight",
  help = "Moves: one action for each Move, and none for half a Move or less.",
  example = "move ada 12",
  words = {
    { id = "actor", type = "actor", optional = true, help = "Who moves; by default, whoever's turn it is." },
    { id = "metres", type = "integer", min = 0, max = 9999, help = "How far." },
  },
  options = {
    actions = { type = "integer", min = 1, max = 99, help = "The actions that they declare for this turn." },
  },
  run = function(ctx)
    local actor, metres = actions.actor(ctx, ctx.args.actor), ctx.args.metres
    local move = math.max(1, sheet.number(sheet.of(ctx, actor), "move"))
    local count = 2 * metres <= move and 0 or math.ceil(metres / move)
    actions.need_able(ctx, actor)
    if count > 0 or ctx.args.actions then actions.take(ctx, actor, { declared = ctx.args.actions, count = count }) end
    ctx:say("d6-moves", { actor = actor, metres = metres, count = count })
    return { actions = count }
  end,
}
