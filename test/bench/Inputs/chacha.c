// The ChaCha20 stream cipher, with SipHash-2-4 as each record's tag.

#include "bench.h"

struct stream {
  uint32_t input[16];
  uint8_t pad[64];
  uint8_t used;
};

static inline uint32_t rol32(uint32_t x, int n) {
  return x << n | x >> (32 - n);
}
static inline uint64_t rol64(uint64_t x, int n) {
  return x << n | x >> (64 - n);
}
static inline uint32_t load32(const uint8_t *p) {
  return p[0] | p[1] << 8 | p[2] << 16 | (uint32_t)p[3] << 24;
}

#define STEP(a, b, d, n) x[a] += x[b], x[d] = rol32(x[d] ^ x[a], n)
#define QUARTER(a, b, c, d)                                                    \
  STEP(a, b, d, 16), STEP(c, d, b, 12), STEP(a, b, d, 8), STEP(c, d, b, 7)

static void refill(struct stream *s) {
  uint32_t x[16];
  memcpy(x, s->input, sizeof x);
  for (int i = 20; i > 0; i -= 2) {
    QUARTER(0, 4, 8, 12);
    QUARTER(1, 5, 9, 13);
    QUARTER(2, 6, 10, 14);
    QUARTER(3, 7, 11, 15);
    QUARTER(0, 5, 10, 15);
    QUARTER(1, 6, 11, 12);
    QUARTER(2, 7, 8, 13);
    QUARTER(3, 4, 9, 14);
  }
  for (int i = 0; i < 16; i++) {
    uint32_t word = x[i] + s->input[i];
    for (int j = 0; j < 4; j++)
      s->pad[4 * i + j] = word >> 8 * j;
  }
  if (!++s->input[12])
    ++s->input[13];
  s->used = 0;
}

void stream_start(struct stream *s, const uint8_t *key, uint32_t nonce) {
  static const uint8_t constant[] = "expand 32-byte k";
  for (int i = 0; i < 12; i++)
    s->input[i] = load32(i < 4 ? constant + 4 * i : key + 4 * (i - 4));
  s->input[12] = s->input[13] = s->input[15] = 0;
  s->input[14] = nonce;
  s->used = 64;
}

void stream_xor(struct stream *s, uint8_t *data, size_t size) {
  for (size_t i = 0; i < size; i++) {
    if (s->used == 64)
      refill(s);
    data[i] ^= s->pad[s->used++];
  }
}

static void sip_rounds(uint64_t v[4], int count) {
  do {
    v[0] += v[1], v[1] = rol64(v[1], 13) ^ v[0], v[0] = rol64(v[0], 32);
    v[2] += v[3], v[3] = rol64(v[3], 16) ^ v[2];
    v[0] += v[3], v[3] = rol64(v[3], 21) ^ v[0];
    v[2] += v[1], v[1] = rol64(v[1], 17) ^ v[2], v[2] = rol64(v[2], 32);
  } while (--count);
}

uint64_t tag(uint64_t k0, uint64_t k1, const uint8_t *p, size_t size) {
  uint64_t v[] = {k0 ^ 0x736f6d6570736575, k1 ^ 0x646f72616e646f6d,
                  k0 ^ 0x6c7967656e657261, k1 ^ 0x7465646279746573};
  uint64_t last = (uint64_t)size << 56;
  for (; size >= 8; size -= 8, p += 8) {
    uint64_t m = load32(p) | (uint64_t)load32(p + 4) << 32;
    v[3] ^= m, sip_rounds(v, 2), v[0] ^= m;
  }
  while (size--)
    last |= (uint64_t)p[size] << 8 * size;
  v[3] ^= last, sip_rounds(v, 2), v[0] ^= last;
  v[2] ^= 0xff, sip_rounds(v, 4);
  return v[0] ^ v[1] ^ v[2] ^ v[3];
}

int main(void) {
  static uint8_t key[32], record[700];
  struct stream s;
  stream_start(&s, key, 0);
  stream_xor(&s, record, 8);
  CHECK(!memcmp(record, "\x76\xb8\xe0\xad\xa0\xf1\x3d\x90", 8));
  for (int i = 0; i < 100; i++) {
    size_t size = random32() % sizeof record;
    key[i % 32] = random32();
    stream_start(&s, key, i);
    stream_xor(&s, record, size);
    note(tag(checksum, i, record, size) >> 16);
  }
  return finish(0x058dfa28);
}
