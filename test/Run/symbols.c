// Thread-local and weak symbols, aliases, and a packed 64-bit bit-field.
//
// RUN: %run-everywhere %s --levels=0,2

#include "Inputs/check.h"

_Thread_local u64 initialized = 0x1122334455667788;
_Thread_local _Alignas(64) u8 zeroed[5000];
static _Thread_local i16 dynamic __attribute__((tls_model("global-dynamic")));
_Thread_local i32 initial __attribute__((tls_model("initial-exec"))) = -1;

OPAQUE u64 exchange(u64 value) {
  u64 old = initialized;
  initialized = zeroed[0] = zeroed[2048] = zeroed[4999] = value;
  initialized = value, dynamic = value, initial = value;
  return old;
}
OPAQUE u8 *far_element(void) { return &zeroed[4999]; }

extern int absent_array[] __attribute__((weak));
int absent_function(void) __attribute__((weak));
OPAQUE int call_if_present(void) {
  return absent_function ? absent_function() : 3;
}
OPAQUE uintptr_t absent_element(void) { return (uintptr_t)absent_array + 4096; }

int original(int x) { return x + 1; }
int aliased(int) __attribute__((weak, alias("original")));

// The wide field starts inside a byte, and so spans nine.
struct __attribute__((packed)) Fields {
  unsigned before : 3;
  i64 wide : 64;
  unsigned after : 5;
};
OPAQUE void set(struct Fields *fields, i64 value) { fields->wide = value; }
OPAQUE i64 get(volatile struct Fields *fields) { return fields->wide; }

int main(void) {
  CHECK(initial == -1 && !dynamic && !zeroed[4999]);
  CHECK((uintptr_t)(far_element() - 4999) % 64 == 0);
  CHECK(call_if_present() == 3 && absent_element() == 4096 && aliased(1) == 2);

  u64 previous = 0x1122334455667788;
  FOR_EDGES (u64, x) {
    CHECK(exchange(x) == previous && dynamic == (i16)x && initial == (i32)x);
    CHECK(*far_element() == (u8)x && zeroed[2048] == (u8)x && !zeroed[2047]);
    previous = x;

    struct Fields fields[2] = {[1] = {5, ~x, 21}};
    set(&fields[1], x);
    CHECK(get(&fields[1]) == x && get(&fields[0]) == 0);
    CHECK(fields[1].before == 5 && fields[1].after == 21);
  }
}
