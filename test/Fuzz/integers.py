"""Rules that make integers, and vectors of them. None lets poison out."""

from builder import I32, Builder, Rule, Type, Value, const

PREDICATES = "eq ne ult ule ugt uge slt sle sgt sge"
FLOAT_PREDICATES = "oeq ogt oge olt ole one ord ueq ugt uge ult ule une uno true false"


def arithmetic(b: Builder, ty: Type) -> Value:
    x, y = b.value(ty), b.operand(ty)
    x, y = (y, x) if b.chance(0.15) else (x, y)
    return b.op(b.pick("add add sub mul and and and or xor"), x, y)


def amount(b: Builder, ty: Type) -> Value:
    """A shift amount, below the width."""
    width = ty.width
    if b.chance(0.65):
        usual = [1, 8, 16, 24, 31, 32, width - 1, width - 8, width - 16]
        choices = b.rng.choice([usual, list(range(width))])
        return b.each_lane(ty, lambda: b.rng.choice(choices) % width)
    mask = (1 << width.bit_length() - 1) - 1
    if b.chance(0.2):
        return b.call(ty, "umin", b.value(ty), const(ty, width - 1))
    return b.op("and", b.value(ty), mask & b.rng.choice([-1, -1, b.number(8)]))


def shift(b: Builder, ty: Type) -> Value:
    x = b.constant(ty) if b.chance(0.1) else b.value(ty)
    return b.op(b.pick("shl lshr ashr"), x, amount(b, ty))


def field(b: Builder, ty: Type) -> Value:
    """A run of shifts and masks, as for a bit-field."""
    x, by = b.value(ty), amount(b, ty)
    for _ in range(b.rng.randint(2, 3)):
        if b.chance(0.35):
            ones = (1 << b.rng.randint(1, ty.width)) - 1
            mask = ones << b.rng.choice([0, b.rng.randrange(ty.width)])
            x = b.op(b.pick("and and and or xor"), x, b.rng.choice([mask, mask, ~mask]))
        else:
            x = b.op(b.pick("shl lshr ashr"), x, by if b.chance(0.4) else amount(b, ty))
    return x


def resize(b: Builder, ty: Type) -> Value:
    return b.resize(b.value(ty.ints(b.width(ty.lanes))), ty, b.pick("zext sext"))


def extend_in_place(b: Builder, ty: Type) -> Value:
    other = b.resize(b.value(ty), ty.ints(b.width(ty.lanes)))
    return b.resize(other, ty, b.pick("zext sext"))


def high_product(b: Builder, ty: Type) -> Value | None:
    if ty.bits > 64:
        return None
    wide = ty.ints(2 * ty.width)
    x = b.resize(b.value(ty), wide, b.pick("zext sext"))
    y = b.resize(b.operand(ty), wide, b.pick("zext sext"))
    return b.resize(b.op("lshr", b.op("mul", x, y), ty.width), ty)


def condition(b: Builder, ty: Type) -> Value:
    """A truth value for each lane of ty, often about values of that type."""
    if b.chance(0.2):
        return b.value(ty.ints(1))
    if ty.is_float or (b.theme == "floats" and b.chance(0.5)):
        ty = ty if ty.is_float else b.float_type(ty.lanes)
        predicate = b.pick(FLOAT_PREDICATES)
        return b.op(f"fcmp {predicate}", b.value(ty), b.operand(ty))
    if b.chance(0.4):
        ty = ty.ints(b.width(ty.lanes))
    x, y = b.value(ty), const(ty, 0) if b.chance(0.2) else b.operand(ty)
    x, y = (y, x) if b.chance(0.1) else (x, y)
    return b.op(f"icmp {b.pick(PREDICATES)}", x, y)


def compare(b: Builder, ty: Type) -> Value:
    truth = condition(b, ty.ints(b.width(ty.lanes)))
    if b.chance(0.25):
        other = condition(b, ty) if b.chance(0.7) else const(truth.type, 1)
        truth = b.op(b.pick("and or xor"), truth, other)
    return b.resize(truth, ty, b.pick("zext sext"))


def with_constant(b: Builder, ty: Type) -> Value:
    return b.op(b.pick("add add sub mul and and or xor"), b.value(ty), b.constant(ty))


def against_constant(b: Builder, ty: Type) -> Value:
    truth = b.op(f"icmp {b.pick(PREDICATES)}", b.value(ty), b.constant(ty))
    if b.chance(0.5):
        return b.resize(truth, ty, b.pick("zext sext"))
    return b.select(truth, b.operand(ty), b.operand(ty))


def divide(b: Builder, ty: Type) -> Value | None:
    if ty.width < 3 or (ty.width > 64 and b.chance(0.7)):
        return None
    opcode, x = b.pick("udiv sdiv urem srem"), b.value(ty)
    if b.chance(0.6):
        def divisor() -> int:
            number = b.number(ty.width)
            return number if (number + 1) % (1 << ty.width) > 1 else 3

        return b.op(opcode, x, b.each_lane(ty, divisor))
    y = b.value(ty)
    unsafe = b.op("icmp eq", y, 0)
    if opcode[0] == "s":
        lowest = b.op("icmp eq", x, 1 << ty.width - 1)
        unsafe = b.op("or", unsafe, b.op("and", lowest, b.op("icmp eq", y, -1)))
    return b.op(opcode, x, b.select(unsafe, const(ty, 1), y))


def overflow(b: Builder, ty: Type) -> Value:
    """The result, the flag alone, or both."""
    name = b.pick("sadd uadd ssub usub smul umul") + ".with.overflow"
    result, flag = b.pair([ty, ty.ints(1)], name, b.value(ty), b.operand(ty))
    if b.chance(0.4):
        return b.resize(flag, ty)
    return result if b.chance(0.3) else b.select(flag, b.constant(ty), result)


def promise(b: Builder, ty: Type) -> Value:
    """An operation with a flag. Where the flag would be false, either the result
    is dropped or the first operand is replaced."""
    x, y = b.value(ty), b.operand(ty)
    opcode = b.pick("add sub mul or shl lshr ashr")
    if opcode == "or":
        broken, opcode = b.op("icmp ne", b.op("and", x, y), 0), "or disjoint"
    elif "sh" in opcode:
        y = amount(b, ty)
        undo = b.pick("lshr ashr") if opcode == "shl" else "shl"
        broken = b.op("icmp ne", b.op(undo, b.op(opcode, x, y), y), x)
        opcode += {"lshr": " nuw", "ashr": " nsw", "shl": " exact"}[undo]
    else:
        sign = b.pick("s u")
        broken = b.pair([ty, ty.ints(1)], f"{sign}{opcode}.with.overflow", x, y)[1]
        opcode += f" n{sign}w"
    if b.chance(0.3):
        return b.select(broken, b.constant(ty), b.op(opcode, x, y))
    return b.op(opcode, b.select(broken, y if "sub" in opcode else const(ty, 0), x), y)


def promised_cast(b: Builder, ty: Type) -> Value:
    x = b.value(ty.ints(b.width(ty.lanes)))
    if x.type.width <= ty.width:
        return b.cast("zext nneg", b.call(x.type, "smax", x, const(x.type, 0)), ty)
    flag, right = b.rng.choice([("nuw", "lshr"), ("nsw", "ashr")])
    return b.cast(f"trunc {flag}", b.op(right, x, x.type.width - ty.width), ty)


def intrinsic(b: Builder, ty: Type) -> Value | None:
    name = b.pick(
        "smin smax umin umax abs sadd.sat uadd.sat ssub.sat usub.sat sshl.sat "
        "ushl.sat ctpop ctlz cttz bswap bitreverse fshl fshr scmp ucmp"
    )
    if (name == "bswap" and ty.width % 16) or ("cmp" in name and ty.width < 2):
        return None
    if "cmp" in name:
        other = ty.ints(b.width(ty.lanes))
        return b.call(ty, name, b.value(other), b.operand(other))
    x = b.value(ty)
    if name in ("ctlz", "cttz") and b.chance(0.4):
        count = b.call(ty, name, x, "i1 true")
        return b.select(b.op("icmp eq", x, 0), b.constant(ty), count)
    if name in ("abs", "ctlz", "cttz"):
        return b.call(ty, name, x, "i1 false")
    if name in ("ctpop", "bswap", "bitreverse"):
        return b.call(ty, name, x)
    if "fsh" in name:
        return b.call(ty, name, x, x if b.chance(0.5) else b.operand(ty), b.operand(ty))
    return b.call(ty, name, x, amount(b, ty) if "shl" in name else b.operand(ty))


def fixed_point(b: Builder, ty: Type) -> Value | None:
    """The rounding is unspecified, so operands are such that there is none."""
    if b.theme == "words" or ty.width not in (8, 16, 24, 32, 64) or ty.lanes > 2:
        return None
    sign, scale = b.pick("s u"), b.rng.randrange(ty.width - 1)
    x, y = b.value(ty), b.operand(ty)
    if b.chance(0.6):
        if sign == "u":
            # Past this, upstream is wrong at every level: see Run/fixed-point.ll.
            scale = min(scale, 32)
        name, x = "mul.fix.sat", b.op("shl", x, scale // 2)
        y = b.op("shl", y, scale - scale // 2)
    else:
        name = "div.fix.sat"
        y = b.op("shl", const(ty, 1), b.call(ty, "umin", y, const(ty, scale)))
    if b.chance(0.4):
        # Without saturation, nothing may overflow.
        name, right = name.removesuffix(".sat"), "ashr" if sign == "s" else "lshr"
        x = b.op(right, b.value(ty), scale + 1)
        if name == "mul.fix":
            y = b.op("shl", b.op("and", b.value(ty), 1), scale)
    return b.call(ty, sign + name, x, y, const(I32, scale))


def integer_rule(rule: Rule) -> Rule:
    return lambda b, ty: None if ty.is_float else rule(b, ty)


COMMON: list[Rule] = [arithmetic, arithmetic, shift, field, resize, compare]
RARE: list[Rule] = [
    extend_in_place, extend_in_place, high_product, divide, overflow, promise,
    promise, promised_cast, intrinsic, intrinsic, fixed_point,
]
RULES = [integer_rule(rule) for rule in 3 * COMMON + RARE]
