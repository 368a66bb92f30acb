-- `fit` and `unfit`.

local data = require("lib.packs.workbench.data")
local gear = require("lib.packs.workbench.gear")
local profiles = require("lib.packs.workbench.profiles")
local recap = require("lib.packs.recap")
local suits = require("lib.packs.workbench.suits")
local tools = require("lib.packs.workbench.tools")
local work = require("lib.packs.workbench.work")

---@class workbench.fitting
local fitting = {}

---The word by which a mod's `fits` names such an item, beside its id, skill and flags; nil if it takes no mods.
---@param thing Thing
---@return string?
local function class_of(thing)
  if gear.is_piece(thing) then return "power_armour" end
  if thing.flags.power_armour or thing.id == "unarmed_strike" then return nil end
  if thing.flags.plating then return "plating" end
  return gear.index({ "weapon", "armour", "clothing" }, thing.kind) and thing.kind or nil
end

---@param thing Thing
---@param part Thing
---@return boolean
local function accepts(thing, part)
  if thing.kind == "power_frame" then return gear.is_piece(part) or gear.is_core(part) end
  if part.kind ~= "mod" then return false end
  local listed, class = gear.words(thing, "accepts"), class_of(thing)
  if listed or not class then return gear.index(listed, part.id) ~= nil end
  if class == "armour" and gear.covers_only(thing, "head") and profiles.slot(part) ~= "material" then return false end
  local places, fits = gear.words(part, "location"), gear.words(part, "fits")
  local function is_there(cover)
    return gear.is_among(cover, places or {})
  end
  if places and #gear.filter(thing.covers, is_there) == 0 then return false end
  local skill = thing.weapon and thing.weapon.skill
  for _, word in ipairs(fits or {}) do
    if word == class or word == thing.id or word == skill or thing.flags[word] then return true end
  end
  return not fits
end

---@param part Thing
---@return string
local function slot_of(part)
  if gear.is_core(part) then return "core" end
  return gear.is_piece(part) and part.covers[1] or profiles.slot(part)
end

---@param ctx Context
---@param thing Thing
---@return Thing[]
local function parts_for(ctx, thing)
  return gear.filter(ctx:things(nil, thing.kind ~= "power_frame" and "mod" or nil), function(part)
    return accepts(thing, part)
  end)
end

---Its parts, and the mods that are still in its written numbers.
---@param ctx Context
---@param thing Thing
---@return Thing[]
local function fitted_to(ctx, thing)
  local parts = gear.parts(thing)
  for _, mod in ipairs((profiles.written(ctx, thing))) do
    table.insert(parts, mod)
  end
  return parts
end

---Takes off a mod that is in a thing's written numbers. Only a thing with a part has its profile worked out.
---@param ctx CommandContext
---@param thing Thing
---@param mod Thing
local function write_off(ctx, thing, mod)
  local state = gear.state(ctx, thing)
  state.taken_off = { mod.id, table.unpack(state.taken_off or {}) }
  if #gear.parts(thing) == #thing.parts then thing:attach("standard_parts") end
  ctx.args.actor:give(mod.id)
  for key in pairs(thing.weapon and not profiles.unmodded(ctx, thing) and profiles.REPLACING or {}) do
    local args = { part = mod, actor = ctx.args.actor.id, id = thing.id }
    if mod:key(key) then return ctx:say(host.text("unfit-numbers-unknown", args, "warning")) end
  end
end

---@param text string
---@return string[]
local function split(text)
  local words = {}
  for word in text:gmatch("[^,%s][^,]*") do
    table.insert(words, (word:gsub("%s$", "")))
  end
  return words
end

---Shows a thing as it is, or as it will be with only some of its parts.
---@param ctx CommandContext
---@param thing Thing
---@param parts? Thing[]
local function show(ctx, thing, parts)
  if thing.part_of or thing.kind == "power_frame" then return end
  local owner = ctx.args.actor
  local mods = parts and table.concat({ "none", table.unpack(gear.ids(parts)) }, ",")
  ctx:run("gear", owner:count(thing.id) > 1 and thing.ref or thing.id, { from = owner, mods = mods })
end

---@param ctx CommandContext
---@param thing Thing
---@return table
local function list_choices(ctx, thing)
  local owner, rows, parts = ctx.args.actor, {}, parts_for(ctx, thing)
  if #parts == 0 then ctx:fail("fit-takes-none", { item = thing }) end
  local fitted = gear.ids(fitted_to(ctx, thing))
  for _, part in ipairs(parts) do
    local notes = work.lacking_perks(ctx, ctx.args.by or owner, part:key("perks"))
    if #notes > 0 then notes = { host.text("workbench-needs", { what = notes }, "faint") } end
    if gear.index(fitted, part.id) then
      notes = { host.text("fit-is-fitted", nil, "good") }
    elseif owner:count(part.id) > 0 then
      table.insert(notes, 1, host.text("fit-is-carried", nil, "strong"))
    end
    table.insert(rows, { "  " .. host.text("id-as-typed", { id = part.id }), host.name(slot_of(part)), notes })
  end
  ctx:say("fit-choices", { item = thing })
  ctx:say(host.grid(rows))
  ctx:say(host.text("fit-how-to-look", { id = thing.id, mod = parts[1].id }, "faint"))
  return { mods = gear.ids(parts), fitted = fitted }
end

---The profiles that a word means. For a frame, it may mean a whole set of pieces.
---@param ctx CommandContext
---@param thing Thing
---@param word string
---@return Thing[]
local function read_parts(ctx, thing, word)
  local choices = parts_for(ctx, thing)
  -- Each item may have its own of a mod, told from the others by what follows its name in brackets.
  local called_so = gear.filter(choices, function(part)
    return host.id((part.name:gsub(" %(.*", ""))) == host.id(word)
  end)
  local ids = gear.ids(choices)
  if #called_so == 1 and not gear.index(ids, host.id(word)) then word = called_so[1].id end
  local matched = word:find("#") and {} or ctx:matches(word, ids)
  if #matched == 0 then
    local part = ctx:pick_thing(word:find("#") and ctx.args.actor or nil, word)
    if accepts(thing, part) then return { part } end
    local args = { part = part, item = thing, actor = ctx.args.actor.id, id = thing.id }
    if part.kind ~= "mod" or thing.kind == "power_frame" then ctx:fail("fit-unsuited", args) end
    ctx:refuse("fit-unsuited", args)
    return { part }
  end
  if thing.kind ~= "power_frame" then matched = { ctx:pick(word, "item", ids) } end
  local carried = gear.filter(matched, function(id)
    return ctx.args.actor:count(id) > 0
  end)
  local parts = {}
  for _, id in ipairs(#carried > 0 and not ctx.args.new and carried or matched) do
    table.insert(parts, ctx:sample(id))
  end
  return parts
end

---The owner's or the fitter's part of a profile: of several cores, the fullest. On the GM's word, a new one.
---@param ctx CommandContext
---@param part Thing
---@return Thing
local function in_hand(ctx, part)
  if part.holder or ctx.args.new then return part end
  local owner = ctx.args.actor
  local held = gear.held(ctx, owner, part.id)
  if #held == 0 and ctx.args.by then held = gear.held(ctx, ctx.args.by, part.id) end
  if #held == 0 then ctx:refuse("fit-not-carried", { actor = owner, part = part, id = owner.id, mod = part.id }) end
  local best = held[1] or part
  for _, other in ipairs(gear.is_core(part) and held or {}) do
    if suits.charges(ctx, other) > suits.charges(ctx, best) then best = other end
  end
  return best
end

---The perks, the test and the time of fitting a mod or a module.
---@param ctx CommandContext
---@param part Thing
---@return table outcome
local function attempt(ctx, part)
  if ctx.args.new then return { passed = true, minutes = 0, ruined = false } end
  local fitter = ctx.args.by or ctx.args.actor
  work.need_leisure(ctx, fitter)
  local lacking = work.lacking_perks(ctx, fitter, part:key("perks"))
  if #lacking > 0 then ctx:refuse("fit-needs-perks", { actor = fitter, perks = lacking, part = part }) end
  local test = { action = "fit", skill = part:key("skill") or "repair", difficulty = data.get(ctx, "fit_difficulty") }
  local outcome = work.test(ctx, fitter, test)
  local job = { actor = fitter, work = "fit", item = part.id }
  outcome.minutes, outcome.ruined = work.minutes(ctx, outcome, job, data.get(ctx, "fit_minutes"), 0), false
  if not outcome.passed then
    local die = ctx:roll_cd(1, { by = fitter })
    outcome.ruined = die.effects > 0
    ctx:say(outcome.ruined and "fit-ruined" or "fit-failed", { dice = die, part = part })
    if outcome.ruined and part.holder then part:remove() end
  end
  return outcome
end

---Pieces and cores go in with no test.
---@param ctx CommandContext
---@param part Thing
local function reach_into(ctx, part)
  local fitter = ctx.args.by or ctx.args.actor
  if ctx.args.new then return end
  if not gear.is_core(part) then return work.need_leisure(ctx, fitter) end
  if fitter.in_combat then fitter:act("change_core", { major = true }) end
end

---@param ctx CommandContext
---@param thing Thing
---@param part Thing
---@return table outcome
local function fit_one(ctx, thing, part)
  local slot, fitted = slot_of(part), fitted_to(ctx, thing)
  local old = gear.filter(fitted, function(other)
    return slot_of(other) == slot
  end)
  if part.kind == "mod" and gear.index(gear.ids(fitted), part.id) then
    ctx:fail("fit-already", { part = part, item = thing })
  end
  for _, id in ipairs(gear.words(part, "needs") or {}) do
    if not gear.index(gear.ids(fitted), id) then
      ctx:refuse(
        "fit-needs-mod",
        { part = part, other = ctx:sample(id), actor = ctx.args.actor.id, id = thing.id, mod = id }
      )
    end
  end
  part = in_hand(ctx, part)
  local outcome = { passed = true, minutes = 0, ruined = false }
  if part.kind == "mod" then
    outcome = attempt(ctx, part)
  else
    reach_into(ctx, part)
  end
  if not outcome.passed then return outcome end
  part = thing:attach(part)
  if gear.is_core(part) and thing.worn then suits.spend(ctx, part, 0) end
  ctx:say("fit-done", { part = part, item = ctx:sample(thing.id) })
  for _, other in ipairs(old) do
    ctx:say("unfit-done", { part = other, actor = ctx.args.actor })
    if other.part_of then
      other:detach()
    else
      write_off(ctx, thing, other)
    end
  end
  return outcome
end

---@param ctx CommandContext
---@param module Thing
---@return table outcome
local function fit_module(ctx, module)
  local robot = ctx.args.actor
  if not robot:is("robot") then ctx:fail("module-needs-robot", { actor = robot }) end
  local fitted, most = tools.modules(ctx, robot), data.get(ctx, "robot_modules")
  if gear.index(fitted, module.id) then ctx:fail("fit-already", { part = module, item = robot }) end
  if #fitted >= most then ctx:refuse("modules-full", { actor = robot, id = robot.id, modules = fitted }) end
  local outcome = attempt(ctx, module)
  if outcome.passed then
    table.insert(fitted, module.id)
    tools.set_modules(ctx, robot, fitted)
    ctx:say("fit-done", { part = module, item = robot })
  end
  work.pass_time(ctx, outcome.minutes)
  outcome.modules = fitted
  return outcome
end

---The command's item. With nothing after it, a module's name may take several words.
---@param ctx CommandContext
---@return Thing
local function subject(ctx)
  local owner, mods = ctx.args.actor, ctx.args.mods
  local whole = mods and ctx:matches(ctx.args.item .. " " .. mods, owner.belongings) or {}
  if #whole == 1 and ctx:sample(whole[1]).flags.module then return ctx:pick_thing(owner, whole[1]) end
  local thing = gear.find(ctx, owner, ctx.args.item)
  if thing.kind == "mod" then ctx:fail("fit-item-first", { actor = owner.id, mod = thing.id }) end
  return thing
end

---@param ctx CommandContext
---@return table
function fitting.fit(ctx)
  local thing = subject(ctx)
  if thing.flags.module then return fit_module(ctx, thing) end
  local words = split(ctx.args.mods or "")
  if #words == 0 then return list_choices(ctx, thing) end
  local outcome, minutes, has_all, has_any = {}, 0, true, false
  for _, word in ipairs(words) do
    for _, part in ipairs(read_parts(ctx, thing, word)) do
      outcome = fit_one(ctx, thing, part)
      minutes, has_all, has_any = minutes + outcome.minutes, has_all and outcome.passed, has_any or outcome.passed
    end
  end
  if has_any then show(ctx, thing) end
  if has_any and minutes > 0 then
    outcome.recap = recap("recap-fitted", { actor = ctx.args.by or ctx.args.actor, item = thing.name })
  end
  outcome.passed, outcome.minutes, outcome.name, outcome.parts = has_all, minutes, thing.name, gear.ids(thing.parts)
  work.pass_time(ctx, minutes)
  return outcome
end

---@param ctx CommandContext
---@param module Thing
---@return table
local function unfit_module(ctx, module)
  local robot, minutes = ctx.args.actor, data.get(ctx, "unfit_minutes")
  if not gear.index(tools.modules(ctx, robot), module.id) then
    ctx:fail("module-not-fitted", { part = module, actor = robot })
  end
  if ctx.in_combat then ctx:refuse("workbench-in-combat") end
  local fitted = tools.modules(ctx, robot)
  table.remove(fitted, gear.index(fitted, module.id))
  tools.set_modules(ctx, robot, fitted)
  ctx:say("unfit-done", { part = module, actor = robot })
  work.pass_time(ctx, minutes)
  return { modules = fitted, minutes = minutes }
end

---@param ctx CommandContext
---@return table
function fitting.unfit(ctx)
  local owner, thing = ctx.args.actor, subject(ctx)
  if thing.flags.module then return unfit_module(ctx, thing) end
  local parts, wanted = fitted_to(ctx, thing), {}
  local ids = gear.ids(parts)
  if #parts == 0 then ctx:fail("unfit-nothing", { item = thing, actor = owner.id, id = thing.id }) end
  local words = split(ctx.args.mods or #parts == 1 and "all" or "")
  if #words == 0 then ctx:fail("unfit-which", { parts = ids }) end
  for _, word in ipairs(words) do
    local is_all = #ctx:matches(word, ids) == 0 and #ctx:matches(word, { "all" }) > 0
    for _, id in ipairs(is_all and ids or { ctx:pick(word, "part", ids) }) do
      wanted[id] = true
    end
  end
  local left, off, minutes = {}, {}, 0
  parts = gear.filter(parts, function(part)
    return wanted[part.id]
  end)
  for _, part in ipairs(parts) do
    if part.kind == "mod" then
      work.need_leisure(ctx, owner)
      minutes = minutes + data.get(ctx, "unfit_minutes")
    elseif gear.is_core(part) and owner.in_combat then
      owner:act("change_core", { major = true })
    elseif ctx.in_combat then
      ctx:refuse("workbench-in-combat")
    end
    ctx:say("unfit-done", { part = part, actor = owner })
    if not part.part_of then write_off(ctx, thing, part) end
  end
  for _, part in ipairs(thing.parts) do
    table.insert(wanted[part.id] and off or left, part)
  end
  -- Once its last part is off, the thing may have joined the plain ones.
  local name = thing:with(left).name
  show(ctx, thing, left)
  for _, part in ipairs(off) do
    part:detach()
  end
  work.pass_time(ctx, minutes)
  return { name = name, parts = gear.ids(left), minutes = minutes }
end

return fitting
