## Sites

alias-site = sites
alias-salvage = butcher
site-degree-untouched = untouched
site-degree-partly = partly searched
site-degree-mostly = mostly searched
site-degree-heavily = heavily searched
site-level = level { $level }
site-emptied = emptied
site-search = Difficulty { $difficulty }, { $length }. Finds: { $finds }
site-holds = Also holds: { $items }
site-problems = Beware: { $problems }
site-obstacle = { $kind } (difficulty { $difficulty })
site-hazard = 1 CD { $type } every { $minutes } min
site-trap = a trap of { $dice } CD
site-trap-weapon = a trap: { $item }
site-inhabited = inhabitants of level { $low } to { $high }
site-in-encounter = To search: { $site } ({ $outline })
site-removed = { $site } is forgotten.
site-none = There are no sites. Make one with: site pharmacy scale=small
site-none-such = There are no sites. Make this one with: site { $name } scale=small
site-name-wanted = A site needs a name, such as pharmacy.
site-bad-number = { $key } takes a whole number from { $min } to { $max }, not "{ $text }".
site-only-one = A site has one obstacle and one hazard at most, so "{ $text }" is too many.
site-table-wanted = Name the table too, as in tables={ $kind }:my_table
scavenging-data-unknown = { $file }: there is no such key as { $key }.
scavenging-data-table = { $file }: { $key } must be a table.
scavenging-data-text = { $file }: { $key } must be a text in quotes.
scavenging-data-count = { $file }: { $key } must be a whole number from 0 to 1440.

## Searching

search-nowhere = No site is left to search. Make one with: site pharmacy scale=small
search-where = Say which site: { $sites }
search-done = { $site } is already emptied (site { $id } +reset fills it again)
search-obstacle = { $site } is barred: { $kind }.
search-barred-announced = An obstacle comes first: { $kind }. If they have passed it, add +opened.
search-still-barred = The way stays barred. They can try again; with a key or a password, add +opened.
search-quick = { $ap } AP halve the time
search-not-quick = It takes the whole time: to halve it needs { $ap } AP
search-heading = { $actors } { $count ->
        [one] searches
       *[other] search
    } { $site }.
search-failed = Nothing is found. They can try again, and spend the time again.
search-perk = { $actor }, { $perk }: { $kind } +1
search-menu-ap = { $ap } AP to spend, 1 for each extra find. Left to find: { $finds }
search-menu-luck = 1 Luck of { $actor }'s: "luck ITEM" finds that item
search-menu-luck-junk = 1 Luck of { $actor }'s: "luck" adds { $junk } junk, "luck ITEM" finds that item
search-menu = Spend on what? Type as in "KIND 2, luck", or "all" for every AP
search-bought = { $ap } AP: { $finds }
search-short-of-ap = No AP are left for { $count } more
search-no-more = { $count ->
        [0] No more { $kind } can be found here.
       *[other] AP can add at most { $count } to the finds of { $kind } here.
    }
search-no-junk = There is no junk here for Luck to add to. For an item, type luck:stimpak
search-no-luck = { $actor } has no Luck left to spend
search-lucky-junk = 1 Luck: junk +{ $count }
search-luck-kept = Luck adds to each junk find once, and there were { $count }: the rest is not spent
search-wish = 1 Luck: { $item }
search-shifted = 1 Luck: a roll for { $kind } moves by { $shift }
search-shift-off = That rule is unconfirmed, and off. To use it, type: settings site_luck_shift=yes
search-found = Into the loot:
search-trap = The trap goes off.
search-trap-name = Trap
search-disarming = { $actor } tries to disarm the trap.
search-no-trap = { $site } has no trap. Leave +disarm out.
search-hazard = Hazard, { $minutes } min { $faces }
search-hazard-harmless = { $hazard }: no harm
finds-other = other
finds-nothing = nothing
finds-more = { $actor }'s perks: { $item } +{ $extra }, from { $dice } CD { $faces }
finds-is-down = { $actor } is down

## Bodies, wrecks and junk

body-holds = On { $body }: { $items }
salvage-heading = { $actor } salvages { $items }.
salvage-heading-butchery = { $actor } butchers { $body }.
salvage-heading-salvage = { $actor } strips { $body }.
salvage-tests = INT + Repair for { $count } items: { $ap } AP{ $complications ->
        [0] {""}
        [one] , 1 complication
       *[other] , { $complications } complications
    }
salvage-pool = { $dice } CD = { $count } salvaged + { $ap } AP { $faces }
salvage-dice = { $dice } CD { $faces }
salvage-ask-ap = AP to spend, for 1 CD each (up to { $most })
salvage-ap = { $ap } AP: +{ $ap } CD
salvage-gets = { $actor } gets { $items }
salvage-nothing-in = { $body } is neither game nor a wreck. For what they carry, type: loot { $id }
salvage-not-dead = { $body } is still alive
salvage-done = { $body } allows one attempt, and it has been made
salvage-not-that = { $item } cannot be salvaged
salvage-too-few = { $actor } and the loot have { $item } ×{ $count } between them. If there is more at hand, type: give { $id } { $word } { $short }
salvage-has-parts = { $item } has parts fitted, which would be lost
salvage-is-worn = { $item } is worn (unwear { $id } takes it off)
salvage-too-many = Salvage at most { $limit } items at a time.
salvage-body-only = { $key }= is for a body or a wreck. On items, the tests' own AP are spent, all of them.

## Stock

stock-unknown = "{ $word }" is no item with a price, nor a trade: { $trades }. To stock it anyway, give a count: { $word }:1
stock-heading = Only this is in stock (with the price of one):
stock-empty = Nothing is in stock.
stock-too-few = { $count ->
        [0] The merchant has no { $item }
       *[other] The merchant has only { $item } ×{ $count }
    }
alias-scavenge = search
alias-salvage = butcher
alias-scale = size
