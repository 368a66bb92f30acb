-- `spoil` and `overhaul`.

local data = require("lib.packs.workbench.data")
local gear = require("lib.packs.workbench.gear")
local profiles = require("lib.packs.workbench.profiles")
local suits = require("lib.packs.workbench.suits")
local upkeep = require("lib.packs.workbench.upkeep")
local work = require("lib.packs.workbench.work")

local WIDEST_RANGE = 5
local MACHINE_DIFFICULTY = 2
local SPARES = "workbench:spare"

---@class workbench.repairs
local repairs = {}

---@param ctx CommandContext
---@return table
function repairs.spoil(ctx)
  local owner, wear = ctx.args.actor, ctx.args.wear
  local thing = gear.find(ctx, owner, ctx.args.item)
  local result = {}
  if gear.is_core(thing) then
    result.charges = suits.spend(ctx, thing, wear or suits.charges(ctx, thing))
  elseif gear.is_piece(thing) then
    suits.dent(ctx, thing, wear or 0, not wear)
    result.hp, result.damaged = suits.hp(ctx, thing), not suits.is_sound(ctx, thing)
  else
    if wear and not thing.weapon then ctx:fail("spoil-only-weapons", { item = thing }) end
    local state, is_broken = gear.state(ctx, thing), not wear or wear >= thing.weapon.damage
    state.wear = wear and (state.wear or 0) + wear or state.wear
    state.broken = is_broken or state.broken
    if is_broken and upkeep.makeshift(ctx, thing) then
      ctx:state_of(owner, "makeshift_gear").items[thing.id] = "broken"
    end
    result.broken, result.wear = state.broken == true, state.wear or 0
    owner:gain("damaged_gear")
  end
  ctx:say("workbench-about", { item = owner, words = thing })
  return result
end

---Restores up to `amount` HP, and gives how many that was.
---@param ctx Context
---@param piece Thing
---@param amount integer
---@return integer
local function beat_out(ctx, piece, amount)
  local state = gear.state(ctx, piece)
  local dents = math.min(state.dents or 0, piece:key("hp"))
  amount = math.min(amount, dents)
  state.dents = dents > amount and dents - amount or nil
  return amount
end

---Hours of work on some pieces, in order.
---@param ctx CommandContext
---@param worker Actor
---@param pieces Thing[]
---@return table
local function work_on_pieces(ctx, worker, pieces)
  work.need_leisure(ctx, worker)
  local effort, healed = 2 * worker:skill("repair") * ctx.args.hours, 0
  for _, piece in ipairs(pieces) do
    local amount = beat_out(ctx, piece, effort - healed)
    healed = healed + amount
    if amount > 0 then ctx:say("overhaul-hp", { item = piece, count = amount }) end
    if gear.state(ctx, piece).damaged then ctx:say("overhaul-still-damaged", { item = piece.name }) end
  end
  work.pass_time(ctx, 60 * ctx.args.hours)
  return { healed = healed, minutes = 60 * ctx.args.hours }
end

---A repair kit does for a machine what a Stimpak does: a minor action, with no test.
---@param ctx CommandContext
---@param worker Actor
---@return table outcome
local function use_kit(ctx, worker)
  local payers, kit = { worker, worker ~= ctx.args.actor and ctx.args.actor or nil }, { robot_repair_kit = 1 }
  work.need_materials(ctx, payers, kit)
  worker:act("consume")
  work.use_up(ctx, payers, kit)
  return { passed = true }
end

---First Aid for a machine, on the worst of some pieces: it treats one that is damaged, or else restores HP.
---@param ctx CommandContext
---@param worker Actor
---@param pieces Thing[]
---@return table
local function patch_piece(ctx, worker, pieces)
  local piece = gear.filter(pieces, function(one)
    return gear.state(ctx, one).damaged
  end)[1] or pieces[1]
  local state, frame = gear.state(ctx, piece), piece.part_of
  local is_inside = frame and frame.worn and worker == ctx.args.actor
  local outcome = ctx.args.kit and use_kit(ctx, worker)
    or work.test(ctx, worker, {
      action = "overhaul",
      skill = "repair",
      difficulty = MACHINE_DIFFICULTY + (state.damaged and 1 or 0) + (is_inside and 1 or 0),
      extra_action = worker:act("first_aid", { major = true }),
    })
  outcome.healed = 0
  if outcome.passed and state.damaged then
    state.damaged = nil
    ctx:say(suits.hp(ctx, piece) > 0 and "overhaul-done" or "overhaul-needs-hp", { item = piece })
  elseif outcome.passed then
    outcome.healed = beat_out(ctx, piece, ctx.args.kit and ctx:setting("stimpak_hp") or worker:skill("repair"))
    ctx:say("overhaul-hp", { item = piece, count = outcome.healed })
  end
  outcome.hp, outcome.damaged = suits.hp(ctx, piece), not suits.is_sound(ctx, piece)
  return outcome
end

---@param thing Thing
---@return string
local function bench_for(thing)
  if thing.flags.power_armour then return "power_armour" end
  if thing.flags.plating or thing.flags.module then return "robot" end
  return (thing.kind == "armour" or thing.kind == "clothing") and "armour" or "weapons"
end

---Another of the owner's: a plain one if there is any.
---@param ctx CommandContext
---@param thing Thing
---@return Thing
local function spare_for(ctx, thing)
  local spare
  for _, other in ipairs(gear.held(ctx, ctx.args.actor, thing.id)) do
    if (other.ref ~= thing.ref or other.count > 1) and (not spare or other.plain) then spare = other end
  end
  if not spare then ctx:fail("overhaul-no-spare", { actor = ctx.args.actor, item = ctx:sample(thing.id) }) end
  return spare
end

---@param ctx CommandContext
---@param spare Thing
local function strip(ctx, spare)
  ctx:say("workbench-uses", { items = spare.name })
  -- In a stash of its own, it can still be found once its parts are off.
  for _, part in ipairs(gear.parts(spare:move(SPARES))) do
    ctx:say("unfit-done", { part = part:move(ctx.args.actor), actor = ctx.args.actor })
  end
  ctx:things(SPARES)[1]:remove()
end

---@param ctx CommandContext
---@param worker Actor
---@param thing Thing
---@return table
local function repair_item(ctx, worker, thing)
  local owner, is_makeshift = ctx.args.actor, ctx.args.makeshift
  local payers = worker == owner and { owner } or { owner, worker }
  work.need_leisure(ctx, worker)
  if is_makeshift and not worker:has("jury_rigging") then ctx:refuse("overhaul-needs-rigger", { actor = worker }) end
  local penalty, spare = work.need_bench(ctx, worker, bench_for(thing)), ctx.args.spare and spare_for(ctx, thing)
  local needs = (spare or is_makeshift) and {} or data.materials(ctx, "repair_materials", thing.rarity + 1)
  work.need_materials(ctx, payers, needs)

  local outcome = work.test(ctx, worker, {
    action = "overhaul",
    skill = "repair",
    difficulty = math.max(0, thing.rarity - (spare and 1 or 0)) + penalty,
    complication_range = math.min(WIDEST_RANGE, 1 + #gear.mods(thing) + #profiles.written(ctx, thing)),
  })
  local job = { actor = worker, work = "overhaul", item = thing.id }
  local usual, delay = data.get(ctx, "repair_minutes"), data.get(ctx, "repair_complication_minutes")
  outcome.minutes = work.minutes(ctx, outcome, job, usual, delay)
  if outcome.passed then
    work.use_up(ctx, payers, needs)
    if spare then strip(ctx, spare) end
    thing:restore_dr()
    local state = gear.state(ctx, thing)
    state.broken, state.wear = nil, nil
    ctx:say("overhaul-done", { item = thing.name })
    if is_makeshift or upkeep.makeshift(ctx, thing) then
      ctx:run("jury_rig", owner, thing.id, { by = worker, repaired = not is_makeshift, force = true })
    end
    upkeep.review_for(ctx, owner)
  else
    ctx:say("overhaul-failed")
  end
  work.pass_time(ctx, outcome.minutes)
  return outcome
end

---@param ctx CommandContext
---@return table
function repairs.overhaul(ctx)
  work.note_benches(ctx)
  local worker, thing = ctx.args.by or ctx.args.actor, gear.find(ctx, ctx.args.actor, ctx.args.item)
  local state = gear.state(ctx, thing)
  local pieces = gear.filter(gear.is_piece(thing) and { thing } or suits.pieces(thing), function(piece)
    return gear.state(ctx, piece).damaged or gear.state(ctx, piece).dents
  end)
  if #pieces > 0 and not state.broken then
    return ctx.args.hours and work_on_pieces(ctx, worker, pieces) or patch_piece(ctx, worker, pieces)
  end
  local is_breached = thing.kind ~= "power_frame" and thing.lost_dr > 0
  if not (state.broken or state.wear or is_breached or upkeep.makeshift(ctx, thing)) then
    ctx:fail("overhaul-sound", { item = thing, actor = ctx.args.actor.id, id = thing.id })
  end
  for _, key in ipairs { "hours", "kit" } do
    if ctx.args[key] then ctx:fail("overhaul-pieces-only", { key = key }) end
  end
  return repair_item(ctx, worker, thing)
end

return repairs
