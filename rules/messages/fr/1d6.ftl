### Le système 1d6.

## Tests

in1d6-margin = marge { $margin }
in1d6-margin-one = un 1, marge { $margin }
in1d6-margin-unskilled = marge 0 faute de compétence
in1d6-one = un 1
in1d6-success = réussite
in1d6-critical-success = réussite critique
in1d6-failure = échec
in1d6-critical-failure = échec critique
in1d6-nobody-wins = Personne ne l'emporte.
in1d6-ask-explode = Un 6. Le relancer, et ajouter ?
in1d6-test-what = Précisez ce qui est testé, comme dans `test { WHO($id) } agilité+perception` ou `test { WHO($id) } base=7`.
in1d6-base-or-skill = `base=` remplace les caractéristiques et la compétence. Donnez l'un ou l'autre ; `mod=` s'y ajoute.
in1d6-pair-misread = « { $word } » en dit trop. Un test prend au plus deux caractéristiques et une compétence.
in1d6-pair-needed = Nommez aussi les deux caractéristiques, comme dans `agilité+perception+{ $skill }`.
in1d6-magic-pair = { $skill } utilise toujours Essence et { $other }
in1d6-needs-essence = { $skill } utilise toujours Essence

## Rounds

in1d6-turn = { $actor }, { $left } PI
in1d6-turn-late = { $actor }, une action tardive ({ $left } PI)
in1d6-ip-short = cela coûte { $cost } PI, et { $actor } en a { $left }
in1d6-floored = { $actor } ne peut que parer ou esquiver jusqu'au round { $round }
in1d6-run-first = courir prend tout le round, et { $actor } a déjà dépensé des PI
in1d6-metres = Jusqu'à { $metres } m.
in1d6-dives = { $actor } se jette à terre : { $sum }. Ce round, les attaques subies sont à { $difficulty }.
in1d6-dive-fails = { $actor } se jette à terre, mais fait un 1. Les attaques subies restent à { $difficulty }.

## Attaques et blessures

in1d6-no-defence = Les options `vs_` décrivent une défense. Précisez laquelle, comme `défense=esquive`.
in1d6-only-dive = seul `défense=plonger` évite un tir en automatique
in1d6-parry-close = seule une attaque au corps à corps peut être parée
in1d6-out-of-range = l'arme ({ $weapon }) porte à { $reach } m
in1d6-weapon-lacks-auto = l'arme ({ $weapon }) ne tire pas en automatique
in1d6-weapon-lacks-pump = l'arme ({ $weapon }) n'a pas de pompe
in1d6-weapon-lacks-scope = l'arme ({ $weapon }) ne prend pas de viseur
in1d6-weapon-lacks-calibre = L'arme ({ $weapon }) n'est pas une arme à feu et n'a pas de calibre.
in1d6-weapon-zones = Ce coup ne peut toucher que ces zones : { $zones }.
in1d6-blow = { $zone } : dégâts { $damage }
in1d6-blow-stopped = { $zone } : dégâts { $damage }, sans effet
in1d6-soaks = { $actor } encaisse { $amount }, avec { $faces }
in1d6-endurance = { $actor }, { $zone } : { $before } → { $after }/{ $max } PE
in1d6-amputated = La zone { $zone } est amputée.
in1d6-drops = { $actor } lâche ce que tient ce membre : { $limb }.
in1d6-falls = { $actor } tombe.
in1d6-falls-until = { $actor } tombe, et ne peut se relever avant le round { $round }.
in1d6-falls-for = { $actor } tombe ; rounds avant de se relever : { $rounds }.
in1d6-faint-test = test contre l'évanouissement
in1d6-faints = { $actor } s'évanouit.
in1d6-dies = { $actor } meurt.
in1d6-gets-up = { $actor } se relève.
in1d6-comes-round = { $actor } reprend connaissance.
in1d6-mark-zone = `sur=` va avec `pe=` ou `amputée=`, comme dans `sur=5 pe=3`.

## Soins

in1d6-aid-negative = la zone { $zone } est sous 0, et demande `avec=médecine`
in1d6-aid-used = la zone { $zone } a déjà reçu les premiers soins
in1d6-treated-lately = la zone { $zone } pourra être soignée de nouveau dans { $wait }
in1d6-needs-medicine = { $actor } n'a pas la compétence Médecine
in1d6-nothing-to-treat = { $actor } n'a rien à soigner là. `état` liste les zones blessées.
in1d6-share-wasted = La zone { $zone } de { $actor } ne peut pas recevoir autant de points. Nommez-la moins souvent dans `répartir=`.
in1d6-share-whose = Précisez à qui sont ces PE, comme dans `repos nora 7j répartir=5,5`.
in1d6-brewed = La potion { $number } rendra { $points } PE.
in1d6-no-potion = { $actor } n'a pas de potion { $number }. `brasser` en prépare une, et `depuis=` dit qui la porte.
in1d6-drinks = { $actor } boit une potion.
in1d6-drinks-mutant = { $actor } boit une potion, sans effet sur un mutant.
in1d6-level = { $what } { $before } → { $after }

## Magie

in1d6-casts = { $caster } lance un sort sur { $target }, { $spell }
in1d6-dispels = { $caster } annule un sort sur { $target }, { $spell }
in1d6-not-wizard = { $actor } ne pratique pas la magie
in1d6-not-permanent = seul un enchantement peut être permanent
in1d6-hex-whom = Précisez qui subit le sortilège, après le mot `sortilège`.
in1d6-hexed = un sortilège en empêche { $actor }
in1d6-spell-stopped = Marge { $margin } : le sort ne passe pas.
in1d6-spell-instant = { $actor } : { $spell } { $margin }, effet instantané.
in1d6-spell-hours = { $actor } : { $spell } { $margin }, pendant { $hours } heures.
in1d6-spell-permanent = { $actor } : { $spell } { $margin }, effet permanent.
in1d6-hex-penalty = Ces actions sont à -{ $margin } : { $on }.
in1d6-hex-forbids = Ces actions sont impossibles : { $on }.
in1d6-no-such-spell = { $actor } ne porte pas ce sort ({ $spell }). `état` liste la magie en cours.
in1d6-magic-ends = { $actor } : fin de l'effet ({ $spell }).

## Fiches et expérience

in1d6-wants-level = un entier positif ou nul
in1d6-wants-pair = une liste de deux caractéristiques
in1d6-summary = initiative { $initiative } + 1d6, { $xp } XP
in1d6-zones-heading = PE par zone :
in1d6-weapon-damage = dégâts { $damage }
in1d6-weapon-range = portée { $range } m
in1d6-ep = { $points } PE
in1d6-ip = { $ip } PI
in1d6-state-unhurt = indemne
in1d6-state-fainted = sans connaissance
in1d6-state-floored = à terre jusqu'au round { $round }
in1d6-state-dived = difficulté { $difficulty } pour toucher
in1d6-xp = { $actor } a { $xp } XP.
in1d6-xp-short = cela coûte { $cost } XP, et { $actor } en a { $xp }
in1d6-raised = { $actor } : { $what } passe à { $level } pour { $cost } XP ; il en reste { $xp }.
in1d6-skill-name = « { $word } » ne peut pas nommer une compétence. Commencez par une lettre, comme `cuisine`.

## Simulation

result-ep = PE
result-zones_lost = zones amputées
result-potions = potions
tactics-1d6-ignores = attaquer tant qu'il reste des PI, en automatique si possible ; le groupe vise le plus blessé des adversaires en état d'agir, les adversaires choisissent au hasard. On esquive ou pare si cela bat d'ordinaire la difficulté de base. Qui est tombé reçoit potion, premiers soins ou Médecine pour une zone vitale à 0 ou moins. Elle ignore la portée, les déplacements, le couvert, se jeter à terre, viser, les armes lâchées, les sorts et la fuite. Le 1d6 ne compte pas les munitions, et n'a ni Chance ni Stimpaks. Un camp n'est vaincu que tout entier évanoui ou mort : on achève donc ceux qui sont tombés.

## Les nombres qu'explique `why`

hook-1d6-bonus = ajouté au dé
hook-1d6-difficulty = difficulté
hook-1d6-initiative = initiative
hook-1d6-cost = coût en PI
hook-1d6-damage = dégâts
hook-1d6-soak = dégâts encaissés
hook-1d6-spell = marge du sort
hook-1d6-xp_cost = coût en XP

## Noms

name-physique = Physique
name-prowess = Habileté
name-mental = Mental
name-essence = Essence
name-speed = Vitesse
name-quickness = Rapidité
name-adaptability = Adaptabilité
name-acrobatics = Acrobatie
name-enchantments = Enchantements
name-hexes = Sortilèges
name-potions = Potions
name-transfiguration = Métamorphose
name-divination = Divination
name-brooms = Balais
name-herbology = Herbologie
name-history_of_magic = Histoire de la Magie
name-fantastic_beasts = Animaux Fantastiques
name-runes = Runes
name-human = humain
name-mutant = mutant
name-wizard = magicien
name-hex = sortilège
name-ward = protection
name-enchantment = enchantement
name-potion = potion
name-charm = charme
name-counter = contre-sort
name-cast = lancer un sort
name-instant = instantané
name-permanent = permanent
name-magic_resistance = résistance à la magie
name-ordinary = ordinaire
name-enchanted = armure enchantée
name-natural = armure naturelle
name-run = Courir
name-aiming = visée
name-margin = marge
name-difficulty = difficulté
name-pump = pompe
name-scope = viseur
name-automatic = automatique
name-high = haute
name-low = basse
name-trunk = tronc
name-right_abdomen = abdomen droit
name-left_abdomen = abdomen gauche
name-right_calf = mollet droit
name-left_calf = mollet gauche
name-kick = coup de pied
name-head_butt = coup de boule
name-staff = bâton
name-spear = lance
name-shuriken = shuriken
name-bow = arc
name-crossbow = arbalète
name-shotgun = fusil à pompe
name-assault_rifle = fusil d'assaut
name-hunting_gun = arme de chasse
name-bulletproof_vest = gilet pare-balles
alias-xp = expérience
