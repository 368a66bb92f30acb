-- An item's profile, worked out from its base and its mods.

local data = require("lib.packs.workbench.data")
local gear = require("lib.packs.workbench.gear")

local OPPOSITES = { accurate = "inaccurate", inaccurate = "accurate", reliable = "unreliable", unreliable = "reliable" }

---@class workbench.profiles
local profiles = {}

---A thing's mods in the order of their slots, so that the order of fitting counts for nothing.
---@param ctx Context|AnyContext
---@param thing Thing
---@return Thing[]
function profiles.in_order(ctx, thing)
  local mods = gear.mods(thing)
  if #mods < 2 then return mods end
  local slots, places = data.get(ctx, "slots", "words"), {}
  for _, mod in ipairs(mods) do
    local slot = profiles.slot(mod)
    places[mod] = ("%04d %s"):format(gear.index(slots, slot) or #slots + 1, slot)
  end
  table.sort(mods, function(a, b)
    return places[a] < places[b]
  end)
  return mods
end

---@param mod Thing
---@return string
function profiles.slot(mod)
  return host.id(mod:key("slot") or mod.id)
end

---The mods that a thing's written numbers hold, as an import's do.
---@param ctx Context|AnyContext
---@param thing Thing
---@return Thing[] still_on
---@return Thing[] gone Those that were taken off, or whose slots its parts have taken.
function profiles.written(ctx, thing)
  local still_on, gone = {}, {}
  for _, id in ipairs(gear.words(thing, "fitted") or {}) do
    local old, is_gone = ctx:sample(id), gear.index(gear.state(ctx, thing).taken_off, id) ~= nil
    for _, mod in ipairs(gear.mods(thing)) do
      is_gone = is_gone or profiles.slot(mod) == profiles.slot(old)
    end
    table.insert(is_gone and gone or still_on, old)
  end
  return still_on, gone
end

---@param ctx Context|AnyContext
---@param thing Thing
---@return Thing[]
local function displaced(ctx, thing)
  return (select(2, profiles.written(ctx, thing)))
end

---The same weapon with no mods in its numbers, if the lists have it.
---@param ctx Context|AnyContext
---@param thing Thing
---@return Weapon?
function profiles.unmodded(ctx, thing)
  local sample = ctx:sample(thing.id)
  return not sample:key("fitted") and sample.weapon or nil
end

---The keys by which a mod replaces something of its weapon's, and what the weapon calls that.
profiles.REPLACING = { set_damage = "damage", types = "types", ammo = "ammo", ammo_per_shot = "ammo_per_shot" }

---What the last of a weapon's mods to have a key gives for it, or else what one that is gone had replaced.
---@param ctx AnyContext
---@param key string
---@return any
---@return Thing?
local function last(ctx, key)
  local thing, value, giver = ctx.weapon.thing, nil, nil
  for _, old in ipairs(displaced(ctx, thing)) do
    local plain = old:key(key) and profiles.unmodded(ctx, thing)
    if plain then
      value, giver = plain[profiles.REPLACING[key]], old
    end
  end
  for _, mod in ipairs(profiles.in_order(ctx, thing)) do
    local own = mod:key(key)
    if own then
      value, giver = own, mod
    end
  end
  return value, giver
end

---@param mods Thing[]
---@param number Number
---@param key string
---@param factor integer
---@return integer total
local function add_each(mods, number, key, factor)
  local total = 0
  for _, mod in ipairs(mods) do
    local amount = (mod:key(key) or 0) * factor
    if amount ~= 0 then number:add(amount, host.text(mod)) end
    total = total + amount
  end
  return total
end

---@param ctx Context|AnyContext
---@param thing Thing
---@param number Number
---@param key string
---@param factor? integer
local function add_up(ctx, thing, number, key, factor)
  add_each(gear.mods(thing), number, key, factor or 1)
  add_each(displaced(ctx, thing), number, key, -(factor or 1))
end

---It only adds, so that what other rules add or take still counts.
---@param ctx AnyContext
---@param damage Number
function profiles.damage(ctx, damage)
  local written = ctx.weapon.damage
  local rating, giver = last(ctx, "set_damage")
  if rating then damage:add(rating - written, host.text(giver)) end
  local total = (rating or written) + add_each(gear.mods(ctx.weapon.thing), damage, "damage", 1)
  local still_on, gone = profiles.written(ctx, ctx.weapon.thing)
  total = total + add_each(rating and still_on or gone, damage, "damage", rating and 1 or -1)
  if total < math.min(1, written) then damage:add(1 - total, host.name("minimum")) end
end

---@param ctx AnyContext
---@param fire_rate Number
function profiles.fire_rate(ctx, fire_rate)
  add_up(ctx, ctx.weapon.thing, fire_rate, "fire_rate")
end

---@param ctx AnyContext
---@param range Number
function profiles.range(ctx, range)
  if ctx.weapon.range then add_up(ctx, ctx.weapon.thing, range, "range") end
end

---Removals come before gains. Only Piercing, or what is written with a number, adds up.
---@param ctx AnyContext
---@param set Set
---@param key "effects"|"qualities"
local function change_ratings(ctx, set, key)
  local written, ratings, gains = ctx.weapon[key], ctx.weapon[key], {}
  for _, old in ipairs(displaced(ctx, ctx.weapon.thing)) do
    local plain = profiles.unmodded(ctx, ctx.weapon.thing)
    for _, word in ipairs(old:key(key) or {}) do
      local id, rank = gear.rated(word)
      ratings[id] = math.max(plain and plain[key][id] or 0, (ratings[id] or 0) - rank)
    end
  end
  for _, mod in ipairs(profiles.in_order(ctx, ctx.weapon.thing)) do
    for _, word in ipairs(mod:key(key) or {}) do
      local id, rank = gear.rated(word)
      if not word:find("^%s*%-") then
        table.insert(gains, word)
      else
        ratings[id] = word:find("%d") and math.max(0, (ratings[id] or 0) - rank) or 0
      end
    end
  end
  for _, word in ipairs(gains) do
    local id, rank = gear.rated(word)
    ratings[id] = (id == "piercing" or word:find("%d")) and (ratings[id] or 0) + rank or 1
    if OPPOSITES[id] then ratings[OPPOSITES[id]] = 0 end
  end
  for id, rank in pairs(ratings) do
    if rank == 0 and written[id] then
      set:remove(id)
    elseif ctx:is_defined(id) then
      set:add(id, rank - (written[id] or 0))
    end
  end
end

---@param ctx AnyContext
---@param effects Set
function profiles.effects(ctx, effects)
  change_ratings(ctx, effects, "effects")
end

---@param ctx AnyContext
---@param qualities Set
function profiles.qualities(ctx, qualities)
  change_ratings(ctx, qualities, "qualities")
end

---@param ctx AnyContext
---@param types Set
function profiles.types(ctx, types)
  local wanted = last(ctx, "types")
  if not wanted then return end
  for index, word in ipairs(wanted) do
    wanted[index] = host.id(word)
  end
  for _, own in ipairs(ctx.weapon.types) do
    if not gear.index(wanted, own) then types:remove(own) end
  end
  for _, id in ipairs(wanted) do
    types:add(id)
  end
end

---@param ctx AnyContext
---@param ammo Words
function profiles.ammo(ctx, ammo)
  local item = last(ctx, "ammo")
  if item then ammo:set(item) end
end

---@param ctx AnyContext
---@param shots Number
function profiles.ammo_per_shot(ctx, shots)
  local count, giver = last(ctx, "ammo_per_shot")
  if count then shots:set(count, host.text(giver)) end
end

---@param ctx AnyContext
---@param name string
---@return string
local function as_rifle(ctx, name)
  local words = data.get(ctx, "rifle_names", "names")
  local renamed = name:gsub("%a+", function(word)
    local new = words[word:lower()]
    return new and word:find("^%u") and new:gsub("^%l", string.upper) or new
  end)
  return renamed
end

---@param ctx AnyContext
---@param name Words
function profiles.name(ctx, name)
  local base, prefixes, is_changed = ctx.thing.name, nil, false
  for _, old in ipairs(displaced(ctx, ctx.thing)) do
    local from, to = base:find((old:key("prefix") or "\n") .. " ", 1, true)
    if from then
      base, is_changed = base:sub(1, from - 1) .. base:sub(to + 1), true
    end
  end
  for _, mod in ipairs(profiles.in_order(ctx, ctx.thing)) do
    local prefix = mod:key("prefix")
    if prefix then
      local text = host.text("mod-prefix", { id = host.id(prefix), prefix = prefix })
      prefixes = prefixes and prefixes .. " " .. text or text
    end
    if mod.flags.rifle then
      base, is_changed = as_rifle(ctx, base), true
    end
  end
  if prefixes then
    name:set("modded-name", { prefixes = prefixes, name = base })
  elseif is_changed then
    name:set(base)
  end
end

---@param ctx Context.ItemDr
---@param dr Number
function profiles.dr(ctx, dr)
  for _, mod in ipairs(gear.mods(ctx.thing)) do
    dr:add(mod:dr(ctx.type), host.text(mod))
  end
  for _, old in ipairs(displaced(ctx, ctx.thing)) do
    dr:add(-old:dr(ctx.type), host.text(old))
  end
end

---@param ctx Context.ItemKey
---@param hp Number
function profiles.hp(ctx, hp)
  if ctx.key == "hp" then add_up(ctx, ctx.thing, hp, "hp") end
end

---The host adds each part's weight and cost. On a torso piece, a mod that is for any location counts twice.
---@param ctx AnyContext
---@param number Number
---@param field "weight"|"cost"
local function correct(ctx, number, field)
  local thing = ctx.thing
  for _, old in ipairs(displaced(ctx, thing)) do
    number:add(-(old[field] or 0), host.text(old))
  end
  if not gear.covers_only(thing, "torso") or thing.kind ~= "armour" or gear.is_piece(thing) then return end
  for _, mod in ipairs(gear.mods(thing)) do
    if not mod:key("location") then number:add(mod[field] or 0, host.name("torso")) end
  end
end

---@param ctx AnyContext
---@param grams Number
function profiles.weight(ctx, grams)
  add_up(ctx, ctx.thing, grams, "grams_saved", -1)
  correct(ctx, grams, "weight")
end

---@param ctx AnyContext
---@param caps Number
function profiles.cost(ctx, caps)
  add_up(ctx, ctx.thing, caps, "caps_saved", -1)
  correct(ctx, caps, "cost")
end

return profiles
