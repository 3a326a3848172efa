"""Gives compare traces whose verdicts are known."""

import json
import random
import re
import subprocess
import sys

PHASES = ["build", "combine", "legalize", "select", "regalloc", "assembly"]


def function(name, *listings):
    """The last listing stands for all the phases that remain."""
    stages = [{"name": "ir", "phase": "ir", "form": "ir"}]
    for number, phase in enumerate(PHASES):
        lines = listings[min(number, len(listings) - 1)]
        items = [
            {"id": number * 10000 + at + 1, "text": text, "op": text.split()[0]}
            for at, text in enumerate(lines)
        ]
        block = {"name": "bb.0", "items": [item["id"] for item in items]}
        form = "asm" if phase == "assembly" else "mir"
        stage = {"name": phase, "phase": phase, "form": form}
        stages.append(stage | {"items": items, "blocks": [block]})
    return {"name": name, "instructions": len(lines), "stages": stages}


def compare(pairs):
    """The summary's rows, in order, as a dict from name to verdict."""
    paths = [f"{sys.argv[1]}.{selector}.json" for selector in ("dag", "global")]
    for side, selector in enumerate(["dag", "global"]):
        functions = [function(name, *pair[side]) for name, pair in pairs.items()]
        trace = {"format": "riscw-trace", "version": 1, "triple": "riscv32"}
        with open(paths[side], "w", encoding="utf-8") as file:
            json.dump(trace | {"selector": selector, "functions": functions}, file)
    text = subprocess.check_output(["riscw", "compare", "--text", *paths], text=True)
    return dict(re.findall(r"^ +\d+ +\d+  (\w+): (.*)$", text, re.MULTILINE))


def fewest_edits(left, right):
    row = list(range(len(right) + 1))
    for count, line in enumerate(left, 1):
        above, row = row, [count]
        for at, other in enumerate(right):
            row.append(above[at] if line == other else 1 + min(above[at + 1], row[at]))
    return row[-1]


verdicts = compare(
    {
        "renamed": ([["beq a0, s1, .LBB0_1"]], [["beq t0, a2, .LBB0_7"]]),
        "zero": ([["sub a0, zero, a1"]], [["sub a0, a2, a1"]]),
        "passing": (
            [["xor", "mul"], ["xor", "mul"], ["add"]],
            [["G_MUL"], ["G_MUL"], ["G_MUL"], ["mul"]],
        ),
        "callee": ([["call s1"]], [["call s2"]]),
        "longer": (
            [["shl", "mul"], ["mul"], ["shl", "add"]],
            [["G_MUL"], ["G_MUL"], ["G_MUL"], ["mul"]],
        ),
    }
)
assert list(verdicts.items()) == [
    ("longer", "3 lines differ, from Legalize"),
    ("zero", "2 lines differ"),
    ("passing", "2 lines differ, from Legalize"),
    ("callee", "2 lines differ"),
    ("renamed", "the same"),
], verdicts

chance = random.Random(1)
pairs = {
    f"f{number}": [[chance.choices("pqr", k=chance.randrange(25))] for _ in "lr"]
    for number in range(100)
}
# More edits than one search makes.
pairs["long"] = [[["p", "q"] * 700], [["r", "q"] * 700]]
verdicts = compare(pairs)
for name, ([left], [right]) in pairs.items():
    found = re.match(r"\d*", verdicts[name]).group() or 0
    assert int(found) == fewest_edits(left, right), (name, verdicts[name])
