"""Prints every instruction and alias of F, in each register and rounding mode."""

ROUNDED = {
    "fadd.s fsub.s fmul.s fdiv.s": "{f}, {g}, {h}",
    "fmadd.s fmsub.s fnmsub.s fnmadd.s": "{f}, {g}, {h}, {i}",
    "fsqrt.s": "{f}, {g}",
    "fcvt.w.s fcvt.wu.s": "{x}, {f}",
    "fcvt.s.w fcvt.s.wu": "{f}, {x}",
}
EXACT = {
    "flw fsw": "{f}, {offset}({x})",
    "fsgnj.s fsgnjn.s fsgnjx.s fmin.s fmax.s": "{f}, {g}, {h}",
    "feq.s flt.s fle.s fgt.s fge.s": "{x}, {f}, {g}",
    "fmv.s fneg.s fabs.s": "{f}, {g}",
    "fmv.x.w fmv.x.s fclass.s": "{x}, {f}",
    "fmv.w.x fmv.s.x": "{f}, {x}",
    "frcsr frrm frflags fscsr fsrm fsflags": "{x}",
    "fscsr fsrm fsflags": "{x}, a0",
    "fsrmi fsflagsi": "{n}",
    "fsflagsi fsrmi": "{x}, {n}",
}
MODES = ["", ", rne", ", rtz", ", rdn", ", rup", ", rmm", ", dyn"]
ROLES = [
    f"f{role}{n}"
    for role, count in [("t", 12), ("s", 12), ("a", 8)]
    for n in range(count)
]

for n in range(32):
    f, g, h, i = ROLES[n], f"f{n}", f"f{31 - n}", f"f{n * 5 % 32}"
    fields = dict(f=f, g=g, h=h, i=i, x=f"x{n}", n=n, offset=n * 132 - 2048)
    for forms, modes in [(ROUNDED, MODES), (EXACT, [""])]:
        for names, operands in forms.items():
            for name in names.split():
                for mode in modes:
                    print(name, operands.format(**fields) + mode)
print("f1: flw fa0, f1, t0; fsw fa0, f1, t1")
