// Calls the functions of ../rare-ir.ll.

#include "check.h"

typedef struct {
  u8 byte;
  u64 pair[2];
  struct {
    _Bool flag;
    u16 half;
  };
} Record;

_Bool flag_only(i64, i64);
u32 mask_shift_truncate(u64);
u32 and_negated(u32);
u64 by_value(u64 *);
i64 high_of_difference(i64, u64);
Record swap_times(const Record *, u32);
u64 repeated_predecessor(i32, u64, u64);

int main(void) {
  CHECK(and_negated(0) == 0 && and_negated(1) == 1);
  FOR_EDGES (u64, x) {
    CHECK(mask_shift_truncate(x) == (x >> 8 & 0xffffff));
    u64 array[40] = {[39] = x};
    CHECK(by_value(array) == x && array[39] == x);

    FOR_EDGES (u64, y) {
      CHECK(flag_only(x, y) == (~(x ^ y) & (x ^ (x + y))) >> 63);
      CHECK(high_of_difference(x, y) == -(i64)(x >> 63) - (x < y));

      Record in = {x, {x, y}, {y & 1, y}};
      for (u32 times = 1; times < 3; ++times) {
        Record out = swap_times(&in, times);
        CHECK(out.pair[times % 2] == x && out.pair[1 - times % 2] == y);
        CHECK(out.byte == (u8)x && out.flag == (y & 1) && out.half == (u16)y);
      }
      CHECK(swap_times(&in, 0).pair[1] == 3 && swap_times(&in, 0).half == 4);

      for (i32 key = -1; key < 6; ++key)
        CHECK(repeated_predecessor(key, x, y) == (key == 3  ? 3
                                                  : key % 2 ? y
                                                            : x + 1));
      CHECK(repeated_predecessor(-2048, x, y) == x + 1);
    }
  }
}
