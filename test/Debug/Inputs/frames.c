// A chain of calls through each kind of frame. Each has a local named `mine`.

#include <stdarg.h>
#define OPAQUE __attribute__((weak, noinline))

OPAQUE void use(volatile void *object) {}

OPAQUE int leaf(int n) {
  volatile int mine = n + 1;
  mine = mine * 2;
  return mine;
}

// At -O2, only the path with the call has a frame.
OPAQUE int wrapped(int n) {
  if (__builtin_expect(n < 0, 1))
    return 0;
  return leaf(n) + n;
}

OPAQUE int variadic(int n, ...) {
  volatile int mine = 20;
  va_list list;
  va_start(list, n);
  n += va_arg(list, int);
  va_end(list);
  return wrapped(-1) + wrapped(n) + mine;
}

OPAQUE int varying(int n, ...) {
  volatile int mine = 30;
  volatile char array[n];
  va_list list;
  va_start(list, n);
  use(array), use(&list);
  va_end(list);
  return variadic(n, 2) + mine;
}

OPAQUE int realigned(int n) {
  _Alignas(256) volatile int mine = 40;
  return varying(n) + mine;
}

OPAQUE int all_three(int n) {
  _Alignas(64) volatile int mine = 50;
  volatile char fixed[5000], array[n];
  use(fixed), use(array);
  return realigned(n) + mine;
}

OPAQUE int large(int n) {
  volatile int mine = 60;
  volatile char array[70000];
  use(array);
  return all_three(n) + mine;
}

// This is opened in two steps that each fit an immediate.
OPAQUE int medium(int n) {
  volatile char array[3000];
  use(array);
  return large(n) + 1;
}

int main(void) { return medium(3) - 200; }
