### Dice: notation, limits, and faces rolled on the table.

notation-unexpected = Cannot read "{ $text }" from "{ $rest }" on. Write dice like 2d6+1, 4d6kh3 or 5cd.
notation-unfinished = "{ $text }" is unfinished. Write dice like 2d6+1, 4d6kh3 or 5cd.
notation-too-long = A roll can be at most { $limit } characters long.
notation-too-deep = A roll can nest at most { $limit } brackets or signs.
notation-overflow = A number in this roll is too big.
notation-zero-divisor = This roll divides by zero.
notation-bare-reroll = Say which re-roll: ro1 re-rolls a 1 once, rr1 until it is gone.
notation-bare-comparison = Tools differ on what > and < count. Write >= or <=, as in 6d6>=5, or cs> or cs< to leave that face out.
notation-no-such-face = A d{ $sides } has no { $face }.
notation-reroll-comparison = Tools differ on whether { $written }{ $face } takes in the { $face }. Write { $written }={ $face } if it does, or { $written }={ $next } if not.
notation-times-or-explode = Tools differ on x{ $face }. Write *{ $face } to multiply, or e>={ $face } to explode on { $face } or more.
notation-times-or-repeat = Tools differ on { $times }x. Write { $times }*{ $dice } to multiply, or { $times } { $dice } for several rolls.
notation-drops-all = "{ $text }" drops every die. To add dice, write 1d20+1d6; to roll them apart, 1d20, 1d6.
notation-advantage = For advantage write 2d20kh1, and for disadvantage 2d20kl1.
notation-rolled-sides = A die's sides cannot be rolled. Roll them first, and type the number.
notation-rounding = Inside floor, ceil and round, divide once and last, as in ceil((1d6+1)/2).
notation-too-many-rolls = One command makes from 1 to { $limit } rolls.
rolled-successes =
    { $count ->
        [one] 1 success
       *[other] { $count } successes
    }
rolled-counted = This counted the dice that show { $face } or more. To explode on them and add, write e>={ $face } after the dice.
notation-repeated = "{ $suffix }" repeats something already said of these dice. Keep one.

dice-count = Cannot roll { $count } dice: a pool holds 0 to { $limit }.
dice-sides = A die cannot have { $sides } sides: use 1 to { $limit }.
dice-endless = This die would roll for ever. Leave it a face that neither explodes nor is re-rolled.
too-many-throws = Stopped: one command can throw at most { $limit } dice.
pool-expired = These dice belong to an earlier roll. Keep their total instead of the pool.

ask-faces = { $actor } rolls { $count }d{ $sides } (Enter to roll here):
faces-wanted =
    { $count ->
        [one] Type the face of the d{ $sides }, or press Enter to roll it here.
       *[other] Type the { $count } faces of the d{ $sides }s, with spaces between, or press Enter to roll them here.
    }
face-impossible = Die { $place } in faces= is a d{ $sides }, which cannot show { $face }. Check the order of the faces.
ask-drop-faces = No die was rolled for these faces: { $faces }. Keep this result without them? (y/N)
faces-left-over =
    Faces left over: { $faces }. { $used ->
        [0] No die was rolled; leave out faces=.
        [one] Only 1 die was rolled; shorten faces=.
       *[other] Only { $used } dice were rolled; shorten faces=.
    }
