"""The shapes of loads and stores. The global @record is where %in points."""

from meaning import Type
from model import MEMORY, ROUNDS
from shapes import I32, either_way, mask, shape


@shape("extending_loads", "load_zero_extends", "load_sign_extends")
def extended_load(f, ty):
    values = [f.load(f.pick(1, 1, 2, 2, 3, 4, 8), f.pick(0, 1, 2, 4, 8),
                     volatile=f.chance(0.2))]
    if f.chance(0.6):
        doubled = 2 * values[0].type.width
        values = [f.resize(values[0], f.pick(doubled, doubled, doubled, ty.width))]
    x = values[0]
    if f.chance(0.3):
        values.append(f.op("add", x, x))
    widths = f.rng.sample([32, 64, 128, f.type().width], f.pick(1, 2, 3, 4))
    return [*values[1:], *(f.resize(x, width) for width in widths)]


@shape("load_and_mask")
def masked_load(f, ty):
    x = f.load(f.pick(1, 2, 4, 4, 8), f.pick(0, 2, 4), volatile=f.chance(0.2))
    x = f.resize(x, f.pick(32, x.type.width, ty.width))
    if f.chance(0.3):
        f.store(f.input(I32), 0)
    return f.op("and", x, mask(f, x.type))


@shape("load_or_combine")
def joined_loads(f, ty):
    """The pieces may overlap, leave gaps, or fill only a part of the result."""
    size, count = f.pick(1, 1, 1, 2, 2, 4), f.pick(2, 2, 4, 4, 3, 8, 10, 14)
    count = min(count, 16 // size)
    ty = Type(8 * size * count + f.pick(0, 0, 0, 8))
    stride = f.pick(size, size, 1, 1, size + 1)
    places = list(range(count))[::f.pick(1, 1, -1)]
    if f.chance(0.1):
        places[f.rng.randrange(count)] = f.rng.randrange(count)
    pieces = []
    for i, place in enumerate(places):
        x = f.load(size, i * stride, align=16 if i == 0 else 1, volatile=f.chance(0.02))
        x = f.resize(x, ty.width, "zext" if f.chance(0.95) else "sext")
        pieces.append(f.op("shl", x, f.constant(ty, 8 * size * place)) if place else x)
        if f.chance(0.03):
            f.store(f.input(Type(8)), 0)
    if f.chance(0.15):
        pieces += [f.input(ty) for _ in range(f.pick(1, 2, 4))]
    while len(pieces) > 1:
        i = f.pick(0, f.rng.randrange(len(pieces) - 1))
        pieces[i:i + 2] = [either_way(f, "or", *pieces[i:i + 2])]
    return pieces[0]


@shape()
def shared_index(f, ty):
    """For move_offset, a rule on IR: several loads have one sum in their index."""
    start, by = f.pick(0, 0, 0, 600, 2**31 - 2), f.pick(1, 1, 2, 3)
    index = f.op("and", f.input(I32), f.constant(I32, f.pick(1, 2, 3)))
    index = f.op("add", index, f.constant(I32, start))
    index = f.op(f.pick("add", "add", "or"), index, f.constant(I32, by - start))
    seen = [index] if f.chance(0.1) else []
    for _ in range(f.pick(1, 2, 3)):
        place, stride = index, f.pick(1, 2, 3, 4)
        if f.chance(0.5):
            other = f.op("and", f.input(I32), f.constant(I32, 1))
            place = f.op(*f.pick(("add", index, other), ("add", other, index),
                                 ("add", index, index), ("sub", index, other),
                                 ("shl", index, f.constant(I32, 1)),
                                 ("mul", index, f.constant(I32, 2))))
        field = f.rng.randrange(8)
        at = f.emit(f"getelementptr [{stride} x i8], ptr {f.address(field)}, {place}")
        offsets = [MEMORY if n is None else (field + stride * n) % 2**32
                   for n in place.numbers]
        f.undefined |= {i for i, offset in enumerate(offsets) if offset >= MEMORY}
        seen.append(f.define(Type(8), f"load i8, ptr {at}", [
            memory[offset % MEMORY] for memory, offset in zip(f.memory, offsets)]))
    return seen


@shape("known_alignment")
def unaligned_global(f, ty):
    size = f.pick(2, 3, 4, 8, 16)
    f.store(f.input(Type(8 * size)), f.rng.randrange(9), "@record")
    return f.load(size, f.rng.randrange(9), "@record", align=1)


@shape("load_of_constant")
def constant_global(f, ty):
    """If the global is a variable, a store may have changed it."""
    data = bytes(f.pick(0, 0, 0, 255, f.rng.randrange(256)) for _ in range(24))
    kind = f.pick("constant", "constant", "global")
    at = f"@{f.name}.table{len(f.helpers)}"
    text = "".join(f"\\{byte:02x}" for byte in data)
    f.helpers.append(f'{at} = internal {kind} [24 x i8] c"{text}", align 4')
    if kind == "global":
        data = data[:8] + bytes(4) + data[12:]
        f.lines.append(f"  store i32 0, ptr {f.address(8, at)}, align 4")
    size, first, offset = f.pick(1, 2, 3, 4, 4, 8), f.rng.randrange(17), f.pick(0, 7, 8)
    at = f.address(offset - first, f.address(first, at))
    number = int.from_bytes(data[offset:offset + size], "little")
    return f.define(Type(8 * size), f"load i{8 * size}, ptr {at}, align 1",
                    [number] * ROUNDS)


@shape("inline_memory_call")
def memory_call(f, ty):
    kind, size = f.pick("memcpy", "memmove", "memset"), f.rng.randrange(20)
    to, start = (f.pick(1, 2, 4, 4) * f.rng.randrange(4) for _ in range(2))
    start += MEMORY // 2 if kind == "memcpy" else 0

    def argument(offset):
        return f"ptr align {offset & -offset or f.pick(1, 16)} {f.address(offset)}"

    byte = f.pick(f.input, f.constant)(Type(8))
    source = byte if kind == "memset" else argument(start)
    length = f"{f.pick('i32', 'i64')} {size}, i1 {int(f.chance(0.1))}"
    f.lines.append(f"  call void @llvm.{kind}({argument(to)}, {source}, {length})")
    for memory, fill in zip(f.memory, byte.numbers):
        copied = memory[start:start + size]
        memory[to:to + size] = [fill] * size if kind == "memset" else copied
    return f.load(16, 0), f.load(16, 16)


@shape("sext_inreg_of_load")
def part_of_load(f, ty):
    x = f.load(f.pick(2, 4, 4, 4, 8), f.pick(0, 2, 4), volatile=f.chance(0.2))
    if f.chance(0.3):
        f.store(f.input(I32), 0)
    return f.resize(f.resize(x, f.pick(8, 16, ty.width)), 32, "sext")


@shape("stored_constant", "unread_piece")
def unaligned_copy(f, ty):
    size = f.pick(2, 2, 3, 4, 4, 8)
    x = f.load(size, f.rng.randrange(9), align=1)
    if f.chance(0.4):
        x = f.constant(x.type)
    f.store(x, f.rng.randrange(9))
    return f.load(16, 0)


@shape("merge_stores")
def filled_words(f, ty):
    """In any order, perhaps with a gap, a repeat, or another access between."""
    size, start = f.pick(1, 1, 2), f.pick(0, 0, 0, 2, 4)
    offsets = [start + size * i for i in range(f.pick(2, 4, 4, 6, 8))]
    offsets = f.pick(offsets, offsets[::-1], f.rng.sample(offsets, len(offsets)),
                     f.rng.choices(offsets, k=8))
    seen = []
    for offset in offsets:
        x = (f.constant if f.chance(0.95) else f.input)(Type(8 * size))
        f.store(x, offset, align=offset & -offset or 16)
        if f.chance(0.06):
            seen.append(f.load(f.pick(1, 2, 4), f.rng.randrange(8)))
        if f.chance(0.06):
            f.store(f.constant(Type(f.pick(8, 16))), f.rng.randrange(8),
                    f.pick("%in", "@record"))
    return *seen, f.load(16, 0), f.load(4, 16)


@shape("swap_in_memory")
def swapped_access(f, ty):
    size = f.pick(2, 2, 4, 4, 6, 8)

    def backwards(number):
        return int.from_bytes(number.to_bytes(size, "big"), "little")

    def swap(x):
        return f.lanewise(x.type, f"call {x.type} @llvm.bswap({x})", backwards, x)

    loaded = f.load(size, f.rng.randrange(9), volatile=f.chance(0.1))
    stored = swap(f.pick(f.any(loaded.type), f.input(loaded.type), loaded))
    f.store(stored, f.rng.randrange(9))
    return swap(loaded), f.load(16, 0)
