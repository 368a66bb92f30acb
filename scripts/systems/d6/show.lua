-- Showing and editing sheets.

local code = require "systems.d6.code"
local panels = require "lib.systems.panels"
local points = require "systems.d6.points"
local sheet = require "systems.d6.sheet"
local sheets = require "lib.sheets"
local tables = require "systems.d6.tables"
local words = require "systems.d6.words"
local wounds = require "systems.d6.wounds"

---@param ctx Context
---@param who D6Character
---@return table
local function summary(ctx, who)
  local level, place = wounds.of(ctx, who.actor)
  local cp, fp = points.left(ctx, who, "cp"), points.left(ctx, who, "fp")
  return { wound = level.id, wound_level = place, up = not level.down, dead = level.dead or false, cp = cp, fp = fp }
end

---Their wound level and their points.
---@param ctx Context
---@param actor Actor
---@param entry table From `summary`.
---@return PanelItem[]
local function condition_items(ctx, actor, entry)
  local level = wounds.of(ctx, actor)
  local wound, rough = wounds.text(level), host.name(level.id)
  return {
    { id = "wound", label = "section-wounds", value = wound, text = wound, audience = "party", health = rough },
    { id = "cp", label = "d6-label-cp", value = entry.cp, audience = "owner" },
    { id = "fp", label = "d6-label-fp", value = entry.fp, audience = "owner" },
  }
end

---@param ctx Context
---@param who D6Character
---@return table<string, string>
local function codes_of(ctx, who)
  local codes = {}
  for _, attribute in ipairs(sheet.attributes(who)) do
    codes[attribute] = code.format((sheet.code(ctx, who, attribute)))
  end
  for id in pairs(who.sheet.skills) do
    codes[id] = codes[sheet.parent(ctx, who, id) or ""] and code.format((sheet.code(ctx, who, id))) or codes[id]
  end
  codes.resources = code.format((sheet.code(ctx, who, "resources")))
  codes.armour = code.format(sheet.armour(ctx, who))
  return codes
end

---Each attribute with its skills, then resources and armour.
---@param ctx Context
---@param who D6Character
---@param panel Panel
---@param result table
local function add_codes(ctx, who, panel, result)
  local rows, codes = {}, result.codes
  local function add_row(id, label, command)
    local items = { { id = "code", label = "d6-label-code", value = codes[id], text = codes[id] } }
    rows[#rows + 1] = { id = id, label = label, command = command, items = items }
    return items
  end
  for _, attribute in ipairs(sheet.attributes(who)) do
    local items = add_row(attribute, nil, panels.test_line(who.actor, attribute))
    for id in pairs(who.sheet.skills) do
      if sheet.parent(ctx, who, id) == attribute then
        items[#items + 1] = { id = id, kind = "tag", value = codes[id], command = panels.test_line(who.actor, id) }
      end
    end
  end
  table.insert(add_row "resources", { id = "money", label = host.text("d6-money", { money = result.money }) })
  add_row("armour", "d6-armour")
  local grid = { id = "attributes", label = "", rows = rows }
  panel:section { id = "attributes", title = "row-attributes", text = "", audience = "owner", items = { grid } }
end

---@param who D6Character
---@param panel Panel
---@param weapons table[]
local function add_gear(who, panel, weapons)
  local rows, items = {}, {}
  for index, weapon in ipairs(weapons) do
    local skill = host.name(weapon.skill)
    local terms = { weapon.damage .. " " .. host.text("d6-weapon", { skill = skill }) }
    rows[index] = panels.weapon_row(who.actor, weapon.id, terms, {
      { id = "skill", label = "column-skill", value = skill },
      { id = "damage", label = "column-harm", value = weapon.damage },
    })
  end
  panels.add_gear(panel, rows, {})
  for _, id in ipairs(who.sheet.equipment) do
    items[#items + 1] = { id = id }
  end
  for id, count in pairs(who.actor.inventory) do
    items[#items + 1] = count > 0 and { id = id, label = host.name(id) .. (count > 1 and " ×" .. count or "") } or nil
  end
  panel:section { id = "inventory", title = "d6-equipment", audience = "owner", items = items }
end

sheets.define_show {
  system = "d6",
  help = "Shows a d6 sheet.",
  gives_last = true,
  show = function(ctx, actor)
    local who = sheet.of(ctx, actor)
    local result = tables.merged(summary(ctx, who), { converted = who.converted, inventory = actor.inventory })
    result.move, result.money, result.codes = sheet.number(who, "move"), sheet.money(who), codes_of(ctx, who)
    result.equipment, result.weapons = who.sheet.equipment, {}
    for id, weapon in pairs(sheet.weapons(who)) do
      local damage = code.format(sheet.damage(ctx, who, weapon))
      table.insert(result.weapons, { id = id, skill = weapon.skill, damage = damage })
    end
    local function build(panel)
      panels.add_heading(panel, "d6", who.converted)
      local numbers = condition_items(ctx, actor, result)
      numbers[#numbers + 1] =
        { id = "move", value = result.move, text = host.text("d6-move", { metres = result.move }) }
      panel:section { id = "numbers", audience = "owner", items = numbers }
      add_codes(ctx, who, panel, result)
      add_gear(who, panel, result.weapons)
    end
    return ctx:show_sheet(actor, result, build)
  end,
}

host.command {
  id = "code",
  system = "d6",
  group = "characters",
  help = "Writes a die code on a sheet.",
  example = { "code ada shooting 5D+1", "code ada riding 3D parent=reflexes", "code ada resources 3D" },
  words = {
    { id = "actor", type = "actor", help = "Whose sheet." },
    { id = "skill", suggests = sheet.RATED, help = "A skill, an attribute or `resources`." },
    { id = "code", type = "rest", help = "Its whole code." },
  },
  options = { parent = { suggests = tables.data.attributes, help = "The attribute that a new skill belongs to." } },
  run = function(ctx)
    local args, who = ctx.args, sheet.of(ctx, ctx.args.actor)
    local written = code.format(code.read(ctx, args.code))
    local parent = args.parent and ctx:pick(args.parent, "attribute", sheet.attributes(who))
    local id = parent and host.id(args.skill) or sheet.pick(ctx, who, args.skill)
    if parent and (id == "" or id == "resources" or tables.has(sheet.attributes(who), id)) then
      ctx:fail("d6-not-a-skill", { name = args.skill })
    end
    local list = (parent or sheet.parent(ctx, who, id)) and "skills" or "attributes"
    sheets.edit(ctx, args.actor, sheet.rules, function(edited)
      if id == "resources" then
        edited.resources = written
      else
        edited[list] = tables.merged(edited[list], { [id] = written })
      end
      if parent then edited.parents = tables.merged(edited.parents, { [id] = parent }) end
    end)
    ctx:say(args.actor .. ", " .. host.name(id) .. " " .. written)
    local rolled = code.format((sheet.code(ctx, sheet.of(ctx, args.actor), id)))
    if rolled ~= written then words.detail(ctx, "d6-under-attribute", { code = rolled }, "warning") end
    return { code = written }
  end,
}

---@param ctx Context
---@param actor Actor
---@return boolean up
---@return boolean? dead
local function fate(ctx, actor)
  local level = wounds.of(ctx, actor)
  return not level.down, level.dead
end

---@param ctx Context
---@param actor Actor
---@param entry table
---@return PanelItem[]
local function status_items(ctx, actor, entry)
  local list = condition_items(ctx, actor, entry)
  list[#list + 1] = entry.waiting and { id = "waiting", label = "d6-waiting", audience = "everyone" } or nil
  for _, left in ipairs { { "actions_left", "d6-actions-left" }, { "defences_left", "d6-reserve" } } do
    local id, count = left[1], entry[left[1]]
    list[#list + 1] = count > 0 and { id = id, label = host.text(left[2], { count = count }), audience = "party" }
      or nil
  end
  return list
end

panels.define_status("d6", fate, function(ctx, actor, current)
  ---@cast current D6Fight?
  local entry, acts = summary(ctx, sheet.of(ctx, actor, {})), current and current.acts[actor.id] or {}
  entry.waiting, entry.actions_left = acts.waiting and true or false, not acts.done and acts.left or 0
  entry.defences_left = acts.reserve or 0
  return entry
end, status_items)
