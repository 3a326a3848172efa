// What the run tests share. They check in two ways. CHECK compares with a known
// answer. note() folds a result into a digest, and report() prints the digest
// for everywhere.py to compare with upstream's.

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef int8_t i8;
typedef int16_t i16;
typedef int32_t i32;
typedef int64_t i64;
typedef uint8_t u8;
typedef uint16_t u16;
typedef uint32_t u32;
typedef uint64_t u64;

#define COUNT(array) (sizeof(array) / sizeof((array)[0]))

// The optimizer neither inlines such a function nor looks into it, so the
// backend gets the code as written.
#define OPAQUE __attribute__((weak, noinline))

#define CHECK(condition) ((condition) ? (void)0 : fail(__LINE__, #condition))

OPAQUE _Noreturn void fail(int line, const char *condition) {
  printf("line %d: %s is false\n", line, condition);
  exit(1);
}

static u32 digest;

// Shifts and adds alone, so that it is quick without M.
OPAQUE void note32(u32 value) {
  digest += value + 1;
  digest += digest << 10;
  digest ^= digest >> 6;
}

OPAQUE void note(u64 value) {
  note32(value);
  note32(value >> 32);
}

OPAQUE void report(const char *name) {
  printf("%s %08x\n", name, (unsigned)digest);
  digest = 0;
}

// Values at the edges of each width, of a 12-bit immediate and of a shift.
static const volatile u64 edges[] = {0,
                                     1,
                                     2,
                                     7,
                                     31,
                                     32,
                                     33,
                                     63,
                                     0x7f,
                                     0x80,
                                     0xff,
                                     0x7ff,
                                     0x800,
                                     0x7fff,
                                     0x8000,
                                     0xffff,
                                     0x7fffffff,
                                     0x80000000,
                                     0xffffffff,
                                     0x100000000,
                                     0x180000000,
                                     0x123456789abcdef0,
                                     INT64_MAX,
                                     INT64_MIN,
                                     0xffffffff00000000,
                                     INT32_MIN,
                                     -2049,
                                     -2048,
                                     -2,
                                     -1};

#define FOR_EDGES(T, name)                                                     \
  for (unsigned name##_at = 0; name##_at < COUNT(edges); ++name##_at)          \
    for (T name = edges[name##_at], name##_once = 1; name##_once;              \
         name##_once = 0)
