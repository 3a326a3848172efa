"""For each combine rule, the IR that it rewrites, and IR that nearly is that.

A shape takes a Function of model.py and a type, and returns what to check.
There are more in shapes_bits.py and shapes_memory.py.
"""

from meaning import DIVISIONS, OPERATIONS, SHIFTS, UNARY, Type, Value, quotient, signed
from model import ROUNDS

# Each shape, with the rules that it is meant to set off.
SHAPES = {}
# The IRTranslator makes no G_SEXT_INREG, and a G_ANYEXT only to fill a register
# for a call. These rules come with their group, and never find work.
UNREACHABLE = [
    "sext_inreg_of_sext_inreg", "truncate_of_anyext", "zext_of_anyext",
    "sext_of_anyext", "anyext_of_anyext",
]
I1, I32, I64 = Type(1), Type(32), Type(64)


def shape(*rules):
    def register(function):
        SHAPES[function] = rules
        return function

    return register


def pointer(ty):
    return Type(32, ty.lanes, pointer=True)


def either_way(f, op, x, y):
    return f.op(op, *f.pick((x, y), (y, x)))


def mask(f, ty):
    return f.near(ty, (1 << f.pick(1, 7, 8, 8, 16, 16, 32, 64, ty.width - 1)) - 1)


def condition(f, ty):
    if f.chance(0.3):
        return f.input(ty.of(1))
    return f.compare(f.any(ty), f.pick(f.any, f.constant)(ty))


# Constants and identities.


@shape("constant_fold_binop", "constant_fold_cast_op")
def constants(f, ty):
    op = f.pick(*OPERATIONS)
    x = f.resize(f.constant(ty.of(f.type().width)), ty.width)
    return f.op(op, x, f.amount(ty) if op in SHIFTS else f.constant(ty))


@shape()
def folded_as_built(f, ty):
    """LLVM's builder folds these by itself, under no rule's name."""
    x, y = f.constant(ty), f.near(ty, f.number(ty.width))
    return (f.op(f.pick(*OPERATIONS), x, y), f.unary(f.pick(*UNARY), x),
            f.compare(x, y), f.resize(f.resize(y, f.type().width), ty.width))


@shape("commute_int_constant_to_rhs")
def constant_first(f, ty):
    op = f.pick("add", "mul", "and", "or", "xor", "smin", "umax", "uadd.sat",
                "sadd.sat", "sub")
    return f.op(op, f.constant(ty), f.any(ty))


@shape("right_identity_zero", "right_identity_one_int", "binop_right_to_zero")
def identity(f, ty):
    op = f.pick("add", "sub", "or", "xor", "mul", "mul", "mul", "and", *SHIFTS)
    return f.op(op, f.any(ty), f.near(ty, f.pick(0, 1) if op == "mul" else 0))


@shape("binop_left_to_zero")
def zero_first(f, ty):
    return f.op(f.pick("sub", *SHIFTS, *DIVISIONS), f.near(ty, 0), f.any(ty))


@shape("binop_same_val", "compare_with_itself")
def same_operands(f, ty):
    x = f.any(ty)
    return f.op(f.pick("and", "or", "xor", "sub"), x, x), f.compare(x, x)


# Arithmetic.


@shape("add_constants", "sub_to_add")
def offsets(f, ty):
    x = f.any(ty)
    for _ in range(f.pick(1, 2, 3)):
        x = f.op(f.pick("add", "sub"), x, f.constant(ty))
    return x


@shape("add_constants")
def pointer_offsets(f, ty):
    p = f.cast("inttoptr", f.pick(f.any, f.constant)(ty.of(32)), pointer(ty))
    for _ in range(2):
        by = f.constant(ty)
        p = f.lanewise(p.type, f"getelementptr i8, {p}, {by}",
                       lambda x, y: x + signed(y, ty.width), p, by)
    return p


@shape("subtract_difference", "APlusZeroMinusB", "ZeroMinusAPlusB")
def differences(f, ty):
    x, y = f.any(ty), f.any(ty)
    if f.chance(0.6):
        return either_way(f, "add", x, f.op("sub", f.near(ty, 0), y))
    return f.op("sub", x, f.op("sub", *f.pick((x, y), (x, y), (y, x))))


@shape("mul_to_shl", "multiply_by_shifts")
def product(f, ty):
    ty = f.pick(ty, ty, I32)
    high, low = (1 << f.rng.randrange(ty.width) for _ in range(2))
    factor = f.pick(high, high, -high, high + 1, high - 1, high + low, high - low)
    return f.op("mul", f.any(ty), f.near(ty, factor))


@shape("widening_multiply", "high_product_of_zero")
def wide_product(f, ty):
    ty = f.pick(ty, I64, I64)

    def factor():
        if f.chance(0.2):
            return f.constant(ty)
        width = f.pick(16, 31, 32, 32, 33, (ty.width + 1) // 2)
        return f.resize(f.any(ty.of(width)), ty.width, f.pick("sext", "sext", "zext"))

    return f.op("mul", factor(), factor())


@shape("multiple_of_vscale")
def vscale(f, ty):
    """Whatever vscale is, a product with it is that with a hidden copy."""
    ty = Type(f.pick(8, 16, 32, 32, 64))
    x = Value(ty, f.emit(f"call {ty} @llvm.vscale()"), [0] * ROUNDS)
    y = Value(ty, f.emit(f"freeze {x}"), x.numbers)
    names = [x.name, y.name]
    for _ in range(f.pick(1, 2)):
        op = f.pick("mul", "shl")
        by = f.rng.randrange(ty.width) if op == "shl" else f.number(ty.width)
        names = [f.emit(f"{op} {ty} {name}, {by}") for name in names]
    return f.define(ty, f"sub {ty} {names[0]}, {names[1]}", x.numbers)


@shape("udiv_by_const", "sdiv_by_const", "urem_by_const", "srem_by_const")
def division(f, ty):
    divisor = f.pick(f.constant(ty), f.near(ty, f.pick(3, 6, 7, 10, 14, -3, -7, 1, -1)))
    return f.op(f.pick(*DIVISIONS), f.any(ty), divisor)


@shape("srem_by_const", "urem_by_const")
def tiny_division(f, ty):
    ty = ty.of(f.pick(1, 2, 2, 3, 4, 5))
    x = f.input(ty)
    divisor = f.constant(ty, *(f.rng.randrange(1, 1 << ty.width) for _ in range(2)))
    return f.op(f.pick(*DIVISIONS), x, divisor)


@shape("udiv_by_pow2", "sdiv_by_pow2", "urem_pow2_to_mask")
def division_by_power(f, ty):
    powers = [f.pick(1, 1, -1) << f.rng.randrange(ty.width) for _ in range(2)]
    divisor = f.pick(f.near(ty, powers[0]), f.constant(ty, *powers))
    if f.chance(0.3):
        op, bit = f.pick(("shl", 1), ("lshr", 1 << ty.width - 1))
        by = f.op("and", f.input(ty), f.constant(ty, ty.width // 2))
        return f.op("urem", f.any(ty), f.op(op, f.near(ty, bit), by))
    return f.op(f.pick(*DIVISIONS), f.any(ty), divisor)


@shape("remainder_by_mask")
def remainder_by_power(f, ty):
    power = 1 << f.rng.randrange(ty.width)
    return f.op("srem", f.any(ty), f.near(ty, power))


@shape("mul_by_neg_one")
def times_minus_one(f, ty):
    return f.op("add", f.any(ty), f.op("mul", f.any(ty), f.near(ty, -1)))


@shape("redundant_neg_operands", "double_by_adding")
def negated_floats(f, ty):
    """Integers this small are exact in any float."""
    real = f.pick("float", "double")
    bytes_ = [f.input(Type(8)), f.op("or", f.input(Type(8)), f.constant(Type(8), 1))]
    signs = [f.pick(1, -1, -1) for _ in bytes_]
    names = [f.emit(f"sitofp {x} to {real}") for x in bytes_]
    a, b = (f.emit(f"fneg {real} {x}") if sign < 0 else x
            for x, sign in zip(names, signs))
    factor = f.pick(2.0, 2.0, -2.0, 2.5)
    text, rule = f.pick(
        (f"fadd {real} {a}, {b}", lambda x, y: x + y),
        (f"fsub {real} {a}, {b}", lambda x, y: x - y),
        (f"fmul {real} {a}, {b}", lambda x, y: x * y),
        (f"fmul {real} {a}, {factor}", lambda x, y: int(x * factor)),
        (f"fdiv {real} {a}, {b}", quotient),
        (f"call {real} @llvm.fma({real} {a}, {real} {b}, {real} {a})",
         lambda x, y: x * y + x),
    )
    return f.lanewise(
        I32, f"fptosi {real} {f.emit(text)} to i32",
        lambda x, y: rule(signs[0] * signed(x, 8), signs[1] * signed(y, 8)), *bytes_
    )


# Bits and casts.


@shape("shift_immed_chain")
def shifts(f, ty):
    x, kinds = f.any(ty), [*SHIFTS, *SHIFTS, "ushl.sat", "sshl.sat"]
    op = f.pick(*kinds)
    for _ in range(f.pick(2, 2, 3)):
        x = f.op(op if f.chance(0.85) else f.pick(*kinds), x, f.amount(ty))
    return x


@shape("overlapping_and", "redundant_and")
def masks(f, ty):
    x = f.any(ty)
    for _ in range(2):
        x = either_way(f, "and", x, f.pick(mask(f, ty), f.constant(ty)))
        if f.chance(0.3):
            x = f.op(f.pick(*SHIFTS), x, f.amount(ty))
    return x


@shape("truncate_of_zext", "truncate_of_sext", "zext_of_zext", "sext_of_sext",
       "copy_prop")
def casts(f, ty):
    x = f.any(ty)
    for _ in range(f.pick(2, 3, 4)):
        x = f.resize(x, f.pick(ty.width, f.type().width, f.type().width))
    return x


@shape("anyext_of_zext", "anyext_of_sext")
def narrow_argument(f, ty):
    return f.hidden(f.resize(f.any(ty), f.pick(ty.width + 1, 24, f.type().width)))


@shape("i2p_to_p2i", "p2i_to_i2p")
def pointer_casts(f, ty):
    x = f.pick(f.any, f.any, f.constant)(ty)
    for _ in range(f.pick(1, 2)):
        p = f.cast("inttoptr", x, pointer(ty))
        x = f.cast("ptrtoint", p, ty.of(f.pick(32, ty.width, f.type().width)))
    p = f.cast("inttoptr", f.any(ty.of(32)), pointer(ty))
    return x, f.cast("inttoptr", f.cast("ptrtoint", f.hidden(p), ty), pointer(ty))


@shape("extended_at_sources", "upper_bits_unread")
def around_blocks(f, ty):
    ty = Type(f.pick(8, 16, 32, 32, ty.width))
    width, extend = f.pick(8, 16), f.pick("zext", "sext")

    def source():
        loaded = f.load(width // 8, 4 * f.rng.randrange(8))
        x = f.resize(loaded, ty.width, extend if f.chance(0.9) else None)
        return x if f.chance(0.8) else f.op("and", f.any(ty), mask(f, ty))

    def step():
        op = f.pick("xor", "xor", "or", "and", "add", "mul", "mask", *SHIFTS)
        if op == "mask":
            return "and", mask(f, ty)
        return op, f.amount(ty) if op in SHIFTS else source()

    x = f.phi(source(), source()) if f.chance(0.4) else source()
    x = f.loop(x, [step() for _ in range(f.pick(1, 2, 3))])
    x = f.resize(x, f.pick(width, width, width - 1, width + 1))
    if f.chance(0.4) and x.type.width == width:
        f.store(x, 0)
        return f.load(4, 0)
    return f.resize(x, 32, extend)


# Comparisons and selects.


@shape("canonicalize_icmp", "icmp_to_true_false_known_bits")
def comparison(f, ty):
    x = f.op(f.pick("and", "or"), f.any(ty), f.constant(ty))
    known = f.resize(f.constant(ty.of(f.type().width)), ty.width)
    return f.compare(f.constant(ty), f.pick(x, x, known))


@shape("canonicalize_icmp")
def constant_pointers(f, ty):
    low = f.number(32)
    x, y = (f.cast("inttoptr", f.near(ty.of(width), low), pointer(ty))
            for width in (ty.width, f.pick(32, 64, ty.width)))
    return f.compare(x, y)


@shape("compare_sign_extended")
def narrow_comparison(f, ty):
    ty = Type(f.pick(8, 16, ty.width))

    def side():
        width = max(1, ty.width + f.pick(0, 0, 0, 1, -1))
        word = f.op("ashr", f.input(I32), f.constant(I32, max(0, 32 - width)))
        return f.resize(word, ty.width)

    return f.compare(side(), side() if f.chance(0.5) else f.constant(ty))


@shape("not_cmp_fold", "double_icmp_zero_and_combine", "double_icmp_zero_or_combine")
def joined_comparisons(f, ty):
    op, predicate = f.pick(("and", "eq"), ("or", "ne"))

    def test():
        other = ty if f.chance(0.8) else ty.of(f.type().width)
        return f.compare(f.any(other), f.near(other, 0),
                         predicate if f.chance(0.8) else None)

    x = f.op(op if f.chance(0.8) else f.pick("and", "or", "xor"), test(), test())
    if f.chance(0.5):
        return x
    x = f.resize(x, f.pick(1, 1, 32, ty.width))
    return f.op("xor", x, f.near(x.type, f.pick(1, -1)))


@shape("sign_of_boolean")
def booleans(f, ty):
    bit = f.resize(condition(f, ty), f.pick(32, ty.width), "zext")
    x = f.op(f.pick("or", "add", "xor"), bit,
             f.resize(condition(f, ty), bit.type.width, "zext"))
    return f.compare(x, f.near(x.type, 0)), f.resize(f.resize(x, 1), 32, "sext")


@shape("match_selects", "select_constant_cmp")
def select_constants(f, ty):
    n, power = f.number(ty.width), 1 << f.rng.randrange(ty.width)
    pair = f.pick((1, 0), (-1, 0), (n, n - 1), (power, 0), (-1, n))
    sides = [f.near(ty, number) for number in f.pick(pair, pair[::-1])]
    test = f.pick(ty, Type(ty.width))
    bit = f.constant(test.of(1)) if f.chance(0.2) else condition(f, test)
    return f.select(bit, *sides)


@shape("match_selects", "select_zero_by_mask")
def select_one_constant(f, ty):
    """The side that is not chosen may be poison."""
    ty = f.pick(ty, ty.of(1), I32)
    bit = condition(f, f.pick(ty, ty.of(32)))
    x = f.pick(f.any(ty), f.op("shl", f.any(ty), f.input(ty)))
    y = bit if ty.width == 1 and f.chance(0.3) else f.near(ty, f.pick(0, 0, 1))
    return f.select(bit, *f.pick((x, y), (y, x)))


@shape("select_same_val")
def select_twins(f, ty):
    """Two instructions may look the same, and still have different results."""
    bit, x = f.input(I1), f.any(ty)
    kind = f.pick("same", "sums", "loads", "allocas")
    if kind == "same":
        return f.select(bit, x, x)
    if kind == "sums":
        return f.select(bit, f.op("add", x, x), f.op("add", x, x))
    if kind == "loads":
        before = f.load(4, 0)
        f.store(f.input(I32), 0)
        return f.select(bit, before, f.load(4, 0))
    f.phi(x, x)  # Past the first block, an alloca is an instruction.
    first, second = (f.emit("alloca [8 x i8]") for _ in range(2))
    f.lines += [f"  store i8 1, ptr {first}", f"  store i8 0, ptr {second}"]
    chosen = f.emit(f"select {bit}, ptr {first}, ptr {second}")
    return f.define(Type(8), f"load i8, ptr {chosen}", bit.numbers)


@shape("frozen_compare", "freeze_of_non_undef_non_poison")
def frozen(f, ty):
    ty = Type(ty.width)
    x = f.input(ty)
    if f.chance(0.5):
        value = f.pick(f.constant(ty), f.compare(x, f.input(ty)))
        return f.define(value.type, f"freeze {value}", value.numbers)
    # The bit may be 0 or 1, but it is the same on both sides of a call.
    unknown = f.pick("undef", "poison", f.emit(f"trunc i200 undef to {ty}"))
    test = f.emit(f"icmp {f.pick('eq', 'ult', 'slt')} {x}, {unknown}")
    word = f.emit(f"zext i1 {f.emit(f'freeze i1 {test}')} to i32")
    sides = []
    for _ in range(2):
        bit = f.emit(f"icmp ne i32 {word}, 0")
        sides.append(f.emit(f"select i1 {bit}, i32 5, i32 9"))
        f.observe(f.hidden(f.input(I64)))
    return f.define(I32, f"xor i32 {sides[0]}, {sides[1]}", [0] * ROUNDS)
