#!/usr/bin/env python3
"""Whether cost follows the job: each case is timed at one size and at ten times that.

    python3 benches/growth.py PROGRAM

`run.py` calls it. The exit status is 1 if a case costs more than the limit, or a file takes too much memory.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Callable, NamedTuple

MOST_GROWTH = 15
MOST_MEMORY = 20
ROUNDS = 3


class Case(NamedTuple):
    """Files of a campaign, commands that set it up, and the commands that are timed."""

    files: dict[str, str]
    setup: list[str]
    timed: list[str]
    is_refused: bool = False


def items(count: int) -> str:
    return "".join(f"[thing_{n}]\nweight = 0\ncost = 1\n" for n in range(count))


def packrat(count: int) -> str:
    return 'name = "Packrat"\n[inventory]\n' + "".join(f"thing_{n} = 1\n" for n in range(count))


def looting(count: int) -> Case:
    files = {"rules/items.toml": items(count), "packrat.toml": packrat(count)}
    setup = ["import packrat.toml", "set packrat kind=npc life=dead"]
    return Case(files, setup, ["loot packrat", "give ada all"])


def importing(count: int) -> Case:
    return Case({"rules/items.toml": items(count), "packrat.toml": packrat(count)}, [], ["import packrat.toml"])


def raiders(count: int) -> list[str]:
    return [f"spawn {min(50, count - done)} raider" for done in range(0, count, 50)]


def crowd(count: int) -> Case:
    return Case({}, ["set ada max_hp=100000", *raiders(count)], [f"attack r1-{count} ada +force"])


def stateful_rules(count: int) -> Case:
    handler = '["test.done"] = function(ctx) ctx.state.tests = ctx.state.tests + 1 end'
    rules = (f'host.house_rule {{ id = "r{n}", state = {{ tests = 0 }}, on = {{ {handler} }} }}\n' for n in range(count))
    return Case({"scripts/many.lua": "".join(rules)}, [], ["odds test ada sneak"])


def big_file(name: str, start: str, row: str, end: str) -> Callable[[int], Case]:
    return lambda size: Case({name: start + row * (size // len(row)) + end}, [], [f"import {name}"], is_refused=True)


def long_list(count: int) -> Case:
    rows = "".join(f"- A find, number {n}\n" for n in range(count))
    return Case({"finds.md": rows}, [], ["import finds.md"])


def swapping(count: int) -> Case:
    return Case({}, ["system 1d6", "system 2d20", *raiders(count - 8)], ["system 1d6"])


def status(count: int) -> Case:
    return Case({}, [*raiders(count - 8), "system 3d6", "combat"], ["status"])


CASES = [
    ("`loot` and `give ada all`", "kinds of item", 1000, looting),
    ("Importing a sheet", "items", 1000, importing),
    ("A crowd's attack", "raiders", 50, crowd),
    ("`odds test`", "rules that keep state", 50, stateful_rules),
    ("Refusing a TOML table", "bytes", 2_800_000, big_file("big.toml", "rows = [", '"a",', "]")),
    ("Importing a Markdown list", "rows", 2000, long_list),
    ("Refusing a Markdown list", "bytes", 2_800_000, big_file("big.md", "", "- a\n", "")),
    ("`system 1d6`", "actors", 200, swapping),
    ("`status` in a 3d6 combat", "actors", 200, status),
]


def cost(program: str, case: Case) -> tuple[float, int]:
    """The seconds of the timed commands, and the peak memory of the process in bytes."""
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([program, "init", folder, "--demo", "--seed", "1"], check=True, stdout=subprocess.DEVNULL)
        for name, text in case.files.items():
            Path(folder, name).parent.mkdir(exist_ok=True)
            Path(folder, name).write_text(text)
        game = subprocess.Popen([program, "--json"], cwd=folder, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)

        def run(line: str, is_refused: bool = False) -> float:
            start = time.perf_counter()
            print(line, file=game.stdin, flush=True)
            reply = game.stdout.readline()
            seconds = time.perf_counter() - start
            if json.loads(reply)["ok"] == is_refused:
                sys.exit(f"{line}: {reply[:300]}")
            return seconds

        for line in ["ap", *case.setup]:
            run(line)
        seconds = sum(run(line, case.is_refused) for line in case.timed)
        game.stdin.close()
        peak = os.wait4(game.pid, 0)[2].ru_maxrss
        return seconds, peak * (1 if sys.platform == "darwin" else 1024)


def main(program: str) -> bool:
    print("| Work | Of | Time | At ten times that | Times as long |\n| --- | --- | --- | --- | --- |")
    is_sound = True
    for work, unit, size, case in CASES:
        small, large = (min(cost(program, case(count)) for _ in range(ROUNDS)) for count in [size, 10 * size])
        growth, memory = large[0] / small[0], large[1] / (10 * size) if unit == "bytes" else 0
        is_met = growth <= MOST_GROWTH and memory <= MOST_MEMORY
        notes = (f", in {memory:.1f} times its size" if memory else "") + ("" if is_met else " (missed)")
        print(f"| {work} | {size:,} {unit} | {1e3 * small[0]:.3g} ms | {1e3 * large[0]:.3g} ms | {growth:.1f}{notes} |")
        is_sound &= is_met
    return is_sound


if __name__ == "__main__":
    sys.exit(0 if main(str(Path(sys.argv[1]).resolve())) else 1)
