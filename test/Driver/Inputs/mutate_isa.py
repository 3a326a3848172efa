"""Gives damaged ISA strings to riscw and riscw-llc, with capped time and memory.

Each run must succeed, or exit 1 with an error. The argument is an IR file.
"""

import random
import resource
import subprocess
import sys

PIECES = [*"imafdcvezsxp_,+-=029 \n%é", "rv32", "rv64", "zve32x", "zvl", "9" * 30]


def cap():
    resource.setrlimit(resource.RLIMIT_CPU, (20, 20))
    resource.setrlimit(resource.RLIMIT_AS, (2 << 30, 2 << 30))


def mutate(pick, text):
    for _ in range(pick.randint(1, 3)):
        at = pick.randint(0, len(text))
        piece = pick.choice(PIECES + [""]) * pick.choice([1, 1, 1, 1, 2, 1000])
        text = text[:at] + piece + text[at + pick.randint(0, 2):]
    return text


def main():
    pick = random.Random(1)
    ours = ["riscw", "build", "-emit-llvm"]
    cases = [(["riscw-llc"], "-mattr=" + text) for text in ["", ",", "+", "-", "m,,"]]
    for _ in range(100):
        isa = pick.choice(["rv32im", "rv32i2p1_m2p0", "rv32im_zve32x_zvl128b"])
        cases.append((ours, "--march=" + mutate(pick, isa)))
        cases.append((["riscw-llc"], "-mattr=" + mutate(pick, "+m,-m")))
    for tool, option in cases:
        done = subprocess.run(
            [*tool, option, sys.argv[1], "-o", "-"], capture_output=True, preexec_fn=cap
        )
        refused = done.returncode == 1 and b": error: " in done.stderr
        if done.returncode != 0 and not refused or b"Stack dump" in done.stderr:
            sys.exit(f"{option[:200]!r}: {done.returncode}\n{done.stderr[:1000]!r}")


if __name__ == "__main__":
    main()
