#!/usr/bin/env python3
"""Times Overseer beside icepool, d20, tyche and release 1, checks its odds against icepool's, and prints the table of docs/speed.md.

    python3 benches/run.py           everything
    python3 benches/run.py --save    also rewrites benches/icepool.json, which `cargo test` checks the odds against

It installs the Python peers in a virtual environment of its own, under target/. The exit status is 1 if any odds
disagree; a target that is missed is only marked, since timings depend on the machine.
"""

import json
import multiprocessing
import os
import statistics
import subprocess
import sys
import tempfile
import time
import timeit
import venv
from pathlib import Path

import books
import growth
import memory
import table

ROOT = Path(__file__).resolve().parent.parent
TARGET = ROOT / "target"
ENVIRONMENT = TARGET / "peers-venv"
PYTHON = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin") / "python"
OVERSEER, PEERS = TARGET / "dist" / "overseer", TARGET / "dist" / "peers"
RELEASE_1_COMMIT = "d2dd401"
RELEASE_1 = TARGET / "release-1" / "target" / "release" / "overseer"
PACKAGES = ["icepool==2.1.3", "d20==1.1.2"]

NOTATION = "4d6kh3+2"
TOLERANCE = 1e-9
IMPORTS = [f"import benches/sheets/{name}.toml" for name in ["gunner", "veteran", "dummy", "brute"]]
ATTACK = "attack veteran dummy"
ENDLESS = ["give veteran 10mm 999", "set dummy max_hp=9999 hp=9999"]
HEADING = "| Work | Overseer | Beside | Times as fast | Target |\n| --- | --- | --- | --- | --- |"
# Each timing is the best of this many, since noise only ever adds time.
ROUNDS = 9


def build_release_1():
    """Takes its source from git, and builds it once."""
    source = RELEASE_1.parents[2]
    source.mkdir(parents=True, exist_ok=True)
    archive = subprocess.run(["git", "archive", RELEASE_1_COMMIT], stdout=subprocess.PIPE, check=True).stdout
    subprocess.run(["tar", "-x", "-C", source], input=archive, check=True)
    subprocess.run(["cargo", "build", "--release", "--target-dir", "target"], cwd=source, check=True)


def prepare():
    """Installs the peers, builds the programs, and starts again inside the environment."""
    if not PYTHON.exists():
        venv.create(ENVIRONMENT, with_pip=True)
    subprocess.run([PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", *PACKAGES], check=True)
    packages = ["--manifest-path", "benches/peers/Cargo.toml", "--package", "overseer", "--package", "peers"]
    subprocess.run(["cargo", "build", "--profile", "dist", *packages, "--target-dir", TARGET], check=True)
    if not RELEASE_1.exists():
        build_release_1()
    sys.exit(subprocess.run([PYTHON, "-B", __file__, *sys.argv[1:]]).returncode)


def output(*command, given=None, env=None):
    return subprocess.run(command, input=given, env=env, stdout=subprocess.PIPE, text=True, check=True).stdout


def wall_clock(*command, given=None, env=None):
    return timeit.timeit(lambda: output(*command, given=given, env=env), number=1)


def at_the_table(lines, *scripts, env=None):
    """The seconds and the result of each line, in one process that has the benchmark's sheets."""
    printed = output(PEERS, "table", *scripts, given="\n".join(IMPORTS + lines), env=env).splitlines()
    replies = [(float(seconds), json.loads(reply)) for seconds, reply in (line.split("\t", 1) for line in printed)]
    for line, (_, reply) in zip(IMPORTS + lines, replies, strict=True):
        if not reply["ok"]:
            sys.exit(f"{line}: {reply['error']['message']}")
    return [(seconds, reply["result"]) for seconds, reply in replies[len(IMPORTS) :]]


def best_in_turn(first, second, rounds=ROUNDS):
    """The least of each of two timings, taken alternately so that both meet the same noise."""
    pairs = [(first(), second()) for _ in range(rounds)]
    return min(pair[0] for pair in pairs), min(pair[1] for pair in pairs)


def cold(model, reader=lambda answer: None):
    """A model's seconds and answer in a copy of this process, which has imported icepool and computed nothing."""
    receiver, sender = multiprocessing.Pipe()

    def work():
        start = time.perf_counter()
        answer = model()
        sender.send((time.perf_counter() - start, reader(answer)))

    child = multiprocessing.get_context("fork").Process(target=work)
    child.start()
    sender.close()
    result = receiver.recv()
    child.join()
    return result


def duration(seconds):
    scale, unit = next(pair for pair in [(1, "s"), (1e3, "ms"), (1e6, "µs"), (1e9, "ns")] if seconds * pair[0] >= 1)
    return f"{float(f'{seconds * scale:.3g}'):g} {unit}"


def verdict(ratio, goal):
    return f"{ratio:.2f}" if ratio < 10 else f"{ratio:.0f}", f"{goal:.2g}" + ("" if ratio >= goal else " (missed)")


def row(work, ours, theirs, peer, goal):
    print("|", " | ".join([work, duration(ours), f"{duration(theirs)} ({peer})", *verdict(theirs / ours, goal)]), "|")


def start_up():
    ours, theirs = best_in_turn(
        lambda: wall_clock(OVERSEER, "-e", f"roll {NOTATION}"),
        lambda: wall_clock(PYTHON, "-c", f"import d20; print(d20.roll('{NOTATION}'))"),
        rounds=2 * ROUNDS,
    )
    row("Start to first answer", ours, theirs, "d20", 20)


def unused_packs():
    def start(**variables):
        return wall_clock(OVERSEER, "-e", f"roll {NOTATION}", env=os.environ | variables)

    ours, bare = best_in_turn(start, lambda: start(OVERSEER_NO_PACKS="1"), rounds=10 * ROUNDS)
    row("Start with the packs, not in use", ours, bare, "without them", 1 / 1.1)


def notation():
    once, their_once, each, their_each = (1 / rate for rate in json.loads(output(PEERS, "dice")))
    row(f"`{NOTATION}`, parsed once", once, their_once, "tyche", 1)
    row(f"`{NOTATION}`, parsed each time", each, their_each, "tyche", 1)


def exact_odds():
    """Gives each workload with icepool's answer, and how far ours is from it."""
    import models

    ratios, answers = [], []
    for name, command, model in models.TIMED + models.HEAVY:
        timed = (name, command, model) in models.TIMED
        lines = [f"odds {command}"] * (ROUNDS if timed else 2)
        result, expected = at_the_table(lines[:1])[0][1], cold(model, models.chances)[1]
        ours, theirs = best_in_turn(
            lambda lines=lines: min(seconds for seconds, _ in at_the_table(lines)),
            lambda model=model: cold(model)[0],
            ROUNDS if timed else 3,
        )
        if timed:
            ratios.append(theirs / ours)
        row(f"Odds: {name}", ours, theirs, "icepool", 10)
        gaps = (
            abs(result["fields"][field].get(value, 0) - chances.get(value, 0))
            for field, chances in expected.items()
            for value in chances.keys() | result["fields"][field].keys()
        )
        answers.append((command, expected, max(gaps) if result["method"] == "exact" else 1))
    mean = " | ".join(verdict(statistics.geometric_mean(ratios), 10))
    print(f"| Odds: geometric mean of the first {len(ratios)} | | | {mean} |")
    return answers


def simulated_attack():
    import d20

    runs, parsed = 10_000, d20.parse(NOTATION)

    def attack(**variables):
        return at_the_table([f"odds {ATTACK} runs={runs}"] * 2, env=os.environ | variables)[1][0] / runs

    ours, theirs = best_in_turn(attack, lambda: timeit.timeit(lambda: d20.roll(parsed), number=runs) / runs)
    row("A simulated attack with five perks", ours, theirs, "d20, one roll", 2)
    ours, bare = best_in_turn(attack, lambda: attack(OVERSEER_NO_PACKS="1"))
    row("A simulated attack with the packs, not in use", ours, bare, "without them", 1 / 1.1)


def two_cores():
    runs = 4000
    fights = [[OVERSEER, "--seed", "1", "-e", f"simulate runs={runs} cores={cores}"] for cores in [2, 1]]
    two, one = best_in_turn(lambda: wall_clock(*fights[0]), lambda: wall_clock(*fights[1]), rounds=3)
    row(f"{runs} fights of the demo on two cores", two, one, "one core", 1.7)


def other_systems():
    runs = 200
    for system in ["3d6", "d6", "1d6"]:

        def fight(program):
            lines = ["--seed", "1", "-e", f"system {system}", "-e"]
            all_runs, one = (wall_clock(program, *lines, f"simulate runs={count} cores=1") for count in [runs + 1, 1])
            return (all_runs - one) / runs

        ours, theirs = best_in_turn(lambda: fight(OVERSEER), lambda: fight(RELEASE_1), rounds=3)
        row(f"A simulated fight in {system}", ours, theirs, "release 1", 3)


def unheld_rules():
    handlers = ", ".join(
        f'["{hook}"] = function(_, number) number:add(1) end'
        for hook in ["test.difficulty", "attack.damage_dice", "damage.total", "hit.dr"]
    )

    def attack(*scripts):
        timings = at_the_table([ATTACK, "undo"] * 300, *scripts)
        return statistics.median(seconds for seconds, _ in timings[::2])

    with tempfile.TemporaryDirectory() as folder:
        script = Path(folder, "unheld.lua")
        script.write_text("".join(f'host.perk {{ id = "unheld_{n}", modify = {{ {handlers} }} }}\n' for n in range(1000)))
        loaded, plain = best_in_turn(lambda: attack(script), attack)
    row("An attack with 1,000 more perks loaded", loaded, plain, "without them", 1 / 1.1)


def against_release_1():
    """Release 1's own rows, from outside both programs: a line in a pipe, with its reply as JSON."""
    import models

    def compare(work, set_up, line, repeats, runs=1):
        def piped(program, count):
            return wall_clock(program, "--seed", "1", "--json", given="\n".join(set_up + [line] * count))

        def best(count):
            return best_in_turn(lambda: piped(OVERSEER, count), lambda: piped(RELEASE_1, count), rounds=5)

        ours, theirs = ((many - one) / repeats / runs for many, one in zip(best(repeats + 1), best(1), strict=True))
        row(work, ours, theirs, "release 1", 1 / 1.05)

    for workloads, repeats in [(models.TIMED, 100), (models.HEAVY, 1)]:
        for name, command, _ in workloads:
            compare(f"Odds: {name}", IMPORTS, f"odds {command}", repeats)
    compare("A simulated attack", IMPORTS, f"odds {ATTACK} runs=10000", 1, runs=10_000)
    compare("A simulated fight of the demo", [], "simulate runs=200 cores=1", 1, runs=200)
    compare("A played attack", IMPORTS + ENDLESS, ATTACK, 500)


def main():
    print(HEADING)
    start_up()
    unused_packs()
    notation()
    answers = exact_odds()
    simulated_attack()
    two_cores()
    other_systems()
    unheld_rules()
    print(f"\nThe widest gap from icepool, over every chance of these odds: {max(gap for *_, gap in answers):.0e}.\n")
    print(HEADING)
    against_release_1()
    print()
    growth.main(str(OVERSEER))
    print()
    if sys.platform == "linux":
        memory.main(str(OVERSEER))
        print()
    books.main(str(OVERSEER))
    print()
    table.report(OVERSEER)
    if "--save" in sys.argv:
        lines = (json.dumps({"command": command, "fields": fields}) for command, fields, _ in answers)
        Path("benches/icepool.json").write_text("[\n" + ",\n".join(lines) + "\n]\n")
    wrong = [command for command, _, gap in answers if gap > TOLERANCE]
    if wrong:
        sys.exit(f"Not exact, or further than {TOLERANCE} from icepool: {wrong}")


if __name__ == "__main__":
    os.chdir(ROOT)
    main() if Path(sys.prefix).resolve() == ENVIRONMENT.resolve() else prepare()
