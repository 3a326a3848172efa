// Loops whose counters, pointers and steps RISCW changes, at the trip counts
// and starting values where such a change could go wrong.
//
// RUN: %run-everywhere %s -fno-unroll-loops

#include "Inputs/check.h"

static int words[64], grid[6][7];
static short shorts[64];

OPAQUE void count_down(int *p, int n, int value) {
  for (; n > 0; --n)
    *p++ = value++;
}

OPAQUE int backwards(const short *p, const int *q, unsigned n) {
  int sum = 0;
  while (n--)
    sum += *--p * *--q;
  return sum;
}

OPAQUE int two_exits(const int *p, unsigned n, int wanted) {
  for (unsigned i = 0; i < n; ++i, p += 2)
    if (*p == wanted)
      return p[1];
  return -1;
}

// The number is back at its start after four trips, and the loop goes on.
OPAQUE void comes_round(unsigned x, unsigned n) {
  for (; n != 0; --n, x += 1U << 30)
    note32(x);
}

OPAQUE void rows(int *sums, int height, int width) {
  for (int y = 0; y < height; ++y) {
    int sum = 0;
    for (int x = 0; x < width; ++x)
      sum += grid[y][x] * shorts[y + x];
    sums[y] = sum;
  }
}

OPAQUE const int *old_pointer(const int *p) {
  while (*p++ % 7 != 0)
    ;
  return p - 1;
}

OPAQUE unsigned old_value(unsigned i, volatile unsigned *limit) {
  unsigned sum = 0;
  do
    sum = sum * 3 + i;
  while (i++ < *limit);
  return sum;
}

OPAQUE int low_bits(long x) {
  int i, count;
  for (i = count = 0; x && i < 20; ++i, x >>= 1)
    count += x & 1;
  return count;
}

// Some of these sums carry into the upper word, and some do not.
OPAQUE u64 long_sums(const u64 *p, int n) {
  u64 sum = 0, doubled = 0xc0000001;
  for (int i = 0; i < n; ++i) {
    sum = p[i] + sum;
    doubled += doubled;
  }
  return sum ^ doubled;
}

// Each case knows its own length, once it has a copy of the jump.
OPAQUE int interpret(const unsigned char *p) {
  static void *const cases[] = {&&stop, &&twice, &&add};
  int value = 1;
  goto *cases[*p];
twice:
  value *= 2;
  goto *cases[*(p += 1)];
add:
  value += p[1];
  goto *cases[*(p += 2)];
stop:
  return value;
}

// The pointers walk down, and end where the array starts.
OPAQUE u32 downward(const u32 *a, const u32 *b) {
  u32 sum = 0;
  for (int i = a[0] & 7; i > 0; --i)
    sum = sum * 3 + (a[i] ^ b[i]);
  return sum;
}

OPAQUE void note_word(const int *p) { note32(*p); }

// The addresses of the arguments are made before the loop, and again inside it.
OPAQUE void neighbours(const int *p, int n) {
  for (int i = 0; i < n; ++i) {
    note_word(p + 3);
    if (i & 1)
      note_word(p - 2);
  }
}

int main(void) {
  static const u64 terms[] = {-1U, 1, -1ULL, 0, 0x80000000, 0x180000000};
  note32(interpret((const unsigned char[]){2, 0, 1, 2, 7, 1, 1, 0}));
  for (int i = 0; i < 64; ++i)
    shorts[i] = i * 1021, grid[i % 6][i % 7] = i - 30;
  for (int n = 0; n < 7; ++n) {
    count_down(words, 64, 5 * n);
    count_down(words + 3, n - 1, 100);
    note32(backwards(shorts + 9, words + 9, n));
    note32(two_exits(words, n, 101));
    note32(two_exits(words, -1U, words[2 * n]));
    note32(old_pointer(words + n) - words);
    note32(downward((u32 *)words + n, (u32 *)words + 20));
    note32(low_bits(n * 0x50f0f));
    note(long_sums(terms, n));
    comes_round(n, n + 1);
    neighbours(&grid[1][2], n);
    for (int width = 0; width < 8; width += 3) {
      rows(words, n, width);
      for (int i = 0; i < 8; ++i)
        note32(words[i]);
    }
    const unsigned starts[] = {1, 0x7ffffffe, -6U};
    for (int i = 0; i < 3; ++i) {
      volatile unsigned limit = starts[i] + n - 1;
      note32(old_value(starts[i], &limit));
    }
  }
  report("loops");
}
