"""Rules that make floating-point values, or take them apart."""

from builder import I32, Builder, Rule, Type, Value, const, float_bits

EXACT = "fabs sqrt floor ceil trunc rint nearbyint round roundeven canonicalize"
# LLVM may work these out with the host's library, or rewrite them. So they take
# inputs alone, and their results are observed and not built upon.
INEXACT = "sin cos tan asin acos atan sinh cosh tanh exp exp2 exp10 log log2 log10"


def arithmetic(b: Builder, ty: Type) -> Value | None:
    if not ty.is_float:
        return None
    if b.chance(0.1):
        return b.emit(ty, f"fneg {b.value(ty)}")
    opcodes = "fadd fsub fmul fdiv" + (" frem" if ty.width <= 32 else "")
    return b.op(b.pick(opcodes), b.value(ty), b.operand(ty))


def intrinsic(b: Builder, ty: Type) -> Value | None:
    if not ty.is_float:
        return None
    x = b.value(ty)
    if b.chance(0.4):
        return b.call(ty, b.pick(EXACT), x)
    name = b.pick(
        "minnum maxnum minimum maximum minimumnum maximumnum copysign fma ldexp "
        "frexp modf"
    )
    if name == "copysign":
        return b.call(ty, name, x, b.without_nan(b.operand(ty)))
    if name == "fma":
        return b.call(ty, name, x, b.leaf(ty), b.value(ty))
    if name == "ldexp":
        return b.call(ty, name, x, b.op("ashr", b.operand(ty.ints(32)), 26))
    if name == "modf":
        return b.rng.choice(b.pair([ty, ty], name, x))
    if name == "frexp":
        fraction, exponent = b.pair([ty, ty.ints(32)], name, x)
        finite = b.call(ty.ints(1), "is.fpclass", x, "i32 504")
        b.observe(b.select(finite, exponent, const(exponent.type, 0)))
        return fraction
    result = b.call(ty, name, x, b.operand(ty))
    # These two may return either zero. Adding +0 makes it +0.
    return b.op("fadd", result, 0) if name in ("minnum", "maxnum") else result


def library(b: Builder, ty: Type) -> None:
    if not ty.is_float or ty.bits > 128 or b.chance(0.5):
        return
    x, name = b.input(ty), b.pick(INEXACT + " pow atan2 powi sincos")
    if name == "sincos":
        b.observe(b.rng.choice(b.pair([ty, ty], name, x)))
    elif name == "powi":
        b.observe(b.call(ty, name, x, b.op("ashr", b.input(I32), 28)))
    else:
        more = [] if name in INEXACT.split() else [b.input(ty)]
        b.observe(b.call(ty, name, x, *more))


def convert(b: Builder, ty: Type) -> Value | None:
    if not ty.is_float:
        return None
    if b.chance(0.5):
        return b.cast(b.pick("sitofp uitofp"), b.value(ty.ints(b.width(ty.lanes))), ty)
    x = b.value(b.float_type(ty.lanes))
    return b.cast("fpext" if x.type.width < ty.width else "fptrunc", x, ty)


def to_integer(b: Builder, ty: Type) -> Value | None:
    if ty.is_float or b.theme not in ("floats", "vectors") or b.chance(0.3):
        return None
    x, opcode = b.value(b.float_type(ty.lanes)), b.pick("fptosi fptoui")
    if b.chance(0.2):
        classes = b.rng.getrandbits(8) << 2 | b.rng.choice([0, 3])
        return b.resize(b.call(ty.ints(1), "is.fpclass", x, f"i32 {classes}"), ty)
    if b.chance(0.3):
        return b.call(ty, f"{opcode}.sat", x)

    # What is out of range becomes zero first.
    most = 15 if x.type.width == 16 else 127
    limit = float_bits(x.type.width, 2.0 ** min(ty.width - (opcode == "fptosi"), most))
    size = b.call(x.type, "fabs", x)
    x = x if opcode == "fptosi" else size
    if ty.width in (32, 64) and b.chance(0.3):
        small = b.op("fcmp olt", size, float_bits(x.type.width, 30000.0))
        name = "l" * (ty.width // 32) + b.pick("rint round")
        return b.call(ty, name, b.select(small, x, const(x.type, 0)))
    fits = b.op("fcmp olt", size, limit)
    return b.cast(opcode, b.select(fits, x, const(x.type, 0)), ty)


COMMON: list[Rule] = [arithmetic, arithmetic, intrinsic, intrinsic, convert, to_integer]
RULES: list[Rule] = [*COMMON, *COMMON, library]
