### Dice: notation, limits, and faces rolled on the table.

notation-unexpected = Cannot read "{ $text }" from "{ $rest }" on. Write dice like 2d6+1, 4d6kh3 or 5cd.
notation-unfinished = "{ $text }" is unfinished. Write dice like 2d6+1, 4d6kh3 or 5cd.
notation-too-long = A roll can be at most { $limit } characters long.
notation-too-deep = A roll can nest at most { $limit } brackets or signs.
notation-overflow = A number in this roll is too big.
notation-zero-divisor = This roll divides by zero.
notation-bare-reroll = Say which re-roll: ro1 re-rolls a 1 once, rr1 until it is gone.
notation-bare-comparison = Tools differ on what > and < count. Write >= or <=, as in 6d6>=5, or cs> or cs< to leave that face out.
notation-no-such-face = A d{ $sides } has no { $face } to re-roll.
notation-repeated = "{ $suffix }" repeats something already said of these dice. Keep one.

dice-count = Cannot roll { $count } dice: a pool holds 0 to { $limit }.
dice-sides = A die cannot have { $sides } sides: use 1 to { $limit }.
dice-endless = A one-sided die would roll for ever. Give it more sides.
too-many-throws = Stopped: one command can throw at most { $limit } dice.
pool-expired = These dice belong to an earlier roll. Keep their total instead of the pool.
odds-unrepeatable = No exact odds: a script did different things on the same dice. Keep its state in ctx.state.

ask-faces = { $actor } rolls { $count }d{ $sides } (Enter to roll here):
faces-wanted =
    { $count ->
        [one] Type the face of the d{ $sides }, or press Enter to roll it here.
       *[other] Type the { $count } faces of the d{ $sides }s, with spaces between, or press Enter to roll them here.
    }
face-impossible = Die { $place } in faces= is a d{ $sides }, which cannot show { $face }. Check the order of the faces.
faces-left-over =
    Faces left over: { $faces }. { $used ->
        [0] No die was rolled; leave out faces=.
        [one] Only 1 die was rolled; shorten faces=.
       *[other] Only { $used } dice were rolled; shorten faces=.
    }
