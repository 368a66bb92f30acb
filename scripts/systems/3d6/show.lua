-- The `show`, `status` and `convert` commands.

local body = require "lib.body"
local character = require "systems.3d6.character"
local clock = require "lib.clock"
local data = require "systems.3d6.data"
local lists = require "lib.systems.lists"
local panels = require "lib.systems.panels"
local roll = require "systems.3d6.roll"
local sheets = require "lib.sheets"

---What ails them. Each has an `id`, and a `count` or the `part` that is paralysed.
---@param who s3d6.character
---@return table[]
local function states(who)
  local harm, list = who.harm, {}
  if harm.dead then return { { id = "dead", count = 1 } } end
  local mute = harm.mute
  for _, wound in pairs(harm.wounds or {}) do
    mute = mute or wound.mute
  end
  local counts = {
    { "coma", harm.coma and 1 },
    { "unconscious", not harm.coma and not character.is_conscious(harm) and 1 },
    { "machines", harm.machines and 1 },
    { "haemorrhages", who:haemorrhages() },
    { "irradiation", harm.irradiation },
    { "ears", harm.ears },
    { "eyes", harm.eyes },
    { "mute", mute and 1 },
    { "sterile", harm.sterile and 1 },
  }
  for _, entry in ipairs(counts) do
    if entry[2] and entry[2] > 0 then list[#list + 1] = { id = entry[1], count = entry[2] } end
  end
  if harm.coma then list[1].lasted = clock.now(who.ctx, "3d6") - harm.coma.since end
  for _, part in ipairs(who:paralysed()) do
    list[#list + 1] = { id = "paralysed", part = part }
  end
  return list
end

---@param list table[] From `states`.
---@return PanelItem[]
local function state_tags(list)
  local tags = {}
  for index, state in ipairs(list) do
    local terms = { count = state.count, part = state.part and host.name(state.part) }
    local label = state.id == "dead" and host.text(host.name "dead", nil, "bad")
      or host.text("in3d6-state-" .. state.id, terms, "warning")
    if (state.lasted or 0) > 0 then label = label .. " (" .. clock.text(state.lasted) .. ")" end
    tags[index] = { id = state.part and "paralysed_" .. state.part or state.id, label = label, audience = "party" }
  end
  return tags
end

---@param who s3d6.character
---@return table
local function summary(who)
  local harm, breath, maximum = who.harm, who:breath()
  return {
    breath = breath,
    max_breath = maximum,
    defence = (who:defence()),
    wound_penalty = who:wound_penalty(),
    haemorrhages = who:haemorrhages(),
    irradiation = harm.irradiation or 0,
    conscious = character.is_conscious(harm),
    coma = harm.coma ~= nil,
    dead = harm.dead or false,
    states = states(who),
  }
end

---@param entry table From `summary`.
---@param text Text?
---@return PanelItem
local function breath_meter(entry, text)
  local meter = { id = "breath", label = "in3d6-label-breath", value = entry.breath, max = entry.max_breath }
  meter.text, meter.audience, meter.health = text, "party", true
  return meter
end

---The zones that are wounded, painful or lost.
---@param who s3d6.character
---@return table[]
local function hurt_zones(who)
  local list = {}
  for _, zone in ipairs(data.body.zones) do
    local wound, painful, lost = who:wound(zone), who:cell(zone).painful, who.harm.lost and who.harm.lost[zone.id]
    if wound or painful or lost then
      list[#list + 1] = {
        id = zone.id,
        number = zone.number,
        grade = wound and wound.grade,
        bleeding = wound and wound.bleeding and true or false,
        fractured = wound and wound.fractured or false,
        painful = painful or false,
        lost = lost and true or false,
      }
    end
  end
  return list
end

---@param who s3d6.character
---@param panel Panel
---@param scores table[]
local function add_scores(who, panel, scores)
  local items, skills = {}, {}
  for index, score in ipairs(scores) do
    local word = data.score_labels[math.max(1, math.min(#data.score_labels, (score.score + 1) // 2))]
    local full = score.score ~= score.full and "/" .. score.full or ""
    local text = host.name(score.id) .. string.format(" %d%s (%+d) ", score.score, full, score.modifier)
    text = text .. host.text("in3d6-label-" .. word, nil, "faint")
    items[index] = { id = score.id, value = score.score, text = text, command = panels.test_line(who.actor, score.id) }
  end
  for id, score in pairs(who.sheet.skills or {}) do
    if score ~= 0 then
      local link = who:link(id)
      local grade = score >= data.grades.competent and " " .. host.name(roll.grade(score)) or ""
      local text = host.name(id) .. string.format(" %d (%+d)", score, link and who:modifier(link) or 0) .. grade
      skills[#skills + 1] = { id = id, value = score, text = text, command = panels.test_line(who.actor, id) }
    end
  end
  for id, bonus in pairs(who.sheet.techniques or {}) do
    skills[#skills + 1] = { id = id, value = bonus, text = host.name(id) .. string.format(" %+d", bonus) }
  end
  panel:section { id = "attributes", title = "section-scores", aligned = true, audience = "owner", items = items }
  panel:section { id = "skills", title = "row-skills", aligned = true, audience = "owner", items = skills }
end

---@param who s3d6.character
---@param panel Panel
local function add_gear(who, panel)
  local rows = {}
  for index, weapon in ipairs(who.weapons) do
    local terms =
      { skill = host.name(weapon.skill), power = weapon.power, type = host.name(weapon.type), cost = weapon.cost }
    local text = host.text(weapon.strength and "in3d6-weapon-strength" or "in3d6-weapon", terms)
    local power = weapon.strength and weapon.power .. " + " .. host.name "strength" or weapon.power
    rows[index] = panels.weapon_row(who.actor, weapon.id, { text }, {
      { id = "skill", label = "column-skill", value = terms.skill },
      { id = "power", label = "in3d6-label-power", value = power },
      { id = "type", label = "column-type", value = terms.type },
      { id = "cost", label = "in3d6-label-ap", value = weapon.cost },
    })
  end
  panels.add_gear(panel, rows, who.armour)
end

---@param panel Panel
---@param zones table[] From `hurt_zones`.
local function add_wounds(panel, zones)
  local rows = {}
  for index, zone in ipairs(zones) do
    local tags = {}
    tags[#tags + 1] = zone.grade and { id = "grade", label = host.text("in3d6-result-" .. zone.grade, nil, "bad") }
    tags[#tags + 1] = zone.bleeding
        and { id = "bleeding", label = host.text("in3d6-state-haemorrhages", { count = 1 }) }
      or nil
    tags[#tags + 1] = zone.fractured and { id = "fractured", label = "in3d6-state-fractured" } or nil
    tags[#tags + 1] = zone.painful and { id = "painful", label = "in3d6-state-painful" } or nil
    tags[#tags + 1] = zone.lost and { id = "lost", label = "body-lost" } or nil
    rows[index] = { id = zone.id, label = body.label(zone), items = tags }
  end
  local grid = { id = "wounds", label = "column-zone", rows = rows }
  panel:section { id = "wounds", title = "section-wounds", audience = "party", items = { grid } }
end

---@param who s3d6.character
---@return table result
local function show(who)
  local harm, result = who.harm, summary(who)
  result.reaction, result.converted, result.skills = who:reaction(), who.converted, who.sheet.skills
  result.techniques, result.weapons, result.armour = who.sheet.techniques, who.weapons, who.armour
  result.characteristics, result.scores, result.wounds, result.hurt_zones = {}, {}, {}, hurt_zones(who)
  for index, id in ipairs(data.characteristics) do
    local score = who:current(id)
    result.characteristics[id] = score
    result.scores[index] = { id = id, score = score, full = who.sheet.characteristics[id], modifier = who:modifier(id) }
  end
  for id, wound in pairs(harm.wounds or {}) do
    result.wounds[id] = wound.grade
  end
  result.lost, result.ears_lost, result.eyes_lost = sheets.keys(harm.lost), harm.ears or 0, harm.eyes or 0
  local function build(panel)
    panels.add_heading(panel, "3d6", who.converted)
    local numbers = {
      breath_meter(result),
      { id = "defence", label = "in3d6-label-defence", value = result.defence },
      { id = "reaction", value = result.reaction },
      { id = "wound_penalty", label = "in3d6-label-wound-penalty", value = result.wound_penalty, audience = "party" },
    }
    panel:section { id = "numbers", audience = "owner", items = numbers }
    panel:section { id = "state", items = state_tags(result.states) }
    add_scores(who, panel, result.scores)
    add_gear(who, panel)
    add_wounds(panel, result.hurt_zones)
  end
  return who.ctx:show_sheet(who.actor, result, build)
end

sheets.define_show {
  system = "3d6",
  help = "Shows sheets and wounds. The number in brackets after a skill is its characteristic's modifier.",
  show = function(ctx, actor)
    return show(character.of(ctx, actor))
  end,
}

---@param ctx Context
---@param actor Actor
---@return boolean up
---@return boolean? dead
local function fate(ctx, actor)
  local harm = ctx:state_of(actor, "3d6")
  return character.is_conscious(harm), harm.dead
end

---@param entry table
---@return PanelItem[]
local function status_items(_, _, entry)
  local items = {}
  if not entry.dead then
    local ap = entry.ap and host.text("in3d6-ap", entry)
    local defence = host.text("in3d6-status-defence", entry)
    local wounds = entry.wound_penalty > 0 and host.text("in3d6-status-wounds", entry, "warning") or ""
    items = {
      breath_meter(entry, host.text("in3d6-status-breath", entry)),
      { id = "defence", label = "in3d6-label-defence", value = entry.defence, text = defence, audience = "owner" },
      { id = "wound_penalty", label = "in3d6-label-wound-penalty", value = entry.wound_penalty, text = wounds },
    }
    items[3].audience = "party"
    if ap then
      table.insert(items, 1, { id = "ap", label = "in3d6-label-ap", value = entry.ap, text = ap, audience = "party" })
    end
  end
  local mark = entry.mark and { id = entry.mark, label = "points-mark-" .. entry.mark, audience = "everyone" }
  return lists.joined(items, state_tags(entry.states), { mark })
end

panels.define_status("3d6", fate, function(ctx, actor, current)
  ---@cast current PointsFight?
  local entry = summary(character.of(ctx, actor, {}))
  entry.up, entry.mark = entry.conscious, current and current.marks[actor.id]
  entry.ap = current and (current.points[actor.id] or 0)
  return entry
end, status_items)

sheets.define_convert(character.SHEETS)
