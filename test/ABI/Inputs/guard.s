# int guard(int argument, void (*function)(int))
# Calls the function, and returns 0 if it kept every callee-saved register.

  .globl guard
guard:
  addi sp, sp, -64
  sw ra, 60(sp)
  .irp n, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11
  sw s\n, 4*\n(sp)
  li s\n, 100+\n
  .endr
  jalr a1
  li a0, 0
  .irp n, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11
  xori s\n, s\n, 100+\n
  or a0, a0, s\n
  lw s\n, 4*\n(sp)
  .endr
  lw ra, 60(sp)
  addi sp, sp, 64
  ret
