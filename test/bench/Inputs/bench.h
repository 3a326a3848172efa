// What the benchmark's programs share: input that no compiler can foresee, and
// ways to check their results. Each also builds and passes on the host.

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))
#define CHECK(condition) ((condition) ? (void)0 : abort())

static volatile uint32_t first_seed = 0x2545f491;
static uint32_t seed_offset, checksum;

static inline uint32_t random32(void) {
  seed_offset = seed_offset * 1664525 + 1013904223;
  uint32_t x = seed_offset + first_seed;
  return x ^ x >> 15;
}

static inline void note(uint32_t value) {
  checksum = checksum * 33 + (checksum >> 27) + value;
}

// The exit status for main. The expected value comes from the host's GCC.
static inline int finish(uint32_t expected) {
  if (checksum == expected)
    return 0;
  fprintf(stderr, "the checksum is 0x%08x\n", (unsigned)checksum);
  return 1;
}
