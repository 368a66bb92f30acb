-- `study`, and the bonuses that a reader then has.

local bonuses = require("lib.packs.workbench.bonuses")
local data = require("lib.packs.workbench.data")
local gear = require("lib.packs.workbench.gear")

local CONDITION = "magazine_bonus"
local PRICES = { ap = { ap = 1 }, luck = { luck = 1 } }

---What one reader has of one issue.
---@class workbench.Reading
---@field uses integer
---@field may_roll boolean? Comprehension has yet to be rolled for this reading.
---@field active boolean? It is at work on this test or attack, or for this scene.
---@field used_at integer? The reader's level when they last used it.
---@field is_rare boolean? It was a rare book, and can be learned at any level.
---@field learned boolean?
---@field resting boolean? Learned, and used in this scene.

---@class workbench.magazines
local magazines = {}

---@param ctx Context|AnyContext
---@param reader Actor
---@return table<string, workbench.Reading>
local function readings(ctx, reader)
  return gear.state(ctx, reader).magazines or {}
end

---@param issue Thing
---@param reading workbench.Reading
---@return boolean
local function is_at_work(issue, reading)
  return reading.active or reading.learned and issue:key("learned") == "always" or false
end

---@param ctx Context|AnyContext
---@param reader Actor
---@param issue Thing
---@param reading workbench.Reading
---@return boolean
local function is_ready(ctx, reader, issue, reading)
  if is_at_work(issue, reading) then return false end
  if reading.uses > 0 or not reading.learned then return reading.uses > 0 end
  local price = PRICES[issue:key("learned")]
  if price then return ctx:can_pay(reader, price) end
  return not reading.resting
end

---@param ctx Context|AnyContext
---@param reader Actor
---@param issue Thing
---@param reading workbench.Reading
local function spend(ctx, reader, issue, reading)
  local price = PRICES[issue:key("learned")]
  if reading.uses > 0 then
    reading.uses, reading.used_at = reading.uses - 1, reader.level
  elseif price then
    ctx:pay(reader, price)
  else
    reading.resting = true
  end
  reading.active = true
end

---Ends the bonuses that were for one test or attack, after which Comprehension may give another use.
---@param ctx Context|AnyContext
---@param reader Actor
local function settle(ctx, reader)
  local has_any = false
  for id, reading in pairs(readings(ctx, reader)) do
    local issue = ctx:sample(id)
    if reading.active and reading.may_roll and reader:has("comprehension") and ctx:is_on("comprehension") then
      local die = ctx:roll_cd(1, { by = reader })
      reading.uses = reading.uses + math.min(1, die.effects)
      ctx:say(die.effects > 0 and "magazine-again" or "magazine-not-again", { dice = die, item = issue })
    end
    if reading.active then reading.may_roll = nil end
    if issue:key("lasts") ~= "scene" then reading.active = nil end
    has_any = has_any or reading.uses > 0 or reading.learned or reading.active or false
  end
  if not has_any then reader:lose(CONDITION) end
end

---@param ctx AnyContext
---@param key string
---@return table<string, boolean>
local function occasion(ctx, key)
  return key == "cd" and bonuses.of_attack(ctx) or bonuses.of_test(ctx)
end

---The issues whose bonus of one kind the holder could take now. A re-roll is taken even from one that is at work.
---@param ctx AnyContext
---@param key string
---@return string[]
local function on_offer(ctx, key)
  local ids = {}
  for id, reading in pairs(readings(ctx, ctx.holder)) do
    local issue = ctx:sample(id)
    local is_open = is_ready(ctx, ctx.holder, issue, reading) or key == "rerolls" and is_at_work(issue, reading)
    if is_open and bonuses.value(ctx, issue, key, occasion(ctx, key)) then table.insert(ids, id) end
  end
  return ids
end

---@param ctx AnyContext
---@param key string
---@return boolean
function magazines.has_any(ctx, key)
  return (key ~= "rerolls" or ctx.test.can_improve) and #on_offer(ctx, key) > 0
end

---@param ctx AnyContext
---@param key string
function magazines.take(ctx, key)
  local ids = on_offer(ctx, key)
  local question = { text = host.text("magazine-which"), choices = ids, default = ids[1], whose = ctx.holder }
  local id = #ids == 1 and ids[1] or ctx:ask(question)
  local issue, reading = ctx:sample(id), readings(ctx, ctx.holder)[id]
  if not is_at_work(issue, reading) then spend(ctx, ctx.holder, issue, reading) end
  if key == "rerolls" then ctx.test:reroll(issue:key("rerolls")) end
end

---@param ctx AnyContext
---@param key string
---@param number Number
function magazines.add(ctx, key, number)
  local issues = {}
  for id, reading in pairs(readings(ctx, ctx.holder)) do
    if is_at_work(ctx:sample(id), reading) then table.insert(issues, ctx:sample(id)) end
  end
  bonuses.add(ctx, number, issues, key, occasion(ctx, key))
end

---@param ctx AnyContext
function magazines.done(ctx)
  settle(ctx, ctx.holder)
end

---@param ctx AnyContext
function magazines.test_done(ctx)
  if not ctx.attack then settle(ctx, ctx.holder) end
end

---@param ctx AnyContext
function magazines.scene_end(ctx)
  for _, reading in pairs(readings(ctx, ctx.holder)) do
    reading.active, reading.resting = nil, nil
  end
  settle(ctx, ctx.holder)
end

---What an issue gives, in words.
---@param issue Thing
---@return Text
local function benefit(issue)
  local words, limits = {}, {}
  for _, key in ipairs { "difficulty", "cd", "rerolls" } do
    local amount = issue:key(key)
    local signed = amount and (key == "rerolls" and tostring(amount) or ("%+d"):format(amount))
    if signed then table.insert(words, host.text("magazine-" .. key, { amount = signed })) end
  end
  words[#words + 1] = issue:key("reminder")
  for _, word in ipairs(gear.words(issue, "on") or {}) do
    table.insert(limits, host.name(word))
  end
  if issue:key("when") then table.insert(limits, "+" .. issue:key("when")) end
  if issue:key("lasts") == "scene" then table.insert(limits, host.text("magazine-for-a-scene")) end
  return host.text(#limits > 0 and "{words} ({limits})" or "{words}", { words = words, limits = limits })
end

---@param ctx CommandContext
---@param reader Actor
---@return table
local function list(ctx, reader)
  local rows, uses = {}, {}
  for id, reading in pairs(readings(ctx, reader)) do
    local issue = ctx:sample(id)
    local state = reading.learned and host.text("magazine-learned-as", { how = issue:key("learned") or "scene" })
      or reading.uses > 0 and host.text("magazine-uses", { count = reading.uses })
      or reading.is_rare and host.text("magazine-rare-state")
      or reading.used_at
        and reader.level <= reading.used_at + 1
        and host.text("magazine-learnable", { level = reading.used_at + 1 })
    if state then table.insert(rows, { issue, benefit(issue), state }) end
    uses[id] = reading.uses
  end
  ctx:say(#rows > 0 and host.grid(rows) or host.text("magazine-none", { actor = reader }))
  return { uses = uses }
end

---@param ctx CommandContext
---@param reader Actor
---@param issue Thing
local function read(ctx, reader, issue)
  local args, copies =
    { actor = reader, item = issue, id = reader.id, issue = issue.id }, gear.held(ctx, reader, issue.id)
  local copy = gear.filter(copies, function(one)
    return not (gear.state(ctx, one).readers or {})[reader.id]
  end)[1]
  if ctx.in_combat then ctx:refuse("workbench-in-combat") end
  if not copy then ctx:refuse(#copies > 0 and "magazine-read-before" or "magazine-not-carried", args) end
  if copy then
    local state = gear.state(ctx, copy)
    state.readers = state.readers or {}
    state.readers[reader.id] = true
  end
  local all = readings(ctx, reader)
  local reading = all[issue.id] or { uses = 0 }
  reading.uses, reading.may_roll = reading.uses + 1, true
  all[issue.id] = reading
  gear.state(ctx, reader).magazines = all
  reader:gain(CONDITION)
  ctx:say("magazine-read", { actor = reader, item = issue, benefit = benefit(issue) })
  if ctx.args.rare then
    ctx:pay(reader, { luck = 1 })
    reading.is_rare = true
    ctx:say("magazine-rare", args)
    require("lib.packs.workbench.work").pass_time(ctx, data.get(ctx, "rare_book_minutes"))
  end
  local is_played = issue:key("difficulty") or issue:key("cd") or issue:key("rerolls")
  ctx:say(host.text(is_played and "magazine-how-to-use" or "magazine-how-to-spend", args, "faint"))
end

---@param ctx CommandContext
---@return table
function magazines.study(ctx)
  local reader, word = ctx.args.actor, ctx.args.subject
  if not word then return list(ctx, reader) end
  local ids = gear.ids(ctx:things(nil, "magazine"))
  if #ctx:matches(word, ids) == 0 then
    local recipes = require("lib.packs.workbench.recipes")
    local all = recipes.all(ctx)
    for _, id in ipairs(recipes.ids(all)) do
      table.insert(ids, id)
    end
    return recipes.teach(ctx, reader, all[ctx:pick(word, "reading", ids)])
  end
  local issue = ctx:sample(ctx:pick(word, "reading", ids))
  local reading, args = readings(ctx, reader)[issue.id], { actor = reader, item = issue, level = reader.level }
  if not ctx.args.learn and not ctx.args.spend then
    read(ctx, reader, issue)
  elseif not reading then
    ctx:fail("magazine-unread", { actor = reader, item = issue, id = reader.id, issue = issue.id })
  elseif ctx.args.learn then
    if reading.learned then ctx:fail("magazine-known", args) end
    if not reading.is_rare and reading.used_at ~= reader.level - 1 then ctx:refuse("magazine-not-now", args) end
    -- A perk in words counts as the level's pick. A variant may have no picks.
    if ctx.system == "2d20" then
      ctx:run("perk", reader, issue.name, { note = tostring(benefit(issue)), quiet = true })
    end
    reading.learned = true
    reader:gain(CONDITION)
    ctx:say("magazine-learned", args)
  else
    if not is_ready(ctx, reader, issue, reading) then ctx:refuse("magazine-spent", args) end
    spend(ctx, reader, issue, reading)
    ctx:say("workbench-about", { item = issue, words = benefit(issue) })
    settle(ctx, reader)
  end
  reading = readings(ctx, reader)[issue.id]
  return { magazine = issue.id, uses = reading.uses, learned = reading.learned == true }
end

return magazines
