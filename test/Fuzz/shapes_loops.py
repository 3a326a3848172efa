"""The shapes that loop strength reduction leaves."""

from meaning import Value
from model import ROUNDS
from shapes import I32, shape


@shape("negated_shift")
def negative_stride(f, ty):
    ty = f.pick(ty, I32)
    factor = f.near(ty, -(1 << f.rng.randrange(ty.width)))
    return f.op("add", f.any(ty), f.op("mul", f.any(ty), factor))


@shape("compare_without_offset")
def offset_compare(f, ty):
    x, offset = f.any(ty), f.constant(ty)
    wanted = f.pick(0, f.number(ty.width), (x.numbers[0] or 0) + offset.numbers[0])
    return f.compare(f.op("add", x, offset), f.near(ty, wanted),
                     f.pick("eq", "ne", "eq", "ne", None))


@shape("reuse_step")
def stepped_index(f, ty):
    """Three trips add i + step to a sum. The counter steps first, or last."""
    base, start, step = f.input(I32), f.input(I32), f.pick(1, 1, -1, 4, 4000)
    addend, before, n = f.pick(step, step, step, step + 1), f.block, len(f.lines)
    terms = ", ".join(f.rng.sample([f"%sum{n}", f"%i{n}"], 2))
    body = [f"  %index{n} = add i32 {terms}",
            f"  %term{n} = add i32 %index{n}, {addend}",
            f"  %other{n} = mul i32 {base.name}, %term{n}",
            f"  %total{n} = xor i32 %other{n}, %i{n}"]
    body.insert(f.pick(0, 1, 4), f"  %next{n} = add i32 %i{n}, {step}")
    f.lines.append(f"  br label %loop{n}")
    f.label(f"loop{n}")
    f.lines += [f"  %i{n} = phi i32 [{start.name}, %{before}], [%next{n}, %loop{n}]",
                f"  %sum{n} = phi i32 [0, %{before}], [%total{n}, %loop{n}]",
                f"  %trips{n} = phi i32 [4, %{before}], [%left{n}, %loop{n}]", *body,
                f"  %left{n} = lshr i32 %trips{n}, 1",
                f"  %again{n} = icmp ne i32 %left{n}, 0",
                f"  br i1 %again{n}, label %loop{n}, label %done{n}"]
    f.label(f"done{n}")
    totals = [0] * ROUNDS
    for trip in range(3):
        counters = [i + trip * step for i in start.numbers]
        totals = [(a * (total + i + addend) ^ i) % 2**32
                  for total, a, i in zip(totals, base.numbers, counters)]
    return Value(I32, f"%total{n}", totals)
