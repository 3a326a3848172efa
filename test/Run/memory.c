// Globals, and loads and stores of each width at offsets near 12 bits' reach.
//
// RUN: %run-everywhere %s

#include "Inputs/check.h"

// With this alignment, offset 2048 is where %lo of the address turns negative.
_Alignas(4096) u8 bytes[80000];
enum { Middle = 8192 };

OPAQUE u64 read_bytes(const volatile u8 *from, unsigned size) {
  u64 value = 0;
  while (size--)
    value = value << 8 | from[size];
  return value;
}

// Through a pointer, and as a constant offset from a global.
#define ACCESS(T, offset)                                                      \
  *(volatile T *)(base + offset) = value;                                      \
  CHECK((T)read_bytes(bytes + Middle + offset, sizeof(T)) == (T)value);        \
  CHECK((u64) * (volatile T *)(bytes + Middle + offset) == (u64)(T)value);     \
  *(volatile T *)(bytes + Middle + offset) = ~value;                           \
  CHECK((u64) * (volatile T *)(base + offset) == (u64)(T)~value);

#define DEFINE(T)                                                              \
  OPAQUE void access_##T(u8 *base, u64 value) {                                \
    ACCESS(T, 0)                                                               \
    ACCESS(T, 2048 - sizeof(T))                                                \
    ACCESS(T, 2048)                                                            \
    ACCESS(T, -2048)                                                           \
    ACCESS(T, -2056)                                                           \
    ACCESS(T, 4096)                                                            \
    ACCESS(T, 70000)                                                           \
  }
DEFINE(i8)
DEFINE(u8)
DEFINE(i16)
DEFINE(u16)
DEFINE(i32)
DEFINE(u32)
DEFINE(u64)

struct __attribute__((packed)) Packed {
  u8 first;
  i16 half;
  u32 word;
  i64 wide;
  u8 last;
};
struct Fields {
  signed low : 3;
  unsigned middle : 17;
  i64 high : 37;
  _Bool flag : 1;
};

OPAQUE void fill(struct Packed *packed, struct Fields *fields, u64 value) {
  packed->half = packed->word = packed->wide = value;
  fields->low = value, fields->middle = value, fields->high = value;
  fields->flag = value;
}

i16 table[3][5] = {{1}, {2, -3}, {[4] = 4}};
i16 *inside = &table[1][1];
const char *const words[] = {"zero", "one"};
static _Bool seen;
extern int absent __attribute__((weak));

OPAQUE int element(int row, i8 column) { return table[row][column]; }
OPAQUE int before(const i16 *pointer, i64 count) { return pointer[-count]; }
OPAQUE int first_time(void) { return seen ? 0 : (seen = 1); }

int main(void) {
  FOR_EDGES (u64, value) {
    u8 *base = bytes + Middle;
    access_i8(base, value), access_u8(base, value), access_i16(base, value);
    access_u16(base, value), access_i32(base, value), access_u32(base, value);
    access_u64(base, value);

    struct Packed packed = {.first = 0xaa, .last = 0x55};
    struct Fields fields = {0};
    fill(&packed, &fields, value);
    CHECK(packed.first == 0xaa && packed.last == 0x55);
    CHECK(packed.half == (i16)value && packed.word == (u32)value);
    CHECK(packed.wide == value && read_bytes((u8 *)&packed + 7, 8) == value);
    CHECK(fields.low == (i64)(value << 61) >> 61 &&
          fields.flag == (value != 0));
    CHECK(fields.middle == (value & 0x1ffff));
    CHECK(fields.high == (i64)(value << 27) >> 27);
  }
  CHECK(*inside == -3 && element(2, 4) == 4 && before(inside, 1) == 2);
  CHECK(words[element(0, 0)][2] == 'e' && &absent == 0);
  CHECK(first_time() && !first_time());
}
