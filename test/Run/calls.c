// Direct, indirect and tail calls, with arguments in registers and on the stack.
//
// RUN: %run-everywhere %s

#include "Inputs/check.h"

#define SEVEN int a, int b, int c, int d, int e, int f, int g
#define ONE_TO_SEVEN 1, 2, 3, 4, 5, 6, 7
#define CHECK_SEVEN                                                            \
  CHECK(a == 1 && b == 2 && c == 3 && d == 4 && e == 5 && f == 6 && g == 7)

// The wide value has its low half in the last register, and its high half on
// the stack.
OPAQUE u64 split(SEVEN, u64 wide, i8 small) {
  CHECK_SEVEN;
  return wide - small;
}

// On the stack, a wide value is aligned to 8 bytes.
OPAQUE double stacked(SEVEN, int h, u16 half, double real, i8 small, u64 wide,
                      float single) {
  CHECK_SEVEN;
  CHECK(h == 8 && half == (u16)wide && small == (i8)wide && single == 0.5f);
  return real;
}

OPAQUE i8 return_i8(u64 x) { return x; }
OPAQUE u16 return_u16(u64 x) { return x; }
OPAQUE _Bool return_bool(u64 x) { return x; }

OPAQUE int digits(SEVEN, int h) {
  return ((((((a * 10 + b) * 10 + c) * 10 + d) * 10 + e) * 10 + f) * 10 + g) *
             10 +
         h;
}

// Tail calls: one permutes its registers, one also needs a register for the
// target, and one reorders the stack slots that it was given.
OPAQUE int rotate(SEVEN, int h) { return digits(h, a, b, c, d, e, f, g); }
int (*volatile target)(SEVEN, int h) = rotate;
OPAQUE int indirect(SEVEN, int h) { return target(b, a, c, d, e, f, g, h); }
OPAQUE int subtract(SEVEN, int h, int x, int y) { return x - y; }
OPAQUE int swap(SEVEN, int h, int x, int y) {
  return subtract(a, b, c, d, e, f, g, h, y, x);
}

int is_odd(u32 n);
__attribute__((noinline)) int is_even(u32 n) { return n ? is_odd(n - 1) : 1; }
__attribute__((noinline)) int is_odd(u32 n) { return n ? is_even(n - 1) : 0; }

// Fourteen values live across a call fill the callee-saved registers and spill.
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
  X(13)
volatile int counter;
OPAQUE void preserve(int depth) {
  int first = counter;
#define TAKE(n) int v##n = counter++;
  EACH(TAKE)
  if (depth)
    preserve(depth - 1);
#define KEPT(n) CHECK(v##n == first + n);
  EACH(KEPT)
}

static int descending(const void *a, const void *b) {
  return *(const int *)b - *(const int *)a;
}

int main(void) {
  FOR_EDGES (u64, x) {
    CHECK(split(ONE_TO_SEVEN, x, -1) == x + 1);
    CHECK(stacked(ONE_TO_SEVEN, 8, x, 0.1, x, x, 0.5f) == 0.1);
    CHECK(return_i8(x) == (i8)x && return_u16(x) == (u16)x &&
          return_bool(x) == !!x);
  }
  CHECK(rotate(ONE_TO_SEVEN, 8) == 81234567);
  CHECK(indirect(ONE_TO_SEVEN, 8) == 82134567);
  CHECK(swap(ONE_TO_SEVEN, 8, 1, 10) == 9);
  preserve(3);

#ifdef __OPTIMIZE__
  // Only a real jump survives this: a call each would overflow the stack.
  CHECK(is_odd(1000001));
#endif
  CHECK(is_even(100));

  // picolibc, which GCC built, calls back.
  int numbers[] = {2, 3, 1};
  qsort(numbers, 3, sizeof(int), descending);
  CHECK(numbers[0] == 3 && numbers[2] == 1);
}
