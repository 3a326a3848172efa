"""Compiles each example with and without a trace, and compares the objects."""

import pathlib
import subprocess
import sys

folder, scratch = sys.argv[1:]
examples = sorted(pathlib.Path(folder).glob("*.c"))
assert examples


def output_of(*command):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout


headers = "/usr/lib/picolibc/riscv64-unknown-elf/include"
for example in examples:
    clang = ["clang", "--target=riscv32", "-march=rv32im", "-O2", "-g"]
    output_of(*clang, "-idirafter", headers, "-S", "-emit-llvm", example, "-o", scratch)
    for selector in "-global-isel=0", "-global-isel":
        llc = ["riscw-llc", scratch, selector, "-filetype=obj", "-o", "-"]
        plain = output_of(*llc)
        traced = output_of(*llc, f"-trace={scratch}.json")
        assert plain.startswith(b"\x7fELF") and plain == traced, (example, selector)
