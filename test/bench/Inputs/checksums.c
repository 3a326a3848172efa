// The checksums of wire protocols: CRCs by bit, nibble and byte, Adler-32, the
// Internet checksum and FNV-1a.

#include "bench.h"

static uint32_t crc32_table[256];
static uint16_t crc16_table[16];
static uint8_t packet[1500];

static void make_tables(void) {
  for (uint32_t n = 0; n < 256; n++) {
    uint32_t c = n;
    for (int k = 0; k < 8; k++)
      c = c & 1 ? 0xedb88320 ^ c >> 1 : c >> 1;
    crc32_table[n] = c;
  }
  for (int n = 0; n < 16; n++)
    crc16_table[n] = n * 0x1021;
}

uint32_t crc32(const uint8_t *p, size_t n) {
  uint32_t crc = ~0u;
  while (n--)
    crc = crc32_table[(crc ^ *p++) & 0xff] ^ crc >> 8;
  return ~crc;
}

uint16_t crc16(const uint8_t *p, uint16_t n) {
  uint16_t crc = 0xffff;
  for (uint16_t i = 0; i < n; i++) {
    crc = crc << 4 ^ crc16_table[crc >> 12 ^ p[i] >> 4];
    crc = crc << 4 ^ crc16_table[crc >> 12 ^ (p[i] & 15)];
  }
  return crc;
}

uint8_t crc8(const uint8_t *p, uint8_t n) {
  uint8_t crc = 0;
  for (; n; n--) {
    crc ^= *p++;
    for (uint8_t bit = 8; bit; bit--)
      if (crc & 0x80)
        crc = crc << 1 ^ 7;
      else
        crc <<= 1;
  }
  return crc;
}

uint32_t adler32(const uint8_t *p, size_t n) {
  uint32_t a = 1, b = 0;
  for (size_t i = 0; i < n; i++) {
    a = (a + p[i]) % 65521;
    b = (b + a) % 65521;
  }
  return b << 16 | a;
}

uint16_t internet_checksum(const uint8_t *p, int n) {
  uint32_t sum = 0;
  for (; n > 1; n -= 2, p += 2)
    sum += p[0] << 8 | p[1];
  if (n)
    sum += *p << 8;
  while (sum >> 16)
    sum = (sum & 0xffff) + (sum >> 16);
  return ~sum;
}

uint64_t fnv1a(const uint8_t *p, size_t n) {
  uint64_t h = 0xcbf29ce484222325;
  for (const uint8_t *end = p + n; p != end; p++)
    h = (h ^ *p) * 0x100000001b3;
  return h;
}

int main(void) {
  make_tables();
  memcpy(packet, "123456789", 9);
  CHECK(crc32(packet, 9) == 0xcbf43926 && crc16(packet, 9) == 0x29b1 &&
        crc8(packet, 9) == 0xf4);
  for (unsigned i = 0; i < sizeof packet; i++)
    packet[i] = random32();
  for (int i = 0; i < 50; i++) {
    unsigned n = random32() % sizeof packet;
    packet[n / 2] ^= i;
    note(crc32(packet, n) + crc16(packet, n) + crc8(packet, n));
    note(adler32(packet, n) + internet_checksum(packet, n));
    note(fnv1a(packet, n) >> 24);
  }
  return finish(0x90defd82);
}
