### Faults in scripts. Each is shown with its file and line.

script-failed = Script error: { $reason }
script-runaway = This script ran too long and was stopped. Look for a loop that never ends.
script-out-of-memory = This script used more than { $limit } MB of memory and was stopped.
hooks-too-deep = Rules are calling each other more than { $limit } deep. Look for one that sets itself off.
too-many-steps = Stopped after { $limit } steps: a rule is going round in circles.
too-many-parts = One number can take at most { $limit } changes.
global-written = "{ $name }" cannot be set: scripts have no globals. Write local { $name } = ..., or use ctx.state.
no-command-running = The game can be reached only while a command runs. Move this into a handler.
require-missing = There is no file { $file } in the campaign or among the built-in ones.
require-circle = { $file } ends up requiring itself. Move what is shared to a third file.

## Definitions

defined-too-late = host.{ $definer } works only while scripts load. Move it to the top level of the file.
script-not-as-built = This built-in script does more than declare its rules as it loads: it changes a module, or defines something else than when the program was built.
defined-twice = "{ $id }" is already defined at { $other }. Give one of them another id.
id-malformed = "{ $id }" cannot be an id: use lower-case letters, digits and underscores, as in "{ $folded }".
hook-wrong-section = "{ $hook }" is a hook of another kind: its handlers go under { $section }.
hook-has-no-target = "{ $hook }" has no target. Move this handler out of as_target.
offer-one-limit = An offer takes one limit, such as scene = 1.
rules-in-a-circle = { $first } and { $second } each have to run before the other. Remove a before or an after.
setting-malformed = A setting takes default and help, and perhaps choices, min and max: { $reason }

## Values

value-wrong-type = Expected { $wanted }, not { $found }.
type-actor = an actor
type-function = a function
type-integer = a whole number
type-list = a list
type-string = a string
type-table = a table
value-not-plain = A { $found } value cannot be saved or returned. Use numbers, strings, booleans and tables.
value-bad-key = A table's keys must be strings or whole numbers, not { $found }.
value-too-big = This table or string is too big: the limit is { $limit } values.
value-too-deep = This table holds itself, or nests more than { $limit } deep.
field-read-only = { $class }.{ $field } cannot be assigned. Call a method, or keep the value in ctx.state.
method-needs-colon = Call { $method } with a colon, as in thing:{ $method }(...).
total-needs-pools = ctx:total takes pools from ctx:roll, each once, and no combat dice.

## Doing things at the wrong moment

action-while-looking = { $method } rolls, asks or writes, which modify and when may not do. Move it under on or apply.
state-written-while-looking = State cannot be changed in modify or when. Move the change under on or apply.
number-closed = This number is already settled. Change it only inside its modify handler.
attack-already-declared = The attack is under way. Do this at attack.declared.
complications-not-counted = Complications are not counted yet. Cancel one at test.counted.
hit-already-over = This hit has given its injuries. Do this at hit.dealt.
location-too-late = There is no location to choose now. Do this at attack.located.
reroll-too-late = There are no dice to re-roll now. Do this at test.rolled, attack.located or damage.rolled.
cost-without-payer = Nobody is here to pay this cost. Offer it at a hook that has an actor.
