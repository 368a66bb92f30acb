---A command's line in `recap`, for its result. The players may hear it.
---@param message string
---@param args table
---@param id? string It replaces an earlier line of this id.
---@return { text: string, audience: Audience, id: string? }
return function(message, args, id)
  return { text = tostring(host.text(message, args)), audience = "party", id = id }
end
