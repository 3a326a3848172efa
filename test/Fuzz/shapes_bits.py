"""The shapes in which only some bits of a value matter."""

from meaning import Type
from shapes import I32, I64, either_way, mask, shape


@shape("compare_upper_word")
def round_bound(f, ty):
    ty = f.pick(ty, I64, I64, I64)
    bound = (f.pick(0, 0, f.number(32)) << 32) - f.pick(0, 1)
    f.hints.append(bound % (1 << 64))
    return f.compare(f.any(ty), f.near(ty, bound))


@shape("bit_of_pair")
def bit_of_set(f, ty):
    ty = f.pick(ty, I64, I64, I64)
    place = f.op("and", f.input(ty), f.constant(ty, f.pick(63, 63, 63, 127)))
    if f.chance(0.5):
        bit = either_way(f, "and", f.op("shl", f.near(ty, 1), place), f.any(ty))
        return f.compare(bit, f.near(ty, 0), f.pick("eq", "ne", None))
    x = f.op(f.pick("lshr", "lshr", "ashr"), f.any(ty), place)
    x = f.resize(x, f.pick(1, 8, 32, 64))
    return f.op("and", x, f.near(x.type, 1))


@shape("shifted_out", "unread_piece")
def joined_pieces(f, ty):
    ty = f.pick(ty, I32, I64)

    def piece():
        x = f.resize(f.input(ty.of(f.pick(7, 8, 9, 16))), ty.width, "zext")
        return f.op("shl", x, f.amount(ty)) if f.chance(0.6) else x

    x = f.op("or", piece(), piece())
    if f.chance(0.5):
        x = f.op("or", x, piece())
    down = f.op("lshr", x, f.amount(ty))
    return f.op("and", x, mask(f, ty)), f.op("and", down, mask(f, ty)), down


@shape("signed_field")
def field(f, ty):
    x = f.op(f.pick("lshr", "ashr"), f.any(I32), f.amount(I32))
    return f.resize(f.resize(x, f.pick(8, 16, ty.width)), 32, "sext")


@shape("merge_by_mask")
def merge(f, ty):
    ty = f.pick(ty, I32)
    x, y, bits = f.any(ty), f.any(ty), f.any(ty)
    others = f.op("xor", f.pick(bits, bits, bits, x), f.near(ty, -1))
    return either_way(f, "or", either_way(f, "and", x, bits),
                      either_way(f, "and", y, others))


@shape("saturate_by_clamp")
def saturated(f, ty):
    ty = f.pick(ty, Type(8), Type(16))
    op = f.pick("sadd.sat", "ssub.sat", "uadd.sat", "usub.sat")
    return f.op(op, f.any(ty), f.pick(f.any, f.constant)(ty))


@shape("rotate_in_one_step")
def rotation(f, ty):
    """The same, or nearly the same, is also spelled out in shifts."""
    ty, left = f.pick(I32, I32, I32, ty.of(16), ty.of(64)), f.chance(0.5)
    x, n, width = f.any(ty), f.any(ty), ty.width
    y = f.pick(x, x, x, f.any(ty))

    def funnel(high, low, amount):
        amount = amount % width if left else width - amount % width
        return (high << width | low) << amount >> width

    text = f"call {ty} @llvm.fsh{'l' if left else 'r'}({x}, {y}, {n})"
    forward, back = ("shl", "lshr") if left else ("lshr", "shl")
    rest = f.op("and", f.op("xor", n, f.near(ty, -1)), f.near(ty, width - 1))
    moved = f.op(forward, x, f.op("and", n, f.near(ty, width - 1)))
    crossing = f.op(back, f.op(back, y, f.near(ty, 1)), rest)
    return f.lanewise(ty, text, funnel, x, y, n), either_way(f, "or", moved, crossing)
