// SelectionDAG wins. 2^32 leaves 1 when divided by 3, so its type legalizer
// adds the two halves and takes the remainder of one word. GlobalISel has only
// the general way: a multiply by a 64-bit inverse.

__attribute__((noinline)) unsigned phase(unsigned long long ticks) {
  return ticks % 3;
}

volatile unsigned long long now = 3ULL << 40;

int main(void) {
  unsigned sum = 0;
  for (int i = 0; i < 1000; ++i)
    sum += phase(now + i);
  return sum != 999;
}
