// Branches, selects, loops and switches.
//
// RUN: %run-everywhere %s

#include "Inputs/check.h"

// Each condition as a value, as a branch, and as selects of several shapes.
#define DECIDE(condition)                                                      \
  note(condition);                                                             \
  if (condition)                                                               \
    note32(__COUNTER__);                                                       \
  note(condition ? a : b), note(condition ? b : 0), note(condition ? -1 : a),  \
      note(condition ? 5 : 4);

#define DEFINE(T)                                                              \
  OPAQUE void decide_##T(T a, T b) {                                           \
    DECIDE(a == b)                                                             \
    DECIDE(a != 0)                                                             \
    DECIDE(a < b)                                                              \
    DECIDE(a <= b)                                                             \
    DECIDE(a > 0)                                                              \
    DECIDE(a >= (T)2048)                                                       \
    DECIDE((a & 0x80))                                                         \
    DECIDE((a < b && b != 1))                                                  \
  }
DEFINE(i8)
DEFINE(u16)
DEFINE(i32)
DEFINE(u32)
DEFINE(i64)
DEFINE(u64)

#define CASE(value)                                                            \
  case value:                                                                  \
    note32(__COUNTER__);                                                       \
    return value;
#define SWITCH(name, T, cases)                                                 \
  OPAQUE T name(T key) {                                                       \
    switch (key) { cases }                                                     \
    return 99;                                                                 \
  }
#define FROM(n)                                                                \
  CASE(n) CASE(n + 1) CASE(n + 2) CASE(n + 3) CASE(n + 5) CASE(n + 6)
SWITCH(dense, i32, FROM(-2))
SWITCH(dense_byte, i8, FROM(121) FROM(-128))
SWITCH(dense_top, u32, FROM(0xfffffff9))
SWITCH(dense_wide, i64, FROM(0xfffffffdLL))
SWITCH(sparse, i32,
       CASE(INT32_MIN) CASE(-2048) CASE(0) CASE(2048) CASE(INT32_MAX))

// Few targets and a small range: this becomes a test of bits.
OPAQUE void vowel(int letter) {
  switch (letter) {
  case 'a':
  case 'e':
  case 'i':
  case 'o':
  case 'u':
    note(letter);
  }
}

// The phis of this loop swap their values.
OPAQUE u64 fibonacci(int n) {
  u64 a = 0, b = 1;
  while (n--) {
    u64 next = a + b;
    a = b, b = next;
  }
  return a;
}

// A loop with two ways in.
OPAQUE int irreducible(int n) {
  int total = 0;
  if (n & 1)
    goto odd;
  while (n > 0) {
    total += n--;
  odd:
    total += 100 * n--;
  }
  return total;
}

int main(void) {
#define SWEEP(T)                                                               \
  FOR_EDGES (u64, a)                                                           \
    FOR_EDGES (u64, b)                                                         \
      decide_##T(a, b);                                                        \
  report(#T);
  SWEEP(i8)
  SWEEP(u16)
  SWEEP(i32)
  SWEEP(u32)
  SWEEP(i64)
  SWEEP(u64)

  FOR_EDGES (u64, edge)
    for (int step = -8; step <= 8; ++step) {
      u64 key = edge + step;
      note(dense(key)), note(dense_byte(key)), note(dense_top(key));
      note(dense_wide(key)), note(sparse(key));
    }
  for (int letter = 0; letter < 256; ++letter)
    vowel(letter);
  report("switches");

  CHECK(dense(-3) == 99 && dense(-2) == -2 && dense(2) == 99 && dense(4) == 4);
  CHECK(dense_wide(0x100000000) == 0x100000000 && dense_wide(0) == 99);
  CHECK(fibonacci(0) == 0 && fibonacci(90) == 2880067194370816120);
  CHECK(irreducible(3) == 402 && irreducible(4) == 406);
}
