"""Builds one program with one backend, runs it, and measures it."""

import bisect
import hashlib
import json
import os
import shutil
import subprocess
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from elf import Elf

HERE = Path(__file__).resolve().parent
OURS = ["dag", "global"]
BASE = "llvm-dag"
TITLES = {
    "dag": "RISCW DAG",
    "global": "RISCW GISel",
    BASE: "LLVM DAG",
    "llvm-global": "LLVM GISel",
    "gcc": "GCC",
}
LIBRARIES = "(libraries)"
HEADERS = ["jsmn.h", "qoi.h", "stb", "uthash.h", "xxhash.h"]
PICOLIBC = "/usr/lib/picolibc/riscv64-unknown-elf/include"

# One measurement, as it is stored: see tutorials/reference/benchmark.md.
Result = dict[str, Any]
# One level's measurements, by program and then by backend.
Results = dict[str, dict[str, Result]]


class Failure(Exception):
    """A tool or a program did not succeed."""


def complete(*command: str | Path) -> subprocess.CompletedProcess[str]:
    try:
        done = subprocess.run(
            command, capture_output=True, text=True, errors="replace", timeout=300
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise Failure(str(error)) from error
    if done.returncode:
        name = Path(command[0]).name
        raise Failure(f"{name} exited with {done.returncode}: {done.stderr[:400]}")
    return done


def call(*command: str | Path) -> str:
    """Runs a command, and returns what it wrote to standard error."""
    return complete(*command).stderr


def output_of(*command: str | Path) -> str:
    return complete(*command).stdout


def digest(*parts: bytes | str) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:20]


def stamp(tool: str) -> str:
    """Changes when a tool is upgraded."""
    path = shutil.which(tool)
    return str(os.stat(path).st_mtime) if path else ""


@dataclass
class Bench:
    bin: Path
    work: Path
    llc_flags: list[str]

    def __post_init__(self) -> None:
        self.riscw = self.bin / "riscw"
        self.llc = shutil.which("llc-22") or "llc"
        self.gcc = "riscv64-unknown-elf-gcc"
        for folder in "cache", "include":
            (self.work / folder).mkdir(parents=True, exist_ok=True)
        # The host's other headers must stay out of sight.
        for header in HEADERS:
            link = self.work / "include" / header
            if not link.is_symlink():
                link.symlink_to(Path("/usr/include") / header)
        self.includes = [f"-I{self.work / 'include'}", f"-I{HERE / 'Inputs'}"]
        # Results are reused only while the tools and the runtime are the same.
        runtime = self.bin.parent / "share/riscw/runtime"
        self.context = digest(
            *map(stamp, [self.llc, self.gcc]),
            *(file.read_bytes() for file in sorted(runtime.glob("*.[al]*"))),
            (HERE / "Inputs/bench.h").read_bytes(),
        )
        # Cycles also depend on the scheduling model, which is part of riscw.
        self.model = hashlib.sha256(self.riscw.read_bytes()).hexdigest()

    def folder(self, source: Path, level: str) -> Path:
        return self.work / f"O{level}" / source.stem

    def ir(self, source: Path, level: str) -> Path:
        return self.folder(source, level) / "input.ll"

    def backend(self, name: str) -> list[str]:
        """The command that compiles IR. Size levels are marked in the IR."""
        command = [str(self.bin / "riscw-llc"), *self.llc_flags]
        if name not in OURS:
            command = [self.llc, "-mtriple=riscv32", "-mattr=+m,+relax"]
        if name.endswith("global"):
            command += ["-global-isel", "-global-isel-abort=1"]
        return [*command, "-O2"]

    def prepare(self, source: Path, level: str) -> None:
        """Makes the IR. If it is stale, all that was made from it goes too."""
        folder = self.folder(source, level)
        key = folder / ("key-" + digest(self.context, source.read_bytes()))
        if not key.exists():
            shutil.rmtree(folder, ignore_errors=True)
            folder.mkdir(parents=True)
            call(self.riscw, "build", "-emit-llvm", f"-O{level}", *self.includes,
                 source, "-o", self.ir(source, level))
            key.touch()

    def compile(self, source: Path, level: str, name: str, suffix: str) -> Path:
        output = self.folder(source, level) / f"{name}.{suffix}"
        if name == "gcc":
            call(self.gcc, "-march=rv32im", "-mabi=ilp32", f"-O{level}",
                 "-isystem", PICOLIBC, *self.includes,
                 "-c" if suffix == "o" else "-S", source, "-o", output)
        else:
            kind = "obj" if suffix == "o" else "asm"
            call(*self.backend(name), f"-filetype={kind}", self.ir(source, level),
                 "-o", output)
        return output

    def measure(self, source: Path, level: str, name: str, listing: bool) -> Result:
        """Never raises: a failure is a result that has only an "error"."""
        folder = self.folder(source, level)
        code, assembly = folder / f"{name}.o", folder / f"{name}.s"
        failed = folder / f"{name}.failed"
        if failed.exists():
            return {"error": failed.read_text()}
        try:
            if name in OURS or not code.exists():
                before = code.read_bytes() if code.exists() else b""
                if self.compile(source, level, name, "o").read_bytes() != before:
                    assembly.unlink(missing_ok=True)
            if listing and not assembly.exists():
                self.compile(source, level, name, "s")
        except Failure as failure:
            error = f"no code: {failure}"
            if name == "llvm-global":
                failed.write_text(error)
            return {"error": error}
        try:
            return self.run(code)
        except Failure as failure:
            return {"error": f"wrong: {failure}"}

    def run(self, code: Path) -> Result:
        """Links and runs an object, unless the very same one has been run."""
        key = digest(self.context, self.model, code.read_bytes())
        saved = self.work / "cache" / key
        if saved.exists():
            return dict(json.loads(saved.read_text()))

        # The file's name becomes argv[0], so it is the same for all.
        program = code.with_suffix(".run") / "program"
        program.parent.mkdir(exist_ok=True)
        call(self.riscw, "build", code, "-o", program)
        own = {name for _, _, name in Elf(code).functions()}
        # The object is linked first, so of two namesakes the first is its own.
        functions = []
        for address, size, name in Elf(program).functions():
            functions.append((address, size, name if name in own else LIBRARIES))
            own.discard(name)
        counts, cycles = self.count_by_function(program, functions)
        sizes = {name: size for _, size, name in functions if name != LIBRARIES}
        result = {
            "instructions": sum(counts.values()),
            "cycles": sum(cycles.values()),
            "size": sum(sizes.values()),
            "rodata": Elf(code).read_only_bytes(),
            "sizes": sizes,
            "profile": counts,
            "cycle_profile": cycles,
        }
        partial = code.with_suffix(".json")
        partial.write_text(json.dumps(result))
        partial.replace(saved)
        return result

    def count_by_function(
        self, program: Path, functions: list[tuple[int, int, str]],
        machine: Sequence[str] = (), arguments: Sequence[str] = (),
    ) -> tuple[Counter[str], Counter[str]]:
        """Runs a program once, for each function's instructions and cycles."""
        lines = program.with_suffix(".counts")
        call(self.riscw, "run", "--cycles", f"--count-by-address={lines}", *machine,
             program, "--", *arguments)
        starts = [address for address, _, _ in functions]
        counts: Counter[str] = Counter()
        cycles: Counter[str] = Counter()
        for line in lines.read_text().splitlines():
            address, count, spent = (int(word, 0) for word in line.split())
            start, size, name = functions[bisect.bisect(starts, address) - 1]
            if not start <= address < start + size:
                name = LIBRARIES
            counts[name] += count
            cycles[name] += spent
        return counts, cycles
