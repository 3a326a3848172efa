// A jump reaches 1 MiB. Beyond that it needs a register for the address, even
// where none is free. The padding is assembly, which takes no time to compile.
//
// RUN: %run-everywhere %s

#include "Inputs/check.h"

// Jumps over 1 MiB of zeros. LLVM reads the size from the .space directive.
#define PADDING                                                                \
  __asm__ volatile(                                                            \
      "lui t0, %%hi(1f)\njalr zero, %%lo(1f)(t0)\n.space 1048576\n1:" ::       \
          : "t0")

OPAQUE int loop(int rounds) {
  int done = 0;
  for (; done != rounds; ++done)
    PADDING;
  return done;
}

#define EACH(X)                                                                \
  X(0)                                                                         \
  X(1)                                                                         \
  X(2)                                                                         \
  X(3)                                                                         \
  X(4)                                                                         \
  X(5)                                                                         \
  X(6)                                                                         \
  X(7)                                                                         \
  X(8)                                                                         \
  X(9)                                                                         \
  X(10)                                                                        \
  X(11)                                                                        \
  X(12)                                                                        \
  X(13)                                                                        \
  X(14)                                                                        \
  X(15)                                                                        \
  X(16)                                                                        \
  X(17)                                                                        \
  X(18)                                                                        \
  X(19)                                                                        \
  X(20)                                                                        \
  X(21)                                                                        \
  X(22)                                                                        \
  X(23)                                                                        \
  X(24)                                                                        \
  X(25)                                                                        \
  X(26)                                                                        \
  X(27)                                                                        \
  X(28)                                                                        \
  X(29)                                                                        \
  X(30)                                                                        \
  X(31)

// More values are live across the far jump than there are registers.
OPAQUE void crowded(volatile u32 *values, int pad) {
#define LOAD(n) u32 v##n = values[n];
  EACH(LOAD)
  if (__builtin_expect(pad, 1))
    PADDING;
#define STORE(n) values[31 - n] = v##n;
  EACH(STORE)
}

int main(void) {
  for (int rounds = 0; rounds < 3; ++rounds) {
    CHECK(loop(rounds) == rounds);
    u32 values[32];
    for (int i = 0; i < 32; ++i)
      values[i] = 1000 + i;
    crowded(values, rounds);
    for (int i = 0; i < 32; ++i)
      CHECK(values[i] == 1031 - i);
  }
}
