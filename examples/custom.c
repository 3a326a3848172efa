// Where LLVM's own legalization does not suit, the target writes its own. A
// 64-bit shift by an unknown amount is marked custom in both selectors. Watch
// it turn into shifts of words and a test of whether the amount is below 32.

unsigned long long shift(unsigned long long x, int amount) {
  return x << amount;
}

int main(void) {
  return shift(3, 31) != 0x180000000 || shift(3, 33) != 0x600000000;
}
