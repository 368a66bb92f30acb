## Aide

group-dice = Dés
group-fight = Combat
group-healing = Soins
group-characters = Personnages
group-gear = Équipement
group-files = Fichiers
group-rules = Règles
group-campaign = Campagne
group-odds = Probabilités
group-program = Programme
group-wasteland = Aventure
group-house = Règles maison
example = ex.
help-others = Avec aide tout : { $headings }
help-more = Essayez : aide attaquer, aide soins, aide options. Accents facultatifs.
help-of-2d20 = { VERB("new") }, { VERB("foes") } et les actions des aptitudes portent sur des fiches 2d20, que { $system } convertit.
help-built-in-fields = Les capacités des ennemis et d'autres règles intégrées ajoutent { $count } clés : voir aide champs.
help-common = Accepte aussi faces=, utiliser=, ajuster=, +forcer et les faits : voir aide options.
help-options-heading = Options de toutes les commandes
help-facts-heading = Faits que vous seul connaissez
help-help = Liste les commandes, ou explique une commande ou une règle.
help-quit = Quitte le programme.
option-faces = Les dés lancés sur la table, dans l'ordre où les règles les demandent : faces=3,20,5. Le reste est lancé.
option-use = Accepte des propositions sans menu, une fois par mention : utiliser=viser,miss_fortune.
option-adjust = Change un nombre, cette fois seulement : ajuster=difficulté+1,dc+2,dégâts*2,rd=0. Tab liste les nombres.
option-force = Le fait même si une règle refuse.
option-answer = Les réponses, dans l'ordre, aux questions qu'elle poserait.

## Dés et tests

help-roll = Lance des dés : 2d6+1, 4d6kh3, 1d6!, 6d6>=5, d%, 4dF, 5dc.
    .dice = La notation des dés : des dés et des nombres, séparés par + ou -. Le mot lancer est facultatif.
alias-roll = jet
rolled = { $dice } = { $total }
rolled-effects =
    { $count ->
        [one] { $count } Effet
       *[other] { $count } Effets
    }
help-test = Fait un test de compétence. À plusieurs, c'est un test en groupe, que mène le premier.
    .skill = Une compétence, ou un attribut et une compétence : discrétion, int+armes_légères.
    .d = La difficulté ; 1 par défaut.
    .cost = Change un échec en réussite mitigée, avec ce nombre de complications.
    .vs = En fait un test en opposition contre NOM, NOM:COMPÉTENCE ou un seuil. L'adversaire lance le premier.
    .vs_buy = Les d20 qu'achète l'adversaire.
    .vs_successes = Les réussites de l'adversaire, si elles sont déjà lancées.
    .mod = S'ajoute à la difficulté.
    .vs_mod = S'ajoute à la difficulté de l'adversaire.
    .target = Qui est visé, pour les aptitudes que cela concerne.
    .free = Ne coûte pas d'action en combat.
alias-test = tester
alias-d = difficulté
option-buy = Achète des d20 avec des PA. Ce que le groupe ne peut pas payer va à la réserve du MJ.
option-gm_ap = La part de ce prix qui va à la réserve du MJ, si le réglage achat_pa_mj le permet.
option-dice = Toute la réserve de d20, à la place de achat=.
option-free_dice = Des d20 supplémentaires gratuits.
option-assist = Qui aide : NOM, NOM:COMPÉTENCE ou un seuil, séparés par des virgules.
option-stacked_deck = Dépense un point de chance pour tester avec la Chance.
option-successes = Les réussites qu'a obtenues le joueur ; rien n'est lancé ici.
option-complications = Les complications qu'il a obtenues.
option-tn = Un seuil de réussite à la place de celui de la fiche.
option-tag = Le rang d'un atout personnel, à la place de celui de la fiche.
option-comp = La marge de complication, de 1 (par défaut) à 5, ou son nom, comme risquée.
option-roll = Lance même à difficulté 0.
option-darkness = L'obscurité, de 1 à 3, pour les tirs et les tests qui demandent la vue.
option-fog = Il y a du brouillard.
option-rain = La force de la pluie, 1 ou 2.
option-engaged = Un ennemi est à portée de main.
test-needs-skill = Dites ce qui est testé, par exemple : test ada discrétion d=2, ou test sr=12 d=2
opposed-has-no-difficulty = En opposition, la difficulté est le jet de l'adversaire. Prenez mod= et mod_adverse= au lieu de d=.
help-ap = Montre ou fixe les deux réserves de points d'action.
    .group = Les PA du groupe, ou un changement comme +1.
    .gm = Les PA du MJ, ou un changement.
ap-pools =
    PA : groupe { $group }/{ $max }{ $spare ->
        [0] {""}
       *[other] {" "}(et { $spare } à dépenser maintenant ou à perdre)
    }, MJ { $gm }
ap-capped = La réserve du groupe en contient au plus { $max }.
help-spend = Dépense des PA de la réserve d'un personnage.
    .on = information, réduire_le_temps, ou un nombre de PA.
help-luck = Dépense de la chance pour un heureux hasard du récit. Pour changer les points : fixer NOM chance=3
actor-does = { $actor } : { $what }
help-why = Détaille les nombres du dernier résultat, chacun avec sa règle et sa ligne de script.
why-nothing = Il n'y a encore rien à expliquer. Faites d'abord un test ou une attaque.
help-lua = Évalue du Lua sur la partie ; ctx est comme dans une commande.

## Dégâts

help-attack = Résout toute une attaque. Plusieurs attaquants ont une ligne chacun et finissent leur tour. Sans cible : la précédente, ou l'ennemi le plus proche.
    .at = Choisit la localisation.
help-hit = Applique une attaque lancée par le joueur : effets de son arme, RD et blessures.
    .damage = Le total des dés de combat, avant tout effet de dégâts.
    .at = La localisation choisie.
alias-hit = touche
help-damage = Inflige des dégâts hors attaque. La RD s'applique.
    .amount = Un nombre ou des dés : 3, 4dc, 2+3dc.
    .type = Balistiques par défaut.
    .effects = Les effets de dégâts, séparés par des virgules.
    .at = La localisation, ou corps_entier ; tirée par défaut.
    .dr = La RD qui compte.
    .by = Qui les inflige.
option-with = L'arme ; par défaut celle qui est en main.
option-mode = Son emploi, s'il n'est pas habituel.
option-ammo = Des munitions en plus, pour un dé de dégâts chacune.
option-ap = Des PA pour des dés de dégâts en plus, au corps à corps ou au lancer.
option-loc = La localisation tirée par le joueur : une face de d20 ou un nom.
option-cover = L'abri de la cible, en dés de combat.
option-fx = Le nombre d'Effets sur les dés.
option-burst = Qui la rafale touche ensuite, dans l'ordre.
damage-heading = Dégâts sur { $targets }
damage-malformed = « { $text } » : écrivez des dés de combat seuls ou avec un nombre, comme 4dc ou 2+3dc.
effects-are-rolled = Les dés de combat apportent leurs Effets. Donnez un nombre avec fx=, ou les dés avec faces=.

## Fiches

help-new =
    Crée un personnage d'après une fiche papier 2d20. Donnez pv= ; un nombre manquant est demandé une fois.
      Les clés usuelles : init, déf, rd, chance, for, per, end, chr, int, agi, cha, toute compétence, atouts, aptitudes, nature, camp.
      En 2d20, aide fixer donne les autres. Pour une fiche d'un autre système de dés, prenez { VERB("create") }.
new-is-2d20 = { VERB("new") } fait une fiche 2d20, que { $system } convertit. Pour une fiche { $system }, voir : aide { VERB("create") }
help-set =
    Change n'importe quoi sur des personnages. Un signe en fait un changement : pv=-2, aptitudes=+robustesse.
      État : pv, rads, chance, vie, à_terre, abri, cache, blessures, traitées.
      À la main (auto rend la formule) : pv_max, chance_max, déf, init, bonus_càc, charge_maximale.
      RD : rd (balistique et énergétique), rd_radiation, rd_tête, rd_tête_énergie.
      Fiche : for, per, end, chr, int, agi, cha, toute compétence, atouts, aptitudes, traits, origine, niveau, xp,
      nature, camp, choix, rappels, bras, babiole, mots_clés, morphologie, nom, notes, non_suivi (munitions, chance, poids).
alias-set = changer
set-needs-values = Dites quoi changer, par exemple : fixer ada pv=5. Voir : aide fixer
derived-needs-value = { KEY($key) } suit sa formule. Donnez-lui une valeur entière, sans signe.
hp-over-maximum = Son maximum est de { $max } PV. Pour le relever, tapez : fixer { WHO($actor) } pv_max={ $hp } pv={ $hp }
help-weapon = Met une arme sur une fiche, ou y change ses chiffres.
    .damage = Ses dégâts, en dés de combat.
    .skill = Armes légères par défaut.
    .type = Balistiques par défaut.
    .effects = Ses effets de dégâts.
    .qualities = Ses qualités.
    .range = Sa portée optimale.
    .fire_rate = Sa cadence de tir.
    .ammo = L'objet qu'elle tire.
    .ammo_per_shot = Combien elle en consomme par tir.
    .cost = Son prix, en capsules.
    .flags = Ce que cherchent les aptitudes : arme_à_lame, shotgun (à grenaille), fire (à flamme).
weapon-needs-damage = « { $name } » n'a pas de profil. Donnez ses chiffres, par exemple : dégâts=4 compétence=armes_légères
help-remove = Retire des personnages de la partie.
removed = Hors de la partie : { $actors }. Pour revenir en arrière : annuler
hp-of = { $hp }/{ $max } PV
weapon-damage = { $name } { $dice } DC { $kind }

## Marges de complication

alias-normal = Normale
alias-risky = Risquée
alias-perilous = Hasardeuse
alias-precarious = Dangereuse
alias-treacherous = Périlleuse
