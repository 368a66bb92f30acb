-- Building a pool from a die code, and rolling it with its Wild Die.

local code = require "systems.d6.code"
local lists = require "lib.systems.lists"
local narration = require "lib.systems.narration"
local points = require "systems.d6.points"
local tables = require "systems.d6.tables"
local words = require "systems.d6.words"
local wounds = require "systems.d6.wounds"

---A cause, named by its id, and its amount.
---@alias D6Part { [1]: string, [2]: integer }

---@class D6Order
---@field who D6Character
---@field kind "test"|"attack"|"defence"|"damage"|"resistance"|"initiative"|"resources"
---@field skill string?
---@field code D6Code
---@field dice D6Part[]? Dice won and lost, apart from wounds.
---@field pips D6Part[]? Bonuses to the total.
---@field cp integer?
---@field fp boolean?
---@field simplified boolean?
---@field total integer? What a player has announced.
---@field wild integer? The first face of their Wild Die.

---@class D6Pool: D6Code
---@field order D6Order
---@field full D6Code What it was before it was simplified.
---@field causes { dice: D6Part[], pips: D6Part[] }? If anybody will read them.

---@class D6Roll
---@field total integer
---@field critical boolean
---@field shown Text? The dice, if anybody will read them.

---@class d6.roll
local roll = {}

-- A campaign's copy of `circumstances.lua` or `check.lua` may call these, and `verdict`.
roll.itemised, roll.text = words.itemised, words.pool

local NONE = {}
local UNHINDERED = { damage = true, resistance = true, resources = true }
local WILD_FORMS = { "cancel", "complication", "nothing" }
local TOLD = { cancel = "d6-cancelled", complication = "d6-complicated", nothing = "d6-rolled" }

---@param ctx Context
---@param order D6Order
---@return D6Part[] dice
---@return D6Part[] pips
local function parts_of(ctx, order)
  local dice, pips = { { "die_code", order.code.dice } }, { { "die_code", order.code.pips } }
  if order.fp then
    lists.add_part(dice, "fate_point", order.code.dice)
    lists.add_part(pips, "fate_point", ctx:setting("fate_doubles_pips") and order.code.pips or 0)
  end
  if order.who.sheet and not UNHINDERED[order.kind] then
    local level = wounds.of(ctx, order.who.actor)
    lists.add_part(dice, level.id, -(level.dice or 0))
  end
  for _, part in ipairs(order.dice or NONE) do
    lists.add_part(dice, part[1], part[2])
  end
  for _, part in ipairs(order.pips or NONE) do
    lists.add_part(pips, part[1], part[2])
  end
  return dice, pips
end

---Works out what is rolled. It changes nothing.
---@param ctx Context
---@param order D6Order
---@return D6Pool
function roll.pool(ctx, order)
  local cp = order.cp or 0
  if cp > 0 and order.fp then
    ctx:fail("d6-both-points")
  elseif cp > 0 and cp > ctx:setting("max_cp_per_roll") then
    ctx:fail("d6-too-many-cp", { limit = ctx:setting("max_cp_per_roll") })
  elseif order.wild and not order.total then
    ctx:fail("d6-wild-needs-total")
  end
  local dice, pips = parts_of(ctx, order)
  local fields = { actor = order.who.actor, kind = order.kind, skill = order.skill }
  local least = ctx:setting("below_one_die") == "one_die" and 1 or 0
  local full = {
    dice = ctx:modify("d6.dice", dice, fields, { min = least }),
    pips = ctx:modify("d6.pips", pips, fields),
  }
  local rolled = order.simplified and code.simplify(full, ctx:setting("simplified_choice") == "fewer_dice") or full
  local causes = words.causes(ctx, dice, pips)
  return { order = order, dice = rolled.dice, pips = rolled.pips, full = full, causes = causes }
end

---A pool as plain data, which a stage can return. Of the roller's sheet it keeps only the points.
---@param pool D6Pool
---@return table
function roll.packed(pool)
  local order, who = pool.order, pool.order.who
  local kept = who.sheet and { character_points = who.sheet.character_points, fate_points = who.sheet.fate_points }
  return {
    order = {
      who = { id = who.actor and who.actor.id, sheet = kept },
      kind = order.kind,
      skill = order.skill,
      code = order.code,
      cp = order.cp,
      fp = order.fp,
      total = order.total,
      wild = order.wild,
    },
    dice = pool.dice,
    pips = pool.pips,
    full = pool.full,
    causes = pool.causes,
  }
end

---Turns what `roll.packed` gave back into a pool, in place.
---@param ctx Context
---@param packed table
---@return D6Pool
function roll.unpacked(ctx, packed)
  local who = packed.order.who --[[@as table]]
  who.actor = who.id and ctx:find(who.id)
  return packed
end

---Spends the points declared for a roll, unless it has no dice.
---@param ctx Context
---@param pool D6Pool
function roll.pay(ctx, pool)
  local order = pool.order
  if order.who.actor and pool.dice > 0 and order.fp then
    points.spend(ctx, order.who, "fp", 1)
  elseif order.who.actor and pool.dice > 0 and (order.cp or 0) > 0 then
    points.spend(ctx, order.who, "cp", order.cp)
  end
end

---@param ctx Context
---@param pool D6Pool
---@param ordinary Pool
---@param wilds Pool[]
---@return string form `cancel`, `complication` or `nothing`.
local function wild_one(ctx, pool, ordinary, wilds)
  local order = pool.order
  local fields = { actor = order.who.actor, kind = order.kind, skill = order.skill }
  local form = ctx:option("wild_one") or ctx:replaced("d6.wild_one", fields) or ctx:setting("wild_one")
  if form == "ask" then
    local question = words.dice(ctx, "d6-ask-wild-one", pool, ordinary, wilds)
    form = ctx:ask { id = "wild_one", text = question, choices = { "cancel", "complication" }, default = "cancel" }
  end
  return tables.has(WILD_FORMS, form) and form or ctx:pick(form, "value", WILD_FORMS)
end

---@param ctx Context
---@param pool D6Pool
---@return D6Roll
---@return Text shown
local function cast(ctx, pool)
  local by = pool.order.who.actor
  local ordinary, wilds, counted = ctx:roll(pool.dice - 1, 6, by and { by = by }), {}, {}
  for index = 1, 1 + (pool.order.cp or 0) do
    wilds[index] = ctx:roll(1, 6, { explode = true, by = by })
    -- An exploding die that ends on 1 began with it.
    counted[#counted + 1] = wilds[index]:count(1) == 0 and wilds[index] or nil
  end
  local ones = #wilds - #counted
  local form = ones > 0 and wild_one(ctx, pool, ordinary, wilds) or "nothing"
  local dice = form == "cancel" and ordinary:keep_lowest(pool.dice - 1 - ones) + ctx:total(table.unpack(counted))
    or ctx:total(ordinary, table.unpack(wilds))
  local total = dice + pool.pips
  return { total = total, critical = form ~= "nothing" }, words.dice(ctx, TOLD[form], pool, ordinary, wilds, total)
end

---@param ctx Context
---@param pool D6Pool
---@return D6Roll
function roll.throw(ctx, pool)
  local order = pool.order
  local result, shown
  if pool.dice == 0 then
    result, shown = { total = 0, critical = false }, words.text(ctx, "d6-no-dice")
  elseif order.total then
    result = { total = order.total, critical = order.wild == 1 }
    shown = words.text(ctx, result.critical and "d6-announced-critical" or "d6-announced", { total = order.total })
  elseif (order.cp or 0) == 0 then
    result, shown = cast(ctx, pool)
  else
    -- Two Wild Dice fall in thousands of ways, which a stage merges into their few totals.
    local work, aside = narration.aside(ctx, function()
      return cast(ctx, pool)
    end)
    result, shown = ctx:stage(work), aside.last
  end
  result.shown = shown
  if result.critical then
    ctx:announce("d6.critical", { actor = order.who.actor, kind = order.kind, skill = order.skill })
  end
  return result
end

---Rolls, and shows the roll on a line of its own.
---@param ctx Context
---@param pool D6Pool
---@param title? string|Text|Actor
---@return D6Roll
function roll.aloud(ctx, pool, title)
  local result = roll.throw(ctx, pool)
  words.roll(ctx, title, pool, result)
  return result
end

---@param passed boolean
---@param margin integer
---@return string degree
function roll.degree(passed, margin)
  local band = tables.reached(tables.data.degrees, math.abs(margin)) or tables.data.degrees[1]
  return passed and band.success or band.failure
end

---@param passed boolean
---@param margin integer
---@return Text
function roll.verdict(passed, margin)
  return words.verdict { passed = passed, margin = margin, degree = roll.degree(passed, margin) }
end

return roll
