-- A profile at another level, in another category, or with more abilities. Its numbers change by what the formulas do.

local field = require("lib.packs.foes.field")
local formulas = require("lib.packs.foes.formulas")

local SPECIAL = { "strength", "perception", "endurance", "charisma", "intelligence", "agility", "luck" }
local CREATURE = { "body", "mind" }
local OF_THE_BODY = { strength = true, endurance = true, agility = true, body = true }
local LEAST_ATTRIBUTE, MOST_ATTRIBUTE, MOST_RANK, TAG_RANK = 4, 10, 6, 2
local MOST_WEALTH = 100
local CATEGORIES = { "minion", "normal", "mighty", "notable", "legendary", "major" }
local LEGENDARY = {
  "cruel",
  "explosive",
  "legendary_damage",
  "legendary_proficiency",
  "radioactive_ability",
  "rage_heal",
  "scarred",
  "stalker",
  "toxic",
  "tyrant",
}
local TEMPLATES = {
  alpha = { traits = { "alpha", "aggressive" }, creatures = true, robots = true },
  glowing = { traits = { "glowing", "immune_to_radiation" }, creatures = true },
  rabid = { traits = { "rabid" }, creatures = true },
  scorched = { traits = { "scorched" } },
}

---@class FoeBuild: FoeOutline
---@field ctx AnyContext
---@field sheet table
---@field attack table The profile of its attack with most CD.
---@field is_written boolean Whether that attack is the sheet's own, and not a weapon from the lists.
---@field attribute string That attack's.
---@field lowered table<string, integer>
---@field by_hand Text[] What is left to the GM.

---@param list string[]?
---@return table<string, boolean>
local function set_of(list)
  local set = {}
  for _, id in ipairs(list or {}) do
    set[id] = true
  end
  return set
end

---The first of `ids` that scores highest; one that scores nothing is passed over.
---@param ids string[]
---@param score fun(id: string): number|false
---@return string?
local function best(ids, score)
  local found, highest = nil, -math.huge
  for _, id in ipairs(ids) do
    local own = score(id)
    if own and own > highest then
      found, highest = id, own
    end
  end
  return found
end

---@param ctx AnyContext
---@param sheet table
---@return table[] weapons The sheet's own, then those that it carries.
local function weapons_of(ctx, sheet)
  local weapons, listed =
    { table.unpack(sheet.weapons or {}) }, set_of(ctx:run("gear", "weapon", { quiet = true }).names)
  for id in pairs(sheet.inventory or {}) do
    if listed[id] then weapons[#weapons + 1] = ctx:run("gear", id, { quiet = true }) end
  end
  return weapons
end

---@param ctx AnyContext
---@param sheet table
---@return FoeBuild
local function begin(ctx, sheet)
  for _, key in ipairs { "special", "skills", "overrides", "dr", "traits", "tags", "keywords", "records" } do
    sheet[key] = sheet[key] or {}
  end
  local creature = sheet.kind == "creature"
  for _, id in ipairs(creature and CREATURE or SPECIAL) do
    sheet.special[id] = sheet.special[id] or ctx:setting("default_attribute")
  end
  local attack, is_written = { skill = creature and "melee" or "unarmed", damage = -1 }, false
  for index, weapon in ipairs(weapons_of(ctx, sheet)) do
    if weapon.damage > attack.damage and weapon.id ~= "self_destruct" then
      attack, is_written = weapon, index <= #(sheet.weapons or {})
    end
  end
  local attribute = attack.attribute or (host.data("skills")[attack.skill] or {}).attribute or "strength"
  if creature or not sheet.special[attribute] then
    attribute = creature and (OF_THE_BODY[attribute] and "body" or "mind") or "agility"
  end
  return {
    ctx = ctx,
    sheet = sheet,
    creature = creature,
    level = sheet.level or 1,
    category = sheet.category,
    special = sheet.special,
    traits = set_of(sheet.traits),
    attack = attack,
    is_written = is_written,
    attribute = attribute,
    lowered = {},
    by_hand = {},
  }
end

---Places attribute points, or takes them back from the highest.
---@param foe FoeBuild
---@param points integer
---@param first? string Where they go while there is room; else to the lowest.
local function place(foe, points, first)
  local ids, special = foe.creature and CREATURE or SPECIAL, foe.special
  for _ = 1, points do
    local id = best(ids, function(id)
      return (foe.creature or special[id] < MOST_ATTRIBUTE) and (id == first and math.huge or -special[id])
    end)
    if id then special[id] = special[id] + 1 end
  end
  for _ = 1, -points do
    local id = best(ids, function(id)
      return special[id] > LEAST_ATTRIBUTE and special[id] - (foe.lowered[id] or 0) / 10000
    end)
    if id then
      special[id], foe.lowered[id] = special[id] - 1, (foe.lowered[id] or 0) + 1
    end
  end
end

---@param foe FoeBuild
---@return string[] skills Its attack's, then those that it has, then the rest.
local function skills_of(foe)
  local ids = { foe.attack.skill }
  for id in pairs(foe.sheet.skills) do
    ids[#ids + 1] = id
  end
  for id, skill in pairs(host.data("skills")) do
    if (skill.creature == nil) == foe.creature then ids[#ids + 1] = id end
  end
  return ids
end

---Places skill ranks, or takes them back from the highest.
---@param foe FoeBuild
---@param ranks integer
local function train(foe, ranks)
  local skills, ids = foe.sheet.skills, skills_of(foe)
  for _ = 1, math.abs(ranks) do
    local id = best(ids, function(id)
      local rank = skills[id] or 0
      if ranks < 0 then return rank > 0 and rank end
      return rank < MOST_RANK and (id == foe.attack.skill and math.huge or rank)
    end)
    if not id then return end
    skills[id] = (skills[id] or 0) + (ranks < 0 and -1 or 1)
  end
end

---@param foe FoeBuild
---@param type DamageType
---@param amount integer
local function toughen(foe, type, amount)
  local dr = foe.sheet.dr
  for _, here in pairs(dr) do
    if not math.type(here) and here[type] then here[type] = math.max(0, here[type] + amount) end
  end
  dr[type] = math.max(0, (dr[type] or 0) + amount)
end

---@param foe FoeBuild
---@param dice integer
local function sharpen(foe, dice)
  if foe.is_written then foe.attack.damage = math.max(1, foe.attack.damage + dice) end
end

---@param foe FoeBuild
---@param level integer
local function set_level(foe, level)
  local gained = level - foe.level
  local steps = gained < 0 and -(-gained // 2) or gained // 2
  place(foe, (level + 1) // 2 - (foe.level + 1) // 2, foe.attribute)
  foe.level = level
  if foe.creature then
    sharpen(foe, steps)
    toughen(foe, "physical", steps)
    return
  end
  train(foe, gained)
  if steps > 0 then table.insert(foe.by_hand, host.text("foe-gear-by-hand", { count = steps })) end
  local fields = foe.sheet.records.fields or {}
  local wealth = math.min((fields.wealth or 0) + (gained < 0 and -(-gained // 3) or gained // 3), MOST_WEALTH)
  fields.wealth = wealth > 0 and wealth or nil
  foe.sheet.records.fields = next(fields) and fields or nil
end

---@param foe FoeBuild
---@param category string
local function set_category(foe, category)
  local from = formulas.tier(foe)
  foe.category = category
  local tiers = formulas.tier(foe) - from
  if tiers < 0 then return place(foe, tiers * (foe.creature and 2 or #SPECIAL)) end
  if foe.creature then
    local lower = foe.special.mind < foe.special.body and "mind" or "body"
    for _, id in ipairs(tiers == 2 and CREATURE or tiers == 1 and { from == 0 and foe.attribute or lower } or {}) do
      place(foe, 2, id)
    end
    return
  end
  local skills, tags = foe.sheet.skills, foe.sheet.tags
  for _ = 1, tiers do
    for _, id in ipairs(SPECIAL) do
      place(foe, 1, id)
    end
    local tagged = set_of(tags)
    local id = best(skills_of(foe), function(id)
      return not tagged[id] and (skills[id] or 0)
    end)
    if id then
      tags[#tags + 1], skills[id] = id, math.max(TAG_RANK, skills[id] or 0)
    end
  end
end

---@param foe FoeBuild
---@param id string
---@param value any
local function set_field(foe, id, value)
  local records = foe.sheet.records
  records.fields = records.fields or {}
  if records.fields[id] == nil then records.fields[id] = value end
end

---Gives an ability, and writes in what a profile that came with it would already hold.
---@param foe FoeBuild
---@param id string
local function give(foe, id)
  local sheet = foe.sheet
  if foe.traits[id] then return end
  foe.traits[id] = true
  table.insert(sheet.traits, id)
  local is_carried = (sheet.inventory or {})[foe.attack.id or ""]
  if id == "scarred" or id == "barbarian_ability" then
    toughen(foe, "physical", 2)
    toughen(foe, "energy", 2)
  elseif (id == "big" or id == "little") and sheet.overrides.defense then
    sheet.overrides.defense = math.max(1, sheet.overrides.defense + (id == "big" and -1 or 1))
  elseif id == "legendary_damage" and not is_carried then
    sharpen(foe, 3)
  elseif id == "mister_gutsy" then
    for _, weapon in ipairs(sheet.weapons or {}) do
      weapon.damage = weapon.damage + ((sheet.inventory or {})[weapon.id] and 0 or 1)
    end
  elseif id == "alpha" then
    foe.level = foe.level + 1
    place(foe, 1, foe.attribute)
    train(foe, 1)
    sharpen(foe, 1)
  end
  if id == "alpha" or id == "tyrant" then set_field(foe, id .. "_of", foe.ctx.profile) end
end

---@param foe FoeBuild
---@param id string
local function apply_template(foe, id)
  local ctx, sheet, template = foe.ctx, foe.sheet, TEMPLATES[id]
  local words = { name = sheet.name, template = ctx:rule_name(id) }
  if template.creatures and not foe.creature then ctx:refuse("template-for-creatures", words) end
  if not template.robots and (foe.traits.robot or set_of(sheet.keywords).robot) then
    ctx:refuse("template-not-for-robots", words)
  end
  for other in pairs(TEMPLATES) do
    if other ~= id and foe.traits[other] then ctx:refuse("template-only-one", words) end
  end
  for _, trait in ipairs(template.traits) do
    give(foe, trait)
  end
  if id ~= "scorched" then return end
  set_field(foe, "scorched_plague", true)
  local kept = {}
  for index, weapon in ipairs(weapons_of(ctx, sheet)) do
    if not field.is_melee(weapon) and sheet.inventory then sheet.inventory[weapon.id] = nil end
    if field.is_melee(weapon) and index <= #(sheet.weapons or {}) then kept[#kept + 1] = weapon end
  end
  sheet.weapons = kept
end

---A foe who has become Legendary gains a legendary ability, unless the GM has named one.
---@param foe FoeBuild
local function make_legendary(foe)
  local ctx, open = foe.ctx, {}
  table.insert(foe.by_hand, host.text("foe-legendary-item"))
  for _, id in ipairs(LEGENDARY) do
    if foe.traits[id] then return end
    if id ~= "legendary_proficiency" or not foe.creature then open[#open + 1] = id end
  end
  local id = ctx:setting("legendary_ability")
  give(foe, id == "random" and open[ctx:roll(1, #open).total] or id)
end

---The HP, initiative, Luck and XP that the sheet has in play.
---@param foe FoeBuild
---@return table<string, integer>
local function in_play(foe)
  local special, written = foe.special, foe.sheet.overrides
  local plain = formulas.of { creature = foe.creature, level = foe.level, special = special, traits = foe.traits }
  return {
    max_hp = written.max_hp or plain.max_hp + (foe.creature and 0 or special.luck - 1),
    initiative = written.initiative or plain.initiative,
    max_luck = written.max_luck or 0,
    xp = foe.sheet.xp or formulas.of(foe).xp,
  }
end

---What the GM has asked for, in an encounter's entry or on the line.
---@param ctx AnyContext
---@return { level: integer?, category: string?, template: string?, traits: string[]? }
local function wishes(ctx)
  local asked = ctx.asked
  for _, key in ipairs { "level", "category", "template", "traits" } do
    asked[key] = asked[key] or ctx:option(key)
  end
  for _, category in ipairs { "minion", "mighty", "notable", "legendary", "major" } do
    if ctx:option(category) then
      if asked.category then ctx:fail("options-clash", { first = asked.category, second = category }) end
      asked.category = category
    end
  end
  asked.category = asked.category and ctx:pick(asked.category, "value", CATEGORIES)
  asked.template = asked.template and ctx:pick(asked.template, "value", { "alpha", "glowing", "rabid", "scorched" })
  return asked
end

---@param ctx AnyContext
---@param words string[]?
---@return string[] traits
local function traits_named(ctx, words)
  if not words then return {} end
  -- Only `set` knows every trait's names, so a stand-in is given them.
  local stand_in = ctx:add_actor { name = "stand-in for a foe", kind = "object" }
  ctx:run("set", stand_in, { traits = table.concat(words, ","), quiet = true })
  local ids = stand_in.traits
  ctx:run("remove", stand_in, { quiet = true })
  return ids
end

---The base rules know a machine by its keyword, so the ability brings that.
---@param sheet table
---@return table? changed
local function as_robot(sheet)
  if not set_of(sheet.traits).robot or set_of(sheet.keywords).robot then return nil end
  sheet.keywords = { "robot", table.unpack(sheet.keywords or {}) }
  return sheet
end

local building = {}

---@param ctx AnyContext
---@return table? sheet
function building.sheet(ctx)
  local asked = wishes(ctx)
  if not next(asked) then return as_robot(ctx.sheet) end
  local foe = begin(ctx, ctx.sheet)
  local sheet, numbers, before, tier = foe.sheet, in_play(foe), formulas.of(foe), formulas.tier(foe)
  if asked.level then set_level(foe, asked.level) end
  if asked.category then set_category(foe, asked.category) end
  if asked.template then apply_template(foe, asked.template) end
  for _, id in ipairs(traits_named(ctx, asked.traits)) do
    if TEMPLATES[id] then apply_template(foe, id) end
    give(foe, id)
  end
  if tier < 2 and formulas.tier(foe) == 2 then make_legendary(foe) end
  if tier == 2 and formulas.tier(foe) < 2 then
    local is_legendary = set_of(LEGENDARY)
    for index = #sheet.traits, 1, -1 do
      if is_legendary[sheet.traits[index]] then foe.traits[table.remove(sheet.traits, index)] = nil end
    end
  end
  for key, after in pairs(formulas.of(foe)) do
    numbers[key] = math.max(key == "max_hp" and 1 or 0, numbers[key] + after - before[key])
  end
  sheet.level, sheet.category, sheet.xp = foe.level, foe.category, numbers.xp
  sheet.overrides.max_hp, sheet.overrides.initiative = numbers.max_hp, numbers.initiative
  sheet.overrides.max_luck = (numbers.max_luck > 0 or sheet.overrides.max_luck) and numbers.max_luck or nil
  for key, value in pairs(sheet) do
    -- Lua cannot tell an empty list from an empty table.
    if type(value) == "table" and not next(value) then sheet[key] = nil end
  end
  local words = { name = sheet.name, level = foe.level, category = host.name(foe.category or "normal"), xp = sheet.xp }
  ---@type (string|Text)[]
  local parts = { host.text("foe-built", words) }
  for _, id in ipairs(sheet.traits or {}) do
    parts[#parts + 1] = ctx:rule_name(id)
  end
  ctx:say("foe-built-with", { parts = parts })
  for _, chore in ipairs(foe.by_hand) do
    ctx:say(host.text("  {chore}", { chore = chore }, "faint"))
  end
  return as_robot(sheet) or sheet
end

return building
