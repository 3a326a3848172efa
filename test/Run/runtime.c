// The runtime calls that RISCW supplies itself. Upstream's build links the same
// ones, so each is checked against known answers.
//
// RUN: %run-everywhere %s --levels=0,2

#include "Inputs/check.h"
#include <math.h>

#pragma clang diagnostic ignored "-Watomic-alignment"

union half {
  _Float16 real;
  u16 bits;
};

OPAQUE u16 from_float(float x) { return (union half){x}.bits; }
OPAQUE u16 from_double(double x) { return (union half){x}.bits; }
OPAQUE u16 from_quad(long double x) { return (union half){x}.bits; }
OPAQUE float to_float(u16 bits) { return (union half){.bits = bits}.real; }

static void halves(void) {
  CHECK(to_float(0x3c00) == 1 && to_float(0xfbff) == -65504);
  CHECK(to_float(1) == 0x1p-24 && to_float(0x400) == 0x1p-14);
  CHECK(to_float(0x7c00) == INFINITY && isnan(to_float(0x7c01)));
  CHECK(signbit(to_float(0x8000)) && from_float(-1e-30) == 0x8000);
  CHECK(from_float(65519) == 0x7bff && from_float(65520) == 0x7c00);
  CHECK(from_double(-1e300) == 0xfc00 && isnan(to_float(from_quad(NAN))));

  // Between each two neighbours, the tie goes to the even one, and the least
  // step from it decides.
  for (u32 bits = 0; bits < 0x7bff; bits += bits < 0x410 ? 1 : 7) {
    float tie = (to_float(bits) + to_float(bits + 1)) / 2;
    CHECK(from_float(to_float(bits)) == bits);
    CHECK(from_float(tie) == bits + bits % 2);
    CHECK(from_double(tie * (1 + 0x1p-50)) == bits + 1);
    CHECK(from_double(tie * (1 - 0x1p-50)) == bits);
    CHECK(from_quad(tie * (1 + 0x1p-110L)) == bits + 1);
  }
}

double fminimum(double, double);
float fmaximumf(float, float);
long double fminimum_numl(long double, long double);
double fmaximum_num(double, double);
double roundeven(double);

OPAQUE float whole_part(float x) { return truncf(x); }

static void maths(void) {
  CHECK(whole_part(0x1.234568p32f) == 0x1.234568p32f);
  CHECK(whole_part(-2.75f) == -2 && whole_part(2.75f) == 2);
  CHECK(signbit(whole_part(-0.5f)) && signbit(whole_part(-0.0f)));
  static volatile double zero = 0, one = 1, nan = NAN;
  CHECK(signbit(fminimum(zero, -zero)) && signbit(fminimum(-zero, zero)));
  CHECK(!signbit(fmaximumf(zero, -zero)) && !signbit(fmaximumf(-zero, zero)));
  CHECK(isnan(fminimum(one, nan)) && isnan(fmaximumf(nan, one)));
  CHECK(fminimum_numl(nan, one) == 1 && fminimum_numl(one, zero) == 0);
  CHECK(fmaximum_num(one, nan) == 1 && fmaximum_num(zero, one) == 1);
  CHECK(roundeven(2.5 * one) == 2 && roundeven(-3.5 * one) == -4);
}

typedef _BitInt(128) i128;
i128 __divti3(i128, i128), __modti3(i128, i128), __fixdfti(double);
i128 __udivti3(i128, i128), __umodti3(i128, i128);
float __floattisf(i128), __floatuntisf(i128);

static void wide(void) {
  i128 big = (i128)7 << 100;
  CHECK(__divti3(-big - 3, 7) == -big / 7 && __modti3(-big - 3, 7) == -3);
  CHECK(__udivti3(-1, (i128)1 << 126) == 3 && __umodti3(-1, 127) == 3);
  CHECK(__fixdfti(-0x7p100) == -big && __floattisf(-big) == -0x7p100);
  CHECK(__floatuntisf((i128)-1 << 127) == 0x1p127);
}

static void atomics(void) {
  static struct {
    char text[11];
  } object, a = {"0123456789"}, b = {"abcdefghij"}, seen;
  const int order = __ATOMIC_SEQ_CST;
  __atomic_store(&object, &a, order);
  CHECK(!__atomic_compare_exchange(&object, &seen, &b, 0, order, order));
  CHECK(!strcmp(seen.text, a.text) && !strcmp(object.text, a.text));
  CHECK(__atomic_compare_exchange(&object, &seen, &b, 0, order, order));
  __atomic_exchange(&object, &seen, &seen, order);
  CHECK(!strcmp(seen.text, b.text));
  __atomic_load(&object, &seen, order);
  CHECK(!strcmp(seen.text, a.text));
}

int main(void) {
  halves();
  maths();
  wide();
  atomics();
}
