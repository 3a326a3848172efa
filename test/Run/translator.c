// Switches with a likely case, short comparisons of memory, copies of strings,
// and rotations. SelectionDAG's builder improves them all, and RISCW does it for
// GlobalISel.
//
// RUN: %run-everywhere %s

#include "Inputs/check.h"

// Only a space keeps the loop going, so that case is the likely one.
OPAQUE int first_mark(const char *p) {
  for (int spaces = 0;; ++spaces)
    switch (*p++) {
    case ' ':
      continue;
    case '#':
      return 100 + spaces;
    case '%':
    case '&':
      return 200 + *p;
    case '$':
      return spaces * *p;
    default:
      return -spaces;
    }
}

// The likely case shares its block, and a phi there, with another.
OPAQUE int expected(int key, int value) {
  switch (__builtin_expect(key, 3)) {
  case 1:
    value += 10;
    break;
  case 2:
    value *= 7;
    break;
  case 3:
  case 9:
    break;
  default:
    return 0;
  }
  note32(value);
  return value;
}

OPAQUE int is_riff(const char *p) { return memcmp(p, "RIFF", 4) == 0; }
OPAQUE int differ(const char *p, const char *q) { return memcmp(p, q, 2) != 0; }
OPAQUE int before(const char *p, const char *q) { return memcmp(p, q, 4) < 0; }

OPAQUE void greet(char *to) { memcpy(to, "h\377llo\n", 7); }

OPAQUE u32 left(u32 x, u32 n) { return __builtin_rotateleft32(x, n); }
OPAQUE u32 right(u32 x, u32 n) { return __builtin_rotateright32(x, n); }

int main(void) {
  CHECK(first_mark("#") == 100 && first_mark("   #") == 103);
  CHECK(first_mark(" &\1") == 201 && first_mark("%\2") == 202);
  CHECK(first_mark("  $\5") == 10 && first_mark("  \t") == -2);
  CHECK(expected(1, 5) == 15 && expected(2, 5) == 35 && expected(4, 5) == 0);
  CHECK(expected(3, 5) == 5 && expected(9, 6) == 6);

  for (int start = 0; start < 4; ++start) {
    char text[12] = "xxxxxxxxxxx", *p = text + start;
    memcpy(p, "RIFF", 4);
    CHECK(is_riff(p) && !differ(p, "RIx"));
    for (int i = 0; i < 4; ++i) {
      --p[i];
      CHECK(!is_riff(p) && differ(p, "RI") == (i < 2) && before(p, "RIFF"));
      ++p[i];
    }
    greet(p);
    CHECK(strcmp(p, "h\377llo\n") == 0 && p[7] == 'x');
  }

  CHECK(left(0x80000001, 0) == 0x80000001 && left(0x80000001, 33) == 3);
  CHECK(right(0x80000001, 32) == 0x80000001 && right(3, 1) == 0x80000001);
  CHECK(left(0x12345678, 31) == right(0x12345678, 1));
  report("translator");
}
