"""Rewrites the CHECK lines of .ll and .mir tests from what the backend prints.

It serves each RUN line of the form `COMMAND | %exact %s`, where COMMAND prints
assembly or MIR. Runs that agree on a function share one block of checks, under a
prefix that they have in common. Checks with any other prefix are left alone.
"""

import argparse
import re
import shlex
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

COMMENT_MARKS = {".ll": ";", ".mir": "#"}
NOTE = "scripts/update-checks writes the checks in this file."

# As in test/lit.cfg.py.
SELECTORS = {
    "%dag": "riscw-llc -verify-machineinstrs",
    "%global": "riscw-llc -global-isel -global-isel-abort=1 -verify-machineinstrs",
}

# FileCheck's directives for one function, each as its suffix and its pattern.
Checks = list[tuple[str, str]]


class Failure(Exception):
    """Why a test cannot be updated."""


@dataclass
class Run:
    """A RUN line, and the checks that its output calls for, by function."""

    prefixes: list[str]
    functions: dict[str, Checks]


# From output to checks.


def check_next(line: str) -> tuple[str, str]:
    if not line:
        return "-EMPTY", ""
    if line.isspace():
        return "-NEXT", "{{ $}}"
    suffix = "-NEXT{LITERAL}" if "[[" in line or "{{" in line else "-NEXT"
    return suffix, line.replace("\t", "  ", line[0] == "\t").replace("\t", " ")


def read_assembly(output: str) -> dict[str, Checks]:
    """Takes each function from its label to the label that marks its end."""
    function = r"^\t\.type\t(.+),@function\n(\1:.*)\n((?:.*\n)*?\.Lfunc_end\d+:)$"
    return {
        name.strip('"'): [("-LABEL", label), *map(check_next, body.split("\n"))]
        for name, label, body in re.findall(function, output, re.MULTILINE)
    }


def read_mir(output: str) -> dict[str, Checks]:
    """Takes each function's body, with the dots that end it."""
    function = r"^name: +(.+)\n(?:.*\n)*?body: +\|\n((?:.*\n)*?\.\.\.)$"
    return {
        name.strip("'\""): [
            ("-LABEL", f"name: {name}"),
            ("", "body: |"),
            *map(check_next, body.split("\n")),
        ]
        for name, body in re.findall(function, output, re.MULTILINE)
    }


def execute(command: str, test: Path) -> dict[str, Checks]:
    words = {**SELECTORS, "%s": shlex.quote(str(test.resolve()))}
    command = re.sub(r"%\w+", lambda word: words.get(word[0], word[0]), command)
    done = subprocess.run(
        ["bash", "-o", "pipefail", "-c", command],
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    if done.returncode != 0:
        raise Failure(f"this command failed: {command}\n{done.stderr.rstrip()}")
    functions = read_mir(done.stdout) or read_assembly(done.stdout)
    if not functions:
        raise Failure(f"this command printed no assembly or MIR: {command}")
    return functions


def read_runs(text: str, test: Path) -> list[Run]:
    script = "\n".join(re.findall(r"^\W*RUN:(.*)", text, re.MULTILINE))
    runs = []
    for line in re.sub(r"\\ *\n", " ", script).split("\n"):
        if exact := re.fullmatch(r"(.*)\| *%exact\b(.*)", line):
            listed = re.findall(r"-check-prefix(?:es)?[= ](\S+)", exact[2])
            prefixes = ",".join(listed or ["CHECK"]).split(",")
            runs.append(Run(prefixes, execute(exact[1].strip(), test)))
    return runs


def share_checks(name: str, runs: list[Run]) -> dict[str, Checks]:
    """Gives each run one prefix for this function, the most widely used first."""
    users: dict[str, list[int]] = {}
    for index, run in enumerate(runs):
        for prefix in run.prefixes:
            users.setdefault(prefix, []).append(index)

    waiting = {index for index, run in enumerate(runs) if name in run.functions}
    blocks = {}
    for prefix in sorted(users, key=lambda prefix: -len(users[prefix])):
        if waiting.issuperset(users[prefix]):
            first, *others = (runs[index].functions[name] for index in users[prefix])
            if all(other == first for other in others):
                blocks[prefix] = first
                waiting.difference_update(users[prefix])
    if waiting:
        raise Failure(
            f"the RUN lines disagree on '{name}'\n"
            "Give each a prefix of its own, as in --check-prefixes=CHECK,SDAG."
        )
    return blocks


# From checks to the test.


def format_checks(name: str, runs: list[Run], mark: str) -> str:
    text = ""
    for prefix, checks in share_checks(name, runs).items():
        width = len(f"{prefix}-LABEL:")
        for suffix, pattern in checks:
            directive = f"{prefix}{suffix}:"
            text += f"{mark} {directive:{width}} {pattern}".rstrip() + "\n"
    return text


def rewrite(text: str, runs: list[Run], mark: str) -> str:
    prefixes = "|".join(re.escape(each) for run in runs for each in run.prefixes)
    old_check = rf"^ *[;#] *({prefixes})(-[A-Z]+)?(\{{LITERAL\}})?:.*\n"
    text = re.sub(old_check, "", text, flags=re.MULTILINE)

    # Checks follow the head of a function in IR, and the whole of one in MIR.
    if mark == ";":
        place = r'^define [^@]*@"?(.+?)"?\([^@]*?\{ *(?:;.*)?\n'
    else:
        place = r"^name: +['\"]?(.+?)['\"]? *\n(?:(?!\.\.\.|---).*\n)*"
    text = re.sub(
        place,
        lambda function: function[0] + format_checks(function[1], runs, mark),
        text,
        flags=re.MULTILINE,
    )
    return text if NOTE in text else f"{mark} {NOTE}\n{text}"


def update(test: Path) -> bool:
    """Returns whether the test changed. A failure leaves it as it was."""
    old = test.read_bytes()
    text = old.decode("utf-8-sig").replace("\r\n", "\n").rstrip("\n") + "\n"
    runs = read_runs(text, test)
    if not runs or test.suffix not in COMMENT_MARKS:
        raise Failure(
            "it has no generated checks\n"
            "In a .ll or .mir test, end a RUN line with: | %exact %s"
        )
    text = rewrite(text, runs, COMMENT_MARKS[test.suffix])
    new = text.replace("\n", "\r\n" if b"\r\n" in old else "\n").encode()
    if new != old:
        draft = test.with_name(f"{test.name}.new")
        draft.write_bytes(new)
        shutil.copymode(test, draft)
        draft.replace(test)
    return new != old


def find_tests(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    return [
        file
        for file in sorted(path.rglob("*"))
        if file.suffix in COMMENT_MARKS and b"%exact" in file.read_bytes()
    ]


def main() -> int:
    parser = argparse.ArgumentParser(prog="update-checks", description=__doc__)
    parser.add_argument("paths", nargs="+", type=Path, help="tests, or their folders")
    paths = parser.parse_args().paths
    tests = {test.resolve(): test for path in paths for test in find_tests(path)}

    status = 0
    with ThreadPoolExecutor() as pool:
        jobs = {test: pool.submit(update, real) for real, test in tests.items()}
        for test, job in jobs.items():
            try:
                if job.result():
                    print(f"updated {test}")
            except (Failure, OSError, UnicodeError) as error:
                print(f"update-checks: error: {test}: {error}", file=sys.stderr)
                status = 1
    return status


if __name__ == "__main__":
    sys.exit(main())
