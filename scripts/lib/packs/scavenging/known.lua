-- The sites of the game, for this pack and for any other script.
--
-- `require("lib.packs.scavenging.known").ids(ctx)` lists their ids, sorted, and `.all(ctx)[id].name` is a site's name.
-- Both may be called from any rule or command, only look, and give nothing if there are no sites or no such pack.

---@class scavenging.known
local known = {}

local KEEPER = "known_sites"

---@class Site
---@field name string
---@field text string? Words for the GM.
---@field category string? Nil if its shares were typed in.
---@field shares table<string, integer> The finds of each kind at the smallest scale.
---@field scale string
---@field degree string
---@field level integer
---@field finds table<string, { min: integer, max: integer }> By kind.
---@field typed boolean? Whether the GM gave those ranges, so that no scale or degree changes them.
---@field tables table<string, string> Its own tables, by kind.
---@field holds { item: string, count: integer }[] What a pass finds besides.
---@field obstacle { kind: string, difficulty: integer }? Until it is passed.
---@field hazard { type: string, minutes: integer }?
---@field trap (integer|string)? Its combat dice, or its weapon, until it goes off.
---@field inhabited boolean?
---@field searched boolean

---@param ctx Context
---@return table<string, Site>
function known.all(ctx)
  return ctx:is_defined(KEEPER) and ctx:state_of(nil, KEEPER).scavenging_sites or {}
end

---@param ctx Context
---@return string[]
function known.ids(ctx)
  local ids = {}
  for id in pairs(known.all(ctx)) do
    ids[#ids + 1] = id
  end
  return ids
end

---@param ctx Context
---@param id string
---@param site Site? Nil forgets it.
function known.keep(ctx, id, site)
  local state = ctx:state_of(nil, KEEPER)
  state.scavenging_sites = state.scavenging_sites or {}
  state.scavenging_sites[id] = site
end

return known
