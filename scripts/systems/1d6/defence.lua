-- An attack or a spell against whatever its target does about it: nothing, a dive, or an opposed test.

local data = require "systems.1d6.data"
local roll = require "systems.1d6.roll"
local rounds = require "systems.1d6.rounds"
local trial = require "systems.1d6.trial"

local LIMBS = { dodge = { "legs" }, parry = { "right_arm" } }

---@class s1d6.Threat
---@field title Text
---@field side s1d6.Side
---@field victim s1d6.character
---@field base integer The difficulty with no defence.
---@field raises SumPart[] What else makes it harder.
---@field defence string? `dodge`, `parry` or `dive`.
---@field rival s1d6.Side? A defence that the caller has made and paid for.
---@field willing boolean? The victim wants it, so an earlier dive does not count.
---@field keeps_total boolean?

---@class s1d6.defence
local defence = {}

---The options of the commands that can be defended against, added to their own.
---@param options table<string, Option>
---@return table<string, Option>
function defence.with_options(options)
  options.d = { type = "text", help = "The difficulty when there is no defence." }
  options.cover = { type = "integer", min = 0, max = 1000, help = "What the target's cover adds." }
  options.vs_skill = { type = "text", help = "A skill that helps the defence, or another pair." }
  return trial.with_rival_options(options)
end

---@param victim s1d6.character
---@param action string `dodge` or `parry`.
---@param pair string[]
---@param skill string?
---@return s1d6.Side
function defence.side(victim, action, pair, skill)
  return trial.side(victim, { action = action, pair = pair, skill = skill, limbs = LIMBS[action] })
end

---The dive that protects the victim this round, rolled now if it is declared now.
---@param ctx CommandContext
---@param threat s1d6.Threat
---@return { total: integer, cover: integer }?
local function dive_of(ctx, threat)
  local victim = threat.victim
  local current = rounds.fight_of(victim)
  local dive = current and not threat.willing and current.dives[victim.actor.id]
  if dive or threat.defence ~= "dive" then return dive or nil end
  rounds.react(victim, "dive", data.costs.action)
  local side, cover = trial.as_typed(ctx, rounds.dive_side(victim, ctx.args.vs_skill), "vs_"), ctx.args.cover or 0
  return { total = rounds.dive(victim, side, cover), cover = cover }
end

---@param ctx CommandContext
---@param threat s1d6.Threat
---@return s1d6.Side?
local function parry_or_dodge(ctx, threat)
  local victim, action = threat.victim, threat.defence
  if not (action and LIMBS[action]) then return nil end
  rounds.react(victim, action, data.costs[action])
  return defence.side(victim, action, trial.read(victim, ctx.args.vs_skill or "", data.default_pairs[action]))
end

---@param ctx CommandContext
---@param threat s1d6.Threat
---@return s1d6.Outcome
function defence.resolve(ctx, threat)
  if not (threat.defence or threat.rival) and (ctx.args.vs_total or ctx.args.vs_mod or ctx.args.vs_skill) then
    ctx:fail("in1d6-no-defence")
  end
  local dive, rival = dive_of(ctx, threat), threat.rival or parry_or_dodge(ctx, threat)
  local parts = {
    dive and { "dive", dive.total } or { "base", threat.base },
    { "cover", ctx.args.cover or dive and dive.cover or 0 },
    table.unpack(threat.raises),
  }
  if not rival then return (roll.simple(ctx, threat.title, threat.side, parts, threat.base)) end
  -- Against a defence there is no difficulty, so what would raise it comes off the total.
  parts[1] = { "base", 0 }
  local handicap = roll.difficulty(ctx, threat.side, parts)
  local side, told = threat.side, threat.side.announced
  table.insert(side.parts, { "difficulty", -handicap })
  side.announced = told and { total = told.total - handicap, ones = told.ones }
  ctx:say("sum-heading-opposed", { title = threat.title, rival = host.name(rival.action) })
  local contest = { tie = "initiator", keeps_total = threat.keeps_total }
  local outcome = roll.opposed(ctx, side, trial.as_typed(ctx, rival, "vs_"), contest)
  outcome.total = outcome.total and outcome.total + handicap
  return outcome
end

return defence
