### Les qualités d'arme.

name-frisk = Fouiller
name-notice = Remarquer
name-prime = Amorcer

blast-question = Qui d'autre est dans la zone d'impact autour de { $target } ?
blast-not-called = Elle frappe une zone : on ne choisit pas la localisation
frisk-finds = Trouvé sur { $actor } : { $weapons }
frisk-finds-nothing = Aucune arme trouvée sur { $actor }
prime-done = { $actor } amorce { $mine } dans { $zone }
prime-no-mine = { $actor } n'a aucune arme avec la qualité Mine.
prime-no-zone = Une mine se pose dans une zone. Créez-en avec zones, puis tapez : place { $actor } ZONE
recon-marks = { $actor } est la cible marquée pour la prochaine attaque d'un allié
recon-needs-target = pour marquer une cible, visez avec sur=NOM
reliable-ignores = une complication est ignorée
suppressed-hint = les autres ne le remarquent que sur un test ; pour le lancer, ajoutez non_avertis=NOMS
suppressed-noticed = { $actor } remarque l'attaque
suppressed-unnoticed = { $actor } ne remarque rien
two-handed-in-one = à une main

## Les définitions des scripts

rule-accurate = Précise
summary-accurate = Après Viser, un coup au but peut acheter jusqu'à 3 DC à 1 PA chacun, au lieu de les payer en munitions.
rule-blast = Zone d'impact
summary-blast = Frappe toute la zone de la cible, à difficulté 2 plus la portée. Un échec inflige encore la moitié de ses DC.
rule-close_quarters = Combat rapproché
summary-close_quarters = Un ennemi à portée de main ne rend pas ses attaques plus difficiles.
rule-concealed = Dissimulée
summary-concealed = Si elle n'est pas en main, seule une fouille la trouve : voir fouiller.
rule-debilitating = Invalidante
summary-debilitating = Les blessures qu'elle cause sont plus dures à traiter : difficulté +1.
rule-gatling = Gatling
summary-gatling = Chaque unité de munitions compte 10 coups, et chaque unité en plus ajoute 2 DC.
rule-inaccurate = Imprécise
summary-inaccurate = Viser ne lui apporte rien.
rule-mine = Mine
summary-mine = Une fois amorcée, c'est un piège pour qui passe à portée de main ; avec Zone d'impact, pour toute sa zone.
rule-night_vision = Vision nocturne
summary-night_vision = Après Viser, l'obscurité ne rend pas l'attaque plus difficile.
rule-parry = Parade
summary-parry = Avant le jet d'une attaque au corps à corps contre lui, son porteur peut payer 1 PA pour +1 en défense.
rule-recon = Reconnaissance
summary-recon = Viser une cible la marque : le prochain allié qui l'attaque peut relancer un d20.
rule-recon_mark = Cible marquée
summary-recon_mark = Le prochain allié de l'éclaireur qui l'attaque peut relancer un d20.
rule-reliable = Fiable
summary-reliable = La première complication de chaque combat avec cette arme est ignorée.
rule-suppressed = Silencieux
summary-suppressed = Un ennemi non averti, autre que la cible, ne remarque l'attaque que sur un test de PER + Survie.
rule-thrown = Lancer
summary-thrown = Peut être lancée, avec mode=lancer : AGI + Projectiles, à la portée optimale entre parenthèses.
rule-two_handed = Deux mains
summary-two_handed = Maniée à une main : difficulté +2.
rule-unreliable = Imprévisible
summary-unreliable = La marge de complication de ses attaques augmente de 1.
alias-accurate = précis
alias-inaccurate = imprécis
alias-suppressed = silencieuse
alias-two_handed = à deux mains

offer-recon = relancer un d20
fact-one_handed = L'attaquant ne tient son arme que d'une main. Un bras blessé suffit à le dire.
option-unaware = Les ennemis non avertis qui pourraient remarquer une attaque silencieuse.
setting-accurate_dice = Le maximum de DC que les PA achètent avec une arme précise.
setting-concealed_difficulty = La difficulté pour trouver une arme dissimulée.
setting-debilitating_difficulty = La difficulté ajoutée pour traiter une blessure due à une arme invalidante.
setting-gatling_shots = Le nombre de coups d'une unité de munitions pour une arme Gatling.
setting-gatling_dice = Les DC qu'ajoute chaque unité en plus avec une arme Gatling.
setting-suppressed_difficulty = La difficulté pour remarquer une attaque silencieuse.
setting-one_handed_difficulty = La difficulté ajoutée quand une arme à deux mains est maniée d'une seule.
setting-unreliable_range = Ce qu'une arme imprévisible ajoute à la marge de complication.
help-frisk = Fouille quelqu'un à la recherche d'armes. Celles qui sont dissimulées demandent un test de PER + Survie.
    .searcher = Qui fouille.
    .suspect = Qui est fouillé.
    .buy = Les d20 bonus achetés.
    .successes = Les réussites obtenues par le joueur.
help-prime = Une action capitale : pose une mine dans la zone de l'acteur, comme piège.
    .actor = Qui la pose ; par défaut, celui dont c'est le tour.
    .with = Quelle mine ; par défaut, sa première.
    .near = À côté de qui ou de quoi elle est posée. Sinon, entrer dans la zone la déclenche.
option-blast = Qui d'autre est pris dans la zone d'impact, à la place de la zone.
offer-parry = plus de défense contre cette attaque
rule-parrying = Parade
summary-parrying = Plus de défense contre l'attaque en cours.
setting-blast_difficulty = La difficulté d'une attaque à zone d'impact, avant la portée.
setting-blast_miss_percent = La part de ses DC qu'une arme à zone d'impact inflige sur un échec, arrondie à l'inférieur.
setting-mine_difficulty = La difficulté pour esquiver une mine amorcée.
setting-parry_defense = La défense qu'ajoute une parade.
