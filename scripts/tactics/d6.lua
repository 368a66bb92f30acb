-- How both sides fight in a simulation of d6. A roll is worth making if it reaches its DN on average.

local actions = require "systems.d6.actions"
local points = require "systems.d6.points"
local sheet = require "systems.d6.sheet"
local sheets = require "lib.sheets"
local tables = require "systems.d6.tables"
local tactics = require "lib.tactics"
local wounds = require "systems.d6.wounds"

local DIE = 3.5
local FIGHT = tables.data.fight
local DEFENCES = sheets.keys(FIGHT.defences)

---@param ctx Context
---@param actor Actor
---@return integer
local function wound_level(ctx, actor)
  return (select(2, wounds.of(ctx, actor)))
end

---The mean of a skill roll, less what wounds and lack of skill take.
---@param ctx Context
---@param who D6Character
---@param skill string
---@param count integer Their actions in this round.
---@return number mean
---@return integer dice Those of the sheet's code.
local function mean(ctx, who, skill, count)
  local code, unskilled = sheet.code(ctx, who, sheet.rated_as(who, skill))
  local dice = code.dice - (wounds.of(ctx, who.actor).dice or 0) - (count - 1)
  return dice * DIE + code.pips - (unskilled and ctx:setting("unskilled_dn") or 0), code.dice
end

---@param ctx Context
---@param who D6Character
---@return boolean
local function has_cp(ctx, who)
  return points.left(ctx, who, "cp") > 0 and ctx:setting("max_cp_per_roll") > 0
end

---Treats someone who is badly wounded or worse, with a point if that is what it takes.
---@param ctx TacticsContext
---@param who D6Character
---@param patient Actor
---@param count integer
---@return any
local function treat(ctx, who, patient, count)
  local level = wounds.of(ctx, patient)
  if not level.medicine or level.harm < 0.5 or ctx:state_of(patient, "d6").treated then return false end
  local usual, dice = mean(ctx, who, "medicine", count)
  local short = level.medicine - usual
  local cp = short > 0 and short <= DIE and has_cp(ctx, who)
  local fp = short > 0 and not cp and short <= dice * DIE and points.left(ctx, who, "fp") > 0
  return (short <= 0 or cp or fp) and ctx.simulation:try("heal", ctx.actor, patient, { cp = cp, fp = fp })
end

---The best defence against a skill, if it gains more than the die that it costs.
---@param ctx Context
---@param who D6Character
---@param against string?
---@param count integer
---@return string?
local function best_defence(ctx, who, against, count)
  local best, highest, close = nil, ctx:setting("attack_dn") + DIE, tables.has(FIGHT.close_skills, against)
  for _, skill in ipairs(DEFENCES) do
    local usual = (close or FIGHT.defences[skill] ~= "close") and mean(ctx, who, skill, count) or 0
    if usual > highest then
      best, highest = skill, usual
    end
  end
  return best
end

---What the target does about an attack: one defence a round, and a point on Resistance.
---@param ctx Context
---@param target Actor
---@param skill string
---@return table options
local function reply(ctx, target, skill)
  local victim, acts = sheet.of(ctx, target, { skills = DEFENCES }), actions.of(ctx, target) --[[@as D6Acts]]
  local able = (acts.reserve or 0) > 0 or not (acts.count or acts.done) and acts.defences == 0
  local fate = wounds.of(ctx, target).medicine and points.left(ctx, victim, "fp") > 0
  return {
    defend = able and best_defence(ctx, victim, skill, acts.count or 1) or nil,
    resist_with = fate and "fp" or has_cp(ctx, victim) and "cp" or nil,
  }
end

---Attacks with the weapon in hand or, failing that, with the first other one that will do.
---@param ctx TacticsContext
---@param who D6Character
---@param target Actor
---@return table? result
local function attack(ctx, who, target)
  local held, weapon = sheet.weapon(ctx, who)
  local result = tactics.attack(ctx, target, reply(ctx, target, weapon.skill))
  if result then return result end
  local weapons = sheet.weapons(who)
  for _, id in ipairs(sheets.keys(weapons)) do
    if id ~= held and not result then
      result = tactics.attack(ctx, target, tables.merged(reply(ctx, target, weapons[id].skill), { with = id }))
    end
  end
  return result
end

---Spends the dice that the attack can spare on a defence in reserve, and then on a second attack.
---@param ctx TacticsContext
---@param who D6Character
---@param acts D6Acts
---@return integer attacks
local function declare(ctx, who, acts)
  if acts.count then return acts.left or 0 end
  local _, weapon = sheet.weapon(ctx, who)
  local spare = (mean(ctx, who, weapon.skill, acts.defences + 1) - ctx:setting("attack_dn")) // DIE
  local reserve = spare > 0 and acts.defences == 0 and best_defence(ctx, who, nil, 2) and 1 or 0
  local second = spare > reserve and (reserve == 0 or best_defence(ctx, who, nil, 3))
  local attacks = second and 2 or 1
  return attacks + reserve > 1 and ctx.simulation:try("declare", attacks, { reserve = reserve }) and attacks or 1
end

---@type Tactics
return {
  ignores = "tactics-d6-ignores",

  turn = function(ctx)
    local who = sheet.of(ctx, ctx.actor, { skills = true, weapons = true })
    local acts = actions.of(ctx, ctx.actor) --[[@as D6Acts]]
    local count = acts.count or acts.defences + 1
    local healed = tactics.heal(ctx, function(patient)
      return treat(ctx, who, patient, count)
    end)
    if healed then return end
    local enemies = { table.unpack(ctx.enemies) }
    for _ = 1, declare(ctx, who, acts) do
      local place = tactics.target(ctx, enemies, wound_level)
      local result = attack(ctx, who, enemies[place])
      if result and result.down then table.remove(enemies, place) end
      if not result or #enemies == 0 then return end
    end
  end,

  supplies = function(ctx)
    local who = sheet.of(ctx, ctx.actor, {})
    return { character_points = points.left(ctx, who, "cp"), fate_points = points.left(ctx, who, "fp") }
  end,
}
