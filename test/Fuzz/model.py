"""Writes a function of IR, and works out its results in Python as it goes.

No compiler has a part in the answers, so they share no compiler's faults. Each
value is known for several rounds of inputs, and a round with undefined
behaviour is left out.
"""

import operator

from meaning import (DIVISIONS, FLAGS, INTRINSICS, OPERATIONS, PREDICATES, SHIFTS,
                     SIGNED, UNARY, Type, Value, compute, signed)

ROUNDS = 24
# Shapes may read and write this many bytes at %in. The inputs follow them.
MEMORY = 64
FLOATS = {16: "half", 32: "float", 64: "double", 128: "fp128"}
WIDTHS = [1, 2, 3, 4, 7, 9, 17, 24, 31, 33, 48, 63, 65, 96, 127, 128]


class Function:
    """`void name(ptr %in, ptr %out)`, with the inputs and outputs of each round."""

    def __init__(self, rng, name):
        self.rng, self.name = rng, name
        self.lines, self.helpers, self.block = ["start:"], [], "start"
        self.records = [bytearray(rng.randbytes(MEMORY)) for _ in range(ROUNDS)]
        self.memory = [bytearray(record) for record in self.records]
        self.outputs = [[] for _ in range(ROUNDS)]
        self.undefined = set()
        self.hints = [0]
        self.earlier = []  # Results of one shape, which the next may build on.

    def chance(self, odds):
        return self.rng.random() < odds

    def pick(self, *choices):
        return self.rng.choice(choices)

    def type(self, vectors=True):
        width = self.pick(8, 16, 32, 32, 64)
        if self.chance(0.55):
            width = self.pick(*WIDTHS, self.rng.randint(1, 128))
        lanes = self.pick(1, 2, 2, 3, 4) if vectors and self.chance(0.12) else 0
        return Type(width, lanes)

    def number(self, width):
        """Mostly at an edge: of the type, of a word, or of a constant so far."""
        bit = 1 << self.rng.randrange(width)
        edge = 1 << self.pick(7, 8, 11, 15, 16, 31, 32, 63, 64, width - 1, width - 1)
        random = self.rng.getrandbits(width)
        number = self.pick(0, self.rng.randrange(12), bit, edge, random, random % bit,
                           self.pick(*self.hints) * self.pick(1, 1, 2, 3, random))
        number += self.pick(0, 0, 0, -1, 1)
        return (-number if self.chance(0.25) else number) % (1 << width)

    def emit(self, text):
        name = f"%v{len(self.lines)}"
        self.lines.append(f"  {name} = {text}")
        return name

    def define(self, ty, text, numbers):
        value = Value(ty, self.emit(text), list(numbers))
        # Many rules ask whether a value has other users.
        if self.chance(0.04):
            self.observe(value)
        return value

    def label(self, name):
        self.lines.append(f"{name}:")
        self.block = name

    def address(self, offset, base="%in"):
        return self.emit(f"getelementptr i8, ptr {base}, i32 {offset}")

    def constant(self, ty, *lanes):
        """Of the numbers given, which repeat, or else of any."""
        lanes = lanes or [self.number(ty.width) for _ in range(self.pick(1, ty.count))]
        lanes = [lanes[i % len(lanes)] % (1 << ty.width) for i in range(ty.count)]
        self.hints += lanes
        texts = [f"i{ty.width} {lane}" for lane in lanes]
        name = f"<{', '.join(texts)}>" if ty.lanes else str(lanes[0])
        return Value(ty, name, lanes * ROUNDS)

    def near(self, ty, number):
        """The constant that a rule wants, or one that it might take for it."""
        miss = number ^ 1 << self.pick(0, 1, 8, 32, 64, ty.width - 1)
        lanes = self.pick(*5 * [[number]], [miss], [number, miss])
        if self.chance(0.15 if ty.lanes else 0.02):
            return self.partly_poison(self.constant(ty, *lanes))
        if self.chance(0.06):
            other = self.constant(ty.of(self.type().width), *lanes)
            return self.resize(other, ty.width)
        constant = self.constant(ty, *lanes)
        return self.disguised(constant) if self.chance(0.15) else constant

    def disguised(self, constant):
        """The same bits, from a float or from behind a barrier to folding."""
        ty, real = constant.type, FLOATS.get(constant.type.width)
        if not real or self.chance(0.3):
            return self.define(ty, f"bitcast {constant} to {ty}", constant.numbers)
        real = f"<{ty.lanes} x {real}>" if ty.lanes else real
        text = f"bitcast {real} bitcast ({constant} to {real}) to {ty}"
        return self.define(ty, text, constant.numbers)

    def partly_poison(self, constant):
        ty, lanes = constant.type, constant.numbers[:constant.type.count]
        lanes[self.rng.randrange(ty.count)] = None
        gap = self.pick("poison", "undef")
        texts = [f"i{ty.width} {gap if lane is None else lane}" for lane in lanes]
        return Value(ty, f"<{', '.join(texts)}>" if ty.lanes else gap, lanes * ROUNDS)

    def ranged(self, ty):
        """An input whose load promises a range, which may wrap around."""
        top, size = 1 << ty.width, (ty.width + 31) // 32 * 4
        count = max(1, self.number(ty.width))
        low = self.pick(0, -(count // 2), self.number(ty.width)) % top
        numbers = [(low + self.pick(0, count - 1, self.rng.randrange(count))) % top
                   for _ in range(ROUNDS)]
        at = self.address(len(self.records[0]))
        for record, number in zip(self.records, numbers):
            record += number.to_bytes(size, "little")
        promise = f"!range !{{{ty} {low}, {ty} {(low + count) % top}}}"
        text = f"load {ty}, ptr {at}, align {self.pick(1, 4, 4, 4)}, {promise}"
        return self.define(ty, text, numbers)

    def input(self, ty):
        """Its register has other bits above it."""
        if ty.lanes:
            lanes = [self.input(Type(ty.width)) for _ in range(ty.lanes)]
            name = "poison"
            for i, lane in enumerate(lanes):
                name = self.emit(f"insertelement {ty} {name}, {lane}, i32 {i}")
            rounds = zip(*(lane.numbers for lane in lanes))
            return Value(ty, name, [number for each in rounds for number in each])
        size = (ty.width + 31) // 32 * 4
        at = self.address(len(self.records[0]))
        name = self.emit(f"load i{8 * size}, ptr {at}, align 4")
        if ty.width < 8 * size:
            name = self.emit(f"trunc i{8 * size} {name} to {ty}")
        numbers = [self.number(ty.width) for _ in range(ROUNDS)]
        for record, number in zip(self.records, numbers):
            above = self.rng.getrandbits(8 * size - ty.width) << ty.width
            record += (above | number).to_bytes(size, "little")
        return Value(ty, name, numbers)

    def any(self, ty):
        """An input, or now and then a value of which some bits are known."""
        earlier = [x for x in self.earlier if x.type.lanes == ty.lanes]
        if earlier and self.chance(0.5):
            return self.resize(self.pick(*earlier), ty.width)
        if self.chance(0.65):
            return self.input(ty)
        other = ty.of(self.type().width)
        return self.pick(
            lambda: self.resize(self.any(other), ty.width),
            lambda: self.resize(self.any(other), ty.width),
            lambda: self.resize(self.hidden(self.any(other)), ty.width),
            lambda: self.unary(self.pick(*UNARY), self.any(ty)),
            lambda: self.op(self.pick(*SHIFTS), self.any(ty), self.amount(ty)),
            lambda: self.op(self.pick(*OPERATIONS), self.any(ty), self.constant(ty)),
            lambda: self.op(self.pick("add", "sub", "mul", "xor", "smin", "umax"),
                            self.any(ty), self.any(ty)),
            lambda: self.select(self.input(ty.of(1)), self.any(ty), self.constant(ty)),
            lambda: self.phi(self.any(ty), self.pick(self.any, self.constant)(ty)),
            lambda: self.shuffled(ty) if ty.lanes else self.ranged(ty),
            lambda: self.shuffled(ty),
        )()

    def shuffled(self, ty):
        """Some lanes of two other vectors, or one lane as a scalar."""
        count = self.pick(2, 3, 4)
        x, y = self.any(Type(ty.width, count)), self.constant(Type(ty.width, count))
        picks = [self.rng.randrange(2 * count if ty.lanes else count)
                 for _ in range(ty.count)]
        numbers = [(x, y)[i // count].numbers[at * count + i % count]
                   for at in range(ROUNDS) for i in picks]
        if not ty.lanes:
            return self.define(ty, f"extractelement {x}, i32 {picks[0]}", numbers)
        lanes = self.constant(ty.of(32), *picks)
        return self.define(ty, f"shufflevector {x}, {y}, {lanes}", numbers)

    def amount(self, ty):
        amounts = [0, 1, ty.width // 2, ty.width - 1, self.rng.randrange(ty.width)]
        return self.near(ty, self.pick(*amounts) % ty.width)

    def op(self, op, x, y):
        """A binary operation, with a flag if that leaves enough to check."""
        ty = x.type
        pairs = list(zip(x.numbers, y.numbers))
        for i, (a, b) in enumerate(pairs if op in DIVISIONS else []):
            overflows = b == (1 << ty.width) - 1 and a in (None, 1 << ty.width - 1)
            if not b or op in SIGNED and overflows:
                self.undefined.add(i // ty.count)
        flag = self.pick(*FLAGS[op]) if op in FLAGS and self.chance(0.25) else ""
        numbers = [compute(op, ty.width, a, b, flag) for a, b in pairs]
        if numbers.count(None) > 0.8 * len(numbers):
            flag, numbers = "", [compute(op, ty.width, a, b) for a, b in pairs]
        if op in INTRINSICS:
            return self.define(ty, f"call {ty} @llvm.{op}({x}, {y})", numbers)
        return self.define(ty, f"{op} {flag} {x}, {y.name}", numbers)

    def lanewise(self, ty, text, rule, *values):
        lanes = zip(*(value.numbers for value in values))
        top = 1 << ty.width
        return self.define(ty, text, (None if None in x else rule(*x) % top
                                      for x in lanes))

    def unary(self, op, x):
        defined = ", i1 false" if op in ("abs", "ctlz", "cttz") else ""
        return self.lanewise(x.type, f"call {x.type} @llvm.{op}({x}{defined})",
                             lambda a: UNARY[op](a, x.type.width), x)

    def cast(self, op, x, ty):
        def rule(number):
            return signed(number, x.type.width) if op == "sext" else number

        return self.lanewise(ty, f"{op} {x} to {ty}", rule, x)

    def resize(self, x, width, extend=None):
        if width == x.type.width:
            return x
        op = "trunc" if width < x.type.width else extend or self.pick("zext", "sext")
        return self.cast(op, x, x.type.of(width))

    def compare(self, x, y, predicate=None):
        predicate = predicate or self.pick(*PREDICATES)

        def holds(*pair):
            if predicate.startswith("s"):
                pair = [signed(number, x.type.width) for number in pair]
            return getattr(operator, predicate[-2:])(*pair)

        text = f"icmp {predicate} {x}, {y.name}"
        return self.lanewise(x.type.of(1), text, holds, x, y)

    def chosen(self, condition, x, y):
        repeat = x.type.count // condition.type.count
        bits = [bit for bit in condition.numbers for _ in range(repeat)]
        return [None if bit is None else a if bit else b
                for bit, a, b in zip(bits, x.numbers, y.numbers)]

    def select(self, condition, x, y):
        text = f"select {condition}, {x}, {y}"
        return self.define(x.type, text, self.chosen(condition, x, y))

    def phi(self, x, y):
        condition, before = self.input(Type(1)), self.block
        side, join = f"side{len(self.lines)}", f"join{len(self.lines)}"
        self.lines.append(f"  br {condition}, label %{join}, label %{side}")
        self.label(side)
        self.emit("load volatile i8, ptr %in")
        self.lines.append(f"  br label %{join}")
        self.label(join)
        text = f"phi {x.type} [{x.name}, %{before}], [{y.name}, %{side}]"
        return self.define(x.type, text, self.chosen(condition, x, y))

    def loop(self, x, steps):
        """Three trips, in which x goes through each (operation, operand)."""
        ty, before, n = x.type, self.block, len(self.lines)
        self.lines.append(f"  br label %loop{n}")
        self.label(f"loop{n}")
        name = self.emit(f"phi {ty} [{x.name}, %{before}], [%last{n}, %loop{n}]")
        trips = self.emit(f"phi i32 [3, %{before}], [%left{n}, %loop{n}]")
        for op, y in steps[:-1]:
            name = self.emit(f"{op} {ty} {name}, {y.name}")
        self.lines += [f"  %last{n} = {steps[-1][0]} {ty} {name}, {steps[-1][1].name}",
                       f"  %left{n} = add i32 {trips}, -1"]
        again = self.emit(f"icmp ne i32 %left{n}, 0")
        self.lines.append(f"  br i1 {again}, label %loop{n}, label %done{n}")
        self.label(f"done{n}")
        numbers = x.numbers
        for op, y in 3 * steps:
            numbers = [compute(op, ty.width, *pair) for pair in zip(numbers, y.numbers)]
        return Value(ty, f"%last{n}", numbers)

    def hidden(self, x):
        """The same value, from a call that no rule sees through."""
        ty, name = x.type, f"@{self.name}.same{len(self.helpers)}"
        plain = ty.lanes or ty.pointer
        result = f"{'' if plain else self.pick('', 'zeroext', 'signext')} {ty}"
        body = f"{{ ret {ty} %x }}"
        self.helpers.append(f"define internal {result} {name}({ty} %x) {body}")
        return self.define(ty, f"call {result} {name}({x})", x.numbers)

    def load(self, size, offset, base="%in", align=None, volatile=False):
        align = align or min(offset & -offset or 16, self.pick(1, 4, 16, 16))
        at = self.address(offset, base) if offset else base
        text = f"load {'volatile ' * volatile}i{8 * size}, ptr {at}, align {align}"
        return self.define(Type(8 * size), text, (
            int.from_bytes(memory[offset:offset + size], "little")
            for memory in self.memory
        ))

    def store(self, x, offset, base="%in", align=1):
        size, at = x.type.width // 8, self.address(offset, base)
        self.lines.append(f"  store {x}, ptr {at}, align {align}")
        for i, (memory, number) in enumerate(zip(self.memory, x.numbers)):
            memory[offset:offset + size] = (number or 0).to_bytes(size, "little")
            if number is None:
                self.undefined.add(i)

    def observe(self, *values):
        """Each lane goes to %out, in whole words."""
        for x in values:
            ty, words = x.type, (x.type.width + 31) // 32
            for i in range(ty.count):
                lane = Type(ty.width, 0, ty.pointer)
                name = self.emit(f"extractelement {x}, i32 {i}") if ty.lanes else x.name
                if ty.width % 32:
                    name = self.emit(f"zext {lane} {name} to i{32 * words}")
                    lane = Type(32 * words)
                at = self.address(4 * len(self.outputs[0]), "%out")
                self.lines.append(f"  store {lane} {name}, ptr {at}, align 4")
                for output, number in zip(self.outputs, x.numbers[i::ty.count]):
                    output += [number and number >> 32 * word & 0xffffffff
                               for word in range(words)]

    def text(self, attributes):
        """The function, and a `struct answers` for Inputs/driver.c."""
        rounds = [i for i in range(ROUNDS) if i not in self.undefined]
        words = [len(rounds), len(self.records[0]) // 4, len(self.outputs[0])]
        table = b"".join(word.to_bytes(4, "little") for word in words)
        for i in rounds:
            table += self.records[i]
            for word in self.outputs[i]:
                checked = 0 if word is None else 1 << 32 | word
                table += checked.to_bytes(8, "little")
        table += self.name.encode() + b"\0"
        data = f'[{len(table)} x i8] c"\\' + table.hex("\\") + '"'
        return "\n".join([
            f"@{self.name}.answers = internal constant {data}, align 4",
            f"define internal void @{self.name}(ptr %in, ptr %out) {attributes} {{",
            *self.lines, "  ret void\n}", *self.helpers, "",
        ])
