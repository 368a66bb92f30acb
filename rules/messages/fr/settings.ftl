### Les réglages de rules/settings/, dont l'anglais est dans ces fichiers.

## La table

setting-dice = Si les dés des personnages-joueurs sont lancés ici, ou si leurs faces sont demandées.
setting-menus = Si les relances et autres propositions s'affichent en menus. Sinon, seul utiliser= les prend.
setting-cha_means = Le sens de CHA : selon la langue, Charisme en anglais et Chance en français.
setting-default_attribute = La valeur d'un attribut absent d'une fiche.

## Tests, PA et chance

setting-base_dice = Les d20 d'un test, avant les dés supplémentaires.
setting-max_bonus_dice = Le maximum de d20 supplémentaires dans un test, achetés ou gratuits.
setting-die_price_step = Le prix en PA du premier d20 supplémentaire, et la hausse pour chacun des suivants.
setting-complication_range = Le nombre de faces d'un d20 qui sont des complications dans un test normal.
setting-max_complication_range = La plus grande marge de complication possible.
setting-group_ap_max = Le maximum de PA que le groupe peut garder.
setting-gm_ap_purchase = Si les d20 ne donnent des PA au MJ que lorsque le groupe en manque, ou au gré du joueur.
setting-luck_rerolls_cd = Le nombre de dés de combat qu'un point de chance relance.
setting-creature_attacks_tagged = Si les attaques d'une créature comptent comme des atouts personnels.

## Combat

setting-max_actions = Le maximum d'actions mineures dans un tour, et celui d'actions capitales.
setting-extra_minor_ap = Le prix en PA d'une action mineure supplémentaire.
setting-extra_major_ap = Le prix en PA d'une action capitale supplémentaire.
setting-extra_action_difficulty = La difficulté ajoutée aux tests d'une action capitale supplémentaire.
setting-base_defense = La défense, avant l'Agilité.
setting-agile_defense_from = L'Agilité qui donne +1 en défense.
setting-called_shot_difficulty = La difficulté ajoutée pour choisir la localisation.
setting-reach_difficulty = La difficulté ajoutée par un ennemi à portée de main.
setting-reach_penalty = Les tests qu'un ennemi à portée de main rend plus durs ; jamais les attaques au corps à corps.
setting-melee_bonus_from = La Force qui donne +1 DC au corps à corps ; chaque tranche de 2 en donne un autre.
setting-max_melee_bonus = Le maximum de dés de combat que la Force ajoute au corps à corps.
setting-max_extra_damage = Le maximum de dés de combat achetés avec des PA, au corps à corps ou au lancer.
setting-extra_ammo = Quand les munitions en plus sont dépensées. Avant le test, un tir raté les perd aussi.
setting-effects_need_damage = Si Étourdissant, Persistant et Radioactif exigent que des dégâts passent la RD.
setting-persistent_damage = Si Persistant relance les dés de l'arme à chaque tour, ou répète le premier total.
setting-spread_piercing = Si Perforant s'applique aussi aux coups supplémentaires de l'effet De zone.
setting-critical_threshold = Les dégâts après RD qui font un coup critique.
setting-radiation_crits = Si des dégâts de radiation localisés peuvent faire un coup critique.
setting-head_injury_difficulty = La difficulté qu'une blessure à la tête ajoute aux tests liés à la vue.
setting-bleeding_dice = Les dés de combat de l'hémorragie due à une blessure au buste.
setting-bleed_while_dying = Si l'hémorragie continue chez un personnage inconscient.
setting-npc_at_zero = Si un PNJ à 0 PV est simplement hors de combat, ou fait des tests contre la mort.
setting-death_test_complication_range = Le nombre de faces d'un d20 qui sont des complications contre la mort.
setting-count_treated_injuries = Si les blessures traitées compliquent aussi les tests contre la mort et Porter secours.
setting-information_ap = Le prix en PA d'Obtenir des informations.
setting-reduce_time_ap = Le prix en PA de Réduire le temps nécessaire.
