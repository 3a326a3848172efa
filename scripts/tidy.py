"""Runs clang-tidy on C++ files, several as one. scripts/lint runs this.

    tidy.py FOLDER FILE...

FOLDER has a compile_commands.json. Most of a run goes into LLVM's headers, so
files with the same flags are joined. If that finds anything, be it only that two
of them use one name, each is checked alone, and only that result counts.
"""

import json
import os
import shlex
import subprocess
import sys
import tempfile
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

CONFIG = Path(__file__).parents[1] / ".clang-tidy"
MOST_JOINED = 8
Flags = tuple[str, ...]


def tidy(folder: Path, *words: str | Path) -> subprocess.CompletedProcess[str]:
    return subprocess.run(
        ["clang-tidy-22", "--quiet", f"--config-file={CONFIG.resolve()}", *words],
        cwd=folder, text=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
    )


def read_flags(database: Path) -> dict[Path, Flags]:
    """Each file's flags. CMake's commands end in `-o OBJECT -c FILE`."""
    entries = json.loads((database / "compile_commands.json").read_text())
    return {
        Path(entry["file"]).resolve(): tuple(shlex.split(entry["command"])[1:-4])
        for entry in entries
    }


def check(database: Path, flags: Flags, files: list[Path]) -> bool:
    if flags and len(files) > 1:
        with tempfile.NamedTemporaryFile(suffix=".cpp") as joined:
            joined.write(b"\n#undef DEBUG_TYPE\n".join(map(Path.read_bytes, files)))
            joined.flush()
            if tidy(database.parent, joined.name, "--", *flags).returncode == 0:
                return True
    results = [tidy(database, "-p", database, file) for file in files]
    print(*(each.stdout for each in results if each.returncode), sep="", end="")
    return not any(each.returncode for each in results)


def main(database: Path, files: list[Path]) -> int:
    flags_of = read_flags(database)
    groups: dict[Flags, list[Path]] = defaultdict(list)
    for file in files:
        groups[flags_of.get(file, ())].append(file)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        jobs = [
            pool.submit(check, database, flags, group[start:start + MOST_JOINED])
            for flags, group in groups.items()
            for start in range(0, len(group), MOST_JOINED)
        ]
    return 0 if all(job.result() for job in jobs) else 1


if __name__ == "__main__":
    paths = [Path(word).resolve() for word in sys.argv[1:]]
    sys.exit(main(paths[0], paths[1:]))
