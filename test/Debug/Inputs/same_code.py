"""Checks that -g gives valid debug information and leaves the code the same.

The backend gets the same IR with and without its debug information, so that any
difference is the backend's own. Options that start with - go to `riscw build`.
"""

import difflib
import subprocess
import sys
import tempfile
from itertools import product
from pathlib import Path

SELECTORS = {"dag": [], "global": ["-global-isel", "-global-isel-abort=1"]}


def call(*command):
    done = subprocess.run(command, capture_output=True, text=True)
    if done.returncode != 0:
        sys.exit(f"FAILED: {command}\n{done.stdout[-3000:]}{done.stderr[:3000]}")
    return done.stdout


def compile_to_listing(ir, flags, code):
    call("riscw-llc", "-verify-machineinstrs", "-filetype=obj", *flags, ir, "-o", code)
    # With the addresses left out, a difference shows only where it starts.
    listing = call("llvm-objdump", "-d", "--no-leading-addr", code).splitlines()
    return [line.partition("<")[0] for line in listing if "\t" in line][1:]


def main():
    flags = [word for word in sys.argv[1:] if word.startswith("-")]
    sources = [word for word in sys.argv[1:] if word not in flags]
    status = 0 if sources else 1
    with tempfile.TemporaryDirectory() as work:
        debug, plain, code = (Path(work, name) for name in ("g.ll", "p.bc", "g.o"))
        for source, level in product(sources, ["-O0", "-O2"]):
            call("riscw", "build", "-emit-llvm", "-g", level, *flags, source,
                 "-o", debug)
            call("opt", "-strip-debug", debug, "-o", plain)
            for name, selector in SELECTORS.items():
                without = compile_to_listing(plain, [level, *selector], code)
                with_g = compile_to_listing(debug, [level, *selector], code)
                call("llvm-dwarfdump", "--verify", code)
                tables = call("llvm-dwarfdump", "--debug-line", "--debug-frame", code)
                assert without and "end_sequence" in tables and " FDE " in tables
                if with_g != without:
                    print(f"FAILED: -g changes {source} with {name} at {level}")
                    changes = difflib.unified_diff(without, with_g, lineterm="")
                    print("\n".join(list(changes)[:40]))
                    status = 1
    return status


if __name__ == "__main__":
    sys.exit(main())
