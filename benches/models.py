"""The workloads of exact odds: each as Overseer is asked it, and as icepool models it from the rules."""

from functools import cache

from icepool import Die, Vector, d6, d10, d20

# The sheets of benches/sheets/.
TARGET_NUMBER, TAG = 12, 4
BRUTE_HP, BRUTE_DEFENSE = 20, 3
# A d20 face's DR on the brute, and whether cover hides that location.
BRUTE_LOCATIONS = {(2, False): 2, (4, True): 12, (4, False): 6}
CRITICAL = 5
# Beyond this many sixes in a row, less than 1e-10 is left.
EXPLOSIONS = 12


def successes(face):
    return 2 if face <= TAG else 1 if face <= TARGET_NUMBER else 0


def combat_die():
    return Die([Vector(face) for face in [(1, 0), (2, 0), (0, 0), (0, 0), (1, 1), (1, 1)]])


def test_5d20():
    both = 5 @ d20.map(lambda face: Vector((successes(face), int(face == 20))))
    scored = both.marginals[0]
    return {"successes": scored, "complications": both.marginals[1], "passed": scored >= 2}


def combat_dice(count):
    both = count @ combat_die()
    return {"total": both.marginals[0], "effects": both.marginals[1]}


def wild_die():
    wild = d6.explode(depth=EXPLOSIONS)
    plain, cancelled = 11 @ d6, d6.lowest(11, 10)
    total = wild.map(lambda face: cancelled if face == 1 else plain + face)
    return {"total": total, "passed": total >= 40}


def attack():
    hit = 3 @ d20.map(successes) >= 1
    damage = (8 @ combat_die()).map(lambda total, effects: max(0, total + effects - max(0, 3 - effects)), star=True)
    return {"hit": hit, "dealt": hit.if_else(damage, 0)}


def lucky_hit():
    """5d20, of which Luck re-rolls one that scores nothing."""
    one = d20.map(successes)
    scored = 5 @ one.map(lambda score: Vector((score, int(score == 0))))
    return scored.map(lambda score, blanks: one + score if blanks else score, star=True) >= BRUTE_DEFENSE


def lucky_damage():
    """12 CD, of which Luck re-rolls three blanks."""
    marked = 12 @ combat_die().map(lambda damage, effects: Vector((damage, effects, int(damage == 0))), star=True)

    def reroll(damage, effects, blanks):
        kept = Vector((damage, effects))
        return (min(blanks, 3) @ combat_die()) + kept if blanks else kept

    return marked.map(reroll, star=True)


def full_attack(spread):
    locations = Die(BRUTE_LOCATIONS)
    cover_die = combat_die().marginals[0]
    # Cover is rolled at the first hit that it hides. Someone who has fallen by then re-rolls its blanks.
    covers = {False: 2 @ cover_die, True: 2 @ cover_die.reroll([0], depth=1)}

    @cache
    def land(state, amount, pierced):
        dealt, criticals, cover = state

        def through(dr, shelter, cover):
            more = max(0, amount - max(0, dr + shelter - pierced))
            return dealt + more, criticals + (more >= CRITICAL), cover

        def at(dr, hidden):
            if hidden and cover < 0:
                return covers[dealt >= BRUTE_HP].map(lambda rolled: through(dr, rolled, rolled))
            return through(dr, cover if hidden else 0, cover)

        return locations.map(at, star=True)

    def strike(damage, effects):
        total = damage + effects
        states = land((0, 0, -1), total, effects)
        for _ in range(effects if spread else 0):
            states = states.map(lambda state: land(state, total // 2, effects), star=False)
        return states.map(lambda dealt, criticals, _: (dealt, criticals + (dealt >= BRUTE_HP)), star=True)

    hit = lucky_hit()
    harm = hit.if_else(lucky_damage().map(strike, star=True), (0, 0))
    dealt = harm.marginals[0]
    return {"hit": hit, "dealt": dealt, "injuries": harm.marginals[1], "down": dealt >= BRUTE_HP}


FULL = "dice=5 cover=2 use=luck_d20,luck_cd"

# Name, command, model. Those that are timed come first.
TIMED = [
    ("A 5d20 test", f"test tn={TARGET_NUMBER} tag={TAG} dice=5 d=2", test_5d20),
    ("12 CD", "roll 12cd", lambda: combat_dice(12)),
    ("30 CD", "roll 30cd", lambda: combat_dice(30)),
    ("100d6", "roll 100d6", lambda: {"total": 100 @ d6}),
    ("20d10kh5", "roll 20d10kh5", lambda: {"total": d10.highest(20, 5)}),
    ("50d10kh10", "roll 50d10kh10", lambda: {"total": d10.highest(50, 10)}),
    ("12D with a Wild Die", "test 12D d=40 system=d6", wild_die),
    ("3d20, then 8 CD, Vicious, Piercing 1, DR 3", "attack gunner dummy with=rifle dice=3", attack),
]
HEAVY = [
    ("5d20, 12 CD, cover and Luck", f"attack gunner brute with=cannon {FULL}", lambda: full_attack(False)),
    ("The same with Spread", f"attack gunner brute with=scattergun {FULL}", lambda: full_attack(True)),
]


def chances(model):
    """A model's answer, as `odds` gives its `fields`."""
    return {
        field: {str(value).lower(): float(count / die.denominator()) for value, count in die.items() if count}
        for field, die in model.items()
    }
