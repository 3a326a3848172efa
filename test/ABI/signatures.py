"""Checks that code from four compilers can call code from each of them.

Writes one C file of random signatures, with a caller and a callee for each.
Every compiler builds it under a prefix of its own, and the four objects are
linked into one program, in which each caller calls all four callees.
"""

import argparse
import random
import subprocess
import sys
import tempfile
from pathlib import Path

COMPILERS = ["dag", "global", "upstream", "gcc"]
PROMOTED = ["int", "unsigned", "long long", "double", "long double", "void *"]
COMPLEX = ["_Complex float", "_Complex double", "_Complex long double"]
NARROW = ["_Bool", "signed char", "unsigned char", "short", "unsigned short", "float"]
SCALARS = PROMOTED + COMPLEX + NARROW


class Generator:
    """A type is its name. `leaves` has the path and type of each scalar in it."""

    def __init__(self, seed):
        self.random = random.Random(seed)
        self.leaves = {name: [("", name)] for name in SCALARS}
        self.lines = []

    def aggregate(self, depth=0):
        pick = self.random
        kind = pick.choice(["struct", "struct", "struct", "union"])
        members, leaves = [], []
        for index in range(pick.choice([0, 1, 1, 1, 2, 2, 2, 3, 5])):
            if depth < 2 and pick.random() < 0.15:
                member = self.aggregate(depth + 1)
            else:
                member = pick.choice(SCALARS + NARROW * 2)
            length = pick.choice([0, 0, 0, 0, 1, 2, 3, 7]) if member in SCALARS else 0
            members.append(f"{member} m{index}{f'[{length}]' if length else ''};")
            found = [
                (f".m{index}{element}{path}", scalar)
                for element in [f"[{i}]" for i in range(length)] or [""]
                for path, scalar in self.leaves[member]
            ]
            leaves = leaves + found if kind == "struct" else max(leaves, found, key=len)
        layout = pick.choice(
            [""] * 8 + ["packed", "packed", "aligned(8)", "aligned(16)", "aligned(32)"]
        )
        # On the stack GCC aligns even an empty struct, which clang leaves out.
        if not leaves:
            layout = ""
        name = f"{kind} T{len(self.leaves)}"
        self.leaves[name] = leaves
        self.lines.append(
            f"{name} {{ {' '.join(members)} }} __attribute__(({layout}));"
        )
        return name

    def any_type(self, scalars):
        if self.random.random() < 0.35:
            return self.aggregate()
        return self.random.choice(scalars + ["long long", "double"])

    def constant(self, scalar):
        if scalar in COMPLEX:
            part = scalar.removeprefix("_Complex ")
            return f"__builtin_complex({self.constant(part)}, {self.constant(part)})"
        if scalar == "_Bool":
            return str(self.random.getrandbits(1))
        if scalar in ("float", "double", "long double"):
            return f"({scalar})0x1.{self.random.getrandbits(112):028x}p3L"
        bits = self.random.choice([self.random.getrandbits(64), 2**64 - 1, 0x80008080])
        return f"({scalar}){'(unsigned)' if '*' in scalar else ''}{bits:#x}ull"

    def value(self, name, kind):
        """Code that defines a variable, and code that checks it."""
        parts = [(name + path, self.constant(s)) for path, s in self.leaves[kind]]
        return (
            f"{kind} {name};" + "".join(f" {a} = {b};" for a, b in parts),
            "".join(f" CHECK({a} == {b});" for a, b in parts),
        )

    def signature(self, number):
        pick = self.random
        # Leading words bring the other arguments to the last registers.
        named = ["int"] * pick.choice([0, 0, 1, 5, 6, 7, 7, 8])
        named += [self.any_type(SCALARS) for _ in range(pick.randint(0, 5))]
        unnamed = []
        if pick.random() < 0.4:
            named.append("int")
            unnamed = [
                self.any_type(PROMOTED + COMPLEX) for _ in range(pick.randint(1, 7))
            ]
        result = self.any_type(SCALARS)
        values = [self.value(f"a{i}", kind) for i, kind in enumerate(named + unnamed)]
        make_result, check_result = self.value("r", result)

        parameters = [f"{kind} a{i}" for i, kind in enumerate(named)]
        parameters = ", ".join(parameters + ["..."] * bool(unnamed)) or "void"
        out = self.lines
        out.append(f"typedef {result} F{number}({parameters});")
        out.append(f"{result} MINE(callee{number})({parameters}) {{")
        if unnamed:
            out.append(f"  va_list list; va_start(list, a{len(named) - 1});")
            for i, kind in enumerate(unnamed, len(named)):
                out.append(f"  {kind} a{i} = va_arg(list, {kind});")
            out.append("  va_end(list);")
        out += [check for _, check in values]
        out.append(f"  CLOBBER(); {make_result} return r;\n}}")

        out.append(f"F{number} ALL(callee{number});")
        out.append(f"static void caller{number}(int callee) {{")
        out.append(f"  static F{number} *const all[] = {{ALL(callee{number})}};")
        out += [make for make, _ in values]
        arguments = ", ".join(f"a{i}" for i in range(len(values)))
        out.append(f"  {result} r = all[callee]({arguments});")
        out.append(check_result + "\n}")

    def program(self, count):
        for number in range(count):
            self.signature(number)
        callers = ", ".join(f"caller{number}" for number in range(count))
        self.lines.append(f"void (*const MINE(callers)[])(int) = {{{callers}, 0}};")
        return '#include "abi.h"\n' + "\n".join(self.lines) + "\n"


def run(*command):
    words = [str(word) for word in command]
    if subprocess.run(words).returncode != 0:
        sys.exit("FAILED: " + " ".join(words))


def check(seed, count, level, work):
    inputs = Path(__file__).resolve().parent / "Inputs"
    source = work / f"seed{seed}.c"
    source.write_text(Generator(seed).program(count))
    objects = [work / f"{name}.o" for name in COMPILERS]
    for name, code in zip(COMPILERS, objects):
        common = [source, level, f"-I{inputs}", f"-DCOMPILER={name}", "-c", "-o", code]
        machine = ["-march=rv32im", "-mabi=ilp32", "-ffreestanding", "-w"]
        if name == "gcc":
            run("riscv64-unknown-elf-gcc", *machine, "-Wno-psabi", *common)
        elif name == "upstream":
            run("clang", "--target=riscv32-unknown-elf", *machine, *common)
        else:
            run("riscw", "build", f"--isel={name}", *common)
    print(f"seed {seed} at {level}: ", end="", flush=True)
    run("riscw", "run", inputs / "main.c", inputs / "guard.s", *objects)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first", type=int, default=1, help="the first seed")
    parser.add_argument("--seeds", type=int, default=2, help="odd ones use -O2")
    parser.add_argument("--count", type=int, default=25, help="signatures a seed")
    parser.add_argument("--keep", type=Path, help="keep the sources here")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as temporary:
        work = options.keep or Path(temporary)
        work.mkdir(parents=True, exist_ok=True)
        for seed in range(options.first, options.first + options.seeds):
            check(seed, options.count, "-O2" if seed % 2 else "-O0", work)


if __name__ == "__main__":
    main()
