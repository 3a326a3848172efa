// memcpy and its kin. A small constant size becomes loads and stores, chosen by
// alignment; any other becomes a call.
//
// RUN: %run-everywhere %s

#include "Inputs/check.h"

enum { Room = 320 };
_Alignas(8) u8 buffer[Room];

OPAQUE void reset(void) {
  for (int i = 0; i < Room; ++i)
    ((volatile u8 *)buffer)[i] = i;
}

// The bytes from `at` count up from `first` by `step`. No other has changed.
OPAQUE int holds(int at, int size, int first, int step) {
  for (int i = 0; i < Room; ++i)
    if (buffer[i] !=
        (u8)(i >= at && i < at + size ? first + (i - at) * step : i))
      return 0;
  reset();
  return 1;
}

#define DEFINE(size, T)                                                        \
  OPAQUE void size_##size##_##T(T *p, int fill) {                              \
    int at = (u8 *)p - buffer, unit = sizeof(T);                               \
    memcpy(p, p + 160 / unit, size);                                           \
    CHECK(holds(at, size, at + 160, 1));                                       \
    memmove(p + 1, p, size);                                                   \
    CHECK(holds(at + unit, size, at, 1));                                      \
    memmove(p, p + 1, size);                                                   \
    CHECK(holds(at, size, at + unit, 1));                                      \
    memset(p, fill, size);                                                     \
    CHECK(holds(at, size, fill, 0));                                           \
    memset(p, 0x80, size);                                                     \
    CHECK(holds(at, size, 0x80, 0));                                           \
    CHECK(memcmp(p, p + 1, size) < 0 && !memcmp(p, buffer + at, size));        \
  }
#define SIZES(X, T)                                                            \
  X(1, T)                                                                      \
  X(3, T)                                                                      \
  X(4, T)                                                                      \
  X(7, T)                                                                      \
  X(8, T)                                                                      \
  X(15, T)                                                                     \
  X(32, T)                                                                     \
  X(129, T)
SIZES(DEFINE, u8)
SIZES(DEFINE, u16)
SIZES(DEFINE, u32)

OPAQUE void *copy(void *to, const void *from, size_t size) {
  return memcpy(to, from, size);
}

int main(void) {
  reset();
#define CALL(size, T) size_##size##_##T((T *)buffer + 1, 0x1a5);
  SIZES(CALL, u8)
  SIZES(CALL, u16)
  SIZES(CALL, u32)

  for (int size = 0; size < 10; ++size)
    CHECK(copy(buffer + 1, buffer + 99, size) == buffer + 1 &&
          holds(1, size, 99, 1));
  memcpy(buffer, "abcdefghijk", 11);
  CHECK(holds(0, 11, 'a', 1));
}
