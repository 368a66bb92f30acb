-- Une règle maison à imiter. Chaque fichier .lua de ce dossier est chargé à l'ouverture de la campagne.
-- Celle-ci est désactivée. Pour l'essayer, tapez : rule deep_reserves on
host.house_rule {
  id = "deep_reserves",
  name = "Grandes réserves",
  summary = "Le groupe peut garder 2 points d'action de plus.",
  -- Sans cette ligne, une règle maison est active dès qu'elle est chargée.
  enabled = false,
  modify = {
    ["ap.max"] = function(_, cap)
      cap:add(2)
    end,
  },
}
