// Needs no headers, so that any compiler for rv32im takes it.

int printf(const char *format, ...);

int s1 = 1; // Named like a register.
_Thread_local int calls;
volatile long long large = 123456789012345;
volatile double half = 0.5;

__attribute__((noinline)) void step(int kind) {
  ++calls;
  switch (kind) {
  case 0:
    s1 += 4;
    break;
  case 1:
    s1 <<= 3;
    break;
  case 2:
    s1 ^= 2;
    break;
  case 3:
    s1 /= kind;
    break;
  case 4:
    s1 -= calls;
    break;
  case 5:
    s1 |= 20;
    break;
  case 6:
    s1 &= 23;
    break;
  }
}

int main(void) {
  for (int kind = 0; kind < 8; ++kind)
    step(kind);
  printf("%d %d %lld %g\n", s1, calls, large / 1000, half * 9);
}
