// Atomics for one hart. Upstream would call a library that we do not have, so
// each result is checked against plain arithmetic.
//
// RUN: riscw run %s -O0 --isel=dag 2>&1 | count 0
// RUN: riscw run %s -O0 --isel=global
// RUN: riscw run %s -O2 --isel=dag
// RUN: riscw run %s -O2 --isel=global

#include "Inputs/check.h"

// The neighbours must not change, though they may share a word with the cell.
#define UPDATE(operation, expected)                                            \
  cells[1] = x;                                                                \
  CHECK(__atomic_##operation(&cells[1], y, __ATOMIC_SEQ_CST) == x);            \
  CHECK(cells[0] == 1 && cells[1] == (__typeof__(x))(expected) && cells[2] == 2)

#define DEFINE(T)                                                              \
  OPAQUE void check_##T(T *cells, T x, T y) {                                  \
    UPDATE(exchange_n, y);                                                     \
    UPDATE(fetch_add, (u64)x + y);                                             \
    UPDATE(fetch_sub, (u64)x - y);                                             \
    UPDATE(fetch_and, x & y);                                                  \
    UPDATE(fetch_or, x | y);                                                   \
    UPDATE(fetch_xor, x ^ y);                                                  \
    UPDATE(fetch_nand, ~(x & y));                                              \
    UPDATE(fetch_min, x < y ? x : y);                                          \
    UPDATE(fetch_max, x > y ? x : y);                                          \
    __atomic_store_n(&cells[1], x, __ATOMIC_RELEASE);                          \
    __atomic_thread_fence(__ATOMIC_SEQ_CST);                                   \
    __atomic_signal_fence(__ATOMIC_ACQ_REL);                                   \
    T seen = y;                                                                \
    CHECK(__atomic_compare_exchange_n(&cells[1], &seen, 9, 0,                  \
                                      __ATOMIC_ACQ_REL,                        \
                                      __ATOMIC_RELAXED) == (x == y));          \
    CHECK(seen == x);                                                          \
    CHECK(__atomic_load_n(&cells[1], __ATOMIC_ACQUIRE) == (x == y ? 9 : x));   \
  }
#define TYPES(X)                                                               \
  X(i8)                                                                        \
  X(u16)                                                                       \
  X(i32)                                                                       \
  X(u32)                                                                       \
  X(i64)
TYPES(DEFINE)

// The loop must load the flag each time round, and not once before it.
OPAQUE int poll(int *flag, volatile int *same) {
  int rounds = 0;
  while (!__atomic_load_n(flag, __ATOMIC_RELAXED))
    *same = ++rounds == 5;
  return rounds;
}

int main(void) {
  FOR_EDGES (u64, x) {
    FOR_EDGES (u64, y) {
#define CALL(T) check_##T((T[]){1, 0, 2}, x, y);
      TYPES(CALL)
    }
  }

  int flag = 0;
  CHECK(poll(&flag, &flag) == 5);
  static _Atomic float real = 1.5f;
  static int *_Atomic pointer;
  pointer = &flag;
  CHECK((real += 2) == 3.5f && pointer++ == &flag && pointer == &flag + 1);

  // Clang turns these into calls to Runtime/Atomics.c.
  struct Large {
    int words[5];
  } a = {{[4] = 1}}, b = {{[4] = 2}}, c = {{[4] = 3}};
  __atomic_exchange(&a, &b, &b, __ATOMIC_SEQ_CST);
  CHECK(a.words[4] == 2 && b.words[4] == 1);
  CHECK(!__atomic_compare_exchange(&a, &b, &c, 0, __ATOMIC_SEQ_CST,
                                   __ATOMIC_SEQ_CST));
  CHECK(a.words[4] == 2 && b.words[4] == 2);
  CHECK(__atomic_is_lock_free(sizeof flag, &flag));
}
