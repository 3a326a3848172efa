// Every integer operator and conversion, at each width, on each pair of edges.
//
// RUN: %run-everywhere %s
// RUN: %run-everywhere %s --march=rv32i --levels=0,2

#include "Inputs/check.h"

// U is an unsigned type at least as wide as T and as int, in which T wraps.
#define OPERATORS(X, T, U)                                                     \
  X(T, add, (U)a + b)                                                          \
  X(T, sub, (U)a - b)                                                          \
  X(T, mul, ((U)a * b))                                                        \
  X(T, neg, -(U)a)                                                             \
  X(T, div, DIVIDES(T, U) ? a / b : 0)                                         \
  X(T, rem, DIVIDES(T, U) ? a % b : 0)                                         \
  X(T, and, (a & b))                                                           \
  X(T, or, a | b)                                                              \
  X(T, xor, a ^ b)                                                             \
  X(T, not, ~a)                                                                \
  X(T, shl, (U)a << AMOUNT(T))                                                 \
  X(T, shr, a >> AMOUNT(T))                                                    \
  X(T, eq, a == b)                                                             \
  X(T, ne, a != b)                                                             \
  X(T, lt, a < b)                                                              \
  X(T, le, a <= b)                                                             \
  X(T, gt, a > b)                                                              \
  X(T, ge, a >= b)                                                             \
  X(T, min, a < b ? a : b)                                                     \
  X(T, max, a > b ? a : b)                                                     \
  X(T, abs, a < 0 ? -(U)a : a)                                                 \
  X(T, order, (a > b) - (a < b))                                               \
  X(T, to_i8, (i8)a)                                                           \
  X(T, to_u8, (u8)a)                                                           \
  X(T, to_i16, (i16)a)                                                         \
  X(T, to_u16, (u16)a)                                                         \
  X(T, to_i32, (i32)a)                                                         \
  X(T, to_u32, (u32)a)                                                         \
  X(T, to_bool, (_Bool)a)
#define AMOUNT(T) (b & (8 * sizeof(T) - 1))
#define DIVIDES(T, U) (b != 0 && !(b == (T) - 1 && (U)a << 1 == 0))

#define TYPES(X)                                                               \
  OPERATORS(X, i8, u32)                                                        \
  OPERATORS(X, u8, u32)                                                        \
  OPERATORS(X, i16, u32)                                                       \
  OPERATORS(X, u16, u32)                                                       \
  OPERATORS(X, i32, u32)                                                       \
  OPERATORS(X, u32, u32)                                                       \
  OPERATORS(X, i64, u64)                                                       \
  OPERATORS(X, u64, u64)

#define DEFINE(T, name, expression)                                            \
  OPAQUE u64 name##_##T(u64 wide_a, u64 wide_b) {                              \
    T a = wide_a, b = wide_b;                                                  \
    return (T)(expression);                                                    \
  }
TYPES(DEFINE)

OPAQUE u64 widen_signed(u64 a, u64 b) { return (i64)(i32)a * (i32)b; }
OPAQUE u64 widen_unsigned(u64 a, u64 b) { return (u64)(u32)a * (u32)b; }
OPAQUE u64 widen_mixed(u64 a, u64 b) { return (i64)(i32)a * (i64)(u32)b; }
OPAQUE u64 rotate32(u64 a, u64 b) { return __builtin_rotateleft32(a, b); }
OPAQUE u64 rotate64(u64 a, u64 b) { return __builtin_rotateright64(a, b); }

OPAQUE void sweep(const char *name, u64 (*operation)(u64, u64)) {
  FOR_EDGES (u64, a)
    FOR_EDGES (u64, b)
      note(operation(a, b));
  report(name);
}

int main(void) {
#define SWEEP(T, name, expression) sweep(#name " " #T, name##_##T);
  TYPES(SWEEP)
  sweep("widen signed", widen_signed);
  sweep("widen unsigned", widen_unsigned);
  sweep("widen mixed", widen_mixed);
  sweep("rotate 32", rotate32);
  sweep("rotate 64", rotate64);

  CHECK(add_u64(0xffffffff, 1) == 0x100000000);
  CHECK(sub_u64(0x100000000, 1) == 0xffffffff);
  CHECK(mul_u64(0xffffffff, 0xffffffff) == 0xfffffffe00000001);
  CHECK(div_i8(-7, 2) == -3 && rem_i64(-7, 2) == -1);
  CHECK(shr_i64(INT64_MIN, 32) == INT32_MIN && shl_u64(1, 63) == INT64_MIN);
  CHECK(lt_i64(-1, 0) && !lt_u64(-1, 0) && lt_i64(1, 0x80000000));
}
