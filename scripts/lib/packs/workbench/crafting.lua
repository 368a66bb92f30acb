-- `craft`.

local data = require("lib.packs.workbench.data")
local gear = require("lib.packs.workbench.gear")
local recap = require("lib.packs.recap")
local recipes = require("lib.packs.workbench.recipes")
local upkeep = require("lib.packs.workbench.upkeep")
local work = require("lib.packs.workbench.work")

---@class workbench.crafting
local crafting = {}

---@param actor Actor
---@param recipe workbench.Recipe
---@return integer
local function difficulty(actor, recipe)
  return math.max(0, recipe.complexity - actor:skill(recipe.skill))
end

---All that keeps an actor from making something.
---@param ctx CommandContext
---@param actor Actor
---@param recipe workbench.Recipe
---@return Text[]
local function obstacles(ctx, actor, recipe)
  local lacking = work.list(ctx, work.shortfall(ctx, { actor }, recipe.needs))
  if #lacking > 0 and not ctx.args.all then return lacking end
  for _, perk in ipairs(work.lacking_perks(ctx, actor, recipe.perks)) do
    table.insert(lacking, perk)
  end
  if not recipes.is_known(ctx, actor, recipe) then table.insert(lacking, host.text("craft-the-recipe")) end
  if not work.bench_penalty(ctx, actor, recipe.bench) then
    table.insert(lacking, host.text("craft-bench", { bench = host.name(recipe.bench) }))
  end
  return lacking
end

---@param ctx CommandContext
---@param actor Actor
---@param all table<string, workbench.Recipe>
---@return string[] makeable
local function list(ctx, actor, all)
  local ids, rows, others = {}, {}, {}
  for id, recipe in pairs(all) do
    local lacking = obstacles(ctx, actor, recipe)
    local hardness = difficulty(actor, recipe) + (work.bench_penalty(ctx, actor, recipe.bench) or 0)
    local test = host.text("craft-test", { skill = host.name(recipe.skill), difficulty = hardness })
    local typed = "  " .. host.text("id-as-typed", { id = id })
    if #lacking == 0 then
      table.insert(ids, id)
      table.insert(rows, { typed, test, work.list(ctx, recipe.needs) })
    elseif ctx.args.all then
      table.insert(others, { typed, test, host.text("workbench-needs", { what = lacking }, "faint") })
    end
  end
  ctx:say(#ids > 0 and "craft-can-make" or "craft-nothing", { actor = actor })
  if #rows > 0 then ctx:say(host.grid(rows)) end
  if #others > 0 then
    ctx:say("craft-not-yet")
    ctx:say(host.grid(others))
  end
  return ids
end

---@param ctx CommandContext
---@param all table<string, workbench.Recipe>
---@return table
local function list_for_all(ctx, all)
  local actors = ctx.args.actor and { ctx.args.actor }
    or gear.filter(ctx.actors, function(actor)
      return actor.kind == "pc" and actor.life ~= "dead"
    end)
  if #actors == 0 then ctx:fail("craft-nobody") end
  local by_actor, ids = {}, {}
  for _, actor in ipairs(actors) do
    by_actor[actor.id] = list(ctx, actor, all)
    for _, id in ipairs(by_actor[actor.id]) do
      if not gear.index(ids, id) then table.insert(ids, id) end
    end
  end
  if not ctx.args.all then ctx:say(host.text("craft-how-to-see-all", { actor = actors[1].id }, "faint")) end
  return { recipes = ids, actors = by_actor }
end

---@param ctx CommandContext
---@return table
function crafting.craft(ctx)
  work.note_benches(ctx)
  local actor, all = ctx.args.actor, recipes.all(ctx)
  if not actor or not ctx.args.recipe then return list_for_all(ctx, all) end
  local recipe = all[ctx:pick(ctx.args.recipe, "recipe", recipes.ids(all))]
  local product = ctx:sample(recipe.makes)

  work.need_leisure(ctx, actor)
  local lacking = work.lacking_perks(ctx, actor, recipe.perks)
  if #lacking > 0 then ctx:refuse("craft-needs-perks", { actor = actor, perks = lacking, item = product }) end
  if not recipes.is_known(ctx, actor, recipe) then
    ctx:refuse("craft-unknown", { actor = actor, id = actor.id, recipe = recipe.id })
  end
  local penalty = work.need_bench(ctx, actor, recipe.bench)
  work.need_materials(ctx, { actor }, recipe.needs)

  local test = { action = "craft", skill = recipe.skill, difficulty = difficulty(actor, recipe) + penalty }
  local outcome, kind = work.test(ctx, actor, test), recipe.bench == "cooking" and "cook" or "craft"
  local job = { actor = actor, work = "craft", item = recipe.makes }
  local usual, delay = data.get(ctx, kind .. "_minutes"), data.get(ctx, kind .. "_complication_minutes")
  outcome.minutes, outcome.item = work.minutes(ctx, outcome, job, usual, delay), recipe.makes
  outcome.made = outcome.passed and recipe.count or 0

  local is_wasted = recipe.bench == "cooking" or recipe.bench == "chemistry"
  if outcome.passed or is_wasted then work.use_up(ctx, { actor }, recipe.needs) end
  if outcome.passed then
    actor:give(recipe.makes, recipe.count)
    local made = work.list(ctx, { [recipe.makes] = recipe.count })
    ctx:say("craft-done", { actor = actor, item = made, count = actor:count(recipe.makes) })
    outcome.recap = recap("recap-made", { actor = actor, item = made })
    if product.kind == "chem" and actor:has("chemist") and ctx:is_on("chemist") then
      upkeep.add_potent(ctx, actor, recipe.makes, recipe.count)
      ctx:say("craft-potent")
    end
  else
    ctx:say(is_wasted and "craft-wasted" or "craft-failed")
  end
  work.pass_time(ctx, outcome.minutes)
  return outcome
end

return crafting
