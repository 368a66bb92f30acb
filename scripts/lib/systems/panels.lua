-- The parts that the systems' `show` and `status` have in common.

local fight = require "lib.fight"
local kit = require "lib.kit"
local lists = require "lib.systems.lists"

---@class lib.panels
local panels = {}

local UNDRAWN = {}

---Says in a sheet's heading where it comes from.
---@param panel Panel
---@param system string
---@param converted boolean?
function panels.add_heading(panel, system, converted)
  local label = host.text(converted and "sheet-converted" or "sheet-native", { system = system })
  panel:add("heading", { id = "sheet", label = label, audience = "owner" })
end

---The line that a tap on a skill starts.
---@param actor Actor
---@param skill string
---@return string
function panels.test_line(actor, skill)
  return ("test %s %s"):format(actor.id, skill)
end

---A weapon as a row of a sheet's panel.
---@param actor Actor
---@param id string
---@param terms any[] What the terminal says of it.
---@param items PanelItem[]
---@return PanelRow
function panels.weapon_row(actor, id, terms, items)
  local command = ("attack %s with=%s"):format(actor.id, id)
  return { id = id, text = { host.name(id), table.unpack(terms) }, command = command, items = items }
end

---Adds weapons and armour to a sheet's panel.
---@param panel Panel
---@param weapons PanelRow[]
---@param armour table[]
function panels.add_gear(panel, weapons, armour)
  local pieces = {}
  for index, piece in ipairs(armour) do
    pieces[index] = {
      id = piece.id,
      text = { host.name(piece.id), table.unpack(kit.armour_row(piece)[2]) },
      items = {
        { id = "protection", label = "column-protection", value = piece.protection },
        { id = "zones", label = "section-zones", value = lists.zones(piece) },
        { id = "kind", label = "column-type", value = piece.kind and host.name(piece.kind) or "" },
        { id = "penalty", label = "column-penalty", value = math.abs(piece.penalty or 0) },
      },
    }
  end
  local grid = { id = "weapons", label = "row-weapon", rows = weapons }
  panel:section { id = "weapons", title = "column-weapons", audience = "owner", items = { grid } }
  grid = { id = "armour", label = "section-armour", rows = pieces }
  panel:section { id = "armour", title = "section-armour", audience = "owner", items = { grid } }
end

---Gives a system `status`, as `fight.define_status` does. `row` returns an actor's entry in the result, and `draw`
---makes panel items of that.
---@param system string
---@param fate fun(ctx: Context, actor: Actor): any, any
---@param row fun(ctx: Context, actor: Actor, fight: Fight?): table
---@param draw fun(ctx: Context, actor: Actor, entry: table): PanelItem[]
function panels.define_status(system, fate, row, draw)
  fight.define_status(system, fate, function(ctx, actor, current)
    local entry = row(ctx, actor, current)
    if not ctx.heard then return UNDRAWN, entry end
    local cells = { items = draw(ctx, actor, entry) }
    -- A campaign's own copy of `lib.fight` may know only these texts.
    for index, item in ipairs(cells.items) do
      cells[index] = item.text or item.value and host.text(item.label) .. " " .. item.value or host.text(item.label)
    end
    return cells, entry
  end)
end

return panels
