# A hand-written program that uses each way to reach an address. It exits with
# the number of the first check that fails.
# RUN: riscw run %s
# RUN: riscw-mc %s -o %t.s && riscw run %t.s

	.macro expect register, value
	addi s1, s1, 1
	li t6, \value
	bne \register, t6, fail
	.endm

	.data
word:	.word 0x80818283
length = . - word
	.space 2040			# So that %lo is negative for some.
other:	.half 7, 0
	.section .tdata, "awT"
local:	.word 5

	.text
	.globl main
main:
	li s1, 0
	lw a0, word
	expect a0, 0x80818283
	lb a0, word + 1
	expect a0, -0x7e
	sh a0, other, t0
	lhu a0, other
	expect a0, 0xff82
	la a0, word
	lui a1, %hi(word)
	addi a1, a1, %lo(word)
	sub a0, a0, a1
	expect a0, 0
1:	auipc a0, %got_pcrel_hi(word)
	lw a0, %pcrel_lo(1b)(a0)
	sub a0, a0, a1
	expect a0, 0
	lui a0, %hi(0x12345fff)
	addi a0, a0, %lo(0x12345fff)
	expect a0, 0x12345fff
	li a0, length
	expect a0, 4
	lui a0, %tprel_hi(local)
	add a0, a0, tp, %tprel_add(local)
	lw a0, %tprel_lo(local)(a0)
	expect a0, 5

	li a0, 3			# A loop that no branch can span.
	li a1, 0
1:	beqz a0, 2f
	call t0, count
	.fill 1100, 4, 0x13
	bgtu a0, zero, 1b
2:	expect a1, 3
	jump 3f, t0
	unimp
3:	li s1, 0
fail:	mv a0, s1
	tail exit

count:	add a0, a0, -1
	add a1, a1, 1
	jr t0
