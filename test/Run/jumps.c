// Unusual ways to leave a block or a function, and to look at the stack.
//
// RUN: %run-everywhere %s --levels=0,2

#include "Inputs/check.h"
#include <setjmp.h>

// A million calls would overflow the stack, so these must be jumps even at -O0.
u64 pong(u32 left, u64 sum);
u64 (*volatile next)(u32, u64) = pong;
OPAQUE u64 ping(u32 left, u64 sum) {
  volatile char room[3000];
  room[2999] = 1;
  if (!left)
    return sum;
  __attribute__((musttail)) return next(left - 1, sum + room[2999]);
}
OPAQUE u64 pong(u32 left, u64 sum) {
  __attribute__((musttail)) return ping(left, sum + 0x100000000);
}

// Block addresses in data and in code, and their differences.
OPAQUE u64 interpret(const char *program, u64 value) {
  static void *const table[] = {&&increment, &&twice, &&negate, &&relative};
  static const int distance[] = {&&increment - &&stop, 0};
  void *volatile last = &&stop;
#define NEXT goto *(*program ? table[*program++ - '0'] : last)
  NEXT;
increment:
  ++value;
  NEXT;
twice:
  value *= 2;
  NEXT;
negate:
  value = -value;
  NEXT;
relative:
  goto *(&&stop + distance[*program++ - '0']);
stop:
  return value;
}

static jmp_buf saved;
OPAQUE void dive(int depth, u64 a, u64 b) {
  if (!depth)
    longjmp(saved, 7);
  dive(depth - 1, b, a + 1);
  note(a ^ b); // So that callee-saved registers are in use.
}

OPAQUE u64 catch_jumps(u64 kept, int size) {
  volatile int rounds = 0;
  volatile u8 varying[size];
  varying[size - 1] = 5;
  if (setjmp(saved) == 7)
    ++rounds;
  if (rounds < 3)
    dive(10, ~kept, 1);
  return kept + rounds + varying[size - 1];
}

OPAQUE char *return_address(void) { return __builtin_return_address(0); }
OPAQUE char *return_address_after_call(void) {
  note(0);
  return __builtin_return_address(0);
}
OPAQUE char *outer_frame(void) { return __builtin_frame_address(1); }
OPAQUE char *outer_return(void) { return __builtin_return_address(1); }

static int follows_call(const char *address) {
  u32 opcode = ((const u32 *)address)[-1] & 0xfff;
  return opcode == 0x0ef || opcode == 0x0e7; // jal ra, or jalr ra
}

OPAQUE void look_at_frames(void) {
  volatile char local;
  char *frame = __builtin_frame_address(0);
  uintptr_t depth = (uintptr_t)frame - (uintptr_t)&local;
  CHECK(depth > 0 && depth < 256);
  CHECK(outer_frame() == frame);
  CHECK(outer_return() == __builtin_return_address(0));
  char *first = return_address(), *second = return_address_after_call();
  CHECK(follows_call(first) && follows_call(second));
  CHECK((uintptr_t)look_at_frames < (uintptr_t)first && first < second);
}

// A prefetch never faults, and a trap that is not reached does nothing.
OPAQUE u64 hints(u64 x, int never) {
  __builtin_prefetch((void *)(uintptr_t)x);
  __builtin_prefetch((void *)(uintptr_t)x, 1, 0);
  if (never == 1)
    __builtin_trap();
  if (never == 2)
    __builtin_debugtrap();
  return x;
}

int main(void) {
  CHECK(ping(1000000, 0) == 1000000 * 0x100000001);
  look_at_frames();
  FOR_EDGES (u64, x) {
    CHECK(interpret("", x) == x);
    CHECK(interpret("012301310", x) == (-((x + 1) * 2) + 1) * 2);
    CHECK(catch_jumps(x, 33) == x + 8);
    CHECK(hints(x, 0) == x);
  }
}
