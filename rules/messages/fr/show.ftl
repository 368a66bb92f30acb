### Une fiche à l'écran.

help-show = Montre la fiche et l'état d'un acteur.
state-rads = { $count } rads
state-injury = blessure ({ $location })
state-treated = blessure traitée ({ $location })
state-cover = abri { $dice } DC
our-numbers = valeurs de notre cru
marked-hand-set = (fixé à la main)
melee-bonus-of = corps à corps +{ $dice } DC
load-of = { $load }/{ $limit }
row-state = État
row-attributes = Attributs
row-skills = Compétences
row-perks = Aptitudes
row-reminder = Rappel
row-dr = RD
row-worn = Tenue
row-arms = Bras
row-weapon = Arme
row-inventory = Inventaire
row-notes = Notes
alias-show = montrer
