# One instruction of each format, and each kind of fixup.
# RUN: riscw-mc -show-encoding %s | FileCheck %s

mul x10, x10, x11
# CHECK: mul a0, a0, a1 # encoding: [0x33,0x05,0xb5,0x02]
lw ra, -4(fp)
# CHECK: lw ra, -4(s0) # encoding: [0x83,0x20,0xc4,0xff]
sw a1, (sp)
# CHECK: sw a1, 0(sp) # encoding: [0x23,0x20,0xb1,0x00]
bgt a0, a1, -8
# CHECK: blt a1, a0, -8 # encoding: [0xe3,0xcc,0xa5,0xfe]
j 2048
# CHECK: j 2048 # encoding: [0x6f,0x00,0x10,0x00]
li a0, 0x12345fff
# CHECK: lui a0, 74566 # encoding: [0x37,0x65,0x34,0x12]
# CHECK: addi a0, a0, -1 # encoding: [0x13,0x05,0xf5,0xff]
lui a0, %hi(g+4)
# CHECK: value: %hi(g+4), kind: fixup_hi20
lw a0, %lo(g)(a0)
# CHECK: value: %lo(g), kind: fixup_lo12_i
sw a0, %lo(g)(a0)
# CHECK: value: %lo(g), kind: fixup_lo12_s
beqz a0, g
# CHECK: value: g, kind: fixup_branch
jal g
# CHECK: value: g, kind: fixup_jal
call s1@plt
# CHECK: value: s1, kind: fixup_call
