-- How needs and diseases are shown.

local data = require "lib.packs.survival.data"
local needs = require "lib.packs.survival.needs"
local symptoms = require "lib.packs.survival.symptoms"

---@class survival.report
local report = {}

---The id of the condition's own tag, which a campaign's `diseased` displaces.
---@param ctx Context
---@return string
local function tag_id(ctx)
  return ctx:is_defined("built_in_diseased") and "built_in_diseased" or "diseased"
end

---@alias survival.Snapshot table<string, table<string, any>>

---@param actors Actor[]
---@return survival.Snapshot
function report.snapshot(actors)
  local snapshot = {}
  for _, actor in ipairs(actors) do
    local now = { fatigue = actor:field("fatigue"), hp = actor.hp, rads = actor.rads }
    for _, name in ipairs(needs.NAMES) do
      now[name] = actor:field(name)
    end
    snapshot[actor.id] = now
  end
  return snapshot
end

---@param actor Actor
---@param name string
---@return Text
local function state_text(actor, name)
  local short_of = needs.TRACKS[name].tiring - needs.step(actor, name)
  local tone = short_of <= 0 and "bad" or short_of == 1 and "warning" or nil
  return host.text("{state}", { state = host.name(actor:field(name)) }, tone)
end

---@param actor Actor
---@param before table<string, any>
---@return any[]
local function row(actor, before)
  local cells = { host.text("  {actor}", { actor = actor }) } ---@type any[]
  local fatigue = actor:field("fatigue")
  for index, name in ipairs(needs.NAMES) do
    cells[index + 1] = state_text(actor, name)
  end
  local words = fatigue == before.fatigue and "survival-fatigue-is" or "survival-fatigue-change"
  cells[5] = host.text(words, { before = before.fatigue, fatigue = fatigue }, fatigue > 0 and "bad" or "faint")
  return cells
end

---A row for each whose states have changed, but for those whom the running command will show.
---@param ctx AnyContext
---@param actors Actor[]
---@param before survival.Snapshot
function report.changes(ctx, actors, before)
  if not ctx.heard then return end
  local rows, plan = {}, ctx.state.plan
  for _, actor in ipairs(actors) do
    local was = before[actor.id]
    local changed = actor:field("fatigue") ~= was.fatigue
    for _, name in ipairs(needs.NAMES) do
      changed = changed or actor:field(name) ~= was[name]
    end
    if changed and not data.lists(plan and plan.who, actor.id) then rows[#rows + 1] = row(actor, was) end
  end
  if #rows > 0 then ctx:say(host.grid(rows)) end
end

---Shows how a command has left its people, and gives that as its result.
---@param ctx CommandContext
---@param actors Actor[]
---@param before survival.Snapshot
---@param plan survival.Plan
---@return table
function report.outcome(ctx, actors, before, plan)
  local rows, after = {}, report.snapshot(actors)
  for index, actor in ipairs(actors) do
    local was, had, notes = before[actor.id], plan.had[actor.id] or {}, {}
    for id, count in pairs(had) do
      notes[#notes + 1] =
        host.text("survival-had", { count = count, item = data.consumables()[id].name or host.name(id) })
    end
    if actor.rads ~= was.rads then
      notes[#notes + 1] = host.text("pencil-rads", { before = was.rads, after = actor.rads })
    end
    if next(had) and actor.hp ~= was.hp then
      notes[#notes + 1] = host.text("hp-of", { hp = actor.hp, max = actor.max_hp })
    end
    rows[index] = row(actor, was)
    rows[index][6] = #notes > 0 and host.text("{notes}", { notes = notes }) or ""
    after[actor.id].had = had
  end
  ctx:say(host.grid(rows))
  if next(plan.lacking) then
    local what = plan.lacking.hunger and (plan.lacking.thirst and "both" or "food") or "drink"
    ctx:say(host.text("survival-lacking", { what = what }, "warning"))
  end
  local first = after[actors[1].id]
  return { actors = after, fatigue = first.fatigue, hunger = first.hunger, thirst = first.thirst, sleep = first.sleep }
end

---Only Fatigue and its sources take room in `status`.
---@param ctx AnyContext
---@param panel Panel
function report.status(ctx, panel)
  for _, actor in ipairs(needs.tracked(ctx.actors)) do
    local fatigue = actor:field("fatigue")
    if fatigue > 0 then
      panel:add(
        actor,
        { id = "fatigue", kind = "tag", label = host.text("survival-fatigue"), value = fatigue, audience = "party" }
      )
    end
    for _, name in ipairs(needs.NAMES) do
      if needs.is_tiring(actor, name) then
        panel:add(actor, { id = name, label = state_text(actor, name), audience = "party" })
      end
    end
    if actor:field("exposed") then panel:add(actor, { id = "exposed", audience = "party" }) end
  end
end

---@param course { duration: integer?, incubating: boolean? }
---@return Text
function report.course(course)
  if course.incubating then return host.text("disease-incubating") end
  return course.duration and host.text("disease-duration", { duration = course.duration })
    or host.text("lasts-until-cured")
end

local UNSPOKEN = { name = true, ours = true, roll = true, duration = true, note = true, injury_note = true }

---What a disease does, in a line.
---@param entry table
---@return Text|string
function report.effects(entry)
  local parts = {}
  for key, value in pairs(entry) do
    if key == "difficulty" then
      for attribute, amount in pairs(value) do
        local words = attribute == "all" and "symptom-all-tests" or "symptom-difficulty"
        parts[#parts + 1] = host.text(words, { amount = ("%+d"):format(amount), attribute = host.name(attribute) })
      end
    elseif value and not UNSPOKEN[key] then
      parts[#parts + 1] = host.text("symptom-" .. key, value ~= true and { amount = ("%+d"):format(value) } or {})
    end
  end
  if entry.injury_note then parts[#parts + 1] = host.text("symptom-injury_note", { note = entry.injury_note }) end
  parts[#parts + 1] = entry.note
  return #parts > 0 and host.text("{parts}", { parts = parts }) or ""
end

---@param ctx Context|AnyContext
---@param id string
---@param case survival.Case
---@return Text
function report.case(ctx, id, case)
  local effects = report.effects(data.read(ctx, "diseases")[id] or {})
  local details = effects == "" and report.course(case) or effects .. "; " .. report.course(case)
  return host.text("{name} ({details})", { name = symptoms.name(ctx, id), details = details })
end

---@param ctx AnyContext
---@param panel Panel
function report.diseases(ctx, panel)
  for id, case in pairs(symptoms.cases(ctx, ctx.holder)) do
    panel:remove("state", tag_id(ctx))
    local audience = case.incubating and "gm" or "owner"
    panel:add(
      "state",
      { id = id, label = symptoms.name(ctx, id), text = report.case(ctx, id, case), audience = audience }
    )
  end
end

---Their diseases by name. Until one shows, only the GM knows.
---@param ctx AnyContext
---@param panel Panel
function report.sick_list(ctx, panel)
  local names = {}
  for _, disease in ipairs(symptoms.of(ctx, ctx.holder)) do
    names[#names + 1] = symptoms.name(ctx, disease.id)
  end
  local label = #names > 0 and host.text("{names}", { names = names }, "bad") or host.text("disease-sickening")
  panel:add(ctx.holder, { id = tag_id(ctx), label = label, audience = #names > 0 and "party" or "gm" })
end

return report
