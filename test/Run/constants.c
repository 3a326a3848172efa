// A constant operand changes which instructions are chosen. The same operation
// with the constant hidden in a variable must give the same answer.
//
// RUN: %run-everywhere %s
// RUN: %run-everywhere %s --march=rv32i --levels=2

#include "Inputs/check.h"

#define SAME(T, op, constant)                                                  \
  CHECK(((T)x op(T)(constant)) == ((T)x op(T) hide(constant)));

OPAQUE u64 hide(u64 value) { return value; }

#define ARITHMETIC(U, S, c)                                                    \
  SAME(U, +, c)                                                                \
  SAME(U, *, c)                                                                \
  SAME(U, &, c)                                                                \
  SAME(U, |, c)                                                                \
  SAME(U, ^, c)                                                                \
  SAME(U, ==, c)                                                               \
  SAME(U, <, c)                                                                \
  SAME(U, >, c)                                                                \
  SAME(S, <, c)                                                                \
  SAME(S, >, c)                                                                \
  SAME(U, /, c)                                                                \
  SAME(U, %, c)                                                                \
  SAME(S, /, c)                                                                \
  SAME(S, %, c)

#define NARROW(X)                                                              \
  X(1)                                                                         \
  X(3)                                                                         \
  X(7)                                                                         \
  X(10)                                                                        \
  X(255)                                                                       \
  X(2047)                                                                      \
  X(2048)                                                                      \
  X(4094)                                                                      \
  X(4096)                                                                      \
  X(0xffff)                                                                    \
  X(0x12345800)                                                                \
  X(0x7ffff800)                                                                \
  X(0x7fffffff)                                                                \
  X(0x80000000)                                                                \
  X(0xfffff000)                                                                \
  X(0xfffff7ff)                                                                \
  X(0xfffff800)                                                                \
  X(0xfffffffe)
#define WIDE(X)                                                                \
  X(10)                                                                        \
  X(0xffffffff)                                                                \
  X(0x100000000)                                                               \
  X(0x7ffff80080000800)                                                        \
  X(0x8000000000000000)                                                        \
  X(0xfffffffffffff800)
#define AMOUNTS(X)                                                             \
  X(1)                                                                         \
  X(11)                                                                        \
  X(12)                                                                        \
  X(31)                                                                        \
  X(32)                                                                        \
  X(33)                                                                        \
  X(63)

#define DEFINE_NARROW(c)                                                       \
  OPAQUE void narrow_##c(u32 x) { ARITHMETIC(u32, i32, c) }
#define DEFINE_WIDE(c)                                                         \
  OPAQUE void wide_##c(u64 x) { ARITHMETIC(u64, i64, c) }
#define DEFINE_SHIFT(c)                                                        \
  OPAQUE void shift_##c(u64 x) {                                               \
    SAME(u64, <<, c)                                                           \
    SAME(u64, >>, c)                                                           \
    SAME(i64, >>, c)                                                           \
    SAME(u32, <<, c % 32)                                                      \
    SAME(u32, >>, c % 32)                                                      \
    SAME(i32, >>, c % 32)                                                      \
    CHECK(((u32)x >> c % 32 & 0xfff) << 2 ==                                   \
          ((u32)x >> hide(c % 32) & hide(0xfff)) << 2);                        \
  }
NARROW(DEFINE_NARROW)
WIDE(DEFINE_WIDE)
AMOUNTS(DEFINE_SHIFT)

// The assembler writes these, so they check the code that builds each constant.
#define ELEMENT(c) c,
static const volatile u64 stored[] = {NARROW(ELEMENT) WIDE(ELEMENT)};

int main(void) {
  const volatile u64 *next = stored;
#define BUILT(c) CHECK(hide(c) == *next++);
  NARROW(BUILT)
  WIDE(BUILT)

#define CALL_NARROW(c) narrow_##c(x), narrow_##c(c + x);
#define CALL_WIDE(c) wide_##c(x), wide_##c(c + x);
#define CALL_SHIFT(c) shift_##c(x);
  FOR_EDGES (u64, x) {
    NARROW(CALL_NARROW)
    WIDE(CALL_WIDE)
    AMOUNTS(CALL_SHIFT)
  }
}
