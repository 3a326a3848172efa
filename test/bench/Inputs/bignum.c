// Montgomery exponentiation on 256-bit numbers, and primality tests on 64-bit ones.

#include "bench.h"

enum { LIMBS = 8 };
typedef struct {
  uint32_t limb[LIMBS];
} big;

// 2^255 - 19, a prime.
big modulus = {{0xffffffed, ~0u, ~0u, ~0u, ~0u, ~0u, ~0u, 0x7fffffff}};
static uint32_t inverse;

static uint32_t subtract(big *r, const uint32_t *a, const big *b) {
  int64_t borrow = 0;
  for (int i = 0; i < LIMBS; i++) {
    borrow += (int64_t)a[i] - b->limb[i];
    r->limb[i] = borrow;
    borrow >>= 32;
  }
  return -borrow;
}

static uint32_t add_product(uint32_t *t, const big *a, uint32_t k) {
  uint64_t carry = 0;
  for (int i = 0; i < LIMBS; i++) {
    carry += (uint64_t)a->limb[i] * k + t[i];
    t[i] = carry;
    carry >>= 32;
  }
  return carry;
}

big multiply(const big *a, const big *b) {
  uint32_t t[2 * LIMBS] = {0};
  uint64_t top = 0;
  for (int i = 0; i < LIMBS; i++) {
    top += add_product(t + i, a, b->limb[i]);
    top += add_product(t + i, &modulus, t[i] * inverse);
    t[i + LIMBS] = top;
    top >>= 32;
  }
  big r;
  if (subtract(&r, t + LIMBS, &modulus) > top)
    memcpy(&r, t + LIMBS, sizeof r);
  return r;
}

static uint64_t high_half(uint64_t a, uint64_t b) {
  uint64_t a0 = (uint32_t)a, a1 = a >> 32, b0 = (uint32_t)b, b1 = b >> 32;
  uint64_t middle = a1 * b0 + (a0 * b0 >> 32),
           other = a0 * b1 + (uint32_t)middle;
  return a1 * b1 + (middle >> 32) + (other >> 32);
}

static uint64_t multiply64(uint64_t a, uint64_t b, uint64_t n,
                           uint64_t n_inverse) {
  uint64_t x = high_half(a, b), y = high_half(a * b * n_inverse, n);
  return x < y ? x - y + n : x - y;
}

int probably_prime(uint64_t n) {
  uint64_t n_inverse = n, one = -n % n, x = one;
  for (int i = 0; i < 5; i++)
    n_inverse *= 2 - n * n_inverse;
  for (int bit = 63; bit > 0; bit--) {
    x = multiply64(x, x, n, n_inverse);
    if (n >> bit & 1)
      x = x >= n - x ? x - (n - x) : x + x;
  }
  return x == one || x == n - one;
}

int main(void) {
  for (int i = 0; i < 32; i++)
    if (~(inverse * modulus.limb[0]) >> i & 1)
      inverse |= 1u << i;
  // By Fermat's little theorem, a to the power of the modulus is a.
  for (int trial = 0; trial < 2; trial++) {
    big a, x;
    for (int i = 0; i < LIMBS; i++)
      a.limb[i] = random32() >> 2;
    x = a;
    for (int bit = 253; bit >= 0; bit--) {
      x = multiply(&x, &x);
      if (modulus.limb[bit / 32] >> bit % 32 & 1)
        x = multiply(&x, &a);
    }
    CHECK(!memcmp(&x, &a, sizeof a));
  }
  CHECK(probably_prime((1ull << 61) - 1));
  for (uint64_t n = 0xf00dfeed00000001, end = n + 400; n < end; n += 2)
    if (probably_prime(n))
      note(n);
  return finish(0x377a1059);
}
