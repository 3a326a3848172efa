// A conditional branch reaches 4 KiB. These functions branch forwards and
// backwards over a little less than that, and over more.
//
// RUN: %run-everywhere %s

#include "Inputs/check.h"

volatile int sink;

// Each store is one instruction when optimized, and two or three when not.
#define TEN(code) code code code code code code code code code code
#define STORES_10 TEN(*to = value;)
#define STORES_1000 TEN(TEN(STORES_10))

#define DEFINE(name, padding)                                                  \
  OPAQUE int name(volatile int *to, int value, int rounds) {                   \
    int done = 0;                                                              \
    for (; done != rounds; ++done) {                                           \
      padding                                                                  \
    }                                                                          \
    return done;                                                               \
  }
DEFINE(within, STORES_1000 STORES_10)
DEFINE(at_edge, STORES_1000 STORES_10 STORES_10 *to = value; *to = value;)
DEFINE(beyond, STORES_1000 STORES_10 STORES_10 STORES_10)

int main(void) {
  for (int rounds = 0; rounds < 3; ++rounds) {
    CHECK(within(&sink, 1, rounds) == rounds && sink == (rounds ? 1 : 0));
    CHECK(at_edge(&sink, 2, rounds) == rounds && sink == (rounds ? 2 : 0));
    CHECK(beyond(&sink, 3, rounds) == rounds && sink == (rounds ? 3 : 0));
  }
}
