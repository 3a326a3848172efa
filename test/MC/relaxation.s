# The linker shortens each call to one instruction. Whatever measures a distance
# across one must shrink with it.
# RUN: riscw-mc -filetype=obj %s -o %t.o
# RUN: ld.lld -Ttext=0x100000 -e start %t.o -o %t
# RUN: llvm-objdump -d --no-show-raw-insn %t | FileCheck %s --check-prefix=CODE
# RUN: llvm-objdump -s -j .data %t | FileCheck %s --check-prefix=DATA
# RUN: llvm-dwarfdump --debug-line %t | FileCheck %s --check-prefix=LINES
# RUN: llvm-dwarfdump --eh-frame %t | FileCheck %s --check-prefix=FRAME

	.file 1 "a.c"
	.globl start
start:	.cfi_startproc
	.loc 1 10
	beqz a0, middle
	call start
	.cfi_def_cfa_offset 16
	.loc 1 11
middle:	call start
	.p2align 5
	.cfi_offset ra, -4
	.loc 1 12
aligned:
	call start
	.space 0x10000		# More than a short step of the line table holds.
	.cfi_def_cfa_offset 0
	.loc 1 13
	ret
	.cfi_endproc

# CODE: 100000: beqz a0, 0x100008
# CODE: 100004: jal 0x100000
# CODE: 100020 <aligned>:

	.data
	.word middle - start
	.half aligned - start
	.byte aligned - middle
	.uleb128 aligned - start
# DATA: 08000000 20001820

# LINES: 0x0000000000100000 10
# LINES: 0x0000000000100008 11
# LINES: 0x0000000000100020 12
# LINES: 0x0000000000110024 13
# LINES: 0x0000000000110028 13 {{.*}} end_sequence

# FRAME: pc=00100000...00110028
# FRAME: 0x100008: CFA=X2+16
# FRAME: 0x100020: CFA=X2+16: X1=[CFA-4]
# FRAME: 0x110024: CFA=X2:
