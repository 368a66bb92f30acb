-- Building a pool from a die code, and rolling it with its Wild Die.

local code = require "systems.d6.code"
local points = require "systems.d6.points"
local tables = require "systems.d6.tables"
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

local UNHINDERED = { damage = true, resistance = true, resources = true }
local WILD_FORMS = { "cancel", "complication", "nothing" }

---Items such as "+5 night". What the parts do not explain of the total is put down to other rules.
---@param parts D6Part[] The first is the base, which is left out.
---@param total integer
---@param unit string
---@return Text[]
function roll.itemised(parts, total, unit)
  local items, rest = {}, total - parts[1][2]
  for index = 2, #parts + 1 do
    local part = parts[index] or { "other_rules", rest }
    rest = rest - part[2]
    if part[2] ~= 0 then items[#items + 1] = ("%+d%s "):format(part[2], unit) .. host.name(part[1]) end
  end
  return items
end

---@param ctx Context
---@param order D6Order
---@return D6Part[] dice
---@return D6Part[] pips
local function parts_of(ctx, order)
  local dice, pips = { { "die_code", order.code.dice } }, { { "die_code", order.code.pips } }
  if order.fp then
    table.insert(dice, { "fate_point", order.code.dice })
    table.insert(pips, { "fate_point", ctx:setting("fate_doubles_pips") and order.code.pips or 0 })
  end
  if order.who.sheet and not UNHINDERED[order.kind] then
    local level = wounds.of(ctx, order.who.actor)
    table.insert(dice, { level.id, -(level.dice or 0) })
  end
  for _, part in ipairs(order.dice or {}) do
    table.insert(dice, part)
  end
  for _, part in ipairs(order.pips or {}) do
    table.insert(pips, part)
  end
  return dice, pips
end

---Works out what is rolled. It changes nothing.
---@param ctx Context
---@param order D6Order
---@return D6Pool
function roll.pool(ctx, order)
  local cp, most = order.cp or 0, ctx:setting("max_cp_per_roll")
  if cp > 0 and order.fp then
    ctx:fail("d6-both-points")
  elseif cp > most then
    ctx:fail("d6-too-many-cp", { limit = most })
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
  local causes = ctx.heard and { dice = dice, pips = pips } or nil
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

---Reads "Shooting 3D+1 (5D+1, -2D actions)".
---@param pool D6Pool
---@return Text
function roll.text(pool)
  local order = pool.order
  local items = roll.itemised(pool.causes.dice, pool.full.dice, "D")
  for _, item in ipairs(roll.itemised(pool.causes.pips, pool.full.pips, "")) do
    items[#items + 1] = item
  end
  if pool.dice ~= pool.full.dice then items[#items + 1] = host.name("simplified") end
  local text = host.text(code.format(pool))
  if #items > 0 then
    table.insert(items, 1, code.format(order.code))
    text = text .. " " .. host.text("({items})", { items = items }, "faint")
  end
  return order.skill and host.name(order.skill) .. " " .. text or text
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
---@param order D6Order
---@param shown Text?
---@return string form `cancel`, `complication` or `nothing`.
local function wild_one(ctx, order, shown)
  local fields = { actor = order.who.actor, kind = order.kind, skill = order.skill }
  local form = ctx:option("wild_one") or ctx:replaced("d6.wild_one", fields) or ctx:setting("wild_one")
  if form == "ask" then
    local question = host.text("d6-ask-wild-one", { dice = shown })
    form = ctx:ask { id = "wild_one", text = question, choices = { "cancel", "complication" }, default = "cancel" }
  end
  return tables.has(WILD_FORMS, form) and form or ctx:pick(form, "value", WILD_FORMS)
end

---@param pool D6Pool
---@param ordinary Pool
---@param wilds Pool[]
---@return Text
local function faces_text(pool, ordinary, wilds)
  local wild = host.text("d6-wild", { faces = wilds })
  local text = pool.dice > 1 and host.text(ordinary) .. " " .. wild or wild
  return pool.pips ~= 0 and text .. (" %+d"):format(pool.pips) or text
end

---@param ctx Context
---@param pool D6Pool
---@return D6Roll
local function cast(ctx, pool)
  local by = pool.order.who.actor
  local ordinary, wilds, counted = ctx:roll(pool.dice - 1, 6, { by = by }), {}, {}
  for index = 1, 1 + (pool.order.cp or 0) do
    wilds[index] = ctx:roll(1, 6, { explode = true, by = by })
    -- An exploding die that ends on 1 began with it.
    counted[#counted + 1] = wilds[index]:count(1) == 0 and wilds[index] or nil
  end
  local ones = #wilds - #counted
  local shown = ctx.heard and faces_text(pool, ordinary, wilds) or nil
  local form = ones > 0 and wild_one(ctx, pool.order, shown) or "nothing"
  if form == "cancel" then
    local total = ordinary:keep_lowest(pool.dice - 1 - ones) + ctx:total(table.unpack(counted)) + pool.pips
    return {
      total = total,
      critical = true,
      shown = shown and host.text("d6-cancelled", { dice = shown, total = total }),
    }
  end
  local total = ctx:total(ordinary, table.unpack(wilds)) + pool.pips
  local critical = form == "complication"
  local words = critical and "d6-complicated" or "d6-rolled"
  return { total = total, critical = critical, shown = shown and host.text(words, { dice = shown, total = total }) }
end

---@param ctx Context
---@param pool D6Pool
---@return D6Roll
function roll.throw(ctx, pool)
  local order = pool.order
  local result
  if pool.dice == 0 then
    return { total = 0, critical = false, shown = host.text("d6-no-dice") }
  elseif order.total then
    result = { total = order.total, critical = order.wild == 1 }
    result.shown = host.text(result.critical and "d6-announced-critical" or "d6-announced", { total = order.total })
  elseif ctx.heard or (order.cp or 0) == 0 then
    result = cast(ctx, pool)
  else
    -- Two Wild Dice fall in thousands of ways, which a stage merges into their few totals.
    result = ctx:stage(function()
      return cast(ctx, pool)
    end)
  end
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
  if ctx.heard then
    ctx:say("  " .. host.text("d6-line", { title = { title or "", roll.text(pool) }, rest = result.shown }))
  end
  return result
end

---@param passed boolean
---@param margin integer
---@return string degree
function roll.degree(passed, margin)
  local band = tables.reached(tables.data.degrees, math.abs(margin)) or tables.data.degrees[1]
  return passed and band.success or band.failure
end

---Reads "solid success by 6".
---@param passed boolean
---@param margin integer
---@return Text
function roll.verdict(passed, margin)
  local args = { degree = roll.degree(passed, margin), by = math.abs(margin) }
  return host.text(passed and "d6-success" or "d6-failure", args, passed and "good" or "bad")
end

return roll
