-- What a character adds to the die: a pair of characteristics, a skill, and the penalties of wounds, armour and hexes.

local data = require "systems.1d6.data"
local fight = require "lib.fight"
local kit = require "lib.kit"
local lists = require "lib.systems.lists"
local sheets = require "lib.sheets"

local VITAL_PENALTY = 2

---What a test calls on.
---@class s1d6.Call
---@field action string
---@field pair string[]
---@field skill string?
---@field limbs string[]?

---@class s1d6.trial
local trial = {}

---The options of every command that makes a test, added to its own.
---@param options table<string, Option>
---@return table<string, Option>
function trial.with_options(options)
  options.mod = { type = "integer", min = -1000, max = 1000, help = "A modifier for the circumstances." }
  options.total = { type = "integer", min = -1000, max = 1000, help = "The total that a player announces." }
  options.ones = { type = "integer", min = 0, max = 1, help = "With `total`: 1 if the die first showed 1." }
  return options
end

---The options for the other side of an opposed test, added to a command's own.
---@param options table<string, Option>
---@return table<string, Option>
function trial.with_rival_options(options)
  options.vs_mod = { type = "integer", min = -1000, max = 1000, help = "The other side's modifier." }
  options.vs_total = { type = "integer", min = -1000, max = 1000, help = "The total that the other side announces." }
  options.vs_ones = { type = "integer", min = 0, max = 1, help = "With `vs_total`: 1 if their die first showed 1." }
  return trial.with_options(options)
end

---Applies those options to a side.
---@param ctx CommandContext
---@param side s1d6.Side
---@param prefix? "vs_"
---@return s1d6.Side
function trial.as_typed(ctx, side, prefix)
  local total, ones = ctx.args[(prefix or "") .. "total"], ctx.args[(prefix or "") .. "ones"]
  if ones and not total then ctx:fail("sum-needs-total") end
  lists.add_part(side.parts, "modifiers", ctx.args[(prefix or "") .. "mod"])
  side.announced = total and { total = total, ones = ones }
  return side
end

---The skills that can be named for a character, held or not.
---@param who s1d6.character
---@return string[]
function trial.skills(who)
  return sheets.keys(who.sheet.skills, who.sheet.powers, data.skills, data.magic_skills)
end

---The pair that a skill uses when none is named.
---@param who s1d6.character
---@param skill string
---@return string[]?
function trial.pair_of(who, skill)
  local sheet = who.sheet
  if data.magic_skills[skill] then return { "essence", data.magic_skills[skill] } end
  return sheet.pairs and sheet.pairs[skill]
    or sheet.powers and sheet.powers[skill] and data.default_pairs.power
    or data.skills[skill]
end

---The skill or characteristic that a word means.
---@param who s1d6.character
---@param word string
---@return string
local function pick(who, word)
  if who.sheet.skills and who.sheet.skills[word] or fight.place(data.tested, word) then return word end
  return who.ctx:pick(word, "skill", lists.joined(trial.skills(who), data.tested))
end

---Reads `agility+perception`, `acrobatics` or `agility+perception+acrobatics`. One characteristic counts twice.
---@param who s1d6.character
---@param typed string
---@param usual string[]? The pair to use if none is typed, before the skill's own.
---@return string[] pair
---@return string? skill
function trial.read(who, typed, usual)
  local ctx, pair, skill = who.ctx, {}, nil
  if typed == "" and usual then return usual, nil end
  for word in typed:gmatch("[^+]+") do
    local id = pick(who, word)
    local characteristic = fight.place(data.tested, id)
    if characteristic and #pair == 2 or not characteristic and skill then
      ctx:fail("in1d6-pair-misread", { word = typed })
    end
    pair[#pair + 1] = characteristic and id or nil
    skill = not characteristic and id or skill
  end
  local own = usual or skill and trial.pair_of(who, skill)
  if #pair == 0 and not own then ctx:fail("in1d6-pair-needed", { skill = skill or "acrobatics" }) end
  pair = #pair == 0 and own or { pair[1], pair[2] or pair[1] }
  local other = skill and data.magic_skills[skill]
  if other and not fight.place(pair, other) then
    ctx:refuse("in1d6-magic-pair", { skill = host.name(skill), other = host.name(other) })
  end
  if (other or who.sheet.powers and who.sheet.powers[skill or ""]) and not fight.place(pair, "essence") then
    ctx:refuse("in1d6-needs-essence", {
      skill = host.name(skill --[[@as string]]),
    })
  end
  return pair, skill
end

---The penalty of the hexes that affect an action. A hex as strong as the victim's Willpower forbids it.
---@param who s1d6.character
---@param kinds table<string, boolean> What the action is: `physical` or `mental`, its id, its skill, and `all`.
---@return integer
function trial.hex_penalty(who, kinds)
  local penalty, hexes = 0, who:magic("hex")
  for _, hex in ipairs(hexes) do
    if kinds[hex.on] then
      penalty = who.ctx:setting("hex_stacking") == "sum" and penalty + hex.margin or math.max(penalty, hex.margin)
    end
  end
  if penalty >= math.max(1, who:level("willpower")) then who.ctx:refuse("in1d6-hexed", { actor = who.actor }) end
  return penalty
end

---A side with only its pair, for the rolls that are no action.
---@param who s1d6.character
---@param action string
---@param pair string[]
---@return s1d6.Side
function trial.bare(who, action, pair)
  return {
    actor = who.actor,
    action = action,
    parts = { { pair[1], who:level(pair[1]) }, { pair[2], who:level(pair[2]) } },
  }
end

---@param who s1d6.character
---@param call s1d6.Call
---@return s1d6.Side
function trial.side(who, call)
  local side, skill = trial.bare(who, call.action, call.pair), call.skill
  if skill then
    side.skill, side.unskilled = skill, who:skill(skill) == 0
    local adds = skill == "medicine" or who.ctx:setting("skill_adds_level")
    lists.add_part(side.parts, skill, adds and who:skill(skill) or 0)
  end
  local limbs = data.body:used(who.ctx, call.limbs)
  local physical = fight.place(data.physical_actions, call.pair[1]) or fight.place(data.physical_actions, call.pair[2])
  if physical then
    local wounds = VITAL_PENALTY * who:spent_zones(data.body.zones, true) + who:spent_zones(limbs, false)
    lists.add_part(side.parts, "wounds", -wounds)
    lists.add_part(side.parts, "armour", -kit.penalty(who.armour))
  end
  local kinds =
    { all = true, [physical and "physical" or "mental"] = true, [call.action] = true, [skill or "all"] = true }
  lists.add_part(side.parts, "hex", -trial.hex_penalty(who, kinds))
  return side
end

return trial
