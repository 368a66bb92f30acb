-- Who is in a fight and in what order, and the `combat` and `status` commands.
--
-- A fight is the field `fight` of its system's state, so it waits while another system is in play. A system may keep
-- more in it, and writes its own `next`.

---@class Fight
---@field round integer From 1.
---@field joined string[] Ids, in order of joining.
---@field order string[] Ids, in this round's order.
---@field turn string? The id of whoever is acting.

---@class lib.fight
local fight = {}

---@param ctx Context
---@param system string
---@return Fight? fight Nil if none is on.
function fight.current(ctx, system)
  return ctx:state_of(nil, system).fight
end

---The fight, for a command that makes no sense without one.
---@param ctx Context
---@param system string
---@return Fight
function fight.needed(ctx, system)
  local current = fight.current(ctx, system)
  if not current then ctx:fail("fight-none") end
  return current --[[@as Fight]]
end

---@generic T
---@param ids T[]
---@param id T?
---@return integer? place
function fight.place(ids, id)
  for place = 1, #ids do
    if ids[place] == id then return place end
  end
  return nil
end

---@param ids string[]
---@return table<string, boolean>
local function set_of(ids)
  local set = {}
  for place = 1, #ids do
    set[ids[place]] = true
  end
  return set
end

---The actors with these ids, less any who have left the game.
---@param ctx Context
---@param ids string[]
---@return Actor[]
function fight.actors(ctx, ids)
  local everyone, present, actors, seen = ctx.actors, {}, {}, 0
  for _, id in ipairs(ids) do
    while not present[id] and seen < #everyone do
      seen = seen + 1
      present[everyone[seen].id] = everyone[seen]
    end
    actors[#actors + 1] = present[id]
  end
  return actors
end

---The actor that the GM means by a word.
---@param ctx Context
---@param word string
---@return Actor
function fight.named(ctx, word)
  local ids = {}
  for index, actor in ipairs(ctx.actors) do
    ids[index] = actor.id
  end
  return ctx:find(ctx:pick(word, "actor", ids))
end

---Sets the order: highest score first, ties going to the next score and at last to who joined first.
---Whoever has no scores is left out.
---@param current Fight
---@param scores table<string, integer[]> By id.
function fight.rank(current, scores)
  local order, joined = {}, {}
  for place, id in ipairs(current.joined) do
    joined[id] = place
    order[#order + 1] = scores[id] and id or nil
  end
  table.sort(order, function(a, b)
    local ours, theirs = scores[a], scores[b]
    for index = 1, #ours do
      if ours[index] ~= theirs[index] then return ours[index] > theirs[index] end
    end
    return joined[a] < joined[b]
  end)
  current.order = order
end

---@class CombatRules
---@field system string
---@field options? table<string, Option> More options for `combat`.
---@field start fun(ctx: CommandContext, fight: Fight) Begins round 1: sets `order` and `turn`.
---@field join? fun(ctx: CommandContext, fight: Fight, actor: Actor, more: boolean?) Fits in a latecomer, who is last
---in `order`. `more` says that others follow.
---@field finish? fun(ctx: CommandContext, fight: Fight) Clears what lasts only for a fight.

---@param ctx CommandContext
---@param rules CombatRules
---@return Fight
local function start(ctx, rules)
  local current = { round = 1, joined = {}, order = {} }
  for _, actor in ipairs(ctx.args.who or ctx.actors) do
    if ctx.args.who or actor.side ~= "neutral" then table.insert(current.joined, actor.id) end
  end
  if #current.joined == 0 then ctx:fail("fight-nobody") end
  ctx:state_of(nil, rules.system).fight = current
  rules.start(ctx, current)
  return fight.needed(ctx, rules.system)
end

---@param ctx CommandContext
---@param rules CombatRules
---@param current Fight
local function join(ctx, rules, current)
  if not ctx.args.who then ctx:fail("fight-already-on") end
  local present, latecomers = set_of(current.joined), {}
  for _, actor in ipairs(ctx.args.who) do
    latecomers[#latecomers + 1], present[actor.id] = not present[actor.id] and actor or nil, true
  end
  for place, actor in ipairs(latecomers) do
    table.insert(current.joined, actor.id)
    table.insert(current.order, actor.id)
    ctx:say("fight-joins", { actor = actor })
    if rules.join then rules.join(ctx, current, actor, place < #latecomers) end
  end
end

---Gives a system `combat [WHO]` and `combat end`.
---@param rules CombatRules
function fight.define_combat(rules)
  host.command {
    id = "combat",
    system = rules.system,
    group = "fight",
    help = "Starts a fight, brings more people into it, or ends it.",
    example = { "combat party,scavs", "combat mole_rat", "combat end" },
    words = {
      { id = "action", choices = { "end" }, optional = true, help = "Ends the fight." },
      { id = "who", type = "actors", optional = true, help = "Who fights; by default, the party and the foes." },
    },
    options = rules.options,
    run = function(ctx)
      local current = fight.current(ctx, rules.system)
      if ctx.args.action then
        current = fight.needed(ctx, rules.system)
        if rules.finish then rules.finish(ctx, current) end
        ctx:state_of(nil, rules.system).fight = nil
        ctx:say("fight-over", { rounds = current.round })
        return { round = 0, order = {} }
      elseif current then
        join(ctx, rules, current)
      else
        current = start(ctx, rules)
      end
      return { round = current.round, order = current.order, turn = current.turn }
    end,
  }
end

---Those in this round's order, then the rest of the fight; or everyone, outside one.
---@param ctx Context
---@param current Fight?
---@return Actor[]
local function listed(ctx, current)
  if not current then return ctx.actors end
  local ids, ordered = { table.unpack(current.order) }, set_of(current.order)
  for _, id in ipairs(current.joined) do
    ids[#ids + 1] = not ordered[id] and id or nil
  end
  return fight.actors(ctx, ids)
end

---What follows an actor's name in `status`: a list of texts.
---@class StatusCells: { [integer]: any }
---@field items? PanelItem[] What to show in place of the texts, which only the GM would see.

---@param cells StatusCells
---@return PanelItem[]
local function items_of(cells)
  if cells.items then return cells.items end
  local items = {}
  for index, cell in ipairs(cells) do
    items[index] = { id = "cell_" .. index, label = "", value = cell, audience = "gm" }
  end
  return items
end

---@param ctx Context
---@param panel Panel
---@param current Fight?
---@param cells table<string, StatusCells> By id.
---@param standing table<string, string> By id.
local function fill_status(ctx, panel, current, cells, standing)
  local actors = listed(ctx, current)
  if current then
    local text = host.text("fight-round", { round = current.round })
    panel:add("heading", { id = "round", value = current.round, text = text, audience = "everyone" })
    panel:add("heading", { id = "next", label = "label-next", command = "next", text = "" })
  end
  if #actors == 0 then panel:add("heading", { id = "nobody", label = "fight-nobody" }) end
  local rows = {}
  for index, actor in ipairs(actors) do
    local id, items = actor.id, items_of(cells[actor.id])
    -- The order is everyone's, but not what stands in it.
    for _, item in ipairs(items) do
      item.audience = item.audience or "gm"
    end
    -- What has felled a foe is the GM's, but anyone can see that they are down.
    if not ctx.for_gm and actor.side ~= "party" and (standing[id] or "up") ~= "up" then
      table.insert(items, { id = "standing", label = "fight-standing-" .. standing[id], audience = "everyone" })
    end
    local mark = current and current.turn == id and "▶" or nil
    rows[index] = { id = id, label = actor, actor = actor, mark = mark, command = "show " .. id, items = items }
  end
  local grid = { id = "order", label = "column-name", rows = rows }
  panel:section { id = "order", title = "section-order", text = "", audience = "everyone", items = { grid } }
end

---@param word string
---@return StatusCells
local function standing_cells(word)
  local value = host.text("fight-standing-" .. word)
  return { items = { { id = "standing", label = "", value = value, audience = "everyone" } } }
end

---Gives a system `status`. `row` returns an actor's cells, and their entry in the result.
---@param system string
---@param fate fun(ctx: Context, actor: Actor): any, any Whether they can still fight, and whether they are dead.
---A simulation asks this of everyone twice a turn, so it should not need their sheet.
---@param row fun(ctx: Context, actor: Actor, fight: Fight?): StatusCells, table
function fight.define_status(system, fate, row)
  host.command {
    id = "status",
    system = system,
    group = "fight",
    help = "Shows everyone at a glance, in the order of the fight if one is on.",
    example = "status",
    options = { brief = { type = "flag", help = "Only who is up, down or dead." } },
    run = function(ctx)
      local current, cells, actors, standing = fight.current(ctx, system), {}, {}, {}
      local brief, heard, joined = ctx.args.brief, ctx.heard, current and set_of(current.joined)
      for _, actor in ipairs(ctx.actors) do
        local id = actor.id
        local up, dead = fate(ctx, actor)
        local word = dead and "dead" or up and "up" or "down"
        if not brief then
          cells[id], actors[id] = row(ctx, actor, current)
        elseif heard then
          cells[id] = standing_cells(word)
        end
        if not joined or joined[id] then standing[id] = word end
      end
      local turn, order = current and current.turn, current and current.order or {}
      local result = { round = current and current.round or 0, turn = turn, actors = actors, standing = standing }
      result.order = not brief and order or nil
      if not heard then return result end
      return ctx:show_status(result, function(panel)
        fill_status(ctx, panel, current, cells, standing)
      end)
    end,
  }
end

---A system's `prompt`: the round and whose turn it is.
---@param system string
---@return fun(ctx: Context): Text?
function fight.prompt(system)
  return function(ctx)
    local current = fight.current(ctx, system)
    local actor = current and fight.actors(ctx, { current.turn })[1]
    return current and host.text("fight-prompt", { round = current.round, actor = actor or "" })
  end
end

return fight
