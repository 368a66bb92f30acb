#!/usr/bin/env python3
"""Whether every kind of file is read or refused within 20 times its size in memory.

    python3 benches/memory.py PROGRAM [MEGABYTES [WORD...]]

Each shape fills a file with entries, which are padded more and more until the program reads it: that is the most that it
takes in. Memory is the peak resident size, less that of the same process before the import. With words, each shape whose
title has one gets its own row. `run.py` calls this. It needs Linux. The exit status is 1 if a file takes too much.
"""

import bisect
import io
import itertools
import os
import re
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path
from typing import Callable, NamedTuple

MOST_MEMORY = 20
PADDINGS = sorted({round(1.05**step) - 1 for step in range(162)})
# The messages of a file that is refused for the number of its entries.
TOO_MANY = re.compile("too many entries|over the limit|more than|has over|unpacks to over|too large")


class Shape(NamedTuple):
    """`{n}` in an entry is its number, and `{pad}` its padding."""

    title: str
    name: str
    start: str
    entry: str
    end: str = ""
    pad: str = "word "
    saved: Callable[[str], bytes] = str.encode


def zipped(files: dict[str, str]) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return packed.getvalue()


def workbook(rows: str) -> bytes:
    space = "http://schemas.openxmlformats.org"
    links = f"{space}/officeDocument/2006/relationships"

    def link(kind: str, target: str) -> str:
        one = f'<Relationship Id="r1" Type="{links}/{kind}" Target="{target}"/>'
        return f'<Relationships xmlns="{space}/package/2006/relationships">{one}</Relationships>'

    sheets = '<sheets><sheet name="Finds" sheetId="1" r:id="r1"/></sheets>'
    return zipped(
        {
            "_rels/.rels": link("officeDocument", "xl/workbook.xml"),
            "xl/workbook.xml": f'<workbook xmlns:r="{links}">{sheets}</workbook>',
            "xl/_rels/workbook.xml.rels": link("worksheet", "worksheets/sheet1.xml"),
            "xl/worksheets/sheet1.xml": f"<worksheet><sheetData>{rows}</sheetData></worksheet>",
        }
    )


def open_workbook(rows: str) -> bytes:
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    body = f'<office:spreadsheet><table:table table:name="Finds">{rows}</table:table></office:spreadsheet>'
    content = f"<office:document-content><office:body>{body}</office:body></office:document-content>"
    return zipped({"mimetype": kind, "META-INF/manifest.xml": "<manifest:manifest/>", "content.xml": content})


def alone(name: str) -> Callable[[str], bytes]:
    return lambda text: zipped({name: text})


def one_each(extension: str) -> Callable[[str], bytes]:
    return lambda text: zipped({f"{n}.{extension}": part for n, part in enumerate(text.split("\f")[:-1])})


CELL = '<c t="str"><v>a{pad}</v></c>'
OPEN_CELL = '<table:table-cell office:value-type="string"><text:p>a{pad}</text:p></table:table-cell>'
BLOCK = "# Foe {n}\nBody: 5\nMind: 4\nHP: 6\nDefense: 1\nNotes: a{pad}\n"
ITEM = '{"_id":"{n}","name":"Thing {n}","type":"miscellany","system":{"description":"a{pad}"}}'
UNTICKED = ",".join(f'"quality_{n}":{{"rank":0,"value":0}}' for n in range(40))
GUN = '{"weaponType":"smallGuns","description":"a{pad}","damage":{"rating":3,"weaponQuality":{' + UNTICKED + "}}}"
WEAPON = '{"_id":"{n}","name":"Gun {n}","type":"weapon","system":' + GUN + "}"
SHAPES = [
    Shape("CSV: rolls", "t.csv", "", "{n},a{pad}\n"),
    Shape("CSV: ranges", "t.csv", "", "{n}0-{n}9,a{pad}\n"),
    Shape("CSV: lists of rolls", "t.csv", "", '"{n}1, {n}3, {n}5, {n}7",a{pad}\n'),
    Shape("CSV: weights", "t.csv", "weight,result\n", "2,a{pad}\n"),
    Shape("CSV: 200 columns", "t.csv", "", "{n}" + ",a{pad}" * 200 + "\n"),
    Shape("CSV: one row", "t.csv", "1,a\n2", ",a{pad}"),
    Shape("CSV: tables", "t.csv", "", "T{n}\nd2,Result\n1,a\n2,a{pad}\n\n"),
    Shape("CSV: notes", "t.csv", "d2,Result\n1,a\n2,b\n", "a{pad}\n"),
    Shape("CSV: backslashes", "t.csv", "", "{n},a{pad}\n", pad="\\"),
    Shape("CSV: Windows-1252", "t.csv", "", "{n},a{pad}\n", pad="é€ ", saved=lambda text: text.encode("cp1252")),
    Shape("CSV: references", "t.csv", "", "{n},[[names]]{pad}\n", pad="[[names]]"),
    Shape("CSV: gear", "t.csv", "name,weight,cost,notes\n", "a{n},1,1,a{pad}\n"),
    Shape("CSV: faulty gear", "t.csv", "name,weight,cost,rarity,notes\n", "a{n},x,x,x,a{pad}\n"),
    Shape("CSV: foes", "t.csv", "name,hp,body,mind,notes\n", "a{n},1,1,1,a{pad}\n"),
    Shape("Text: lines", "t.txt", "", "a{pad}\n"),
    Shape("Text: numbered", "t.txt", "", "{n}. a{pad}\n"),
    Shape("Text: control codes", "t.txt", "", "a{pad}\n", pad="\x01"),
    Shape("Markdown: list", "t.md", "", "- a{pad}\n"),
    Shape("Markdown: table", "t.md", "| Roll | Result |\n|-|-|\n", "|{n}|a{pad}|\n"),
    Shape("Markdown: short rows", "t.md", "|a" * 200 + "|\n" + "|-" * 200 + "|\n", "|a{pad}|\n"),
    Shape("Markdown: tables", "t.md", "", "# T{n}\n|d2|R|\n|-|-|\n|1|a|\n|2|a{pad}|\n\n"),
    Shape("Markdown: emphasis", "t.md", "- a\n- ", "*a{pad}* "),
    Shape("Stat blocks: foes", "t.md", "", BLOCK),
    Shape("Stat blocks: attacks", "t.txt", BLOCK + "Attacks\n", "• BITE {n}: BODY + Melee (TN 7), 3 CD Physical damage {pad}\n"),
    Shape("Stat blocks: figures", "t.txt", BLOCK + "HP: 6\n", "HP 1 {pad}", pad="1 "),
    Shape("Stat blocks: stray lines", "t.txt", BLOCK + "HP: 6\n", "a{pad}.\n"),
    Shape("Stat blocks: foes amid prose", "t.md", "", BLOCK + "HP: 6\n" + "a{pad}.\n" * 30),
    Shape("TOML: words", "t.toml", "rows = [", '"a{pad}",', "]"),
    Shape("TOML: rolls", "t.toml", "rows = [\n", '{roll={n},text="a{pad}"},\n', "]"),
    Shape("TOML: cells", "t.toml", "rows = [", '["a{pad}"],', "]"),
    Shape("TOML: tables", "t.toml", "", '[t{n}]\nrows=["a{pad}"]\n'),
    Shape("TOML: a sheet's goods", "t.toml", 'name = "Rat"\n[inventory]\n', "a{n}{pad}=1\n", pad="a"),
    Shape("TOML: a sheet's weapons", "t.toml", 'name = "Rat"\n', '[[weapons]]\nid="a{n}"\nnotes="a{pad}"\n'),
    Shape("TOML: a script's state", "t.toml", 'name = "Rat"\n[scripts.x]\n', 'a{n}={a="a{pad}"}\n'),
    Shape("TOML: a campaign's actors", "t.toml", "[campaign]\nformat = 1\n", '\n[actors.a{n}]\nname="A"\nnotes="a{pad}"\n'),
    Shape("JSON: words", "t.json", "[", '"a{pad}",', '"a"]'),
    Shape("JSON: a RollTable", "t.json", '{"name":"T","results":[', '{"range":[{n},{n}],"text":"a{pad}"},', '{}]}'),
    Shape("JSON: tables", "t.json", "{", '"t{n}":["a{pad}"],', '"t":["a"]}'),
    Shape("JSON: items", "t.json", "[", ITEM + ",", "{}]"),
    Shape("JSON: an actor", "t.json", '{"name":"A","type":"npc","system":{},"items":[', ITEM + ",", "{}]}"),
    Shape("NeDB: items", "t.db", "", ITEM + "\n"),
    Shape("NeDB: weapons", "t.db", "", WEAPON + "\n"),
    Shape("NeDB: macros", "t.db", "", '{"_id":"{n}","command":"a{pad}"}\n'),
    Shape("NeDB: faults", "t.db", "", "a{pad}\n"),
    Shape("Workbook: rows", "t.xlsx", "", "<row><c><v>{n}</v></c>" + CELL + "</row>", saved=workbook),
    Shape("Workbook: 200 columns", "t.xlsx", "", "<row>" + CELL * 200 + "</row>", saved=workbook),
    Shape("Workbook: OpenDocument", "t.ods", "", f"<table:table-row>{OPEN_CELL}</table:table-row>", saved=open_workbook),
    Shape("Zip: rolls", "t.zip", "", "{n},a{pad}\n", saved=alone("t.csv")),
    Shape("Zip: stat blocks", "t.zip", "", BLOCK, saved=alone("t.md")),
    Shape("Zip: many tables", "t.zip", "", "".join(f"{n},a{{pad}}\n" for n in range(1, 101)) + "\f", saved=one_each("csv")),
    Shape("Zip: many items", "t.zip", "", ITEM + "\f", saved=one_each("json")),
]


def filled(shape: Shape, size: int, padding: int) -> str:
    pad = (shape.pad * padding)[:padding]
    entry, parts = shape.entry.replace("{pad}", pad), [shape.start.replace("{pad}", "")]
    while size > 0:
        parts.append(entry.replace("{n}", str(len(parts))))
        size -= len(parts[-1])
    return "".join(parts) + shape.end


def peak(process: subprocess.Popen) -> int:
    return 1024 * int(Path(f"/proc/{process.pid}/status").read_text().split("VmHWM:")[1].split()[0])


class Cost(NamedTuple):
    """What importing a file adds to the peak, in times its size; the peak before that, in bytes; and what came of it."""

    times: float
    base: int
    is_too_much: bool


def cost(program: str, blank: Path, shape: Shape, size: int, padding: int) -> Cost:
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(blank, folder, dirs_exist_ok=True)
        text = filled(shape, size, padding)
        # A packed file is held to the size of what it unpacks to.
        size = max(len(text), Path(folder, shape.name).write_bytes(shape.saved(text)))
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        with subprocess.Popen([program, "--json"], cwd=folder, env=os.environ | {"OVERSEER_LIBRARY": folder}, **pipes) as game:
            peaks = []
            for line in ["ap", f"import {shape.name}"]:
                print(line, file=game.stdin, flush=True)
                reply = game.stdout.readline()
                peaks.append(peak(game))
    return Cost((peaks[1] - peaks[0]) / size, peaks[0], bool(TOO_MANY.search(reply)))


def worst(program: str, blank: Path, shape: Shape, size: int) -> Cost:
    """The dearest of the shortest entries, the longest, and those on either side of where refusal ends."""
    tried: dict[int, Cost] = {}

    def is_taken(padding: int) -> bool:
        if padding not in tried:
            tried[padding] = cost(program, blank, shape, size, padding)
        return not tried[padding].is_too_much

    if not is_taken(PADDINGS[0]):
        bisect.bisect_left(PADDINGS, True, key=is_taken)
    is_taken(PADDINGS[-1])
    return max(tried.values())


def main(program: str, megabytes: float = 1, words: tuple[str, ...] = ()) -> bool:
    print("| Files | Shapes | The dearest | Times its size |\n| --- | --- | --- | --- |")
    shapes = [shape for shape in SHAPES if not words or any(word in shape.title for word in words)]
    costs = []
    with tempfile.TemporaryDirectory() as blank:
        subprocess.run([program, "init", blank], check=True, stdout=subprocess.DEVNULL)
        for kind, group in itertools.groupby(shapes, lambda shape: shape.title if words else shape.title.split(":")[0]):
            found = [(worst(program, Path(blank), shape, int(megabytes * 2**20)), shape.title) for shape in group]
            dearest, title = max(found)
            verdict = "" if dearest.times <= MOST_MEMORY else " (missed)"
            print(f"| {kind} | {len(found)} | {title.split(': ')[1]} | {dearest.times:.1f}{verdict} |", flush=True)
            costs.append(dearest)
    print(f"\nThe program itself held {max(one.base for one in costs) / 2**20:.0f} MB before each import.")
    return all(one.times <= MOST_MEMORY for one in costs)


if __name__ == "__main__":
    megabytes = float(sys.argv[2]) if len(sys.argv) > 2 else 1
    sys.exit(0 if main(str(Path(sys.argv[1]).resolve()), megabytes, tuple(sys.argv[3:])) else 1)
