//===-- Wide.c - Division and conversions of 128-bit integers -------------===//
//
// A 32-bit libgcc has none of these. LLVM multiplies and shifts such integers
// without a call.
//
//===----------------------------------------------------------------------===//

#include <stdint.h>

typedef _BitInt(128) Signed;
typedef unsigned _BitInt(128) Unsigned;

static Unsigned negateIf(int Wanted, Unsigned X) { return Wanted ? -X : X; }
static Unsigned magnitude(Signed X) { return negateIf(X < 0, X); }

// Long division. Bits of the quotient enter X as its own bits leave.
static Unsigned divide(Unsigned X, Unsigned Y, int WantRest) {
  Unsigned Rest = 0;
  for (int I = 0; I < 128; ++I) {
    Rest = Rest << 1 | X >> 127;
    X <<= 1;
    if (Rest >= Y) {
      Rest -= Y;
      X |= 1;
    }
  }
  return WantRest ? Rest : X;
}

Unsigned __udivti3(Unsigned X, Unsigned Y) { return divide(X, Y, 0); }
Unsigned __umodti3(Unsigned X, Unsigned Y) { return divide(X, Y, 1); }

Signed __divti3(Signed X, Signed Y) {
  return negateIf((X ^ Y) < 0, __udivti3(magnitude(X), magnitude(Y)));
}

Signed __modti3(Signed X, Signed Y) {
  return negateIf(X < 0, __umodti3(magnitude(X), magnitude(Y)));
}

// Both halves convert exactly, so only the sum rounds.
long double __floatuntitf(Unsigned X) {
  return (uint64_t)(X >> 64) * 0x1p64L + (uint64_t)X;
}

// Leaves 112 bits, which a long double holds exactly. Of the bits that go, it
// matters to a narrower type only whether any was set.
static long double keepTopBits(Unsigned X) {
  if (X >> 112 && (uint16_t)X)
    X = (X >> 16 | 1) << 16;
  return __floatuntitf(X);
}

float __floatuntisf(Unsigned X) { return keepTopBits(X); }
double __floatuntidf(Unsigned X) { return keepTopBits(X); }

#define DEFINE(T, MODE)                                                        \
  Unsigned __fixuns##MODE##ti(T X) {                                           \
    uint64_t High = X * (T)0x1p-64;                                            \
    return (Unsigned)High << 64 | (uint64_t)(X - High * (T)0x1p64);            \
  }                                                                            \
  Signed __fix##MODE##ti(T X) {                                                \
    return negateIf(X < 0, __fixuns##MODE##ti(X < 0 ? -X : X));                \
  }                                                                            \
  T __floatti##MODE(Signed X) {                                                \
    T Size = __floatunti##MODE(magnitude(X));                                  \
    return X < 0 ? -Size : Size;                                               \
  }

DEFINE(float, sf)
DEFINE(double, df)
DEFINE(long double, tf)
