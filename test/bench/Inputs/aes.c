// AES-128 a byte at a time, as small devices do it, in CBC mode.

#include "bench.h"

typedef unsigned char byte;
static byte sbox[256], inverse_sbox[256], round_keys[176];

static byte twice(byte x) { return x << 1 ^ (x & 0x80 ? 0x1b : 0); }

static void make_boxes(void) {
  byte power[255], x = 1;
  for (int i = 0; i < 255; i++) {
    power[i] = x;
    x ^= twice(x);
  }
  sbox[0] = 0x63;
  for (int i = 0; i < 255; i++) {
    unsigned v = power[(255 - i) % 255];
    v ^= v << 1 ^ v << 2 ^ v << 3 ^ v << 4;
    sbox[power[i]] = v ^ v >> 8 ^ 0x63;
  }
  for (int i = 0; i < 256; i++)
    inverse_sbox[sbox[i]] = i;
}

void expand_key(const byte *key) {
  byte constant = 1;
  memcpy(round_keys, key, 16);
  for (byte i = 16; i < 176; i += 4) {
    byte *w = round_keys + i;
    for (byte j = 0; j < 4; j++)
      w[j] = w[j - 16] ^ (i % 16 ? w[j - 4] : sbox[w[(j + 1) % 4 - 4]]);
    if (i % 16 == 0) {
      w[0] ^= constant;
      constant = twice(constant);
    }
  }
}

static void add(byte *s, const byte *other) {
  for (byte i = 0; i < 16; i++)
    s[i] ^= other[i];
}

static void substitute_and_shift(byte *s, const byte *box, byte step) {
  byte t[16];
  for (byte i = 0; i < 16; i++)
    t[i] = box[s[i * step & 15]];
  memcpy(s, t, 16);
}

static void mix(byte *s) {
  for (byte *c = s; c < s + 16; c += 4) {
    byte first = c[0], all = c[0] ^ c[1] ^ c[2] ^ c[3];
    c[0] ^= all ^ twice(c[0] ^ c[1]);
    c[1] ^= all ^ twice(c[1] ^ c[2]);
    c[2] ^= all ^ twice(c[2] ^ c[3]);
    c[3] ^= all ^ twice(c[3] ^ first);
  }
}

void encrypt_block(byte *s) {
  add(s, round_keys);
  for (byte round = 1; round <= 10; round++) {
    substitute_and_shift(s, sbox, 5);
    if (round < 10)
      mix(s);
    add(s, round_keys + 16 * round);
  }
}

void decrypt_block(byte *s) {
  for (byte round = 10; round; round--) {
    add(s, round_keys + 16 * round);
    if (round < 10) {
      for (byte *c = s; c < s + 16; c += 4) {
        byte even = twice(twice(c[0] ^ c[2])), odd = twice(twice(c[1] ^ c[3]));
        c[0] ^= even, c[1] ^= odd, c[2] ^= even, c[3] ^= odd;
      }
      mix(s);
    }
    substitute_and_shift(s, inverse_sbox, 13);
  }
  add(s, round_keys);
}

int main(void) {
  static byte plain[2560], text[2560];
  byte key[16], block[16];
  make_boxes();
  for (int i = 0; i < 16; i++)
    key[i] = i, block[i] = 0x11 * i;
  expand_key(key);
  encrypt_block(block);
  CHECK(!memcmp(block, "\x69\xc4\xe0\xd8\x6a\x7b\x04\x30", 8));
  for (unsigned i = 0; i < sizeof text; i++)
    text[i] = plain[i] = random32();
  for (unsigned i = 0; i < sizeof text; i += 16) {
    add(text + i, i ? text + i - 16 : block);
    encrypt_block(text + i);
    note(text[i]);
  }
  for (int i = sizeof text - 16; i >= 0; i -= 16) {
    decrypt_block(text + i);
    add(text + i, i ? text + i - 16 : block);
  }
  CHECK(!memcmp(text, plain, sizeof text));
  return finish(0x821fbb86);
}
