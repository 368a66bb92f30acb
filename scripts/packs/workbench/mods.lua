---@param module string
---@param name string
---@return function
local function lazily(module, name)
  return function(ctx, value)
    return require("lib.packs.workbench." .. module)[name](ctx, value)
  end
end

---@param key string
---@return function
local function bonus(key)
  return function(ctx, number)
    require("lib.packs.workbench.mod_bonuses").add(ctx, number, key)
  end
end

host.gear {
  id = "fitted_mods",
  name = "Mods",
  summary = "A mod changes the numbers and the name of the item that it is fitted to.",
  items = { "mod", "robot_armour", "standard_parts" },
  modify = {
    ["weapon.damage"] = lazily("profiles", "damage"),
    ["weapon.fire_rate"] = lazily("profiles", "fire_rate"),
    ["weapon.range"] = lazily("profiles", "range"),
    ["weapon.effects"] = lazily("profiles", "effects"),
    ["weapon.qualities"] = lazily("profiles", "qualities"),
    ["weapon.types"] = lazily("profiles", "types"),
    ["weapon.ammo"] = lazily("profiles", "ammo"),
    ["weapon.ammo_per_shot"] = lazily("profiles", "ammo_per_shot"),
    ["item.name"] = lazily("profiles", "name"),
    ["item.dr"] = lazily("profiles", "dr"),
    ["item.key"] = lazily("profiles", "hp"),
    ["item.weight"] = lazily("profiles", "weight"),
    ["item.cost"] = lazily("profiles", "cost"),
    ["test.difficulty"] = bonus("difficulty"),
    ["test.aim"] = bonus("aim"),
    ["attack.damage_dice"] = lazily("mod_bonuses", "add_dice"),
    ["attack.ap_limit"] = bonus("ap_limit"),
    ["actor.defense"] = bonus("defense"),
    ["move.zones"] = bonus("zones"),
    ["attack.effects"] = lazily("mod_bonuses", "add_effects"),
    ["test.complications"] = lazily("mod_bonuses", "hush"),
    ["item.duration"] = lazily("mod_bonuses", "prolong"),
  },
  on = {
    ["test.declared"] = lazily("mod_bonuses", "remind"),
    ["action.taken"] = lazily("mod_bonuses", "note_movement"),
    ["scene.end"] = lazily("mod_bonuses", "refresh"),
  },
  replace = { ["attack.mode"] = lazily("mod_bonuses", "bash"), ["move.again"] = lazily("mod_bonuses", "move_again") },
  offers = {
    {
      id = "mod_reroll",
      text = "re-roll a d20",
      at = "test.rolled",
      when = lazily("mod_bonuses", "can_reroll"),
      apply = lazily("mod_bonuses", "reroll"),
    },
    {
      id = "mod_location",
      text = "re-roll the location",
      at = "attack.located",
      when = lazily("mod_bonuses", "can_relocate"),
      apply = lazily("mod_bonuses", "relocate"),
    },
    {
      id = "mod_disarm",
      text = "disarm the target",
      at = "attack.hit",
      cost = { ap = 2 },
      when = lazily("mod_bonuses", "can_disarm"),
      apply = lazily("mod_bonuses", "disarm"),
    },
  },
  as_target = {
    modify = { ["hit.dr"] = lazily("mod_bonuses", "resist"), ["hit.effects"] = lazily("mod_bonuses", "shrug") },
    on = {
      ["test.done"] = lazily("mod_bonuses", "note_fumble"),
      ["hit.landed"] = lazily("mod_bonuses", "react"),
      ["attack.done"] = lazily("mod_bonuses", "strike_back"),
    },
  },
}
