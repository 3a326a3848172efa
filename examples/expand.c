// A wide type is expanded: it is split into words. The machine has no carry
// flag, so the carry is computed, by `sltu`: a sum has wrapped if it is less
// than one of its terms.

unsigned long long add(unsigned long long a, unsigned long long b) {
  return a + b;
}

int main(void) { return add(0xffffffff, 1) != 0x100000000; }
