"""Proves a function for each pattern, and for each of RISCW's own rules.

scripts/prove-patterns runs this. The trace of riscw-llc says which patterns and
rules made each function, and `riscw prove` judges the assembly of that same run.
Whatever has no proved function must be listed, with a reason.
"""

import argparse
import json
import re
import subprocess
import sys
import tempfile
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from patterns import BUILD, CHECKOUT, SOURCE, patterns_of, read_reasons

TESTS = CHECKOUT / "test"
INPUTS = [
    *sorted(TESTS.glob("CodeGen/Patterns/*.ll")),
    TESTS / "CodeGen/combines.ll",
    TESTS / "CodeGen/peephole.ll",
    *sorted(TESTS.glob("CodeGen/Optimize/*.ll")),
    *sorted(TESTS.glob("Proofs/Functions/*.ll")),
]
SELECTORS = {"dag": "SelectionDAG", "global": "GlobalISel"}
# These combiners serve one selector. The others rewrite the code of both.
OWN_COMBINERS = {
    "SelectionDAG": ["dag"],
    "PreLegalizerRules": ["global"],
    "PostLegalizerRules": ["global"],
    "PrepareTranslator": ["global"],
}
VECTOR_COMBINERS = ["VectorPeephole", "PairStrides"]
# The trace has no notes from passes on IR. A function used one of these rules if
# its assembly differs without the rule.
IR_RULES = ["compare_halves", "skip_identity", "move_offset", "peel_likely_case"]


class Function(NamedTuple):
    name: str
    verdict: str
    report: str  # What `riscw prove` said of it.
    uses: set[str]


def run(tool: str, *words: str | Path, most: int = 0) -> str:
    program = BUILD / "bin" / tool
    done = subprocess.run([program, *words], capture_output=True, encoding="utf-8")
    if not 0 <= done.returncode <= most or "error:" in done.stderr:
        command = " ".join(map(str, [tool, *words]))
        sys.exit(f"prove-patterns: error: this failed: {command}\n{done.stderr}")
    return done.stdout


def subjects() -> list[str]:
    """Each scalar pattern and rule, after the selector that has it."""
    found = [
        f"{selector} {pattern}"
        for selector, table in SELECTORS.items()
        for pattern in patterns_of(table)
        if not pattern.startswith("RISCWVector")
    ]
    # GlobalISel's combiners hold LLVM's rules too. Ours are defined in our files.
    text = "".join(path.read_text(encoding="utf-8") for path in SOURCE.rglob("*.td"))
    defined = re.findall(r"^\s*def (\w+)", text, re.MULTILINE)
    for line in run("riscw-llc", "-list-rules").splitlines()[1:]:
        rule, combiner = line.split()[:2]
        is_ours = rule in defined or not combiner.endswith("LegalizerRules")
        if is_ours and combiner not in VECTOR_COMBINERS:
            users = OWN_COMBINERS.get(combiner, list(SELECTORS))
            found += [f"{each} rule {rule}" for each in users]
    return list(dict.fromkeys(found))


def bodies(source: Path, *flags: str) -> dict[str, str]:
    """The assembly of each function, by its name."""
    text = run("riscw-llc", source, *flags, "-asm-verbose=false", "-o", "-")
    return dict(re.findall(r"^(\w+):$(.*?)^\.Lfunc_end", text, re.M | re.DOTALL))


def prove(source: Path, selector: str) -> list[Function]:
    # A line of the input may hold flags that let it reach a pattern or a rule.
    text = source.read_text(encoding="utf-8")
    flags = " ".join(re.findall(r"^; FLAGS:(.*)", text, re.MULTILINE)).split()
    flags += ["-global-isel"] * (selector == "global")
    with tempfile.TemporaryDirectory() as folder:
        assembly, trace = Path(folder, "code.s"), Path(folder, "trace.json")
        run("riscw-llc", source, *flags, f"-trace={trace}", "-o", assembly)
        said = run("riscw", "prove", source, f"--assembly={assembly}", most=1)
        traced = json.loads(trace.read_text(encoding="utf-8"))["functions"]

    usual = bodies(source, *flags)
    rules = run("riscw-llc", "-list-rules").split()
    without = {
        rule: bodies(source, *flags, f"-disable-rule={rule}")
        for rule in IR_RULES
        if rule in rules
    }

    form = r"^(.*) \(assembly\): ((\w+).*(?:\n  .*)*)"
    verdicts = {match[1]: match for match in re.finditer(form, said, re.MULTILINE)}
    functions = []
    for function in traced:
        uses = {
            f"{selector} {'rule ' * (note['kind'] == 'rule')}{note['text']}"
            for stage in function["stages"]
            for note in stage.get("notes", [])
            if note["kind"] in ("pattern", "rule")
        }
        uses |= {
            f"{selector} rule {rule}"
            for rule, other in without.items()
            if other.get(function["name"]) != usual.get(function["name"])
        }
        match = verdicts[function["name"]]
        name = f"{source.name}: {function['name']} ({selector})"
        functions.append(Function(name, match[3], match[2], uses))
    return functions


def report(functions: list[Function], listed: Path, verbose: bool) -> list[str]:
    """Prints what is proved and what is not. Returns what must be mended."""
    problems = [
        "\n  used: ".join([f"{each.name}: {each.report}", *sorted(each.uses)])
        for each in functions
        if each.verdict == "wrong"
    ]
    reasons = read_reasons(listed)
    idle = set(reasons)
    excused: dict[str, list[str]] = defaultdict(list)
    everything, proved = subjects(), 0
    for subject in everything:
        users = [each for each in functions if subject in each.uses]
        if proof := next((each for each in users if each.verdict == "proved"), None):
            proved += 1
            if verbose:
                print(f"proved     {subject}\n           {proof.name}")
            continue
        found = f"no function {subject}"
        if users:
            found = f"not proved  {subject}\n    {users[0].name}: {users[0].report}"
        entries = [each for each in reasons if re.search(each, subject)]
        idle -= set(entries)
        if entries and reasons[entries[0]]:
            excused[reasons[entries[0]]].append(found)
        else:
            problems.append(
                f"{found}\nAdd a function that uses it to test/Proofs/Functions/. If "
                f"none can be proved, list it in {listed.name}, under a reason."
            )

    for reason, lines in excused.items():
        print(reason, *lines, sep="\n  ", end="\n\n")
    print(f"{proved} of {len(everything)} patterns and rules have a proved function.")
    return problems + [
        f"'{entry}' matches nothing that is unproved\nRemove it from {listed.name}."
        for entry in sorted(idle)
    ]


def main() -> int:
    parser = argparse.ArgumentParser(
        prog="scripts/prove-patterns", description=__doc__.splitlines()[0]
    )
    add = parser.add_argument
    add("inputs", nargs="*", type=Path, default=INPUTS, help="IR (default: our tests')")
    add("--reasons", type=Path, default=TESTS / "Proofs/unproved.txt",
        help="the list of what is not meant to be proved")
    add("--verbose", action="store_true", help="also name the function of each proof")
    options = parser.parse_args()
    with ThreadPoolExecutor(2) as pool:
        jobs = [
            pool.submit(prove, source, selector)
            for source in options.inputs
            for selector in SELECTORS
        ]
    functions = [function for job in jobs for function in job.result()]
    problems = report(functions, options.reasons, options.verbose)
    sys.stdout.flush()
    for problem in problems:
        print(f"prove-patterns: error: {problem}", file=sys.stderr)
    return int(bool(problems))


if __name__ == "__main__":
    try:
        sys.exit(main())
    except OSError as error:
        sys.exit(f"prove-patterns: error: {error}")
