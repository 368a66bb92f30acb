-- What the GM adds to a roll: the options, and the dice and DN modifiers that they stand for.

local lists = require "lib.systems.lists"
local sheet = require "systems.d6.sheet"
local sheets = require "lib.sheets"
local tables = require "systems.d6.tables"
local words = require "systems.d6.words"

local data = tables.data

---@class d6.circumstances
local circumstances = {}

---Options of any roll that a player makes.
---@type table<string, Option>
circumstances.of_roll = {
  cp = { type = "flag", help = "Spends a Character Point on a second Wild Die." },
  more_cp = { type = "integer", min = 0, max = 9, help = "Further Character Points, where the table allows them." },
  fp = { type = "flag", help = "Spends a Fate Point to double the dice of the code." },
  dice = { type = "integer", min = -100, max = 100, help = "Dice won, or lost." },
  mod = { type = "integer", min = -999, max = 999, help = "Added to the DN." },
  roleplay = { type = "integer", min = -3, max = 3, help = "Added to the DN for the way that it is played." },
  simplified = { type = "flag", help = "Rolls four dice at most, with 3.5 for each of the others." },
  total = { type = "integer", min = 0, max = 9999, help = "The final total that the player announces." },
  wild = { type = "integer", min = 1, max = 6, help = "With `total`, the first face of their Wild Die." },
}

---Options of a roll of a skill.
---@type table<string, Option>
circumstances.of_skill = tables.merged(circumstances.of_roll, {
  mods = {
    type = "list",
    suggests = sheets.keys(data.modifiers),
    help = "Circumstances from `difficulties`, as in `night,narrow_footing:4`.",
  },
  using = { type = "list", suggests = sheets.keys(tables.items), help = "Equipment that helps." },
  load = { type = "integer", min = 0, max = 9999, help = "The percentage of their weight that they carry." },
  effort = { type = "integer", min = 0, max = 9999, help = "The minutes of effort that they have just made." },
  prepare = { type = "integer", min = 1, max = 9999, help = "How many times the usual time they take." },
  rush = { choices = sheets.keys(data.rush), help = "The percentage of time that they save." },
  related = { type = "flag", help = "The skill is only close to the right one: -1D." },
  unskilled = { type = "flag", help = "Whether they are unskilled, whatever the sheet says." },
  actions = { type = "integer", min = 1, max = 99, help = "The actions that they declare for this turn." },
})

---@param ctx Context
---@param id string
---@param row table
---@param typed string? What follows the colon.
---@return integer
local function amount_of(ctx, id, row, typed)
  if not typed then return row.dn end
  local size, far = math.tointeger(tonumber(typed:match("^[-+]?(%d+)$") or "")), row.to or row.dn
  if not size or size < math.abs(row.dn) or size > math.abs(far) then
    ctx:fail("d6-modifier-range", { modifier = id, from = row.dn, to = far })
  end
  return row.dn < 0 and -size or size --[[@as integer]]
end

---Reads a list such as `night,narrow_footing:4`.
---@param ctx Context
---@param names string[]?
---@param rows table<string, table>
---@return D6Part[]
function circumstances.listed(ctx, names, rows)
  local parts, taken = {}, {}
  for _, word in ipairs(names or {}) do
    local name, typed = word:match("^(.-):(.*)$")
    local id = ctx:pick(name or word, "modifier", sheets.keys(rows))
    local group = rows[id].one_of or id
    if taken[group] then ctx:fail("d6-modifiers-clash", { first = taken[group], second = id }) end
    taken[group] = id
    parts[#parts + 1] = { id, amount_of(ctx, id, rows[id], typed) }
  end
  return parts
end

---@param ctx Context
---@param order D6Order
---@param names string[]?
---@param modifiers D6Part[]
local function use_equipment(ctx, order, names, modifiers)
  if not names then return end
  local darkness, used = 0, {}
  for _, part in ipairs(modifiers) do
    darkness = darkness + (data.modifiers[part[1]].darkness and part[2] or 0)
  end
  for _, word in ipairs(names) do
    used[ctx:pick(word, "item", sheets.keys(tables.items))] = true
  end
  for id in pairs(used) do
    local item = tables.items[id]
    if not (item.dice or item.light) then
      ctx:fail("d6-item-no-help", { item = host.name(id) })
    elseif order.who.actor and not sheet.owns(order.who, id) then
      ctx:refuse("d6-item-lacking", { actor = order.who.actor, item = host.name(id) })
    end
    local lit = math.min(darkness, (item.light or 0) * ctx:setting("darkness_per_die"))
    darkness = darkness - lit
    table.insert(modifiers, { id, -lit })
    table.insert(order.dice, { id, item.dice or 0 })
  end
end

---Adds to an order and to its DN modifiers what the options of any roll say.
---@param args table
---@param order D6Order
---@param modifiers D6Part[]
function circumstances.apply_roll(args, order, modifiers)
  order.cp, order.fp = (args.cp and 1 or 0) + (args.more_cp or 0), args.fp
  order.simplified, order.total, order.wild = args.simplified, args.total, args.wild
  order.dice = order.dice or {}
  lists.add_part(order.dice, "gm", args.dice)
  lists.add_part(modifiers, "gm", args.mod)
  lists.add_part(modifiers, "roleplay", args.roleplay)
end

---@param ctx Context
---@param order D6Order
---@param unskilled boolean?
---@return D6Part
function circumstances.unskilled(ctx, order, unskilled)
  return { "unskilled", unskilled and order.skill ~= "resistance" and ctx:setting("unskilled_dn") or 0 }
end

---Adds to an order what the options of a skill roll say, and gives its DN modifiers.
---@param ctx CommandContext
---@param order D6Order
---@param unskilled boolean What the sheet says.
---@return D6Part[]
function circumstances.apply(ctx, order, unskilled)
  local args = ctx.args
  if args.prepare and args.rush then
    ctx:fail("d6-prepare-and-rush")
  elseif args.unskilled ~= nil then
    unskilled = args.unskilled
  end
  local modifiers = circumstances.listed(ctx, args.mods, data.modifiers)
  order.dice = order.dice or {}
  use_equipment(ctx, order, args.using, modifiers)
  local load, fatigue = tables.reached(data.load, args.load or -1), tables.reached(data.fatigue, args.effort or -1)
  local preparation = tables.reached(data.preparation, args.prepare or 1)
  table.insert(modifiers, circumstances.unskilled(ctx, order, unskilled and not args.related))
  lists.add_part(modifiers, "load", load and load.dn)
  lists.add_part(modifiers, "fatigue", fatigue and fatigue.dn)
  lists.add_part(modifiers, "rush", args.rush and data.rush[args.rush])
  lists.add_part(order.dice, "preparation", preparation and preparation.dice)
  lists.add_part(order.dice, "related_skill", args.related and -1 or 0)
  circumstances.apply_roll(args, order, modifiers)
  return modifiers
end

---Passes a DN round the rules.
---@param ctx Context
---@param order D6Order
---@param base integer? Nil where totals are compared: the result is then taken off this side's.
---@param modifiers D6Part[]
---@return integer dn
---@return Text? text The DN with its causes, if anybody will read it.
function circumstances.difficulty(ctx, order, base, modifiers)
  local parts = { { "base", base or 0 }, table.unpack(modifiers) }
  local fields = { actor = order.who.actor, kind = order.kind, skill = order.skill }
  local dn = ctx:modify("d6.difficulty", parts, fields, { min = base and ctx:setting("min_dn") })
  return dn, words.difficulty(ctx, dn, base, parts)
end

---@param row table
---@return string
local function range_text(row)
  return ("%+d"):format(row.dn) .. (row.to and ("…%+d"):format(row.to) or "")
end

---@param numbers table<string, integer>
---@param prefix string What each name starts with when it is typed.
---@return Text[]
local function ascending(numbers, prefix)
  local ids, listed = sheets.keys(numbers), {}
  table.sort(ids, function(a, b)
    return numbers[a] < numbers[b] or numbers[a] == numbers[b] and a < b
  end)
  for index, id in ipairs(ids) do
    listed[index] = host.word(prefix .. id, id) .. " " .. numbers[id]
  end
  return listed
end

host.command {
  id = "difficulties",
  system = "d6",
  group = "dice",
  help = "Lists the names that `d=` and `mods=` take.",
  example = "difficulties",
  run = function(ctx)
    local rows = { { "d=", ascending(data.bands, "") } }
    for task, cases in pairs(data.benchmarks) do
      rows[#rows + 1] = { host.text("d6-benchmarks", { task = task }), ascending(cases, task .. "_") }
    end
    for index, id in ipairs(sheets.keys(data.modifiers)) do
      if index % 3 == 1 then rows[#rows + 1] = { index == 1 and "mods=" or "", {} } end
      table.insert(rows[#rows][2], host.word(id) .. " " .. range_text(data.modifiers[id]))
    end
    ctx:say(host.grid(rows))
    return { difficulties = tables.difficulties, modifiers = data.modifiers }
  end,
}

return circumstances
