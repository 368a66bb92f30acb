-- A character's tests: what they add to the dice, and simple, cumulative and opposed tests.

local data = require "systems.3d6.data"
local lists = require "lib.systems.lists"
local narration = require "lib.systems.narration"
local roll = require "systems.3d6.roll"
local words = require "systems.3d6.words"

local ORGAN_PENALTY = 2

---What a test calls on.
---@class s3d6.Call
---@field action string
---@field skill string? With none, it is a test of the characteristic.
---@field characteristic string? By default, the skill's.
---@field score integer? In place of the sheet's.
---@field mod integer?
---@field pain integer? The penalty for painful limbs.
---@field sight boolean? Whether lost eyes count.
---@field resisting boolean? It resists harm, and so is no action.

---@class s3d6.trial
local trial = {}

---The options of every command that makes a test, added to its own.
---@param options table<string, Option>
---@return table<string, Option>
function trial.with_options(options)
  options.mod = { type = "integer", min = -1000, max = 1000, help = "A modifier for the circumstances." }
  options.reroll = { choices = { "never", "if_failing", "always" }, help = "When a double 6 is re-rolled." }
  options.total = { type = "integer", min = -1000, max = 1000, help = "The total that a player announces." }
  options.ones = { type = "integer", min = 0, max = 3, help = "With `total`: how many dice show 1." }
  options.sixes = { type = "integer", min = 0, max = 3, help = "With `total`: how many dice show 6." }
  return options
end

---Applies those options to a side.
---@param ctx CommandContext
---@param side s3d6.Side
---@return s3d6.Side
function trial.as_typed(ctx, side)
  local args = ctx.args
  if (args.ones or args.sixes) and not args.total then
    ctx:fail("sum-needs-total")
  elseif (args.ones or 0) + (args.sixes or 0) > 3 then
    ctx:fail("in3d6-too-many-dice")
  end
  lists.add_part(side.parts, "modifiers", args.mod)
  side.policy = args.reroll
  side.announced = args.total and { total = args.total, ones = args.ones, sixes = args.sixes }
  return side
end

---@param who s3d6.character
---@param call s3d6.Call
---@return s3d6.Side
function trial.side(who, call)
  local ctx, skill = who.ctx, call.skill
  local characteristic = call.characteristic or skill and who:link(skill)
  local side = { actor = who.actor, action = call.action, skill = skill, score = data.grades.novice, parts = {} }
  if skill then
    side.score = call.score or who:skill(skill)
    table.insert(side.parts, { skill, side.score })
  end
  if characteristic then
    local halved = not skill and ctx:setting("characteristic_test") == "half_score"
    table.insert(
      side.parts,
      { characteristic, halved and who:score(characteristic) // 2 or who:modifier(characteristic) }
    )
  end
  if not call.resisting or ctx:setting("wounds_affect_resistance") then
    lists.add_part(side.parts, "wounds", -who:wound_penalty())
  end
  local ears = skill == "listen" and who.harm.ears or 0
  local eyes = (skill == "observe" or call.sight) and who.harm.eyes or 0
  lists.add_part(side.parts, "lost_senses", -ORGAN_PENALTY * (ears + eyes))
  lists.add_part(side.parts, "pain", -(call.pain or 0))
  lists.add_part(side.parts, "modifiers", call.mod)
  return side
end

---Passes a difficulty round the rules.
---@param ctx Context
---@param side s3d6.Side
---@param base integer
---@return integer
function trial.difficulty(ctx, side, base)
  return ctx:modify("3d6.difficulty", base, { actor = side.actor, action = side.action, skill = side.skill })
end

---A test under a heading.
---@param ctx Context
---@param title any
---@param side s3d6.Side
---@param base integer The difficulty, before other rules.
---@return s3d6.Outcome
function trial.simple(ctx, title, side, base)
  local difficulty = trial.difficulty(ctx, side, base)
  ctx:say("sum-heading", { title = title, difficulty = difficulty })
  return (roll.against(ctx, side, difficulty))
end

---A characteristic test that resists harm. Nobody is asked about re-rolls, since many may come in a row.
---@param who s3d6.character
---@param action string
---@param characteristic string
---@param difficulty integer
---@return s3d6.Outcome
function trial.resist(who, action, characteristic, difficulty)
  local side = trial.side(who, { action = action, characteristic = characteristic, resisting = true })
  side.policy = who.ctx:setting("reroll_policy")
  return trial.simple(who.ctx, { who.actor, words.text(who.ctx, "in3d6-test-" .. action) }, side, difficulty)
end

---Repeats a test until its points reach a goal, a catastrophe ends it, or the tries run out.
---@param ctx Context
---@param side s3d6.Side
---@param difficulty integer
---@param task { need: integer, have: integer, tries: integer? }
---@return { passed: boolean, points: integer, attempts: integer?, catastrophic: boolean }
function trial.cumulative(ctx, side, difficulty, task)
  -- Progress is kept in the game's state, where exact odds can merge the attempts that leave it the same.
  local state = ctx:state_of(nil, "3d6")
  -- For the same reason, the rule counts attempts only if they have a limit.
  state.task = { points = task.have, attempts = task.tries and 0 }
  local attempt, told = narration.aside(ctx, function()
    local outcome = roll.against(ctx, side, difficulty)
    local points, attempts = state.task.points + outcome.points, state.task.attempts and state.task.attempts + 1
    local catastrophic = outcome.level == "catastrophic"
    state.task = { points = points, attempts = attempts }
    if not catastrophic and points < task.need and not (task.tries and attempts >= task.tries) then return nil end
    state.task = nil
    return {
      passed = not catastrophic and points >= task.need,
      points = catastrophic and ctx:setting("catastrophe_loses_points") and 0 or points,
      attempts = attempts,
      catastrophic = catastrophic,
    }
  end)
  local result = ctx:stage(attempt)
  result.attempts = result.attempts or told.runs
  local report = { points = result.points, need = task.need, attempts = result.attempts }
  local verdict = result.passed and "in3d6-task-done"
    or result.catastrophic and "in3d6-task-ruined"
    or "in3d6-task-open"
  words.detail(ctx, verdict, report, result.passed and "good" or "bad")
  return result
end

---Above 0 if the first throw wins, below if the second does.
---@param first s3d6.Throw
---@param second s3d6.Throw
---@return integer
local function compare(first, second)
  local ranks = { catastrophic = -1, failure = -1, heroic = 1 }
  local ours, theirs = ranks[first.forced] or 0, ranks[second.forced] or 0
  if ours == 0 and theirs == 0 then return first.total - second.total end
  return ours - theirs
end

---@param ctx Context
---@param side s3d6.Side
---@return s3d6.Throw
local function throw_opposed(ctx, side)
  local throw, sum = roll.throw(ctx, side, nil)
  words.opposed_throw(ctx, side.actor, sum, throw)
  return throw
end

---Both sides roll, the initiator first. The outcome is the initiator's; `winner_level` is the winner's level.
---@param ctx Context
---@param side s3d6.Side
---@param rival s3d6.Side
---@return table
function trial.opposed(ctx, side, rival)
  local tie_goes = ctx:setting("opposed_tie")
  return ctx:stage(function()
    local ours, theirs = throw_opposed(ctx, side), throw_opposed(ctx, rival)
    local lead = compare(ours, theirs)
    if lead == 0 and tie_goes == "reroll" then
      words.detail(ctx, "sum-tie", nil, "warning")
      -- Announced totals would only tie again: the players must roll.
      local told = side.announced or rival.announced
      return told and { total = ours.total, margin = 0, passed = false, tie = true } or nil
    end
    local won = lead > 0 or lead == 0 and tie_goes == "initiator"
    local winner, loser = won and ours or theirs, won and theirs or ours
    local margin = math.max(0, winner.total - loser.total)
    local best = roll.outcome(winner.total, margin, winner.forced == "heroic" and "heroic" or roll.level_of(margin))
    local name = (won and side or rival).actor or host.name(won and "initiator" or "opponent")
    words.detail(ctx, "sum-wins", { actor = name, margin = margin, verdict = best })
    local outcome = won and best or roll.outcome(ours.total, -margin, "failure")
    roll.announce(ctx, side, outcome)
    return { total = ours.total, margin = outcome.margin, passed = won, tie = false, winner_level = best.level }
  end)
end

return trial
