// Frames beyond the reach of a 12-bit offset, of varying size, and aligned more
// strictly than the stack.
//
// RUN: %run-everywhere %s

#include "Inputs/check.h"

OPAQUE void fill(void *object, size_t size, size_t alignment, u8 value) {
  CHECK((uintptr_t)object % alignment == 0);
  memset(object, value, size);
}

OPAQUE int intact(const u8 *object, size_t size, u8 value) {
  while (size--)
    if (object[size] != value)
      return 0;
  return 1;
}

#define NINE int a, int b, int c, int d, int e, int f, int g, int h, int stacked

// A 16-aligned local is placed on trust, so this checks the caller's sp.
OPAQUE int callee(NINE) {
  _Alignas(16) u8 probe[16];
  fill(probe, sizeof probe, 16, 0xee);
  return stacked;
}

// Locals lie on both sides of the array, and arguments come and go on the stack.
#define DEFINE(name, size, alignment, extra)                                   \
  OPAQUE int name(NINE) {                                                      \
    volatile u64 above = 0x1111111122222222;                                   \
    _Alignas(alignment) u8 array[size];                                        \
    volatile int below = 3;                                                    \
    fill(array, size, alignment, 0x44);                                        \
    extra CHECK(callee(a, b, c, d, e, f, g, h, stacked + 1) == 10);            \
    array[size - 1] += a;                                                      \
    CHECK(intact(array, size - 1, 0x44) &&                                     \
          ((volatile u8 *)array)[size - 1] == 0x45);                           \
    CHECK(above == 0x1111111122222222 && below == 3);                          \
    return stacked + h;                                                        \
  }
#define VLA                                                                    \
  u8 varying[c];                                                               \
  fill(varying, c, 1, 0x55);                                                   \
  CHECK(callee(a, b, c, d, e, f, g, h, 0) == 0 && intact(varying, c, 0x55));
#define ALIGNED_ALLOCA                                                         \
  fill(__builtin_alloca_with_align(c, 8 * 128), c, 128, 0x66);

#define FRAMES(X)                                                              \
  X(small, 8, 1, )                                                             \
  X(just_under, 1968, 1, )                                                     \
  X(at_edge, 2000, 1, )                                                        \
  X(just_over, 2048, 1, )                                                      \
  X(two_steps, 4040, 1, )                                                      \
  X(over_64k, 70000, 1, )                                                      \
  X(over_1m, 1100000, 1, )                                                     \
  X(aligned, 8, 64, )                                                          \
  X(page_aligned, 5000, 4096, )                                                \
  X(with_vla, 8, 1, VLA)                                                       \
  X(large_vla, 70000, 1, VLA)                                                  \
  X(aligned_vla, 3000, 256, VLA)                                               \
  X(with_alloca, 8, 1, ALIGNED_ALLOCA)
FRAMES(DEFINE)

// Unless each round gives its array back, these overflow the stack.
OPAQUE void vla_in_loop(int size) {
  for (int round = 0; round < 200; ++round) {
    u8 varying[size + round];
    fill(varying, 1, 1, 0);
  }
}

// No call, so no saved register is spare to reach the far slots with.
OPAQUE int leaf(int index) {
  volatile int array[20000];
  array[0] = 1, array[19999] = 2, array[index] = 4;
  return array[0] + array[19999] + array[10000];
}

int main(void) {
#define CALL(name, ...) CHECK(name(1, 2, 37, 4, 5, 6, 7, 8, 9) == 17);
  FRAMES(CALL)
  vla_in_loop(100000);
  CHECK(leaf(10000) == 7);
}
