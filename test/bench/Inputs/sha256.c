// SHA-256 behind a streaming interface, and HMAC on top of it.

#include "bench.h"

typedef struct {
  uint32_t h[8];
  uint64_t length;
  uint8_t block[64];
  unsigned filled;
} sha256_ctx;

static const uint32_t K[64] = {
    0x428a2f98, 0x71374491, 0xb5c0fbcf, 0xe9b5dba5, 0x3956c25b, 0x59f111f1,
    0x923f82a4, 0xab1c5ed5, 0xd807aa98, 0x12835b01, 0x243185be, 0x550c7dc3,
    0x72be5d74, 0x80deb1fe, 0x9bdc06a7, 0xc19bf174, 0xe49b69c1, 0xefbe4786,
    0x0fc19dc6, 0x240ca1cc, 0x2de92c6f, 0x4a7484aa, 0x5cb0a9dc, 0x76f988da,
    0x983e5152, 0xa831c66d, 0xb00327c8, 0xbf597fc7, 0xc6e00bf3, 0xd5a79147,
    0x06ca6351, 0x14292967, 0x27b70a85, 0x2e1b2138, 0x4d2c6dfc, 0x53380d13,
    0x650a7354, 0x766a0abb, 0x81c2c92e, 0x92722c85, 0xa2bfe8a1, 0xa81a664b,
    0xc24b8b70, 0xc76c51a3, 0xd192e819, 0xd6990624, 0xf40e3585, 0x106aa070,
    0x19a4c116, 0x1e376c08, 0x2748774c, 0x34b0bcb5, 0x391c0cb3, 0x4ed8aa4a,
    0x5b9cca4f, 0x682e6ff3, 0x748f82ee, 0x78a5636f, 0x84c87814, 0x8cc70208,
    0x90befffa, 0xa4506ceb, 0xbef9a3f7, 0xc67178f2};
static const uint32_t H0[8] = {0x6a09e667, 0xbb67ae85, 0x3c6ef372, 0xa54ff53a,
                               0x510e527f, 0x9b05688c, 0x1f83d9ab, 0x5be0cd19};

#define ROR(x, n) ((x) >> (n) | (x) << (32 - (n)))

static void compress(sha256_ctx *ctx) {
  uint32_t w[64];
  const uint8_t *p = ctx->block;
  for (int i = 0; i < 16; ++i, p += 4)
    w[i] = (uint32_t)p[0] << 24 | p[1] << 16 | p[2] << 8 | p[3];
  for (int i = 16; i < 64; ++i) {
    uint32_t x = w[i - 15], y = w[i - 2];
    w[i] = w[i - 16] + w[i - 7] + (ROR(x, 7) ^ ROR(x, 18) ^ x >> 3) +
           (ROR(y, 17) ^ ROR(y, 19) ^ y >> 10);
  }
  uint32_t a = ctx->h[0], b = ctx->h[1], c = ctx->h[2], d = ctx->h[3];
  uint32_t e = ctx->h[4], f = ctx->h[5], g = ctx->h[6], h = ctx->h[7];
  for (int i = 0; i < 64; ++i) {
    uint32_t t = h + (ROR(e, 6) ^ ROR(e, 11) ^ ROR(e, 25)) +
                 ((e & f) ^ (~e & g)) + K[i] + w[i];
    uint32_t u =
        (ROR(a, 2) ^ ROR(a, 13) ^ ROR(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
    h = g, g = f, f = e, e = d + t, d = c, c = b, b = a, a = t + u;
  }
  ctx->h[0] += a, ctx->h[1] += b, ctx->h[2] += c, ctx->h[3] += d;
  ctx->h[4] += e, ctx->h[5] += f, ctx->h[6] += g, ctx->h[7] += h;
}

void sha256_init(sha256_ctx *ctx) {
  memcpy(ctx->h, H0, sizeof H0);
  ctx->length = ctx->filled = 0;
}

void sha256_update(sha256_ctx *ctx, const void *data, size_t size) {
  const uint8_t *p = data;
  ctx->length += size;
  while (size--) {
    ctx->block[ctx->filled++] = *p++;
    if (ctx->filled == 64) {
      compress(ctx);
      ctx->filled = 0;
    }
  }
}

void sha256_final(sha256_ctx *ctx, uint8_t out[32]) {
  uint64_t bits = ctx->length * 8;
  uint8_t tail[8];
  sha256_update(ctx, "\x80", 1);
  while (ctx->filled != 56)
    sha256_update(ctx, "", 1);
  for (int i = 0; i < 8; ++i)
    tail[i] = bits >> (56 - 8 * i);
  sha256_update(ctx, tail, 8);
  for (int i = 0; i < 32; ++i)
    out[i] = ctx->h[i / 4] >> (24 - i % 4 * 8);
}

void hmac(uint8_t key[32], const uint8_t *message, size_t size) {
  uint8_t pad[64], inner[32];
  sha256_ctx ctx;
  for (int outer = 0; outer < 2; ++outer) {
    for (int i = 0; i < 64; ++i)
      pad[i] = (i < 32 ? key[i] : 0) ^ (outer ? 0x5c : 0x36);
    sha256_init(&ctx);
    sha256_update(&ctx, pad, 64);
    sha256_update(&ctx, outer ? inner : message, outer ? 32 : size);
    sha256_final(&ctx, outer ? key : inner);
  }
}

int main(void) {
  static uint8_t message[900];
  uint8_t key[32];
  sha256_ctx ctx;
  sha256_init(&ctx);
  sha256_update(&ctx, "abc", 3);
  sha256_final(&ctx, key);
  CHECK(!memcmp(key, "\xba\x78\x16\xbf\x8f\x01\xcf\xea", 8));
  for (unsigned i = 0; i < sizeof message; ++i)
    message[i] = random32();
  for (unsigned size = 0; size < sizeof message; size += 20)
    hmac(key, message, size);
  for (int i = 0; i < 32; ++i)
    note(key[i]);
  return finish(0x768213ab);
}
