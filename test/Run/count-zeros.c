// Leading and trailing zeros, for each of the 33 counts.
//
// RUN: %run-everywhere %s --levels=0,2
// RUN: %run-everywhere %s --march=rv32i --levels=2

#include "Inputs/check.h"

OPAQUE int leading(u32 x) { return __builtin_clzg(x, 32); }
OPAQUE int trailing(u32 x) { return __builtin_ctzg(x, 32); }

int main(void) {
  for (int count = 0; count < 32; ++count) {
    CHECK(leading(0x80000000 >> count) == count);
    CHECK(leading(0xffffffff >> count) == count);
    CHECK(trailing(1U << count) == count);
    CHECK(trailing(0xffffffff << count) == count);
  }
  CHECK(leading(0) == 32 && trailing(0) == 32);
}
