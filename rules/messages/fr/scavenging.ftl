## Sites

site-degree-untouched = intact
site-degree-partly = en partie fouillé
site-degree-mostly = largement fouillé
site-degree-heavily = ratissé
site-level = niveau { $level }
site-emptied = vidé
site-search = Difficulté { $difficulty }, { $length }. Trouvailles : { $finds }
site-holds = Contient aussi : { $items }
site-problems = Attention : { $problems }
site-obstacle = { $kind } (difficulté { $difficulty })
site-hazard = 1 DC { $type } toutes les { $minutes } min
site-trap = un piège de { $dice } DC
site-trap-weapon = un piège : { $item }
site-inhabited = des habitants de niveau { $low } à { $high }
site-in-encounter = À fouiller : { $site } ({ $outline })
site-removed = { $site } est oublié.
site-none = Il n'y a aucun site. Créez-en un avec : site pharmacie taille=petit
site-none-such = Il n'y a aucun site. Créez celui-ci avec : site { $name } taille=petit
site-name-wanted = Un site a besoin d'un nom, comme pharmacie.
site-bad-number = { KEY($key) } prend un nombre entier de { $min } à { $max }, et non « { $text } ».
site-only-one = Un site a au plus un obstacle et un péril : « { $text } », c'est trop.
site-table-wanted = Nommez aussi la table, comme dans tables={ WORD($kind) }:ma_table
scavenging-data-unknown = { $file } : la clé { $key } n'existe pas.
scavenging-data-table = { $file } : { $key } doit être une table.
scavenging-data-text = { $file } : { $key } doit être un texte entre guillemets.
scavenging-data-count = { $file } : { $key } doit être un nombre entier de 0 à 1440.

## La fouille

search-nowhere = Il ne reste aucun site à fouiller. Créez-en un avec : site pharmacie taille=petit
search-where = Précisez le site : { $sites }
search-done = { $site } est déjà vidé (site { $id } +remettre le remplit à nouveau)
search-obstacle = Un obstacle barre { $site } : { $kind }.
search-barred-announced = Il y a d'abord un obstacle : { $kind }. S'ils l'ont franchi, ajoutez +ouvert.
search-still-barred = Le passage reste barré. Ils peuvent réessayer ; avec une clé ou un mot de passe, ajoutez +ouvert.
search-quick = { $ap } PA divisent la durée par deux
search-not-quick = La durée reste entière : il faut { $ap } PA pour la diviser par deux
search-heading = { $actors } { $count ->
        [one] fouille
       *[other] fouillent
    } { $site }.
search-failed = Aucune trouvaille. Ils peuvent réessayer, en y passant autant de temps.
search-perk = { $actor }, { $perk } : { $kind } +1
search-menu-ap = { $ap } PA, à 1 par trouvaille de plus. Reste à trouver : { $finds }
search-menu-luck = 1 Chance de { $actor } : « chance OBJET » trouve cet objet
search-menu-luck-junk = 1 Chance de { $actor } : « chance » ajoute { $junk } bric-à-brac, « chance OBJET » trouve cet objet
search-menu = Pour quoi dépenser ? Tapez « TYPE 2, chance », ou « tous » pour tous les PA
search-bought = { $ap } PA : { $finds }
search-short-of-ap = Il ne reste pas de PA pour { $count } de plus
search-no-more = { $count ->
        [0] Il n'y a rien de plus à trouver ici pour : { $kind }.
       *[other] Ici, les PA ajoutent au plus { $count } aux trouvailles de : { $kind }.
    }
search-no-junk = Il n'y a pas ici de bric-à-brac que la Chance puisse augmenter. Pour un objet, tapez chance:stimpak
search-no-luck = { $actor } n'a plus de Chance à dépenser
search-lucky-junk = 1 Chance : bric-à-brac +{ $count }
search-luck-kept = La Chance augmente une fois chaque trouvaille de bric-à-brac, et il y en a { $count } : le reste n'est pas dépensé
search-wish = 1 Chance : { $item }
search-shifted = 1 Chance : un jet ({ $kind }) est décalé de { $shift }
search-shift-off = Cette règle n'est pas confirmée, et elle est inactive. Pour l'employer, tapez : réglages chance_décale_trouvaille=oui
search-found = Ajouté au butin :
search-trap = Le piège se déclenche.
search-trap-name = Piège
search-disarming = { $actor } tente de désamorcer le piège.
search-no-trap = { $site } n'a pas de piège. Retirez +désamorcer.
search-hazard = Péril, { $minutes } min { $faces }
search-hazard-harmless = { $hazard } : aucun dégât
finds-other = autre
finds-nothing = rien
finds-more = Aptitudes de { $actor } : { $item } +{ $extra }, sur { $dice } DC { $faces }
finds-is-down = { $actor } est hors de combat

## Corps, épaves et bric-à-brac

body-holds = Sur { $body } : { $items }
salvage-heading = { $actor } recycle { $items }.
salvage-heading-butchery = { $actor } dépèce { $body }.
salvage-heading-salvage = { $actor } désosse { $body }.
salvage-tests = INT + Réparation pour { $count } objets : { $ap } PA{ $complications ->
        [0] {""}
        [one] , 1 complication
       *[other] , { $complications } complications
    }
salvage-pool = { $dice } DC = { $count } pour les objets + { $ap } PA { $faces }
salvage-dice = { $dice } DC { $faces }
salvage-ask-ap = PA à dépenser, pour 1 DC chacun (jusqu'à { $most })
salvage-ap = { $ap } PA : +{ $ap } DC
salvage-gets = { $actor } obtient { $items }
salvage-nothing-in = { $body } n'est ni du gibier ni une épave. Pour ses affaires, tapez : butin { WHO($id) }
salvage-not-dead = { $body } est encore en vie
salvage-done = { $body } ne permet qu'une tentative, et elle a été faite
salvage-not-that = { $item } ne se recycle pas
salvage-too-few = { $actor } et le butin n'ont en tout que { $item } ×{ $count }. S'il y en a d'autres sous la main, tapez : donner { WHO($id) } { WORD($word) } { $short }
salvage-has-parts = { $item } porte des pièces, qui seraient perdues
salvage-is-worn = { $item } est porté (ôter { WORD($id) } l'enlève)
salvage-too-many = Recyclez au plus { $limit } objets à la fois.
salvage-body-only = { KEY($key) }= sert pour un corps ou une épave. Sur des objets, tous les PA des tests sont dépensés.

## Le stock

stock-unknown = « { $word } » n'est ni un objet qui a un prix, ni un métier : { $trades }. Pour le stocker quand même, donnez un nombre : { $word }:1
stock-heading = Il n'y a que ceci en stock (avec le prix à l'unité) :
stock-empty = Le stock est vide.
stock-too-few = { $count ->
        [0] Le marchand n'a pas cet article : { $item }
       *[other] Le marchand n'a que { $item } ×{ $count }
    }

## Les noms

name-tiny = minuscule
name-small = petit
name-large = grand
name-untouched = intact
name-partly = en partie
name-mostly = largement
name-heavily = ratissé
name-lock = serrure
name-collapse = éboulement
name-climb = escalade
name-ruin = ruine
name-home = logement
name-shop = commerce
name-farm = ferme
name-factory = usine
name-medical = médical
name-military = militaire
name-doctor = médecin
name-gunsmith = armurier
name-outfitter = fripier
name-grocer = épicier
name-scrap_dealer = ferrailleur
name-wealth = Richesse
name-butchery_difficulty = Difficulté du dépeçage
name-butchery_yield = Dépeçage
name-butchery_effect = Dépeçage, sur un Effet
name-salvage_difficulty = Difficulté de la récupération
name-salvage_yield = Récupération
name-salvage_effect = Récupération, par Effet
name-scavenging_yield = Sur le corps
what-site = site
what-find = type de trouvaille
what-scale = taille
what-degree = degré
what-category = catégorie
what-obstacle = obstacle

## Les règles

rule-sites = Sites
summary-sites = `site` crée un lieu à fouiller, et `explorer` met ses trouvailles dans le butin.
rule-known_sites = Sites connus
summary-known_sites = Garde les sites de la partie, pour que tout script puisse les lister.
rule-butchery = Dépeçage
summary-butchery = Après sa mort, `recycler` le dépèce avec END + Survie.
rule-salvage = Récupération
summary-salvage = Après sa destruction, `recycler` le désosse avec INT + Science.
rule-scavenging = Fouille
summary-scavenging = `butin` trouve davantage sur son corps, sans test.
rule-foe_wealth = Richesse
summary-foe_wealth = `butin` trouve sur un corps 1d20 capsules par point de Richesse.
rule-merchant_stock = Stock
summary-merchant_stock = Un marchand qui a reçu un `stock=` ne vend que ce qui s'y trouve.
setting-site_degree_dice = Si la difficulté d'un site ajoute autant de DC à son niveau.
setting-site_luck_shift = Si un point de Chance peut décaler le jet d'une trouvaille, avec `décaler=`.
option-stock = Ajoute à son stock : des objets, ou un métier comme `médecin`. Ou `aucun`.
field-help-wealth = Les d20 de capsules qu'il a sur lui.
field-help-butchery_difficulty = La difficulté pour le dépecer.
field-help-butchery_yield = Ce que donne une réussite, comme `gibier_cru:2dc`.
field-help-butchery_effect = Ce qu'il donne en plus si ces dés montrent un Effet.
field-help-salvage_difficulty = La difficulté pour le désosser.
field-help-salvage_yield = Ce que donne une réussite, comme `ferraille_courante:3dc`.
field-help-salvage_effect = Ce qu'ajoute chaque Effet de ces dés.
field-help-scavenging_yield = Quoi, comme `bric_à_brac:2dc,[[site_munitions]]`.

## Les commandes

verb-site = site
verb-scavenge = explorer
verb-salvage = recycler
alias-salvage = dépecer
key-scale = taille
key-degree = degré
key-category = catégorie
key-finds = trouvailles
key-holds = contient
key-hazard = péril
key-trap = piège
key-inhabited = habité
key-opened = ouvert
key-quick = rapide
key-disarm = désamorcer

help-site = Crée, modifie ou montre un lieu à fouiller. Seule, la commande les liste.
    .scale = Un casier, une pièce, une maison ou plusieurs étages.
    .degree = À quel point il est déjà fouillé.
    .category = Ce qu'il était, comme `médical` ; ou ses parts, comme `nourriture:3,arme:2,drogue:1`.
    .finds = Le minimum et le maximum de trouvailles de chaque type, comme `nourriture:2-6,drogue:1`.
    .level = Par défaut, il est tiré d'après celui du groupe.
    .holds = Ce qu'une réussite trouve en plus, comme `capsules:2d20,stimpak`.
    .tables = Ses propres tables, comme `nourriture:mon_cellier`.
    .obstacle = `serrure`, `terminal`, `éboulement` ou `escalade`, avec sa difficulté : `serrure:2`.
    .hazard = Un type de dégâts : 1 DC toutes les 10 minutes, ou chaque minute avec `radiation:1`.
    .trap = Les DC, ou l'arme, que déclenche un échec ou une complication.
    .inhabited = Quelque chose y vit, ce qui peut élever son niveau.
    .reset = Permet de le fouiller à nouveau.
    .remove = L'oublie.
examples-help-site =
    site pharmacie taille=petit
    site Vieil Entrepôt degré=largement obstacle=serrure:2 contient=capsules:2d20
    site
help-scavenge = Fouille un site avec PER + Survie, et met les trouvailles dans le butin.
    .who = À plusieurs, c'est un test de groupe, que mène le premier.
    .site = Lequel ; par défaut, le seul qui reste à fouiller.
    .spend = Des PA en trouvailles (`drogue:2`, `tous`) ; de la Chance en bric-à-brac (`chance`) ou en objet (`chance:stimpak`).
    .shift = Avec chance_décale_trouvaille, la Chance décale le jet d'une trouvaille, comme `drogue:2`.
    .buy = Les d20 supplémentaires à acheter.
    .successes = Les réussites que les joueurs ont obtenues.
    .complications = Les complications qu'ils ont obtenues.
    .opened = Son obstacle ne demande aucun test : ils ont la clé, ou l'ont franchi.
    .quick = Dépense 2 PA pour diviser par deux le temps que prend son obstacle.
    .disarm = Tente d'abord de désamorcer son piège.
examples-help-scavenge =
    site pharmacie taille=petit
    explorer ada,moss pharmacie dépenser=drogue:2,chance
help-salvage = Recycle du bric-à-brac ou des objets en matériaux, désosse une épave, ou dépèce une créature.
    .what = Des objets à lui ou du butin, comme `bric-à-brac 3` ou `bric-à-brac tous` ; ou un corps.
    .ap = Le maximum de PA à dépenser sur une épave, pour 1 DC chacun.
    .buy = Les d20 supplémentaires à acheter pour un corps ou une épave.
    .successes = Les réussites que le joueur a obtenues, en tout.
examples-help-salvage =
    donner ada bric-à-brac 3
    recycler ada bric-à-brac 3
    fixer rataupe pv=0
    recycler moss rataupe
