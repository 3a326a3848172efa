"""The fuzzer's `proofs` modules: functions with no loop or call, which
`riscw prove` judges for every input."""

import random
import re
from collections import Counter
from pathlib import Path

import control
import integers
import model
import rules
from builder import I32, Builder, Rule, Type, Value, listed
from judge import SELECTORS, Setup, ToolError, Verdict, call, first_error

FUNCTIONS = 8
HEADER = """\
target datalayout = "e-m:e-p:32:32-i64:64-n32-S128"
target triple = "riscv32-unknown-elf"
"""
VERDICT = re.compile(r"^(\S+) \(\w+\): (proved|wrong|undecided).*(?:\n  .*)*", re.M)
# A vector, a wide integer, a float, a call, a loop or a volatile load.
OUT_OF_SCOPE = re.compile(
    r"<\d| i(6[5-9]|[7-9]\d|\d{3})\b|half|float|double|\.same|loop|volatile|vscale"
)


class WithArguments(Builder):
    """Takes its inputs as arguments, so that the calling convention is proved."""

    def __init__(self, rng: random.Random, name: str) -> None:
        super().__init__(rng, name, "words", RULES)
        self.parameters = ["ptr %memory"]

    def width(self, lanes: int = 0) -> int:
        odd = self.chance(0.1)
        return self.rng.randint(2, 63) if odd else min(super().width(), 64)

    def input(self, ty: Type) -> Value:
        value = Value(ty, self.fresh())
        self.parameters.append(f"{ty} {control.extension(self, ty)} {value.name}")
        self.visible.append(value)
        return value


def unguarded(b: Builder, ty: Type) -> Value:
    """Poison for some inputs. A run could not tell which, but the prover can."""
    opcode = b.rng.choice([
        "add nsw", "add nuw", "sub nsw", "sub nuw", "or disjoint", "shl", "shl nuw",
        "shl nsw", "lshr", "lshr exact", "ashr", "ashr exact",
    ])
    y = integers.amount(b, ty) if "sh" in opcode and b.chance(0.7) else b.value(ty)
    return b.op(opcode, b.value(ty), y)


def memory(b: Builder, ty: Type) -> Value | None:
    """A load, perhaps after a store that overlaps it."""
    if ty.width % 8:
        return None
    near = b.rng.choice([0, 0, 2044, -2052, 4092])

    def place() -> str:
        offset = near + b.rng.choice([0, 0, 4, 4, 1, 2, 3])
        base = b.address("%memory", offset)
        if b.chance(0.2):
            base = b.address(base, b.leaf(I32), I32)
        return f"ptr {base}, align {min(4, offset & -offset or 4)}"

    if b.chance(0.4):
        b.do(f"store {b.operand(Type(b.rng.choice([8, 16, 32])))}, {place()}")
    return b.emit(ty, f"load {ty}, {place()}")


RULES: list[Rule] = [
    *2 * integers.COMMON, integers.extend_in_place, integers.against_constant,
    integers.overflow, integers.promised_cast, integers.intrinsic, unguarded, unguarded,
    memory, control.select, control.select, control.branch, control.switch,
    control.freeze,
]


def expression(rng: random.Random, name: str, attributes: str) -> str:
    b = WithArguments(rng, name)
    b.depth = rng.choice([2, 2, 3])
    # A value may be no more than an argument.
    while len(b.lines) == 1:
        result = b.value(b.type())
    returned = f"{control.extension(b, result.type)} {result.type}"
    head = f"define {returned} @{name}({listed(b.parameters)}) {attributes} {{"
    return "\n".join([head, *b.lines, f"  ret {result}\n}}\n"])


def shape(rng: random.Random, name: str, attributes: str) -> str:
    """One of shapes.py, which the combine rules rewrite."""
    while True:
        f = model.Function(rng, name)
        f.observe(*rules.results(rng.choice(rules.shapes_for(None, False)), f))
        body = "\n".join(f.lines)
        if not OUT_OF_SCOPE.search(body) and "@record" not in body:
            head = f"define void @{name}(ptr %in, ptr %out) {attributes} {{"
            return "\n".join([head, body, "  ret void\n}", *f.helpers, ""])


def functions(seed: int, level: str) -> dict[str, str]:
    rng = random.Random(seed)
    size = {"s": "optsize", "z": "optsize minsize"}.get(level, "")
    makers = [shape if i % 4 == 3 else expression for i in range(FUNCTIONS)]
    return {f"f{i}": make(rng, f"f{i}", size) for i, make in enumerate(makers)}


def judge(setup: Setup, made: dict[str, str], work: Path) -> tuple[Verdict, str]:
    """The verdict, and the IR to keep if it is a failure."""
    source, ir = work / "input.ll", "\n".join([HEADER, *made.values()])
    source.write_text(ir)
    counts: Counter[str] = Counter()
    for selector in SELECTORS:
        status, said = call(
            f"{setup.bin}/riscw", "prove", source, f"--isel={selector}",
            f"-O{setup.level}", f"--march={setup.march}", seconds=600,
        )
        verdicts = list(VERDICT.finditer(said))
        if "error:" in said:
            return Verdict("does not compile", selector, first_error(status, said)), ir
        if len(verdicts) != len(made):
            raise ToolError(f"riscw prove left out a function:\n{said}")
        for each in verdicts:
            if each[2] == "wrong":
                alone = HEADER + made[each[1]]
                return Verdict("wrong result", selector, each[0]), alone
        counts.update(each[2] for each in verdicts)
    return Verdict("passed", proved=counts["proved"], undecided=counts["undecided"]), ""
