// Structs passed and returned. Up to two words travel in registers; anything
// larger travels as the address of a copy.
//
// RUN: %run-everywhere %s

#include "Inputs/check.h"

#define SHAPES(X)                                                              \
  X(Byte, u8 a;)                                                               \
  X(Three, u8 a[3];)                                                           \
  X(Word, i16 a, b;)                                                           \
  X(Six, u16 a[3];)                                                            \
  X(Pair, i32 a, b;)                                                           \
  X(Wide, u64 a;)                                                              \
  X(Reals, float a, b;)                                                        \
  X(Nine, u8 a[9];)                                                            \
  X(Doubles, double a, b;)                                                     \
  X(Large, u32 a[600];)

OPAQUE void fill(void *object, size_t size, u8 seed) {
  for (size_t i = 0; i < size; ++i)
    ((u8 *)object)[i] = seed + i;
}

#define EQUAL(x, y) (!memcmp(&x, &y, sizeof x))

// `last` arrives split or on the stack. The callee may overwrite its copies.
#define DEFINE(T, ...)                                                         \
  typedef struct {                                                             \
    __VA_ARGS__                                                                \
  } T;                                                                         \
  OPAQUE T first_##T(T first, T second) {                                      \
    fill(&second, sizeof second, 0);                                           \
    return first;                                                              \
  }                                                                            \
  OPAQUE T last_##T(int a, int b, int c, int d, int e, int f, int g, T last,   \
                    int after) {                                               \
    CHECK(a == 1 && g == 7 && after == 9);                                     \
    return last;                                                               \
  }                                                                            \
  OPAQUE void check_##T(void) {                                                \
    T x, y, kept;                                                              \
    fill(&x, sizeof x, 0x7e), fill(&y, sizeof y, 0x21),                        \
        fill(&kept, sizeof y, 0x21);                                           \
    T got = first_##T(x, y);                                                   \
    CHECK(EQUAL(got, x) && EQUAL(y, kept));                                    \
    got = last_##T(1, 2, 3, 4, 5, 6, 7, y, 9);                                 \
    CHECK(EQUAL(got, y));                                                      \
  }
SHAPES(DEFINE)

OPAQUE _Complex double conjugate(_Complex double z) { return ~z; }

int main(void) {
#define CALL(T, ...) check_##T();
  SHAPES(CALL)
  _Complex double z = conjugate(__builtin_complex(1.0, 2.0));
  CHECK(__real__ z == 1.0 && __imag__ z == -2.0);

  // These come from picolibc, which GCC built.
  div_t small = div(-7, 2);
  lldiv_t large = lldiv(0x500000003, 5);
  CHECK(small.quot == -3 && small.rem == -1);
  CHECK(large.quot == 0x100000000 && large.rem == 3);
}
