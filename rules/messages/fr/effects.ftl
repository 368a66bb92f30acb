### Les effets de dégâts, l'attaque furtive et les aptitudes de la démo.

name-breaking = Destructeur
name-burst = En rafale
name-persistent = Persistant
name-piercing = Perforant
name-radioactive = Radioactif
name-spread = De zone
name-stun = Étourdissant
name-vicious = Brutal
name-shake_off = Se dégager

breaking-cover = abri de { $actor } { $before } → { $after } DC
breaking-given-cover = l'abri de { $actor } perd { $count } DC
breaking-dr = { $location } perd { $count } RD ({ $type })
burst-question =
    { $count ->
        [one] En rafale : une autre cible proche ?
       *[other] En rafale : jusqu'à { $count } autres cibles proches ?
    }
burst-no-ammo = plus de munitions pour toucher { $actor }
persistent-starts =
    { $count ->
        [one] { $actor } subira de nouveau ces dégâts ({ $type }) à la fin de son prochain tour (voir dégager)
       *[other] { $actor } subira ces dégâts ({ $type }) à la fin de ses { $count } prochains tours (voir dégager)
    }
persistent-ends = terminé pour { $actor }
persistent-shaken-off = { $actor } se débarrasse des dégâts persistants ({ $type })
shake-off-nothing = { $actor } ne subit pas de tels dégâts persistants.
stun-applied = { $actor } perd les actions normales de son prochain tour

## Les définitions des scripts

rule-breaking = Destructeur
summary-breaking = Chaque Effet retire 1 DC à l'abri de la cible ou, sans abri, 1 RD à la localisation touchée.
rule-burst = En rafale
summary-burst = Chaque Effet peut toucher une autre cible proche de la première, pour 1 munition.
rule-persistent = Persistant
summary-persistent = Les dégâts de l'arme reviennent à la fin du tour de la cible, un tour par Effet.
rule-persistent_damage = Dégâts persistants
summary-persistent_damage = Subit des dégâts à la fin de chaque tour, jusqu'à leur terme ou un dégager réussi.
rule-piercing = Perforant
summary-piercing = Chaque Effet ignore autant de RD que la valeur, abri compris.
rule-radioactive = Radioactif
summary-radioactive = 1 dégât de radiation par Effet, après les autres dégâts.
rule-spread = De zone
summary-spread = Chaque Effet donne un coup de plus, à demi-dégâts, sur une localisation au hasard.
rule-stun = Étourdissant
summary-stun = Sur un Effet, la cible perd les actions normales de son prochain tour.
rule-vicious = Brutal
summary-vicious = +1 dégât par Effet.
alias-breaking = destructeurs
alias-persistent = persistants
alias-piercing = perforants
alias-radioactive = radioactifs
alias-spread = zone
alias-stun = étourdissants
alias-vicious = brutaux

help-shake_off = Une action capitale et un test pour mettre fin à des dégâts persistants.
    .actor = Qui essaie ; par défaut, celui dont c'est le tour.
    .skill = La compétence ou la paire à tester ; Survie par défaut.
    .type = Les dégâts à faire cesser ; par défaut, les plus anciens.
    .buy = Les d20 supplémentaires à acheter.
    .successes = Les réussites que le joueur a obtenues.

rule-sneak_attack = Attaque furtive
summary-sneak_attack = Contre une cible surprise : -1 en difficulté, et Brutal, ou +2 DC si l'attaque l'a déjà.
fact-sneak = La cible n'a pas repéré l'attaquant.
fact-sight = Le test dépend de la vue. C'est le cas des attaques, sauf avec vue=non.
alias-sneak = furtive
