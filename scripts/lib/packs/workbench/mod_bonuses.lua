-- What mods do beyond their item's profile: those of the weapon in use, and of all that is worn.

local bonuses = require("lib.packs.workbench.bonuses")
local gear = require("lib.packs.workbench.gear")
local suits = require("lib.packs.workbench.suits")

---@class workbench.mod_bonuses
local mod_bonuses = {}

---The mods at work on what an actor wears, or on what they wear at one location. Robot armour has bonuses of its own.
---@param ctx Context|AnyContext
---@param wearer Actor
---@param location? string
---@return Thing[]
function mod_bonuses.worn_by(ctx, wearer, location)
  local mods = {}
  for _, worn in ipairs(gear.worn(ctx, wearer)) do
    local is_frame = worn.kind == "power_frame"
    for _, piece in ipairs(is_frame and suits.sound_pieces(ctx, worn) or { worn }) do
      local is_there = not location or gear.is_among(location, piece.covers)
      local is_at_work = is_there and not gear.state(ctx, piece).broken
      if is_at_work and piece.flags.robot_armour then table.insert(mods, piece) end
      for _, mod in ipairs(is_at_work and gear.mods(piece) or {}) do
        local lacks_power = is_frame and mod.flags.powered and not suits.is_powered(ctx, worn)
        if not lacks_power then table.insert(mods, mod) end
      end
    end
  end
  return mods
end

---@param ctx AnyContext
---@param location? string
---@return Thing[]
local function worn_mods(ctx, location)
  return mod_bonuses.worn_by(ctx, ctx.holder, location)
end

---Whether the attack is made with an arm that a piece covers. With no list of arms, any may have made it.
---@param ctx AnyContext
---@param piece Thing
---@return boolean
local function strikes_with(ctx, piece)
  local arms = ctx.holder.arms
  for number, arm in ipairs(ctx.weapon and arms or {}) do
    local is_it = arm == ctx.weapon.id or arm == "pincer" and not gear.index(arms, ctx.weapon.id)
    if is_it and gear.is_among("arm_" .. number, piece.covers) then return true end
  end
  return #arms == 0
end

---@param ctx AnyContext
---@return Thing[]
local function worn_in_use(ctx)
  return gear.filter(worn_mods(ctx), function(mod)
    return not mod.flags.own_arm or strikes_with(ctx, mod.part_of or mod)
  end)
end

---@param ctx AnyContext
---@return Thing[]
local function mods_in_use(ctx)
  local mods = worn_in_use(ctx)
  for _, mod in ipairs(ctx.weapon and gear.mods(ctx.weapon.thing) or {}) do
    table.insert(mods, mod)
  end
  return mods
end

---@param ctx AnyContext
---@param number Number
---@param key string
function mod_bonuses.add(ctx, number, key)
  if key == "zones" then
    bonuses.add(ctx, number, worn_mods(ctx), key, { [ctx.action.id] = true })
  elseif key == "defense" then
    local attack = ctx.attack
    bonuses.add(ctx, number, worn_mods(ctx), key, attack and { melee = attack.melee, ranged = attack.ranged } or {})
  else
    local is_test = key == "difficulty" or key == "aim"
    bonuses.add(ctx, number, mods_in_use(ctx), key, is_test and bonuses.of_test(ctx) or bonuses.of_attack(ctx))
  end
end

---@param ctx AnyContext
---@param dice Number
function mod_bonuses.add_dice(ctx, dice)
  local mods, occasion = mods_in_use(ctx), bonuses.of_attack(ctx)
  bonuses.add(ctx, dice, mods, "cd", occasion)
  local set = gear.filter(mods, function(mod)
    return bonuses.value(ctx, mod, "pieces_a_die", occasion)
  end)
  if set[1] then dice:add(math.ceil(#set / set[1]:key("pieces_a_die")), host.text(set[1])) end
end

---A weapon's mods have their effects in its profile already.
---@param ctx AnyContext
---@param effects Set
function mod_bonuses.add_effects(ctx, effects)
  local occasion, gained = bonuses.of_attack(ctx), {}
  effects:add("piercing", bonuses.best(ctx, mods_in_use(ctx), "piercing", occasion))
  for _, mod in ipairs(worn_in_use(ctx)) do
    for _, word in ipairs(bonuses.value(ctx, mod, "effects", occasion) or {}) do
      local id, rank = gear.rated(word)
      local is_doubled = gained[id] or id ~= "piercing" and ctx.weapon.effects[id]
      if ctx:is_defined(id) and not is_doubled then effects:add(id, rank) end
      gained[id] = true
    end
  end
end

---@param ctx AnyContext
function mod_bonuses.note_movement(ctx)
  if not ctx.action.movement then return end
  ctx.state.movement, ctx.state.is_second = not ctx.state.is_second and ctx.action.id or nil, nil
end

local OTHER_MOVEMENT = { move = "sprint", sprint = "move" }

---@param ctx AnyContext
---@return boolean?
function mod_bonuses.move_again(ctx)
  for _, mod in ipairs(OTHER_MOVEMENT[ctx.state.movement] == ctx.action.id and worn_mods(ctx) or {}) do
    if mod.flags.moves_and_sprints and bonuses.is_awake(ctx, mod) then
      ctx.state.is_second = true
      return true
    end
  end
  return nil
end

---@param ctx AnyContext
---@param dr Number
function mod_bonuses.resist(ctx, dr)
  bonuses.add(ctx, dr, worn_mods(ctx, ctx.hit.location), "resist", bonuses.of_hit(ctx))
end

---An effect with a number is shrugged off only up to that many Effects.
---@param ctx AnyContext
---@param effects Set
function mod_bonuses.shrug(ctx, effects)
  for _, mod in ipairs(worn_mods(ctx)) do
    for _, word in ipairs(bonuses.value(ctx, mod, "shrugs", bonuses.of_hit(ctx)) or {}) do
      local id, most = gear.rated(word)
      if ctx:is_defined(id) and (not word:find("%d") or ctx.damage.effect_count <= most) then effects:remove(id) end
    end
  end
end

---@param ctx AnyContext
function mod_bonuses.react(ctx)
  local holder = ctx.holder
  if ctx.state.fumble and ctx.hit.leads then ctx.state.fumble.at = ctx.hit.location end
  if ctx.hit.dealt == 0 or holder.life == "dead" then return end
  local mods = worn_mods(ctx)
  local ap = bonuses.best(ctx, mods, "ap_when_hurt", bonuses.of_hit(ctx)) - (holder:field("fatigue") or 0)
  if ap > 0 then
    ctx:add_ap(holder.side == "party" and "group" or "gm", ap)
    ctx:note("ap-earned", { ap = ap })
  end
  for _, mod in ipairs(holder.life == "up" and holder:count("stimpak") > 0 and mods or {}) do
    if mod.flags.auto_stimpak and bonuses.is_awake(ctx, mod) then
      holder:give("stimpak", -1)
      local before = holder.hp
      holder:heal(ctx:setting("stimpak_hp"), "chem")
      ctx:note("mod-injects", { mod = mod, actor = holder, before = before, after = holder.hp, max = holder.max_hp })
      return
    end
  end
end

---@param ctx AnyContext
---@param flag string
---@return boolean
local function weapon_has(ctx, flag)
  return #gear.filter(gear.mods(ctx.weapon.thing), function(mod)
    return mod.flags[flag]
  end) > 0
end

---@param ctx AnyContext
---@return boolean
function mod_bonuses.can_disarm(ctx)
  local target = ctx.target
  local is_armed = target.kind == "pc" or target.kind == "npc"
  return weapon_has(ctx, "disarms") and is_armed and target.weapon.id ~= "unarmed_strike"
end

---@param ctx AnyContext
function mod_bonuses.disarm(ctx)
  ctx:note("mod-disarms", { actor = ctx.target, weapon = ctx.target.weapon })
  ctx.target:disarm()
end

---@param ctx AnyContext
---@return boolean
function mod_bonuses.can_relocate(ctx)
  return weapon_has(ctx, "relocates")
end

---@param ctx AnyContext
function mod_bonuses.relocate(ctx)
  ctx.damage:reroll_location()
end

---Where the blow lands is known only later; a called shot that misses was still made at its location.
---@param ctx AnyContext
function mod_bonuses.note_fumble(ctx)
  if ctx.attack and ctx.attack.melee and ctx.test.complications > 0 then
    ctx.state.fumble = { at = ctx.attack.called or false }
  end
end

---@param ctx AnyContext
---@param key "thorns"|"barbs"
---@param location? string
local function hurt_attacker(ctx, key, location)
  for _, mod in ipairs(worn_mods(ctx, location)) do
    local dice = bonuses.value(ctx, mod, key, bonuses.of_attack(ctx))
    if dice then
      ctx:note("mod-strikes-back", { mod = mod, actor = ctx.actor })
      local kind = (gear.words(mod, "types") or {})[1]
      ctx:deal { target = ctx.actor, dice = dice, type = kind, by = ctx.holder, source = mod.id }
      return
    end
  end
end

---@param ctx AnyContext
function mod_bonuses.strike_back(ctx)
  local fumbled_at = ctx.state.fumble and ctx.state.fumble.at
  ctx.state.fumble = nil
  if ctx.attack.melee and ctx.attack.hit then hurt_attacker(ctx, "thorns") end
  if fumbled_at then hurt_attacker(ctx, "barbs", fumbled_at) end
end

---A floor, so that a Chemist's dose is not doubled again.
---@param ctx AnyContext
---@param duration Number
function mod_bonuses.prolong(ctx, duration)
  for _, mod in ipairs(ctx.item.kind == "chem" and worn_mods(ctx) or {}) do
    if mod.flags.doubles_chems then duration:at_least(2 * duration:part("base"), host.text(mod)) end
  end
end

---@param ctx Context.AttackMode
---@return table?
function mod_bonuses.bash(ctx)
  for _, mod in ipairs(ctx.mode == "bash" and gear.mods(ctx.weapon.thing) or {}) do
    if mod:key("bash") then return { weapon = host.id(mod:key("bash")) } end
  end
  return nil
end

---Recalls the rules that no script plays.
---@param ctx AnyContext
function mod_bonuses.remind(ctx)
  if not ctx.heard then return end
  local lines, occasion = {}, bonuses.of_test(ctx)
  for _, mod in ipairs(mods_in_use(ctx)) do
    local words = { bonuses.value(ctx, mod, "reminder", occasion) or nil }
    for _, key in ipairs { "effects", "qualities" } do
      for _, word in ipairs(mod:key(key) or {}) do
        if not word:find("^%s*%-") and not ctx:is_defined((gear.rated(word))) then table.insert(words, word) end
      end
    end
    if #words > 0 then table.insert(lines, host.text("workbench-about", { item = mod, words = words })) end
  end
  if #lines > 0 then ctx:hint("{lines}", { lines = lines }) end
end

---How many Shadowed pieces help this test. The torso counts as two.
---@param ctx AnyContext
---@return integer
local function shadowed(ctx)
  if ctx.test.skill ~= "sneak" or ctx.holder:wears("power_armour") then return 0 end
  local count = 0
  for _, worn in ipairs(gear.worn(ctx, ctx.holder)) do
    local mods = gear.filter(gear.mods(worn), function(mod)
      return mod.flags.shadowed
    end)
    for _, location in ipairs(#mods > 0 and ctx.holder.locations or {}) do
      if gear.is_among(location, worn.covers) then count = count + (gear.is_among(location, { "torso" }) and 2 or 1) end
    end
  end
  return count > 0 and (ctx.test.darkness > 0 or ctx.facts.dark) and count or 0
end

---@param ctx AnyContext
---@param complications Number
function mod_bonuses.hush(ctx, complications)
  if complications:so_far() > 0 and shadowed(ctx) > 0 then complications:add(-1, host.name("shadowed")) end
end

---@param ctx AnyContext
---@return integer rerolls
---@return boolean is_for_the_scene
local function rerolls(ctx)
  local count, pieces = bonuses.best(ctx, mods_in_use(ctx), "rerolls", bonuses.of_test(ctx)), shadowed(ctx)
  local is_once = pieces >= 3 and pieces < 5 and not ctx.state.has_hidden
  return count + ((is_once or pieces >= 5) and 1 or 0), is_once
end

---@param ctx AnyContext
---@return boolean
function mod_bonuses.can_reroll(ctx)
  return rerolls(ctx) > 0 and ctx.test.can_improve
end

---@param ctx AnyContext
function mod_bonuses.reroll(ctx)
  local count, is_once = rerolls(ctx)
  if ctx.test:reroll(count) == count and is_once then ctx.state.has_hidden = true end
end

---@param ctx AnyContext
function mod_bonuses.refresh(ctx)
  ctx.state.has_hidden = nil
end

return mod_bonuses
