"""Makes a failing module small. Run as a script, this is the test that
llvm-reduce applies to each candidate."""

import json
import re
import subprocess
import sys
import tempfile
from dataclasses import asdict
from pathlib import Path

from judge import Setup, Trial, Verdict, judge, must

# These leave the driver's tables, and the masks that keep operands in range, as
# they are. A module that only has to fail to compile can take more.
CAREFUL = "functions,basic-blocks,instructions,simplify-cfg,global-variables"
BOLD = CAREFUL + ",function-bodies,operands-to-args,operands-skip,arguments"
CHECK = r"^  (?:tail )?call void @check\(i32 (\d+),.*\n"


def kind_of(problem: str | None) -> str:
    """An error without the names and numbers that reducing changes."""
    return re.sub(r"%[\w.]+|\d+", "", problem or "")[:40]


def still_fails(setup: Setup, verdict: Verdict, ir: str, work: Path) -> bool:
    trial = Trial(setup, ir, work)
    if verdict.outcome == "does not compile":
        return kind_of(trial.compile(verdict.selector)) == kind_of(verdict.detail)
    if verdict.outcome != "wrong result":
        return str(judge(setup, ir, work)) == str(verdict)
    if trial.compile(verdict.selector) or trial.compile("upstream") or trial.link():
        return False
    got, first = trial.run(verdict.selector), trial.run("upstream")
    if got == first and verdict.selector == "global":
        return False
    # A cut may bring in undefined behaviour, so two other builds must agree.
    second = trial.second_opinion()
    if second is None or second[0] != 0 or got == second:
        return False
    return first == second or (
        verdict.selector == "dag"
        and not (trial.compile("global") or trial.link())
        and trial.run("global") == second
    )


def isolate(setup: Setup, verdict: Verdict, ir: str, work: Path) -> str:
    """Generated functions stand alone, so halving finds one that fails."""
    def keeping(ids: list[str]) -> str:
        kept = re.sub(CHECK, lambda m: m[0] * (m[1] in ids), ir, flags=re.M)
        (work / "kept.ll").write_text(kept)
        return must("opt", "-S", "-passes=globaldce", work / "kept.ll")

    ids = re.findall(CHECK, ir, re.M)
    if named := re.match(r"expected 'f(\d+) ", verdict.detail):
        ids = [named[1]]
    while len(ids) > 1:
        first, second = ids[: len(ids) // 2], ids[len(ids) // 2:]
        ids = first if still_fails(setup, verdict, keeping(first), work) else second
    smaller = keeping(ids)
    return smaller if still_fails(setup, verdict, smaller, work) else ir


def reduce(setup: Setup, verdict: Verdict, source: Path, output: Path) -> bool:
    compiles = verdict.outcome != "does not compile"
    failure = json.dumps([asdict(setup), asdict(verdict)])
    done = subprocess.run(
        [
            "llvm-reduce", f"--test={sys.executable}", f"--test-arg={__file__}",
            f"--test-arg={failure}", f"--delta-passes={CAREFUL if compiles else BOLD}",
            "--max-pass-iterations=1", source, "-o", output,
        ],
        capture_output=True,
    )
    return done.returncode == 0 and output.exists()


def main() -> int:
    setup, verdict = json.loads(sys.argv[1])
    ir = Path(sys.argv[2]).read_text("latin-1")
    with tempfile.TemporaryDirectory() as work:
        return not still_fails(Setup(**setup), Verdict(**verdict), ir, Path(work))


if __name__ == "__main__":
    sys.exit(main())
