"""Rules for any type: decisions, loops, calls, aggregates and memory."""

from builder import I1, I32, Builder, Rule, Type, Value, const, listed
from integers import condition


def select(b: Builder, ty: Type) -> Value:
    truth = condition(b, ty if b.chance(0.7) else ty.lane)
    # The arms are often what was just compared, or zero.
    arms = [b.operand(ty), b.rng.choice([b.leaf, b.operand, b.operand])(ty)]
    if b.chance(0.2):
        arms[0] = const(ty, 0)
    b.rng.shuffle(arms)
    return b.select(truth, *arms)


def join(b: Builder, ty: Type, blocks: list[str], end: str, edges: list[str]) -> Value:
    for block in blocks:
        b.start(block)
        with b.scope():
            value = b.operand(ty)
        edges.append(f"[{value.name}, %{b.block}]")
        b.do(f"br label %{end}")
    b.start(end)
    return b.emit(ty, f"phi {ty} {listed(edges)}")


def branch(b: Builder, ty: Type) -> Value:
    yes, no, end = b.fresh("b"), b.fresh("b"), b.fresh("b")
    truth = condition(b, ty.lane)
    if b.chance(0.3):
        truth = b.op(b.pick("and or"), truth, condition(b, ty.lane))
    if b.chance(0.5):
        b.do(f"br {truth}, label %{yes}, label %{no}")
        return join(b, ty, [yes, no], end, [])
    otherwise = b.operand(ty)
    b.do(f"br {truth}, label %{yes}, label %{end}")
    return join(b, ty, [yes], end, [f"[{otherwise.name}, %{b.block}]"])


def switch(b: Builder, ty: Type) -> Value | None:
    if b.chance(0.5):
        return None
    key, direct = b.value(Type(b.width())), b.operand(ty)
    width = key.type.width
    first, dense = b.number(width), b.chance(0.7)
    numbers = [
        first + b.rng.randrange(12) if dense else b.number(width)
        for _ in range(b.rng.randint(1, 12))
    ]
    b.hints += numbers
    blocks, end = [b.fresh("b") for _ in range(b.rng.randint(1, 4))], b.fresh("b")
    cases = {const(key.type, n): b.rng.choice(blocks + [end]) for n in numbers}
    table = " ".join(f"{case}, label %{to}" for case, to in cases.items())
    b.do(f"switch {key}, label %{blocks[0]} [{table}]")
    # The phi names this block once for each case that goes straight to it.
    edges = [f"[{direct.name}, %{b.block}]" for to in cases.values() if to == end]
    b.depth -= 1
    result = join(b, ty, blocks, end, edges)
    b.depth += 1
    return result


def loop(b: Builder, ty: Type) -> Value:
    """What is known of the first value need not hold for the later ones."""
    first = b.operand(ty)
    counter = Type(b.rng.choice([8, 16, 32, 32, 64]))
    start, step = b.number(counter.width), b.rng.choice([1, 1, -1, 4, -3])
    trips = b.op("add", b.op("and", b.leaf(counter), 3), 1)
    stop = b.op("add", b.op("mul", trips, step), start)
    before, body, end = b.block, b.fresh("b"), b.fresh("b")
    b.do(f"br label %{body}")
    b.start(body)
    phis_at = len(b.lines)
    count, carried = Value(counter, b.fresh()), Value(ty, b.fresh())
    b.visible += [count, carried]
    following = b.value(ty)
    if b.chance(0.6):
        opcodes = "fadd fmul" if ty.is_float else "add sub xor or and mul"
        following = b.op(b.pick(opcodes), carried, following)
    counted = b.op("add", count, step)
    b.do(f"br {b.op('icmp ne', counted, stop)}, label %{body}, label %{end}")
    b.lines[phis_at:phis_at] = [
        f"  {phi.name} = phi {phi.type} [{x.name}, %{before}], [{y.name}, %{b.block}]"
        for phi, x, y in [
            (count, const(counter, start), counted), (carried, first, following)
        ]
    ]
    b.start(end)
    return b.rng.choice([carried, following])


def extension(b: Builder, ty: Type) -> str:
    if ty.lanes or ty.is_float or ty.width > 32:
        return ""
    return b.rng.choice(["", "signext", "zeroext"])


def call(b: Builder, ty: Type) -> Value:
    """The callee works on its arguments, of which some are on the stack."""
    args = [b.constant(b.type()) for _ in range(b.rng.choice([0, 2, 8]))]
    args += [b.value(ty), b.leaf(b.type())]
    b.rng.shuffle(args)
    kinds = [f"{arg.type} {extension(b, arg.type)}" for arg in args]
    head = f"{extension(b, ty)} {ty} @{b.fresh(b.name + '.')}"

    caller = b.lines, b.visible, b.block
    b.visible = [Value(arg.type, b.fresh()) for arg in args]
    params = listed(f"{kind} {param.name}" for kind, param in zip(kinds, b.visible))
    b.lines = []
    b.start("entry")
    b.observe(b.rng.choice(b.visible))
    b.do(f"ret {b.value(ty)}")
    b.helpers.append(f"define internal {head}({params}, ptr %in, ptr %out) {{")
    b.helpers += b.lines + ["}"]
    b.lines, b.visible, b.block = caller

    given = listed(f"{kind} {arg.name}" for kind, arg in zip(kinds, args))
    return b.emit(ty, f"call {head}({given}, ptr %in, ptr %out)")


def aggregate(b: Builder, ty: Type) -> Value:
    """A struct goes through a select, a phi, a call or memory."""
    other = b.type()
    whole = b.rng.choice(["{%s}", "<{%s}>"]) % f"{other}, [2 x {ty}]"
    made = b.define(f"insertvalue {whole} zeroinitializer, {b.leaf(other)}, 0")
    made = b.define(f"insertvalue {whole} {made}, {b.value(ty)}, 1, 1")
    way = b.pick("select phi call memory")
    # Upstream garbles a struct argument with a member passed by reference.
    if way == "call" and any(t.lanes or t.width > 64 for t in (ty, other)):
        way = "call" if b.chance(0.1) else "phi"
    if way == "select":
        made = b.define(f"select {b.leaf(I1)}, {whole} {made}, {whole} zeroinitializer")
    elif way == "phi":
        truth, before, side, end = b.leaf(I1), b.block, b.fresh("b"), b.fresh("b")
        b.do(f"br {truth}, label %{side}, label %{end}")
        b.start(side)
        b.do(f"br label %{end}")
        b.start(end)
        made = b.define(f"phi {whole} [{made}, %{before}], [zeroinitializer, %{side}]")
    elif way == "call":
        head = f"{whole} @{b.fresh(b.name + '.')}"
        b.helpers.append(f"define internal {head}({whole} %x) {{\n  ret {whole} %x\n}}")
        made = b.define(f"call {head}({whole} {made})")
    else:
        slot = local(b, whole)
        b.do(f"store {whole} {made}, ptr {slot}")
        made = b.define(f"load volatile {whole}, ptr {slot}")
    b.observe(b.emit(other, f"extractvalue {whole} {made}, 0"))
    return b.emit(ty, f"extractvalue {whole} {made}, 1, 1")


def local(b: Builder, kind: str) -> str:
    slot = b.fresh()
    b.lines[0] += f"\n  {slot} = alloca {kind}"
    return slot


def spill(b: Builder, ty: Type) -> Value:
    """Through the stack, at any alignment, in a frame that may be large."""
    value, align = b.value(ty), b.rng.choice([1, 2, 4, 16])
    offset = align * b.rng.choice([0, 1, 3, 2040 // align, 2048 // align])
    where = b.address(local(b, f"[{offset + 64} x i8], align {align}"), offset)
    b.do(f"store {value}, ptr {where}, align {align}")
    return b.emit(ty, f"load volatile {ty}, ptr {where}, align {align}")


def memory(b: Builder, ty: Type) -> Value | None:
    """Loads and stores that overlap, around the end of an immediate's range."""
    if ty.width % 8 or ty.is_float:
        return None
    align, base = b.arena, f"@arena{b.arena}"
    if b.chance(0.5):
        unit = Type(8 * min(align, 4) * b.rng.choice([1, 2]))
        base = b.address(base, b.op("ashr", b.value(I32), 27), unit)
        align = min(align, 4)
    elif b.chance(0.3):
        other = b.address(base, 16 * b.rng.choice([1, -1, 64]))
        base = b.define(f"select {condition(b, I32)}, ptr {base}, ptr {other}")
    near = b.rng.choice([0, 0, 2040, 2048, -2048, -2056, 4088, -4096])

    def place() -> str:
        offset = near + b.rng.choice([0, 0, 4, 4, 8, -4, 1, 2, 3, 6, 7])
        known = min(align, offset & -offset or align)
        return f"ptr {b.address(base, offset)}, align {known}"

    def load() -> Value:
        return b.emit(ty, f"load {'volatile ' * b.chance(0.1)}{ty}, {place()}")

    result = load()
    for _ in range(b.rng.choice([0, 0, 1, 2])):
        stored = b.operand(b.rng.choice([ty, Type(b.rng.choice([8, 16, 32, 64]))]))
        b.do(f"store {stored}, {place()}")
    return b.op(b.pick("xor add"), result, load()) if b.chance(0.5) else result


def address_bits(b: Builder, ty: Type) -> Value | None:
    """Alignment says what the low bits are. The high ones vary with the link."""
    if ty.lanes or ty.is_float:
        return None
    where = b.address(f"@arena{b.arena}", b.operand(I32))
    bits = b.op(b.pick("or xor add"), b.emit(I32, f"ptrtoint ptr {where} to i32"),
                b.rng.randrange(32))
    return b.resize(b.op("and", bits, 4095), ty)


def freeze(b: Builder, ty: Type) -> Value:
    return b.emit(ty, f"freeze {b.value(ty)}")


RULES: list[Rule] = [
    select, select, select, branch, branch, switch, loop, loop, call, aggregate,
    spill, memory, memory, memory, address_bits, freeze,
]
