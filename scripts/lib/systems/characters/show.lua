-- The `show` and `convert` of a declared sheet.

local define = require "lib.systems.characters.define"
local form = require "lib.systems.characters.form"
local lists = require "lib.systems.lists"
local panels = require "lib.systems.panels"
local sheets = require "lib.sheets"
local values = require "lib.systems.characters.values"

---@class lib.characters.show
local show = {}

---@param field SheetField
---@param id string
---@param value any
---@return PanelItem
local function item(field, id, value)
  return { id = id, value = values.text(field, value), audience = "owner" }
end

---@param declared SheetForm
---@param field SheetField
---@param full table
---@return PanelItem[]
local function items_of(declared, field, full)
  local items, value = {}, full[field.id]
  for _, id in ipairs(field.values and form.ids(full, field) or {}) do
    -- An open group may know a great many names.
    items[#items + 1] = value[id] ~= nil and not (field.open and value[id] == 0) and item(field, id, value[id]) or nil
  end
  for _, held in ipairs(field.holds and value or {}) do
    local about = host.text("({parts})", { parts = define.describe(declared.kinds[field.holds], held) })
    items[#items + 1] = { id = held.id, value = about, audience = "owner" }
  end
  return items
end

---@param declared SheetForm
---@param panel Panel
---@param full table
local function draw(declared, panel, full)
  for _, field in ipairs(lists.joined(declared.sheet, declared.derived)) do
    if not (field.values or field.holds) then panel:add("numbers", item(field, form.key(field), full[field.id])) end
  end
  for _, field in ipairs(declared.sheet) do
    if field.values or field.holds then
      local key = form.key(field)
      panel:section { id = key, title = host.name(key), audience = "owner", items = items_of(declared, field, full) }
    end
  end
end

---@param declared SheetForm
function show.define(declared)
  sheets.define_convert(declared.rules)
  sheets.define_show {
    system = declared.system,
    help = "Shows sheets.",
    show = function(ctx, actor)
      local full, converted = declared:of(ctx, actor)
      local result = values.copy(full)
      result.converted = converted
      return ctx:show_sheet(actor, result, function(panel)
        panels.add_heading(panel, declared.system, converted)
        draw(declared, panel, full)
      end)
    end,
  }
end

return show
