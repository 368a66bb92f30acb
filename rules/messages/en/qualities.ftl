### What the weapon qualities say.

name-frisk = Frisk
name-notice = Notice
name-prime = Prime

blast-question = Who else is in the blast around { $target }?
blast-not-called = It strikes a zone, so it cannot be aimed at a location
frisk-finds = Found on { $actor }: { $weapons }
frisk-finds-nothing = No weapon is found on { $actor }
prime-done = { $actor } primes { $mine } in { $zone }
prime-no-mine = { $actor } has no weapon with the Mine quality.
prime-no-zone = A mine needs a zone to lie in. Make some with zones, then type: place { $actor } ZONE
recon-marks = { $actor } is marked for the next ally's attack
recon-needs-target = to mark a target, aim with at=NAME
reliable-ignores = one complication is ignored
suppressed-hint = others notice only with a test; to roll it, add unaware=NAMES
suppressed-noticed = { $actor } notices the attack
suppressed-unnoticed = { $actor } notices nothing
two-handed-in-one = in one hand
