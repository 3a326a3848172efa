// Variable arguments. A 64-bit one starts in an even register, so each number
// of named arguments lays them out differently.
//
// RUN: %run-everywhere %s

#include "Inputs/check.h"
#include <stdarg.h>

typedef struct {
  int a, b;
} Pair;
typedef struct {
  int a[5];
} Large;

#define VALUES                                                                 \
  wide, (i8) - 2, 0.5f, (Pair){3, 4}, ~wide, "text", (Large){{[4] = 5}}, 0.1, 6

static u64 wide;

OPAQUE void read_all(va_list list) {
  CHECK(va_arg(list, u64) == wide);
  CHECK(va_arg(list, int) == -2);
  CHECK(va_arg(list, double) == 0.5);
  CHECK(va_arg(list, Pair).b == 4);
  CHECK(va_arg(list, u64) == ~wide);
  CHECK(!strcmp(va_arg(list, char *), "text"));
  CHECK(va_arg(list, Large).a[4] == 5);
  CHECK(va_arg(list, double) == 0.1);
  CHECK(va_arg(list, int) == 6);
}

#define DEFINE(name, ...)                                                      \
  OPAQUE int name(__VA_ARGS__ last, ...) {                                     \
    va_list list, copy;                                                        \
    va_start(list, last);                                                      \
    va_copy(copy, list);                                                       \
    read_all(list), read_all(copy);                                            \
    va_end(list), va_end(copy);                                                \
    return last;                                                               \
  }
DEFINE(one, int)
DEFINE(two, int a, int)
DEFINE(seven, u64 a, u64 b, u64 c, int)
DEFINE(eight, u64 a, u64 b, u64 c, int d, int)
DEFINE(nine, u64 a, u64 b, u64 c, u64 d, int)

// The saved registers must be found from a frame whose size varies.
OPAQUE int with_vla(int size, ...) {
  volatile char room[size];
  va_list list;
  va_start(list, size);
  room[size - 1] = 1;
  read_all(list);
  va_end(list);
  return room[size - 1];
}

int main(void) {
  FOR_EDGES (u64, edge) {
    wide = edge;
    CHECK(one(1, VALUES) == 1 && two(0, 2, VALUES) == 2);
    CHECK(seven(0, 0, 0, 7, VALUES) == 7 && eight(0, 0, 0, 0, 8, VALUES) == 8);
    CHECK(nine(0, 0, 0, 0, 9, VALUES) == 9 && with_vla(33, VALUES) == 1);
  }

  // picolibc, which GCC built, reads what we pass.
  char text[80];
  snprintf(text, sizeof text, "%lld %d %.2f %c %llx %s", -5000000000, 1, 2.25,
           'x', 0x123456789ULL, "end");
  CHECK(!strcmp(text, "-5000000000 1 2.25 x 123456789 end"));
}
