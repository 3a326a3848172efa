# Each error has its line and column, and an earlier output survives.
# RUN: echo earlier > %t.o
# RUN: %status 1 riscw-mc -mattr=-m -filetype=obj %s -o %t.o 2>&1 \
# RUN:   | FileCheck %s --implicit-check-not=error:
# RUN: grep -x earlier %t.o

# CHECK: errors.s:[[@LINE+1]]:1: error: unknown instruction 'adid', did you mean: add, addi
adid a0, a0, 1
# CHECK: errors.s:[[@LINE+1]]:1: error: 'mul' needs the extension 'm'
mul a0, a0, a0
# CHECK: errors.s:[[@LINE+1]]:1: error: too few operands for 'addi'
addi a0, a0
# CHECK: errors.s:[[@LINE+1]]:5: error: unexpected operand
ret a0
# CHECK: errors.s:[[@LINE+1]]:13: error: expected a register
sub a0, a0, x32
# CHECK: errors.s:[[@LINE+1]]:14: error: expected an integer from -2048 to 2047
addi a0, a0, 2048
# CHECK: errors.s:[[@LINE+1]]:14: error: expected an integer from -2048 to 2047
addi a0, a0, %hi(g)
# CHECK: errors.s:[[@LINE+1]]:8: error: expected an integer from -2048 to 2047
lw a0, -2049(a1)
# CHECK: errors.s:[[@LINE+1]]:12: error: expected ')'
lw a0, 0(a1
# CHECK: errors.s:[[@LINE+1]]:14: error: expected an integer from 0 to 31
slli a0, a0, 32
# CHECK: errors.s:[[@LINE+1]]:9: error: expected an integer from 0 to 1048575
lui a0, -1
# CHECK: errors.s:[[@LINE+1]]:10: error: expected a part of an address
lui a0, %high(g)
# CHECK: errors.s:[[@LINE+1]]:8: error: expected a constant of 32 bits
li a0, 0x100000000
# CHECK: errors.s:[[@LINE+1]]:13: error: expected a label, or an even distance
beq a0, a1, 3
# CHECK: errors.s:[[@LINE+1]]:6: error: expected a symbol
tail 4
# CHECK: errors.s:[[@LINE+1]]:7: error: expected letters of 'iorw'
fence wr, r
# CHECK: errors.s:[[@LINE+1]]:10: error: expected a control register's name
csrr a0, nothing
# CHECK: errors.s:[[@LINE+1]]:9: error: '.option pop' has no '.option push'
.option pop
# CHECK: errors.s:[[@LINE+1]]:9: error: RISCW has no compressed instructions
.option rvc
# CHECK: errors.s:[[@LINE+1]]:18: error: RISCW is a 32-bit machine
.attribute arch, "rv64i"
# CHECK: errors.s:[[@LINE+1]]:18: error: expected string
.attribute arch, 5
