"""Measures the CPU time and peak memory of compiling one very long function.

Compares each of RISCW's selectors with the same one in LLVM's RISC-V backend.
Both run inside riscw-llc, which must be on PATH.
"""

import argparse
import os
import random
import sys
import tempfile
from pathlib import Path

BACKENDS = {"RISCW": [], "upstream": ["-march=riscv32", "-mattr=+m"]}
SELECTORS = {"SelectionDAG": [], "GlobalISel": ["-global-isel"]}


def generate(size, branches):
    """Rounds of ten instructions, in one block or in two blocks a round."""
    pick = random.Random(1)
    lines = ["define i32 @large(ptr %p, i32 %v0) {", "b0:"]
    for n in range(size // 10):
        first, second = pick.choices(["add", "sub", "xor", "mul"], k=2)
        lines += [
            f"%at{n} = getelementptr i32, ptr %p, i32 {pick.randrange(500)}",
            f"%x{n} = load volatile i32, ptr %at{n}",
            f"%y{n} = {first} i32 %v{n}, %x{n}",
            f"%z{n} = lshr i32 %y{n}, {pick.randrange(1, 32)}",
            f"%c{n} = icmp ult i32 %z{n}, %x{n}",
        ]
        work = [
            f"%w{n} = {second} i32 %z{n}, %y{n}",
            f"store volatile i32 %w{n}, ptr %at{n}",
        ]
        if branches:
            lines += [f"br i1 %c{n}, label %t{n}, label %b{n + 1}", f"t{n}:", *work]
            lines += [f"br label %b{n + 1}", f"b{n + 1}:"]
            lines += [f"%v{n + 1} = phi i32 [%w{n}, %t{n}], [%y{n}, %b{n}]"]
        else:
            lines += [*work, f"%e{n} = zext i1 %c{n} to i32"]
            lines += [f"%f{n} = add i32 %e{n}, {pick.randrange(2000)}"]
            lines += [f"%v{n + 1} = xor i32 %w{n}, %f{n}"]
    return "\n".join([*lines, f"ret i32 %v{size // 10}", "}", ""])


def measure(command):
    _, status, usage = os.wait4(os.posix_spawnp(command[0], command, os.environ), 0)
    if status != 0:
        sys.exit("FAILED: " + " ".join(command))
    return f"{usage.ru_utime + usage.ru_stime:.1f} s, {usage.ru_maxrss // 1024} MiB"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", type=int, default=100_000, help="IR instructions")
    size = parser.parse_args().size
    with tempfile.TemporaryDirectory() as work:
        ir = Path(work, "large.ll")
        for shape, branches in ("One block", False), ("Many blocks", True):
            ir.write_text(generate(size, branches))
            for name, selector in SELECTORS.items():
                llc = ["riscw-llc", "-O2", "-filetype=obj", str(ir), *selector]
                cells = [measure(llc + flags) for flags in BACKENDS.values()]
                print(f"| {shape} | {name} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
