"""Measures compile time and peak memory, in paired and interleaved runs."""

import json
import os
import resource
from pathlib import Path
from statistics import geometric_mean, median

from measure import OURS, Bench, Failure, Results, call
from report import line

TITLES = ["DAG time", "DAG memory", "GISel time", "GISel memory", "selection"]


def usage(command: list[str]) -> tuple[float, int]:
    """The CPU time and peak memory of one whole process."""
    # A child of Python would start with Python's peak as its own. GNU time's is
    # tiny, but it rounds the CPU time, so that comes from the kernel.
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    peak = int(call("time", "--format=%M", *command).split()[-1])
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime, peak


def selection_time(command: list[str], trace: Path) -> int:
    """Microseconds in the selection passes, and the analyses between them."""
    call(*command, "-time-trace", "-time-trace-granularity=0",
         f"-time-trace-file={trace}")
    events = json.loads(trace.read_text())["traceEvents"]
    total, inside = 0, False
    passes = [event for event in events if event["name"] == "RunPass"]
    for event in sorted(passes, key=lambda event: int(event["ts"])):
        name = event["args"]["detail"]
        inside = inside or name == "IRTranslator"
        if inside or "DAG->DAG" in name:
            total += int(event["dur"])
        inside = inside and name != "InstructionSelect"
    if not total:
        raise Failure(f"{trace} names no selection pass")
    return total


def time_program(
    bench: Bench, ir: Path, working: list[str], runs: int
) -> dict[str, float]:
    def command(name: str) -> list[str]:
        return [*bench.backend(name), "-filetype=obj", str(ir), "-o", os.devnull]

    found = {}
    for name, title in zip(OURS, ["DAG", "GISel"]):
        pair = [name, f"llvm-{name}"]
        if set(pair) <= set(working):
            rounds = [
                {each: usage(command(each)) for each in pair[:: (-1) ** run]}
                for run in range(runs)
            ]
            for index, what in enumerate(["time", "memory"]):
                found[f"{title} {what}"] = median(
                    used[name][index] / used[pair[1]][index] for used in rounds
                )
    if set(OURS) <= set(working):
        # The trace's clock is the wall's, so the least disturbed run counts.
        trace = ir.with_name("time-trace.json")
        times = [[selection_time(command(n), trace) for n in OURS] for _ in range(runs)]
        found["selection"] = min(t[1] for t in times) / min(t[0] for t in times)
    return found


def time_all(
    bench: Bench, sources: list[Path], level: str, results: Results, runs: int
) -> dict[str, dict[str, float]]:
    print(f"\nCompiling at -O{level}: the whole process against LLVM's same selector,"
          "\nand the selection passes of RISCW's GlobalISel against its SelectionDAG's")
    line("", *TITLES)
    rows = {}
    for source in sources:
        working = [n for n, r in results[source.stem].items() if "error" not in r]
        row = time_program(bench, bench.ir(source, level), working, runs)
        line(source.stem, *(f"{row[t]:.3f}" if t in row else "-" for t in TITLES))
        rows[source.stem] = row
    columns = [[row[t] for row in rows.values() if t in row] for t in TITLES]
    line("geomean", *(f"{geometric_mean(c):.3f}" if c else "-" for c in columns))
    return rows
