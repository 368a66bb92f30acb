-- The `show`, `status` and `convert` commands.

local body = require "lib.body"
local character = require "systems.1d6.character"
local clock = require "lib.clock"
local data = require "systems.1d6.data"
local lists = require "lib.systems.lists"
local panels = require "lib.systems.panels"
local rounds = require "systems.1d6.rounds"
local sheets = require "lib.sheets"
local trial = require "systems.1d6.trial"

---The zones that are hurt or lost.
---@param who s1d6.character
---@return table[]
local function hurt_zones(who)
  local list = {}
  for _, zone in ipairs(data.body.zones) do
    local lost = who:recorded("lost", zone.id)
    if lost or who:recorded("damage", zone.id) then
      local left, maximum = who:endurance(zone)
      list[#list + 1] = { id = zone.id, ep = left, max_ep = maximum, lost = lost and true or false }
    end
  end
  return list
end

---@param who s1d6.character
---@return table
local function summary(who)
  local current = rounds.fight_of(who)
  local floored = current and current.floored[who.actor.id]
  return {
    conscious = who:conscious(),
    dead = who.state.dead or false,
    prone = who.state.prone or false,
    floored_until = current and floored and floored > current.round and floored or nil,
    vital_zones_spent = who:spent_zones(data.body.zones, true),
    hurt_zones = hurt_zones(who),
    magic = who:magic(),
  }
end

---@param ctx Context
---@param magic s1d6.Magic
---@return Text
local function magic_text(ctx, magic)
  local text = host.name(magic.spell) .. " " .. magic.margin .. (magic.on and " " .. host.name(magic.on) or "")
  return magic.ends and text .. " (" .. clock.text(magic.ends - clock.now(ctx, "1d6")) .. ")" or text
end

---Their state, their hurt zones and the magic on them.
---@param ctx Context
---@param entry table From `summary`.
---@return PanelItem[]
local function state_tags(ctx, entry)
  local tags = {}
  local function add(id, label, health)
    tags[#tags + 1] = { id = id, label = label, audience = "party", health = health }
  end
  if entry.dead then
    add("dead", host.text(host.name "dead", nil, "bad"))
    return tags
  elseif not entry.conscious then
    add("fainted", host.text("in1d6-state-fainted", nil, "bad"))
  elseif entry.floored_until then
    add("floored", host.text("in1d6-state-floored", { round = entry.floored_until }, "warning"))
  elseif entry.prone then
    add("prone", host.name "prone")
  end
  for _, zone in ipairs(entry.hurt_zones) do
    local what = zone.lost and host.text "body-lost" or zone.ep .. "/" .. zone.max_ep
    local state = zone.ep > 0 and "rough-hurt" or "rough-badly-hurt"
    add(
      zone.id,
      host.text(host.name(zone.id) .. " " .. what, nil, zone.lost and "bad" or zone.ep <= 0 and "warning" or nil),
      host.text("rough-zone", { zone = host.name(zone.id), state = zone.lost and what or host.text(state) })
    )
  end
  for _, magic in ipairs(entry.magic) do
    add(magic.spell, magic_text(ctx, magic))
  end
  return tags
end

---@param who s1d6.character
---@param panel Panel
local function add_levels(who, panel)
  local rows, skills = {}, {}
  for index, primary in ipairs(data.primaries) do
    local level = who:level(primary)
    local items = { { id = "level", label = "column-level", value = level, text = tostring(level) } }
    for _, id in ipairs(data.characteristics[primary]) do
      items[#items + 1] = { id = id, kind = "tag", value = who:level(id) }
    end
    rows[index] = { id = primary, items = items }
  end
  for _, id in ipairs(sheets.keys(who.sheet.skills, who.sheet.powers)) do
    local pair, level = trial.pair_of(who, id), who:skill(id)
    if level > 0 then
      local base = pair and " (" .. who:level(pair[1]) + who:level(pair[2]) + level .. ")" or ""
      local text = host.name(id) .. " " .. level .. base
      skills[#skills + 1] = { id = id, value = level, text = text, command = panels.test_line(who.actor, id) }
    end
  end
  local grid = { id = "attributes", label = "", rows = rows }
  panel:section { id = "attributes", title = "section-scores", text = "", audience = "owner", items = { grid } }
  panel:section { id = "skills", title = "row-skills", aligned = true, audience = "owner", items = skills }
end

---@param who s1d6.character
---@param weapon table
---@return PanelRow
local function weapon_row(who, weapon)
  local strength = who:level("strength")
  local damage = (weapon.damage or data.calibres[weapon.calibre or ""] or 0) + (weapon.strength and strength or 0)
  local range = weapon.range and weapon.range + (weapon.strength_range and strength or 0)
  local terms = { host.text("in1d6-weapon-damage", { damage = damage }) }
  terms[#terms + 1] = range and host.text("in1d6-weapon-range", { range = range })
  local items = {
    { id = "skill", label = "column-skill", value = weapon.skill and host.name(weapon.skill) or "" },
    { id = "damage", label = "column-harm", value = damage },
    { id = "range", label = "column-range", value = range and range .. " m" or "" },
  }
  for _, flag in ipairs { "blunt", "automatic", "pump", "scope" } do
    if weapon[flag] then
      terms[#terms + 1], items[#items + 1] = host.name(flag), { id = flag }
    end
  end
  terms[#terms + 1] = weapon.skill and host.name(weapon.skill)
  return panels.weapon_row(who.actor, weapon.id, terms, items)
end

---@param who s1d6.character
---@param panel Panel
local function add_gear(who, panel)
  local weapons, potions = {}, {}
  for index, weapon in ipairs(who.weapons) do
    weapons[index] = weapon_row(who, weapon)
  end
  panels.add_gear(panel, weapons, who.armour)
  for number, potion in ipairs(who.state.potions or {}) do
    local terms = { id = "heals", label = { host.text("in1d6-ep", potion), potion.zone and host.name(potion.zone) } }
    potions[number] = { id = "potion_" .. number, label = host.name "potion" .. " " .. number, items = { terms } }
  end
  local grid = { id = "potions", label = "", rows = potions }
  panel:section { id = "inventory", title = "row-inventory", audience = "owner", items = { grid } }
end

---@param who s1d6.character
---@param panel Panel
local function add_zones(who, panel)
  local meters = {}
  for index, zone in ipairs(data.body.zones) do
    local label, left, maximum = body.label(zone), who:endurance(zone)
    meters[index] = { id = zone.id, label = label, value = left, max = maximum, text = label .. " " .. left }
  end
  local section = { id = "ep", title = "in1d6-zones-title", text = "in1d6-label-ep", aligned = true, items = meters }
  section.audience = "party"
  panel:section(section)
end

---@param who s1d6.character
---@return table result
local function show(who)
  local result = summary(who)
  result.converted, result.xp, result.kind = who.converted, who:xp(), who.sheet.kind or "human"
  result.skills, result.powers, result.lost = who.sheet.skills, who.sheet.powers, sheets.keys(who.state.lost)
  result.initiative = who:level("quickness") + who:level("adaptability")
  result.magic_resistance, result.potions = who.sheet.magic_resistance, who.state.potions or {}
  result.weapons, result.armour, result.characteristics, result.ep = who.weapons, who.armour, {}, {}
  for _, id in ipairs(sheets.keys(data.characteristics, data.primary_of)) do
    result.characteristics[id] = who:level(id)
  end
  for _, zone in ipairs(data.body.zones) do
    result.ep[zone.id] = who:endurance(zone)
  end
  local function build(panel)
    panels.add_heading(panel, "1d6", who.converted)
    local numbers = {
      { id = "kind", label = host.name(result.kind) },
      {
        id = "initiative",
        value = result.initiative,
        text = host.text("in1d6-initiative-of", { base = result.initiative }),
      },
      { id = "xp", label = "in1d6-label-xp", value = result.xp, text = host.text("in1d6-xp-of", { xp = result.xp }) },
      result.magic_resistance and { id = "magic_resistance", value = result.magic_resistance },
    }
    panel:section { id = "numbers", audience = "owner", items = numbers }
    panel:section { id = "state", items = state_tags(who.ctx, result) }
    add_levels(who, panel)
    add_gear(who, panel)
    add_zones(who, panel)
  end
  return who.ctx:show_sheet(who.actor, result, build)
end

sheets.define_show {
  system = "1d6",
  help = "Shows sheets and wounds. The number in brackets after a skill is all that its test adds to the die.",
  show = function(ctx, actor)
    return show(character.of(ctx, actor))
  end,
}

---@param ctx Context
---@param actor Actor
---@return boolean up
---@return boolean? dead
local function fate(ctx, actor)
  local state = ctx:state_of(actor, "1d6")
  return character.is_conscious(ctx, state), state.dead
end

---@param ctx Context
---@param entry table
---@return PanelItem[]
local function status_items(ctx, _, entry)
  local tags = state_tags(ctx, entry)
  if entry.dive then
    local label = host.text("in1d6-state-dived", { difficulty = entry.dive })
    tags[#tags + 1] = { id = "dived", label = label, audience = "party" }
  end
  tags[#tags + 1] = entry.mark and { id = entry.mark, label = "points-mark-" .. entry.mark, audience = "everyone" }
  local unhurt = host.text("in1d6-state-unhurt", nil, "faint")
  tags[1] = tags[1] or { id = "unhurt", label = unhurt, audience = "party", health = unhurt }
  if not entry.ip then return tags end
  local text = entry.conscious and host.text("in1d6-ip", { ip = entry.ip }) or ""
  return lists.joined(
    { { id = "ip", label = "in1d6-label-ip", value = entry.ip, text = text, audience = "party" } },
    tags
  )
end

panels.define_status("1d6", fate, function(ctx, actor, current)
  ---@cast current s1d6.Fight?
  local entry, dive = summary(character.of(ctx, actor, {})), current and current.dives[actor.id]
  entry.up, entry.ip = entry.conscious, current and (current.points[actor.id] or 0)
  entry.dive, entry.mark = dive and dive.total + dive.cover, current and current.marks[actor.id]
  return entry
end, status_items)

sheets.define_convert(character.SHEETS)
