// Double-precision arithmetic done in integers, checked against the compiler's.
// It rounds to nearest, and knows only zero and the normal numbers.

#include "bench.h"

typedef uint64_t f64;
#define SIGN (1ull << 63)
#define HIDDEN (1ull << 52)

static int exponent(f64 x) { return x >> 52 & 0x7ff; }
static uint64_t fraction(f64 x) { return (x & (HIDDEN - 1)) | HIDDEN; }
static int is_zero(f64 x) { return !(x << 1); }

static uint64_t shift_sticky(uint64_t x, int n) {
  if (n == 0)
    return x;
  return n > 63 ? x != 0 : x >> n | (x << (64 - n) != 0);
}

// The leading bit belongs at bit 62, which leaves ten bits to round by.
static f64 pack(int negative, int e, uint64_t m) {
  if (!m)
    return 0;
  int zeros = __builtin_clzll(m);
  m = zeros ? m << (zeros - 1) : shift_sticky(m, 1);
  e -= zeros - 1;
  unsigned rest = m & 0x3ff;
  m = (m + 0x200) >> 10;
  if (rest == 0x200)
    m &= ~1ull;
  return ((uint64_t)negative << 63) + ((uint64_t)(e - 1) << 52) + m;
}

f64 f64_from_int(int32_t n) {
  return pack(n < 0, 1023 + 62, n < 0 ? -(int64_t)n : n);
}

f64 f64_add(f64 a, f64 b) {
  if ((a & ~SIGN) < (b & ~SIGN)) {
    f64 t = a;
    a = b;
    b = t;
  }
  if (is_zero(b))
    return a;
  uint64_t x = fraction(a) << 10,
           y = shift_sticky(fraction(b) << 10, exponent(a) - exponent(b));
  return pack(a >> 63, exponent(a), (a ^ b) & SIGN ? x - y : x + y);
}

f64 f64_multiply(f64 a, f64 b) {
  if (is_zero(a) || is_zero(b))
    return (a ^ b) & SIGN;
  uint64_t x = fraction(a) << 10, y = fraction(b) << 11;
  uint32_t x0 = x, x1 = x >> 32, y0 = y, y1 = y >> 32;
  uint64_t low = (uint64_t)x0 * y0, one = (uint64_t)x1 * y0 + (low >> 32),
           two = (uint64_t)x0 * y1 + (uint32_t)one;
  uint64_t high = (uint64_t)x1 * y1 + (one >> 32) + (two >> 32);
  return pack((a ^ b) >> 63, exponent(a) + exponent(b) - 1022,
              high | ((uint32_t)(two | low) != 0));
}

f64 f64_divide(f64 a, f64 b) {
  if (is_zero(a))
    return (a ^ b) & SIGN;
  uint64_t rest = fraction(a), divisor = fraction(b), quotient = 0;
  for (int i = 0; i < 57; i++, rest <<= 1) {
    quotient <<= 1;
    if (rest >= divisor)
      rest -= divisor, quotient++;
  }
  return pack((a ^ b) >> 63, exponent(a) - exponent(b) + 1023,
              quotient << 6 | (rest != 0));
}

int f64_less(f64 a, f64 b) {
  if ((a ^ b) & SIGN)
    return (int64_t)a < 0 && !is_zero(a | b);
  return a & SIGN ? a > b : a < b;
}

static f64 inverse_factorial[14];

f64 f64_exp(f64 x) {
  f64 sum = 0;
  for (int i = COUNT(inverse_factorial); i--;)
    sum = f64_add(f64_multiply(sum, x), inverse_factorial[i]);
  return sum;
}

int main(void) {
  inverse_factorial[0] = f64_from_int(1);
  for (int i = 1; i < 14; i++)
    inverse_factorial[i] =
        f64_divide(inverse_factorial[i - 1], f64_from_int(i));
  for (int i = 0; i < 300; i++) {
    union {
      f64 bits;
      double value;
    } x, y, z;
    x.bits = f64_divide(f64_from_int(random32()), f64_from_int(0x7654321f));
    y.bits = f64_exp(x.bits);
    note(y.bits ^ y.bits >> 32 ^ f64_less(x.bits, inverse_factorial[2]));
    if (i % 8)
      continue;
    z.value = (x.value + y.value) * x.value / y.value;
    CHECK(z.bits ==
          f64_divide(f64_multiply(f64_add(x.bits, y.bits), x.bits), y.bits));
  }
  return finish(0x10828938);
}
