## Offers that were not taken, and what odds have assumed

offer-off-menu = Not on a menu: { $offer }. Add use={ $id } to the line, or now: amend use={ $id }
question-off-menu = Not on a menu: { $question } Add { $option }=… to the line, or now: amend { $option }=…
use-never-came-up = use={ $id } did nothing: that offer did not come up, or could not be paid for.
odds-offer-not-taken = { $rule } makes an offer that these odds do not take. To count it, add use={ $id }.
simulate-offer-not-taken = { $rule } makes an offer that these tactics do not take. To count it, put "{ $id }" in the `use` of a tactics file.
odds-fact-unknown = { $rule } asks about { $fact }, which is taken as false. To count it, add +{ $fact }.
odds-default = { $rule } asks a question, whose answer is taken as: { $default }. For another, add { $option }=.
odds-out-of-turn = It is someone else's turn: these odds are as if the actor's own had come.
odds-untrusted = One of your scripts plays otherwise in odds than at the table, so these odds come from real runs. Look for a roll or a change that depends on ctx.heard.
odds-kept-pool = No odds: a script re-rolls dice that it has kept from an earlier command. Keep their faces in ctx.state.
check-untrusted = A script plays this command otherwise in odds than at the table, so `simulate` cannot be trusted with it. Look for a roll or a change that depends on ctx.heard.
compare-no-difference = A and B have the same odds: what sets them apart changes nothing in this command.
