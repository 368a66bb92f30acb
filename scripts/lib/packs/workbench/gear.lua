-- What all of the workbench asks of items.

---@class workbench.gear
local gear = {}

---The pack's saved state on a thing, an actor or (nil) the game.
---@param ctx Context|AnyContext
---@param subject any
---@return table
function gear.state(ctx, subject)
  return ctx:state_of(subject, "gear_upkeep")
end

---@param list any[]?
---@param wanted any
---@return integer?
function gear.index(list, wanted)
  for index, value in ipairs(list or {}) do
    if value == wanted then return index end
  end
  return nil
end

---@generic T
---@param list T[]
---@param keep fun(value: T): any
---@return T[]
function gear.filter(list, keep)
  local kept = {}
  for _, value in ipairs(list) do
    if keep(value) then table.insert(kept, value) end
  end
  return kept
end

---@param things Thing[]
---@return string[]
function gear.ids(things)
  local ids = {}
  for _, thing in ipairs(things) do
    table.insert(ids, thing.id)
  end
  return ids
end

---The ids in one of a thing's lists, however they were typed.
---@param thing Thing
---@param key string
---@return string[]?
function gear.words(thing, key)
  local words = thing:key(key)
  for index, word in ipairs(words or {}) do
    words[index] = host.id(word)
  end
  return words
end

---Reads `Gun Nut 2`, `gun_nut:2` or `piercing1`. With no number, the rank is 1.
---@param word string
---@return string id
---@return integer rank
function gear.rated(word)
  local id, rank = host.id(word):match("^(.-)_?(%d?%d?%d?)$")
  return id, math.tointeger(tonumber(rank)) or 1
end

---@param thing Thing
---@return Thing[]
function gear.mods(thing)
  return gear.filter(thing.parts, function(part)
    return part.kind == "mod"
  end)
end

---Its parts, but for the mark that `unfit` leaves.
---@param thing Thing
---@return Thing[]
function gear.parts(thing)
  return gear.filter(thing.parts, function(part)
    return not part.flags.standard_parts
  end)
end

---Whether it is a piece of power armour. Armour that has only the flag is plain DR.
---@param thing Thing
---@return boolean
function gear.is_piece(thing)
  return thing.flags.power_armour == true and thing.kind == "armour" and thing:key("hp") ~= nil
end

---@param thing Thing
---@return boolean
function gear.is_core(thing)
  return thing.flags.fusion_core == true or thing.id == "fusion_core" and not thing.flags.shots
end

---@param ctx Context|AnyContext
---@param actor Actor
---@return Thing[]
function gear.worn(ctx, actor)
  local worn = {}
  for _, id in ipairs(actor.worn) do
    table.insert(worn, ctx:pick_thing(actor, id))
  end
  return worn
end

---@param ctx Context|AnyContext
---@param holder Actor|string
---@param id string
---@return Thing[]
function gear.held(ctx, holder, id)
  return gear.filter(ctx:things(holder), function(thing)
    return thing.id == id
  end)
end

---The item that the GM means: one that the actor has, or else a piece or the core in one of their frames.
---@param ctx Context|AnyContext
---@param actor Actor
---@param word string
---@return Thing
function gear.find(ctx, actor, word)
  local inside = {}
  for _, frame in ipairs(ctx:things(actor, "power_frame")) do
    for _, part in ipairs(frame.parts) do
      table.insert(inside, frame.worn and 1 or #inside + 1, part)
    end
  end
  local ids = gear.ids(inside)
  local fitted = word:find("#") and {} or ctx:matches(word, ids)
  local is_loose = #ctx:matches(word, actor.belongings) > 0
  if #fitted == 0 or is_loose and not gear.index(fitted, host.id(word)) then return ctx:pick_thing(actor, word) end
  return inside[gear.index(ids, ctx:pick(word, "item", ids))]
end

local LIMBS = { optics = "head", main_body = "torso", thruster = "leg" }

---Whether a location, or a kind of them, is one of `places`: `arm` takes in `left_arm` and `arm_2`.
---@param location string
---@param places string[]
---@return boolean
function gear.is_among(location, places)
  for _, place in ipairs(places) do
    local limb = place:gsub("s$", "")
    if location == place or LIMBS[location] == limb or ("_" .. location .. "_"):find("_" .. limb .. "_", 1, true) then
      return true
    end
  end
  return false
end

---@param thing Thing
---@param place string
---@return boolean
function gear.covers_only(thing, place)
  return #thing.covers == 1 and gear.is_among(thing.covers[1], { place })
end

return gear
