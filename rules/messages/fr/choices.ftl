## Les propositions qui n'ont pas été prises, et ce que les probabilités supposent

offer-off-menu = Hors menu : { $offer }. Ajoutez utiliser={ WORD($id) } à la ligne, ou maintenant : corriger utiliser={ WORD($id) }
question-off-menu = Hors menu : { $question } Ajoutez { KEY($option) }=… à la ligne, ou maintenant : corriger { KEY($option) }=…
use-never-came-up = utiliser={ WORD($id) } n'a rien fait : cette proposition ne s'est pas présentée, ou n'a pas pu être payée.
odds-offer-not-taken = { $rule } fait une proposition que ces probabilités ne prennent pas. Pour la compter, ajoutez utiliser={ WORD($id) }.
simulate-offer-not-taken = { $rule } fait une proposition que cette tactique ne prend pas. Pour la compter, mettez "{ $id }" dans le `use` d'un fichier de tactique.
odds-fact-unknown = { $rule } dépend de { KEY($fact) }, tenu pour faux. Pour le compter, ajoutez +{ KEY($fact) }.
odds-default = { $rule } pose une question, dont la réponse supposée est : { $default }. Pour une autre, ajoutez { KEY($option) }=.
odds-out-of-turn = C'est le tour de quelqu'un d'autre : ces probabilités supposent que celui de l'acteur est venu.
odds-untrusted = Un de vos scripts ne joue pas dans les probabilités comme à la table : celles-ci viennent donc de vrais essais. Cherchez un jet ou un changement qui dépend de ctx.heard.
odds-kept-pool = Pas de probabilités : un script relance des dés gardés d'une commande précédente. Gardez leurs faces dans ctx.state.
check-untrusted = Un script ne joue pas cette commande dans les probabilités comme à la table : `simuler` n'est donc pas fiable ici. Cherchez un jet ou un changement qui dépend de ctx.heard.
compare-no-difference = A et B ont les mêmes probabilités : ce qui les distingue ne change rien à cette commande.
