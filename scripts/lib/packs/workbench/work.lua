-- What fitting, crafting and repairs share: perks, benches, materials, the test and the time.

local clock = require("lib.clock")
local data = require("lib.packs.workbench.data")
local gear = require("lib.packs.workbench.gear")
local tools = require("lib.packs.workbench.tools")

---@class workbench.work
local work = {}

---The perks of a list that an actor lacks, each with its rank.
---@param ctx Context
---@param actor Actor
---@param perks string[]?
---@return Text[]
function work.lacking_perks(ctx, actor, perks)
  local lacking = {}
  for _, word in ipairs(perks or {}) do
    local id, rank = gear.rated(word)
    local is_defined = ctx:is_defined(id)
    if (actor.perks[id] or 0) < rank or is_defined and not ctx:is_on(id) then
      local name = is_defined and ctx:rule_name(id) or id
      table.insert(lacking, host.text(word:find("%d") and "{perk} {rank}" or "{perk}", { perk = name, rank = rank }))
    end
  end
  return lacking
end

---@param ctx Context
---@param counts table<string, integer>
---@return Text[]
function work.list(ctx, counts)
  local texts = {}
  for id, count in pairs(counts) do
    local args = { item = ctx:sample(id), count = count }
    if count > 0 then table.insert(texts, host.text(count > 1 and "{item} ×{count}" or "{item}", args)) end
  end
  return texts
end

---What some actors lack between them, with the loot.
---@param ctx Context
---@param actors Actor[]
---@param needs table<string, integer>
---@return table<string, integer>
function work.shortfall(ctx, actors, needs)
  local short, loot = {}, {}
  for _, thing in ipairs(ctx:things("loot")) do
    if thing.plain then loot[thing.id] = thing.count end
  end
  for id, count in pairs(needs) do
    count = count - (loot[id] or 0)
    for _, actor in ipairs(actors) do
      count = count - actor:count(id)
    end
    short[id] = count > 0 and count or nil
  end
  return short
end

---@param ctx Context
---@param actors Actor[]
---@param needs table<string, integer>
function work.need_materials(ctx, actors, needs)
  local short, words = work.shortfall(ctx, actors, needs), {}
  for id, count in pairs(short) do
    table.insert(words, id .. " " .. count)
  end
  if #words == 0 then return end
  ctx:refuse("workbench-lacks", { actor = actors[1], id = actors[1].id, items = work.list(ctx, short), words = words })
end

---@param ctx Context
---@param actors Actor[] Each gives what those before them lack, and the loot comes last.
---@param needs table<string, integer>
function work.use_up(ctx, actors, needs)
  local used = {}
  for id, count in pairs(needs) do
    for _, actor in ipairs(actors) do
      local share = math.min(count - (used[id] or 0), actor:count(id))
      if share > 0 then
        actor:give(id, -share)
        used[id] = (used[id] or 0) + share
      end
    end
    for _, thing in ipairs(gear.held(ctx, "loot", id)) do
      local share = thing.plain and math.min(count - (used[id] or 0), thing.count) or 0
      if share > 0 then
        thing:remove(share)
        used[id] = (used[id] or 0) + share
      end
    end
  end
  if next(used) then ctx:say("workbench-uses", { items = work.list(ctx, used) }) end
end

---Takes the GM's word on the benches at hand, if the command has it.
---@param ctx CommandContext
function work.note_benches(ctx)
  if not ctx.args.bench then return end
  local known, benches = { "all", "none", table.unpack(data.get(ctx, "benches", "words")) }, {}
  for _, word in ipairs(ctx.args.bench) do
    table.insert(benches, ctx:pick(word, "bench", known))
  end
  if #benches == 0 then benches = { "none" } end
  gear.state(ctx, nil).benches = not gear.index(benches, "all") and benches or nil
end

---What a bench adds to the difficulty: 0 if it is at hand, 1 if a tool stands in for it, and nil if neither.
---@param ctx Context
---@param actor Actor
---@param bench string
---@return integer?
function work.bench_penalty(ctx, actor, bench)
  local benches = gear.state(ctx, nil).benches
  if not benches or bench == "cooking" or gear.index(benches, bench) then return 0 end
  for _, tool in ipairs(tools.working(ctx, actor)) do
    if tool.flags.portable_bench then return 1 end
  end
  return nil
end

---@param ctx Context
---@param actor Actor
---@param bench string
---@return integer penalty
function work.need_bench(ctx, actor, bench)
  local penalty = work.bench_penalty(ctx, actor, bench)
  if not penalty then ctx:refuse("workbench-no-bench", { bench = host.name(bench), id = bench }) end
  return penalty or 0
end

---@param ctx Context
---@param actor Actor
function work.need_leisure(ctx, actor)
  if ctx.in_combat then ctx:refuse("workbench-in-combat") end
  if actor.life ~= "up" then ctx:refuse("is-down", { actor = actor }) end
end

---An INT test, with what the GM has typed for it.
---@param ctx CommandContext
---@param actor Actor
---@param test table Its `action`, `skill` and `difficulty`, and any `complication_range` or `extra_action`.
---@return table
function work.test(ctx, actor, test)
  return ctx:run_test {
    actor = actor,
    action = test.action,
    skill = "intelligence+" .. test.skill,
    difficulty = test.difficulty,
    complication_range = test.complication_range,
    extra_action = test.extra_action,
    assistants = ctx.args.assist,
    buy = ctx.args.buy,
    successes = ctx.args.successes,
    complications = ctx.args.complications,
    luck = ctx.args.luck,
  }
end

---How long a job took: AP may halve the time of a pass, and complications then add to it.
---@param ctx Context
---@param outcome table
---@param job { actor: Actor, work: string, item: string }
---@param minutes integer
---@param per_complication integer
---@return integer
function work.minutes(ctx, outcome, job, minutes, per_complication)
  if outcome.passed then ctx:announce("workbench.passed", job) end
  local is_halved = outcome.passed and ctx:took("work_fast")
  return (is_halved and minutes // 2 or minutes) + per_complication * outcome.complications
end

---@param ctx Context
---@param minutes integer
function work.pass_time(ctx, minutes)
  if minutes == 0 then return end
  ctx:say("workbench-takes", { length = clock.text(minutes * clock.MINUTE) })
  if ctx:setting("workbench_moves_clock") and not ctx.in_combat then ctx:run("time", minutes .. "min") end
end

return work
