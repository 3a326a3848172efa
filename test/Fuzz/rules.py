"""The fuzzer's `rules` modules: the shapes of shapes.py, with their answers.

Run by itself, this checks that each combine rule has a shape, and that the shape
does set the rule off.
"""

import os
import random
import re
import sys
import tempfile
from pathlib import Path

import shapes
import shapes_bits  # noqa: F401 (it adds to shapes.SHAPES)
import shapes_loops  # noqa: F401
import shapes_memory  # noqa: F401
from judge import SELECTORS, Trial, Verdict, must
from meaning import Value
from model import Function

HEADER = """\
target datalayout = "e-m:e-p:32:32-i64:64-n32-S128"
target triple = "riscv32-unknown-elf"
@record = external global [0 x i8], align 16
declare void @expect(ptr, ptr)
"""
COMBINERS = {
    "PreLegalizerRules": "global", "PostLegalizerRules": "global", "SelectionDAG": "dag"
}
FUNCTIONS = 120


def shapes_for(rule, has_vscale):
    return [
        shape for shape, rules in shapes.SHAPES.items()
        if (not rule or rule in rules) and (has_vscale or shape != shapes.vscale)
    ]


def results(shape, f):
    made = shape(f, f.type())
    return [made] if isinstance(made, Value) else made


def functions(seed, chosen, count=FUNCTIONS):
    rng, made = random.Random(seed), []
    for i in range(count):
        shape = chosen[i % len(chosen)]
        f = Function(rng, f"{shape.__name__}{i}")
        if f.chance(0.25):
            first = results(rng.choice(chosen), f)
            f.earlier = [x for x in first if not x.type.pointer]
        f.observe(*results(shape, f))
        made.append(f)
    return made


def module(made, level="2"):
    size = {"s": "optsize", "z": "optsize minsize"}.get(level, "")
    calls = [f"  call void @expect(ptr @{f.name}, ptr @{f.name}.answers)" for f in made]
    return "\n".join([HEADER, *(f.text(size) for f in made),
                      "define i32 @main() {", *calls, "  ret i32 0\n}\n"])


def judge(setup, made, work):
    trial = Trial(setup, module(made, setup.level), work)
    for selector in SELECTORS:
        if problem := trial.compile(selector):
            return Verdict("does not compile", selector, problem)
    if problem := trial.link():
        return Verdict("does not link", "runtime", problem)
    for selector in SELECTORS:
        status, said = trial.run(selector)
        if status or said:
            return Verdict("wrong result", selector, said.strip() or f"status {status}")
    return Verdict("passed")


def isolate(setup, verdict, made, work):
    """The functions that the driver named, or else one that is found by halves."""
    named = re.findall(r"^(\w+): ", verdict.detail, re.MULTILINE)
    if wrong := [f for f in made if f.name in named]:
        return wrong
    while len(made) > 1:
        first, second = made[:len(made) // 2], made[len(made) // 2:]
        made = first if str(judge(setup, first, work)) == str(verdict) else second
    return made


def idle_rules(shape, listed, work):
    """Those of the shape's rules that a few hundred of it do not set off."""
    source, coverage = work / "shape.ll", work / "coverage"
    os.environ["RISCW_COVERAGE_FILE"] = str(coverage)
    coverage.write_text("")
    machine = "-mattr=+zve32x,+zvl128b" if shape == shapes.vscale else "-mattr=+m"
    idle = {pair for pair in listed if pair[1] in shapes.SHAPES[shape]}
    for seed in range(20):
        if not idle:
            break
        source.write_text(module(functions(seed, [shape], 12)))
        for selector in {selector for selector, _ in idle}:
            flags = ["-global-isel", "-stop-after=riscw-postlegalizer-combiner"]
            must("riscw-llc", machine, *flags * (selector == "global"), source,
                 "-o", os.devnull)
        idle -= combines(line.split() for line in coverage.read_text().splitlines())
    return idle


def combines(rows):
    """Each (selector, rule), from rows that start with a combiner and a rule."""
    return {(COMBINERS[row[0]], row[1]) for row in rows if row and row[0] in COMBINERS}


def main():
    table = must("riscw-llc", "-list-rules").splitlines()
    listed = combines(line.split()[1::-1] for line in table)
    names = {rule for _, rule in listed}
    claimed = {rule for rules in shapes.SHAPES.values() for rule in rules}
    claimed |= set(shapes.UNREACHABLE)
    problems = [f"{rule} has no shape in shapes.py" for rule in sorted(names - claimed)]
    problems += [f"{rule} is not a rule" for rule in sorted(claimed - names)]
    with tempfile.TemporaryDirectory() as work:
        for shape in shapes.SHAPES:
            for selector, rule in sorted(idle_rules(shape, listed, Path(work))):
                problems.append(f"{shape.__name__} never sets off {rule} in {selector}")
    print("\n".join(problems) or f"{len(names)} rules are accounted for")
    return int(bool(problems))


if __name__ == "__main__":
    sys.exit(main())
